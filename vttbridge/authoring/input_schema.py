"""JSON Schemas of the files that a GM writes. They check keys and shapes; only the loader checks the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from vttbridge.authoring.spelling import pattern_of, spellings
from vttbridge.model.compendium import Json
from vttbridge.model.models import Character, Entry, Model
from vttbridge.model.specs import Spec, specs_of
from vttbridge.model.stock import Stock
from vttbridge.reading.campaign.look import Colours
from vttbridge.reading.campaign.settings import Settings
from vttbridge.reading.keys import Keys, keys_of
from vttbridge.rules.limits import MOST_A_SIDE

_SCALAR: Json = {"type": ["string", "number", "boolean", "null"]}
_BLANK: Json = {"enum": [None, ""]}


@dataclass
class InputSchema:
    """Makes one schema, and gathers the definitions that it refers to."""

    stock: Stock
    definitions: Json = field(default_factory=dict)

    def of_file(self, kind: str) -> Json:
        """`kind` is `campaign`, `character`, `encounter` or a table's name."""
        if kind == "campaign":
            root = self._record(Settings)
        elif kind == "character":
            character = self._record(self.stock.game.character, "characters")
            root = {"anyOf": [character, _list_of(character), self._wrapped("characters", _list_of(character))]}
        elif kind == "encounter":
            root = self._encounter()
        else:
            root = self._table(kind)
        return {"allOf": [root], "definitions": self.definitions}

    def _encounter(self) -> Json:
        vocabulary = self.stock.vocabulary

        def keyed(title: str, group: str, **schemas: Json) -> Json:
            return self._object(title, {key: (spellings(vocabulary, group, key), one) for key, one in schemas.items()})

        weapon = {"anyOf": [self._reference("weapons"), {"type": "object"}]}
        fighter = keyed("Fighter", "fighter-keys", name=_SCALAR, count=_whole(1, MOST_A_SIDE), weapon=weapon)
        # `Garde: 3`.
        by_name = {"type": "object", "not": _has_key(spellings(vocabulary, "fighter-keys", "name"))}
        side = _one_or_list({"anyOf": [{"type": "string"}, fighter, by_name]})
        tactics = [spellings(vocabulary, "encounter-tactics", id_) for id_ in vocabulary.groups["encounter-tactics"]]
        root = keyed(
            "Encounter",
            "encounter-keys",
            name={"anyOf": [_SCALAR, {"type": "object"}]},
            party=side,
            foes=side,
            tactic=self._choice(tactics),
            gm_notes={"type": ["array", "object", "string", "number"]},
        )
        root["properties"]["$schema"] = {"type": "string"}
        return root | {"allOf": [_has_key(spellings(vocabulary, "encounter-keys", "foes"))]}

    def _record(self, model: type[Model], table: str = "", carried: str = "") -> Json:
        """`carried` is the table that a character's item comes from."""
        name = model.__name__ + ("-" + table if table else "")
        if name not in self.definitions:
            keys = keys_of(model, self.stock.vocabulary, table)
            fields = {
                key: (names, self._field(keys.specs.get(key), key, model, table))
                for key, names in keys.spellings.items()
            }
            if model is Settings or issubclass(model, Character):
                game = self._choice([(self.stock.game.id, *spellings(self.stock.vocabulary, "game", "title")[1:])])
                if model is Settings and not self.stock.is_built_in:
                    # The path of its folder.
                    game = {"type": "string"}
                fields |= {"game": (self._spelt("game"), game), "format": (("format",), _whole(1, None))}
                tables = [
                    table for table in self.stock.game.models.entries if model is Settings and table not in fields
                ]
                fields |= {table: (self._spelt(table), self._table(table)) for table in tables}
                fields["$schema"] = (("schema",), {"type": "string"})
            if carried:
                fields |= {key: (self._spelt(key), self._reference(carried)) for key in ("id", "name")}
            self.definitions[name] = self._object(name, fields)
            if "extra" in keys.specs:
                self._allow_own_keys(self.definitions[name], model, keys)
            if needed := ("game", "title") if model is Settings else ("name",) * issubclass(model, Character):
                self.definitions[name]["allOf"] = [_has_key(fields[key][0]) for key in needed]
        return _ref(name)

    def _allow_own_keys(self, record: Json, model: type[Model], keys: Keys) -> None:
        """The keys that the loader keeps with no warning: a price, a listed score, or one of the campaign's fields."""
        vocabulary = self.stock.vocabulary
        own = [field.name for field in self.stock.game.own_fields] if issubclass(model, Character) else []
        groups = [
            "unused-columns",
            *(group for spec in keys.specs.values() if spec.scores for group in spec.scores.listed),
        ]
        usual = [
            name for group in groups for id_ in vocabulary.groups[group] for name in spellings(vocabulary, group, id_)
        ]
        # A key that fits two patterns must satisfy both.
        free = [name for name in (*own, *usual) if not keys.names.matches(name)]
        record["patternProperties"][pattern_of(free)] = True
        record["properties"] |= dict.fromkeys(own, _SCALAR)

    def _object(self, name: str, fields: dict[str, tuple[tuple[str, ...], Json]]) -> Json:
        """Editors offer `properties`; `patternProperties` lets in the other spellings."""
        properties: Json = {}
        patterns: Json = {}
        for key, (names, schema) in fields.items():
            reference = _ref(f"{name}.{key.lstrip('$')}")
            self.definitions[f"{name}.{key.lstrip('$')}"] = {
                "description": " / ".join(dict.fromkeys(names[1:3] or names)),
                "anyOf": [schema, _BLANK],
            }
            # A score may stand outside its group, as in a roster, but is offered only inside it.
            offered = () if "." in key else (key, *(french.lower() for french in names[2:3]))
            properties |= dict.fromkeys(offered, reference)
            patterns[pattern_of(names)] = reference
        return {
            "type": "object",
            "properties": properties,
            "patternProperties": patterns,
            "additionalProperties": False,
        }

    def _field(self, spec: Spec | None, key: str, model: type[Model], table: str) -> Json:
        if not spec:
            if key == "traits":
                traits = [self._spelt(trait.key) for trait in specs_of(model).values() if trait.is_trait]
                return _one_or_list({"type": ["string", "object"], "examples": _offered(traits)})
            scores = specs_of(model)[key.partition(".")[0]].scores if "." in key else None
            return _score(scores.low, scores.high) if scores else _SCALAR
        if spec.kind == "raw":
            return self._setting(key)
        if issubclass(model, Entry) and table and key in ("id", "name"):
            return {"anyOf": [self._reference(table), self._single(spec)]}
        return _one_or_list(self._single(spec)) if spec.is_list else self._single(spec)

    def _setting(self, key: str) -> Json:
        if key == "rulings":
            rulings = self._record(type(self.stock.tables.rulings))
            return {"anyOf": [rulings, _one_or_list({"anyOf": [rulings, {"type": "string"}]})]}
        if key == "formulas":
            return {"type": "object", "additionalProperties": _SCALAR}
        if key in ("constants", "synonyms"):
            return {"type": "object"}
        if key in ("skills", "classes", "groups", "house_rules", "fields", "sections", "accepted", "based_on"):
            return {"type": ["array", "object", "string"]}
        if key == "colours":
            return self._record(Colours)
        if key == "exclude":
            return _one_or_list(self._reference(*self.stock.game.models.entries))
        return self._table(key)

    def _single(self, spec: Spec) -> Json:
        vocabulary = self.stock.vocabulary
        if spec.kind == "model" and spec.model:
            return {"anyOf": [self._record(spec.model), *([_SCALAR] if spec.parser else [])]}
        if spec.parser:
            return {"type": ["string", "number", "boolean"]}
        match spec.kind:
            case "integer":
                return _whole(spec.low, spec.high)
            case "number":
                return {"type": ["number", "string"]}
            case "flag":
                return {**_SCALAR, "examples": ["yes", "no", "oui", "non"]}
            case "choice":
                ids = spec.choices or vocabulary.groups.get(spec.source, {})
                return self._choice([spellings(vocabulary, spec.source, id_) for id_ in ids])
            case "scores":
                return self._scores(spec)
            case "texts":
                return _one_or_list({"type": ["object", "string"], "additionalProperties": _SCALAR})
            case "reference":
                return self._reference(spec.source)
            case "items":
                assert spec.model
                # The last is `Pistolet: 4`.
                named = {"type": "object", "maxProperties": 1}
                return {"anyOf": [self._reference(spec.source), self._record(spec.model, carried=spec.source), named]}
        languages = {id_: (spellings(vocabulary, "languages", id_), _SCALAR) for id_ in vocabulary.groups["languages"]}
        self.definitions["Text"] = {"anyOf": [_SCALAR, self._object("Text", languages)]}
        return _ref("Text")

    def _scores(self, spec: Spec) -> Json:
        assert spec.scores
        vocabulary, score = self.stock.vocabulary, _score(spec.scores.low, spec.scores.high)
        fields = {id_: (spellings(vocabulary, spec.source, id_), score) for id_ in vocabulary.groups[spec.source]}
        scores = self._object(spec.key, fields)
        if spec.scores.free:
            scores["additionalProperties"] = score
            listed = [
                spellings(vocabulary, group, id_) for group in spec.scores.listed for id_ in vocabulary.groups[group]
            ]
            scores["properties"] = dict.fromkeys(_offered(listed), score) | scores["properties"]
        return _one_or_list({"anyOf": [scores, {"type": "string"}]})

    def _table(self, table: str) -> Json:
        """A list of entries, one entry, entries by name, or any of those under the table's name."""
        entry = self._record(self.stock.game.models.entries[table], table)
        by_name = {
            "type": "object",
            "properties": {id_: {"anyOf": [entry, _SCALAR]} for id_ in self.stock.tables.by_id[table]},
            "propertyNames": {"not": {"pattern": pattern_of([*self._spelt("id"), *self._spelt("name")])}},
            "additionalProperties": {"anyOf": [entry, _SCALAR]},
        }
        self.definitions[table] = {
            "anyOf": [_list_of(entry), entry, by_name, self._wrapped(table, _ref(table)), _BLANK]
        }
        return _ref(table)

    def _wrapped(self, key: str, schema: Json) -> Json:
        patterns = {pattern_of(self._spelt(key)): schema}
        return {"type": "object", "minProperties": 1, "patternProperties": patterns, "additionalProperties": False}

    def _reference(self, *tables: str) -> Json:
        """Any name will do, since a campaign adds entries of its own."""
        entries = [entry for table in tables for entry in getattr(self.stock.tables, table)]
        names = (name for entry in entries for name in (entry.id, entry.name.en, entry.name.fr))
        return {"type": ["string", "number"], "examples": list(dict.fromkeys(names))}

    def _choice(self, choices: list[tuple[str, ...]]) -> Json:
        pattern = pattern_of(name for names in choices for name in names)
        return {"anyOf": [{"enum": _offered(choices)}, {"type": "string", "pattern": pattern}]}

    def _spelt(self, key: str) -> tuple[str, ...]:
        return spellings(self.stock.vocabulary, "fields", key)


def _offered(choices: Iterable[tuple[str, ...]]) -> list[str]:
    """Each id, and its French name."""
    return list(dict.fromkeys(name.lower() for names in choices for name in (names[0], *names[2:3])))


def _ref(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def _list_of(item: Json) -> Json:
    return {"type": "array", "items": item}


def _one_or_list(item: Json) -> Json:
    return {"anyOf": [_list_of(item), item]}


def _has_key(names: Iterable[str]) -> Json:
    return {"not": {"propertyNames": {"not": {"pattern": pattern_of(names)}}}}


def _score(low: int, high: int) -> Json:
    """A number or dots, which a specialty may follow: `3 (escrime)`, `5 SP1`."""
    rated = r"^(?:[-+−]?[0-9]+|[●•⬤]+[○◯◦]*)(?: ?[(\[].+[)\]]| [A-Z]{2} ?[0-9])?$"
    return {"anyOf": [_whole(low, high), {"type": "string", "pattern": rated}]}


def _whole(low: int | None, high: int | None) -> Json:
    bounds = {key: bound for key, bound in (("minimum", low), ("maximum", high)) if bound is not None}
    return {"type": ["integer", "string"], "pattern": "^[-+−–—]? ?[0-9]*(?:[.,]0+)?$", **bounds}
