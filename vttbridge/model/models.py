"""What the tables and characters of every game have in common."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from vttbridge.language import Names, Text, grouped, message, plural, quoted, signed_slug, slug
from vttbridge.model.definition import FieldDefinition
from vttbridge.model.fields import ByName, CellParser, Computed, Long, OneOf, Reach, Trait, Uses

MAX_SCORE = 50
# A game may let a field of its own go past `MAX_SCORE`, as percentages and hit points do, up to this.
MOST_HELD = 999
MAX_NAME = 200
MAX_NOTE = 20_000
MOST_TEXTS = 200
MOST_COPIES = 999
STATED = "stated"
# The fields of an entry that no copy for a player holds.
GMS_OWN = ("secret", "gm_notes", "picture", "private_fields")

Score = Annotated[int, Field(ge=0, le=MAX_SCORE)]
Adjustment = Annotated[int, Field(ge=-MAX_SCORE, le=MAX_SCORE)]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
Note = Annotated[str, Field(max_length=MAX_NOTE), Long()]
Line = Annotated[str, Field(max_length=MAX_NAME)]
Texts = Annotated[dict[Name, Note], Field(max_length=MOST_TEXTS), ByName()]


@dataclass(frozen=True)
class Flaw:
    """Something wrong that no one field shows. `path` leads to it: field names, and an entry's id in a table."""

    path: tuple[str, ...]
    text: Text
    is_warning: bool = False


class Model(BaseModel):
    # Built on first use, so that a command pays only for its own game.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, validate_by_name=True)

    # Keys that input may use, each of which fills other fields.
    SHORTHANDS: ClassVar[Mapping[str, CellParser]] = {}
    # The field that a lone value sets, as in `Pistolet (4)` or `zigzag: -4`.
    MAIN_FIELD: ClassVar[str | None] = None
    # These are set from the game's data.
    DEFINED: ClassVar[Mapping[str, FieldDefinition]] = {}
    USES: ClassVar[Callable[[], Uses] | None] = None
    GUESSES: ClassVar[Callable[[Mapping[str, Any]], Mapping[str, object]] | None] = None
    MORE_FLAWS: ClassVar[Callable[[Any], Iterable[Flaw]] | None] = None
    # Of a character and of the tables: those whose entries are carried.
    KINDS: ClassVar[tuple[str, ...]] = ()
    # Of an entry: the fields that are read from the GM's own columns.
    FROM_COLUMNS: ClassVar[Mapping[str, Callable[[Mapping[str, str]], int | None]]] = {}
    # Set by `specs_of`, for each class.
    SPECS: ClassVar[dict[str, Any]]

    @classmethod
    def assumed(cls, given: Mapping[str, Any]) -> Mapping[str, object]:
        """Guesses for required fields. The loader warns of each one that it uses."""
        return cls.GUESSES(given) if cls.GUESSES else {}

    @classmethod
    def uses(cls) -> Uses:
        return cls.USES() if cls.USES else Uses()

    def flaws(self) -> Iterator[Flaw]:
        if find := type(self).MORE_FLAWS:
            yield from find(self)


class Range(Model):
    min: Adjustment
    max: Adjustment


class Scaled(Model):
    """`trait` × `factor`, rounded down, + `plus`."""

    trait: str | None = None
    factor: Annotated[float, Field(ge=0, lt=10)] = 1
    plus: Adjustment = 0


class Entry(Model):
    id: Annotated[str, Field(min_length=1)]
    name: Text
    notes: Text | None = None
    also: Annotated[tuple[str, ...], Field(exclude=True)] = ()
    source: Annotated[Literal["stock", "campaign"], Computed()] = "stock"
    # Players get nothing of it until one of their characters has it.
    secret: bool = False
    gm_notes: Note = ""
    picture: Line = ""
    # The names of the texts, and of the GM's own columns, that players do not get.
    private_fields: tuple[Line, ...] = ()

    def flaws(self) -> Iterator[Flaw]:
        for key, text, limit in (("name", self.name, MAX_NAME), ("notes", self.notes, MAX_NOTE)):
            if text and not (text.en and text.fr):
                yield Flaw((key,), message("Both languages are needed."))
            if text and max(len(text.en), len(text.fr)) > limit:
                yield Flaw(
                    (key,),
                    plural(
                        "The limit is {count} letter.", "The limit is {count} letters.", limit, count=grouped(limit)
                    ),
                )
        yield from super().flaws()


