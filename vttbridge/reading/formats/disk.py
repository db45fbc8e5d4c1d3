"""The files as the loader sees them: the disk's, or with some of them replaced, so that an edit is tried unsaved."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

# By absolute path. None stands for a file that is deleted.
Contents = Mapping[Path, bytes | None]

_replaced: ContextVar[Contents | None] = ContextVar("replaced", default=None)
_read: ContextVar[dict[Path, bytes] | None] = ContextVar("read", default=None)


@contextmanager
def replacing(contents: Contents) -> Iterator[dict[Path, bytes]]:
    """Gives the files that are read meanwhile."""
    read: dict[Path, bytes] = {}
    replaced, reading = _replaced.set(contents), _read.set(read)
    try:
        yield read
    finally:
        _replaced.reset(replaced)
        _read.reset(reading)


def absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (a link is read under its own name)


def is_file(path: Path) -> bool:
    if (replaced := _replaced.get()) and absolute(path) in replaced:
        return replaced[absolute(path)] is not None
    return os.path.isfile(path)  # noqa: PTH113 (unlike Path's, it is false for a name that is too long)


def is_dir(path: Path) -> bool:
    return path.is_dir() or (not is_file(path) and bool(_new_names(path)))


def size(path: Path) -> int:
    data = (_replaced.get() or {}).get(absolute(path))
    return path.stat().st_size if data is None else len(data)


def read(path: Path) -> bytes:
    data = (_replaced.get() or {}).get(absolute(path))
    if data is None:
        data = path.read_bytes()
    if (noted := _read.get()) is not None:
        noted[absolute(path)] = data
    return data


def listed(folder: Path) -> list[Path]:
    new = _new_names(folder)
    names = new if new and not folder.is_dir() else new | {path.name for path in folder.iterdir()}
    replaced, home = _replaced.get() or {}, absolute(folder)
    return [folder / name for name in names if replaced.get(home / name, b"") is not None]


def _new_names(folder: Path) -> set[str]:
    home, replaced = absolute(folder), _replaced.get() or {}
    inside = (path for path, data in replaced.items() if data is not None and path.is_relative_to(home))
    return {path.relative_to(home).parts[0] for path in inside if path != home}


def respelt(path: Path, folder: Path) -> Path:
    """With `folder` spelt as it is here, if the path is in it. macOS reports a name in the disk's own case and accents."""
    depth = len(folder.parts)
    with suppress(OSError):
        if not path.is_relative_to(folder) and len(path.parts) >= depth and folder.samefile(Path(*path.parts[:depth])):
            return folder.joinpath(*path.parts[depth:])
    return path
