"""`build` and `compile`. Like every command that writes, they import the heavy modules only when they run."""

from pathlib import Path

from vttbridge.cli.options import Fillable, InkSaver, Lang, OutputFile, OutputFolder, PaperSize, Source
from vttbridge.cli.running import run_plans, write_made
from vttbridge.cli.terminal import reporting
from vttbridge.compiled import Compendium, json_bytes
from vttbridge.loading.campaign import Overrides, load
from vttbridge.loading.folder import looks_like_campaign
from vttbridge.output.made import Made
from vttbridge.rules.registry import GAMES


def build(
    source: Source = None,
    output: OutputFolder = Path("dist"),
    fillable: Fillable = False,
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Make everything: the compendium, the Foundry packages and the printables.

    With no SOURCE and no campaign in this folder, it builds every stock game.
    """
    from vttbridge.kit import build_plan

    folders = {source or ".": output} if source or looks_like_campaign(Path()) else {id_: output / id_ for id_ in GAMES}
    with reporting() as problems:
        overrides = Overrides(lang, paper, ink_saver)
        run_plans(
            [build_plan(load(name, problems, overrides), folder, fillable) for name, folder in folders.items()],
            problems,
        )


def compile_compendium(
    source: Source = None, output: OutputFile = Path("compendium.json"), lang: Lang = None, paper: PaperSize = None
) -> None:
    """Write the JSON compendium: every table, look-up and character."""
    with reporting() as problems:
        campaign = load(source or ".", problems, Overrides(lang, paper))
        write_made(campaign, Made({str(output): json_bytes(Compendium(campaign).to_json())}), problems)
