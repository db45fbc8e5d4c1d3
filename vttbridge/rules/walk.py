"""Goes through a block's steps with the faces thrown so far, and notes what they say and which dice they still need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from vttbridge.rules.alike_rows import fields_read, renamed
from vttbridge.rules.dice import Dice, Result, checked_list, result_of, together
from vttbridge.rules.errors import Refusal, RulesError, placed
from vttbridge.rules.evaluator import Evaluator
from vttbridge.rules.program import WORK_SLOT, Step, own_nodes
from vttbridge.rules.values import Thing
from vttbridge.rules.work import Frame, size_of, spend, weigh

Faces = Mapping[str, Sequence[int]]

# What a test that reads a die may keep a step from.
_GUARDED = ("nothing", "division-by-zero", "off-table")


class Roll(NamedTuple):
    """Dice to throw. Their faces go after any that the id already has."""

    id: str
    count: int  # type: ignore[assignment]
    sides: int
    is_defenders: bool
    # As `Dice.form`, or `choice`: the one face is then a position among the `choices`, from 1.
    form: str = ""
    choices: tuple[Any, ...] = ()
    usual: int = 0


class Said(NamedTuple):
    verb: str
    id: str
    values: list[Any]
    named: dict[str, Any]
    # The target's position from 0, within `each victim in targets`.
    target: int | None
    at: str


class Script:
    """A step, compiled. The steps inside it wait until they are needed, which those of a refusal seldom are."""

    def __init__(self, evaluator: Evaluator, step: Step) -> None:
        self._evaluator, self.step = evaluator, step
        self.do, self.slot, self.work = step["do"], step.get("slot", 0), size_of(*own_nodes(step))
        self.value, self.test = evaluator.compiled(step.get("value")), evaluator.compiled(step.get("test", True))
        self.values = list(map(evaluator.compiled, step.get("values", ())))
        self.named = {key: evaluator.compiled(node) for key, node in step.get("named", {}).items()}

    @cached_property
    def steps(self) -> list["Script"]:
        return [Script(self._evaluator, inner) for inner in self.step.get("steps", ())]

    @cached_property
    def otherwise(self) -> list["Script"]:
        return [Script(self._evaluator, inner) for inner in self.step.get("otherwise", ())]

    @cached_property
    def row_fields(self) -> list[str] | None:
        """Of an `each` that lists a table's entries: the fields that decide their rows."""
        is_listing = isinstance(source := self.step["value"], list) and source[0] == "table"
        return fields_read(self.step, self._evaluator.program["formulas"]) if is_listing else None


