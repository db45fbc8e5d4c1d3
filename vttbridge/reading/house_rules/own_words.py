"""The `synonyms` and `accepted` of campaign.yaml."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vttbridge.language import Names, message, quoted, slug
from vttbridge.model.game import Game
from vttbridge.model.models import Tables
from vttbridge.model.own_words import OwnWords
from vttbridge.problems import Problem, Problems, Unreadable, suggestion
from vttbridge.reading import limits, nodes
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.keys import HIDING, keys_of
from vttbridge.reading.nodes import Mapping, Node, Scalar, is_blank, items_of, pairs_of, scalar_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.values import scalars


class Synonym(NamedTuple):
    # The file or the sheet that it holds in. Empty for all of them.
    place: str
    word: Scalar
    meanings: list[Scalar]


def synonyms_of(node: Node | None, problems: Problems) -> list[Synonym]:
    found: dict[tuple[str, str], Synonym] = {}
    with problems:
        for place, word, meaning in _lines(node) if node else ():
            limits.SYNONYMS.check(len(found) + 1, word.where)
            with problems:
                if is_blank(meaning) or not slug(word.text):
                    raise Unreadable(word.where, message("Write a synonym as “your word: ours”."))
                if first := found.get((slug(place), slug(word.text))):
                    raise Unreadable(word.where, given_twice(word.text, first.word.where))
                if meanings := meaning.items if isinstance(meaning, nodes.Sequence) else [meaning]:
                    found[slug(place), slug(word.text)] = Synonym(place, word, list(map(scalar_of, meanings)))
    return list(found.values())


def _lines(node: Node) -> Iterator[tuple[str, Scalar, Node]]:
    for word, meaning in pairs_of(node):
        if isinstance(meaning, Mapping):
            yield from ((word.text, *pair) for pair in meaning.pairs)
        else:
            yield "", word, meaning


def gathered(synonyms: Sequence[Synonym]) -> OwnWords:
    by_place: dict[str, dict[str, tuple[str, ...]]] = {}
    for place, word, meanings in synonyms:
        by_place.setdefault(slug(place), {})[slug(word.text)] = tuple(one.text for one in meanings)
    return OwnWords(by_place.pop("", {}), by_place)


def check_meanings(synonyms: Sequence[Synonym], game: Game, tables: Tables, problems: Problems) -> None:
    if not synonyms:
        return
    known = Names((name, (name,)) for name in _meanings(game, tables))
    abbreviations = keys_of(game.character, game.vocabulary, "characters").abbreviations
    for place, word, meanings in synonyms:
        for meaning in meanings:
            if not (known.matches(meaning.text) or abbreviations.find(meaning.text)):
                text = message("{shown} is no column, score or value of this game.", shown=quoted(meaning.text))
                problems.error(meaning.where, text + suggestion(known.closest(meaning.text)))
            for table in game.kinds if not place else ():
                own, meant = map(tables.names(table).find, (word.text, meaning.text))
                if own and meant and own != meant and tables.by_id[table][own].source == "campaign":
                    text = message(
                        "{shown} is an entry of its own, but this line makes every file read it as {meant}.",
                        shown=quoted(word.text),
                        meant=quoted(tables.by_id[table][meant].name),
                    )
                    problems.warn(word.where, text)


def check_use(synonyms: Sequence[Synonym], binder: Binder) -> None:
    """A line that hides a column does nothing once its file is renamed, or if its word has a slip."""
    hiding, private = binder.vocabulary.names("fields", HIDING), binder.vocabulary.names("audiences", ("private",))
    for place, word, meanings in synonyms:
        hides = any(hiding.find(one.text) or private.find(one.text) for one in meanings)
        met = binder.keys_met.get(slug(place))
        if "/_" in f"/{place}":
            continue
        if place and met is None:
            text = message(
                "Nothing is read from {place}, so its synonyms are not used. If you renamed it, rename it here too; otherwise remove these lines.",
                place=quoted(place),
            )
            binder.problems.add(Problem(word.where._replace(line=None), text, is_warning=not hides))
        elif hides and slug(word.text) not in (met or ()):
            text = message("No key or column is named {shown}, so this line hides nothing.", shown=quoted(word.text))
            closest = Names((key, ()) for key in sorted(met or ())).closest(word.text)
            binder.problems.warn(word.where, text + suggestion(closest))


def _meanings(game: Game, tables: Tables) -> Iterator[str]:
    definition = game.definition
    fields = [
        *definition.character.items(),
        *(pair for one in definition.tables.values() for pair in one.fields.items()),
    ]
    groups = {"fields", "name-columns", "roles", "reaches", "groups", "audiences", "stated"}
    groups |= {group for key, field in fields for group in (key, field.source, *field.listed, *field.unlisted)}
    for group in groups:
        for id_, term in game.vocabulary.groups.get(group, {}).items():
            yield from (id_, term.en, term.fr, *term.also)
    for table in tables.table_names():
        for entry in getattr(tables, table):
            yield from (entry.id, entry.name.en, entry.name.fr, *entry.also)
    yield from (own.name for own in game.own_fields)


def accepted_of(node: Node | None, problems: Problems) -> set[tuple[str, str]]:
    """Each is `subject/topic`, `subject: topic`, or a subject alone, whose topic is then empty."""
    accepted: set[tuple[str, str]] = set()
    with problems:
        for item in node.items if isinstance(node, nodes.Sequence) else items_of(node) if node else ():
            if isinstance(item, Mapping):
                accepted |= {
                    (slug(subject.text), slug(scalar_of(topic).text))
                    for subject, topics in item.pairs
                    for topic in items_of(topics)
                }
            else:
                subject, _, topic = scalars.text(item, one_line=True).partition("/")
                accepted.add((slug(subject), slug(topic)))
    return accepted
