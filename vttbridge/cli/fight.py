"""`odds`, `attack` and `duel`."""

import re
import secrets
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Annotated, Any

import typer

from vttbridge.analysis.answers import Answers
from vttbridge.analysis.situations import effects_of, outcome_name, prepare, refusing, title_of
from vttbridge.analysis.throws import faces_for
from vttbridge.analysis.whole_turn import TurnOdds, turn_odds
from vttbridge.cli.attack_flags import given_options
from vttbridge.cli.options import AsJson, Fighter, InCampaign, Lang, PaperSize
from vttbridge.cli.speech import Misuse
from vttbridge.cli.terminal import bar, print_heading, print_json, print_rows, reporting
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character
from vttbridge.problems import Where
from vttbridge.reading.campaign.fighters import load_fighters
from vttbridge.reading.campaign.loader import Overrides

Target = Annotated[
    str | None, typer.Argument(help="The same, for the target. An action on oneself has none.", show_default=False)
]
Using = Annotated[
    str | None,
    typer.Option(
        "--using",
        "--weapon",
        metavar="ENTRY",
        help="A weapon, a spell or any other entry: an id, a name, or a position from 1. By default, the first carried.",
    ),
]
Action = Annotated[
    str | None,
    typer.Option("--action", metavar="ID", help="One of the game's actions. By default, the first that the entry has."),
]
Bystanders = Annotated[
    list[str] | None,
    typer.Option("--also", metavar="CHARACTER", help="Another target: in an area, or of a divided attack."),
]


def odds(
    attacker: Fighter,
    defender: Target = None,
    using: Using = None,
    action: Action = None,
    also: Bystanders = None,
    turn: Annotated[
        bool, typer.Option("--turn", help="A whole turn of the standard encounter, such as a multiattack.")
    ] = False,
    campaign: InCampaign = None,
    as_json: AsJson = False,
    lang: Lang = None,
    paper: PaperSize = None,
    **options: object,
) -> None:
    """Print the exact chance of each outcome of one attack, or of another action."""
    with reporting() as problems:
        loaded, fighters = load_fighters(
            [attacker, *filter(None, [defender]), *(also or ())], campaign, problems, Overrides(lang)
        )
        if turn:
            if using or action or len(fighters) != 2 or given_options(loaded.game, options):
                raise problems.fatal(
                    Where(), message("With --turn, the game’s tactics choose. Name only the two fighters.")
                )
            with refusing(loaded, problems):
                _print_turn(loaded, fighters, turn_odds(loaded, *fighters), as_json)
            return
        situation, prepared = prepare(loaded, fighters, using, given_options(loaded.game, options), problems, action)
        targets = (situation.defender, *situation.bystanders)
        results = [(prepared.odds(at), prepared.puts_out(at), prepared.health(at)) for at in range(len(targets))]
        own = prepared.actor_numbers()
    words = loaded.words
    if as_json:
        first, *others = (
            {"outcomes": _fractions(found), "out": str(out), "health": _fractions(health)}
            for found, out, health in results
        )
        print_json(
            first
            | {"actor": {key: _fractions(one) for key, one in own.items()}, "margin": prepared.margin}
            | ({"also": others} if others else {})
        )
        return
    print_heading(title_of(loaded, situation))
    for target, (outcomes, out, health) in zip(targets, results, strict=True):
        _print_chart(loaded, ((outcome_name(loaded, key), chance) for key, chance in outcomes.items()))
        if out or situation.action == "attack":
            print(words("ui.put-out", name=target.name, chance=words.percent(out, 1)))
        if "done" in outcomes and target is not situation.attacker:
            print_heading(f"{target.name} · {words('scores.health')}")
            _print_chart(loaded, ((words.show(value), chance) for value, chance in health.items()))
    for key, chances in own.items():
        print_heading(f"{situation.attacker.name} · {words.term('fields', key)}")
        _print_chart(loaded, ((words.show(value), chance) for value, chance in chances.items()))
    if prepared.margin:
        print(words("ui.sampled", margin=words.percent(prepared.margin, 1)))


