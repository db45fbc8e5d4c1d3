"""Between evenings, and the page of a kind that the game adds."""

from playwright.sync_api import expect

from tests.spells_campaign import FILES, marsh
from tests.support import campaign_of
from tests.workbench.bench import Client, serious_findings, served, visiting


def ann_in(folder):
    return next(one for one in campaign_of(folder).characters if one.id == "ann")


def test_a_rest_loot_and_experience(tmp_path):
    marsh(tmp_path, **{"characters/ann.yaml": FILES["characters/ann.yaml"] + "wounds_taken: 2\n"})
    client = Client(tmp_path)
    client.post("/api/downtime/rest", ids=["ann"], action="recover")
    client.post("/api/downtime/loot", ids=["ann"], table="equipment", entry="rope", count=2)
    client.post("/api/downtime/loot", ids=["ann"], table="spells", entry="spark", count=1)
    client.post("/api/downtime/experience", ids=["ann"], amount=3)
    ann = ann_in(tmp_path)
    assert (ann.wounds_taken, ann.luck, ann.mana, ann.experience) == (1, 3, 10, 3)
    assert (ann.equipment, [one.entry.id for one in ann.spells]) == (
        ("5 × Rope", "A lucky coin"),
        ["frost", "balm", "spark"],
    )
    client.post("/api/downtime/rest", ids=["ann"], action="")
    assert ann_in(tmp_path).wounds_taken == 0
    assert "nothing" in client.refused("/api/downtime/rest", ids=["ann"], action="recover")
    assert "at least one" in client.refused("/api/downtime/experience", ids=["hag"], amount=1)


def test_a_spell_is_edited_like_a_weapon(tmp_path):
    marsh(tmp_path)
    client = Client(tmp_path)
    client.post("/api/gear/save", table="spells", changes={"frost": {"cells": {"damage": "1d6 + 1d4"}}})
    assert str(ann_in(tmp_path).spells[0].entry.damage) == "1d6+1d4"


def test_the_pages(browser, tmp_path):
    marsh(tmp_path)
    with served(tmp_path) as address, visiting(browser, address, "downtime") as page:
        page.select_option("[name=loot]", label="Lantern")
        page.click("#give-loot")
        expect(page.get_by_text("Gave Lantern to Ann.").first).to_be_visible()
        page.click("#rest-recover")
        expect(page.locator("#party")).to_contain_text("Mana 10")
        assert not serious_findings(page)
        page.get_by_role("link", name="Spells").click()
        expect(page.locator("main")).to_contain_text("Mana cost")
        page.goto(page.url.partition("#")[0] + "#/characters/ann")
        expect(page.locator("main")).to_contain_text("Spells")
    assert "Lantern" in ann_in(tmp_path).equipment
