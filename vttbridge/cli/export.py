"""The `export` command."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from vttbridge.cli.options import Lang, PaperSize, Source
from vttbridge.cli.running import run_plans
from vttbridge.cli.speech import Misuse
from vttbridge.cli.terminal import reporting
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.loader import Overrides, load

if TYPE_CHECKING:
    from vttbridge.targets.shared.plans import Plan

_FOUNDRY = "Only for foundry"


def export(
    target: Annotated[
        Literal["foundry", "roll20", "rolisteam"], typer.Argument(help="The tabletop: foundry, roll20 or rolisteam.")
    ],
    source: Source = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="DIR", help="The folder to write into. By default, dist/TARGET."),
    ] = None,
    system: Annotated[
        Literal["own", "any", "worldofdarkness"] | None,
        typer.Option(help="Our own system (the default), or only a module for another.", rich_help_panel=_FOUNDRY),
    ] = None,
    install: Annotated[
        Path | None,
        typer.Option(metavar="DATA_DIR", help="Put the packages into Foundry's Data folder.", rich_help_panel=_FOUNDRY),
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where you will host the output folder.", rich_help_panel=_FOUNDRY)
    ] = None,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Make the files for one virtual tabletop."""
    if target != "foundry" and (system or install or base_url):
        raise Misuse(message("--system, --install and --base-url are for foundry."))
    if base_url is not None and not re.fullmatch(r"https?://[^\s\"'<>?#/][^\s\"'<>?#]*", base_url):
        raise Misuse(message("Give a folder's web address, such as https://example.org/vtt."), "--base-url")
    folder = output or Path("dist", target)
    with reporting() as problems:
        campaign = load(source or ".", problems, Overrides(lang, paper))
        if target == "roll20":
            from vttbridge.targets.roll20.export import roll20_plan

            plans = [roll20_plan(campaign, folder)]
        elif target == "rolisteam":
            from vttbridge.targets.rolisteam.export import rolisteam_plan

            plans = [rolisteam_plan(campaign, folder)]
        else:
            plans = _foundry_plans(
                campaign, system or "own", folder if output or not install else None, install, base_url, problems
            )
        run_plans(plans, problems)


def _foundry_plans(
    campaign: Campaign, system: str, folder: Path | None, install: Path | None, base_url: str | None, problems: Problems
) -> list["Plan"]:
    from vttbridge.targets.foundry.export import Delivery, foundry_plan, systems_for
    from vttbridge.targets.foundry.install import data_folder

    if system not in (systems := systems_for(campaign.stock)):
        game, listed = campaign.game.id, ", ".join(systems)
        raise problems.fatal(
            Where("--system"),
            message("{system} does not suit {game}. Choose among: {listed}.", system=system, game=game, listed=listed),
        )
    plans = [foundry_plan(campaign, folder, Delivery(base_url), system)] if folder else []
    if install:
        plans.insert(
            0, foundry_plan(campaign, data_folder(install, problems), Delivery(base_url, is_install=True), system)
        )
    return plans
