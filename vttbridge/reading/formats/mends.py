"""Cells of a spreadsheet that are read otherwise than they are written. They are listed beside it, in NAME.mends.yaml.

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

from vttbridge.language.messages import message
from vttbridge.language.text import quoted
from vttbridge.reading.formats import disk, files, yaml_file
from vttbridge.reading.nodes import items_of, plain_of
from vttbridge.reading.problems import Problems, Unreadable, Where

SUFFIX = ".mends.yaml"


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


def mended_file(path: Path) -> Path | None:
    """None where this is no file of mends."""
    name = path.name.removesuffix(SUFFIX)
    return path.with_name(name) if name != path.name and name.strip(".") else None


def mends_of(file: Path, problems: Problems) -> list[Mend]:
    path = file.with_name(file.name + SUFFIX)
    if not disk.is_file(path):
        return []
    files.check_inside(path, path.parent, Where(str(path)))
    found = []
    for item in items_of(yaml_file.parse(files.read_text(problems.reading(path)), str(path), problems)):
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
        self._met: Counter[tuple[str, str | tuple[str, ...]]] = Counter()

    def row(self, sheet: str, titles: Sequence[str], name_at: int | None, written: Sequence[str]) -> Mended:
        """A cell that has changed since it was mended is read as it now is."""
        filled = tuple(filter(None, written))
        name = (name_at is not None and name_at < len(written) and written[name_at]) or (filled[0] if filled else "")
        self._met[sheet, name] += 1
        self._met[sheet, filled] += 1
        row = Mended(written, written, name, self._met[sheet, name], self._met[sheet, filled])
        mends = self._by_row.pop((sheet, name, row.nth_named), ())
        if (sheet, filled, row.nth_alike) in self._left_out:
            return row._replace(is_left_out=True)
        if not mends:
            return row
        cells, changed = [*written, *[""] * (len(titles) - len(written))], set[int]()
        for mend in mends:
            places = (at for at, title in enumerate(titles) if title == mend.column and cells[at] == mend.was)
            if (at := next((at for at in places if at not in changed), None)) is not None:
                cells[at] = mend.now
                changed.add(at)
        return row._replace(cells=cells, changed=frozenset(changed))

    def report_unmet(self, file: str, problems: Problems) -> None:
        """Of the sheets that were read."""
        sheets = {sheet for sheet, _ in self._met} if self._by_row else set()
        for name in (name for sheet, name, _ in self._by_row if sheet in sheets):
            text = message("{name} is no longer in the table, so its mended cells are not used.", name=quoted(name))
            problems.warn(Where(file + SUFFIX), text)
