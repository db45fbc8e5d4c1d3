"""A sheet or an actor that comes back brings only what the player changed."""

import json
import shutil

import pytest

from tests.reading.test_foundry_actor import exports, saved
from tests.support import DATA, campaign_of, cli, cli_json, write_files
from tests.targets.print.sheets import edited, sheet
from vttbridge.problems import Problems
from vttbridge.reading.campaign.loader import Overrides, load

SETTINGS = "game: mega\ntitle: T\n"
ANN = """
id: ann
name: Ann
characteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}
skills: {blades: 2, shooting: 0, Piloting: 1}
weapons: [knife, pistol (4)]
armour: [steel]
"""


class Sheet:
    def __init__(self, campaign):
        self.pdf, self.typed = sheet(campaign, *campaign.characters, fillable=True), {}

    def score(self, group, id_, value):
        self.typed[f"c1/{group}/{id_}"] = str(value)

    def drop_the_knife(self):
        self.typed["c1/weapons/1"] = ""

    def send(self, folder):
        (folder / "back.pdf").write_bytes(edited(self.pdf, self.typed))
        return folder / "back.pdf"


class Actor:
    def __init__(self, campaign):
        self.data = json.loads(json.dumps(exports(campaign)["ann"]))

    def score(self, group, id_, value):
        self.data["system"][group]["known"][id_] = value

    def drop_the_knife(self):
        del self.data["items"][0]

    def send(self, folder):
        return saved(folder, self.data)


@pytest.fixture(params=[Sheet, Actor])
def player(request, tmp_path):
    return request.param(campaign_of(write_files(tmp_path, {"campaign.yaml": SETTINGS, "characters/ann.yaml": ANN})))


def loaded(folder):
    problems = Problems()
    (ann,) = load(folder, problems, Overrides()).characters
    return ann, [problem.text.en for problem in problems.found]


def test_both_sides_changes_are_kept(player, tmp_path):
    player.score("skills", "blades", 6)
    player.drop_the_knife()
    player.send(tmp_path / "characters")
    later = ANN.replace("reflex: 5", "reflex: 8").replace("Piloting: 1", "Art: 3").replace("(4)]", "(5), axe]")
    write_files(tmp_path, {"characters/ann.yaml": later, "campaign.yaml": SETTINGS + "armour: [{id: steel, blunt: 7}]"})
    ann, warnings = loaded(tmp_path)
    assert (ann.skills, ann.characteristics["reflex"]) == ({"blades": 6, "shooting": 0, "Art": 3}, 8)
    assert [(item.entry.id, item.bonus) for item in ann.weapons] == [("pistol", 5), ("axe", None)]
    assert ann.armour[0].entry.blunt.min == 7
    assert warnings == []


def test_where_both_changed_a_field_the_players_value_stands(player, tmp_path):
    player.score("characteristics", "reflex", 6)
    player.send(tmp_path / "characters")
    write_files(tmp_path, {"characters/ann.yaml": ANN.replace("reflex: 5", "reflex: 8")})
    ann, warnings = loaded(tmp_path)
    assert ann.characteristics["reflex"] == 6
    assert warnings == [
        "Ann: Reflex was changed both here, to “6”, and in the campaign, to “8”. The player’s value stands."
    ]


def test_what_the_gm_took_away_stays_away(player, tmp_path):
    player.send(tmp_path / "characters")
    write_files(tmp_path, {"characters/ann.yaml": ANN.replace("knife, ", "")})
    assert [item.entry.id for item in loaded(tmp_path)[0].weapons] == ["pistol"]


def test_with_no_file_of_the_gms_the_gear_still_follows_the_tables(player, tmp_path):
    player.send(tmp_path / "characters")
    (tmp_path / "characters/ann.yaml").unlink()
    write_files(tmp_path, {"campaign.yaml": SETTINGS + "weapons: [{id: knife, bonus: 3}]"})
    assert loaded(tmp_path)[0].weapons[0].entry.bonus.min == 3


def test_a_file_named_on_the_command_line_is_merged_too(player, tmp_path, tmp_path_factory):
    player.score("skills", "blades", 6)
    path = player.send(tmp_path_factory.mktemp("downloads"))
    write_files(tmp_path, {"characters/ann.yaml": ANN.replace("reflex: 5", "reflex: 8")})
    assert cli_json("scores", path, "--campaign", tmp_path)["weapons"][0]["attack"] == 14


def test_an_item_edited_in_foundry_keeps_that_figure_and_follows_in_the_others(tmp_path):
    actor = Actor(campaign_of(write_files(tmp_path, {"campaign.yaml": SETTINGS, "characters/ann.yaml": ANN})))
    entry = actor.data["items"][2]["system"]["entry"]
    actor.data["items"][2]["system"]["entry"] = entry | {"energy": {"min": 9, "max": 9}}
    actor.send(tmp_path / "characters")
    write_files(tmp_path, {"campaign.yaml": SETTINGS + "armour: [{id: steel, blunt: 7}]"})
    steel = loaded(tmp_path)[0].armour[0].entry
    assert (steel.blunt.min, steel.energy.min) == (7, 9)


@pytest.mark.parametrize(
    ("game", "file"), [("mega", "filled-sheet.pdf"), ("mega", "actor.json"), ("mage", "actor.json")]
)
def test_those_of_format_1_follow_the_gms_later_changes(tmp_path, game, file):
    stored = DATA / "format-1" / game
    folder = shutil.copytree(stored / "campaign", tmp_path / "campaign")
    shutil.copy(stored / file, folder / "characters")
    hero = folder / "characters/hero.yaml"
    before = next(one for one in campaign_of(stored / "campaign").characters if one.role == "pc")
    hero.write_text(hero.read_text(encoding="utf-8").replace(before.concept, "Retired"), encoding="utf-8")
    assert cli("check", folder).exit_code == 0
    assert next(one for one in campaign_of(folder).characters if one.id == before.id).concept == "Retired"


def test_a_return_after_a_renaming_says_which_id_to_write(player, tmp_path):
    player.send(tmp_path / "characters")
    write_files(tmp_path, {"characters/ann.yaml": ANN.replace("id: ann\nname: Ann", "name: Beth")})
    (warning,) = cli_json("check", tmp_path)["warnings"]
    assert "If it is “Beth”, give them the id “ann”." in warning["message"]


def test_a_players_unreadable_figure_is_refused_and_never_replaces_the_gms_notes(tmp_path):
    files = {"campaign.yaml": SETTINGS, "characters/ann.yaml": ANN + "gm_notes: A spy"}
    player = Sheet(campaign_of(write_files(tmp_path, files)))
    player.typed["c1/experience"] = "lots"
    player.send(tmp_path / "characters")
    (error,) = json.loads(cli("check", tmp_path, "--json").stdout)["errors"]
    assert "“lots”" in error["message"]


def test_a_second_return_that_replaces_the_first_keeps_its_changes(player, tmp_path):
    first = player
    first.score("skills", "blades", 9)
    first.drop_the_knife()
    first.send(tmp_path / "characters")
    second = type(player)(campaign_of(tmp_path))
    second.score("skills", "shooting", 8)
    second.send(tmp_path / "characters")
    ann, warnings = loaded(tmp_path)
    assert (ann.skills["blades"], ann.skills["shooting"], len(ann.weapons), warnings) == (9, 8, 1, [])
