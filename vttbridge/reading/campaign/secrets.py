"""A campaign as its players may know it. Whatever they get is made from this."""

from dataclasses import replace
from typing import Any

from vttbridge.games.models import Carried, Character, Gear
from vttbridge.reading.campaign.loader import Campaign

_TABLES = ("weapons", "armour")


def hidden_entries(campaign: Campaign) -> dict[str, list[Gear]]:
    """By table: those that are secret, and that no player character carries."""
    players = [character for character in campaign.characters if character.role == "pc"]
    known = {table: {item.entry.id for one in players for item in getattr(one, table)} for table in _TABLES}
    known["weapons"].add(campaign.game.bare_hands(campaign.tables).entry.id)
    return {
        table: [entry for entry in getattr(campaign.tables, table) if entry.secret and entry.id not in known[table]]
        for table in _TABLES
    }


def for_players(campaign: Campaign) -> Campaign:
    """With no hidden entry, no GM's note, no non-player character and no encounter."""
    hidden, tables = hidden_entries(campaign), campaign.tables
    changes: dict[str, Any] = {}
    for table in _TABLES:
        unknown = {entry.id for entry in hidden[table]}
        changes[table] = tuple(shown_entry(entry) for entry in getattr(tables, table) if entry.id not in unknown)
    # Not model_copy, which would keep the whole tables' cached indexes.
    shown = type(tables).model_construct(
        **{name: getattr(tables, name) for name in type(tables).model_fields} | changes
    )
    players = tuple(shown_character(character) for character in campaign.characters if character.role == "pc")
    gear = [*shown.weapons, *shown.armour, *(item.entry for one in players for item in (*one.weapons, *one.armour))]
    paths, ids, look = {entry.picture for entry in gear}, {character.id for character in players}, campaign.look
    look = replace(
        look,
        portraits={id_: picture for id_, picture in look.portraits.items() if id_ in ids},
        pictures={path: picture for path, picture in look.pictures.items() if path in paths},
    )
    return replace(campaign, tables=shown, characters=players, look=look, encounters=(), encounter_faults={})


def shown_entry(entry: Gear) -> Gear:
    return entry.model_copy(update={"gm_notes": "", "secret": False}) if entry.gm_notes or entry.secret else entry


def shown_character(character: Character) -> Character:
    def shown(item: Carried) -> Carried:
        return item.model_copy(update={"entry": shown_entry(item.entry)})

    gear = {table: tuple(map(shown, getattr(character, table))) for table in _TABLES}
    return character.model_copy(update=gear | {"gm_notes": ""})
