"""Picks one of the icons that every game has, by the words of an entry's name."""

from functools import cache

import yaml

from vttbridge import assets
from vttbridge.language import slug
from vttbridge.model.models import Gear

_Phrase = tuple[str, ...]
_MOST_WORDS = 4


@cache
def shared_names() -> list[str]:
    return list(dict.fromkeys(name for icons in _listed().values() for name in icons))


def picked_by_name(entry: Gear) -> str | None:
    """Both names count, so that the icon does not change with the language."""
    known = _phrases(entry.TABLE)
    found = [
        known[phrase]
        for words in {_words(entry.name.en), _words(entry.name.fr)}
        for start in range(len(words))
        for length in range(1, _MOST_WORDS + 1)
        if (phrase := words[start : start + length]) in known
    ]
    return min(found)[-1] if found else None


@cache
def _listed() -> dict[str, dict[str, list[str]]]:
    return dict(yaml.load(assets.read("templates", "common/icons/names.yaml"), yaml.CSafeLoader))


@cache
def _phrases(table: str) -> dict[_Phrase, tuple[int, int, str]]:
    """Each with its icon last, in a tuple that sorts the better match first. Other kinds draw on every icon."""
    icons = _listed().get(table) or {name: phrases for listed in _listed().values() for name, phrases in listed.items()}
    return {
        words: (-len(words), rank, name)
        for rank, (name, phrases) in enumerate(icons.items())
        for words in map(_words, phrases)
    }


def _words(text: str) -> _Phrase:
    return tuple(word[:-1] if word.endswith(("s", "x")) else word for word in slug(text).split("-"))
