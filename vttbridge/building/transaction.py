"""Changes to a folder that are all made, or all undone. Each file or database appears whole, by a rename."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

STAGING = ".vttbridge-staging"
# Beside a database that makes way for its successor, a file that says where it came from.
_ORIGIN = ".origin"
_PAUSES_IN_SECONDS = (0.05, 0.2, 0.5)
_LEVELDB_FILE = re.compile(r"CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|\d+\.(ldb|log|sst)")


class LeavesFolder(OSError):
    """A link or a path leads out of the output folder."""


class Transaction:
    def __init__(self, folder: Path, is_users: bool = False) -> None:
        """A user's own files, which nothing can make again, keep their modes and are flushed to the disk."""
        self._folder, self._staging, self._is_users = folder, folder / STAGING, is_users
        self._moves: list[tuple[Path, Path]] = []
        self._count = 0

    def put_file(self, relative: str, data: bytes) -> None:
        target = self._target(relative)
        if target.is_dir():
            raise IsADirectoryError(21, "A folder has this name", str(target))
        staged = _successor(target, self._scratch(), data) if self._is_users else write_whole(self._scratch(), data)
        self._moves.append((staged, target))

    def put_database(self, relative: str, files: dict[str, bytes]) -> None:
        """Whatever else a user keeps in the folder stays."""
        target, staged = self._target(relative), self._scratch()
        staged.mkdir()
        for path in _foreign(target):
            _copy(path, staged / path.name)
        for name, data in files.items():
            write_whole(staged / name, data)
        self._moves.append((staged, target))

    def remove_database(self, relative: str) -> None:
        if _foreign(self._target(relative)):
            self.put_database(relative, {})
        else:
            self.remove(relative)

    def rename(self, relative: str, new: str) -> None:
        self._moves.append((self._target(relative), self._target(new)))

    def remove(self, relative: str) -> None:
        if self._is_users:
            _check_writable(self._target(relative))
        self._moves.append((self._target(relative), self._scratch()))

    def commit(self) -> None:
        done: list[tuple[Path, Path]] = []
        try:
            for source, target in self._moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                backup = self._back_up(target) if os.path.lexists(target) else None
                stays = os.path.lexists(target)
                done += [(target, backup)] if backup and not stays else []
                _move(source, target)
                done.append((target, backup) if backup and stays else (source, target))
        except BaseException:
            for origin, moved in reversed(done):
                # One that cannot go back must not keep the others from it.
                with suppress(OSError):
                    _move(moved, origin)
            raise
        else:
            for folder in {path.parent for move in self._moves for path in move} if self._is_users else ():
                _flush_folder(folder)
        finally:
            for move in self._moves:
                self._prune(move[0].parent)
                self._prune(move[1].parent)

    def _back_up(self, target: Path) -> Path:
        """A file stays under its name until it is replaced, where a link or a copy can be made. A folder cannot."""
        backup = self._scratch()
        if target.is_dir():
            write_whole(backup.with_suffix(_ORIGIN), os.fsencode(target.relative_to(self._folder)))
        elif not target.is_symlink():
            with suppress(OSError):
                # On Windows, a link to a file that another program has open could be neither moved nor removed.
                shutil.copyfile(target, backup) if sys.platform == "win32" else backup.hardlink_to(target)
                return backup
        _move(target, backup)
        return backup

    def _prune(self, folder: Path) -> None:
        with suppress(OSError):
            while folder not in (self._folder, self._staging):
                folder.rmdir()
                folder = folder.parent

    def _target(self, relative: str) -> Path:
        target = self._folder / relative
        if not is_inside(target, self._folder):
            raise LeavesFolder(0, "This leads outside the output folder", str(target))
        return target

    def _scratch(self) -> Path:
        self._count += 1
        return self._staging / str(self._count)


@contextmanager
def transaction(folder: Path, is_users: bool = False) -> Iterator[Transaction]:
    """The caller holds the folder's lock, so any staging folder is left from a killed run."""
    staging = folder / STAGING
    _clear(staging)
    staging.mkdir()
    try:
        yield Transaction(folder, is_users)
    finally:
        _clear(staging)


def _move(source: Path, target: Path) -> None:
    """On Windows, a virus scanner or the indexer holds a new file for a moment."""
    for pause in _PAUSES_IN_SECONDS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _clear(staging: Path) -> None:
    """First puts back any database whose successor never came, since it may hold files of the user's."""
    for note in staging.glob(f"*{_ORIGIN}"):
        if (backup := note.with_suffix("")).exists():
            origin = staging.parent / os.fsdecode(note.read_bytes())
            if not os.path.lexists(origin) and origin.parent.is_dir() and is_inside(origin, staging.parent):
                backup.rename(origin)
    for parent, folders, _ in os.walk(staging):
        for path in (Path(parent, name) for name in folders):
            if not path.is_symlink() and not os.access(path, os.W_OK):
                with suppress(OSError):
                    path.chmod(0o700)
    shutil.rmtree(staging, ignore_errors=True)


def _foreign(database: Path) -> list[Path]:
    return [path for path in database.iterdir() if not _LEVELDB_FILE.fullmatch(path.name)] if database.is_dir() else []


def _copy(source: Path, target: Path) -> None:
    """Unlike `shutil.copytree`, lets an error through with its cause."""
    if source.is_dir() and not source.is_symlink():
        target.mkdir()
        for path in source.iterdir():
            _copy(path, target / path.name)
    else:
        shutil.copy2(source, target, follow_symlinks=False)


def is_inside(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def write_whole(path: Path, data: bytes) -> Path:
    path.write_bytes(data)
    return path


def _check_writable(path: Path) -> None:
    """A rename asks only the folder."""
    if path.is_file() and not path.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "This file is read-only", str(path))


def _successor(target: Path, staged: Path, data: bytes) -> Path:
    _check_writable(target)
    with staged.open("wb") as file:
        if target.is_file():
            with suppress(OSError):
                shutil.copymode(target, staged)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return staged


def _flush_folder(folder: Path) -> None:
    """So that a rename outlasts a power cut. Windows cannot open a folder, and needs no such thing."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def replace_file(path: Path, data: bytes, is_users: bool = False) -> None:
    """One file, which is never seen half-written. `is_users` is as for a `Transaction`."""
    if path.is_char_device() or path.is_fifo():
        path.write_bytes(data)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(path.parent)
    partial = path.with_name(f".vttbridge-{os.getpid()}.partial")
    try:
        _move(_successor(path, partial, data) if is_users else write_whole(partial, data), path)
        if is_users:
            _flush_folder(path.parent)
    finally:
        with suppress(OSError):
            partial.unlink()


def _remove_abandoned(folder: Path) -> None:
    """The partial files of killed runs."""
    # On Windows, signal 0 is no mere question.
    if os.name != "posix":
        return
    for partial in folder.glob(".vttbridge-[0-9]*.partial"):
        with suppress(OSError, ValueError, OverflowError):
            try:
                os.kill(int(partial.stem.removeprefix(".vttbridge-")), 0)
            except ProcessLookupError:
                partial.unlink()
