"""Every version must open the files of format 1. It may add to what they held, but lose or change nothing."""

import json
import shutil

import pytest
from jsonschema import Draft7Validator

from tests.support import DATA, campaign_of, cli, cli_json
from vttbridge.authoring.schemas import all_schemas
from vttbridge.building import record
from vttbridge.model.compendium import Compendium
from vttbridge.problems import Problems
from vttbridge.reading.campaign.fighters import load_characters
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.reading.game.stock import stock_of
from vttbridge.targets.foundry.export import systems_for
from vttbridge.targets.foundry.guests import any_module, wod_module
from vttbridge.targets.foundry.module import module_of

STORED = DATA / "format-1"
each_game = pytest.mark.parametrize("game", ["mega", "mage"])


def stored(path):
    return json.loads((STORED / path).read_bytes())


def lost(old, new, path=""):
    """The paths of the values of `old` that `new` lacks. List entries are matched by id, where they have one."""
    if isinstance(old, list) and isinstance(new, list):
        old, new = keyed(old), keyed(new)
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            found
            for key, value in old.items()
            for found in (lost(value, new[key], f"{path}/{key}") if key in new else [f"{path}/{key}"])
        ]
    return [] if old == new else [path]


def keyed(entries):
    ids = [entry.get("id") if isinstance(entry, dict) else None for entry in entries]
    return dict(zip(ids, entries, strict=True) if len(set(ids) - {None}) == len(ids) else enumerate(entries))


def document_ids(game):
    """LevelDB's keys, by module and pack."""
    compendium = Compendium(campaign_of(STORED / game / "campaign"))
    makers = [module_of, any_module, *([wod_module] if "worldofdarkness" in systems_for(stock_of(game)) else [])]
    modules = [make(compendium) for make in makers]
    return {
        f"{one.id}/{pack.name}": sorted(key.decode() for key in pack.records) for one in modules for pack in one.packs
    }


def opened(path, language=None):
    ((character,),) = load_characters([STORED / path], None, Problems(), Overrides(language))[1]
    return character


@each_game
def test_a_campaign_compiles_to_all_that_it_did(game, tmp_path):
    assert cli("compile", STORED / game / "campaign", "-o", tmp_path / "c.json").exit_code == 0
    old, new = stored(f"{game}/compendium.json"), json.loads((tmp_path / "c.json").read_bytes())
    assert old.pop("format") == 1
    assert lost(old, new) == []
    new["weapons"].pop()
    assert lost(old, new) != []


@each_game
def test_a_compendium_is_still_valid(game):
    Draft7Validator(all_schemas()["compendium"]).validate(stored(f"{game}/compendium.json"))


@each_game
@pytest.mark.parametrize("file", ["campaign/characters/hero.yaml", "actor.json"])
def test_a_character_keeps_its_scores(game, file):
    scores = cli_json("scores", STORED / game / file, "--campaign", STORED / game / "campaign")
    assert lost(stored(f"{game}/scores.json"), scores) == []


@each_game
def test_an_actor_opens_whole_without_its_campaign(game):
    # That of the export. A score that sheets list is named in the reader's language.
    language = {"mega": "en", "mage": "fr"}[game]
    hero = opened(f"{game}/campaign/characters/hero.yaml", language)
    assert opened(f"{game}/actor.json", language).model_dump(exclude={"gm_notes"}) == hero.model_dump(
        exclude={"gm_notes"}
    )


def test_a_filled_sheet_opens_whole():
    expected = opened("mega/campaign/characters/hero.yaml").model_dump() | {"gm_notes": ""}
    assert expected["characteristics"]["reflex"] == 7
    expected["characteristics"]["reflex"] = 9
    assert opened("mega/filled-sheet.pdf").model_dump() == expected


@each_game
def test_every_foundry_document_keeps_its_id(game):
    old, new = stored(f"{game}/foundry-ids.json"), document_ids(game)
    assert old
    assert [(pack, key) for pack, keys in old.items() for key in keys if key not in new.get(pack, ())] == []


def test_an_output_record_still_says_what_was_built(tmp_path):
    shutil.copy(STORED / "mega/.vttbridge.json", tmp_path)
    assert lost(stored("mega/.vttbridge.json"), record.read(tmp_path).model_dump(mode="json")) == []
    result = cli("export", "foundry", "mega", "-o", tmp_path)
    assert (result.exit_code, "build" in record.read(tmp_path).runs) == (0, True)
