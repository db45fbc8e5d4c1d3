"""Places cards on both sides of the paper. Lengths are in millimetres, from the page's top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from printables.paper import Size

POKER = Size(63, 88)
# Three poker cards leave 7.7 mm above and below on Letter.
_LEAST_MARGIN = 7
_MARK_GAP, _MARK_LENGTH = 1, 5

CardT = TypeVar("CardT")


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


@dataclass(frozen=True)
class Placed(Generic[CardT]):
    card: CardT
    left: float
    top: float


@dataclass(frozen=True)
class Leaf(Generic[CardT]):
    """One piece of paper."""

    fronts: list[Placed[CardT]]
    backs: list[Placed[CardT]]


@dataclass(frozen=True)
class Grid:
    """Cards that touch, so that one cut serves two, in the middle of a portrait page."""

    paper: Size
    card: Size

    def leaves(self, cards: Sequence[CardT]) -> list[Leaf[CardT]]:
        """The backs are mirrored, for paper that turns on its long edge."""
        across, down = self._edges()
        slots = [(left, top) for top in down[:-1] for left in across[:-1]]
        leaves = []
        for start in range(0, len(cards), len(slots)):
            fronts = [Placed(card, *slot) for card, slot in zip(cards[start:], slots, strict=False)]
            backs = [Placed(front.card, self.paper.width - front.left - self.card.width, front.top) for front in fronts]
            leaves.append(Leaf(fronts, backs))
        return leaves

    def cut_marks(self) -> list[Line]:
        """In the margins, at both ends of each cut."""
        across, down = self._edges()
        return [Line(x, near, x, far) for x in across for near, far in _beyond(down)] + [
            Line(near, y, far, y) for y in down for near, far in _beyond(across)
        ]

    def corners(self) -> list[tuple[float, float]]:
        across, down = self._edges()
        return [(x, y) for x in across for y in down]

    def _edges(self) -> tuple[list[float], list[float]]:
        return _cuts(self.paper.width, self.card.width), _cuts(self.paper.height, self.card.height)


def _cuts(paper: float, card: float) -> list[float]:
    count = int((paper - 2 * _LEAST_MARGIN) // card)
    return [(paper - count * card) / 2 + position * card for position in range(count + 1)]


def _beyond(cuts: list[float]) -> list[tuple[float, float]]:
    reach = _MARK_GAP + _MARK_LENGTH
    return [(cuts[0] - _MARK_GAP, cuts[0] - reach), (cuts[-1] + _MARK_GAP, cuts[-1] + reach)]
