"""A file on the desktop that opens the workbench, so that the terminal is needed only once."""

import os
import re
import shlex
import sys
from pathlib import Path

import platformdirs

from vttbridge import assets
from vttbridge.assets import bundle_folder
from vttbridge.building.transaction import replace_file
from vttbridge.language import message
from vttbridge.problems import Unreadable, Where

_MARK = "Opens the vttbridge workbench"
# A terminal may have been given these so that Pango is found. A double click is not.
_CARRIED = ("PATH", "WEASYPRINT_DLL_DIRECTORIES", "DYLD_FALLBACK_LIBRARY_PATH")


def shortcut_file(system: str, python: str) -> tuple[str, str]:
    """Its name and its text. `system` is as in `sys.platform`."""
    command = [python, "-m", "vttbridge", "open"]
    carried = {name: os.environ[name] for name in _CARRIED if name in os.environ}
    if system == "win32":
        lines = [*(f'set "{name}={value}"' for name, value in carried.items()), f'"{python}" {" ".join(command[1:])}']
        if bundle := bundle_folder():
            lines = [f'start "" "{bundle / "vttbridge.exe"}"']
        # The code page comes first, for a path with accents.
        head = ["@echo off", "chcp 65001 >nul", f"rem {_MARK}"]
        return "vttbridge.cmd", "\r\n".join(
            [*head, *(line.replace("%", "%%") for line in lines), "if errorlevel 1 pause", ""]
        )
    if system == "darwin":
        exports = [f"export {name}={shlex.quote(value)}" for name, value in carried.items()]
        return "vttbridge.command", "\n".join(["#!/bin/sh", f"# {_MARK}", *exports, f"exec {shlex.join(command)}", ""])
    entry = {
        "Type": "Application",
        "Name": "vttbridge",
        "Comment": _MARK,
        "Exec": " ".join([_desktop_argument(python), *command[1:]]),
        "Icon": assets.locate("templates", "workbench/icon.svg"),
        "Terminal": "false",
    }
    return "vttbridge.desktop", "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in entry.items())


def _desktop_argument(text: str) -> str:
    """The Desktop Entry format escapes twice: once for the argument, and once for the line."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", text).replace("\\", "\\\\").replace("%", "%%") + '"'


def shortcut_path() -> Path:
    return platformdirs.user_desktop_path() / shortcut_file(sys.platform, sys.executable)[0]


def put_shortcut() -> Path:
    path = shortcut_path()
    if os.path.lexists(path) and _MARK.encode() not in path.read_bytes():
        raise Unreadable(Where(str(path)), message("Another file has this name. Move it, and try again."))
    replace_file(path, shortcut_file(sys.platform, sys.executable)[1].encode())
    path.chmod(0o755)
    return path
