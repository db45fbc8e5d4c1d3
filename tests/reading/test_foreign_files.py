"""Records of our own making, in the shapes that other tools export."""

import json
import shutil

import pytest

from tests.support import ROOT, campaign_of, cli, cli_json, write_files
from vttbridge.building.kit import build_plan
from vttbridge.model.compendium import Compendium
from vttbridge.targets.foundry.actors import actor_packs

SETTINGS = {"campaign.yaml": "game: fifth\ntitle: Fen\n"}
ABILITIES = dict(
    zip(
        ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"),
        (19, 12, 17, 8, 13, 9),
        strict=True,
    )
)
CLAW = "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage."
DATABASE = ABILITIES | {
    "index": "peat-wyrm",
    "name": "Peat wyrm",
    "armor_class": [{"type": "natural", "value": 17}],
    "hit_points": 93,
    "challenge_rating": 6,
    "proficiency_bonus": 3,
    "damage_resistances": ["fire"],
    "proficiencies": [{"value": 4, "proficiency": {"index": "saving-throw-dex", "name": "Saving Throw: DEX"}}],
    "special_abilities": [{"name": "Smouldering", "desc": "Reeds catch fire."}],
    "actions": [
        {
            "name": "Claw",
            "desc": CLAW,
            "attack_bonus": 7,
            "damage": [{"damage_dice": "2d6+4", "damage_type": {"index": "slashing"}}],
        }
    ],
}
OPEN5E = ABILITIES | {
    "slug": "peat-wyrm",
    "name": "Peat wyrm",
    "armor_class": 17,
    "hit_points": 93,
    "challenge_rating": "6",
    "dexterity_save": 4,
    "damage_resistances": "fire",
    "special_abilities": DATABASE["special_abilities"],
    "actions": [{"name": "Claw", "desc": CLAW}],
}


def foundry(claw):
    scores = {name[:3]: {"value": value, "proficient": int(name == "dexterity")} for name, value in ABILITIES.items()}
    attributes = {"ac": {"calc": "natural", "flat": 17}, "hp": {"value": 40, "max": 93}}
    return {
        "name": "Peat wyrm",
        "type": "npc",
        "system": {
            "abilities": scores,
            "attributes": attributes,
            "details": {"cr": 6},
            "traits": {"dr": {"value": ["fire"]}},
        },
        "items": [
            {"name": "Claw", "type": "weapon", "system": claw},
            {"name": "Smouldering", "type": "feat", "system": {"description": {"value": "<p>Reeds catch fire.</p>"}}},
        ],
    }


ACTIVITY = {"type": "attack", "activation": {"type": "action"}, "damage": {"includeBase": True}}
SHAPES = {
    "5e-database": [DATABASE],
    "open5e": {"count": 1, "results": [OPEN5E]},
    "dnd5e 3": foundry(
        {"activation": {"type": "action"}, "actionType": "mwak", "damage": {"parts": [["2d6 + @mod", "slashing"]]}}
    ),
    "dnd5e 4": foundry(
        {"activities": {"a": ACTIVITY}, "damage": {"base": {"number": 2, "denomination": 6, "types": ["slashing"]}}}
    ),
}


def fen(folder, document):
    return write_files(folder, SETTINGS | {"characters/fen.json": json.dumps(document)})


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_creature(tmp_path, shape):
    campaign = campaign_of(fen(tmp_path, SHAPES[shape]))
    (wyrm,) = campaign.characters
    scores, claw = campaign.game.scores(campaign.tables, wyrm), wyrm.weapons[0].entry
    assert (wyrm.id, wyrm.role, wyrm.hit_points, dict(wyrm.abilities)) == ("peat-wyrm", "npc", 93, ABILITIES)
    assert (claw.to_hit, str(claw.damage), claw.damage_type, wyrm.resistances) == (7, "2d6+4", "slashing", ("fire",))
    assert "17" in json.dumps(scores)
    assert [one.entry.notes.en for one in wyrm.features] == ["Reeds catch fire."]
    # +7 against 17 misses on 1 to 9.
    assert cli_json("odds", "peat-wyrm", "peat-wyrm", "--campaign", tmp_path)["outcomes"]["miss"] == "9/20"


