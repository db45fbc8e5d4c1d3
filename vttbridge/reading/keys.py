"""Which field a key or a column header stands for."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from vttbridge.language import Names, Vocabulary, common_vocabulary, slug
from vttbridge.model.models import Gear, Model
from vttbridge.model.own_words import Synonyms, place_of
from vttbridge.model.privacy import can_be_private
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Where
from vttbridge.reading.nodes import Heading, Scalar
from vttbridge.reading.synonyms import name_in, synonyms_in

TRAITS = "traits"
# A column of what may also follow a value as its suffix: the L of `Strength+1/L`.
DAMAGE_KIND = "damage_kind"
# Two columns that give one roll between them: 2 and 6 for 2d6.
DICE_COUNT, DIE_SIZE = "dice_count", "die_size"
# A name this like a combat score is taken for a misspelling of it.
MISSPELLING = 0.8
# Fields that any number of the GM's own columns may go into.
HOLDERS = ("extra", "gm_notes")
# Fields that keep something from players.
HIDING = ("gm_notes", "secret")
_PROGRAMS_NAME = re.compile("[A-Za-z]+(?:_name|Name)")
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[a-z]{3})")


@dataclass(frozen=True)
class Keys:
    """A model's keys. A score is one too, as `skills.blades`, so that it can be a spreadsheet's column."""

    table: str
    specs: dict[str, Spec]
    spellings: dict[str, tuple[str, ...]]
    names: Names
    # Headers that mean a field only in a table that has no other column for it.
    stand_ins: Names
    # REF for Reflex, and Constit. for Constitution.
    abbreviations: Names
    # Words that are never read as a field, but may be proposed for it.
    hints: Names
    # The campaign's own: a key, by the slug of the GM's word.
    synonyms: Mapping[str, str]
    # All of the campaign's, as written.
    own_words: Synonyms
    # `public` or `private`, by the slug of the word that the campaign says so of.
    audiences: Mapping[str, str]
    # By a name written as one word: `hitpoints`.
    squeezed: Mapping[str, str]
    gm_words: Names
    # The slugs of what a heading calls several of its records.
    plurals: frozenset[str]
    # The tables that a workbook may have a sheet for.
    sheets: Names
    # The campaign's.
    folder: Path | None = None
    # Gives the keys with the synonyms of one file or sheet.
    scoped: Callable[[Where], "Keys"] | None = None

    def place(self, where: Where) -> str:
        """What `synonyms` calls this file or sheet."""
        return place_of(name_in(self.folder, where.file), where.sheet)

    def within(self, where: Where) -> "Keys":
        return self.scoped(where) if self.scoped else self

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
        spec = self.specs.get(key)
        is_shorthand = not spec and "." not in key and key not in (TRAITS, DAMAGE_KIND, DICE_COUNT, DIE_SIZE)
        return is_shorthand or bool(spec and key not in ("id", "name") and spec.field.is_required())

    def _synonym(self, written: str) -> str | None:
        if not self.synonyms:
            return None
        key = self.synonyms.get(slug(written.rstrip("0123456789")))
        return self.synonyms.get(slug(written)) or (key if self._is_list(key) else None)

    def _usual(self, written: str) -> str | None:
        if key := self.names.find(written):
            return key
        key = self.names.find(written.rstrip("0123456789"))
        return key if self._is_list(key) else self.squeezed.get(slug(written).replace("-", ""))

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
        names = [at for at, key in enumerate(found) if key == "name"]
        if len({slug(titles[at]) for at in names}) > 1:
            # In `Armure / Protection`, either alone could head the names.
            plain = {slug(name) for name in self.spellings["name"][:3]}
            kept = min(names, key=lambda at: slug(titles[at]) not in plain and not self._synonym(titles[at]))
            found = [None if key == "name" and at != kept else key for at, key in enumerate(found)]
        for at, title in enumerate(titles):
            key = self.stand_ins.find(title) if title else None
            if not key or key in found or (key == "name" and "id" in found):
                continue
            # `Damage/Type` reads as `Damage type`, and `Type` may head the names.
            if found[at] in (None, DAMAGE_KIND) or found.count(found[at]) > 1:
                found[at] = key
        if {"name", "id"}.isdisjoint(found):
            # As programs write them: `display_name`, `WeaponName`.
            names = [at for at, title in enumerate(titles) if not found[at] and _PROGRAMS_NAME.fullmatch(title)]
            found = ["name" if at in names[:1] else key for at, key in enumerate(found)]
        bare = [None if key else self._without_brackets(title) for title, key in zip(titles, found, strict=True)]
        return [
            key or (one if one not in found and bare.count(one) == 1 else None)
            for key, one in zip(found, bare, strict=True)
        ]

    def _without_brackets(self, title: str) -> str | None:
        """Of `Armor Class (AC)`. Not a text's, which the brackets may keep for someone."""
        before, _, inside = title.partition("(")
        key = self.find(before) if inside and before.strip() and not mentioned(inside, self.gm_words) else None
        return (
            None
            if key in HOLDERS
            or key == TRAITS
            or (
                key in self.specs
                and self.specs[key].kind in ("text", "bilingual")
                and key != "name"
                and not self.specs[key].parser
            )
            else key
        )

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
        if issubclass(model, Gear) and dice_key(specs):
            yield from ((key, spelt("fields", key)) for key in (DICE_COUNT, DIE_SIZE))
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
    short = Names((key, _abbreviations(by_key[key], specs[key.partition(".")[0]])) for key in by_key if "." in key)
    likely = vocabulary.groups.get("likely-words", {})
    hints = Names((key, spelt("likely-words", id_)[1:]) for key in by_key if (id_ := key.rpartition(".")[2]) in likely)
    squeezed = {
        slug(name).replace("-", ""): key
        for key, spelling in by_key.items()
        for name in spelling
        if names.find(name) == key
    }
    keys = Keys(
        table,
        specs,
        by_key,
        names,
        stand_ins,
        short,
        hints,
        {},
        synonyms_in(vocabulary),
        {},
        squeezed,
        gm_words(vocabulary),
        _plurals(table, vocabulary),
        sheet_names(vocabulary),
    )
    return _with_synonyms(keys, vocabulary) if keys.own_words else keys


