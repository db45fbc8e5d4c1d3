"""A campaign that is being edited. Its files stay the truth: anything else may change them at any time."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from filelock import FileLock

from vttbridge.editing import history
from vttbridge.editing.edits_beside import mends_undone
from vttbridge.editing.line_merge import merged
from vttbridge.editing.snapshot import Draft, Snapshot, on_disk
from vttbridge.language.messages import message
from vttbridge.language.text import Text
from vttbridge.output.transaction import transaction
from vttbridge.output.writer import writing
from vttbridge.reading.formats.edits_file import FORMAT_1_MENDS, SUFFIX
from vttbridge.reading.formats.files import check_inside
from vttbridge.reading.problems import Problems, Unreadable, Where

_SNAPSHOTS_KEPT = 200
# `_maelle.workbench.yaml` is the workbench's version of `maelle.yaml`. The `_` keeps the loader from it.
_RIVAL = re.compile(r"_(.+)\.workbench\d*(\.\w+)")


@dataclass(frozen=True)
class Conflict:
    """A file that had changed on disk when it was saved over."""

    name: str
    # The file that holds what was saved.
    rival: str


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.history = history.History(self.folder)
        self.current = Snapshot(self.folder)
        self._snapshots = {self.current.revision: self.current}
        # For each file, its versions since anything else last changed it.
        self._written: dict[str, list[bytes | None]] = {}
        # By rival, the version that it was made from.
        self._origins: dict[str, bytes | None] = {}

    def reload(self) -> None:
        earlier, self.current = self.current, Snapshot(self.folder, self.current)
        earlier.retire()
        self._snapshots.pop(self.current.revision, None)
        self._snapshots[self.current.revision] = self.current
        for revision in list(self._snapshots)[:-_SNAPSHOTS_KEPT]:
            del self._snapshots[revision]

    def at(self, revision: str) -> Snapshot | None:
        return self._snapshots.get(revision)

    def snapshots(self) -> list[Snapshot]:
        """The latest first."""
        return list(reversed(self._snapshots.values()))

    def unchanged_since(self, time: float, names: Iterable[str]) -> Snapshot | None:
        """Today's snapshot, if none of these files has changed since then. A copied file may keep its old date."""
        states = (path.stat() for path in map(self._path, names) if path.exists())
        return self.current if all(max(one.st_mtime, one.st_ctime) <= time for one in states) else None

    def is_news(self, paths: Iterable[Path]) -> bool:
        """Whether any of these files is no longer as it was read."""
        try:
            return any(self.current.contents.get(path, b"?") != on_disk(path) for path in paths)
        except Unreadable:
            return True

    def save(self, base: Snapshot | None, draft: Draft, label: Text) -> int | None:
        """`draft` was made from `base`, which is None if that is no longer known. Gives its step in the history."""
        changes: dict[str, bytes | None] = {}
        for name, data in draft.items():
            if base:
                changes |= self._reconciled(name, base.read(name), data)
            else:
                changes |= {name: data} if on_disk(self._path(name)) in (None, data) else self._set_aside(name, data)
        return self._write(changes, label)

    def undo(self, number: int) -> int | None:
        """Later changes to the same files stay."""
        if not (step := self.history.step(number)):
            raise Unreadable(Where(), message("This change can no longer be undone."))
        changes: dict[str, bytes | None] = {}
        for name, data in step.before.items():
            after, now = step.after.get(name), on_disk(self._path(name))
            if name.endswith(FORMAT_1_MENDS) and now is None and after is not None:
                changes |= mends_undone(self.current, name, data, after)
            elif name.endswith(SUFFIX) and data is None and after and now not in (None, after):
                # The step began this file of edits, and later ones have added to it.
                changes |= self._reconciled(name, after, after.splitlines(keepends=True)[0], may_join=True)
            else:
                changes |= self._reconciled(name, after, data, may_join=True)
        return self._write(changes, message("Undone: {change}", change=step.label))

    def conflicts(self) -> list[Conflict]:
        folders = {self.folder, *(path.parent for path in self.current.contents if path.is_relative_to(self.folder))}
        rivals = sorted(path for folder in folders for path in folder.glob("_*.workbench*"))
        return [
            Conflict(self.current.name(path.with_name(match[1] + match[2])), self.current.name(path))
            for path in rivals
            if (match := _RIVAL.fullmatch(path.name)) and path.is_file()
        ]

    def joined_version(self, conflict: Conflict) -> bytes | None:
        """The file with both sets of changes, where they do not meet."""
        versions = (on_disk(self._path(name)) for name in (conflict.name, conflict.rival))
        return merged(self._origins.get(conflict.rival), *versions)

    def settle(self, conflict: Conflict, kept: bytes | None) -> int | None:
        """The version that is not kept goes to the history."""
        label = message("Chose a version of {file}", file=conflict.name)
        return self._write({conflict.name: kept, conflict.rival: None}, label)

    def _reconciled(self, name: str, was: bytes | None, wanted: bytes | None, may_join: bool = False) -> Draft:
        now = on_disk(self._path(name))
        if now in (was, wanted):
            return {name: wanted}
        if wanted == was:
            return {}
        # Two pages of the workbench may edit one file, as the rules and the look do.
        is_own = (own := self._written.get(name, []))[-1:] == [now] and was in own
        if (may_join or is_own) and (joined := merged(was, now, wanted)) is not None:
            return {name: joined}
        return self._set_aside(name, wanted, was)

    def _set_aside(self, name: str, data: bytes | None, origin: bytes | None = None) -> Draft:
        if data is None:
            text = message("This file has changed since, so it was not deleted.")
            raise Unreadable(Where(str(self.folder / name)), text)
        path = PurePosixPath(name)
        names = (str(path.with_name(f"_{path.stem}.workbench{number or ''}{path.suffix}")) for number in count())
        rival = next(one for one in names if on_disk(self._path(one)) in (None, data))
        self._origins[rival] = origin
        return {rival: data}

    def _write(self, changes: Draft, label: Text) -> int | None:
        before = {name: on_disk(self._path(name)) for name in changes}
        if not (changes := {name: data for name, data in changes.items() if data != before[name]}):
            return None
        lock = self.folder / history.FOLDER / "lock"
        check_inside(lock, self.folder, Where(str(lock)))
        with writing(self.folder, Problems()), FileLock(lock), transaction(self.folder) as files:
            # First, so that nothing is replaced of which there is no copy.
            number = self.history.add(label, {name: before[name] for name in changes}, changes)
            try:
                for name, data in changes.items():
                    if data is None:
                        files.remove(name)
                    else:
                        # Through a link, so that it stays one.
                        files.put_file(self.current.name(self._path(name).resolve()), data)
                files.commit()
            except OSError:
                self.history.drop(number)
                raise
        for name, data in changes.items():
            own = self._written.get(name, [])
            self._written[name] = [*(own[-_SNAPSHOTS_KEPT:] if own[-1:] == [before[name]] else [before[name]]), data]
        self.reload()
        return number

    def _path(self, name: str) -> Path:
        """A history may come with someone else's campaign, so its names are no more trusted than a page's."""
        path = self.current.path(name)
        if any(part.startswith(".") for part in path.relative_to(self.folder).parts) or path == self.folder:
            raise Unreadable(Where(name), message("The workbench writes no hidden file."))
        return path