def test_an_effect_that_is_only_prose_is_named(tmp_path):
    claw = DATABASE["actions"][0] | {"desc": CLAW + " It must make a saving throw, or rot."}
    assert "Claw" in cli("check", fen(tmp_path, [DATABASE | {"actions": [claw]}])).stdout


def test_an_unarmoured_barbarian_adds_constitution(tmp_path):
    actor = foundry({})
    actor["system"]["attributes"]["ac"] = {"calc": "unarmoredBarb"}
    assert cli_json("scores", "peat-wyrm", "--campaign", fen(tmp_path, actor))["defence"]["armour_class"] == 14


def test_spells_among_the_characters_are_not_lost_in_silence(tmp_path):
    spell = {"index": "glow", "name": "Glow", "level": 0, "casting_time": "1 action", "school": {"index": "evocation"}}
    (warning,) = cli_json("check", fen(tmp_path, [spell]))["warnings"]
    assert "Move it beside campaign.yaml" in warning["message"]


def test_a_last_comma_changes_nothing(tmp_path):
    write_files(tmp_path, SETTINGS | {"characters/fen.json": json.dumps([DATABASE]).replace("}]", "},]")})
    assert [(one.role, len(one.weapons)) for one in campaign_of(tmp_path).characters] == [("npc", 1)]


def test_a_record_that_is_not_like_the_others_is_named(tmp_path):
    said = cli_json("check", fen(tmp_path, [DATABASE, {"title": "Index", "page": 3}]))
    assert [(one["row"], "title, page" in one["message"]) for one in said["warnings"]] == [(2, True)]


def with_mapping(folder, expression):
    shutil.copytree(ROOT / "compendium/d20", folder / "game", ignore=shutil.ignore_patterns("characters"))
    mapping = [{"name": "Mine", "when": "hp", "into": "characters", "make": {"name": expression}}]
    files = {"campaign.yaml": "game: ./game\ntitle: T\n", "game/mappings.yaml": json.dumps(mapping)}
    return write_files(folder, files | {"characters/a.json": '[{"hp": 3, "title": "Rat"}]'})


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("__import__('os').getcwd()", "was not understood: __import__"),
        ("title +", "JMESPath"),
        ("open('campaign.yaml')", "was not understood: open("),
        ("abs(title)", "was not understood: abs(title)"),
        (" | ".join(["[@, @]"] * 60), "too much work"),
    ],
    ids=["code", "syntax", "file", "type", "doubling"],
)
def test_a_mapping_only_reads_its_record(tmp_path, expression, said):
    result = cli("check", with_mapping(tmp_path, expression))
    assert result.exit_code == 1 and said in result.output


@pytest.fixture
def bestiary(tmp_path):
    many = [DATABASE | {"index": f"wyrm-{at}", "name": f"Wyrm {at}", "challenge_rating": at % 3} for at in range(101)]
    files = {
        "encounters/lair.yaml": "foes: [wyrm-7]\n",
        "characters/hild.yaml": (ROOT / "compendium/fifth/characters/hild.yaml").read_bytes(),
    }
    return write_files(fen(tmp_path, many), files)


def test_a_build_prints_only_the_opponents_who_are_in_play_or_chosen(bestiary):
    campaign = campaign_of(bestiary)

    def sheets(also):
        names = (job.name for job in build_plan(campaign, bestiary / "dist", also=also).jobs)
        return {name.rpartition("/")[2] for name in names if "/sheets/" in name}

    assert sheets(()) == {"hild", "wyrm-7"}
    assert sheets(("Wyrm 9",)) == {"hild", "wyrm-7", "wyrm-9"}
    assert len(sheets(None)) == 102
    said = cli("check", bestiary).stdout
    assert "Smouldering (101)" in said and "in no encounter: 100." in said


def test_foundry_files_a_bestiary_in_folders(bestiary):
    party, others = actor_packs(Compendium(campaign_of(bestiary)), "module", lambda entry: None)
    names = {one["_id"]: one["name"] for one in others.folders}
    assert not party.folders
    assert {names[one["folder"]] for one in others.documents if one["name"] == "Wyrm 5"} == {"Challenge 2"}
    assert len(names) == 3
