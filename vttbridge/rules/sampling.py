"""How many samples an estimate takes, and how far off it may be."""

from collections.abc import Iterable
from math import sqrt

# Enough for a margin under half a point.
FIGHTS = 40_000
_NORMAL_95 = 1.96


def margin_of(chances: Iterable[float], samples: int) -> float:
    """The widest 95% half-interval. Where nothing varied, the rule of three gives it."""
    return max(3 / samples, *(_NORMAL_95 * sqrt(chance * (1 - chance) / samples) for chance in chances))
