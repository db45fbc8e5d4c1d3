"""The tables as the loader has understood them, for whoever wants to show that. Nothing is kept unless asked for."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Protocol

from vttbridge.problems import Where
from vttbridge.reading.formats.mends import Mended
from vttbridge.reading.keys import Keys

Row = tuple[int, Sequence[str]]


class Places(Protocol):
    def __call__(self, row: int | None = None, column: int | None = None) -> Where: ...


@dataclass
class Reading:
    """One header and the rows under it, with one record a row even where the sheet has one a column."""

    keys: Keys
    where: Places
    header: Row
    # The key of each column.
    columns: Sequence[str | None]
    sheet: str
    rows: list[Row] = field(default_factory=list)
    # By row. There are none where no header was found.
    mended: dict[int, Mended] = field(default_factory=dict)


_noted: ContextVar[list[Reading] | None] = ContextVar("noted", default=None)


@contextmanager
def noting() -> Iterator[list[Reading]]:
    readings: list[Reading] = []
    token = _noted.set(readings)
    try:
        yield readings
    finally:
        _noted.reset(token)


def is_noting() -> bool:
    return _noted.get() is not None


def note_header(keys: Keys, where: Places, header: Row, sheet: str = "") -> None:
    if (readings := _noted.get()) is not None:
        readings.append(Reading(keys, where, header, keys.columns(header[1]), sheet))


def note_row(row: Row, mended: Mended | None = None) -> None:
    if readings := _noted.get():
        readings[-1].rows.append(row)
        if mended:
            readings[-1].mended[row[0]] = mended


def note_headless(keys: Keys, where: Places, rows: Sequence[Row]) -> None:
    """Its header is taken to be the first of its fullest rows."""
    widths = [sum(map(bool, cells)) for _, cells in rows]
    at = next(at for at, width in enumerate(widths) if 3 * width >= 2 * max(widths))
    note_header(keys, where, rows[at])
    for row in rows[at + 1 :]:
        note_row(row)
