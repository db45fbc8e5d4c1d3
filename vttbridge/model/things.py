"""Models as the engine reads them, and their types as its checker does."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from vttbridge.language import Text, Vocabulary, placeholders_of, slug
from vttbridge.model.definition import Definition
from vttbridge.model.modelling import Models
from vttbridge.model.models import Entry, Model, Range, Scaled
from vttbridge.model.own_fields import OwnField
from vttbridge.model.specs import Spec, specs_of
from vttbridge.rules import shape
from vttbridge.rules.dice import Dice
from vttbridge.rules.shape import ActionShape, Shape, Type, joined, list_of, record_of
from vttbridge.rules.values import Record, Thing

# An entry keeps its model under this key, which no rule can name.
MODEL = "@"
# The other groups of words that a formula may take a name from.
_NAMING = ("formula-values", "formulas", "constants", "scores", "fields")
_HIDDEN: tuple[str, ...] = (
    "also",
    "portrait",
    "gm_notes",
    "picture",
    "secret",
    "extra",
    "specialties",
    "count",
    "recurring",
)
_HIDDEN += ("private_fields", "withheld")
_PLAIN_TYPES = {"integer": shape.NUMBER, "number": shape.DECIMAL, "flag": shape.FLAG, "bilingual": shape.TEXT}


class Written(str):
    """A user's own text, as against the rules'."""

    __slots__ = ()


# What the engine takes as it is.
_SIMPLE = frozenset((type(None), bool, int, float, str, Written, Text, Dice))


def thing_of(model: Model) -> Thing:
    thing = Thing()
    for key, spec in specs_of(type(model)).items():
        value = getattr(model, key)
        if spec.kind == "text" and key != "id" and isinstance(value, str):
            value = Written(value)
        thing[key] = value if type(value) in _SIMPLE else plain(value)
    if isinstance(model, Entry):
        thing["names"], thing[MODEL] = model.name, model
    return thing


def plain(value: Any) -> Any:
    # Models come last, since pydantic makes `isinstance` slow to say no.
    if value is None or isinstance(value, int | str | Text):
        return value
    if isinstance(value, tuple | list):
        return tuple(map(plain, value))
    if isinstance(value, dict):
        return Record({key: item if type(item) in _SIMPLE else plain(item) for key, item in value.items()})
    if isinstance(value, Range | Scaled):
        return Record(vars(value))
    return thing_of(value) if isinstance(value, Model) else value


def shape_of(
    definition: Definition,
    models: Models,
    vocabulary: Vocabulary,
    constants: Mapping[str, Any],
    own_fields: Sequence[OwnField] = (),
) -> Shape:
    things = {name: _fields(model) for name, model in models.entries.items()}
    for name, table in definition.tables.items():
        for key, field in table.fields.items():
            if field.one_for_each:
                each = {id_: things[name][id_] for id_ in vocabulary.groups[field.one_for_each]}
                things[name][key] = replace(record_of(each), is_inline=True)
    for name, carried in models.carried.items():
        things[f"carried {name}"] = _fields(carried) | {"entry": shape.thing(name), "count": shape.NUMBER}
    things["character"] = _fields(models.character) | {"name": shape.TEXT, "concept": shape.TEXT, "notes": shape.TEXT}
    things |= {"option": _fields(models.request), "check option": _fields(models.check_request)}
    things["tactic"] = (
        dict.fromkeys(("using", "weapon"), shape.ID)
        | {"action": replace(shape.ID, choices=tuple(definition.all_actions))}
        | things["option"]
    )
    # A tracker gives these two to a character in a fight. Anywhere else they are nothing.
    things["round"] = _fields(models.round)
    statuses = record_of(dict.fromkeys(vocabulary.groups["statuses"], shape.FLAG))
    things["character"] |= {"round": shape.thing("round"), "status": statuses}
    specs = specs_of(models.character)
    score_groups = [key for key, spec in specs.items() if spec.scores and not spec.is_stated]
    scores = {key: tuple(vocabulary.groups[spec.source]) for key, spec in specs.items() if key in score_groups}

    own_ids = {slug(field.name): field.id for field in own_fields}

    def spelt(written: str) -> str | None:
        return id_named(written, vocabulary, scores) or own_ids.get(slug(written))

    return Shape(
        things=things,
        tables=tuple(models.entries),
        constants={name: type_of(value) for name, value in constants.items()},
        rulings=_fields(models.rulings),
        scores=scores,
        words={
            group: {id_: placeholders_of(term) for id_, term in terms.items()}
            for group, terms in vocabulary.groups.items()
        },
        bounds={
            f"{kind}.{key}": (spec.low, spec.high)
            for kind, model in {
                "character": models.character,
                **{f"carried {name}": one for name, one in models.carried.items()},
            }.items()
            for key, spec in specs_of(model).items()
            if spec.low is not None and spec.high is not None and not spec.is_list
        },
        actions={name: ActionShape(one.kind, one.item, one.only) for name, one in definition.actions.items()},
        uncounted=frozenset(
            f"carried {kind}.{key}"
            for kind in definition.kinds
            for key, one in definition.copy_of(kind).fields.items()
            if one.uncounted
        ),
        own_numbers={field.id: field.name for field in own_fields if field.is_counted},
        stated=definition.stated,
        spelt=spelt,
    )


def id_named(written: str, vocabulary: Vocabulary, score_groups: Iterable[str]) -> str | None:
    """A formula may name a score or a value in either language."""
    found = (vocabulary.names(group).find(slug(written)) for group in (*score_groups, *_NAMING))
    return next((id_.replace("-", "_") for id_ in found if id_), None)


def type_of(constant: object) -> Type:
    if isinstance(constant, dict):
        return record_of({key: type_of(value) for key, value in constant.items()})
    if isinstance(constant, tuple):
        return list_of(joined(*map(type_of, constant)) if constant else shape.ANY)
    return {bool: shape.FLAG, int: shape.NUMBER, Dice: shape.DICE}.get(type(constant), shape.ID)


def _fields(model: type[Model]) -> dict[str, Type]:
    return {key: _type(spec) for key, spec in specs_of(model).items() if key not in _HIDDEN and not spec.scores}


def _type(spec: Spec) -> Type:
    if spec.kind == "items":
        single = shape.thing(f"carried {spec.source}")
    elif spec.kind == "reference":
        single = Type("reference", spec.source)
    elif spec.model:
        single = record_of(_fields(spec.model))
    elif spec.is_dice:
        single = shape.DICE
    else:
        single = _PLAIN_TYPES.get(spec.kind) or replace(shape.ID, choices=spec.choices or ())
    return list_of(single) if spec.is_list else single
