"""Finds the stock games, the templates and the browser code."""

import sys
from pathlib import Path
from typing import Literal

Tree = Literal["compendium", "templates", "web"]

_PACKAGE = Path(__file__).parent
# Folders that hold these trees. A wheel has them inside the package, a checkout beside it.
HOMES = [_PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent]
# What `scripts/generate` makes from the sources, so that installing needs no Node.
GENERATED = _PACKAGE / "generated"


def roots(tree: Tree) -> list[Path]:
    return [home / tree for home in HOMES]


def find(tree: Tree, relative: str) -> Path | None:
    return next((root / relative for root in roots(tree) if (root / relative).exists()), None)


def locate(tree: Tree, relative: str) -> Path:
    if not (path := find(tree, relative)):
        raise LookupError(f"{tree}/{relative} is missing from this installation")
    return path


def read(tree: Tree, relative: str) -> str:
    return locate(tree, relative).read_text(encoding="utf-8")


# In the Python's own folder. It holds the way up to the folder that the GM unpacked.
_BUNDLE_MARK = "vttbridge-bundle"


def bundle_folder() -> Path | None:
    """Of the download that has its own Python, if this is one."""
    mark = Path(sys.prefix, _BUNDLE_MARK)
    return (mark.parent / mark.read_text(encoding="ascii").strip()).resolve() if mark.is_file() else None
