"""The command, and the archive that it writes."""

import argparse
import runpy
import stat
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from bundling import runtime
from bundling.launchers import write_launchers, write_settings
from bundling.licences import write_licences
from bundling.systems import SYSTEMS, System

MOST_MEGABYTES = 200


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bundle", description="Makes the download for one system.")
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("-o", "--output", type=Path, default=Path("dist"), metavar="DIR")
    parser.add_argument(
        "--stand-in-pango", action="store_true", help="for tests under Wine; the archive's name says so"
    )
    asked = parser.parse_args()
    system, version = SYSTEMS[asked.system], runpy.run_path(str(runtime.ROOT / "vttbridge/version.py"))["VERSION"]
    if asked.stand_in_pango and system.name != "windows":
        parser.error("only Windows has a stand-in for Pango")
    name = f"vttbridge-{version}-{system.name}{'-stand-in' * asked.stand_in_pango}"
    asked.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="vttbridge-") as scratch:
        top = Path(scratch).resolve() / "vttbridge"
        _assemble(top, system, version, asked.stand_in_pango)
        unpacked = sum(path.lstat().st_size for path in top.rglob("*") if not path.is_dir()) / 1e6
        archive = (
            _tar(top, asked.output / f"{name}.tar.gz")
            if system.name == "linux"
            else _zip(top, asked.output / f"{name}.zip")
        )
    print(f"{(packed := archive.stat().st_size / 1e6):.0f} MB, and {unpacked:.0f} MB unpacked", file=sys.stderr)
    if packed > MOST_MEGABYTES:
        sys.exit(f"It must stay under {MOST_MEGABYTES} MB.")
    print(archive)


def _assemble(top: Path, system: System, version: str, is_stand_in: bool) -> None:
    folder, scratch = top / system.runtime, top.parent
    conda = runtime.conda_packages(folder, system, has_pango=not is_stand_in)
    runtime.python_packages(folder, system, scratch)
    write_licences(top / "licences", conda, folder / system.library / "site-packages")
    if is_stand_in:
        runtime.stand_in_pango(folder, scratch)
    runtime.prune(folder, system)
    runtime.compile_all(folder, system, scratch)
    write_settings(folder, system)
    write_launchers(top, system, version)


def _tar(top: Path, archive: Path) -> Path:
    def nobodys(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        return entry

    with tarfile.open(archive, "w:gz", compresslevel=3) as packed:
        packed.add(top, top.name, filter=nobodys)
    return archive


def _zip(top: Path, archive: Path) -> Path:
    """A link stays one, which `zipfile` does not see to."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(top.rglob("*")):
            name = path.relative_to(top.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o755) << 16
                packed.writestr(link, str(path.readlink()))
            elif path.is_file():
                packed.write(path, name)
    return archive
