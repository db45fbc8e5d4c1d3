"""The GM's refresh of a world from a rebuilt campaign, over the stand-in."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.support import write_files
from tests.targets.foundry.campaigns import SCORES, stock
from tests.targets.foundry.worlds import actor_of, documents_of
from vttbridge.targets.foundry.module import module_of


def built(folder, bonus, **hero):
    files = {
        "campaign.yaml": {"game": "mega", "id": "saga", "title": "Saga"},
        "weapons.yaml": [{"id": "zap", "name": f"Zap {bonus}", "bonus": bonus, "class": "energy", "skill": "shooting"}],
        "characters/hero.yaml": {"id": "hero", "name": "Hero", "characteristics": SCORES, **hero},
    }
    return module_of(stock(write_files(folder, {name: json.dumps(data) for name, data in files.items()})))


def refresh(world):
    world.run("async () => void await new world.menus.refresh.type().render({force: true})")
    world.submit()
    expect(world.dialog).to_have_count(0)
    return world.run("world.notices.at(-1)")


def test_a_refresh_follows_the_campaign_and_keeps_wounds_and_edits(world_of, tmp_path):
    skills = {"blades": 1, "thrown": 1, "Piloting": 1, "Cooking": 1}
    old = built(tmp_path / "old", 3, skills=skills, weapons=["zap", "knife", "axe", "rifle"], wounds=["light"])
    new = built(tmp_path / "new", 5, skills=dict.fromkeys(skills, 4), weapons=["zap", "rifle", "pistol"])
    world = world_of("mega", new)
    world.place(actor_of(old, "hero"), "Hero")
    world.run(
        """async (zap) => {
          const { actor } = world.token("Hero");
          const [own, , axe, rifle] = actor.items.contents;
          const free = actor.system.skills.free.map(({name, value}) => ({name, value: name === "Cooking" ? 9 : value}));
          await actor.update({"system.skills": {known: {blades: 7}, free}});
          await own.update({name: "Old faithful"});
          await axe.update({"system.carried.specialisation": 1});
          await rifle.deleteDialog();
          world.add(zap);
          world.add({name: "Home-made", type: "weapon"});
        }""",
        next(each for each in documents_of(old, "Item") if each["name"] == "Zap 3"),
    )
    assert refresh(world) == "Documents refreshed: 5."
    system = world.system("Hero")
    assert system["wounds"] == ["light"]
    assert (system["skills"]["known"]["blades"], system["skills"]["known"]["thrown"]) == (7, 4)
    assert {each["name"]: each["value"] for each in system["skills"]["free"]} == {"Piloting": 4, "Cooking": 9}
    listed = "{}.contents.map((item) => [item.name, item.system.entry.bonus.min])"
    gear = dict(world.run(listed.format("world.token('Hero').actor.items")))
    assert list(gear) == ["Old faithful", "Axe", "Pistol"] and gear["Old faithful"] == 5
    assert world.run(listed.format("game.items")) == [["Zap 5", 5], ["Home-made", 0]]
    assert refresh(world) == "Documents refreshed: 0."


def saga(folder, sting=4, given=5, **more):
    """A hero and a boss with a pistol each, one with a weapon of his own, and an encounter that arms a guard."""
    files = {
        "campaign.yaml": {"game": "mega", "id": "saga", "title": "Saga"},
        "characters/hero.yaml": {
            "name": "Hero",
            "characteristics": SCORES,
            "weapons": ["pistol"],
            "equipment": ["Rope"],
        },
        "characters/boss.yaml": {
            "name": "Boss",
            "role": "npc",
            "characteristics": SCORES,
            "weapons": [
                {"id": "pistol", "bonus": 5, "specialisation": 2},
                {
                    "id": "sting",
                    "definition": {"name": "Sting", "bonus": sting, "class": "energy", "skill": "shooting"},
                },
            ],
        },
        "characters/guard.yaml": {"name": "Guard", "role": "npc", "characteristics": SCORES, "weapons": ["knife"]},
        "encounters/raid.yaml": {"foes": [{"name": "Guard", "weapon": f"Pistol ({given})"}]},
    }
    files["characters/hero.yaml"] |= more
    return module_of(stock(write_files(folder, {name: json.dumps(data) for name, data in files.items()})))


def test_both_the_players_line_and_the_campaigns_come_and_a_copy_follows_its_own_definition(world_of, tmp_path):
    old, new = saga(tmp_path / "old"), saga(tmp_path / "new", sting=6, equipment=["Rope", "Lamp"])
    world = world_of("mega", new)
    world.place(actor_of(old, "hero"), "Hero")
    world.run(
        """async ([pistol, sting]) => {
          const { actor } = world.token("Hero");
          await actor.update({"system.equipment": ["Rope", "Map"]});
          await actor.items.contents[0].deleteDialog();
          await actor.createEmbeddedDocuments("Item", [pistol, sting], {keepId: true});
        }""",
        actor_of(old, "boss")["items"],
    )
    world.run("async () => (await import('/systems/vttbridge-mega/refresh-menu.mjs')).offerRefresh()")
    expect(world.dialog).to_have_count(0)
    # The world was offered this edition when it opened, and was empty then.
    world.run("() => void (world.settings.offered = 'older')")
    world.run("async () => (await import('/systems/vttbridge-mega/refresh-menu.mjs')).offerRefresh()")
    expect(world.dialog.locator("li")).to_have_text(["Hero › Sting: Bonus", "Hero: Equipment"])
    world.submit()
    expect(world.dialog).to_have_count(0)
    assert world.system("Hero")["equipment"] == ["Rope", "Map", "Lamp"]
    pistol, sting = world.run("world.token('Hero').actor.items.contents.map((item) => item.system.toObject())")
    assert (pistol["carried"], sting["entry"]["bonus"]["min"]) == (
        {"bonus": 5, "specialisation": 2, "count": 1, "fired": 0},
        6,
    )


def test_an_encounters_weapon_follows_it_and_the_twin_that_both_kept_stays(world_of, tmp_path):
    old = saga(tmp_path / "old", weapons=["pistol (3)", "pistol (5)"])
    world = world_of("mega", saga(tmp_path / "new", given=4, weapons=["pistol (5)"]))
    world.place(actor_of(old, "hero"), "Hero")
    world.place(documents_of(old, "Adventure")[0]["actors"][0], "Guard")
    world.run("world.token('Hero').actor.items.contents[0].deleteDialog()")
    refresh(world)
    bonuses = "(name) => world.token(name).actor.items.contents.map((item) => item.system.carried.bonus)"
    assert (world.run(bonuses, "Hero"), world.run(bonuses, "Guard")) == ([5], [4, None])


PLAYED = """async ([picks, actors, items]) => {
  const pick = (from) => from[Math.floor(picks.pop() * from.length)];
  const held = () => [...game.actors.contents, ...game.scenes.contents[0].tokens.map(({actor}) => actor)];
  const owned = () => held().flatMap((actor) => actor.items.contents);
  const anyItem = () => pick([...items, ...actors.flatMap((actor) => actor.items), ...owned().map((item) => item.toObject())]);
  const steps = [
    () => world.add(pick(actors)),
    () => world.add(anyItem()),
    () => world.drop(pick(game.actors.contents)),
    // The core keeps a dropped Item's id where it is free.
    (actor = pick(held()), item = anyItem()) => actor.createEmbeddedDocuments("Item", [item], {keepId: !actor.items.has(item._id)}),
    () => pick(held()).createEmbeddedDocuments("Item", [anyItem()]),
    () => pick(owned())?.deleteDialog(),
    () => pick(owned())?.update({name: pick(["Mine", "Yours"])}),
    () => pick(owned().filter(({type}) => type === "weapon"))?.update({"system.carried.specialisation": pick([0, 1, 2])}),
    () => pick(held()).update({"system.equipment": pick([[], ["Rope", "Rope"], ["Map"]])}),
    () => pick(held()).update({"system.wounds": ["light"], "system.characteristics.known.will": pick([4, 5, 6])}),
  ];
  const { refresh } = await import("/systems/vttbridge-mega/refresh.mjs");
  const state = () => JSON.stringify([...held(), ...game.items].map((each) => each.toObject()));
  world.add(actors[0]);
  for (let step = 0; step < 40; step++) {
    await pick(steps)();
    const [before, lines] = [state(), await refresh(true)];
    if (lines.length || state() !== before) return {step, lines, before, after: state()};
  }
  return null;
}"""


@pytest.mark.parametrize("seed", range(4))
def test_a_refresh_with_no_change_to_the_campaign_changes_nothing_whatever_was_done(world_of, tmp_path, seed):
    module, chance = saga(tmp_path), random.Random(seed)
    actors = [*documents_of(module, "Actor"), *documents_of(module, "Adventure")[0]["actors"]]
    items = [each for each in documents_of(module, "Item") if each["name"] in ("Pistol", "Knife")]
    assert world_of("mega", module).run(PLAYED, [[chance.random() for _ in range(400)], actors, items]) is None
