"""Takes out of a handout's Markdown what its writer has marked as the GM's."""

import re
from typing import NamedTuple

from vttbridge.language import common_vocabulary
from vttbridge.reading.keys import mentioned

_MOST_WORDS = 6
# `**GM notes**`, `GM notes:`, or the same over a line of dashes.
_LONE_LABEL = re.compile(
    r"(?m)^[> ]{0,6}(?P<bold>[*_]{1,3})?(?P<label>\w[^\n:*_]{0,50})(?(bold):?[*_]{1,3}[^\S\n]?:?|(?::|\n[=-]{3,}))[^\S\n]*$"
)
# Where a line, a sentence, a cell or a bracket starts: `GM: he lies`, `(GM: he lies)`, and Obsidian's `> [!secret] Title`.
_LABEL = re.compile(
    r"(?m)^> ?\[!(?P<kind>\w{1,30})\][+-]?(?P<title>[^\n]{0,50})"
    r"|(?:^|(?<=[.!?…|] )|(?P<opening>[(\[]))[>*_+ -]{0,8}(?P<label>\w(?:[^\n:.!?…|()\[\]*_]|\.(?! [^:])){0,50})[*_]{0,3}[^\S\n]?:"
)
_CLOSING = {"(": ")", "[": "]"}


class Parts(NamedTuple):
    handed_out: str
    withheld: str
    # Those that hide something without being headings, which the GM may not expect.
    labels: list[str]


def parts_of(text: str) -> Parts:
    labels: list[str] = []

    def as_heading(found: re.Match[str]) -> str:
        if not _is_gms_label(found["label"]):
            return found[0]
        labels.append(found["label"].strip())
        return f"###### {labels[-1]}"

    kept, hidden = _under_headings(_LONE_LABEL.sub(as_heading, text))
    paragraphs = []
    for paragraph in re.split(r"(\n[^\S\n]*\n|\n(?=#))", kept):
        left, start = [], 0
        for found in _LABEL.finditer(paragraph):
            label = next(filter(_is_gms_label, filter(None, found.group("label", "kind", "title"))), None)
            if label and found.start() >= start:
                left.append(paragraph[start : found.start()])
                start = _end_of(found)
                hidden.append(paragraph[found.start() : start])
                labels.append(label.strip())
        paragraphs.append("".join(left) + paragraph[start:])
    return Parts("".join(paragraphs), "\n".join(hidden).strip(), list(dict.fromkeys(labels)))


def _end_of(label: re.Match[str]) -> int:
    """Where its bracket closes, or else its paragraph ends."""
    text, opening, depth = label.string, label["opening"], 1
    for at in range(label.end(), len(text)) if opening else ():
        if not (depth := depth + (text[at] == opening) - (text[at] == _CLOSING[opening])):
            return at + 1
    return len(text)


def _is_gms_label(label: str) -> bool:
    return len(label.split()) <= _MOST_WORDS and _is_gms(label.strip())


def _is_gms(heading: str) -> bool:
    """“Secrets” is the GM's, and “The secret door” is not."""
    names = common_vocabulary().names
    return bool(
        names("gm-columns").find(heading)
        or mentioned(heading, names("gm-columns", ("gm",)))
        or mentioned(heading, names("gm-titles"))
    )


def _under_headings(text: str) -> tuple[str, list[str]]:
    """What is handed out, and the lines under a heading such as “GM notes”. The page's own title hides nothing."""
    kept, hidden, hidden_below, is_first = list[str](), list[str](), 0, True
    for line in text.split("\n"):
        level = len(line) - len(line.lstrip("#"))
        if level and (not hidden_below or level <= hidden_below):
            is_title = is_first and level == 1
            hidden_below = level if not is_title and _is_gms(line[level:].strip()) else 0
        (hidden if hidden_below else kept).append(line)
        is_first = is_first and not line.strip()
    return "\n".join(kept), hidden
