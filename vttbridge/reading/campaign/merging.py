"""The stock tables with a campaign's exclusions, entries and rulings."""

from collections.abc import Mapping as Dictionary
from functools import partial
from pathlib import Path
from typing import Any

from vttbridge.language import Names, message, quoted
from vttbridge.model.models import Entry, Tables, names_of, tables_with
from vttbridge.model.stock import Stock
from vttbridge.problems import Problem, Problems, Where
from vttbridge.reading import memory
from vttbridge.reading.campaign.documents import TABULAR, read_document
from vttbridge.reading.campaign.folder import Contents
from vttbridge.reading.foreign.files import Foreign
from vttbridge.reading.foreign.flattening import flattened
from vttbridge.reading.formats import files
from vttbridge.reading.formats.mends import mends_of
from vttbridge.reading.nodes import Mapping, Node, pairs_of, scalar_of
from vttbridge.reading.records import entries
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.given import Given
from vttbridge.reading.values import scalars


def records_of(
    stock: Stock, given: Given, contents: Contents, binder: Binder, foreign: Foreign
) -> dict[str, list[list[Mapping]]]:
    """The rows of each table, file by file. `given` is campaign.yaml. A foreign file may serve several tables."""
    mapped = [path for path in contents.table_files if foreign.tables_in(path)]
    return {
        table: [
            records_in(source, model, table, binder)
            for source in [
                *filter(None, [given.tables.get(table) or given.values.get(table)]),
                *(path for path in contents.tables.get(table, ()) if path not in mapped),
            ]
        ]
        + [foreign.entries(path, table) for path in mapped]
        for table, model in stock.game.models.entries.items()
    }


def merged_tables(stock: Stock, given: Given, records: dict[str, list[list[Mapping]]], binder: Binder) -> Tables:
    """Faults go to the binder's problems, and the binder learns what was excluded."""
    game, problems = stock.game, binder.problems
    excluded = _exclusions(stock, given.values.get("exclude"), problems)
    binder.excluded = names_of(tuple(stock.tables.by_id[table][id_] for table, id_ in excluded))
    binder.unread |= given.failed
    changes: dict[str, Any] = {}
    places: dict[tuple[str, ...], Where] = dict(excluded)
    faulty = set()
    for table in game.models.entries:
        base = [entry for entry in getattr(stock.tables, table) if (table, entry.id) not in excluded]
        draft = entries.TableDraft(
            binder, table, game.models.entries[table], base, whole=[row for rows in records[table] for row in rows]
        )
        before = problems.error_count
        for rows in records[table]:
            with problems:
                draft.add(rows)
        if problems.error_count > before or table in binder.unread - given.failed:
            faulty.add(table)
        changes[table] = _with_likes(draft.entries, game.likes)
        for entry in draft.entries if table not in game.kinds else ():
            if entry.secret and (table in game.whole_tables or entry.id in stock.base.tables.by_id[table]):
                text = message(
                    "Fights need {name} wherever they are played, so it cannot be secret. Its GM notes can.",
                    name=quoted(entry.name),
                )
                problems.error(draft.places.get(entry.id, given.where), text)
        places |= {(table, id_): where for id_, where in draft.places.items()}
    with problems:
        if node := given.values.get("rulings"):
            switches = Mapping(list(pairs_of(node)), node.where)
            changes["rulings"] = binder.bind(type(stock.tables.rulings), switches, strict=True) or stock.tables.rulings
    tables = tables_with(stock.tables, changes)
    # A gap in a table may only be the place of an entry that was refused.
    for flaw in (flaw for flaw in tables.flaws() if flaw.path[0] not in faulty):
        fallback = given.place(("constants" if stock.changed_constants and not excluded else "exclude",))
        problems.add(
            Problem(places.get(flaw.path) or given.places.get(flaw.path[:1]) or fallback, flaw.text, flaw.is_warning)
        )
    return tables


def _with_likes(rows: tuple[Entry, ...], likes: Dictionary[str, str | None]) -> tuple[Entry, ...]:
    """Against a new class, an armour that says nothing has its value against the class that it is like."""
    fields = type(rows[0]).model_fields if rows else {}
    pairs = [(id_, like) for id_, like in likes.items() if like in fields and id_ in fields]

    def filled(row: Entry) -> Entry:
        return row.model_copy(
            update={id_: getattr(row, like or id_) for id_, like in pairs if id_ not in row.model_fields_set}
        )

    return tuple(map(filled, rows)) if pairs else rows


def records_in(source: Path | Node, model: type[Entry], table: str, binder: Binder) -> list[Mapping]:
    def read() -> list[Mapping]:
        node = read_document(source, binder.problems, binder.keys(model, table)) if isinstance(source, Path) else source
        found = entries.records_of(node, binder, model, table)
        is_json = isinstance(source, Path) and source.suffix.lower() == ".json"
        return flattened(found, binder.keys(model, table)) if is_json else found

    def made_from(path: Path) -> object:
        data = files.read_bytes(binder.problems.reading(path))
        return model, data, mends_of(path, binder.problems) if path.suffix.lower() in TABULAR else None

    records, before = [], binder.problems.error_count
    with binder.problems:
        if isinstance(source, Path):
            records = memory.records((source, table), partial(made_from, source), read, binder.problems)
        else:
            records = read()
    if binder.problems.error_count > before:
        binder.unread.add(table)
    return records


def _exclusions(stock: Stock, node: Node | None, problems: Problems) -> dict[tuple[str, ...], Where]:
    if not node:
        return {}
    listed = [(table, entry) for table in stock.game.models.entries for entry in getattr(stock.tables, table)]
    names = Names((entry.id, (entry.name.en, entry.name.fr, *entry.also)) for _, entry in listed)
    excluded: dict[tuple[str, ...], Where] = {}
    for item in scalars.named_items(node, names):
        with problems:
            id_ = scalars.reference(scalar_of(item), names, "")
            excluded |= {(table, id_): item.where for table, entry in listed if entry.id == id_}
    return excluded
