"""The examples in a starter campaign: a game's own, or else ones made from its entries."""

from collections.abc import Mapping
from typing import Any

import yaml

from vttbridge.language import Text, Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character, Entry, Gear, Model, Range, Scaled
from vttbridge.model.sections import Section
from vttbridge.model.specs import Spec, specs_of
from vttbridge.reading.formats import disk
from vttbridge.reading.game.sections import read_section
from vttbridge.reading.keys import keys_of


class _Texts(Section):
    examples: str = ""
    character: str


class Examples(Section):
    """Each spreadsheet is a cell for each column."""

    weapons: dict[str, str] = {}
    armour: dict[str, str] = {}
    characters: dict[str, str] = {}
    texts: _Texts


def examples_of(base: Campaign, texts: Mapping[str, str]) -> Examples:
    """`texts` are those of the common starter."""
    name = f"starter/{base.language}.yaml"
    if disk.is_file(base.stock.folder / name):
        return read_section(base.stock.folder, name, Examples, language=base.language)
    return _Derived(base, texts).examples()


class _Derived:
    def __init__(self, base: Campaign, texts: Mapping[str, str]) -> None:
        self._base, self._words, self._texts = base, base.words, texts
        game, tables = base.game, base.tables
        weapons = [weapon for weapon in tables.weapons if weapon != game.bare_hands(tables).entry]
        self._weapon = (weapons or tables.weapons)[0]
        self._armour = next(iter(tables.armour), None)
        average = game.ordinary(tables, None, None)
        filled = {group: getattr(average, group) or getattr(base.nobody(), group) for group in game.score_groups}
        self._character = average.model_copy(update=filled)
        # An entry that a rule names cannot be left out, and the last is the least likely to be.
        self._spare = weapons[1:][-1:]

    def examples(self) -> Examples:
        return Examples(
            weapons=self._gear_row(self._weapon),
            armour=self._gear_row(self._armour) if self._armour else {},
            characters=self._roster_row(),
            texts=_Texts(examples=self._settings(), character=self._character_file()),
        )

    def _column(self, model: type[Model], table: str, key: str) -> str:
        """Its name, unless that would be read as another field."""
        group, _, id_ = key.rpartition(".")
        label = self._words.term(group or "fields", id_)
        return label if keys_of(model, self._words.vocabulary, table).find(label) == key else id_

    def _key(self, key: str) -> str:
        return self._column(type(self._character), "characters", key).lower()

    def _gear_row(self, entry: Gear) -> dict[str, str]:
        cells = {"id": f"example-{entry.TABLE}", "name": f"{self._texts['example']} ({self._words.of(entry.name)})"}
        for key, spec in specs_of(type(entry)).items():
            if key not in Gear.model_fields:
                cells[key] = _cell(spec, getattr(entry, spec.name), self._words)
        cells |= {"secret": self._words("ui.no"), "gm_notes": "", "notes": self._texts["replace"]}
        return {self._column(type(entry), entry.TABLE, key): cell for key, cell in cells.items()}

    def _own_fields(self) -> list[Spec]:
        specs = specs_of(type(self._character))
        own = (spec for key, spec in specs.items() if key not in Character.model_fields)
        return [spec for spec in own if not (spec.is_list or spec.is_stated)]

    def _scores(self, group: str) -> dict[str, int]:
        held = getattr(self._character, group)
        return {f"{group}.{id_}": held[id_] for id_ in self._words.vocabulary.groups[group] if id_ in held}

    def _gear(self) -> dict[str, list[str]]:
        return {"weapons": [self._named(self._weapon)], "armour": [self._named(self._armour)] if self._armour else []}

    def _named(self, entry: Entry) -> str:
        name = self._words.of(entry.name)
        return name if name.replace(" ", "").isalpha() else entry.id

    def _roster_row(self) -> dict[str, str]:
        cells = {"id": "example-npc", "name": f"{self._texts['example']} 2", "count": "1"}
        for spec in self._own_fields():
            if spec.scores:
                cells |= {key: str(score) for key, score in self._scores(spec.key).items()}
            else:
                cells[spec.key] = _cell(spec, getattr(self._character, spec.name), self._words)
        cells |= {table: ", ".join(names) for table, names in self._gear().items()}
        cells["gm_notes"] = self._texts["replace"]
        return {self._column(type(self._character), "characters", key): cell for key, cell in cells.items()}

    def _character_file(self) -> str:
        fields: dict[str, Any] = {"id": "example", "name": self._texts["example"]}
        fields["role"] = self._words.term("roles", "pc").lower()
        for spec in self._own_fields():
            value = getattr(self._character, spec.name)
            if spec.scores:
                fields[spec.key] = {self._key(key): score for key, score in self._scores(spec.key).items()}
            elif value is not None:
                fields[spec.key] = value if spec.kind == "integer" else _cell(spec, value, self._words)
        fields |= {**self._gear(), "notes": self._texts["replace"]}
        return _yaml({self._key(key): value for key, value in fields.items()})

    def _settings(self) -> str:
        changes: dict[str, object] = {"exclude": [self._named(entry) for entry in self._spare]}
        changes["modifiers"] = {entry.id: entry.value for entry in self._base.tables.modifiers[:1]}
        changes["house_rules"] = self._texts["house_rule"]
        lines = []
        for key, value in changes.items():
            if value:
                name = key if self._base.language == "en" else self._words.term("fields", key).lower()
                lines += [f"## {self._texts[key]}", *(f"# {line}" for line in _yaml({name: value}).splitlines())]
        return "\n".join(lines)


def _yaml(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)


def _cell(spec: Spec, value: object, words: Words) -> str:
    """As a GM would type it."""
    match value:
        case None:
            return ""
        case bool():
            return words("ui.yes" if value else "ui.no")
        case Text():
            return words.of(value)
        case Range(min=low, max=high):
            return str(low) if low == high else words("ui.range", low=low, high=high)
        case Scaled(trait=str(trait), factor=factor, plus=plus):
            return trait + f" x {factor:g}" * (factor != 1) + f" {plus:+}" * bool(plus)
        case Scaled(plus=plus):
            return str(plus)
        case tuple():
            return ", ".join(map(str, value))
        case str() if spec.kind == "choice":
            name = words.term(spec.source, value)
            return name if words.vocabulary.names(spec.source, spec.choices).find(name) == value else value
    return f"{value:g}" if isinstance(value, float) else str(value)
