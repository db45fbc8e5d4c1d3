"""The Faults page."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from pydantic import Field

from vttbridge.building.trial import Loaded
from vttbridge.editing import repairs
from vttbridge.editing.importing.kinds import Reader
from vttbridge.editing.importing.meanings import Meaning, Understood, understood
from vttbridge.editing.records.edits_beside import Mending, mends_draft
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import Text, message, quoted
from vttbridge.model.compendium import Json
from vttbridge.problems import Problem, Unreadable, Where, listed
from vttbridge.reading.campaign.documents import TABULAR
from vttbridge.reading.campaign.folder import settings_files
from vttbridge.reading.formats.edits_file import SUFFIX
from vttbridge.workbench.grid_view import Grids, View
from vttbridge.workbench.routing import Asked, Edit, Routes, Saved, Visit

routes = Routes()

_MOST_FAULTS = 500


class Changes(Asked):
    meanings: dict[str, Meaning] = Field(default_factory=dict)
    # By file.
    mends: dict[str, dict[str, Mending]] = Field(default_factory=dict)


class Review(Asked):
    changes: Changes = Changes()
    views: dict[str, View] = Field(default_factory=dict)


class Mend(Edit):
    changes: Changes = Changes()


def _understood(snapshot: Snapshot, changes: Changes) -> tuple[Reader, Understood] | None:
    """None where the loader has nothing to say of the tables."""
    if not (snapshot.loaded.problems.found and (reader := Reader.of(snapshot))):
        return None
    names = {snapshot.name(problem.where.file) for problem in snapshot.loaded.problems.found}
    draft: dict[str, bytes | None] = {}
    for name in names & changes.mends.keys():
        if PurePosixPath(name).suffix.lower() in TABULAR:
            draft |= mends_draft(snapshot, {}, name, changes.mends[name].values())
    return reader, understood(snapshot, reader, draft, names, changes.meanings, {})


@routes.post("/api/faults")
def review(visit: Visit, asked: Review) -> Json:
    """`faults` are those that would be left once the meanings are saved, and `mended` the others."""
    snapshot = visit.workspace.current
    now, tried = snapshot.loaded, _understood(snapshot, asked.changes)
    after = tried[1].loaded if tried else now
    left = after.problems.found[:_MOST_FAULTS]
    causes = {(problem.where.file, problem.plural or problem.text) for problem in after.problems.found}
    mended = [one for one in now.problems.found if (one.where.file, one.plural or one.text) not in causes]
    said, lines = visit.faults(left), repairs.accepting_lines(after.problems, left)
    encounters = list(_encounter_faults(now))
    shown = (*left, *mended[:_MOST_FAULTS], *encounters)
    names = dict.fromkeys(snapshot.name(problem.where.file) for problem in shown)
    grids = Grids(snapshot, *tried, asked.changes.meanings, visit.language).json(asked.views) if tried else None
    return {
        "review": grids,
        "canMend": bool(tried and tried[1].draft),
        "faults": [fault | {"accept": accept} for fault, accept in zip(said, lines, strict=True)],
        "more": len(after.problems.found) - len(left),
        "mended": visit.faults(mended[:_MOST_FAULTS]),
        "encounters": visit.faults(encounters),
        "files": [
            {
                "name": name,
                "isText": repairs.is_text(snapshot, name),
                "canSetAside": repairs.can_set_aside(snapshot, name),
                "setAside": _aside_label(snapshot, name)[visit.language],
            }
            for name in names
        ],
        "settings": next(map(snapshot.name, settings_files(snapshot.folder)), None),
        "lostSettings": next(iter(repairs.lost_settings(visit.workspace)), None),
        "accepted": repairs.accepted_in(snapshot),
    }


def _aside_label(snapshot: Snapshot, name: str) -> Text:
    if rows := repairs.faulty_edits(snapshot, name):
        return message("Take back your edits to {names}", names=listed(list(map(quoted, rows.values()))))
    if name.endswith(SUFFIX):
        return message("Set aside all your edits to {file}", file=name.removesuffix(SUFFIX))
    return message("Set this file aside")


def _encounter_faults(loaded: Loaded) -> Iterator[Problem]:
    for problems in loaded.campaign.encounter_faults.values() if loaded.campaign else ():
        yield from problems


@routes.post("/api/faults/mend")
def mend(visit: Visit, asked: Mend) -> Saved:
    """Made from the files as they are now, since that is what the review follows."""
    snapshot = visit.workspace.current
    tried = _understood(snapshot, asked.changes)
    if not (tried and tried[1].draft):
        raise Unreadable(Where(), message("There is nothing to save."))
    label = message("Mended the campaign’s tables.")
    return visit.save(Edit(revision=snapshot.revision), tried[1].draft, label, may_break=True)


class Named(Asked):
    name: str


class Rewrite(Edit):
    name: str
    # The file's whole text. None where it is not changed.
    changes: str | None = None


@routes.get("/api/faults/text")
def text(visit: Visit, asked: Named) -> Json:
    return {"text": repairs.text_of(visit.workspace.current, asked.name)}


@routes.post("/api/faults/text/try")
def try_text(visit: Visit, asked: Rewrite) -> Json:
    snapshot = visit.workspace.current
    draft = {} if asked.changes is None else repairs.text_draft(snapshot, asked.name, asked.changes)
    loaded = snapshot.tried(draft) if draft else snapshot.loaded
    return {"faults": visit.faults([*loaded.problems.found[:_MOST_FAULTS], *_encounter_faults(loaded)])}


@routes.post("/api/faults/text")
def save_text(visit: Visit, asked: Rewrite) -> Saved:
    draft = {} if asked.changes is None else repairs.text_draft(visit.base(asked), asked.name, asked.changes)
    return visit.save(asked, draft, message("Saved {name}.", name=asked.name), may_break=True)


class SetAside(Edit):
    name: str


@routes.post("/api/faults/set-aside")
def set_aside(visit: Visit, asked: SetAside) -> Saved:
    snapshot = visit.base(asked)
    if rows := repairs.faulty_edits(snapshot, asked.name):
        label = message("Took back your edits to {names}.", names=listed(list(map(quoted, rows.values()))))
        return visit.save(asked, repairs.without_edits(snapshot, asked.name, rows), label, may_break=True)
    aside, draft = repairs.aside_draft(snapshot, asked.name)
    label = message("Set {name} aside, as {aside}.", name=asked.name, aside=aside)
    return visit.save(asked, draft, label, may_break=True)


@routes.post("/api/faults/restore")
def restore(visit: Visit, asked: Edit) -> Saved:
    if not (draft := repairs.lost_settings(visit.workspace)):
        raise Unreadable(Where(), message("There is nothing to save."))
    return visit.save(asked, draft, message("Saved {name}.", name=next(iter(draft))), may_break=True)


class Acceptance(Edit):
    added: list[str] = Field(default_factory=list)
    removed: list[str] = Field(default_factory=list)


@routes.post("/api/faults/accept")
def accept(visit: Visit, asked: Acceptance) -> Saved:
    draft = repairs.accepted_draft(visit.base(asked), asked.added, asked.removed)
    label = message("Accepted a warning.") if asked.added else message("Took back an accepted warning.")
    return visit.save(asked, draft, label, may_break=True)
