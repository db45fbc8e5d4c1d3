"""Rows of cells as records: finds the header, and accounts for every row and column that it leaves out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from vttbridge.loading import limits
from vttbridge.loading.keys import Keys
from vttbridge.loading.nodes import Mapping, Node, Scalar
from vttbridge.loading.problems import Problems, Unreadable, Where
from vttbridge.rules.text import Text, quoted, slug

# A header further down than this is not looked for.
HEADER_SEARCH = 200
_REMARK = re.compile(r"[*#]|\([a-z0-9]\) |(?:\S+ ){6}")
_SUMS = ("total", "totals", "totaux", "sum", "somme", "average", "moyenne")
_FAILED_FORMULA = re.compile(r"#(?:REF!|N/A|DIV/0!|NAME\?|NOM ?\?|VALUE!|VALEUR ?!|NUM!|NOMBRE!)|Err ?:[0-9]{3}")


class DateCell(str):
    """A cell that the workbook holds as a date."""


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

    def where(self, row: int | None = None, column: int | None = None) -> Where:
        return Where(self.file, None, self.sheet, row, None if column is None else column_letters(column))


@cache
def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def header_score(cells: Sequence[str], keys: Keys) -> int:
    """How many of our columns a row names, or 0 where it is no header."""
    found = {keys.names.find(cell) for cell in cells if 0 < len(cell) < 60} - {None}
    return len(found) if len(found) > 1 and found & {"name", "id"} else 0


def no_header(keys: Keys) -> Text:
    named = [
        spellings for key, spellings in keys.spellings.items() if key == "name" or "." in key or _is_needed(keys, key)
    ]
    english, french = (", ".join(spellings[at] for spellings in named[:6]) for at in (1, 2))
    return Text(
        f"No header row was found. One row must name the columns, each in its own cell: {english}…",
        f"Aucune ligne d’en-tête. Une ligne doit nommer les colonnes, chacune dans sa cellule : {french}…",
    )


def _is_needed(keys: Keys, key: str) -> bool:
    return key != "id" and key in keys.specs and keys.specs[key].field.is_required()


def records_in(grid: Grid, keys: Keys, problems: Problems) -> list[Node] | None:
    """None where the grid has cells but no header."""
    limit = limits.CHARACTERS if keys.table == "characters" else limits.ENTRIES
    header: list[Scalar] = []
    records: list[Node] = []
    above: list[tuple[int, Sequence[str]]] = []
    values = 0
    broken_rows = {row for row, _ in grid.broken}
    for number, cells in grid.rows:
        filled = [cell for cell in cells if cell]
        values += max(1, len(filled))
        limits.VALUES.check(values, grid.where())
        if not filled and number not in broken_rows:
            continue
        # A second table, pasted under the first, brings its own header.
        if _opens_like_a_header(filled, keys, header) and header_score(cells, keys):
            header = [Scalar(cell, grid.where(number, column)) for column, cell in enumerate(cells)]
        elif not header:
            above.append((number, filled))
            if len(above) > HEADER_SEARCH:
                return None
        elif (
            len(filled) == 1
            and number not in broken_rows
            and (len(cells) == 1 or len(header) > 2 or _REMARK.match(filled[0]))
            and not _FAILED_FORMULA.fullmatch(filled[0])
        ) or (filled and slug(filled[0]) in _SUMS):
            problems.warn(grid.where(number), _skipped(filled[0]))
        else:
            with problems:
                records.append(Mapping(list(_pairs(grid, number, cells, header, problems)), grid.where(number), True))
            limit.check(len(records), grid.where())
    if above and not header:
        return None
    for number, titles in above:
        # One cell is a title. Several may be an entry that was put above the header.
        if len(titles) > 1:
            problems.warn(grid.where(number), _skipped(titles[0]))
    return records


def _opens_like_a_header(filled: Sequence[str], keys: Keys, header: list[Scalar]) -> bool:
    return not header or any(keys.names.find(cell) in ("name", "id") for cell in filled[:2])


def _skipped(text: str) -> Text:
    shown = quoted(text)
    return Text(
        f"This row is not part of the table, so it is not read: {shown.en}.",
        f"Cette ligne est hors du tableau et n’est pas lue : {shown.fr}.",
    )


def _pairs(
    grid: Grid, number: int, cells: Sequence[str], header: list[Scalar], problems: Problems
) -> Iterator[tuple[Scalar, Node]]:
    if grid.separator and len(cells) > len(header) and (any(cells[len(header) :]) or _cut_decimal(cells)):
        sign = quoted(grid.separator.replace("\t", "Tab"))
        raise Unreadable(
            grid.where(number),
            Text(
                f"This row has more cells than the header. Put a cell that holds {sign.en} between double quotes.",
                f"Cette ligne a plus de cellules que l’en-tête. Mettez entre guillemets droits une cellule qui contient {sign.fr}.",
            ),
        )
    for column, title in enumerate(header):
        cell = cells[column] if column < len(cells) else ""
        if (number, column + 1) in grid.broken or (cell[:1] in ("#", "E") and _FAILED_FORMULA.fullmatch(cell)):
            raise Unreadable(
                grid.where(number, column),
                Text(
                    "This cell’s formula failed or has no saved result. Type the value, or recalculate and save.",
                    "La formule de cette cellule est en erreur ou sans résultat enregistré. Saisissez la valeur, ou "
                    "recalculez et enregistrez.",
                ),
            )
        if cell and title.text:
            yield title, Scalar(cell, grid.where(number, column), isinstance(cell, DateCell))
        elif cell:
            problems.warn(
                title.where,
                Text(
                    "This column has no header, so it is not read.", "Cette colonne n’a pas d’en-tête et n’est pas lue."
                ),
            )


def _cut_decimal(cells: Sequence[str]) -> bool:
    """As where `Force x 1,5` is written without quotes between commas."""
    return any(re.search("[xX*×] ?[0-9]$", cell) and after.isdigit() for cell, after in pairwise(cells))
