"""`new-game`, and what its game gets from the other commands."""

import json
import shutil

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.support import ROOT, campaign_of, cli, cli_json, pdf_pages, tree, write_files
from vttbridge.reading.game.stock import BUILT_IN, GAMES

JOUST = ROOT / "tests/third_game/joust"


def run(*arguments):
    result = cli(*arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


def copied(folder, origin="d20", *flags):
    run("new-game", folder, "--from", origin, *flags)
    return folder


def edit(path, old, new):
    before, after = path.read_text(encoding="utf-8").split(old)
    path.write_text(before + new + after, encoding="utf-8")


def test_the_starters_are_not_stock_games():
    assert (GAMES, BUILT_IN[2:]) == (["mega", "mage"], ["d20", "d100", "pool", "steps", "fifth"])


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("origin", BUILT_IN)
def test_a_copy_plays_as_its_origin_and_starts_a_campaign(tmp_path, origin, language):
    folder = copied(tmp_path / "Épées: {2} | #1", origin, "--lang", language)
    copy, original = campaign_of(folder), campaign_of(origin)
    assert (copy.game.id, copy.title.en, copy.title.fr) == ("epees-2-1", *["Épées: -2- - #1"] * 2)
    fighters = [character.id for character in original.characters[:2]]
    assert cli_json("odds", *fighters, "--campaign", folder) == cli_json("odds", *fighters, "--campaign", origin)

    campaign = tmp_path / "campaign"
    run("init", campaign, "--game", folder, "--lang", language)
    shutil.rmtree(folder)
    run("check", campaign)
    started = campaign_of(campaign)
    assert (started.game.id, len(started.characters)) == (copy.game.id, 2)
    for table in ("weapons", "armour"):
        *stock, example = getattr(started.tables, table)
        apart = {"id", "name", "notes", "source"}
        assert example.source == "campaign"
        assert example.model_dump(exclude=apart) in [entry.model_dump(exclude=apart) for entry in stock]
    settings = campaign / "campaign.yaml"
    head, examples = settings.read_text(encoding="utf-8").split("\n##", 1)
    settings.write_text(f"{head}\n##" + examples.replace("\n# ", "\n"), encoding="utf-8")
    assert len(campaign_of(campaign).tables.weapons) == len(started.tables.weapons) - 1


@pytest.mark.parametrize(
    ("language", "kept", "dropped"), [("en", "The rules, as", "Les règles"), ("fr", "# Les règles", "The rules")]
)
def test_a_starter_is_commented_in_one_language(tmp_path, language, kept, dropped):
    rules = (copied(tmp_path, "d100", "--lang", language) / "rules.txt").read_text(encoding="utf-8")
    assert kept in rules
    assert dropped not in rules
    assert "#fr" not in rules


def test_no_file_is_replaced(tmp_path):
    before = tree(write_files(tmp_path, {"weapons.yaml": "mine", "d/embers/rules.txt": "mine"}))
    result = cli("new-game", tmp_path, "--from", "d20", "--lang", "fr")
    assert result.exit_code == 1
    assert "existe déjà" in result.stderr
    assert tree(tmp_path) == before
    before = tree(copied(tmp_path / "embers").parent)
    for folder in ("d", "embers"):
        assert cli("init", tmp_path / folder, "--game", tmp_path / "embers").exit_code == 1
    assert tree(tmp_path) == before


def test_a_folder_named_after_its_starter_is_the_one_used(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    edit(copied(tmp_path / "d20") / "constants.yaml", "base_armour: 10", "base_armour: 30")
    assert campaign_of("d20").game.id == "my-d20"
    assert cli_json("scores", "ogre", "--campaign", "d20")["defence"] == {"armour_class": 28}


def test_a_game_inside_the_campaign_is_not_copied(tmp_path):
    shutil.copytree(JOUST, tmp_path / "my rules/joust")
    run("init", tmp_path, "--game", tmp_path / "my rules/joust")
    assert campaign_of(tmp_path).stock.folder == tmp_path / "my rules/joust"
    assert not (tmp_path / "joust").exists()


def test_a_copy_of_mage_claims_none_of_the_stock_packages(tmp_path):
    folder = copied(tmp_path / "nights", "mage")
    for system in ("own", "worldofdarkness"):
        run("export", "foundry", folder, "--system", system, "-o", tmp_path / system)
        files = tree(tmp_path / system)
        assert any("vttbridge-nights" in name for name in files)
        assert [name for name, data in files.items() if b"vttbridge-mage" in name.encode() + data] == []


def test_its_options_are_flags_even_under_a_stock_flags_name(tmp_path):
    folder = copied(tmp_path / "game")
    # In the stock games, `--aim` takes a number and `--thrill` takes nothing.
    options = 'options:\n  aim: {type: flag, help: "[/x] Steady."}\n  thrill: {type: number, max: 99}\n  class: {type: flag}\n'
    edit(folder / "game.yaml", "options:\n", options)
    edit(
        folder / "rules.txt",
        "total = natural + bonus",
        "total = natural + bonus + if(option.aim, 3, 0) - option.thrill * if(option.class, 1, 0)",
    )
    files = [folder / "characters" / name for name in ("brenna.yaml", "isaut.yaml")]
    assert cli_json("odds", "--aim", "--thrill", 5, "--class", *files) == cli_json("odds", *files, "--bonus", -2)
    assert cli_json("odds", "--aim", *files) != cli_json("odds", *files)
    assert cli("odds", *files, "--unopposed").exit_code == 2
    listed = run("attack", f"--campaign={folder}", "--help")
    assert "[/x] Steady." in listed
    assert "--unopposed" not in listed
    assert "--campaign SOURCE to list" in run("odds", "--help")

    edit(folder / "rules.txt", "option.aim", "option.aym")
    result = cli("odds", *files, "--aim")
    assert result.exit_code == 1
    assert "rules.txt:" in result.stderr


def test_scores_past_50_pass_the_loader_and_the_schemas(tmp_path):
    run("init", tmp_path, "--game", copied(tmp_path / "pike", "d100"))
    roster = "Name,Strength,Endurance,Agility,Blades,Riding\nGiant,180,150,20,{},110\n"
    write_files(tmp_path, {"characters/giants.csv": roster.format(120)})
    giant = next(one for one in campaign_of(tmp_path).characters if one.id == "giant")
    assert giant.skills == {"blades": 120, "Riding": 110}

    schemas = {name: Draft7Validator(schema) for name, schema in json.loads(cli("schema", tmp_path).stdout).items()}
    assert schemas["pike-campaign"].is_valid(yaml.safe_load((tmp_path / "campaign.yaml").read_bytes()))
    for score, is_valid in ((200, True), (201, False)):
        assert schemas["pike-character"].is_valid({"name": "A", "skills": {"blades": score}}) == is_valid
        assert schemas["pike-character"].is_valid({"name": "A", "blades": score}) == is_valid
    cli("compile", tmp_path, "-o", tmp_path / "out.json")
    schemas["compendium"].validate(json.loads((tmp_path / "out.json").read_bytes()))

    write_files(tmp_path, {"characters/giants.csv": roster.format(201)})
    assert "200" in errors_of(tmp_path)


def errors_of(source):
    return " ".join(error["message"] for error in json.loads(cli("check", source, "--json").stdout)["errors"])


def test_a_band_reaches_as_far_as_its_max(tmp_path):
    folder = copied(tmp_path, "d100")
    edit(folder / "locations.yaml", "6 to 9", "6 to 90")
    edit(folder / "locations.yaml", "10+", "91+")
    assert "50" in errors_of(folder)
    edit(folder / "game.yaml", "{type: band}", "{type: band, max: 100}")
    assert errors_of(folder) == ""


@pytest.mark.parametrize(("game", "dice"), [("d20", "2d6"), ("d100", "1d8")])
def test_a_starter_gets_every_output(tmp_path, game, dice):
    run("build", game, "--fillable", "-o", tmp_path)
    for target in ("roll20", "rolisteam"):
        run("export", target, game, "-o", tmp_path / target)
    assert (tmp_path / f"foundry/systems/vttbridge-{game}/system.json").exists()
    assert len(pdf_pages((tmp_path / "print/screen.pdf").read_bytes())) == 2
    assert dice in " ".join(pdf_pages((tmp_path / "print/cards.pdf").read_bytes()))
    assert "2d6" in " ".join(pdf_pages((tmp_path / "print/roster.pdf").read_bytes()))
    assert cli_json("balance", game)["rankings"]


def test_a_small_games_screen_has_no_empty_panel(tmp_path):
    run("screen", JOUST, "-o", tmp_path / "screen.pdf")
    pages = pdf_pages((tmp_path / "screen.pdf").read_bytes())
    assert len(pages) == 1 and "Strike" in pages[0] and "War lance" in pages[0]


def test_a_game_that_leaves_things_unsaid_still_shows_its_initiative_and_outcome(tmp_path):
    game = copied(tmp_path / "mine")
    character = campaign_of(game).characters[0]
    initiative = cli_json("scores", character.id, "--campaign", game)["initiative"]
    sheet = game / "sheet.txt"
    lines = sheet.read_text(encoding="utf-8").splitlines(keepends=True)
    sheet.write_text("".join(line for line in lines if 'show "initiative"' not in line), encoding="utf-8")
    assert sheet.read_text(encoding="utf-8") != "".join(lines)
    assert cli_json("scores", character.id, "--campaign", game)["initiative"] == initiative != 0
    assert run("attack", character.id, character.id, "--campaign", game, "--dice", "1").split()[-1] == "Miss"


def test_a_missing_score_that_cannot_be_0_is_named(tmp_path):
    game = copied(tmp_path / "mine")
    edit(game / "game.yaml", "{type: scores, max: 30", "{type: scores, min: 1, max: 30")
    edit(game / "words.yaml", "\nabilities:\n", "\nabilities:\n  luck: Luck\n")
    assert "Luck is missing, and counts as 0." in cli("check", game).output
