"""Edits to a campaign that has faults: a file's text, a file set aside, a warning accepted."""

import codecs
from collections.abc import Iterable
from itertools import count
from pathlib import PurePosixPath

from vttbridge.editing.records.edits_beside import companions_moved
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.workspace import Workspace
from vttbridge.editing.yaml.document import Steps, YamlDocument
from vttbridge.language import message
from vttbridge.problems import Problem, Problems, Unreadable, Where, accepting
from vttbridge.reading.campaign import workbooks
from vttbridge.reading.campaign.documents import YAML, read_document
from vttbridge.reading.campaign.folder import is_input, settings_files
from vttbridge.reading.formats import files
from vttbridge.reading.formats.edits_file import SUFFIX
from vttbridge.reading.game.stock import is_game_folder
from vttbridge.reading.nodes import Mapping, mapping_of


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


def faulty_edits(snapshot: Snapshot, name: str) -> dict[Steps, str]:
    """In a file of edits, the path and the label of each row's that have a fault. Empty where the whole file has one."""
    lines = {one.where.line for one in snapshot.loaded.problems.each if snapshot.name(one.where.file) == name}
    if not name.endswith(SUFFIX) or None in lines:
        return {}
    rows: list[tuple[int, Steps]] = []
    with Problems(), snapshot.drafted({}):
        for key, value in mapping_of(read_document(snapshot.path(name), Problems())).pairs:
            is_table = isinstance(value, Mapping) and workbooks.is_shared(snapshot.path(name.removesuffix(SUFFIX)))
            inner = mapping_of(value).pairs if is_table else ()
            rows += [(one.where.line or 0, (key.text, one.text)) for one, _ in inner] or [
                (key.where.line or 0, (key.text,))
            ]
    found = (max((row for row in rows if row[0] <= (line or 0)), default=None) for line in lines)
    return {steps: str(steps[-1]) for _, steps in sorted(filter(None, found))}


def without_edits(snapshot: Snapshot, name: str, rows: Iterable[Steps]) -> Draft:
    document = YamlDocument(snapshot.read(name), name)
    for steps in rows:
        document.prune(steps)
    return {name: document.to_bytes() if document.get() else None}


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
