"""What every input becomes: texts, lists and mappings that remember their place.

A scalar is always text. Only its field knows whether `no`, `3-5` or `010` is a word, a range or a number.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from vttbridge.language import message, quoted
from vttbridge.problems import Unreadable, Where


@dataclass(slots=True)
class Scalar:
    text: str
    where: Where
    # A workbook holds this cell as a date or a time.
    is_date: bool = False


@dataclass(slots=True)
class Formatted(Scalar):
    """A workbook's cell that shows something else than it holds: 0.85 as `85 %`."""

    shown: str = ""
    stored: str = ""


@dataclass(slots=True)
class Omitted(Scalar):
    """The value of a YAML key that has none. With no colon, as in `{notes: Old, heavy}`, a comma may have cut a text."""

    has_colon: bool = True


@dataclass(slots=True)
class Heading(Scalar):
    """A cell of a table's header. Which field it stands for may depend on the others."""

    key: str | None = None
    # Its column, from 0.
    at: int = 0
    is_hidden: bool = False


class Around(NamedTuple):
    """What a file says of a record outside its own cells."""

    # Its section, the headings above that, and its sheet, the nearest first.
    titles: tuple[str, ...] = ()
    # The sections of its table that came before its own.
    earlier: tuple[str, ...] = ()
    is_hidden: bool = False


@dataclass(slots=True)
class Sequence:
    items: list["Node"]
    where: Where


@dataclass(slots=True)
class Mapping:
    pairs: list[tuple[Scalar, "Node"]]
    where: Where
    # Of a spreadsheet's row, whose keys are those of these cells that it fills.
    header: tuple[Heading, ...] = ()
    # Of a character that came back from a player, as a sheet or an actor.
    returned: "Returned | None" = None
    around: Around = Around()  # noqa: RUF009 (it is a tuple)
    # It was made from another tool's record or from a stat block, so its file is never rewritten.
    is_foreign: bool = False

    @property
    def is_row(self) -> bool:
        return bool(self.header)

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs if name.text == key), None)


@dataclass(frozen=True)
class Returned:
    """What a player was given, which tells what they have changed."""

    # None for a blank sheet, or an actor that was made in Foundry.
    given: Mapping | None = None
    # By table, for each item now carried: the definition that it had when it left the campaign, if it ever was there.
    origins: dict[str, list["Node | None"]] = field(default_factory=dict)
    # Where `given` lists only the items that they still have: whether they were given a copy, by table, id and number.
    had: Callable[[str, str, int], bool] | None = None


Node = Scalar | Sequence | Mapping

# Not inside brackets, and not a decimal comma.
_SEPARATOR = re.compile(r"(?:[;\n]|(?<![0-9]),|,(?![0-9]))(?![^()]{0,200}\))")
_NAME_AND_VALUE = re.compile(r"([^:=(]*[^\s:=(])\s{0,3}(?:[:=]\s{0,3}(.+)|\((.+)\)|\s([+−-]?[0-9].*))")
# `Combat (armes de tir) 6`, where the brackets are part of the name.
_BRACKETED_NAME_AND_SCORE = re.compile(r"([^:=(]+\([^()]+\))\s{0,3}(?:[:=]\s{0,3}(.+)|\(([0-9]+)\)|([+−-]?[0-9]+))")


class WrongShape(Unreadable):
    """A list, a mapping or a text, where another of the three is expected."""

    def under(self, key: str) -> Unreadable:
        """A line may hold many keys, as in JSON."""
        return Unreadable(self.problem.where, message("{subject}: {text}", subject=quoted(key), text=self.problem.text))


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def is_dash(node: Node) -> bool:
    """How a table says that a cell is empty."""
    return isinstance(node, Scalar) and node.text in ("-", "–", "—")


def scalar_of(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        raise WrongShape(
            node.where,
            message("A single value is expected here. Put text in quotes if it has a colon or starts with a bracket."),
        )
    return node


def mapping_of(node: Node) -> Mapping:
    if not isinstance(node, Mapping):
        raise WrongShape(
            node.where,
            message("Lines of the form “key: value” are expected here, with a space after the colon."),
        )
    return node


def items_of(node: Node) -> list[Node]:
    """A list, also where it is written in one cell with commas."""
    if isinstance(node, Scalar):
        parts = filter(None, map(str.strip, _SEPARATOR.split(node.text)))
        return [Scalar(part, node.where, node.is_date) for part in parts]
    return [item for item in node.items if not is_blank(item)] if isinstance(node, Sequence) else [node]


def grouped_records(node: Mapping) -> list[Mapping] | None:
    """Of a file that lists its records under titles, as in `{"Ranged": […], "Melee": […]}`. None for any other."""
    records = []
    for title, listed in node.pairs:
        if not (isinstance(listed, Sequence) and all(isinstance(item, Mapping) for item in listed.items)):
            return None
        records += [replace(mapping_of(item), around=Around((title.text,))) for item in listed.items]
    return records or None


def pairs_of(node: Node, default: str = "") -> Iterable[tuple[Scalar, Node]]:
    """A mapping, also where it is a list or a cell of `name value`, `name: value` or `name (value)`."""
    for item in items_of(node):
        if isinstance(item, Mapping):
            yield from item.pairs
            continue
        written = scalar_of(item).text[:1000]
        if match := _BRACKETED_NAME_AND_SCORE.fullmatch(written) or _NAME_AND_VALUE.fullmatch(written):
            yield Scalar(match[1], item.where), Scalar(match[2] or match[3] or match[4], item.where)
        else:
            yield scalar_of(item), Scalar(default, item.where)


def node_of(value: object, where: Where) -> Node:
    """Plain data, as if it had been written at that place."""
    if isinstance(value, Scalar | Sequence | Mapping):
        return value
    if isinstance(value, dict):
        return Mapping([(Scalar(key, where), node_of(item, where)) for key, item in value.items()], where)
    if isinstance(value, list | tuple):
        return Sequence([node_of(item, where) for item in value], where)
    return Scalar("" if value is None else str(value), where)


def plain_of(node: Node) -> object:
    """Texts, lists and dicts."""
    if isinstance(node, Mapping):
        return {key.text: plain_of(value) for key, value in node.pairs}
    return [plain_of(item) for item in node.items] if isinstance(node, Sequence) else node.text
