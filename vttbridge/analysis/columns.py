"""What each column of a campaign's tables was taken for, in words."""

from dataclasses import dataclass
from pathlib import Path

from vttbridge.language import Words, message
from vttbridge.model.own_words import place_of
from vttbridge.problems import Problems
from vttbridge.reading.columns.layout import HIDES, REASONS, SHOWS, Column, Layout
from vttbridge.reading.synonyms import name_in


@dataclass(frozen=True)
class Meant:
    title: str
    key: str
    meaning: str
    is_private: bool
    can_be_private: bool
    reason: str


@dataclass(frozen=True)
class Columns:
    # The file or the sheet, as `synonyms` calls it.
    place: str
    table: str
    columns: list[Meant]


def columns_in(problems: Problems, folder: Path | None, words: Words) -> list[Columns]:
    """Of a YAML file, only the keys that are not simply the game's."""
    found: dict[tuple[str, str], dict[Meant, None]] = {}
    layouts: list[Layout] = problems.layouts
    for layout in layouts:
        place = place_of(name_in(folder, layout.where.file), layout.where.sheet)
        for column in layout.columns.values():
            if layout.is_of_rows or column.reason != "name":
                meaning, reason = _meaning(column, words), REASONS[column.reason][words.language]
                meant = Meant(column.title, column.key or "", meaning, column.is_private, column.can_be_private, reason)
                found.setdefault((place, layout.table), {})[meant] = None
    return [Columns(place, table, list(columns)) for (place, table), columns in found.items()]


def _meaning(column: Column, words: Words) -> str:
    group, _, id_ = (column.key or "").rpartition(".")
    if column.key in (HIDES, SHOWS):
        return words.term("fields", "secret")
    if column.key == "extra" and column.tells == "audience":
        return message("A column of your own, which may hide a row")[words.language]
    if column.key == "extra" and column.tells:
        return message("A column of your own, which tells what kind of entry a row is")[words.language]
    if column.key in (None, "extra"):
        return (message("A column of your own") if column.key else message("Not read"))[words.language]
    return words.term(group or "fields", id_)
