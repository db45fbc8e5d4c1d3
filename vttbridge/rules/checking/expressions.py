"""Checks an expression, and gives its node and its type."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from string import Formatter

from lark import Token, Tree

from vttbridge.rules import limits
from vttbridge.rules.checking import functions
from vttbridge.rules.checking.names import SPACES, Names, rows_of, stored
from vttbridge.rules.checking.scope import TOP, Definition, Scope, Typed, line_of, parts_of, roll_at, unquoted
from vttbridge.rules.checking.syntax import Syntax
from vttbridge.rules.dice import parsed
from vttbridge.rules.errors import placing
from vttbridge.rules.program import Detail, Node, nodes_in
from vttbridge.rules.shape import (
    ANY,
    DECIMAL,
    DICE,
    FLAG,
    ID,
    NUMBER,
    WORDING,
    Type,
    joined,
    list_of,
    record_of,
)

_COMPARATORS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}
# The functions that read their values as written.
_OWN_SYNTAX = ("chance", "average", "best_division", "word")
_WORD_KEY = re.compile(r"([a-z][a-z0-9-]*)\.([\w-]+)")
_PATH = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*")


def check(tree: Syntax, scope: Scope) -> Typed:
    scope.build.terms += 1
    if scope.build.terms > limits.MOST_TERMS:
        raise scope.fault("too-many-terms", tree)
    value = _CHECKERS[tree.data](tree, scope)
    if value.type.size > limits.MOST_FIELDS and tree.data in ("record", "list", "loop"):
        raise scope.fault("too-many-fields", tree)
    is_variable = isinstance(value.node, list) and value.node[0] == "var"
    return replace(value, node=["fresh", value.node]) if value.type.holds_character and not is_variable else value


names = Names(check)


def token_at(text: str, place: Syntax | Token) -> Token:
    return Token("NAME", text, line=line_of(place))


def _number(tree: Syntax, scope: Scope) -> Typed:
    (written,) = parts_of(tree)
    if len(written) > 20 or float(written) > limits.LARGEST_NUMBER:
        raise scope.fault("too-large", tree)
    return Typed(float(written), DECIMAL) if "." in written else Typed(int(written), NUMBER)


def _dice(tree: Syntax, scope: Scope) -> Typed:
    with placing(scope.at(tree)):
        dice = parsed(parts_of(tree)[0])
    assert dice
    return Typed(["dice", dice.count, dice.sides] if dice.is_plain else ["dice-of", str(dice)], DICE)


def _string(tree: Syntax, scope: Scope) -> Typed:
    """An id, the key of a word, or a phrase with names in braces."""
    text = unquoted(parts_of(tree)[0])
    if (key := _WORD_KEY.fullmatch(text)) and key[1] in scope.build.shape.words:
        return _word(text, {}, tree, scope)
    if "{" not in text and "}" not in text:
        return Typed(text, replace(ID, choices=(text,)))
    try:
        pieces = list(Formatter().parse(text))
    except ValueError as error:
        raise scope.fault("braces", tree) from error
    parts: list[Node] = []
    for literal, path, sign, conversion in pieces:
        parts += [["shown", "literal", literal]] if literal else []
        if path is None:
            continue
        if not _PATH.fullmatch(path) or sign not in ("", "+") or conversion:
            raise scope.fault("braces", tree)
        first, *others = (token_at(name, tree) for name in path.split("."))
        value = names.in_space(first, others.pop(0), scope) if others and first in SPACES else names.value(first, scope)
        for name in others:
            value = names.member(value, name, scope)
        parts.append(["shown", "signed", scope.expect(value, tree, "number").node] if sign else value.node)
    return Typed(["shown", "phrase", *parts], WORDING)


def _word(key: str, given: Mapping[str, Typed], place: Syntax, scope: Scope) -> Typed:
    group, _, id_ = key.partition(".")
    values = filled(group, id_, given, None, place, scope)
    record = ["record", *(part for name, value in values.items() for part in (name, value.node))]
    return Typed(["shown", "word", key, record], WORDING)


def filled(
    group: str, id_: str, given: Mapping[str, Typed], source: Typed | None, place: Syntax, scope: Scope
) -> dict[str, Typed]:
    """A value for each placeholder of a word: the one given, or else the source's, or else the one of that name."""
    words = scope.build.shape.words.get(group, {})
    if id_ not in words:
        raise scope.unknown(f"{group}.{id_}", place, (f"{group}.{known}" for known in words), "unknown-word")
    values = dict(given)
    for name in (token_at(name, place) for name in words[id_] if name not in given):
        found = (source and names.find_member(source, name, name, scope)) or names.find(name, name, scope)
        if not found:
            raise scope.fault("unfilled", place, word=f"{group}.{id_}", name=str(name))
        values[str(name)] = found
    return values


def named_values(tree: Syntax | None, scope: Scope) -> dict[str, Typed]:
    parts, values = parts_of(tree) if tree else [], {}
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        if name in values:
            raise scope.fault("twice", name, name=str(name))
        values[str(name)] = check(value, scope)
    return values


