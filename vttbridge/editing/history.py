"""What each save replaced, so that it can be undone. It holds deleted secrets, so it is kept outside the campaign."""

import hashlib
import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import platformdirs
from pydantic import BaseModel, ConfigDict

from vttbridge.building.transaction import is_inside, replace_file
from vttbridge.editing.differences import differences
from vttbridge.editing.snapshot import Draft, on_disk
from vttbridge.language import Text
from vttbridge.problems import Unreadable

# Where format 1 kept it, inside the campaign.
FORMAT_1_FOLDER = ".vttbridge-history"
KEPT = 200
# Beside the steps: the campaign's path, and the number of a step that is being written.
_OWNER, _PENDING = "campaign", "pending"


class Step(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    label: Text
    time: datetime
    before: dict[str, bytes | None]
    after: dict[str, bytes | None]
    details: list[Text] = []


class History:
    def __init__(self, campaign: Path) -> None:
        name = hashlib.sha256(os.fsencode(campaign)).hexdigest()[:16]
        self._campaign = campaign
        self._folder = platformdirs.user_data_path("vttbridge", appauthor=False) / "history" / name

    def numbers(self) -> list[int]:
        """The latest first."""
        return _numbers_in(self._folder)

    def step(self, number: int) -> Step | None:
        return _step_in(self._folder, number)

    def begin(self, label: Text, before: Draft, after: Draft) -> int:
        """The step is `pending` until `end`."""
        number = max(self.numbers(), default=0) + 1
        self._put(number, Step(label=label, time=datetime.now(UTC), before=dict(before), after=dict(after)))
        replace_file(self._folder / _PENDING, str(number).encode(), is_users=True)
        return number

    @property
    def pending(self) -> int | None:
        with suppress(OSError, ValueError):
            return int((self._folder / _PENDING).read_bytes())
        return None

    def end(self, is_made: bool = True) -> None:
        for number in self.numbers()[KEPT:] if is_made else filter(None, [self.pending]):
            (self._folder / f"{number}.json").unlink(missing_ok=True)
        (self._folder / _PENDING).unlink(missing_ok=True)

    def _put(self, number: int, step: Step) -> None:
        if not self._folder.is_dir():
            self._folder.mkdir(0o700, parents=True)
            replace_file(self._folder / _OWNER, os.fsencode(self._campaign))
        step = step.model_copy(update={"details": differences(step.before, step.after)})
        replace_file(self._folder / f"{number}.json", step.model_dump_json().encode(), is_users=True)

    def gather(self) -> None:
        """Takes in the history that this campaign had under another path, and any that is still inside it."""
        if not self._folder.exists() and (found := next(filter(self._is_ours, self._folder.parent.glob("*")), None)):
            found.rename(self._folder)
            replace_file(self._folder / _OWNER, os.fsencode(self._campaign))
        inside = self._campaign / FORMAT_1_FOLDER
        if not inside.is_dir() or inside.is_symlink():
            return
        times = {step.time for number in self.numbers() if (step := self.step(number))}
        last = max(self.numbers(), default=0)
        for number in _numbers_in(inside):
            if (step := _step_in(inside, number)) and step.time not in times:
                self._put(last + number, step)
        shutil.rmtree(inside)

    def _is_ours(self, other: Path) -> bool:
        """Whether its campaign is gone, and one of its last saves made files that are here."""
        with suppress(OSError, Unreadable):
            if Path(os.fsdecode((other / _OWNER).read_bytes())).exists():
                return False
            for step in filter(None, (_step_in(other, number) for number in _numbers_in(other)[:5])):
                paths = {self._campaign / name: data for name, data in step.after.items() if data}
                if paths and all(is_inside(path, self._campaign) and on_disk(path) == paths[path] for path in paths):
                    return True
        return False


def _numbers_in(folder: Path) -> list[int]:
    return sorted((int(path.stem) for path in folder.glob("*.json") if path.stem.isdecimal()), reverse=True)


def _step_in(folder: Path, number: int) -> Step | None:
    path = folder / f"{number}.json"
    with suppress(OSError, ValueError):
        return None if path.is_symlink() else Step.model_validate_json(path.read_bytes())
    return None
