"""Which field a key or a column header stands for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from vttbridge.games.models import Gear, Model
from vttbridge.games.specs import Spec, specs_of
from vttbridge.language.text import slug
from vttbridge.language.words import Names, Vocabulary
from vttbridge.reading.nodes import Heading, Scalar
from vttbridge.reading.synonyms import Synonyms, synonyms_in

TRAITS = "traits"
# A column of what may also follow a value as its suffix: the L of `Strength+1/L`.
DAMAGE_KIND = "damage_kind"
# A name this like a combat score is taken for a misspelling of it.
MISSPELLING = 0.8
# Fields that any number of the GM's own columns may go into.
HOLDERS = ("extra", "gm_notes")
# Fields that keep something from players.
HIDING = ("gm_notes", "secret")


@dataclass(frozen=True)
class Keys:
    """A model's keys. A score is one too, as `skills.blades`, so that it can be a spreadsheet's column."""

    table: str
    specs: dict[str, Spec]
    spellings: dict[str, tuple[str, ...]]
    names: Names
    # Headers that mean a field only in a table that has no other column for it.
    stand_ins: Names
    # REF for Reflex.
    abbreviations: Names
    # Words that are never read as a field, but may be proposed for it.
    hints: Names
    # The campaign's own: a key, by the slug of the GM's word.
    synonyms: Mapping[str, str]
    # All of the campaign's, as written.
    own_words: Synonyms

    def find(self, written: str) -> str | None:
        """A list's key may be numbered: `Arme 2`."""
        return self._synonym(written) or self._usual(written) or self.abbreviations.find(written)

    def of(self, key: Scalar) -> str | None:
        return key.key if isinstance(key, Heading) else self.find(key.text)

    def likely(self, title: str) -> list[str]:
        """The keys that a header which is not understood may stand for, the likeliest first."""
        if whole := self.hints.matches(title):
            return whole
        return [key for key in mentioned(title, self.names) + mentioned(title, self.hints) if self._is_figure(key)]

    def _is_figure(self, key: str) -> bool:
        """`Nom du vaisseau` is no name, where `Contre laser` may well be a protection."""
        return key in self.specs and key not in ("id", "name") and self.specs[key].field.is_required()

    def _synonym(self, written: str) -> str | None:
        if not self.synonyms:
            return None
        key = self.synonyms.get(slug(written.rstrip("0123456789")))
        return self.synonyms.get(slug(written)) or (key if self._is_list(key) else None)

    def _usual(self, written: str) -> str | None:
        if key := self.names.find(written):
            return key
        key = self.names.find(written.rstrip("0123456789"))
        return key if self._is_list(key) else None

    def _is_list(self, key: str | None) -> bool:
        return key in self.specs and self.specs[key].is_list

    def together(self, titles: Sequence[str]) -> list[str | None]:
        """The key of each. A synonym or an abbreviation gives way where its field is also there under our name."""
        usual = [self._usual(title) if title else None for title in titles]
        short = [self.abbreviations.find(title) if title else None for title in titles]
        usual = [own or (key if key not in usual else None) for own, key in zip(usual, short, strict=True)]
        found = []
        for title, own in zip(titles, usual, strict=True):
            key = (self._synonym(title) if title else None) or own
            is_shared = key in HOLDERS or (key in self.specs and self.specs[key].scores) or self._is_list(key)
            gives_way = key in usual and (own or not is_shared) and key != "gm_notes"
            found.append(own if gives_way else key)
        return found

    def columns(self, header: Sequence[str]) -> list[str | None]:
        """The key of each column."""
        titles = [title if len(title) < 60 else "" for title in header]
        found = self.together(titles)
        for at, title in enumerate(titles):
            key = self.stand_ins.find(title) if title else None
            if not key or key in found or (key == "name" and "id" in found):
                continue
            # `Damage/Type` reads as `Damage type`, and `Type` may head the names.
            if found[at] in (None, DAMAGE_KIND) or found.count(found[at]) > 1:
                found[at] = key
        return found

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
            if issubclass(model, Gear) and suffix_group(spec.key) in vocabulary.groups:
                yield DAMAGE_KIND, spelt("fields", DAMAGE_KIND)
            if spec.scores:
                yield from ((f"{spec.key}.{id_}", spelt(spec.source, id_)) for id_ in vocabulary.groups[spec.source])

    by_key = dict(spellings())
    taken = Names(by_key.items())
    for key, spec in specs.items():
        # A book prints a group of scores under several headings.
        headings = [
            name for group in (spec.scores.listed if spec.scores else ()) for name in spelt("fields", group)[1:]
        ]
        by_key[key] += tuple(name for name in dict.fromkeys(headings) if not taken.matches(name))
    spare = vocabulary.groups.get("stand-in-columns", {}) if issubclass(model, Gear) else {}
    stand_ins = Names((key, spelt("stand-in-columns", key)) for key in spare if key in by_key)
    names = Names(by_key.items())
    closed = [key for key in by_key if "." in key and not _is_free(specs[key.partition(".")[0]])]
    short = Names((key, [slug(name)[:3] for name in by_key[key][1:3]]) for key in closed)
    likely = vocabulary.groups.get("likely-words", {})
    hints = Names((key, spelt("likely-words", id_)[1:]) for key in by_key if (id_ := key.rpartition(".")[2]) in likely)
    meant = {
        word: found
        for word, meanings in synonyms_in(vocabulary).items()
        if (found := next(filter(None, (names.find(one) or short.find(one) for one in meanings)), None))
    }
    return Keys(table, specs, by_key, names, stand_ins, short, hints, meant, synonyms_in(vocabulary))


def _is_free(spec: Spec) -> bool:
    return bool(spec.scores and spec.scores.free)


def mentioned(written: str, names: Names) -> list[str]:
    """The ids whose names are among these words, the longest name first."""
    words = slug(written[:200]).split("-")[:8]
    runs = (words[at : at + size] for size in range(len(words), 0, -1) for at in range(len(words) - size + 1))
    return [id_ for run in runs for id_ in names.matches("-".join(run))]


def suffix_group(key: str) -> str:
    """The words that published tables print after this field's value."""
    return f"{key}-suffixes"
