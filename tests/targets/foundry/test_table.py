"""What happens around an attack at a table: slow servers, two clients, statuses, effects and the combat tracker."""

import pytest
from playwright.sync_api import expect

from tests.targets.foundry.campaigns import stock
from tests.targets.foundry.test_play import GUARDS, fight, weapon_name


def act(world, token, script, value=None):
    return world.run(f"async ([name, value]) => {{ const {{actor}} = world.token(name); {script} }}", [token, value])


def has_statuses(world, token, *ids):
    shown = "([name, ids]) => [...world.token(name).actor.statuses].sort().join() === ids.join()"
    world.page.wait_for_function(shown, arg=[token, ids])


def row(world, name):
    return world.page.locator("#combat li", has_text=name)


def declare(world, name, **values):
    row(world, name).locator("button").click()
    world.submit(**values)


def test_a_double_click_applies_once_and_undo_spares_older_wounds(world_of):
    world = fight(world_of, "mega")
    bob = world.join("bob")
    add_own = """(message, html) => {
        for (const place of [".message-content", ".vb-card"]) html.querySelector(place).append(document.createElement("hr"));
    }"""
    world.run(f"() => Hooks.on('renderChatMessageHTML', {add_own})")
    world.log_in("gm", "Hero", GUARDS[:2])
    act(world, "Hero", "await actor.items.contents[0].update({'system.entry.area': 3})")
    world.load_dice(3, 4)
    world.aim("Heavy laser")
    world.submit()
    expect(world.cards.locator(".vb-apply")).to_have_count(2)
    [wound] = {each["harm"]["wound"] for each in world.run("world.messages[0].flags.vttbridge.card.targets")}
    name = stock("mega").words.of(stock("mega").tables.by_id["wounds"][wound].name)
    expect(world.cards.locator(".vb-outcome")).to_have_text([f"Guard 1: {name}", f"Guard 2: {name}"])
    expect(world.cards.locator(".dice-formula")).to_have_text("2d6")
    expect(world.page.locator("#chat hr")).to_have_count(2)

    act(world, "Guard 1", "await actor.update({'system.wounds': [value]})", wound)
    world.lag(40)
    box = world.cards.locator(".vb-apply").first.bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    world.page.mouse.dblclick(*place)
    expect(bob.cards.locator(".vb-undo")).to_have_text("Undo for Guard 1")
    expect(world.cards.locator(".vb-undo")).to_have_count(1)
    # A slow second click, which the browser counts as a first.
    world.page.mouse.click(*place)
    act(world, "Hero", "await actor.update({name: 'After the click'})")
    assert world.system("Guard 1")["wounds"] == bob.system("Guard 1")["wounds"] == [wound, wound]

    stale = world.cards.locator(".vb-undo").element_handle()
    world.log_in("gm", "Guard 1")
    world.sheet.locator(".vb-box[aria-pressed=true]").first.click()
    expect(bob.cards).to_contain_text("Applied to Guard 1, whose wounds have since been changed")
    stale.evaluate("(button) => button.click()")
    act(world, "Hero", "await actor.update({name: 'After the undo'})")
    assert world.system("Guard 1")["wounds"] == [wound]


def test_declarations_stay_blind_and_a_counter_ignores_the_blow_and_comes_once(world_of):
    world = fight(world_of, "mega")
    gm = world.join("gm")
    for client in (world, gm):
        client.run("world.fight()")
    declare(gm, "Guard 1", declares="attack")
    world.log_in("ann", "Hero", ["Guard 1"])
    declare(world, "Hero", declares="attack", actions=2)
    expect(row(gm, "Hero")).to_contain_text("Actions 2")
    expect(row(gm, "Guard 1")).to_contain_text("Declares")
    expect(row(world, "Opponent")).to_have_text(["Opponent"] * 3)
    world.aim("Axe")
    expect(world.dialog.locator("[name=actions]")).to_have_value("2")
    expect(world.dialog.locator("[name=defender_declares], .vb-odds")).to_have_count(0)
    world.submit(bonus=30)
    expect(gm.cards.locator(".vb-counter")).to_have_count(1)

    world.log_in("bob")
    world.cards.locator(".vb-counter").click()
    gm.cards.locator(".vb-counter").click()
    gm.cards.locator(".vb-apply").click()
    expect(row(world, "Guard 1")).to_have_class("combatant defeated")
    world.page.wait_for_function("world.token('Guard 1').actor.flags.vttbridge.condition")
    assert act(world, "Guard 1", "return actor.effects.contents.length") == 1
    world.submit()
    expect(gm.cards.nth(1)).to_contain_text("Guard 1 attacks")
    expect(gm.cards.locator(".vb-counter")).to_have_count(0)
    gm.cards.first.locator(".vb-undo").click()
    has_statuses(world, "Guard 1")
    expect(row(world, "Guard 1")).to_have_class("combatant")
    gm.submit()
    gm.page.wait_for_function("world.notices.includes('This blow has already been answered.')")

    # The same attack by the guard, now unhurt, has the same steps.
    world.log_in("bob", "Guard 1", ["Hero"])
    world.aim("Knife")
    world.submit()
    expect(world.cards).to_have_count(3)
    _, counter, unhurt = world.run("world.messages.map(({flags}) => flags.vttbridge.card.steps)")
    assert [step["values"] for step in counter if step["id"] in ("ratio", "margin")] == [
        step["values"] for step in unhurt if step["id"] in ("ratio", "margin")
    ]
    gm.run("game.combat.nextRound()")
    expect(row(gm, "Hero")).not_to_contain_text("Actions")


