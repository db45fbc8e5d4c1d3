"""What was decided about a table's columns, as plain data. `check` and the Import page show it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from vttbridge.language import Text, message
from vttbridge.problems import Where
from vttbridge.reading.nodes import Heading, Scalar

# Keys that are no field: a yes under the first keeps the record from players, and so does a no under the second.
HIDES, SHOWS = "hides", "shows"

# What kind of entry a row is, by its words (`kind`) or by a yes under its title (`flag`); how far a weapon reaches;
# a total with no word on what is added to it (`bare`), which leaves that in doubt; or whom the row is for.
Tells = Literal["", "kind", "flag", "range", "bare", "audience"]
Reason = Literal[
    "name", "synonym", "own-field", "listed", "skill", "harmless", "gm-word", "flag", "hidden", "prose", "no-dice", "unknown"
]  # fmt: skip
REASONS: dict[Reason, Text] = {
    "name": message("by its name"),
    "synonym": message("as you have said"),
    "own-field": message("one of your fields"),
    "listed": message("a score that the game knows"),
    "skill": message("stands among the skills"),
    "harmless": message("a usual column"),
    "gm-word": message("named for the GM"),
    "flag": message("says who may see the row"),
    "hidden": message("hidden in the spreadsheet"),
    "prose": message("may tell a secret"),
    "no-dice": message("has numbers and no dice"),
    "unknown": message("not known"),
}


@dataclass(frozen=True)
class Column:
    title: str
    # A field, a score such as `skills.blades`, or `HIDES` or `SHOWS`. None where it is not read.
    key: str | None
    reason: Reason = "name"
    # Its name among the `extra`, the GM's notes or a group of scores, where `key` is one of those.
    name: str = ""
    is_private: bool = False
    # The fields that it may stand for. It is never read as one of them until the GM says so.
    maybe: tuple[str, ...] = ()
    # Whether nothing points to those but their lack of a column.
    is_last_resort: bool = False
    tells: Tells = ""
    # Whether the GM may choose whom it is for.
    can_be_private: bool = False
    # Of one that `SHOWS`: whether only its yes shows a row.
    needs_yes: bool = False

    @property
    def stored_name(self) -> str:
        """What `private_fields` calls it."""
        return self.name or self.key or ""


@dataclass(frozen=True)
class Layout:
    """Of the rows under one header, or of a file's records that have the same keys."""

    table: str
    where: Where
    # By `slot_of` its title.
    columns: dict[int | str, Column]
    is_of_rows: bool = False
    # The groups of scores that are written as their modifiers.
    modifiers: frozenset[str] = frozenset()

    @cached_property
    def keys(self) -> frozenset[str]:
        """Those that have a column, even an empty one."""
        return frozenset(column.key for column in self.columns.values() if column.key)

    @cached_property
    def yeses_needed(self) -> int:
        return sum(column.needs_yes for column in self.columns.values())

    @cached_property
    def private(self) -> frozenset[str]:
        """What the private columns add to a record's `private_fields`."""
        kept = (column for column in self.columns.values() if column.key not in ("gm_notes", "secret", HIDES, SHOWS))
        return frozenset(column.stored_name for column in kept if column.is_private)


def slot_of(title: Scalar) -> int | str:
    """A header may have the same title twice."""
    return title.at if isinstance(title, Heading) else title.text
