"""Edits to a campaign that has faults: a file's text, a file set aside, a warning accepted."""

import codecs
from collections.abc import Iterable
from itertools import count
from pathlib import PurePosixPath

from vttbridge.editing.edits_beside import companions_moved
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.workspace import Workspace
from vttbridge.language.messages import message
from vttbridge.reading.campaign.documents import YAML
from vttbridge.reading.campaign.folder import is_input, settings_files
from vttbridge.reading.campaign.stock import is_game_folder
from vttbridge.reading.formats import files
from vttbridge.reading.problems import Problem, Problems, Unreadable, Where, accepting


def is_own_file(snapshot: Snapshot, name: str) -> bool:
    with Problems():
        return bool(name) and snapshot.path(name).is_file()
    return False


def is_text(snapshot: Snapshot, name: str) -> bool:
    """One that the campaign reads. A spreadsheet is never rewritten, whatever its format."""
    if not is_own_file(snapshot, name):
        return False
    path = snapshot.path(name)
    if path.suffix.lower() == ".css":
        return path.resolve() in snapshot.loaded.problems.sources
    return is_input(path) and (path.suffix.lower() in YAML or (path.suffix == ".txt" and is_game_folder(path.parent)))


def text_of(snapshot: Snapshot, name: str) -> str:
    if not is_text(snapshot, name):
        raise Unreadable(Where(name), message("This is not one of the campaign’s text files."))
    text, _ = files.decoded(snapshot.read(name) or b"", Where(name))
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def text_draft(snapshot: Snapshot, name: str, text: str) -> Draft:
    """In UTF-8, with the line ends that the file had."""
    if text == text_of(snapshot, name):
        return {}
    old = snapshot.read(name) or b""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    return {name: mark + text.replace("\n", "\r\n" if b"\r" in old else "\n").encode(errors="replace")}


def can_set_aside(snapshot: Snapshot, name: str) -> bool:
    """The settings and a game's own files are needed."""
    if not is_own_file(snapshot, name):
        return False
    path = snapshot.path(name)
    is_needed = path in settings_files(snapshot.folder)[:1] and len(settings_files(snapshot.folder)) == 1
    return not (is_needed or is_game_folder(path.parent) or path.name.startswith(("_", ".")))


def aside_draft(snapshot: Snapshot, name: str) -> tuple[str, Draft]:
    """With its new name."""
    if not can_set_aside(snapshot, name):
        raise Unreadable(Where(name), message("This file cannot be set aside."))
    path = PurePosixPath(name)
    names = (str(path.with_name("_" * marks + path.name)) for marks in count(1))
    aside = next(one for one in names if not snapshot.path(one).exists())
    return aside, {name: None, aside: snapshot.read(name), **companions_moved(snapshot, {}, name, aside)}


def lost_settings(workspace: Workspace) -> Draft:
    """As they were last read, where they have left the folder since it was opened."""
    if settings_files(workspace.folder) or not workspace.folder.is_dir():
        return {}
    for snapshot in workspace.snapshots():
        with snapshot.drafted({}):
            for path in settings_files(snapshot.folder):
                return {snapshot.name(path): snapshot.contents[path]}
    return {}


def accepting_lines(problems: Problems, merged: Iterable[Problem]) -> list[list[str]]:
    """For each, the lines of `accepted` that would silence it. An error has none."""
    keys: dict[object, list[str]] = {}
    for one in (one for one in problems.each if one.is_warning):
        keys.setdefault((one.where, one.plural or one.text), []).append(accepting(one.key))
    causes = ([(where, one.plural or one.text) for where in (one.where, *one.also)] for one in merged)
    return [list(dict.fromkeys(line for cause in alike for line in keys.get(cause, ()))) for alike in causes]


def accepted_in(snapshot: Snapshot) -> list[str]:
    with Problems():
        return list(map(_shown, SettingsFile(snapshot).items("accepted")))
    return []


def accepted_draft(snapshot: Snapshot, added: Iterable[str], removed: Iterable[str]) -> Draft:
    settings, gone = SettingsFile(snapshot), set(removed)
    kept = {_shown(item): item for item in (*settings.items("accepted"), *added)}
    settings.set(("accepted",), [item for shown, item in kept.items() if shown not in gone] or None)
    return settings.draft()


def _shown(item: object) -> str:
    if isinstance(item, dict):
        return ", ".join(f"{subject}/{_shown(topic)}" for subject, topic in item.items())
    return ", ".join(map(_shown, item)) if isinstance(item, list) else str(item)
