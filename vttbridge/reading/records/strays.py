"""Keys that name no field, and keys that have no value. One rule holds for them in every kind of record."""

import re

from vttbridge.language import Text, Vocabulary, joined, message, quoted
from vttbridge.model import cells
from vttbridge.model.models import MOST_COPIES, Model
from vttbridge.model.specs import Spec
from vttbridge.problems import Problem, suggestion
from vttbridge.reading.columns.contents import flag_of
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Node, Omitted, Scalar, Sequence, is_blank
from vttbridge.reading.records.messages import field_name

# No fight reads these, and GMs use their names for things of their own. So what does not fit one is no error.
_DESCRIPTIVE = ("secret", "picture", "count", "recurring", "experience", "specialties", "extra")
_STRICT_TEXTS = ("id", "name", "also", "concept", "portrait", "notes")


def filled_by(key: str, model: type[Model], keys: Keys) -> set[str]:
    return set(keys.specs) - {"id", "name"} if key in model.SHORTHANDS else {key.split(".")[0]}


def _only_describes(spec: Spec) -> bool:
    return spec.key in _DESCRIPTIVE or (spec.kind == "text" and spec.key not in _STRICT_TEXTS)


def misfits(spec: Spec, value: Node, vocabulary: Vocabulary) -> bool:
    """Whether a field that only describes holds something else than it should: `XP: 12/30`, or `Secret: the blade is cursed`."""
    if not _only_describes(spec):
        return False
    if not isinstance(value, Scalar):
        return isinstance(value, Sequence) and spec.kind == "text" and not spec.is_list
    if spec.key == "picture":
        return "://" in value.text or not re.search(r"\.\w+$", value.text)
    if spec.kind == "integer":
        number = cells.plain(value.text)
        return not re.fullmatch(cells.INTEGER, number) or (
            spec.key == "count" and not 0 < cells.whole(number) <= MOST_COPIES
        )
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


def unknown_key(key: Scalar, value: Node, closest: str | None) -> Problem:
    """A warning, unless it is a misspelling that would lose a value."""
    if closest:
        return Problem(key.where, _unknown(key) + suggestion(closest), is_warning=is_blank(value))
    return Problem(key.where, message("Unknown key {shown}. It is not read.", shown=quoted(key.text)), is_warning=True)


def kept_for_gm(key: Scalar, meant: str) -> Problem:
    text = message(
        "{shown} is not read as {meant}. It is kept among the GM’s notes, which players never get.",
        shown=quoted(key.text),
        meant=quoted(meant),
    )
    return Problem(key.where, text, is_warning=True)


def buried(holder: Scalar, label: str) -> Problem:
    text = message(
        "{shown} is inside {holder}, so that text is kept from players. Make it a key or a column of its own.",
        shown=quoted(label),
        holder=quoted(holder.text),
    )
    return Problem(holder.where, text, is_warning=True)


def unknown_switch(key: Scalar, keys: Keys, vocabulary: Vocabulary) -> Problem:
    """An error: a ruling or an option asks for a rule, which would not apply."""
    if closest := keys.names.closest(key.text):
        return Problem(key.where, _unknown(key) + suggestion(closest))
    known = joined(field_name(vocabulary, name) for name in keys.specs)
    return Problem(key.where, _unknown(key).then(message("Choose among: {known}.", known=known)))


def _unknown(key: Scalar) -> Text:
    shown = quoted(key.text)
    return message("Unknown key {shown}.", shown=shown)
