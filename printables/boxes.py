"""Reads WeasyPrint's box tree. That tree is private to WeasyPrint, and no other module touches it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printables.paper import PIXELS_PER_MM

_CONTAINERS = ("BlockBox", "InlineBlockBox", "TableCellBox", "FlexBox", "GridBox")


class Rectangle(NamedTuple):
    """In CSS pixels, from the page's top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    def clipped(self, other: "Rectangle") -> "Rectangle":
        return Rectangle(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


class Run(NamedTuple):
    text: str
    element: Any
    bounds: Rectangle
    # What the boxes around it leave visible.
    room: Rectangle


def runs(page: Any) -> Iterator[Run]:
    pending = [(page._page_box, Rectangle(0, 0, page.width, page.height))]
    while pending:
        box, room = pending.pop()
        box = _real(box)
        kind = type(box).__name__
        if kind == "TextBox" and box.text.strip():
            bounds = Rectangle(
                box.position_x, box.position_y, box.position_x + box.width, box.position_y + box.margin_height()
            )
            yield Run(box.text, box.element, bounds, room)
        elif kind in _CONTAINERS and box.element_tag not in ("html", "body") and not _is_anonymous(box):
            room = room.clipped(_border_box(box))
        pending += [(child, room) for child in getattr(box, "children", ())]


def marked(page: Any, attribute: str) -> Iterator[tuple[Any, Rectangle]]:
    """The elements with this attribute, in document order, with their outermost box."""
    seen = set()
    pending = [page._page_box]
    while pending:
        box = _real(pending.pop())
        if box.element is not None and attribute in box.element.attrib and id(box.element) not in seen:
            seen.add(id(box.element))
            yield box.element, _border_box(box)
        pending += reversed(getattr(box, "children", ()))


def heights(pages: Sequence[Any], attribute: str) -> dict[str, float]:
    return {
        element.get(attribute): (bounds.bottom - bounds.top) / PIXELS_PER_MM
        for page in pages
        for element, bounds in marked(page, attribute)
    }


def _real(box: Any) -> Any:
    return box._box if type(box).__name__ == "AbsolutePlaceholder" else box


def _is_anonymous(box: Any) -> bool:
    return type(box.style).__name__ == "AnonymousStyle"


def _border_box(box: Any) -> Rectangle:
    left, top = box.border_box_x(), box.border_box_y()
    return Rectangle(left, top, left + box.border_width(), top + box.border_height())
