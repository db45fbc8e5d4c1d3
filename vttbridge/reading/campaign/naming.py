"""The ways in which people name a character, or several copies of one."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vttbridge.language import Names, slug
from vttbridge.model.models import Character

_COUNT = r"(?P<count>[-−]?[0-9]+)"
# In `3 Xenos` the x belongs to the name, so `3xGarde` is tried after it.
_COUNTED = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_COUNT} ?(?:[×*]|x ) ?(?P<name>.+)",
        rf"{_COUNT} (?P<name>.+)",
        rf"{_COUNT} ?x(?P<name>.+)",
        rf"(?P<name>.+?)(?: x| ?[×*]) ?{_COUNT}",
        rf"(?P<name>.+?) ?\([x×*]? ?{_COUNT}\)",
    )
)
_ARMED = re.compile(r"(.+?) (?:with|avec) (.+)|(.+?) ?\((?![x×*]? ?[0-9]+\))(.+)\)", re.IGNORECASE)
# A slug drops these signs, and would take `Garde ×2` for somebody called `Garde 2`.
_COUNT_SIGN = re.compile(r"[×*]|\([0-9]+\)")
_PLURALS = (("aux", "al"), ("men", "man"), ("ies", "y"), ("ves", "f"), ("es", ""), ("s", ""), ("x", ""))


class Reading(NamedTuple):
    name: str
    copies: int | None = None
    weapon: str = ""


def names_in(cast: Sequence[Character], written: str) -> Names:
    """Where `written` is nobody's id or whole name, it names those whose name starts with it or, failing any, holds it."""
    whole = Names((character.id, (character.name,)) for character in cast)
    if whole.matches(written):
        return whole
    words = f"-{slug(written)}-"
    first = [character for character in cast if f"-{slug(character.name)}-".startswith(words)]
    # A first name may follow a title: Sœur Éloïse.
    called = first or [character for character in cast if words in f"-{slug(character.name)}-"]
    return Names((character.id, (written,)) for character in called) if called else whole


def plural_names_in(cast: Sequence[Character], written: str) -> Names:
    """As `names_in`, and also `Corsaires du vide` for `Corsaire du vide`."""
    names = names_in(cast, written)
    forms = [
        {word, *(word.removesuffix(many) + one for many, one in _PLURALS if word.endswith(many))}
        for word in slug(written).split("-")
    ]

    def starts(name: str) -> bool:
        words = name.split("-")
        return len(words) >= len(forms) and all(word in form for word, form in zip(words, forms, strict=False))

    starting = [(one, name) for one in cast for name in (one.id, slug(one.name)) if starts(name)]
    first = [one for one, _ in starting]
    whole = [one for one, name in starting if name.count("-") + 1 == len(forms)]
    is_exact = any(slug(written) in (one.id, slug(one.name)) for one in cast)
    called = [] if is_exact else whole or ([] if names.matches(written) else first)
    return Names((one.id, (written,)) for one in called) if called else names


def readings(written: str) -> list[Reading]:
    """All that a fighter's line may mean, the most literal first."""
    found = list(_counted(written))
    for reading in list(found):
        if armed := _ARMED.fullmatch(reading.name):
            name, weapon = filter(None, armed.groups())
            names = _counted(name) if reading.copies is None else [reading._replace(name=name)]
            found += [one._replace(weapon=weapon) for one in names]
    return found


def _counted(written: str) -> Iterator[Reading]:
    matches = [match for pattern in _COUNTED if (match := pattern.fullmatch(written))]
    if not (matches and _COUNT_SIGN.search(written)):
        yield Reading(written)
    for match in matches:
        yield Reading(match["name"], int(match["count"].replace("−", "-")))


def plainest(written: str) -> Reading:
    """With its count and its weapon taken off: what to quote where no reading names anybody."""
    return max(readings(written), key=lambda one: (one.copies is not None, bool(one.weapon)))
