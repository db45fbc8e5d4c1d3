import io
import json
import zipfile
from xml.etree import ElementTree

import pytest

from tests.support import write_files
from tests.targets.foundry.campaigns import assert_reads_back, house, packs_of, stock
from vttbridge.model.document_ids import document_id
from vttbridge.reading.game.stock import GAMES, stock_of
from vttbridge.targets.foundry.export import export_module, export_system
from vttbridge.targets.foundry.ids import module_id
from vttbridge.targets.foundry.module import module_of


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", [*GAMES, "house"])
def test_foundrys_own_tool_reads_back_every_document(tmp_path, game, language):
    compendium = house(tmp_path / "in", language=language) if game == "house" else stock(game, language)
    package = module_of(compendium)
    assert {"weapons", "armour", "characters", "npcs", "rules"} <= packs_of(package).keys()
    assert_reads_back(write_files(tmp_path, export_module(compendium).files), package)


@pytest.mark.parametrize("game", GAMES)
def test_two_exports_are_the_same_bytes(game):
    assert export_system(stock_of(game)) == export_system(stock_of(game))
    assert export_module(stock(game)) == export_module(stock(game))


def test_the_zip_holds_the_folder_with_fixed_dates():
    made = export_module(stock("mage"))
    archive = zipfile.ZipFile(io.BytesIO(made.files.pop("zips/vttbridge-mage-stock.zip")))
    assert {f"modules/{name}": archive.read(name) for name in archive.namelist()} == made.files
    assert {member.date_time for member in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_databases_are_the_declared_packs_with_their_data_in_tables():
    made, folder = export_module(stock("mage")), "modules/vttbridge-mage-stock"
    manifest = json.loads(made.files[f"{folder}/module.json"])
    assert made.databases == [f"{folder}/{pack['path']}" for pack in manifest["packs"]]
    assert not [path for path in made.files if path.endswith(("LOG", "LOCK"))]
    assert {data for path, data in made.files.items() if path.endswith(".log")} == {b""}
    assert manifest["compatibility"] == {"minimum": "13.341"}
    rules = json.loads(made.files[f"{folder}/{manifest['flags']['vttbridge']['rules']}"])
    assert rules.pop("edition") and rules.pop("known_entries") == {"weapon": [], "armour": []}
    assert rules == json.loads(json.dumps(stock("mage").engine_rules()))


@pytest.mark.parametrize("game", GAMES)
def test_icons_are_svg_with_a_size(game):
    files = export_system(stock_of(game)).files
    roots = [ElementTree.fromstring(data) for path, data in files.items() if path.endswith(".svg")]
    assert {(root.get("width"), root.get("height")) for root in roots} == {("256", "256")}


def test_ids_never_change():
    assert document_id("weapon", "pistol") == "jkift3BizTejwW7y"
    assert document_id("armour", "steel") == "nV3OdcfD05W0sNES"
    assert document_id("character", "maelle-kerdraon") == "6AkhHDTUIvUcU3Of"
    assert module_id("mega", "brume-sur-orion") == "vttbridge-mega-brume-sur-orion"
    assert len(module_id("mega", "a" * 200)) == len("vttbridge-mega-") + 80


def keys_of(compendium):
    return {(pack.name, key) for pack in module_of(compendium).packs for key, _, _ in pack.walk()}


@pytest.mark.parametrize("game", GAMES)
def test_ids_are_the_same_in_both_languages(game):
    assert keys_of(stock(game, "en")) == keys_of(stock(game, "fr"))


def test_a_campaign_keeps_the_stock_ids(tmp_path):
    shared = {key for key in keys_of(stock("mega")) if key[0] in ("weapons", "armour", "rules")}
    assert ("weapons", "!items!jkift3BizTejwW7y") in shared
    assert shared < keys_of(house(tmp_path))
