"""What each save replaced, kept in a hidden folder of the campaign so that it can be undone."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from vttbridge.editing.snapshot import Draft
from vttbridge.language.text import Text
from vttbridge.output.transaction import replace_file
from vttbridge.reading.formats.files import check_inside
from vttbridge.reading.problems import Unreadable, Where

FOLDER = ".vttbridge-history"
KEPT = 200


class Step(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    label: Text
    time: datetime
    before: dict[str, bytes | None]
    after: dict[str, bytes | None]


class History:
    def __init__(self, campaign: Path) -> None:
        self._campaign, self._folder = campaign, campaign / FOLDER

    def numbers(self) -> list[int]:
        """The latest first."""
        return sorted((int(path.stem) for path in self._folder.glob("*.json") if path.stem.isdecimal()), reverse=True)

    def add(self, label: Text, before: Draft, after: Draft) -> int:
        earlier = self.numbers()
        number = max(earlier, default=0) + 1
        step = Step(label=label, time=datetime.now(UTC), before=dict(before), after=dict(after))
        replace_file(self._path(number), step.model_dump_json().encode())
        for old in earlier[KEPT - 1 :]:
            self.drop(old)
        return number

    def step(self, number: int) -> Step | None:
        with suppress(OSError, ValueError, Unreadable):
            return Step.model_validate_json(self._path(number).read_bytes())
        return None

    def drop(self, number: int) -> None:
        self._path(number).unlink(missing_ok=True)

    def _path(self, number: int) -> Path:
        path = self._folder / f"{number}.json"
        check_inside(path, self._campaign, Where(str(path)))
        return path
