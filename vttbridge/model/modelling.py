"""Makes a game's models from its game.yaml."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, PlainSerializer, create_model

from vttbridge.language import Text, Vocabulary
from vttbridge.model import cells, notations
from vttbridge.model.attack import Request
from vttbridge.model.definition import Amount, Definition, FieldDefinition, Guess, Item, TableDefinition
from vttbridge.model.fields import Carries, CellParser, Computed, OneOf, Only, Parsed, Refers, Scores, Trait, Uses
from vttbridge.model.models import (
    MAX_SCORE,
    MOST_HELD,
    MOST_TEXTS,
    STATED,
    Carried,
    Character,
    Entry,
    Flaw,
    Gear,
    Line,
    Model,
    Modifier,
    Note,
    Range,
    Scaled,
    Tables,
)
from vttbridge.rules.dice import Dice

ModelT = TypeVar("ModelT", bound=Model)
# A field's annotation and its default, or `...` where it is required.
_Field = tuple[Any, Any]

BASES: dict[str, type[Entry]] = {"weapons": Gear, "armour": Gear, "wounds": Entry, "modifiers": Modifier}


@dataclass(frozen=True)
class Models:
    tables: type[Tables]
    entries: Mapping[str, type[Entry]]
    carried: Mapping[str, type[Carried]]
    character: type[Character]
    request: type[Request]
    check_request: type[Model]
    round: type[Model]
    constants: type[Model]
    rulings: type[Model]


@dataclass(frozen=True)
class Modeller:
    definition: Definition
    vocabulary: Vocabulary
    constants: Mapping[str, Any]
    # What the rules find wrong with an entry, an item or the tables, given the name of its kind.
    flaws: Callable[[str, Any], Iterable[Flaw]]
    uses: Callable[[str], Uses]
    # The ids that a campaign has added. An entry that says nothing of such a class has 0 in it.
    added: Collection[str] = ()

    def models(self) -> Models:
        definition = self.definition
        tables = dict.fromkeys(BASES, TableDefinition()) | definition.tables
        entries = {name: self._entry(name, table) for name, table in tables.items()}
        carried = {name: self._carried(name, definition.copy_of(name), entries[name]) for name in definition.kinds}
        items = {name: (Annotated[_many(model), Carries(name)], ()) for name, model in carried.items()}
        switches = {
            name: (Annotated[_one_of(choices), OneOf("choices")], choices[0])
            for name, choices in definition.switches.items()
        }
        rulings = _model("Rulings", Model, switches)
        constants = _model("Constants", Model, dict.fromkeys(self.constants, (Annotated[Any, _AS_CONSTANT], ...)))
        lists = {name: (_many(model), ...) for name, model in entries.items()}
        whole = _model("Tables", Tables, {"rulings": (rulings, ...), "constants": (constants, ...), **lists})
        whole.MORE_FLAWS, whole.KINDS = partial(self.flaws, "tables"), definition.kinds
        check_options = {**definition.check_options, "bonus": FieldDefinition(type="number", min=-50)}
        character = _model("Character", Character, self._fields(definition.character, False) | items | self._stated())
        character.KINDS = definition.kinds
        character.DEFINED, character.USES = definition.character, partial(self.uses, "characters")
        return Models(
            whole,
            entries,
            carried,
            character,
            _model("Request", Request, self._fields(definition.options, is_needed=False)),
            _model("Check", Model, self._fields(check_options, is_needed=False)),
            _model("Round", Model, self._fields(definition.round, is_needed=False)),
            constants,
            rulings,
        )

    def amount(self, amount: Amount) -> int:
        return amount if isinstance(amount, int) else int(self.constants[amount])

    def ids(self, group: str | None) -> tuple[str, ...]:
        return tuple(self.vocabulary.groups[group]) if group else ()

    def _stated(self) -> dict[str, _Field]:
        numbers: Any = dict[str, Annotated[int, Field(ge=-MOST_HELD, le=MOST_HELD)]]
        mark = Scores(STATED, low=-MOST_HELD, high=MOST_HELD, is_stated=True)
        return {STATED: (Annotated[numbers, mark], {})} if self.definition.stated else {}

    def _entry(self, name: str, table: TableDefinition) -> type[Entry]:
        model = _model(name.title(), base_of(name, self.definition), self._fields(table.fields, is_needed=True))
        columns = {
            key: self.vocabulary.names("unused-columns", (one.column,))
            for key, one in table.fields.items()
            if one.column
        }
        model.FROM_COLUMNS = {
            key: partial(notations.in_column, names, self.amount(table.fields[key].max))
            for key, names in columns.items()
        }
        shorthands: dict[str, CellParser] = {}
        each: tuple[str, ...] = ()
        for key, field in table.fields.items():
            if field.type == "band":
                shorthands[key] = notations.band
            elif field.one_for_each:
                each = self.ids(field.one_for_each)
                shorthands[key] = partial(notations.one_for_each, each, field.or_dice)
            elif field.total:
                shorthands[field.total.name] = partial(notations.total, key, field.total, self.amount(field.total.base))
        model.DEFINED, model.USES = table.fields, partial(self.uses, name)
        model.SHORTHANDS, model.MAIN_FIELD = shorthands, table.main or model.MAIN_FIELD
        model.GUESSES, model.MORE_FLAWS = (
            partial(_guessed, table.assumed, tuple(key for key in each if key not in self.added)),
            partial(self.flaws, name),
        )
        if issubclass(model, Gear):
            model.TABLE, model.FAMILY_FIELD = name, table.family
        return model

    def _carried(self, name: str, item: Item, entry: type[Entry]) -> type[Carried]:
        fields = {"entry": (entry, ...), **self._fields(item.fields, is_needed=False)}
        model = _model(f"Carried{name.title()}", Carried, fields)
        model.MAIN_FIELD, model.MORE_FLAWS = item.main, partial(self.flaws, f"carried {name}")
        return model

    def _fields(self, fields: Mapping[str, FieldDefinition], is_needed: bool) -> dict[str, _Field]:
        """With `is_needed`, a field with no default is required; otherwise it starts empty."""
        made: dict[str, _Field] = {}
        for key, field in fields.items():
            if field.type == "band":
                made |= dict.fromkeys(("min", "max"), (self._end(field) | None, None))
            elif field.one_for_each:
                model = self._range(field)
                span = Annotated[model, Parsed(notations.span)]  # type: ignore[valid-type]
                made |= {
                    id_: (span, model(min=0, max=0) if id_ in self.added else ...)
                    for id_ in self.ids(field.one_for_each)
                }
            else:
                made[key] = self._field(key, field, is_needed)
        return made

    def _field(self, key: str, field: FieldDefinition, is_needed: bool) -> _Field:
        kind, marks, empty = self._kind(key, field)
        default: Any = (
            empty
            if not is_needed or field.type in ("flag", "ids", "entries", "numbers", "line", "lines", "prose")
            else ...
        )
        if field.default is not None:
            is_number = field.type in ("number", "loss", "metres")
            default = self.amount(field.default) if is_number else field.default
        elif field.optional or default is None:
            kind, default = kind | None, None
        marks += [Computed()] * bool(field.column)
        marks += [Trait()] * field.trait + [Only(field.only)] * (field.only != "any")
        return Annotated[(kind, *marks, Field(description=field.help))], default

    def _end(self, field: FieldDefinition) -> Any:
        """Of a range or a band, which may be as far below 0 as above."""
        most = self.amount(field.max)
        return Annotated[int, Field(ge=-most, le=most)]

    def _range(self, field: FieldDefinition) -> type[Range]:
        if (most := self.amount(field.max)) == MAX_SCORE:
            return Range
        return _model(f"Range{most}", Range, dict.fromkeys(("min", "max"), (self._end(field), ...)))

    def _kind(self, key: str, field: FieldDefinition) -> tuple[Any, list[object], object]:
        """The type, its marks and its empty value."""
        low, high = self.amount(field.min), self.amount(field.max)
        number, zero = Annotated[int, Field(ge=low, le=high)], min(max(0, low), high)
        match field.type:
            case "number" if field.dice:
                return number, [Parsed(cells.die)], zero
            case "number":
                return number, [Parsed(partial(notations.number_plus, key, *pair)) for pair in field.plus.items()], zero
            case "loss":
                return number, [Parsed(cells.loss)], zero
            case "numbers":
                return _many(number), [Parsed(cells.integers)], ()
            case "flag":
                return bool, [], False
            case "choice":
                return _one_of(field.among or self.ids(field.source)), [OneOf(field.source or key)], None
            case "text":
                return Text, [], None
            case "line" | "prose":
                return Line if field.type == "line" else Note, [], ""
            case "lines":
                return _many(Line), [Field(max_length=MOST_TEXTS)], ()
            case "dice":
                # Where there may be no dice at all, 0 says so.
                parser: CellParser = partial(notations.printed_dice, key)
                if field.optional:
                    parser = cells.dice_or_amount if field.fixed else cells.dice
                return Dice, [Parsed(parser), PlainSerializer(str, when_used="unless-none")], None
            case "metres":
                return float, [Parsed(cells.metres), Field(ge=0)], 0
            case "range":
                return (
                    self._range(field),
                    [Parsed(partial(notations.noted_span, key, field.starred, field.radius))],
                    None,
                )
            case "scaled":
                trait: Any = Annotated[_one_of(self.ids(field.source)) | None, OneOf(field.source)]
                parser = partial(notations.scaled, key, field.source, field.starred)
                return _model("Scaled", Scaled, {"trait": (trait, None)}), [Parsed(parser)], None
            case "scores":
                combat = self.ids(key) if field.combat is None and field.free else field.combat or ()
                scores: Any = dict[str, number]  # type: ignore[valid-type]
                return (
                    scores,
                    [Scores(key, field.free, combat, low, high, field.listed, field.unlisted, are_dice=field.dice)],
                    {},
                )
        marks: list[object] = [Refers(field.source)] if field.type in ("entry", "entries") else []
        return (_many(str), marks, ()) if field.type in ("ids", "entries") else (str, marks, None)


def base_of(table: str, definition: Definition) -> type[Entry]:
    return Gear if table in definition.kinds else BASES.get(table, Entry)


def _constant(value: object) -> object:
    if not isinstance(value, Dice):
        return value
    return {"count": value.count, "sides": value.sides, "plus": value.plus} if value.is_plain else str(value)


_AS_CONSTANT = PlainSerializer(_constant)


def _model(name: str, base: type[ModelT], fields: Mapping[str, Any]) -> type[ModelT]:
    return create_model(name, __base__=base, **fields)


def _many(item: Any) -> Any:
    return tuple[item, ...]


def _one_of(choices: tuple[str, ...]) -> Any:
    return Literal[choices]


def _guessed(guesses: Iterable[Guess], each: tuple[str, ...], given: Mapping[str, Any]) -> Mapping[str, object]:
    """Where one of a field's classes is given, the others are 0."""

    def is_given(path: str) -> bool:
        key, _, part = path.partition(".")
        return bool(dict(given.get(key) or {}).get(part) if part else given.get(key))

    guessed = next((guess.values for guess in guesses if not guess.when or is_given(guess.when)), {})
    return guessed | ({key: {"min": 0, "max": 0} for key in each} if given.keys() & each else {})
