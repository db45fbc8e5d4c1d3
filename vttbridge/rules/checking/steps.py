"""Checks the steps of a block."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from lark import Token

from vttbridge.rules import limits
from vttbridge.rules.checking import functions
from vttbridge.rules.checking.blocks import BlockKind
from vttbridge.rules.checking.expressions import check, filled, listed, loop_scope, named_values, names
from vttbridge.rules.checking.functions import comparable, item_type
from vttbridge.rules.checking.names import as_id, as_name
from vttbridge.rules.checking.scope import Definition, Scope, Typed, line_of, parts_of, roll_at, unquoted
from vttbridge.rules.checking.syntax import Syntax
from vttbridge.rules.program import Node, Step, steps_in
from vttbridge.rules.shape import CHARACTER, DICE, FLAG, NUMBER, WORDING, Type, joined, list_of, thing

_MISS = "miss"
_DURATIONS = ("rounds", "minutes")
_FIXED = ("id", "role", "entry")
# Every object in a browser has these already.
_TAKEN_ROLLS = ("constructor", "toString", "valueOf")
# The group of the game's words in which each verb finds its sentence.
_SENTENCES = {"say": "steps", "refuse": "refusals", "error": "faults", "warning": "faults"}
# Each verb's arguments, and the names that may follow its `with`. `show` takes those of its block.
_TAKES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "offer": (("number", "list", "number"), ()),
    "need": (("id", "id"), ()),
    "assume": (("shown",), ()),
    "row": (("shown", "*"), ()),
    "columns": (("shown", "*"), ("widths", "prose")),
    "across": (("shown", "*"), ("first_width", "kind")),
}
_NAMED_KINDS = {
    "widths": ("list",),
    "prose": ("list",),
    "marks": ("list",),
    "first_width": ("number", "decimal"),
    "shade": ("number",),
    "rounds": ("number",),
    "minutes": ("number",),
    "kind": ("id",),
}


def definition_of(tree: Syntax, scope: Scope, section: str = "", is_local: bool = False) -> Definition:
    name, params, body = parts_of(tree)
    names = [str(param) for param in parts_of(params)] if params else []
    for param in names:
        if names.count(param) > 1:
            raise scope.fault("twice", name, name=param)
    definition = Definition(str(name), names, body, scope, line_of(name), section, is_local)
    scope.build.written.append(definition)
    return definition


def done_at(at: str) -> Step:
    """The outcome of an action that names none."""
    return Step(do="outcome", at=at, values=["done", 0], named={})


def ends(steps: Sequence[Step]) -> bool:
    """Whether every way through them has an outcome."""
    return any(
        step["do"] in ("outcome", "refuse", "targets")
        or (step["do"] == "when" and ends(step["steps"]) and ends(step["otherwise"]))
        for step in steps
    )


@dataclass(frozen=True)
class Steps:
    block: str
    kind: BlockKind
    # Of the attack's own list, which another of the same name may hide.
    targets_slot: int | None = None
    actor_slot: int | None = None

    def check(self, trees: Sequence[Syntax], scope: Scope) -> tuple[list[Step], Scope]:
        steps: list[Step] = []
        for tree in trees:
            if ends(steps[-1:]):
                raise scope.fault("unreachable", tree)
            match tree.data:
                case "formula" if parts_of(tree)[1]:
                    local = definition_of(tree, scope, is_local=True)
                    scope = scope.given({local.name: local})
                case "formula":
                    name, _, body = parts_of(tree)
                    value, slot = check(body, scope), scope.build.new_slots()
                    steps.append(Step(do="let", at=scope.at(name), slot=slot, value=value.node))
                    scope = scope.given({str(name): Typed(["var", slot], value.type)})
                case "roll":
                    steps.append(self._roll(tree, scope))
                    roll = roll_at(steps[-1]["slot"])
                    if steps[-1]["several"]:
                        roll = replace(roll, members={name: roll.members[name] for name in ("total", "successes")})
                    scope = scope.given({str(parts_of(tree)[0]): roll})
                case "choice":
                    step, type_ = self._choice(tree, scope)
                    steps.append(step)
                    scope = scope.given({str(parts_of(tree)[0]): Typed(["var", step["slot"]], type_)})
                case "guarded" if parts_of(tree)[0].data == "part":
                    part, test = parts_of(tree)
                    done, after = self._part(part, scope)
                    steps += [_when(test, done, [], scope)] if test else done
                    scope = scope if test else after
                case "when":
                    test, *branches = parts_of(tree)
                    then, otherwise = (self._inner(branch, scope) for branch in branches)
                    steps.append(_when(test, then, otherwise, scope))
                case "each":
                    steps.append(self._each(tree, scope))
                case "chosen":
                    steps += self._action(tree, scope)
                case _:
                    action, test = parts_of(tree)
                    done = self._action(action, scope)
                    steps += [_when(test, done, [], scope)] if test else done
        return steps, scope

    def _inner(self, steps: Syntax | None, scope: Scope) -> list[Step]:
        return self.check(parts_of(steps), scope)[0] if steps else []

    def _part(self, tree: Syntax, scope: Scope) -> tuple[list[Step], Scope]:
        """Named steps, as if they stood here."""
        _, written, named = parts_of(tree)
        name, build, steps, inner = unquoted(written), scope.build, [], scope
        if name not in build.parts:
            raise scope.unknown(name, written, build.parts, "unknown-block")
        if name in build.open_parts:
            raise scope.fault(
                "cycle", written, names=" → ".join([*build.open_parts[build.open_parts.index(name) :], name])
            )
        build.terms += len(build.parts[name][0])
        if build.terms > limits.MOST_TERMS:
            raise scope.fault("too-many-terms", tree)
        for key, value in named_values(named, scope).items():
            steps.append(Step(do="let", at=scope.at(written), slot=build.new_slots(), value=value.node))
            inner = inner.given({key: Typed(["var", steps[-1]["slot"]], value.type)})
        own, after = self.named(name, inner)
        return steps + own, after

    def named(self, name: str, scope: Scope) -> tuple[list[Step], Scope]:
        build, (trees, file) = scope.build, scope.build.parts[name]
        build.open_parts.append(name)
        steps, after = self.check(trees, replace(scope, file=file))
        build.done_parts.add(build.open_parts.pop())
        return steps, replace(after, file=scope.file)

    def _allow(self, verb: str, place: Syntax | Token, scope: Scope) -> None:
        if verb not in self.kind.verbs:
            raise scope.fault("verb", place, verb=verb, block=self.block, verbs=", ".join(self.kind.verbs))

    def _roll(self, tree: Syntax, scope: Scope) -> Step:
        name, who, source, id_, test = parts_of(tree)
        self._allow("roll", name, scope)
        dice = check(source, scope)
        several = dice.type == list_of(DICE)
        step = self._asked_of(who, id_, test, (dice if several else scope.expect(dice, source, "dice")).node, scope)
        step["several"] = several
        return step

    def _choice(self, tree: Syntax, scope: Scope) -> tuple[Step, Type]:
        name, who, id_, among, usual, test = parts_of(tree)
        self._allow("choose", name, scope)
        choices, tactic = (
            listed(among, scope) if among else Typed(["list", True, False], list_of(FLAG)),
            check(usual, scope),
        )
        answer = Typed(None, item_type(choices))
        if among:
            scope.expect(answer, among, "id", "number", "thing")
            comparable(answer, tactic, name, scope)
        step = self._asked_of(who, id_, test, choices.node, scope)
        # The usual answer is told by its position, and is the first where it is not among them.
        position = functions.position(name, [choices, tactic], scope).node if among else ["if", tactic.node, 1, 2]
        step |= {
            "several": False,
            "is_choice": True,
            "values": [["max", ["list", 1, position]], None if among else False],
        }
        return step, answer.type

    def _asked_of(self, who: Token, id_: Token, test: Syntax | None, value: Node, scope: Scope) -> Step:
        rollers = [key for key, one in scope.names.items() if isinstance(one, Typed) and one.type == CHARACTER]
        rollers += ["character"] * ("targets" not in self.kind.inputs)
        if who not in rollers:
            raise scope.unknown(who, who, rollers)
        defends = who not in ("attacker", "actor", "character", "self")
        step = Step(
            do="roll",
            at=scope.at(who),
            id=scope.id_of(id_),
            slot=scope.build.new_slots(5),
            value=value,
            defends=defends,
        )
        # The rolls for other targets are told apart by such an ending.
        if re.search(r"-[0-9]+$", step["id"]) or step["id"] in _TAKEN_ROLLS:
            raise scope.fault("taken", id_, name=step["id"])
        if test:
            step["test"] = check(test, scope).node
        return step

    def _each(self, tree: Syntax, scope: Scope) -> Step:
        item, position, source, body = parts_of(tree)
        items, slot = listed(source, scope), scope.build.new_slots(2)
        steps = self._inner(body, loop_scope(item, position, items, slot, scope))
        step = Step(do="each", at=scope.at(item), slot=slot, position=slot + 1, value=items.node, steps=steps)
        inside = {inner["do"] for inner in steps_in(steps)}
        if not inside & {"roll", "outcome", "targets"}:
            return step
        if items.node != ["var", self.targets_slot] or "targets" in inside:
            raise scope.fault("each", item)
        if not ends(steps):
            if self.block == "attack":
                raise scope.fault("no-outcome", item)
            steps.append(done_at(step["at"]))
        step["do"] = "targets"
        return step

    def _payment(self, tree: Syntax, scope: Scope) -> list[Step]:
        """A refusal where there is too little, then the change."""
        _, written, path = parts_of(tree)
        self._allow("spend", tree, scope)
        *holders, name = parts_of(path)
        owner, cost = self._owner(holders, name, scope), scope.expect(check(written, scope), written, "number").node
        bounds = scope.build.shape.bounds
        if f"{owner.type.name}.{name}" not in bounds:
            known = (key.rpartition(".") for key in bounds)
            raise scope.unknown(name, name, [key for kind, _, key in known if kind == owner.type.name])
        (low, high), held, at = (
            bounds[f"{owner.type.name}.{name}"],
            names.member(owner, name, scope).node,
            scope.at(name),
        )
        whose = names.member(owner, Token.new_borrow_pos("NAME", "name", name), scope).node
        refusal = Step(do="refuse", at=at, id=f"short-of-{name}", named={"name": whose, "cost": cost, "left": held})
        left: Node = ["-", held, cost]
        return [
            Step(do="when", at=at, test=["<", left, low], steps=[refusal], otherwise=[]),
            self._changing("set", str(name), owner, [left, low, high], at),
        ]

    def _action(self, tree: Syntax, scope: Scope) -> list[Step]:
        if tree.data == "order":
            return [self._order(tree, scope)]
        if tree.data == "payment":
            return self._payment(tree, scope)
        verb = str(parts_of(tree)[0] if tree.data == "status" else parts_of(parts_of(tree)[0])[0])
        self._allow(verb, tree, scope)
        if tree.data == "status":
            return self._status(verb, tree, scope)
        if tree.data != "action":
            return [self._change(verb, tree, scope)]
        _, arguments, source, named = parts_of(tree)
        given = named_values(named, scope)
        if verb in _SENTENCES:
            return [_sentence(verb, arguments, source and check(source, scope), given, scope)]
        if source:
            raise scope.fault("unexpected", source, found="of")
        values = [check(argument, scope) for argument in parts_of(arguments)]
        if verb == "outcome":
            return _outcome(values, given, tree, scope)
        takes, known = _TAKES.get(verb) or (self.kind.shows, self.kind.named)
        if takes == ("score",):
            takes = ("id", "id", "number") if len(values) > 2 and self.block == "scores" else ("id", "number")
        if len(values) < len(takes) - takes.count("*") or (len(values) > len(takes) and "*" not in takes):
            raise scope.fault("arguments", tree, name=verb, count=len(takes) - takes.count("*"))
        for value, kind in zip(values, takes, strict=False):
            if kind == "wounds" and value.type != thing(kind):
                raise scope.fault("wrong-table", tree, name=kind)
            if kind not in ("shown", "*", "wounds"):
                scope.expect(value, tree, kind)
        if self.kind.shows == ("score",) or verb in ("need", "offer"):
            values = [replace(value, node=["needed", value.node]) for value in values]
        if self.block == "figures":
            _sayable({"show": values[1]}, tree, scope)
        for name, value in given.items():
            if name not in known:
                raise scope.unknown(name, tree, known)
            scope.expect(value, tree, *_NAMED_KINDS.get(name, (value.type.kind,)))
        return [_emit(verb, "", values, given, scope.at(tree))]

    def _change(self, verb: str, tree: Syntax, scope: Scope) -> Step:
        _, path, written = parts_of(tree)
        *holders, name = parts_of(path)
        if holders and not self.kind.is_action:
            raise scope.fault("unexpected", path, found=".")
        owner = self._owner(holders, name, scope) if self.kind.is_action else Typed(None, self.kind.changes)
        shape, kind = scope.build.shape, owner.type.name
        changeable = {
            key: type_ for key, type_ in shape.things[kind].items() if _stored_kind(type_, verb) and key not in _FIXED
        }
        if name not in changeable:
            raise scope.unknown(name, name, changeable)
        value = scope.expect(as_id(check(written, scope)), written, _stored_kind(changeable[name], verb))
        bounds = shape.bounds.get(f"{kind}.{name}")
        if self.kind.is_action:
            return self._changing(
                verb, str(name), owner, [["needed", value.node], *(bounds or (None, None))], scope.at(name)
            )
        return _emit(
            verb,
            str(name),
            [replace(value, node=["clamp", value.node, *bounds]) if bounds else value],
            {},
            scope.at(name),
        )

    def _status(self, verb: str, tree: Syntax, scope: Scope) -> list[Step]:
        """One that a field names is a step for each status that it may name."""
        _, who, written, named = parts_of(tree)
        known, lasting = scope.build.shape.words["statuses"], named_values(named, scope)
        for name, value in lasting.items():
            if name not in _DURATIONS or verb == "end":
                raise scope.unknown(name, tree, _DURATIONS * (verb == "give"))
            scope.expect(value, tree, "number")
        place = written if isinstance(written, Token) else parts_of(written)[0]
        if (owner := self._owner([who] if who else [], place, scope)).type != CHARACTER:
            raise scope.fault("not-changeable", place)
        rest, at = [None, *(lasting[name].node if name in lasting else None for name in _DURATIONS)], scope.at(place)
        if isinstance(written, Token):
            if (id_ := unquoted(written)) not in known:
                raise scope.unknown(f"statuses.{id_}", written, (f"statuses.{one}" for one in known), "unknown-word")
            return [self._changing(verb, id_, owner, rest, at)]
        chosen = scope.expect(as_id(names.member(names.value(place, scope), parts_of(written)[1], scope)), place, "id")
        return [
            Step(
                do="when",
                at=at,
                test=["=", chosen.node, id_],
                steps=[self._changing(verb, id_, owner, rest, at)],
                otherwise=[],
            )
            for id_ in known
        ]

    def _order(self, tree: Syntax, scope: Scope) -> Step:
        """One action of a turn. Its entry goes by its position among the actor's."""
        _, written, named = parts_of(tree)
        self._allow("act", tree, scope)
        shape, action, given = scope.build.shape, unquoted(written), named_values(named, scope)
        kinds = {"attack": "weapons"} | {name: one.kind for name, one in shape.actions.items()}
        if action not in kinds:
            raise scope.unknown(action, written, kinds)
        options = {key: one.kind for key, one in shape.things["option"].items() if not one.item}
        takes = options | {"area": "flag"} | ({"using": "thing"} if kinds[action] else {})
        for name, value in given.items():
            if name not in takes:
                raise scope.unknown(name, tree, takes)
            if name != "using":
                given[name] = scope.expect(as_id(value), tree, "id" if takes[name] == "reference" else takes[name])
            elif value.type != thing(f"carried {kinds[action]}"):
                raise scope.fault("not-carried", tree, name=kinds[action])
            else:
                actor = names.value(Token.new_borrow_pos("NAME", "actor", written), scope).node
                given[name] = replace(value, node=["place", value.node, kinds[action], actor, ["list"]])
        return _emit("act", action, [], given, scope.at(written))

    def _owner(self, path: list[Token], place: Token, scope: Scope) -> Typed:
        owner = names.value(path[0], scope) if path else scope.owner
        for name in path[1:]:
            owner = names.member(cast("Typed", owner), name, scope)
        if not owner or not (owner.type == CHARACTER or owner.type.name.startswith("carried ")):
            raise scope.fault("not-changeable", place)
        return owner

    def _changing(self, verb: str, id_: str, owner: Typed, rest: list[Node], at: str) -> Step:
        kind = owner.type.name.removeprefix("carried ") if owner.type != CHARACTER else ""
        targets = ["list"] if self.targets_slot is None else ["var", self.targets_slot]
        place = ["place", owner.node, kind, ["var", self.actor_slot], targets]
        return Step(do="emit", at=at, verb=verb, id=id_, values=[place, kind, *rest], named={}, is_change=True)


