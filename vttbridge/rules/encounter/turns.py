"""Fights played one step at a time, for a game whose turns do more than wound their target."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from statistics import fmean

from vttbridge.rules import limits
from vttbridge.rules.changes import Change, Status, applied, gathered
from vttbridge.rules.dice import thrown
from vttbridge.rules.encounter.results import EncounterOdds, Risk, Tactic
from vttbridge.rules.engine import Engine
from vttbridge.rules.errors import Refusal
from vttbridge.rules.program import MOMENTS, WORK_SLOT, Program, nodes_in, steps_in
from vttbridge.rules.tactics import Usual, declaration, settings
from vttbridge.rules.values import Record, Thing

# What the block `duel` may set besides the options.
CHOSEN = ("action", "using", "weapon")


def needs_turns(program: Program, actions_field: str | None) -> bool:
    """Otherwise a turn is one blow with the first weapon, and its exact odds say all of it."""
    blocks = program["blocks"]
    set_by = {
        name: {step.get("id") for step in steps_in(blocks[name]["steps"])} - {None}
        for name in blocks.keys() & {"duel", "standard round"}
    }
    return (
        any(name in blocks for name in MOMENTS)
        or any(step["do"] == "outcome" and len(step["values"]) > 2 for step in steps_in(blocks["attack"]["odds"]))
        or not set_by.get("duel", set()).isdisjoint(CHOSEN)
        or actions_field in set_by.get("standard round", ())
        or any(node[0] == "card" for formula in program["formulas"].values() for node in nodes_in(formula["body"]))
    )


@dataclass(eq=False)
class _Fighter:
    body: Thing
    is_party: bool
    is_able: bool = True
    is_stopped: bool = False
    # By status, the last round that it lasts.
    ends: dict[str, int] = field(default_factory=dict)
    harm: int = 0
    felled: int = 0


@dataclass(frozen=True)
class Rules:
    engine: Engine
    usual: Usual
    # By action, the table of its entry and whether it is on the actor.
    actions: dict[str, tuple[str | None, bool]]
    actions_field: str | None


class _Fight:
    def __init__(self, rules: Rules, fighters: list[_Fighter], tactic: Tactic, chance: Random) -> None:
        self.rules, self.engine, self.fighters, self.tactic, self.chance = rules, rules.engine, fighters, tactic, chance
        self.round = 0

    def stands(self, is_party: bool) -> bool:
        return any(one.is_able and one.is_party == is_party for one in self.fighters)

    def play(self) -> "_Fight":
        while self.stands(True) and self.stands(False) and self.round < limits.MOST_ROUNDS:
            self.round += 1
            for one in self.fighters:
                declared = (
                    declaration(self.engine, self.rules.usual, one.body, enemy.body) for enemy in self._enemies(one)
                )
                usual = self.rules.usual.round
                one.body = Thing(one.body, round=next((stance for stance in declared if stance != usual), usual))
            self._moment("start of round", self.fighters)
            for _, tied in groupby(self._in_order(), key=lambda pair: pair[0]):
                self._turns([one for _, one in tied])
                if not (self.stands(True) and self.stands(False)):
                    return self
            self._moment("end of round", self.fighters)
            for one in self.fighters:
                self._change(
                    one,
                    0,
                    [],
                    [Status(0, id_, False, None, None) for id_, last in one.ends.items() if last <= self.round],
                )
        return self

    def _enemies(self, fighter: _Fighter) -> list[_Fighter]:
        return [one for one in self.fighters if one.is_able and one.is_party != fighter.is_party]

    def _in_order(self) -> list[tuple[int, _Fighter]]:
        ranked: list[tuple[int, _Fighter]] = []
        dealt: set[int] = set()
        for one in self.fighters:
            dice = self.engine.value("character.initiative_roll", one.body)
            if dice.form == "card":
                card = self.chance.choice([face for face in dice.faces if face not in dealt] or dice.faces)
                dealt.add(card)
            ranked.append((card + dice.plus if dice.form == "card" else thrown(dice, self.chance).total, one))
        return sorted(ranked, key=lambda pair: -pair[0])

    def _moment(self, block: str, fighters: Sequence[_Fighter]) -> None:
        for one in fighters if block in self.engine.program["blocks"] else ():
            if one.is_able or self.engine.condition(one.body) != "dead":
                self._act(block, (one, one), (one.body, one.body), None, self.rules.usual.options)

    def _turns(self, tied: list[_Fighter]) -> None:
        """Those who are tied all act as they stood before any of them did."""
        self._moment("start of turn", tied)
        before = {one: one.body for one in self.fighters} if len(tied) > 1 else {}
        for one, enemies in [(one, self._enemies(one)) for one in tied if one.is_able]:
            for _ in range(one.body["round"].get(self.rules.actions_field or "", 1)):
                if enemies := enemies if before else self._enemies(one) * one.is_able:
                    enemy = enemies[0] if self.tactic == "focus" else self.chance.choice(enemies)
                    self._strike(
                        one,
                        enemy,
                        before.get(one, one.body),
                        Thing(before.get(enemy, enemy.body), round=enemy.body["round"]),
                    )
        self._moment("end of turn", tied)

    def _strike(self, fighter: _Fighter, enemy: _Fighter, actor: Thing, target: Thing) -> None:
        engine, chosen = self.engine, settings(self.engine, "duel", attacker=actor, defender=target)
        action, *wanted = (chosen.pop(key, None) for key in CHOSEN)
        kind, is_on_self = self.rules.actions[action := action or "attack"]
        held = actor[kind] if kind else ()
        item = next((one for one in held if one["entry"]["id"] in wanted), held[0] if held else None)
        if kind and not item:
            return
        declared = (
            settings(engine, "options in a round", attacker=actor, defender=target, weapon=item)
            if action == "attack"
            else {}
        )
        option = Thing(self.rules.usual.options, **(declared | chosen))
        try:
            self._act(
                action,
                (fighter, fighter if is_on_self else enemy),
                (actor, actor if is_on_self else target),
                item,
                option,
            )
        except Refusal:
            # With no shot left, say: the turn is lost.
            return
        if action == "attack" and (used := settings(engine, "on defending", self=target, weapon=item, option=option)):
            enemy.body = Thing(enemy.body, round=Record(enemy.body["round"] | used))

    def _act(
        self, block: str, who: tuple[_Fighter, _Fighter], bodies: tuple[Thing, Thing], item: Thing | None, option: Thing
    ) -> None:
        engine, (fighter, victim) = self.engine, who
        odds = engine.odds(block, engine.inputs(block, bodies[0], bodies[1:], item, option))
        outcome = odds.sample(self.chance)
        engine.count(odds.frame[WORK_SLOT])
        if not (outcome.harm or outcome.changes):
            return
        (changes, statuses), harm, was_able = gathered(bodies, outcome.changes), Record(outcome.harm), victim.is_able
        health = engine.value("character.health", victim.body)
        self._change(fighter, 0, changes, statuses)
        self._change(victim, 1, changes, statuses)
        if harm:
            victim.is_stopped |= engine.is_stopped(victim.body, harm)
            victim.body = engine.harmed(victim.body, harm)
            brought = [
                Status(1, said.values[0], True, said.named.get("rounds"), None)
                for said in engine.said("statuses of harm", harm=harm)
            ]
            self._change(victim, 1, [], brought, is_hurt=True)
        if victim is not fighter:
            fighter.harm += max(0, health) - max(0, engine.value("character.health", victim.body))
            fighter.felled += was_able and not victim.is_able

    def _change(
        self, fighter: _Fighter, who: int, changes: list[Change], statuses: list[Status], is_hurt: bool = False
    ) -> None:
        before = fighter.body
        fighter.body = applied(
            before, who, [_rebased(change, before) for change in changes if change.who == who], statuses
        )
        for status in (one for one in statuses if one.who == who):
            fighter.ends.pop(status.id, None)
            if status.is_given and status.rounds is not None:
                fighter.ends[status.id] = self.round + status.rounds
        if is_hurt or fighter.body is not before:
            fighter.is_able = not fighter.is_stopped and self.engine.is_able(fighter.body)


def _rebased(change: Change, body: Thing) -> Change:
    """Another blow of the same moment may have changed that number already."""
    now = (body[change.kind][change.position] if change.kind else body)[change.field]
    if type(now) is not int or now == change.before:
        return change
    return change._replace(after=max(min(0, change.after), now + change.after - change.before))


def played(
    rules: Rules, party: Sequence[Thing], foes: Sequence[Thing], tactic: Tactic, seed: int, most: int
) -> EncounterOdds:
    """As many fights as the work allows, so the margin is wider for long ones."""
    engine, chance, fights = rules.engine, Random(seed), list[_Fight]()
    enough = engine.work + limits.MOST_PLAYED_WORK
    with engine.sharing(limits.MOST_ENCOUNTER_WORK, Refusal("encounter-too-costly")):
        while len(fights) < min(most, limits.PLAYED_FIGHTS) and (
            len(fights) < limits.FEWEST_PLAYED_FIGHTS or engine.work < enough
        ):
            fighters = [_Fighter(body, is_party) for side, is_party in ((party, True), (foes, False)) for body in side]
            fights.append(_Fight(rules, fighters, tactic, chance).play())
    endings = [(fight.stands(True), fight.stands(False)) for fight in fights]
    lengths = [fight.round for fight, ending in zip(fights, endings, strict=True) if not all(ending)]
    fates = [
        [
            Risk(not one.is_able, not one.is_able and engine.condition(one.body) == "dead", one.harm, one.felled)
            for one in fight.fighters
        ]
        for fight in fights
    ]
    party_, foes_, both, stalemate = (
        endings.count(one) / len(fights) for one in ((True, False), (False, True), (False, False), (True, True))
    )
    out, dead = (fmean(any(one[part] for one in fate[: len(party)]) for fate in fates) for part in (0, 1))
    risks = tuple(Risk(*map(fmean, zip(*own, strict=True))) for own in zip(*fates, strict=True))
    return EncounterOdds(
        party_, foes_, both, stalemate, fmean(lengths) if lengths else None, out, dead, risks, len(fights), seed
    )
