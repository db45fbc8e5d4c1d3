import re
from dataclasses import replace

import pytest

from tests.support import campaign_of, pdf_pages, smallest_points
from tests.targets.print.kit import clean_pdf, squeezed
from vttbridge.analysis.encounter_report import assumptions, summary
from vttbridge.building import kit
from vttbridge.model.encounters import Arena, Encounter
from vttbridge.rules.errors import Refusal
from vttbridge.targets.print.encounter import encounter_page, saved_encounter_page
from vttbridge.targets.print.roster import roster_page


def ambush_of(campaign):
    hero, foe = (next(one for one in campaign.characters if one.role == role) for role in ("pc", "npc"))
    foe = foe.model_copy(update={"gm_notes": "Bribed"})
    return Encounter((hero,), (foe, foe), id="ambush", name="<b>Ambush", gm_notes="From the <i>roof")


@pytest.mark.parametrize(("game", "language"), [("mega", "fr"), ("mage", "en")])
def test_the_page_has_the_answer_the_notes_and_a_track_for_each_copy(game, language):
    campaign = campaign_of(game, language)
    ambush = ambush_of(campaign)
    odds = Arena(campaign.game, campaign.tables).odds(ambush, fights=200)
    view = encounter_page(campaign, ambush, odds)
    pdf = clean_pdf(campaign, lambda _: view)
    [page] = map(squeezed, pdf_pages(pdf))
    for text in (*summary(campaign, ambush, odds), *assumptions(campaign, ambush, odds), ambush.name, ambush.gm_notes):
        assert squeezed(text) in page
    assert page.count("bribed") == 1
    assert smallest_points(pdf) >= 8
    assert re.findall(r'class="bar" style="width: ([\d.]+)', view.html)[0] == f"{odds.party * 100:.1f}"
    assert re.findall(r'class="copy number">(\d)', view.html) == ["1", "2"]
    alone = roster_page(replace(campaign, characters=ambush.foes[:1]))
    assert view.html.count('class="box"') == 2 * alone.html.count('class="box"') > 0


def test_without_odds_the_page_says_why_and_keeps_its_blocks(monkeypatch):
    def refuse(*_):
        raise Refusal("encounter-too-costly")

    monkeypatch.setattr(Arena, "odds", refuse)
    campaign = campaign_of("mega", "en")
    view = saved_encounter_page(campaign, ambush_of(campaign))
    assert "too many different fighters" in view.html and "too many" in view.warnings[0].en
    assert view.html.count('class="copy number"') == 2


def test_a_page_is_remade_only_when_its_own_inputs_change(tmp_path):
    campaign = campaign_of("mega", "en")
    ambush = ambush_of(campaign)

    def inputs(*encounters):
        return {job.name: job.inputs for job in kit.build_plan(replace(campaign, encounters=encounters), tmp_path).jobs}

    other = replace(ambush, id="other")
    before, after = inputs(ambush, other), inputs(replace(ambush, tactic="focus"), other)
    changed = {name for name in before if before[name] != after[name]}
    assert changed == {"print/encounters/ambush", "Foundry module", "compendium.json", "screen.html"}
