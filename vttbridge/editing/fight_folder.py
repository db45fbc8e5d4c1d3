"""The fights in a campaign's folder. Each is known by the id inside it."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from vttbridge.editing.snapshot import on_disk
from vttbridge.problems import Problems, Unreadable
from vttbridge.reading.campaign.folder import contents_of

# The id of the file that has no log, and only what the GM changed in the workbench.
BETWEEN_EVENINGS = "between-evenings"


class Step(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str


class Fight(BaseModel):
    """As `web/fight/store/files.ts` writes it."""

    vttbridge: Literal["fight"]
    format: Literal[1, 2]
    game: str
    campaign: str
    id: str = Field(min_length=1)
    saved: datetime
    changes: list[dict[str, Any]] = []
    events: list[Step]

    @field_validator("saved")
    @classmethod
    def _in_utc(cls, saved: datetime) -> datetime:
        return saved if saved.tzinfo else saved.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Filed:
    by_path: dict[Path, Fight]
    # False where a file cannot be read, so that a fight which is not listed may still be there.
    is_whole: bool

    def latest(self) -> dict[str, Path]:
        """By id. A GM may have saved one fight several times."""
        return {fight.id: path for path, fight in sorted(self.by_path.items(), key=lambda pair: pair[1].saved)}


def filed(folder: Path) -> Filed:
    problems, found, is_whole = Problems(), {}, True
    for path in contents_of(folder, problems).fights:
        try:
            record = json.loads(on_disk(path) or b"")
            # A GM may keep maps there too.
            if isinstance(record, dict) and record.get("vttbridge") == "fight":
                found[path] = Fight.model_validate(record)
        except (ValueError, Unreadable, RecursionError):
            is_whole = False
    return Filed(found, is_whole and not problems.error_count)


def fights_folder(campaign: Path) -> str:
    return "combats" if (campaign / "combats").is_dir() else "fights"
