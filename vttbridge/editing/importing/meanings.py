"""What the GM's columns and words mean: their own choices, and the loader's guesses for the rest."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from vttbridge.building.trial import Loaded
from vttbridge.editing.importing.kinds import Reader
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import Names, slug
from vttbridge.model.models import Tables
from vttbridge.problems import Proposal, Unknown
from vttbridge.reading.campaign import workbooks
from vttbridge.reading.formats.readings import Reading, noting
from vttbridge.reading.house_rules import own_words
from vttbridge.reading.house_rules.added_words import group_for
from vttbridge.reading.keys import MISSPELLING, sheet_names

# One guess brings others: the column of weapons, then the weapons that it names.
_MOST_ROUNDS = 8


@dataclass(frozen=True)
class Meaning:
    # The `same` as a field, value or entry; a new skill or class `like` one; a `new` entry; or still `unknown`.
    how: Literal["same", "like", "new", "unknown"] = "unknown"
    to: str = ""
    # Of a new entry, by key.
    fields: Mapping[str, str] = field(default_factory=dict)
    # Of a column. With no `to`, this is all that the GM says of it.
    audience: Literal["", "public", "private"] = ""


@dataclass(frozen=True)
class Understood:
    # With the settings.
    draft: Draft
    loaded: Loaded
    readings: list[Reading]
    # By `placed_id`.
    meanings: dict[str, tuple[Unknown, Meaning]]
    # Among which the unknown entries were looked for.
    tables: Tables | None


def id_of(unknown: Unknown) -> str:
    """In all the files of one import."""
    return f"{unknown.kind}/{unknown.among}/{slug(unknown.word)}"


def placed_id(unknown: Unknown) -> str:
    return f"{id_of(unknown)}/{slug(unknown.place)}"


def choice_for(unknown: Unknown, chosen: Mapping[str, Meaning]) -> Meaning | None:
    return chosen.get(placed_id(unknown)) or chosen.get(id_of(unknown))


def column_at(reading: Reading, title: str) -> Unknown:
    where = reading.where()
    return Unknown("column", reading.keys.table, title, where.file, reading.keys.place(where))


def understood(
    snapshot: Snapshot,
    reader: Reader,
    files: Draft,
    names: Collection[str] | None,
    chosen: Mapping[str, Meaning],
    sheets: Mapping[str, str],
) -> Understood:
    """Only the words of the files in `names` are guessed, or of all where that is None. `sheets` are synonyms."""
    meanings: dict[str, tuple[Unknown, Meaning]] = {}
    tables, draft = None, {**files, **_settings(snapshot, files, reader, meanings, sheets)}
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        with noting() as readings:
            loaded = snapshot.tried(draft)
        tables = loaded.problems.tables or tables
        readings = [one for one in readings if names is None or snapshot.name(one.where().file) in names]
        standing = set(loaded.problems.open_proposals)
        met = [
            (unknown, choice_for(unknown, chosen) or _guess(unknown, proposal, reader, tables))
            for unknown, proposal in loaded.problems.unknown.items()
            if (names is None or snapshot.name(unknown.file) in names)
            and (unknown.kind != "column" or proposal in standing)
        ]
        # A guess must not take a field that the GM has given away, and a word only counts in a column that is read.
        steps = (list(_chosen_columns(readings, chosen)), [one for one in met if one[0].kind == "column"], met)
        news = (
            {placed_id(one[0]): one for one in reversed(step) if placed_id(one[0]) not in meanings} for step in steps
        )
        if not (new := next(filter(None, news), None)) or not rounds_left:
            break
        meanings |= reversed(new.items())
        earlier, draft = draft, {**files, **_settings(snapshot, files, reader, meanings, sheets)}
        if draft == earlier and all(placed_id(unknown) in meanings for unknown, _ in met):
            break
    return Understood(draft, loaded, readings, meanings, tables)


def _chosen_columns(readings: list[Reading], chosen: Mapping[str, Meaning]) -> Iterator[tuple[Unknown, Meaning]]:
    for reading in readings:
        for title, key in zip(reading.header[1], reading.columns, strict=True):
            column = column_at(reading, title)
            if slug(title) and (meaning := choice_for(column, chosen)) and (meaning.to != key or meaning.audience):
                yield column, meaning


def _guess(unknown: Unknown, proposal: Proposal | None, reader: Reader, tables: Tables | None) -> Meaning:
    if proposal and not isinstance(proposal.meaning, str):
        keys = reader.keys(unknown.among).names
        return Meaning("new", fields={keys.find(label) or label: value for label, value in proposal.meaning})
    names = _names(unknown, reader, tables)
    found = names.find(str(proposal.meaning) if proposal else names.closest(unknown.word, MISSPELLING) or "")
    return Meaning("same", found) if found else Meaning()


def _names(unknown: Unknown, reader: Reader, tables: Tables | None) -> Names:
    if unknown.kind == "column":
        return reader.keys(unknown.among).names
    if unknown.kind == "value":
        return reader.game.vocabulary.names(unknown.among, unknown.choices)
    return tables.names(unknown.among) if tables else Names(())


def section_to_add_to(unknown: Unknown, reader: Reader) -> str | None:
    """The key of the settings under which this value could be a new one."""
    keys = (key for key in ("skills", "classes") if group_for(reader.game, key) == unknown.among)
    return next(keys, None) if unknown.kind == "value" else None


def _settings(
    snapshot: Snapshot,
    files: Draft,
    reader: Reader,
    meanings: Mapping[str, tuple[Unknown, Meaning]],
    sheets: Mapping[str, str],
) -> Draft:
    """A word's meaning is written for its own file or sheet, so that it changes no other."""
    settings = SettingsFile(snapshot, files)
    earlier = own_words.gathered(settings.synonyms())
    by_word: dict[tuple[str, str], list[tuple[Unknown, Meaning]]] = {}
    for unknown, meaning in meanings.values():
        if meaning.how == "same":
            by_word.setdefault((unknown.place, slug(unknown.word)), []).append((unknown, meaning))
    for unknown, meaning in {id_of(one[0]): one for one in meanings.values()}.values():
        if meaning.how == "like" and (section := section_to_add_to(unknown, reader)):
            _add(settings, reader, section, unknown.word, {"like": reader.label(unknown.among, meaning.to)})
        elif meaning.how == "new" and unknown.kind == "entry":
            _add(settings, reader, unknown.among, unknown.word, meaning.fields)
    for (place, word), alike in by_word.items():
        said = earlier.at(earlier.places(alike[0][0].place.rpartition("/")[0], None) + earlier.places(place, None))
        settings.set_synonym(place, alike[0][0].word, _spellings(said.get(word, ()), alike, reader))
    fields = reader.game.vocabulary.names("fields")
    for word, id_ in sheets.items():
        written = earlier.everywhere.get(slug(word))
        if (
            fields.find(written[0])
            if written
            else workbooks.table_named(word.partition("/")[2], sheet_names(reader.game.vocabulary))
        ) != id_:
            settings.set_synonym("", word, [reader.label("fields", id_)])
    return {name: data for name, data in settings.draft().items() if data != snapshot.read(name)}


