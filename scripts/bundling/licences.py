"""The licences of all that a download holds."""

import shutil
import sys
from email.parser import HeaderParser
from pathlib import Path
from typing import Any

_HEAD = """vttbridge comes with the programs and libraries below, unchanged but for the parts that it does not use.
Each one's licence is in the folder of its name. Those from conda-forge have their recipes, which name their sources,
at https://github.com/conda-forge; the others have their sources at https://pypi.org. Any library may be replaced in
`runtime` by another build of it.

"""
_NAMES = ("licen", "copying", "notice", "ofl", "authors")


def write_licences(folder: Path, conda: list[dict[str, Any]], packages: Path) -> None:
    lines = []
    for record in conda:
        texts = Path(record["extracted_package_dir"], "info/licenses")
        if texts.is_dir():
            shutil.copytree(texts, folder / record["name"])
        # A package that only names others has no text of its own.
        lines.append(f"{record['name']} {record['version']} (conda-forge): {record.get('license', '')}")
    for about in sorted(packages.glob("*.dist-info")):
        fields = HeaderParser().parsestr((about / "METADATA").read_text(encoding="utf-8"))
        listed = (
            line.rpartition(",")[0].rpartition(",")[0]
            for line in (about / "RECORD").read_text(encoding="utf-8").splitlines()
        )
        found = [Path(name) for name in listed if "/licenses/" in name or Path(name).name.lower().startswith(_NAMES)]
        found = [path for path in found if path.suffix != ".py" and (packages / path).is_file()]
        if not (found or fields["License-Expression"]):
            sys.exit(f"{fields['Name']} comes with no licence.")
        (own := folder / f"{fields['Name']} (PyPI)").mkdir(parents=True)
        if not found:
            # Its metadata is all that says whose it is, and under which terms.
            shutil.copyfile(about / "METADATA", own / "METADATA.txt")
        for path in found:
            # Short, for Windows' limit on a path.
            shutil.copyfile(packages / path, own / "-".join(path.parts[1:][-3:]).removeprefix("licenses-"))
        name = (fields["License-Expression"] or fields["License"] or "see its folder").splitlines()[0][:80]
        lines.append(f"{fields['Name']} {fields['Version']} (PyPI): {name}")
    (folder / "README.txt").write_text(_HEAD + "\n".join(lines) + "\n", encoding="utf-8")
