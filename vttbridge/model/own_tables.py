"""The tables that a campaign has beside its game's: things to carry, and results to roll for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import gcd
from typing import NamedTuple

from vttbridge.language import Names
from vttbridge.model.look import Picture
from vttbridge.model.models import MOST_COPIES, Carried, Character, Gear, Line, names_of
from vttbridge.rules.dice import Dice, results

# The list on a character that takes the things of any table which has no list of its own name.
EQUIPMENT = "equipment"
# `3 × Rope`, `3 ropes`, `Rope x3` and `Rope (3)`.
_COUNTED = re.compile(
    r"([0-9]{1,3})(?: ?[×*] ?| ?x | )(.+)|(.+?)(?: x ?| ?[×*] ?| ?\([x×]? ?(?=[0-9]+\)))([0-9]{1,3})\)?", re.IGNORECASE
)


def counted(written: str) -> tuple[str, int] | None:
    """A name and how many there are, where a text says both."""
    match = _COUNTED.fullmatch(written)
    return (match[2] or match[3], min(MOST_COPIES, int(match[1] or match[4]))) if match else None


def count_and_name(count: int, name: str) -> str:
    return name if count == 1 else f"{count} × {name}"


class OwnEntry(Gear):
    """No rule reads it."""


class OwnCarried(Carried):
    entry: OwnEntry
    # The list of the character's that it is on.
    held_in: Line = EQUIPMENT


@dataclass(frozen=True)
class OwnTable:
    """A character carries an entry by naming it on a line of the list `held_in`."""

    id: str
    title: str
    held_in: str
    entries: tuple[OwnEntry, ...]

    @cached_property
    def _names(self) -> Names:
        return names_of(self.entries)

    @cached_property
    def by_id(self) -> dict[str, OwnEntry]:
        return {entry.id: entry for entry in self.entries}

    def named(self, line: str) -> Carried | None:
        name, count = (line, 1) if self._names.find(line) else counted(line) or (line, 1)
        id_ = self._names.find(name) or (count > 1 and self._names.find(name.removesuffix("s")))
        return OwnCarried.model_construct(entry=self.by_id[id_], count=count, held_in=self.held_in) if id_ else None


def things_of(character: Character, tables: Mapping[str, OwnTable]) -> Iterator[tuple[str, str, Carried]]:
    """Each list and line of theirs that names an entry, with that entry."""
    for key in dict.fromkeys(table.held_in for table in tables.values()):
        for line in getattr(character, key):
            found = (table.named(line) for table in tables.values() if table.held_in == key)
            if item := next(filter(None, found), None):
                yield key, line, item


class Row(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        ends = (str(end).replace("-", "−") for end in dict.fromkeys((self.low, self.high)))
        return ("…" if self.low < 0 else "–").join(ends)


@dataclass(frozen=True)
class RandomTable:
    """Each result of the dice is in exactly one row."""

    id: str
    title: str
    dice: Dice
    rows: tuple[Row, ...]

    def row_at(self, result: int) -> Row:
        return next(row for row in self.rows if row.low <= result <= row.high)

    def weights(self) -> dict[Row, int]:
        """In the proportion of their chances, and as small as can be."""
        thrown = results(self.dice)
        ways = {row: sum(count for one, count in thrown if row.low <= one.total <= row.high) for row in self.rows}
        unit = gcd(*ways.values())
        return {row: count // unit for row, count in ways.items()}


@dataclass(frozen=True)
class Handout:
    """A page to hand to players."""

    id: str
    title: str
    # In Markdown, without its title.
    text: str
    is_secret: bool = True
    # What its file has under a heading for the GM.
    gm_notes: str = ""
    # By what stands for each in `text`, which keeps its file's name from players.
    pictures: dict[str, Picture] = field(default_factory=dict)

    def parts(self) -> list[str | Picture]:
        """Its text, cut at each picture."""
        cut = re.split(f"({'|'.join(map(re.escape, self.pictures))})", self.text) if self.pictures else [self.text]
        return [self.pictures.get(part, part) for part in cut if part.strip()]
