"""What earlier runs wrote into a folder. Only files in this record, and still as written, are ever deleted."""

import hashlib
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from vttbridge.language import Text, slug

NAME = ".vttbridge.json"
_MASK = "#"


class Part(BaseModel):
    """One job's output."""

    model_config = ConfigDict(defer_build=True)

    inputs: str = ""
    shown: str = ""
    # A digest for each path.
    files: dict[str, str] = {}
    databases: list[str] = []
    warnings: list[Text] = []
    content: str = ""


class Run(BaseModel):
    model_config = ConfigDict(defer_build=True)

    campaign: str = ""
    version: str = ""
    ids: list[str] = []
    parts: dict[str, Part] = {}

    def part(self, name: str) -> Part | None:
        return self.parts.get(masked(name))

    @property
    def files(self) -> dict[str, str]:
        return {path: digest for part in self.parts.values() for path, digest in part.files.items()}


class Record(BaseModel):
    model_config = ConfigDict(defer_build=True)

    # By command, since several may share a folder.
    runs: dict[str, Run] = {}
    # Digests that a run was putting in place. Only an interrupted one leaves any.
    pending: dict[str, list[str]] = {}


def read(folder: Path) -> Record:
    """Without a sound record, nothing counts as ours."""
    try:
        stored = Record.model_validate_json((folder / NAME).read_bytes())
    except (FileNotFoundError, ValidationError):
        return Record()

    @cache
    def names_in(parent: str) -> dict[str, str]:
        with suppress(OSError, ValueError):
            return {masked(path.name): path.name for path in (folder / parent).iterdir()}
        return {}

    def unmasked(path: str) -> str:
        parent, slash, name = path.rpartition("/")
        return parent + slash + names_in(parent).get(name, name)

    return _with_paths(stored, unmasked)


def stored(record: Record, secrets: Collection[str]) -> bytes:
    """The folder may be put online with it, so it names no file, and nothing that players do not know of."""
    words = {slug(name) for name in secrets}
    longest = max((word.count("-") + 1 for word in words), default=0)

    def is_telling(warning: Text) -> bool:
        said = slug(f"{warning.en} {warning.fr}").split("-")
        runs = ("-".join(said[at : at + size]) for at in range(len(said)) for size in range(1, longest + 1))
        return not words.isdisjoint(runs)

    def quiet(part: Part) -> Part:
        """With no inputs it is made again, and so warns again."""
        return (
            part.model_copy(update={"inputs": "", "shown": "", "warnings": []})
            if any(map(is_telling, part.warnings))
            else part
        )

    def discreet(run: Run) -> Run:
        ids = [masked(id_) if id_.partition("/")[2] in words else id_ for id_ in run.ids]
        parts = {masked(name): quiet(part) for name, part in run.parts.items()}
        return run.model_copy(update={"ids": ids, "parts": parts})

    def hidden(path: str) -> str:
        parent, slash, name = path.rpartition("/")
        return parent + slash + masked(name)

    runs = {command: discreet(run) for command, run in record.runs.items()}
    return _with_paths(record.model_copy(update={"runs": runs}), hidden).model_dump_json(indent=1).encode()


def masked(name: str) -> str:
    """Enough to know the name again."""
    return name if is_masked(name) else _MASK + digest(name.encode(errors="replace"))[:20]


def is_masked(name: str) -> bool:
    return name.startswith(_MASK)


def _with_paths(record: Record, changed: Callable[[str], str]) -> Record:
    def moved(part: Part) -> Part:
        return part.model_copy(update={"files": {changed(path): one for path, one in part.files.items()}})

    runs = {
        command: run.model_copy(update={"parts": {name: moved(part) for name, part in run.parts.items()}})
        for command, run in record.runs.items()
    }
    return Record(runs=runs, pending={changed(path): digests for path, digests in record.pending.items()})


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_on_disk(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.is_file() else None
