"""The tables whose entries are carried."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field as Limit

from vttbridge.editing.pictures import picture_draft
from vttbridge.editing.records.changes import REVERT, Add, Change, Delete, Records, Restore, records_of
from vttbridge.editing.records.values import Value
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import Text, message, plural, quoted, slug
from vttbridge.model.compendium import Json
from vttbridge.model.in_force import column_title
from vttbridge.model.models import Gear
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Problem, Unreadable, Where
from vttbridge.reading.records.spelling import Field
from vttbridge.workbench.previewing import preview
from vttbridge.workbench.routing import Asked, Edit, Routes, Visit

routes = Routes()

_ROWS_A_PAGE = 40
_MOST_OWN_COLUMNS = 40
# How the page's key for a row that is not saved yet starts. No id does.
_NEW = "+"


class Listing(Asked):
    table: str
    search: str = ""
    page: Annotated[int, Limit(ge=0)] = 0
    # The id of a row whose page is wanted instead.
    at: str = ""


class RowChanges(Asked):
    # By column: `bonus`, or `extra.Price`. None reverts.
    cells: dict[str, bool | str | None] = Limit(default_factory=dict)
    upload: str = ""
    action: Literal["", "delete", "restore"] = ""


class GearEdit(Edit):
    table: str
    changes: dict[str, RowChanges]


@routes.get("/api/gear")
def listing(visit: Visit, asked: Listing) -> Json:
    """The GM's own entries come first."""
    records, table = records_of(visit.workspace.current), _kind(visit, asked.table)
    entries: list[Gear] = sorted(records.instances(table).values(), key=lambda one: one.id in records.stock(table))
    words = slug(asked.search).split("-")
    found = [one.id for one in entries if not asked.search or _mentions(one, words)]
    pages = max(1, -(-len(found) // _ROWS_A_PAGE))
    page = found.index(asked.at) // _ROWS_A_PAGE if asked.at in found else min(asked.page, pages - 1)
    own = list(dict.fromkeys(name for one in entries for name in getattr(one, "extra", ())))[:_MOST_OWN_COLUMNS]
    specs = [
        spec
        for key, spec in specs_of(records.model(table)).items()
        if key not in Gear.model_fields and not spec.is_computed
    ]
    usual = specs_of(records.model(table))
    return {
        "columns": [_column(visit, table, spec) for spec in (usual["name"], *specs, usual["secret"])],
        "details": [
            _column(visit, table, usual[key])
            for key in ("notes", "gm_notes", "marked", "picture")
            if key in usual and (key != "picture" or table in visit.campaign.game.kinds)
        ],
        "ownColumns": own,
        "privateColumns": sorted({name for one in entries for name in one.private_fields}.intersection(own)),
        "rows": [_row(visit, records, asked, id_) for id_ in found[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]],
        "count": len(found),
        "page": page,
        "pages": pages,
        "removed": [{"id": id_, "name": name} for id_, name in records.removed(table).items()],
    }


def _kind(visit: Visit, table: str) -> str:
    if table not in visit.campaign.game.models.entries:
        raise Unreadable(Where(), message("This game has no table {name}.", name=quoted(table)))
    return table


def _mentions(entry: Gear, words: list[str]) -> bool:
    text = slug(" ".join((entry.name.en, entry.name.fr, *entry.also, *getattr(entry, "extra", {}).values())))
    return all(word in text for word in words)


def _column(visit: Visit, table: str, spec: Spec) -> Json:
    words, tables = visit.words, visit.campaign.tables
    choices = {}
    if spec.kind == "choice" and not spec.is_list:
        choices = {id_: words.term(spec.source, id_) for id_ in spec.choices or words.vocabulary.groups[spec.source]}
    elif spec.kind == "reference" and not spec.is_list:
        choices = {id_: words.of(entry.name) for id_, entry in tables.by_id[spec.source].items()}
    is_short = (
        spec.kind in ("integer", "number") or spec.is_dice or bool(spec.model and "min" in spec.model.model_fields)
    )
    return {
        "key": spec.key,
        "label": words.of(column_title(visit.campaign, table, spec.key)),
        "kind": "flag" if spec.kind == "flag" else "choice" if choices else "short" if is_short else "text",
        "choices": list(choices.items()),
        "isNeeded": spec.field.is_required(),
    }


def _row(visit: Visit, records: Records, asked: Listing, id_: str) -> Json:
    record = records.get(asked.table, id_)
    assert record
    # A trait that an entry lacks is an empty cell, not a 0.
    for key, spec in specs_of(records.model(asked.table)).items():
        if spec.is_trait and record.values[key,].value == "0":
            record.values[key,] = replace(record.values[key,], value="")
    cells = {
        ".".join(path): _cell(visit, one)
        for path, one in record.values.items()
        if path[0] not in ("id", "also", "private_fields")
    }
    return {
        "id": id_,
        "source": record.source,
        "place": _place(visit, Value("", record.source, record.where)),
        "cells": cells,
    }


def _cell(visit: Visit, value: Value) -> Json:
    shown = ", ".join(map(str, value.value)) if isinstance(value.value, list) else value.value
    under = value.under and _cell(visit, value.under)
    return {"value": shown, "source": value.source, "place": _place(visit, value), "under": under}


def _place(visit: Visit, value: Value) -> str:
    return value.where._replace(file=visit.workspace.current.name(value.where.file)).text()[visit.language]


def _field(column: str) -> Field:
    return tuple(column.split(".", 1))


def _edit(asked: GearEdit, key: str, more: dict[Field, object] | None = None) -> Change | Add | Delete | Restore:
    row = asked.changes[key]
    fields = {_field(column): REVERT if value is None else value for column, value in row.cells.items()} | (more or {})
    if key.startswith(_NEW):
        return Add(asked.table, {path: one for path, one in fields.items() if one is not REVERT and one is not False})
    if row.action:
        return (Delete if row.action == "delete" else Restore)(asked.table, key)
    return Change(asked.table, key, fields)


def _rebased(visit: Visit, asked: GearEdit) -> GearEdit:
    if visit.workspace.current.loaded.campaign:
        _kind(visit, asked.table)

    def clashes(*snapshots: Snapshot) -> bool:
        for key, row in asked.changes.items():
            then, now = (records_of(one).get(asked.table, key) for one in snapshots)
            if then and now and now.is_newer(then, map(_field, row.cells)):
                return True
        return False

    return visit.rebased(asked, clashes)


def _draft(visit: Visit, snapshot: Snapshot, asked: GearEdit) -> Draft:
    edits, pictures = [], dict[str, bytes | None]()
    for key, row in asked.changes.items():
        edit = _edit(asked, key)
        if row.upload and not row.action:
            upload = visit.bench.uploads[row.upload]
            name, picture = picture_draft(snapshot, upload.name, upload.data, edit.id)
            edit = _edit(asked, key, {("picture",): name})
            pictures |= picture
        edits.append(edit)
    return pictures | dict(records_of(snapshot).draft(edits))


@routes.post("/api/gear/check")
def check(visit: Visit, asked: GearEdit) -> Json:
    """The faults of each of these rows, by column."""
    records, found = records_of(visit.base(_rebased(visit, asked))), dict[str, dict[Field, list[Problem]]]()
    for key in asked.changes:
        edit = _edit(asked, key)
        try:
            if isinstance(edit, Change | Add):
                found[key] = records.faults(edit)
            elif isinstance(edit, Delete):
                records.check_deletion(edit)
        except Unreadable as error:
            found[key] = {("name",): [error.problem]}
    return {key: {".".join(path): visit.faults(one) for path, one in faults.items()} for key, faults in found.items()}


@routes.post("/api/gear/preview", unhurried=True)
def card(visit: Visit, asked: GearEdit) -> Json:
    """Of the first row that is sent."""
    with visit.turn():
        snapshot = visit.base(_rebased(visit, asked))
        draft = _draft(visit, snapshot, asked)
    subjects = [f"{asked.table}/{_edit(asked, key).id}" for key in asked.changes]
    return preview(visit, snapshot, draft, "card", next(iter(subjects), ""))


@routes.post("/api/gear/save")
def save(visit: Visit, asked: GearEdit) -> Json:
    asked = _rebased(visit, asked)
    snapshot = visit.base(asked)
    draft = _draft(visit, snapshot, asked)
    saved = visit.save(asked, draft, _label(records_of(snapshot), asked), remake=lambda now: _draft(visit, now, asked))
    return saved | {"ids": {key: _edit(asked, key).id for key in asked.changes}}


def _label(records: Records, asked: GearEdit) -> Text:
    if len(asked.changes) != 1:
        return plural("Saved {count} entry.", "Saved {count} entries.", len(asked.changes))
    [(key, row)] = asked.changes.items()
    record = records.get(asked.table, key)
    name = str(row.cells.get("name") or (record.name if record else records.removed(asked.table).get(key, key)))
    if row.action == "delete":
        return message("Deleted {name}.", name=name)
    return message("Brought back {name}.", name=name) if row.action else message("Saved {name}.", name=name)
