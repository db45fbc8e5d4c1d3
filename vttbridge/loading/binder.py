"""Reads a mapping into a model: keys by any of their names, values as people write them, every fault with its place."""

import re
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from vttbridge.loading import values
from vttbridge.loading.carried import is_copy_of, split_item
from vttbridge.loading.keys import TRAITS, Keys, keys_of
from vttbridge.loading.messages import field_name, unknown_key, validation_text
from vttbridge.loading.nodes import Mapping, Node, Scalar, is_blank, is_dash, items_of, mapping_of, pairs_of, scalar_of
from vttbridge.loading.problems import Problem, Problems, Unreadable, Where, suggestion
from vttbridge.loading.score_names import misspellings, score_id
from vttbridge.loading.yaml_file import given_twice
from vttbridge.rules import cells
from vttbridge.rules.fields import CellParser, Spread
from vttbridge.rules.models import MAX_NAME, MAX_SCORE, Entry, Flaw, Model, Tables
from vttbridge.rules.specs import Spec, specs_of
from vttbridge.rules.text import Text, quoted, slug
from vttbridge.rules.words import Names, Vocabulary

ModelT = TypeVar("ModelT", bound=Model)

_NOTES = ("notes", "gm_notes")


@dataclass
class Given:
    """The fields that a mapping gives, and where each was written."""

    where: Where
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[tuple[str, ...], Where] = field(default_factory=dict)
    # Fields that were written but could not be read, and so are not also reported as missing.
    failed: set[str] = field(default_factory=set)

    def place(self, path: tuple[str, ...]) -> Where:
        return self.places.get(path[:2]) or self.places.get(path[:1]) or self.where