def _stored_kind(field: Type, verb: str) -> str:
    """Of the value that a verb gives a field; empty where it cannot change it."""
    held = field if verb == "set" else field.item
    kinds = {"reference": "id", "id": "id", "number": "number", "flag": "flag"}
    return kinds.get(held.kind, "") if held else ""


def _when(test: Syntax, steps: list[Step], otherwise: list[Step], scope: Scope) -> Step:
    return Step(do="when", at=scope.at(test), test=check(test, scope).node, steps=steps, otherwise=otherwise)


def _emit(verb: str, id_: str, values: Sequence[Typed], named: dict[str, Typed], at: str) -> Step:
    nodes = {name: value.node for name, value in named.items()}
    return Step(do="emit", at=at, verb=verb, id=id_, values=[value.node for value in values], named=nodes)


def _sentence(verb: str, arguments: Syntax, source: Typed | None, given: dict[str, Typed], scope: Scope) -> Step:
    written = parts_of(arguments)
    if [argument.data for argument in written] != ["string"]:
        raise scope.fault("sentence", arguments, verb=verb)
    id_ = unquoted(parts_of(written[0])[0])
    values = filled(_SENTENCES[verb], id_, given, source, arguments, scope)
    if verb in ("error", "warning"):
        return _emit(verb, id_, [], values, scope.at(arguments))
    values = {name: as_name(value) for name, value in values.items()}
    _sayable(values, arguments, scope)
    step = _emit(verb, id_, [], values, scope.at(arguments))
    return Step(do="refuse", at=step["at"], id=id_, named=step["named"]) if verb == "refuse" else step


