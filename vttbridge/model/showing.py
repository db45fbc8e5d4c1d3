"""What a game's blocks show, as tables, tracks and lists."""

from collections.abc import Sequence
from typing import Any

from vttbridge.language import slug
from vttbridge.model import lookup
from vttbridge.model.lookup import Level, Table
from vttbridge.model.own_tables import RandomTable, Row
from vttbridge.model.wording import Wording, flattened
from vttbridge.rules.dice import Dice
from vttbridge.rules.errors import RulesError, placed, placing
from vttbridge.rules.walk import Said

_MARKS = ("", "/", "×")
# The groups of words that hold, under its id, a table's note and the names of a grid's two axes.
_AROUND_A_TABLE = ("table-notes", "rows", "axes")
_MOST_COLUMNS = 60
_MOST_BOXES = 60


def holds(lines: Sequence[Said]) -> bool:
    return all(line.values[0] for line in lines if line.verb == "assume")


def table_of(id_: str, lines: Sequence[Said], wording: Wording) -> Table:
    head = next((line for line in lines if line.verb in ("columns", "across")), None)
    with placing(head.at if head else ""):
        heads = [wording.text(value) for value in flattened(head.values)] if head else []
        if len(heads) > _MOST_COLUMNS:
            raise RulesError("too-wide", most=_MOST_COLUMNS)
    named, words = head.named if head else {}, wording.words
    note, corner, axis = (words.of(words.vocabulary.groups.get(group, {}).get(id_)) for group in _AROUND_A_TABLE)
    if head and head.verb == "across":
        rows, width = _rows(lines, len(heads) + 1, wording), float(min(max(0.1, named.get("first_width") or 1.5), 20))
        kind: Any = named["kind"] if named.get("kind") in ("list", "odds") else "grid"
        prose: tuple[int, ...] = (0,) if rows and rows[0][0].entry else ()
        widths = [width] + [1] * len(heads)
        return Table(id_, words.term("tables", id_), [corner, *heads], rows, widths, kind, note, axis, prose)
    # A campaign may have added a column since the widths were written.
    given = [width for width in named.get("widths") or () if type(width) is int and width > 0][: len(heads)]
    widths = [*given, *(given[-1:] or [1]) * (len(heads) - len(given))]
    prose = tuple(column - 1 for column in named.get("prose") or (1,) if type(column) is int)
    rows = _rows(lines, len(heads), wording)
    return Table(id_, words.term("tables", id_), heads, rows, widths, "list", note, prose=prose)


def _rows(lines: Sequence[Said], width: int, wording: Wording) -> list[list[lookup.Cell]]:
    rows = []
    for line in (line for line in lines if line.verb == "row"):
        try:
            rows.append(row := wording.row(line.values))
        except RulesError as error:
            raise placed(error, line.at) from error
        if len(row) != width or not row:
            raise RulesError("row-width", line.at, cells=len(row), columns=width)
    return rows


def level_of(line: Said, wording: Wording) -> Level:
    (entry,), named = line.values, line.named
    marks = list(named.get("marks") or ("",))[:_MOST_BOXES]
    if entry is None or any(mark not in _MARKS for mark in marks):
        raise RulesError("marks", line.at)
    with placing(line.at):
        name, effect = wording.text(named.get("name") or entry), wording.text(named.get("effect"))
    return Level(
        id=entry["id"],
        name=name,
        effect=effect,
        boxes=len(marks),
        ticked=sum(map(bool, marks)),
        shade=min(max(0, named.get("shade") or 0), lookup.DARKEST),
        marks=marks,
    )


def draw_of(line: Said, wording: Wording) -> RandomTable:
    """Its results are a list, or a text with commas. They are of equal chance."""
    with placing(line.at):
        id_, title, results = map(wording.text, line.values)
    rows = tuple(Row(face, face, text.strip().capitalize()) for face, text in enumerate(results.split(","), 1))
    return RandomTable(slug(id_), title, Dice(1, len(rows)), rows)
