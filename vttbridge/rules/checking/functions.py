"""The built-in functions: what each takes, and the node that it makes."""

from collections.abc import Callable
from typing import NamedTuple

from lark import Token

from vttbridge.rules.checking.names import as_id
from vttbridge.rules.checking.scope import Scope, Typed
from vttbridge.rules.dice import TOP_FACES
from vttbridge.rules.shape import ANY, DECIMAL, DICE, FLAG, NOTHING, NUMBER, WORDING, Type, joined, list_of

# As a French spreadsheet names them.
SPELLINGS = {"si": "if", "somme": "sum"}

_SHOWABLE = ("text", "id", "number", "decimal", "flag", "dice", "list", "record", "thing", "mixed")
_KINDS = {"showable": _SHOWABLE, "words": ("text", "id"), "decimal": ("decimal", "number")}


class _Plain(NamedTuple):
    """`takes` has a kind for each argument; the last may be left out if there are `usual` values."""

    node: list[object]
    takes: tuple[str, ...]
    # None is the first argument's.
    gives: Type | None
    usual: tuple[object, ...] = ()


def _shown(kind: str, *takes: str, usual: tuple[object, ...] = ()) -> _Plain:
    return _Plain(["shown", kind], takes, WORDING, usual)


_PLAIN = {
    "abs": _Plain(["abs"], ("number",), NUMBER),
    "clamp": _Plain(["clamp"], ("number",) * 3, NUMBER),
    "scaled": _Plain(["scale"], ("number", "decimal"), NUMBER),
    "present": _Plain(["present"], ("showable",), FLAG),
    "count": _Plain(["count"], ("list",), NUMBER),
    "any": _Plain(["any"], ("list",), FLAG),
    "all": _Plain(["all"], ("list",), FLAG),
    "take": _Plain(["take"], ("list", "number"), None),
    "unique": _Plain(["unique"], ("list",), None),
    "d": _Plain(["dice"], ("number", "number"), DICE),
    "pool": _Plain(["pool"], ("number", "number", "number", "flag", "id"), DICE, (False, "plain")),
    "exploding": _Plain(["exploding"], ("dice",), DICE),
    "highest": _Plain(["kept", 1], ("dice", "number"), DICE, (1,)),
    "lowest": _Plain(["kept", -1], ("dice", "number"), DICE, (1,)),
    "repeated": _Plain(["repeated"], ("dice", "number"), DICE),
    "card": _Plain(["card"], ("number",), DICE),
    "results": _Plain(["results"], ("dice",), list_of(NUMBER)),
    "mean": _Plain(["mean"], ("dice",), DECIMAL),
    "signed": _shown("signed", "number"),
    "term": _shown("term", "id", "words"),
    "initials": _shown("initials", "words"),
    "score_name": _shown("score", "id"),
    "joined": _shown("joined", "list", "words", usual=(", ",)),
    "gear": _shown("gear", "thing"),
    "gear_label": _shown("gear-label", "thing", "showable"),
    "ask": _shown("ask", "showable", "showable", usual=(0,)),
}


def _if(name: Token, arguments: list[Typed], scope: Scope) -> Typed:
    test, yes, no = _counted(name, arguments, 3, scope)
    return Typed(["if", test.node, yes.node, no.node], joined(yes.type, no.type))


def _either(name: Token, arguments: list[Typed], scope: Scope) -> Typed:
    first, second = _counted(name, arguments, 2, scope)
    return Typed(["either", first.node, second.node], joined(first.type, second.type))


def _of_numbers(name: Token, arguments: list[Typed], scope: Scope) -> Typed:
    """Of one list, or of several numbers."""
    is_list = len(arguments) == 1 and arguments[0].type.kind in ("list", "any")
    item = item_type(arguments[0]) if is_list else joined(*(argument.type for argument in arguments))
    for found in [Typed(None, item)] if is_list else arguments:
        scope.expect(found, name, "number", "decimal")
    items = arguments[0].node if is_list else ["list", *(argument.node for argument in arguments)]
    return Typed([str(name), items], DECIMAL if item == DECIMAL else NUMBER)


def _first(name: Token, arguments: list[Typed], scope: Scope) -> Typed:
    (items,) = _counted(name, arguments, 1, scope)
    return Typed(["first", scope.expect(items, name, "list").node], item_type(items))


def _band(name: Token, arguments: list[Typed], scope: Scope) -> Typed:
    rows, value = _counted(name, arguments, 2, scope)
    row = item_type(scope.expect(rows, name, "list"))
    fields = scope.build.shape.things[row.name] if row.kind == "thing" else dict(row.fields)
    if row != ANY and not all(fields.get(end) == NUMBER for end in ("min", "max")):
        raise scope.fault("not-bands", name)
    return Typed(["band", rows.node, scope.expect(value, name, "number").node], row)


def position(name: Token, arguments: list[Typed], scope: Scope) -> Typed:
    items, wanted = _counted(name, arguments, 2, scope)
    slot = scope.build.new_slots(2)
    item = Typed(["var", slot], item_type(scope.expect(items, name, "list")))
    key, wanted = comparable(item, wanted, name, scope)
    keys = items.node if key is item else ["for", slot, items.node, True, key.node, None]
    return Typed(["position", keys, wanted.node], NUMBER)


_SPECIAL: dict[str, Callable[[Token, list[Typed], Scope], Typed]] = {
    "if": _if,
    "either": _either,
    "min": _of_numbers,
    "max": _of_numbers,
    "sum": _of_numbers,
    "first": _first,
    "band": _band,
    "position": position,
}
NAMES = (*_PLAIN, *_SPECIAL)


def built_in(name: Token, arguments: list[Typed], scope: Scope) -> Typed:
    if name in _SPECIAL:
        return _SPECIAL[name](name, arguments, scope)
    node, takes, gives, usual = _PLAIN[name]
    left_out = len(takes) - len(arguments)
    if not 0 <= left_out <= len(usual):
        raise scope.fault("arguments", name, name=str(name), count=len(takes))
    for argument, kind in zip(arguments, takes, strict=False):
        scope.expect(argument, name, *_KINDS.get(kind, (kind,)))
    if name == "pool" and not left_out:
        for choice in set(arguments[-1].type.choices or [""]) - set(TOP_FACES):
            raise scope.unknown(choice, name, TOP_FACES, "unknown-value")
    nodes = [argument.node for argument in arguments]
    return Typed([*node, *nodes, *usual[len(usual) - left_out :]], gives or arguments[0].type)


def item_type(items: Typed) -> Type:
    return items.type.item or (NOTHING if items.type == NOTHING else ANY)


def comparable(one: Typed, other: Typed, place: Token, scope: Scope) -> tuple[Typed, Typed]:
    """Things are compared by their ids. An id that the other side can never have is a misspelling."""
    one, other = as_id(one), as_id(other)
    for value, against in ((one, other), (other, one)):
        scope.expect(value, place, "number", "decimal", "id", "flag", "list")
        choices = against.type.choices
        is_literal = isinstance(value.node, str) and not isinstance(against.node, str)
        if is_literal and choices and value.node not in choices:
            raise scope.unknown(value.node, place, choices, "unknown-value")
    if joined(one.type, other.type).kind == "mixed":
        raise scope.fault("wrong-type", place, expected=one.type.kind, found=other.type.kind)
    return one, other


def _counted(name: Token, arguments: list[Typed], count: int, scope: Scope) -> list[Typed]:
    if len(arguments) != count:
        raise scope.fault("arguments", name, name=str(name), count=count)
    return arguments