def _sayable(values: dict[str, Typed], place: Syntax, scope: Scope) -> None:
    """A sentence must be able to hold them, in a browser too."""
    for name, value in values.items():
        shown = value.type.item or value.type
        if shown == WORDING or shown.kind not in ("number", "decimal", "id", "text", "dice", "nothing"):
            raise scope.fault("unsayable", place, name=name)


def _outcome(values: list[Typed], given: dict[str, Typed], tree: Syntax, scope: Scope) -> list[Step]:
    if len(values) != 1:
        raise scope.fault("arguments", tree, name="outcome", count=1)
    id_, at = scope.expect(as_id(values[0]), tree, "id", "number"), scope.at(tree)
    size = scope.expect(given.pop("size", id_ if id_.type == NUMBER else Typed(0, NUMBER)), tree, "number")
    harm = {name: scope.expect(as_id(value), tree, "number", "id", "flag") for name, value in given.items()}
    for name, value in harm.items():
        known = scope.build.harm.setdefault(name, replace(value.type, choices=()))
        if joined(known, value.type).kind == "mixed":
            raise scope.fault("wrong-type", tree, expected=known.kind, found=value.type.kind)
    named = {name: value.node for name, value in harm.items()}
    said = [_emit("say", _MISS, [], {}, at)] if id_.node == _MISS else []
    return [*said, Step(do="outcome", at=at, values=[id_.node, size.node], named=named)]
