"""What a command will write: the jobs that make it, and what to tell the GM of each result."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from vttbridge.model.campaign import Campaign
from vttbridge.problems import Problems
from vttbridge.targets.shared.made import Made


@dataclass(frozen=True)
class Job:
    name: str
    make: Callable[[], Made]
    # A fingerprint of all that it reads. With none, it is always made.
    inputs: str = ""
    # Roughly how long it takes, in character sheets.
    effort: int = 0
    # A fingerprint of what its result shows. It is dearer than `inputs`, so it is asked for only once those have changed.
    shown: Callable[[], str] = lambda: ""


@dataclass(frozen=True)
class Recipe:
    """How a worker gets a plan of its own. A game's models are made at run time, so a campaign cannot be sent."""

    plan: Callable[..., "Plan"]
    arguments: tuple[Hashable, ...]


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
    # With none, every job is made in this process.
    recipe: Recipe | None = None
