"""What the GM double-clicks, and the command."""

import plistlib
import shutil
from pathlib import Path

from bundling.runtime import run
from bundling.systems import System

_HERE = Path(__file__).parent


def write_launchers(top: Path, system: System, version: str) -> None:
    shutil.copyfile(_HERE / "read-me.txt", top / "README - LISEZMOI.txt")
    if system.name == "windows":
        compiler = "gcc" if system.is_this_one else "x86_64-w64-mingw32-gcc"
        run(
            compiler,
            "-municode",
            "-mwindows",
            "-Os",
            "-s",
            "-static",
            "-o",
            top / "vttbridge.exe",
            _HERE / "launcher.c",
        )
        (top / "command").mkdir()
        (top / "command/vttbridge.cmd").write_bytes(b'@"%~dp0..\\runtime\\python.exe" -I -B -m vttbridge %*\r\n')
        return
    _script(top / "vttbridge", f"{system.runtime}/{system.python}")
    if system.name == "macos":
        _script(top / "vttbridge.app/Contents/MacOS/vttbridge", f"../Resources/runtime/{system.python}")
        about = {
            "CFBundleExecutable": "vttbridge",
            "CFBundleIdentifier": "org.vttbridge.workbench",
            "CFBundleName": "vttbridge",
            "CFBundlePackageType": "APPL",
            "CFBundleShortVersionString": version,
            "LSMinimumSystemVersion": "14.0",
            # Or a script is started as an Intel program.
            "LSArchitecturePriority": ["arm64"],
            # Its window is the browser's.
            "LSUIElement": True,
        }
        (top / "vttbridge.app/Contents/Info.plist").write_bytes(plistlib.dumps(about))


def _script(path: Path, python: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((_HERE / "launcher.sh").read_bytes().replace(b"@PYTHON@", python.encode()))
    path.chmod(0o755)


def write_settings(runtime: Path, system: System) -> None:
    """`vttbridge/assets.py` reads the first, and `printables/pango.py` the second."""
    (runtime / "vttbridge-bundle").write_text("../" * len(Path(system.runtime).parts), encoding="ascii")
    folders = "".join(f"  <dir>{folder}</dir>\n" for folder in system.font_folders)
    is_windows = system.name == "windows"
    cache = "<cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE" if is_windows else '<cachedir prefix="xdg">vttbridge/fonts'
    settings = f'<?xml version="1.0"?>\n<fontconfig>\n{folders}  {cache}</cachedir>\n</fontconfig>\n'
    (runtime / "vttbridge-fonts.conf").write_text(settings, encoding="ascii")
