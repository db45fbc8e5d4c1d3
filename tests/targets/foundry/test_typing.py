"""Nothing that is typed or clicked on a sheet is lost, however slow the server. Over the stand-in."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import write_files
from tests.targets.foundry.campaigns import SCORES, stock
from tests.targets.foundry.test_play import fight, weapon_name
from tests.targets.foundry.test_table import act, has_statuses
from tests.targets.foundry.worlds import actor_of
from vttbridge.targets.foundry.module import module_of

# The server's delay, and how long the button stays down, in milliseconds.
TIMINGS = [(0, 0), (0, 120), (40, 0), (40, 120), (250, 0), (250, 120)]


def settles(world, test):
    world.page.wait_for_function(f"() => {{ const {{system}} = world.token('Hero').actor; return {test}; }}")


def test_text_that_is_typed_just_before_a_click_is_kept_and_so_is_the_click(world_of):
    world = fight(world_of, "mage")
    act(world, "Hero", "await actor.update({'system.equipment': ['']})")
    world.log_in("ann", "Hero")
    for number, (lag, held) in enumerate(TIMINGS):
        world.lag(lag)
        world.sheet.locator(f'[name="system.equipment.{number}"]').press_sequentially(f"Rope {number}")
        world.sheet.locator('[data-action=addRow][data-list="system.equipment"]').click(delay=held)
        settles(world, f"system.equipment.length === {number + 2}")
    assert world.system("Hero")["equipment"] == [*(f"Rope {number}" for number in range(6)), ""]


def test_a_skill_that_is_typed_just_before_a_dot_is_kept_and_so_is_the_dot(world_of, tmp_path):
    files = {
        "campaign.yaml": "{game: mega, title: Saga, fields: {Luck: {type: dots, max: 5}}}",
        "characters/hero.yaml": json.dumps({"name": "Hero", "characteristics": SCORES, "skills": {"Piloting": 1}}),
    }
    module = module_of(stock(write_files(tmp_path, files)))
    world = world_of("mega", module)
    world.place(actor_of(module, "hero"), "Hero", ann=3)
    world.log_in("ann", "Hero")
    for number, (lag, held) in enumerate(TIMINGS):
        world.lag(lag)
        world.sheet.locator('[name="system.skills.free.0.name"]').fill(f"Lore {number}")
        dot = world.sheet.locator("[data-action=setPips]").nth(number % 2 * 2)
        dot.click(delay=held)
        settles(
            world,
            f"system.skills.free[0].name === 'Lore {number}' && system.extra[0]?.value === '{number % 2 * 2 + 1}'",
        )
        expect(world.sheet.locator("[data-action=setPips][aria-pressed=true]")).to_have_count(number % 2 * 2 + 1)


def test_what_another_user_changes_meanwhile_erases_no_word_and_is_not_undone(world_of):
    world = fight(world_of, "mega")
    gm = world.join("gm")
    world.log_in("ann", "Hero")
    notes = world.sheet.locator('[name="system.notes"]')
    notes.fill("Half a wo")
    act(gm, "Hero", "await actor.update({'system.characteristics.known.reflex': 9, 'system.wounds': ['light']})")
    settles(world, "system.characteristics.known.reflex === 9")
    notes.press_sequentially("rd")
    notes.blur()
    settles(world, "system.notes === 'Half a word'")
    assert (gm.system("Hero")["characteristics"]["known"]["reflex"], gm.system("Hero")["wounds"]) == (9, ["light"])
    expect(world.sheet.locator('[name="system.characteristics.known.reflex"]')).to_have_value("9")


@pytest.mark.parametrize("second", ["gm", "bob"])
def test_two_cards_applied_within_a_round_trip_give_two_wounds(world_of, second):
    world = fight(world_of, "mega")
    other = world.join(second) if second != "gm" else world
    world.log_in("gm", "Hero", ["Guard 1"])
    for count in (1, 2):
        world.load_dice(6, 6)
        world.aim("Axe")
        world.submit()
        expect(other.cards.locator(".vb-apply")).to_have_count(count)
    wounds = world.run("world.messages.map(({flags}) => flags.vttbridge.card.targets[0].harm.wound)")
    world.lag(300)
    for client, index in ((world, 0), (other, 1)):
        client.cards.nth(index).locator(".vb-apply").dispatch_event("click")
    expect(other.cards.locator(".vb-undo")).to_have_count(2)
    assert sorted(world.system("Guard 1")["wounds"]) == sorted(wounds)


def test_a_double_click_opens_one_dialog_and_makes_one_usual_weapon(world_of):
    world = fight(world_of, "mage")
    world.log_in("gm", "Hero", ["Guard 1"])
    world.sheet.locator("[data-action=attack]").first.dblclick()
    expect(world.dialog).to_have_count(1)
    before = act(world, "Hero", "return actor.items.contents.length")
    world.log_in("gm", "Hero")
    world.lag(40)
    world.sheet.locator("[data-action=createItem][data-type=weapon]").dblclick()
    expect(world.sheet).to_have_count(2)
    *others, new = act(world, "Hero", "return actor.items.contents.map((item) => item.system.toObject().entry)")
    assert len(others) == before
    assert (new["difficulty"], new["ability"]) == (6, "melee")


def test_an_actor_placed_with_a_mortal_wound_is_marked_and_an_empty_one_is_not(world_of):
    world = fight(world_of, "mega")
    source = actor_of(module_of(stock("mega")), "corsaire-du-vide")
    source["system"]["wounds"] = ["mortal"]
    source["prototypeToken"] |= {"name": "Body", "appendNumber": False}
    world.run("(source) => void world.drop(world.add(source))", source)
    world.page.wait_for_function("world.token('Body').actor.statuses.size === 1")
    world.run("async () => void world.drop(await world.create({name: 'Blank', type: 'character'}))")
    world.log_in("gm", "Hero", ["Blank"])
    world.aim("Axe")
    world.page.wait_for_function("world.notices.at(-1)?.includes('Blank cannot fight yet')")
    has_statuses(world, "Blank")


def test_declared_actions_are_counted(world_of):
    world = fight(world_of, "mage")
    world.run("world.fight()")
    hero = world.page.locator("#combat li", has_text="Hero")
    hero.locator("button").click()
    world.submit(actions=2)
    world.log_in("gm", "Hero", ["Guard 1"])
    for made, hint in enumerate(("Action 1 of 2.", "Action 2 of 2.", "All the actions declared")):
        expect(hero).to_contain_text(f"Left: Actions {2 - made}")
        world.load_dice(*[2] * 40)
        world.aim(weapon_name(stock("mage"), "large-calibre"))
        expect(world.dialog).to_contain_text(hint)
        world.submit()
        expect(world.cards).to_have_count(made + 1)


def test_a_rolls_title_is_in_its_readers_language(world_of):
    roller, reader = fight(world_of, "mage", "fr"), fight(world_of, "mage")
    roller.log_in("ann", "Hero")
    roller.sheet.locator('[data-action=check][data-score$="wits"]').click()
    roller.submit()
    expect(roller.cards.locator("h2")).to_have_text("Astuce")
    card = roller.run("world.messages[0].flags.vttbridge.card")
    drawn = "async (card) => (await import('/systems/vttbridge-mage/card.mjs')).cardHtml(card, false)"
    assert "Wits" in reader.run(drawn, card)


def test_a_long_name_and_a_long_field_are_shown_whole(world_of, tmp_path):
    world = fight(world_of, "mega")
    name = "Fusil à impulsions de la garde prétorienne, modèle de parade n°2"
    changes = {"name": name, "system.entry.extra": [{"name": "Provenance", "value": f"{name}, {name}"}]}
    opened = "const [item] = actor.items; await item.update(value); await item.sheet.render({force: true})"
    act(world, "Hero", opened, changes)
    cut = (
        "(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 2)"
    )
    controls = world.sheet.locator("textarea, input[type=text]")
    assert controls.evaluate_all(f"(all) => ({cut})(all).map((one) => one.name)") == []
    assert sum(name in value for value in controls.evaluate_all("(all) => all.map((one) => one.value)")) == 2
    world.sheet.screenshot(path=tmp_path / "long.png")


@pytest.mark.parametrize(("generation", "levels"), [(13, None), (14, ["defaultLevel0000"])])
def test_our_scene_gains_a_level_on_v14(world_of, generation, levels):
    [scene] = next(pack for pack in module_of(stock("mega")).packs if pack.type == "Scene").documents
    created = """async (source) => {
      const scene = {...source, toObject: () => source, updateSource: (more) => Object.assign(source, more)};
      await world.call("preCreateScene", scene);
      return source.levels?.map(({_id}) => _id);
    }"""
    assert world_of("mega", generation=generation).run(created, scene) == levels


def test_a_card_is_never_a_speech_bubble(world_of):
    world = fight(world_of, "mega", messageMode="ic")
    world.log_in("gm", "Hero", ["Guard 1"])
    world.aim("Axe")
    world.submit()
    assert world.readers() == {"gm", "ann", "bob"}


def test_a_digit_typed_after_tab_replaces_the_value_though_the_sheet_was_drawn_again(world_of):
    world = fight(world_of, "mega")
    world.log_in("ann", "Hero")
    first = world.sheet.locator('[name="system.characteristics.known.perception"]')
    first.fill("7")
    stale = first.element_handle()
    world.sheet.locator('[name="system.characteristics.known.decision"]').focus()
    stale.wait_for_element_state("hidden")
    world.page.keyboard.type("1")
    world.page.keyboard.press("Tab")
    settles(world, "system.characteristics.known.decision === 1")


def test_a_line_that_another_user_adds_meanwhile_stays(world_of):
    world = fight(world_of, "mega")
    gm = world.join("gm")
    act(world, "Hero", "await actor.update({'system.equipment': ['Rope']})")
    world.log_in("ann", "Hero")
    line = world.sheet.locator('[name="system.equipment.0"]')
    line.fill("Long rope")
    act(gm, "Hero", "await actor.update({'system.equipment': ['Rope', 'Lamp']})")
    line.blur()
    settles(world, "system.equipment.join() === 'Long rope,Lamp'")
