"""Keys that name no field, and keys that have no value. One rule holds for them in every kind of record."""

import re
from collections.abc import Collection

from vttbridge.games import cells
from vttbridge.games.specs import Spec
from vttbridge.language.messages import message
from vttbridge.language.text import Text, joined, quoted
from vttbridge.language.words import Vocabulary
from vttbridge.reading.keys import MISSPELLING, Keys
from vttbridge.reading.nodes import Node, Omitted, Scalar, Sequence, is_blank
from vttbridge.reading.problems import Problem, suggestion
from vttbridge.reading.records.exposure import flag_of
from vttbridge.reading.records.messages import field_name
from vttbridge.reading.records.own_columns import is_ordinary

CLOSE = 0.75
# Format 1 passed over any key that it did not know. So a slip in a field that came later, and that no fight reads,
# must not stop a campaign from loading.
_LATER = ("secret", "picture", "count", "experience", "specialties", "extra")
_FIRST_TEXTS = ("id", "name", "also", "concept", "portrait", "notes")


def is_forgiving(spec: Spec) -> bool:
    return spec.key in _LATER or (spec.kind == "text" and spec.key not in _FIRST_TEXTS)


def is_something_else(spec: Spec, value: Node, vocabulary: Vocabulary) -> bool:
    """The GM's own use of a forgiving field's name: `XP: 12/30`, or `Secret: the blade is cursed`."""
    if not is_forgiving(spec):
        return False
    if not isinstance(value, Scalar):
        return isinstance(value, Sequence) and spec.kind == "text" and not spec.is_list
    if spec.key == "picture":
        return "://" in value.text or not re.search(r"\.\w+$", value.text)
    if spec.kind == "integer":
        number = cells.plain(value.text)
        return not re.fullmatch(cells.INTEGER, number) or (spec.key == "count" and cells.whole(number) == 0)
    return spec.kind == "flag" and flag_of(value, vocabulary) is None


def is_cut_off(value: Node) -> bool:
    return isinstance(value, Omitted) and not value.has_colon


def cut_off(key: Scalar) -> Problem:
    shown = quoted(key.text)
    text = message(
        "{shown} has no value. Give it one or, if it is part of a text with a comma, put that text in quotes.",
        shown=shown,
    )
    return Problem(key.where, text)


def neither_yes_nor_no(key: Scalar) -> Problem:
    shown = quoted(key.text)
    text = message("{shown} has no value, so it is not read. Write yes or no.", shown=shown)
    return Problem(key.where, text, is_warning=True)


def lookalike(key: Scalar, keys: Keys, written: Collection[str | None], vocabulary: Vocabulary) -> str | None:
    """The name of a field that is not among those `written`, and that this key may be a misspelling of."""
    closest = None if is_ordinary(key.text, vocabulary) else keys.names.closest(key.text, CLOSE)
    meant = keys.names.find(closest or "")
    if not meant or meant in written:
        return None
    # Scores have short names, and others like them are common: Art is not Arete.
    return keys.names.closest(key.text, MISSPELLING) if "." in meant else closest


def unknown_key(key: Scalar, value: Node, closest: str | None) -> Problem:
    """A warning, unless it is a misspelling that would lose a value."""
    if closest:
        return Problem(key.where, _unknown(key) + suggestion(closest), is_warning=is_blank(value))
    return Problem(key.where, message("Unknown key {shown}. It is not read.", shown=quoted(key.text)), is_warning=True)


def made_public(key: Scalar) -> Problem:
    text = message(
        "{shown} is kept as a field of your own, which players may see. To hide it, make it a synonym of “GM notes”.",
        shown=quoted(key.text),
    )
    return Problem(key.where, text, is_warning=True)


def mistakable(key: Scalar, meant: str) -> Problem:
    """Always a warning, since a column that looks like one of ours may be the GM's own."""
    text = message(
        "The column {shown} is not read as {meant}. If it should be, add it to `synonyms` in campaign.yaml.",
        shown=quoted(key.text),
        meant=quoted(meant),
    )
    return Problem(key.where, text, is_warning=True)


def unknown_switch(key: Scalar, keys: Keys, vocabulary: Vocabulary) -> Problem:
    """An error: a ruling or an option asks for a rule, which would not apply."""
    if closest := keys.names.closest(key.text):
        return Problem(key.where, _unknown(key) + suggestion(closest))
    known = joined(field_name(vocabulary, name) for name in keys.specs)
    return Problem(key.where, _unknown(key).then(message("Choose among: {known}.", known=known)))


def _unknown(key: Scalar) -> Text:
    shown = quoted(key.text)
    return message("Unknown key {shown}.", shown=shown)
