"""What the readers of one campaign's records share: its words, its tables and the faults so far."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self, TypeVar

from vttbridge.language import Names, Vocabulary
from vttbridge.model.fields import CellParser
from vttbridge.model.models import Model, Tables
from vttbridge.model.own_words import OwnWords
from vttbridge.problems import Problems, Where
from vttbridge.reading.columns.guessing import Proposer
from vttbridge.reading.columns.layout import Layout
from vttbridge.reading.columns.titles import Titles
from vttbridge.reading.keys import Keys, keys_of
from vttbridge.reading.nodes import Mapping
from vttbridge.reading.records.given import Given
from vttbridge.reading.synonyms import WithSynonyms, name_in, synonyms_in

ModelT = TypeVar("ModelT", bound=Model)


@dataclass
class Known:
    """What has been worked out with one set of words."""

    keys: dict[tuple[type[Model], str], Keys] = field(default_factory=dict)
    # Those that rest on the keys alone.
    layouts: dict[tuple[type[Model], str, tuple[str, ...]], Layout] = field(default_factory=dict)
    cells: dict[tuple[CellParser, str, bool], object] = field(default_factory=dict)
    titles: Titles | None = None


@dataclass
class Context(ABC):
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
    format: int = 1
    # The slugs of the keys, headers and titles that have been read, by the slug of their file and of their sheet.
    keys_met: dict[str, set[str]] = field(default_factory=dict)
    known: Known = field(default_factory=Known)
    _by_places: dict[tuple[str, ...], tuple[Vocabulary, Known]] = field(default_factory=dict)

    def keys(self, model: type[Model], table: str = "") -> Keys:
        if (model, table) not in self.known.keys:
            keys = replace(keys_of(model, self.vocabulary, table), folder=self.folder)
            if self.own_words.by_place:
                keys = replace(keys, scoped=lambda where: self.within(where).keys(model, table))
            self.known.keys[model, table] = keys
        return self.known.keys[model, table]

    def within(self, where: Where) -> Self:
        """With the synonyms that hold in this file and sheet."""
        if not self.own_words.by_place:
            return self
        places = self.own_words.places(name_in(self.folder, where.file), where.sheet)
        if places not in self._by_places:
            self._by_places[places] = WithSynonyms(self.vocabulary.groups, synonyms=self.own_words.at(places)), Known()
        vocabulary, known = self._by_places[places]
        return replace(self, vocabulary=vocabulary, known=known)

    def without_synonyms(self) -> Self:
        """For what vttbridge wrote itself."""
        if not (synonyms_in(self.vocabulary) or self.own_words.by_place):
            return self
        return replace(self, vocabulary=Vocabulary(self.vocabulary.groups), own_words=OwnWords(), known=Known())

    @property
    def proposer(self) -> Proposer:
        return Proposer(self.vocabulary, self.problems, self.tables, self.folder)

    @property
    def titles(self) -> Titles:
        self.known.titles = self.known.titles or Titles(self.vocabulary, self.folder)
        return self.known.titles

    @abstractmethod
    def read(self, model: type[Model], node: Mapping) -> Given:
        """The values of a record, which may stand inside another."""

    @abstractmethod
    def build(self, model: type[ModelT], given: Given) -> ModelT | None:
        """None where they have a fault, which is then among the problems."""
