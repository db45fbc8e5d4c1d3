import pytest

from tests.foundry.campaigns import house, packs_of, stock
from tests.support import run_node, write_files
from vttbridge.foundry.export import export_system
from vttbridge.foundry.module import module_of
from vttbridge.rules.registry import GAMES


def opened(folder, game, documents, language="en", role="gm"):
    write_files(folder, export_system(game).files)
    return run_node("open-sheets.js", folder, f"vttbridge-{game}", language, role, stdin=documents)


def shown(system):
    """Without the fields that no control edits."""
    if "entry" not in system:
        return {key: value for key, value in system.items() if key != "id" and value != []}
    entry = {key: v for key, v in system["entry"].items() if key not in ("id", "name", "names", "source", "traits")}
    return {"entry": entry} | ({"carried": system["carried"]} if system["carried"] else {})


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", [*GAMES, "house"])
def test_every_document_passes_through_its_model_and_its_form_unchanged(tmp_path, game, language):
    compendium = house(tmp_path / "in", language=language) if game == "house" else stock(game, language)
    documents = [each for pack in module_of(compendium).packs for _, _, each in pack.walk() if "system" in each]
    assert {each["type"] for each in documents} == {"character", "weapon", "armour"}
    for document, result in zip(documents, opened(tmp_path, compendium.game.id, documents, language), strict=True):
        assert result["system"] == result["prepared"] == document["system"]
        assert result["submitted"] == shown(document["system"])
        assert "<img src=x" not in result["html"]


@pytest.mark.parametrize("game", GAMES)
def test_a_document_made_in_foundry_starts_valid(tmp_path, game):
    new = [{"name": "New", "type": type_} for type_ in ("character", "weapon", "armour")]
    character, weapon, _ = opened(tmp_path, game, new, "fr")
    assert character["system"]["role"] == "pc"
    assert weapon["prepared"]["entry"]["name"] == "New"
    assert "Propre à la campagne" in weapon["html"]


@pytest.mark.parametrize(("role", "sees"), [("gm", True), ("player", False)])
def test_only_the_gm_sees_or_submits_gm_notes(tmp_path, role, sees):
    spy = packs_of(module_of(house(tmp_path / "in")))["npcs"].documents
    [result] = opened(tmp_path, "mega", spy, role=role)
    assert ("Spy plan" in result["html"]) is sees
    assert ("gm_notes" in result["submitted"]) is sees


def test_a_wound_that_the_stock_rules_lack_survives_a_save(tmp_path):
    [result] = opened(tmp_path, "mega", [{"name": "A", "type": "character", "system": {"wounds": ["singed"]}}])
    assert result["submitted"]["wounds"] == ["singed"]
