"""Any file that vttbridge reads, as a node."""

from pathlib import Path

from vttbridge.loading import delimited, files, yaml_file
from vttbridge.loading.grid import Grid, no_header, records_in
from vttbridge.loading.keys import Keys
from vttbridge.loading.nodes import Node, Sequence
from vttbridge.loading.problems import Problems, Unreadable, Where
from vttbridge.loading.stock import vocabulary_of
from vttbridge.rules.text import Text

YAML = (".yaml", ".yml", ".json")
_DELIMITED = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xls", ".ods")
_SHEET = ".pdf"
READABLE = (*YAML, *_DELIMITED, *_WORKBOOKS, _SHEET)


def read_document(path: Path, problems: Problems, keys: Keys | None = None) -> Node:
    """`keys` are the columns that a spreadsheet may have."""
    node = _read(path, problems, keys)
    if isinstance(node, Sequence) and not node.items:
        problems.warn(Where(str(path)), Text("Nothing was read from this file.", "Rien n’a été lu dans ce fichier."))
    return node


def _read(path: Path, problems: Problems, keys: Keys | None) -> Node:
    suffix, file = path.suffix.lower(), str(path)
    if suffix == _SHEET:
        from vttbridge.loading import sheet_pdf

        if keys and keys.table != "characters":
            text = Text(
                "A PDF is read only as a character sheet. Save this table as a spreadsheet or as YAML.",
                "Un PDF n’est lu que comme feuille de personnage. Enregistrez cette table en tableur ou en YAML.",
            )
            problems.warn(Where(file), text)
            return Sequence([], Where(file))
        return sheet_pdf.read_sheets(path, problems)
    if suffix not in _DELIMITED + _WORKBOOKS:
        return yaml_file.parse(files.read_text(path), file, problems)
    if not keys:
        files.read_bytes(path)
        raise Unreadable(
            Where(file),
            Text(
                "A spreadsheet does not name its game. Put it in a campaign, or add --campaign.",
                "Un tableur n’indique pas son jeu. Placez-le dans une campagne, ou ajoutez --campaign.",
            ),
        )
    if suffix in _DELIMITED:
        grids = [delimited.grid_of(files.read_text(path), file, keys)]
    else:
        from vttbridge.loading import workbook

        grids = workbook.grids_of(files.read_bytes(path), file, problems)
    return Sequence(_records(grids, Where(file), keys, problems), Where(file))


def _records(grids: list[Grid], where: Where, keys: Keys, problems: Problems) -> list[Node]:
    tables = vocabulary_of(None).names("fields", ("weapons", "armour", "characters"))
    records: list[Node] = []
    headless = []
    for grid in grids:
        if len(grids) > 1 and (table := tables.find(grid.sheet or "")) not in (None, keys.table):
            name = vocabulary_of(None).text("fields", table or "")
            text = Text(
                f"This sheet is not read. Save it as a file of its own, named {name.en.lower()}.",
                f"Cette feuille n’est pas lue. Enregistrez-la dans un fichier à part, nommé {name.fr.lower()}.",
            )
            problems.warn(grid.where(), text)
        elif (found := records_in(grid, keys, problems)) is None:
            headless.append(grid)
        else:
            records += found
    if headless and not records:
        raise Unreadable(headless[0].where() if len(headless) == 1 else where, no_header(keys))
    for grid in headless:
        problems.warn(grid.where(), Text("This sheet is not read. ", "Cette feuille n’est pas lue. ") + no_header(keys))
    return records
