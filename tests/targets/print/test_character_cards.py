"""Characters' cards and standees."""

import re
from dataclasses import replace

import pypdfium2
import pytest

from tests.support import campaign_of, cli, pdf_pages, smallest_points, write_files
from tests.targets.print.kit import clean_pdf, squeezed, text_at
from vttbridge.model.encounters import Encounter
from vttbridge.model.unhurt import unhurt
from vttbridge.targets.print.cards import deck_page
from vttbridge.targets.print.character_card import character_card
from vttbridge.targets.print.standees import standees_page
from vttbridge.targets.print.stat_block import written

WIDEST = ["W" * 200, "Œ Æ " * 50, "Wilhelmina Moonwood", "<b>x"]


@pytest.mark.parametrize(("game", "language", "paper"), [("mega", "fr", "letter"), ("mage", "fr", "a4")])
def test_a_card_has_healthy_scores_and_its_owners_gear_behind_it(game, language, paper):
    campaign = campaign_of(game, language, paper)
    words, cast = campaign.words, campaign.characters
    crowded = [cast[0].model_copy(update={"name": name, "concept": "M" * 200}) for name in WIDEST]
    arsenal = cast[0].model_copy(update={"id": "arsenal", "weapons": cast[0].weapons[:1] * 30})
    pdf = clean_pdf(campaign, lambda _: deck_page(campaign, [*cast, arsenal, *crowded]))
    fronts, backs, *_ = pypdfium2.PdfDocument(pdf)
    for at, character in enumerate(cast):
        front, back = text_at(fronts, at % 3, at // 3), text_at(backs, at % 3, at // 3, mirrored=True)
        healthy, now = (campaign.game.scores(campaign.tables, one) for one in (unhurt(campaign, character), character))
        assert squeezed(character.name, str(healthy["initiative"]), "initiative") in front
        assert (squeezed(f"−{now['wound_penalty']}", words("scores.wound_penalty")) in front) == (
            now["wound_penalty"] > 0
        )
        assert back.startswith(squeezed(character.name))
        assert all(squeezed(words.of(item.entry.name)) in front + back for item in character.weapons + character.armour)
    assert squeezed(*pdf_pages(pdf)).count(squeezed(words.of(arsenal.weapons[0].entry.name))) >= 30 + len(crowded)
    assert "m" * 200 in squeezed(*pdf_pages(pdf)[2:])
    assert smallest_points(pdf) == 8


def test_any_name_fits_on_both_faces_of_a_standee():
    campaign = campaign_of("mage", "fr", "letter")
    cast = [campaign.characters[0].model_copy(update={"name": name}) for name in WIDEST]
    pdf = clean_pdf(campaign, lambda _: standees_page(campaign, cast, copies=2))
    assert squeezed(*pdf_pages(pdf)).count("<b>x") == 4
    assert smallest_points(pdf) == 8


def test_there_are_standees_for_the_largest_encounter_and_names_can_be_hidden():
    campaign = campaign_of("mega", "en")
    hero, foe = (next(one for one in campaign.characters if one.role == role) for role in ("pc", "npc"))
    fights = (Encounter((hero,), (foe,) * 3), Encounter((hero,), (foe,) * 2))
    html = standees_page(replace(campaign, encounters=fights), [hero, foe], nameless=True).html
    assert sorted(re.findall(r'class="number">(\d)', html)) == list("112233")
    assert re.findall(r'class="name head"[^>]*>([^<]*)', html) == [hero.name] * 2
    assert re.findall(r'class="under">([^<]*)', html) == [foe.name] * 3
    assert html.count('class="initials"') == 2


def test_with_nobody_there_is_no_standee_but_a_tracker(tmp_path):
    campaign = write_files(tmp_path / "campaign", {"campaign.yaml": "game: mega\ntitle: T\nlanguage: en"})
    refused = cli("standees", campaign, "-o", tmp_path / "standees.html")
    assert (refused.exit_code, "has no character" in refused.output) == (1, True)
    assert cli("tracker", campaign, "-o", tmp_path / "tracker.html").exit_code == 0
    assert [path.name for path in tmp_path.glob("*.html")] == ["tracker.html"]


@pytest.mark.parametrize(("game", "scores"), [("mega", "Emp"), ("mage", "Dex"), ("steps", "Force\xa0d")])
def test_every_french_card_has_the_main_scores(game, scores):
    campaign = campaign_of(game, "fr")
    for character in campaign.characters:
        card = character_card(campaign, character)
        assert scores in "".join(written(campaign.words, line.figures) for line in (*card.lines, *card.front_lines))
