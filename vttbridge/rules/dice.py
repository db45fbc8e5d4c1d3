"""Dice that are summed or counted, and the exact number of ways to throw each result."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import accumulate, product
from math import comb, prod
from random import Random
from typing import NamedTuple

from vttbridge.rules import limits
from vttbridge.rules.errors import RulesError
from vttbridge.rules.program import Detail

TOP_FACES = ("plain", "double", "explode")
# Hits and ones travel as one number, hits × this + ones.
_HIT = 1_000
# Costlier results are too large to keep from one question to the next.
_MOST_KEPT_WORK = 300_000
_TERM = re.compile(r"([+-]?)(?:([0-9]{0,3})d([0-9]{1,4}|f)(?:k([hl])([0-9]{0,3}))?(!?)|([0-9]{1,9}))(?=[+-]|$)")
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
    # Only so many of the highest count or, under 0, of the lowest.
    keep: int = 0
    # `fudge` has the faces -1, 0 and 1, `digits` is a d66, `open` was written with a `!`, and a `card` is not put back.
    form: str = ""
    # Dice of other kinds, which are added.
    more: tuple["Dice", ...] = ()

    def __str__(self) -> str:
        if not self.count and self.difficulty is None:
            return str(self.plus)
        own = {"fudge": f"{self.count}dF", "digits": "d66"}.get(self.form, f"{self.count}d{self.sides}")
        own += f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" * bool(self.keep) + "!" * (self.form == "open")
        return "+".join([own, *map(str, self.more)]) + (f"{self.plus:+}" if self.plus else "")

    @property
    def is_plain(self) -> bool:
        """Whether its count, its sides and its plus say all of it."""
        return not (self.keep or self.more or self.form not in ("", "card"))

    @property
    def terms(self) -> tuple["Dice", ...]:
        return (replace(self, more=()), *self.more) if self.more else (self,)

    @property
    def faces(self) -> range:
        return faces_of(self.sides, self.form)

    @property
    def throws(self) -> int:
        return prod(term.sides**term.most_dice for term in self.terms)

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


def faces_of(sides: int, form: str) -> range:
    return range(-1, 2) if form == "fudge" else range(1, sides + 1)


def parsed(written: str) -> Dice | None:
    """`1d6 + 1d4 + 2`, `4dF`, `2d20kh1`, `1d8!`, `d66` or `3`. None where it is not dice; past a limit, it raises."""
    text, dice, at = written.lower().replace(" ", ""), Dice(0, 2), 0
    while match := _TERM.match(text, at):
        (sign, count, sides, end, kept, is_open, flat), at = match.groups(), match.end()
        if flat:
            dice = replace(dice, plus=dice.plus + int(sign + flat))
        elif sign == "-":
            return None
        elif sides == "66" and not (count or end or is_open):
            dice = summed(dice, Dice(2, 6, form="digits"))
        else:
            keep, form = (
                int(kept or 1) * {"h": 1, "l": -1, None: 0}[end],
                "fudge" if sides == "f" else "open" if is_open else "",
            )
            top = "explode" if is_open else "plain"
            dice = summed(
                dice, checked(Dice(int(count or 1), 3 if sides == "f" else int(sides), top=top, keep=keep, form=form))
            )
    return dice if text and at == len(text) else None


def summed(first: Dice, second: Dice) -> Dice:
    terms = [replace(term, plus=0) for term in (*first.terms, *second.terms) if term.count] or [first]
    if len(terms) > limits.MOST_TERMS_OF_DICE or first.difficulty is not None or second.difficulty is not None:
        raise RulesError("dice", dice=f"{first}+{second}")
    return replace(terms[0], plus=first.plus + second.plus, more=tuple(terms[1:]))


def repeated(dice: Dice, times: int) -> Dice:
    """Each die so many times, and what is added once."""
    first, *others = (
        checked(replace(term, count=term.count * max(0, times), keep=term.keep * max(0, times))) for term in dice.terms
    )
    return replace(first, more=tuple(others) if times > 0 else ())


def checked(dice: Dice) -> Dice:
    is_fixed, is_varied = (
        dice.keep or dice.form in ("digits", "card"),
        dice.top != "plain" or dice.difficulty is not None,
    )
    if (is_fixed and is_varied) or (dice.form == "digits" and dice.count != 2):
        raise RulesError("dice", dice=str(dice))
    fewest_sides = limits.FEWEST_EXPLODING_SIDES if dice.top == "explode" else 2
    if not (dice.count <= limits.MOST_DICE and fewest_sides <= dice.sides <= limits.MOST_SIDES):
        raise RulesError("dice", dice=str(dice))
    return dice


def result_of(dice: Dice, faces: Sequence[int]) -> Result:
    """Of one term."""
    kept = sorted(faces, reverse=dice.keep > 0)[: abs(dice.keep)] if dice.keep else faces
    total = dice.total(sum(map(dice.worth, kept)) + (9 * faces[0] if dice.form == "digits" and faces else 0))
    return Result(total, tuple(faces), sum(map(dice.hits, faces)), sum(map(dice.ones, faces)))


def together(results: Sequence[Result]) -> Result:
    """Of the terms of one roll."""
    faces = tuple(face for one in results for face in one.faces)
    return (
        results[0]
        if len(results) == 1
        else Result(sum(one.total for one in results), faces, 0, sum(one.ones for one in results))
    )


def thrown(dice: Dice, chance: Random) -> Result:
    results = []
    for term in dice.terms:
        faces: list[int] = []
        while (count := term.missing(faces)) > 0:
            faces += chance.choices(term.faces, k=count)
        results.append(result_of(term, faces))
    return together(results)


def _needs_faces(dice: Dice, detail: Detail) -> bool:
    return detail == "faces" or (detail == "counts" and dice.difficulty is None)


def work_of(dice: Dice, detail: Detail) -> int:
    """Roughly what `results` costs. Past the limit, it raises."""
    if _needs_faces(dice, detail):
        work: int = dice.throws * (limits.MOST_WORK // limits.MOST_THROWS // 2)
        is_too_much = dice.throws > limits.MOST_THROWS
    else:
        # Each die adds each of its worths to each sum so far.
        count, sides = sum(term.count for term in dice.terms), max(term.sides for term in dice.terms)
        pairs = sides**2 if dice.difficulty is None else 10 * (count if detail == "counts" else 1)
        work = count**2 * pairs * max(1, *(abs(term.keep) for term in dice.terms)) + sides * limits.RESULT_WORK
        is_too_much = work > limits.MOST_WORK
    if is_too_much:
        raise RulesError("too-many-states")
    return work


def results(dice: Dice, detail: Detail = "total") -> tuple[tuple[Result, int], ...]:
    """Each result with its ways, lowest first. The ways add up to its `throws`."""
    work = work_of(dice, detail)
    return (_results if work > _MOST_KEPT_WORK else _kept_results)(dice, detail)


def _results(dice: Dice, detail: Detail) -> tuple[tuple[Result, int], ...]:
    faces = dice.faces
    if _needs_faces(dice, detail):
        each = ([result_of(term, some) for some in product(term.faces, repeat=term.count)] for term in dice.terms)
        return tuple((together(parts), 1) for parts in product(*each))
    if dice.more:
        return sum_results([_results(term, "total") for term in dice.terms])
    if dice.form == "digits":
        return tuple((Result(result.total), 1) for result, _ in _results(dice, "faces"))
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
    if dice.keep:
        return _kept_sums(dice.count, abs(dice.keep), worths[:: -1 if dice.keep > 0 else 1])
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


def _kept_sums(count: int, keep: int, worths: list[int]) -> Mapping[int, int]:
    """Face after face, the best first: how many dice show it. Only the first `keep` dice count."""
    by_dice: list[dict[int, int]] = [{0: 1}, *({} for _ in range(count))]
    for worth in worths:
        after: list[dict[int, int]] = [defaultdict(int) for _ in by_dice]
        for used, sums in enumerate(by_dice):
            for showing in range(count - used + 1):
                added, orders = worth * max(0, min(showing, keep - used)), comb(count - used, showing)
                for total, ways in sums.items():
                    after[used + showing][total + added] += ways * orders
        by_dice = after
    return by_dice[count]


def _tally(worths: list[int]) -> _Counts:
    return tuple(Counter(worths).items())


def _added(first: Mapping[int, int], second: _Counts) -> Mapping[int, int]:
    counts: dict[int, int] = defaultdict(int)
    for one, ways in first.items():
        for other, other_ways in second:
            counts[one + other] += ways * other_ways
    return counts
