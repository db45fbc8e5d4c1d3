"""A game's `theme.yaml`: its style, colours and fonts."""

import re
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Annotated, get_args

from pydantic import AfterValidator, Field

from printables import typefaces
from vttbridge import assets
from vttbridge.language import message
from vttbridge.model.sections import Refused, Section
from vttbridge.model.stock import Stock, once_for_each
from vttbridge.reading.game.sections import read_section

# It has the most letters.
_SPARE = "Alegreya Sans"
# The style that replaces nothing of `templates/common/`.
_PLAIN = "plain"


@dataclass(frozen=True)
class Font:
    family: str
    weight: int
    package: str
    file: str

    @property
    def is_italic(self) -> bool:
        return self.file.endswith("Italic.ttf")

    def italic(self) -> "Font":
        """Of a body face: the others may have none."""
        return replace(self, file=self.file.removesuffix(".ttf").removesuffix("Regular") + "Italic.ttf")

    @property
    def path(self) -> Path:
        return typefaces.path_of(self.package, self.file)

    @property
    def licence(self) -> Path:
        return Path(import_module(self.package).ROOT) / "LICENSE"


@dataclass(frozen=True)
class Theme:
    # A folder of `templates/styles/`.
    style: str
    # primary (dark, under white text), accent, ink, tint, and shade-1 to shade-4 from light to dark.
    colours: dict[str, str]
    # The families are "Display", "Body", and "Spare" for letters that those lack.
    fonts: tuple[Font, ...]


def styles() -> list[str]:
    return [_PLAIN, *sorted(path.name for path in assets.locate("templates", "styles").iterdir() if path.is_dir())]


def _style(written: str) -> str:
    if written not in styles():
        raise Refused(message("Choose among: {choices}.", choices=", ".join(styles())))
    return written


def _hex(written: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", written):
        raise Refused(message('Write a colour as six hexadecimal digits, in quotes: "#1f3a5f".'))
    return written


_Colour = Annotated[str, AfterValidator(_hex)]


class _Colours(Section):
    primary: _Colour = "#26313b"
    accent: _Colour = "#9c4a12"
    ink: _Colour = "#16191d"
    tint: _Colour = "#eff1f3"
    shade_1: _Colour = Field("#e9ecee", alias="shade-1")
    shade_2: _Colour = Field("#c4cbd1", alias="shade-2")
    shade_3: _Colour = Field("#8996a1", alias="shade-3")
    shade_4: _Colour = Field("#39444e", alias="shade-4")


class _Fonts(Section):
    display: typefaces.Display = "Chakra Petch"
    body: typefaces.Body = "Barlow Semi Condensed"


class _ThemeFile(Section):
    style: Annotated[str, AfterValidator(_style)] = _PLAIN
    colours: _Colours = Field(default_factory=_Colours)
    fonts: _Fonts = Field(default_factory=_Fonts)


@once_for_each
def theme_of(stock: Stock) -> Theme:
    file = read_section(stock.folder, "theme.yaml", _ThemeFile)
    body = file.fonts.body
    fonts = [font_of("Display", 700, file.fonts.display), font_of("Body", 400, body), font_of("Body", 700, body)]
    if body != _SPARE:
        fonts.append(font_of("Spare", 400, _SPARE))
    return Theme(file.style, file.colours.model_dump(by_alias=True), tuple(fonts))


def font_of(family: str, weight: int, typeface: str) -> Font:
    package, regular, bold = typefaces.TYPEFACES[typeface]
    return Font(family, weight, package, bold if weight == 700 else regular)


def theme_choices(stock: Stock) -> list[tuple[str, str, list[str]]]:
    """What a form offers: each key of theme.yaml, its value, and its choices. A colour has none."""
    file = read_section(stock.folder, "theme.yaml", _ThemeFile)
    return [
        ("style", file.style, styles()),
        ("fonts.display", file.fonts.display, list(get_args(typefaces.Display))),
        ("fonts.body", file.fonts.body, list(get_args(typefaces.Body))),
        *((f"colours.{key}", getattr(file.colours, key), []) for key in ("primary", "accent", "tint")),
    ]
