"""The room that a text takes, guessed on the safe side, for pages that must also be made without Pango."""

import re
import unicodedata
from functools import cache

_MM_PER_POINT = 25.4 / 72
_LEADING = 1.17
# In ems: no less than in any body font of ours, bold included.
_WIDTHS = {
    **dict.fromkeys("abcdeghknopqsuvxyz", 0.53),
    **dict.fromkeys("ABCDEFGHIJKLNOPQRSTUVXYZ0123456789+−–×*?/«»", 0.7),
    **dict.fromkeys("frt()-", 0.4),
    **dict.fromkeys("ijl.,:;!'’· \xa0", 0.29),
    **dict.fromkeys("mw", 0.82),
}
_WIDEST = 1.05


def lines(text: str, width: float, points: float) -> int:
    """In a box `width` millimetres wide."""
    room, count = width / (points * _MM_PER_POINT), 0
    for paragraph in text.splitlines():
        count, used = count + 1, 0.0
        for word in re.findall(r"[^ \t]+", paragraph):
            if used and used + sum(map(_ems, word)) > room:
                count, used = count + 1, 0
            # A word wider than the box breaks anywhere.
            for ems in map(_ems, word):
                count, used = (count + 1, ems) if used + ems > room else (count, used + ems)
            used += _WIDTHS[" "]
    return count


def height(text: str, width: float, points: float) -> float:
    """In millimetres."""
    return lines(text, width, points) * points * _MM_PER_POINT * _LEADING


def shortened(text: str, width: float, points: float) -> str:
    """To one line."""
    if lines(text, width, points) <= 1:
        return text
    while lines(text + "…", width, points) > 1:
        text = text[:-1].rstrip()
    return text + "…"


@cache
def _ems(letter: str) -> float:
    return _WIDTHS.get(unicodedata.normalize("NFD", letter)[0], _WIDEST)
