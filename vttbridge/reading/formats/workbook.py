"""xlsx, xls and ods as grids."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from vttbridge.language import Language, message
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.formats.cell_texts import DateCell, NumberCell
from vttbridge.reading.formats.grid import Grid
from vttbridge.reading.formats.number_formats import plain_number, shown_date, shown_number
from vttbridge.reading.formats.workbook_survey import DAMAGE, Merge, Survey, surveys_of


def grids_of(data: bytes, file: str, problems: Problems) -> list[Grid]:
    try:
        surveys = surveys_of(data, Where(file))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        # calamine cannot give the merged cells of an .ods, so the survey does.
        grids, is_ods = (
            [],
            zipfile.is_zipfile(io.BytesIO(data)) and "content.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist(),
        )
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                text = message("This sheet is hidden, so it is not read.")
                problems.warn(Where(file, sheet=about.name), text)
            elif about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=not is_ods)
                last_row, last_column = sheet.end or (0, 0)
                limits.SHEET_AREA.check((last_row + 1) * (last_column + 1), Where(file, sheet=about.name))
                survey = surveys.get(about.name, Survey())
                merges = survey.merges if is_ods else sheet.merged_cell_ranges or []
                spans = _spans(merges, last_row)
                grid = Grid(file, about.name, _rows(sheet, merges, survey, problems.language), spans=spans)
                grid.broken, grid.summing_rows = survey.broken, survey.summing_rows
                grid.hidden_rows, grid.hidden_columns = survey.hidden_rows, survey.hidden_columns
                grids.append(grid)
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


def _rows(sheet: Any, merges: list[Merge], survey: Survey, language: Language) -> Iterator[tuple[int, list[str]]]:
    # With the empty area, so that the addresses in messages are the real ones.
    rows = [
        [
            cell.replace("\r\n", "\n").strip() if isinstance(cell, str) else _text(cell, (number, at), survey, language)
            for at, cell in enumerate(row, 1)
        ]
        for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1)
    ]
    # A value merged down a column holds for each of its rows.
    for (top, left), (bottom, _) in merges:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(row):
                row[left] = rows[top][left]
    yield from enumerate(rows, 1)


def _text(cell: object, place: tuple[int, int], survey: Survey, language: Language) -> str:
    code, shown = survey.formats.get(place, ""), survey.shown.get(place, "")
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        date = DateCell(cell)
        date.shown = shown_date(cell, code, language) if code and isinstance(cell, datetime.date) else shown
        return date
    if isinstance(cell, bool) or not isinstance(cell, int | float):
        return str(cell)
    stored = plain_number(cell)
    if not shown and (code or "." in stored):
        shown = shown_number(cell, code or "General", language)
    if shown in ("", stored):
        return stored
    # A format may also add a % as mere text, to a number that is not a hundredth.
    digits = re.search(r"[0-9]+(?:[.,][0-9]+)?", shown)
    number = float(digits[0].replace(",", ".")) if digits else 0
    if "%" in shown and abs(number - abs(cell) * 100) <= abs(number - abs(cell)):
        return NumberCell(f"{plain_number(cell * 100)}%", shown, stored)
    return NumberCell(f"+{stored}" if shown[0] == "+" and cell >= 0 else stored, shown, stored)
