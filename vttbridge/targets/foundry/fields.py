"""Describes a game's fields in JSON, from which the system's JavaScript builds its data models and forms."""

from collections.abc import Mapping, Sequence
from statistics import mode

from vttbridge.language import LANGUAGES, Vocabulary
from vttbridge.model.cells import DICE
from vttbridge.model.compendium import Json
from vttbridge.model.document_ids import item_type
from vttbridge.model.game import Game
from vttbridge.model.models import GMS_OWN, Gear, Model, Range, Tables
from vttbridge.model.own_tables import OwnCarried
from vttbridge.model.specs import Spec, specs_of

ACTOR_TYPE = "character"
# The Item types of the two kinds that every game has, which are all that another system gets.
FIGHTING_TYPES = {"weapons": "weapon", "armour": "armour"}
GM_NOTES = "gm_notes"
# What a token's bar shows: the data model computes it.
HEALTH = "health"

# The notes have a field only so that those of format 1 can be read, and moved off the Actor.
_HIDDEN = ("id", "source", "count", "held_in", GM_NOTES)
# As `entry_json` writes them.
_IN_ONE_LANGUAGE = ("name", "notes")


def carried_model(game: Game, table: str) -> type[Model]:
    return game.models.carried.get(table, OwnCarried)


def item_types(game: Game) -> dict[str, str]:
    """By kind, and under "" that of a campaign's own tables."""
    return {table: item_type(table, game.kinds) for table in (*game.kinds, "")}


def actor_specs(game: Game) -> list[Spec]:
    """The name and the items are the Actor's own, outside `system`."""
    specs = specs_of(game.character).values()
    return [
        spec
        for spec in specs
        if spec.key not in ("name", "private_fields", "withheld", "recurring") and spec.kind != "items"
    ]


def carried_specs(game: Game, table: str) -> list[Spec]:
    return [spec for spec in specs_of(carried_model(game, table)).values() if spec.key != "entry"]


def rows_of(texts: Mapping[str, str]) -> list[Json]:
    """Foundry reads a dot in a key as a path, so a user's names are values."""
    return [{"name": name, "value": value} for name, value in texts.items()]


def described(game: Game, vocabulary: Vocabulary, tables: Tables | None = None) -> Json:
    """The fields of `system`, by document type and sub-type. Labels are keys of words.

    A new Item starts on the choices and the numbers that are commonest in `tables`.
    """
    return {
        "Actor": {ACTOR_TYPE: [_field(spec, vocabulary) for spec in actor_specs(game)]},
        "Item": {
            type_: _item(game, table, vocabulary, getattr(tables, table, ()))
            for table, type_ in item_types(game).items()
        },
    }


def _item(game: Game, table: str, vocabulary: Vocabulary, usual: Sequence[Gear]) -> list[Json]:
    model = specs_of(carried_model(game, table))["entry"].model
    assert model
    specs = [spec for spec in specs_of(model).values() if not spec.field.exclude and spec.key not in GMS_OWN]
    entry = {spec.key: _field(spec, vocabulary) for spec in specs}
    for spec in specs if usual else ():
        if spec.field.is_required() and (spec.kind == "choice" or (spec.kind == "integer" and (spec.low or 0) > 0)):
            entry[spec.key]["initial"] = mode(getattr(one, spec.name) for one in usual)
    # As `entry_json` writes them. An item made in Foundry is not a stock one.
    entry["name"]["hidden"] = True
    entry["notes"] |= {"nullable": False, "initial": ""}
    entry["source"]["initial"] = "campaign"
    for key in entry.keys() & game.likes.keys():
        entry[key]["like"] = game.likes[key]
    names = [{"key": language, "kind": "text", "initial": ""} for language in vocabulary.groups["languages"]]
    entry["names"] = {"key": "names", "kind": "model", "hidden": True, "fields": names}
    entry["traits"] = {"key": "traits", "kind": "text", "hidden": True, "list": True}
    for key in model.FROM_COLUMNS:
        entry[key]["hidden"] = True
    own = game.definition.copy_of(table).fields
    carried = [_field(spec, vocabulary) for spec in carried_specs(game, table)]
    for field in carried:
        field |= {"hidden": False, "label": "fields.count"} if field["key"] == "count" else {}
        field |= {"needs": needs} if (needs := field["key"] in own and own[field["key"]].needs) else {}
    # A campaign's class of damage is one more field, which must be stored whether or not its module is active.
    defined = game.definition.tables[table].fields.values() if table in game.definition.tables else ()
    is_open = any(field.one_for_each for field in defined)
    return [
        {"key": "entry", "kind": "model", "label": "fields.entry", "fields": list(entry.values()), "open": is_open},
        {"key": "carried", "kind": "model", "label": "foundry.carried", "fields": carried},
    ]


