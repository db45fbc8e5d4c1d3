"""The commands that work out a fight. None of them needs Pango."""

from fractions import Fraction
from typing import Annotated

import typer

from vttbridge.cli.attack_flags import given_options, with_attack_flags
from vttbridge.cli.options import AsJson, Fighter, InCampaign, Lang, PaperSize
from vttbridge.cli.terminal import print_heading, print_json, print_rows, reporting
from vttbridge.loading.campaign import Campaign, Overrides
from vttbridge.loading.fighters import load_fighters
from vttbridge.loading.situations import prepare
from vttbridge.rules.attack import MISS
from vttbridge.rules.models import Character

Weapon = Annotated[
    str | None, typer.Option(metavar="ID", help="An id, a name, or a position from 1. By default, the first carried.")
]


def scores(
    character: Fighter, campaign: InCampaign = None, as_json: AsJson = False, lang: Lang = None, paper: PaperSize = None
) -> None:
    """Print a character's derived combat scores, with wounds and armour counted in."""
    with reporting() as problems:
        loaded, (found,) = load_fighters([character], campaign, problems, Overrides(lang))
    if as_json:
        print_json(loaded.game.scores(loaded.tables, found).model_dump())
    else:
        _print_scores(loaded, found)


def _print_scores(campaign: Campaign, character: Character) -> None:
    words, derived = campaign.words, campaign.game.scores(campaign.tables, character).model_dump()
    condition = campaign.game.condition(campaign.tables, character)
    print_heading(character.name + ("" if condition == "able" else f" – {words(f'conditions.{condition}')}"))
    weapons, rows = derived.pop("weapons"), []
    for key, value in derived.items():
        if isinstance(value, dict):
            rows += [
                [words(f"scores.{key}"), "", ""],
                *([f"  {words(f'{key}.{id_}')}", words.show(part), ""] for id_, part in value.items()),
            ]
        else:
            rows.append([words(f"scores.{key}"), words.show(value), ""])
    print_rows(rows)
    if weapons:
        keys = [key for key in weapons[0] if key != "id"]
        rows = [
            [
                words.of(item.entry.name) + ("" if item.entry.source == "stock" else " †"),
                *(words.show(figures[key]) for key in keys),
            ]
            for item, figures in zip(character.weapons, weapons, strict=True)
        ]
        print()
        print_rows([[words("ui.weapon"), *(words(f"scores.{key}") for key in keys)], *rows])
        if any(item.entry.source != "stock" for item in character.weapons):
            print(f"  † {words('ui.house')}")


@with_attack_flags
def odds(
    attacker: Fighter,
    defender: Fighter,
    weapon: Weapon = None,
    campaign: InCampaign = None,
    as_json: AsJson = False,
    lang: Lang = None,
    paper: PaperSize = None,
    **options: object,
) -> None:
    """Print the exact chance of each outcome of one attack."""
    with reporting() as problems:
        loaded, fighters = load_fighters([attacker, defender], campaign, problems, Overrides(lang))
        situation, attack = prepare(loaded, fighters, weapon, given_options(loaded.game, options), problems)
    outcomes = attack.odds()
    if as_json:
        print_json({"outcomes": {outcome: str(chance) for outcome, chance in outcomes.items()}})
        return
    words = loaded.words
    print_heading(
        words("ui.versus", attacker=fighters[0].name, defender=fighters[1].name, weapon=situation.weapon.entry.name)
    )
    print_rows(
        [
            [_outcome_name(loaded, outcome), words.percent(chance, 1), _bar(chance)]
            for outcome, chance in outcomes.items()
        ],
        (0, 2),
    )


def _outcome_name(campaign: Campaign, outcome: str) -> str:
    words = campaign.words
    if outcome == MISS:
        return words("ui.miss")
    if wound := campaign.tables.by_id["wounds"].get(outcome):
        return words.of(wound.name)
    return words(f"outcomes.{outcome if outcome in words.vocabulary.groups['outcomes'] else 'other'}", outcome=outcome)


def _bar(chance: Fraction | float) -> str:
    eighths = max(1, round(chance * 40 * 8)) if chance else 0
    return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8]