def _with_synonyms(keys: Keys, vocabulary: Vocabulary) -> Keys:
    meant, audiences = {}, audiences_in(vocabulary)
    for word, meanings in keys.own_words.items():
        found = next(filter(None, (keys.names.find(one) or keys.abbreviations.find(one) for one in meanings)), None)
        usual = keys.specs.get(keys.find(word) or "")
        # A text can be private and still be that text. Anything else becomes a column of the GM's own.
        if not found and audiences.get(word) == "private" and not (usual and can_be_private(usual)):
            found = "extra" if "extra" in keys.specs and keys.find(word) not in HIDING else None
        if found:
            meant[word] = found
    return replace(keys, synonyms=meant, audiences=audiences)


def audiences_in(vocabulary: Vocabulary) -> dict[str, str]:
    """`public` or `private`, by the slug of each word that the campaign says so of."""
    names = Vocabulary(vocabulary.groups).names("audiences")
    said = {word: set(map(names.find, meanings)) - {None} for word, meanings in synonyms_in(vocabulary).items()}
    return {word: "private" if "private" in found else "public" for word, found in said.items() if found}


def sheet_names(vocabulary: Vocabulary) -> Names:
    def spellings(table: str) -> Iterator[str]:
        for term in filter(None, (one.groups["fields"].get(table) for one in (common_vocabulary(), vocabulary))):
            yield from (term.en, term.fr, *term.also)

    return Names((table, tuple(spellings(table))) for table in (*vocabulary.groups["kind-names"], "characters"))


def _plurals(table: str, vocabulary: Vocabulary) -> frozenset[str]:
    term = vocabulary.groups.get("fields", {}).get(table)
    return frozenset(slug(name) for name in (term.en, term.fr) if name.endswith("s")) if term else frozenset()


def gm_words(vocabulary: Vocabulary) -> Names:
    groups = (vocabulary.groups.get(group, {}) for group in ("gm-columns", "gm-titles"))
    return Names((id_, (term.en, term.fr, *term.also)) for terms in groups for id_, term in terms.items())


def _abbreviations(spellings: tuple[str, ...], spec: Spec) -> list[str]:
    """Where any name may be a score, three letters are too few to tell."""
    labels = [] if spec.is_stated else [slug(name) for name in spellings[1:3]]
    firsts = [label.partition("-")[0] for label in labels if "-" not in label or not _is_free(spec)]
    return [label[:3] for label in labels if not _is_free(spec)] + [
        one[:size] for one in firsts for size in range(4, len(one))
    ]


def dice_key(specs: Mapping[str, Spec]) -> str | None:
    """Of the first roll that an entry must have."""
    return next((key for key, spec in specs.items() if spec.is_dice and spec.field.is_required()), None)


def _is_free(spec: Spec) -> bool:
    return bool(spec.scores and spec.scores.free)


def mentioned(written: str, names: Names, most: int = 12) -> list[str]:
    """The ids whose names are among these words, the longest name first. Only the first `most` words count."""
    words = slug(_CAMEL_HUMP.sub(" ", written[:200])).split("-")[:most]
    runs = (words[at : at + size] for size in range(min(len(words), 6), 0, -1) for at in range(len(words) - size + 1))
    return [id_ for run in runs for id_ in names.matches("-".join(run))]


def suffix_group(key: str) -> str:
    """The words that published tables print after this field's value."""
    return f"{key}-suffixes"
