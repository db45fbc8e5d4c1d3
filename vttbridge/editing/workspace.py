"""A campaign that is being edited. Its files stay the truth: anything else may change them at any time."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from filelock import FileLock

from vttbridge.building.transaction import transaction
from vttbridge.building.writer import LOCK, writing
from vttbridge.editing import history
from vttbridge.editing.fight_folder import BETWEEN_EVENINGS
from vttbridge.editing.records.edits_beside import mends_undone
from vttbridge.editing.records.undoing import names_kept
from vttbridge.editing.snapshot import Draft, Snapshot, in_a_pack, on_disk
from vttbridge.editing.stories import without_step
from vttbridge.editing.yaml.value_merge import joined, values_in
from vttbridge.language import Text, message
from vttbridge.problems import InputError, Problems, Unreadable, Where
from vttbridge.reading.formats import disk
from vttbridge.reading.formats.edits_file import FORMAT_1_MENDS, SUFFIX
from vttbridge.reading.formats.files import check_inside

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
        # A campaign that cannot be written to can still be opened.
        with suppress(OSError, InputError, Unreadable):
            self.history.gather()
            if self.history.pending:
                with self.locked():
                    pass
        self.current = Snapshot(self.folder)
        self._snapshots = {self.current.revision: self.current}
        # For each file, its versions since anything else last changed it.
        self._written: dict[str, list[bytes | None]] = {}
        # By rival, the version that it was made from.
        self._origins: dict[str, bytes | None] = {}
        # By rival, the newer file that it met, and what its edit makes of that one.
        self._remade: dict[str, tuple[bytes | None, bytes | None]] = {}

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

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Another workbench may have this campaign open. A save that was cut short is first finished."""
        check_inside(lock := self.folder / LOCK, self.folder, Where(str(lock)))
        with writing(self.folder, Problems()), FileLock(lock):
            if (number := self.history.pending) and (step := self.history.step(number)):
                left = (name for name, data in step.before.items() if on_disk(self._path(name)) == data)
                self._commit({name: step.after[name] for name in left})
                self.history.end()
            yield

    def save(self, base: Snapshot | None, draft: Draft, label: Text, remade: Draft | None = None) -> int | None:
        """Gives its step in the history.

        `draft` was made from `base`, which is None if that is no longer known. Where that is not the current snapshot,
        `remade` is the same edit made from the current one: an edit back to a value of `base` shows only there.
        """
        changes: dict[str, bytes | None] = {}
        remade = remade or {}
        with self.locked():
            for name in dict.fromkeys((*draft, *(remade if base else ()))):
                now = on_disk(self._path(name))
                if not base:
                    changes |= {name: draft[name]} if now in (None, draft[name]) else self._set_aside(name, draft[name])
                elif name in draft or now != base.read(name):
                    again = remade.get(name) if now == self.current.read(name) else None
                    changes |= self._reconciled(name, base.read(name), now, draft.get(name, base.read(name)), again)
            return self._write(changes, label)

    def undo(self, number: int) -> int | None:
        """Later changes to the same files stay."""
        if not (step := self.history.step(number)):
            raise Unreadable(Where(), message("This change can no longer be undone."))
        with self.locked():
            if self.is_news(self.current.contents):
                self.reload()
            changes = self._undone(step, {})
            if kept := names_kept(self.current, changes):
                changes = {**kept, **self._undone(step, kept)}
            return self._write(changes, message("Undone: {change}", change=step.label))

    def _undone(self, step: history.Step, first: Draft) -> Draft:
        changes: dict[str, bytes | None] = {}
        for name, data in step.before.items():
            after, now = step.after.get(name), first[name] if name in first else on_disk(self._path(name))
            if name.endswith(FORMAT_1_MENDS) and now is None and after is not None:
                changes |= mends_undone(self.current, name, data, after)
            elif now in (after, data):
                changes[name] = data
            elif (
                PurePosixPath(name).stem == BETWEEN_EVENINGS
                and after
                and now
                and (left := without_step(data, after, now))
            ):
                changes[name] = left
            elif (data or name.endswith(SUFFIX)) and (both := joined(after, now, data, name)) is not None:
                # A file of edits is there only while it has any.
                changes[name] = None if name.endswith(SUFFIX) and not values_in(both, name) else both
            else:
                changes |= self._set_aside(name, data, after)
        return changes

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
        now, mine = (on_disk(self._path(name)) for name in (conflict.name, conflict.rival))
        origin = self._origins.get(conflict.rival)
        both = joined(origin, now, mine, conflict.name) if origin else None
        met, remade = self._remade.get(conflict.rival, (None, None))
        return remade if both and remade and met == now else both

    def settle(self, conflict: Conflict, kept: bytes | None) -> int | None:
        """The version that is not kept goes to the history."""
        label = message("Chose a version of {file}", file=conflict.name)
        with self.locked():
            return self._write({conflict.name: kept, conflict.rival: None}, label)

    def _reconciled(
        self, name: str, was: bytes | None, now: bytes | None, wanted: bytes | None, remade: bytes | None
    ) -> Draft:
        if now in (was, wanted):
            return {name: wanted}
        if wanted == was:
            return {name: remade} if remade else {}
        # Two pages of the workbench may edit one file, as the rules and the look do.
        is_own = (own := self._written.get(name, []))[-1:] == [now] and was in own
        if is_own and (both := joined(was, now, wanted, name)) is not None:
            return {name: remade or both}
        aside = self._set_aside(name, wanted, was)
        self._remade |= dict.fromkeys(aside, (now, remade))
        return aside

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
        """The caller holds the lock."""
        before = {name: on_disk(self._path(name)) for name in changes}
        if not (changes := {name: data for name, data in changes.items() if data != before[name]}):
            return None
        # First, so that nothing is replaced of which there is no copy.
        number = self.history.begin(label, {name: before[name] for name in changes}, changes)
        try:
            self._commit(changes)
        except OSError:
            self.history.end(is_made=False)
            raise
        self.history.end()
        for name, data in changes.items():
            own = self._written.get(name, [])
            self._written[name] = [*(own[-_SNAPSHOTS_KEPT:] if own[-1:] == [before[name]] else [before[name]]), data]
        self.reload()
        return number

    def _commit(self, changes: Draft) -> None:
        with transaction(self.folder, is_users=True) as files:
            for name, data in changes.items():
                if data is not None:
                    # Through a link, so that it stays one.
                    files.put_file(self._path(name).resolve().relative_to(self.folder).as_posix(), data)
                elif on_disk(self._path(name)) is not None:
                    files.remove(name)
            files.commit()

    def _path(self, name: str) -> Path:
        """A history may come with someone else's campaign, so its names are no more trusted than a page's."""
        check_inside(self.folder / name, self.folder, Where(name))
        path = disk.absolute(self.folder / name)
        if pack := disk.pack_of(path):
            raise in_a_pack(pack)
        if any(part.startswith(".") for part in path.relative_to(self.folder).parts) or path == self.folder:
            raise Unreadable(Where(name), message("The workbench writes no hidden file."))
        return path
