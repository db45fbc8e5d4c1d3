"""A workbook that holds several tables, one to a sheet."""

from pathlib import Path

from vttbridge.language import Names, common_vocabulary, message, slug
from vttbridge.problems import Problems
from vttbridge.reading.columns.titles import Titles
from vttbridge.reading.formats import files
from vttbridge.reading.formats.grid import Grid
from vttbridge.reading.keys import Keys, gm_words

SUFFIXES = (".xlsx", ".xls", ".ods", ".md")


def is_shared(path: Path) -> bool:
    return files.imported_in(path.parent.name) == "workbooks"


def word_for(file: str, title: str) -> str:
    """What `synonyms` calls a sheet."""
    return f"{Path(file).stem}/{title}"


def table_named(title: str, tables: Names) -> str | None:
    """`Armes secrètes` holds weapons, and `PNJ` characters."""
    vocabulary = common_vocabulary()
    # A sheet of notes on weapons is not one of them, so no other word will do.
    secret = gm_words(vocabulary)
    words = [word for word in slug(title).split("-") if not (secret.matches(word) or word in ("only", "du"))]
    named = set(tables.matches(" ".join(words)))
    named = named or ({"characters"} if Titles(vocabulary, None).role([title]) else set())
    return named.pop() if len(named) == 1 else None


def sheets_for(keys: Keys, grids: list[Grid], problems: Problems) -> list[Grid]:
    """Those that their name gives to this table. A synonym that means anything else sets a sheet aside."""
    names, found = keys.sheets, []
    for grid in grids:
        meanings = keys.own_words.get(slug(word_for(grid.file, grid.title)))
        meant = next(filter(None, map(names.find, meanings)), None) if meanings else table_named(grid.title, names)
        if meant == keys.table:
            found.append(grid)
        elif not (meant or meanings):
            text = message("This sheet is not read. Name it weapons, armour or characters.")
            problems.warn(grid.where(), text)
    return found
