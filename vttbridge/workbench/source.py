"""A campaign as the workbench hands it to the process that prints."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import Language
from vttbridge.model.campaign import Campaign, Paper
from vttbridge.problems import Problems
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.formats import disk


class Style(BaseModel, frozen=True):
    """For all the documents at once. None is the campaign's own."""

    language: Language | None = None
    paper: Paper | None = None
    ink_saver: bool = False


@dataclass(frozen=True)
class Source:
    """A campaign as another process can load it: its models are made at run time, and cannot be pickled."""

    folder: Path
    contents: disk.Contents
    style: Style

    @classmethod
    def of(cls, snapshot: Snapshot, draft: Draft, style: Style) -> "Source":
        drafted = {snapshot.path(name): data for name, data in draft.items()}
        return cls(snapshot.folder, snapshot.contents | drafted, style)

    def load(self) -> Campaign:
        overrides = Overrides(self.style.language, self.style.paper, self.style.ink_saver)
        with disk.replacing(self.contents):
            return load(self.folder, Problems(), overrides)