def _record(tree: Syntax, scope: Scope) -> Typed:
    values = named_values(parts_of(tree)[0], scope)
    node = ["record", *(part for name, value in values.items() for part in (name, value.node))]
    return Typed(node, record_of({name: value.type for name, value in values.items()}))


def _list(tree: Syntax, scope: Scope) -> Typed:
    items = [check(item, scope) for item in parts_of(tree)]
    return Typed(["list", *(item.node for item in items)], list_of(joined(*(item.type for item in items))))


def listed(tree: Syntax, scope: Scope) -> Typed:
    value = check(tree, scope)
    return scope.expect(rows_of(value) or value, tree, "list")


def loop_scope(item: Token, position: Token | None, items: Typed, slot: int, scope: Scope) -> Scope:
    given = {str(item): Typed(["var", slot], functions.item_type(items))}
    return scope.given(given | ({str(position): Typed(["var", slot + 1], NUMBER)} if position else {}))


def _loop(tree: Syntax, scope: Scope) -> Typed:
    body, *sources, where, order = parts_of(tree)
    inner, levels = scope, []
    for item, position, source in map(parts_of, sources):
        items, slot = listed(source, inner), scope.build.new_slots(2)
        inner = loop_scope(item, position, items, slot, inner)
        levels.append((slot, items.node))
    value, test = check(body, inner), check(where, inner).node if where else True
    key = inner.expect(check(order, inner), order, "number", "decimal").node if order else None
    if len(levels) == 1:
        return Typed(["for", *levels[0], test, value.node, key], list_of(value.type))
    # Each item travels with its rank until the lists are one.
    node = ["for", *levels.pop(), test, ["list", value.node, key], None]
    for level in reversed(levels):
        node = ["flat", ["for", *level, True, node, None]]
    pair = ["var", scope.build.new_slots(2)]
    return Typed(["for", pair[1], node, True, ["item", pair, 1], order and ["item", pair, 2]], list_of(value.type))


def _over_throws(name: Token, loop: Syntax, scope: Scope) -> Typed:
    """`chance(… for roll in dice)` and `average(… for roll in dice)`."""
    if loop.data != "loop" or any(parts_of(loop)[2:]) or parts_of(parts_of(loop)[1])[1]:
        raise scope.fault("over-throws", name, name=str(name))
    body, (item, _, source) = parts_of(loop)[0], parts_of(parts_of(loop)[1])
    dice, slot = scope.expect(check(source, scope), source, "dice"), scope.build.new_slots(5)
    value = check(body, scope.given({str(item): roll_at(slot)}))
    node = ["if", value.node, 1, 0] if name == "chance" else scope.expect(value, body, "number", "decimal").node
    read = {inner[1] for inner in nodes_in(node) if inner[0] == "var"}
    return Typed([str(name), slot, detail_of(slot, read), dice.node, node], DECIMAL)


def detail_of(roll: int, read: set[int]) -> Detail:
    return "faces" if roll + 1 in read else "counts" if read & {roll + 2, roll + 3} else "total"


def _best_division(name: Token, arguments: list[Syntax], scope: Scope) -> Typed:
    if len(arguments) != 3:
        raise scope.fault("arguments", name, name=str(name), count=3)
    written = str(parts_of(arguments[2])[0]) if arguments[2].data == "name" else ""
    worth = scope.names.get(written) or scope.build.sections[TOP].get(written)
    if not isinstance(worth, Definition) or len(worth.params) != 2:
        raise scope.fault("division-worth", name)
    instance, type_ = names.instance(worth, (NUMBER, NUMBER), name, scope)
    scope.expect(Typed(None, type_), name, "number", "decimal")
    return Typed(["divide", instance, *(_whole(argument, scope) for argument in arguments[:2])], list_of(NUMBER))


def _call(tree: Syntax, scope: Scope) -> Typed:
    written, *trees = parts_of(tree)
    name = token_at(functions.SPELLINGS.get(written.lower(), written.lower()), written)
    if name in ("chance", "average"):
        return _over_throws(name, trees[0], scope)
    if name == "best_division":
        return _best_division(name, trees, scope)
    if name == "word" and [inner.data for inner in trees] == ["string", "record"]:
        return _word(unquoted(parts_of(trees[0])[0]), named_values(parts_of(trees[1])[0], scope), tree, scope)
    arguments = [check(argument, scope) for argument in trees]
    if found := names.find(written, written, scope, arguments):
        return found
    if name in functions.NAMES:
        return functions.built_in(name, arguments, scope)
    if name == "word":
        raise scope.fault("word-values", name)
    if written in (in_reach := names.in_reach(scope)):
        raise scope.fault("arguments", written, name=str(written), count=0)
    raise scope.unknown(written, written, [*functions.NAMES, *_OWN_SYNTAX, *in_reach], "unknown-function")


