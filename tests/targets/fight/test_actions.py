"""Actions other than the attack: what they cost, what they ask, and what runs by itself."""

import random

import pytest

from tests.spells_campaign import marsh
from tests.support import campaign_of, write_files
from tests.targets.fight.screen import html_of
from tests.workbench.bench import Client


def act(screen, name):
    screen.page.locator("#actions").get_by_text(name, exact=True).click()


def left(screen):
    return screen.text("#left").replace("\xa0", " ")


def test_a_spell_is_paid_for_and_soaked_and_undo_gives_all_back(visit, tmp_path):
    screen = visit(html_of(marsh(tmp_path / "marsh")))
    screen.add("ann", "hag")
    screen.row("Ann").locator("input").fill("60")
    screen.page.select_option("#attacker", label="Ann")
    act(screen, "Blast")
    screen.type_dice(magic="5", damage="6 4 3")
    assert "Damage: 13" in screen.text("#so-far")
    screen.page.locator("#dice-soak").get_by_text("Yes").click()
    assert not screen.serious_findings()
    screen.type_dice(endure="4")
    screen.press(".apply")
    assert (screen.healths()["Hag"], "Mana 3" in left(screen)) == ("3/4", True)
    assert "Shaken" in screen.row("Hag").text_content()
    screen.press("#undo")
    assert (screen.healths()["Hag"], "Mana 5" in left(screen)) == ("4/4", True)
    assert "Shaken" not in screen.row("Hag").text_content()

    screen.press(".apply")
    screen.press("#next")
    assert "Hag rolls" in screen.page.locator("main").text_content()
    (tmp_path / "marsh/fights").mkdir()
    screen.saved(tmp_path / "marsh/fights/one.json")
    assert {one.id: (one.mana, one.luck) for one in campaign_of(tmp_path / "marsh").characters} == {
        "ann": (3, 2),
        "hag": (9, 1),
    }


def test_what_cannot_be_paid_for_is_refused(visit, tmp_path):
    screen = visit(html_of(marsh(tmp_path / "marsh")))
    screen.add("ann", "hag")
    with screen.fighter("Ann"):
        screen.set("#supply-mana", 1)
    screen.page.select_option("#attacker", label="Ann")
    act(screen, "Blast")
    assert screen.text("#refusal") == "Ann has too little for that. Mana: 1, and it takes 2."
    assert not screen.page.locator("#roll").count()


def test_a_clip_runs_out_and_is_reloaded(visit, tmp_path):
    scores = "characteristics: {reflex: 7, adaptation: 6, strength: 4, constitution: 7}\nskills: {shooting: 4}\n"
    files = {
        "campaign.yaml": "game: mega\ntitle: T\nlanguage: en\n",
        "weapons.csv": "Name,Bonus,Class,Skill,Clip\nDerringer,2,energy,shooting,1\n",
        "characters/ann.yaml": f"name: Ann\nrole: pc\n{scores}weapons: [Derringer]\n",
        "characters/bob.yaml": f"name: Bob\nrole: npc\n{scores}",
    }
    screen = visit(html_of(campaign_of(write_files(tmp_path / "guns", files))))
    screen.add("ann", "bob")
    screen.page.select_option("#attacker", label="Ann")
    screen.type_dice(attack="1 1")
    screen.press(".apply")
    assert screen.text("#refusal") == "Derringer has no shot left: reload it."
    act(screen, "Reload")
    screen.press("#roll")
    screen.press(".apply")
    assert left(screen).endswith("0/1")


def test_a_random_table_is_rolled_or_read_at_a_typed_result(visit, tmp_path):
    screen = visit(html_of(marsh(tmp_path / "marsh")))
    screen.page.get_by_role("button", name="Random tables").first.click()
    table = screen.page.locator(".random-table")
    table.locator("input").fill("5")
    table.locator("button").click()
    assert table.locator("[role=status]").text_content() == "5 · Wolves at the ford"
    table.locator("input").fill("6 6")
    table.locator("button").click()
    assert "1d6" in table.locator(".problem").text_content()


@pytest.mark.parametrize("seed", range(2))
def test_what_is_spent_holds_through_any_order_of_casts_undos_saves_and_rests(visit, tmp_path, seed):
    """The model is the mana that the GM has seen spent, and that which the campaign has been told of."""
    rng, folder = random.Random(seed), tmp_path / "marsh"
    screen = visit(html_of(marsh(folder)))
    (folder / "fights").mkdir()
    screen.add("ann", "hag")
    shown, kept, before = 5, 5, None

    def rebuild():
        (tmp_path / "screen.html").write_bytes(html_of(campaign_of(folder)))
        screen.page.reload()

    for step in rng.sample(["cast", "cast", "undo", "save", "rebuild", "rest"] * 3, 18):
        screen.page.select_option("#attacker", label="Ann")
        if step == "cast" and shown >= 2:
            act(screen, "Blast")
            screen.type_dice(magic="1")
            screen.press(".apply")
            shown, before = shown - 2, shown
        elif step == "undo" and before is not None:
            screen.press("#undo")
            screen.press(".discard")
            shown, before = before, None
        elif step in ("save", "rest"):
            screen.saved(folder / "fights/evening.json")
            kept = shown
            if step == "rest" and kept < 10:
                Client(folder).post("/api/downtime/rest", ids=["ann"], action="recover")
                shown, kept, before = 10, 10, None
                rebuild()
        elif step == "rebuild":
            rebuild()
        screen.page.select_option("#attacker", label="Ann")
        assert (left(screen).rpartition(" ")[2], campaign_of(folder).characters[0].mana) == (str(shown), kept), step
