"""What `build` and `export` make, as jobs, and running them into a folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from vttbridge.compiled import Compendium, json_bytes
from vttbridge.foundry.export import export_module, export_system
from vttbridge.loading.campaign import Campaign
from vttbridge.loading.problems import Problems, Where
from vttbridge.output import writer
from vttbridge.output.made import Made, file_stem
from vttbridge.output.record import Run
from vttbridge.rules.models import Character, Gear
from vttbridge.rules.text import Text
from vttbridge.views.printing import PageMaker, printed_or_html
from vttbridge.views.screen import Screen, ScreenFormat
from vttbridge.views.sheet import sheets_page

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


def build_plan(campaign: Campaign, folder: Path) -> Plan:
    compendium = Compendium(campaign)
    sheets = {f"print/sheets/{file_stem(character.id)}": [character] for character in campaign.characters}
    screen = Screen(compendium, ScreenFormat())
    jobs = [
        _print_job(campaign, "print/screen", screen.page, screen.page_for_browser),
        *(
            _print_job(campaign, stem, partial(sheets_page, campaign, cast))
            for stem, cast in {"print/blank-sheet": [], **sheets}.items()
        ),
        Job("compendium.json", lambda: Made({"compendium.json": json_bytes(compendium.to_json())})),
        *(Job(job.name, partial(_under, "foundry", job)) for job in _foundry_jobs(compendium)),
    ]
    return Plan(campaign, folder, "build", jobs)


def foundry_plan(campaign: Campaign, folder: Path) -> Plan:
    return Plan(campaign, folder, f"foundry {campaign.game.id} {campaign.id}", _foundry_jobs(Compendium(campaign)))


def _foundry_jobs(compendium: Compendium) -> list[Job]:
    return [
        Job("Foundry system", partial(export_system, compendium.game.id)),
        Job("Foundry module", partial(export_module, compendium)),
    ]


def _under(folder: str, job: Job) -> Made:
    return job.make().under(folder)


def _print_job(campaign: Campaign, stem: str, page: PageMaker, for_browser: PageMaker | None = None) -> Job:
    return Job(stem, partial(printed_or_html, campaign, stem, page, for_browser or page))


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
        with writer.locked(plan.folder, plan.command, problems) as folder:
            parts = {name: writer.part_of(output, "") for name, output in made.items()}
            this = Run(campaign=f"{plan.campaign.game.id}-{plan.campaign.id}", ids=_ids(plan.campaign), parts=parts)
            folder.write(this, made)
        for warning in (warning for part in parts.values() for warning in part.warnings):
            problems.warn(Where(), warning)
        _warn_of_vanished(folder.last, this, problems)
        written += [plan.folder / path for path in this.files]
    return written


def _ids(campaign: Campaign) -> list[str]:
    groups: dict[str, Sequence[Gear | Character]] = {
        "weapons": campaign.tables.weapons,
        "armour": campaign.tables.armour,
        "characters": campaign.characters,
    }
    return [f"{group}/{entry.id}" for group, entries in groups.items() for entry in entries]


def _warn_of_vanished(last: Run, this: Run, problems: Problems) -> None:
    if last.campaign and last.campaign != this.campaign:
        gone = [last.campaign]
    else:
        gone = sorted(set(last.ids) - set(this.ids))
    if gone:
        listed = ", ".join(gone[:20]) + (f" (+{len(gone) - 20})" if len(gone) > 20 else "")
        problems.warn(
            Where(),
            Text(
                f"Built before and now gone: {listed}. Links to it in Foundry worlds will break. "
                "After a rename, give it its old id.",
                f"Produit auparavant et maintenant disparu : {listed}. Les liens des mondes Foundry seront rompus. "
                "Après un changement de nom, redonnez-lui son ancien id.",
            ),
        )
