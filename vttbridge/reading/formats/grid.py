"""A table as rows of cells, with what its file knows of them beside their text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from vttbridge.problems import Where
from vttbridge.reading.formats.mends import Mender


@dataclass
class Grid:
    file: str
    sheet: str | None
    # With each row's number.
    rows: Iterable[tuple[int, Sequence[str]]]
    # Of a text file, in which an unquoted separator shifts the cells.
    separator: str = ""
    # Rows and columns, from 1, of formulas that failed or have no saved result. They read as empty.
    broken: set[tuple[int, int]] = field(default_factory=set)
    # By row, the first and last columns, from 0, of each cell that is merged across several.
    spans: dict[int, list[tuple[int, int]]] = field(default_factory=dict)
    # Rows from 1, and columns from 0.
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # The rows whose formulas sum up those above them.
    summing_rows: set[int] = field(default_factory=set)
    # Of a table in a Markdown page: the headings above it, the nearest first, and where it starts.
    headings: tuple[str, ...] = ()
    first_row: int | None = None
    # Where its rows are the sheet's columns: the number of the sheet's row for each of their cells.
    turned: Sequence[int] = ()
    # Of such a grid: which cell holds the name.
    name_at: int = 0
    mender: Mender = field(default_factory=Mender)

    @property
    def title(self) -> str:
        return self.sheet or next(iter(self.headings), "")

    def where(self, row: int | None = None, column: int | None = None) -> Where:
        if self.turned and row:
            row, column = self.turned[self.name_at if column is None else column], row - 1
        return Where(
            self.file, None, self.sheet, row or self.first_row, None if column is None else column_letters(column)
        )


@cache
def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
