"""The standard encounter, played many times, and several in a row."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vttbridge.rules import limits
from vttbridge.rules.encounter.arrays import Numbers, Shares
from vttbridge.rules.encounter.cast import Cast
from vttbridge.rules.encounter.results import USUAL_SEED, EncounterOdds, Risk, Setting
from vttbridge.rules.encounter.rounds import Field, Round
from vttbridge.rules.encounter.tables import Tables
from vttbridge.rules.encounter.turns import Rules
from vttbridge.rules.errors import Refusal
from vttbridge.rules.sampling import FIGHTS
from vttbridge.rules.values import Thing

# Where nobody's health has changed in any fight for so many rounds, what is left of them is a stalemate.
_IDLE_ROUNDS = 20
# The chart of health ends once this share of the fights has.
_CHARTED = 0.98


class Stage(NamedTuple):
    """One fight of a day. A member of the party has the same key in each."""

    party: dict[Hashable, int]
    foes: Sequence[int]
    setting: Setting


class Played(NamedTuple):
    odds: EncounterOdds
    # For each of the party, what they may be like afterwards, and its chance.
    left: list[list[tuple[Thing, float]]]


def play(tables: Tables, stages: Sequence[Stage], rest: str | None, seed: int, count: int) -> Iterator[Played]:
    """A party that has lost does not rest, and loses the fights that follow."""
    random, engine = np.random.default_rng(seed), tables.cast.engine
    carried: dict[Hashable, Numbers] = {}
    goes_on = np.ones(count, bool)
    for at, stage in enumerate(stages):
        field = Field(tables, stage.setting, [*stage.party.values(), *stage.foes], len(stage.party), random)
        states = np.tile(np.array(field.starts, np.int64), (count, 1))
        with engine.sharing(limits.MOST_ENCOUNTER_WORK, Refusal("encounter-too-costly")), engine.remembering():
            for column, key in enumerate(stage.party):
                if key in carried:
                    states[:, column] = np.where(goes_on, tables.at_peace(carried[key]), carried[key])
            if rest and at:
                Round(field, states).for_all(rest, np.flatnonzero(goes_on), field.columns[0])
            rounds, health = _fought(field, states, goes_on)
            odds = _summed(field, states, rounds, goes_on, seed)._replace(health=health)
        carried |= {key: states[:, column] for column, key in enumerate(stage.party)}
        goes_on = goes_on & (field.standing(states)[:, 0] != 0)
        yield Played(odds, [_spread(tables, states[:, column]) for column in field.columns[0]])


def _fought(
    field: Field, states: Numbers, is_held: NDArray[np.bool_]
) -> tuple[Numbers, tuple[tuple[float, float], ...]]:
    """It changes `states`. Gives each fight's rounds, and each side's mean health from round to round."""
    health, rounds = field.tables.health, np.zeros(len(states), np.int64)
    going = np.flatnonzero(is_held & (field.standing(states).min(axis=1) > 0))

    def by_side(some: Numbers) -> Shares:
        sums: Shares = np.add.reduceat(health[some].sum(axis=0), field.first_column) / len(states)
        return sums

    chart, idle = [by_side(states)], 0
    while going.size and rounds.max() < limits.MOST_ROUNDS and idle < _IDLE_ROUNDS:
        now = states[going]
        before = by_side(now)
        Round(field, now).play()
        change, standing = by_side(now) - before, field.standing(now)
        if going.size > (1 - _CHARTED) * len(states):
            chart.append(chart[-1] + change)
        states[going] = now
        rounds[going] += 1
        goes_on = standing.min(axis=1) > 0
        going, idle = going[goes_on], idle + 1 if goes_on.all() and not change.any() else 0
    return rounds, tuple((float(party), float(foes)) for party, foes in chart[: len(chart) - max(0, idle - 1)])


def _summed(field: Field, states: Numbers, rounds: Numbers, is_held: NDArray[np.bool_], seed: int) -> EncounterOdds:
    count, (party_stands, foes_stand) = len(states), (field.standing(states) != 0).T
    party_stands = party_stands & is_held
    is_stalemate, out, dead = party_stands & foes_stand, field.tables.able[states] == 0, field.tables.dead[states] == 1

    def mean(values: NDArray[Any]) -> float:
        return float(values.mean())

    risks = zip(out.mean(axis=0), dead.mean(axis=0), field.harm / count, field.felled / count, strict=True)
    ended = is_held & ~is_stalemate
    return EncounterOdds(
        party=mean(party_stands & ~foes_stand),
        foes=mean(foes_stand & ~party_stands),
        both=mean(~party_stands & ~foes_stand),
        stalemate=mean(is_stalemate),
        rounds=mean(rounds[ended]) if ended.any() else None,
        someone_out=mean(out[:, : field.party].any(axis=1)),
        someone_dead=mean(dead[:, : field.party].any(axis=1)),
        fighters=tuple(Risk(*map(float, risk)) for risk in risks),
        fights=count,
        seed=seed,
    )


def _spread(tables: Tables, states: Numbers) -> list[tuple[Thing, float]]:
    numbers, counts = np.unique(states, return_counts=True)
    things = (tables.cast.states[number].body.thing for number in numbers.tolist())
    return list(zip(things, (counts / len(states)).tolist(), strict=True))


def one_against_one(rules: Rules, first: Thing, second: Thing, tactic: str) -> EncounterOdds:
    cast = Cast(rules)
    stage = Stage({0: cast.add(first, tactic)}, [cast.add(second, tactic)], Setting(("focus", "focus")))
    return next(play(Tables(cast), [stage], None, USUAL_SEED, FIGHTS)).odds
