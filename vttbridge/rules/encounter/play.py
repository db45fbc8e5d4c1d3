"""The standard encounter, played many times side by side. An array has a row a fight, and a column a fighter."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vttbridge.rules import limits
from vttbridge.rules.encounter.arrays import Column, Numbers, Table, Urns, nth_bit
from vttbridge.rules.encounter.cast import USUAL, Cast, Posture
from vttbridge.rules.encounter.results import EncounterOdds, Risk, Tactic
from vttbridge.rules.errors import Refusal
from vttbridge.rules.fighter import initiative_chances

Flags = NDArray[np.bool_]

# Two numbers travel as one key: the first × this + the second.
_HALF = 2**31
# A fight in which nothing has changed for this many rounds is looked at for a stalemate.
_IDLE_ROUNDS = 10


class _Tables:
    """The cast's answers, for arrays."""

    def __init__(self, cast: Cast) -> None:
        self._cast, self.initiatives, self.harms = cast, Urns(), Urns()
        self._initiative_urn = cache(lambda dice: self.initiatives.number(initiative_chances(cast.engine, dice)))
        self._columns = {name: Column(np.int64) for name in ("able", "dead", "health", "initiative")}
        self._strikes, self._afters = Table(self._strike), Table(lambda key: cast.after(*divmod(key, _HALF)))

    def of(self, name: str, states: Numbers) -> Numbers:
        for state in self._cast.states[len(self._columns[name]) :]:
            facts = {
                "able": state.condition == "able",
                "dead": state.condition == "dead",
                "health": max(0, state.health),
                "initiative": self._initiative_urn(state.initiative) if state.initiative else 0,
            }
            for key, fact in facts.items():
                self._columns[key].extend([fact])
        found: Numbers = self._columns[name].array[states]
        return found

    def _strike(self, key: int) -> int:
        strike = self._cast.strike(*(Posture(*divmod(half, limits.MOST_STANCES)) for half in divmod(key, _HALF)))
        return self.harms.number(strike.chances) * limits.MOST_STANCES + strike.stance_after

    def strike(self, attackers: tuple[Numbers, Numbers], defenders: tuple[Numbers, Numbers]) -> tuple[Numbers, Numbers]:
        """For each blow: the table to draw its harm from, and what its target has left of their round afterwards."""
        first, second = (states * limits.MOST_STANCES + stances for states, stances in (attackers, defenders))
        return np.divmod(self._strikes(first * _HALF + second), limits.MOST_STANCES)

    def after(self, states: Numbers, harms: Numbers) -> Numbers:
        return self._afters(states * _HALF + harms)


