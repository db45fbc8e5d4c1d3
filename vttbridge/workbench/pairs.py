"""Chances before and after a change, for a page."""

from collections.abc import Mapping
from fractions import Fraction

from typing_extensions import TypedDict

from vttbridge.language import Words

_ROUNDING_ERROR = 1e-9


class Pair(TypedDict):
    label: str
    chances: list[float]
    shown: list[str]
    difference: str


def pairs_of(words: Words, old: Mapping[str, Fraction], new: Mapping[str, Fraction]) -> list[Pair]:
    return [pair_of(words, name, old.get(name, 0), new.get(name, 0)) for name in _merged(list(old), list(new))]


def _merged(old: list[str], new: list[str]) -> list[str]:
    """Both run from the lightest outcome to the worst, and so does the result."""
    names, at = list(new), len(new)
    for name in reversed(old):
        if name not in names:
            names.insert(at, name)
        at = names.index(name)
    return names


def pair_of(words: Words, label: str, before: Fraction | float, after: Fraction | float) -> Pair:
    gap = abs(float(after) - float(before))
    signed = ("+" if after > before else "−") + words.hundredths(gap, 1)
    return {
        "label": label,
        "chances": [float(before), float(after)],
        "shown": [words.percent(before, 1), words.percent(after, 1)],
        "difference": "" if gap < _ROUNDING_ERROR else "≈0" if "<" in signed else signed,
    }
