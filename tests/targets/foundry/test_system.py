"""The data models and the forms, in Chromium over the stand-in."""

import pytest
from playwright.sync_api import Error

from tests.targets.foundry.campaigns import house, stock
from vttbridge.reading.game.stock import GAMES, stock_of
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.system import system_of
from vttbridge.targets.shared.theme import theme_of

OPEN = """async (sources) => {
  const opened = [];
  for (const source of sources) {
    const added = world.add(source);
    const { form } = await added.sheet.render({ force: true });
    const data = new foundry.applications.ux.FormDataExtended(form);
    // The whole form, and not only what has changed in it.
    const whole = foundry.applications.sheets.ActorSheetV2.prototype._processFormData(null, form, data);
    const submitted = added.sheet.read(whole).system;
    opened.push({ system: added.system.toObject(), prepared: { ...added.system }, html: form.innerHTML, submitted });
    await added.sheet.close();
  }
  return opened;
}"""


def shown(system):
    """Without the fields that no control edits. An empty list has no control."""
    if "entry" not in system:
        return {
            key: value
            for key, value in system.items()
            if key not in ("id", "wounds", "count", "gm_notes") and value != []
        }
    hidden = ("id", "name", "names", "source", "traits")
    entry = {key: value for key, value in system["entry"].items() if key not in hidden and value != []}
    carried = {key: value for key, value in system["carried"].items() if key != "fired"}
    return {"entry": {key: value for key, value in entry.items() if key != "shots"}, "carried": carried}


@pytest.mark.parametrize(
    ("game", "language"), [(game, each) for game in GAMES for each in ("en", "fr")] + [("house", "en")]
)
def test_every_document_passes_through_its_model_and_its_form_unchanged(world_of, tmp_path, game, language):
    compendium = house(tmp_path, language=language) if game == "house" else stock(game, language)
    documents = [each for pack in module_of(compendium).packs for _, _, each in pack.walk() if "system" in each]
    assert {each["type"] for each in documents} == {"character", "weapon", "armour"}
    results = world_of(compendium.game.id, language=language).run(OPEN, documents)
    for document, result in zip(documents, results, strict=True):
        assert result["system"] == result["prepared"] == document["system"]
        assert result["submitted"] == shown(document["system"])


@pytest.mark.parametrize("game", GAMES)
def test_a_document_made_in_foundry_starts_valid(world_of, game):
    gear = [{"name": "New", "type": type_} for type_ in ("weapon", "armour")]
    new = [{"name": "New", "type": "character", "items": gear}, *gear]
    character, weapon, _ = world_of(game, language="fr").run(OPEN, new)
    assert character["system"]["role"] == "pc"
    assert "NaN" not in character["html"]
    assert weapon["prepared"]["entry"]["name"] == "New"
    assert "Propre à la campagne" in weapon["html"]


def test_a_wound_that_the_stock_rules_lack_survives_a_save(world_of):
    [result] = world_of("mega").run(OPEN, [{"name": "A", "type": "character", "system": {"wounds": ["singed"]}}])
    assert result["submitted"]["wounds"] == ["singed"]


def test_the_stand_in_refuses_what_it_does_not_know(world_of):
    world = world_of("mage")
    world.run("() => void (globalThis.actor = world.add({name: 'A', type: 'character'}))")
    for code, fault in (
        ("game.user.isAdmin", "no member isAdmin"),
        ("actor.data", "no member data"),
        ("actor.update({'system.hp': 1})", "not in the schema"),
        ("actor.update({'system.crosses': -1})", "refuses -1"),
        ("world.logIn('ann').then(() => actor.update({name: 'B'}))", "does not own"),
    ):
        with pytest.raises(Error, match=fault):
            world.run(code)


@pytest.mark.parametrize("game", GAMES)
def test_each_font_ships_with_its_licence(game):
    files = system_of(stock_of(game)).files
    for font in theme_of(stock_of(game)).fonts:
        assert f"fonts/{font.file}".encode() in files["system.css"]
        assert {font.path.read_bytes(), font.licence.read_bytes()} <= set(files.values())
