"""`build` and `compile`. Like every command that writes, they import the heavy modules only when they run."""

from pathlib import Path
from typing import Annotated

import typer

from vttbridge.cli.options import Fillable, InkSaver, Lang, OutputFile, OutputFolder, PaperSize, Source
from vttbridge.cli.running import run_plans, write_made
from vttbridge.cli.speech import Misuse
from vttbridge.cli.terminal import reporting
from vttbridge.language import Language, Words, common_vocabulary, message
from vttbridge.model.compendium import Compendium, json_bytes
from vttbridge.reading.campaign.folder import looks_like_campaign
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.game.stock import GAMES
from vttbridge.targets.shared.made import Made


def build(
    source: Source = None,
    output: OutputFolder = Path("dist"),
    watch: Annotated[bool, typer.Option("--watch", help="Build again at each save, until Ctrl+C.")] = False,
    also: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="NAME", help="Out of a bestiary, print this opponent too. Repeat it for more."),
    ] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Print every opponent of a bestiary.")] = False,
    fillable: Fillable = False,
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Make everything: the compendium, the Foundry packages and the printables.

    With no SOURCE and no campaign in this folder, it builds every stock game.
    """
    from printables import pango
    from vttbridge.building.crew import Crew

    folders = {source or ".": output} if source or looks_like_campaign(Path()) else {id_: output / id_ for id_ in GAMES}
    language: Language = lang or "en"

    def once() -> None:
        nonlocal language
        with reporting() as problems, Crew(pango.is_available) as crew:
            # It imports WeasyPrint while this process reads the campaign.
            crew.hire()
            from vttbridge.building.kit import build_plan

            overrides = Overrides(lang, paper, ink_saver)
            plans = [
                build_plan(load(name, problems, overrides), folder, fillable, None if everyone else tuple(also or ()))
                for name, folder in folders.items()
            ]
            language = problems.language
            run_plans(plans, problems, crew)

    if not watch:
        once()
    elif len(folders) == 1 and (folder := Path(source or ".")).exists():
        from vttbridge.cli.watch import rebuild_on_save

        watched = folder if folder.is_dir() else folder.parent
        rebuild_on_save(watched, output, once, lambda: Words(common_vocabulary(), language)("written.watching"))
    else:
        raise Misuse(message("It needs a campaign's folder, or a game's."), "--watch")


def compile_compendium(
    source: Source = None, output: OutputFile = Path("compendium.json"), lang: Lang = None, paper: PaperSize = None
) -> None:
    """Write the JSON compendium: every table, look-up and character."""
    with reporting() as problems:
        campaign = load(source or ".", problems, Overrides(lang, paper))
        compendium = Compendium(campaign)
        write_made(campaign, Made({str(output): json_bytes(compendium.to_json())}, compendium.notices), problems)
