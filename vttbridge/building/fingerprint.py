"""Digests of what an output is made from. While its digest stands, it need not be made again."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from vttbridge import assets

_RENDERERS = ("weasyprint", "pydyf", "fonttools")


def fingerprint(*inputs: object) -> str:
    """The inputs must have a `repr` that shows all of them. Our own code and data always count."""
    return hashlib.sha256(repr((_product(), inputs)).encode()).hexdigest()


@cache
def _product() -> str:
    package = Path(assets.__file__).parent
    digest = hashlib.sha256(repr([metadata.version(name) for name in _RENDERERS]).encode())
    code = _files_in((package, package.with_name("printables")), ".py")
    data = _files_in((*assets.roots("compendium"), *assets.roots("templates"), *assets.roots("web"), assets.GENERATED))
    for path in (*code, *data):
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            digest.update(file.read())
    return digest.hexdigest()


def _files_in(roots: Iterable[Path], suffix: str = "") -> Iterator[str]:
    """Every build reads these hundreds of files, and pathlib would take three times as long."""
    for root in roots:
        for folder, folders, names in os.walk(root):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            yield from (f"{folder}/{name}" for name in sorted(names) if name.endswith(suffix) and name[0] != ".")
