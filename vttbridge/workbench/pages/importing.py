"""The Import page."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from vttbridge.editing.importing.changes import changes_between
from vttbridge.editing.importing.departures import Departure, Fate
from vttbridge.editing.importing.meanings import Meaning
from vttbridge.editing.importing.plan import Import, import_of
from vttbridge.editing.importing.staging import Dropped, Staged
from vttbridge.editing.records.changes import records_of
from vttbridge.editing.records.edits_beside import Mending
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import message, plural, slug
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.problems import InputError, Unreadable, Where
from vttbridge.workbench.bench import Bench
from vttbridge.workbench.block_view import blocks_json
from vttbridge.workbench.change_view import MOST_NAMED, changes_json
from vttbridge.workbench.grid_view import Grids, View
from vttbridge.workbench.routing import Asked, Edit, Routes, Saved, Visit

routes = Routes()

_MOST_FILES = 100
_MOST_DEPARTURES = 200
_MOST_OPTIONS = 1000


class File(Asked):
    id: str
    name: str = ""
    tables: dict[str, str] = Field(default_factory=dict)
    replaces: bool | None = None
    mends: dict[str, Mending] = Field(default_factory=dict)


class Changes(Asked):
    files: Annotated[list[File], Field(max_length=_MOST_FILES)]
    meanings: dict[str, Meaning] = Field(default_factory=dict)
    fates: dict[str, Fate] = Field(default_factory=dict)


class Review(Asked):
    changes: Changes
    views: dict[str, View] = Field(default_factory=dict)


class Save(Edit):
    changes: Changes


@dataclass
class _Last:
    """Turning a page, and saving, ask about the same import again."""

    bench: Bench
    asked: tuple[Snapshot, Changes, list[str]] | None = None
    answer: Import | None = None


def _import(visit: Visit, changes: Changes) -> tuple[Import, list[File], list[Json]]:
    """With the files that it is made from, and a word on those that are no longer held."""
    held, dropped, lost = [], [], []
    game = visit.workspace.current.loaded.problems.game
    known = (*(game.kinds if game else ()), "characters")
    for file in changes.files:
        try:
            upload = visit.bench.uploads[file.id]
        except Unreadable as error:
            lost.append({"id": file.id, "name": file.name, "refusal": error.problem.text[visit.language]})
            continue
        tables = {sheet: table for sheet, table in file.tables.items() if table in known or (sheet and not table)}
        held.append(file)
        dropped.append(Dropped(upload.name, upload.data, tables, file.replaces, list(file.mends.values())))
    last, snapshot = visit.bench.kept(_Last), visit.workspace.current
    asked = snapshot, changes, [file.id for file in held]
    if not last.answer or last.asked != asked:
        last.asked, last.answer = asked, import_of(snapshot, dropped, changes.meanings, changes.fates)
    return last.answer, held, lost


@routes.post("/api/import/review")
def review(visit: Visit, asked: Review) -> Json:
    snapshot, (one, held, lost) = visit.workspace.current, _import(visit, asked.changes)
    after = one.found.loaded.campaign
    changes = changes_between(snapshot.loaded.campaign, after, visit.language) if after else ()
    return Grids(snapshot, one.reader, one.found, asked.changes.meanings, visit.language).json(asked.views) | {
        "files": [*(_file(visit, file, staged, one) for file, staged in zip(held, one.files, strict=True)), *lost],
        "faults": visit.faults(one.problems),
        "changes": changes_json(changes),
        "departures": [_departure(visit, departure, after) for departure in one.departures[:_MOST_DEPARTURES]],
        "isNews": any(data != snapshot.read(name) for name, data in one.found.draft.items()),
    }


def _departure(visit: Visit, departure: Departure, after: Campaign | None) -> Json:
    table, records = departure.written.table, records_of(visit.workspace.current)
    entries = getattr((after or visit.campaign).tables, table) if departure.carriers else ()
    others = [(one.id, one.name[visit.language]) for one in entries[-_MOST_OPTIONS:] if one.id != departure.written.id]
    return {
        "id": departure.id,
        "name": departure.name,
        "isCharacter": table == "characters",
        "carriers": [one.name for one in departure.carriers[:MOST_NAMED]],
        "newcomers": [(one.id, records.label(one)) for one in departure.newcomers[:MOST_NAMED]],
        "others": sorted(others, key=lambda pair: slug(pair[1])),
    }


def _file(visit: Visit, file: File, staged: Staged, whole: Import) -> Json:
    snapshot = visit.workspace.current
    with snapshot.drafted(whole.found.draft):
        is_copied = staged.target and whole.found.draft.get(staged.target)
        blocks = whole.reader.blocks_in(snapshot.path(staged.target)) if is_copied else []
    return {
        "blocks": blocks_json(blocks, whole.found.loaded.campaign),
        "id": file.id,
        "name": staged.dropped.name,
        "refusal": staged.refusal and staged.refusal[visit.language],
        "target": staged.target,
        "tables": list(staged.tables.items()),
        "older": staged.older,
        "replaces": staged.replaces,
        "isUnchanged": staged.is_unchanged,
        "onlyCorrects": staged.only_corrects,
    }


@routes.post("/api/import")
def save(visit: Visit, asked: Save) -> Saved:
    """Made from the files as they are now, since that is what the review follows."""
    one, _, _ = _import(visit, asked.changes)
    if not (names := [staged.dropped.name for staged in one.files if staged.target]):
        raise Unreadable(Where(), message("There is nothing to import."))
    if any(not problem.is_warning for problem in one.problems):
        raise InputError(one.problems)
    several = plural("Imported {count} file.", "Imported {count} files.", len(names))
    label = several if len(names) > 1 else message("Imported {name}.", name=names[0])
    return visit.save(Edit(revision=visit.workspace.current.revision), one.found.draft, label, may_break=True)
