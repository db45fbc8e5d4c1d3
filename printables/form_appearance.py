"""Draws a field's value. Left to themselves, readers show nothing or garble letters such as œ."""

from typing import NamedTuple

from printables.form import LEADING, PADDING, SMALLEST, Field
from printables.form_font import drawable, encoded


class Setting(NamedTuple):
    size: float
    lines: list[str]


def setting_of(field: Field, width: float, height: float) -> Setting | None:
    """The largest that shows the whole value, if one does."""
    for size in range(int(field.size), SMALLEST - 1, -1):
        lines = field.lines(size, width)
        if len(lines) == 1 or len(lines) * size * LEADING <= height:
            return Setting(size, [drawable(line).rstrip() for line in lines])
    return None


def pen(field: Field, size: float) -> str:
    return f"/{field.font.name} {size:g} Tf {_rgb(field.colour)} rg"


def text(field: Field, setting: Setting, width: float, height: float) -> str:
    size, lines = setting
    spare = height - len(lines) * size * LEADING
    top = height - (min(PADDING, spare / 2) if field.kind == "lines" else spare / 2)
    shown = []
    for position, line in enumerate(lines):
        left = (width - field.font.width(line, size)) / 2 if field.is_centred else PADDING
        shown.append(f"1 0 0 1 {left:.2f} {top - size * (0.88 + position * LEADING):.2f} Tm {encoded(line)} Tj")
    return f"/Tx BMC q BT {pen(field, size)} {' '.join(shown)} ET Q EMC" if field.value else "/Tx BMC EMC"


def cross(field: Field, width: float, height: float) -> str:
    left, bottom, right, top = (f"{value:.2f}" for value in (PADDING, PADDING, width - PADDING, height - PADDING))
    return f"q {_rgb(field.colour)} RG 1.3 w {left} {bottom} m {right} {top} l {left} {top} m {right} {bottom} l S Q"


def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))
