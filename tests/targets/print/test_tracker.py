import base64
import re
from dataclasses import replace

import pytest

from tests.support import campaign_of, pdf_pages, smallest_points
from tests.targets.print.kit import FORMATS, clean_pdf, squeezed
from vttbridge.language.text import Text
from vttbridge.model.unhurt import unhurt
from vttbridge.targets.print.tracker import tracker_page

FORMULAS = {
    ("mega", "en"): "React + 2d6",
    ("mega", "fr"): "Réagir + 2d6",
    ("mage", "en"): "Wits + Alertness, difficulty 4",
    ("mage", "fr"): "Astuce + Vigilance, difficulté 4",
}


@pytest.mark.parametrize(("game", "language", "paper"), FORMATS)
def test_one_page_has_the_players_and_the_rule_but_no_opponent(game, language, paper):
    campaign = campaign_of(game, language, paper)
    (page,) = map(squeezed, pdf_pages(clean_pdf(campaign, tracker_page)))
    assert {character.role for character in campaign.characters} == {"pc", "npc"}
    for character in campaign.characters:
        if character.role == "pc":
            healthy = campaign.game.scores(campaign.tables, unhurt(campaign, character))["initiative"]
            penalty = campaign.game.scores(campaign.tables, character)["wound_penalty"]
            beside = f"{campaign.words('scores.wound_penalty')}−{penalty}" if penalty else ""
            assert squeezed(character.name, beside, str(healthy)) in page
        else:
            assert squeezed(character.name) not in page
    assert squeezed(FORMULAS[game, language]) in page
    assert page.count(squeezed(campaign.words("tracker.choices"))) == 12 * 8


@pytest.mark.parametrize(
    ("game", "wounds", "heads", "boxes", "ticked"),
    [
        ("mega", {"wounds": ("light", "serious")}, "Su Li Se Mo", 14, 2),
        ("mage", {"crosses": 3}, "0 −1 −1 −2 −2 −5 In", 7, 3),
    ],
)
def test_every_row_has_the_games_track_with_the_wounds_taken(game, wounds, heads, boxes, ticked):
    campaign = campaign_of(game, "en")
    player = next(one for one in campaign.characters if one.role == "pc").model_copy(update=wounds)
    html = tracker_page(replace(campaign, characters=(player,))).html
    assert " ".join(re.findall(r'<td class="s\d"[^>]*>([^<]*)', html)) == heads
    rows = [base64.b64decode(data).decode() for data in re.findall(r'"opens boxes"[^,]*,([^)]*)', html)]
    assert [(row.count('"#fff"'), row.count('"#9aa0a6"')) for row in rows] == [(boxes, ticked)] + [(boxes, 0)] * 11


def test_a_game_with_no_track_starts_from_the_hit_points():
    assert "Hit points left\xa024" in tracker_page(campaign_of("d20", "en")).html


def test_a_large_party_takes_further_pages_each_with_its_title():
    campaign = campaign_of("mega", "fr", "a4")
    player = next(character for character in campaign.characters if character.role == "pc")
    names = [f"Joueuse {n:02}" for n in range(9)] + ["W" * 200, "Anne de la Tour " * 12]
    party = tuple(player.model_copy(update={"name": name}) for name in names)
    campaign = replace(campaign, characters=party, title=Text.same("W" * 200))
    pdf = clean_pdf(campaign, tracker_page)
    pages = list(map(squeezed, pdf_pages(pdf)))
    assert pages[0].count("joueuse") == 8
    assert all(squeezed(name) in "".join(pages) for name in names)
    assert all("initiativeetdéclarations" in page and "réagir+2d6" in page for page in pages)
    assert smallest_points(pdf) == 8
