"""Saves and deletes the fights in a campaign's folder, for the fight screen."""

from itertools import count

from vttbridge.building.transaction import replace_file
from vttbridge.building.writer import writing
from vttbridge.editing.fight_folder import Fight, fights_folder, filed
from vttbridge.editing.workspace import Workspace
from vttbridge.language import message
from vttbridge.problems import Problems, Unreadable, Where


def keep(workspace: Workspace, fight: Fight) -> None:
    """Outside the history, since a fight has its own undo. Nothing is written if the file has a step that it lacks."""
    with workspace.locked():
        _keep(workspace, fight)
    workspace.reload()


def _keep(workspace: Workspace, fight: Fight) -> None:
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
        replace_file(snapshot.path(name), data, is_users=True)


def _free_name(workspace: Workspace, fight: Fight) -> str:
    stem = f"{fights_folder(workspace.folder)}/{fight.saved.astimezone():%Y-%m-%d-%H-%M}"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
    return next(name for name in names if not workspace.current.path(name).exists())


def delete(workspace: Workspace, id_: str) -> None:
    """This is in the history."""
    workspace.reload()
    snapshot = workspace.current
    names = [snapshot.name(path) for path, fight in filed(workspace.folder).by_path.items() if fight.id == id_]
    if names:
        workspace.save(snapshot, dict.fromkeys(names), message("Deleted the fight {file}.", file=names[0]))
