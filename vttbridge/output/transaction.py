"""Changes to a folder that are all made, or all undone. Each file or database appears whole, by a rename."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

STAGING = ".vttbridge-staging"
_LEVELDB_FILE = re.compile(r"CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|\d+\.(ldb|log|sst)")


class LeavesFolder(OSError):
    """A link or a path leads out of the output folder."""


class Transaction:
    def __init__(self, folder: Path) -> None:
        self._folder, self._staging = folder, folder / STAGING
        self._moves: list[tuple[Path, Path]] = []
        self._count = 0

    def put_file(self, relative: str, data: bytes) -> None:
        target = self._target(relative)
        if target.is_dir():
            raise IsADirectoryError(21, "A folder has this name", str(target))
        self._moves.append((write_whole(self._scratch(), data), target))

    def put_database(self, relative: str, files: dict[str, bytes]) -> None:
        """Whatever else a user keeps in the folder stays."""
        target, staged = self._target(relative), self._scratch()
        if target.is_dir():
            shutil.copytree(
                target, staged, symlinks=True, ignore=lambda _, names: list(filter(_LEVELDB_FILE.fullmatch, names))
            )
        staged.mkdir(exist_ok=True)
        for name, data in files.items():
            write_whole(staged / name, data)
        self._moves.append((staged, target))

    def rename(self, relative: str, new: str) -> None:
        self._moves.append((self._target(relative), self._target(new)))

    def remove(self, relative: str) -> None:
        self._moves.append((self._target(relative), self._scratch()))

    def commit(self) -> None:
        done: list[tuple[Path, Path]] = []
        try:
            for source, target in self._moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                steps = [(target, self._scratch())] if os.path.lexists(target) else []
                for move in (*steps, (source, target)):
                    move[0].rename(move[1])
                    done.append(move)
        except BaseException:
            for source, target in reversed(done):
                target.rename(source)
            raise
        finally:
            for move in self._moves:
                self._prune(move[0].parent)
                self._prune(move[1].parent)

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
def transaction(folder: Path) -> Iterator[Transaction]:
    """The caller holds the folder's lock, so any staging folder is left from a killed run."""
    staging = folder / STAGING
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    try:
        yield Transaction(folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def is_inside(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def write_whole(path: Path, data: bytes) -> Path:
    path.write_bytes(data)
    return path


def replace_file(path: Path, data: bytes) -> None:
    """One file, which is never seen half-written."""
    if path.is_char_device() or path.is_fifo():
        path.write_bytes(data)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".vttbridge-{os.getpid()}.partial")
    try:
        write_whole(partial, data).replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
