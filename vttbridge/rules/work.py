"""Counts the work of one question to the rules, which bounds its time and its memory."""

from typing import Any

from vttbridge.rules import limits
from vttbridge.rules.dice import Dice, Result, results, work_of
from vttbridge.rules.errors import RulesError
from vttbridge.rules.program import THROWN_SLOT, WORK_SLOT, Detail, Node
from vttbridge.rules.values import Record, Shown

Frame = list[Any]

COMPOUND = frozenset((tuple, Record, Shown))
# The nodes that leave an object in memory.
_MAKERS = frozenset(("list", "record", "shown", "dice", "pool", "exploding", "dice-plus", "dice-sum", "for", "chance"))


def spend(frame: Frame, work: int) -> None:
    frame[WORK_SLOT] += work
    if frame[WORK_SLOT] > limits.MOST_WORK:
        raise RulesError("too-much-work")


def size_of(*nodes: Node) -> int:
    """What it costs to work out these nodes once."""
    size, waiting = 1, list(nodes)
    for node in waiting:
        if type(node) is list:
            size += limits.OBJECT_WORK + len(node) if node[0] in _MAKERS else 1
            waiting += node
    return size


def weigh(frame: Frame, values: tuple[Any, ...], is_shown: bool = False) -> None:
    """Before values are compared, remembered or shown. A list that holds another twice is cheap until then."""
    part_work = limits.SHOWN_WORK if is_shown else 1
    level: list[Any] = [values]
    depth = 0
    while level:
        if (depth := depth + 1) > limits.DEEPEST_FORMULA:
            raise RulesError("too-deep")
        compounds, level = level, []
        for compound in compounds:
            parts = compound if type(compound) is tuple else _parts_of(compound)
            work = frame[WORK_SLOT] + limits.OBJECT_WORK + part_work * len(parts)
            for part in parts:
                if type(part) in COMPOUND:
                    level.append(part)
                elif is_shown and type(part) is str:
                    work += len(part)
            frame[WORK_SLOT] = work
            if work > limits.MOST_WORK:
                raise RulesError("too-much-work")


def _parts_of(compound: Record | Shown) -> Any:
    if isinstance(compound, Record):
        return compound.values()
    if compound.kind == "joined":
        items, separator = compound.parts
        return items, *[separator] * len(items or ())
    return compound.parts


def counted_results(frame: Frame, dice: Dice | None, detail: Detail = "total") -> tuple[tuple[Result, int], ...]:
    """A question pays once for each of its dice, so that its cost never depends on earlier questions."""
    if dice is None:
        raise RulesError("nothing")
    if (found := frame[THROWN_SLOT].get((dice, detail))) is None:
        spend(frame, work_of(dice, detail))
        found = frame[THROWN_SLOT][dice, detail] = results(dice, detail)
    return found  # type: ignore[no-any-return]
