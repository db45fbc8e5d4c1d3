"""Two sets of changes to one text, joined line by line."""

from difflib import SequenceMatcher
from typing import NamedTuple


class _Change(NamedTuple):
    start: int
    end: int
    lines: tuple[bytes, ...]


def merged(base: bytes | None, first: bytes | None, second: bytes | None) -> bytes | None:
    """None where they change the same lines, or where one is no text."""
    if base is None or first is None or second is None or b"\0" in base + first + second:
        return None
    lines = base.splitlines(keepends=True)
    result: list[bytes] = []
    done = 0
    for change in sorted({*_changes(lines, first), *_changes(lines, second)}):
        if change.start < done:
            return None
        result += [*lines[done : change.start], *change.lines]
        done = change.end
    return b"".join(result + lines[done:])


def _changes(base: list[bytes], text: bytes) -> list[_Change]:
    lines = text.splitlines(keepends=True)
    operations = SequenceMatcher(None, base, lines).get_opcodes()
    return [_Change(start, end, tuple(lines[low:high])) for tag, start, end, low, high in operations if tag != "equal"]
