"""What the GM's columns and words mean: their own choices, and the loader's guesses for the rest."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import filterfalse, islice
from typing import Literal

from vttbridge.editing.import_kinds import Reader
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.games.models import Tables
from vttbridge.language.text import slug
from vttbridge.language.words import Names
from vttbridge.reading.campaign.house_words import group_for
from vttbridge.reading.formats.readings import Reading, noting
from vttbridge.reading.keys import HOLDERS, MISSPELLING
from vttbridge.reading.problems import Proposal, Unknown
from vttbridge.trial import Loaded

# One guess brings others: the column of weapons, then the weapons that it names.
_MOST_ROUNDS = 8


@dataclass(frozen=True)
class Meaning:
    # The `same` as a field, value or entry; a new skill or class `like` one; a `new` entry; or still `unknown`.
    how: Literal["same", "like", "new", "unknown"] = "unknown"
    to: str = ""
    # Of a new entry, by key.
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Understood:
    # With the settings.
    draft: Draft
    loaded: Loaded
    readings: list[Reading]
    # By id.
    meanings: dict[str, tuple[Unknown, Meaning]]
    # Among which the unknown entries were looked for.
    tables: Tables | None


def id_of(unknown: Unknown) -> str:
    return f"{unknown.kind}/{unknown.among}/{slug(unknown.word)}"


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
    tables, draft = None, {**files, **_settings(snapshot, reader, meanings, sheets)}
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        with noting() as readings:
            loaded = snapshot.tried(draft)
        tables = loaded.problems.tables or tables
        readings = [one for one in readings if names is None or snapshot.name(one.where().file) in names]
        standing = set(loaded.problems.open_proposals)
        met = [
            (unknown, chosen.get(id_of(unknown)) or _guess(unknown, proposal, reader, tables))
            for unknown, proposal in loaded.problems.unknown.items()
            if (names is None or snapshot.name(unknown.file) in names)
            and (unknown.kind != "column" or proposal in standing)
        ]
        # A guess must not take a field that the GM has given away, and a word only counts in a column that is read.
        steps = (list(_chosen_columns(readings, chosen)), [one for one in met if one[0].kind == "column"], met)
        news = ({id_of(one[0]): one for one in reversed(step) if id_of(one[0]) not in meanings} for step in steps)
        if not (new := next(filter(None, news), None)) or not rounds_left:
            break
        meanings |= reversed(new.items())
        earlier, draft = draft, {**files, **_settings(snapshot, reader, meanings, sheets)}
        if draft == earlier and all(id_of(unknown) in meanings for unknown, _ in met):
            break
    return Understood(draft, loaded, readings, meanings, tables)


def _chosen_columns(readings: list[Reading], chosen: Mapping[str, Meaning]) -> Iterator[tuple[Unknown, Meaning]]:
    for reading in readings:
        for title, key in zip(reading.header[1], reading.columns, strict=True):
            column = Unknown("column", reading.keys.table, title, reading.where().file)
            if slug(title) and (meaning := chosen.get(id_of(column))) and meaning.to != key:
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
    snapshot: Snapshot, reader: Reader, meanings: Mapping[str, tuple[Unknown, Meaning]], sheets: Mapping[str, str]
) -> Draft:
    settings = SettingsFile(snapshot)
    by_word: dict[str, list[tuple[Unknown, Meaning]]] = {}
    for unknown, meaning in meanings.values():
        if meaning.how == "same":
            by_word.setdefault(slug(unknown.word), []).append((unknown, meaning))
        elif meaning.how == "like" and (section := section_to_add_to(unknown, reader)):
            _add(settings, reader, section, unknown.word, {"like": reader.label(unknown.among, meaning.to)})
        elif meaning.how == "new" and unknown.kind == "entry":
            _add(settings, reader, unknown.among, unknown.word, meaning.fields)
    for word, alike in by_word.items():
        spellings = _spellings(reader.synonyms.get(word, ()), alike, reader)
        settings.set(("synonyms", alike[0][0].word), spellings if len(spellings) > 1 else spellings[0])
    fields = reader.game.vocabulary.names("fields")
    for word, id_ in sheets.items():
        written = reader.synonyms.get(slug(word)) or [word.partition("/")[2]]
        if fields.find(written[0]) != id_ or (id_ == "notes" and slug(word) not in reader.synonyms):
            settings.set(("synonyms", word), reader.label("fields", id_))
    return {name: data for name, data in settings.draft().items() if data != snapshot.read(name)}


def _spellings(earlier: Sequence[str], alike: list[tuple[Unknown, Meaning]], reader: Reader) -> list[str]:
    """The first that fits a table holds there. A column of one's own fits any, so there is one at most, and last."""
    holders = reader.game.vocabulary.names("fields", HOLDERS)
    scopes = [_names(unknown, reader, None) for unknown, _ in alike]
    kept = [old for old in earlier if holders.find(old) or not any(names.find(old) for names in scopes)]
    # Of two new ones, that which hides the column wins.
    ours = [_spelt(one, meaning.to, reader) for one, meaning in sorted(alike, key=lambda pair: pair[1].to == "extra")]
    spellings = list(dict.fromkeys([*ours, *kept]))
    return [*filterfalse(holders.find, spellings), *islice(filter(holders.find, spellings), 1)]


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
