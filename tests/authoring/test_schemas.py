"""The schemas take what the loader takes, and refuse plain mistakes."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.support import DATA, ROOT, campaign_of, cli, write_files
from vttbridge.authoring.schemas import all_schemas, schemas_of
from vttbridge.model.compendium import Compendium
from vttbridge.reading.game.stock import GAMES

SCHEMAS = all_schemas()
CAMPAIGNS = {"mega": DATA / "campaigns/brume-sur-orion", "mage": DATA / "campaigns/nuits-de-lutece"}


def validator(name):
    return Draft7Validator(SCHEMAS[name])


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def test_the_command_prints_or_writes_valid_schemas(tmp_path):
    printed = json.loads(cli("schema").stdout)
    assert cli("schema", "-o", tmp_path).exit_code == 0
    assert len(printed) == 5 * len(GAMES) + 1
    for name, schema in printed.items():
        Draft7Validator.check_schema(schema)
        assert json.loads((tmp_path / f"{name}.schema.json").read_bytes()) == schema


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_starter_files_fit_the_schemas_that_they_point_to(tmp_path, game, language):
    cli("init", tmp_path, "--game", game, "--lang", language)
    settings, character = sorted(tmp_path.rglob("*.yaml"))
    for path in (settings, character):
        text = path.read_text(encoding="utf-8")
        schema = path.parent / re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        head, mark, examples = text.partition("\n##")
        data = yaml.safe_load(head + mark + re.sub("(?m)^# ", "", examples))
        Draft7Validator(json.loads(schema.read_bytes())).validate(data)


@pytest.mark.parametrize("game", GAMES)
def test_real_files_are_valid(game):
    stock, campaign = ROOT / "compendium" / game, CAMPAIGNS[game]
    validator(f"{game}-campaign").validate(read(campaign / "campaign.yaml"))
    for table in ("weapons", "armour"):
        validator(f"{game}-{table}").validate(read(stock / f"{table}.yaml"))
    characters = [*stock.glob("characters/*.yaml"), *campaign.glob("personnages/*.y*ml")]
    assert len(characters) > 4
    for path in characters:
        validator(f"{game}-character").validate(read(path))


@pytest.mark.parametrize("game", GAMES)
def test_compendiums_are_valid_until_a_field_is_lost(game):
    for source in (game, CAMPAIGNS[game]):
        data = json.loads(json.dumps(Compendium(campaign_of(source)).to_json()))
        validator("compendium").validate(data)
        del data["weapons"][0]["names"]
        assert not validator("compendium").is_valid(data)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("mega-campaign", "{JEU: mega, Titre: A}", "{JEU: mega}"),
        ("mega-campaign", "{game: MEGA IV, title: A}", "{game: mage, title: A}"),
        (
            "mega-campaign",
            "{jeu: mega, titre: A, regles: {Égalité: eraflure}}",
            "{jeu: mega, titre: A, regles: {tie: x}}",
        ),
        ("mega-weapons", "[{Arme: A, classe: Énergie}]", "[{Arme: A, classe: feu}]"),
        ("mega-weapons", "{name: A, bonus: 3 à 5}", "{name: A, bonnus: 3}"),
        ("mega-armour", "{Protections: [{nom: A, masse: 1}]}", "{Protections: [{nom: A, mase: 1}]}"),
        ("mage-weapons", "{Poignard: {difficulté: 5}}", "{Poignard: {difficulté: 11}}"),
        ("mage-character", "{nom: A, attributs: {Force: 3}}", "{nom: A, attributs: {Farce: 3}}"),
        ("mage-character", "{nom: A, capacités: {Mêlée: 3 (escrime)}}", "{nom: A, capacités: {Mêlée: (escrime)}}"),
        ("mage-character", "{nom: A, spécialités: {Mêlée: escrime}}", "{nom: A, spécialités: {Mêlée: [escrime]}}"),
        ("mage-character", "{nom: A, nombre: 3, atouts: [Chance]}", "{nom: A, nombre: 0}"),
        ("mega-weapons", "{nom: A, secret: oui, extra: {Prix: 450}}", "{nom: A, extra: {Prix: [450]}}"),
        ("mega-weapons", "[{nom: A, Prix: 450}]", "[{nom: A, Prxi: 450}]"),
        (
            "mega-campaign",
            "{jeu: mega, titre: A, synonymes: {Dégâts: bonus, armes.csv: {Type: [classe, public]}}, champs: [Devise], sections: {Vie: [Amis]}, acceptés: [a]}",
            "{jeu: mega, titre: A, synonymes: 3}",
        ),
        ("mega-character", "{name: A, skills: {Pilotage: 3}}", "{name: A, skills: {Pilotage: high}}"),
    ],
)
def test_mistakes_are_refused(name, right, wrong):
    validator(name).validate(yaml.safe_load(right))
    assert not validator(name).is_valid(yaml.safe_load(wrong))


def test_editors_are_offered_both_languages_and_the_stock_names():
    definitions = SCHEMAS["mega-character"]["definitions"]
    assert {"skills", "compétences"} <= definitions["Character-characters"]["properties"].keys()
    assert "Fusil à pompe" in str(definitions["Character-characters.weapons"])


def test_a_campaigns_schemas_know_its_fields(tmp_path):
    settings = "game: mega\ntitle: T\nfields: [Devise]"
    write_files(tmp_path, {"campaign.yaml": settings})
    character = {"name": "A", "Devise": "Jamais deux fois"}
    Draft7Validator(schemas_of(campaign_of(tmp_path).stock)["mega-character"]).validate(character)
    assert not validator("mega-character").is_valid(character)


def test_the_manuals_characters_fit_the_schemas_and_load(tmp_path):
    examples = re.findall("(?s)```yaml\n(.*?)```", (ROOT / "docs/characters.md").read_text(encoding="utf-8"))
    assert len(examples) > 2
    for text in examples:
        data = yaml.safe_load(text)
        validator(f"{data.get('game') or data['jeu']}-character").validate(data)
        write_files(tmp_path, {"one.yaml": text})
        result = cli("scores", tmp_path / "one.yaml")
        assert (result.exit_code, result.stderr) == (0, "")
