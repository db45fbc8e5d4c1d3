"""Weapons and armour as Items of the worldofdarkness system, by the mapping in a game's folder."""

from collections.abc import Iterable
from functools import partial, reduce
from typing import Any

from vttbridge.language import message
from vttbridge.model.compendium import Compendium, Json, entry_json
from vttbridge.model.models import GMS_OWN, Gear
from vttbridge.model.sections import Refused, one_of
from vttbridge.model.things import thing_of
from vttbridge.problems import Problems, Where
from vttbridge.targets.foundry.documents import document
from vttbridge.targets.foundry.icons import gear_icon
from vttbridge.targets.foundry.ids import PREFIX, WOD
from vttbridge.targets.foundry.items import gear_pack
from vttbridge.targets.foundry.markup import text
from vttbridge.targets.foundry.package import Pack
from vttbridge.targets.foundry.pictures import picture_path
from vttbridge.targets.foundry.wod_mapping import MAPPING, Rule, blank_items, mapping_of

# The oldest release whose item fields were read.
OLDEST = "6.0.13"


def wod_pack(compendium: Compendium, module: str, table: str) -> Pack:
    rules = getattr(mapping_of(compendium.campaign.stock, compendium.words.language), table)
    return gear_pack(compendium, table, WOD, partial(_item, compendium, module, rules))


def _item(compendium: Compendium, module: str, every_rule: Iterable[Rule], id_: str, entry: Gear) -> Json:
    stock, data = compendium.campaign.stock, entry_json(entry, compendium.words.language)
    # A weapon may shoot by its ability, without being marked so.
    if entry.TABLE == "weapons":
        held = thing_of(compendium.game.models.carried["weapons"](entry=entry))
        data["ranged"] = bool(compendium.game.engine(compendium.tables).value("carried weapons.ranged", held))
    try:
        rules = [rule for rule in every_rule if _applies(rule, data)]
        type_, system = _mapped(rules, data)
    except Refused as error:
        raise Problems(compendium.words.language).fatal(Where(str(stock.folder / MAPPING)), error.text) from error
    system = system | {"description": _description(compendium, entry, [rule.say for rule in rules if rule.say])}
    # The system gives its own icon to an item that it takes for a new one, and stamps it so. We stamp it ourselves.
    system |= {"iscreated": True, "version": OLDEST}
    picture = compendium.campaign.look.pictures.get(entry.picture)
    image = f"modules/{module}/{picture_path(picture) if picture else gear_icon(stock, entry)}"
    # By this, an actor that carries the item reads back with every house figure, even without its campaign.
    flags = {PREFIX: {"entry": entry.model_dump(mode="json", by_alias=True, exclude={"source", *GMS_OWN})}}
    return document(id_, data["name"], type=type_, img=image, system=system, effects=[], flags=flags)


def _mapped(rules: list[Rule], data: Json) -> tuple[str, Json]:
    types = [rule.type for rule in rules if rule.type]
    if not types:
        raise Refused(message("No rule gives a type to {name}.", name=data["name"]))
    system: Json = blank_items()[types[-1]]
    for rule in rules:
        system = _filled(system, rule.set, data)
    return types[-1], system


def _inner(value: Any, key: str) -> Any:
    return value[one_of(key, value if isinstance(value, dict) else ())]


def _at(data: Json, path: str) -> Any:
    return reduce(_inner, path.split("."), data)


def _applies(rule: Rule, data: Json) -> bool:
    def holds(tests: Json) -> bool:
        return all(_at(data, path) == value for path, value in tests.items())

    return holds(rule.when) and not any(map(holds, rule.unless))


def _filled(blank: Any, change: Any, data: Json) -> Any:
    """A field that the system lacks is refused: Foundry would keep it and never read it."""
    if isinstance(change, dict):
        changed = {key: _filled(_inner(blank, key), inner, data) for key, inner in change.items()}
        return blank | changed if changed else blank
    if not isinstance(change, str) or "$" not in change:
        return change
    sign, _, path = change.partition("$")
    value = _at(data, path)
    if isinstance(value, int | float):
        return -value if sign else value
    if sign or isinstance(value, dict | list):
        raise Refused(message("{path} is not a number.", path=change))
    return value and text(value)


def _description(compendium: Compendium, entry: Gear, caveats: Iterable[str]) -> str:
    words = compendium.words
    facts = [*compendium.game.facts(compendium.tables, entry, words), *entry.extra.items()]
    figures = "<br>".join(f"<b>{text(label)}</b> {text(value)}" for label, value in facts)
    listed = "".join(f"<li>{text(words(f'foundry.{key}'))}</li>" for key in caveats)
    marks = [words("traits.marked") if entry.marked else "", words("ui.house") if entry.source == "campaign" else ""]
    notes = "".join(f"<p>{text(note)}</p>" for note in (words.of(entry.notes), *marks) if note)
    return f"<p>{figures}</p><ul>{listed}</ul>{notes}"
