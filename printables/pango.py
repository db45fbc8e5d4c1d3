"""Loads WeasyPrint, which is slow to import and needs the system's Pango."""

import contextlib
import ctypes.util
import io
import platform
import re
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

_COMMANDS = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango",
    "suse": "sudo zypper install libpango-1_0-0",
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-x86_64-pango   (in MSYS2, from msys2.org)",
}


class PangoMissing(Exception):
    pass


@contextlib.contextmanager
def _quick_search() -> Iterator[None]:
    """WeasyPrint tries each library's Windows names first. On Linux each miss runs gcc and ld: a third of the import."""
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None if re.search(r"^lib|-[0-9]$", name) else search(name)
    try:
        yield
    finally:
        ctypes.util.find_library = search


@cache
def _imported() -> Any:
    try:
        # Where Pango is missing, WeasyPrint prints a notice of its own.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()), _quick_search():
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
    """For this system."""
    names = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        names += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_COMMANDS[name] for name in names if name in _COMMANDS), _COMMANDS["debian"])
