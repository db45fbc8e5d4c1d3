"""A picture that the GM drops: a portrait, a weapon's, or the logo."""

from itertools import count
from pathlib import Path, PureWindowsPath

from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import slug
from vttbridge.model.look import Picture
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.campaign.look import picture_at
from vttbridge.reading.formats import disk
from vttbridge.targets.shared.made import is_device

_FOLDERS = {"en": "pictures", "fr": "images"}
_SIGNATURES = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"GIF8": ".gif", b"RIFF": ".webp"}
_LONGEST_STEM = 60


def picture_of(upload_name: str, data: bytes) -> Picture:
    """As the outputs would show it. Raises `Unreadable` for what is no picture."""
    path = disk.absolute(Path(f"picture{_suffix(upload_name, data)}"))
    try:
        with disk.replacing({path: data}):
            return picture_at(path)
    except Unreadable as error:
        raise Unreadable(Where(upload_name), error.problem.text) from error


def picture_draft(snapshot: Snapshot, upload_name: str, data: bytes, stem: str) -> tuple[str, Draft]:
    """The path to write in the field, and the new file. It replaces no other picture. Raises `Unreadable`."""
    picture_of(upload_name, data)
    folders = [_FOLDERS[snapshot.loaded.problems.language], *_FOLDERS.values()]
    folder = next((name for name in folders if (snapshot.folder / name).is_dir()), folders[0])
    stem, suffix = file_stem(stem, "picture"), _suffix(upload_name, data)
    names = (f"{folder}/{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    name = next(name for name in names if snapshot.read(name) in (None, data))
    return name, {name: data}


def file_stem(name: str, otherwise: str) -> str:
    """One that every system takes."""
    stem = slug(name)[:_LONGEST_STEM].strip("-") or otherwise
    return f"{stem}-1" if is_device(stem) else stem


def _suffix(upload_name: str, data: bytes) -> str:
    """A picture from the web is often misnamed."""
    known = (suffix for signature, suffix in _SIGNATURES.items() if data.startswith(signature))
    return next(known, ".svg" if PureWindowsPath(upload_name).suffix.lower() == ".svg" else ".png")
