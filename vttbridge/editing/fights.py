"""The fights in a campaign's folder, which the fight screen keeps up to date. Each is known by the id inside it."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from vttbridge.editing.snapshot import on_disk
from vttbridge.editing.workspace import Workspace
from vttbridge.language.messages import message
from vttbridge.output.transaction import replace_file
from vttbridge.output.writer import writing
from vttbridge.reading.campaign.folder import contents_of
from vttbridge.reading.problems import Problems, Unreadable, Where


class Step(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str


class Fight(BaseModel):
    """As `web/fight/store/files.ts` writes it."""

    vttbridge: Literal["fight"]
    format: Literal[1]
    game: str
    campaign: str
    id: str = Field(min_length=1)
    saved: datetime
    wounds: list[dict[str, Any]]
    events: list[Step]

    @field_validator("saved")
    @classmethod
    def _in_utc(cls, saved: datetime) -> datetime:
        return saved if saved.tzinfo else saved.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Filed:
    by_path: dict[Path, Fight]
    # False where a file cannot be read, so that a fight which is not listed may still be there.
    is_whole: bool

    def latest(self) -> dict[str, Path]:
        """By id. A GM may have saved one fight several times."""
        return {fight.id: path for path, fight in sorted(self.by_path.items(), key=lambda pair: pair[1].saved)}


def filed(folder: Path) -> Filed:
    problems, found, is_whole = Problems(), {}, True
    for path in contents_of(folder, problems).fights:
        try:
            record = json.loads(on_disk(path) or b"")
            # A GM may keep maps there too.
            if isinstance(record, dict) and record.get("vttbridge") == "fight":
                found[path] = Fight.model_validate(record)
        except (ValueError, Unreadable, RecursionError):
            is_whole = False
    return Filed(found, is_whole and not problems.error_count)


def keep(workspace: Workspace, fight: Fight) -> None:
    """Outside the history, since a fight has its own undo. Nothing is written if the file has a step that it lacks."""
    snapshot, there = workspace.current, filed(workspace.folder)
    if path := there.latest().get(fight.id):
        old = there.by_path[path]
        if not {step.id for step in old.events} <= {step.id for step in fight.events}:
            return
        fight = fight.model_copy(update={"saved": max(fight.saved, old.saved)})
    if campaign := snapshot.loaded.campaign:
        if fight.game != campaign.game.id:
            raise Unreadable(Where(), message("The campaign’s game has changed. Reload this page."))
        # A new title may have changed the id since the screen was opened.
        fight = fight.model_copy(update={"campaign": campaign.id})
    name = snapshot.name(path) if path else _free_name(workspace, fight)
    data = fight.model_dump_json().encode() + b"\n"
    if campaign:
        snapshot.tried({name: data}).problems.raise_errors()
    with writing(snapshot.path(name), Problems()):
        replace_file(snapshot.path(name), data)
    workspace.reload()


def _free_name(workspace: Workspace, fight: Fight) -> str:
    folder = "combats" if (workspace.folder / "combats").is_dir() else "fights"
    stem = f"{folder}/{fight.saved.astimezone():%Y-%m-%d-%H-%M}"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
    return next(name for name in names if not workspace.current.path(name).exists())


def delete(workspace: Workspace, id_: str) -> None:
    """This is in the history."""
    workspace.reload()
    snapshot = workspace.current
    names = [snapshot.name(path) for path, fight in filed(workspace.folder).by_path.items() if fight.id == id_]
    if names:
        workspace.save(snapshot, dict.fromkeys(names), message("Deleted the fight {file}.", file=names[0]))
