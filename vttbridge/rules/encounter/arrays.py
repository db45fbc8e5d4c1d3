"""Look-ups and draws for many fights at once. Their tables grow as the fights meet new things."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Shares = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Two numbers travel as one key: the first × this + the second.
HALF = 2**31

_SLOT_BITS = 18
# 2 ** 64 over the golden ratio, as a signed number: multiplying by it spreads close keys apart.
_SCRAMBLER = -0x61C8864680B583EB


class Table:
    """A function of whole numbers from 0, called once for each. A key's hash picks the slot that may hold its value."""

    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = cache(function)
        self._keys, self._values = np.full(2**_SLOT_BITS, -1, np.int64), np.zeros(2**_SLOT_BITS, np.int64)

    def __call__(self, keys: Numbers) -> Numbers:
        slots = _slots_of(keys)
        values = self._values[slots]
        if (missing := np.flatnonzero(self._keys[slots] != keys)).size:
            new, places = np.unique(keys[missing], return_inverse=True)
            found = np.array([self._function(key) for key in new.tolist()], np.int64)
            values[missing] = found[places]
            # Of two keys that want one slot, one gets it.
            taken, first = np.unique(_slots_of(new), return_index=True)
            self._keys[taken], self._values[taken] = new[first], found[first]
        return values


def _slots_of(keys: Numbers) -> Numbers:
    slots: Numbers = (keys * _SCRAMBLER >> (64 - _SLOT_BITS)) & (2**_SLOT_BITS - 1)
    return slots


class Column:
    """A list that only grows, read as an array."""

    def __init__(self, kind: type) -> None:
        self._array: NDArray[Any] = np.zeros(0, kind)
        self._added: list[Any] = []

    def __len__(self) -> int:
        return len(self._array) + len(self._added)

    def extend(self, values: list[Any]) -> None:
        self._added += values

    @property
    def array(self) -> NDArray[Any]:
        if self._added:
            self._array, self._added = np.concatenate([self._array, np.array(self._added, self._array.dtype)]), []
        return self._array


class Each:
    """A number for each item of a list that grows."""

    def __init__(self, items: Sequence[Any], function: Callable[[Any], int]) -> None:
        self._items, self._function, self._column = items, function, Column(np.int64)

    def __getitem__(self, numbers: Any) -> Numbers:
        if len(self._column) < len(self._items):
            self._column.extend(list(map(self._function, self._items[len(self._column) :])))
        found: Numbers = self._column.array[numbers]
        return found


class Urns:
    """Distributions, each under a number. Urn n covers the stretch from n to n + 1, so one search draws from them all."""

    def __init__(self) -> None:
        self._starts, self._values = Column(np.float64), Column(np.int64)
        self._numbers: dict[tuple[tuple[int, float], ...], int] = {}

    def number(self, chances: Mapping[int, float]) -> int:
        if (key := tuple(chances.items())) not in self._numbers:
            self._numbers[key] = number = len(self._numbers)
            before = accumulate(list(chances.values())[:-1], initial=0.0)
            self._starts.extend([number + min(start, 1) for start in before])
            self._values.extend(list(chances))
        return self._numbers[key]

    def at(self, urns: Numbers, shares: Shares) -> Numbers:
        # Short of 1, which rounding would carry into the next urn.
        points = urns + shares * (1 - 1e-9)
        drawn: Numbers = self._values.array[np.searchsorted(self._starts.array, points, side="right") - 1]
        return drawn


def nth_bit(masks: Numbers, ranks: Numbers, bits: int = 32) -> Numbers:
    """The place of each mask's set bit of that rank, from 0."""
    places = np.zeros_like(masks)
    for width in (width for width in (16, 8, 4, 2, 1) if width < bits):
        below = np.bitwise_count((masks >> places) & ((1 << width) - 1))
        is_above = ranks >= below
        ranks, places = ranks - below * is_above, places + width * is_above
    return places
