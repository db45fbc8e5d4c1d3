"""One node as one plain value: a text, a number, a choice or a reference."""

import re
import unicodedata
from typing import Any

from vttbridge.language import LANGUAGES, Names, Text, Vocabulary, joined, message, quoted
from vttbridge.model.cells import CellError, plain
from vttbridge.model.fields import CellParser
from vttbridge.problems import Unreadable, suggestion
from vttbridge.reading.nodes import Mapping, Node, Scalar, items_of, scalar_of

_MONTH = r"(?:jan|fe[bv]|mar|a[pv]r|ma[iy]|ju[iln]|aou|aug|sep|oct|nov|dec)[a-z]*\.?"
# What a spreadsheet leaves in a csv file where it took `3-5` or `1/2` for a date.
_DATE = re.compile(
    rf"[0-9]{{1,4}}[/.-][0-9]{{1,2}}[/.-][0-9]{{1,4}}(?:[ t][0-9:]+)?|[0-9]{{1,2}}[ /-]{_MONTH}(?:[ /-][0-9]+)?"
    rf"|{_MONTH}[ /-][0-9]+|0[0-9]/[0-9]{{2}}"
)
# The same date, once its column is formatted as a number or as text.
_SERIAL_DATE = re.compile("4[0-9]{4}")
# Controls, lone surrogates and direction overrides, which no output can show.
_BLANKS = re.compile(r"[ \t\n]+")
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u200b\u202a-\u202e\ufffe\uffff]"
)


def date_error(scalar: Scalar) -> Unreadable:
    shown = quoted(scalar.text)
    advice = message("Format the column as text and type again; write a range as “3 to 5” or “3 à 5”.")
    one = message("The spreadsheet turned this cell into a date ({shown}).", shown=shown)
    several = message("The spreadsheet turned these cells into dates ({}).")
    return Unreadable(scalar.where, one.then(advice), (shown,), several.then(advice))


def parsed(node: Node, parser: CellParser, vocabulary: Vocabulary) -> Any:
    scalar = scalar_of(node)
    if scalar.is_date or _SERIAL_DATE.fullmatch(scalar.text):
        raise date_error(scalar)
    try:
        # No value is this long, and the parsers' patterns should never meet a whole page.
        return parser(scalar.text[:200] + "…" * (len(scalar.text) > 200), vocabulary)
    except CellError as error:
        if _DATE.fullmatch(plain(scalar.text[:40])):
            raise date_error(scalar) from error
        several = error.plural if scalar.where.column else None
        raise Unreadable(scalar.where, error.text, (error.shown,), several) from error


def text(node: Node, one_line: bool) -> str:
    scalar = scalar_of(node)
    if scalar.is_date and one_line:
        raise date_error(scalar)
    cleaned = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", scalar.text.replace("\x0b", "\n"))).strip()
    return _BLANKS.sub(" ", cleaned) if one_line else cleaned


def lines(node: Node) -> list[Node]:
    """A list of texts. Commas part them only where all are on one line, and `Rope: 10 m` is one text."""
    if isinstance(node, Scalar) and "\n" in node.text.strip():
        return [Scalar(line, node.where) for line in node.text.splitlines() if line.strip()]
    found: list[Node] = []
    for item in items_of(node):
        if isinstance(item, Mapping) and not _is_translated(item):
            found += [
                Scalar(f"{key.text}: {scalar_of(value).text}".rstrip(": "), key.where) for key, value in item.pairs
            ]
        else:
            found.append(item)
    return found


def _is_translated(item: Mapping) -> bool:
    """`French: fluent` is a line about a language."""
    return bool(item.pairs) and all(key.text.lower() in LANGUAGES for key, _ in item.pairs)


def bilingual(node: Node, one_line: bool, vocabulary: Vocabulary) -> Text:
    """A plain text serves in both languages. `{en: …, fr: …}` may leave one empty."""
    if not isinstance(node, Mapping) or not all(vocabulary.names("languages").find(key.text) for key, _ in node.pairs):
        return Text.same(text(node, one_line))
    given = {vocabulary.names("languages").find(key.text): text(value, one_line) for key, value in node.pairs}
    return Text(given.get("en", ""), given.get("fr", ""))


def choice(node: Node, group: str, choices: tuple[str, ...] | None, vocabulary: Vocabulary) -> str:
    written, names = scalar_of(node).text, vocabulary.names(group, choices)
    if found := names.find(written):
        return found
    ids = choices or vocabulary.groups[group]
    listed = joined(Text(id_, vocabulary.text(group, id_).fr.lower()) for id_ in ids)
    refusal = message("{shown} is not one of: {choices}.", shown=quoted(written), choices=listed)
    raise Unreadable(node.where, refusal + suggestion(names.closest(written)))


def reference(node: Node, names: Names, table: str) -> str:
    written = scalar_of(node).text
    matches = names.matches(written)
    if len(matches) == 1:
        return matches[0]
    shown = quoted(written)
    if matches:
        ids = ", ".join(matches[:10])
        refusal = message("{shown} could be any of: {ids}. Write its id.", shown=shown, ids=ids)
        raise Unreadable(node.where, refusal)
    raise Unreadable(node.where, _unknown(table, shown) + suggestion(names.closest(written)))


def _unknown(table: str, shown: Text) -> Text:
    """A sentence for each table, since French makes the adjective agree."""
    match table:
        case "weapons":
            return message("Unknown weapon {shown}.", shown=shown)
        case "armour":
            return message("Unknown armour {shown}.", shown=shown)
        case "wounds":
            return message("Unknown wound {shown}.", shown=shown)
        case "modifiers":
            return message("Unknown modifier {shown}.", shown=shown)
        case "actions":
            return message("Unknown action {shown}.", shown=shown)
        case "characters":
            return message("Unknown character {shown}.", shown=shown)
    return message("Unknown id {shown}.", shown=shown)


def named_items(node: Node, names: Names) -> list[Node]:
    """A list of references. In a cell, a comma that is part of a known name does not separate."""
    items = items_of(node)
    if not isinstance(node, Scalar):
        return items
    joined: list[Node] = []
    texts = [scalar_of(item).text for item in items]
    start = 0
    while start < len(texts):
        length = next((size for size in (4, 3, 2) if names.matches(", ".join(texts[start : start + size]))), 1)
        joined.append(Scalar(", ".join(texts[start : start + length]), node.where))
        start += length
    return joined
