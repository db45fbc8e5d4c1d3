"""A campaign's module for a system that is not ours. It holds no character."""

from collections.abc import Sequence

from vttbridge.model.compendium import Compendium, Json
from vttbridge.model.players import for_players
from vttbridge.targets.foundry.fields import FIGHTING_TYPES
from vttbridge.targets.foundry.icons import icon_path, icon_paths, tile
from vttbridge.targets.foundry.ids import ANY, WOD, module_id
from vttbridge.targets.foundry.items import address_finder, split_by_secrecy
from vttbridge.targets.foundry.journals import gm_notes_pack, handouts_pack, rules_pack
from vttbridge.targets.foundry.macros import ATTACK, DAMAGE, Macro, macro_files, macro_pack, secret_macro_pack
from vttbridge.targets.foundry.package import Pack, Package, module_manifest, requiring
from vttbridge.targets.foundry.pictures import handout_files, picture_path
from vttbridge.targets.foundry.roll_tables import roll_table_pack, secret_table_pack
from vttbridge.targets.foundry.runtime import runtime_manifest
from vttbridge.targets.foundry.wod import OLDEST, wod_pack
from vttbridge.targets.foundry.wod_mapping import mapping_of


def any_module(compendium: Compendium) -> Package:
    id_ = module_id(compendium.game.id, compendium.campaign.id, ANY)
    return _module(compendium, id_, "any-module", [], ATTACK, {})


def wod_module(compendium: Compendium) -> Package:
    stock = compendium.campaign.stock
    id_ = module_id(stock.game.id, compendium.campaign.id, WOD)
    damage = mapping_of(stock, compendium.words.language).damage.model_dump()
    gear = split_by_secrecy(compendium, [wod_pack(compendium, id_, table) for table in FIGHTING_TYPES])
    package = _module(compendium, id_, "wod-module", gear, DAMAGE, {"damage": damage})
    package.manifest["relationships"] = requiring(WOD, OLDEST)
    package.files.update({path: tile(stock, *icon) for path, icon in icon_paths(stock).items()})
    package.files.update({picture_path(one): one.data for one in compendium.campaign.look.pictures.values()})
    return package


def _module(
    compendium: Compendium, id_: str, about: str, gear: Sequence[Pack], macro: Macro, settings: Json
) -> Package:
    image = f"modules/{id_}/{icon_path('dice')}"
    public = Compendium(for_players(compendium.campaign))
    every_pack = [
        *gear,
        rules_pack(public, id_, address_finder(id_, gear)),
        roll_table_pack(public, image),
        secret_table_pack(compendium, image),
        macro_pack(public, id_, macro, image),
        secret_macro_pack(compendium, id_, macro, image),
        handouts_pack(compendium, id_),
        gm_notes_pack(compendium),
    ]
    packs = [pack for pack in every_pack if pack.documents]
    files = {icon_path("dice"): tile(compendium.campaign.stock, "dice")} | macro_files(public, id_, macro, settings)
    files |= handout_files(compendium.campaign.handouts)
    runtime = runtime_manifest(compendium.words.vocabulary)
    # No flags: our own system would take it for a campaign's module.
    return Package("module", module_manifest(compendium, id_, about, packs) | runtime, files, packs)
