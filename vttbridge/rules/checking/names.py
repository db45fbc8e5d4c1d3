"""What a name stands for: a variable, a field, a score, a constant or a formula."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from lark import Token

from vttbridge.rules import limits
from vttbridge.rules.checking.scope import TOP, Definition, Scope, Typed
from vttbridge.rules.checking.syntax import Syntax
from vttbridge.rules.errors import RulesError
from vttbridge.rules.program import Formula, Node
from vttbridge.rules.shape import (
    ANY,
    CHARACTER,
    DICE,
    FLAG,
    ID,
    NOTHING,
    NUMBER,
    TEXT,
    Type,
    joined,
    list_of,
    record_of,
    thing,
)

Checker = Callable[[Syntax, Scope], Typed]

# The names that stand before a dot, as in `ruling.tie`.
SPACES = ("constant", "ruling", "table", "ids")
_LITERALS = {
    **dict.fromkeys(("yes", "true", "oui", "vrai"), Typed(True, FLAG)),
    **dict.fromkeys(("no", "false", "faux"), Typed(False, FLAG)),
    "nothing": Typed(None, NOTHING),
}
_DICE_PARTS = ("count", "sides", "plus", "difficulty")
_ITEM = "carried "


class Names:
    """`check` checks a formula's body."""

    def __init__(self, check: Checker) -> None:
        self._check = check

    def find(self, name: str, place: Token, scope: Scope, arguments: Sequence[Typed] = ()) -> Typed | None:
        """With arguments, only a formula that takes some."""
        build, local = scope.build, scope.names.get(name)
        if isinstance(local, Typed) and not arguments:
            return local
        if isinstance(local, Definition):
            return self.called(local, None, arguments, place, scope)
        if scope.owner and (found := self.find_member(scope.owner, name, place, scope, arguments)):
            return found
        if (formula := build.sections[TOP].get(name)) and (formula.params or not arguments):
            return self.called(formula, None, arguments, place, scope)
        if arguments:
            return None
        if name in build.shape.constants:
            return stored(["constant", name], build.shape.constants[name])
        return _LITERALS.get(name.lower())

    def value(self, name: Token, scope: Scope) -> Typed:
        found = self.find(name, name, scope) or self.find(scope.build.shape.spelt(name) or name.lower(), name, scope)
        if not found:
            raise scope.unknown(name, name, self.in_reach(scope))
        return found

    def in_reach(self, scope: Scope) -> list[str]:
        owned = self.members_of(scope.owner, scope) if scope.owner else ()
        return [*scope.names, *owned, *scope.build.sections[TOP], *scope.build.shape.constants]

    def in_space(self, space: str, name: Token, scope: Scope) -> Typed:
        shape = scope.build.shape
        known = {"constant": shape.constants, "ruling": shape.rulings, "table": shape.tables, "ids": shape.words}[space]
        key = name.replace("_", "-") if space == "ids" else str(name)
        if key not in known:
            raise scope.unknown(name, name, known)
        if space == "table":
            return Typed(["table", key], list_of(thing(key)))
        if space == "ids":
            return Typed(["list", *shape.words[key]], list_of(replace(ID, choices=tuple(shape.words[key]))))
        return stored([space, key], (shape.constants if space == "constant" else shape.rulings)[key])

    def member(self, owner: Typed, name: Token, scope: Scope, arguments: Sequence[Typed] = ()) -> Typed:
        if owner.type.item and not arguments:
            slot = scope.build.new_slots(2)
            each = self.member(Typed(["var", slot], owner.type.item), name, scope)
            return Typed(["for", slot, owner.node, True, each.node, None], list_of(each.type))
        for spelling in (name, scope.build.shape.spelt(name) or name.lower()):
            if found := self.find_member(owner, spelling, name, scope, arguments):
                return found
        raise scope.unknown(name, name, self.members_of(owner, scope))

    def find_member(
        self, owner: Typed, name: str, place: Token, scope: Scope, arguments: Sequence[Typed] = ()
    ) -> Typed | None:
        shape, kind, name = scope.build.shape, owner.type.name, str(name)
        if owner.type == ANY:
            return Typed(None, ANY)
        if owner.type.kind != "thing":
            return None if arguments else _plain_member(owner, name)
        formula = scope.build.sections.get(kind, {}).get(name)
        is_own_field = name in shape.things[kind] and scope.build.open[-1:] == [formula]
        if formula and (formula.params or not arguments) and not is_own_field:
            return self.called(formula, owner, arguments, place, scope)
        if (type_ := shape.things[kind].get(name)) and not arguments:
            if name == "name" and kind in shape.tables:
                return Typed(["name", owner.node], TEXT)
            read = ["get", owner.node, name]
            scope.build.character_reads += [read] if owner.type == CHARACTER else []
            return Typed(owner.node, type_) if type_.is_inline else stored(read, type_)
        if kind.startswith(_ITEM):
            return self.find_member(entry_of(owner), name, place, scope, arguments)
        if owner.type == CHARACTER and name in shape.own_numbers and not arguments:
            return Typed(["whole", ["at", ["get", owner.node, "extra"], shape.own_numbers[name]]], NUMBER)
        if owner.type == CHARACTER:
            return _score(owner, name, place, scope, arguments)
        return None

    def members_of(self, owner: Typed, scope: Scope) -> Iterator[str]:
        shape, kind = scope.build.shape, owner.type.name
        yield from (*owner.members, *dict(owner.type.fields), *(_DICE_PARTS if owner.type == DICE else ()))
        if owner.type.kind == "thing":
            yield from (*shape.things[kind], *scope.build.sections.get(kind, ()))
        if kind.startswith(_ITEM):
            yield from self.members_of(entry_of(owner), scope)
        if owner.type == CHARACTER:
            yield from shape.own_numbers
            yield from (id_.replace("-", "_") for ids in shape.scores.values() for id_ in ids)

    def called(
        self, formula: Definition, owner: Typed | None, arguments: Sequence[Typed], place: Token, scope: Scope
    ) -> Typed:
        if len(arguments) != len(formula.params):
            raise scope.fault("arguments", place, name=formula.name, count=len(formula.params))
        # Which ids a value may take is no reason to check a formula twice.
        types = tuple(ID if argument.type.kind == "id" else argument.type for argument in arguments)
        try:
            name, type_ = self.instance(formula, types, place, scope)
        except RulesError as error:
            # A shared formula is sound, so the fault is in what it was given.
            if error.at.rpartition(":")[0] in scope.build.shared_files:
                error.at = scope.at(place)
            raise
        return Typed(["call", name, *(value.node for value in (*filter(None, [owner]), *arguments))], type_)

    def instance(self, formula: Definition, types: tuple[Type, ...], place: Token, scope: Scope) -> tuple[str, Type]:
        build = scope.build
        if types in formula.instances:
            return formula.instances[types]
        if formula in build.open:
            cycle = build.open[build.open.index(formula) :]
            # A cycle through the game's own formulas is the fault of the campaign's.
            blamed = next((one for one in cycle if one.replaces), None)
            error = scope.fault("cycle", place, names=" → ".join(one.name for one in (*cycle, formula)))
            error.at = f"{blamed.scope.file}:{blamed.line}" if blamed else error.at
            raise error
        if len(build.formulas) > limits.MOST_FORMULAS:
            raise scope.fault("too-many-formulas", place)
        has_owner = formula.section != TOP
        first = build.new_slots(has_owner + len(types))
        inner = (
            replace(formula.scope, owner=Typed(["var", first], thing(formula.section))) if has_owner else formula.scope
        )
        params = {
            name: Typed(["var", first + has_owner + position], type_)
            for position, (name, type_) in enumerate(zip(formula.params, types, strict=True))
        }
        build.open.append(formula)
        body = self._check(formula.body, inner.given(params))
        if (formula.section, formula.name, body.type.kind) == (CHARACTER.name, "initiative_roll", "number"):
            body = Typed(["dice-plus", ["dice", 0, 2], body.node], DICE)
        if formula.replaces:
            _, original = self.instance(formula.replaces, types, place, scope)
            if original.kind not in ("any", "nothing", "mixed"):
                inner.expect(body, formula.body, original.kind)
        build.open.pop()
        if formula.section == CHARACTER.name and formula.name in build.shape.stated:
            stated = ["at", ["get", ["var", first], "stated"], formula.name]
            body = replace(body, node=["either", stated, body.node])
        name = f"{formula.name}#{len(build.formulas)}"
        slots = list(range(first, first + has_owner + len(types)))
        at = f"{inner.file}:{formula.line}"
        build.formulas[name] = Formula(at=at, params=slots, body=body.node, is_local=formula.is_local)
        if formula.section == CHARACTER.name and not types:
            build.formulas[name]["is_score"] = True
        formula.instances[types] = name, body.type
        return name, body.type