@dataclass
class Walk:
    """A step that depends on a missing roll is passed over; where it is a choice, both ways are searched for dice."""

    frame: Frame
    faces: Faces = field(default_factory=dict)
    said: list[Said] = field(default_factory=list)
    wanted: dict[str, Roll] = field(default_factory=dict)
    _missing: set[int] = field(default_factory=set)
    _target: int | None = None

    def start(self, scripts: Sequence[Script]) -> None:
        try:
            self.run(scripts)
        except RulesError as error:
            # The missing dice may never lead there. If they do, it comes again once they are thrown.
            if not self.wanted or error.id not in _GUARDED:
                raise

    def run(self, scripts: Sequence[Script]) -> bool:
        """True where an outcome has ended it."""
        for script in scripts:
            try:
                spend(self.frame, script.work)
                if self._step(script):
                    return True
            except (RulesError, TypeError) as error:
                raise placed(error, script.step["at"]) from error
        return False

    def _step(self, script: Script) -> bool:
        step, frame = script.step, self.frame
        if self._missing and not self._missing.isdisjoint(step.get("after", ())):
            if step["do"] == "when":
                return all([self.run(script.steps), self.run(script.otherwise)])
            if step["do"] == "roll":
                self._missing.add(step["slot"])
            return step["do"] == "outcome"
        match script.do:
            case "let":
                frame[script.slot] = script.value(frame)
            case "when":
                if script.test(frame):
                    return self.run(script.steps)
                return bool(step.get("otherwise")) and self.run(script.otherwise)
            case "each" if script.row_fields is not None:
                self._list(script, script.row_fields)
            case "each" | "targets":
                for position, item in enumerate(script.value(frame)):
                    frame[step["slot"]], frame[step["position"]] = item, position + 1
                    if step["do"] == "targets":
                        self._target = position
                    self.run(script.steps)
                if step["do"] == "targets":
                    self._target = None
            case "roll":
                (self._choose if step.get("is_choice") else self._roll)(script)
            case _:
                named = {key: value(frame) for key, value in script.named.items()}
                values, verb = [value(frame) for value in script.values], step.get("verb", step["do"])
                weigh(frame, (*values, *named.values()), is_shown=True)
                if step["do"] == "refuse":
                    raise Refusal(step["id"], **named)
                self.said.append(Said(verb, step.get("id", ""), values, named, self._target, step["at"]))
        return script.do in ("outcome", "targets")

    def _list(self, script: Script, fields: Sequence[str]) -> None:
        """The steps run once for all the entries that are alike. Each still counts for as much work."""
        frame, said = self.frame, self.said
        known: dict[tuple[Any, ...], tuple[Thing, list[Said], int]] = {}
        for entry in script.value(frame):
            if found := known.get(key := tuple(map(entry.get, fields))):
                spend(frame, found[2])
            else:
                # A copy, so that a cell which comes to this entry by another way is not taken for its name.
                frame[script.slot] = model = Thing(entry)
                start, work = len(said), frame[WORK_SLOT]
                self.run(script.steps)
                found = known[key] = model, said[start:], frame[WORK_SLOT] - work
                del said[start:]
            for verb, id_, cells, named, target, at in found[1]:
                said.append(Said(verb, id_, [renamed(cell, found[0], entry) for cell in cells], named, target, at))

    def _roll(self, script: Script) -> None:
        step, frame = script.step, self.frame
        slot, is_sure = step["slot"], self._missing.isdisjoint(step.get("test_after", ()))
        self._missing.discard(slot)
        if is_sure and not script.test(frame):
            frame[slot : slot + 5] = *Result(0), None
            return
        if (dice := script.value(frame)) is None:
            raise RulesError("nothing")
        if step["several"]:
            checked_list(dice)
            terms = [term for one in dice for term in one.terms]
            thrown = [self._throw(step, f"-{self._target or 0}-{index}", one) for index, one in enumerate(terms)]
            frame[slot : slot + 5] = *Result(sum(result.total for result in thrown)), None
        else:
            thrown = [self._throw(step, self._suffix(index), term) for index, term in enumerate(dice.terms)]
            frame[slot : slot + 5] = *together(thrown), dice
        if not is_sure:
            self._missing.add(slot)

    def _suffix(self, term: int = 0) -> str:
        return f"-{self._target or 0}-{term}" if term else f"-{self._target}" if self._target else ""

    def _choose(self, script: Script) -> None:
        """It is asked only once all the dice before it are known."""
        step, frame, id_ = script.step, self.frame, script.step["id"] + self._suffix()
        if not self._missing.isdisjoint(step.get("test_after", ())):
            self._missing.add(step["slot"])
            return
        self._missing.discard(step["slot"])
        choices = script.value(frame) if script.test(frame) else ()
        position = 1 if len(choices) == 1 else next(iter(self.faces.get(id_, ())), 0)
        if not choices or 1 <= position <= len(choices):
            frame[step["slot"]] = choices[position - 1] if choices else script.values[1](frame)
            return
        if not self.wanted:
            labels = tuple(
                one.get("entry", one).get("names", one.get("name")) if isinstance(one, dict) else one for one in choices
            )
            self.wanted[id_] = Roll(id_, 1, len(choices), step["defends"], "choice", labels, script.values[0](frame))
        self._missing.add(step["slot"])

    def _throw(self, step: Step, suffix: str, dice: Dice) -> Result:
        id_ = step["id"] + suffix
        faces = self.faces.get(id_, ()) if dice.count else ()
        if (missing := dice.missing(faces)) > 0:
            self.wanted[id_] = Roll(id_, missing, dice.sides, step["defends"], dice.form)
            self._missing.add(step["slot"])
        return result_of(dice, faces)
