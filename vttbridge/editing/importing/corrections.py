"""Rows that are pasted to correct a few of a table's, and so become edits to those."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from vttbridge.editing.importing.meanings import Understood
from vttbridge.editing.importing.staging import Staged
from vttbridge.editing.records.changes import Change, Records, records_of
from vttbridge.editing.records.edits_beside import Mending, mends_draft
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import Text, signed_slug
from vttbridge.problems import Problem
from vttbridge.reading.formats.cell_texts import stored_text
from vttbridge.reading.formats.edits_file import SUFFIX
from vttbridge.reading.records.spelling import Field
from vttbridge.reading.records.written import Written


@dataclass(frozen=True)
class Corrections:
    file: Staged
    rows: list[Written]
    # Whether the file has no new row beside them.
    are_all: bool

    def follows(self, problem: Problem) -> bool:
        """Whether a fault only comes from reading a correction as a whole record."""
        is_twice = bool(problem.about) and any(problem.about == (row.id, "id") for row in self.rows)
        return is_twice or any(problem.where == row.record.where for row in self.rows)


def corrections_in(snapshot: Snapshot, files: list[Staged], found: Understood) -> Iterator[Corrections]:
    """Of pasted cells, of a file that has nothing but rows of the campaign's, and of a newer version that has taken in some."""
    for file in (one for one in files if one.target and snapshot.loaded.campaign):
        known = _known(snapshot, file.older if file.replaces else "")
        rows = [
            one
            for one in found.loaded.problems.written
            if one.id and snapshot.name(one.record.where.file) == file.target
        ]
        again = [replace(one, id=id_) for one in rows if one.record.is_row and (id_ := _found_in(known, one))]
        are_all = len(again) == len(rows) and not file.replaces
        if again and (file.is_pasted or file.replaces or are_all):
            yield Corrections(file, again, are_all)


def _known(snapshot: Snapshot, but_file: str) -> dict[tuple[str, str], str]:
    """The ids of the campaign's own records, by their table and their id or name."""
    written = [
        one
        for one in snapshot.loaded.problems.written
        if one.id and not one.record.returned and snapshot.name(one.record.where.file) != but_file
    ]
    by_name = {(one.table, name): one.id for one in written for name in _names(one)}
    return by_name | {(one.table, one.id): one.id for one in written}


def _names(row: Written) -> list[str]:
    name = row.given.values.get("name", "")
    return [signed_slug(one) for one in ((name.en, name.fr) if isinstance(name, Text) else (name,)) if one]


def _found_in(known: dict[tuple[str, str], str], row: Written) -> str | None:
    """A row that gives an id is only the record that has it."""
    labels = [row.id] if "id" in row.given.values else [*_names(row), row.id]
    return next((known[row.table, one] for one in labels if (row.table, one) in known), None)


def corrected(snapshot: Snapshot, draft: Draft, corrections: Corrections, found: Understood) -> Draft:
    """`draft`, with the edits in place of those rows."""
    records, target = records_of(snapshot), corrections.file.target
    changes = [Change(row.table, row.id, fields) for row in corrections.rows if (fields := _changed(records, row))]
    if corrections.are_all:
        draft = {name: data for name, data in draft.items() if name not in (target, target + SUFFIX)}
    else:
        places = {row.record.where for row in corrections.rows}
        left_out = [
            Mending(sheet=reading.sheet, without=tuple(map(stored_text, filter(None, row.written))), nth=row.nth_alike)
            for reading in found.readings
            for number, row in reading.mended.items()
            if reading.where(number) in places
        ]
        draft = {**draft, **mends_draft(snapshot, draft, target, left_out)}
    return {**draft, **records.draft(changes, draft)}


def _changed(records: Records, row: Written) -> dict[Field, object]:
    """An empty cell changes nothing, and a private one stays private."""
    model, today = records.model(row.table), records.instances(row.table)[row.id]
    old = dict(records.speller.fields(model, vars(today)))
    fields = dict(records.speller.fields(model, row.given.values))
    fields |= {("secret",): True} if row.given.is_hidden and ("secret",) in old else {}
    fields = {path: one for path, one in fields.items() if path[0] not in ("id", "name") and old.get(path) != one}
    new = {path[-1] for path in fields if not old.get(path)}
    if private := [name for name in row.given.private_fields() if name in new]:
        listed = [
            name for one in records.written(row.table, row.id) for name in one.given.values.get("private_fields", ())
        ]
        fields["private_fields",] = [*listed, *private]
    return fields
