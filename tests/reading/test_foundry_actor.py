import copy
import json

import pytest

from tests.support import DATA, campaign_of, cli, cli_json, pdf_pages, write_files
from vttbridge.model.compendium import Compendium
from vttbridge.model.privacy import without_notes
from vttbridge.problems import Problems
from vttbridge.reading.campaign.fighters import load_fighters
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.targets.foundry.module import module_of


def exports(campaign):
    """The module's actors, as Export Data writes them."""
    system = f"vttbridge-{campaign.game.id}"
    packs = [pack for pack in module_of(Compendium(campaign)).packs if pack.type == "Actor"]
    actors = [copy.deepcopy(actor) for pack in packs for actor in pack.documents]
    for actor in actors:
        actor["_stats"]["exportSource"] = {"worldId": "w", "uuid": f"Actor.{actor.pop('_id')}", "systemId": system}
    return {actor["system"]["id"]: actor for actor in actors}


def saved(folder, actor, name="fvtt-Actor.json"):
    return write_files(folder, {name: json.dumps(actor, indent=2)}) / name


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("source", ["mega", "mage", *sorted((DATA / "campaigns").iterdir())], ids=str)
def test_character_to_actor_to_character_loses_nothing_but_the_gms_notes(source, language, tmp_path):
    campaign = campaign_of(source, language)
    actors = exports(campaign)
    assert actors.keys() == {character.id for character in campaign.characters}
    for character in campaign.characters:
        _, (back,) = load_fighters([saved(tmp_path, actors[character.id])], source, Problems(), Overrides(language))
        shown = without_notes(character, {own.name for own in campaign.game.own_fields if own.is_counted})
        assert back == shown.model_copy(
            update={"withheld": "", "private_fields": (), "weapons": character.weapons, "armour": character.armour}
        )


def test_items_edited_or_made_in_foundry(tmp_path):
    actor = exports(campaign_of("mega"))["ysolde-varga"]
    laser, knife = actor["items"][:2]
    made = copy.deepcopy(knife) | {"name": "Œil <de> tigre 🐯", "sort": 0}
    made["system"]["entry"] |= {"id": "", "names": {"en": "", "fr": ""}, "skill": "thrown", "paralysis": "2d6"}
    knife["system"]["entry"]["bonus"] = {"min": 6, "max": 6}
    laser["system"]["carried"]["bonus"] = 5
    actor["items"].append(made)
    actor["system"]["wounds"] = ["light"]
    actor["system"]["skills"]["free"].append({"name": "", "value": 0})
    path = saved(tmp_path, actor)
    assert cli_json("scores", path)["weapons"][:3] == [
        {"id": "oeil-de-tigre", "attack": 6, "bonus": 1},
        {"id": "light-laser", "attack": 11, "bonus": 5},
        {"id": "knife", "attack": 7, "bonus": 6},
    ]
    assert "paralysed" in cli_json("odds", path, path)["outcomes"]
    assert cli("sheet", path, "-o", tmp_path / "a.pdf").exit_code == 0
    page = " ".join(pdf_pages(tmp_path / "a.pdf"))
    assert ("Knife †" in page, "Light laser †" in page) == (True, False)


def test_a_renamed_actor_keeps_the_gms_notes(tmp_path):
    character = (
        "id: a\nname: A\ngm_notes: Secret\ncharacteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}"
    )
    write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: T", "characters/z.yaml": character})
    actor = exports(campaign_of(tmp_path))["a"] | {"name": "Renamed"}
    saved(tmp_path / "characters", actor)
    (found,) = campaign_of(tmp_path).characters
    assert (found.name, found.gm_notes) == ("Renamed", "Secret")
    assert cli("check", tmp_path).stderr == ""


@pytest.mark.parametrize(
    ("origin", "cause"),
    [
        ({"_stats": {"exportSource": {"systemId": "dnd5e"}}}, "another Foundry system (“dnd5e”)"),
        ({"flags": {"exportSource": {"system": "worldofdarkness"}}}, "worldofdarkness"),
        ({}, "another Foundry system"),
        ({"_stats": {"systemId": "vttbridge-mega"}}, "not an actor"),
    ],
)
def test_anything_else_from_foundry_is_refused(origin, cause, tmp_path):
    result = cli("scores", saved(tmp_path, {"name": "X", "type": "character", "system": {"attributes": {}}} | origin))
    assert (result.exit_code, cause in result.stderr) == (1, True)


def test_an_older_export_does_not_show_a_non_player_character_to_the_players(tmp_path):
    character = "name: A\ncharacteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}"
    write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: T", "characters/z.yaml": character})
    saved(tmp_path / "characters", exports(campaign_of(tmp_path))["a"])
    write_files(tmp_path, {"characters/z.yaml": f"{character}\nrole: npc"})
    assert campaign_of(tmp_path).characters[0].role == "npc"


@pytest.mark.parametrize("name", ["Big gun", "1911"])
def test_a_copied_item_is_found_by_its_own_name(name, tmp_path):
    actor = exports(campaign_of("mega"))["ysolde-varga"]
    copied = copy.deepcopy(actor["items"][0]) | {"name": name, "sort": 900_000}
    copied["system"]["carried"]["bonus"] = 5
    actor["items"].append(copied)
    path = saved(tmp_path, actor)
    odds = [cli_json("odds", path, path, "--weapon", weapon) for weapon in (name, 4, 1)]
    assert odds[0] == odds[1] != odds[2]


def test_a_sheet_is_not_written_over_its_own_character(tmp_path):
    path = saved(tmp_path, exports(campaign_of("mega"))["ysolde-varga"])
    assert cli("sheet", path, "-o", path).exit_code == 1
    assert json.loads(path.read_bytes())["name"] == "Ysolde Varga"


def test_fields_that_a_module_added_are_passed_over(tmp_path):
    actor = exports(campaign_of("mega"))["ysolde-varga"]
    expected = cli_json("scores", saved(tmp_path, actor))
    item = actor["items"][0]["system"]
    for data in (actor["system"], item["entry"], item["entry"]["bonus"], item["carried"]):
        data |= {"reach": 2, "bonuses": [1]}
    result = cli("scores", saved(tmp_path, actor), "--json")
    assert (json.loads(result.stdout), result.stderr) == (expected, "")
