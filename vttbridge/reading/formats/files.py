"""Bytes and text from a user's file, within the limits."""

import errno
import sys
import unicodedata
from pathlib import Path

from vttbridge.language import Names, Text, message
from vttbridge.problems import Unreadable, Where, suggestion
from vttbridge.reading import limits
from vttbridge.reading.formats import disk

# The folders of further tables, and of workbooks that hold several. Not plain `weapons/` or `classeurs/`, where a GM
# may well keep notes and old copies.
IMPORTED = {
    "weapons": Text("imported-weapons", "armes-importées"),
    "armour": Text("imported-armour", "armures-importées"),
    "workbooks": Text("imported-workbooks", "classeurs-importés"),
}
_IMPORTED_NAMES = Names((name.en, (name.fr,)) for name in IMPORTED.values())
_IMPORTED = "imported-"
_LONGEST_WINDOWS_PATH = 248
_CAUSES = {
    errno.ENOSPC: message("The disk is full."),
    errno.EDQUOT: message("Your disk quota is used up."),
    errno.EFBIG: message("The file is larger than the system allows."),
    errno.EACCES: message("Permission denied: it is read-only, or open in another program."),
    errno.EISDIR: message("A folder has this name."),
    errno.EEXIST: message("A file has this name, where a folder is needed."),
    errno.EROFS: message("The disk is read-only."),
}


def cause_of(error: OSError) -> Text:
    longest = max(len(str(name)) for name in (error.filename, error.filename2))
    # Windows says that such a path is not found.
    is_lost = sys.platform == "win32" and error.errno == errno.ENOENT and longest >= _LONGEST_WINDOWS_PATH
    if is_lost or error.errno == errno.ENAMETOOLONG:
        return message(
            "Its path is too long for this system. Choose a shorter name, or a folder nearer the top of the disk."
        )
    return _CAUSES.get(error.errno or 0) or Text.same(f"{error.strerror or error}.")


def not_found(path: Path) -> Text:
    beside = sorted(other.name for other in path.parent.iterdir()) if path.parent.is_dir() else []
    closest = Names((name, ()) for name in beside).closest(path.name)
    return message("No such file or folder.") + suggestion(closest)


def check_inside(path: Path, folder: Path, where: Where) -> None:
    """A campaign may come from someone else, so its links and paths must not lead out of it."""
    try:
        inside = path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        inside = False
    if not inside:
        raise Unreadable(
            where,
            message("This leads outside the campaign folder. Copy the file into the folder."),
        )


def imported_in(name: str) -> str | None:
    """What a folder of this name holds: a table's id, or `workbooks`."""
    found = _IMPORTED_NAMES.find(name)
    other = name.removeprefix(_IMPORTED) if name.startswith(_IMPORTED) else None
    return next((kind for kind, folder in IMPORTED.items() if folder.en == found), other)


def imported_folder(table: str) -> Text:
    return IMPORTED.get(table) or Text.same(_IMPORTED + table)


def read_bytes(path: Path) -> bytes:
    where = Where(str(path))
    try:
        if not disk.is_file(path):
            raise Unreadable(where, message("This is not a file.") if path.exists() else not_found(path))
        limits.FILE_BYTES.check(disk.size(path), where)
        return disk.read(path)
    except OSError as error:
        raise Unreadable(where, cause_of(error)) from error


def read_text(path: Path) -> str:
    return unicodedata.normalize("NFC", decoded(read_bytes(path), Where(str(path)))[0])


def decoded(data: bytes, where: Where) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    import charset_normalizer

    match = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise Unreadable(where, message("This is not readable text. Save it as UTF-8."))
    return str(match), match.encoding