def test_the_dialog_cannot_be_used_to_probe_a_declaration(world_of):
    world = fight(world_of, "mega")
    for client in (world, world.join("gm")):
        client.run("world.fight()")
    declare(world, "Guard 1", declares="defend")
    expect(row(world, "Guard 1")).to_contain_text("Declares")
    world.log_in("ann", "Hero", ["Guard 1"])
    world.aim("Axe")
    world.answer(declares="defend")
    expect(world.dialog.locator(".vb-refusal")).to_be_visible()
    # Waiting is allowed only against an attack.
    world.answer(declares="wait")
    expect(world.dialog.locator(".vb-refusal, .vb-odds")).to_have_count(0)
    world.submit()
    expect(world.cards).to_have_count(1)
    world.log_in("gm")
    expect(world.cards.locator(".vb-refusal")).to_contain_text("attacks only after declaring")
    assert world.run("world.formulas") == []


@pytest.mark.parametrize("generation", [13, 14])
def test_statuses_and_effects_count_in_the_rules_and_are_never_stored(world_of, generation):
    world = fight(world_of, "mega", generation=generation)
    world.run("world.fight()")
    world.log_in("gm", "Guard 1")
    stored, tile = world.system("Guard 1"), world.sheet.locator("[data-score=initiative] b")
    initiative = int(tile.inner_text())
    haste = {"name": "Haste", "changes": [{"key": "system.characteristics.known.reflex", "mode": 2, "value": "3"}]}
    act(world, "Guard 1", "await actor.token.baseActor.createEmbeddedDocuments('ActiveEffect', [value])", haste)
    expect(tile).to_have_text(str(initiative + 3))
    world.sheet.locator("[name=name]").fill("Renamed")
    world.sheet.locator("[name=name]").blur()
    world.page.wait_for_function("world.token('Guard 1').actor.name === 'Renamed'")
    assert world.system("Guard 1") == stored

    world.log_in("gm", "Hero", ["Guard 1"])
    act(world, "Hero", "await actor.items.contents[0].update({'system.entry.paralysis': '6d6'})")
    world.aim("Heavy laser")
    world.submit(bonus=20)
    world.cards.locator(".vb-apply").click()
    has_statuses(world, "Guard 1", "paralysis")
    expect(world.page.locator("#combat .defeated .name")).to_have_text("Guard 1")
    world.log_in("gm", "Guard 1", ["Hero"])
    world.aim("Knife")
    expect(world.dialog.locator(".vb-refusal")).to_contain_text("Guard 1")
    world.cards.locator(".vb-undo").click()
    has_statuses(world, "Guard 1")


def test_a_burst_is_shared_reserves_are_counted_and_secrets_hold(world_of):
    world = fight(world_of, "mage", secretRatio=True)
    gun = weapon_name(stock("mage"), "submachine-gun")
    for client in (world, world.join("gm")):
        client.run("world.fight()")
    act(world, "Guard 1", "await actor.token.baseActor.update({'system.abilities.known.dodge': 2})")
    declare(world, "Guard 1", dodges=3)
    expect(world.dialog.locator(".vb-refusal")).to_be_visible()
    world.submit(dodges=2)
    expect(row(world, "Guard 1")).to_contain_text("Dodges 2")

    world.log_in("ann", "Hero", GUARDS[:2])
    world.load_dice(*[10] * 5, *[2] * 60)
    world.aim(gun)
    world.submit()
    expect(world.dialog).to_contain_text("Opponent 1, Opponent 2")
    world.submit(split="5")
    expect(world.dialog.locator(".vb-refusal")).to_be_visible()
    world.submit(split="1, 4")
    expect(world.cards).to_contain_text("Against Opponent 1: 1.")
    expect(world.cards).to_contain_text("Against Opponent 2: 4.")
    expect(world.cards.locator(".dice-roll")).to_have_count(1)
    for hidden in ("after the defence", "left", "potential", "Location"):
        expect(world.cards).not_to_contain_text(hidden)

    world.log_in("gm", "Guard 3", ["Hero"])
    expect(world.cards).to_contain_text("potential")
    expect(row(world, "Guard 1")).to_contain_text("Dodges 1")
    world.run("game.combat.nextRound()")
    expect(row(world, "Guard 1")).not_to_contain_text("Dodges")
    world.load_dice(*[10] * 4, *[2] * 60)
    world.sheet.locator("[data-action=attack]").first.click()
    world.submit(divide=False)
    expect(world.cards.nth(1)).to_contain_text("Attack pool")
    world.log_in("ann")
    for hidden in ("pool", "potential", "d10"):
        expect(world.cards.nth(1)).not_to_contain_text(hidden)
    expect(world.cards.nth(1).locator(".vb-outcome")).to_be_visible()

    for crosses, statuses in ((7, ["out"]), (8, ["dead"]), (0, [])):
        act(world, "Hero", "await actor.update({'system.crosses': value, 'system.aggravated': 0})", crosses)
        has_statuses(world, "Hero", *statuses)
        expect(world.page.locator("#combat .defeated")).to_have_count(len(statuses))
