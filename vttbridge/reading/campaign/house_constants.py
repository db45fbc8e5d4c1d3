"""A campaign's `constants`. Each is read as the kind of value that it replaces."""

from typing import Any

from vttbridge.games import cells
from vttbridge.games.models import MOST_HELD
from vttbridge.language.messages import message
from vttbridge.language.text import Text, joined, quoted, slug
from vttbridge.language.words import Names, Vocabulary
from vttbridge.reading.campaign.game_words import common_vocabulary
from vttbridge.reading.campaign.stock import Stock
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.nodes import Node, Scalar, is_blank, items_of, mapping_of, scalar_of
from vttbridge.reading.problems import Problems, Unreadable, Where, suggestion
from vttbridge.reading.values import scalars
from vttbridge.rules.dice import Dice


def by_name(node: Node, names: Names, known: list[str], problems: Problems) -> dict[str, Node]:
    """A mapping's values, by the id that each key stands for."""
    found: dict[str, Node] = {}
    places: dict[str, Where] = {}
    for key, value in mapping_of(node).pairs:
        with problems:
            if not (id_ := names.find(key.text)):
                text = message(
                    "{name} cannot be changed. These can: {known}.", name=quoted(key.text), known=", ".join(known)
                )
                raise Unreadable(key.where, text + suggestion(names.closest(key.text)))
            if id_ in found:
                raise Unreadable(key.where, given_twice(key.text, places[id_]))
            if is_blank(value):
                raise Unreadable(key.where, message("{name} has no value.", name=quoted(key.text)))
            found[id_], places[id_] = value, key.where
    return found


def changed_constants(node: Node, stock: Stock, vocabulary: Vocabulary, problems: Problems) -> dict[str, Any]:
    """Only those that differ from the game's."""
    usual, changed = stock.game.constants, {}
    for name, written in by_name(node, vocabulary.names("constants", tuple(usual)), list(usual), problems).items():
        with problems:
            changed[name] = _value(written, usual[name], _Ids(stock, vocabulary, name), problems)
    return {name: value for name, value in changed.items() if value != usual[name]}


class _Ids:
    """Tells what a constant's ids are from those that the game gives it: entries, scores, or words of another group."""

    def __init__(self, stock: Stock, vocabulary: Vocabulary, constant: str) -> None:
        self._stock, self._vocabulary, self._constant = stock, vocabulary, constant

    def _table(self, usual: set[str]) -> str | None:
        tables = self._stock.tables.by_id
        return (
            "weapons"
            if self._constant == "bare_hands"
            else next((name for name in tables if usual <= tables[name].keys()), None)
        )

    def _terms(self, usual: set[str]) -> dict[str, Any]:
        groups = self._vocabulary.groups
        scores = [groups[group] for group in self._stock.game.score_groups]
        every_score = {id_: term for terms in scores for id_, term in terms.items()}
        others = [
            terms
            for group, terms in groups.items()
            if group not in (*common_vocabulary().groups, "constants", "formulas")
        ]
        return dict(next((terms for terms in (every_score, *others) if usual <= terms.keys()), {}))

    def read(self, node: Node, usual: set[str]) -> str:
        written = scalar_of(node).text
        if table := self._table(usual):
            # It may be an entry of the campaign's own, which the tables' check then looks for.
            return self._stock.tables.names(table).find(written) or slug(written)
        if not (terms := self._terms(usual)):
            return slug(written)
        return scalars.choice(node, "ids", None, Vocabulary({"ids": terms}))

    def choices(self, usual: set[str]) -> dict[str, Text]:
        table = self._table(usual)
        return {id_: one.name for id_, one in self._stock.tables.by_id[table].items()} if table else self._terms(usual)

    def name_of(self, id_: str, usual: set[str]) -> Text:
        table = self._table(usual)
        entry = self._stock.tables.by_id[table].get(id_) if table else None
        name: Text = entry.name if entry else self._terms(usual).get(id_) or Text.same(id_)
        return name


def _value(node: Node, usual: Any, ids: _Ids, problems: Problems, siblings: tuple[Any, ...] = ()) -> Any:
    vocabulary = common_vocabulary()
    if isinstance(usual, dict):
        parts = by_name(node, Names((key, ()) for key in usual), list(usual), problems)
        return usual | {key: _value(part, usual[key], ids, problems) for key, part in parts.items()}
    if isinstance(usual, tuple):
        # Wits + Dexterity, as a rule book writes a pool.
        is_sum = isinstance(node, Scalar) and "+" in node.text and all(isinstance(item, str) for item in usual)
        items = (
            [Scalar(part.strip(), node.where) for part in scalar_of(node).text.split("+")] if is_sum else items_of(node)
        )
        return tuple(_value(item, usual[0] if usual else "", ids, problems, usual) for item in items)
    if isinstance(usual, str):
        return ids.read(node, set(siblings or [usual]))
    parser = cells.dice if isinstance(usual, Dice) else cells.yes_or_no if isinstance(usual, bool) else cells.integer
    value = scalars.parsed(node, parser, vocabulary)
    if value is None:
        raise Unreadable(node.where, message("These dice cannot be taken away."))
    if isinstance(value, int) and abs(value) > MOST_HELD:
        raise Unreadable(node.where, message("The most is {limit}.", limit=f"±{MOST_HELD}"))
    return value


def choices_of(stock: Stock, name: str, usual: set[str]) -> dict[str, Text]:
    """By id, the names of what may stand for these ids in a constant. Empty where any word may."""
    return _Ids(stock, stock.vocabulary, name).choices(usual)


def shown_constant(stock: Stock, name: str, value: Any) -> Text:
    """In words, as `rules` and the rulings in force state it."""
    ids = _Ids(stock.base, stock.vocabulary, name)

    def shown(value: Any, usual: Any, is_inner: bool = False) -> Text:
        if isinstance(value, dict):
            parts = [Text.same(f"{key}: ") + shown(part, usual[key], is_inner=True) for key, part in value.items()]
            return Text.same("{") + joined(parts) + Text.same("}")
        if isinstance(value, tuple) and is_inner:
            return Text.same("[") + shown(value, usual) + Text.same("]")
        if isinstance(value, tuple):
            return joined(
                [ids.name_of(item, set(usual)) if isinstance(item, str) else shown(item, usual[0]) for item in value]
            )
        if isinstance(value, bool):
            return message("yes") if value else message("no")
        return ids.name_of(value, {usual}) if isinstance(value, str) else Text.same(str(value).replace("-", "−"))

    return shown(value, stock.base.game.constants[name])
