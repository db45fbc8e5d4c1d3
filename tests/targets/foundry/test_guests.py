"""The modules for any system and for worldofdarkness."""

import json

import pytest

from tests.support import DATA, cli, write_files
from tests.targets.foundry.campaigns import HOSTILE, SECRET, assert_reads_back, house, packs_of, stock
from vttbridge.reading.game.stock import stock_of
from vttbridge.targets.foundry.export import systems_for
from vttbridge.targets.foundry.guests import any_module, wod_module

ORION, LUTECE = (DATA / "campaigns" / name for name in ("brume-sur-orion", "nuits-de-lutece"))
MADE = {"any": (any_module, "-any", set()), "worldofdarkness": (wod_module, "-wod", {"weapons", "armour"})}


def test_only_a_game_with_a_mapping_goes_to_worldofdarkness():
    assert (systems_for(stock_of("mega")), systems_for(stock_of("mage"))) == (
        ["own", "any"],
        ["own", "any", "worldofdarkness"],
    )


@pytest.mark.parametrize(
    ("source", "system"),
    [(each, "any") for each in ("mega", "mage", ORION, LUTECE)]
    + [(each, "worldofdarkness") for each in ("mage", LUTECE)],
)
def test_the_export_is_one_module_that_reads_back(tmp_path, source, system):
    result = cli("export", "foundry", source, "--system", system, "-o", tmp_path, "--base-url", "https://a.invalid")
    assert result.exit_code == 0, result.stderr
    make, ending, gear = MADE[system]
    package = make(stock(source, None))
    assert package.id.endswith(ending)
    assert {path.name for path in tmp_path.glob("[!.]*/*")} == {package.id, f"{package.id}.zip"}
    assert packs_of(package).keys() - {"tables"} == {"rules", "macros", *gear}
    assert_reads_back(tmp_path, package)
    manifest = json.loads((tmp_path / package.folder / "module.json").read_bytes())
    assert manifest["download"] == f"https://a.invalid/{package.folder}.zip"
    assert [each["id"] for each in manifest.get("relationships", {}).get("systems", ())] == ([system] if gear else [])


@pytest.mark.parametrize("system", MADE)
def test_an_install_warns_of_a_change_under_the_same_version(tmp_path, system):
    (tmp_path / "Data").mkdir()
    warned = []
    for ones in ("cancel", "ignore"):
        write_files(tmp_path, {"in/campaign.yaml": f"game: mage\ntitle: T\nrulings: {{ones: {ones}}}"})
        result = cli("export", "foundry", tmp_path / "in", "--system", system, "--install", tmp_path)
        warned.append("1.0.0" in result.stderr)
    assert warned == [False, True]
    assert [path.name for path in tmp_path.glob("Data/[!.]*/*")] == [f"vttbridge-mage-t{MADE[system][1]}"]


def test_no_secret_is_in_the_module(tmp_path):
    package = any_module(house(tmp_path))
    whole = b"".join([*package.files.values(), *(data for pack in package.packs for data in pack.records.values())])
    assert b"onerror" in whole
    assert not [secret for secret in (SECRET, "Hidden Spy", "Spy plan") if secret.encode() in whole]


def wod_items(compendium, table):
    documents = packs_of(wod_module(compendium))[table].documents
    return {entry.id: item for entry, item in zip(getattr(compendium.tables, table), documents, strict=True)}


@pytest.mark.parametrize(
    ("id_", "ability", "damage", "stated"),
    [
        ("small-calibre", "firearms", ("", 4, "lethal"), []),
        ("submachine-gun", "firearms", ("", 5, "lethal"), ["divided"]),
        ("brawl", "brawl", ("strength", 0, "lethal"), ["halved"]),
        ("do", "martialarts", ("", 0, "lethal"), ["stands for Do", "left empty"]),
        ("mace", "melee", ("", 0, "lethal"), ["Strength × 1.5", "left empty"]),
        ("rapier", "melee", ("strength", -1, "lethal"), ["adds 1 to the potential"]),
        ("spear-stake", "melee", ("strength", 2, "lethal"), ["impale"]),
        ("orichalcum-claws", "melee", ("strength", 2, "aggravated"), []),
    ],
)
def test_a_weapon_states_what_its_fields_cannot_hold(id_, ability, damage, stated):
    compendium = stock("mage")
    item = wod_items(compendium, "weapons")[id_]
    system = item["system"]
    assert item["type"] == ("Ranged Weapon" if ability == "firearms" else "Melee Weapon")
    assert (system["attack"]["attribute"], system["attack"]["ability"]) == ("dexterity", ability)
    assert system["difficulty"] == compendium.tables.by_id["weapons"][id_].difficulty
    assert system["damage"] == dict(zip(("attribute", "bonus", "type"), damage, strict=True), isrollable=False)
    assert all(words in system["description"] for words in ("not rolled", *stated))
    assert ("left empty" in system["description"]) == ("left empty" in stated)


@pytest.mark.parametrize("table", ["weapons", "armour"])
def test_worldofdarkness_takes_no_item_for_a_new_one_whose_icon_it_should_replace(table):
    items = wod_items(stock("mage"), table).values()
    assert {(item["system"]["iscreated"], item["system"]["version"]) for item in items} == {(True, "6.0.13")}


def test_armour_takes_its_penalty_off_and_its_notes_stay_text(tmp_path):
    armour = [{"id": "odd", "name": "Odd", "notes": HOSTILE, "defence": 3, "penalty": 2}]
    write_files(tmp_path, {"campaign.yaml": "game: mage\ntitle: T", "armour.yaml": json.dumps(armour)})
    items = wod_items(stock(tmp_path), "armour")
    odd = items["odd"]["system"]
    assert (items["odd"]["type"], odd["dexpenalty"], odd["soak"]["lethal"]) == ("Armor", -2, 3)
    assert "&lt;img" in odd["description"]
    assert not [markup for markup in ("<img", "[[", "@UUID[") if markup in odd["description"]]
    assert [id_ for id_, item in items.items() if "own potential" in item["system"]["description"]] == ["orichalcum"]
