"""A fighter through a fight: the states that wounds lead to, and the odds of a blow between any two."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from vttbridge.rules import limits
from vttbridge.rules.dice import Dice, results, work_of
from vttbridge.rules.engine import Engine
from vttbridge.rules.errors import placing
from vttbridge.rules.odds import Spread
from vttbridge.rules.tactics import Blow, Usual
from vttbridge.rules.values import Record, Thing

# The state of a fighter who cannot act. Others are numbered from 0.
OUT = -1


class Unsolved(Exception):
    """The duel is left to a sample."""


@dataclass
class State:
    character: Thing
    # The fields that the fight has changed.
    wounds: Record
    initiative: Dice
    health: int
    # The wounds in a row that have cost no health, on the first way found here.
    idle_wounds: int
    after: dict[tuple[tuple[str, Any], ...], int] = field(default_factory=dict)


class Fighter:
    """The character must hold a weapon, and fights with the first."""

    def __init__(self, engine: Engine, character: Thing) -> None:
        self.engine, self.character = engine, character
        self.states: list[State] = []
        self._numbers: dict[Hashable, int] = {}
        self._by_wounds: dict[Record, int] = {}
        # The chance of each result, for the dice of every state.
        self.initiatives: dict[Dice, dict[int, float]] = {}
        self.start = self._number(character, Record())

    def _number(self, character: Thing, wounds: Record, before: State | None = None) -> int:
        if not self.engine.is_able(character):
            return OUT
        key = self.engine.value("character.wound_state", character)
        if key not in self._numbers:
            dice = self.engine.value("character.initiative_roll", character)
            health = self.engine.value("character.health", character)
            idle_wounds = before.idle_wounds + 1 if before and health >= before.health else 0
            if idle_wounds > limits.MOST_IDLE_WOUNDS:
                raise Unsolved
            if dice not in self.initiatives:
                self.initiatives[dice] = initiative_chances(self.engine, dice)
            self._numbers[key] = len(self.states)
            self.states.append(State(character, wounds, dice, health, idle_wounds))
        return self._numbers[key]

    def after(self, number: int, harm: tuple[tuple[str, Any], ...]) -> int:
        state = self.states[number]
        if harm not in state.after:
            state.after[harm] = self._harmed(state, Record(harm)) if harm else number
        return state.after[harm]

    def _harmed(self, state: State, harm: Record) -> int:
        if self.engine.is_stopped(state.character, harm):
            return OUT
        # Many blows on many states lead to the same wounds, which are then looked at once.
        wounds = Record(state.wounds | self.engine.changes("on harm", state.character, harm=harm))
        if wounds not in self._by_wounds:
            hurt = Thing(self.character, **wounds)
            self._by_wounds[wounds] = self._number(hurt, wounds, state)
        return self._by_wounds[wounds]


def initiative_chances(engine: Engine, dice: Dice) -> dict[int, float]:
    with placing(engine.program["formulas"]["character.initiative_roll"]["at"]):
        engine.count(work_of(dice, "total"))
    throws = dice.throws
    return {result.total: ways / throws for result, ways in results(dice)}


class Matchup:
    """One fighter's attack on another, in any of their states."""

    def __init__(self, attacker: Fighter, defender: Fighter, usual: Usual) -> None:
        self._attacker, self._defender = attacker, defender
        self._blow = Blow(attacker.engine, usual, attacker.character, defender.character)
        self._strikes: dict[tuple[int, int], dict[int, float]] = {}
        self._by_spread: dict[tuple[Spread, int], dict[int, float]] = {}

    def strike(self, own: int, theirs: int) -> dict[int, float]:
        """The defender's next states."""
        if (own, theirs) not in self._strikes:
            spread = self._blow.spread(self._attacker.states[own].character, self._defender.states[theirs].character)
            self._strikes[own, theirs] = self._next_states(spread, theirs)
        return self._strikes[own, theirs]

    def _next_states(self, spread: Spread, theirs: int) -> dict[int, float]:
        if (spread, theirs) not in self._by_spread:
            self._attacker.engine.count(len(spread.ways))
            counts: dict[int, int] = defaultdict(int)
            for outcome, ways in spread.ways.items():
                counts[self._defender.after(theirs, outcome.harm)] += ways
            self._by_spread[spread, theirs] = {state: ways / spread.throws for state, ways in counts.items()}
        return self._by_spread[spread, theirs]
