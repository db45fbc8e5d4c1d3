"""Marks on model fields. They tell the loader, the schemas and the forms how a value is written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from vttbridge.language import Vocabulary

Reach = Literal["ranged", "melee", "any"]
CellParser = Callable[[str, Vocabulary], object]


@dataclass(frozen=True)
class OneOf:
    """The id of a term in this group of the vocabulary."""

    group: str


@dataclass(frozen=True)
class Scores:
    """Scores by term. `free` lets in names of the GM's own; `combat` are those whose misspelling would change a fight."""

    group: str
    free: bool = False
    combat: tuple[str, ...] = ()
    low: int = 0
    high: int = 50
    # Groups of words that list the usual scores, for sheets. Those that are not in `group` are stored as free names.
    listed: tuple[str, ...] = ()
    unlisted: tuple[str, ...] = ()
    # They stand in for formulas: nobody rolls one, and one that is left out is worked out.
    is_stated: bool = False
    are_dice: bool = False


@dataclass(frozen=True)
class ByName:
    """Texts, under names of the user's own."""


@dataclass(frozen=True)
class Long:
    """A text of several lines."""


@dataclass(frozen=True)
class Refers:
    """The id, or a list of ids, of entries in this table."""

    table: str


@dataclass(frozen=True)
class Carries:
    """A character's items from this table."""

    table: str


@dataclass(frozen=True)
class Parsed:
    parse: CellParser


@dataclass(frozen=True)
class Trait:
    """A special rule, which may also be written in an entry's `traits` list."""


@dataclass(frozen=True)
class Computed:
    """Set by the loader, never by the user."""


@dataclass(frozen=True)
class Only:
    """An attack option that suits one kind of weapon."""

    reach: Reach


class Spread(dict[str, object]):
    """What a parser returns where one cell gives several fields, as `7*` does."""


class WithRest(Spread):
    """The same, where the cell goes on with something that no field takes: the `slashing` of `1d10 slashing`."""

    rest = ""


@dataclass(frozen=True)
class Uses:
    """What a game's rules do with the fields of one kind of record."""

    # The keys that a fight reads. A score's is `skills.blades`.
    figures: frozenset[str] = frozenset()
    # Those of them on which a character's health rests.
    vital: frozenset[str] = frozenset()
    # By group of scores, then by modifier: the lowest score that has it.
    scores_by_modifier: Mapping[str, Mapping[int, int]] = field(default_factory=dict)
