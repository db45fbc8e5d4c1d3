"""A campaign's logo: its shape, and a plate for one that would melt into its ground."""

import io
import math
import re
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from xml.etree import ElementTree

from printables.page import data_uri
from vttbridge.model.look import Picture
from vttbridge.targets.shared.colours import BLACK, WHITE, contrast

_DARK_PLATE = "#33373c"
# Under this contrast, a colour is lost on its ground. A logo may lose this share of itself.
_FAINT, _MOST_LOST = 2.0, 0.2
_SHAPES = {"circle", "ellipse", "line", "path", "polygon", "polyline", "rect", "text"}
_UNPAINTED = {"clipPath", "mask", "metadata"}
_PAINTS = ("fill", "stroke", "color", "stop-color")


@lru_cache(maxsize=4)
def visible_on(logo: Picture, ground: str) -> Picture:
    """The logo as it is, or on a light or a dark plate if much less of it is lost there."""
    colours = _drawn(logo.data) if logo.media_type == "image/svg+xml" else _outlined(logo.data)

    def lost(on: str) -> float:
        return sum(count for colour, count in colours.items() if contrast(colour, on) < _FAINT) / (colours.total() or 1)

    plate = min((WHITE, _DARK_PLATE), key=lost)
    if lost(ground) <= _MOST_LOST or lost(plate) >= lost(ground):
        return logo
    width = round(18 + 82 * max(1, shape_of(logo)))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 100" width="{width}" height="100">'
        f'<rect width="{width}" height="100" rx="14" fill="{plate}"/>'
        f'<image x="9" y="9" width="{width - 18}" height="82" href="{data_uri(logo.data, logo.media_type)}"/></svg>'
    )
    return Picture(svg.encode(), "image/svg+xml")


def shape_of(picture: Picture) -> float:
    """Its width over its height. A drawing that does not say is square."""
    if picture.media_type != "image/svg+xml":
        from PIL import Image

        with Image.open(io.BytesIO(picture.data)) as image:
            return image.width / image.height
    root = ElementTree.fromstring(picture.data)
    sides = root.get("viewBox", "").replace(",", " ").split()[2:]
    with suppress(ValueError):
        width, height = map(float, sides or (root.get(side, "").rstrip("cimnptx") for side in ("width", "height")))
        if 0 < width < math.inf and 0 < height < math.inf:
            return width / height
    return 1


def _outlined(data: bytes) -> Counter[str]:
    """The colours of the pixels that touch the ground. A picture with no clear part brings its own ground."""
    from PIL import Image, ImageChops, ImageFilter, ImageOps

    with Image.open(io.BytesIO(data)) as opened:
        image = opened.convert("RGBA")
    image.thumbnail((96, 96))
    if image.getchannel("A").getextrema()[0] == 255:
        return Counter()
    image = ImageOps.expand(image, 1)
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > 64))
    edge = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(5))).tobytes()
    pixels = image.convert("RGB").tobytes()
    return Counter(f"#{pixels[3 * at : 3 * at + 3].hex()}" for at, is_edge in enumerate(edge) if is_edge)


def _drawn(svg: bytes) -> Counter[str]:
    """How many shapes are painted in each colour. What cannot be told counts as black, as SVG's default is."""
    root = ElementTree.fromstring(svg)
    rules = _style_rules(root)
    colours: Counter[str] = Counter()
    pending = [(root, {"fill": BLACK, "color": BLACK})]
    while pending:
        element, inherited = pending.pop()
        tag = element.tag.rpartition("}")[2]
        paints = inherited | {name: element.attrib[name] for name in _PAINTS if name in element.attrib}
        for selector in (tag, *(f".{name}" for name in element.get("class", "").split()), f"#{element.get('id')}"):
            paints |= rules.get(selector, {})
        paints |= _declared(element.get("style", ""))
        for name in ("fill", "stroke") if tag in _SHAPES else ("stop-color",) if tag == "stop" else ():
            paint = paints.get(name, "none").strip().lower()
            colours.update(_hex(paints["color"] if paint == "currentcolor" else paint))
        if tag not in _UNPAINTED:
            pending += [(child, paints) for child in element]
    return colours or Counter([BLACK])


def _style_rules(root: ElementTree.Element) -> dict[str, dict[str, str]]:
    """By selector. Drawing programs write one class for each."""
    rules: dict[str, dict[str, str]] = {}
    for style in root.iterfind(".//{*}style"):
        for rule in (style.text or "").split("}"):
            selectors, _, declarations = rule.partition("{")
            paints = _declared(declarations)
            for selector in selectors.split(","):
                rules.setdefault(selector.strip(), {}).update(paints)
    return rules


def _declared(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.split(";"))
    return {name.strip(): value for name, _, value in pairs if name.strip() in _PAINTS}


def _hex(paint: str) -> list[str]:
    """Nothing for `none`, or for a gradient, whose stops are counted apart."""
    from PIL import ImageColor

    with suppress(ValueError):
        return ["#" + bytes(min(255, part) for part in ImageColor.getrgb(re.sub(r"\s", "", paint))[:3]).hex()]
    return []
