import random
import re

import pytest

from tests.reading.stat_blocks import FRENCH, FROM_A_PDF, MAGE, MARKDOWN, MEGA
from tests.support import campaign_of, cli, cli_json, write_files

WAYS = {
    "markdown": MARKDOWN,
    "pdf": FROM_A_PDF,
    "french": FRENCH,
    "homebrewery": "{{monster,frame\n"
    + MARKDOWN.partition("___\n")[2].replace("> ", "").replace("** 17", "** :: 17")
    + "}}\n",
    "obsidian": MARKDOWN.replace("+7 to", "`dice:1d20+7|text(+7)` to").replace("(2d6 + 4)", "(`2d6 + 4`)"),
    "web page": re.sub(r"(?m)^(Armor Class|Hit Points|Saving Throws|Senses) ", r"\1:\n\n", FROM_A_PDF),
    "colons": re.sub(r"(?m)^(Multiattack|Bite|Claw|Smoke \(.*\))\.", r"\1:", re.sub(r"(?m)^> ?|[*]", "", MARKDOWN)),
}


def cast_of(folder, text, game="fifth", name="fen.md"):
    write_files(folder, {"campaign.yaml": f"game: {game}\ntitle: Fen\n", f"characters/{name}": text})
    return {one.id: one.model_dump(mode="json", exclude_defaults=True) for one in campaign_of(folder).characters}


def owned(character, kind):
    return {one["entry"]["id"]: one["entry"] for one in character.get(kind, [])}


@pytest.mark.parametrize("text", WAYS.values(), ids=WAYS)
def test_every_way_of_writing_a_block_gives_the_same_figures(tmp_path, text):
    wyrm = cast_of(tmp_path, text)["peat-wyrm"]
    assert list(wyrm["abilities"].values()) == [19, 12, 17, 8, 13, 9]
    assert wyrm["hit_points"] == 93
    assert wyrm["stated"] == {"armour_class": 17, "dexterity_save": 4, "constitution_save": 6}
    assert (wyrm["resistances"], wyrm["condition_immunities"]) == (["fire", "nonmagical"], ["poisoned"])
    bite, claw, smoke = owned(wyrm, "weapons").values()
    assert (bite["to_hit"], bite["damage"], bite["extra_damage"], bite["extra_type"]) == (7, "2d10+4", "1d6", "fire")
    assert (claw["to_hit"], claw["damage"], claw["damage_type"]) == (7, "2d6+4", "slashing")
    assert [smoke[key] for key in ("save_dc", "save", "damage", "half", "recharge")] == [
        *(14, "constitution", "8d6", True, 5)
    ]
    assert [one["blows"] for one in owned(wyrm, "multiattacks").values()] == [["bite", "claw", "claw"]]
    assert "smouldering" in owned(wyrm, "features")
    assert "Favourite song none" in str(wyrm["gm_notes"])


def test_a_later_sentence_adds_no_blow_and_a_condition_is_not_dropped(tmp_path):
    text = MARKDOWN.replace(
        "three attacks: one with its bite and two with its claws.",
        "two bite attacks or two claw attacks. It may smoke in place of one bite attack.",
    )
    wyrm = cast_of(tmp_path, text.replace("nonmagical attacks", "nonmagical attacks (only in mud)"))["peat-wyrm"]
    assert [one["entry"]["blows"] for one in wyrm["multiattacks"]] == [["bite", "bite"], ["claw", "claw"]]
    assert wyrm["resistances"] == ["fire"] and "only in mud" in str(wyrm["features"])


def test_a_file_holds_several(tmp_path):
    text = "\n".join(
        FROM_A_PDF.replace("Peat wyrm", name).replace("93", points) for name, points in [("Ash", "50"), ("Tar", "60")]
    )
    cast = cast_of(tmp_path, text, name="fen.txt")
    assert {id_: (one["hit_points"], len(one["weapons"])) for id_, one in cast.items()} == {
        "ash": (50, 3),
        "tar": (60, 3),
    }


def test_the_one_line_kind(tmp_path):
    cast = cast_of(
        tmp_path,
        "Troll: 6 HP, 12 AC, 16 STR, 9 DEX, 14 CON, 5 INT, 8 WIS, 6 CHA, club (d10), hates fire\nRat: 2 HP, 10 AC, 4 STR, 9 DEX, 14 CON, 5 INT, 8 WIS, 6 CHA, Bite +10 (2d10+6)\n",
    )
    troll, rat = cast["troll"], cast["rat"]
    assert (troll["hit_points"], troll["abilities"]["strength"], troll["stated"]) == (6, 16, {"armour_class": 12})
    assert owned(troll, "weapons")["club"]["damage"] == "1d10"
    assert "hates fire" in str(troll["gm_notes"])
    assert [owned(rat, "weapons")["bite"][key] for key in ("to_hit", "damage")] == [10, "2d10+6"]


def test_megas_block(tmp_path):
    (one,) = cast_of(tmp_path, MEGA, "mega").values()
    assert (one["characteristics"]["strength"], one["skills"]["shooting"]) == (7, 4)
    assert list(owned(one, "weapons")) == ["pistol", "knife"]
    assert "Il ne sourit jamais." in str(one["gm_notes"])


def test_mages_block(tmp_path):
    (one,) = cast_of(tmp_path, MAGE, "mage").values()
    assert (one["attributes"]["dexterity"], one["abilities"]["melee"], one["willpower"]) == (4, 3, 6)
    assert list(owned(one, "weapons")) == ["dagger"]


def test_a_block_fights_with_its_own_figures(tmp_path):
    cast_of(tmp_path, MARKDOWN)
    odds = cli_json("odds", "peat-wyrm", "peat-wyrm", "--weapon", "claw", "--campaign", tmp_path)
    # +7 against 17 misses on 1 to 9.
    assert odds["outcomes"]["miss"] == "9/20"


def test_a_page_of_notes_is_no_stat_block(tmp_path):
    assert cast_of(tmp_path, "# Ideas\n\nThe miller has 3 sons, and Strength is not his.\n") == {}


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_block_never_crashes(tmp_path, seed):
    chance = random.Random(seed)
    for _ in range(10):
        words = chance.choice([MARKDOWN, FROM_A_PDF, FRENCH]).split(" ")
        for _ in range(chance.randint(1, 25)):
            words[chance.randrange(len(words))] = chance.choice([*words[:60], "\n", "(", ":", ".", ",", "", "9" * 30])
        write_files(tmp_path, {"campaign.yaml": "game: fifth\ntitle: Fen\n", "characters/fen.md": " ".join(words)})
        result = cli("check", tmp_path)
        assert result.exit_code in (0, 1) and isinstance(result.exception, SystemExit | None), " ".join(words)
