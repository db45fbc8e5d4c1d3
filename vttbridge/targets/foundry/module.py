"""A campaign's module: all of its content, in packs for our own system."""

import hashlib

from vttbridge.language import LANGUAGES
from vttbridge.model.compendium import Compendium, Json, compact_json
from vttbridge.model.players import for_players
from vttbridge.targets.foundry.actors import actor_packs
from vttbridge.targets.foundry.encounters import encounter_pack
from vttbridge.targets.foundry.fields import described, item_types
from vttbridge.targets.foundry.icons import icon_path, icon_paths, tile
from vttbridge.targets.foundry.ids import PREFIX, module_id, system_id
from vttbridge.targets.foundry.items import address_finder, item_pack, split_by_secrecy
from vttbridge.targets.foundry.journals import gm_notes_pack, handouts_pack, rules_pack
from vttbridge.targets.foundry.package import Package, module_manifest, requiring
from vttbridge.targets.foundry.pictures import handout_files, picture_files
from vttbridge.targets.foundry.roll_tables import roll_table_pack, secret_table_pack
from vttbridge.targets.foundry.start import start_packs
from vttbridge.version import FORMAT, VERSION

_RULES_FILE = "rules.json"


def module_of(compendium: Compendium) -> Package:
    campaign, game_id = compendium.campaign, compendium.game.id
    id_, system = module_id(game_id, campaign.id), system_id(game_id)
    public = Compendium(for_players(campaign))
    gear = split_by_secrecy(compendium, [item_pack(compendium, id_, table) for table in campaign.gear])
    address_of = address_finder(id_, gear)
    actors = list(actor_packs(compendium, id_, address_of))
    every_pack = [
        *start_packs(public.words, id_, [pack.label for pack in actors if pack.documents]),
        *gear,
        *actors,
        encounter_pack(compendium, id_, address_of),
        rules_pack(public, id_, address_of),
        roll_table_pack(public, f"modules/{id_}/{icon_path('dice')}"),
        secret_table_pack(compendium, f"modules/{id_}/{icon_path('dice')}"),
        handouts_pack(compendium, id_),
        gm_notes_pack(compendium, campaign.characters, campaign.encounters),
    ]
    packs = [pack for pack in every_pack if pack.documents]
    manifest = module_manifest(compendium, id_, "module", packs) | {
        "relationships": requiring(system, VERSION),
        "flags": {
            PREFIX: {
                "format": FORMAT,
                "game": game_id,
                "campaign": campaign.id,
                "language": campaign.language,
                "rules": _RULES_FILE,
            }
        },
    }
    known = {
        type_: [entry.id for entry in getattr(public.tables, table) if entry.source != "stock"]
        for table, type_ in item_types(campaign.game).items()
        if table
    }
    copied = b"".join(record for pack in (*gear, *actors) for record in pack.records.values())
    rules = public.engine_rules() | _additions(compendium)
    # A card may name the first, and a world notices a change by the second.
    rules |= {"known_entries": known, "edition": hashlib.sha256(copied).hexdigest()[:16]}
    files = {_RULES_FILE: compact_json(rules), icon_path("dice"): tile(campaign.stock, "dice")}
    files |= picture_files(campaign.look) | handout_files(campaign.handouts)
    # Items, and Actors without a portrait, use the system's icons, which stay in a world after the module has gone.
    return Package(
        "module", manifest, files, packs, {f"systems/{system}/{path}" for path in icon_paths(campaign.stock.base)}
    )


def _additions(compendium: Compendium) -> Json:
    """The fields and the words that the system, which is the same for every campaign, does not have."""
    vocabulary, usual = compendium.words.vocabulary, compendium.campaign.stock.base.vocabulary.groups
    terms = {
        f"{group}.{id_}": term
        for group, terms in vocabulary.groups.items()
        for id_, term in terms.items()
        if usual.get(group, {}).get(id_) != term
    }
    words = {language: {key: term[language] for key, term in terms.items()} for language in LANGUAGES}
    return {"house": {"types": described(compendium.game, vocabulary), "words": words}} if terms else {}
