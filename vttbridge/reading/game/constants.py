"""A game's constants.yaml. Each constant's kind follows from how it is written."""

import re
from typing import Any

from vttbridge.language import Vocabulary, message, quoted
from vttbridge.model import cells
from vttbridge.problems import Problems, Unreadable
from vttbridge.reading.game.checks import is_taken
from vttbridge.reading.nodes import Mapping, Node, Sequence, is_blank, mapping_of
from vttbridge.reading.values import scalars

_FLAGS = {"yes": True, "true": True, "oui": True, "no": False, "false": False, "non": False}
_ID = re.compile(r"[a-z][a-z0-9_-]{0,59}")


def constants_of(node: Node, problems: Problems) -> dict[str, Any]:
    constants = {}
    with problems:
        for key, value in () if is_blank(node) else mapping_of(node).pairs:
            with problems:
                if is_taken(key.text) or not _ID.fullmatch(key.text) or "-" in key.text:
                    text = message(
                        "{name} cannot name a constant. Choose another, in lower case letters, digits and _.",
                        name=quoted(key.text),
                    )
                    raise Unreadable(key.where, text)
                constants[key.text] = _value(value, is_inner=False)
    return constants


def _value(node: Node, is_inner: bool) -> Any:
    if isinstance(node, Mapping):
        return {key.text: _value(value, is_inner=True) for key, value in node.pairs}
    if isinstance(node, Sequence):
        return tuple(_value(item, is_inner=True) for item in node.items)
    written = cells.plain(node.text)
    if re.fullmatch(cells.INTEGER, written):
        return cells.whole(written)
    if re.fullmatch(cells.DICE, written) and not is_inner:
        return scalars.parsed(node, cells.dice, Vocabulary({}))
    if written in _FLAGS or (_ID.fullmatch(node.text) and not re.fullmatch(cells.DICE, written)):
        return _FLAGS.get(written, node.text)
    text = message(
        "Cannot read {shown}: a constant is a whole number, dice, yes or no, or an id. Dice cannot be in a list.",
        shown=quoted(node.text),
    )
    raise Unreadable(node.where, text)