def _member(tree: Syntax, scope: Scope) -> Typed:
    owner, name, *arguments = parts_of(tree)
    if owner.data == "name" and (space := parts_of(owner)[0]) in SPACES and space not in scope.names and not arguments:
        return names.in_space(space, name, scope)
    return names.member(check(owner, scope), name, scope, [check(argument, scope) for argument in arguments])


def _index(tree: Syntax, scope: Scope) -> Typed:
    owner, key = (check(part, scope) for part in parts_of(tree))
    if ANY in (owner.type, key.type):
        return Typed(None, ANY)
    if owner.type.kind == "record":
        type_ = joined(*(field for _, field in owner.type.fields))
        return stored(["at", owner.node, scope.expect(key, tree, "id").node], type_)
    item = functions.item_type(scope.expect(owner, tree, "list"))
    if key.type.kind == "id" and isinstance(owner.node, list) and owner.node[0] == "table":
        return Typed(["entry", owner.node[1], key.node], item)
    return Typed(["item", owner.node, scope.expect(key, tree, "number").node], item)


def _whole(tree: Syntax, scope: Scope) -> Node:
    return scope.expect(check(tree, scope), tree, "number").node


def _add(tree: Syntax, scope: Scope) -> Typed:
    first, second = (check(part, scope) for part in parts_of(tree))
    sign = "+" if tree.data == "add" else "-"
    if ANY in (first.type, second.type):
        return Typed(None, ANY)
    if sign == "+" and first.type.kind == "list":
        return Typed(["concat", first.node, scope.expect(second, tree, "list").node], joined(first.type, second.type))
    if sign == "+" and first.type == second.type == DICE:
        return Typed(["dice-sum", first.node, second.node], DICE)
    if sign == "+" and second.type == DICE:
        first, second = second, first
    more = scope.expect(second, tree, "number").node
    if first.type == DICE:
        return Typed(["dice-plus", first.node, more if sign == "+" else ["-", 0, more]], DICE)
    return Typed([sign, scope.expect(first, tree, "number").node, more], NUMBER)


def _arithmetic(operator: str, type_: Type) -> Callable[[Syntax, Scope], Typed]:
    return lambda tree, scope: Typed([operator, *(_whole(part, scope) for part in parts_of(tree))], type_)


def _negate(tree: Syntax, scope: Scope) -> Typed:
    value = scope.expect(check(parts_of(tree)[0], scope), tree, "number", "decimal")
    return Typed(-value.node if isinstance(value.node, int) else ["-", 0, value.node], value.type)


def _compare(tree: Syntax, scope: Scope) -> Typed:
    first, comparator, second = parts_of(tree)
    sign = parts_of(comparator)[0]
    operator = _COMPARATORS.get(sign, str(sign))
    one, other = check(first, scope), check(second, scope)
    if operator in ("=", "!="):
        one, other = functions.comparable(one, other, sign, scope)
    else:
        one, other = (scope.expect(value, sign, "number", "decimal") for value in (one, other))
    return Typed([operator, one.node, other.node], FLAG)


def _in(tree: Syntax, scope: Scope) -> Typed:
    wanted, items = (check(part, scope) for part in parts_of(tree))
    return Typed([">", functions.position(token_at("in", tree), [items, wanted], scope).node, 0], FLAG)


def _logic(tree: Syntax, scope: Scope) -> Typed:
    first, *others = (check(part, scope) for part in parts_of(tree))
    if not others:
        return Typed(["not", first.node], FLAG)
    second = others[0].node if others[0].type == FLAG else ["not", ["not", others[0].node]]
    return Typed(["if", first.node, *((second, False) if tree.data == "and_" else (True, second))], FLAG)


def _cases(tree: Syntax, scope: Scope) -> Typed:
    *parts, result = (check(part, scope) for part in parts_of(tree) if isinstance(part, Tree))
    if len(parts) > 2 * limits.DEEPEST_FORMULA:
        raise scope.fault("too-deep", tree)
    for value, test in reversed(list(zip(parts[::2], parts[1::2], strict=True))):
        result = Typed(["if", test.node, value.node, result.node], joined(value.type, result.type))
    return result


_CHECKERS: dict[str, Callable[[Syntax, Scope], Typed]] = {
    "number": _number,
    "dice": _dice,
    "string": _string,
    "name": lambda tree, scope: names.value(parts_of(tree)[0], scope),
    "record": _record,
    "list": _list,
    "loop": _loop,
    "call": _call,
    "member": _member,
    "method": _member,
    "index": _index,
    "add": _add,
    "subtract": _add,
    "multiply": _arithmetic("*", NUMBER),
    "divide": _arithmetic("/", NUMBER),
    "remainder": _arithmetic("mod", NUMBER),
    "range": _arithmetic("..", list_of(NUMBER)),
    "negate": _negate,
    "compare": _compare,
    "in_": _in,
    "and_": _logic,
    "or_": _logic,
    "not_": _logic,
    "cases": _cases,
}
