"""JMESPath, with a few more functions, and with limits. An expression reads one record, and nothing else."""

import html
import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import Any

import jmespath
from jmespath import functions
from jmespath.visitor import Options, TreeInterpreter

from vttbridge.language import slug
from vttbridge.rules.dice import parsed
from vttbridge.rules.errors import RulesError

LONGEST = 1_000
# For one record: nodes visited, and the items and letters that they give.
MOST_WORK = 3_000_000
MOST_REPEATS = 20
_ANY: Any = {"types": []}
_LINK = re.compile(r"(?:@\w+\[[^\]\n]{0,300}\]|\[\[[^\]\n]{0,300}\]\])\{([^}\n]{0,300})\}")


class TooMuchWork(Exception):
    pass


def _text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None or isinstance(value, bool | list | dict) else str(value)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _amounts(written: Any) -> Counter[int]:
    """How many dice there are of each size. What is added is under 0."""
    try:
        dice = parsed(_text(written))
    except RulesError:
        dice = None
    found = Counter({0: dice.plus}) if dice else Counter()
    for term in dice.terms if dice else ():
        found[term.sides] += term.count
    return found


def _dice_text(amounts: Counter[int]) -> str:
    terms = [f"{count}d{sides}" for sides, count in amounts.items() if sides and count]
    return ("+".join(terms) + f"{amounts[0]:+}" * bool(amounts[0])).lstrip("+")


class _Functions(functions.Functions):
    """docs/foreign-files.md lists them. None is troubled by a value that is missing."""

    @functions.signature(_ANY)
    def _func_pairs(self, record: Any) -> list[dict[str, Any]]:
        return [{"key": key, "value": value} for key, value in record.items()] if isinstance(record, dict) else []

    @functions.signature(_ANY)
    def _func_merged(self, pairs: Any) -> dict[str, Any]:
        return {_text(one.get("key")): one.get("value") for one in _listed(pairs) if isinstance(one, dict)}

    @functions.signature(_ANY, _ANY)
    def _func_lookup(self, record: Any, key: Any) -> Any:
        return record.get(_text(key)) if isinstance(record, dict) else None

    @functions.signature(_ANY, _ANY)
    def _func_joined(self, between: Any, parts: Any) -> str:
        return _text(between)[:10].join(filter(None, map(_text, _listed(parts))))

    _func_join = _func_joined

    @functions.signature(_ANY)
    def _func_to_string(self, value: Any) -> str:
        return _text(value)

    @functions.signature(_ANY)
    def _func_paragraphs(self, parts: Any) -> str:
        return "\n\n".join(filter(None, map(_text, _listed(parts))))

    @functions.signature(_ANY, _ANY, _ANY)
    def _func_replace(self, text: Any, old: Any, new: Any) -> str:
        return _text(text).replace(_text(old), _text(new)[:40], MOST_REPEATS)

    @functions.signature(_ANY, _ANY)
    def _func_mentions(self, text: Any, words: Any) -> bool:
        lower = _text(text).lower()
        return any(_text(word).lower() in lower for word in _listed(words)[:MOST_REPEATS])

    @functions.signature(_ANY)
    def _func_slug(self, text: Any) -> str:
        return slug(_text(text))

    @functions.signature(_ANY)
    def _func_text(self, markup: Any) -> str:
        lines = re.sub("</p>|<br ?/?>|</li>|</h[1-6]>", "\n", _LINK.sub(r"\1", _text(markup)))
        return "\n".join(filter(None, map(str.strip, html.unescape(re.sub("<[^<>]*>", "", lines)).splitlines())))

    @functions.signature(_ANY, _ANY)
    def _func_repeat(self, value: Any, times: Any) -> list[Any]:
        return [value] * (min(times, MOST_REPEATS) if isinstance(times, int) else 1)

    @functions.signature({"types": ["number"]}, {"types": ["number"]})
    def _func_divided(self, number: float, by: float) -> int | None:
        return int(number // by) if by else None

    @functions.signature(_ANY)
    def _func_dice(self, parts: Any) -> str:
        """Their sum, tidied. What is no dice is left as it is, for the reader to refuse."""
        written = re.sub(r"\+\s*(?=[+-])", "", self._func_joined("+", parts))
        return _dice_text(amounts) or "0" if (amounts := _amounts(written)) else written

    @functions.signature(_ANY)
    def _func_growth(self, rows: Any) -> str:
        amounts = list(map(_amounts, _listed(rows)))
        return next((_dice_text(after - before) for before, after in pairwise(amounts) if after != before), "")

    @functions.signature(_ANY)
    def _func_stride(self, rows: Any) -> Any:
        """Of rows with an `at` and `dice`: how far apart the first two changes are, or the first from the start."""
        listed = [row for row in _listed(rows) if isinstance(row, dict) and isinstance(row.get("at"), int)]
        changes = [after["at"] for before, after in pairwise(listed) if after.get("dice") != before.get("dice")]
        return changes[0] - listed[0]["at"] if changes else 0


class Reader(TreeInterpreter):
    def __init__(self) -> None:
        super().__init__(Options(custom_functions=_Functions()))
        self.work = 0

    def visit(self, node: Any, *arguments: Any, **named: Any) -> Any:
        found = super().visit(node, *arguments, **named)
        self.work += 1
        if node["type"] in ("multi_select_list", "multi_select_dict", "function_expression", "flatten"):
            self._weigh(found)
        return found

    def _weigh(self, value: Any) -> None:
        """A list that holds another twice is cheap only until it is compared."""
        waiting = [value]
        while waiting and self.work <= MOST_WORK:
            one = waiting.pop()
            self.work += 1 + (len(one) // 20 if isinstance(one, str) else 0)
            waiting += one.values() if isinstance(one, dict) else one if isinstance(one, list) else ()
        if self.work > MOST_WORK:
            raise TooMuchWork

    def value(self, expression: str, record: Any) -> Any:
        return self.visit(tree_of(expression), record)


@lru_cache(maxsize=2_000)
def tree_of(expression: str) -> Any:
    """Raises `ValueError`."""
    if len(expression) > LONGEST:
        raise ValueError(expression)
    return jmespath.compile(expression).parsed
