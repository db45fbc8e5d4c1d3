"""What to ask or tell the GM about a record's columns, once it is known what the record lacks and whom it is for."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from vttbridge.language import Text, joined, message, quoted
from vttbridge.model.models import Model
from vttbridge.problems import Problem, Where, suggestion
from vttbridge.reading.columns.layout import Column
from vttbridge.reading.columns.lookalikes import lookalike
from vttbridge.reading.keys import TRAITS
from vttbridge.reading.nodes import Heading, Mapping, Scalar
from vttbridge.reading.records.context import Context
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.strays import filled_by


def ask(context: Context, model: type[Model], given: Given, is_public: bool = True, is_new: bool = True) -> None:
    """`is_new` is false for a record that only changes a stock entry, and so lacks nothing."""
    unreadable = set(given.failed)
    for title, column, _ in given.noted:
        lacking = [key for key in column.maybe if not given.has(key) and key.partition(".")[0] not in unreadable]
        if (
            lacking
            and (is_new or not column.is_last_resort or column.reason == "no-dice")
            and _asks_about(context, model, given, title, column, lacking)
        ):
            continue
        if column.reason == "hidden" and not column.is_private and is_public and column.key in model.uses().figures:
            context.problems.add(_hidden_figure(title))
        elif column.is_private and column.reason in ("unknown", "prose") and column.key != TRAITS:
            # A roster of opponents has many such numbers, and players get none of it anyway.
            is_number = column.key != "extra" or given.values.get("extra", {}).get(column.name, "").isdigit()
            if is_public or not (is_number and isinstance(title, Heading)):
                context.problems.add(_kept_private(title.text, title.where))


def _asks_about(
    context: Context, model: type[Model], given: Given, title: Scalar, column: Column, lacking: list[str]
) -> bool:
    """False where the GM has already answered."""
    problems, keys = context.problems, context.keys(model, given.layout.table if given.layout else "")
    if problems.has_accepted(Path(title.where.file).name, title.text):
        return False
    meant = joined((quoted(context.proposer.label(key)) for key in lacking), message(" or "))
    # A column that is read as something else, as Equipment is, loses nothing.
    needed = {"name", *model.uses().figures, *(key.partition(".")[0] for key in model.uses().figures)}
    stops = bool(column.name) and not needed.isdisjoint(lacking)
    slip = None if column.is_last_resort else lookalike(title.text, keys, (), context.vocabulary)
    if slip and not isinstance(title, Heading):
        text = message("Unknown key {shown}.", shown=quoted(title.text)) + suggestion(slip)
        problems.add(Problem(title.where, text, is_warning=not stops))
    elif column.reason == "no-dice":
        text = message(
            "{shown} has numbers and no dice. If they are the dice’s sizes, make it a synonym of “Die size”, and another column one of “Number of dice”. If they are fixed amounts, make it a synonym of {meant}.",
            shown=quoted(title.text),
            meant=meant,
        )
        problems.error(title.where, text)
    elif not stops:
        text = message(
            "The column {shown} is not read as {meant}. If it should be, make it a synonym of that.",
            shown=quoted(title.text),
            meant=meant,
        )
        problems.warn(title.where, text)
    else:
        doubt = _doubt(title, meant, column.is_last_resort)
        problems.add(replace(doubt, text=doubt.text + suggestion(slip)))
    if stops:
        given.failed |= {filled for key in lacking for filled in filled_by(key, model, keys)}
    return True


def _doubt(title: Scalar, meant: Text, is_last_resort: bool) -> Problem:
    shown = quoted(title.text)
    if not is_last_resort:
        text = message(
            "{shown} may be {meant}, which fights use. Make it a synonym of that, or else of “private” or “public”.",
            shown=shown,
            meant=meant,
        )
        return Problem(title.where, text)
    one, several = (
        message(
            "Fights need {meant}: add it. Nothing is assumed while {shown} may stand for it. If that is something else, make it a synonym of “private” or “public”.",
            shown=named,
            meant=meant,
        )
        for named in (shown, "{}")
    )
    return Problem(title.where, one, False, (shown,), several, spans_columns=True)


def _hidden_figure(title: Scalar) -> Problem:
    text = message(
        "The column {shown} is hidden, but players would get it, since fights use it. Make it a synonym of “public”, or of “private” so that it is not used.",
        shown=quoted(title.text),
    )
    return Problem(title.where, text)


@lru_cache(maxsize=256)
def _kept_private(title: str, where: Where) -> Problem:
    shown = quoted(title)
    one = message("{shown} is kept for you alone. To let players see it, make it a synonym of “public”.", shown=shown)
    several = message("{} are kept for you alone. To let players see one, make it a synonym of “public”.")
    return Problem(where, one, True, (shown,), several, spans_columns=True)


def is_hidden(context: Context, record: Mapping, given: Given, name: str) -> bool:
    """Whether a cell, its row's being hidden or a title above it keeps a record from players. The GM's own no stands."""
    if ("secret",) in given.edited or (given.values.get("secret") and not record.around.is_hidden):
        return bool(given.values.get("secret"))
    if given.is_hidden or record.around.is_hidden:
        return True
    # In a spreadsheet, a column of noes may only have been copied from another sheet.
    if ("secret" in given.values and not record.is_row) or not (
        found := context.titles.hiding(context.titles.of(record, name), record.around.earlier)
    ):
        return False
    if not found.is_plain:
        text = message(
            "Players get nothing of what is under {title}, since that name seems to keep it for you. To show it, make the name a synonym of “public”.",
            title=quoted(found.title),
        )
        context.problems.warn(record.where._replace(line=None, row=None, column=None), text)
    return True
