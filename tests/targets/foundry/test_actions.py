"""Spells and other actions over the stand-in: costs, choices, Apply and Undo, and the start of a turn."""

import pytest
from playwright.sync_api import expect

from tests.spells_campaign import marsh
from tests.support import campaign_of
from tests.targets.foundry.test_table import act, has_statuses
from tests.targets.foundry.worlds import actor_of, documents_of
from vttbridge.model.compendium import Compendium
from vttbridge.targets.foundry.module import module_of


@pytest.fixture
def world(world_of, tmp_path):
    module = module_of(Compendium(marsh(tmp_path)))
    world = world_of("steps", module)
    world.place(actor_of(module, "ann"), "Ann", ann=3)
    world.place(actor_of(module, "hag"), "Hag")
    return world


def press(world, item, action):
    world.sheet.locator(".vb-row", has_text=item).get_by_role("button", name=action).click()


def becomes(world, token, **values):
    same = (
        "([name, values]) => Object.entries(values).every(([key, one]) => world.token(name).actor.system[key] === one)"
    )
    world.page.wait_for_function(same, arg=[token, values])


def test_each_kind_is_a_type_of_item_and_a_random_table_is_a_roll_table(tmp_path):
    module = module_of(Compendium(marsh(tmp_path)))
    carried = {item["name"]: item["type"] for item in actor_of(module, "ann")["items"]}
    assert carried == {"Sabre": "weapon", "Frost": "spells", "Balm": "spells", "Rope": "thing"}
    [table] = documents_of(module, "RollTable")
    assert (table["formula"], [one["range"] for one in table["results"]]) == ("1d6", [[1, 3], [4, 5], [6, 6]])


def test_a_spell_is_paid_at_once_and_the_target_chooses(world):
    gm = world.join("gm")
    world.log_in("ann", "Ann", ["Hag"])
    world.load_dice(5, 6, 4, 3, 4)
    press(world, "Frost", "Blast")
    world.submit()
    expect(gm.dialog).to_contain_text("Spend 1 luck to soak?")
    gm.submit(answer="1")
    becomes(world, "Ann", mana=3)
    gm.cards.locator(".vb-apply").click()
    becomes(gm, "Hag", luck=0, wounds_taken=1)
    has_statuses(gm, "Hag", "shaken")
    gm.cards.locator(".vb-undo", has_text="Hag").click()
    becomes(gm, "Hag", luck=1, wounds_taken=0)
    has_statuses(gm, "Hag")
    world.cards.locator(".vb-undo").click()
    becomes(world, "Ann", mana=5)


def test_what_cannot_be_paid_for_is_refused(world):
    world.log_in("gm", "Ann", ["Hag"])
    act(world, "Ann", "await actor.update({'system.mana': 1})")
    press(world, "Frost", "Blast")
    expect(world.dialog.locator(".vb-refusal")).to_have_text("Ann has too little for that. Mana: 1, and it takes 2.")


def test_the_start_of_a_turn_runs_once(world):
    world.log_in("gm")
    world.run("world.fight()")
    act(world, "Hag", "await actor.toggleStatusEffect('shaken', {active: true})")
    world.load_dice(5)
    world.run("game.combat.nextTurn()")
    expect(world.cards).to_contain_text("is no longer shaken")
    has_statuses(world, "Hag")


def test_pushing_hurts_its_roller_and_wears_the_gear(world_of):
    module = module_of(Compendium(campaign_of("pool")))
    world = world_of("pool", module)
    world.place(actor_of(module, "odile"), "Odile", ann=3)
    world.place(actor_of(module, "looter"), "Looter")
    world.log_in("gm", "Odile", ["Looter"])
    world.load_dice(1, 2, 2, 2, 2, 2, 1, 2, *[3] * 6)
    world.aim("Crowbar")
    world.submit()
    expect(world.dialog).to_contain_text("Push")
    world.submit(answer="1")
    becomes(world, "Odile", harm_taken=1)
    expect(world.sheet.locator(".vb-row", has_text="Crowbar")).to_contain_text("1/2")