def stored(node: Node, type_: Type) -> Typed:
    """A value as JSON holds it."""
    if type_.kind == "reference":
        return Typed(["entry", type_.name, node], thing(type_.name))
    if type_.item and type_.item.kind == "reference":
        return Typed(["entries", type_.item.name, node], list_of(thing(type_.item.name)))
    return Typed(["dice-of", node] if type_ == DICE else node, type_)


def entry_of(item: Typed) -> Typed:
    """Of a carried item; any other thing stands for itself."""
    if not item.type.name.startswith(_ITEM):
        return item
    return Typed(["get", item.node, "entry"], thing(item.type.name.removeprefix(_ITEM)))


def as_id(value: Typed) -> Typed:
    return Typed(["get", entry_of(value).node, "id"], ID) if value.type.kind == "thing" else value


def as_name(value: Typed) -> Typed:
    if value.type == CHARACTER:
        return Typed(["get", value.node, "name"], TEXT)
    return Typed(["name", entry_of(value).node], TEXT) if value.type.kind == "thing" else value


def rows_of(record: Typed) -> Typed | None:
    """A record of records, as a list of them with their keys as ids."""
    keys, rows = [key for key, _ in record.type.fields], [type_ for _, type_ in record.type.fields]
    if not rows or any(row.kind != "record" for row in rows):
        return None
    fields = dict(joined(*rows).fields) | {"id": replace(ID, choices=tuple(keys))}
    return Typed(["rows", record.node, *keys], list_of(record_of(fields)))


