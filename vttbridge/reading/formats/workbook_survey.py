"""What calamine does not tell: a zipped workbook's size before it is loaded, its formulas, formats and hidden parts."""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import IO, Any
from xml.etree import ElementTree

import xlrd
from xlrd.formatting import std_format_strings
from xlsxwriter.utility import xl_cell_to_rowcol

from vttbridge.problems import Where
from vttbridge.reading import limits

# The first and the last cell of a merge, each as a row and a column from 0.
Merge = tuple[tuple[int, int], tuple[int, int]]
DAMAGE = (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, KeyError, ValueError, RuntimeError, EOFError)

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_LAST_COLUMN = 16_384
# A sum or an average of part of one column: `SUM(B2:B9)`, or `of:=AVERAGE([.B2:.B9])`.
_SUMMING = re.compile(r"(?:SUM|AVERAGE|MEDIAN|SUBTOTAL)\((?:[0-9]+[,;])?\[?\.?\$?([A-Z]+)\$?[0-9]+:\.?\$?\1\$?[0-9]")


@dataclass
class Survey:
    # Rows and columns, from 1, of formulas that failed.
    broken: set[tuple[int, int]] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    # Rows from 1, and columns from 0.
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    summing_rows: set[int] = field(default_factory=set)
    # By row and column from 1: a number's format or, where the file has it, the text that it shows.
    formats: dict[tuple[int, int], str] = field(default_factory=dict)
    shown: dict[tuple[int, int], str] = field(default_factory=dict)


