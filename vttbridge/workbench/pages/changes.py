"""The history of saves, and the choice between two versions of a file."""

from difflib import SequenceMatcher
from typing import Literal

from typing_extensions import TypedDict

from vttbridge.editing.snapshot import on_disk
from vttbridge.editing.workspace import Conflict
from vttbridge.language import message
from vttbridge.model.compendium import Json
from vttbridge.problems import Unreadable, Where
from vttbridge.workbench.routing import Asked, Routes, Saved, Visit

routes = Routes()

_MOST_LINES = 2_000


class HistoryStep(TypedDict):
    step: int
    label: str
    time: str
    files: list[str]
    details: list[str]


class History(TypedDict):
    steps: list[HistoryStep]


@routes.get("/api/history")
def history(visit: Visit) -> History:
    kept = visit.workspace.history
    return {
        "steps": [
            {
                "step": number,
                "label": step.label[visit.language],
                "time": step.time.isoformat(),
                "files": [*step.after],
                "details": [line[visit.language] for line in step.details],
            }
            for number in kept.numbers()
            if (step := kept.step(number))
        ]
    }


class Undone(Asked):
    step: int


@routes.post("/api/undo")
def undo(visit: Visit, asked: Undone) -> Saved:
    workspace = visit.workspace
    was_sound = bool(workspace.current.loaded.campaign)
    saved = visit.saved(lambda: workspace.undo(asked.step), message("The change is undone."))
    if saved["step"] is None:
        saved["label"] = message("This change was already undone.")[visit.language]
    elif was_sound and not workspace.current.loaded.campaign:
        saved["label"] = message("The change is undone, but the campaign now has an error.")[visit.language]
    return saved


class Rival(Asked):
    rival: str


def _versions(visit: Visit, rival: str) -> tuple[Conflict, dict[str, bytes | None]]:
    workspace = visit.workspace
    if not (conflict := next((one for one in workspace.conflicts() if one.rival == rival), None)):
        raise Unreadable(Where(), message("A version has already been chosen."))
    folder, mine = (on_disk(workspace.current.path(name)) for name in (conflict.name, conflict.rival))
    return conflict, {"folder": folder, "mine": mine, "both": workspace.joined_version(conflict)}


@routes.get("/api/conflict")
def conflict(visit: Visit, asked: Rival) -> Json:
    found, versions = _versions(visit, asked.rival)
    folder, mine = (_lines(versions[name]) for name in ("folder", "mine"))
    rows = [
        {"isSame": tag == "equal", "folder": "\n".join(folder[start:end]), "mine": "\n".join(mine[low:high])}
        for group in SequenceMatcher(None, folder, mine).get_grouped_opcodes(2)
        for tag, start, end, low, high in group
    ]
    return {"name": found.name, "rows": rows, "canJoin": bool(versions["both"]), "isGone": versions["folder"] is None}


def _lines(data: bytes | None) -> list[str]:
    return (data or b"").decode("utf-8-sig", errors="replace").splitlines()[:_MOST_LINES]


class Choice(Rival):
    keep: Literal["folder", "mine", "both"]


@routes.post("/api/conflict")
def choose(visit: Visit, asked: Choice) -> Saved:
    found, versions = _versions(visit, asked.rival)
    if asked.keep == "both" and not versions["both"]:
        raise Unreadable(Where(), message("These changes can no longer be joined. Choose one version."))
    return visit.saved(lambda: visit.workspace.settle(found, versions[asked.keep]), message("The version is chosen."))
