"""Tells a table's header from its other rows."""

from collections.abc import Sequence

from vttbridge.language import Text, joined, message
from vttbridge.reading.keys import Keys

# A header further down than this is not looked for.
HEADER_SEARCH = 200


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
