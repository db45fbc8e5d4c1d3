"""The `encounter` command."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from vttbridge.analysis.asked_encounter import Asked, campaign_of
from vttbridge.analysis.day_report import MOST_FIGHTS, Day, rest_named
from vttbridge.analysis.encounter_report import (
    Tuning,
    assumptions,
    health_chart,
    listed,
    odds_json,
    risk_table,
    summary,
)
from vttbridge.analysis.situations import refusing
from vttbridge.analysis.telling import Told, told
from vttbridge.cli.options import AsJson, InCampaign, InkSaver, Lang, PaperSize
from vttbridge.cli.running import write_printed
from vttbridge.cli.terminal import bar, print_heading, print_json, print_rows, reporting
from vttbridge.language import message, quoted
from vttbridge.model.campaign import Campaign
from vttbridge.model.encounters import Arena, Encounter, in_a_row
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.encounter_files import tactic_of
from vttbridge.reading.campaign.loader import Overrides, binder_of
from vttbridge.reading.nodes import Scalar
from vttbridge.rules.encounter.results import USUAL_SEED, EncounterOdds
from vttbridge.rules.limits import MOST_A_SIDE

_PERCENT = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,6})?)\s*(%?)")
_TUNING = "Tuning"
_ROUNDS_SHOWN = 13


def encounter(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME]...",
            help="A saved encounter, or several in a row. With no NAME and no --foe, they are listed.",
        ),
    ] = None,
    rest: Annotated[str | None, typer.Option(metavar="ID", help="The party's action between two fights.")] = None,
    story: Annotated[bool, typer.Option("--story", help="Also tell one fight, blow by blow.")] = False,
    party: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Repeatable. By default, every player character.")
    ] = None,
    foe: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Repeatable: twice is two copies, as is '2 x ID'.")
    ] = None,
    tactic: Annotated[
        str | None,
        typer.Option(metavar="spread|focus", help="Strike any able enemy (the default), or the first one listed."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same figures.")] = USUAL_SEED,
    vary: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Show the odds for each number of this foe.", rich_help_panel=_TUNING),
    ] = None,
    up_to: Annotated[
        int | None, typer.Option(metavar="N", help="From 1 to N copies of that foe.", rich_help_panel=_TUNING)
    ] = None,
    max_death: Annotated[
        str | None,
        typer.Option(
            metavar="5%",
            help="Find the most copies that keep the chances of losing and of a death under this.",
            rich_help_panel=_TUNING,
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Also write the encounter's page, as a PDF.")
    ] = None,
    campaign: InCampaign = None,
    as_json: AsJson = False,
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Work out the odds of a group fight: who wins, who falls and who dies."""
    name = names[0] if names else None
    foes = foe or ([vary] if vary and name is None else [])
    with reporting() as problems:
        fighters = [*(party or ()), *foes]
        loaded = campaign_of(name, fighters, campaign, problems, Overrides(lang, paper, ink_saver))
        if name is None and not fighters and not output:
            _list_saved(loaded, problems, as_json)
            return
        if name is not None and fighters:
            raise problems.fatal(Where(), message("Give a saved encounter’s name, or --party and --foe, but not both."))
        if seed < 0:
            raise problems.fatal(Where(), message("The seed is a whole number, 0 or more."))
        asked, arena = Asked(loaded, problems), Arena(loaded.game, loaded.tables)
        fight = asked.typed(party or (), foes) if name is None else asked.saved(name)
        day, between = in_a_row([fight, *map(asked.saved, (names or [])[1:])]), None
        with problems:
            if tactic is not None:
                day = [
                    replace(one, tactic=tactic_of(Scalar(tactic, Where()), binder_of(loaded, problems))) for one in day
                ]
            between = rest_named(loaded, rest) if rest is not None else None
        problems.raise_errors()
        fight = day[0]
        if day[1:] or between:
            if not 1 < len(day) <= MOST_FIGHTS or story or output or (vary, up_to, max_death) != (None, None, None):
                text = message(
                    "A day is 2 to {most} saved encounters. It is not tuned, told or printed.", most=MOST_FIGHTS
                )
                raise problems.fatal(Where(), text)
            with refusing(loaded, problems):
                _print_day(Day(loaded, day, arena.day(day, between, seed)), as_json)
            return
        tuning = None
        with refusing(loaded, problems):
            if (vary, up_to, max_death) != (None, None, None):
                limit = None if max_death is None else _chance(max_death, problems)
                tuning = Tuning(fight, asked.foe(fight, vary), lambda one: arena.odds(one, seed), limit)
                _tune(tuning, up_to, problems)
            odds, rounds = arena.odds(fight, seed), told(loaded, fight, seed) if story else []
        if as_json:
            result = odds_json(loaded, fight, odds) | ({"tuning": tuning.to_json(loaded)} if tuning else {})
            result |= {"story": [[one._asdict() for one in own] for own in rounds]} if story else {}
        else:
            _print_odds(loaded, fight, odds, tuning)
            _print_story(loaded, rounds)
        if output:
            from vttbridge.targets.print.encounter import encounter_page

            write_printed(loaded, output, lambda: encounter_page(loaded, fight, odds), problems, quiet=as_json)
    if as_json:
        print_json(result)


