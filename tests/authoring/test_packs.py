import io
import shutil
import zipfile

import pytest
from PIL import Image

from tests.support import ROOT, campaign_of, cli, cli_json, write_files
from vttbridge.model.players import for_players
from vttbridge.reading.formats.packs import members_of, packed
from vttbridge.reading.game.stock import BUILT_IN


def png():
    Image.new("RGB", (4, 4), "red").save(buffer := io.BytesIO(), "png")
    return buffer.getvalue()


ARMOURY = {
    "campaign.yaml": "# hushA\ngame: mega\ntitle: Armoury\nskills: [{name: Heavy guns, like: shooting}]\nconstants: {target: 8}\n"
    "formulas: {hit_points: constitution + 1}\nfields: {Luck: dots}\nsynonyms: {Maker: public, Punch: bonus}\nexclude: [axe]\n"
    "modifiers: [{name: hushN, value: -3, secret: yes}]\n",
    "weapons.csv": "Name;Punch;Class;Skill;Maker;Secret;GM notes;Picture\nMortar;5;blunt;Heavy guns;Acme;;hushB;art/m.png\nhushC;9;energy;shooting;;yes;;\nPike;2;piercing;blades;;;;\n",
    "art/m.png": png(),
    "characters/ann.yaml": "name: Ann\nrole: pc\ncharacteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}\nweapons: [Mortar]\ngm_notes: hushD\nLuck: 2\nportrait: art/m.png\n",
    "characters/boss.yaml": "name: hushE\nrole: npc\ncharacteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}\n",
    "encounters/hushF.yaml": "foes: [hushE]\n",
    "tables/rumours.csv": "d2;Rumour\n1;hushG\n2;No\n",
    "equipment.csv": "Name;Notes\nRope;Long\n",
    "handouts/letter.md": "---\nsecret: no\n---\n# The letter\nCome at dawn. <!-- hushH -->\n\n[//]: # (hushK)\n\n## GM notes\nhushL\n### More\nhushM\n",
    "handouts/plot.md": "hushI\n",
    "_notes.txt": "hushJ",
}


def pack(source, target, *flags):
    result = cli("pack", source, "-o", target, *flags)
    assert result.exit_code == 0, result.output
    return target


def figures(campaign):
    scores = {one.id: campaign.game.scores(campaign.tables, one) for one in campaign.characters}
    entries = {
        table: {one.id: one.model_dump(exclude={"picture", "source", "also"}) for one in listed}
        for table, listed in campaign.entries.items()
    }
    cast = {one.id: one.model_dump(exclude={"portrait", "withheld", *one.KINDS}) for one in campaign.characters}
    return scores, entries, cast, campaign.handouts, campaign.tables.rulings.model_dump()


@pytest.fixture
def armoury(tmp_path):
    return write_files(tmp_path / "armoury", ARMOURY)


def test_a_pack_is_read_in_place_as_its_folder_is(armoury, tmp_path):
    write_files(armoury, {"fights/old.json": "{}"})
    file = pack(armoury, tmp_path / "a.zip")
    assert set(members_of(file.read_bytes(), "")) == set(ARMOURY) - {"_notes.txt"}
    assert figures(campaign_of(file)) == figures(campaign_of(armoury))
    assert file.read_bytes() == pack(armoury, tmp_path / "b.zip").read_bytes()


def test_the_players_pack_holds_what_players_get_and_no_secret(armoury, tmp_path):
    file = pack(armoury, tmp_path / "a.zip", "--players")
    assert (
        b"hush"
        not in b"".join(name.encode() + data for name, data in members_of(file.read_bytes(), "").items()).lower()
    )
    assert figures(theirs := campaign_of(file)) == figures(for_players(campaign_of(armoury)))
    assert list(theirs.look.portraits) == ["ann"] and [one.text for one in theirs.handouts] == ["Come at dawn."]
    (listed,) = (one for one in cli_json("check", armoury, "--players")["players"] if one["table"] == "handouts")
    assert [[one["name"] for one in listed[key]] for key in ("shown", "kept")] == [["The letter"], ["plot"]]


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_players_pack_of_a_game_of_ones_own_gives_the_same_figures(tmp_path, game):
    home = tmp_path / "home"
    cli("new-game", home / "thorns", "--from", game)
    shutil.copytree(ROOT / "compendium" / game / "characters", home / "characters")
    write_files(home, {"campaign.yaml": "game: ./thorns\ntitle: T\n"})
    assert figures(campaign_of(pack(home, tmp_path / "a.zip", "--players"))) == figures(for_players(campaign_of(home)))