def _spellings(earlier: Sequence[str], alike: list[tuple[Unknown, Meaning]], reader: Reader) -> list[str]:
    """One word may head a column and be a value. Of its earlier meanings, those stay that no new one replaces."""
    audiences = reader.game.vocabulary.names("audiences")
    scopes = [_names(unknown, reader, None) for unknown, meaning in alike if meaning.to]
    scopes += [audiences] * any(meaning.audience or (meaning.to and one.kind == "column") for one, meaning in alike)
    kept = [old for old in earlier if not any(names.find(old) for names in scopes)]
    ours = [_spelt(one, meaning.to, reader) for one, meaning in alike if meaning.to]
    whom = [reader.label("audiences", meaning.audience).lower() for _, meaning in alike if meaning.audience]
    return list(dict.fromkeys([*ours, *kept, *whom]))


def _spelt(unknown: Unknown, id_: str, reader: Reader) -> str:
    """In the campaign's language, unless that name has several meanings."""
    if unknown.kind == "entry":
        return id_
    group, _, last = id_.rpartition(".")
    group = unknown.among if unknown.kind == "value" else group or "fields"
    label = reader.label(group, last) if group in reader.game.vocabulary.groups else id_
    return label if _names(unknown, reader, None).find(label) == id_ else last


def _add(settings: SettingsFile, reader: Reader, section: str, name: str, fields: Mapping[str, str]) -> None:
    """In the shape that the section has: a mapping by name, or a list."""
    spelt = {reader.label("fields", key).lower(): value for key, value in fields.items() if value}
    written, naming = settings.get((section,)), reader.game.vocabulary.names("fields", ("id", "name"))
    if not written or (isinstance(written, dict) and not any(map(naming.find, written))):
        settings.set((section, name), spelt)
    else:
        settings.set((section,), [*settings.items(section), {reader.label("fields", "name").lower(): name, **spelt}])
