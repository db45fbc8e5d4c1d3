"""Tokens and portraits, from the packs and for Actors made in Foundry, over the stand-in."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import DATA, write_files
from tests.targets.foundry.campaigns import HOSTILE, SCORES, house, stock
from tests.targets.foundry.test_refresh import refresh
from tests.targets.foundry.worlds import MODES, actor_of
from vttbridge.reading.game.stock import GAMES
from vttbridge.targets.foundry.export import shipped
from vttbridge.targets.foundry.guests import any_module
from vttbridge.targets.foundry.module import module_of

ON_HOVER, TO_OWNERS = 30, 40
PLAYER = {"linked": True, "sees": True, "disposition": 1, "nameplate": ON_HOVER, "bars": TO_OWNERS}
OPPONENT = {"linked": False, "sees": False, "disposition": -1, "nameplate": TO_OWNERS, "bars": TO_OWNERS}
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def behaviour(token):
    return {
        "linked": token["actorLink"],
        "sees": token["sight"]["enabled"],
        "disposition": token["disposition"],
        "nameplate": token["displayName"],
        "bars": token["displayBars"],
    }


def create(world, **data):
    world.run("async (data) => void (globalThis.actor = await world.create(data))", {"type": "character", **data})


def drop(world):
    return world.run("world.drop(actor)")


def picture(mode):
    buffer = io.BytesIO()
    Image.new(mode, (30, 40)).save(buffer, "png")
    return buffer.getvalue()


def pictured(folder):
    cast = [
        {"id": "hero", "name": HOSTILE, "portrait": "mon héros #1 100%.png"},
        {"id": "spy", "name": "Hidden Spy", "role": "npc", "portrait": "the-traitor.png"},
        {"id": "con", "name": "Con", "portrait": "con.SVG"},
        {"id": "plain", "name": "Plain"},
    ]
    files = {f"characters/{n}.yaml": json.dumps(each | {"characteristics": SCORES}) for n, each in enumerate(cast)}
    files |= {cast[0]["portrait"]: picture("RGB"), "the-traitor.png": picture("RGBA"), "con.SVG": SVG}
    return stock(write_files(folder, files | {"campaign.yaml": "game: mega\ntitle: Saga"}))


def test_a_player_character_sees_and_copies_of_an_opponent_are_numbered(world_of, tmp_path):
    module, world = module_of(house(tmp_path)), world_of("mega")
    create(world, **actor_of(module, "hero"))
    hero = drop(world)
    assert (hero["name"], behaviour(hero)) == (HOSTILE, PLAYER)
    create(world, **actor_of(module, "hidden-spy"))
    copies = [drop(world), drop(world)]
    assert [each["name"] for each in copies] == ["Hidden Spy (1)", "Hidden Spy (2)"]
    assert behaviour(copies[0]) == OPPONENT


@pytest.mark.parametrize("generation", MODES)
@pytest.mark.parametrize("game", GAMES)
def test_a_player_can_make_an_actor_and_it_gets_the_token_of_its_role(world_of, game, generation):
    world = world_of(game, generation=generation)
    world.log_in("ann")
    create(world, name="New")
    assert behaviour(drop(world)) == PLAYER
    create(world, name="Thug", system={"role": "npc"})
    thug = drop(world)
    assert (thug["name"], behaviour(thug)) == ("Thug (1)", OPPONENT)


def test_an_imported_or_duplicated_actor_keeps_its_own_token(world_of):
    world = world_of("mega")
    create(world, name="Own", prototypeToken={"actorLink": False, "disposition": 0, "sight": {"enabled": False}})
    assert behaviour(drop(world)) == PLAYER | {"linked": False, "disposition": 0, "sees": False}


def test_the_token_follows_a_change_of_role_except_where_it_was_edited(world_of):
    world = world_of("mega")
    create(world, name="Thug")
    world.run("actor.update({'prototypeToken.disposition': 0})")
    world.run("async () => void await actor.sheet.render({force: true})")
    world.sheet.locator('[name="system.role"]').select_option("npc")
    world.page.wait_for_function("actor.system.role === 'npc'")
    thug = drop(world)
    assert (thug["name"], behaviour(thug)) == ("Thug (1)", OPPONENT | {"disposition": 0})
    # A sheet submits the role with every edit.
    world.run("actor.update({'prototypeToken.actorLink': true})")
    world.run("actor.update({'system.role': 'npc', name: 'Boss'})")
    assert drop(world)["actorLink"] is True
    world.run("actor.update({'system.role': 'pc', 'prototypeToken.texture.src': 'ally.png'})")
    ally = drop(world)
    assert (ally["texture"]["src"], behaviour(ally)) == ("ally.png", PLAYER | {"disposition": 0})


def test_portraits_are_in_the_module_under_names_that_are_safe_and_tell_nothing(tmp_path):
    compendium = pictured(tmp_path)
    module = module_of(compendium)
    files = shipped(module).files
    for id_, ending in (("hero", "jpg"), ("spy", "png"), ("con", "svg")):
        actor = actor_of(module, id_)
        assert re.fullmatch(rf"{module.folder}/portraits/[A-Za-z0-9]{{16}}\.{ending}", actor["img"])
        assert actor["prototypeToken"]["texture"]["src"] == actor["img"]
        assert files[actor["img"]] == compendium.campaign.look.portraits[id_].data
    assert actor_of(module, "plain")["img"] == "systems/vttbridge-mega/icons/pc.svg"
    assert not [path for path in any_module(compendium).files if "portraits" in path]


def released(actor):
    """As the first release exported it: an icon for a picture, and no record of the token."""
    icon = f"systems/vttbridge-mega/icons/{actor['system']['role']}.svg"
    token = {key: actor["prototypeToken"][key] for key in ("name", "actorLink", "disposition", "bar1", "displayBars")}
    base = {key: actor["flags"]["vttbridge"]["base"][key] for key in ("name", "system", "items")} | {"img": icon}
    return actor | {
        "img": icon,
        "prototypeToken": token | {"texture": {"src": icon}},
        "flags": {"vttbridge": {"base": base}},
    }


def test_a_refresh_gives_an_older_world_sight_nameplates_and_portraits_and_keeps_edits(world_of, tmp_path):
    module = module_of(pictured(tmp_path))
    hero, spy = actor_of(module, "hero"), actor_of(module, "spy")
    world = world_of("mega", module)
    world.place(released(hero), "Hero")
    world.place(released(spy), "Spy A", "Spy B")
    world.run("world.token('Spy B').update({displayName: 50, texture: {src: 'mask.png'}})")
    world.run("game.actors.contents[1].update({'prototypeToken.disposition': 0})")
    assert refresh(world) == "Documents refreshed: 4."
    placed = world.run("['Hero', 'Spy A', 'Spy B'].map((name) => world.token(name).toObject())")
    assert [behaviour(each) for each in placed] == [PLAYER, OPPONENT, OPPONENT | {"nameplate": 50}]
    assert [each["texture"]["src"] for each in placed] == [hero["img"], spy["img"], "mask.png"]
    copy = world.run("world.drop(game.actors.contents[1])")
    assert (copy["name"], copy["texture"]["src"]) == ("Hidden Spy (3)", spy["img"])
    assert behaviour(copy) == OPPONENT | {"disposition": 0}
    assert refresh(world) == "Documents refreshed: 0."
    world.log_in("gm", "Hero")
    expect(world.sheet.locator("img[data-edit]")).to_have_attribute("src", hero["img"])


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_actor_opens_whole_and_gains_sight_from_a_refresh(world_of, game):
    stored = json.loads((DATA / "format-1" / game / "actor.json").read_bytes())
    module = module_of(stock(DATA / "format-1" / game / "campaign", None))
    world = world_of(game, module)
    world.place(stored, "Hero")
    opened = world.system("Hero")
    assert {key: opened[key] for key in stored["system"]} == stored["system"]
    refresh(world)
    assert {key: world.system("Hero")[key] for key in stored["system"]} == stored["system"]
    assert behaviour(world.run("world.token('Hero').toObject()")) == PLAYER
