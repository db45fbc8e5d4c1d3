"""A game's mappings.yaml: how the records of another tool's JSON become its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vttbridge.language import message, quoted
from vttbridge.model.game import Game
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.foreign import paths
from vttbridge.reading.game.sections import read_node
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, items_of, mapping_of, plain_of, scalar_of

FILE = "mappings.yaml"
_KEYS = ("name", "when", "into", "let", "make")
_LOOP_KEYS = ("each", "let", "when", "make")


@dataclass(frozen=True)
class Rule:
    name: str
    when: str
    into: str
    # Expressions by name, then the record as a tree of expressions.
    let: Any
    make: Any


def rules_of(game: Game, problems: Problems) -> list[Rule]:
    node = read_node(Path(game.folder), FILE, problems) if game.folder else None
    return [_rule(mapping_of(one)) for one in items_of(node)] if isinstance(node, Sequence) else []


def _rule(node: Mapping) -> Rule:
    _check_keys(node, _KEYS, needed=("name", "when", "into", "make"))
    parts = {key.text: value for key, value in node.pairs}
    for key in parts.keys() & {"when", "let", "make"}:
        _check(parts[key])
    name, when, into = (scalar_of(parts[key]).text for key in _KEYS[:3])
    let = plain_of(mapping_of(parts["let"])) if "let" in parts else {}
    return Rule(name, when, into, let, plain_of(mapping_of(parts["make"])))


def _check_keys(node: Mapping, known: tuple[str, ...], needed: tuple[str, ...]) -> None:
    for key in (key for key, _ in node.pairs if key.text not in known):
        raise Unreadable(key.where, message("This file has no such key here."))
    for name in (name for name in needed if not node.get(name)):
        raise Unreadable(node.where, message("The key {key} is missing.", key=quoted(name)))


def _check(node: Node) -> None:
    if isinstance(node, Scalar):
        try:
            paths.tree_of(node.text)
        except (ValueError, RecursionError) as error:
            text = message("{shown} is not a JMESPath expression of 1,000 letters at most.", shown=quoted(node.text))
            raise Unreadable(node.where, text) from error
        return
    if isinstance(node, Mapping) and node.get("each"):
        _check_keys(node, _LOOP_KEYS, needed=("make",))
        for key, value in node.pairs:
            {"let": mapping_of, "each": scalar_of, "when": scalar_of}.get(key.text, bool)(value)
    for part in node.items if isinstance(node, Sequence) else (value for _, value in node.pairs):
        _check(part)


class Mapper:
    """Of one record."""

    def __init__(self, rule: Rule, where: Where) -> None:
        self._rule, self._where, self._reader = rule, where, paths.Reader()

    def fits(self, record: Any) -> bool:
        return _holds(self._value(self._rule.when, record))

    def made(self, record: Any, keys: tuple[str, ...] = ()) -> dict[str, Any]:
        """With `keys`, only those, which must need no `let`."""
        if keys:
            return self._made({key: self._rule.make[key] for key in keys if key in self._rule.make}, record) or {}
        return self._made(self._rule.make, self._with(self._rule.let, record)) or {}

    def _value(self, expression: str, scope: Any) -> Any:
        try:
            return self._reader.value(expression, scope)
        except paths.TooMuchWork as error:
            text = message("The mapping {name} takes too much work on this record.", name=quoted(self._rule.name))
            raise Unreadable(self._where, text) from error
        except (ValueError, TypeError, ArithmeticError, RecursionError) as error:
            text = message(
                "This record looks like one of {name}, but this part of it was not understood: {part}",
                name=quoted(self._rule.name),
                part=expression[:120],
            )
            raise Unreadable(self._where, text) from error

    def _with(self, let: dict[str, Any], record: dict[str, Any]) -> dict[str, Any]:
        scope = dict(record)
        for name, template in let.items():
            scope[name] = self._value(template, scope) if isinstance(template, str) else self._made(template, scope)
        return scope

    def _made(self, template: Any, scope: dict[str, Any]) -> Any:
        """What is missing or empty is left out."""
        if isinstance(template, str):
            return self._value(template, scope)
        if isinstance(template, list):
            parts = (self._made(part, scope) for part in template)
            return [one for part in parts for one in (part if isinstance(part, list) else [part]) if _is_given(one)]
        if "each" in template:
            return list(self._each(template, scope))
        return {key: value for key, part in template.items() if _is_given(value := self._made(part, scope))}

    def _each(self, loop: dict[str, Any], scope: dict[str, Any]) -> Iterator[Any]:
        items = self._value(loop["each"], scope)
        for item in items if isinstance(items, list) else ():
            inner = self._with(
                loop.get("let", {}), {**(item if isinstance(item, dict) else {"value": item}), "parent": scope}
            )
            if "when" not in loop or _holds(self._value(loop["when"], inner)):
                yield from self._made([loop["make"]], inner)


def _is_given(value: Any) -> bool:
    return value is not None and value not in ("", [], {})


def _holds(value: Any) -> bool:
    return _is_given(value) and value is not False