class _Fights:
    def __init__(self, cast: Cast, party: Sequence[int], foes: Sequence[int], tactic: Tactic, seed: int) -> None:
        self._cast, self._tactic, self._random = cast, tactic, np.random.default_rng(seed)
        self.tables, self.starts = _Tables(cast), [*party, *foes]
        self._columns = range(len(party)), range(len(party), len(self.starts))
        self._side = np.repeat([0, 1], [len(party), len(foes)])
        self._first_column = np.array([0, len(party)])
        self._bit = 1 << np.array([*range(len(party)), *range(len(foes))], np.int64)
        self._declarations = [self._declarations_of(column) for column in range(len(self.starts))]
        self.is_stuck = cache(self._is_stuck)
        self.harm, self.felled = np.zeros(len(self.starts)), np.zeros(len(self.starts))

    def _declarations_of(self, column: int) -> list[tuple[int, int]]:
        """Each stance that some enemies call for, with their bits, in their order."""
        found: list[tuple[int, int]] = []
        for enemy in self._columns[1 - self._side[column]]:
            stance, bits = self._cast.declared(self.starts[column], self.starts[enemy]), int(self._bit[enemy])
            if found and found[-1][0] == stance:
                bits |= found.pop()[1]
            if stance != USUAL:
                found.append((stance, bits))
        return found

    def standing(self, states: Numbers) -> Numbers:
        """For each side, a bit for each able fighter."""
        bits: Numbers = np.add.reduceat(self.tables.of("able", states) * self._bit, self._first_column, axis=1)
        return bits

    def _declared(self, standing: Numbers) -> Numbers:
        stances = np.full((len(standing), len(self.starts)), USUAL, np.int64)
        for column, declarations in enumerate(self._declarations):
            for stance, bits in reversed(declarations):
                stances[standing[:, 1 - self._side[column]] & bits != 0, column] = stance
        return stances

    def _targets(self, enemies: Numbers, sides: Numbers) -> Numbers:
        is_spread = self._tactic == "spread"
        ranks = self._random.integers(np.bitwise_count(enemies)) if is_spread else np.zeros_like(enemies)
        columns: Numbers = self._first_column[sides] + nth_bit(enemies, ranks)
        return columns

    def play_round(self, states: Numbers) -> None:
        tables, rows, standing = self.tables, np.arange(len(states)), self.standing(states)
        initiative = tables.initiatives.draw(tables.of("initiative", states), self._random)
        # Those who have fallen go last, so that the round may end before their turns.
        initiative[tables.of("able", states) == 0] = -_HALF
        order = np.argsort(-initiative, axis=1, kind="stable")
        ranked = np.take_along_axis(initiative, order, axis=1)
        declared = self._declared(standing)
        stances = declared.copy()
        # Tied fighters share a moment, and see each other as they were at its start.
        moment, standing_then = np.zeros_like(rows), standing.copy()
        before, struck_at = states.copy(), np.full(states.shape, -1, np.int8)

        def as_seen(fights: Numbers, fighters: Numbers) -> Numbers:
            cells = fights, fighters
            return np.where(struck_at[cells] == moment[fights], before[cells], states[cells])

        for turn in range(int(np.bitwise_count(standing).sum(axis=1).max())):
            if turn:
                is_later = ranked[:, turn] != ranked[:, turn - 1]
                moment[is_later], standing_then[is_later] = turn, standing[is_later]
            sides = self._side[order[:, turn]]
            is_able = standing_then[rows, sides] & self._bit[order[:, turn]] != 0
            fights = np.flatnonzero(is_able & (standing_then[rows, 1 - sides] != 0))
            actors, enemy_sides = order[fights, turn], 1 - sides[fights]
            targets = self._targets(standing_then[fights, enemy_sides], enemy_sides)
            cells, seen = (fights, targets), as_seen(fights, targets)
            attackers = as_seen(fights, actors), declared[fights, actors]
            urns, stances[cells] = tables.strike(attackers, (seen, stances[cells]))
            old = states[cells]
            new = tables.after(old, tables.harms.draw(urns, self._random))
            before[cells], struck_at[cells], states[cells] = seen, moment[fights], new
            falls = tables.of("able", old) - tables.of("able", new)
            standing[fights, enemy_sides] -= falls * self._bit[targets]
            lost = tables.of("health", old) - tables.of("health", new)
            self.harm += np.bincount(actors, lost, len(self.starts))
            self.felled += np.bincount(actors, falls, len(self.starts))

    def _is_stuck(self, states: tuple[int, ...]) -> bool:
        """Whether nobody can be hurt any more."""
        (stances,) = self._declared(self.standing(np.array([states]))).tolist()
        one, other = (
            [Posture(states[at], stances[at]) for at in columns if self._cast.states[states[at]].condition == "able"]
            for columns in self._columns
        )
        return not any(
            self._cast.can_hurt(attackers, defender)
            for attackers, defenders in ((one, other), (other, one))
            for defender in (defenders if self._tactic == "spread" else defenders[:1])
        )


def _stuck(fights: _Fights, states: Numbers) -> Flags:
    kinds, kind_of = np.unique(states, axis=0, return_inverse=True)
    return np.array([fights.is_stuck(tuple(row)) for row in kinds.tolist()], bool)[kind_of.ravel()]


def _played(fights: _Fights, count: int) -> tuple[Numbers, Numbers]:
    """Each fight's last states, and its rounds."""
    states = np.tile(np.array(fights.starts, np.int64), (count, 1))
    rounds, idle, going = np.zeros(count, np.int64), np.zeros(count, np.int64), np.arange(count)
    for _ in range(limits.MOST_ROUNDS):
        now = states[going]
        fights.play_round(now)
        idle[going] = np.where((now == states[going]).all(axis=1), idle[going] + 1, 0)
        states[going] = now
        rounds[going] += 1
        goes_on = fights.standing(now).min(axis=1) > 0
        if (doubtful := goes_on & (idle[going] == _IDLE_ROUNDS)).any():
            goes_on[doubtful] = ~_stuck(fights, now[doubtful])
        if not (going := going[goes_on]).size:
            break
    return states, rounds


def play(cast: Cast, party: Sequence[int], foes: Sequence[int], tactic: Tactic, seed: int, count: int) -> EncounterOdds:
    """A side is the states that its fighters start in. Each must be able."""
    with cast.engine.sharing(limits.MOST_ENCOUNTER_WORK, Refusal("encounter-too-costly")):
        fights = _Fights(cast, party, foes, tactic, seed)
        states, rounds = _played(fights, count)
    party_stands, foes_stand = (fights.standing(states) != 0).T
    is_stalemate, column = party_stands & foes_stand, partial(fights.tables.of, states=states)
    out, dead = column("able") == 0, column("dead") == 1

    def mean(values: NDArray[Any]) -> float:
        return float(values.mean())

    risks = zip(out.mean(axis=0), dead.mean(axis=0), fights.harm / count, fights.felled / count, strict=True)
    return EncounterOdds(
        party=mean(party_stands & ~foes_stand),
        foes=mean(foes_stand & ~party_stands),
        both=mean(~party_stands & ~foes_stand),
        stalemate=mean(is_stalemate),
        rounds=None if is_stalemate.all() else mean(rounds[~is_stalemate]),
        someone_out=mean(out[:, : len(party)].any(axis=1)),
        someone_dead=mean(dead[:, : len(party)].any(axis=1)),
        fighters=tuple(Risk(*map(float, risk)) for risk in risks),
        fights=count,
        seed=seed,
    )