class Gear(Entry):
    """An entry that a character may carry: a weapon, an armour, a spell."""

    TABLE: ClassVar[str] = ""
    FAMILY_FIELD: ClassVar[str | None] = None

    # A star with no footnote in the printed rules. It is shown and does nothing.
    marked: Annotated[bool, Trait()] = False
    # The GM's own columns, such as a price.
    extra: Texts = {}

    def __hash__(self) -> int:
        return hash(self.id)

    @model_validator(mode="before")
    @classmethod
    def _from_columns(cls, values: Any) -> Any:
        is_read = cls.FROM_COLUMNS and isinstance(values, dict) and isinstance(values.get("extra"), dict)
        if not is_read:
            return values
        public = {name: text for name, text in values["extra"].items() if name not in values.get("private_fields", ())}
        return values | {key: read(public) for key, read in cls.FROM_COLUMNS.items()}

    def flaws(self) -> Iterator[Flaw]:
        for key, read in self.FROM_COLUMNS.items():
            unread = [name for name, text in self.extra.items() if slug(text) and read({name: "1"}) is not None]
            if unread and getattr(self, key) is None and unread[0] not in self.private_fields:
                text = message("{name} is not a number, so nothing is counted.", name=quoted(unread[0]))
                yield Flaw(("extra", unread[0]), text, is_warning=True)
        yield from super().flaws()

    @property
    def family(self) -> str:
        """Picks the folder, and the icon of an entry that has none of its own."""
        return getattr(self, self.FAMILY_FIELD or "TABLE") or self.TABLE


class Modifier(Entry):
    MAIN_FIELD = "value"

    value: Adjustment
    # An attack takes at most one modifier of a group.
    group: Annotated[str | None, OneOf("groups")] = None
    applies: Annotated[Reach, OneOf("reaches")] = "any"


class Carried(Model):
    """An item on a character. It holds its whole entry, so a character is complete without its campaign."""

    entry: Gear
    count: Annotated[int, Field(ge=0, le=MOST_COPIES)] = 1


class Tables(Model):
    rulings: Model
    constants: Model
    weapons: tuple[Gear, ...]
    armour: tuple[Gear, ...]
    wounds: tuple[Entry, ...]
    modifiers: tuple[Modifier, ...]

    @classmethod
    def table_names(cls) -> list[str]:
        return [name for name in cls.model_fields if name not in ("rulings", "constants")]

    @property
    def all_gear(self) -> list[Gear]:
        return [entry for kind in self.KINDS for entry in getattr(self, kind)]

    @cached_property
    def by_id(self) -> dict[str, dict[str, Any]]:
        return {table: {entry.id: entry for entry in getattr(self, table)} for table in self.table_names()}

    @cached_property
    def _names(self) -> dict[str, Names]:
        return {}

    def names(self, table: str) -> Names:
        if table not in self._names:
            self._names[table] = names_of(getattr(self, table))
        return self._names[table]

    def flaws(self) -> Iterator[Flaw]:
        for table in self.table_names():
            for id_, count in Counter(entry.id for entry in getattr(self, table)).items():
                if count > 1:
                    yield Flaw((table, id_), message("Two entries have the id {id}.", id=id_))
        yield from super().flaws()


def tables_with(tables: Tables, changes: Mapping[str, Any]) -> Tables:
    """Not model_copy, which would keep the cached indexes of the tables as they were."""
    kept = {name: getattr(tables, name) for name in type(tables).model_fields}
    return type(tables).model_construct(**{**kept, **changes})


def names_of(entries: tuple[Entry, ...]) -> Names:
    """Carrying a secret entry reveals it, so only its whole name finds one."""
    named = ((entry.id, (entry.name.en, entry.name.fr, *entry.also)) for entry in entries)
    return Names(named, signed_slug, {entry.id for entry in entries if entry.secret})


class Character(Model):
    id: Annotated[str, Field(min_length=1)]
    name: Name
    role: Annotated[Literal["pc", "npc"], OneOf("roles")] = "pc"
    concept: Annotated[str, Field(max_length=MAX_NAME)] = ""
    portrait: Annotated[str, Field(max_length=MAX_NAME)] = ""
    notes: Note = ""
    gm_notes: Note = ""
    weapons: tuple[Carried, ...] = ()
    armour: tuple[Carried, ...] = ()
    # How many there are, of an opponent.
    count: Annotated[int, Field(ge=1, le=MOST_COPIES)] = 1
    # Of an opponent: whether they are one person, and not a pattern whose copies fight.
    recurring: bool = False
    # By the score's id or free name.
    specialties: Texts = {}
    # The GM's own columns and the campaign's own fields, numbers too.
    extra: Texts = {}
    # The names of those columns, and of any other text or score, that players do not get.
    private_fields: tuple[Line, ...] = ()
    # Why the players do not get this player character: nothing says that it is one, or the GM has hidden it.
    withheld: Annotated[Literal["", "no-role", "hidden"], Computed(), Field(exclude=True)] = ""

    @property
    def all_carried(self) -> list[Carried]:
        return [item for kind in self.KINDS for item in getattr(self, kind)]

    @property
    def keeps_wounds(self) -> bool:
        return self.count == 1 and (self.role == "pc" or self.recurring)

    @property
    def is_public(self) -> bool:
        return self.role == "pc" and not self.withheld
