"""Characters as Actors of our own system."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from vttbridge.language import Text, slug
from vttbridge.model.campaign import LARGEST_CAST
from vttbridge.model.compendium import Compendium, Json
from vttbridge.model.document_ids import OWN_TYPE, carried_id, document_id
from vttbridge.model.models import Carried, Character, Gear
from vttbridge.model.own_tables import EQUIPMENT, OwnCarried, OwnEntry, things_of
from vttbridge.model.privacy import shown_character, without_notes
from vttbridge.targets.foundry.documents import document, folder, placed
from vttbridge.targets.foundry.fields import ACTOR_TYPE, actor_specs, rows_of
from vttbridge.targets.foundry.icons import icon_path
from vttbridge.targets.foundry.ids import PREFIX, system_id
from vttbridge.targets.foundry.items import item, stored_id, type_of
from vttbridge.targets.foundry.package import Pack
from vttbridge.targets.foundry.pictures import portrait_path
from vttbridge.targets.foundry.tokens import TOKENS

Finder = Callable[[Gear], str | None]
_FOLDER_COLOUR = "#40454b"


def actor_packs(compendium: Compendium, module: str, address_of: Finder) -> Iterator[Pack]:
    """A player character who is withheld joins the opponents. Where all are, their own pack is the GM's instead."""
    cast, system = compendium.campaign.characters, system_id(compendium.game.id)
    public = {one.id for one in cast if one.is_public}
    party = public or {one.id for one in cast if one.role == "pc"}
    for name, label in (("characters", "player-characters"), ("npcs", "non-player-characters")):
        listed = [one for one in cast if (one.id in party) == (name == "characters")]
        actors = [actor_of(compendium, module, one, address_of) for one in listed]
        folders: dict[str, Json] = {}
        for one, actor in zip(listed, actors, strict=True) if len(listed) > LARGEST_CAST else ():
            shelf = compendium.campaign.shelf_of(one)
            folders.setdefault(shelf, folder(f"{name}/{shelf}", shelf, "Actor", _FOLDER_COLOUR))
            actor["folder"] = folders[shelf]["_id"]
        is_secret = name == "npcs" or not public
        yield Pack(
            name,
            compendium.words(f"ui.{label}"),
            "Actor",
            actors,
            list(folders.values()),
            system=system,
            is_secret=is_secret,
        )


def _image(compendium: Compendium, module: str, character: Character) -> str:
    if picture := compendium.campaign.look.portraits.get(character.id):
        return f"modules/{module}/{portrait_path(character.id, picture)}"
    return f"systems/{system_id(compendium.game.id)}/{icon_path(character.role)}"


def actor_of(compendium: Compendium, module: str, character: Character, address_of: Finder, id_: str = "") -> Json:
    id_ = id_ or document_id(ACTOR_TYPE, character.id)
    image = _image(compendium, module, character)
    items = list(_items(compendium, module, character, address_of, id_))
    base: Json = {"name": character.name, "img": image, "system": _system(compendium, character)}
    token = TOKENS[character.role] | {"texture": {"src": image}}
    # So that one which a player has deleted is known to have been there.
    things = [
        {"name": one["name"], "system": {"carried": one["system"]["carried"]}}
        for one in items
        if one["type"] == OWN_TYPE
    ]
    before = None
    if earlier := compendium.campaign.before_returns.get(character.id):
        # The next export may replace the one that has come back, so it is compared with this.
        gear = [
            {key: one[key] for key in ("name", "type", "system")}
            for one in _items(compendium, module, earlier, address_of, id_)
        ]
        before = json.dumps({"name": earlier.name, "system": _system(compendium, earlier), "items": gear})
    return document(
        id_,
        type=ACTOR_TYPE,
        items=items,
        effects=[],
        prototypeToken={"name": character.name} | token,
        # The items' ids tell one that was dropped in Foundry from one that the campaign has added since.
        flags={
            PREFIX: {
                "base": base
                | {"items": [each["_id"] for each in items], "token": token, "before": before}
                | ({"things": things} if things else {})
            }
        },
        **base,
        **placed(),
    )


def _system(compendium: Compendium, character: Character) -> Json:
    specs, groups = actor_specs(compendium.game), compendium.campaign.stock.base.vocabulary.groups
    character = without_notes(character, {own.name for own in compendium.game.own_fields if own.is_counted})
    data = character.model_dump(mode="json", by_alias=True, include={spec.name for spec in specs})
    for key, line, _ in _things(compendium, character):
        data[key] = [one for one in data[key] if one != line]
    for spec in (spec for spec in specs if spec.scores):
        scores = _scores(data[spec.key], groups[spec.source])
        data[spec.key] = scores["known"] if spec.is_stated else scores
    # The sheet works these out, so a stored value could only go stale.
    computed = {own.name for own in compendium.game.own_fields if own.formula}
    data["extra"] = {name: text for name, text in character.extra.items() if name not in computed}
    return data | {spec.key: rows_of(data[spec.key]) for spec in specs if spec.kind == "texts"}


def _scores(scores: Mapping[str, int], known: Mapping[str, object]) -> Json:
    """Foundry reads a dot in a key as a path, so free names are values. A score that was left out is null.

    The system does not know a campaign's own skill, which is therefore stored as a free one, named by its id.
    """
    return {
        "known": {id_: scores.get(id_) for id_ in known},
        "free": [{"name": name, "value": value} for name, value in scores.items() if name not in known],
    }


def _items(
    compendium: Compendium, module: str, character: Character, address_of: Finder, carrier: str
) -> Iterator[Json]:
    things = [carried for _, _, carried in _things(compendium, character)]
    for held in (*(getattr(character, kind) for kind in character.KINDS), things):
        copies: Counter[str] = Counter()
        for position, carried in enumerate(held, 1):
            entry = carried.entry
            copies[stored_id(entry)] += 1
            id_ = carried_id(type_of(entry), stored_id(entry), copies[stored_id(entry)])
            own = carried.model_dump(mode="json", by_alias=True, exclude={"entry"})
            yield item(compendium, module, id_, entry, own, address_of(entry), carrier) | placed(position=position)


def _things(compendium: Compendium, character: Character) -> Iterator[tuple[str, str, Carried]]:
    """The lines that become Items: those that name an entry, and all those of a list that the system lacks."""
    campaign = compendium.campaign
    named = list(things_of(shown_character(character), campaign.own_tables))
    yield from named
    if EQUIPMENT in campaign.game.definition.character.keys() - campaign.stock.base.game.definition.character.keys():
        for line in getattr(shown_character(character), EQUIPMENT):
            if all(line != known for _, known, _ in named):
                yield (
                    EQUIPMENT,
                    line,
                    OwnCarried(entry=OwnEntry(id=slug(line) or "-", name=Text.same(line), source="campaign")),
                )
