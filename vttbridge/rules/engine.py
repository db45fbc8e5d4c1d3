"""A game's rules under one set of tables: what the rest of vttbridge asks of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import Any, Literal

from vttbridge.rules import limits
from vttbridge.rules.changes import without_last
from vttbridge.rules.errors import RulesError, placed
from vttbridge.rules.evaluator import Evaluator, World
from vttbridge.rules.odds import Odds, Plan
from vttbridge.rules.program import WORK_SLOT, Program, is_id
from vttbridge.rules.values import Record, Thing
from vttbridge.rules.walk import Faces, Said, Script, Walk
from vttbridge.rules.work import COMPOUND, Frame, weigh

Condition = Literal["able", "out", "dead"]

# What a question costs before its first step.
_QUESTION_WORK = 20
_SLOTS_A_STEP = 20
# The scores that every game has.
_USUAL_SCORES = {"initiative": int, "defence": dict, "weapons": list}


class Engine:
    def __init__(self, program: Program, world: World) -> None:
        self.program = program
        self._evaluator = Evaluator(program, world)
        self.remembering = self._evaluator.remembering
        self._tables_work = world.entries * limits.ENTRY_WORK
        self._scripts: dict[str, list[Script]] = {}
        self._plans: dict[str, Plan] = {}
        # Of all the questions so far.
        self.work = 0
        self._most_work = inf

    @contextmanager
    def sharing(self, most_work: int, too_costly: Exception | None = None) -> Iterator[None]:
        """The questions asked inside have this much work between them. Past it, `too_costly` is raised if given."""
        before, own_limit = self._most_work, self.work + most_work
        self._most_work = min(before, own_limit)
        try:
            yield
        except RulesError as error:
            if too_costly and self.work > own_limit:
                raise too_costly from error
            raise
        finally:
            self._most_work = before

    def count(self, work: int, at: str = "") -> None:
        self.work += work
        if self.work > self._most_work:
            raise RulesError("too-much-work", at)

    def _count_frame(self, frame: Frame, at: str) -> None:
        self.count(frame[WORK_SLOT] + _QUESTION_WORK + len(frame) // _SLOTS_A_STEP, at)

    def odds(self, block: str, inputs: dict[str, object], target: int = 0) -> Odds:
        if block not in self._plans:
            self._plans[block] = Plan(self._evaluator, block)
        return Odds(self._plans[block], self.frame(block, **inputs), target)

    def inputs(
        self, block: str, actor: Thing, targets: tuple[Thing, ...], item: Thing | None, option: Thing
    ) -> dict[str, object]:
        """Of an action, under each name that its kind may give them. With no target, it is on the actor."""
        targets = targets or (actor,)
        named = dict.fromkeys(("attacker", "actor", "self"), actor) | dict.fromkeys(("defender", "target"), targets[0])
        return {**named, "targets": targets, "option": option, self.program["blocks"][block]["item"]: item}

    def value(self, formula: str, *arguments: object) -> Any:
        frame, written = self._evaluator.frame(), self.program["formulas"][formula]
        for slot, argument in zip(written["params"], arguments, strict=True):
            frame[slot] = argument
        value = self._evaluator.formula(formula)(frame)
        if type(value) in COMPOUND:
            try:
                weigh(frame, (value,))
            except RulesError as error:
                raise placed(error, written["at"]) from error
        self._count_frame(frame, written["at"])
        return value

    def frame(self, block: str, /, **inputs: object) -> Frame:
        frame = self._evaluator.frame()
        for name, slot in self.program["blocks"][block]["inputs"].items():
            frame[slot] = inputs[name]
        return frame

    def walk(self, block: str, faces: Faces, /, **inputs: object) -> Walk:
        if block not in self._scripts:
            self._scripts[block] = [Script(self._evaluator, step) for step in self.program["blocks"][block]["steps"]]
        walk = Walk(self.frame(block, **inputs), faces)
        spare_work = 0 if inputs else self._tables_work
        walk.frame[WORK_SLOT] -= spare_work
        walk.start(self._scripts[block])
        walk.frame[WORK_SLOT] += spare_work
        self._count_frame(walk.frame, walk.said[0].at if walk.said else "")
        return walk

    def said(self, block: str, /, **inputs: object) -> list[Said]:
        """Nothing, where the game has no such block."""
        return self.walk(block, {}, **inputs).said if block in self.program["blocks"] else []

    def condition(self, character: Thing) -> Condition:
        if self.value("character.dead", character):
            return "dead"
        return "able" if self.value("character.able", character) else "out"

    def is_able(self, character: Thing) -> bool:
        return bool(self.value("character.able", character) and not self.value("character.dead", character))

    def changes(self, block: str, character: Thing, /, **inputs: object) -> dict[str, Any]:
        """The fields that `on harm`, `on healing` or `on tick` gives new values."""
        changes: dict[str, Any] = {}
        for said in self.said(block, self=character, **inputs):
            value, held = said.values[0], changes.get(said.id, character[said.id])
            if said.verb != "set":
                self.count(len(held), said.at)
                if len(held) >= limits.LONGEST_RANGE and said.verb == "add":
                    raise RulesError("too-many-held", said.at, name=said.id)
            if said.verb == "set":
                changes[said.id] = value
            elif said.verb == "add":
                changes[said.id] = (*held, value)
            elif value in held:
                changes[said.id] = without_last(held, value)
        return changes

    def harmed(self, character: Thing, harm: Record) -> Thing:
        """The same object where nothing changes."""
        changes = self.changes("on harm", character, harm=harm) if harm else {}
        return Thing(character, **changes) if changes else character

    def is_stopped(self, character: Thing, harm: Record) -> bool:
        """Whatever the blow does to their health."""
        return bool(harm and self.value("character.stopped_by", character, harm))

    def scores(self, character: Thing) -> dict[str, Any]:
        """The derived scores. There is always an `initiative`, a `defence` group and `weapons`."""
        scores = _nested(self.said("scores", self=character), _USUAL_SCORES)
        if "initiative" not in scores:
            scores["initiative"] = self.value("character.initiative_score", character)
        scores.setdefault("defence", {})
        scores["weapons"] = [
            {"id": weapon["entry"]["id"], **self._weapon_scores(character, weapon)} for weapon in character["weapons"]
        ]
        return scores

    def _weapon_scores(self, character: Thing, weapon: Thing) -> dict[str, Any]:
        return _nested(self.said("weapon scores", self=character, weapon=weapon), {"id": str})


def _nested(lines: list[Said], usual: dict[str, type]) -> dict[str, Any]:
    """Each line is an id and a value, or a group, an id and a value."""
    found: dict[str, Any] = {}
    for line in lines:
        *group, id_, value = line.values
        if wrong := [name for name in (*group, id_) if not is_id(name)]:
            raise RulesError("not-an-id", line.at, name=wrong[0])
        key, kind = line.values[0], dict if group else int
        if usual.get(key, kind) is not kind:
            raise RulesError("taken", line.at, name=key)
        if isinstance(found.get(key, kind()), dict) != bool(group):
            raise RulesError("twice", line.at, name=key)
        (found.setdefault(group[0], {}) if group else found)[id_] = value
    return found
