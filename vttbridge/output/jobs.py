"""Runs the jobs of a command, and writes their results."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from vttbridge.loading.campaign import Campaign
from vttbridge.loading.problems import Problems
from vttbridge.output import notices, writer
from vttbridge.output.made import Made
from vttbridge.output.record import Run

# Told the number of jobs done, their total, and the name of the last.
Progress = Callable[[int, int, str], None]


@dataclass(frozen=True)
class Job:
    name: str
    make: Callable[[], Made]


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


def run(plans: Sequence[Plan], problems: Problems, progress: Progress = lambda *_: None) -> list[Path]:
    """Makes everything before it writes anything. Returns the files."""
    total = sum(len(plan.jobs) for plan in plans)
    results: list[dict[str, Made]] = []
    for plan in plans:
        results.append({})
        for job in plan.jobs:
            progress(sum(map(len, results)), total, job.name)
            results[-1][job.name] = job.make()
    written: list[Path] = []
    for plan, made in zip(plans, results, strict=True):
        parts = {name: writer.part_of(output, "") for name, output in made.items()}
        this = Run(
            campaign=f"{plan.campaign.game.id}-{plan.campaign.id}",
            version=plan.campaign.version,
            ids=notices.ids_of(plan.campaign),
            parts=parts,
        )
        with writer.locked(plan.folder, plan.command, problems) as folder:
            plan.guard(problems)
            folder.write(this, made)
        notices.report(folder.last, this, problems)
        written += [plan.folder / path for path in this.files]
    return written
