"""Keeps what the GM writes under names of their own: for all to see, or among the GM's notes."""

from typing import Any

from vttbridge.games.models import MAX_NAME
from vttbridge.language.words import Vocabulary
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.keys import mentioned
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence
from vttbridge.reading.problems import Unreadable, Where
from vttbridge.reading.values import scalars


def is_for_gm(title: str, value: Node, vocabulary: Vocabulary) -> bool:
    """`Tactics 4` is a skill, where `Tactics: flees at once` is a note."""
    is_number = isinstance(value, Scalar) and value.text.isdigit()
    groups = ("gm-columns",) if is_number else ("gm-columns", "gm-text-columns")
    return any(mentioned(title, vocabulary.names(group)) for group in groups)


def is_ordinary(title: str, vocabulary: Vocabulary) -> bool:
    """A price or a weight: no skill, no misspelling and no secret."""
    return bool(vocabulary.names("unused-columns").find(title.partition("(")[0]))


def keep(fields: dict[str, Any], places: dict[tuple[str, ...], Where], title: Scalar, value: Node) -> None:
    name, extra = scalars.text(title, one_line=True)[:MAX_NAME], fields.setdefault("extra", {})
    if name in extra:
        raise Unreadable(title.where, given_twice(name, places.get(("extra", name), title.where)))
    if name and (text := _as_text(value)):
        extra[name], places["extra", name] = text, value.where


def keep_for_gm(fields: dict[str, Any], title: Scalar, value: Node, language: str) -> None:
    line = scalars.text(title, one_line=True) + ("\xa0: " if language == "fr" else ": ") + _as_text(value)
    fields["gm_notes"] = "\n".join(filter(None, (fields.get("gm_notes"), line)))


def _as_text(node: Node) -> str:
    if isinstance(node, Sequence):
        return ", ".join(map(_as_text, node.items))
    if isinstance(node, Mapping):
        return ", ".join(f"{_as_text(key)} {_as_text(value)}".strip() for key, value in node.pairs)
    return scalars.text(node, one_line=False)
