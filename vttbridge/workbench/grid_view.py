"""A spreadsheet for a page: some of its rows, with the faults at their cells."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from vttbridge.editing.importing.kinds import Reader
from vttbridge.editing.importing.meanings import Meaning, Understood
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import Language
from vttbridge.model.compendium import Json
from vttbridge.problems import Problem, Where
from vttbridge.reading.formats.cell_texts import stored_text
from vttbridge.reading.formats.readings import Reading, Row
from vttbridge.workbench.meaning_view import column_options, columns_of, words_of
from vttbridge.workbench.routing import Asked

ROWS_A_PAGE = 25
_MOST_GRIDS = 40
_MOST_COLUMNS = 300


class View(Asked):
    """Which rows of a grid."""

    page: int = 0
    onlyFaulty: bool = False


@dataclass(frozen=True)
class Grids:
    snapshot: Snapshot
    reader: Reader
    found: Understood
    chosen: Mapping[str, Meaning]
    language: Language

    def json(self, views: Mapping[str, View]) -> Json:
        return {
            "grids": list(self._grids(views)),
            "columnOptions": column_options(self.reader, self.language),
            **words_of(self.reader, self.found, self.chosen, self.language),
        }

    def _grids(self, views: Mapping[str, View]) -> Iterator[Json]:
        faults: dict[Where, list[Problem]] = {}
        for problem in self.found.loaded.problems.each:
            faults.setdefault(problem.where, []).append(problem)
        marked = {where._replace(column=None) for where in faults}
        for reading in self.found.readings[:_MOST_GRIDS]:
            start = reading.where(reading.header[0])
            id_ = f"{self.snapshot.name(start.file)}/{start.sheet}/{start.row}"
            view = views.get(id_, View())
            columns = list(columns_of(reading, self.found, self.chosen, self.language))[:_MOST_COLUMNS]
            filled = {at for _, cells in reading.rows for at, cell in enumerate(cells) if cell}
            shown = [at for at, column in enumerate(columns) if column["title"] or at in filled]
            faulty = [row for row in reading.rows if _is_faulty(reading, row, faults, marked)]
            rows = faulty if view.onlyFaulty and faulty else reading.rows
            pages = max(1, -(-len(rows) // ROWS_A_PAGE))
            page = min(max(view.page, 0), pages - 1)
            yield {
                "id": id_,
                "file": self.snapshot.name(start.file),
                "sheet": start.sheet,
                "table": reading.keys.table,
                "columns": [
                    columns[at] | {"faults": self._said(faults.get(reading.where(reading.header[0], at), ()))}
                    for at in shown
                ],
                "rows": [self._row(reading, row, shown, faults) for row in rows[page * ROWS_A_PAGE :][:ROWS_A_PAGE]],
                "count": len(reading.rows),
                "faultyCount": len(faulty),
                "page": page,
                "pages": pages,
            }

    def _row(self, reading: Reading, row: Row, shown: list[int], faults: Mapping[Where, list[Problem]]) -> Json:
        number, cells = row
        whole, mended = reading.where(number), reading.mended.get(number)
        written = mended.written if mended else cells
        return {
            "number": number,
            # A character that has a column to itself goes by that column's letter.
            "label": whole.column or str(number),
            "faults": self._said(faults.get(whole, ())),
            "isLeftOut": bool(mended and mended.is_left_out),
            # How a mend names it, and how one leaves it out.
            "named": mended and {"sheet": reading.sheet, "row": mended.name, "nth": mended.nth_named},
            "whole": mended
            and {
                "sheet": reading.sheet,
                "without": [*map(stored_text, filter(None, written))],
                "nth": mended.nth_alike,
            },
            "cells": [
                {
                    "at": at,
                    "address": f"{(where := reading.where(number, at)).column}{where.row}",
                    "text": cells[at] if at < len(cells) else "",
                    "was": written[at] if at < len(written) else "",
                    "isMended": bool(mended and at in mended.changed),
                    "faults": self._said(faults.get(where, ())),
                }
                for at in shown
            ],
        }

    def _said(self, problems: Sequence[Problem]) -> list[Json]:
        shortened = self.snapshot.shortened
        return [{"message": shortened(one.text[self.language]), "isWarning": one.is_warning} for one in problems]


def _is_faulty(reading: Reading, row: Row, faults: Mapping[Where, list[Problem]], marked: set[Where]) -> bool:
    """A row that was mended stays among them, so that it does not vanish under the GM's hands."""
    whole, mended = reading.where(row[0]), reading.mended.get(row[0])
    if mended and (mended.changed or mended.is_left_out):
        return True
    if not whole.column:
        return whole in marked
    return any(reading.where(row[0], at) in faults for at in range(len(reading.columns)))
