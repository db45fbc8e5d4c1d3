"""Dice that are summed or counted, and the exact number of ways to throw each result."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import accumulate, product
from math import comb
from typing import NamedTuple

from vttbridge.rules import limits
from vttbridge.rules.errors import RulesError
from vttbridge.rules.program import Detail

TOP_FACES = ("plain", "double", "explode")
# Hits and ones travel as one number, hits × this + ones.
_HIT = 1_000
# Costlier results are too large to keep from one question to the next.
_MOST_KEPT_WORK = 300_000
_NO_DIE: Mapping[int, int] = {0: 1}

_Counts = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Dice:
    """With a difficulty, a pool: each face that reaches it is a hit."""

    count: int
    sides: int
    plus: int = 0
    difficulty: int | None = None
    ones_cancel: bool = False
    # The highest face may be two hits, or add a die like any other.
    top: str = "plain"

    def __str__(self) -> str:
        if not self.count and self.difficulty is None:
            return str(self.plus)
        return f"{self.count}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")

    @property
    def most_dice(self) -> int:
        return 2 * self.count + limits.SPARE_EXPLOSIONS if self.top == "explode" and self.count else self.count

    def hits(self, face: int) -> int:
        if self.difficulty is None or face < self.difficulty:
            return 0
        return 2 if self.top == "double" and face == self.sides else 1

    def ones(self, face: int) -> int:
        return int(face == 1 and not self.hits(face))

    def worth(self, face: int) -> int:
        if self.difficulty is None:
            return face
        return self.hits(face) - self.ones(face) * self.ones_cancel

    def total(self, worth: int) -> int:
        return worth + self.plus if self.difficulty is None else max(0, worth + self.plus)

    def missing(self, faces: Sequence[int]) -> int:
        """How many more dice the throw needs."""
        added = faces.count(self.sides) if self.top == "explode" else 0
        return min(self.count + added, self.most_dice) - len(faces)


class Result(NamedTuple):
    total: int
    faces: tuple[int, ...] = ()
    hits: int = 0
    ones: int = 0


def checked(dice: Dice) -> Dice:
    fewest_sides = limits.FEWEST_EXPLODING_SIDES if dice.top == "explode" else 2
    if not (dice.count <= limits.MOST_DICE and fewest_sides <= dice.sides <= limits.MOST_SIDES):
        raise RulesError("dice", dice=str(dice))
    return dice


def result_of(dice: Dice, faces: Sequence[int]) -> Result:
    total = dice.total(sum(map(dice.worth, faces)))
    return Result(total, tuple(faces), sum(map(dice.hits, faces)), sum(map(dice.ones, faces)))


def _needs_faces(dice: Dice, detail: Detail) -> bool:
    return detail == "faces" or (detail == "counts" and dice.difficulty is None)


def work_of(dice: Dice, detail: Detail) -> int:
    """Roughly what `results` costs. Past the limit, it raises."""
    if _needs_faces(dice, detail):
        work: int = dice.sides**dice.most_dice * (limits.MOST_WORK // limits.MOST_THROWS // 2)
        is_too_much = dice.sides**dice.most_dice > limits.MOST_THROWS
    else:
        # Each die adds each of its worths to each sum so far.
        pairs = dice.sides**2 if dice.difficulty is None else 10 * (dice.count if detail == "counts" else 1)
        work = dice.count**2 * pairs + dice.sides * limits.RESULT_WORK
        is_too_much = work > limits.MOST_WORK
    if is_too_much:
        raise RulesError("too-many-states")
    return work


def results(dice: Dice, detail: Detail = "total") -> tuple[tuple[Result, int], ...]:
    """Each result with its ways, lowest first. The ways add up to `sides ** most_dice`."""
    work = work_of(dice, detail)
    return (_results if work > _MOST_KEPT_WORK else _kept_results)(dice, detail)


def _results(dice: Dice, detail: Detail) -> tuple[tuple[Result, int], ...]:
    faces = range(1, dice.sides + 1)
    if _needs_faces(dice, detail):
        return tuple((result_of(dice, thrown), 1) for thrown in product(faces, repeat=dice.count))
    found: dict[Result, int] = defaultdict(int)
    if detail == "total":
        for worth, ways in _sums(dice, [dice.worth(face) for face in faces]).items():
            found[Result(dice.total(worth))] += ways
    else:
        for both, ways in _sums(dice, [dice.hits(face) * _HIT + dice.ones(face) for face in faces]).items():
            hits, ones = divmod(both, _HIT)
            found[Result(dice.total(hits - ones * dice.ones_cancel), (), hits, ones)] += ways
    return tuple(sorted(found.items()))


_kept_results = lru_cache(maxsize=1_000)(_results)


def checked_list(several: Sequence[Dice | None]) -> None:
    """Of dice that are rolled together."""
    if len(several) > limits.MOST_DICE:
        raise RulesError("dice", dice=f"{len(several)}d…")
    if None in several:
        raise RulesError("nothing")


def sum_results(several: Sequence[Sequence[tuple[Result, int]]]) -> tuple[tuple[Result, int], ...]:
    """Of rolls that only count through their sum."""
    counts: Mapping[int, int] = {0: 1}
    for thrown in several:
        counts = _added(counts, tuple((result.total, ways) for result, ways in thrown))
    return tuple((Result(total), ways) for total, ways in sorted(counts.items()))


def _sums(dice: Dice, worths: list[int]) -> Mapping[int, int]:
    if dice.most_dice == dice.count:
        return reduce(_added, [_tally(worths)] * dice.count, _NO_DIE)
    # A throw ends at its last die that does not explode, or at the cap with fewer such dice.
    count, most = dice.count, dice.most_dice
    endings = [
        (count, tops, comb(count + tops - 1, tops) * dice.sides ** (most - count - tops))
        for tops in range(most - count + 1)
    ]
    endings += [(settled, most - settled, comb(most, settled)) for settled in range(count)]
    sums: dict[int, int] = defaultdict(int)
    settled_sums = list(accumulate([_tally(worths[:-1])] * count, _added, initial=_NO_DIE))
    for settled, tops, orders in endings:
        for worth, ways in settled_sums[settled].items():
            sums[worth + tops * worths[-1]] += ways * orders
    return sums


def _tally(worths: list[int]) -> _Counts:
    return tuple(Counter(worths).items())


def _added(first: Mapping[int, int], second: _Counts) -> Mapping[int, int]:
    counts: dict[int, int] = defaultdict(int)
    for one, ways in first.items():
        for other, other_ways in second:
            counts[one + other] += ways * other_ways
    return counts
