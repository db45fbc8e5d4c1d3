"""What differs from one system's download to another's."""

import platform
import sys
from dataclasses import dataclass

PYTHON = "3.13"


@dataclass(frozen=True)
class System:
    name: str
    conda: str
    wheels: str
    # From the unpacked folder to the Python's, and from there to its program and its standard library.
    runtime: str
    python: str
    library: str
    font_folders: tuple[str, ...]

    @property
    def is_this_one(self) -> bool:
        machine = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "64"
        return self.conda == f"{ {'win32': 'win', 'darwin': 'osx'}.get(sys.platform, 'linux') }-{machine}"


_POSIX = (f"bin/python{PYTHON}", f"lib/python{PYTHON}")
SYSTEMS = {
    "linux": System(
        "linux", "linux-64", "x86_64-manylinux_2_28", "runtime", *_POSIX,
        ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    ),
    "windows": System(
        "windows", "win-64", "x86_64-pc-windows-msvc", "runtime", "python.exe", "Lib",
        ("WINDOWSFONTDIR", "WINDOWSUSERFONTDIR"),
    ),
    # macOS may run an application from a copy of its own, so all that it needs is inside it.
    "macos": System(
        "macos", "osx-arm64", "aarch64-apple-darwin", "vttbridge.app/Contents/Resources/runtime", *_POSIX,
        ("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    ),
}  # fmt: skip
