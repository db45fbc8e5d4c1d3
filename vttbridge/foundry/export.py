"""The Foundry packages, with paths as in Foundry's Data folder."""

import io
import zipfile

from vttbridge.compiled import Compendium
from vttbridge.foundry.module import module_of
from vttbridge.foundry.package import Package
from vttbridge.foundry.system import system_of
from vttbridge.foundry.validator import validate
from vttbridge.output.made import Made

_UNIX = 3
_READABLE_FILE = 0o100644


def export_system(game_id: str) -> Made:
    return shipped(system_of(game_id))


def export_module(compendium: Compendium) -> Made:
    return shipped(module_of(compendium))


def shipped(package: Package) -> Made:
    """The package's folder and its zip. Raises `InvalidPackage` rather than ship what Foundry would refuse."""
    files = package.laid_out()
    validate(package, files)
    made = Made(files, databases=[pack.path for pack in package.packs]).under(package.folder)
    made.files[f"{package.folder}.zip"] = _zipped(package.id, files)
    return made


def _zipped(folder: str, files: dict[str, bytes]) -> bytes:
    """Holds the folder itself, so that unzipping in `systems` or `modules` installs it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in sorted(files.items()):
            member = zipfile.ZipInfo(f"{folder}/{path}", date_time=(1980, 1, 1, 0, 0, 0))
            member.create_system, member.external_attr = _UNIX, _READABLE_FILE << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
