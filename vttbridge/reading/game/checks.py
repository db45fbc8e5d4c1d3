"""What must hold between a game's game.yaml, its words and its constants."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from vttbridge.language import Names, Text, has_card, message, quoted
from vttbridge.model.attack import Request
from vttbridge.model.definition import Amount, Definition, FieldDefinition, Item, TableDefinition
from vttbridge.model.document_ids import OWN_TYPE
from vttbridge.model.modelling import BASES, base_of
from vttbridge.model.models import MOST_HELD, Carried, Character, Model, Tables
from vttbridge.problems import suggestion
from vttbridge.reading.game.game_words import Groups
from vttbridge.rules.checking.blocks import block_kinds
from vttbridge.rules.dice import parsed, results
from vttbridge.rules.errors import RulesError
from vttbridge.rules.shape import Shape

_Fault = tuple[tuple[str, ...], Text]

_OF_ENTRIES = ("number", "loss", "flag", "choice", "text", "dice", "metres", "range", "band", "scaled", "id", "ids")
_OF_CHARACTERS = ("scores", "number", "entries", "flag", "choice", "line", "lines", "prose")
_OF_OPTIONS = ("number", "flag", "choice", "entry", "numbers")
# JSON, files, commands and tabletops use these for ends of their own.
_TAKEN = {
    "game",
    "format",
    "names",
    "traits",
    "definition",
    "extra",
    "count",
    "recurring",
    "constructor",
    "prototype",
    "stated",
}
# A table gives its name to a file of the folder, and to a section of the rules.
_NO_TABLES = {"words", "screen", "theme", "sheet", "character", "option", "round", "tables", "mappings"}
_BLOCKS = block_kinds(Shape({}, (), {}, {}, {}, {}))
_COMMANDS_OWN = {"weapon", "also", "campaign", "json", "lang", "paper", "seed", "dice", "defence_dice", "help"}


def is_taken(key: str, base: type[Model] = Model) -> bool:
    return key in _TAKEN or key in base.model_fields or hasattr(base, key) or key.startswith("model_")


@dataclass(frozen=True)
class Checks:
    definition: Definition
    groups: Groups
    constants: Mapping[str, Any]

    def faults(self) -> Iterator[_Fault]:
        """Each with its path in game.yaml."""
        definition = self.definition
        yield from ((("switches", key), _taken()) for key in definition.switches if is_taken(key))
        yield from self._fields(("character",), definition.character, Character, _OF_CHARACTERS)
        yield from self._fields(("options",), definition.options, Request, _OF_OPTIONS)
        yield from ((("options", key), _taken()) for key in definition.options if key in _COMMANDS_OWN)
        yield from self._fields(("check_options",), definition.check_options, Request, ("number", "flag"))
        yield from self._fields(("round",), definition.round, Model, ("number", "flag", "choice"))
        yield from ((("character", key), _taken()) for key in definition.character if key in ("round", "status"))
        for name, table in definition.tables.items():
            yield from self._table(name, table)
        for name, action in definition.actions.items():
            if name in (*_BLOCKS, *_NO_TABLES, *BASES, *definition.tables, "steps") or action.item in (
                "actor",
                "target",
                "targets",
                "option",
            ):
                yield ("actions", name), _taken()
            yield from _among(("actions", name, "with"), action.kind, list(definition.kinds))
            if action.only and not action.kind:
                yield ("actions", name, "only"), message("The key {key} is missing.", key=quoted("with"))
            if action.rest and (action.kind or action.targets != "none"):
                yield ("actions", name, "rest"), message("A rest takes no entry and no target.")
        yield from self._roles()

    def _roles(self) -> Iterator[_Fault]:
        definition, roles, groups = self.definition, self.definition.roles, self.groups
        levels = definition.tables.get("wounds", TableDefinition()).fields
        known = {
            "simultaneous": list(groups["steps"]),
            "level_penalty": _of_type(levels, "number", "loss"),
            "level_out": _of_type(levels, "flag"),
            "actions": _of_type(definition.round, "number"),
            "best_division": _of_type(definition.options, "flag"),
            "experience": _of_type(definition.character, "number"),
            "declaration_cards": list(groups),
            "filed_by": _of_type(definition.character, "line"),
            "prose": list(definition.kinds[2:]),
            "sequences": [kind for kind in definition.kinds[2:] if _of_type(definition.tables[kind].fields, "ids")],
        }
        for key in roles.attack_signs:
            yield from _among(
                ("roles", "attack_signs"), key, list(definition.tables.get("weapons", TableDefinition()).fields)
            )
        for role, ids in known.items():
            yield from _among(("roles", role), getattr(roles, role), ids)
        for id_ in roles.foundry_statuses:
            yield from _among(("roles", "foundry_statuses"), id_, list(groups["statuses"]))
        for id_, term in groups.get(roles.declaration_cards or "", {}).items():
            if not has_card(id_, term, groups):
                text = message("{id} needs a sign before its name, and the text “declared-{id}” under `cards`.", id=id_)
                yield ("roles", "declaration_cards"), text

    def _table(self, name: str, table: TableDefinition) -> Iterator[_Fault]:
        path = "tables", name
        if name not in BASES and (is_taken(name, Tables) or name in _NO_TABLES or name in _BLOCKS):
            yield path, _taken()
        yield from self._item(path, table, base_of(name, self.definition), _OF_ENTRIES)
        if table.carried and name in ("wounds", "modifiers"):
            yield (*path, "carried"), message("Nobody carries wounds or modifiers.")
        elif table.carried and name in ("weapon", "base", OWN_TYPE):
            yield path, _taken()
        elif table.carried and name not in BASES and (is_taken(name, Character) or name in self.definition.character):
            yield path, message("A character already has a field of this name.")
        yield from self._item((*path, "carried"), self.definition.copy_of(name), Carried, ("number", "flag"))
        numbers = _of_type(table.fields | self.definition.copy_of(name).fields, "number")
        for key, field in self.definition.copy_of(name).fields.items():
            yield from _among((*path, "carried", "fields", key), field.needs, list(table.fields))
            yield from _among((*path, "carried", "fields", key), field.out_of, ["count", *numbers])
        for key, field in table.fields.items():
            yield from _among(
                (*path, "fields", key),
                field.column,
                list(self.groups["unused-columns"]) * (field.type == "number" and field.optional),
            )
        choices = [key for key, field in table.fields.items() if field.type == "choice"]
        yield from _among((*path, "family"), table.family, choices)
        for key in (key for guess in table.assumed for key in guess.values):
            yield from _among((*path, "assumed"), key, list(table.fields))

    def _item(self, path: tuple[str, ...], item: Item, base: type[Model], types: tuple[str, ...]) -> Iterator[_Fault]:
        yield from self._fields((*path, "fields"), item.fields, base, types)
        yield from _among((*path, "main"), item.main, [*item.fields, *base.model_fields])

    def _fields(
        self, path: tuple[str, ...], fields: Mapping[str, FieldDefinition], base: type[Model], types: tuple[str, ...]
    ) -> Iterator[_Fault]:
        of_type = partial(_of_type, fields)
        for key, field in fields.items():
            at = (*path, key)
            if is_taken(key, base) or (key in ("min", "max") and of_type("band")):
                yield at, _taken()
            elif field.type not in types:
                yield at, message("Here, the type is one of: {types}.", types=", ".join(types))
            else:
                yield from self._field(at, key, field, fields, base)
                yield from _idle_keys(at, field, is_copy=base is Carried)
                for flag in (field.starred, *field.plus.values()):
                    yield from _among(at, flag, [*of_type("flag"), *base.model_fields.keys() & {"marked"}])
                yield from _among(at, field.total.otherwise if field.total else None, of_type("flag"))
                for choice in field.unless:
                    yield from _among(at, choice, of_type("choice"))
                yield from _among(at, field.radius, of_type("metres"))
                yield from _among(at, field.or_dice, of_type("dice"))

    def _field(
        self, at: tuple[str, ...], key: str, field: FieldDefinition, fields: Mapping[str, object], base: type[Model]
    ) -> Iterator[_Fault]:
        group = {"scores": key, "scaled": field.source, "choice": field.source or key}.get(
            field.type, field.one_for_each
        )
        for name in (*field.listed, *field.unlisted):
            yield from _among(at, name, list(self.groups))
        if group is not None and not self.groups.get(group) and not field.free:
            yield (
                at,
                message("words.yaml has no group {group}. Add it, with a line for each value.", group=quoted(group)),
            )
            return
        ids = list(self.groups[group]) if group else []
        if field.one_for_each:
            yield from _among(at, field.type, ["range"])
            yield from ((at, _taken().then(quoted(id_))) for id_ in ids if is_taken(id_, base) or id_ in fields)
        if field.type in ("entry", "entries"):
            yield from _among(
                at, field.source, [name for name in BASES | self.definition.tables if name not in self.definition.kinds]
            )
        for id_ in field.combat or ():
            yield from _among(at, id_, ids)
        if field.type == "choice" and field.default is not None:
            yield from _among(at, str(field.default), list(field.among or ids))
        elif field.default is not None and field.type == "scores":
            yield at, message("A group of scores takes no default: remove it.")
        elif field.default is not None and field.type not in ("number", "loss", "metres"):
            yield at, message("This type takes no default. Write “optional: yes” if it may be left out.")
        else:
            yield from self._amounts(at, field)

    def _amounts(self, at: tuple[str, ...], field: FieldDefinition) -> Iterator[_Fault]:
        numbers = {name: value for name, value in self.constants.items() if type(value) is int}

        def value_of(amount: Amount) -> int:
            return numbers[amount] if isinstance(amount, str) else amount

        amounts = field.min, field.max, field.default, field.human, field.total and field.total.base
        names = [amount for amount in amounts if isinstance(amount, str)]
        if unknown := [fault for name in names for fault in _among(at, name, list(numbers))]:
            yield from unknown
            return
        low, high = value_of(field.min), value_of(field.max)
        if not -MOST_HELD <= low <= (low if field.default is None else value_of(field.default)) <= high <= MOST_HELD:
            yield at, message("Its min, default and max must be in that order, and within ±{most}.", most=MOST_HELD)


def _idle_keys(at: tuple[str, ...], field: FieldDefinition, *, is_copy: bool) -> Iterator[_Fault]:
    applies = {
        "dice": field.type == "scores" or (field.type == "number" and at[0] == "character"),
        "fixed": field.type == "dice",
        "rolled": field.type == "band",
        "column": at[0] == "tables" and not is_copy,
        "uncounted": is_copy,
        "needs": is_copy,
        "out_of": is_copy and field.type == "number",
    }
    for key in (key for key, is_read in applies.items() if getattr(field, key) and not is_read):
        yield (*at, key), message("{key} does nothing on this field: remove it.", key=quoted(key))
    with suppress(RulesError):
        if not field.rolled or ((dice := parsed(field.rolled)) and results(dice)):
            return
    yield (*at, "rolled"), message("Write dice here, such as 2d6 or d66.")


def _of_type(fields: Mapping[str, FieldDefinition], *wanted: str) -> list[str]:
    return [key for key, field in fields.items() if field.type in wanted]


def _taken() -> Text:
    return message("vttbridge uses this name itself. Choose another.")


def _among(path: tuple[str, ...], written: str | None, known: list[str]) -> Iterator[_Fault]:
    if written is not None and written not in known:
        closest = Names((name, ()) for name in known).closest(written)
        yield path, message("{name} is not known here.", name=quoted(written)) + suggestion(closest)
