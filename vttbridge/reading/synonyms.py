"""A campaign's `synonyms`, which serve only to read its files: no output shows them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from vttbridge.language.text import slug
from vttbridge.language.words import Names, Vocabulary

# Our words, by the slug of the GM's: `Type` may be a character's role and a weapon's class.
Synonyms = Mapping[str, tuple[str, ...]]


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
