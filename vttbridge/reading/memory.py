"""What one reading of a campaign leaves for the next, so that a save does not read thousands of unchanged rows again.

The workbench has a `Memory`. A command has none, and then every function here just does the work.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from vttbridge.problems import Problems, Tape
from vttbridge.reading.formats import disk, readings
from vttbridge.reading.nodes import Mapping

Value = TypeVar("Value")
# By name: what a value was made from, and the value.
_Shelf = dict[Hashable, tuple[object, Any]]

# The saved settings, and those that the GM is trying.
_SHELVES = 2


@dataclass
class Memory:
    # By the bytes of the settings and of the game, on which the meaning of every row rests.
    shelves: dict[Hashable, _Shelf] = field(default_factory=dict)
    open_shelf: _Shelf | None = None


class Remembered(list[Mapping]):
    """A file's records, with what reading them reported, and what each of them came to."""

    def __init__(self, records: list[Mapping], tape: Tape) -> None:
        super().__init__(records)
        self.tape = tape
        self._arounds = [record.around for record in records]
        self._basis: object = None
        self._rows: dict[int, Any] = {}

    @property
    def is_as_read(self) -> bool:
        """An edit beside the file may have hidden one of them since."""
        return self._arounds == [record.around for record in self]

    def rows(self, basis: object) -> dict[int, Any]:
        """By position. They are forgotten when `basis`, which is all else that they rest on, changes."""
        if basis != self._basis:
            self._basis, self._rows = basis, {}
        return self._rows


_memory: ContextVar[Memory | None] = ContextVar("memory", default=None)


@contextmanager
def remembering(memory: Memory) -> Iterator[None]:
    """Around one load. The Import page listens to the reading of each row, so it gets no memory."""
    token = _memory.set(None if readings.is_noting() else memory)
    try:
        yield
    finally:
        _memory.reset(token)
        memory.open_shelf = None


def settings_are_read() -> None:
    """From here on, the load may use what was made from the same settings and the same game."""
    if memory := _memory.get():
        key = tuple(disk.read_so_far().items())
        memory.open_shelf = memory.shelves[key] = memory.shelves.pop(key, {})
        for old in list(memory.shelves)[:-_SHELVES]:
            del memory.shelves[old]


def _shelf() -> _Shelf | None:
    return memory.open_shelf if (memory := _memory.get()) else None


def as_before(name: Hashable, made_from: object, value: Value) -> Value:
    """The very object of an earlier load in place of its equal. A game's models are classes, so equal is not enough."""
    if (shelf := _shelf()) is None:
        return value
    if name not in shelf or shelf[name][0] != made_from:
        shelf[name] = made_from, value
    kept: Value = shelf[name][1]
    return kept


def records(
    name: Hashable, made_from: Callable[[], object], read: Callable[[], list[Mapping]], problems: Problems
) -> list[Mapping]:
    """Those of an earlier load, with its warnings, if they were `made_from` the same. A file with an error is not kept."""
    if (shelf := _shelf()) is None:
        return read()
    now = made_from()
    then, kept = shelf.pop(name, (None, None))
    if kept is not None and then == now and kept.is_as_read:
        problems.replay(kept.tape)
    else:
        before = problems.error_count
        with problems.taping() as tape:
            kept = Remembered(read(), tape)
        if problems.error_count > before:
            return list(kept)
    shelf[name] = now, kept
    found: Remembered = kept
    return found
