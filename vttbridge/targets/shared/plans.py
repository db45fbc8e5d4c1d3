"""What a command will write: the jobs that make it, and what to tell the GM of each result."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from vttbridge.model.campaign import Campaign
from vttbridge.problems import Problems
from vttbridge.targets.shared.made import Made


@dataclass(frozen=True)
class Unfinished:
    """A result whose slow parts, such as laying pages out, may be done by other processes."""

    # Each can be pickled, which a campaign cannot: its models are made at run time.
    works: Iterable[Callable[[], Any]]
    # It is given their results.
    finish: Callable[[list[Any]], Made]

    def done_here(self) -> Made:
        return self.finish([work() for work in self.works])


@dataclass(frozen=True)
class Job:
    name: str
    make: Callable[[], Made | Unfinished]
    # A fingerprint of all that it reads. With none, it is always made.
    inputs: str = ""
    # A fingerprint of what its result shows. It is dearer, so it is asked for only once `inputs` have changed.
    shown: Callable[[], str] = lambda: ""


@dataclass(frozen=True)
class Plan:
    campaign: Campaign
    folder: Path
    # Runs of one command replace each other's files, and leave those of other commands.
    command: str
    jobs: Sequence[Job]
    # What to do with each file or folder, as keys of the `written` words.
    advice: Mapping[str, str] = field(default_factory=dict)
    # Called with the folder locked, just before it changes. It may raise `InputError`.
    guard: Callable[[Problems], None] = lambda problems: None
