"""A table to roll on: dice at the head of its first column, then a result or a range on each row."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from vttbridge.language import Names, Text, message, quoted
from vttbridge.model import cells, notations
from vttbridge.model.models import MAX_NOTE, Gear
from vttbridge.model.own_tables import RandomTable, Row
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits, nodes
from vttbridge.reading.campaign.documents import TABULAR, grids_in, read_document
from vttbridge.reading.formats import files, markdown
from vttbridge.reading.formats.cell_texts import scalar_at
from vttbridge.reading.formats.grid import Grid
from vttbridge.reading.nodes import Scalar
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.values import scalars
from vttbridge.rules.dice import Dice, parsed, results
from vttbridge.rules.errors import RulesError

# Alone, or in a header such as `Roll (2d6)` or `Jet d100`.
_DICE = re.compile(rf"(?:[a-z ]{{1,12}}[ (])?({cells.DICE})\)?(?: [a-z ]{{1,12}})?")
_USUAL_DICE = [f"{count}d{sides}" for count in ("", 1, 2, 3) for sides in (3, 4, 6, 8, 10, 12, 20, 30, 66, 100)]
# A title and a line or two may come before the header.
_ROWS_ABOVE = 5
_RESULT = re.compile(r"[-+]?[0-9]+(?: ?(?:-|to|a) ?[-+]?[0-9]+|\+)?")
_NO_DICE = message(
    "To roll on this table, head a first column with its dice, such as d6. If it lists things to carry, head one with “Name”."
)


class Written(NamedTuple):
    title: str
    where: Where
    dice: Dice
    # The cell of each result, and what it says.
    rows: list[tuple[Scalar, str]]


def _dice_in(title: str) -> Dice | None:
    with suppress(RulesError):
        match = _DICE.fullmatch(cells.plain(title).replace("%", "100"))
        return parsed(match[1]) if match else None
    return None


def written_in(path: Path, binder: Binder) -> tuple[list[Written], str]:
    """The random tables of a file. Where it has none, the title of its first column."""
    if path.suffix.lower() not in TABULAR:
        return list(_of_document(read_document(path, Problems()))), ""
    keys = binder.keys(Gear)
    # So that the header shows which sign parts the cells.
    keys = replace(keys, names=Names({**keys.spellings, "name": (*keys.spellings["name"], *_USUAL_DICE)}.items()))
    is_page = path.suffix.lower() == ".md"
    read = markdown.grids_of(files.read_text(path), str(path)) if is_page else grids_in(path, keys, binder.problems)
    grids = [replace(grid, rows=[row for row in grid.rows if any(row[1])]) for grid in read]
    found = [(grid, list(_of_grid(grid))) for grid in grids if grid.rows]
    if not any(tables for _, tables in found):
        for grid in (grid for grid, _ in found if _lacks_dice(grid, binder)):
            raise Unreadable(grid.where(next(iter(grid.rows))[0]), _NO_DICE)
        heads = (row for grid in grids for _, row in grid.rows if sum(map(bool, row)) > 1)
        return [], next(filter(None, next(heads, ())), "")
    for grid in (grid for grid, tables in found if not tables):
        binder.problems.warn(
            grid.where(), message("This table is not read: its first column is not named for dice, such as d6.")
        )
    return [one for _, tables in found for one in tables], ""


def _lacks_dice(grid: Grid, binder: Binder) -> bool:
    """Its rows are numbered, or it is one column of texts. Read as things, it would go to the players."""
    header, *rows = (row for _, row in grid.rows)
    if not rows or any(binder.keys(Gear).find(title) == "name" for title in header):
        return False
    firsts = [cells.plain(next(filter(None, row))) for row in rows]
    return sum(map(bool, header)) == 1 == max(sum(map(bool, row)) for row in rows) or any(
        map(_RESULT.fullmatch, firsts)
    )


def _of_grid(grid: Grid) -> Iterator[Written]:
    """Books set a long table in two halves side by side, each under the same dice."""
    width = len(next(iter(grid.rows))[1])
    rows = [(number, [*row, *[""] * (width - len(row))]) for number, row in grid.rows]
    for at, (number, header) in enumerate(rows[:_ROWS_ABOVE]):
        first = next(column for column, title in enumerate(header) if title)
        if not at and _dice_in(header[-1]) and not _dice_in(header[first]):
            # The dice are in the last column.
            rows = [(below, [row[len(header) - 1], *row[: len(header) - 1]]) for below, row in rows]
            header, first = rows[at][1], 0
        if dice := _dice_in(header[first]):
            starts = [column for column, title in enumerate(header) if _dice_in(title) == dice]
            found = [
                (
                    scalar_at(row[start], grid.where(below, start)),
                    scalars.text(
                        Scalar(_text(header[start + 1 : end], row[start + 1 : end], grid.separator), grid.where(below)),
                        False,
                    ),
                )
                for start, end in zip(starts, [*starts[1:], None], strict=True)
                for below, row in rows[at + 1 :]
                if any(row[start:end])
            ]
            yield Written(grid.title, grid.where(number), dice, found)
            return


def _text(titles: Sequence[str], row: Sequence[str], separator: str) -> str:
    """Each cell after the first goes under its title. Cells past the last title are a text that its commas have cut."""
    count = max((at for at, title in enumerate(titles, 1) if title), default=1)
    texts = [*row[: count - 1], (separator.strip() + " ").join(filter(None, row[count - 1 :]))]
    labelled = (f"{titles[at]} {text}".strip() if at else text for at, text in enumerate(texts) if text)
    return " · ".join(labelled)


def _of_document(node: nodes.Node) -> Iterator[Written]:
    """`d6:` above its results, which may be a plain list; or rows such as `{d6: 1-2, text: …}`."""
    if isinstance(node, nodes.Mapping) and len(node.pairs) == 1 and (dice := _dice_in(node.pairs[0][0].text)):
        body = node.pairs[0][1]
        if isinstance(body, nodes.Mapping):
            pairs = body.pairs
        else:
            least = results(dice)[0][0].total
            pairs = [(Scalar(str(face), one.where), one) for face, one in enumerate(nodes.items_of(body), least)]
        yield Written("", node.where, dice, [(key, scalars.text(one, False)) for key, one in pairs])
    elif isinstance(node, nodes.Sequence) and all(isinstance(one, nodes.Mapping) and one.pairs for one in node.items):
        records = [nodes.mapping_of(one).pairs for one in node.items]
        if records and (dice := _dice_in(records[0][0][0].text)):
            rows = [
                (
                    nodes.scalar_of(pairs[0][1]),
                    _text([key.text for key, _ in pairs[1:]], [scalars.text(one, False) for _, one in pairs[1:]], ""),
                )
                for pairs in records
            ]
            yield Written("", node.where, dice, rows)


def checked(written: Written, id_: str, title: str, binder: Binder) -> RandomTable:
    problems, dice = binder.problems, written.dice
    limits.RANDOM_ROWS.check(len(written.rows), written.where)
    try:
        possible = [result.total for result, _ in results(dice)]
    except RulesError as error:
        raise Unreadable(written.where, message("These dice have too many results for a table.")) from error
    rows, taken, before = [], dict[int, Scalar](), problems.error_count
    for cell, text in written.rows:
        with problems:
            own = _results_of(cell, possible, binder)
            if twice := [result for result in own if result in taken]:
                fault = message(
                    "{results} is on two rows: here, and at {place}.",
                    results=_spans(twice, possible),
                    place=taken[twice[0]].where.text(),
                )
                problems.error(cell.where, fault)
            if not text or len(text) > MAX_NOTE:
                problems.error(cell.where, message("This row needs a text, of 20,000 letters at most."))
            taken |= dict.fromkeys(own, cell)
            rows += [Row(own[0], own[-1], text)] if own else []
            if not own:
                problems.warn(
                    cell.where,
                    message(
                        "{dice} never gives {shown}, so this row is left out.", dice=str(dice), shown=quoted(cell.text)
                    ),
                )
    if problems.error_count == before and (gaps := [result for result in possible if result not in taken]):
        problems.error(written.where, message("No row has the result {results}.", results=_spans(gaps, possible)))
    return RandomTable(id_, title, dice, tuple(sorted(rows)))


def _results_of(cell: Scalar, possible: list[int], binder: Binder) -> list[int]:
    """A d100 shows 100 as 00, and a d10 shows 10 as 0."""
    if not cell.text:
        raise Unreadable(cell.where, message("This row needs a result, such as 4 or 3-5."))
    span = scalars.parsed(cell, notations.band, binder.vocabulary)
    assert isinstance(span, dict)
    top = possible[-1] if possible[0] > 0 and possible[-1] in (10, 100, 1000) else 0
    low, high = (
        (possible[0] if span["min"] is None else span["min"]),
        (possible[-1] if span["max"] is None else span["max"] or top),
    )
    low = high if span["min"] == span["max"] else low
    if low > high and None not in span.values():
        raise Unreadable(
            cell.where, message("{shown} runs backwards. Put the lower number first.", shown=quoted(cell.text))
        )
    return [result for result in possible if low <= result <= high]


def _spans(some: list[int], possible: list[int]) -> Text:
    wanted = set(some)
    runs = [list(run) for is_in, run in groupby(possible, wanted.__contains__) if is_in]
    return Text.same(", ".join(Row(run[0], run[-1], "").span for run in runs[:10]) + "…" * bool(runs[10:]))
