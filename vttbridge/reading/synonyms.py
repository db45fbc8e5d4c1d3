"""Finds our words from the GM's own."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from vttbridge.language import Names, Vocabulary, slug
from vttbridge.model.own_words import Synonyms


def name_in(folder: Path | None, file: str) -> str:
    """A file's path from the campaign's folder, or its name where it is elsewhere."""
    path, root = Path(os.path.abspath(file)), folder and os.path.abspath(folder)  # noqa: PTH100 (links keep their names)
    return path.relative_to(root).as_posix() if file and root and path.is_relative_to(root) else Path(file).name


class _Translated(Names):
    """A synonym holds only among the names that have its meaning, so one word may head a column and be a value."""

    def __init__(self, names: Names, synonyms: Synonyms) -> None:
        vars(self).update(vars(names))
        self._synonyms = synonyms

    def matches(self, written: str) -> list[str]:
        return next(filter(None, map(super().matches, (*self._synonyms.get(slug(written), ()), written))), [])

    def find(self, written: str) -> str | None:
        return next(filter(None, map(super().find, (*self._synonyms.get(slug(written), ()), written))), None)


@dataclass(frozen=True)
class WithSynonyms(Vocabulary):
    synonyms: Synonyms = field(default_factory=dict)
    _translated: dict[tuple[str, tuple[str, ...] | None], Names] = field(default_factory=dict, compare=False)

    def names(self, group: str, only: tuple[str, ...] | None = None) -> Names:
        if (group, only) not in self._translated:
            self._translated[group, only] = translated(super().names(group, only), self)
        return self._translated[group, only]


def synonyms_in(vocabulary: Vocabulary) -> Synonyms:
    return vocabulary.synonyms if isinstance(vocabulary, WithSynonyms) else {}


def translated(names: Names, vocabulary: Vocabulary) -> Names:
    return _Translated(names, synonyms) if (synonyms := synonyms_in(vocabulary)) else names
