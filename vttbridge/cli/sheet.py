"""The command that prints character sheets."""

from pathlib import Path
from typing import Annotated

import typer

from vttbridge.cli.options import Fillable, InCampaign, InkSaver, Lang, OutputFile, PaperSize
from vttbridge.cli.running import write_printed
from vttbridge.cli.speech import Misuse
from vttbridge.cli.terminal import reporting
from vttbridge.language import message
from vttbridge.reading.campaign.fighters import load_characters
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.game.stock import BUILT_IN


def sheet(
    characters: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CHARACTER]...", help="Files, or ids or names in the campaign.", show_default=False),
    ] = None,
    blank: Annotated[
        str | None,
        typer.Option(metavar="GAME", help="An empty sheet for this game, or this campaign's or game's folder."),
    ] = None,
    output: OutputFile = Path("sheet.pdf"),
    fillable: Fillable = False,
    one_page: Annotated[
        bool, typer.Option("--one-page", help="Print each sheet smaller, until it fits on one page.")
    ] = False,
    ink_saver: InkSaver = False,
    campaign: InCampaign = None,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print character sheets, all in one PDF."""
    from vttbridge.targets.print.sheet import sheets_page

    if bool(characters) == bool(blank):
        raise Misuse(message("Name one or more characters, or give --blank GAME."))
    if one_page and fillable:
        raise Misuse(message("A fillable sheet keeps its size."), "--one-page")
    overrides = Overrides(lang, paper, ink_saver)
    with reporting() as problems:
        if blank:
            loaded, cast = load(campaign or blank, problems, overrides, with_characters=False), []
            if campaign and blank in BUILT_IN and blank != loaded.game.id:
                raise Misuse(message("The campaign is for {game}.", game=loaded.game.id), "--blank")
        else:
            loaded, groups = load_characters(characters or [], campaign, problems, overrides)
            cast = [character for group in groups for character in group]
        write_printed(loaded, output, lambda: sheets_page(loaded, cast, fillable, one_page), problems)
