"""How a fighter acts in a standard duel or encounter, which is for the game's rules to say."""

from typing import Any, NamedTuple

from vttbridge.rules import limits
from vttbridge.rules.engine import Engine
from vttbridge.rules.odds import Spread
from vttbridge.rules.program import WORK_SLOT
from vttbridge.rules.values import Record, Thing


class Usual(NamedTuple):
    """An attack's options and a fighter's round, before anything is chosen."""

    options: Thing
    round: Record


def settings(engine: Engine, block: str, /, **inputs: object) -> dict[str, Any]:
    return {said.id: said.values[0] for said in engine.said(block, **inputs)}


def declaration(engine: Engine, usual: Usual, fighter: Thing, enemy: Thing) -> Record:
    return Record(usual.round | settings(engine, "standard round", self=fighter, enemy=enemy))


class Blow:
    """One attack with the first weapon, between two characters who each have a `round`. Their wounds may then change."""

    def __init__(self, engine: Engine, usual: Usual, attacker: Thing, defender: Thing) -> None:
        self._engine, self._defender, self._weapon = engine, defender, attacker["weapons"][0]
        declared = settings(engine, "options in a round", attacker=attacker, defender=defender, weapon=self._weapon)
        chosen = settings(engine, "duel", attacker=attacker, defender=defender)
        self._option = Thing(usual.options, **(declared | chosen))
        self._odds = engine.odds("attack", engine.inputs("attack", attacker, (defender,), self._weapon, self._option))
        self._slots = engine.program["blocks"]["attack"]["inputs"]

    def spread(self, attacker: Thing, defender: Thing) -> Spread:
        frame, slots = self._odds.frame, self._slots
        frame[slots["attacker"]], frame[slots["defender"]], frame[slots["targets"]] = attacker, defender, (defender,)
        spread = self._odds.spread(limits.QUICK_WORK)
        self._engine.count(frame[WORK_SLOT])
        return spread
