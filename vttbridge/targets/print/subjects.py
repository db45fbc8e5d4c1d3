"""Those among whom the GM chooses, for a document that can show some and not others."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from vttbridge.language import Text, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Gear
from vttbridge.targets.print.card_choice import DECLARATIONS, CardOf, carried, usual_cards


@dataclass(frozen=True)
class Subject:
    id: str
    name: Text
    is_secret: bool
    # The heading that it stands under.
    group: Text | None = None
    # The names of the characters who carry it.
    carriers: Sequence[str] = ()
    # Whether it is printed before the GM has chosen.
    is_usual: bool = True


def characters(campaign: Campaign) -> list[Subject]:
    usual = {one.id for one in campaign.in_play}
    return [
        Subject(one.id, Text.same(one.name), one.role != "pc", is_usual=one.id in usual) for one in campaign.characters
    ]


def non_player_characters(campaign: Campaign) -> list[Subject]:
    return [one for one in characters(campaign) if one.is_secret]


def encounters(campaign: Campaign) -> list[Subject]:
    return [Subject(one.id, Text.same(one.name), True) for one in campaign.encounters]


def handouts(campaign: Campaign) -> list[Subject]:
    return [Subject(one.id, Text.same(one.title), one.is_secret) for one in campaign.handouts]


def gear_id(entry: Gear) -> str:
    return f"{entry.TABLE}/{entry.id}"


def decks(campaign: Campaign, secret: bool) -> dict[str, list[CardOf]]:
    """The cards of each subject. The declarations go together."""
    found = defaultdict(list)
    for card in usual_cards(campaign, secret):
        found[gear_id(card) if isinstance(card, Gear) else DECLARATIONS].append(card)
    return dict(found)


def cards(campaign: Campaign, secret: bool) -> list[Subject]:
    text, carriers = campaign.words.vocabulary.text, defaultdict(list)
    for character in campaign.characters:
        for entry in carried(campaign, character):
            carriers[gear_id(entry)].append(character.name)
    return [
        Subject(id_, card.name, secret, campaign.title_of(card.TABLE), carriers[id_])
        if isinstance(card, Gear)
        else Subject(id_, text("cards", DECLARATIONS), secret, message("Other cards"))
        for id_, (card, *_) in decks(campaign, secret).items()
    ]