def _chance(written: str, problems: Problems) -> float:
    match = _PERCENT.fullmatch(written.strip())
    percent = float(match[1].replace(",", ".")) if match else 0
    # With no sign, 0.05 could as well mean 5%.
    if not (match and 0 < percent <= 100 and (match[2] or percent >= 1)):
        text = message(
            "--max-death takes a percentage above 0 and up to 100, such as 5% or 0.5%, not {shown}.",
            shown=quoted(written),
        )
        raise problems.fatal(Where(), text)
    return percent / 100


def _tune(tuning: Tuning, up_to: int | None, problems: Problems) -> None:
    if up_to is not None and up_to < 1:
        raise problems.fatal(Where(), message("The number of copies is 1 or more."))
    if (up_to or 1) > tuning.room:
        raise problems.fatal(Where(), message("A side has at most {most} fighters.", most=MOST_A_SIDE))
    for copies in range(up_to or (tuning.usual_copies if tuning.limit is None else 0)):
        tuning.odds(copies + 1)
    if tuning.limit is not None:
        tuning.most()


def _list_saved(campaign: Campaign, problems: Problems, as_json: bool) -> None:
    if not (campaign.encounters or campaign.encounter_faults):
        text = message("No encounter is saved here. Name the foes with --foe, or write encounters/NAME.yaml.")
        raise problems.fatal(Where(), text)
    if as_json:
        print_json({"encounters": encounters_json(campaign), "left_out": list(campaign.encounter_faults)})
    else:
        print_encounters(campaign)


def encounters_json(campaign: Campaign) -> list[dict[str, object]]:
    return [
        {"id": one.id, "name": one.name, "party": [pc.id for pc in one.party], "foes": [foe.id for foe in one.foes]}
        for one in campaign.encounters
    ]


def print_encounters(campaign: Campaign) -> None:
    print_heading(campaign.words("encounter.saved"))
    rows = [[one.id, one.name, listed(one.foes)] for one in campaign.encounters]
    print_rows(rows + [[id_, campaign.words("encounter.left-out"), ""] for id_ in campaign.encounter_faults], (0, 1, 2))


def _print_odds(campaign: Campaign, fight: Encounter, odds: EncounterOdds, tuning: Tuning | None) -> None:
    words = campaign.words
    if fight.name:
        print_heading(fight.name)
    print_heading(words("encounter.sides", party=listed(fight.party), foes=listed(fight.foes)))
    print("\n".join(summary(campaign, fight, odds)), end="\n\n")
    print_rows([*risk_table(campaign, fight, odds, "party"), *risk_table(campaign, fight, odds, "foes")], (0, 1))
    print(words("encounter.columns-note"), end="\n\n")
    print_heading(words("encounter.chart"))
    sides = [words.term("encounter-keys", side) for side in ("party", "foes")]
    shares = enumerate(health_chart(campaign, fight, odds)[:_ROUNDS_SHOWN])
    print_rows([["", *sides], *([str(at), *(f"{bar(one / 2):<20}" for one in pair)] for at, pair in shares)], (1, 2))
    print()
    if tuning:
        print_heading(words("encounter.tuning", name=tuning.foe.name))
        print_rows(tuning.table(words), ())
        print("\n".join([*tuning.verdict(words), ""]))
    print("\n".join(assumptions(campaign, fight, odds)))


def _print_story(campaign: Campaign, rounds: list[list[Told]]) -> None:
    for number, blows in enumerate(rounds, 1):
        print()
        print_heading(campaign.words("encounter.round", number=number))
        for title, outcome, steps in blows:
            print(" · ".join(filter(None, (title, outcome))), *(f"  {step}" for step in steps), sep="\n")


def _print_day(day: Day, as_json: bool) -> None:
    campaign, last = day.campaign, day.played[-1].odds
    if as_json:
        stages = [
            odds_json(campaign, one, played.odds) | {"id": one.id, "left": day.left(at)}
            for at, (one, played) in enumerate(zip(day.encounters, day.played, strict=True))
        ]
        print_json(odds_json(campaign, day.encounters[-1], last) | {"stages": stages})
        return
    print_rows(day.table(), (0,))
    print()
    print_heading(campaign.words("encounter.left"))
    print_rows(day.left_table(), (0,))
    notes = (line for one in day.encounters for line in assumptions(campaign, one, last))
    print("\n".join(["", *day.runs_dry(), *dict.fromkeys(notes)]))
