"""What an action changes in those who take part in it, and in their items. `web/engine/changes.ts` does the same."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from vttbridge.rules import limits
from vttbridge.rules.errors import RulesError
from vttbridge.rules.values import Record, Thing


class Asked(NamedTuple):
    """One step's change. For a status, `low` and `high` are its rounds and its minutes."""

    verb: str
    id: str
    place: tuple[int, int] | None
    kind: str
    value: Any
    low: int | None
    high: int | None


class Change(NamedTuple):
    # 0 is the actor, and the targets count from 1.
    who: int
    # The table of an item, and its position among theirs. Empty for a field of their own.
    kind: str
    position: int
    field: str
    before: Any
    after: Any


class Status(NamedTuple):
    who: int
    id: str
    is_given: bool
    rounds: int | None
    minutes: int | None


def gathered(parties: Sequence[Thing], steps: Iterable[Sequence[Any]]) -> tuple[list[Change], list[Status]]:
    """One change for each field. Every step reads the old value, so two changes to one number add up."""
    values: dict[tuple[int, str, int, str], tuple[Any, Any, Asked]] = {}
    statuses = []
    for one in (Asked(*step) for step in steps):
        if not one.place:
            continue
        who, position = one.place
        if one.verb in ("give", "end"):
            statuses.append(Status(who, one.id, one.verb == "give", one.low, one.high))
            continue
        before = (parties[who][one.kind][position] if one.kind else parties[who])[one.id]
        now = values[key][1] if (key := (who, one.kind, position, one.id)) in values else before
        values[key] = before, _after(one, before, now), one
    changes = [
        Change(*key, before, now if one.low is None or one.high is None else min(one.high, max(one.low, now)))
        for key, (before, now, one) in values.items()
    ]
    return [change for change in changes if change.before != change.after], statuses


def _after(one: Asked, before: Any, now: Any) -> Any:
    if one.verb == "set":
        return one.value if one.low is None else (now or 0) + one.value - (before or 0)
    if one.verb == "remove":
        return without_last(now, one.value)
    if len(now) >= limits.LONGEST_RANGE:
        raise RulesError("too-many-held", name=one.id)
    return (*now, one.value)


def without_last(held: tuple[Any, ...], value: Any) -> tuple[Any, ...]:
    last = len(held) - 1 - held[::-1].index(value) if value in held else len(held)
    return held[:last] + held[last + 1 :]


def applied(party: Thing, who: int, changes: Iterable[Change], statuses: Iterable[Status] = ()) -> Thing:
    """The same object where nothing changes."""
    for change in (one for one in changes if one.who == who):
        value = {change.field: change.after}
        if change.kind:
            items = party[change.kind]
            value = {
                change.kind: (
                    *items[: change.position],
                    Thing(items[change.position], **value),
                    *items[change.position + 1 :],
                )
            }
        party = Thing(party, **value)
    for status in (one for one in statuses if one.who == who):
        party = Thing(party, status=Record(party.get("status") or {}, **{status.id: status.is_given}))
    return party
