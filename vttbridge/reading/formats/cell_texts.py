"""The text of a workbook's cell, with what a plain text would lose."""

from typing import Self

from vttbridge.problems import Where
from vttbridge.reading.nodes import Formatted, Scalar


class DateCell(str):
    """A cell that the workbook holds as a date."""

    shown = ""


class NumberCell(str):
    """A number that its format changes. Its text is what a figure reads: `85%`, `+4`, or else what it stores."""

    shown: str
    stored: str

    def __new__(cls, text: str, shown: str = "", stored: str = "") -> Self:
        cell = super().__new__(cls, text)
        cell.shown, cell.stored = shown, stored
        return cell


def stored_text(cell: str) -> str:
    """Unlike its text, this stays the same when the cell's format changes."""
    return cell.stored if isinstance(cell, NumberCell) else cell


def scalar_at(cell: str, where: Where) -> Scalar:
    if type(cell) is str:
        return Scalar(cell, where)
    return Formatted(
        str(cell), where, isinstance(cell, DateCell), getattr(cell, "shown", "") or str(cell), str(stored_text(cell))
    )
