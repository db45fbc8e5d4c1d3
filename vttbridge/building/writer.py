"""Puts a run's results into a folder, and takes away what the last run wrote and this one does not."""

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from vttbridge.building import guard, record
from vttbridge.building.record import Part, Run
from vttbridge.building.transaction import STAGING, LeavesFolder, Transaction, is_inside, replace_file, transaction
from vttbridge.language import message
from vttbridge.problems import Problems, Where
from vttbridge.reading.formats.files import cause_of
from vttbridge.targets.shared import seal
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Job

LOCK = ".vttbridge.lock"
_IN_EVERY_DATABASE = "CURRENT"


@contextmanager
def writing(target: Path, problems: Problems) -> Iterator[None]:
    """Turns the system's refusal into a message."""
    try:
        yield
    except OSError as error:
        named = [str(name) for name in (error.filename2, error.filename) if name and ".vttbridge" not in str(name)]
        text = message("This cannot be written.").then(cause_of(error))
        raise problems.fatal(Where(named[0] if named else str(target)), text) from error


def write_new_input(path: Path, data: bytes, problems: Problems) -> None:
    """A file for the user to edit, at a place that the caller has found free."""
    with writing(path, problems):
        replace_file(path, data)


def write_output(path: Path, data: bytes, problems: Problems) -> None:
    """One file under a name that the user chose."""
    with writing(path, problems):
        guard.spare_inputs([path], problems)
        if not (path.is_file() and seal.is_changed_pdf(path.read_bytes())):
            replace_file(path, data)
            return
        kept = path.rename(_kept_name(path))
        try:
            replace_file(path, data)
        except BaseException:
            kept.replace(path)
            raise
        _say_kept(path, kept, problems)


def _kept_name(path: Path) -> Path:
    names = (path.with_suffix(f".kept{number or ''}.pdf") for number in count())
    return next(name for name in names if not os.path.lexists(name))


def _say_kept(path: Path, kept: Path, problems: Problems) -> None:
    problems.warn(
        Where(str(path)),
        message("This file had changes of yours, so it is kept as {name}.", name=kept.name),
    )


class Folder:
    """An output folder, as one command sees it. Open it with `locked`."""

    def __init__(self, path: Path, command: str, problems: Problems) -> None:
        self._path, self._command, self._problems = path, command, problems
        self._record = record.read(path)
        self.last = self._record.runs.get(command, Run())

    def write(self, run: Run, made: Mapping[str, Made], secrets: Collection[str] = ()) -> None:
        """`made` has the files of those parts of `run` that were made anew."""
        pending = dict(self._record.pending)
        for path, digest in run.files.items():
            pending[path] = sorted({*pending.get(path, ()), digest})
        runs = dict(sorted((self._record.runs | {self._command: run}).items()))
        # What a killed run of another command put in place is still ours.
        others = {path for other in runs.values() for path in other.files}.difference(run.files)
        final = record.Record(runs=runs, pending={path: pending[path] for path in sorted(others & pending.keys())})
        with transaction(self._path) as changes:
            # If the run is killed during the commit, the next one still knows both the old files and the new as ours.
            meanwhile = record.Record(runs=self._record.runs, pending=pending)
            changes.put_file(record.NAME, record.stored(meanwhile, secrets))
            for output in made.values():
                self._put(changes, output)
            self._remove_stale(changes, run)
            changes.put_file(record.NAME, record.stored(final, secrets))
            changes.commit()

    def _ours(self) -> dict[str, set[str]]:
        ours = {path: set(digests) for path, digests in self._record.pending.items()}
        for run in self._record.runs.values():
            for path, digest in run.files.items():
                ours.setdefault(path, set()).add(digest)
        return ours

    def _put(self, changes: Transaction, made: Made) -> None:
        databases: dict[str, dict[str, bytes]] = {folder: {} for folder in made.databases}
        for path, data in made.files.items():
            folder, _, name = path.rpartition("/")
            if folder in databases:
                databases[folder][name] = data
            elif (found := self._digest(path)) != record.digest(data):
                if found and path.endswith(".pdf") and found not in self._ours().get(path, ()):
                    self._set_aside(changes, path)
                changes.put_file(path, data)
        for folder, files in databases.items():
            if any(self._digest(f"{folder}/{name}") != record.digest(data) for name, data in files.items()):
                changes.put_database(folder, files)

    def _set_aside(self, changes: Transaction, path: str) -> None:
        """Someone may have filled in or annotated that PDF."""
        kept = _kept_name(self._path / path)
        changes.rename(path, kept.relative_to(self._path).as_posix())
        _say_kept(self._path / path, kept, self._problems)

    def _remove_stale(self, changes: Transaction, run: Run) -> None:
        wanted = set(run.files).union(
            *(other.files for name, other in self._record.runs.items() if name != self._command)
        )
        # A database that is still wanted is replaced whole.
        databases = {folder for part in run.parts.values() for folder in part.databases}
        ours = self._ours()
        # Whether each is as it was written. A database goes whole or stays whole, so it counts as one.
        stale: dict[str, bool] = {}
        for path, digests in ours.items():
            folder = path.rpartition("/")[0]
            is_unwanted = path not in wanted and folder not in databases
            # A campaign may have taken the file up since.
            if is_unwanted and (found := self._digest(path)) and not guard.is_read(self._path / path, self._problems):
                name = folder if f"{folder}/{_IN_EVERY_DATABASE}" in ours else path
                stale[name] = stale.get(name, True) and found in digests
        for name, is_unchanged in stale.items():
            if not is_unchanged:
                self._problems.warn(
                    Where(str(self._path / name)),
                    message("This is no longer built, but has changed since it was, so it stays."),
                )
            elif name in ours:
                changes.remove(name)
            else:
                changes.remove_database(name)

    def _digest(self, relative: str) -> str | None:
        path = self._path / relative
        return record.digest_on_disk(path) if "\0" not in relative and is_inside(path, self._path) else None


def part_of(made: Made, job: Job) -> Part:
    files = {path: record.digest(data) for path, data in sorted(made.files.items())}
    inputs, shown = ("", "") if made.is_stopgap else (job.inputs, job.shown())
    return Part(
        inputs=inputs, shown=shown, files=files, databases=made.databases, warnings=made.warnings, content=made.content
    )


@contextmanager
def locked(path: Path, command: str, problems: Problems) -> Iterator[Folder]:
    """Waits for any other run in the same folder."""
    # Slow to import, and a single file needs none.
    from filelock import FileLock

    with writing(path, problems):
        path.mkdir(parents=True, exist_ok=True)
        for name in (LOCK, STAGING, record.NAME):
            if (path / name).is_symlink():
                raise LeavesFolder(0, f"{name} is a link, which could lead outside the output folder", str(path))
        with FileLock(path / LOCK):
            yield Folder(path, command, problems)
