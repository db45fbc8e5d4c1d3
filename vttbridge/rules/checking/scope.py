"""The names in reach at a place in the rules, and what the checker has built so far."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from lark import Token

from vttbridge.rules.checking.syntax import Syntax
from vttbridge.rules.errors import RulesError
from vttbridge.rules.program import FIRST_SLOT, Formula, Node, is_id
from vttbridge.rules.shape import DICE, NUMBER, Shape, Type, list_of

# The section of the formulas that belong to no thing.
TOP = ""


@dataclass(frozen=True)
class Typed:
    node: Node
    type: Type
    # A roll is a number that also has these.
    members: Mapping[str, "Typed"] = field(default_factory=dict)


@dataclass(eq=False)
class Definition:
    """A formula as written. It is checked again for each list of argument types."""

    name: str
    params: list[str]
    body: Syntax
    scope: "Scope"
    line: int
    section: str = TOP
    is_local: bool = False
    # The game's own formula, where a campaign has replaced it.
    replaces: "Definition | None" = None
    instances: dict[tuple[Type, ...], tuple[str, Type]] = field(default_factory=dict)


@dataclass
class Build:
    shape: Shape
    sections: dict[str, dict[str, Definition]] = field(default_factory=dict)
    formulas: dict[str, Formula] = field(default_factory=dict)
    # The files that vttbridge gives every game, which its author cannot mend.
    shared_files: set[str] = field(default_factory=set)
    slots: int = FIRST_SLOT
    terms: int = 0
    # The formulas being checked, each inside the one before.
    open: list[Definition] = field(default_factory=list)
    written: list[Definition] = field(default_factory=list)
    # The named steps, each with its file, and those being checked.
    parts: dict[str, tuple[list[Syntax], str]] = field(default_factory=dict)
    open_parts: list[str] = field(default_factory=list)
    done_parts: set[str] = field(default_factory=set)
    # What the outcomes put in a harm.
    harm: dict[str, Type] = field(default_factory=dict)
    # The nodes that read a field of a character.
    character_reads: list[list[Any]] = field(default_factory=list)

    def new_slots(self, count: int = 1) -> int:
        self.slots += count
        return self.slots - count


@dataclass(frozen=True)
class Scope:
    build: Build
    file: str
    # The thing whose fields and formulas go by their bare names.
    owner: Typed | None = None
    names: Mapping[str, Typed | Definition] = field(default_factory=dict)

    def given(self, names: Mapping[str, Typed | Definition]) -> "Scope":
        return replace(self, names={**self.names, **names})

    def at(self, place: Syntax | Token) -> str:
        return f"{self.file}:{line_of(place)}"

    def fault(self, id_: str, place: Syntax | Token, /, **values: object) -> RulesError:
        return RulesError(id_, self.at(place), **values)

    def unknown(self, name: str, place: Syntax | Token, known: Iterable[str], id_: str = "unknown-name") -> RulesError:
        return self.fault(id_, place, name=str(name), nearest=nearest(name, known))

    def id_of(self, written: Token) -> str:
        if not is_id(id_ := unquoted(written)):
            raise self.fault("not-an-id", written, name=id_)
        return id_

    def expect(self, value: Typed, place: Syntax | Token, *kinds: str) -> Typed:
        if value.type.kind not in (*kinds, "any", "nothing"):
            raise self.fault("wrong-type", place, expected=kinds[0], found=value.type.kind)
        return value


def nearest(name: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(name.lower()[:100], sorted(set(known)), 1, 0.5)), None)


def line_of(place: Syntax | Token) -> int:
    line = place.line if isinstance(place, Token) else getattr(place.meta, "line", None)
    return line or 1


def parts_of(tree: Syntax) -> list[Any]:
    return list(tree.children)


def unquoted(token: Token) -> str:
    return token[1:-1].strip() if token[0] == "«" else token[1:-1]


def roll_at(slot: int) -> Typed:
    """In the order of `ROLL_PARTS`."""
    total, dice = Typed(["var", slot], NUMBER), ["var", slot + 4]
    members = {
        "total": total,
        "successes": total,
        "faces": Typed(["var", slot + 1], list_of(NUMBER)),
        "hits": Typed(["var", slot + 2], NUMBER),
        "ones": Typed(["var", slot + 3], NUMBER),
        "thrown": Typed(dice, DICE),
        "dice": Typed(["dice-part", dice, "count"], NUMBER),
        **{part: Typed(["dice-part", dice, part], NUMBER) for part in ("sides", "plus", "difficulty")},
    }
    return Typed(total.node, NUMBER, members)
