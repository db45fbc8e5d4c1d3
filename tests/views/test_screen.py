import pytest

from tests.support import campaign_of, pdf_fonts, pdf_pages
from vttbridge.compiled import Compendium
from vttbridge.views.printing import printed
from vttbridge.views.screen import Screen, ScreenFormat


@pytest.mark.parametrize(("game", "language", "paper"), [("mega", "fr", "letter"), ("mage", "fr", "a4")])
def test_the_screen_holds_the_whole_procedure_in_order(game, language, paper):
    compendium = Compendium(campaign_of(game, language, paper))
    made = printed(compendium.campaign, "x.pdf", Screen(compendium, ScreenFormat()).page)
    pages = pdf_pages(made.files["x.pdf"])
    assert (len(pages), made.warnings) == (4, [])
    assert {name.split("-")[0] for name in pdf_fonts(made.files["x.pdf"])} == {"Body", "Display"}
    blocks = [block for section in compendium.sections for block in section.blocks]
    assert {block.id for block in blocks} >= compendium.lookups.keys()
    rest = "".join(" ".join(pages).lower().split())
    for block in blocks:
        _, found, rest = rest.partition("".join(block.title.lower().split()))
        assert found, block.title
