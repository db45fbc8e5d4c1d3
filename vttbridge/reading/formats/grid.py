"""Rows of cells as records: finds the header, and accounts for every row and column that it leaves out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, islice, pairwise, zip_longest

from vttbridge.language.messages import message
from vttbridge.language.text import Text, joined, quoted
from vttbridge.reading import limits
from vttbridge.reading.formats import readings
from vttbridge.reading.formats.mends import Mender
from vttbridge.reading.formats.totals import is_total
from vttbridge.reading.formats.turned import is_remarks, labels_in
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Heading, Mapping, Node, Scalar
from vttbridge.reading.problems import Problem, Problems, Proposal, Unknown, Unreadable, Where

# A header further down than this is not looked for.
HEADER_SEARCH = 200
_REMARK = re.compile(r"[*#]|\([a-z0-9]\) |(?:\S+ ){6}")
# Columns that a value merged across them does not fill, or come from.
_PROSE = (None, "id", "name", "notes", "gm_notes", "concept")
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
    # By row, the first and last columns, from 0, of each cell that is merged across several.
    spans: dict[int, list[tuple[int, int]]] = field(default_factory=dict)
    # Of a table in a Markdown page: the heading above it, and where it starts.
    heading: str = ""
    first_row: int | None = None
    # Where its rows are the sheet's columns: the number of the sheet's row for each of their cells.
    turned: Sequence[int] = ()
    # Of such a grid: which cell holds the name.
    name_at: int = 0
    mender: Mender = field(default_factory=Mender)

    @property
    def title(self) -> str:
        return self.sheet or self.heading

    def where(self, row: int | None = None, column: int | None = None) -> Where:
        if self.turned and row:
            row, column = self.turned[self.name_at if column is None else column], row - 1
        return Where(
            self.file, None, self.sheet, row or self.first_row, None if column is None else column_letters(column)
        )


@cache
def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def header_score(cells: Sequence[str], keys: Keys) -> int:
    """How many of our columns a row names, or 0 where it is no header."""
    found = set(keys.columns(cells)) - {None}
    return len(found) if len(found) > 1 and found & {"name", "id"} else 0


def is_loose_header(cells: Sequence[str], keys: Keys) -> bool:
    """It has a column of names, beside others that are all in the GM's own words."""
    filled = [cell for cell in cells if cell]
    return (
        len(filled) > 1
        and not any(cell.lstrip("+-−")[:1].isdigit() for cell in filled)
        and not {"name", "id"}.isdisjoint(keys.columns(filled))
    )


def turned_score(rows: Sequence[Sequence[str]], keys: Keys) -> int:
    """The `header_score` of a column of labels."""
    return header_score(labels_in(rows, keys)[1], keys)


def _upright(grid: Grid, head: list[tuple[int, Sequence[str]]], keys: Keys) -> Grid:
    """With one record a row. `head` is the grid's first rows."""
    first = [cells for _, cells in head]
    score = turned_score(first, keys)
    if not score or any(header_score(cells, keys) >= score for cells in first):
        return grid
    rows = list(grid.rows)
    limits.SHEET_AREA.check(len(rows) * max(len(cells) for _, cells in rows), grid.where())
    at, labels = labels_in([cells for _, cells in rows], keys)
    columns = list(zip_longest(*(cells for _, cells in rows), fillvalue=""))
    numbers = [number for number, _ in rows]
    places = {number: place for place, number in enumerate(numbers)}
    name_at = next(place for place, key in enumerate(keys.columns(labels)) if key in ("name", "id"))
    shared = [list(column) for column in columns]
    for number, spans in grid.spans.items():
        # A value merged across characters holds for each of them.
        for start, end in (span for span in spans if span[0] > at and places.get(number, name_at) != name_at):
            for column in shared[start + 1 : end + 1]:
                column[places[number]] = shared[start][places[number]]
    # Left of the labels, a column with no figure holds headings.
    before = [pair for pair in enumerate(shared[:at], 1) if any(cell[:1].isdigit() for cell in pair[1])]
    return replace(
        grid,
        rows=[(at + 1, labels), *before, *enumerate(shared[at + 1 :], at + 2)],
        separator="",
        broken={(column, places[row] + 1) for row, column in grid.broken if row in places},
        spans={},
        turned=numbers,
        name_at=name_at,
    )


