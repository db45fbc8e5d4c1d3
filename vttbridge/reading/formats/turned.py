"""A roster with one character a column."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from vttbridge.language import slug
from vttbridge.reading import limits
from vttbridge.reading.formats.grid import Grid
from vttbridge.reading.formats.headers import header_score
from vttbridge.reading.keys import Keys

# The labels may stand right of a margin, of a column of headings, or of some characters.
_LABEL_SEARCH = 10
_REMARK_TITLES = ("remark", "remarks", "remarque", "comment", "comments", "observation", "observations")


def labels_in(rows: Sequence[Sequence[str]], keys: Keys) -> tuple[int, list[str]]:
    """The column that names the most fields, and its cells. The row of names may have no label, or any."""
    if keys.table != "characters":
        return 0, []
    columns = [list(column) for column in zip_longest(*(row[:_LABEL_SEARCH] for row in rows), fillvalue="")]
    if not columns:
        return 0, []
    found = [keys.columns(column) for column in columns]
    at = max(range(len(columns)), key=lambda at: len(set(found[at]) - {None}))
    top = next((number for number, row in enumerate(rows) if any(row[at + 1 :])), None)
    scores = sum("." in (key or "") for key in found[at])
    if top is not None and scores > 1 and {"name", "id"}.isdisjoint(found[at]):
        key = found[at][top]
        is_corner = not key or (key in keys.specs and keys.specs[key].scores)
        if is_corner and not any(cell[:1].isdigit() for cell in rows[top][at + 1 :]):
            columns[at][top] = "name"
    return at, columns[at]


def is_remarks(cells: Sequence[str], columns: Sequence[str | None], name_at: int, keys: Keys) -> bool:
    """A column that is headed like notes, or that has sentences and no figure where the others have scores."""
    title = cells[name_at]
    if keys.find(title) in ("notes", "gm_notes") or slug(title) in _REMARK_TITLES:
        return True
    scores = [cell for cell, key in zip(cells, columns, strict=False) if cell and "." in (key or "")]
    return all(cell[0].isalpha() for cell in scores) and any(" " in cell for cell in scores)


def turned_score(rows: Sequence[Sequence[str]], keys: Keys) -> int:
    """The `header_score` of a column of labels."""
    return header_score(labels_in(rows, keys)[1], keys)


def upright(grid: Grid, head: list[tuple[int, Sequence[str]]], keys: Keys) -> Grid:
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
        hidden_rows={column + 1 for column in grid.hidden_columns},
        hidden_columns={places[row] for row in grid.hidden_rows if row in places},
        summing_rows=set(),
        turned=numbers,
        name_at=name_at,
    )
