"""A campaign's `constants`. Each is read as the kind of value that it replaces."""

from typing import Any

from vttbridge.language import Names, Vocabulary, common_vocabulary, message, quoted, slug
from vttbridge.model import cells
from vttbridge.model.constants import ConstantIds
from vttbridge.model.models import MOST_HELD
from vttbridge.model.stock import Stock
from vttbridge.problems import Problems, Unreadable, Where, suggestion
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.nodes import Node, Scalar, is_blank, items_of, mapping_of, scalar_of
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
            changed[name] = _value(written, usual[name], ConstantIds(stock, vocabulary, name), problems)
    return {name: value for name, value in changed.items() if value != usual[name]}


def _id_in(node: Node, ids: ConstantIds, usual: set[str]) -> str:
    written = scalar_of(node).text
    if table := ids.table(usual):
        # It may be an entry of the campaign's own, which the tables' check then looks for.
        return ids.stock.tables.names(table).find(written) or slug(written)
    return (
        scalars.choice(node, "ids", None, Vocabulary({"ids": terms})) if (terms := ids.terms(usual)) else slug(written)
    )


def _value(node: Node, usual: Any, ids: ConstantIds, problems: Problems, siblings: tuple[Any, ...] = ()) -> Any:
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
        return _id_in(node, ids, set(siblings or [usual]))
    parser = cells.dice if isinstance(usual, Dice) else cells.yes_or_no if isinstance(usual, bool) else cells.integer
    value = scalars.parsed(node, parser, vocabulary)
    if value is None:
        raise Unreadable(node.where, message("These dice cannot be taken away."))
    if isinstance(value, int) and abs(value) > MOST_HELD:
        raise Unreadable(node.where, message("The most is {limit}.", limit=f"±{MOST_HELD}"))
    return value
