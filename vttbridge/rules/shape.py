"""What a game's rules may name, with the type of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

Kind = Literal[
    "number", "decimal", "flag", "id", "text", "dice", "list", "record", "thing", "reference", "nothing", "mixed", "any"
]


@dataclass(frozen=True)
class Type:
    """An `id` can be compared, where `text` can only be shown. A `reference` is stored as an id and read as an entry."""

    kind: Kind
    # Of a thing or a reference: its kind, such as `weapons` or `carried weapons`.
    name: str = ""
    item: "Type | None" = None
    fields: tuple[tuple[str, "Type"], ...] = ()
    # Of an id, where they are known.
    choices: tuple[str, ...] = ()
    # Of a record whose fields stand in its owner, as an armour's classes do.
    is_inline: bool = False

    # Cached, since a record that holds another twice doubles at each level.
    @cached_property
    def size(self) -> int:
        return 1 + sum(part.size for part in self._parts())

    @cached_property
    def holds_character(self) -> bool:
        return self == CHARACTER or any(part.holds_character for part in self._parts())

    def _parts(self) -> list["Type"]:
        return [*filter(None, [self.item]), *(type_ for _, type_ in self.fields)]


NUMBER, DECIMAL, FLAG, ID, TEXT = Type("number"), Type("decimal"), Type("flag"), Type("id"), Type("text")
# Text that is put together from words, which only Python can show.
WORDING = Type("text", "wording")
DICE, NOTHING, MIXED = Type("dice"), Type("nothing"), Type("mixed")
# Of the parameters of a formula that nothing calls.
ANY = Type("any")


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def record_of(fields: Mapping[str, Type]) -> Type:
    return Type("record", fields=tuple(fields.items()))


def thing(name: str) -> Type:
    return Type("thing", name)


CHARACTER = thing("character")


def joined(*types: Type) -> Type:
    """The type of a value that may be any of these. A mixed one can only be shown."""
    found = NOTHING
    for other in types:
        found = _joined(found, other)
    return found


def _joined(one: Type, other: Type) -> Type:
    kinds = {one.kind, other.kind}
    if one == other or other == NOTHING:
        return one
    if one == NOTHING:
        return other
    if "any" in kinds:
        known = other if one == ANY else one
        return ID if known.kind == "id" else known
    if kinds == {"number", "decimal"}:
        return DECIMAL
    if kinds == {"id"}:
        both = tuple(dict.fromkeys(one.choices + other.choices))
        return replace(ID, choices=both if one.choices and other.choices else ())
    if kinds <= {"id", "text"}:
        return WORDING if WORDING in (one, other) else TEXT
    if one.item and other.item:
        return list_of(_joined(one.item, other.item))
    if kinds == {"record"}:
        first, second = dict(one.fields), dict(other.fields)
        return record_of({key: _joined(first.get(key, NOTHING), second.get(key, NOTHING)) for key in first | second})
    return MIXED


class ActionShape(NamedTuple):
    # The table of the entry that it takes, what the rules call that entry, and the formula that says which will do.
    kind: str | None = None
    item: str = ""
    only: str | None = None


@dataclass(frozen=True)
class Shape:
    # The fields of `character`, of each table, of `carried TABLE` for those that are, `option` and `check option`.
    things: Mapping[str, Mapping[str, Type]]
    tables: tuple[str, ...]
    constants: Mapping[str, Type]
    rulings: Mapping[str, Type]
    # The ids in each of a character's groups of scores.
    scores: Mapping[str, tuple[str, ...]]
    # The placeholders of each word, by group and id.
    words: Mapping[str, Mapping[str, tuple[str, ...]]]
    # The lowest and highest values of each number that may change, by `KIND.FIELD`.
    bounds: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # The campaign's own numbers of a character: for each name in the rules, its key among the character's `extra`.
    own_numbers: Mapping[str, str] = field(default_factory=dict)
    # The character's formulas that give way to what a character holds under `stated`.
    stated: tuple[str, ...] = ()
    # Besides the attack.
    actions: Mapping[str, ActionShape] = field(default_factory=dict)
    # The fields whose changes the odds leave out, as `KIND.FIELD`.
    uncounted: frozenset[str] = frozenset()
    # The id that another spelling of a name stands for.
    spelt: Callable[[str], str | None] = field(default=lambda written: None, repr=False)
