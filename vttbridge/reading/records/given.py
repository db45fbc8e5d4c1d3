"""The fields that one record gives, and where each was written."""

from dataclasses import dataclass, field
from typing import Any

from vttbridge.problems import Where
from vttbridge.reading.columns.layout import Column, Layout
from vttbridge.reading.nodes import Node, Scalar


@dataclass(slots=True)
class Given:
    where: Where
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[tuple[str, ...], Where] = field(default_factory=dict)
    # Fields that were written but could not be read, and so are not also reported as missing.
    failed: set[str] = field(default_factory=set)
    layout: Layout | None = None
    # Its filled cells whose column is more than a plain field, each with its title and its text.
    noted: list[tuple[Scalar, Column, str]] = field(default_factory=list)
    # Flags that a suffix sets, as the A of `6/A` does.
    implied: dict[str, Where] = field(default_factory=dict)
    # Flags that only follow from another figure, and give way to any word on them.
    weak: tuple[str, ...] = ()
    # Those written beside a score.
    specialties: dict[str, str] = field(default_factory=dict)
    # What is private in this record alone, beside its table's private columns.
    private: frozenset[str] = frozenset()
    # Whether a cell asks to keep the whole record from players.
    is_hidden: bool = False
    # The fields that an edit beside the file has changed, and all of the file's own values before that.
    edited: dict[tuple[str, ...], Where] = field(default_factory=dict)
    unedited: dict[tuple[str, ...], object] = field(default_factory=dict)
    # Those whose edit is not used, since the file has changed.
    overtaken: list[tuple[str, ...]] = field(default_factory=list)
    # Of campaign.yaml: the entries of the tables that only its game has.
    tables: dict[str, Node] = field(default_factory=dict)

    def place(self, path: tuple[str, ...]) -> Where:
        return self.places.get(path[:2]) or self.places.get(path[:1]) or self.where

    def has(self, key: str) -> bool:
        """`key` may be a score's: `skills.blades`."""
        group, _, id_ = key.partition(".")
        return id_ in self.values.get(group, ()) if id_ else key in self.values

    def private_fields(self) -> list[str]:
        """Those that are listed, then the private columns that this record fills."""
        listed = list(self.values.get("private_fields", ()))
        if not (names := self.private | self.layout.private if self.layout else self.private):
            return listed
        filled = (name for key, value in self.values.items() for name in (value if isinstance(value, dict) else (key,)))
        return list(dict.fromkeys([*listed, *(name for name in filled if name in names)]))

    def whole(self) -> dict[str, Any]:
        """The values to make the record from."""
        private = self.private_fields()
        return self.values | {"private_fields": private} if private else self.values