def _plain_member(owner: Typed, name: str) -> Typed | None:
    if owner.type == DICE and name in _DICE_PARTS:
        return Typed(["plain-part" if name in ("count", "sides") else "dice-part", owner.node, name], NUMBER)
    if type_ := dict(owner.type.fields).get(name):
        node = ["get", owner.node, name]
        # A harm holds only what its outcome gave it.
        return stored(["either", node, 0] if owner.type.name == "harm" and type_ == NUMBER else node, type_)
    return owner.members.get(name)


def _score(character: Typed, name: str, place: Token, scope: Scope, arguments: Sequence[Typed]) -> Typed | None:
    groups = scope.build.shape.scores
    if not arguments:
        known = (
            [id_, group]
            for group, ids in groups.items()
            for id_ in ids
            if id_.replace("-", "_") == name.replace("-", "_")
        )
        return Typed(["either", ["score", character.node, *found], 0], NUMBER) if (found := next(known, None)) else None
    if name not in ("score", "has_score"):
        return None
    if len(arguments) != 1:
        raise scope.fault("arguments", place, name=name, count=1)
    score = ["score", character.node, scope.expect(arguments[0], place, "id").node, *groups]
    return Typed(["either", score, 0], NUMBER) if name == "score" else Typed(["present", score], FLAG)
