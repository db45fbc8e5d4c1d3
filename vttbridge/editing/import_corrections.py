"""Rows that are pasted to correct a few of a table's, and so become edits to those."""

from collections.abc import Iterator
from dataclasses import dataclass

from vttbridge.editing.edits_beside import Mending, mends_draft
from vttbridge.editing.import_meanings import Understood
from vttbridge.editing.import_staging import Staged
from vttbridge.editing.record_values import Table
from vttbridge.editing.records import Change, Field, Records, records_of
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.reading.formats.cell_texts import stored_text
from vttbridge.reading.formats.edits_file import SUFFIX
from vttbridge.reading.problems import Problem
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
    """Of pasted cells, and of a file that has nothing but rows of the campaign's."""
    known = {(one.table, one.id) for one in snapshot.loaded.problems.written if one.id and not one.record.returned}
    for file in (one for one in files if one.target and not one.replaces and snapshot.loaded.campaign):
        rows = [
            one
            for one in found.loaded.problems.written
            if one.id and snapshot.name(one.record.where.file) == file.target
        ]
        again = [one for one in rows if (one.table, one.id) in known and one.record.is_row]
        if again and (file.is_pasted or len(again) == len(rows)):
            yield Corrections(file, again, len(again) == len(rows))


def corrected(snapshot: Snapshot, draft: Draft, corrections: Corrections, found: Understood) -> Draft:
    """`draft`, with the edits in place of those rows."""
    records, target = records_of(snapshot), corrections.file.target
    changes = [Change(_table(row), row.id, fields) for row in corrections.rows if (fields := _changed(records, row))]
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


def _table(row: Written) -> Table:
    return "characters" if row.table == "characters" else "armour" if row.table == "armour" else "weapons"


def _changed(records: Records, row: Written) -> dict[Field, object]:
    """An empty cell changes nothing, and a private one stays private."""
    model, today = records.model(_table(row)), records.instances(_table(row))[row.id]
    old = dict(records.speller.fields(model, vars(today)))
    fields = dict(records.speller.fields(model, row.given.values))
    fields |= {("secret",): True} if row.given.is_hidden and ("secret",) in old else {}
    fields = {path: one for path, one in fields.items() if path[0] not in ("id", "name") and old.get(path) != one}
    new = {path[-1] for path in fields if not old.get(path)}
    if private := [name for name in row.given.private_fields() if name in new]:
        listed = [
            name for one in records.written(_table(row), row.id) for name in one.given.values.get("private_fields", ())
        ]
        fields["private_fields",] = [*listed, *private]
    return fields
