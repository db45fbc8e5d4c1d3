"""Fights in Chromium, over the stand-in. Ann owns the hero, Bob the guards, and Cat nobody."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support import DATA, attack_of
from tests.targets.foundry.campaigns import HOSTILE, house, stock
from tests.targets.foundry.worlds import MODES, actor_of
from vttbridge.reading.game.stock import GAMES
from vttbridge.targets.foundry.module import module_of

GUARDS = ("Guard 1", "Guard 2", "Guard 3")
CAST = {"mega": ("brunehaut-sept", "corsaire-du-vide"), "mage": ("oceane-kessler", "le-sonneur")}
# The weapon, the dialog's answers, the same as a request, and the words of a secret step.
BLOWS = {
    "mega": ("axe", {"actions": 2, "thrill": True, "bonus": 3}, {"actions": 2, "thrill": True, "bonus": 3}, "ratio"),
    "mage": (
        "large-calibre",
        {"aim": 2, "defence": "instinct", "modifiers/moving": True},
        {"aim": 2, "defence": "instinct", "modifiers": ["moving"]},
        "Stamina",
    ),
}


def fight(world_of, game, language="en", **settings):
    module = module_of(stock(game, language))
    world = world_of(game, module, language=language, **settings)
    world.place(actor_of(module, CAST[game][0]), "Hero", ann=3)
    world.place(actor_of(module, CAST[game][1]), *GUARDS, bob=3, cat=2)
    return world


def weapon_name(compendium, id_):
    return compendium.words.of(compendium.tables.by_id["weapons"][id_].name)


@pytest.mark.parametrize("game", GAMES)
def test_an_attack_wounds_one_guard_of_three_once(world_of, game, tmp_path):
    compendium, (weapon, answers, request, secret) = stock(game), BLOWS[game]
    hero, guard = (next(each for each in compendium.campaign.characters if each.id == id_) for id_ in CAST[game])
    attack = attack_of(
        compendium.campaign, hero, guard.model_copy(update={"name": "Guard 2"}), weapon=weapon, **request
    )
    faces = {roll.id: [roll.sides if roll.id == "attack" else 2] * roll.count for roll in attack.rolls()}
    lines = [compendium.words(f"steps.{step.id}", **step.values) for step in attack.resolve(faces).steps]
    world = fight(world_of, game, secretRatio=True)
    whole, full = world.system("Guard 2"), world.bar("Guard 2")

    gm = world.join("gm")
    world.log_in("ann", "Hero", ["Guard 2"])
    world.load_dice(*(face for thrown in faces.values() for face in thrown))
    world.aim(weapon_name(compendium, weapon))
    world.answer(**answers)
    expect(world.page.locator(".vb-odds")).to_have_count(0)
    world.submit()
    expect(world.cards).to_contain_text(lines[-1].replace("Guard 2", "Opponent"))
    gm.log_in("cat")
    for user in ("ann", "cat"):
        world.log_in(user)
        expect(world.cards).not_to_contain_text(secret)
        expect(world.cards.locator("button")).to_have_count(0)
    assert secret not in world.run("world.messages[0].content")

    world.log_in("bob")
    expect(world.cards.locator(".vb-apply")).to_have_text("Apply to Guard 2")
    expect(world.cards).not_to_contain_text(secret)
    stale = world.cards.locator(".vb-apply").element_handle()
    stale.evaluate("(button) => { button.click(); button.click(); }")
    expect(world.cards.locator(".vb-undo")).to_be_visible()
    wounded = world.system("Guard 2")
    stale.evaluate("(button) => button.click()")
    [harm] = attack.resolve(faces).harms
    assert wounded == whole | ({"wounds": [harm["wound"]]} if "wound" in harm else harm) != whole
    assert world.bar("Guard 2")["value"] < full["value"]
    assert world.system("Guard 1") == world.system("Guard 3") == whole

    world.log_in("gm", "Guard 2", ["Hero"])
    expect(world.cards.locator("li")).to_have_text(lines)
    expect(world.cards).to_contain_text(secret)
    assert world.system("Guard 2") == wounded
    world.cards.locator(".vb-undo").click()
    expect(world.cards.locator(".vb-apply")).to_be_visible()
    assert world.system("Guard 2") == whole
    world.cards.locator(".vb-apply").click()
    expect(world.cards.locator(".vb-undo")).to_be_visible()
    assert world.system("Guard 2") == wounded

    world.log_in("gm", "Hero", ["Guard 1"])
    world.aim(weapon_name(compendium, weapon))
    expect(world.page.locator(".vb-odds")).to_contain_text("%")
    world.page.screenshot(path=tmp_path / f"foundry-{game}.png", clip={"x": 0, "y": 0, "width": 1720, "height": 900})


@pytest.mark.parametrize(
    ("game", "unhurt", "position", "marks", "score", "dice"),
    [
        ("mega", {"wounds": []}, 6, [""], "characteristics.known.reflex", [3, 4]),
        ("mage", {"crosses": 0, "aggravated": 0}, 3, [*"×/×/×/×", ""], "attributes.known.wits", [1] * 9),
    ],
)
def test_the_sheet_follows_wounds_scores_and_gear(world_of, game, unhurt, position, marks, score, dice):
    world = fight(world_of, game, "fr")
    world.run("(system) => world.token('Hero').actor.update({system})", unhurt)
    world.log_in("ann", "Hero")
    tile = world.sheet.locator("[data-score=initiative] b")
    before, whole = int(tile.inner_text()), world.bar("Hero")
    box = world.sheet.locator(".vb-box").nth(position)
    box.click()
    expect(box).to_have_attribute("aria-pressed", "true")
    hurt = int(tile.inner_text())
    assert hurt < before and world.bar("Hero")["value"] < whole["value"]

    world.load_dice(*dice)
    roll = "async () => (await new CONFIG.Combatant.documentClass(world.token('Hero').actor).getInitiativeRoll().evaluate()).total"
    assert world.run(roll) == (sum(dice) + hurt if game == "mega" else 0)
    assert world.run("world.formulas") == [f"2d6 + {hurt}" if game == "mega" else f"max(0, {hurt}d10cs>=4df=1)"]

    first = world.sheet.locator(".vb-box").nth(position if game == "mega" else 0)
    for mark in marks:
        first.click()
        expect(first).to_have_text(mark)
    assert world.bar("Hero") == whole

    field = world.sheet.locator(f'[name="system.{score}"]')
    field.fill(str(int(field.input_value()) + 2))
    field.blur()
    expect(tile).to_have_text(str(before + 2))

    rows = world.sheet.locator(".vb-weapon")
    count = rows.count()
    world.run("""async () => {
      const [, item] = await game.packs.filter((pack) => pack.documentName === "Item")[0].getDocuments();
      await world.token("Hero").actor.createEmbeddedDocuments("Item", [item.toObject()]);
    }""")
    expect(rows).to_have_count(count + 1)
    rows.first.locator("[data-action=deleteItem]").click()
    expect(rows).to_have_count(count)

    world.load_dice()
    world.sheet.locator(f'[data-action=check][data-score="{score}"]').click()
    world.submit(second="skills.known.blades" if game == "mega" else "abilities.known.firearms", bonus=1)
    system = world.system("Hero")
    if game == "mega":
        plus = system["characteristics"]["known"]["reflex"] + system["skills"]["known"]["blades"] + 1
        expect(world.cards).to_contain_text(f"12 avec +{plus}")
    else:
        pool = system["attributes"]["known"]["wits"] + system["abilities"]["known"]["firearms"] + 1
        expect(world.cards).to_contain_text(f"{pool}d10 à 6")

    world.log_in("cat", "Guard 1")
    expect(world.sheet.locator(".vb-box").first).to_be_disabled()


def test_a_refusal_keeps_the_dialog_open_and_an_area_strikes_each_target(world_of):
    world = fight(world_of, "mega")
    world.log_in("ann", "Hero")
    world.aim("Heavy laser")
    assert world.run("world.notices") == ["Target a character’s token first."]
    world.log_in("gm", "Hero", GUARDS[:2])
    world.run("""async () => world.token("Hero").actor.items.contents[0].update({"system.entry.area": 3})""")
    world.aim("Heavy laser")
    world.submit(**{"modifiers/group-3": "cover-total"})
    expect(world.dialog).to_contain_text("no attack is possible")
    assert world.run("world.formulas") == []
    world.submit(**{"modifiers/group-3": ""})
    expect(world.cards.locator(".vb-apply")).to_have_text(["Apply to Guard 1", "Apply to Guard 2"])
    world.cards.locator(".vb-apply").last.click()
    expect(world.cards.locator(".vb-undo")).to_have_text("Undo for Guard 2")
    assert [len(world.system(name)["wounds"]) for name in GUARDS] == [0, 1, 0]


def test_a_felled_defender_still_strikes_at_the_same_time(world_of):
    world = fight(world_of, "mega")
    world.log_in("ann", "Hero", ["Guard 1"])
    world.aim("Axe")
    world.submit(declares="attack", defender_declares="attack", bonus=20)
    expect(world.cards).to_have_count(1)
    world.log_in("bob", "Guard 1")
    world.cards.locator(".vb-apply").click()
    expect(world.sheet.locator(".vb-out, .vb-dead")).to_be_visible()
    world.cards.locator(".vb-counter").click()
    expect(world.dialog.locator("[name=defender_declares]")).to_have_value("attack")
    world.submit(bonus=20)
    expect(world.cards.nth(1)).to_contain_text("Guard 1 attacks Brunehaut Sept (Knife)")
    world.log_in("ann")
    expect(world.cards.nth(1).locator("button")).to_have_text(["Apply to Brunehaut Sept"])


def test_successes_are_divided_before_the_defence_is_rolled_and_two_guns_roll_twice(world_of):
    world = fight(world_of, "mage")
    world.log_in("ann", "Hero", ["Guard 1"])
    world.load_dice(*[10] * 5, *[2] * 30)
    world.aim(weapon_name(stock("mage"), "submachine-gun"))
    world.submit()
    expect(world.dialog).to_contain_text("Successes to divide: 5")
    world.submit(split="3, 3")
    expect(world.dialog).to_contain_text("add up to 5")
    assert len(world.run("world.formulas")) == 1
    world.submit(split="3, 2")
    expect(world.cards).to_contain_text("Divided into: 3, 2.")
    world.aim(weapon_name(stock("mage"), "large-calibre"))
    world.submit(two_weapons=True)
    expect(world.cards.nth(1)).to_contain_text("Second gun")


@pytest.mark.parametrize("generation", MODES)
@pytest.mark.parametrize("action", ["attack", "check"])
def test_a_card_follows_the_roll_mode(world_of, generation, action):
    world = fight(world_of, "mega", generation=generation)
    readers = {}
    for mode in ("public", "private", "blind", "self"):
        world.log_in("ann", "Hero", ["Guard 1"])
        world.choose_mode(mode)
        world.sheet.locator(f"[data-action={action}]").first.click()
        world.submit()
        readers[mode] = world.readers()
        world.run("document.getElementById(world.messages.pop().id).remove()")
    assert readers == {"public": {"gm", "ann", "bob"}, "private": {"gm", "ann"}, "blind": {"gm"}, "self": {"ann"}}


@pytest.mark.parametrize("generation", MODES)
def test_a_blind_attack_does_not_tell_the_player_the_successes_to_divide(world_of, generation):
    world = fight(world_of, "mage", generation=generation)
    world.log_in("ann", "Hero", ["Guard 1"])
    world.choose_mode("blind")
    world.load_dice(*[10] * 5, *[2] * 30)
    world.aim(weapon_name(stock("mage"), "submachine-gun"))
    world.submit()
    assert world.readers() == {"gm"}
    world.log_in("gm")
    expect(world.cards).to_contain_text("Successes after the defence: 5.")
    expect(world.cards.locator(".vb-apply")).to_have_text("Apply to Guard 1")


def test_users_text_stays_text(world_of, tmp_path):
    module = module_of(house(tmp_path))
    world = world_of("mega", module)
    world.place(actor_of(module, "hero"), HOSTILE)
    world.log_in("gm", HOSTILE, [HOSTILE])
    world.aim(HOSTILE)
    expect(world.dialog).to_contain_text(f"{HOSTILE} attacks {HOSTILE} ({HOSTILE})")
    world.submit()
    expect(world.cards.locator(".vb-apply")).to_have_text(f"Apply to {HOSTILE}")
    assert world.page.locator("img[onerror]").count() == 0
    content = world.run("world.messages[0].content")
    assert not [marker for marker in ("<img", "[[", "@UUID[", "://") if marker in content]


def test_the_active_campaign_supplies_the_rules(world_of, tmp_path):
    (tmp_path / "campaign.yaml").write_text(json.dumps({"game": "mega", "title": "Soft", "rulings": {"tie": "graze"}}))
    soft, plain = module_of(stock(tmp_path)), module_of(stock("mega"))
    tie = "async () => (await import('/systems/vttbridge-mega/rules.mjs')).rules().rulings.tie"
    assert world_of("mega").run(tie) == "hit"
    assert world_of("mega", soft, module_of(stock("mage"))).run(tie) == "graze"
    assert world_of("mega", plain, soft, campaign=soft.id).run(tie) == "graze"
    undecided = world_of("mega", soft, plain)
    assert undecided.run(tie) == "hit"
    assert "Several campaigns" in undecided.run("world.notices[0]")
    soft.files["rules.json"] = b"{"
    assert "cannot be read" in world_of("mega", soft).run("world.notices[0]")


@pytest.mark.parametrize("game", GAMES)
def test_a_world_of_format_1_opens_and_its_module_must_be_exported_again(world_of, game):
    module = module_of(stock(DATA / "format-1" / game / "campaign"))
    old = replace(module, manifest=json.loads(json.dumps(module.manifest)))
    old.manifest["flags"]["vttbridge"]["format"] = 1
    assert "xport" in world_of(game, old).run("world.notices[0]")
    world = world_of(game, module)
    world.place(json.loads((DATA / "format-1" / game / "actor.json").read_bytes()), "Hero")
    world.run("world.fight()")
    world.log_in("gm", "Hero", ["Hero"])
    expect(world.page.locator(".vb-round")).to_have_count(1)
    world.aim("")
    expect(world.sheet.locator(".vb-refusal")).to_have_count(0)
    world.submit()
    expect(world.cards.locator(".vb-outcome")).to_be_visible()
    assert world.run("world.notices") == []


def test_a_module_with_a_program_of_another_version_is_refused(world_of):
    module, rules = module_of(stock("mega")), stock("mega").engine_rules()
    later = rules["program"] | {"version": rules["program"]["version"] + 1}
    module.files["rules.json"] = json.dumps(rules | {"program": later}).encode()
    assert "cannot be read" in world_of("mega", module).run("world.notices[0]")
