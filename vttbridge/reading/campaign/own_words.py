"""The `synonyms` and `accepted` of campaign.yaml."""

from collections.abc import Iterator

from vttbridge.games.game import Game
from vttbridge.games.models import Tables
from vttbridge.language.messages import message
from vttbridge.language.text import quoted, slug
from vttbridge.language.words import Names
from vttbridge.reading import limits
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.keys import HIDING, keys_of
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, is_blank, items_of, pairs_of, scalar_of
from vttbridge.reading.problems import Problems, Unreadable, suggestion
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.values import scalars


def synonyms_of(node: Node | None, problems: Problems) -> dict[str, list[Scalar]]:
    """Our words, by the slug of the GM's."""
    found: dict[str, list[Scalar]] = {}
    with problems:
        for word, meaning in pairs_of(node) if node else ():
            limits.SYNONYMS.check(len(found) + 1, word.where)
            with problems:
                if is_blank(meaning) or not slug(word.text):
                    raise Unreadable(word.where, message("Write a synonym as “your word: ours”."))
                meanings = meaning.items if isinstance(meaning, Sequence) else [meaning]
                if slug(word.text) in found:
                    raise Unreadable(word.where, given_twice(word.text, found[slug(word.text)][0].where))
                if meanings:
                    found[slug(word.text)] = list(map(scalar_of, meanings))
    return found


def check_meanings(synonyms: dict[str, list[Scalar]], game: Game, tables: Tables, problems: Problems) -> None:
    if not synonyms:
        return
    known = Names((name, (name,)) for name in _meanings(game, tables))
    abbreviations = keys_of(game.character, game.vocabulary, "characters").abbreviations
    for meaning in (meaning for meanings in synonyms.values() for meaning in meanings):
        if not (known.matches(meaning.text) or abbreviations.find(meaning.text)):
            text = message("{shown} is no column, score or value of this game.", shown=quoted(meaning.text))
            problems.error(meaning.where, text + suggestion(known.closest(meaning.text)))


def warn_of_idle_hiders(node: Node | None, binder: Binder) -> None:
    """A slip on the left of `Remarks: GM notes` would leave that column public."""
    hiding = binder.vocabulary.names("fields", HIDING)
    for word, meaning in pairs_of(node) if node else ():
        meanings = meaning.items if isinstance(meaning, Sequence) else [meaning]
        if slug(word.text) not in binder.keys_met and any(hiding.find(scalar_of(one).text) for one in meanings):
            text = message(
                "No key or filled column is named {shown}, so this line hides nothing.", shown=quoted(word.text)
            )
            closest = Names((key, ()) for key in sorted(binder.keys_met)).closest(word.text)
            binder.problems.warn(word.where, text + suggestion(closest))


def _meanings(game: Game, tables: Tables) -> Iterator[str]:
    definition = game.definition
    fields = [
        *definition.character.items(),
        *(pair for one in definition.tables.values() for pair in one.fields.items()),
    ]
    groups = {"fields", "name-columns", "roles", "reaches", "groups"}
    groups |= {group for key, field in fields for group in (key, field.source, *field.listed)}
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
        for item in node.items if isinstance(node, Sequence) else items_of(node) if node else ():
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
