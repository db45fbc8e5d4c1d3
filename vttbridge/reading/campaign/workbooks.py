"""A workbook that holds several tables, one to a sheet."""

from pathlib import Path

from vttbridge.language import common_vocabulary, message, slug
from vttbridge.model.own_words import Synonyms
from vttbridge.problems import Problems
from vttbridge.reading.columns.titles import Titles
from vttbridge.reading.formats import files
from vttbridge.reading.formats.grid import Grid
from vttbridge.reading.keys import gm_words

TABLES = ("weapons", "armour", "characters")
SUFFIXES = (".xlsx", ".xls", ".ods", ".md")


def is_shared(path: Path) -> bool:
    return files.imported_in(path.parent.name) == "workbooks"


def word_for(file: str, title: str) -> str:
    """What `synonyms` calls a sheet."""
    return f"{Path(file).stem}/{title}"


def table_named(title: str) -> str | None:
    """`Armes secrètes` holds weapons, and `PNJ` characters."""
    vocabulary = common_vocabulary()
    # A sheet of notes on weapons is not one of them, so no other word will do.
    secret = gm_words(vocabulary)
    words = [word for word in slug(title).split("-") if not (secret.matches(word) or word in ("only", "du"))]
    named = set(vocabulary.names("fields", TABLES).matches(" ".join(words)))
    named = named or ({"characters"} if Titles(vocabulary, None).role([title]) else set())
    return named.pop() if len(named) == 1 else None


def sheets_for(table: str, grids: list[Grid], synonyms: Synonyms, problems: Problems) -> list[Grid]:
    """Those that their name gives to this table. A synonym that means anything else sets a sheet aside."""
    names, found = common_vocabulary().names("fields", TABLES), []
    for grid in grids:
        meanings = synonyms.get(slug(word_for(grid.file, grid.title)))
        meant = next(filter(None, map(names.find, meanings)), None) if meanings else table_named(grid.title)
        if meant == table:
            found.append(grid)
        elif not (meant or meanings):
            text = message("This sheet is not read. Name it weapons, armour or characters.")
            problems.warn(grid.where(), text)
    return found
