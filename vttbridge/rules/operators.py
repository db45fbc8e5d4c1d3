"""The operators whose parts are all evaluated first."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from typing import Any

from vttbridge.rules import limits
from vttbridge.rules.dice import Dice, checked, repeated, summed
from vttbridge.rules.errors import RulesError
from vttbridge.rules.values import Record, Shown


def _bounded(number: int) -> int:
    if abs(number) > limits.LARGEST_NUMBER:
        raise RulesError("too-large")
    return number


def _times(first: int, second: int) -> int:
    return _bounded(first * second)


def _divided(first: int, second: int) -> int:
    if second == 0:
        raise RulesError("division-by-zero")
    return int(first // second)


def _scaled(number: int, factor: float) -> int:
    # In hundredths, so that 1.15 × 20 is 23 and not 22.
    return _times(number, round(factor * 100)) // 100


def _range(first: int, last: int) -> tuple[int, ...]:
    if last - first >= limits.LONGEST_RANGE:
        raise RulesError("too-long")
    return tuple(range(first, last + 1))


def _item(items: Sequence[Any], position: int) -> Any:
    if not 1 <= position <= len(items):
        raise RulesError("off-table", value=position)
    return items[position - 1]


def _band(rows: Sequence[Record], value: int) -> Record:
    for row in rows:
        if row is None:
            raise RulesError("nothing")
        low, high = row.get("min"), row.get("max")
        if (low is None or low <= value) and (high is None or value <= high):
            return row
    raise RulesError("off-table", value=value)


def _rows(record: Record | None, *keys: str) -> tuple[Record, ...]:
    """Each with its key as its id."""
    if record is None or any(record.get(key) is None for key in keys):
        raise RulesError("nothing")
    return tuple(Record(record[key], id=key) for key in keys)


# Dice are slow to make, and the same few come again and again.
_kept = lru_cache(maxsize=1_000)


@_kept
def _pool(count: int, sides: int, difficulty: int, ones_cancel: bool, top: str) -> Dice:
    return checked(Dice(max(0, count), sides, 0, operator.index(difficulty), bool(ones_cancel), top))


def _remainder(first: int, second: int) -> int:
    return first - _divided(first, second) * second


def _plain_part(dice: Dice, part: str) -> int:
    if not _present(dice).is_plain:
        raise RulesError("not-plain", dice=str(dice))
    return int(getattr(dice, part))


def _place(owner: Record, kind: str, actor: Record, targets: Sequence[Record]) -> tuple[int, int] | None:
    """Who it is or who carries it, from 0 for the actor, and its position among their items. None for one that is lent."""
    _present(owner)
    for who, party in enumerate((actor, *targets)):
        for position, held in enumerate(party[kind] if kind else (party,)):
            if held is owner:
                return who, position
    return None


def _present(value: Any) -> Any:
    if value is None:
        raise RulesError("nothing")
    return value


OPERATORS: dict[str, Callable[..., Any]] = {
    "*": _times,
    "/": _divided,
    "mod": _remainder,
    "scale": _scaled,
    "abs": abs,
    "clamp": lambda value, low, high: min(high, max(low, value)),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "present": lambda value: value is not None,
    "needed": _present,
    "list": lambda *items: items,
    "record": lambda *parts: Record(zip(parts[::2], parts[1::2], strict=True)),
    "at": lambda record, key: None if record is None else record.get(key),
    "whole": lambda text: int(text) if re.fullmatch("-?[0-9]{1,6}", text or "") else 0,
    "item": _item,
    "name": lambda entry: None if entry is None else entry["names"],
    "shown": lambda kind, *parts: Shown(kind, parts),
    "dice": _kept(lambda count, sides: checked(Dice(max(0, count), sides))),
    "pool": _pool,
    "exploding": _kept(
        lambda dice: reduce(summed, [checked(replace(term, top="explode")) for term in _present(dice).terms])
    ),
    "kept": lambda end, dice, count: checked(replace(_present(dice), keep=end * max(1, count))),
    "repeated": _kept(lambda dice, times: repeated(_present(dice), times)),
    "card": lambda cards: checked(Dice(1, cards, form="card")),
    "dice-sum": _kept(lambda first, second: summed(_present(first), _present(second))),
    "plain-part": _plain_part,
    "place": _place,
    "dice-plus": _kept(lambda dice, more: replace(dice, plus=_bounded(_present(dice).plus + more))),
    "dice-part": lambda dice, part: getattr(_present(dice), part),
}

# These cost as much work as their result is long.
LIST_MAKERS: dict[str, Callable[..., tuple[Any, ...]]] = {
    "..": _range,
    "rows": _rows,
    "concat": lambda first, second: (*first, *second),
    "flat": lambda lists: tuple(item for items in lists for item in items),
}

# These cost as much work as their first part is long.
LIST_READERS: dict[str, Callable[..., Any]] = {
    # `+ 0` refuses a lone `nothing`, which is never compared.
    "min": lambda items: min(items) + 0 if items else 0,
    "max": lambda items: max(items) + 0 if items else 0,
    "sum": lambda items: _bounded(sum(items)),
    "count": len,
    "any": any,
    "all": all,
    "first": lambda items: items[0] if items else None,
    "take": lambda items, count: items[: max(0, count)],
    "band": _band,
}
