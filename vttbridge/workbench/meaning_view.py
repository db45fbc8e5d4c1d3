"""The GM's columns and unknown words for a page, each with its meaning and those that it could have."""

from collections.abc import Iterator, Mapping

from vttbridge.editing.importing.kinds import Reader
from vttbridge.editing.importing.meanings import (
    Meaning,
    Understood,
    choice_for,
    column_at,
    id_of,
    placed_id,
    section_to_add_to,
)
from vttbridge.language import Language, Words, message, slug
from vttbridge.model.compendium import Json
from vttbridge.problems import Unknown
from vttbridge.reading.columns.layout import HIDES, REASONS, SHOWS, Column, Layout
from vttbridge.reading.formats.readings import Reading
from vttbridge.reading.keys import HOLDERS, Keys

_MOST_OPTIONS = 1000


def column_options(reader: Reader, language: Language) -> Json:
    """By table, in groups."""
    words = Words(reader.game.vocabulary, language)
    return {table: list(_groups(reader, reader.keys(table), words)) for table in reader.tables}


def _groups(reader: Reader, keys: Keys, words: Words) -> Iterator[Json]:
    language = words.language
    own = [("extra", message("A column of my own")[language]), ("gm_notes", words.term("fields", "gm_notes"))]
    own += [(one.name, one.name) for one in reader.game.own_fields if keys.table == "characters" and not one.formula]
    scored = {key: spec for key, spec in keys.specs.items() if spec.scores}
    plain = [key for key in keys.spellings if "." not in key and key not in (*HOLDERS, *scored, "private_fields")]
    yield {"label": message("Your own")[language], "options": own}
    yield {"label": message("Fields")[language], "options": [(key, words.term("fields", key)) for key in plain]}
    for key, spec in scored.items():
        ids = reader.game.vocabulary.groups[spec.source]
        other = message("{group}: another", group=words.term("fields", key))[language]
        options = [
            *((f"{key}.{id_}", words.term(spec.source, id_)) for id_ in ids),
            *[(key, other)] * (not spec.is_stated),
        ]
        yield {"label": words.term("fields", key), "options": options}


def columns_of(
    reading: Reading, found: Understood, chosen: Mapping[str, Meaning], language: Language
) -> Iterator[Json]:
    start = reading.where(reading.header[0], 0)._replace(column=None)
    layouts: Iterator[Layout] = (one for one in found.loaded.problems.layouts if one.table == reading.keys.table)
    decided = next(
        (one.columns for one in layouts if one.where == start or reading.where(reading.header[0]) == one.where), {}
    )
    for at, (title, key) in enumerate(zip(reading.header[1], reading.columns, strict=True)):
        unknown = column_at(reading, title)
        # A table with no header, or with no row, has no layout.
        column, choice = decided.get(at) or Column(title, key or "extra"), choice_for(unknown, chosen)
        shown = (
            column.name if column.reason == "own-field" else "gm_notes" if column.key in (HIDES, SHOWS) else column.key
        )
        yield {
            "id": placed_id(unknown) if slug(title) else "",
            "title": title,
            "key": shown,
            "isGuess": placed_id(unknown) in found.meanings and not choice,
            "isOverruled": bool(choice and choice.to and choice.to != shown),
            "isPrivate": column.is_private,
            "canBePrivate": column.can_be_private,
            "reason": REASONS[column.reason][language],
        }


def words_of(reader: Reader, found: Understood, chosen: Mapping[str, Meaning], language: Language) -> Json:
    words = Words(reader.game.vocabulary, language)
    listed, options = [], {}
    for id_, (unknown, meaning) in {id_of(one[0]): one for one in found.meanings.values()}.items():
        if unknown.kind == "column":
            continue
        among = f"{unknown.kind}/{unknown.among}/{unknown.choices}"
        if among not in options:
            options[among] = _word_options(unknown, reader, found, words)
        described = {"id": id_, "word": unknown.word, "among": among, "isGuess": id_ not in chosen}
        listed.append(described | {"meaning": {"how": meaning.how, "to": meaning.to, "fields": dict(meaning.fields)}})
    return {"words": listed, "wordOptions": options}


def _word_options(unknown: Unknown, reader: Reader, found: Understood, words: Words) -> Json:
    if unknown.kind == "value":
        ids = unknown.choices or reader.game.vocabulary.groups[unknown.among]
        same = [(id_, words.term(unknown.among, id_)) for id_ in ids]
        return {"same": same, "canBeLike": bool(section_to_add_to(unknown, reader)), "fields": None}
    entries = getattr(found.tables, unknown.among)[-_MOST_OPTIONS:] if found.tables else ()
    same = sorted(((one.id, words.of(one.name)) for one in entries), key=lambda pair: slug(pair[1]))
    return {"same": same, "canBeLike": False, "fields": list(_entry_fields(unknown.among, reader, words))}


def _entry_fields(table: str, reader: Reader, words: Words) -> Iterator[Json]:
    """Those that a new entry needs. A choice is written in the campaign's language."""
    model, specs = reader.game.models.entries[table], reader.keys(table).specs
    needed = [key for key, spec in specs.items() if spec.field.is_required() and key not in ("id", "name")]
    for key in dict.fromkeys(
        filter(None, [model.MAIN_FIELD, *(() if model.MAIN_FIELD in model.SHORTHANDS else needed)])
    ):
        spec, options = specs.get(key), None
        if spec and spec.kind == "choice":
            ids = spec.choices or reader.game.vocabulary.groups[spec.source]
            options = [(reader.label(spec.source, id_), words.term(spec.source, id_)) for id_ in ids]
        yield {"key": key, "label": words.term("fields", key), "options": options}