@dataclass
class Binder:
    vocabulary: Vocabulary
    problems: Problems
    # For references and carried items.
    tables: Tables | None = None
    # The stock data must give both languages itself.
    fills_language: bool = True
    # Names of entries that were refused: a reference to one is not a second mistake.
    refused: set[str] = field(default_factory=set)
    excluded: Names = field(default_factory=lambda: Names(()))
    _cells: dict[tuple[CellParser, str, bool], object] = field(default_factory=dict)
    _keys: dict[tuple[type[Model], str], Keys] = field(default_factory=dict)

    def keys(self, model: type[Model], table: str = "") -> Keys:
        if (model, table) not in self._keys:
            self._keys[model, table] = keys_of(model, self.vocabulary, table)
        return self._keys[model, table]

    def bind(self, model: type[ModelT], node: Node, strict: bool = False) -> ModelT | None:
        return self.build(model, self.read(model, mapping_of(node), strict=strict))

    def read(self, model: type[Model], node: Mapping, table: str = "", strict: bool = False) -> Given:
        """With `strict`, every unknown key is an error."""
        given, keys = Given(node.where), self.keys(model, table)
        strays = []
        for key_node, value in node.pairs:
            if not (key := keys.find(key_node.text)):
                strays.append((key_node, value))
            elif not is_blank(value) and not (is_dash(value) and not keys.reads_dash(key)):
                before = self.problems.error_count
                with self.problems:
                    self._take(model, keys, given, key, key_node, value)
                if self.problems.error_count > before:
                    given.failed |= {key.split(".")[0], *(keys.specs if key in model.SHORTHANDS else ())}
        for key_node, value in strays:
            self._stray(keys, given, key_node, value, node, strict)
        self.report(list(misspellings(given.values, keys, self.vocabulary)), given)
        return given

    def build(self, model: type[ModelT], given: Given) -> ModelT | None:
        try:
            instance = model.model_validate(given.values)
        except ValidationError as error:
            for detail in error.errors():
                path = tuple(map(str, detail["loc"]))
                if not (detail["type"] == "missing" and path[0] in given.failed):
                    self.problems.error(
                        given.place(path), validation_text(detail, model, given.values, self.vocabulary)
                    )
            return None
        if given.failed:
            return None
        return instance if self.report(list(instance.flaws()), given) else None

    def report(self, flaws: list[Flaw], given: Given) -> bool:
        """True where none is an error."""
        for flaw in flaws:
            self.problems.add(Problem(given.place(flaw.path), flaw.text, flaw.is_warning))
        return all(flaw.is_warning for flaw in flaws)

    def _take(self, model: type[Model], keys: Keys, given: Given, key: str, key_node: Scalar, value: Node) -> None:
        if (key,) in given.places and key_node.where.column and key in keys.specs and keys.specs[key].is_list:
            # A roster may give each weapon a column.
            given.values[key] = [*given.values.get(key, ()), *cast("list[object]", self._value(keys.specs[key], value))]
            return
        if (key,) in given.places:
            raise Unreadable(key_node.where, given_twice(key_node.text, given.places[key,]))
        given.places[key,] = value.where
        if key == TRAITS:
            self._traits(model, keys, given, value)
        elif "." in key:
            group, id_ = key.split(".")
            self._score(given, group, id_, value)
        elif (spec := keys.specs.get(key)) and spec.scores:
            given.places[key,] = key_node.where
            for name, score in pairs_of(value):
                with self.problems:
                    self._score(given, key, score_id(name, spec, keys, self.vocabulary), score)
        else:
            read = self._value(spec, value) if spec else values.parsed(value, model.SHORTHANDS[key], self.vocabulary)
            for filled, item in (read if isinstance(read, Spread) else {key: read}).items():
                given.values[filled] = item
                given.places.setdefault((filled,), value.where)

    def _value(self, spec: Spec, node: Node) -> object:
        if spec.kind == "raw":
            return node
        if spec.model and spec.kind == "model" and (isinstance(node, Mapping) or not spec.parser):
            return self.read(spec.model, mapping_of(node), strict=True).values
        if spec.parser:
            return self._parsed(node, spec.parser)
        if not spec.is_list:
            return self._single(spec, node)
        read = []
        for item in values.named_items(node, self._names(spec)) if spec.source else items_of(node):
            with self.problems:
                read.append(self._single(spec, item))
        return [item for item in read if item is not None]

    def _single(self, spec: Spec, node: Node) -> object:
        match spec.kind:
            case "integer" | "number" | "flag":
                parser = {"integer": cells.integer, "number": cells.decimal, "flag": cells.yes_or_no}[spec.kind]
                return self._parsed(node, parser)
            case "choice":
                return values.choice(node, spec.source, spec.choices, self.vocabulary)
            case "reference":
                return self._reference(spec, node)
            case "items":
                return self._item(spec, node)
        text = values.bilingual(node, spec.key not in _NOTES, self.vocabulary)
        if self.fills_language:
            text = Text(text.en or text.fr, text.fr or text.en)
        return text if spec.kind == "bilingual" else text[self.problems.language]

    def _parsed(self, node: Node, parser: CellParser) -> object:
        """A long table repeats a few cells many times."""
        scalar = scalar_of(node)
        key = parser, scalar.text, scalar.is_date
        if key not in self._cells:
            self._cells[key] = values.parsed(scalar, parser, self.vocabulary)
        return self._cells[key]

    def _names(self, spec: Spec) -> Names:
        assert self.tables
        return self.tables.names(spec.source)

    def _reference(self, spec: Spec, node: Node) -> str | None:
        if slug(scalar_of(node).text) in self.refused:
            return None
        if not self._names(spec).matches(written := scalar_of(node).text) and self.excluded.matches(written):
            shown = quoted(written)
            raise Unreadable(
                node.where, Text(f"{shown.en} is excluded in campaign.yaml.", f"campaign.yaml exclut {shown.fr}.")
            )
        return values.reference(node, self._names(spec), spec.source)

    def _item(self, spec: Spec, node: Node) -> Model | None:
        """`Pistolet`, `Pistolet (4)`, `{id: pistol, bonus: 4}`, or an item with a `definition` of its own."""
        assert spec.model and self.tables
        if isinstance(node, Scalar) and (
            node.text in ("-", "–", "—") or slug(node.text) in ("none", "aucune", "aucun")
        ):
            return None
        name, pairs = split_item(node, spec.model, self._names(spec), self.vocabulary)
        given = self.read(spec.model, Mapping(pairs, node.where), strict=True)
        if "entry" in given.values:
            entry_model = specs_of(spec.model)["entry"].model
            assert entry_model and issubclass(entry_model, Entry)
            own = Given(node.where, given.values["entry"], failed=given.failed)
            own.values.setdefault("id", slug(scalar_of(name).text if name else own.values.get("name", Text("", "")).en))
            entry = self.build(entry_model, own)
            known = self.tables.by_id[spec.source].get(own.values["id"])
            if not entry:
                return None
            given.values["entry"] = (
                known if known and is_copy_of(known, entry) else entry.model_copy(update={"source": "campaign"})
            )
        elif not name:
            raise Unreadable(
                node.where, Text("This item needs an id or a name.", "Il faut un id ou un nom à cet objet.")
            )
        elif id_ := self._reference(spec, name):
            given.values["entry"] = self.tables.by_id[spec.source][id_]
        else:
            return None
        return self.build(spec.model, given)

    def _traits(self, model: type[Model], keys: Keys, given: Given, node: Node) -> None:
        traits = tuple(key for key, spec in keys.specs.items() if spec.is_trait)
        for name, value in pairs_of(node):
            with self.problems:
                key = values.choice(name, "fields", traits, self.vocabulary)
                if is_blank(value) and keys.specs[key].kind != "flag":
                    shown, example = (
                        quoted(name.text),
                        quoted(f"{name.text} {'3' if keys.specs[key].kind == 'number' else '2d6'}"),
                    )
                    raise Unreadable(
                        name.where,
                        Text(
                            f"{shown.en} needs a value: {example.en}.", f"{shown.fr} demande une valeur : {example.fr}."
                        ),
                    )
                self._take(model, keys, given, key, name, Scalar("yes", value.where) if is_blank(value) else value)

    def _score(self, given: Given, group: str, id_: str, node: Node) -> None:
        if (group, id_) in given.places:
            raise Unreadable(node.where, given_twice(id_, given.places[group, id_]))
        if not is_blank(node) and not is_dash(node):
            given.places[group, id_] = node.where
            given.values.setdefault(group, {})[id_] = values.parsed(node, cells.integer, self.vocabulary)
        elif id_ not in self.vocabulary.groups[group]:
            shown = quoted(id_)
            self.problems.warn(
                node.where,
                Text(f"{shown.en} has no score, so it is left out.", f"{shown.fr} n’a pas de score : ignoré."),
            )

    def _stray(self, keys: Keys, given: Given, key: Scalar, value: Node, node: Mapping, strict: bool) -> None:
        closest = keys.names.closest(key.text, 0.6 if strict else 0.75)
        if not node.is_row:
            # With no value, it is most often the tail of a text that a comma cut.
            is_error = strict or bool(closest) or is_blank(value)
            known = [field_name(self.vocabulary, known) for known in keys.specs] if not is_blank(value) else []
            self.problems.add(Problem(key.where, unknown_key(key.text, closest, is_error, known), not is_error))
            return
        shown = quoted(key.text)
        group = next((spec.key for spec in keys.specs.values() if spec.scores and spec.scores.free), None)
        if (
            group
            and isinstance(value, Scalar)
            and re.fullmatch("[0-9]{1,2}", value.text)
            and int(value.text) <= MAX_SCORE
        ):
            self._score(given, group, values.text(key, one_line=True)[:MAX_NAME], value)
            given.places[group, values.text(key, one_line=True)[:MAX_NAME]] = key.where
            under = field_name(self.vocabulary, group)
            text = Text(
                f"Unknown column {shown.en}: read as one of the {under.en}.",
                f"Colonne inconnue {shown.fr} : lue parmi les {under.fr}.",
            )
        else:
            text = Text(
                f"Unknown column {shown.en}: it is not read.", f"Colonne inconnue {shown.fr} : elle n’est pas lue."
            )
        self.problems.warn(key.where, text + suggestion(closest))