def _print_turn(campaign: Campaign, fighters: list[Character], odds: TurnOdds, as_json: bool) -> None:
    words, (actor, target) = campaign.words, fighters
    if as_json:
        spreads = {"outcomes": _fractions(odds.outcomes), "out": str(odds.out), "health": _fractions(odds.health)}
        own = {key: _fractions(one) for key, one in odds.actor.items()}
        print_json(spreads | {"actor": own, "margin": odds.margin, "using": odds.using})
        return
    print_heading(words("ui.versus", attacker=actor.name, defender=target.name, weapon=odds.using or "–"))
    _print_chart(campaign, ((outcome_name(campaign, key), chance) for key, chance in odds.outcomes.items()))
    print(words("ui.put-out", name=target.name, chance=words.percent(odds.out, 1)))
    if odds.margin:
        print(words("ui.sampled", margin=words.percent(odds.margin, 1)))


def attack(
    attacker: Fighter,
    defender: Target = None,
    using: Using = None,
    action: Action = None,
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
    choose: Annotated[
        list[str] | None,
        typer.Option(
            "--choose",
            metavar="QUESTION=ANSWER",
            help="A choice after the roll, as in push=yes. By default, the game's tactics decide.",
        ),
    ] = None,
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
    """Resolve one attack or another action, and explain each step. Dice that you do not give are rolled."""
    thrown = _faces(dice, "--dice"), _faces(defence_dice, "--defence-dice")
    seed = secrets.randbelow(10**6) if seed is None else seed
    with reporting() as problems:
        loaded, fighters = load_fighters(
            [attacker, *filter(None, [defender]), *(also or ())], campaign, problems, Overrides(lang)
        )
        situation, prepared = prepare(loaded, fighters, using, given_options(loaded.game, options), problems, action)
        answers = Answers(loaded, choose or [], problems)
        faces = faces_for(prepared, *thrown, seed, problems, answers.to)
        answers.warn_of_unasked()
        result, words = prepared.resolve(faces), loaded.words
    was_rolled = sum(map(len, faces.values())) - len(answers.given) > sum(map(len, thrown))
    steps = [{"id": step.id, "text": words(f"steps.{step.id}", **step.values)} for step in result.steps]
    if as_json:
        print_json(
            {
                "outcome": result.outcome,
                "harms": result.harms,
                "changes": [change._asdict() for change in result.changes],
                "statuses": [status._asdict() for status in result.statuses],
                "choices": answers.given,
                "dice": {id_: some for id_, some in faces.items() if id_ not in answers.given},
                "seed": seed if was_rolled else None,
                "steps": steps,
            }
        )
        return
    print_heading(title_of(loaded, situation))
    print_rows([[f"{number}.", step["text"]] for number, step in enumerate(steps, 1)], (1,))
    if not loaded.stock.is_built_in:
        # A GM's own steps may never say how it ends.
        targets = (situation.defender, *situation.bystanders)
        for target, outcome in zip(targets, result.outcomes, strict=False):
            said = outcome_name(loaded, outcome)
            print_heading(
                words.of(message("{subject}: {text}", subject=target.name, text=said)) if targets[1:] else said
            )
    for line in effects_of(loaded, situation, result):
        print(line)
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
    """Work out who wins the standard duel, and how long it lasts."""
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
    if result.margin:
        print(words("ui.sampled", margin=words.percent(result.margin, 1)))


def _faces(written: str, flag: str) -> list[int]:
    """A Fudge die shows -1, 0 or 1, or only its sign."""
    if re.fullmatch(r"[-+0\s,]+", written) and re.search("[-+]", written):
        return [{"-": -1, "0": 0, "+": 1}[sign] for sign in re.findall("[-+0]", written)]
    if not re.fullmatch(r"(?:[\s,;+]*(?:(?<![0-9])-1|[0-9]{1,3})\b)*[\s,]*", written):
        raise Misuse(message("List the faces, as in 3,5."), flag)
    return [int(face) for face in re.findall("-?[0-9]+", written)]


def _print_chart(campaign: Campaign, chances: Iterable[tuple[str, Fraction | float]]) -> None:
    print_rows([[label, campaign.words.percent(chance, 1), bar(chance)] for label, chance in chances], (0, 2))


def _fractions(chances: Mapping[Any, Fraction]) -> dict[str, str]:
    return {str(key): str(chance) for key, chance in chances.items()}
