"""What calamine does not tell: a zipped workbook's size before it is loaded, its failed formulas, an ods's merges."""

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO
from xml.etree import ElementTree

import xlrd
from xlsxwriter.utility import xl_cell_to_rowcol

from vttbridge.reading import limits
from vttbridge.reading.problems import Where

# The first and the last cell of a merge, each as a row and a column from 0.
Merge = tuple[tuple[int, int], tuple[int, int]]
DAMAGE = (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, KeyError, ValueError, RuntimeError, EOFError)

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


@dataclass
class Survey:
    # Rows and columns, from 1, of formulas that failed.
    broken: set[tuple[int, int]] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)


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
        sheets = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True).sheets()
    except Exception as error:
        # xlrd lets damage surface as whatever error it happens to cause.
        raise ValueError from error
    return {
        sheet.name: Survey(
            {
                (row + 1, column + 1)
                for row in range(sheet.nrows)
                for column, kind in enumerate(sheet.row_types(row))
                if kind == xlrd.XL_CELL_ERROR
            }
        )
        for sheet in sheets
    }


def _survey_xlsx(archive: zipfile.ZipFile, where: Where) -> dict[str, Survey]:
    targets = {
        link.get("Id"): link.get("Target", "")
        for link in ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    sheets: dict[str, Survey] = defaultdict(Survey)
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        name = sheet.get("name", "")
        target = next((targets[value] for key, value in sheet.attrib.items() if key.endswith("}id")), "")
        height = width = 0
        for row, column, cell in _xlsx_cells(archive.open(target[1:] if target.startswith("/") else f"xl/{target}")):
            if row > height or column > width:
                height, width = max(height, row), max(width, column)
                limits.SHEET_AREA.check(height * width, where._replace(sheet=name))
            if _has_failed(cell):
                sheets[name].broken.add((row, column))
    return sheets


def _xlsx_cells(sheet: IO[bytes]) -> Iterator[tuple[int, int, ElementTree.Element]]:
    """Those that hold something, with their row and column from 1. One with no address follows the one before it."""
    row = column = 0
    opened: list[ElementTree.Element] = []
    for event, element in ElementTree.iterparse(sheet, ("start", "end")):
        if event == "start":
            opened.append(element)
            if element.tag.endswith("}row"):
                row, column = int(element.get("r", row + 1)), 0
            continue
        opened.pop()
        if element.tag.endswith("}c"):
            address = element.get("r")
            down, across = xl_cell_to_rowcol(address.upper()) if address else (row - 1, column)
            column = across + 1
            if len(element):
                yield down + 1, column, element
        # What has been read is let go, so that a sheet is never all in memory. A cell's parts go with the cell.
        if opened and not opened[-1].tag.endswith("}c"):
            opened[-1].remove(element)


def _has_failed(cell: ElementTree.Element) -> bool:
    # A formula whose result is text may rightly be empty.
    may_be_empty = cell.get("t") == "str" or not cell[0].tag.endswith("}f")
    return cell.get("t") == "e" or not (may_be_empty or cell.findtext("{*}v"))


def _survey_ods(archive: zipfile.ZipFile, where: Where) -> dict[str, Survey]:
    sheets: dict[str, Survey] = defaultdict(Survey)
    name, row, column, rows_here, width = "", 0, 0, 0, 0
    for event, element in ElementTree.iterparse(archive.open("content.xml"), ("start", "end")):
        tag = element.tag.removeprefix(_TABLE)
        if event == "end":
            element.clear()
        elif tag == "table":
            name, row, rows_here, width = element.get(f"{_TABLE}name", ""), 1, 0, 0
        elif tag == "table-row":
            row, column, rows_here = row + rows_here, 0, int(element.get(f"{_TABLE}number-rows-repeated", 1))
        elif tag in ("table-cell", "covered-table-cell"):
            column += int(element.get(f"{_TABLE}number-columns-repeated", 1))
            types = {value for key, value in element.attrib.items() if key.endswith("}value-type")}
            if types:
                width = max(width, column)
                limits.SHEET_AREA.check((row + rows_here) * width, where._replace(sheet=name))
            down, across = (int(element.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
            if types and down * across > 1:
                sheets[name].merges.append(((row - 1, column - 1), (row + down - 2, column + across - 2)))
            if "error" in types:
                sheets[name].broken.add((row, column))
    return sheets