def no_header(keys: Keys) -> Text:
    return message("No header row was found.").then(header_advice(keys))


def header_advice(keys: Keys) -> Text:
    named = [
        spellings for key, spellings in keys.spellings.items() if key == "name" or "." in key or _is_needed(keys, key)
    ]
    columns = joined(Text(spellings[1], spellings[2]) for spellings in named[:6])
    return message("One row of a table must name the columns, each in its own cell: {columns}…", columns=columns)


def _is_needed(keys: Keys, key: str) -> bool:
    return key != "id" and key in keys.specs and keys.specs[key].field.is_required()


def records_in(grid: Grid, keys: Keys, problems: Problems) -> list[Node] | None:
    """None where the grid has cells but no header."""
    limit = limits.CHARACTERS if keys.table == "characters" else limits.ENTRIES
    rest = iter(grid.rows)
    head = list(islice(rest, HEADER_SEARCH))
    grid = _upright(replace(grid, rows=chain(head, rest)), head, keys)
    is_loose = not grid.turned and not any(header_score(cells, keys) for _, cells in head)
    header: list[Scalar] = []
    columns: list[str | None] = []
    named: frozenset[str] = frozenset()
    seen: set[str] = set()
    records: list[Node] = []
    above: list[tuple[int, Sequence[str]]] = []
    values = 0
    broken_rows = {row for row, _ in grid.broken}
    titles: Sequence[str] = ()
    for number, written in grid.rows:
        cells, filled = written, [cell for cell in written if cell]
        values += max(1, len(filled))
        limits.VALUES.check(values, grid.where())
        if not filled and number not in broken_rows:
            continue
        # A second table, pasted under the first, brings its own header.
        is_header = (
            not (header and grid.turned) and _opens_like_a_header(filled, keys, header) and header_score(cells, keys)
        ) or (is_loose and not header and is_loose_header(cells, keys))
        if header and not is_header:
            mended = grid.mender.row(grid.title, titles, columns.index("name") if "name" in named else None, written)
            readings.note_row((number, mended.cells), mended)
            if mended.changed:
                cells, filled = mended.cells, [cell for cell in mended.cells if cell]
                grid.broken -= {(number, column + 1) for column in mended.changed}
            if mended.is_left_out or (mended.changed and not filled):
                continue
        if is_header:
            readings.note_header(keys, grid.where, (number, cells), grid.title)
            titles, columns = cells, keys.columns(cells)
            named = frozenset(filter(None, columns))
            header = [
                Heading(cell, grid.where(number, column), key=key)
                for column, (cell, key) in enumerate(zip(cells, columns, strict=True))
            ]
        elif not header:
            above.append((number, cells))
            if len(above) > HEADER_SEARCH:
                readings.note_headless(keys, grid.where, above)
                return None
        elif grid.turned and is_remarks(cells, columns, grid.name_at, keys):
            text = message(
                "This column holds remarks, not a character, so it is not read: {shown}.", shown=quoted(filled[0])
            )
            problems.warn(grid.where(number), text)
        elif (
            len(filled) == 1
            and number not in broken_rows
            and (len(cells) == 1 or len(header) > 2 or _REMARK.match(filled[0]))
            and not _FAILED_FORMULA.fullmatch(filled[0])
        ):
            problems.add(_skipped(grid.where(number), filled[0]))
        elif label := next((label for label in _labels(cells, filled, columns) if is_total(label, filled, seen)), None):
            problems.add(_skipped(grid.where(number), label))
        else:
            seen.update(filled)
            with problems:
                pairs = _pairs(grid, number, _spread(cells, grid.spans.get(number, []), columns), header, problems)
                records.append(Mapping(list(pairs), grid.where(number), is_row=True, columns=named))
            limit.check(len(records), grid.where())
    if above and not header:
        readings.note_headless(keys, grid.where, above)
        _propose_names([list(filter(None, cells)) for _, cells in above], keys, grid.file, problems)
        return None
    for number, cells in above:
        # One cell is a title. Several may be an entry that was put above the header.
        if len(filled := list(filter(None, cells))) > 1:
            problems.add(_skipped(grid.where(number), filled[0]))
    return records


