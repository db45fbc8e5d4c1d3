"""Saved encounters as Adventures."""

from dataclasses import replace

import pytest

from tests.support import write_files
from tests.targets.foundry.campaigns import HOSTILE, assert_reads_back, packs_of, with_ambush
from tests.targets.foundry.campaigns import house as house_of
from vttbridge.model.document_ids import document_id
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.validator import InvalidPackage, validate


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    return module_of(with_ambush(house_of(tmp_path_factory.mktemp("house"))))


def test_an_adventure_holds_the_foes_their_weapons_their_number_and_a_link_to_the_notes(module):
    pack = packs_of(module)["encounters"]
    assert pack.declared()["ownership"]["PLAYER"] == "NONE"
    [adventure] = pack.documents
    assert (adventure["_id"], adventure["name"]) == (document_id("encounter", "ambush"), HOSTILE)
    plain, armed = adventure["actors"]
    assert (plain["system"]["count"], plain["items"]) == (2, [])
    assert (armed["system"]["count"], [item["system"]["entry"]["id"] for item in armed["items"]]) == (1, ["odd"])
    # So a refresh leaves the weapon and the number alone.
    assert armed["flags"] == packs_of(module)["npcs"].documents[0]["flags"]
    page = adventure["journal"][0]["pages"][0]["text"]["content"]
    assert f"2 × @UUID[Actor.{plain['_id']}]" in page and f"1 × @UUID[Actor.{armed['_id']}]" in page
    assert "From the roof" not in str(adventure) and "<img" not in page + adventure["description"]
    [notes] = [each for each in packs_of(module)["gm-notes"].documents if "From the roof" in str(each)]
    assert page.count("@UUID[") == 3 and notes["_id"] in page


def test_foundrys_tool_reads_it_back(module, tmp_path):
    files = module.laid_out()
    validate(module, files)
    write_files(tmp_path / module.folder, files)
    assert_reads_back(tmp_path, module)


def test_the_validator_looks_inside(module):
    pack = packs_of(module)["encounters"]
    [adventure] = pack.documents
    spoilt = replace(pack, documents=[adventure | {"actors": adventure["actors"][:1], "folders": []}])
    broken = replace(module, packs=[spoilt if one is pack else one for one in module.packs])
    with pytest.raises(InvalidPackage, match=r"(?s)its folder is not in the pack.*the link to Actor\.\w+ is broken"):
        validate(broken, broken.laid_out())
