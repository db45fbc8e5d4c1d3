"""A campaign as its players may know it. Whatever they get is made from this."""

from dataclasses import replace
from typing import Any

from vttbridge.language import Text, plural, quoted
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import tables_with
from vttbridge.model.privacy import shown_character, shown_entry
from vttbridge.model.specs import specs_of
from vttbridge.problems import listed


def hidden_entries(campaign: Campaign) -> dict[str, list[Any]]:
    """By table: the entries that are secret, and that no player character has."""
    players = [character for character in campaign.characters if character.is_public]
    hands = campaign.game.bare_hands(campaign.tables)
    known = {(item.entry.TABLE, item.entry.id) for one in players for item in campaign.held(one)} | {
        ("weapons", hands.entry.id)
    }
    for key, spec in specs_of(campaign.game.character).items():
        known |= {(spec.source, id_) for one in players if spec.kind == "reference" for id_ in getattr(one, key)}
    return {
        table: [entry for entry in entries if entry.secret and (table, entry.id) not in known]
        for table, entries in campaign.entries.items()
    }


def for_players(campaign: Campaign) -> Campaign:
    """With no hidden entry, no GM's note, no private field, no encounter, and only the characters that are public."""
    hidden, tables = hidden_entries(campaign), campaign.tables
    changes: dict[str, Any] = {}
    for table, entries in campaign.entries.items():
        unknown = {entry.id for entry in hidden[table]}
        changes[table] = tuple(shown_entry(entry) for entry in entries if entry.id not in unknown)
    paths = {entry.picture for entries in changes.values() for entry in entries}
    own = {id_: replace(one, entries=left) for id_, one in campaign.own_tables.items() if (left := changes.pop(id_))}
    shown = tables_with(tables, changes)
    players = tuple(shown_character(character) for character in campaign.characters if character.is_public)
    paths |= {item.entry.picture for one in players for item in one.all_carried}
    ids, look = {character.id for character in players}, campaign.look
    look = replace(
        look,
        portraits={id_: picture for id_, picture in look.portraits.items() if id_ in ids},
        pictures={path: picture for path, picture in look.pictures.items() if path in paths},
    )
    before = {id_: shown_character(one) for id_, one in campaign.before_returns.items() if id_ in ids}
    return replace(
        campaign,
        tables=shown,
        characters=players,
        look=look,
        encounters=(),
        encounter_faults={},
        stories={},
        before_returns=before,
        own_tables=own,
        random_tables={},
        handouts=tuple(replace(one, gm_notes="") for one in campaign.handouts if not one.is_secret),
    )


def secret_names(campaign: Campaign) -> set[str]:
    """The ids and the names of all that players do not know of."""
    entries = (entry for hidden in hidden_entries(campaign).values() for entry in hidden)
    cast = [character for character in campaign.characters if not character.is_public]
    # A character's file may define an entry of its own.
    carried = (item.entry for one in cast for item in one.all_carried)
    own = (entry for entry in carried if entry.id not in campaign.tables.by_id[entry.TABLE])
    names = {name for entry in (*entries, *own) for name in (entry.id, entry.name.en, entry.name.fr)}
    names |= {name for one in cast for name in (one.id, one.name)}
    names |= {name for one in campaign.random_tables.values() for name in (one.id, one.title)}
    return names | {name for one in campaign.encounters for name in (one.id, one.name)}


def roleless(campaign: Campaign) -> Text | None:
    """What to tell the GM of the characters whom nothing shows to be the players'."""
    names = [quoted(one.name) for one in campaign.characters if one.withheld == "no-role"]
    if not names:
        return None
    return plural(
        "Nothing says whether {names} is a player character, so what all players get leaves them out. Give them “role: pc” or “role: npc”, or put their file in a folder named PCs or NPCs.",
        "Nothing says whether {names} are player characters, so what all players get leaves them out. Give each “role: pc” or “role: npc”, or put their files in a folder named PCs or NPCs.",
        len(names),
        names=listed(names),
    )
