"""What reaches a player's browser, over the stand-in: every document of the world, and the queries sent to that player."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import write_files
from tests.targets.foundry.campaigns import SCORES, SECRET, house, stock, with_ambush
from tests.targets.foundry.test_play import fight, weapon_name
from tests.targets.foundry.test_table import act, declare, row
from tests.targets.foundry.worlds import actor_of, documents_of
from vttbridge.targets.foundry.module import module_of

FOES = "<h2>The foes</h2><ul><li>1 × @UUID[Actor.0123456789abcdef]{Spy}</li></ul>"
RECEIVED = """(user) => JSON.stringify([
  world.messages.map(({content, speaker, flags}) => ({content, speaker, flags})),
  game.combat?.combatants.contents.map(({flags}) => flags),
  world.server.queries.filter(({to}) => to === user),
])"""


def notes_on(world, token):
    world.log_in("gm", token)
    return world.sheet.locator("[name=notes]")


def test_no_document_that_enters_a_world_holds_the_gms_notes(tmp_path):
    module = module_of(with_ambush(house(tmp_path)))
    entering = json.dumps(documents_of(module, "Actor", "Item", "Adventure", "Scene"))
    apart = json.dumps(next(pack.documents for pack in module.packs if pack.name == "gm-notes"))
    for secret in (SECRET, "Spy plan", "From the roof"):
        assert secret in apart and secret not in entering


def test_the_gms_sheet_reads_the_notes_from_a_pack_and_keeps_edits_in_another(world_of, tmp_path):
    module = module_of(house(tmp_path))
    world = world_of("mega", module)
    world.place(actor_of(module, "hidden-spy"), "Spy 1", "Spy 2", ann=3)
    notes = notes_on(world, "Spy 1")
    expect(notes).to_have_value("Spy plan")
    notes.fill("A new plan")
    notes.blur()
    world.page.wait_for_function("JSON.stringify(world.server.packs).includes('A new plan')")
    expect(notes_on(world, "Spy 2")).to_have_value("A new plan")
    assert world.run("world.server.packs['world.vttbridge-gm'].ownership.PLAYER") == "NONE"
    assert "plan" not in json.dumps(act(world, "Spy 1", "return actor.toObject()"))
    twin = actor_of(module, "hidden-spy") | {
        "_stats": {"duplicateSource": f"Actor.{actor_of(module, 'hidden-spy')['_id']}"}
    }
    world.place(twin, "Twin")
    act(world, "Twin", "await world.call('createActor', actor.token.baseActor, {}, 'gm')")
    world.page.wait_for_function("JSON.stringify(world.server.packs).split('A new plan').length === 3")
    expect(notes_on(world, "Twin")).to_have_value("A new plan")
    world.log_in("ann", "Spy 1")
    expect(world.sheet.locator("[name=notes]")).to_have_count(0)


@pytest.mark.parametrize(("stored", "shown"), [("Old plan", "Spy plan"), ("Edited plan", "Edited plan")])
def test_the_notes_of_a_world_of_format_1_are_moved_out(world_of, tmp_path, stored, shown):
    module = module_of(with_ambush(house(tmp_path)))
    spy = json.loads(json.dumps(actor_of(module, "hidden-spy")))
    spy["flags"]["vttbridge"]["base"]["system"]["gm_notes"], spy["system"]["gm_notes"] = "Old plan", stored
    [journal] = json.loads(json.dumps(documents_of(module, "Adventure")[0]["journal"]))
    journal["pages"][0]["text"]["content"] = f"{FOES}<h2>GM notes</h2><p>By the cellar</p>"
    world = world_of("mega", module)
    world.place(spy, "Spy")
    world.run("(journal) => world.addJournal(journal)", journal)
    world.run("async () => (await import('/systems/vttbridge-mega/notes.mjs')).moveAllNotes()")
    assert "plan" not in json.dumps(act(world, "Spy", "return actor.toObject()"))
    assert world.run("game.journal.contents[0].pages.contents[0].text.content") == FOES
    assert "By the cellar" in world.run("JSON.stringify(world.server.packs)")
    expect(notes_on(world, "Spy")).to_have_value(shown)


def test_a_public_attack_names_neither_a_hidden_opponent_nor_a_secret_weapon(world_of, tmp_path):
    weapon = {"name": "Doom ray", "bonus": 9, "class": "energy", "skill": "shooting", "secret": True}
    files = {
        "campaign.yaml": {"game": "mega", "id": "saga", "title": "Saga"},
        "weapons.yaml": [weapon],
        "characters/hero.yaml": {"name": "Hero", "characteristics": SCORES, "weapons": ["pistol"]},
        "characters/boss.yaml": {"name": "Vizier", "role": "npc", "characteristics": SCORES, "weapons": ["Doom ray"]},
    }
    module = module_of(stock(write_files(tmp_path, {name: json.dumps(data) for name, data in files.items()})))
    world = world_of("mega", module)
    world.place(actor_of(module, "hero"), "Hero", ann=3)
    world.place(actor_of(module, "vizier"), "Vizier")
    ann = world.join("ann")
    world.log_in("gm", "Vizier", ["Hero"])
    world.aim("Doom ray")
    world.submit()
    expect(world.cards.locator("h2")).to_have_text("Vizier attacks Hero (Doom ray)")
    expect(ann.cards.locator("h2")).to_have_text("Opponent attacks Hero (unknown weapon)")
    ann.log_in("ann", "Hero", ["Vizier"])
    ann.aim("Pistol")
    expect(ann.dialog).to_contain_text("Hero attacks Opponent")
    ann.submit()
    expect(world.cards).to_have_count(2)
    received = ann.run(RECEIVED, "ann").lower()
    assert "vizier" not in received and "doom" not in received


def test_a_secret_ratio_hides_the_defence_the_best_division_and_an_opponents_score(world_of):
    world = fight(world_of, "mage", secretRatio=True)
    act(world, "Guard 1", "await actor.token.baseActor.update({'system.abilities.known.dodge': 0})")
    ann = world.join("ann")
    ann.log_in("ann", "Hero", ["Guard 1"])
    ann.load_dice(*[10] * 5, *[2] * 60)
    ann.aim(weapon_name(stock("mage"), "submachine-gun"))
    ann.answer(defence="dodge")
    expect(ann.dialog.locator(".vb-refusal")).to_have_count(0)
    ann.submit()
    expect(ann.dialog.locator("[name=split]")).to_have_value("5")
    ann.submit()
    expect(world.cards).to_contain_text("potential")

    world.log_in("gm", "Guard 1")
    world.sheet.locator('[data-action=check][data-score$="wits"]').click()
    world.submit()
    expect(world.cards.nth(1)).to_contain_text("Wits")
    expect(ann.cards).to_have_count(2)
    assert ann.run("world.messages[1].rolls.length") == 0
    received = ann.run(RECEIVED, "ann").lower()
    assert [word for word in ("potential", "dodge", "instinct", "stamina", "wits") if word in received] == []

    world.run("world.call('deleteChatMessage', world.messages[0])")
    world.page.wait_for_function("!JSON.stringify(world.server.packs).includes('potential')")


def test_a_declaration_is_stored_where_only_the_gm_reads_it(world_of):
    world = fight(world_of, "mega")
    ann, cat = world.join("ann"), world.join("cat")
    for client in (world, ann, cat):
        client.run("world.fight()")
    declare(world, "Guard 1", declares="defend")
    declare(ann, "Hero", declares="wait")
    expect(row(world, "Hero")).to_contain_text("Wait")
    expect(row(ann, "Hero")).to_contain_text("Wait")
    assert "defend" not in ann.run(RECEIVED, "ann")
    assert [word for word in ("defend", "wait") if word in cat.run(RECEIVED, "cat")] == []


def test_a_spent_dodge_is_counted_and_told_to_no_bystander(world_of):
    world = fight(world_of, "mage", secretRatio=True)
    act(world, "Guard 1", "await actor.token.baseActor.update({'system.abilities.known.dodge': 2})")
    ann, cat = world.join("ann"), world.join("cat")
    for client in (world, ann, cat):
        client.run("world.fight()")
    declare(world, "Guard 1", dodges=1)
    expect(row(world, "Guard 1")).to_contain_text("Dodges 1")
    ann.log_in("ann", "Hero", ["Guard 1"])
    for number, defence in enumerate(("Dodge", "Instinct")):
        ann.load_dice(*[10] * 3, *[2] * 60)
        ann.aim(weapon_name(stock("mage"), "large-calibre"))
        ann.submit()
        expect(world.cards.nth(number)).to_contain_text(defence, ignore_case=True)
    assert "dodge" not in cat.run(RECEIVED, "cat").lower()


def test_foundrys_own_card_of_initiative_is_dropped_for_a_hidden_opponent(world_of):
    posted = """async (token) => {
      const message = {flags: {core: {initiativeRoll: true}}, speaker: {token}, constructor: foundry.documents.ChatMessage};
      return (await world.call("preCreateChatMessage", message)).every(Boolean);
    }"""
    world = fight(world_of, "mage")
    assert (world.run(posted, "Hero"), world.run(posted, "Guard 1")) == (True, False)
