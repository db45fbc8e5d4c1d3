"""The fields that a campaign adds to its characters. Their values are texts in a character's `extra`, under `name`."""

from dataclasses import dataclass
from typing import Literal

from vttbridge.rules.source import Source

OwnType = Literal["text", "notes", "number", "dots", "track", "formula"]


@dataclass(frozen=True)
class OwnField:
    name: str
    # As formulas write it.
    id: str
    type: OwnType = "text"
    # The title that it stands under. Empty for none.
    section: str = ""
    # How many dots or boxes are drawn.
    most: int = 0
    formula: Source | None = None

    @property
    def is_counted(self) -> bool:
        """A whole number that someone types."""
        return self.type in ("number", "dots", "track")

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "id": self.id, "type": self.type, "section": self.section, "most": self.most}
