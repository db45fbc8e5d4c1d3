"""A game's icons on tiles, since Foundry shows them on dark and light grounds alike."""

import re

from vttbridge.model.models import Gear
from vttbridge.model.stock import Stock
from vttbridge.targets.shared.icons import icon_name, icons_of
from vttbridge.targets.shared.templating import render
from vttbridge.targets.shared.theme import theme_of

_SVG = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)


def icon_path(name: str, is_house: bool = False) -> str:
    return f"icons/{'house/' if is_house else ''}{name}.svg"


def gear_icon(stock: Stock, entry: Gear) -> str:
    return icon_path(icon_name(stock, entry), entry.source == "campaign")


def icon_paths(stock: Stock) -> dict[str, tuple[str, bool]]:
    """The arguments of `tile` for each file."""
    return {icon_path(name, is_house): (name, is_house) for name in icons_of(stock) for is_house in (False, True)}


def tile(stock: Stock, name: str, is_house: bool = False) -> bytes:
    """A campaign's own entry gets a marked corner."""
    drawing = _SVG.search(icons_of(stock)[name])
    assert drawing, f"the icon {name} is not SVG"
    colours = theme_of(stock).colours
    return render(
        "foundry/tile.svg", attributes=drawing[1], shapes=drawing[2], colours=colours, is_house=is_house
    ).encode()
