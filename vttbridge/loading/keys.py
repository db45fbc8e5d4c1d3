"""Which field a key or a column header stands for."""

from collections.abc import Iterator
from dataclasses import dataclass

from vttbridge.rules.models import Gear, Model
from vttbridge.rules.specs import Spec, specs_of
from vttbridge.rules.words import Names, Vocabulary

TRAITS = "traits"
# A name this like a combat score is taken for a misspelling of it.
MISSPELLING = 0.8


@dataclass(frozen=True)
class Keys:
    """A model's keys. A score is one too, as `skills.blades`, so that it can be a spreadsheet's column."""

    table: str
    specs: dict[str, Spec]
    spellings: dict[str, tuple[str, ...]]
    names: Names

    def find(self, written: str) -> str | None:
        """A list's key may be numbered: `Arme 2`."""
        if key := self.names.find(written):
            return key
        key = self.names.find(written.rstrip("0123456789"))
        return key if key in self.specs and self.specs[key].is_list else None

    def reads_dash(self, key: str) -> bool:
        """A dash is a flag's no, and a declaration's minus."""
        return key in self.specs and (self.specs[key].kind == "flag" or self.specs[key].reach != "any")


def keys_of(model: type[Model], vocabulary: Vocabulary, table: str = "") -> Keys:
    specs = {key: spec for key, spec in specs_of(model).items() if not spec.is_computed}

    def spelt(group: str, id_: str) -> tuple[str, ...]:
        term = vocabulary.groups[group].get(id_)
        return (id_, term.en, term.fr, *term.also) if term else (id_,)

    def spellings() -> Iterator[tuple[str, tuple[str, ...]]]:
        for key in (*specs, *model.SHORTHANDS, *([TRAITS] if issubclass(model, Gear) else [])):
            yield key, spelt("fields", key) + (spelt("name-columns", table) if key == "name" and table else ())
        for spec in specs.values():
            if spec.scores:
                yield from ((f"{spec.key}.{id_}", spelt(spec.source, id_)) for id_ in vocabulary.groups[spec.source])

    by_key = dict(spellings())
    return Keys(table, specs, by_key, Names(by_key.items()))
