"""The commands that print the rules."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from vttbridge.cli.options import InkSaver, Lang, OutputFile, PaperSize, Source
from vttbridge.cli.running import load_and_print, write_made, write_printed
from vttbridge.cli.terminal import reporting
from vttbridge.model.compendium import Compendium
from vttbridge.problems import Where
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.targets.shared.made import Made


def screen(
    source: Source = None,
    output: OutputFile = Path("screen.pdf"),
    panels: Annotated[int, typer.Option(min=3, max=4, metavar="3|4", help="How many inserts your screen takes.")] = 4,
    orientation: Annotated[Literal["landscape", "portrait"], typer.Option(help="Of each panel.")] = "landscape",
    ink_saver: InkSaver = False,
    bleed: Annotated[bool, typer.Option("--bleed", help="Run the art 3 mm past the edge, for a print shop.")] = False,
    crop_marks: Annotated[bool, typer.Option("--crop-marks", help="Add crop marks, and the bleed.")] = False,
    players_side: Annotated[
        bool | None,
        typer.Option(
            "--players-side/--no-players-side",
            help="Add a page a panel, to face the players. By default, only if the campaign has a picture for them.",
        ),
    ] = None,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print the GM screen. Where FILE ends in .html, write the fight screen, which works offline."""
    from vttbridge.targets.fight.live_screen import live_screen_html
    from vttbridge.targets.print.players_side import has_own_picture
    from vttbridge.targets.print.screen import Screen, ScreenFormat

    with reporting() as problems:
        campaign = load(source or ".", problems, Overrides(lang, paper, ink_saver))
        has_both_sides = has_own_picture(campaign) if players_side is None else players_side
        compendium, form = Compendium(campaign), ScreenFormat(panels, orientation, bleed, crop_marks, has_both_sides)
        for notice in compendium.notices:
            problems.warn(Where(), notice)
        if output.suffix.lower() == ".html":
            write_made(campaign, Made({str(output): live_screen_html(compendium)}), problems)
        else:
            write_printed(campaign, output, Screen(compendium, form).page, problems)


def summary(
    source: Source = None,
    output: OutputFile = Path("summary.pdf"),
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print an attack on one page, with a worked example, to hand to players."""
    from vttbridge.targets.print.summary import summary_for_browser, summary_page

    page = summary_for_browser if output.suffix.lower() == ".html" else summary_page
    load_and_print(page, source, output, Overrides(lang, paper, ink_saver))
