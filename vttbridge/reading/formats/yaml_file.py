"""YAML and JSON as nodes. Built from the parser's events, so that the limits stop a file before it is expanded."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from vttbridge.language import Text, message, quoted
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.nodes import Mapping, Node, Omitted, Scalar, Sequence, mapping_of, scalar_of

NULLS = ("~", "null", "Null", "NULL")
# French keyboards and word processors put no-break spaces where YAML needs plain ones.
_HARD_SPACES = re.compile(r"(?m)^[ \xa0\u202f-]+|:[\xa0\u202f]")
# JSON writes a character beyond the first plane as two escapes, which YAML's parser refuses.
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
# A # that is probably part of the text before it, as in `Garde #2` or `room #B12`. A colour has its own error.
_HASH = re.compile(r"(?!(?<=:) #[0-9A-Fa-f]{6}\b) #(?: ?[0-9]|[^\s#])")
_NUMBER = re.compile(r"[+-]?[0-9.]+")
_COLON = re.compile(r"\s*:")
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


class _Built(NamedTuple):
    node: Node
    # With aliases expanded.
    values: int
    height: int


def parse(text: str, file: str, problems: Problems) -> Node:
    """Several documents in one file are a list."""
    text = unescaped(text) if file.lower().endswith(".json") else softened(text)
    builder = _Builder(text, file, problems)
    try:
        documents = [node for node in builder.documents() if not (isinstance(node, Scalar) and not node.text)]
    except yaml.YAMLError as error:
        raise _syntax_error(error, text, file) from error
    return documents[0] if len(documents) == 1 else Sequence(documents, Where(file, 1))


def unescaped(json_text: str) -> str:
    return _SURROGATE_PAIR.sub(lambda match: match[0] if len(match[0]) == 2 else json.loads(f'"{match[0]}"'), json_text)


def softened(text: str) -> str:
    """Of the same length."""
    return _HARD_SPACES.sub(lambda match: re.sub("[\xa0\u202f]", " ", match[0]), text)


class _Builder:
    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self._events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
        self._file, self._problems = file, problems
        self._lines = LINE_BREAK.split(text)
        self._anchors: dict[str, _Built] = {}
        self._values = 0

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._build(event, 1).node

    def _build(self, event: Any, depth: int) -> _Built:
        where = Where(self._file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Unreadable(where, _NEEDS_QUOTES)
            built = self._anchors[event.anchor]
            self._count(built.values, depth + built.height - 1, where)
            return built
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise Unreadable(where, _NEEDS_QUOTES)
        before = self._values
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, 0, where)
            text = "" if not event.style and event.value in NULLS else event.value.strip()
            if not event.style and not _NUMBER.fullmatch(text) and self._is_followed_by(_HASH, event):
                self._problems.warn(where, _CUT_AT_HASH)
            built = _Built(Scalar(text, where), 1, 0)
        else:
            self._count(1, depth, where)
            children = list(self._children(event, depth + 1))
            nodes = [child.node for child in children]
            node = Sequence(nodes, where) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(nodes, where)
            built = _Built(node, self._values - before, 1 + max((child.height for child in children), default=0))
        if event.anchor:
            self._anchors[event.anchor] = built
        return built

    def _children(self, parent: Any, depth: int) -> Iterator[_Built]:
        key = None
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            built = self._build(child, depth)
            if key and isinstance(child, yaml.ScalarEvent) and not child.value and not child.style:
                where = Where(self._file, key.start_mark.line + 1)
                built = built._replace(node=Omitted("", where, has_colon=self._is_followed_by(_COLON, key)))
            yield built
            key = child if not key and isinstance(parent, yaml.MappingStartEvent) else None

    def _is_followed_by(self, pattern: re.Pattern[str], event: Any) -> bool:
        end = event.end_mark
        return end.line < len(self._lines) and bool(pattern.match(self._lines[end.line], end.column))

    def _count(self, values: int, depth: int, where: Where) -> None:
        self._values += values
        limits.VALUES.check(self._values, where)
        limits.NESTING.check(depth, where)

    def _mapping(self, nodes: list[Node], where: Where) -> Mapping:
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(map(scalar_of, nodes[::2]), nodes[1::2], strict=True):
            if key.text == "<<":
                for base in value.items if isinstance(value, Sequence) else [value]:
                    merged = {pair[0].text: pair for pair in mapping_of(base).pairs} | merged
            elif key.text in own:
                self._problems.error(key.where, given_twice(key.text, own[key.text][0].where))
            else:
                own[key.text] = key, value
        return Mapping(list((merged | own).values()), where)


_CUT_AT_HASH = message("What follows # is a comment, and is not read. To keep it, put the text in quotes.")
_NEEDS_QUOTES = message("YAML gives a leading * or ! a meaning of its own. Put this text in quotes.")


def given_twice(key: str, first: Where) -> Text:
    name, place = quoted(key), first.text()
    return message("{name} is given twice (duplicate of {place}). Keep one.", name=name, place=place)


def _syntax_error(error: yaml.YAMLError, text: str, file: str) -> Unreadable:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        line = text.encode()[: getattr(error, "position", 0)].count(b"\n") + 1
        cause = message("This line holds a control character. Retype it.")
        return Unreadable(Where(file, line), cause)
    if "nesting" in (error.problem or ""):
        return limits.NESTING.refusal(Where(file, error.problem_mark.line + 1))
    lines = text.splitlines()
    line = min(error.problem_mark.line, len(lines) - 1)
    context = error.context or ""
    if "\t" in lines[line][: len(lines[line]) - len(lines[line].lstrip())]:
        hint = message("Indent with spaces, not tabs.")
    elif error.context_mark and ("flow" in context or "quoted" in context):
        line = min(error.context_mark.line, line)
        hint = message("A bracket or a quote opened here is not closed, or a comma is missing.")
    else:
        line = error.context_mark.line if error.context_mark and "simple key" in context else line
        hint = message(
            "Check the indentation, put a space after each key’s colon, and put in quotes any text with a colon."
        )
    cause = message("This is not valid JSON.") if file.lower().endswith(".json") else message("This is not valid YAML.")
    return Unreadable(Where(file, line + 1), cause.then(hint))
