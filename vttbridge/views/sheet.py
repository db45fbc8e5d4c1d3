"""Character sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from printables.paper import size_of
from vttbridge.loading.campaign import Campaign
from vttbridge.rules import lookup
from vttbridge.rules.lookup import Level, Table
from vttbridge.rules.models import Carried, Character
from vttbridge.rules.specs import specs_of
from vttbridge.views.printing import View, page_of

_BLANK_WEAPONS = 4


@dataclass(frozen=True)
class _Weapon:
    item: Carried
    scores: dict[str, int]
    details: list[str]
    strip: Table


@dataclass(frozen=True)
class _Sheet:
    character: Character
    is_blank: bool
    scores: dict[str, Any]
    weapons: list[_Weapon]
    protection: Table
    track: Sequence[Level]


def sheets_page(campaign: Campaign, characters: Sequence[Character]) -> View:
    """With no character, a blank sheet."""
    sheets = [_sheet(campaign, character) for character in characters] or [_sheet(campaign, _nobody(campaign), True)]
    return page_of(
        campaign,
        "sheet",
        sheets=sheets,
        paper=size_of(campaign.paper),
        tables=campaign.tables,
        constants=campaign.tables.constants,
        score_groups={key: spec.scores for key, spec in specs_of(campaign.game.character).items() if spec.scores},
    )


def _nobody(campaign: Campaign) -> Character:
    game, groups = campaign.game, campaign.stock.vocabulary.groups
    scores = {
        spec.name: dict.fromkeys(groups[spec.source], 1) for spec in specs_of(game.character).values() if spec.scores
    }
    nobody: Character = game.character(
        id="blank", name="-", weapons=[game.bare_hands(campaign.tables)] * _BLANK_WEAPONS, **scores
    )
    return nobody


def _sheet(campaign: Campaign, character: Character, is_blank: bool = False) -> _Sheet:
    game, tables, words = campaign.game, campaign.tables, campaign.words
    armed = character if character.weapons else character.model_copy(update={"weapons": (game.bare_hands(tables),)})
    scores = game.scores(tables, armed).model_dump()
    weapons = [
        _Weapon(
            item,
            {key: value for key, value in figures.items() if key != "id"},
            [text for _, text in game.facts(tables, item.entry, words) if not text[0].isdigit()]
            + list(filter(None, [lookup.gear_cell(words, item.entry).detail])),
            game.strip(tables, armed, item, words),
        )
        for item, figures in zip(armed.weapons, scores["weapons"], strict=True)
    ]
    return _Sheet(
        character,
        is_blank,
        scores,
        weapons,
        game.protection(tables, character, words),
        game.track(tables, character, words),
    )
