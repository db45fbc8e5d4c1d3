"""A game's `worldofdarkness.yaml`, which says how its gear becomes items of that system."""

import re
from functools import cache
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, ValidationInfo

from vttbridge import assets
from vttbridge.language import Language, message, quoted
from vttbridge.model.compendium import Json
from vttbridge.model.sections import Refused, Section, one_of
from vttbridge.model.stock import Stock
from vttbridge.reading.formats import disk
from vttbridge.reading.game.sections import read_section
from vttbridge.targets.foundry.ids import WOD

MAPPING = f"{WOD}.yaml"
_CONSTANTS = {"true": True, "false": False, "": None}


@cache
def blank_items() -> Json:
    """By type."""
    items = yaml.load(assets.read("templates", f"foundry/{WOD}.yaml"), yaml.CSafeLoader)
    return {type_: item for type_, item in items.items() if not type_.startswith("any-")}


def _typed(value: Any) -> Any:
    """The system shows some fields as HTML, so a text is an id or a `$path`, and never markup."""
    if isinstance(value, dict):
        return {key: _typed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_typed(inner) for inner in value]
    if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]{1,9})?", value):
        return float(value) if "." in value else int(value)
    if not re.fullmatch(r"(-?\$)?[\w.-]*", value):
        raise Refused(message("{value} is not a number, an id or a $path.", value=quoted(value)))
    return _CONSTANTS.get(value, value)


def _foundry_word(key: str, info: ValidationInfo) -> str:
    assert isinstance(info.context, Stock)
    return one_of(key, (id_ for id_, term in info.context.vocabulary.groups["foundry"].items() if "{" not in term.en))


_Values = Annotated[dict[str, Any], AfterValidator(_typed)]


class Rule(Section):
    when: _Values = {}
    unless: tuple[_Values, ...] = ()
    type: Annotated[str, AfterValidator(lambda type_: one_of(type_, blank_items()))] = ""
    set: _Values = {}
    say: Annotated[str, AfterValidator(_foundry_word)] = ""


class _Asks(Section):
    attacker: tuple[str, ...]
    defender: tuple[str, ...]


class _Damage(Section):
    request: _Values
    first_step: str
    asks: _Asks


class GearMapping(Section):
    weapons: tuple[Rule, ...]
    armour: tuple[Rule, ...]
    damage: _Damage
    # Checked where an actor is read.
    actor: object = None


def has_mapping(stock: Stock) -> bool:
    return disk.is_file(stock.folder / MAPPING)


def mapping_of(stock: Stock, language: Language) -> GearMapping:
    return read_section(stock.folder, MAPPING, GearMapping, stock, language)
