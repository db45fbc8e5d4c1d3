"""`odds`, `attack` and `duel`."""

import re
import secrets
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

import typer

from vttbridge.analysis.situations import outcome_name, prepare, refusing
from vttbridge.analysis.throws import faces_for
from vttbridge.cli.attack_flags import given_options
from vttbridge.cli.options import AsJson, Fighter, InCampaign, Lang, PaperSize
from vttbridge.cli.speech import Misuse
from vttbridge.cli.terminal import bar, print_heading, print_json, print_rows, reporting
from vttbridge.language import message
from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.reading.campaign.fighters import load_fighters
from vttbridge.reading.campaign.loader import Overrides

Weapon = Annotated[
    str | None, typer.Option(metavar="ID", help="An id, a name, or a position from 1. By default, the first carried.")
]
Bystanders = Annotated[
    list[str] | None,
    typer.Option("--also", metavar="CHARACTER", help="Another target: in an area, or of a divided attack."),
]


def odds(
    attacker: Fighter,
    defender: Fighter,
    weapon: Weapon = None,
    also: Bystanders = None,
    campaign: InCampaign = None,
    as_json: AsJson = False,
    lang: Lang = None,
    paper: PaperSize = None,
    **options: object,
) -> None:
    """Print the exact chance of each outcome of one attack."""
    with reporting() as problems:
        loaded, fighters = load_fighters([attacker, defender, *(also or ())], campaign, problems, Overrides(lang))
        situation, prepared = prepare(loaded, fighters, weapon, given_options(loaded.game, options), problems)
        results = [(prepared.odds(position), prepared.puts_out(position)) for position in range(len(fighters) - 1)]
    words, targets = loaded.words, fighters[1:]
    if as_json:
        first, *others = (
            {"outcomes": {key: str(chance) for key, chance in found.items()}, "out": str(out)} for found, out in results
        )
        print_json(first | ({"also": others} if others else {}))
        return
    _print_versus(loaded, situation)
    for target, (outcomes, out) in zip(targets, results, strict=True):
        _print_chart(loaded, ((outcome_name(loaded, key), chance) for key, chance in outcomes.items()))
        print(words("ui.put-out", name=target.name, chance=words.percent(out, 1)))


def attack(
    attacker: Fighter,
    defender: Fighter,
    weapon: Weapon = None,
    also: Bystanders = None,
    seed: Annotated[int | None, typer.Option(help="The same seed rolls the same dice.")] = None,
    dice: Annotated[
        str,
        typer.Option(
            metavar="3,5",
            help="The attacker's faces, roll after roll: the attack, then any others.",
            show_default=False,
        ),
    ] = "",
    defence_dice: Annotated[
        str,
        typer.Option(metavar="3,5", help="The defender's faces, roll after roll.", show_default=False),
    ] = "",
    campaign: InCampaign = None,
    as_json: AsJson = False,
    lang: Lang = None,
    paper: PaperSize = None,
    **options: object,
) -> None:
    """Resolve one attack and explain each step. Dice that you do not give are rolled."""
    thrown = _faces(dice, "--dice"), _faces(defence_dice, "--defence-dice")
    seed = secrets.randbelow(10**6) if seed is None else seed
    with reporting() as problems:
        loaded, fighters = load_fighters([attacker, defender, *(also or ())], campaign, problems, Overrides(lang))
        situation, prepared = prepare(loaded, fighters, weapon, given_options(loaded.game, options), problems)
        faces = faces_for(prepared, *thrown, seed, problems)
        result, words = prepared.resolve(faces), loaded.words
    was_rolled = sum(map(len, faces.values())) > sum(map(len, thrown))
    steps = [{"id": step.id, "text": words(f"steps.{step.id}", **step.values)} for step in result.steps]
    if as_json:
        print_json(
            {
                "outcome": result.outcome,
                "harms": result.harms,
                "dice": faces,
                "seed": seed if was_rolled else None,
                "steps": steps,
            }
        )
        return
    _print_versus(loaded, situation)
    print_rows([[f"{number}.", step["text"]] for number, step in enumerate(steps, 1)], (1,))
    if not loaded.stock.is_built_in:
        # A GM's own steps may never say how it ends.
        print_heading(outcome_name(loaded, result.outcome))
    if was_rolled:
        print(words("ui.seed", seed=str(seed)))


def duel(
    first: Fighter,
    second: Fighter,
    campaign: InCampaign = None,
    as_json: AsJson = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Work out exactly who wins the standard duel, and how long it lasts."""
    with reporting() as problems:
        loaded, (one, other) = load_fighters([first, second], campaign, problems, Overrides(lang))
        with refusing(loaded, problems):
            result = loaded.game.duel(loaded.tables, one, other)
    if as_json:
        print_json(result._asdict())
        return
    words = loaded.words
    labels = [
        words("duel.wins", name=one.name),
        words("duel.wins", name=other.name),
        words("duel.both"),
        words("duel.stalemate"),
    ]
    print_heading(words("duel.title", first=one.name, second=other.name))
    _print_chart(loaded, zip(labels, result[:4], strict=True))
    if result.rounds is not None:
        print(words("duel.rounds", rounds=round(result.rounds, 1)))


def _faces(written: str, flag: str) -> list[int]:
    if not re.fullmatch(r"(?:[\s,;+]*[0-9]{1,3}\b)*[\s,]*", written):
        raise Misuse(message("List the faces, as in 3,5."), flag)
    return [int(face) for face in re.findall("[0-9]+", written)]


def _print_chart(campaign: Campaign, chances: Iterable[tuple[str, Fraction | float]]) -> None:
    print_rows([[label, campaign.words.percent(chance, 1), bar(chance)] for label, chance in chances], (0, 2))


def _print_versus(campaign: Campaign, situation: Situation) -> None:
    names = {
        "attacker": situation.attacker.name,
        "defender": situation.defender.name,
        "weapon": situation.weapon.entry.name,
    }
    print_heading(campaign.words("ui.versus", **names))
