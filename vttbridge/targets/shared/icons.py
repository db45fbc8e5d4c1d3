"""A game's icons. Each is written anew from its plain shapes, so nothing else in its file reaches an output."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from vttbridge import assets
from vttbridge.language import message, quoted
from vttbridge.model.models import Gear
from vttbridge.model.stock import Stock, once_for_each
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.formats import disk, files
from vttbridge.reading.game.sections import inside
from vttbridge.targets.shared.icon_names import picked_by_name, shared_names

_NAMESPACE = "http://www.w3.org/2000/svg"
_ICONS = limits.Limit(500, message("500 icons"))
_ICON_BYTES = limits.Limit(100_000, message("100 kB an icon"))
# For a game that has no icons. They would clash with the drawings of one that has.
_PLAIN = ("weapons", "armour", "pc", "npc")

_SHAPES = {"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_GEOMETRY = {"d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2"}
_PAINT = {
    *("fill", "fill-rule", "fill-opacity", "clip-rule", "opacity", "transform"),
    *("stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit"),
    *("stroke-dasharray", "stroke-dashoffset"),
}
# These draw nothing, and are left out.
_CAPTIONS = {"title", "desc", "metadata"}
_LABELS = {"id", "class", "version", "role", "aria-hidden"}
# Whatever shows the icon gives it a place and a size.
_FRAME = {"x", "y", "width", "height"}
# Numbers, colours and transforms. With no quote, colon, slash or `url`, a value names nothing outside itself.
_VALUE = re.compile(r"(?!.*url)[a-z0-9\s#%.,+()-]*", re.IGNORECASE | re.ASCII | re.DOTALL)


@once_for_each
def icons_of(stock: Stock) -> dict[str, str]:
    """SVG by name, drawn in `currentColor`: the game's own over the shared set, `pc`, `npc`, `emblem` and `dice`."""
    icons = dict.fromkeys(("pc", "npc", "emblem", "dice"), assets.read("templates", "common/emblem.svg").strip())
    folder, problems = stock.folder / "icons", Problems()
    with problems:
        paths = disk.matching(inside(folder, stock.folder), "*.svg")
        _ICONS.check(len(paths), Where(str(folder)))
        icons |= {name: _shared(name) for name in (*shared_names(), *(() if paths else _PLAIN))}
        for path in paths:
            with problems:
                icons[path.stem] = _icon(inside(path, stock.folder))
    problems.raise_errors()
    return icons


def icon_name(stock: Stock, entry: Gear) -> str:
    icons = icons_of(stock)
    # A shared icon of that name may be of another kind of thing, as a chain is for chain mail.
    is_shared = entry.id in shared_names() and icons.get(entry.id) == _shared(entry.id)
    if entry.id in icons and not (is_shared and picked_by_name(entry)):
        return entry.id
    return picked_by_name(entry) or next(
        name for name in (f"family-{entry.family}", entry.TABLE, "emblem") if name in icons
    )


@cache
def _shared(name: str) -> str:
    return assets.read("templates", f"common/icons/{name}.svg").strip()


def _icon(path: Path) -> str:
    where = Where(str(path))
    if not re.fullmatch("[a-z0-9_-]+", path.stem):
        raise Unreadable(where, message("Name an icon with small plain letters, digits and hyphens."))
    root = _parsed(files.read_bytes(path), where)
    if _tag(root) != "svg" or "viewBox" not in root.attrib:
        raise Unreadable(where, message("An icon is an svg element with a viewBox."))
    given = {name: value for name, value in root.attrib.items() if name not in _FRAME}
    given.setdefault("fill", "currentColor")
    attributes = _attributes(given, {"viewBox", *_PAINT}, where)
    return f'<svg xmlns="{_NAMESPACE}"{attributes}>{_shapes(root, where, 1)}</svg>'


def _parsed(data: bytes, where: Where) -> ElementTree.Element:
    _ICON_BYTES.check(len(data), where)
    text = data.decode("utf-8-sig", "replace")
    # It could define entities, which grow without bound or name other files.
    if "<!DOCTYPE" in text:
        raise _not_a_shape("DOCTYPE", where)
    # The parser would take text with these for UTF-16, in which the search above finds nothing.
    if "\0" in text:
        raise Unreadable(where, message("This is not readable SVG."))
    try:
        return ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise Unreadable(where._replace(line=error.position[0]), message("This is not readable SVG.")) from error


def _shapes(parent: ElementTree.Element, where: Where, depth: int) -> str:
    limits.NESTING.check(depth, where)
    written = []
    for element in parent:
        if (tag := _tag(element)) in _CAPTIONS:
            continue
        if tag not in _SHAPES:
            raise _not_a_shape(tag, where)
        start = tag + _attributes(element.attrib, _GEOMETRY | _PAINT, where)
        inner = _shapes(element, where, depth + 1)
        written.append(f"<{start}>{inner}</{tag}>" if inner else f"<{start}/>")
    return "".join(written)


def _attributes(given: dict[str, str], allowed: set[str], where: Where) -> str:
    kept = {name: value for name, value in given.items() if name not in _LABELS}
    for name, value in kept.items():
        if name not in allowed:
            raise _not_a_shape(name, where)
        if not _VALUE.fullmatch(value):
            raise _not_a_shape(value, where)
    return "".join(f' {name}="{value}"' for name, value in kept.items())


def _tag(element: ElementTree.Element) -> str:
    return element.tag.removeprefix(f"{{{_NAMESPACE}}}")


def _not_a_shape(found: str, where: Where) -> Unreadable:
    return Unreadable(where, message("An icon holds plain shapes only. Remove {found}.", found=quoted(found)))
