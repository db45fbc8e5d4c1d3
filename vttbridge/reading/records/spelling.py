"""The reverse of binding: a record's values as a form holds them, and as a file would spell them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from vttbridge.language import Language, Text, Words, slug
from vttbridge.model.models import Carried, Model
from vttbridge.model.specs import Spec, specs_of, values_of
from vttbridge.problems import Where
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Mapping as MappingNode
from vttbridge.reading.nodes import Scalar, node_of
from vttbridge.reading.records.binder import Binder

# `("bonus",)`, or a part of a group: `("skills", "blades")`, `("extra", "Price")`, `("specialties", "melee")`.
Field = tuple[str, ...]


def yes_or_no(is_yes: bool, language: Language) -> str:
    return (("no", "yes"), ("non", "oui"))[language == "fr"][is_yes]


def is_group(spec: Spec) -> bool:
    return spec.kind in ("scores", "texts")


def is_empty(value: object) -> bool:
    return value is None or value == [] or (isinstance(value, str) and not value.strip())


def same_field(one: Field, other: Field) -> bool:
    return one == other or (one[0] == other[0] and list(map(slug, one[1:])) == list(map(slug, other[1:])))


def pair_of(field: Field, value: object, where: Where) -> MappingNode:
    """A record that gives only this."""
    node = node_of({field[1]: value} if field[1:] else value, where)
    return MappingNode([(Scalar(field[0], where), node)], where)


@dataclass(frozen=True)
class Speller:
    """In the campaign's language."""

    binder: Binder

    @cached_property
    def _words(self) -> Words:
        return Words(self.binder.vocabulary, self.binder.problems.language)

    def fields(self, model: type[Model], values: Mapping[str, Any]) -> Iterator[tuple[Field, object]]:
        """A flag is a boolean, a choice or a reference an id, an item a dict, and anything else a text or a list."""
        for key, spec in specs_of(model).items():
            if spec.is_computed or key not in values:
                continue
            if is_group(spec):
                yield from (((key, name), str(part)) for name, part in values[key].items())
            else:
                yield (key,), self._plain(spec, values[key])

    def _plain(self, spec: Spec, value: Any) -> object:
        if isinstance(value, list | tuple):
            parts = [self._plain(spec, part) for part in value]
            return ", ".join(map(str, parts)) if spec.parser else parts
        if isinstance(value, Carried):
            return self._item(spec, value)
        if isinstance(value, Model | dict):
            return self._notation(spec, dict(value))
        if isinstance(value, Text):
            return value[self._words.language]
        if isinstance(value, float):
            return f"{value:g}".replace(".", "," if self._words.language == "fr" else ".")
        return value if isinstance(value, bool) else "" if value is None else str(value)

    def _notation(self, spec: Spec, parts: dict[str, Any]) -> str:
        if "min" in parts:
            low, high = str(parts["min"]), str(parts["max"])
            return low if low == high else self._words("ui.range", low=low, high=high)
        plus, factor = parts.get("plus", 0), float(parts.get("factor", 1))
        if not (parts.get("trait") and spec.model):
            return str(plus)
        trait = self._label(specs_of(spec.model)["trait"].source, parts["trait"])
        times = f" x {self._plain(spec, factor)}" if factor != 1 else ""
        return trait + times + (f" {'+' if plus > 0 else '-'} {abs(plus)}" if plus else "")

    def _item(self, spec: Spec, item: Carried) -> dict[str, object]:
        assert self.binder.tables
        is_listed = self.binder.tables.by_id[spec.source].get(item.entry.id) == item.entry
        own = {} if is_listed else {"entry": self._differences(item.entry)}
        return {"id": item.entry.id} | self._differences(item) | own

    def _differences(self, instance: Model) -> dict[str, object]:
        """From the defaults."""
        specs, found = specs_of(type(instance)), dict[str, Any]()
        given = {key: one for key, one in values_of(instance).items() if one != specs[key].field.default}
        given.pop("entry", None)
        for (key, *part), value in self.fields(type(instance), given):
            found[key] = found.get(key, {}) | {part[0]: value} if part else value
        return found

    def written(self, spec: Spec, value: object) -> object:
        """What to put in a file for one of the values that `fields` gives."""
        if isinstance(value, bool):
            return yes_or_no(value, self._words.language)
        if isinstance(value, list | tuple):
            return [self.written(spec, part) for part in value]
        if isinstance(value, dict) and spec.model:
            return self._written_parts(spec, specs_of(spec.model), value)
        if isinstance(value, str) and spec.kind in ("reference", "items"):
            return (
                self._written_parts(spec, {}, {"id": value})
                if spec.kind == "items"
                else self._entry_name(spec.source, value)
            )
        if isinstance(value, str) and spec.kind == "choice":
            return self._label(spec.source, value).lower()
        return value

    def _written_parts(self, spec: Spec, specs: dict[str, Spec], value: dict[str, object]) -> object:
        parts = {
            self.key((key,)): self.written(specs[key], one) if key in specs else one
            for key, one in value.items()
            if not is_empty(one) and key != "id"
        }
        if spec.kind != "items" or "entry" in value or "id" not in value:
            return ({"id": value["id"]} if "id" in value else {}) | parts
        name = self._entry_name(spec.source, str(value["id"]))
        if self.binder.own_words.has(name):
            return {"id": value["id"]} | parts
        return {self.key(("name",)): name} | parts if parts else name

    def key(self, field: Field, spec: Spec | None = None) -> str:
        """For the last step of a field."""
        if field[1:]:
            label = self._label(spec.source, field[1]) if spec and spec.scores else field[1]
            return label.lower() if label != field[1] else label
        return self._label("fields", field[0]).lower()

    def key_among(self, keys: Keys, id_: str) -> str:
        """A label such as “Compétences” names several fields, but only one of a given record's."""
        label = self._words.term("fields", id_).lower()
        return label if id_ != "id" and keys.find(label) == id_ else id_

    def _label(self, group: str, id_: str) -> str:
        """The id, where the label would not lead back to it."""
        term = self.binder.vocabulary.groups.get(group, {}).get(id_)
        label = term[self._words.language] if term else id_
        return label if self.binder.vocabulary.names(group).find(label) == id_ else id_

    def _entry_name(self, table: str, id_: str) -> str:
        assert self.binder.tables
        entry = self.binder.tables.by_id[table].get(id_)
        name = entry.name[self._words.language] if entry else id_
        return name if self.binder.tables.names(table).find(name) == id_ else id_
