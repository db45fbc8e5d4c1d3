"""An xlsx template."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime

import xlsxwriter  # type: ignore[import-untyped,unused-ignore]

# Fixed, so that the same rows give the same bytes.
_CREATED = datetime(2000, 1, 1, tzinfo=UTC)
# Columns that a GM adds must be text too.
_SPARE_COLUMNS = 30
# The built-in text format, which every spreadsheet program knows by this number.
_TEXT = 49


def workbook(sheet_name: str, rows: Sequence[Sequence[str]]) -> bytes:
    """The first row is the header. Every column is text, so that a spreadsheet does not take `3-5` for a date."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"created": _CREATED})
        sheet = book.add_worksheet(sheet_name)
        text = book.add_format({"num_format": _TEXT})
        header = book.add_format({"num_format": _TEXT, "bold": True, "bottom": 1})
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, max(8, *map(len, cells)) + 3, text)
            for row, cell in enumerate(cells):
                if cell:
                    sheet.write_string(row, column, cell, text if row else header)
        sheet.set_column(len(rows[0]), len(rows[0]) + _SPARE_COLUMNS, 14, text)
        sheet.freeze_panes(1, 0)
        # Otherwise Excel flags each figure, and offers to undo the text format.
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    return data.getvalue()