def surveys_of(data: bytes, where: Where) -> dict[str, Survey]:
    """By sheet. Refuses a workbook that would not fit in memory."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return _survey_xls(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.UNPACKED_BYTES.check(sum(member.file_size for member in archive.infolist()), where)
        if "content.xml" in archive.namelist():
            return _survey_ods(archive, where)
        return _survey_xlsx(archive, where) if "xl/workbook.xml" in archive.namelist() else {}


def _survey_xls(data: bytes) -> dict[str, Survey]:
    try:
        book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True, formatting_info=True)
        codes = [getattr(book.format_map.get(style.format_key), "format_str", None) for style in book.xf_list]
        return {sheet.name: _xls_sheet(sheet, codes) for sheet in book.sheets()}
    except Exception as error:
        # xlrd lets damage surface as whatever error it happens to cause.
        raise ValueError from error


def _xls_sheet(sheet: Any, codes: list[str | None]) -> Survey:
    survey = Survey(
        hidden_rows={row + 1 for row, about in sheet.rowinfo_map.items() if about.hidden},
        hidden_columns={column for column, about in sheet.colinfo_map.items() if about.hidden or not about.width},
    )
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind == xlrd.XL_CELL_ERROR:
                survey.broken.add((row + 1, column + 1))
            elif (
                kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE)
                and (code := codes[sheet.cell_xf_index(row, column)])
                and code != "General"
            ):
                survey.formats[row + 1, column + 1] = code
    return survey


def _xlsx_formats(archive: zipfile.ZipFile) -> dict[str | None, str]:
    """By the number of a cell's style, where it has one."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    codes = {str(number): code for number, code in std_format_strings.items()}
    codes |= {one.get("numFmtId", ""): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/{*}numFmt")}
    found = (codes.get(style.get("numFmtId", "")) for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(at): code for at, code in enumerate(found) if code and code not in ("General", "@")}


def _survey_xlsx(archive: zipfile.ZipFile, where: Where) -> dict[str, Survey]:
    targets = {
        link.get("Id"): link.get("Target", "")
        for link in ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    sheets: dict[str, Survey] = defaultdict(Survey)
    formats = _xlsx_formats(archive)
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        name = sheet.get("name", "")
        target = next((targets[value] for key, value in sheet.attrib.items() if key.endswith("}id")), "")
        height = width = 0
        survey, part = sheets[name], archive.open(target[1:] if target.startswith("/") else f"xl/{target}")
        for row, column, cell in _xlsx_cells(part, survey):
            if row > height or column > width:
                height, width = max(height, row), max(width, column)
                limits.SHEET_AREA.check(height * width, where._replace(sheet=name))
            if _has_failed(cell):
                survey.broken.add((row, column))
            if formats and cell.get("t", "n") == "n" and (code := formats.get(cell.get("s"))):
                survey.formats[row, column] = code
            if len(cell) > 1 and _SUMMING.search(cell[0].text or ""):
                survey.summing_rows.add(row)
    return sheets


def _xlsx_cells(sheet: IO[bytes], survey: Survey) -> Iterator[tuple[int, int, ElementTree.Element]]:
    """Those that hold something, with their row and column from 1. One with no address follows the one before it.

    The rows and columns that are hidden go into the survey.
    """
    row = column = 0
    opened: list[ElementTree.Element] = []
    for event, element in ElementTree.iterparse(sheet, ("start", "end")):
        if event == "start":
            opened.append(element)
            if element.tag.endswith("}row"):
                row, column = int(element.get("r", row + 1)), 0
                if _is_hidden(element, "ht"):
                    survey.hidden_rows.add(row)
            elif element.tag.endswith("}col") and _is_hidden(element, "width"):
                first, last = (min(int(element.get(end, 1)), _LAST_COLUMN) for end in ("min", "max"))
                survey.hidden_columns.update(range(max(first, 1) - 1, last))
            continue
        opened.pop()
        if element.tag.endswith("}c"):
            address = element.get("r")
            down, across = _place_of(address) if address else (row - 1, column)
            column = across + 1
            if len(element):
                yield down + 1, column, element
        # What has been read is let go, so that a sheet is never all in memory. A cell's parts go with the cell.
        if opened and not opened[-1].tag.endswith("}c"):
            opened[-1].remove(element)


def _place_of(address: str) -> tuple[int, int]:
    letters = address.rstrip("0123456789")
    return int(address[len(letters) :]) - 1, _column_of(letters)


@lru_cache(maxsize=1024)
def _column_of(letters: str) -> int:
    return int(xl_cell_to_rowcol(f"{letters.upper()}1")[1])


def _is_hidden(line: ElementTree.Element, size: str) -> bool:
    return line.get("hidden") in ("1", "true") or float(line.get(size, 1)) == 0


def _has_failed(cell: ElementTree.Element) -> bool:
    # A formula whose result is text may rightly be empty.
    may_be_empty = cell.get("t") == "str" or not cell[0].tag.endswith("}f")
    return cell.get("t") == "e" or not (may_be_empty or cell.findtext("{*}v"))


def _survey_ods(archive: zipfile.ZipFile, where: Where) -> dict[str, Survey]:
    sheets: dict[str, Survey] = defaultdict(Survey)
    name, row, column, rows_here, width, is_hidden = "", 0, 0, 0, 0, False
    for event, element in ElementTree.iterparse(archive.open("content.xml"), ("start", "end")):
        tag, survey = element.tag.removeprefix(_TABLE), sheets[name]
        repeats = int(element.get(f"{_TABLE}number-columns-repeated", 1))
        if tag in ("table-cell", "covered-table-cell") and event == "end":
            column += repeats
            if types := {value for key, value in element.attrib.items() if key.endswith("}value-type")}:
                width = max(width, column)
                limits.SHEET_AREA.check((row + rows_here) * width, where._replace(sheet=name))
                places = [(row + down, column - back) for down in range(rows_here) for back in range(repeats)]
                _note_ods_cell(element, types, places, survey)
                survey.hidden_rows.update(range(row, row + rows_here) if is_hidden else ())
            element.clear()
        elif event == "end":
            if tag == "table-row":
                element.clear()
        elif tag == "table":
            name, row, column, rows_here, width = element.get(f"{_TABLE}name", ""), 1, 0, 0, 0
        elif tag == "table-column":
            if element.get(f"{_TABLE}visibility", "visible") != "visible":
                survey.hidden_columns.update(range(column, min(column + repeats, _LAST_COLUMN)))
            column += repeats
        elif tag == "table-row":
            row, column, rows_here = row + rows_here, 0, int(element.get(f"{_TABLE}number-rows-repeated", 1))
            is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
    return sheets


def _note_ods_cell(cell: ElementTree.Element, types: set[str], places: list[tuple[int, int]], survey: Survey) -> None:
    """`places` are all those that it is repeated in."""
    if not places:
        return
    row, column = places[0]
    down, across = (int(cell.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
    if down * across > 1:
        survey.merges.append(((row - 1, column - 1), (row + down - 2, column + across - 2)))
    if "error" in types:
        survey.broken.add((row, column))
    elif "string" not in types and (text := cell.find("{*}p")) is not None:
        survey.shown |= dict.fromkeys(places, "".join(text.itertext()).strip())
    if _SUMMING.search(cell.get(f"{_TABLE}formula", "")):
        survey.summing_rows.add(row)
