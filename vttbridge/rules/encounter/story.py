"""One standard encounter, played a step at a time by the ordinary engine, and told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from typing import NamedTuple

from vttbridge.rules import limits
from vttbridge.rules.attack import Attack, Resolution
from vttbridge.rules.dice import faces_of, thrown
from vttbridge.rules.encounter import turns
from vttbridge.rules.encounter.results import Setting
from vttbridge.rules.encounter.turns import Act, Body, Effect, Rules
from vttbridge.rules.errors import Refusal
from vttbridge.rules.tactics import declaration
from vttbridge.rules.values import Record, Thing


class Event(NamedTuple):
    round: int
    # Fighters go by their positions, the party first.
    actor: int
    action: str
    item: Thing | None
    targets: tuple[int, ...]
    result: Resolution


@dataclass
class Story:
    rules: Rules
    # Each fighter, with their tactics.
    starts: Sequence[tuple[Thing, str]]
    party: int
    setting: Setting
    chance: Random
    round: int = 0
    events: list[Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.bodies = [Body(thing) for thing, _ in self.starts]
        # As the one whose turn it is sees them.
        self._seen = list(self.bodies)
        self._declared, self._rounds = list[Record](), list[Record]()

    def is_able(self, body: Body) -> bool:
        return not body.is_stopped and self.rules.engine.is_able(body.thing)

    def is_dead(self, body: Body) -> bool:
        return self.rules.engine.condition(body.thing) == "dead"

    def stands(self, is_party: bool) -> bool:
        return any(self.is_able(body) for at, body in enumerate(self.bodies) if (at < self.party) == is_party)

    def play(self) -> "Story":
        everyone = range(len(self.bodies))
        while self.stands(True) and self.stands(False) and self.round < limits.MOST_ROUNDS:
            self.round += 1
            self._seen = list(self.bodies)
            self._declared = [self._declaration(at) for at in everyone]
            self._rounds = list(self._declared)
            for at in everyone:
                self._moment("start of round", at)
            for _, tied in groupby(self._order(), key=lambda pair: pair[0]):
                if not (self.stands(True) and self.stands(False)):
                    return self
                before = list(self.bodies)
                for _, at in tied:
                    self._seen = list(before)
                    self._turn(at)
            self._seen = list(self.bodies)
            for at in everyone if self.stands(True) and self.stands(False) else ():
                self._moment("end of round", at)
        return self

    def _declaration(self, at: int) -> Record:
        usual = self.rules.usual
        called = (
            declaration(self.rules.engine, usual, self.starts[at][0], self.starts[enemy][0])
            for enemy in self._enemies(at)
        )
        return next((one for one in called if one != usual.round), usual.round)

    def _order(self) -> list[tuple[int, int]]:
        ranked, cards = list[tuple[int, int]](), set[int]()
        for at, body in enumerate(self.bodies):
            if self.is_able(body) or (self.rules.is_whole and not self.is_dead(body)):
                dice = self.rules.engine.value("character.initiative_roll", body.thing)
                total = thrown(dice, self.chance).total
                while dice.form == "card" and total in cards and dice.sides > at:
                    total = thrown(dice, self.chance).total
                cards |= {total} if dice.form == "card" else set()
                ranked.append((total, at))
        return sorted(ranked, key=lambda pair: -pair[0])

    def _side(self, at: int, is_own: bool) -> Iterator[int]:
        return (other for other in range(len(self.bodies)) if ((other < self.party) == (at < self.party)) == is_own)

    def _enemies(self, at: int) -> list[int]:
        return [other for other in self._side(at, is_own=False) if self.is_able(self._seen[other])]

    def _picked(self, at: int, enemies: list[int]) -> int:
        return self.chance.choice(enemies) if self.setting.aims[at] == "spread" else enemies[0]

    def _thing(self, at: int, is_acting: bool = False) -> Thing:
        return Thing(self._seen[at].thing, round=(self._declared if is_acting else self._rounds)[at])

    def _moment(self, block: str, at: int) -> None:
        if block in self.rules.engine.program["blocks"] and not self.is_dead(self._seen[at]):
            self._act(at, Act(block, on="self"), [at])

    def _turn(self, at: int) -> None:
        self._moment("start of turn", at)
        if self.is_able(self._seen[at]) and (enemies := self._enemies(at)):
            actor, tactic, target = self._thing(at, is_acting=True), self.starts[at][1], self._picked(at, enemies)
            allies = (one for one in self._side(at, is_own=True) if one != at and not self.is_dead(self._seen[one]))
            helps = ((ally, self.rules.help(actor, self._thing(ally), tactic)) for ally in allies)
            usual = target, self.rules.turn(actor, self._thing(target), tactic, min(self.setting.area, len(enemies)))
            target, acts = next((one for one in helps if one[1]), usual)
            for act in acts:
                if not (self.is_able(self._seen[at]) and (enemies := self._enemies(at))):
                    break
                target = self._picked(at, enemies) if act.on == "enemy" and target not in enemies else target
                targets = [at if act.on == "self" else target]
                while act.is_area and len(targets) < min(self.setting.area, len(enemies)):
                    targets.append(self._picked(at, [one for one in enemies if one not in targets]))
                self._act(at, act, targets)
        self._moment("end of turn", at)
        self.bodies[at] = turns.ticked(self.bodies[at])

    def _act(self, at: int, act: Act, targets: list[int]) -> None:
        rules, actor = self.rules, self._thing(at, is_acting=True)
        others, item = [actor if one == at else self._thing(one) for one in targets], rules.item_of(act, actor)
        unhurt = [
            Thing(thing, **{key: self.starts[one][0][key] for key in rules.wound_fields})
            for one, thing in ((at, actor), (targets[0], others[0]))
        ]
        option = rules.option_of(act, *unhurt)
        try:
            attack = Attack(rules.engine, actor, others, item, option, act.action)
        except Refusal:
            if not rules.is_whole:
                raise
            return
        faces: dict[str, list[int]] = {}
        while wanted := attack.rolls(faces):
            roll = wanted[0]
            new = [roll.usual] if roll.choices else self.chance.choices(faces_of(roll.sides, roll.form), k=roll.count)
            faces[roll.id] = [*faces.get(roll.id, ()), *new]
        result = attack.resolve(faces)
        self._rounds[targets[0]] = rules.round_after(act, unhurt[0], unhurt[1], option)
        changes = list(result.changes), list(result.statuses)
        self._apply(at, turns.effects_of(*changes, 0, ()))
        for who, (target, harm) in enumerate(zip(targets, result.harms, strict=True), 1):
            self._apply(target, turns.effects_of(*changes, who, tuple(harm.items())))
        if act.action in rules.actions or result.steps:
            self.events.append(Event(self.round, at, act.action, item, tuple(targets), result))

    def _apply(self, at: int, effect: Effect) -> None:
        for bodies in (self.bodies, self._seen):
            body = self.rules.changed(bodies[at], effect)
            if effect.harm:
                wounds, is_stopped = self.rules.wounding(body.thing, effect.harm)
                body = Body(Thing(body.thing, **wounds), body.lasts, body.is_stopped or is_stopped)
            bodies[at] = body