def test_a_packed_game_keeps_its_id_whatever_its_file_is_called(tmp_path):
    shutil.copytree(ROOT / "compendium/steps", tmp_path / "thorns")
    home = write_files(tmp_path / "home", {"campaign.yaml": "game: thorns (2).zip\ntitle: T\n"})
    pack(tmp_path / "thorns", home / "thorns (2).zip")
    assert cli_json("check", home) == {"ok": True, "errors": [], "warnings": []}
    assert campaign_of(home).game.id == "thorns"
    assert cli("export", "foundry", home, "-o", tmp_path / "out").exit_code == 0


@pytest.mark.parametrize("base", ["armoury", "armoury.zip"])
def test_a_campaign_adds_to_its_base_and_overrides_it_by_id(armoury, tmp_path, base):
    own = {
        "campaign.yaml": f"game: mega\ntitle: Mine\nd’après: {base}\nweapons: {{pike: 4}}\nconstants: {{target: 9}}\nfields: {{Motto: text}}\n",
        "characters/boss.yaml": ARMOURY["characters/boss.yaml"].replace("constitution: 5", "constitution: 8")
        + "weapons: [Mortar]\n",
    }
    home = write_files(tmp_path / "home", own)
    pack(armoury, home / base) if base.endswith(".zip") else shutil.copytree(armoury, home / base)
    campaign = campaign_of(home)
    weapons = campaign.tables.by_id["weapons"]
    assert "axe" not in weapons and weapons["hushc"].secret and weapons["pike"].bonus.min == 4
    assert campaign.game.constants["target"] == 9 and [one.name for one in campaign.game.own_fields] == [
        "Luck",
        "Motto",
    ]
    assert {one.id: campaign.game.scores(campaign.tables, one)["hit_points"] for one in campaign.characters} == {
        "ann": 6,
        "hushe": 9,
    }
    assert weapons["mortar"].picture in campaign.look.pictures and list(campaign.look.portraits) == ["ann"]
    assert ([one.id for one in campaign.encounters], list(campaign.random_tables)) == (["hushf"], ["rumours"])
    assert not cli_json("check", home)["warnings"]
    assert figures(campaign_of(pack(home, tmp_path / "all.zip"))) == figures(campaign)


def linked():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        member = zipfile.ZipInfo("weapons.csv")
        member.external_attr = 0o120777 << 16
        archive.writestr(member, "../weapons.csv")
    return buffer.getvalue()


SETTINGS = b"game: mega\ntitle: T\n"
HOSTILE = {
    "no zip": (lambda: b"hello", "not a pack"),
    "cut short": (lambda: packed({"campaign.yaml": SETTINGS})[:-30], "not a pack"),
    "climbing": (lambda: packed({"campaign.yaml": SETTINGS, "../x.csv": b""}), "outside this pack"),
    "link": (linked, "outside this pack"),
    "many": (lambda: packed({f"{at}.txt": b"" for at in range(5001)}), "5,000 files"),
    "large": (lambda: packed({"campaign.yaml": SETTINGS, "a.txt": bytes(101 * 2**20)}), "100 MB"),
    "base outside": (lambda: packed({"campaign.yaml": SETTINGS + b"based_on: ..\n"}), "leads outside"),
    "itself": (lambda: packed({"campaign.yaml": SETTINGS + b"based_on: .\n"}), "is no campaign"),
    "picture": (
        lambda: packed({"campaign.yaml": SETTINGS + b"weapons: {knife: {picture: ../own.png}}\n"}),
        "leads outside",
    ),
    "other game": (lambda: packed({"campaign.yaml": b"game: mage\ntitle: T\n"}), "is for mage"),
}


@pytest.mark.parametrize("case", HOSTILE)
def test_a_strangers_pack_is_refused_with_its_cause(tmp_path, case):
    make, cause = HOSTILE[case]
    write_files(tmp_path, {"campaign.yaml": SETTINGS + b"based_on: a.zip\n", "a.zip": make(), "own.png": png()})
    result = cli("check", tmp_path)
    assert result.exit_code == 1 and cause in result.output


def test_a_folder_that_was_zipped_by_hand_is_a_pack(tmp_path):
    write_files(tmp_path, {"a.zip": packed({"Fen/campaign.yaml": SETTINGS, "__MACOSX/Fen/._campaign.yaml": b"x"})})
    assert cli_json("check", tmp_path / "a.zip")["ok"]


def test_a_released_game_may_have_the_id_of_one_that_came_later(tmp_path):
    shutil.copytree(ROOT / "compendium/d100", tmp_path / "fifth")
    campaign = campaign_of(write_files(tmp_path, {"campaign.yaml": "game: fifth\ntitle: T\n"}))
    assert (campaign.game.id, campaign.stock.is_built_in) == ("fifth", False)
