"""The files as the loader sees them: the disk's, or with some of them replaced, so that an edit is tried unsaved.

A path may go through a pack, as in `thorns.zip/rules.txt`.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from vttbridge.problems import Where
from vttbridge.reading import limits
from vttbridge.reading.formats import packs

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


def watching() -> AbstractContextManager[dict[Path, bytes]]:
    """The same, with nothing more replaced."""
    return replacing(_replaced.get() or {})


def read_so_far() -> Mapping[Path, bytes]:
    """Since `replacing` began."""
    return _read.get() or {}


def absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (a link is read under its own name)


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == packs.SUFFIX and is_file(path)


def pack_of(path: Path) -> Path | None:
    """The innermost pack that this path is inside."""
    return next(filter(is_pack, absolute(path).parents), None) if packs.SUFFIX in str(path).lower() else None


def _members(pack: Path) -> Mapping[str, bytes]:
    limits.FILE_BYTES.check(size(pack), Where(str(pack)))
    return packs.members_of(read(pack), str(pack))


def _member(path: Path, pack: Path) -> bytes | None:
    return _members(pack).get(absolute(path).relative_to(pack).as_posix())


@lru_cache(maxsize=12)
def _pack_on_disk(path: Path, stamp: tuple[int, int, int]) -> bytes:
    return path.read_bytes()


def is_file(path: Path) -> bool:
    if pack := pack_of(path):
        return _member(path, pack) is not None
    if (replaced := _replaced.get()) and absolute(path) in replaced:
        return replaced[absolute(path)] is not None
    return os.path.isfile(path)  # noqa: PTH113 (unlike Path's, it is false for a name that is too long)


def is_dir(path: Path) -> bool:
    if pack_of(path):
        return bool(listed(path))
    return os.path.isdir(path) or (not is_file(path) and bool(_new_names(path)))  # noqa: PTH112


def size(path: Path) -> int:
    data = _member(path, pack) if (pack := pack_of(path)) else (_replaced.get() or {}).get(absolute(path))
    return path.stat().st_size if data is None else len(data)


def read(path: Path) -> bytes:
    """For a file in a pack, it is the pack that counts as read."""
    if pack := pack_of(path):
        return _member(path, pack) or b""
    data = (_replaced.get() or {}).get(absolute(path))
    if data is None and is_pack(path):
        state = path.stat()
        data = _pack_on_disk(absolute(path), (state.st_mtime_ns, state.st_ctime_ns, state.st_size))
    elif data is None:
        data = path.read_bytes()
    if (noted := _read.get()) is not None:
        noted[absolute(path)] = data
    return data


def listed(folder: Path) -> list[Path]:
    """A pack is listed as a folder."""
    if pack := absolute(folder) if is_pack(folder) else pack_of(folder):
        inside = absolute(folder).relative_to(pack).parts
        paths = (tuple(name.split("/")) for name in _members(pack))
        return [folder / name for name in {one[len(inside)] for one in paths if one[:-1][: len(inside)] == inside}]
    new = _new_names(folder)
    names = new if new and not folder.is_dir() else new | {path.name for path in folder.iterdir()}
    replaced, home = _replaced.get() or {}, absolute(folder)
    return [folder / name for name in names if replaced.get(home / name, b"") is not None]


def matching(folder: Path, pattern: str) -> list[Path]:
    """The files of a pattern such as `icons/*.svg`, in order, but for those that are hidden."""
    home = (folder / pattern).parent
    paths = listed(home) if is_dir(home) or is_pack(home) else []
    return sorted(one for one in paths if one.match(Path(pattern).name) and one.name[0] not in ".~" and not is_dir(one))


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
