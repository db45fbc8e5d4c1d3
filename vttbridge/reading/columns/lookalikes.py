"""Tells a misspelt key from another word."""

from collections.abc import Collection

from vttbridge.language import Names, Vocabulary, slug
from vttbridge.model.privacy import can_be_private
from vttbridge.reading.keys import MISSPELLING, Keys

_CLOSE, _VERY_CLOSE = 0.75, 0.8
_SHORTEST = 3


def harmless_kind(title: str, vocabulary: Vocabulary) -> str | None:
    """The id of a usual column such as `Price` or `Weight (kg)`: no skill, no misspelling and no secret."""
    before, _, inside = title.partition("(")
    units = vocabulary.names("units")
    is_unit = all(units.matches(word) or word.isdigit() for word in slug(inside).split("-") if word)
    return next(iter(vocabulary.names("unused-columns").matches(before)), None) if is_unit else None


def misspelt(title: str, names: Names, cutoff: float = _CLOSE) -> str | None:
    """The name that this may be a slip for. `reactions` has many letters of `protections`, and is none."""
    closest, written = names.closest(title, cutoff), slug(title)
    meant = slug(closest or "")
    is_slip = written[:1] == meant[:1] or written[1:] == meant[1:] or sorted(written) == sorted(meant)
    slack = 2 if len(written) > _SHORTEST + 1 else 1
    return (
        closest if meant and is_slip and len(written) >= _SHORTEST and abs(len(written) - len(meant)) <= slack else None
    )


def lookalike(title: str, keys: Keys, written: Collection[str | None], vocabulary: Vocabulary) -> str | None:
    """The name of a field that is not among those `written`, and that this key may be a misspelling of."""
    closest = None if harmless_kind(title, vocabulary) else misspelt(title, keys.names)
    meant = keys.names.find(closest or "")
    if not meant or meant in written:
        return None
    # Scores have short names, and others like them are common: Art is not Arete.
    if "." in meant:
        return misspelt(title, keys.names, MISSPELLING)
    # Nor is Discrétion a Description, which players would read.
    return (
        misspelt(title, keys.names, _VERY_CLOSE)
        if meant in keys.specs and can_be_private(keys.specs[meant])
        else closest
    )
