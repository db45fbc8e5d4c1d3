"""Any file that vttbridge reads, as a node."""

from collections import abc
from dataclasses import replace
from pathlib import Path

from vttbridge.language import Text, common_vocabulary, message
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign import workbooks
from vttbridge.reading.formats import delimited, files, markdown, yaml_file
from vttbridge.reading.formats.grid import Grid
from vttbridge.reading.formats.headers import header_advice, header_score, no_header
from vttbridge.reading.formats.mends import Mender, mends_of
from vttbridge.reading.formats.rows import records_in
from vttbridge.reading.formats.turned import labels_in
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Mapping, Node, Sequence

YAML = (".yaml", ".yml", ".json")
_MARKDOWN = ".md"
# These hold notes as often as tables.
_PAGES = (".txt", _MARKDOWN)
_DELIMITED = (".csv", ".tsv", *_PAGES)
_WORKBOOKS = (".xlsx", ".xls", ".ods")
TABULAR = (*_DELIMITED, *_WORKBOOKS)
_SHEET = ".pdf"
READABLE = (*YAML, *_DELIMITED, *_WORKBOOKS, _SHEET)
_IF_NOTES = message("If it holds notes, start its name with _ to set it aside.")


def read_document(path: Path, problems: Problems, keys: Keys | None = None) -> Node:
    """`keys` are the columns that a spreadsheet may have."""
    before = problems.error_count
    node = _read(problems.reading(path), problems, keys)
    if (
        isinstance(node, Sequence)
        and not node.items
        and problems.error_count == before
        and not workbooks.is_shared(path)
    ):
        text = message("Nothing was read from this file.")
        if keys and path.suffix.lower() in _PAGES:
            text = text.then(_IF_NOTES).then(header_advice(keys))
        problems.warn(Where(str(path)), text)
    return node


def _read(path: Path, problems: Problems, keys: Keys | None) -> Node:
    suffix, file = path.suffix.lower(), str(path)
    if suffix == _SHEET:
        from vttbridge.reading.importers import sheet_pdf

        if keys and keys.table != "characters":
            text = message("A PDF is read only as a character sheet. Save this table as a spreadsheet or as YAML.")
            problems.warn(Where(file), text)
            return Sequence([], Where(file))
        return sheet_pdf.read_sheets(path, problems)
    if suffix not in _DELIMITED + _WORKBOOKS:
        return yaml_file.parse(files.read_text(path), file, problems)
    if not keys:
        files.read_bytes(path)
        raise Unreadable(
            Where(file), message("A spreadsheet does not name its game. Put it in a campaign, or add --campaign.")
        )
    keys, mender = keys.within(Where(file)), Mender(mends_of(path, problems))
    grids = [replace(grid, mender=mender) for grid in grids_in(path, keys, problems)]
    if workbooks.is_shared(path):
        # The workbook's sheets have been shared out, whatever their names.
        sheets = workbooks.sheets_for(keys, grids, problems)
        records = [one for grid in sheets for one in _records([grid], Where(file), keys, problems)]
    else:
        records = _records(grids, Where(file), keys, problems)
    for record in (record for record in records if record.around.is_hidden):
        problems.warn(record.where, message("This row is hidden, so players get nothing of it."))
    mender.settle(file, records, problems)
    return Sequence(list(records), Where(file))


def grids_in(path: Path, keys: Keys, problems: Problems) -> list[Grid]:
    """Of one of the `TABULAR` formats."""
    if path.suffix.lower() in _DELIMITED:
        return _text_grids(files.read_text(path), path, keys)
    from vttbridge.reading.formats import workbook

    return workbook.grids_of(files.read_bytes(path), str(path), problems)


def _text_grids(text: str, path: Path, keys: Keys) -> list[Grid]:
    """A page of notes has none."""
    suffix, file = path.suffix.lower(), str(path)
    is_markdown = "|" in text and (suffix == _MARKDOWN or (suffix in _PAGES and markdown.has_table(text)))
    tables = markdown.grids_of(text, file) if is_markdown else []
    if suffix == _MARKDOWN or (suffix in _PAGES and keys.table == "characters"):
        listed = [[cells for _, cells in table.rows] for table in tables]
        cuts = listed or delimited.first_rows(text, file, keys)
        if not any(_heads_a_table(cells, keys) for rows in cuts for cells in (*rows, labels_in(rows, keys)[1])):
            return []
    return tables or [delimited.grid_of(text, file, keys)]


def _heads_a_table(cells: abc.Sequence[str], keys: Keys) -> bool:
    """A list of names with no scores is a note about characters, not a roster."""
    scored = {key for key, spec in keys.specs.items() if spec.scores}
    fields = {key.split(".")[0] for key in keys.columns(cells) if key}
    return bool(header_score(cells, keys)) and (not scored or bool(scored & fields))


def _records(grids: list[Grid], where: Where, keys: Keys, problems: Problems) -> list[Mapping]:
    records: list[Mapping] = []
    headless = []
    for grid in grids:
        if len(grids) > 1 and (table := keys.sheets.find(grid.title)) not in (None, keys.table):
            name = common_vocabulary().text("fields", table or "")
            text = message("Save it as a file of its own, named {name}.", name=Text(name.en.lower(), name.fr.lower()))
            problems.warn(grid.where(), _not_read(grid).then(text))
        elif (found := records_in(grid, keys.within(grid.where()), problems)) is None:
            headless.append(grid)
        else:
            records += found
    if headless and not records:
        raise Unreadable(headless[0].where() if len(headless) == 1 else where, no_header(keys))
    for grid in headless:
        problems.warn(grid.where(), _not_read(grid).then(no_header(keys)))
    return records


def _not_read(grid: Grid) -> Text:
    if grid.sheet:
        return message("This sheet is not read.")
    return message("This table is not read.")
