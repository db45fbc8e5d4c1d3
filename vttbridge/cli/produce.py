"""The commands that write files. They import the heavy modules only when they run."""

from pathlib import Path
from typing import Annotated

import typer

from vttbridge.cli.options import InCampaign, Lang, PaperSize, Source
from vttbridge.cli.running import run_plans
from vttbridge.cli.terminal import reporting
from vttbridge.compiled import Compendium, json_bytes
from vttbridge.loading.campaign import Campaign, Overrides, load
from vttbridge.loading.fighters import load_characters
from vttbridge.loading.folder import is_input, looks_like_campaign
from vttbridge.loading.problems import Problems, Where
from vttbridge.output.made import Made
from vttbridge.rules.registry import GAMES
from vttbridge.rules.text import Text

OutputFolder = Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write into.")]
OutputFile = Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The file to write.")]


def build(
    source: Source = None, output: OutputFolder = Path("dist"), lang: Lang = None, paper: PaperSize = None
) -> None:
    """Make everything: the compendium, the Foundry packages, the GM screen and the sheets.

    With no SOURCE and no campaign in this folder, it builds every stock game.
    """
    from vttbridge import kit

    folders = {source or ".": output} if source or looks_like_campaign(Path()) else {id_: output / id_ for id_ in GAMES}
    with reporting() as problems:
        run_plans(
            [kit.build_plan(load(name, problems, Overrides(lang, paper)), folder) for name, folder in folders.items()],
            problems,
        )


def compile_compendium(
    source: Source = None, output: OutputFile = Path("compendium.json"), lang: Lang = None, paper: PaperSize = None
) -> None:
    """Write the JSON compendium: every table, look-up and character."""
    with reporting() as problems:
        campaign = load(source or ".", problems, Overrides(lang, paper))
        _write(campaign, Made({str(output): json_bytes(Compendium(campaign).to_json())}), problems)


def screen(
    source: Source = None, output: OutputFile = Path("screen.pdf"), lang: Lang = None, paper: PaperSize = None
) -> None:
    """Print the GM screen."""
    from vttbridge.views.printing import printed
    from vttbridge.views.screen import Screen, ScreenFormat

    with reporting() as problems:
        campaign = load(source or ".", problems, Overrides(lang, paper))
        _write(campaign, printed(campaign, str(output), Screen(Compendium(campaign), ScreenFormat()).page), problems)


def sheet(
    characters: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CHARACTER]...", help="Files, or ids or names in the campaign.", show_default=False),
    ] = None,
    blank: Annotated[
        str | None, typer.Option(metavar="GAME", help="An empty sheet for this game or campaign folder.")
    ] = None,
    output: OutputFile = Path("sheet.pdf"),
    campaign: InCampaign = None,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print character sheets, all in one PDF."""
    from vttbridge.views.printing import printed
    from vttbridge.views.sheet import sheets_page

    if bool(characters) == bool(blank):
        raise typer.BadParameter("Name one or more characters, or give --blank GAME.")
    with reporting() as problems:
        if blank:
            loaded, cast = load(campaign or blank, problems, Overrides(lang, paper), with_characters=False), []
            if campaign and blank in GAMES and blank != loaded.game.id:
                raise typer.BadParameter(f"The campaign is for {loaded.game.id}.", param_hint="--blank")
        else:
            loaded, groups = load_characters(characters or [], campaign, problems, Overrides(lang, paper))
            cast = [character for group in groups for character in group]
        _write(loaded, printed(loaded, str(output), lambda: sheets_page(loaded, cast)), problems)


def _write(campaign: Campaign, made: Made, problems: Problems) -> None:
    from vttbridge.output.writer import write_file

    for warning in made.warnings:
        problems.warn(Where(), warning)
    for path, data in made.files.items():
        if is_input(Path(path)):
            text = Text(
                "A campaign reads this file. Choose another name.",
                "Une campagne lit ce fichier. Choisissez un autre nom.",
            )
            raise problems.fatal(Where(path), text)
        write_file(Path(path), data, problems)
        print(campaign.words("written.file", path=path))
