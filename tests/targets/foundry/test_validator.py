from dataclasses import replace

import pytest

from tests.targets.foundry.campaigns import packs_of, pages_of, stock
from vttbridge.reading.game.stock import stock_of
from vttbridge.targets.foundry import leveldb
from vttbridge.targets.foundry.export import shipped
from vttbridge.targets.foundry.ids import address
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.system import system_of
from vttbridge.targets.foundry.validator import InvalidPackage, validate


@pytest.fixture
def package():
    return module_of(stock("mage"))


def part_of(package, name):
    packs = packs_of(package)
    return {
        "manifest": package.manifest,
        "item": packs["weapons"].documents[0],
        "actor": packs["characters"].documents[0],
        "owned": packs["characters"].documents[0]["items"][0],
        "page": pages_of(packs["rules"])[0],
        "result": packs["tables"].documents[0]["results"][0],
    }[name]


@pytest.mark.parametrize(
    ("part", "change", "fault"),
    [
        ("item", {"_stats": {"coreVersion": "13.1000"}}, "newer than the manifest's minimum"),
        ("page", {"_stats": {}}, "names no core version"),
        ("item", {"_id": ""}, "16 letters and digits"),
        ("owned", {"_id": "sixteen-letters-"}, "16 letters and digits"),
        ("item", {"effects": {}}, "effects is not an array"),
        ("item", {"name": " "}, "name is blank"),
        ("item", {"name": "E\u0301pe\u0301e"}, "not in NFC"),
        ("item", {"flags": {"my scope": {}}}, "flag scope"),
        ("item", {"img": "icons/none.svg"}, "image icons/none.svg is missing"),
        ("item", {"folder": "a" * 16}, "folder is not in the pack"),
        ("actor", {"prototypeToken": {"texture": {"src": "x.svg"}}}, "image x.svg is missing"),
        ("actor", {"system": {"gm_notes": "x"}}, "GM's secrets"),
        ("actor", {"system": {"role": "npc"}}, "GM's secrets"),
        ("owned", {"_stats": {"coreVersion": "13.341", "compendiumSource": "Item.x"}}, "Item.x is broken"),
        ("page", {"text": {"content": "@UUID[Compendium.a.b.Item.c]{d}"}}, "Item.c is broken"),
        ("result", {"text": "Arm"}, "outdated fields"),
        ("result", {"type": "pack"}, "outdated fields"),
        ("result", {"range": [2, 1]}, "cannot be drawn"),
        ("result", {"weight": 0}, "cannot be drawn"),
        ("manifest", {"id": "my module"}, "not a valid name"),
        ("manifest", {"title": ""}, "title is blank"),
        ("manifest", {"version": "<1>"}, "not a valid version"),
        ("manifest", {"flags": {"a.b": {}}}, "flag scope"),
        ("manifest", {"packFolders": [{"packs": ["lost"]}]}, "unknown pack lost"),
    ],
)
def test_a_faulty_field_stops_the_export(package, part, change, fault):
    part_of(package, part).update(change)
    with pytest.raises(InvalidPackage, match=fault):
        shipped(package)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"name": "armour"}, "two packs are named armour"),
        ({"name": "my weapons"}, "not a valid name"),
        ({"system": None}, "names no system"),
        ({"is_secret": True}, "shows players a secret"),
    ],
)
def test_a_faulty_pack_stops_the_export(package, change, fault):
    packs = packs_of(package)
    packs["weapons"] = replace(packs["weapons"], **change)
    with pytest.raises(InvalidPackage, match=fault):
        shipped(replace(package, packs=[*packs.values()]))


def test_an_id_collision_stops_the_export(package):
    first, second, *_ = packs_of(package)["weapons"].documents
    second["_id"] = first["_id"]
    with pytest.raises(InvalidPackage, match="two documents have this id"):
        shipped(package)


def test_a_link_to_a_missing_page_of_a_real_journal_is_broken(package):
    journal = address(package.id, "rules", "JournalEntry", packs_of(package)["rules"].documents[0]["_id"])
    part_of(package, "page")["text"]["content"] = f"@UUID[{journal}.JournalEntryPage.{'a' * 16}]"
    with pytest.raises(InvalidPackage, match="is broken"):
        shipped(package)


@pytest.mark.parametrize("lost", [".ldb", "CURRENT", "MANIFEST"])
def test_a_database_without_one_of_its_files_is_refused(package, lost):
    files = {path: data for path, data in package.laid_out().items() if lost not in path}
    with pytest.raises(InvalidPackage, match="does not open"):
        validate(package, files)


def test_a_database_that_opens_without_its_documents_is_refused(package):
    other = {f"packs/weapons/{name}": data for name, data in leveldb.write({b"a": b"b"}).items()}
    with pytest.raises(InvalidPackage, match="does not hold the documents"):
        validate(package, package.laid_out() | other)


@pytest.mark.parametrize("lost", ["main.mjs", "system.css", "lang/fr.json"])
def test_a_system_without_a_declared_file_is_refused(lost):
    system = system_of(stock_of("mega"))
    del system.files[lost]
    with pytest.raises(InvalidPackage, match=f"{lost} is missing"):
        shipped(system)
