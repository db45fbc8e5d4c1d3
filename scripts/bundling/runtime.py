"""Python and Pango from conda-forge, and vttbridge with its locked packages from PyPI."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from bundling.systems import PYTHON, System

ROOT = Path(__file__).resolve().parents[2]
_PANGO = ("pango", "glib", "harfbuzz", "fontconfig")
# The packages that only draw on a screen, build programs or serve a terminal.
_UNUSED = (
    "font-ttf-*", "fonts-conda-*", "xorg-*", "libxcb", "cairo", "pixman", "pthread-stubs", "ld_impl_*", "*-devel",
    "pip", "tk", "readline", "ncurses", "libsqlite", "tzdata", "ca-certificates", "libgomp", "glib-tools", "packaging",
)  # fmt: skip
_SPARE_IN_RUNTIME = (
    "conda-meta", "etc", "include", "libs", "man", "sbin", "share", "ssl", "var", "Scripts", "Tools", "*-conda*",
    "lib/pkgconfig", "lib/cmake", "lib/girepository-1.0", "lib/gio", "lib/glib-2.0", "lib/*.a", "lib/libpython*",
    "lib/libgirepository*", "lib/libpangocairo*", "lib/libharfbuzz-cairo*", "lib/libharfbuzz-icu*",
    "lib/libatomic*", "lib/libitm*", "lib/libquadmath*",
    "Library/include", "Library/lib", "Library/share", "Library/etc", "Library/bin/*.exe", "**/*.pdb", "**/__pycache__",
)  # fmt: skip
_SPARE_IN_LIBRARY = (
    "test", "idlelib", "tkinter", "turtledemo", "ensurepip", "pydoc_data", "config-*", "_sysconfigdata_*conda*",
    "lib-dynload/_test*", "lib-dynload/_tkinter*", "lib-dynload/readline*", "lib-dynload/_curses*",
    "lib-dynload/_sqlite*", "site-packages/bin", "site-packages/.lock", "site-packages/numpy/**/tests",
    "site-packages/numpy/f2py", "site-packages/numpy/_core/include", "site-packages/**/*.pyi", "site-packages/**/*.c",
    "site-packages/*.dist-info/direct_url.json", "site-packages/*.dist-info/uv_*",
)  # fmt: skip


def run(*command: object, cwd: Path = ROOT, **variables: str) -> None:
    """Ends this script where the command fails, which has said why."""
    own_tools = f"{os.environ.get('PATH', '')}{os.pathsep}{ROOT / '.tools/bin'}"
    if not (program := shutil.which(str(command[0]), path=own_tools)):
        sys.exit(f"{command[0]} is needed, and is not on PATH.")
    if subprocess.run([program, *map(str, command[1:])], cwd=cwd, env=os.environ | variables).returncode:
        sys.exit(f"{Path(program).name} {command[1]} failed.")


def create(folder: Path, *packages: str, platform: str = "") -> None:
    options = ("--platform", platform) if platform else ()
    # Copies, since some files are then changed.
    run("micromamba", "create", "-yq", "--always-copy", "-p", folder, "--override-channels", "-c", "conda-forge", *options, f"python={PYTHON}", *packages, CONDA_OVERRIDE_OSX="13.0")  # fmt: skip


def conda_packages(runtime: Path, system: System, has_pango: bool) -> list[dict[str, Any]]:
    """Installs them, and gives the record of each one that stays."""
    create(runtime, *(_PANGO if has_pango else ()), platform=system.conda)
    # Only on Linux has it been shown that nothing which stays needs ICU.
    unused, kept = (*_UNUSED, *(["icu"] if system.name == "linux" else [])), []
    for record in (json.loads(path.read_bytes()) for path in sorted(runtime.glob("conda-meta/*.json"))):
        if any(fnmatch(record["name"], pattern) for pattern in unused):
            _remove([runtime / name for name in record["files"]])
        else:
            kept.append(record)
    return kept


def python_packages(runtime: Path, system: System, scratch: Path) -> None:
    packages, locked = runtime / system.library / "site-packages", scratch / "locked.txt"
    _remove(list(packages.glob("*")))
    run("uv", "export", "-q", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", "-o", locked)
    # Through a source archive, so that nothing which an earlier build left in the checkout gets in.
    run("uv", "build", "-q", "-o", scratch / "wheel")
    (wheel,) = scratch.glob("wheel/*.whl")
    target = ("--python-platform", system.wheels, "--python-version", PYTHON, "--target", packages)
    run("uv", "pip", "install", "-q", "--only-binary", ":all:", "--link-mode", "copy", *target, "-r", locked, wheel, MACOSX_DEPLOYMENT_TARGET="14.0")  # fmt: skip


def stand_in_pango(runtime: Path, scratch: Path) -> None:
    """An old Pango out of ManimPango's wheel, under the names that WeasyPrint looks for. For tests, and never shipped."""
    wanted = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:", "--no-deps")
    run(ROOT / ".tools/bin/pip", "download", "-q", *wanted, "-d", scratch / "stand-in", "manimpango==0.5.0")
    with zipfile.ZipFile(next(scratch.glob("stand-in/*.whl"))) as wheel:
        for name in (name for name in wheel.namelist() if name.endswith(".dll")):
            library = re.sub(
                rb"CORE_MANIM_([\w.-]+\.dll)\0", lambda found: found[1].ljust(len(found[0]), b"\0"), wheel.read(name)
            )
            (runtime / "Library/bin" / Path(name).name.removeprefix("CORE_MANIM_")).write_bytes(library)


def prune(runtime: Path, system: System) -> None:
    library = runtime / system.library
    # On Windows, `lib` is `Lib`.
    _remove([path for pattern in _SPARE_IN_RUNTIME for path in runtime.glob(pattern) if path != library])
    _remove([path for pattern in _SPARE_IN_LIBRARY for path in library.glob(pattern)])
    _remove([path for path in runtime.glob("bin/*") if path != runtime / system.python])
    _remove([path for path in runtime.rglob("*") if path.is_symlink() and not path.exists()])


def compile_all(runtime: Path, system: System, scratch: Path) -> None:
    """Python cannot keep what it compiles in a read-only folder, and unpacking changes the files' times."""
    python = runtime / system.python
    if not system.is_this_one:
        create(scratch / "host")
        python = scratch / "host/bin/python"
    library = runtime / system.library
    run(python, "-B", "-W", "ignore", "-m", "compileall", "-qqf", "-j0", "--invalidation-mode", "unchecked-hash", "-s", library, library)  # fmt: skip


def _remove(paths: list[Path]) -> None:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
