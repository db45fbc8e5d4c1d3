"""What a sheet says of its values, and what can be made and dragged on it, over the stand-in."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import DATA
from tests.targets.foundry.campaigns import HOSTILE, house
from tests.targets.foundry.test_refresh import built, refresh
from tests.targets.foundry.test_whole_characters import saving, type_in
from tests.targets.foundry.worlds import actor_of
from vttbridge.targets.foundry.module import module_of

BLANK = {"name": "New", "type": "character", "prototypeToken": {"actorLink": True}}
# The controls that are narrower than their text, or than their longest choice.
CLIPPED = """() => [...document.querySelectorAll(".vttbridge :is(select, input[type=text])")].flatMap((control) => {
  if (control.tagName === "INPUT") return control.scrollWidth > control.clientWidth ? [control.value] : [];
  const width = control.offsetWidth;
  control.style.cssText = "flex: none; width: max-content; min-width: 0; max-width: none";
  const needed = control.offsetWidth;
  control.style.cssText = "";
  return needed > width ? [control.name] : [];
})"""


def released(game):
    return json.loads((DATA / "format-1" / game / "actor.json").read_bytes())


def opened(world, actor):
    world.place(actor, "Hero")
    world.log_in("gm", "Hero")
    return world.sheet.first


def control(sheet, name):
    return sheet.locator(f'[name="system.{name}"]')


def enter(sheet, name, text):
    old = sheet.element_handle()
    control(sheet, name).fill(text)
    control(sheet, name).blur()
    old.wait_for_element_state("hidden")


def test_a_blank_actor_says_what_it_lacks_and_its_new_gear_what_is_wrong(world_of):
    world = world_of("mega")
    sheet = opened(world, BLANK)
    expect(sheet.locator(".vb-badge")).to_have_text("Incomplete")
    expect(sheet.get_by_role("alert")).to_contain_text("still empty: Reflex, Adaptation, Strength, Constitution.")
    enter(sheet, "characteristics.known.constitution", "6")
    expect(sheet.locator(".vb-badge")).to_have_text("Able · 6/6")
    expect(sheet.get_by_role("alert")).not_to_contain_text("Constitution")

    sheet.get_by_role("button", name="New weapon").click()
    gear = world.sheet.nth(1)
    enter(gear, "entry.bonus.min", "3")
    expect(gear.get_by_role("alert")).to_have_text("Bonus: the minimum, 3, is above the maximum, 0.")
    expect(sheet.get_by_role("alert").last).to_contain_text("New weapon: Bonus: the minimum")
    enter(gear, "entry.bonus.max", "5")
    enter(gear, "carried.bonus", "9")
    outside = "A bonus of 9 is outside the range of New weapon, 3–5. Did you mean 5?"
    expect(gear.get_by_role("alert")).to_have_text(outside)
    expect(sheet.get_by_role("alert").last).to_have_text(outside)
    enter(gear, "carried.bonus", "4")
    enter(gear, "entry.paralysis", "<b>long")
    expect(gear.get_by_role("alert")).to_contain_text("cannot read “<b>long”")
    enter(gear, "entry.paralysis", "3D6 min")
    expect(control(gear, "entry.paralysis")).to_have_value("3d6")
    expect(gear.get_by_role("alert")).to_have_count(0)
    sheet.get_by_role("button", name="+ New armour").click()
    expect(world.sheet).to_have_count(3)
    expect(world.sheet.last.get_by_role("alert")).to_have_count(0)


def test_effects_are_listed_and_never_saved_into_the_scores(world_of):
    changes = [{"key": f"system.{key}", "mode": 2, "value": "2"} for key in ("attributes.known.strength", "crosses")]
    world = world_of("mage", language="fr")
    sheet = opened(world, released("mage") | {"effects": [{"name": HOSTILE, "changes": changes}]})
    expect(sheet.locator(".vb-effect .vb-name")).to_have_text(HOSTILE)
    expect(control(sheet, "attributes.known.strength")).to_have_value("2")
    expect(sheet.locator("label:has([name$='.strength']) .vb-affected")).to_contain_text("4")
    type_in(world, control(sheet, "aggravated"), "0")
    saving(world, sheet.locator("[data-action=tick]").nth(2).click)
    stored = world.system("Hero")
    assert (stored["attributes"]["known"]["strength"], stored["crosses"]) == (2, 3)
    saving(world, sheet.locator("[data-action=toggleEffect]").click)
    expect(sheet.locator(".vb-affected")).to_have_count(0)
    saving(world, sheet.locator("[data-action=deleteEffect]").click)
    saving(world, sheet.locator("[data-action=createEffect]").click)
    expect(sheet.locator(".vb-effect .vb-name")).to_have_text("Nouvel effet")

    enter(sheet, "crosses", "0")
    enter(sheet, "aggravated", "3")
    expect(sheet.get_by_role("alert")).to_contain_text("écrivez au moins 3 croix")


def test_a_weapon_and_a_score_make_macros_whose_names_stay_text(world_of, tmp_path):
    module = module_of(house(tmp_path))
    hero = actor_of(module, "hero")
    hero["system"]["skills"]["free"].append({"name": HOSTILE, "value": 4})
    world = world_of("mega", module)
    world.place(hero, "Hero")
    world.place(actor_of(module, "hidden-spy"), "Spy")
    world.log_in("gm", "Hero", ["Spy"])
    world.page.set_viewport_size({"width": 1800, "height": 2000})
    world.run("async () => [1, 2, 3].forEach((await import('/drops.js')).showSlot)")
    weapon, die = world.sheet.locator(".vb-weapon").first, world.sheet.locator("[data-score='skills.free.1']")
    for slot, row in enumerate((weapon, die, weapon), 1):
        row.drag_to(world.page.locator(f"#slot-{slot}"))
        expect(world.page.locator(f"#slot-{slot}")).to_have_attribute("data-core", "false")
    world.page.wait_for_function("3 in world.hotbar")
    assert world.run("world.macros.map(({name}) => name)") == [f"{HOSTILE} ({HOSTILE})"] * 2
    assert world.run("world.dropOnHotbar({type: 'JournalEntry', uuid: 'JournalEntry.a'}, 4)") is True
    locked = "world.dropOnHotbar({vttbridge: {actor: game.actors.contents[0].uuid, weapon: ''}}, 5, true)"
    assert world.run(locked) is False
    assert world.run("Object.keys(world.hotbar)") == ["1", "2", "3"]

    world.run("void world.hotbar[1].execute()")
    expect(world.dialog.locator("h2")).to_have_text(f"{HOSTILE} attacks Spy ({HOSTILE})")
    world.log_in("gm")
    world.run(
        "(free) => world.token('Hero').actor.update({'system.skills.free': free})", [{"name": HOSTILE, "value": 4}]
    )
    world.run("void world.hotbar[2].execute()")
    expect(world.dialog.locator("[name=first] :checked")).to_have_text(f"{HOSTILE} (4)")
    world.run("world.token('Hero').actor.items.contents[0].deleteDialog()")
    world.run("world.hotbar[1].execute()")
    assert "is gone" in world.run("world.notices.at(-1)")
    world.log_in("ann")
    world.run("world.hotbar[2].execute()")
    assert "owners" in world.run("world.notices.at(-1)")


@pytest.mark.parametrize(("bonus", "count"), [(3, 0), (5, 2)])
def test_a_copied_weapon_keeps_its_own_values_through_a_refresh(world_of, tmp_path, bonus, count):
    weapons = [{"id": "pistol", "bonus": 4, "specialisation": 1}, {"id": "zap", "specialisation": 2}]
    hero = actor_of(built(tmp_path, 3, weapons=weapons), "hero")
    world = world_of("mega", built(tmp_path, bonus, weapons=weapons))
    world.place(BLANK, "Other")
    sheet = opened(world, hero)
    world.run("async () => void await world.token('Other').actor.sheet.render({force: true})")
    for index, name in enumerate(("Pistol", "Zap 3")):
        sheet.locator(".vb-weapon").nth(index).drag_to(world.sheet.last.locator(".vb-head"))
        expect(world.sheet.last).to_contain_text(name)
    world.log_in("gm")
    assert refresh(world) == f"Documents refreshed: {count}."
    assert world.run("world.token('Other').actor.items.contents.map(({name, system}) => [name, system.carried])") == [
        ["Pistol", {"bonus": 4, "specialisation": 1, "count": 1, "fired": 0}],
        [f"Zap {bonus}", {"bonus": None, "specialisation": 2, "count": 1, "fired": 0}],
    ]


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_a_released_actor_opens_whole_and_no_french_is_clipped(world_of, game):
    actor = released(game)
    typed = json.loads(json.dumps(actor).replace('"paralysis": "2d6"', '"paralysis": "2D6 min"'))
    long_name = {"name": "Connaissance des univers", "value": 2}
    for each in (actor, typed):
        each["system"]["skills" if game == "mega" else "abilities"]["free"].append(long_name)
    world = world_of(game, language="fr")
    sheet = opened(world, typed)
    expect(sheet.get_by_role("alert")).to_have_count(0)
    now = world.run("world.token('Hero').actor.toObject()")
    assert actor["system"].items() <= now["system"].items()
    for old, new in zip(actor["items"], now["items"], strict=True):
        assert (old["system"]["entry"] | {"extra": []}).items() <= new["system"]["entry"].items()
        assert old["system"]["carried"].items() <= new["system"]["carried"].items()
    # An update holds a few fields, and their migration must not reset the others.
    world.run("world.token('Hero').actor.items.contents.at(-1).update({'system.entry.notes': 'Worn'})")
    last = world.run("world.token('Hero').actor.items.contents.at(-1).toObject().system.entry")
    assert last == now["items"][-1]["system"]["entry"] | {"notes": "Worn"}

    world.log_in("gm", "Hero", ["Hero"])
    world.aim(actor["items"][0]["name"])
    expect(world.dialog).to_be_visible()
    world.run(
        "Promise.all(world.token('Hero').actor.items.map((item) => item.sheet.render({force: true}))).then(() => 0)"
    )
    world.page.add_style_tag(content=".application { flex: none }")
    world.run("document.fonts.ready.then(() => 0)")
    assert world.run(CLIPPED) == []
    assert world.sheet.evaluate_all("(sheets) => sheets.every((each) => each.scrollWidth <= each.clientWidth)")
