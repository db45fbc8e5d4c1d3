"""One record of what has happened to a character, and the fold that gives how they stand.

A fight, a returned sheet and the GM each add changes, which count in the order of their times. The GM's own file is the
start. Where it no longer says what the changes started from, it overrules them all: that too is a change, which the next
save records, so that later ones count again. `web/fight/model/changes.ts` folds in the same way.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from vttbridge.model.models import Character
from vttbridge.model.specs import Spec

# The fields that play changes, in JSON's types.
State = Mapping[str, Any]
Fields = Mapping[str, Spec]
# `released` is all that a fight of format 1 left.
Source = Literal["fight", "gm", "returned", "file", "released"]


@dataclass(frozen=True)
class Change:
    id: str
    # Their id or, for a supply, as `supplies.subject_of` has it.
    character: str
    name: str
    source: Source
    # In milliseconds.
    at: int = 0
    before: State = field(default_factory=dict)
    after: State = field(default_factory=dict)
    # The ids of those that no longer count.
    overrules: frozenset[str] = frozenset()
    # The id of the change that this one takes back or restores, if that is all it does.
    of: str = ""
    is_back: bool = False
    note: str = ""
    # Of a `file`: whether it left the wounds out, so that writing them there is a change even where they are none.
    is_silent: bool = False
    # Empty until a file records it.
    file: str = ""

    def to_json(self) -> dict[str, Any]:
        head = {"id": self.id, "character": self.character, "name": self.name, "source": self.source, "at": self.at}
        if self.of:
            return head | {"of": self.of, "isBack": self.is_back}
        more = {"overrules": sorted(self.overrules), "note": self.note, "isSilent": self.is_silent}
        return (
            head | {"from": dict(self.before), "to": dict(self.after)} | {key: one for key, one in more.items() if one}
        )


def state_of(character: Character, fields: Fields) -> State:
    values = {key: getattr(character, key, spec.field.default) for key, spec in fields.items()}
    return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:14]


def unordered(state: State) -> dict[str, Any]:
    """A sheet's ticks keep no order."""
    return {key: sorted(value) if isinstance(value, list) else value for key, value in state.items()}


def same(one: State, other: State) -> bool:
    return unordered(one) == unordered(other)


def shifted(state: State, change: Change, fields: Fields) -> State:
    """Changed as the change's own start was, which another device may have left behind."""
    if same(state, change.before):
        return change.after
    found = dict(state)
    for key, spec in fields.items():
        held, before, after = state[key], change.before[key], change.after[key]
        if spec.is_list:
            found[key] = [*_without(held, _without(before, after)), *_without(after, before)]
        elif spec.kind == "integer":
            value = (held or 0) + (after or 0) - (before or 0)
            value = value if spec.low is None else max(spec.low, value)
            found[key] = value if spec.high is None else min(spec.high, value)
        elif before != after:
            found[key] = after
    return found


def _without(items: list[Any], taken: list[Any]) -> list[Any]:
    left, kept = Counter(taken), []
    for item in reversed(items):
        left[item] -= 1
        if left[item] < 0:
            kept.append(item)
    return kept[::-1]


@dataclass(frozen=True)
class Story:
    """Of one character."""

    fields: Fields
    # As the GM's own files have them.
    written: State
    changes: tuple[Change, ...]
    is_silent: bool = False

    @cached_property
    def overruled(self) -> frozenset[str]:
        return frozenset().union(*(change.overrules for change in self.changes))

    @cached_property
    def in_order(self) -> list[Change]:
        return sorted(self.changes, key=lambda change: (change.at, change.id))

    @cached_property
    def taken_back(self) -> frozenset[str]:
        latest = {change.of: change.is_back for change in self.in_order if change.of}
        return frozenset(id_ for id_, is_back in latest.items() if is_back)

    @cached_property
    def counting(self) -> list[Change]:
        left_out = self.overruled | self.taken_back
        return [one for one in self.in_order if not (one.of or one.source == "file" or one.id in left_out)]

    @cached_property
    def trail(self) -> list[State]:
        """How they stood at first, and after each change that counts."""
        states = [self.written]
        for change in self.counting:
            states.append(shifted(states[-1], change, self.fields))
        return states

    @property
    def now(self) -> State:
        return self.trail[-1]

    @property
    def next_time(self) -> int:
        return max((change.at for change in self.changes), default=0) + 1

    @property
    def starts(self) -> list[Change]:
        """What the GM's file said, for the changes that count."""
        return [one for one in self.in_order if one.source == "file" and one.id not in self.overruled]

    @property
    def basis(self) -> list[Change]:
        """What a new change rests on, and so is saved with: no fight's log holds these."""
        kinds = ("file", "returned", "released")
        return [one for one in self.in_order if one.source in kinds and one.id not in self.overruled]

    @property
    def recorded(self) -> list[Change]:
        """Those that saved fights hold. Without any, a character's wounds are edited in their own file."""
        return [one for one in self.in_order if one.file and one.source != "returned"]

    def adding(self, *changes: Change) -> "Story":
        return replace(self, changes=(*self.changes, *changes))

    def started(self, character: str, name: str) -> "Story":
        """With one more change, where the GM's file no longer says what the others started from."""
        is_current = any(same(one.after, self.written) and (self.is_silent or not one.is_silent) for one in self.starts)
        return self if is_current else self.adding(self.restart(character, name))

    def restart(self, character: str, name: str) -> Change:
        """The GM's file, standing over all that has happened."""
        ids = frozenset(change.id for change in self.changes)
        id_, at = digest(character, unordered(self.written), self.is_silent, sorted(ids)), self.next_time if ids else 0
        return Change(id_, character, name, "file", at, self.written, self.written, ids, is_silent=self.is_silent)


def story_of(character: Character, changes: Iterable[Change], fields: Fields) -> Story:
    """`character` is as the GM's own files have them."""
    is_silent = character.model_fields_set.isdisjoint(fields)
    return Story(fields, state_of(character, fields), tuple(changes), is_silent).started(character.id, character.name)
