"""A campaign's `synonyms`, which serve only to read its files: no output shows them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from vttbridge.language import slug

# Our words, by the slug of the GM's: `Type` may be a character's role and a weapon's class.
Synonyms = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class OwnWords:
    """Those that hold everywhere, and those that hold in one file or sheet."""

    everywhere: Synonyms = field(default_factory=dict)
    # By the slug of the place: `weapons.csv`, or `tables.xlsx/Sheet 1`.
    by_place: Mapping[str, Synonyms] = field(default_factory=dict)

    def places(self, file: str, sheet: str | None) -> tuple[str, ...]:
        """Those that have words for this file and sheet, the widest first."""
        return tuple(filter(self.by_place.__contains__, dict.fromkeys((slug(file), slug(place_of(file, sheet))))))

    def at(self, places: tuple[str, ...]) -> Synonyms:
        return {
            word: ours
            for one in (self.everywhere, *map(self.by_place.__getitem__, places))
            for word, ours in one.items()
        }

    def has(self, word: str) -> bool:
        return any(slug(word) in one for one in (self.everywhere, *self.by_place.values()))


def place_of(file: str, sheet: str | None) -> str:
    return f"{file}/{sheet}" if sheet else file
