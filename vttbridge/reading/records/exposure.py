"""Tells of what the GM may have meant to hide, and players would see."""

import re
from collections.abc import Iterator

from vttbridge.games import cells
from vttbridge.language.messages import message
from vttbridge.language.text import quoted, slug
from vttbridge.language.words import Vocabulary
from vttbridge.reading.keys import HIDING, MISSPELLING, Keys
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence
from vttbridge.reading.problems import Problem

# A price or a range takes fewer words than a remark.
_PROSE_WORDS = 5
_LABEL = re.compile(r"(?m)(?:^|,)([^,:\n]{1,20}):")


def flag_of(value: Node, vocabulary: Vocabulary) -> bool | None:
    """None for what is neither yes nor no."""
    try:
        return cells.yes_or_no(value.text, vocabulary) if isinstance(value, Scalar) else None
    except cells.CellError:
        return None


def may_be_private(title: str, value: Node, vocabulary: Vocabulary) -> bool:
    """Of a usual column, such as a price: it holds a remark, or its header has a word like `GM` in brackets."""
    if isinstance(value, Scalar) and len(re.findall(r"[^\W\d]{2,}", value.text)) >= _PROSE_WORDS:
        return True
    words = slug(title[:200].partition("(")[2]).split("-")
    return any(vocabulary.names("gm-columns").closest(word, MISSPELLING) for word in words if word)


def buried_keys(holder: Scalar, value: Node, keys: Keys) -> Iterator[Problem]:
    """A key that is indented too far becomes part of the public value above it."""
    for label in _labels(value):
        if keys.names.find(label) in HIDING:
            text = message(
                "{shown} is inside {holder}, which players may see, so it hides nothing. Make it a key or a column of its own.",
                shown=quoted(label.strip()),
                holder=quoted(holder.text),
            )
            yield Problem(holder.where, text, is_warning=True)


def _labels(node: Node) -> Iterator[str]:
    if isinstance(node, Mapping):
        for key, value in node.pairs:
            yield key.text
            yield from _labels(value)
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _labels(item)
    else:
        yield from _LABEL.findall(node.text)


def entry_not_hidden(key: Scalar) -> Problem:
    text = message(
        "{shown} does not hide the entry: players will see it. To hide it, write “Secret” as the key or header, and yes as the value.",
        shown=quoted(key.text),
    )
    return Problem(key.where, text, is_warning=True)


def character_not_hidden(key: Scalar) -> Problem:
    text = message(
        "{shown} does not hide a player character. To hide one, give them the role “NPC”.", shown=quoted(key.text)
    )
    return Problem(key.where, text, is_warning=True)


def kept_for_gm(key: Scalar, meant: str) -> Problem:
    text = message(
        "{shown} is not read as {meant}. It is kept among the GM’s notes, which players never get.",
        shown=quoted(key.text),
        meant=quoted(meant),
    )
    return Problem(key.where, text, is_warning=True)
