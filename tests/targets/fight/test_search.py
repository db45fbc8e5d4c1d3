"""The search of the fight screen's tables."""

import pytest

from tests.browser import page_of
from tests.support import campaign_of, write_files
from vttbridge.model.compendium import Compendium
from vttbridge.targets.fight.live_screen import live_screen_html

FILES = {
    "campaign.yaml": "game: mega\ntitle: T\nlanguage: fr\nweapons: [{id: pistol, also: ['flingue \"<b>']}]\n",
    "characters/ann.yaml": """
name: Annick
characteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}
weapons:
  - knife
  - definition: {name: Arc à poulies, skill: shooting, class: piercing, bonus: 2, area: 3}
""",
}


@pytest.fixture(scope="module")
def found(browser, tmp_path_factory):
    campaign = campaign_of(write_files(tmp_path_factory.mktemp("campaign"), FILES))
    with page_of(browser, {"index.html": live_screen_html(Compendium(campaign))}) as page:

        def search(query):
            page.locator("#search").evaluate(
                "(field, text) => { field.value = text; field.dispatchEvent(new Event('input')); }", query
            )
            return " | ".join(
                page.locator("#tables .block:not([hidden]) tbody tr:not([hidden]) th").all_text_contents()
            )

        yield search


@pytest.mark.parametrize(
    ("query", "kept", "left"),
    [
        ("pistolets", "Pistolet", "Couteau"),
        ("COUTEAUX", "Couteau", "Pistolet"),
        ("knives", "Couteau", "Pistolet"),
        ("flingues", "Pistolet", "Couteau"),
        ("zone", "Fusil à plasma", "Couteau"),
        ("zone", "Arc à poulies", "Couteau"),
        ("arcs a poulie", "Arc à poulies", "Couteau"),
        ("annick", "Couteau", "Pistolet"),
    ],
)
def test_a_search_keeps_only_its_rows(found, query, kept, left):
    rows = found(query)
    assert kept in rows
    assert left not in rows


def test_an_empty_search_brings_all_back(found):
    assert found("(.*s") == ""
    assert "Pistolet" in found(" ")
