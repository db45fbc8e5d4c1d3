"""The fighters and weapons that a form offers."""

from collections.abc import Iterable

from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.models import Character, Gear

# A list of the table's weapons stops here. Those that a fighter carries are always offered.
_MOST_WEAPONS = 500


def cast_choices(campaign: Campaign, characters: Iterable[Character]) -> Json:
    def choices(weapons: Iterable[Gear]) -> list[Json]:
        return [{"id": one.id, "name": campaign.words.of(one.name)} for one in dict.fromkeys(weapons)]

    fighters = [
        {"id": one.id, "name": one.name, "role": one.role, "weapons": choices(held.entry for held in one.weapons)}
        for one in characters
    ]
    return {"fighters": fighters, "weapons": choices(campaign.tables.weapons[:_MOST_WEAPONS])}
