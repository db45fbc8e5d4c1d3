"""xlsx, xls and ods as grids."""

import datetime
import io
from collections.abc import Iterator
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from vttbridge.language.messages import message
from vttbridge.reading import limits
from vttbridge.reading.formats.grid import DateCell, Grid
from vttbridge.reading.formats.workbook_survey import DAMAGE, Merge, Survey, surveys_of
from vttbridge.reading.problems import Problems, Unreadable, Where


def grids_of(data: bytes, file: str, problems: Problems) -> list[Grid]:
    try:
        surveys = surveys_of(data, Where(file))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = []
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                text = message("This sheet is hidden, so it is not read.")
                problems.warn(Where(file, sheet=about.name), text)
            elif about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name)
                last_row, last_column = sheet.end or (0, 0)
                limits.SHEET_AREA.check((last_row + 1) * (last_column + 1), Where(file, sheet=about.name))
                survey = surveys.get(about.name, Survey())
                merges = sheet.merged_cell_ranges or survey.merges
                spans = _spans(merges, last_row)
                grids.append(Grid(file, about.name, _rows(sheet, merges), broken=survey.broken, spans=spans))
    except (CalamineError, *DAMAGE) as error:
        raise Unreadable(
            Where(file),
            message(
                "This is not a readable workbook. Open it in your spreadsheet and save it again, with no password."
            ),
        ) from error
    return grids


def _spans(merges: list[Merge], last_row: int) -> dict[int, list[tuple[int, int]]]:
    spans: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, right) in merges:
        for row in range(top, min(bottom, last_row) + 1) if right > left else ():
            spans.setdefault(row + 1, []).append((left, right))
    return spans


def _rows(sheet: Any, merges: list[Merge]) -> Iterator[tuple[int, list[str]]]:
    # With the empty area, so that the addresses in messages are the real ones.
    rows = sheet.to_python(skip_empty_area=False)
    # A value merged down a column holds for each of its rows.
    for (top, left), (bottom, _) in merges:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(cell != "" for cell in row):
                row[left] = rows[top][left]
    for number, row in enumerate(rows, 1):
        yield number, [_text(cell) for cell in row]


def _text(cell: object) -> str:
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return DateCell(cell)
    if isinstance(cell, float):
        return f"{cell:.12g}"
    return str(cell).replace("\r\n", "\n").strip()
