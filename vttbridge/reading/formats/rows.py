"""A grid's rows as records. Every row and column that is left out is accounted for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise

from vttbridge.language import Text, message, quoted, slug
from vttbridge.problems import Problem, Problems, Proposal, Unknown, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.formats import readings
from vttbridge.reading.formats.cell_texts import scalar_at
from vttbridge.reading.formats.grid import Grid
from vttbridge.reading.formats.headers import HEADER_SEARCH, header_score, is_loose_header
from vttbridge.reading.formats.totals import is_total
from vttbridge.reading.formats.turned import is_remarks, upright
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Around, Heading, Mapping, Node, Scalar

_REMARK = re.compile(r"[*#]|\([a-z0-9]\) |(?:\S+ ){6}")
# Of those, the ones that head nothing: `Armes de guerre de corps à corps` is long, and is no sentence.
_NO_HEADING = re.compile(r"[*#]|\([a-z0-9]\) |(?:\S+ ){6}.*[.:!?]|(?:\S+ ){10}")
_MOST_SECTIONS = 200
# Columns that a value merged across them does not fill, or come from.
_PROSE = (None, "id", "name", "notes", "gm_notes", "concept")
_FAILED_FORMULA = re.compile(r"#(?:REF!|N/A|DIV/0!|NAME\?|NOM ?\?|VALUE!|VALEUR ?!|NUM!|NOMBRE!)|Err ?:[0-9]{3}")


def records_in(grid: Grid, keys: Keys, problems: Problems) -> list[Mapping] | None:
    """None where the grid has cells but no header."""
    rest = iter(grid.rows)
    head = list(islice(rest, HEADER_SEARCH))
    grid = upright(replace(grid, rows=chain(head, rest)), head, keys)
    is_loose = not grid.turned and not any(header_score(cells, keys) for _, cells in head)
    return _Rows(grid, keys, problems, is_loose).read()


@dataclass
class _Rows:
    grid: Grid
    keys: Keys
    problems: Problems
    # No row names two of our columns, so one that has only a column of names will do.
    is_loose: bool
    _header: tuple[Heading, ...] = ()
    _titles: Sequence[str] = ()
    _columns: Sequence[str | None] = ()
    _name_at: int | None = None
    _above: list[tuple[int, Sequence[str]]] = field(default_factory=list)
    _records: list[Mapping] = field(default_factory=list)
    # The cells of the records so far.
    _seen: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._limit = limits.CHARACTERS if self.keys.table == "characters" else limits.ENTRIES
        self._broken_rows = {row for row, _ in self.grid.broken}
        self._around = Around((*self.grid.headings, *filter(None, [self.grid.sheet])))
        self._outer = self._around.titles

    def read(self) -> list[Mapping] | None:
        grid, values = self.grid, 0
        for number, cells in grid.rows:
            filled = [cell for cell in cells if cell]
            values += max(1, len(filled))
            if values > limits.VALUES.most:
                raise limits.VALUES.refusal(grid.where())
            if not filled and number not in self._broken_rows:
                continue
            if self._is_header(cells, filled):
                self._open(number, cells)
            elif self._header:
                self._row(number, cells, filled)
            else:
                self._above.append((number, cells))
                if len(self._above) > HEADER_SEARCH:
                    break
        if self._above and not self._header:
            readings.note_headless(self.keys, grid.where, self._above)
            self._propose_names()
            return None
        for number, cells in self._above:
            # One cell is a title. Several may be an entry that was put above the header.
            if len(filled := list(filter(None, cells))) > 1:
                self.problems.add(_skipped(grid.where(number), filled[0]))
        return self._records

    def _is_header(self, cells: Sequence[str], filled: Sequence[str]) -> bool:
        keys = self.keys
        if not self._header:
            return bool(header_score(cells, keys)) or (self.is_loose and is_loose_header(cells, keys))
        # A second table, pasted under the first, brings its own header.
        firsts = [cell for cell in filled[:2] if not (self.grid.turned or cell[-1].isdigit())]
        opens = any(keys.find(cell) in ("name", "id") or keys.stand_ins.find(cell) == "name" for cell in firsts)
        return opens and bool(header_score(cells, keys))

    def _open(self, number: int, cells: Sequence[str]) -> None:
        grid = self.grid
        if not self._header:
            titles = [filled[0] for _, row in self._above if len(filled := list(filter(None, row))) == 1]
            self._outer = (*(title for title in reversed(titles) if not _NO_HEADING.match(title)), *self._outer)
            self._around = Around(self._outer)
        readings.note_header(self.keys, grid.where, (number, cells), grid.title)
        self._titles, self._columns = cells, self.keys.columns(cells)
        self._name_at = self._columns.index("name") if "name" in self._columns else None
        self._header = tuple(
            Heading(str(cell), grid.where(number, at), key=key, at=at, is_hidden=at in grid.hidden_columns)
            for at, (cell, key) in enumerate(zip(cells, self._columns, strict=True))
        )

    def _row(self, number: int, written: Sequence[str], filled: Sequence[str]) -> None:
        grid, problems = self.grid, self.problems
        mended = grid.mender.row(grid.title, self._titles, self._name_at, written)
        readings.note_row((number, cells := mended.cells), mended)
        if mended.changed:
            filled = [cell for cell in cells if cell]
            grid.broken -= {(number, column + 1) for column in mended.changed}
        if mended.is_left_out or (mended.changed and not filled):
            return
        if grid.turned and is_remarks(cells, self._columns, grid.name_at, self.keys):
            text = message(
                "This column holds remarks, not a character, so it is not read: {shown}.", shown=quoted(filled[0])
            )
            problems.warn(grid.where(number), text)
        elif self._is_lone_text(number, cells, filled):
            self._section(number, filled[0])
        elif label := self._total_label(number, cells, filled):
            problems.add(_skipped(grid.where(number), label))
        else:
            self._seen.update(filled)
            around = self._around._replace(is_hidden=True) if number in grid.hidden_rows else self._around
            with problems:
                spread = _spread(cells, grid.spans[number], self._columns) if number in grid.spans else cells
                pairs = list(_pairs(grid, number, spread, self._header, problems))
                self._records.append(Mapping(pairs, grid.where(number), self._header, around=around))
            if len(self._records) > self._limit.most:
                raise self._limit.refusal(grid.where())

    def _is_lone_text(self, number: int, cells: Sequence[str], filled: Sequence[str]) -> bool:
        if len(filled) != 1 or number in self._broken_rows or _FAILED_FORMULA.fullmatch(filled[0]):
            return False
        return bool(
            len(cells) == 1
            or len(self._header) > 2
            or _REMARK.match(filled[0])
            or self.keys.gm_words.find(filled[0].split()[0])
            or self._names_the_table(filled[0])
        )

    def _names_the_table(self, text: str) -> bool:
        """As `Ranged weapons` and `Armes à distance` do."""
        words = slug(text).split("-")
        return not self.keys.plurals.isdisjoint((words[0], words[-1]))

    def _section(self, number: int, text: str) -> None:
        """It heads the rows below it, unless it is a remark."""
        around, is_remark = self._around, _NO_HEADING.match(text)
        self.problems.add((_skipped if is_remark else _heading)(self.grid.where(number), text))
        # A long line may still say that what follows is secret.
        if is_remark and text[0].isalpha():
            self._around = around._replace(earlier=(*around.earlier[-_MOST_SECTIONS:], text))
        elif not is_remark:
            earlier = (*around.earlier, *around.titles[: len(around.titles) - len(self._outer)])
            self._around = Around((text, *self._outer), earlier[-_MOST_SECTIONS:])

    def _total_label(self, number: int, cells: Sequence[str], filled: Sequence[str]) -> str | None:
        """Of a row of sums or of averages."""
        name = cells[self._name_at] if self._name_at is not None and self._name_at < len(cells) else ""
        is_summing = number in self.grid.summing_rows
        labels = (*filled[:1], name) if name and name != filled[0] else filled[:1]
        return next((one for one in labels if is_total(one, filled, self._seen, self._titles, is_summing)), None)

    def _propose_names(self) -> None:
        """A header that lacks only its column of names most likely starts with it."""
        keys, where = self.keys, self.grid.where()
        for cells in ([cell for cell in row if cell] for _, row in self._above):
            first, *others = keys.columns(cells) or [None]
            if cells and not first and any(others) and not any(cell[0].isdigit() for cell in cells):
                name, place = Text(*keys.spellings["name"][1:3])[self.problems.language], keys.place(where)
                unknown = Unknown("column", keys.table, cells[0], where.file, place)
                self.problems.propose(Proposal("synonyms", cells[0], name, place), unknown)
                return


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


def _heading(where: Where, text: str) -> Problem:
    shown = quoted(text)
    one = message("This row is not part of the table, so it is taken for a heading: {shown}.", shown=shown)
    several = message("These rows are not part of the table, so they are taken for headings: {}.")
    return Problem(where, one, True, (shown,), several)


def _pairs(
    grid: Grid, number: int, cells: Sequence[str], header: Sequence[Heading], problems: Problems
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
            yield title, scalar_at(cell, grid.where(number, column))
        elif cell:
            problems.warn(
                title.where,
                message("This column has no header, so it is not read."),
            )


def _cut_decimal(cells: Sequence[str]) -> bool:
    """As where `Force x 1,5` is written without quotes between commas."""
    return any(re.search("[xX*×] ?[0-9]$", cell) and after.isdigit() for cell, after in pairwise(cells))
