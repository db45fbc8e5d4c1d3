"""Reads a mapping into a model: keys by any of their names, values as people write them, every fault with its place.

A table is read in three steps: `layouts` decides what its columns are, `read` takes one record's values, and `build`
checks them as a whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from vttbridge.games.fields import CellParser
from vttbridge.games.models import Flaw, Model, Tables
from vttbridge.language.text import Text, slug
from vttbridge.language.words import Names, Vocabulary
from vttbridge.reading.columns.contents import Contents
from vttbridge.reading.columns.guessing import Proposer
from vttbridge.reading.columns.layout import Layout
from vttbridge.reading.columns.survey import Surveyor, alike
from vttbridge.reading.columns.titles import Titles
from vttbridge.reading.keys import Keys, keys_of
from vttbridge.reading.nodes import Mapping, Node, mapping_of
from vttbridge.reading.problems import Problem, Problems, Where
from vttbridge.reading.records import questions
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.messages import missing_field, validation_text
from vttbridge.reading.records.record_reader import RecordReader
from vttbridge.reading.synonyms import OwnWords, WithSynonyms, name_in, synonyms_in, translated

ModelT = TypeVar("ModelT", bound=Model)


@dataclass
class _Known:
    """What has been worked out with one set of words."""

    keys: dict[tuple[type[Model], str], Keys] = field(default_factory=dict)
    # Those that rest on the keys alone.
    layouts: dict[tuple[type[Model], str, tuple[str, ...]], Layout] = field(default_factory=dict)
    cells: dict[tuple[CellParser, str, bool], object] = field(default_factory=dict)
    titles: Titles | None = None


@dataclass
class Binder:
    vocabulary: Vocabulary
    problems: Problems
    # For references and carried items.
    tables: Tables | None = None
    # Names of entries that were refused: a reference to one is not a second mistake.
    refused: set[str] = field(default_factory=set)
    # Tables of which a file or a row could not be read, so that any name may be one of theirs.
    unread: set[str] = field(default_factory=set)
    excluded: Names = field(default_factory=lambda: Names(()))
    # The fields that the campaign adds to its characters.
    own_fields: Sequence[str] = ()
    # What a player sends back must not be set aside among the GM's notes, which it would replace.
    reads_return: bool = False
    own_words: OwnWords = field(default_factory=OwnWords)
    # The campaign's.
    folder: Path | None = None
    # The slugs of the keys, headers and titles that have been read, by the slug of their file and of their sheet.
    keys_met: dict[str, set[str]] = field(default_factory=dict)
    known: _Known = field(default_factory=_Known)
    _by_places: dict[tuple[str, ...], tuple[Vocabulary, _Known]] = field(default_factory=dict)

    def keys(self, model: type[Model], table: str = "") -> Keys:
        if (model, table) not in self.known.keys:
            keys = replace(keys_of(model, self.vocabulary, table), folder=self.folder)
            if self.own_words.by_place:
                keys = replace(keys, scoped=lambda where: self.within(where).keys(model, table))
            self.known.keys[model, table] = keys
        return self.known.keys[model, table]

    def within(self, where: Where) -> "Binder":
        """With the synonyms that hold in this file and sheet."""
        if not self.own_words.by_place:
            return self
        places = self.own_words.places(name_in(self.folder, where.file), where.sheet)
        if places not in self._by_places:
            self._by_places[places] = WithSynonyms(self.vocabulary.groups, synonyms=self.own_words.at(places)), _Known()
        vocabulary, known = self._by_places[places]
        return replace(self, vocabulary=vocabulary, known=known)

    def without_synonyms(self) -> "Binder":
        """For what vttbridge wrote itself."""
        if not (synonyms_in(self.vocabulary) or self.own_words.by_place):
            return self
        return replace(self, vocabulary=Vocabulary(self.vocabulary.groups), own_words=OwnWords(), known=_Known())

    @property
    def proposer(self) -> Proposer:
        return Proposer(self.vocabulary, self.problems, self.tables, self.folder)

    @property
    def titles(self) -> Titles:
        self.known.titles = self.known.titles or Titles(self.vocabulary, self.folder)
        return self.known.titles

    def layouts(self, model: type[Model], records: Sequence[Mapping], table: str) -> list[tuple["Binder", Layout]]:
        """For each record of a file: the binder that has its synonyms, and what its columns are."""
        found: dict[int, tuple[Binder, Layout]] = {}
        for group in alike(records):
            binder = self.within(group[0].where)
            layout = binder._surveyor(model, table).layout(group, Contents(group))
            self.problems.layouts.append(layout)
            self._meet(layout, group)
            found |= dict.fromkeys(map(id, group), (binder, layout))
        return [found[id(record)] for record in records]

    def _meet(self, layout: Layout, records: Sequence[Mapping]) -> None:
        if self.own_words.everywhere or self.own_words.by_place:
            file, sheet = name_in(self.folder, layout.where.file), layout.where.sheet or ""
            titles = {title for record in records for title in self.titles.of(record, "")}
            met = {slug(title) for title in (*titles, *(column.title for column in layout.columns.values()))}
            for place in ("", slug(file), slug(f"{file}/{sheet}")):
                self.keys_met.setdefault(place, set()).update(met)

    def _surveyor(self, model: type[Model], table: str) -> Surveyor:
        own_fields = translated(Names((name, (name,)) for name in self.own_fields), self.vocabulary)
        return Surveyor(model, self.keys(model, table), self.proposer, own_fields)

    def _layout(self, model: type[Model], node: Mapping, table: str) -> Layout:
        """Of a record on its own."""
        same = model, table, tuple(key.text for key, _ in node.pairs)
        if node.is_row or same not in self.known.layouts:
            layout = self._surveyor(model, table).layout([node], contents := Contents([node]))
            if node.is_row or contents.were_needed:
                return layout
            self.known.layouts[same] = layout
        return self.known.layouts[same]

    def bind(self, model: type[ModelT], node: Node, strict: bool = False) -> ModelT | None:
        given = self.read(model, mapping_of(node), strict=strict)
        questions.ask(self, model, given)
        return self.build(model, given)

    def read(
        self, model: type[Model], node: Mapping, table: str = "", strict: bool = False, layout: Layout | None = None
    ) -> Given:
        """`strict` is for switches, which are a closed list."""
        given = Given(node.where, layout=layout or self._layout(model, node, table))
        RecordReader(self, model, self.keys(model, table), given, strict).read(node)
        return given

    def build(self, model: type[ModelT], given: Given) -> ModelT | None:
        try:
            instance = model.model_validate(given.whole())
        except ValidationError as error:
            for detail in error.errors():
                path, owner = tuple(map(str, detail["loc"])), given.values.get("name")
                is_missing = detail["type"] == "missing"
                if is_missing and path[0] in given.failed:
                    continue
                if is_missing and isinstance(owner, Text):
                    layout = given.layout
                    lacks_column = bool(
                        layout and layout.is_of_rows and layout.keys.isdisjoint({path[0], *model.SHORTHANDS})
                    )
                    self.problems.add(missing_field(given.place(path), path[0], owner, lacks_column, self.vocabulary))
                else:
                    self.problems.error(given.place(path), validation_text(detail, model, self.vocabulary))
            return None
        if given.failed:
            return None
        return instance if self.report(list(instance.flaws()), given) else None

    def report(self, flaws: list[Flaw], given: Given) -> bool:
        """True where none is an error."""
        for flaw in flaws:
            self.problems.add(Problem(given.place(flaw.path), flaw.text, flaw.is_warning))
        return all(flaw.is_warning for flaw in flaws)