def _stated(spec: Spec, vocabulary: Vocabulary) -> Json:
    """Not as scores, which a sheet would offer to roll. One that is null is worked out."""
    assert spec.scores
    number = {"kind": "integer", "nullable": True, "initial": None, "min": spec.scores.low, "max": spec.scores.high}
    fields = [{"key": id_, "label": f"{spec.source}.{id_}", **number} for id_ in vocabulary.groups[spec.source]]
    return {"key": spec.key, "kind": "model", "label": f"fields.{spec.key}", "fields": fields}


def _field(spec: Spec, vocabulary: Vocabulary) -> Json:
    if spec.is_stated:
        return _stated(spec, vocabulary)
    flat = "" if spec.is_nullable else "|([0-9]{1,3})"
    field: Json = {
        "key": spec.key,
        "kind": "text" if spec.kind == "bilingual" else spec.kind,
        "hidden": spec.key in _HIDDEN,
        "long": spec.is_long or spec.key == "notes",
        "list": spec.is_list or spec.kind == "texts",
        "nullable": spec.is_nullable,
        "trait": spec.is_trait,
        "min": spec.low,
        "max": spec.high,
        "range": bool(spec.model and issubclass(spec.model, Range)),
        # So that a sheet reads dice as a campaign's files do.
        "dice": f"^(?:-? ?{DICE}{flat})$" if spec.is_dice else None,
    }
    if not field["hidden"]:
        field["label"] = f"fields.{spec.key}"
    if spec.kind in ("choice", "reference"):
        field["source"] = spec.source
    if spec.kind == "choice":
        field["choices"] = list(spec.choices or vocabulary.groups[spec.source])
    if spec.scores:
        field |= {"source": spec.source, "known": list(vocabulary.groups[spec.source]), "free": spec.scores.free}
        field |= {"min": spec.scores.low, "max": spec.scores.high}
        field["listed"] = [_listed(group, spec, vocabulary) for group in spec.scores.listed] or None
    elif spec.kind == "bilingual" and spec.key not in _IN_ONE_LANGUAGE:
        texts = [{"key": each, "kind": "text", "label": f"languages.{each}", "initial": ""} for each in LANGUAGES]
        field |= {"kind": "model", "fields": texts}
    elif spec.model:
        field["fields"] = [_field(inner, vocabulary) for inner in specs_of(spec.model).values()]
    elif not field["list"]:
        field["initial"] = _first_value(spec, field) if spec.field.is_required() else spec.field.default
    return {key: value for key, value in field.items() if key == "initial" or not (value is None or value is False)}


def _listed(group: str, spec: Spec, vocabulary: Vocabulary) -> Json:
    """With every spelling, since a character's file may use any."""
    scores = [
        {"id": id_, "names": {"en": term.en, "fr": term.fr}, "also": list(term.also)}
        for id_, term in vocabulary.groups[group].items()
    ]
    title = group if group in vocabulary.groups["fields"] else spec.key
    return {"label": f"fields.{title}", "source": group, "scores": scores}


def _first_value(spec: Spec, field: Json) -> object:
    """Foundry makes a new document without asking anything, so even a required field needs a value."""
    if field["kind"] in ("integer", "number"):
        return min(max(0, spec.low or 0), spec.high or 0) if spec.high is not None else 0
    if spec.is_dice:
        return "1d6"
    return field["choices"][0] if field["kind"] == "choice" else ""
