"""A campaign's colours and logo: kept as they were chosen, and always readable."""

import io

import pytest
from PIL import Image

from vttbridge.model.look import Look, Picture
from vttbridge.reading.game.stock import stock_of
from vttbridge.targets.shared.colours import WHITE, contrast, print_colours
from vttbridge.targets.shared.logo import visible_on
from vttbridge.targets.shared.theme import theme_of

NAVY, GOLD = "#14213d", "#d4af37"


def colours_of(**chosen):
    return print_colours(theme_of(stock_of("mega")).colours, Look(chosen))


@pytest.mark.parametrize("colour", [NAVY, GOLD, WHITE, "#ffff00", "#ff0000", "#777777"])
def test_a_chosen_colour_is_kept_and_the_text_adapts(colour):
    colours = colours_of(primary=colour, accent=colour)
    assert (colours["band"], colours["accent_fill"]) == (colour, colour)
    for text, ground in (("on_band", "band"), ("on_accent", "accent_fill"), ("on_darkest", "shade-4")):
        assert contrast(colours[text], colours[ground]) >= 4.5
    assert min(contrast(colours[text], WHITE) for text in ("primary", "accent")) >= 4.5


def test_gold_is_never_darkened_to_khaki():
    colours = colours_of(primary=NAVY, accent=GOLD)
    assert (colours["accent"], colours["trim"]) == (NAVY, GOLD)


def png(colour, ground=(0, 0, 0, 0)):
    image = Image.new("RGBA", (40, 40), ground)
    image.paste(colour, (10, 10, 30, 30))
    image.save(buffer := io.BytesIO(), "png")
    return Picture(buffer.getvalue(), "image/png")


def svg(shapes):
    return Picture(f'<svg xmlns="http://www.w3.org/2000/svg">{shapes}</svg>'.encode(), "image/svg+xml")


@pytest.mark.parametrize(
    ("logo", "ground", "plate"),
    [
        (png("black"), NAVY, WHITE),
        (png("black"), GOLD, None),
        (png("white"), NAVY, None),
        (png("white"), WHITE, "#33373c"),
        (png("black", "white"), NAVY, None),
        (svg("<rect/>"), NAVY, WHITE),
        (svg('<g fill="gold"><rect/></g>'), NAVY, None),
        (svg('<style>.a{fill:#fff}</style><rect class="a"/>'), NAVY, None),
    ],
    ids=range(8),
)
def test_only_a_logo_that_would_vanish_gets_a_plate(logo, ground, plate):
    shown = visible_on(logo, ground)
    assert f'fill="{plate}"'.encode() in shown.data if plate else shown == logo
