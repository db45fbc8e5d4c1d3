"""What a dropped file holds: characters, or entries of which kind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import Language, message, slug
from vttbridge.model.game import Game
from vttbridge.model.models import Gear
from vttbridge.model.own_words import OwnWords
from vttbridge.model.specs import specs_of
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign import characters, workbooks
from vttbridge.reading.campaign.documents import READABLE, TABULAR, grids_in, read_document
from vttbridge.reading.campaign.loader import binder_for
from vttbridge.reading.foreign.files import Foreign
from vttbridge.reading.foreign.stat_blocks import Block
from vttbridge.reading.formats.edits_file import edited_file
from vttbridge.reading.formats.turned import labels_in
from vttbridge.reading.house_rules import own_words
from vttbridge.reading.importers import foundry_actor, wod_actor
from vttbridge.reading.keys import Keys, mentioned
from vttbridge.reading.nodes import Mapping, Scalar, items_of
from vttbridge.reading.records import entries
from vttbridge.reading.records.binder import Binder

_ROWS_SEEN = 30
# The weight of a name that says what it holds, where a known column weighs 2.
_NAMED = 5


@dataclass(frozen=True)
class Reader:
    """Reads a file as this campaign would, even while the campaign is broken."""

    game: Game
    language: Language
    synonyms: OwnWords
    binder: Binder

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Reader | None":
        """None where the settings do not get as far as the game."""
        loaded = snapshot.loaded.problems
        if not loaded.game:
            return None
        synonyms = own_words.gathered(SettingsFile(snapshot).synonyms())
        # A dropped file has no place yet, and may be a new version of any.
        anywhere = {
            word: ours for words in (*synonyms.by_place.values(), synonyms.everywhere) for word, ours in words.items()
        }
        binder = binder_for(loaded.game, OwnWords(anywhere), None, Problems())
        return cls(loaded.game, loaded.language, synonyms, binder)

    @property
    def tables(self) -> tuple[str, ...]:
        return (*self.game.kinds, "characters")

    def keys(self, table: str) -> Keys:
        return self.binder.keys(
            self.game.character if table == "characters" else self.game.models.entries[table], table
        )

    def label(self, group: str, id_: str) -> str:
        return self.game.vocabulary.text(group, id_)[self.language]

    def records(self, path: Path, table: str) -> list[Mapping]:
        """None of them, where the file cannot be read."""
        foreign = Foreign(self.game, self.binder.problems)
        with self.binder.problems:
            if table == "characters":
                return characters.records_in(path, self.binder, foreign)
            if foreign.tables_in(path):
                return foreign.entries(path, table)
            node = read_document(path, self.binder.problems, self.keys(table))
            return entries.records_of(node, self.binder, self.game.models.entries[table], table)
        return []

    def blocks_in(self, path: Path) -> list[Block]:
        return Foreign(self.game, Problems()).blocks_in(path, self.binder)

    def names_in(self, path: Path, tables: Sequence[str]) -> set[tuple[str, bool, str]]:
        """Whom a file is about. What a player sent back is never a version of the GM's own file."""
        return {
            (table, bool(record.returned), slug(value.text))
            for table in tables
            for record in self.records(path, table)
            for key, value in record.pairs
            if isinstance(value, Scalar) and self.keys(table).of(key) == "name"
        }


def guessed_tables(reader: Reader, path: Path) -> dict[str, str]:
    """By sheet, or under "" for a file that is all one table. A sheet that holds no table has ""."""
    suffix = path.suffix.lower()
    if suffix not in READABLE:
        text = message("This kind of file cannot be imported. These can: {formats}.", formats=", ".join(READABLE))
        raise Unreadable(Where(), text)
    if edited_file(path):
        raise Unreadable(Where(), message("It belongs with a spreadsheet. Copy it into the folder, beside that one."))
    if suffix == ".pdf":
        return {"": "characters"}
    foreign = Foreign(reader.game, Problems())
    if mapped := foreign.tables_in(path):
        return {"": next((table for table in mapped if table in reader.tables), "weapons")}
    if reader.blocks_in(path):
        return {"": "characters"}
    if suffix not in TABULAR:
        return {"": _of_document(reader, path)}
    scores: dict[str, dict[str, int]] = {}
    for table in reader.tables:
        for title, score in _sheet_scores(reader, path, table):
            by_table = scores.setdefault(title, {})
            by_table[table] = max(by_table.get(table, 0), score + _NAMED * _says(title, table, reader))
    if len(scores) > 1 and suffix in workbooks.SUFFIXES:
        return {title: _best(found) if max(found.values()) > 2 else "" for title, found in scores.items()}
    whole = {table: sum(found.get(table, 0) for found in scores.values()) for table in reader.tables}
    return {"": _best({table: score + _NAMED * _says(path.stem, table, reader) for table, score in whole.items()})}


def _best(scores: dict[str, int]) -> str:
    return max(scores, key=scores.__getitem__)


def _sheet_scores(reader: Reader, path: Path, table: str) -> Iterator[tuple[str, int]]:
    keys = reader.keys(table)
    # The fault is told once the file is read in its place.
    with reader.binder.problems:
        for grid in grids_in(path, keys, reader.binder.problems):
            if rows := list(islice((cells for _, cells in grid.rows if any(cells)), _ROWS_SEEN)):
                headers = (*rows, labels_in(rows, keys)[1])
                yield grid.title, max(_score(cells, keys, reader) for cells in headers)


def _of_document(reader: Reader, path: Path) -> str:
    node = read_document(path, Problems())
    first = next(iter(items_of(node)), None)
    if isinstance(first, Mapping) and (wod_actor.is_actor(first) or foundry_actor.is_document(first)):
        return "characters"
    tops = [key.text for key, _ in node.pairs] if isinstance(node, Mapping) else []
    fields = reader.game.vocabulary.names("fields", ("game", "title", *reader.tables))
    if {"game", "title"} <= set(map(fields.find, tops)):
        raise Unreadable(Where(), message("These are a campaign’s settings. To use them, open that campaign."))
    if len(tops) == 1 and (table := fields.find(tops[0])) in reader.tables:
        return table or ""
    scores = {}
    for table in reversed(reader.tables):
        titles = dict.fromkeys(key.text for one in reader.records(path, table)[:_ROWS_SEEN] for key, _ in one.pairs)
        scores[table] = _score(list(titles), reader.keys(table), reader) + _NAMED * _says(path.stem, table, reader)
    return _best(scores)


def _score(titles: Sequence[str], keys: Keys, reader: Reader) -> int:
    """How much these headers speak of that table, and not of any."""
    score, common = 0, {*specs_of(Gear), "traits"}
    plain_name = reader.game.vocabulary.names("fields", ("name",))
    for title, key in dict(zip(titles, keys.columns(titles), strict=True)).items():
        if key == "name":
            score += 1 if plain_name.find(title) or not keys.names.find(title) else 3
        elif key:
            score += 2 * (key not in common)
        elif title and len(title) < 60:
            score += bool(set(keys.likely(title)) - common)
    return score


def _says(name: str, table: str, reader: Reader) -> bool:
    vocabulary = reader.game.vocabulary
    roles = table == "characters" and mentioned(name, vocabulary.names("role-titles"))
    return bool(roles) or any(
        mentioned(name, vocabulary.names(group, (table,))) for group in ("fields", "name-columns")
    )
