"""Works out what each step depends on, so that the engines can leave out, merge and remember what they may."""

from collections.abc import Sequence
from copy import deepcopy
from functools import reduce

from vttbridge.rules import limits
from vttbridge.rules.checking.expressions import detail_of
from vttbridge.rules.checking.scope import Build
from vttbridge.rules.errors import RulesError
from vttbridge.rules.program import (
    ROLL_PARTS,
    WOUNDS_SLOT,
    Block,
    Memory,
    Node,
    Shortcuts,
    Step,
    changed_by,
    nodes_in,
    own_nodes,
    steps_in,
)

# Among a slot's causes, which are otherwise rolls or the wounds: a parameter, or a loop's item.
_PASSING = -1
_BINDERS = {"for": 2, "average": len(ROLL_PARTS), "chance": len(ROLL_PARTS)}
_COSTLY = ("call", "divide", *_BINDERS)


class Planner:
    def __init__(self, build: Build, wound_fields: set[str]) -> None:
        self._build = build
        for read in build.character_reads:
            if read[2] in wound_fields:
                read[:] = ["fresh", list(read)]
        self._free: dict[str, set[int]] = {}
        # The parameters that their formulas never read.
        self._unread: set[int] = set()
        self._depths: dict[str, int] = {}
        # What may give each slot another value within one attack. A slot that is not here passes.
        self._causes: dict[int, set[int]] = {WOUNDS_SLOT: {WOUNDS_SLOT}}
        # A formula is built after those that it calls.
        for name, formula in build.formulas.items():
            slots, params = self._reads(formula["body"]), set(formula["params"])
            self._free[name] = slots - params
            self._unread |= params - slots
            self._depths[name] = self._depth(formula["body"])
            if self._depths[name] > limits.DEEPEST_FORMULA:
                raise RulesError("too-deep", formula["at"])

    def _depth(self, node: Node) -> int:
        if not isinstance(node, list):
            return 0
        called = self._depths[node[1]] if node[0] in ("call", "divide") else 0
        return 1 + max([called, *map(self._depth, node[1:])])

    def _reads(self, *nodes: Node) -> set[int]:
        read: set[int] = set()
        bound: set[int] = set()
        for node in (inner for outer in nodes for inner in nodes_in(outer)):
            if node[0] == "var":
                read.add(node[1])
            elif node[0] in ("call", "divide"):
                read |= self._free[node[1]]
            elif node[0] == "fresh":
                read.add(WOUNDS_SLOT)
            elif node[0] in _BINDERS:
                bound.update(range(node[1], node[1] + _BINDERS[node[0]]))
        return read - bound

    def _caused_by(self, *nodes: Node) -> set[int]:
        return {cause for slot in self._reads(*nodes) for cause in self._causes.get(slot, {_PASSING})}

    def trace(self, block: Block) -> None:
        """Notes on each step the rolls that it depends on."""
        self._causes |= {slot: set() for slot in block["inputs"].values()}
        rolls = [step for step in steps_in(block["steps"]) if step["do"] == "roll"]
        if len(rolls) > limits.MOST_ROLLS:
            raise RulesError("too-many-rolls", rolls[-1]["at"])
        for step in steps_in(block["steps"]):
            if max(map(self._depth, own_nodes(step))) > limits.DEEPEST_FORMULA:
                raise RulesError("too-deep", step["at"])
        self._trace(block["steps"], False, set())

    def _trace(self, steps: Sequence[Step], is_by_chance: bool, rolled: set[str]) -> None:
        for step in steps:
            is_roll = step["do"] == "roll"
            causes = self._caused_by(*([step["value"], *step.get("values", ())] if is_roll else own_nodes(step)))
            if after := _rolls_among(causes):
                step["after"] = after
            if step["do"] == "refuse" and (after or is_by_chance):
                raise RulesError("late-refusal", step["at"])
            if is_roll:
                if step["id"] in rolled:
                    raise RulesError("twice", step["at"], name=step["id"])
                rolled.add(step["id"])
                step["test_after"] = _rolls_among(self._caused_by(step.get("test")))
                self._causes |= {step["slot"] + part: {step["slot"]} for part in range(len(ROLL_PARTS))}
            elif step["do"] == "let":
                self._causes[step["slot"]] = causes
            elif "position" in step:
                self._causes[step["slot"]] = self._causes[step["position"]] = causes | {_PASSING}
            # Both ways of a choice that no die decides may roll under one id.
            other_way = rolled if after else set(rolled)
            self._trace(step.get("steps", []), is_by_chance or bool(after), rolled)
            self._trace(step.get("otherwise", []), is_by_chance or bool(after), other_way)
            rolled |= other_way

    def odds(self, steps: Sequence[Step]) -> list[Step]:
        copied = deepcopy(list(steps))
        for step in steps_in(copied):
            if step.get("is_choice"):
                self._settle(step)
        return self._needed(self._narrowed(self._with_changes(copied), set()), set())[0]

    def _settle(self, choice: Step) -> None:
        """In the odds, a choice is the usual answer."""
        (position, otherwise), choices = choice.pop("values"), choice["value"]
        is_made = ["if", choice.pop("test", True), choices, False]
        choice |= {"do": "let", "value": ["if", is_made, ["item", choices, position], otherwise]}
        self._causes[choice["slot"]] = self._causes[choice["slot"]] | self._caused_by(choice["value"])

    def _with_changes(self, steps: list[Step]) -> list[Step]:
        """Each change is added to a list that the outcome holds, so that throws which change other things stay apart."""
        uncounted = self._build.shape.uncounted
        changes = [step for step in steps_in(steps) if step.get("is_change") and changed_by(step) not in uncounted]
        if not changes:
            return steps
        so_far = ["var", slot := self._build.new_slots()]
        # Any roll may decide it, so it is always among what a state keeps.
        self._causes[slot] = {slot, WOUNDS_SLOT}
        for step in changes:
            asked = ["list", step["verb"], step["id"], *step.pop("values")]
            step |= {"do": "let", "slot": slot, "value": ["concat", so_far, ["list", asked]]}
        for step in steps_in(steps):
            if step["do"] == "outcome":
                step["values"].append(so_far)
        return [Step(do="let", at=steps[0]["at"], slot=slot, value=["list"], is_change=True), *steps]

    def _narrowed(self, steps: list[Step], thrown: set[int]) -> list[Step]:
        """Before each roll, works out the sums and tests that later steps make of the dice so far: fewer states then differ.

        `thrown` are the slots that are sure to hold a number.
        """
        narrowed: list[Step] = []
        filled = {slot for step in steps for slot in _filled_by(step)}

        def early(node: Node) -> Node:
            self._causes[slot := self._build.new_slots()] = self._caused_by(node)
            narrowed.append(Step(do="let", at=step["at"], slot=slot, value=node))
            thrown.add(slot)
            return ["var", slot]

        for position, step in enumerate(steps):
            for later in steps[position + 1 :] if step["do"] == "roll" else ():
                test, terms = later.get("test"), _addends(later.get("value")) if later["do"] == "let" else []
                if (
                    later["do"] == "roll"
                    and _is_simple(test)
                    and self._thrown(reads := self._reads(test))
                    and not reads & filled
                ):
                    later["test"] = early(test)
                if len(known := [term for term in terms if _is_variable(term) and term[1] in thrown]) > 1:
                    rest = [term for term in terms if term not in known]
                    later["value"] = _sum_of([early(_sum_of(known)), *rest])
            for key in ("steps", "otherwise"):
                if key in step:
                    step[key] = self._narrowed(step[key], set(thrown))
            narrowed.append(step)
            filled -= _filled_by(step)
            thrown |= {step["slot"]} if step["do"] == "roll" else set()
        return narrowed

    def shortcuts(self, odds: Sequence[Step]) -> Shortcuts:
        merges: list[tuple[int, list[int]]] = []
        self._find_merges(odds, set(), merges)
        return Shortcuts(steady=self._steady(odds), merges=merges)

    def _find_merges(self, steps: Sequence[Step], live: set[int], found: list[tuple[int, list[int]]]) -> set[int]:
        """Each `let` that leaves fewer thrown values in use. Returns the slots read, given those read later."""
        for step in reversed(steps):
            does, later = step["do"], live
            if does in ("outcome", "refuse"):
                live = set()
            elif "steps" in step:
                inside = self._find_merges(step["steps"], live, [] if does == "each" else found)
                live = inside | self._find_merges(step["otherwise"], live, found)
            live = (live - _filled_by(step)) | self._reads(*map(self._without_unread, own_nodes(step)))
            # The changes all fill one slot, which would not tell their places apart.
            if does == "let" and not step.get("is_change") and len(self._thrown(later)) < len(self._thrown(live)):
                found.append((step["slot"], sorted(slot for slot in later if self._causes[slot] - {_PASSING})))
        return live

    def _without_unread(self, node: Node) -> Node:
        """A formula may be handed a variable that it never reads, for the sake of a house rule that would."""
        if not isinstance(node, list):
            return node
        parts = node[1:]
        if node[0] == "call":
            slots = self._build.formulas[node[1]]["params"]
            given = zip(slots, node[2:], strict=True)
            parts[1:] = [part for slot, part in given if slot not in self._unread or not _is_variable(part)]
        return [node[0], *map(self._without_unread, parts)]

    def _thrown(self, slots: set[int]) -> list[int]:
        return sorted(slot for slot in slots if _rolls_among(self._causes[slot]))

    def _steady(self, odds: Sequence[Step]) -> list[int]:
        """Those of the steps before any roll or outcome that come to the same thing whatever the wounds."""
        positions = []
        for position, step in enumerate(odds):
            inside = list(steps_in([step]))
            if any(one["do"] in ("roll", "outcome") for one in inside):
                break
            # Another name for a character must follow them from wound to wound.
            renames = any(one["do"] == "let" and _is_variable(one["value"]) for one in inside)
            changes = any(one.get("is_change") for one in inside)
            if not (renames or changes) and self._caused_by(*(node for one in inside for node in own_nodes(one))) <= {
                _PASSING
            }:
                positions.append(position)
        return positions

    def _needed(self, steps: list[Step], live: set[int]) -> tuple[list[Step], set[int]]:
        """The steps that an outcome or a refusal depends on, and the slots that they read, given those read later."""
        kept: list[Step] = []
        for step in reversed(steps):
            does, own = step["do"], _filled_by(step)
            if does == "emit" or (does in ("let", "roll") and not own & live):
                continue
            if does in ("outcome", "refuse"):
                live = set()
            elif does == "roll":
                self._note_live(step, live - own, live & own)
            elif does != "let":
                step["steps"], inside = self._needed(step["steps"], set() if does == "targets" else live)
                step["otherwise"], besides = self._needed(step.get("otherwise", []), live)
                if not step["steps"] and not step["otherwise"]:
                    continue
                live = inside | besides
            live = (live - own) | self._reads(*own_nodes(step))
            if "value" in step:
                step["value"] = self._hoisted(step["value"])
            if "test" in step:
                step["test"] = self._hoisted(step["test"])
            kept.insert(0, step)
        return kept, live

    def _note_live(self, roll: Step, others: set[int], own: set[int]) -> None:
        roll["live"] = self._thrown(others)
        roll["wounded"] = sorted(slot for slot in others - set(roll["live"]) if WOUNDS_SLOT in self._causes[slot])
        roll["detail"] = detail_of(roll["slot"], own)
        roll["reads_dice"] = roll["slot"] + ROLL_PARTS.index("dice") in own

    def _hoisted(self, node: Node) -> Node:
        """With each largest part that never changes within an attack evaluated once."""
        if not isinstance(node, list) or node[0] == "fresh":
            return node
        inner = list(nodes_in(node))
        if (len(inner) > 3 or any(part[0] in _COSTLY for part in inner)) and not self._caused_by(node):
            return ["once", self._build.new_slots(), node]
        return [node[0], *map(self._hoisted, node[1:])]

    def add_memories(self) -> None:
        """After every block is traced."""
        for name, formula in self._build.formulas.items():
            if any(node[0] in _COSTLY for node in nodes_in(formula["body"])):
                # A character is another object after each wound, so as a parameter it tells the wounds itself.
                free = self._free[name] if formula["is_local"] else set()
                changing = sorted(slot for slot in free if self._causes.get(slot, {_PASSING}))
                formula["remember"] = Memory(slot=self._build.new_slots(), key=[*formula["params"], *changing])


def _filled_by(step: Step) -> set[int]:
    slot = step.get("slot", -1)
    return set(range(slot, slot + {"let": 1, "each": 2, "targets": 2, "roll": len(ROLL_PARTS)}.get(step["do"], 0)))


def _addends(node: Node) -> list[Node]:
    return [*_addends(node[1]), *_addends(node[2])] if isinstance(node, list) and node[0] == "+" else [node]


def _sum_of(terms: list[Node]) -> Node:
    return reduce(lambda first, second: ["+", first, second], terms)


def _is_simple(test: Node) -> bool:
    """A comparison of sums, which is as safe to work out early as late."""
    kinds = {node[0] for node in nodes_in(test)}
    return kinds > {"var"} and kinds <= {"var", "+", "-", "<", "<=", ">", ">="}


def _is_variable(node: Node) -> bool:
    return isinstance(node, list) and node[0] == "var"


def _rolls_among(causes: set[int]) -> list[int]:
    return sorted(causes - {WOUNDS_SLOT, _PASSING})
