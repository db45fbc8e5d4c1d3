"""The `balance` command."""

from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING, Annotated

import typer

from vttbridge.analysis.situations import refusing
from vttbridge.cli.options import AsJson, InkSaver, Lang, PaperSize, Source
from vttbridge.cli.running import write_printed
from vttbridge.cli.terminal import bar, print_heading, print_json, print_rows, reporting
from vttbridge.reading.campaign.fighters import load_fighters
from vttbridge.reading.campaign.loader import Overrides, load

if TYPE_CHECKING:
    from vttbridge.analysis.balance_report import Report


def balance(
    source: Source = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Write a PDF with charts instead.")
    ] = None,
    against: Annotated[
        list[str] | None, typer.Option(metavar="CHARACTER", help="An opponent for the matrix. By default, everyone.")
    ] = None,
    as_json: AsJson = False,
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Show who beats whom in a campaign, and rank its weapons against each armour."""
    from vttbridge.analysis.balance_report import report_of

    overrides = Overrides(lang, paper, ink_saver)
    with reporting() as problems:
        campaign = load(source or ".", problems, overrides)
        opponents = load_fighters(against, source or ".", problems, overrides)[1] if against else []
        with refusing(campaign, problems):
            report = report_of(campaign, opponents, problems)
        if output:
            from vttbridge.targets.print.balance import balance_page

            write_printed(campaign, output, lambda: balance_page(report), problems, quiet=as_json)
    if as_json:
        print_json(report.to_json())
    elif not output:
        _print_duels(report)
        _print_rankings(report)


def _print_duels(report: "Report") -> None:
    words, characters = report.campaign.words, report.campaign.characters
    if len(characters) < 2:
        return
    print_heading(words("balance.duels"))
    print(report.duels_note)
    letters = dict(zip((other.id for other in report.opponents), ascii_uppercase, strict=False))
    rows = [
        [
            letters.get(character.id, ""),
            character.name,
            *(words.hundredths(result.first) if result else "·" for result in row),
        ]
        for character, row in zip(characters, report.duels, strict=True)
    ]
    print_rows(
        [["", "", *ascii_uppercase[: len(report.opponents)]], *sorted(rows, key=lambda row: row[0] or "~")], (0, 1)
    )
    print()


def _print_rankings(report: "Report") -> None:
    words = report.campaign.words
    print_heading(words("balance.weapons"))
    print(report.method)
    for ranking in report.rankings:
        rows = [
            [
                words.of(rank.weapon.name) + " †" * (rank.weapon.source != "stock") + " !" * rank.beats_stock,
                words.show(round(float(rank.effect.mean_harm), 1)),
                words.percent(rank.effect.puts_out, 1),
                bar(rank.effect.puts_out),
            ]
            for rank in ranking.ranks
        ]
        print()
        print_rows(
            [[report.armour_name(ranking).upper(), words("balance.mean-harm"), words("balance.puts-out"), ""], *rows],
            (0, 3),
        )
    for line in report.flag_lines():
        print(f"\n! {line}")
