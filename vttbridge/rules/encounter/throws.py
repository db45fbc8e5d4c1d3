"""Throws the dice of many blows at once. The rules are run only for the results that come up, and once for each."""

from random import Random
from typing import Any

import numpy as np

from vttbridge.rules import limits
from vttbridge.rules.dice import Dice, Result, results, sum_results, thrown, work_of
from vttbridge.rules.encounter.arrays import HALF, Column, Numbers, Shares, Table, Urns
from vttbridge.rules.encounter.cast import Blow, Numbered
from vttbridge.rules.engine import Engine
from vttbridge.rules.errors import RulesError
from vttbridge.rules.odds import Odds, Outcome, Pause
from vttbridge.rules.program import WORK_SLOT, Detail

# Dice with more work than this are thrown one fight at a time, and not drawn from a table.
_MOST_TABLE_WORK = 1_000_000
_NO_TABLE = -1
_NOTHING = Outcome("", 0, ())

_Roll = tuple[tuple[Dice, ...], bool, Detail]


class Throws:
    """A place is a pause before a roll, from 0, or an outcome, from -1 down."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self.outcomes = engine, Numbered(_NOTHING)
        self._places: dict[Pause, int] = {}
        self._pauses: list[tuple[Odds, Pause, tuple[Any, ...], _Roll]] = []
        self._urn_of, self._is_shared = Column(np.int64), Column(np.bool_)
        self._urns, self._results = Urns(), Numbered[Result]()
        self._urn_numbers: dict[_Roll, int] = {}
        self._next = Table(self._following)

    def start_of(self, blow: Blow) -> int:
        """Raises `Refusal`."""
        if not blow.odds:
            return ~0
        return self._place(blow.odds, blow.odds.first(blow.inputs))

    def _place(self, odds: Odds, reached: Outcome | Pause) -> int:
        self._engine.count(odds.frame[WORK_SLOT] + limits.RESULT_WORK)
        if isinstance(reached, Outcome):
            return ~self.outcomes.number(reached)
        if reached not in self._places:
            step = reached.roll.step
            roll = tuple(reached.dice) if step["several"] else (reached.dice,), step["several"], step["detail"]
            self._places[reached] = len(self._pauses)
            self._pauses.append((odds, reached, odds.saved(), roll))
            self._urn_of.extend([self._urn(roll)])
            self._is_shared.extend([odds.is_for_all(reached)])
        return self._places[reached]

    def _urn(self, roll: _Roll) -> int:
        if roll not in self._urn_numbers:
            several, is_list, detail = roll
            try:
                work = sum(work_of(dice, detail) for dice in several)
            except RulesError:
                work = _MOST_TABLE_WORK + 1
            self._urn_numbers[roll] = _NO_TABLE
            if work <= _MOST_TABLE_WORK:
                self._engine.count(work)
                ways = sum_results([results(dice) for dice in several]) if is_list else results(several[0], detail)
                whole = sum(count for _, count in ways)
                self._urn_numbers[roll] = self._urns.number(
                    {self._results.number(one): count / whole for one, count in ways}
                )
        return self._urn_numbers[roll]

    def _following(self, key: int) -> int:
        place, result = divmod(key, HALF)
        odds, pause, saved, _ = self._pauses[place]
        return self._place(odds, odds.after(pause, self._results.items[result], saved))

    def _thrown(self, place: int, share: float) -> int:
        several, is_list, detail = self._pauses[place][3]
        chance = Random(share)
        each = [thrown(dice, chance) for dice in several]
        self._engine.count(limits.RESULT_WORK + sum(len(one.faces) for one in each) // 4)
        result = Result(sum(one.total for one in each)) if is_list or detail == "total" else each[0]
        return self._results.number(result._replace(faces=()) if detail == "counts" else result)

    def outcomes_from(
        self,
        starts: Numbers,
        random: np.random.Generator,
        shared: list[Shares] | None = None,
        rows: Numbers | None = None,
    ) -> Numbers:
        """Blows on the several targets of one area have the same `shared` chances, in which they are these `rows`."""
        places = starts.copy()
        going, depth = np.flatnonzero(places >= 0), 0
        while going.size:
            here, shares = places[going], random.random(going.size)
            if shared is not None and rows is not None:
                shared += [random.random(len(shared[0]))] * (depth == len(shared))
                shares = np.where(self._is_shared.array[here], shared[depth][rows[going]], shares)
            urns = self._urn_of.array[here]
            by_hand = np.flatnonzero(urns == _NO_TABLE)
            drawn = self._urns.at(np.maximum(urns, 0), shares) if by_hand.size < here.size else np.zeros_like(here)
            drawn[by_hand] = list(map(self._thrown, here[by_hand].tolist(), shares[by_hand].tolist()))
            places[going] = found = self._next(here * HALF + drawn)
            going, depth = going[found >= 0], depth + 1
        return ~places
