"""Writes a command's results, then says what was written and what to do with it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from vttbridge.cli.terminal import print_heading, print_problems, print_rows, printable, progress_bar, reporting
from vttbridge.model.campaign import Campaign
from vttbridge.model.players import roleless
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.targets.shared.made import Made

if TYPE_CHECKING:
    from vttbridge.building.crew import Crew
    from vttbridge.targets.print.printing import PageMaker, View
    from vttbridge.targets.shared.plans import Plan


def run_plans(plans: Sequence["Plan"], problems: Problems, crew: "Crew | None" = None) -> None:
    from vttbridge.building.jobs import run

    print_problems(problems)
    with progress_bar() as progress:
        run(plans, problems, progress, crew)
    print_problems(problems)
    for plan in plans:
        words = plan.campaign.words
        print_heading(words("written.heading", title=plan.campaign.title, folder=plan.folder))
        print_rows([[what, words(f"written.{advice}")] for what, advice in plan.advice.items()], (0, 1))
        if notice := roleless(plan.campaign):
            typer.secho(printable(notice[words.language]), fg="yellow")


def load_and_print(page: Callable[[Campaign], "View"], source: str | None, output: Path, overrides: Overrides) -> None:
    with reporting() as problems:
        campaign = load(source or ".", problems, overrides)
        with problems:
            write_printed(campaign, output, lambda: page(campaign), problems)
        problems.raise_errors()


def write_printed(
    campaign: Campaign, path: Path, make_page: "PageMaker", problems: Problems, quiet: bool = False
) -> None:
    """A PDF, or the same page for a browser where the name ends in .html."""
    from vttbridge.building.crew import Crew
    from vttbridge.building.jobs import made_by
    from vttbridge.targets.print.printing import printing

    made: Made | None
    if path.suffix.lower() == ".html":
        made = Made({str(path): make_page().standalone().encode()})
    else:
        with Crew() as crew:
            [made] = made_by(crew, [("", partial(printing, campaign, str(path), make_page))], problems)
    assert made
    write_made(campaign, made, problems, quiet)


def write_made(campaign: Campaign, made: Made, problems: Problems, quiet: bool = False) -> None:
    from vttbridge.building.writer import write_output

    for warning in made.warnings:
        problems.warn(Where(), warning)
    for path, data in made.files.items():
        write_output(Path(path), data, problems)
        if not quiet:
            print(campaign.words("written.file", path=path))
