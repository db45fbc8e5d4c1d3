"""What the tests of cards, roster and tracker share."""

from dataclasses import replace

from tests.support import pdf_fonts
from vttbridge.language.text import Text
from vttbridge.targets.print.printing import printing

MM = 72 / 25.4
FORMATS = [("mega", "fr", "letter"), ("mega", "en", "a4"), ("mage", "fr", "a4"), ("mage", "en", "letter")]


def printed(campaign, path, make_page):
    return printing(campaign, path, make_page).done_here()


def clean_pdf(campaign, make_page):
    made = printed(campaign, "x.pdf", lambda: make_page(campaign))
    assert made.warnings == []
    assert {name.split("-")[0] for name in pdf_fonts(made.files["x.pdf"])} <= {"Body", "Display", "Spare"}
    return made.files["x.pdf"]


def squeezed(*texts):
    """Whatever the line breaks and the case."""
    return "".join("".join(texts).lower().split())


def text_at(page, column, row, mirrored=False):
    """What the guillotine leaves on one card."""
    width, height = page.get_size()
    left, top = (width - 189 * MM) / 2 + column * 63 * MM, (height + 264 * MM) / 2 - row * 88 * MM
    left = width - left - 63 * MM if mirrored else left
    return squeezed(page.get_textpage().get_text_bounded(left, top - 88 * MM, left + 63 * MM, top))


def with_weapons(campaign, named):
    """From pairs of a name and a note, in place of the campaign's own. The first stands for bare hands."""
    tables = campaign.tables
    weapons = tuple(
        tables.weapons[position % len(tables.weapons)].model_copy(
            update={
                "id": f"own-{position}" if position else campaign.game.bare_hands(tables).entry.id,
                "name": Text.same(name),
                "notes": Text.same(note) if note else None,
                "source": "campaign",
            }
        )
        for position, (name, note) in enumerate(named)
    )
    fields = {name: getattr(tables, name) for name in type(tables).model_fields}
    return replace(campaign, tables=type(tables).model_construct(**fields | {"weapons": weapons}))
