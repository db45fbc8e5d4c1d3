"""Finds where a line of prose is marked as the GM's."""

import re
from typing import NamedTuple

from vttbridge.language import common_vocabulary, slug
from vttbridge.reading.keys import mentioned

_MOST_WORDS, _MOST_BARE_WORDS = 6, 4
# Bullets, emoji, emphasis, tags, a footnote's number.
_LEAD = r"(?:<[^<>]{1,40}>|\[\^\w{1,9}\]:|[0-9]{1,3}[.)] |[^\w(\[{<]|_){0,16}"
_LABEL = r"(?P<label>[^\W_](?:[^:.!?…|()\[\]{}<*_=–—]|\.(?! [^:])){0,50}?)"
_TRAIL = r"(?:</[^<>]{1,20}>|[*_=\s]){0,8}"
# At the start of a line, a sentence or a bracket: `GM: he lies`, `(GM - he lies)`.
_LEADING = re.compile(rf"(?:^|(?<=[.!?…] )|(?P<opening>[(\[{{])){_LEAD}{_LABEL}{_TRAIL}(?:(?P<colon>:)|\s[-–—]\s)")
_ALONE = re.compile(rf"{_LEAD}{_LABEL}{_TRAIL}[\W_]{{0,16}}(?<![.!?…])")
# Obsidian's `> [!secret] Title`, Joplin's `:::spoiler Title` and `:[`, and Foundry's `<section class="secret">`.
_FOLDED = re.compile(
    r"""[> ]*\[!(\w{1,30})\][+-]?(.{0,50})|:::+ *(\w{1,30})(.{0,50})|:\[(.{0,50})|<\w+ class=["']([\w -]{1,30})"""
)
_CLOSING = {"(": ")", "[": "]", "{": "}"}


class Mark(NamedTuple):
    label: str
    start: int = 0
    # Of one in brackets that close on its line.
    end: int | None = None


def mark_in(line: str) -> Mark | None:
    folded = _FOLDED.match(line.strip())
    if label := next((one for one in folded.groups() if one and is_gms(one.strip())), None) if folded else None:
        return Mark(label.strip())
    if (alone := _ALONE.fullmatch(line.strip())) and is_bare_label(alone["label"]):
        return Mark(alone["label"])
    for found in _LEADING.finditer(line):
        label = found["label"]
        if len(label.split()) <= _MOST_WORDS and (is_gms(label) if found["colon"] else is_bare_label(label)):
            return Mark(label, found.start(), _closed_at(found))
    return None


def _closed_at(found: re.Match[str]) -> int | None:
    line, opening, depth = found.string, found["opening"], 1
    for at in range(found.end(), len(line)) if opening else ():
        if not (depth := depth + (line[at] == opening) - (line[at] == _CLOSING[opening])):
            return at + 1
    return None


def is_gms(heading: str) -> bool:
    """“Secrets” is the GM's, and “The secret door” is not."""
    return _names_the_gm(heading) or bool(mentioned(heading, common_vocabulary().names("gm-titles")))


def is_bare_label(text: str) -> bool:
    """With no colon to show that it is one. “Keeper's notes” is, and “Stone keeper” is not."""
    is_titled = common_vocabulary().names("gm-titles").find(text) or ("note" in slug(text) and is_gms(text))
    return len(text.split()) <= _MOST_BARE_WORDS and bool(_names_the_gm(text) or is_titled)


def _names_the_gm(text: str) -> bool:
    names = common_vocabulary().names
    return bool(names("gm-columns").find(text) or mentioned(text, names("gm-columns", ("gm",))))
