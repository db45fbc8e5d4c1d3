"""Paper sizes, in millimetres."""

from typing import NamedTuple

PIXELS_PER_MM = 96 / 25.4


class Size(NamedTuple):
    width: float
    height: float


_PORTRAIT = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}


def size_of(paper: str, landscape: bool = False) -> Size:
    size = _PORTRAIT[paper]
    return Size(size.height, size.width) if landscape else size
