"""The JSON Schema of compendium.json. It allows unknown keys, since later releases may add some."""

from collections.abc import Sequence

from vttbridge.language import LANGUAGES
from vttbridge.model.compendium import Json
from vttbridge.model.models import Carried, Entry, Gear, Model
from vttbridge.model.specs import Spec, specs_of
from vttbridge.model.stock import Stock
from vttbridge.version import FORMAT

_STRING: Json = {"type": "string"}


def compendium_schema(stocks: Sequence[Stock]) -> Json:
    cell = {"type": ["string", "number", "null"]}
    table = _object(id=_STRING, title=_STRING, columns=_array(_STRING), rows=_array(_array(cell)))
    shared = _object(
        format={"type": "integer", "minimum": 1, "maximum": FORMAT},
        id=_STRING,
        game={"enum": [stock.game.id for stock in stocks]},
        title=_STRING,
        version=_STRING,
        language={"enum": list(LANGUAGES)},
        constants={"type": "object"},
        tables=_array(table),
    )
    by_game = [{"if": _object(game={"const": stock.game.id}), "then": _of_game(stock)} for stock in stocks]
    return shared | {"allOf": by_game}


def _of_game(stock: Stock) -> Json:
    game = stock.game
    scores = _object(initiative={"type": "integer"}, defence={"type": "object"}, weapons=_array(_object(id=_STRING)))
    return _object(
        rulings=_model(type(stock.tables.rulings)),
        characters=_array(_model(game.character, scores=scores)),
        **{table: _array(_model(game.models.entries[table])) for table in game.tables.table_names()},
    )


def _model(model: type[Model], **more: Json) -> Json:
    fields = {key: _field(spec) for key, spec in specs_of(model).items() if not spec.field.exclude}
    if issubclass(model, Entry):
        fields |= {"name": _STRING, "names": fields["name"], "notes": _STRING}
    if issubclass(model, Gear):
        fields["traits"] = _array({"enum": [key for key, spec in specs_of(model).items() if spec.is_trait]})
    if issubclass(model, Carried):
        fields["id"] = _STRING
    # A compendium from before a field was added lacks it, and such a field always has a default.
    optional = {key for key, spec in specs_of(model).items() if not spec.field.is_required()}
    return _object(**fields, **more) | {"required": [key for key in (*fields, *more) if key not in optional]}


def _field(spec: Spec) -> Json:
    schema: Json
    if spec.model:
        schema = _model(spec.model)
    elif spec.choices and spec.field.is_required():
        # A campaign may add skills and classes.
        schema = {"type": "string", "examples": list(spec.choices)}
    elif spec.choices and spec.key != "trait":
        schema = {"enum": list(spec.choices)}
    elif spec.kind == "bilingual":
        schema = _object(**dict.fromkeys(LANGUAGES, _STRING))
    elif spec.kind == "scores":
        schema = {"type": "object", "additionalProperties": {"type": "integer"}}
    elif spec.kind == "texts":
        schema = {"type": "object", "additionalProperties": _STRING}
    else:
        schema = {"type": {"integer": "integer", "number": "number", "flag": "boolean"}.get(spec.kind, "string")}
    schema = _array(schema) if spec.is_list else schema
    return {"anyOf": [schema, {"type": "null"}]} if spec.is_nullable else schema


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _array(items: Json) -> Json:
    return {"type": "array", "items": items}
