"""A roster with one character a column."""

from collections.abc import Sequence
from itertools import zip_longest

from vttbridge.language.text import slug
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
