"""The macros in Chromium, over the stand-in with no system, against the Python core."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import page_of
from tests.support import DATA, attack_of, campaign_of, character_of
from tests.targets.foundry.campaigns import HOSTILE, house, macro_of, stock
from tests.targets.foundry.worlds import MODES, World, served_alone
from vttbridge.model.compendium import Compendium
from vttbridge.targets.foundry.guests import any_module, wod_module

MEGA = {
    "empathy": 2,
    "perception": 3,
    "decision": 8,
    "reflex": 7,
    "intellect": 4,
    "adaptation": 6,
    "will": 5,
    "strength": 4,
    "mental": 5,
}
MAGE = {
    "attributes": {"strength": 3, "dexterity": 4, "stamina": 2, "perception": 3, "wits": 1},
    "abilities": {"dodge": 1, "melee": 3, "firearms": 2, "do": 4, "intuition": 2},
    "powers": {"potence": 3, "fortitude": 1},
}
FIGHTERS = {
    "mega": {"characteristics": MEGA | {"constitution": 9}, "skills": {"blades": 4, "shooting": 5, "unarmed": 1}},
    "mage": MAGE,
}
# The fields of a character file, and the answers that say the same.
KEVLAR = {"armour": ["kevlar-vest"], "crosses": 2}, {"armour-1": "kevlar-vest", "crosses": 2}
ORICHALCUM = (
    {"armour": [{"id": "orichalcum", "potential": 2}]},
    {"armour-2": "orichalcum", "armour-2/potential": 2},
)
WOUNDED = {"wounds": ["light", "light"]}, {"wounds/light": 2}
FENCER = (
    {"weapons": [{"id": "knife", "specialisation": 2}], "armour": ["wood", {"id": "energy-field", "bonus": 5}]},
    {
        "weapon": "knife",
        "weapon/specialisation": 2,
        "armour-1": "wood",
        "armour-3": "energy-field",
        "armour-3/bonus": 5,
    },
)
PLAIN = {}, {}


@contextmanager
def playing(browser, package, language="en", generation=14):
    with page_of(browser, served_alone(package)) as page:
        yield World(page, package.folder, [], language, {}, generation)


def asked(world, heading):
    expect(world.dialog.locator("h2")).to_have_text(heading)
    return world.dialog.locator("[name]").evaluate_all("(all) => all.map((each) => each.name)")


def introduce(world, package, compendium, weapon, *fighters):
    """Answers the first three dialogs. Gives the same fighters for the core, and the scores that were asked for."""
    world.run("(macro) => void world.execute(macro)", macro_of(package))
    world.submit(weapon=weapon)
    base, characters, questions = FIGHTERS[compendium.game.id], [], []
    scores = {f"{group}/{id_}": value for group, ids in base.items() for id_, value in ids.items()}
    for role, (fields, answers) in zip(("attacker", "defender"), fighters, strict=True):
        names = asked(world, compendium.words(f"foundry.{role}"))
        questions.append({name.partition("/")[2] for name in names if name.partition("/")[0] in base})
        name = HOSTILE if role == "defender" else "Ann"
        world.submit(name=name, **{key: scores[key] for key in names if key in scores}, **answers)
        characters.append(character_of(compendium.campaign, name=name, **base | fields))
    expect(world.dialog.locator("h2")).to_contain_text("Ann")
    return characters, questions


def worded(compendium, steps):
    return [compendium.words(f"steps.{step.id}", **step.values) for step in steps]


def posted(world):
    expect(world.cards).to_have_count(1)
    content = world.run("world.messages[0].content")
    assert not [markup for markup in ("<img", "[[", "@UUID[", "://") if markup in content]
    return [line.replace("\u2060", "") for line in world.cards.locator("li").all_text_contents()]


@pytest.mark.parametrize(
    ("source", "rulings", "weapon", "fighters", "options"),
    [
        ("mega", {"characteristic": "best", "protections": "sum"}, "axe", (WOUNDED, FENCER), {"bonus": 9}),
        (
            DATA / "campaigns/brume-sur-orion",
            {},
            "rifle",
            (PLAIN, WOUNDED),
            {"thrill": True, "defend_with": "perceive"},
        ),
        ("mage", {"odd_point": "successes"}, "mace", (KEVLAR, ORICHALCUM), {"defence": "parry"}),
        (DATA / "campaigns/nuits-de-lutece", {}, "submachine-gun", (PLAIN, KEVLAR), {"aim": 2, "divide": True}),
    ],
)
def test_the_attack_macro_agrees_with_the_core(browser, source, rulings, weapon, fighters, options):
    compendium = Compendium(campaign_of(source, **rulings))
    package = any_module(compendium)
    with playing(browser, package, compendium.words.language) as world:
        characters, _ = introduce(world, package, compendium, weapon, *fighters)
        attack = attack_of(compendium.campaign, *characters, weapon=weapon, **options)
        faces = {roll.id: [roll.sides if roll.id == "attack" else 2] * roll.count for roll in attack.rolls()}
        world.load_dice(*(face for thrown in faces.values() for face in thrown))
        world.submit(**options)
        assert posted(world) == worded(compendium, attack.resolve(faces).steps)
        assert world.run("world.messages[0].rolls.length") == len(faces)


def test_the_attack_macro_asks_only_what_counts_and_rolls_nothing_that_is_refused(browser, tmp_path):
    compendium = house(tmp_path)
    package = any_module(compendium)
    with playing(browser, package) as world:
        _, questions = introduce(world, package, compendium, "odd", PLAIN, PLAIN)
        assert questions[0] == {"reflex", "constitution", "shooting"}
        world.submit(thrill=True, unopposed=True)
        expect(world.dialog.locator(".vb-refusal")).to_have_text(compendium.words("refusals.no-defender"))
        assert world.run("world.formulas") == []
        world.submit(thrill=False)
        posted(world)
        world.run("(macro) => void world.execute(macro)", macro_of(package))
        expect(world.dialog.locator("[name=weapon]")).to_have_value("odd")


@pytest.mark.parametrize(
    ("weapon", "kept", "needed"),
    [
        ("mace", 3, {"strength", "potence"}),
        ("do", 4, {"do", "potence"}),
        ("spear-stake", 5, {"strength", "potence"}),
        ("submachine-gun", 7, set()),
    ],
)
def test_the_damage_macro_agrees_with_the_core(browser, weapon, kept, needed):
    compendium = stock("mage")
    package = wod_module(compendium)
    with playing(browser, package) as world:
        characters, questions = introduce(world, package, compendium, weapon, PLAIN, ORICHALCUM)
        assert questions == [needed, {"stamina", "fortitude"}]
        world.submit(successes="")
        expect(world.dialog.locator(".vb-refusal")).to_contain_text("1 to 50")
        world.submit(successes=kept)
        attack = attack_of(compendium.campaign, *characters, weapon=weapon, defence="none", bonus=kept)
        [roll] = attack.rolls()
        steps = attack.resolve({roll.id: [roll.sides] * kept + [2] * (roll.count - kept)}).steps
        lines = worded(compendium, steps[[step.id for step in steps].index("kept") :])
        assert lines[0] == compendium.words("steps.kept", kept=kept)
        assert posted(world) == lines
        assert world.run("world.formulas") == []


@pytest.mark.parametrize("generation", MODES)
@pytest.mark.parametrize(
    ("make", "mode", "readers"),
    [
        (any_module, "private", {"gm", "ann"}),
        (any_module, "blind", {"gm"}),
        (wod_module, "private", {"gm", "ann"}),
        (wod_module, "self", {"ann"}),
    ],
)
def test_a_macro_follows_the_roll_mode(browser, generation, make, mode, readers):
    compendium = stock("mage")
    package = make(compendium)
    with playing(browser, package, generation=generation) as world:
        world.log_in("ann")
        world.choose_mode(mode)
        introduce(world, package, compendium, "mace", PLAIN, PLAIN)
        world.submit()
        assert world.readers() == readers
