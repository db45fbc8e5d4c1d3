"""Cells of a spreadsheet that are read otherwise than they are written. They are listed in its file of edits.

(cells):
- {row: Whip, column: Bonus, was: 2026-05-03, now: 3 to 5}
- {sheet: Old, without: [Club, 2, blunt], nth: 2}

Unlike an edit, a mend comes before the row is read, so it can cure a row that has no readable name or value.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from vttbridge.language import message, quoted
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.formats import edits_file
from vttbridge.reading.formats.cell_texts import stored_text
from vttbridge.reading.formats.edits_file import dropped_words, still_has
from vttbridge.reading.nodes import Formatted, Mapping, Node, Scalar, items_of, plain_of

# Columns whose mended cells may have kept a whole row from players.
_DECISIVE = ("secret", "role", "name")


class Mend(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    sheet: str = ""
    # The row's name, which holds when rows move.
    row: str = ""
    column: str = ""
    was: str = ""
    now: str = ""
    # The filled cells of a row that is left out.
    without: tuple[str, ...] = ()
    # Which of the rows that are alike.
    nth: int = 1


class Mended(NamedTuple):
    cells: Sequence[str]
    written: Sequence[str]
    name: str
    # Among the rows of that name, and among those with the same cells.
    nth_named: int
    nth_alike: int
    changed: frozenset[int] = frozenset()
    is_left_out: bool = False


def mends_of(file: Path, problems: Problems) -> list[Mend]:
    sections = edits_file.sections_in(file.with_name(file.name + edits_file.SUFFIX), problems)
    older = edits_file.node_in(file.with_name(file.name + edits_file.FORMAT_1_MENDS), problems)
    return [
        mend
        for node in (older, *(node for key, node in sections if edits_file.is_cells(key.text)))
        for mend in mends_in(node)
    ]


def mends_in(node: Node) -> list[Mend]:
    found = []
    for item in items_of(node):
        try:
            found.append(Mend.model_validate(plain_of(item)))
        except ValidationError:
            text = message("A mend has `row`, `column`, `was` and `now`, or else `without`.")
            raise Unreadable(item.where, text) from None
    return found


@dataclass
class Mender:
    """For one reading of one file."""

    mends: Iterable[Mend] = ()

    def __post_init__(self) -> None:
        self._left_out = {(mend.sheet, mend.without, mend.nth) for mend in self.mends if mend.without}
        self._by_row: dict[tuple[str, str, int], list[Mend]] = {}
        for mend in (mend for mend in self.mends if not mend.without):
            self._by_row.setdefault((mend.sheet, mend.row, mend.nth), []).append(mend)
        # Those whose cell has changed since.
        self._overtaken: list[Mend] = []
        self._met: Counter[tuple[str, str | tuple[str, ...]]] = Counter()

    def row(self, sheet: str, titles: Sequence[str], name_at: int | None, written: Sequence[str]) -> Mended:
        """A cell that has changed since it was mended is read as it now is."""
        filled = tuple(map(stored_text, filter(None, written)))
        name = (name_at is not None and name_at < len(written) and written[name_at]) or (filled[0] if filled else "")
        self._met[sheet, name] += 1
        self._met[sheet, filled] += 1
        row = Mended(written, written, name, self._met[sheet, name], self._met[sheet, filled])
        mends = self._by_row.pop((sheet, name, row.nth_named), ())
        if (sheet, filled, row.nth_alike) in self._left_out:
            self._left_out.remove((sheet, filled, row.nth_alike))
            return row._replace(is_left_out=True)
        if not mends:
            return row
        cells, changed = [*written, *[""] * (len(titles) - len(written))], set[int]()
        for mend in mends:
            places = (
                at
                for at, title in enumerate(titles)
                if title == mend.column and mend.was in (cells[at], stored_text(cells[at]))
            )
            if (at := next((at for at in places if at not in changed), None)) is not None:
                cells[at] = mend.now
                changed.add(at)
            else:
                self._overtaken.append(mend)
        return row._replace(cells=cells, changed=frozenset(changed))

    def settle(self, file: str, records: Sequence[Mapping], problems: Problems) -> None:
        """Tells of the mends that found no row, in the sheets that were read. What one hid stays hidden."""
        if not (self._by_row or self._overtaken or self._left_out):
            return
        sheets, where = {sheet for sheet, _ in self._met}, Where(file + edits_file.SUFFIX)
        unmet = [mend for (sheet, _, _), mends in self._by_row.items() if sheet in sheets for mend in mends]
        headings = [one for header in {id(row.header): row.header for row in records}.values() for one in header]
        for mend in (*unmet, *self._overtaken):
            dropped, is_gone = dropped_words(mend.was, mend.now), mend in unmet
            above = [
                one for one in headings if one.text == mend.column and (one.where.sheet or mend.sheet) == mend.sheet
            ]
            cells = [
                (one, cell) for one in above if dropped for row in records for key, cell in row.pairs if key is one
            ]
            telling = [
                one for one, cell in cells if isinstance(cell, Scalar) and still_has(cell.text, dropped, not is_gone)
            ]
            if any(one.key in _DECISIVE[:2] for one in above) or any(one.key in _DECISIVE for one in telling):
                text = message(
                    "The cell {column} of {name} was mended, and has since changed or gone. Players could see what it hid, so take that mend back.",
                    column=quoted(mend.column),
                    name=quoted(mend.row),
                )
                problems.error(where, text)
            elif is_gone:
                problems.warn(
                    where,
                    message(
                        "{name} is no longer in the table, so its mended cells are not used.", name=quoted(mend.row)
                    ),
                )
            for heading in (one for one in telling if one.key in (None, "notes", "concept")):
                heading.is_hidden = True
        for cells_left_out in (cells for sheet, cells, nth in self._left_out if sheet in sheets and nth == 1):
            hide_versions_of(cells_left_out, records, where, problems)


def cells_of(record: Mapping) -> list[str]:
    """A row's filled cells, whatever their format."""
    cells = (value for _, value in record.pairs if isinstance(value, Scalar))
    return [one.stored if isinstance(one, Formatted) else one.text for one in cells] if record.is_row else []


def hide_versions_of(cells: Sequence[str], records: Iterable[Mapping], where: Where, problems: Problems) -> None:
    """Of a row that was left out, and is no longer found: any that differs from it by one cell may be the same."""
    for record in records if len(cells) > 2 else ():
        now = cells_of(record)
        is_renamed = len(now) == len(cells) and sum(one != other for one, other in zip(now, cells, strict=True)) == 1
        if now and (is_renamed or (now[0] == cells[0] and len(set(now) & set(cells)) > 1)):
            record.around = record.around._replace(is_hidden=True)
            text = message(
                "{name} looks like {old}, which you left out, so players get nothing of it. To show it, remove the lines about {old} here.",
                name=quoted(now[0]),
                old=quoted(cells[0]),
            )
            problems.warn(where, text)
