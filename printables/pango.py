"""Loads WeasyPrint, which is slow to import and needs the system's Pango."""

import contextlib
import ctypes.util
import io
import os
import platform
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

_COMMANDS = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango",
    "suse": "sudo zypper install libpango-1_0-0",
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango   (in MSYS2, from msys2.org)",
}
# The download's, since fontconfig's own name the folder in which it was built.
_FONT_SETTINGS = "vttbridge-fonts.conf"


class PangoMissing(Exception):
    pass


def _own_library(name: str) -> str | None:
    """One that came with this Python, as conda's and the download's do. WeasyPrint may give any system's name for it."""
    stem = re.sub(r"^lib|-[0-9]$", "", name)
    patterns = (
        f"lib/lib{stem}.so.[0-9]",
        f"lib/lib{stem}.[0-9].dylib",
        f"Library/bin/{stem}-[0-9].dll",
        f"Library/bin/{stem}.dll",
    )
    return next((str(path) for pattern in patterns for path in Path(sys.prefix).glob(pattern)), None)


@contextlib.contextmanager
def _libraries_found() -> Iterator[None]:
    """WeasyPrint tries each library's Windows names first. On Linux each miss runs gcc and ld: a third of the import."""
    search = ctypes.util.find_library
    if _own_library("pango-1.0") and Path(sys.prefix) != Path("/usr"):
        ctypes.util.find_library = _own_library
        # Or another program's GTK could be mixed with it.
        os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(Path(sys.prefix, "Library/bin"))
        if (settings := Path(sys.prefix, _FONT_SETTINGS)).is_file():
            os.environ["FONTCONFIG_FILE"] = str(settings)
    elif sys.platform == "linux":
        ctypes.util.find_library = lambda name: None if re.search(r"^lib|-[0-9]$", name) else search(name)
    try:
        yield
    finally:
        ctypes.util.find_library = search


class _PutOff(ModuleType):
    """Stands for a module that is only called into, and imports it at the first call."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *arguments, **options: getattr(import_module(self.__name__), name)(*arguments, **options)


@contextlib.contextmanager
def _spare_tools_put_off() -> Iterator[None]:
    """WeasyPrint needs these only for a variable font, or with an old HarfBuzz. They are a third of its import."""
    names = {"fontTools.subset", "fontTools.varLib.instancer"} - sys.modules.keys()
    sys.modules.update({name: _PutOff(name) for name in names})
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]


@cache
def _imported() -> Any:
    try:
        # Where Pango is missing, WeasyPrint prints a notice of its own.
        with (
            contextlib.redirect_stdout(io.StringIO()),
            contextlib.redirect_stderr(io.StringIO()),
            _libraries_found(),
            _spare_tools_put_off(),
        ):
            import weasyprint
    except OSError:
        return None
    return weasyprint


def is_available() -> bool:
    return _imported() is not None


def weasyprint() -> Any:
    if not is_available():
        raise PangoMissing
    return _imported()


def install_command() -> str:
    """For this system, and the way in which this Python was installed."""
    if Path(sys.prefix, "conda-meta").is_dir():
        return "conda install -c conda-forge pango"
    names = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        names += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_COMMANDS[name] for name in names if name in _COMMANDS), _COMMANDS["debian"])
