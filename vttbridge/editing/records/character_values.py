"""A character as a form holds it: texts by key. What is typed is read by the loader, without touching a file.

A key is a field's, such as `name`, or `skills/shooting` for one of a group. An item's faults are under `weapons/0`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from vttbridge.language import Text, message
from vttbridge.model import specs
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Carried, Character
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Problem, Problems, Unreadable, Where
from vttbridge.reading import nodes
from vttbridge.reading.campaign.character_record import read_character
from vttbridge.reading.campaign.loader import binder_of
from vttbridge.reading.records.spelling import Field, Speller, is_group, yes_or_no

# An item's `id` is its entry's. Only one with a definition of its own has a `name`.
Item = dict[str, str]
Value = str | list[str] | list[Item]
Values = Mapping[str, Value]


def parts_of(spec: Spec) -> dict[str, Spec]:
    """What a character chooses of an item, such as its bonus."""
    assert spec.model
    return {key: part for key, part in specs_of(spec.model).items() if key != "entry"}


def typed(value: object) -> str:
    if isinstance(value, bool):
        return yes_or_no(value, "en")
    return "" if value is None else str(value)


def fields_of(campaign: Campaign, character: Character) -> dict[Field, object]:
    """As `Records` takes them, without what is worked out."""
    speller = Speller(binder_of(campaign, Problems(campaign.language)))
    left_out = {("id",), *(("extra", own.name) for own in campaign.game.own_fields if own.formula)}
    fields = speller.fields(type(character), specs.values_of(character))
    return {field: value for field, value in fields if field not in left_out}


def values_of(campaign: Campaign, character: Character) -> dict[str, Value]:
    return {"/".join(field): for_form(character, field, one) for field, one in fields_of(campaign, character).items()}


def for_form(character: Character, field: Field, value: object) -> Value:
    spec = specs_of(type(character))[field[0]]
    if spec.kind == "items":
        return [_item(one) for one in value] if isinstance(value, list) else []
    if spec.kind == "reference" and spec.is_list:
        return list(map(str, value)) if isinstance(value, list) else []
    return "\n".join(map(typed, value)) if isinstance(value, list) else typed(value)


def _item(fields: dict[str, Any]) -> Item:
    name = {"name": fields["entry"]["name"]} if "entry" in fields else {}
    return {key: typed(value) for key, value in fields.items() if key != "entry"} | name


@dataclass(frozen=True)
class Tried:
    # None where there is an error.
    character: Character | None
    # Each has its key in place of a file.
    problems: list[Problem]


def tried(campaign: Campaign, character: Character, changes: Values) -> Tried:
    """It costs the same in a campaign of any size."""
    problems, found = Problems(campaign.language), None
    with problems:
        record = _record(campaign, character, values_of(campaign, character) | dict(changes))
        # As for a filled sheet, what a field cannot take is an error, and is not moved to the GM's notes.
        binder = replace(binder_of(campaign, problems).without_synonyms(), reads_return=True)
        if read := read_character(record, campaign.game, binder):
            found = campaign.game.with_own_results(campaign.tables, read)
    return Tried(None if problems.error_count else found, [_at_field(one, campaign) for one in problems.found])


def _record(campaign: Campaign, character: Character, values: Values) -> nodes.Mapping:
    fields: dict[str, Any] = {"id": character.id}
    for key, value in values.items():
        field, _, name = key.partition("/")
        spec, where = specs_of(type(character)).get(field), Where(key)
        if not spec or field == "id" or bool(name) != is_group(spec):
            # The campaign may have lost a field since the page was drawn.
            raise Unreadable(Where(), message("Characters have no field {key}. Discard your changes.", key=key))
        value = value.strip() if isinstance(value, str) else value
        if name:
            group = fields.setdefault(field, nodes.Mapping([], Where(field)))
            group.pairs += [(nodes.Scalar(name, where), nodes.node_of(value, where))] if value else []
        elif spec.kind == "items" and isinstance(value, list):
            items = [_defined(campaign, getattr(character, field), item) for item in value]
            fields[field] = [nodes.node_of(item, Where(f"{key}/{at}")) for at, item in enumerate(items)]
        elif spec.kind == "text" and spec.is_list and isinstance(value, str):
            fields[field] = [line.strip() for line in value.splitlines()]
        else:
            fields[field] = value
    pairs = [(nodes.Scalar(key, Where(key)), nodes.node_of(value, Where(key))) for key, value in fields.items()]
    if not str(values["name"]).strip():
        raise Unreadable(Where("name"), message("A name is needed, with a letter or a digit in it."))
    return nodes.Mapping(pairs, Where())


def _defined(campaign: Campaign, carried: tuple[Carried, ...], item: Item | str) -> object:
    if isinstance(item, str):
        return item
    own = next((one.entry for one in carried if "name" in item and one.entry.id == item.get("id")), None)
    fields: dict[str, object] = {key: text.strip() for key, text in item.items() if key != "name"}
    return fields | ({"entry": own.model_dump(mode="json", by_alias=True, exclude={"source"})} if own else {})


def _at_field(problem: Problem, campaign: Campaign) -> Problem:
    """The form need not be told whose it is. A score that is missing has no place, so its name gives one."""
    if not problem.about:
        return problem
    (name, topic), key = problem.about, problem.where.file
    spec = specs_of(campaign.game.character).get(key or topic)
    opening = message("{subject}: {text}", subject=name, text="")
    en, fr = problem.text.en.removeprefix(opening.en), problem.text.fr.removeprefix(opening.fr)
    if spec and spec.scores:
        terms = campaign.game.vocabulary.groups[spec.source]
        missing = (f"{spec.key}/{id_}" for id_, term in terms.items() if en.startswith(f"{term.en} "))
        key = next(missing, spec.key)
    elif spec and is_group(spec) and topic != spec.key:
        key = f"{spec.key}/{topic}"
    text = Text(en[:1].upper() + en[1:], fr[:1].upper() + fr[1:])
    return replace(problem, where=Where(key), text=text)
