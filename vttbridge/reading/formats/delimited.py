"""csv, tsv and pasted tables as grids."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from vttbridge.language import message
from vttbridge.problems import Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.formats.grid import Grid
from vttbridge.reading.formats.headers import HEADER_SEARCH, header_score, is_loose_header
from vttbridge.reading.formats.turned import turned_score
from vttbridge.reading.keys import Keys

_SEPARATORS = ("\t", ";", "|", ",")
# How spreadsheets are told that a cell is text: ="3-5" or '3-5.
_FORCED_TEXT = re.compile(r'="(.*)"|\'([-+=@0-9].*)', re.DOTALL)
_MARKDOWN_RULE = re.compile(r"[-|:+= ]+")


def first_rows(text: str, file: str, keys: Keys) -> Iterator[list[list[str]]]:
    """The rows among which a header is looked for, as each separator would cut them."""
    for separator in _SEPARATORS:
        yield list(_first_rows(text, file, separator, keys))


def _first_rows(text: str, file: str, separator: str, keys: Keys) -> Iterator[list[str]]:
    return (cells for _, cells in islice(_rows(text[:100_000], file, separator, keys, strict=False), HEADER_SEARCH))


def grid_of(text: str, file: str, keys: Keys) -> Grid:
    """The separator that yields our own column names is the right one."""

    def score(separator: str) -> tuple[int, bool, int, int]:
        rows = list(_first_rows(text, file, separator, keys))
        named = max([turned_score(rows, keys), *(header_score(cells, keys) for cells in rows)])
        if named:
            return named, False, 0, 0
        known = max((len(set(keys.columns(cells)) - {None}) for cells in rows), default=0)
        return 0, any(is_loose_header(cells, keys) for cells in rows), known, sum(len(cells) > 1 for cells in rows)

    separator = max(_SEPARATORS, key=score)
    limits.SHEET_AREA.check(text.count(separator), Where(file))
    return Grid(file, None, _rows(text, file, separator, keys, strict=True), separator)


def _rows(text: str, file: str, separator: str, keys: Keys, strict: bool) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline=None)
    if separator == "|":
        yield from _piped_rows(lines, keys)
        return
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict), 1):
            yield number, [_text(cell.strip()) for cell in cells]
    except csv.Error as error:
        cause = message("A double quote is not closed, or text follows it. Remove it, or quote the whole cell.")
        if "field limit" in str(error):
            cause = message("A cell is past the limit of 20,000 letters.").then(cause)
        raise Unreadable(Where(file, row=number + 1), cause) from error


def _text(cell: str) -> str:
    forced = _FORCED_TEXT.fullmatch(cell) if cell[:1] in "='" else None
    return (forced[1] or forced[2] or "") if forced else cell


def _piped_rows(lines: io.StringIO, keys: Keys) -> Iterator[tuple[int, list[str]]]:
    """A table copied from a web page has its header one cell to a line."""
    header: list[str] = []
    number = 0
    for number, line in enumerate(lines, 1):
        cells = [
            _text(cell.strip()) for cell in next(csv.reader([line[:100_000]], delimiter="|", skipinitialspace=True), [])
        ]
        if len(cells) == 2 and not cells[1] and keys.names.find(cells[0]):
            header.append(cells[0])
        elif line.strip() and not _MARKDOWN_RULE.fullmatch(line.strip()):
            if header:
                yield number - 1, header
                header = []
            yield number, cells
    if header:
        yield number, header
