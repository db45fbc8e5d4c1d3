"""What the workbench remembers between runs, in the user's own folder of settings. It can do without any of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout
from pydantic import BaseModel

from vttbridge.building.transaction import replace_file

_MOST_RECENT = 8


class Memory(BaseModel):
    # The latest first.
    recent: list[Path] = []
    # The Foundry data folder that was last installed into.
    foundry: Path | None = None


def folder() -> Path:
    return platformdirs.user_state_path("vttbridge", appauthor=False)


def recall() -> Memory:
    with suppress(OSError, ValueError):
        return Memory.model_validate_json((folder() / "workbench.json").read_bytes())
    return Memory()


def remember(**changes: object) -> None:
    with suppress(OSError, ValueError):
        replace_file(folder() / "workbench.json", recall().model_copy(update=changes).model_dump_json().encode())


def note_opened(campaign: Path) -> None:
    remember(recent=list(dict.fromkeys([campaign, *recall().recent]))[:_MOST_RECENT])


@dataclass(frozen=True)
class Sole:
    """The first workbench to run leaves its address for the next, in a file that only its user can read."""

    file: Path
    is_first: bool

    def running_address(self) -> str:
        with suppress(OSError):
            return "" if self.is_first else self.file.read_text(encoding="ascii")
        return ""

    def publish(self, address: str) -> None:
        if self.is_first:
            with (
                suppress(OSError),
                os.fdopen(os.open(self.file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file,
            ):
                file.write(address)


@contextmanager
def sole_workbench() -> Iterator[Sole]:
    file, lock = folder() / "address", FileLock(folder() / "running.lock", blocking=False)
    with suppress(OSError, Timeout):
        lock.acquire()
        file.unlink(missing_ok=True)
    try:
        yield Sole(file, lock.is_locked)
    finally:
        if lock.is_locked:
            with suppress(OSError):
                file.unlink()
            lock.release()
