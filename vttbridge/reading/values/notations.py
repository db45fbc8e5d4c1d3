"""What published tables print around a value. Each game's words say which letters mean what."""

import re
from collections.abc import Iterator

from vttbridge.language import Names
from vttbridge.reading.nodes import Node, Scalar, items_of, pairs_of

_SUFFIX = re.compile(r"(.*?\S)(?:\s?[/,]\s?|\s|(?<=[0-9]))(?:([^\W\d]+)\.?|[(\[]([^()]+)[)\]])|(.*?\S)\(([^()]+)\)")
_LABELLED = re.compile(r"([^\W\d]+) ?([0-9]{1,2})")
_REMARKED = re.compile(r"([+−-]?[0-9]{1,3})\s?\(([^()]*[^\W\d][^()]*)\)")
_LONGEST = 200
_DOTS = "●•⬤"
_SCORE = rf"[+−-]?[0-9]{{1,3}}(?: ?%)?|[{_DOTS}]{{1,10}}[○◯◦]{{0,10}}"
_SPECIALTY = (
    r" ?\((?:[+−–-] ?[0-9]{1,2}|0)\)| ?[(\[](?P<bracketed>[^()]*[^\W\d][^()]*)[)\]]| (?P<coded>[A-Z]{2} ?[0-9])"
)
_RATING = re.compile(rf"(?P<score>{_SCORE})(?:{_SPECIALTY})?")
_NAME_AND_RATING = re.compile(rf"(?P<name>[^:=]*?[^\s:=])(?: ?[:=] ?| )(?P<rating>(?:{_SCORE})(?:{_SPECIALTY})?)\.?")


def suffixes_in(written: str, suffixes: Names) -> list[str]:
    """The ids in `L` or `B/L`; none unless all are known."""
    found = [suffixes.find(part) for part in written.split("/")]
    return [id_ for id_ in found if id_] if all(found) else []


def split_suffixes(node: Node, suffixes: Names) -> tuple[Node, list[str]]:
    """`Strength+1/L`, `Str +1 (B)` or `6A`, as the value and the ids of what follows it."""
    if not isinstance(node, Scalar) or node.is_date or len(node.text) > _LONGEST:
        return node, []
    text, found = " ".join(node.text.split()), []
    while (match := _SUFFIX.fullmatch(text)) and (ids := suffixes_in(match[2] or match[3] or match[5], suffixes)):
        text = match[1] or match[4]
        found += ids
    return (Scalar(text, node.where) if found else node), found


def score_pairs(node: Node) -> Iterator[tuple[Scalar, Node]]:
    """Each name with its rating, also from a line such as `Esquive 2, Mêlée 3 (escrime)`."""
    for item in items_of(node):
        written = " ".join(item.text.split()) if isinstance(item, Scalar) and len(item.text) <= _LONGEST else ""
        if match := _NAME_AND_RATING.fullmatch(written):
            yield Scalar(match["name"], item.where), Scalar(match["rating"], item.where)
        else:
            yield from pairs_of(item)


def split_specialty(node: Node) -> tuple[Node, str]:
    """`3 (escrime)`, `5 SP1` or `●●●○○`, as the score and its specialty, if any."""
    if not isinstance(node, Scalar) or node.is_date or len(node.text) > _LONGEST:
        return node, ""
    if not (match := _RATING.fullmatch(" ".join(node.text.split()))):
        return node, ""
    dots = sum(sign in _DOTS for sign in match["score"])
    return Scalar(str(dots or match["score"]), node.where), (match["bracketed"] or match["coded"] or "").strip()


def split_remark(node: Node) -> tuple[Node, str]:
    """`27 (6d6+6)`, as the number and what is in the brackets."""
    match = _REMARKED.fullmatch(node.text) if isinstance(node, Scalar) and len(node.text) <= _LONGEST else None
    return (Scalar(match[1], node.where), match[2].strip()) if match else (node, "")


def split_label(node: Node) -> tuple[Scalar, Scalar] | None:
    """`SP1`, a number that carries its own key."""
    match = _LABELLED.fullmatch(node.text[:_LONGEST]) if isinstance(node, Scalar) else None
    return (Scalar(match[1], node.where), Scalar(match[2], node.where)) if match else None
