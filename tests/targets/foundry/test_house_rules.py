"""House rules and a GM's own game, in Chromium over the stand-in, against the Python core."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser import page_of
from tests.targets.foundry.campaigns import macro_of, packs_of, pages_of
from tests.targets.foundry.test_macros import asked, playing, posted
from tests.targets.foundry.worlds import World, actor_of, served_alone
from tests.web.house_fights import CASES, FAULTS, faulty_fight, house_fight
from vttbridge.model.compendium import Compendium
from vttbridge.targets.foundry.export import shipped
from vttbridge.targets.foundry.guests import any_module, wod_module
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.system import system_of


@pytest.fixture
def arena(browser):
    """Opens Ann's sheet, with Bob as the target and the fight's dice loaded."""
    with ExitStack() as pages:

        def start(fight):
            system, module = system_of(fight.campaign.stock), module_of(Compendium(fight.campaign))
            files = served_alone(system) | {f"{module.folder}/{path}": data for path, data in module.files.items()}
            page = pages.enter_context(page_of(browser, files))
            world = World(page, system.folder, [module], fight.campaign.language, {})
            for name in ("Ann", "Bob"):
                world.place(actor_of(module, name.lower()), name)
            world.log_in("gm", "Ann", ["Bob"])
            world.load_dice(*fight.queue)
            return world

        yield start


def initiative_of(world, *faces):
    world.load_dice(*faces)
    return world.run("""async () => {
      const roll = new CONFIG.Combatant.documentClass(world.token("Ann").actor).getInitiativeRoll();
      return (await roll.evaluate()).total;
    }""")


@pytest.mark.parametrize(
    ("case", "faces", "initiative"),
    [
        ("explode", [10, 1, 10, 5], 2),
        ("double", [10, 5], 3),
        ("d20", [7], 9),
        ("d100", [4], 10),
    ],
)
def test_the_system_throws_the_dice_that_earlier_ones_call_for(arena, tmp_path, case, faces, initiative):
    fight = house_fight(case, tmp_path)
    _, lines, hurt = fight.played()
    world = arena(fight)
    expect(world.sheet.locator(".vb-track")).to_have_count(int(fight.campaign.game.id == "mage"))
    world.aim("Own")
    expect(world.page.locator(".vb-odds")).to_contain_text("%")
    world.submit()
    expect(world.cards.locator("li")).to_have_text(lines)
    whole = world.bar("Bob")
    world.cards.locator(".vb-apply").click()
    expect(world.cards.locator(".vb-undo")).to_be_visible()
    field = "crosses" if fight.campaign.game.id == "mage" else "damage_taken"
    assert world.system("Bob")[field] == getattr(hurt, field)
    assert world.bar("Bob")["value"] < whole["value"]
    assert initiative_of(world, *faces) == initiative
    assert world.run("world.queue") == []

    world.sheet.locator(".vb-scores [data-action=check]").first.click()
    world.load_dice(*[10, 10] + [2] * 9)
    world.submit()
    expect(world.cards).to_have_count(2)
    expect(world.cards.last).to_contain_text("10, 10, 2, 2" if case == "explode" else "10")


def test_the_system_takes_a_campaigns_skill_class_and_group(arena, tmp_path):
    fight = house_fight("added", tmp_path)
    world = arena(fight)
    skill = world.sheet.get_by_label("Heavy weapons", exact=True).and_(world.page.locator("input"))
    expect(skill).to_have_value("7")
    skill.fill("8")
    skill.blur()
    world.page.wait_for_function("world.token('Ann').actor.system.toObject().skills.free[0].value === 8")
    world.aim("Own")
    world.dialog.get_by_label("Weather").select_option("fog")
    world.submit()
    # The point of skill makes up for the fog.
    expect(world.cards.locator("li").last).to_have_text(fight.played()[1][-1])
    expect(world.cards).to_contain_text(fight.played()[1][-2])
    expect(world.cards).to_contain_text("Fog")

    world.log_in("gm")
    foil = "world.token('Bob').actor.items.filter((item) => item.name === 'Foil')[0]"
    world.run(f"async () => void await {foil}.sheet.render({{force: true}})")
    psi = world.sheet.locator('[name="system.entry.psi.max"]')
    expect(psi).to_have_value("4")
    psi.fill("6")
    psi.blur()
    world.page.wait_for_function(f"{foil}.system.toObject().entry.psi.max === 6")


@pytest.mark.parametrize(("fault", "language"), FAULTS)
def test_a_fault_of_the_rules_is_worded_and_posts_nothing(arena, tmp_path, fault, language):
    fight, pattern = faulty_fight(fault, tmp_path, language)
    world = arena(fight)
    world.aim("Own")
    expect(world.dialog.locator(".vb-refusal")).to_contain_text(re.compile(pattern))
    world.submit()
    world.page.wait_for_function("world.notices.length")
    assert re.match(pattern, world.run("world.notices[0]"))
    assert world.run("world.messages.length") == 0


def introduce(world, package, campaign):
    """Answers a macro's first three dialogs with Ann's and Bob's scores."""
    world.run("(macro) => void world.execute(macro)", macro_of(package))
    world.submit(weapon="own")
    for role, character in zip(("attacker", "defender"), campaign.characters, strict=True):
        known = {"name": character.name, "weapon": "own"}
        known |= {f"armour-{slot}": worn.entry.id for slot, worn in enumerate(character.armour, 1)}
        for key, value in character.model_dump().items():
            if isinstance(value, dict):
                known |= {f"{key}/{id_}": score for id_, score in value.items()}
            elif isinstance(value, int):
                known[key] = value
        names = asked(world, campaign.words(f"foundry.{role}"))
        world.submit(**{name: known[name] for name in names if name in known})
    expect(world.dialog.locator("h2")).to_contain_text("Ann")


@pytest.mark.parametrize("case", [case for case in CASES if case != "double"])
def test_the_attack_macro(browser, tmp_path, case):
    fight = house_fight(case, tmp_path)
    package = any_module(Compendium(fight.campaign))
    with playing(browser, package) as world:
        introduce(world, package, fight.campaign)
        world.load_dice(*fight.queue)
        world.submit()
        assert posted(world) == fight.played()[1]


@pytest.mark.parametrize(("case", "kept"), [("double", 2), ("explode", 4)])
def test_the_damage_macro_takes_successes_as_they_are_typed(browser, tmp_path, case, kept):
    fight = house_fight(case, tmp_path)
    package = wod_module(Compendium(fight.campaign))
    [bow] = (item for item in packs_of(package)["weapons"].documents if item["name"] == "Own")
    assert bow["type"] == "Ranged Weapon"
    assert fight.campaign.words("foundry.wod-ability") in bow["system"]["description"]
    with playing(browser, package) as world:
        introduce(world, package, fight.campaign)
        world.submit(successes=kept)
        assert posted(world) == fight.played()[1][4:]


def test_a_gms_game_has_a_system_of_its_own_and_names_no_folder(tmp_path):
    compendium = Compendium(house_fight("d20", tmp_path, formulas={"training": "level"}).campaign)
    system, module, guest = system_of(compendium.campaign.stock), module_of(compendium), any_module(compendium)
    assert system.id == "vttbridge-our-game"
    assert [each["id"] for each in module.manifest["relationships"]["systems"]] == [system.id]
    for package in (system, module, guest):
        assert not [path for path, data in shipped(package).files.items() if tmp_path.name.encode() in data]
    for package in (module, guest):
        journals = "".join(page["text"]["content"] for page in pages_of(packs_of(package)["rules"]))
        assert "&lt;b&gt;disarms" in journals
        assert "<img src=x" not in journals and "[[" not in journals
