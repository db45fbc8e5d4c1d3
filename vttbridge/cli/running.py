"""Runs a command's plans under a progress bar, then says what was written and what to do with it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from vttbridge.cli.terminal import print_heading, print_problems, print_rows, progress_bar
from vttbridge.loading.problems import Problems

if TYPE_CHECKING:
    from vttbridge.output.jobs import Plan


def run_plans(plans: Sequence["Plan"], problems: Problems) -> None:
    from vttbridge.output.jobs import run

    print_problems(problems)
    with progress_bar() as progress:
        run(plans, problems, progress)
    print_problems(problems)
    for plan in plans:
        words = plan.campaign.words
        print_heading(words("written.heading", title=plan.campaign.title, folder=plan.folder))
        print_rows([[what, words(f"written.{advice}")] for what, advice in plan.advice.items()], (0, 1))
