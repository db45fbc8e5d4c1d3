"""The `export` command."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from vttbridge.cli.options import Lang, PaperSize, Source
from vttbridge.cli.running import run_plans
from vttbridge.cli.terminal import reporting
from vttbridge.loading.campaign import Overrides, load


def export(
    target: Annotated[Literal["foundry"], typer.Argument(help="The tabletop.")],
    source: Source = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="DIR", help="The folder to write into. By default, dist/TARGET."),
    ] = None,
    install: Annotated[
        Path | None, typer.Option(metavar="DATA_DIR", help="Put the packages into Foundry's Data folder.")
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where you will host the output folder, for Foundry's installer.")
    ] = None,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Make the packages for one virtual tabletop."""
    from vttbridge.foundry.export import Delivery, foundry_plan
    from vttbridge.foundry.install import data_folder

    if base_url is not None and not re.fullmatch(r"https?://[^\s\"'<>?#/][^\s\"'<>?#]*", base_url):
        raise typer.BadParameter(
            "Give a folder's web address, such as https://example.org/vtt.", param_hint="--base-url"
        )
    with reporting() as problems:
        campaign, plans = load(source or ".", problems, Overrides(lang, paper)), []
        if install:
            plans.append(foundry_plan(campaign, data_folder(install, problems), Delivery(base_url, is_install=True)))
        if output or not install:
            plans.append(foundry_plan(campaign, output or Path("dist", target), Delivery(base_url)))
        run_plans(plans, problems)