def _propose_names(rows: list[Sequence[str]], keys: Keys, file: str, problems: Problems) -> None:
    """A header that lacks only its column of names most likely starts with it."""
    for cells in (cells for cells in rows if cells):
        first, *others = keys.columns(cells)
        if not first and len(set(others) - {None}) > 1:
            name = Text(*keys.spellings["name"][1:3])[problems.language]
            problems.propose(Proposal("synonyms", cells[0], name), Unknown("column", keys.table, cells[0], file))
            return


def _opens_like_a_header(filled: Sequence[str], keys: Keys, header: list[Scalar]) -> bool:
    return not header or any(
        keys.find(cell) in ("name", "id") or keys.stand_ins.find(cell) == "name" for cell in filled[:2]
    )


def _labels(cells: Sequence[str], filled: Sequence[str], columns: Sequence[str | None]) -> list[str]:
    """The cells in which a row of sums would say what it is."""
    return list(
        dict.fromkeys([*filled[:1], *(cell for cell, key in zip(cells, columns, strict=False) if key == "name")])
    )


def _spread(cells: Sequence[str], spans: list[tuple[int, int]], columns: Sequence[str | None]) -> Sequence[str]:
    """A value merged across columns holds for each of their fields."""
    spread = list(cells)
    for first, last in spans:
        fields = [at for at in range(first, min(last + 1, len(columns), len(cells))) if columns[at] not in _PROSE]
        if fields[:1] == [first]:
            for at in fields:
                spread[at] = cells[first] if at == first or columns[at] != columns[first] else ""
    return spread


def _skipped(where: Where, text: str) -> Problem:
    shown = quoted(text)
    one = message("This row is not part of the table, so it is not read: {shown}.", shown=shown)
    several = message("These rows are not part of the table, so they are not read: {}.")
    return Problem(where, one, True, (shown,), several)


def _pairs(
    grid: Grid, number: int, cells: Sequence[str], header: list[Scalar], problems: Problems
) -> Iterator[tuple[Scalar, Node]]:
    if grid.separator and len(cells) > len(header) and (any(cells[len(header) :]) or _cut_decimal(cells)):
        sign = quoted(grid.separator.replace("\t", "Tab"))
        cure = message("Put a cell that holds {sign} between double quotes.", sign=sign)
        if grid.first_row:
            cure = message("Inside a cell, write “|” as “\\|”.")
        cause = message("This row has more cells than the header.")
        raise Unreadable(grid.where(number), cause.then(cure))
    for column, title in enumerate(header):
        cell = cells[column] if column < len(cells) else ""
        if (number, column + 1) in grid.broken or (cell[:1] in ("#", "E") and _FAILED_FORMULA.fullmatch(cell)):
            raise Unreadable(
                grid.where(number, column),
                message("This cell’s formula failed or has no saved result. Type the value, or recalculate and save."),
            )
        if cell and title.text:
            yield title, Scalar(cell, grid.where(number, column), isinstance(cell, DateCell))
        elif cell:
            problems.warn(
                title.where,
                message("This column has no header, so it is not read."),
            )


def _cut_decimal(cells: Sequence[str]) -> bool:
    """As where `Force x 1,5` is written without quotes between commas."""
    return any(re.search("[xX*×] ?[0-9]$", cell) and after.isdigit() for cell, after in pairwise(cells))
