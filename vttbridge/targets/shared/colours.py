"""The colours of a printable: the game's, the campaign's, or the greys that save ink.

| Role | Use |
|---|---|
| `band`, `accent_fill` | Grounds and ornaments: the primary and the accent colour, exactly as chosen. Never text |
| `on_band`, `on_accent` | Text on those two: black or white |
| `primary`, `accent` | Text and thin lines on white or on `tint`. A colour too pale to read gives way to a dark one |
| `trim` | An ornament on the band, or along it |
| `ink`, `tint` | Plain text, and a pale ground for it |
| `shade-1` to `shade-4`, `on_darkest` | Grounds from light to dark, and the text on the last |
"""

from vttbridge.model.look import Look

WHITE, BLACK = "#ffffff", "#000000"
_INK_SAVER = {
    **dict.fromkeys(("primary", "accent", "ink", "on_band", "on_accent", "on_darkest"), BLACK),
    "band": WHITE,
    "accent_fill": "#d9d9d9",
    "trim": "#c2c2c2",
    "tint": "#f7f7f7",
    "shade-1": "#ededed",
    "shade-2": "#d9d9d9",
    "shade-3": "#c2c2c2",
    "shade-4": "#a6a6a6",
}
# Lightness, from 0 to 1, of the colours that are made from a campaign's accent. The steps survive a grey print.
_LIGHTNESS = {"tint": 0.95, "shade-1": 0.91, "shade-2": 0.76, "shade-3": 0.57, "shade-4": 0.25}
# WCAG's contrasts for small text, and for drawings.
_READABLE, VISIBLE = 4.5, 3.0


def print_colours(theme: dict[str, str], look: Look) -> dict[str, str]:
    if look.ink_saver:
        return _INK_SAVER
    chosen = theme | look.colours
    band, accent = chosen["primary"], chosen["accent"]
    dark = _as_text(band, instead=theme["ink"])
    colours = theme | {
        "band": band,
        "on_band": text_on(band),
        "accent_fill": accent,
        "on_accent": text_on(accent),
        "primary": dark,
        "accent": _as_text(accent, instead=dark),
        "trim": look.colours.get("accent", theme["shade-3"]),
    }
    if "accent" in look.colours:
        is_pale = contrast(accent, WHITE) < VISIBLE
        colours |= {
            name: _at(dark if is_pale and target < min(lightness(accent), _LIGHTNESS["shade-2"]) else accent, target)
            for name, target in _LIGHTNESS.items()
        }
    return colours | {"on_darkest": text_on(colours["shade-4"])}


def text_on(ground: str) -> str:
    return WHITE if contrast(WHITE, ground) >= _READABLE else BLACK


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def lightness(colour: str) -> float:
    """As a greyscale printer sees it."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def _luminance(colour: str) -> float:
    parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    red, green, blue = (part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4) for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _as_text(colour: str, instead: str) -> str:
    """A colour may be deepened a little. Any more would make another of it: dark gold is khaki."""
    if contrast(colour, WHITE) < VISIBLE:
        return instead
    while contrast(colour, WHITE) < _READABLE:
        colour = _at(colour, lightness(colour) - 0.02)
    return colour


def _at(colour: str, target: float) -> str:
    """Mixed with white or black to that lightness."""
    now = lightness(colour)
    pole = 255 if target > now else 0
    share = abs(target - now) / abs(pole / 255 - now) if target != now else 0
    return "#" + bytes(round(part + (pole - part) * share) for part in bytes.fromhex(colour[1:])).hex()
