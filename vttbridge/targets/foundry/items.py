"""The entries that are carried, as Items of our own system."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from vttbridge.language import Language
from vttbridge.model.compendium import Compendium, Json, entry_json
from vttbridge.model.document_ids import document_id, item_type
from vttbridge.model.models import GMS_OWN, Gear
from vttbridge.model.own_tables import OwnEntry
from vttbridge.model.players import hidden_entries
from vttbridge.model.privacy import shown_entry
from vttbridge.model.specs import specs_of
from vttbridge.targets.foundry.documents import document, folder, placed
from vttbridge.targets.foundry.fields import FIGHTING_TYPES, carried_specs, rows_of
from vttbridge.targets.foundry.icons import gear_icon
from vttbridge.targets.foundry.ids import PREFIX, address, system_id
from vttbridge.targets.foundry.package import Pack
from vttbridge.targets.foundry.pictures import picture_path
from vttbridge.targets.shared.theme import theme_of


def address_finder(module: str, packs: Sequence[Pack]) -> Callable[[Gear], str | None]:
    """Gives None for an entry that is in none of the packs."""
    homes = {each["_id"]: pack.name for pack in packs for each in pack.documents}

    def address_of(entry: Gear) -> str | None:
        id_ = _id_of(entry)
        return address(module, homes[id_], "Item", id_) if id_ in homes else None

    return address_of


def _id_of(entry: Gear) -> str:
    return document_id(type_of(entry), stored_id(entry))


def type_of(entry: Gear) -> str:
    return item_type(entry.TABLE, () if isinstance(entry, OwnEntry) else (entry.TABLE,))


def stored_id(entry: Gear) -> str:
    """Two tables of the campaign's own share a type, and may share an id."""
    return f"{entry.TABLE}/{entry.id}" if isinstance(entry, OwnEntry) else entry.id


def stored_entry(entry: Gear, language: Language) -> Json:
    """Even a secret Item may be dropped on a player's Actor, so none holds what is the GM's own."""
    entry = shown_entry(entry)
    data = {key: value for key, value in entry_json(entry, language).items() if key not in GMS_OWN}
    return data | {"id": stored_id(entry), "extra": rows_of(entry.extra)}


def item(
    compendium: Compendium,
    module: str,
    id_: str,
    entry: Gear,
    carried: Json,
    origin: str | None = None,
    carrier: str = "",
) -> Json:
    """`carrier` is the id of its Actor."""
    campaign, data = compendium.campaign, stored_entry(entry, compendium.words.language)
    if picture := campaign.look.pictures.get(entry.picture):
        image = f"modules/{module}/{picture_path(picture)}"
    else:
        image = f"systems/{system_id(campaign.game.id)}/{gear_icon(campaign.stock, entry)}"
    base: Json = {"name": data["name"], "img": image, "system": {"entry": data, "carried": carried}}
    type_ = type_of(entry)
    own = campaign.own_tables.get(entry.TABLE)
    usual = (own.by_id if own else campaign.tables.by_id.get(entry.TABLE, {})).get(entry.id)
    # Wherever it is dragged, these tell which of the campaign's it is, and whether its table defines it.
    whence = {"origin": carrier and f"{carrier}.{id_}", "isOwn": not usual or shown_entry(usual) != shown_entry(entry)}
    return document(id_, origin=origin, type=type_, effects=[], flags={PREFIX: {"base": base | whence}}, **base)


def item_pack(compendium: Compendium, module: str, table: str) -> Pack:
    carried = {spec.key: spec.field.default for spec in carried_specs(compendium.game, table)}
    if own := compendium.campaign.own_tables.get(table):
        carried["held_in"] = own.held_in
    system = system_id(compendium.game.id)
    return gear_pack(compendium, table, system, lambda id_, entry: item(compendium, module, id_, entry, carried))


def split_by_secrecy(compendium: Compendium, packs: Sequence[Pack]) -> list[Pack]:
    """Each table's pack without its hidden entries, then a pack of those for the GM alone."""
    hidden = {
        _id_of(one)
        for entries in hidden_entries(compendium.campaign).values()
        for one in entries
        if isinstance(one, Gear)
    }

    words = compendium.words

    def part(pack: Pack, is_secret: bool) -> Pack:
        documents = [each for each in pack.documents if (each["_id"] in hidden) == is_secret]
        used = {each["folder"] for each in documents}
        kept = replace(pack, documents=documents, folders=[each for each in pack.folders if each["_id"] in used])
        name = f"secret-{pack.name}"
        label = (
            words(f"foundry.{name}") if pack.name in FIGHTING_TYPES else words("foundry.secret-pack", name=pack.label)
        )
        return replace(kept, name=name, label=label, is_secret=True) if is_secret else kept

    return [part(pack, is_secret) for is_secret in (False, True) for pack in packs]


def gear_pack(compendium: Compendium, table: str, system: str, item_of: Callable[[str, Gear], Json]) -> Pack:
    """A table's entries in their folders, as Items of any system. `item_of` is given the document's id."""
    entries = compendium.campaign.gear[table]
    colour = theme_of(compendium.campaign.stock).colours["primary"]
    folders = {
        family: folder(f"{table}/{family}", name, "Item", colour)
        for family, entry in {entry.family: entry for entry in entries}.items()
        if (name := _family_name(compendium, entry))
    }
    documents = [
        item_of(_id_of(entry), shown_entry(entry))
        | placed(folders[entry.family]["_id"] if entry.family in folders else None)
        for entry in entries
    ]
    # The module has packs of other things, whose names a table must not take.
    name = table if table in FIGHTING_TYPES else f"items-{table.replace('_', '-')}"
    return Pack(
        name, compendium.words.of(compendium.campaign.title_of(table)), "Item", documents, [*folders.values()], system
    )


def _family_name(compendium: Compendium, entry: Gear) -> str | None:
    """A family is the value of one of the entry's choices, such as its skill. Other entries need no folder."""
    for spec in specs_of(type(entry)).values():
        if spec.kind == "choice" and getattr(entry, spec.name) == entry.family:
            return compendium.words.term(spec.source, entry.family)
    return None
