"""Where Foundry keeps its data, and whether packages can safely go into a folder that it may be using."""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from vttbridge.language import message
from vttbridge.problems import Problems, Where
from vttbridge.reading.formats.files import not_found
from vttbridge.targets.foundry.ids import PREFIX

_INSIDE_DATA = ("systems", "modules", "worlds")


def data_folder(given: Path, problems: Problems) -> Path:
    """Foundry shows its users the folder above Data, so either is taken, and so is one just below it."""
    if not given.is_dir():
        raise problems.fatal(Where(str(given)), not_found(given))
    if (inner := given.resolve()).name in _INSIDE_DATA and inner.parent.name == "Data":
        return inner.parent
    if (given / "Data").is_dir():
        return given / "Data"
    if (
        given.resolve().name == "Data"
        or not any(given.iterdir())
        or any((given / name).is_dir() for name in _INSIDE_DATA)
    ):
        return given
    raise problems.fatal(
        Where(str(given)),
        message("This is not Foundry’s Data folder, which holds systems, modules and worlds."),
    )


def check_replaceable(data: Path, packages: Sequence[str], problems: Problems) -> None:
    for folder in (data / package for package in packages):
        manifest = folder / f"{folder.parent.name.removesuffix('s')}.json"
        if manifest.exists() and not _is_ours(manifest):
            text = message(
                "This package was not made by vttbridge, so it is not replaced. Move it away, or change the campaign’s id."
            )
            raise problems.fatal(Where(str(folder)), text)
        if any(map(_is_held, folder.glob("packs/*/LOCK"))):
            text = message("Foundry has these packs open. Return to its Setup screen or quit it, then try again.")
            raise problems.fatal(Where(str(folder)), text)


def warn_of_zip(data: Path, package: str, problems: Problems) -> None:
    """Format 1 wrote it beside the module, and said to copy both."""
    if (stray := data / f"{package}.zip").is_file():
        problems.warn(
            Where(str(stray)), message("Foundry lets anyone download this, and it holds your secrets. Delete it.")
        )


def _is_ours(manifest: Path) -> bool:
    try:
        return any(author["name"] == PREFIX for author in json.loads(manifest.read_bytes())["authors"])
    except (ValueError, LookupError, TypeError):
        return False


def _is_held(lock: Path) -> bool:
    """LevelDB opens this file unshared on Windows, and locks it elsewhere. Opening the pack would rewrite it."""
    try:
        with lock.open("rb") as file:
            if sys.platform != "win32":
                import fcntl

                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return True
    return False


def usual_data_folders() -> list[Path]:
    """Those that exist. Foundry keeps its options in the usual place even when they send its data elsewhere."""
    found: list[Path] = []
    for home in _usual_homes(sys.platform):
        moved = []
        with suppress(OSError, ValueError, LookupError, TypeError):
            moved = [home / json.loads((home / "Config/options.json").read_bytes())["dataPath"]]
        found += [Path(os.path.normpath(folder / "Data")) for folder in (*moved, home)]
    return list(filter(os.path.isdir, dict.fromkeys(found)))


def _usual_homes(platform: str) -> list[Path]:
    home = Path.home()
    if platform == "win32":
        parents = [Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local")]
    elif platform == "darwin":
        parents = [home / "Library/Application Support"]
    else:
        parents = [Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share"), home, Path("/local")]
    return [parent / "FoundryVTT" for parent in parents]
