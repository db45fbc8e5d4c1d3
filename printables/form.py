"""A form: its fields, each of which takes the box of the element whose `data-field` is its name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from printables.form_font import FormFont

# In points.
SMALLEST = 8
PADDING = 2
LEADING = 1.15
POINTS_PER_MM = 72 / 25.4
TICKED = "Yes"


@dataclass(frozen=True)
class Field:
    name: str
    # For tooltips and screen readers.
    label: str
    value: str
    font: FormFont
    # In points. A value that needs it is set smaller, down to `SMALLEST`.
    size: float = 10
    colour: str = "#000000"
    kind: Literal["line", "lines", "choice", "tick"] = "line"
    is_centred: bool = False
    is_read_only: bool = False
    options: tuple[str, ...] = ()
    max_length: int | None = None
    # JavaScript that the reader runs after any change.
    calculation: str = ""
    # It reaches down to the form's foot.
    fills_page: bool = False

    def lines(self, size: float, width: float) -> list[str]:
        return self.font.wrapped(self.value, size, width - 2 * PADDING)

    def height_mm(self, width_mm: float, least_lines: int = 1) -> float:
        """Enough for the whole value."""
        size = self.size if self.kind == "lines" else SMALLEST
        count = max(least_lines, len(self.lines(size, width_mm * POINTS_PER_MM)))
        return round((max(count * size, self.size) * LEADING + PADDING) / POINTS_PER_MM, 2)


@dataclass(frozen=True)
class Form:
    fields: Sequence[Field]
    # JavaScript that the reader runs on opening.
    script: str
    # The pages' bottom margin.
    foot_mm: float
