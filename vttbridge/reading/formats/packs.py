"""A game or a campaign as one zip file. It comes from a stranger, and is never unpacked onto the disk."""

import io
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from functools import lru_cache

from vttbridge.language import message, quoted
from vttbridge.problems import Unreadable, Where
from vttbridge.reading import limits

SUFFIX = ".zip"
_UNIX = 3
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)


@lru_cache(maxsize=12)
def members_of(data: bytes, file: str) -> Mapping[str, bytes]:
    """By their path, without the one folder that holds them all. Raises `Unreadable`."""
    where = Where(file)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.PACK_FILES.check(len(archive.infolist()), where)
            listed = {_name_of(one, where): one for one in archive.infolist() if not one.is_dir()}
            limits.PACK_BYTES.check(sum(one.file_size for one in listed.values()), where)
            found = {name: _content(archive, one) for name, one in listed.items() if not name.startswith("__MACOSX/")}
    except _BROKEN as error:
        text = message("This is not a pack, or it is damaged or has a password. Ask for it again.")
        raise Unreadable(where, text) from error
    tops = {name.partition("/")[0] for name in found}
    is_wrapped = len(tops) == 1 and all("/" in name for name in found)
    return {name.partition("/")[2]: content for name, content in found.items()} if is_wrapped else found


def _name_of(member: zipfile.ZipInfo, where: Where) -> str:
    name = unicodedata.normalize("NFC", member.filename.replace("\\", "/"))
    if stat.S_ISLNK(member.external_attr >> 16) or ":" in name or {"", ".", ".."} & set(name.split("/")):
        raise Unreadable(where, message("{name} leads outside this pack.", name=quoted(name)))
    return name


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Only these two methods stop at the size that the member claims.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError
    with archive.open(member) as opened:
        return opened.read(member.file_size)


def packed(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
