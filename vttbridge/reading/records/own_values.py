"""Keeps what the GM writes under names of their own: as a field, or among the GM's notes."""

import re

from vttbridge.language import Vocabulary, message, quoted
from vttbridge.model.models import MAX_NAME
from vttbridge.problems import Problem, Problems, Unreadable
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.nodes import Formatted, Mapping, Node, Scalar, Sequence
from vttbridge.reading.records.given import Given
from vttbridge.reading.values import scalars

_WORD = re.compile(r"[^\W\d]+")


def keep(given: Given, title: Scalar, name: str, value: Node) -> None:
    extra = given.values.setdefault("extra", {})
    if name in extra:
        raise Unreadable(title.where, given_twice(name, given.places.get(("extra", name), title.where)))
    if text := text_of(value):
        extra[name], given.places["extra", name] = text, value.where


def keep_for_gm(given: Given, name: str, value: Node, language: str) -> None:
    line = name + ("\xa0: " if language == "fr" else ": ") + text_of(value)
    given.values["gm_notes"] = "\n".join(filter(None, (given.values.get("gm_notes"), line)))


def keep_rest(given: Given, title: Scalar, rest: str, vocabulary: Vocabulary, problems: Problems) -> None:
    """What follows a figure in its cell. Players get it where it is only dice and kinds of damage."""
    label = scalars.text(Scalar(title.text, title.where), one_line=True)[: MAX_NAME - 20]
    name = message("{column}, details", column=label)[problems.language]
    given.values.setdefault("extra", {}).setdefault(name, scalars.text(Scalar(rest, title.where), one_line=True))
    kinds = vocabulary.names("damage-words")
    if not all(word in "dD" or kinds.matches(word) for word in _WORD.findall(rest)):
        given.private |= {name}
    if rest[0] in "+-−" or "max" in rest.lower():
        one, several = (
            message("Fights do not count this part of the cell: {rest}.", rest=shown) for shown in (quoted(rest), "{}")
        )
        problems.add(Problem(title.where, one, True, (quoted(rest),), several))


def text_of(node: Node) -> str:
    """As its cell shows it."""
    if isinstance(node, Sequence):
        return ", ".join(map(text_of, node.items))
    if isinstance(node, Mapping):
        return ", ".join(f"{text_of(key)} {text_of(value)}".strip() for key, value in node.pairs)
    return scalars.text(Scalar(node.shown, node.where) if isinstance(node, Formatted) else node, one_line=False)
