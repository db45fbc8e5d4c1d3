"""The combat skills, classes of damage and groups of modifiers that a campaign adds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from vttbridge.language import Term, Text, Vocabulary, common_vocabulary, message, quoted, slug
from vttbridge.model import cells
from vttbridge.model.game import Game
from vttbridge.model.models import Gear, Model, Name
from vttbridge.model.specs import specs_of
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits, nodes
from vttbridge.reading.game.checks import is_taken
from vttbridge.reading.keys import MISSPELLING, keys_of
from vttbridge.reading.nodes import Node, Scalar
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.values import scalars

KEYS = ("skills", "classes", "groups")
_LONGEST = 40
_NAME_IN_FORMULA = re.compile(r"([^\W\d][^\d+*×−-]*?) ?(?:[+−-]|\s[x×*]) ?[0-9][0-9.,]*\*?")


class Declared(Model):
    name: Text
    # Of one that has been renamed.
    id: Name | None = None
    like: Name | None = None
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Added:
    group: str
    id: str
    term: Term
    where: Where
    like: str | None = None
    # Met in a table, where campaign.yaml does not list it.
    is_implied: bool = False


def group_for(game: Game, key: str) -> str | None:
    group = dict(game.definition.extends.items()).get(key, key)  # type: ignore[call-overload]
    return group if game.vocabulary.groups.get(group) or key == "groups" else None


def declared(key: str, node: Node, game: Game, problems: Problems) -> Iterator[Added]:
    if not (group := group_for(game, key)):
        raise Unreadable(node.where, message("This game has no {name} to add to.", name=quoted(key)))
    for item in _items(node):
        with problems:
            record = (
                nodes.Mapping([(Scalar("name", item.where), item)], item.where) if isinstance(item, Scalar) else item
            )
            if not (found := Binder(common_vocabulary(), problems).bind(Declared, record, strict=True)):
                continue
            like = found.like and scalars.choice(Scalar(found.like, item.where), group, None, game.vocabulary)
            yield _checked(
                Added(
                    group,
                    slug(found.id or found.name.en),
                    Term(found.name.en, found.name.fr, found.also),
                    item.where,
                    like,
                ),
                game,
            )


def _items(node: Node) -> list[Node]:
    """A list, one item, or a mapping from each name to what it is like."""
    if not isinstance(node, nodes.Mapping):
        return nodes.items_of(node)
    if any(common_vocabulary().names("fields", ("name",)).find(key.text) for key, _ in node.pairs):
        return [node]
    items: list[Node] = []
    for name, value in node.pairs:
        rest = [(Scalar("like", value.where), value)] if isinstance(value, Scalar) else nodes.mapping_of(value).pairs
        items.append(nodes.Mapping([(Scalar("name", name.where), name), *rest], name.where))
    return items


def _checked(added: Added, game: Game) -> Added:
    term, shown = added.term, quoted(added.term)
    if not re.fullmatch("[a-z].*", added.id) or max(len(term.en), len(term.fr), len(added.id)) > _LONGEST:
        raise Unreadable(added.where, message("A name starts with a letter, and has {most} at most.", most=_LONGEST))
    groups = game.score_groups if added.group in game.score_groups else [added.group]
    if any(game.vocabulary.names(group).find(name) for group in groups for name in (term.en, term.fr)):
        raise Unreadable(added.where, message("The game already has {name}.", name=shown))
    # A score is a column of a roster, and a class one of the armour's table.
    owners = [game.character] if added.group in game.score_groups else _tables_with_a_field_for_each(game, added.group)
    if any(is_taken(added.id, model) or keys_of(model, game.vocabulary).find(term.en) for model in owners):
        raise Unreadable(added.where, message("{name} already names a column. Choose another name.", name=shown))
    return added


def _tables_with_a_field_for_each(game: Game, group: str) -> list[type[Model]]:
    tables = game.definition.tables.items()
    return [
        game.models.entries[name]
        for name, table in tables
        if any(one.one_for_each == group for one in table.fields.values())
    ]


def implied(records: Mapping[str, Sequence[nodes.Mapping]], game: Game, binder: Binder) -> list[Added]:
    """What the campaign's tables use and do not list, where that can be no mistake for a word of the game's."""
    found: dict[tuple[str, str], Added] = {}
    columns = {slug(key.text) for record in records.get("armour", ()) for key, _ in record.pairs}
    files = (
        (table, list(rows))
        for table, whole in records.items()
        for _, rows in groupby(whole, lambda row: (row.where.file, row.where.sheet))
    )
    for table, rows in files:
        own = binder.within(rows[0].where)
        keys, vocabulary, open_fields = (
            own.keys(game.models.entries[table], table),
            own.vocabulary,
            _open_fields(game, table),
        )
        cells_met = {
            (field, value.text): value
            for row in reversed(rows)
            for key, value in row.pairs
            if isinstance(value, Scalar) and (field := keys.of(key)) in open_fields
        }
        for (field, written), cell in reversed(cells_met.items()):
            source, group = open_fields[field]
            if keys.specs[field].parser:
                # A bare word where a number belongs is as likely a note as a score.
                written = match[1] if (match := _NAME_IN_FORMULA.fullmatch(written[:100])) else ""
            is_class = bool(_tables_with_a_field_for_each(game, group))
            if _is_new(written, source, vocabulary) and (not is_class or slug(written) in columns):
                name = " ".join(written.split())
                try:
                    added = _checked(Added(group, slug(name), Term(name, name), cell.where, is_implied=True), game)
                except Unreadable:
                    # The cell is then refused as it is bound.
                    continue
                found.setdefault((group, added.id), added)
    return list(found.values())


def _open_fields(game: Game, table: str) -> dict[str, tuple[str, str]]:
    """For each, the group that it chooses from and the one that a new name joins."""
    model, definition = game.models.entries[table], game.definition.tables.get(table)
    fields = {"group": ("groups", "groups")} if table == "modifiers" else {}
    for key, field in definition.fields.items() if definition else ():
        is_class = (
            issubclass(model, Gear) and field.type == "choice" and _tables_with_a_field_for_each(game, field.source)
        )
        if key in specs_of(model) and (field.open or is_class):
            fields[key] = field.source, field.open or field.source
    return fields


def _is_new(written: str, group: str, vocabulary: Vocabulary) -> bool:
    names = vocabulary.names(group)
    is_word = (
        written.isprintable() and len(slug(written)) > 2 and cells.plain(written) not in ("none", "aucun", "aucune")
    )
    return is_word and not names.matches(written) and not names.closest(written, MISSPELLING)


def check_count(added: Sequence[Added]) -> None:
    if added:
        limits.ADDED_WORDS.check(len(added), added[-1].where)
    seen = set()
    for one in added:
        if one.id in seen:
            raise Unreadable(one.where, message("{name} is given twice.", name=quoted(one.term)))
        seen.add(one.id)
