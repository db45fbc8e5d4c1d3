"""What the fight screen's script knows of a campaign. `web/fight/page.ts` has the same shapes."""

import io
from collections.abc import Iterator
from contextlib import suppress

from printables.page import data_uri
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium, Json, carried_json, character_json, option_json
from vttbridge.model.definition import TableDefinition
from vttbridge.model.encounters import Encounter
from vttbridge.model.look import Picture
from vttbridge.model.models import Character
from vttbridge.model.privacy import shown_character, shown_entry
from vttbridge.model.specs import specs_of
from vttbridge.model.supplies import subject_of
from vttbridge.rules.errors import RulesError

_WORD_GROUPS = (
    *("live", "ui", "steps", "refusals", "options", "outcomes", "groups"),
    *("conditions", "scores", "defence", "round", "statuses", "fields"),
    *("action-names", "kind-names", "questions", "answers"),
)
_TYPED_ON_THE_SPOT = ("number", "flag", "choice", "dice", "range", "scaled")
# In pixels: twice the size at which the players' view draws a portrait.
_PORTRAIT_SIDE = 144


def page_data(compendium: Compendium) -> Json:
    campaign, rules = compendium.campaign, compendium.engine_rules()
    options = (*rules["options"], *rules["check_options"], *rules["round_fields"])
    groups = {*_WORD_GROUPS, *(option["source"] for option in (*options, *_weapon_fields(campaign)))}
    return {
        "game": compendium.game.id,
        "campaign": campaign.id,
        "title": compendium.title,
        "language": campaign.language,
        "rules": rules,
        "characters": [_sheet(campaign, character) for character in campaign.characters],
        "filing": {one.id: campaign.filing_of(one) for one in campaign.characters},
        "encounters": [_encounter(campaign, encounter) for encounter in campaign.encounters],
        "stories": stories_json(campaign),
        "portraits": {id_: _thumbnail(picture) for id_, picture in campaign.look.portraits.items()},
        "ordinary": _sheet(campaign, _ordinary(campaign)),
        "weapons": _gear(campaign, "weapons"),
        "armour": _gear(campaign, "armour"),
        "randomTables": [
            {"title": table.title, "dice": str(table.dice), "rows": [row._asdict() for row in table.rows]}
            for table in (*campaign.random_tables.values(), *campaign.game.draws(campaign.tables, campaign.words))
            if len(table.rows) > 1 or table.id in campaign.random_tables
        ],
        "weaponFields": list(_weapon_fields(campaign)),
        "scores": list(
            _scores(campaign, {field["id"] for field in (*rules["wound_fields"], *rules["supplyFields"].get("", ()))})
        ),
        "words": {
            f"{group}.{id_}": term[campaign.language]
            for group, terms in campaign.stock.vocabulary.groups.items()
            if group in groups
            for id_, term in terms.items()
        },
    }


def stories_json(campaign: Campaign) -> Json:
    """Of those who keep their wounds: the changes that are not overruled, and the ids of those that are."""
    cast = (one for one in campaign.characters if one.keeps_wounds)
    stories = {subject_of(one.id, path): story for one in cast for path, story in campaign.stories_of(one).items()}
    return {
        id_: {
            "written": story.written,
            "changes": [one.to_json() for one in story.in_order if one.id not in story.overruled],
            "overruled": sorted(story.overruled),
        }
        for id_, story in stories.items()
    }


def _sheet(campaign: Campaign, character: Character) -> Json:
    """Without notes, since a saved fight holds a copy of each fighter."""
    return character_json(shown_character(character), campaign.language) | {"notes": "", "portrait": ""}


def _encounter(campaign: Campaign, encounter: Encounter) -> Json:
    fighters = [
        {"id": one.id, "side": "players" if side == "party" else "opponents", **_given_weapon(campaign, one)}
        for one, side, *_ in encounter.fighters
    ]
    return {"id": encounter.id, "name": encounter.name, "fighters": fighters}


def _given_weapon(campaign: Campaign, fighter: Character) -> Json:
    usual = next(one for one in campaign.characters if one.id == fighter.id).weapons
    if fighter.weapons[:1] == usual[:1]:
        return {"weapon": ""}
    held = fighter.weapons[0]
    if held in usual:
        return {"weapon": held.entry.id}
    return {"weapon": held.entry.id, "given": carried_json(shown_character(fighter).weapons[0], campaign.language)}


def _ordinary(campaign: Campaign) -> Character:
    """A game need not say what an ordinary fighter is, and one with no scores may be unable to stand."""
    game, tables = campaign.game, campaign.tables
    with suppress(RulesError):
        if game.condition(tables, fighter := game.ordinary(tables, None, None)) == "able":
            return fighter
    return campaign.nobody(weapons=0)


def _gear(campaign: Campaign, table: str) -> list[Json]:
    carried = campaign.game.models.carried[table]
    entries = getattr(campaign.tables, table)
    return [carried_json(carried(entry=shown_entry(entry)), campaign.language) for entry in entries]


def _weapon_fields(campaign: Campaign) -> Iterator[Json]:
    """The figures of a weapon that can be changed on the spot: those of one copy, then those of its entry."""
    models, definition = campaign.game.models, campaign.game.definition
    table, spent = definition.tables.get("weapons", TableDefinition()), campaign.game.supplies.get("weapons", ())
    own = {key: field for key, field in definition.copy_of("weapons").fields.items() if key not in spent}
    parts = ((models.carried["weapons"], own, True), (models.entries["weapons"], table.fields, False))
    for model, fields, is_carried in parts:
        specs = specs_of(model)
        for key, defined in fields.items():
            if key in specs and defined.type in _TYPED_ON_THE_SPOT and not defined.column:
                option = option_json(specs[key]) | {"default": None}
                yield option | {"type": defined.type, "isCarried": is_carried}


def _scores(campaign: Campaign, wound_fields: set[str]) -> Iterator[Json]:
    game, words = campaign.game, campaign.words
    for key, spec in specs_of(game.character).items():
        if (scores := spec.scores) and not spec.is_stated:
            for id_ in game.vocabulary.groups[scores.group]:
                label = words.term(scores.group, id_)
                yield {"group": key, "id": id_, "label": label, "low": scores.low, "high": scores.high}
        elif spec.kind == "integer" and key in game.definition.character and key not in wound_fields:
            yield {"group": "", "id": key, "label": words.term("fields", key), "low": spec.low, "high": spec.high}


def _thumbnail(picture: Picture) -> str:
    if picture.media_type == "image/svg+xml":
        return data_uri(picture.data, picture.media_type)
    from PIL import Image, ImageOps

    buffer = io.BytesIO()
    with Image.open(io.BytesIO(picture.data)) as image:
        # A face is usually above the middle.
        ImageOps.fit(image, (_PORTRAIT_SIDE, _PORTRAIT_SIDE), centering=(0.5, 0.2)).save(buffer, image.format)
    return data_uri(buffer.getvalue(), picture.media_type)
