"""Tables as books and bestiaries print them. Each folder of `data/cases` stands for one kind."""

import io
import shutil

import pytest
import xlsxwriter

from tests.reading.test_campaigns import checked, messages
from tests.support import DATA, campaign_of, cli, cli_json, write_files
from vttbridge import compile_compendium
from vttbridge.model.players import for_players
from vttbridge.reading.formats.number_formats import shown_number

pytestmark = pytest.mark.filterwarnings("ignore::vttbridge.InputWarning")
D20 = {"campaign.yaml": "game: d20\ntitle: T\n"}


def case(name):
    return next((DATA / "cases").glob(f"*/{name}"))


def at(compendium, path):
    for step in path.split("/"):
        is_list = isinstance(compendium, list)
        compendium = next(one for one in compendium if one["id"] == step) if is_list else compendium[step]
    return compendium


RIGHT = {
    "armour-class-ignored": {
        "characters/world-eater/scores/defence/armour_class": 25,
        "characters/reef-crab/scores/defence/armour_class": 15,
    },
    "ranged-as-melee": {
        "characters/poacher/scores/weapons/yew-longbow/attack": 6,
        "characters/poacher/scores/weapons/yew-longbow/damage_bonus": 4,
    },
    "ranged-as-melee-d100": {
        "weapons/fowling-musket/ranged": True,
        "characters/keeper/scores/defence/parry": 25,
        "characters/keeper/scores/weapons/fowling-musket/damage_bonus": 0,
    },
    "armour-stops-nothing": {"armour/plated-jack/torso": 4},
    "modifiers-as-scores": {
        "characters/pit-champion/scores/weapons/maul/attack": 6,
        "characters/pit-champion/scores/weapons/maul/damage_bonus": 4,
        "characters/pit-champion/scores/defence/armour_class": 11,
    },
    "percent-cells": {"characters/fencing-master/skills/blades": 100},
    "mage-columns-misfiled": {
        "characters/night-courier/powers/correspondence": 3,
        "characters/night-courier/backgrounds": {"Avatar": 2, "Resources": 2, "Mentor": 4},
        "characters/night-courier/mentor": "",
    },
    "bestiary-as-players": {"characters/hidden-lich/role": "npc"},
    "published-dice": {
        "weapons/bill-hook/damage": "1d10",
        "weapons/reed-pipe/damage": "1",
        "weapons/hand-and-a-half/damage": "1d8",
        "weapons/hand-and-a-half/extra": {"Damage, details": "1d10"},
        "weapons/snake-fang/damage": "1d4+2",
        "weapons/weak-sling/damage": "1d6-1",
        "weapons/weighted-net/damage": "0",
    },
    "stat-block-brackets": {
        "characters/tunnel-chief/abilities": {"strength": 9, "dexterity": 15},
        "characters/tunnel-chief/hit_points": 27,
    },
    "percent-refused": {"characters/zealot/skills/brawl": 45, "characters/novice/skills/brawl": 30},
    "armour-table-ac": {
        "armour/quilted-vest/guard": 1,
        "armour/quilted-vest/heavy": False,
        "armour/field-harness/guard": 8,
        "armour/field-harness/heavy": True,
    },
    "markdown-short-dashes": {"weapons/sword-cane/difficulty": 5},
    "mage-stat-block": {
        "characters/odile-marchetti/attributes/stamina": 3,
        "characters/odile-marchetti/attributes/charisma": 2,
        "characters/odile-marchetti/attributes/perception": 4,
        "characters/odile-marchetti/willpower": 6,
    },
    "false-misspelling": {
        "characters/scout/hit_points": 16,
        "characters/duellist/extra/reactions": "Turns one blow a round",
    },
    "old-count": {"characters/soldier/count": 150},
}


@pytest.mark.parametrize("name", RIGHT)
def test_figures_are_those_of_the_file(name):
    compendium = compile_compendium(case(name))
    assert {path: at(compendium, path) for path in RIGHT[name]} == RIGHT[name]


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("default-hit-points", ["Fights need “Hit points”"]),
        ("minus-is-plus", ["Unknown weapon “Saber -1”. Did you mean “Saber +1”?"]),
        ("proposal-con-count", ["“CON” may be “Endurance”", "“DEX” may be “Agility”"]),
        ("other-system-message", ["vttbridge-d20 can be read"]),
        ("secret-by-short-name", ["Unknown weapon “Whip”."]),
    ],
)
def test_a_doubt_is_an_error(name, causes, tmp_path):
    errors = checked(
        shutil.copytree(case(name), tmp_path / "copy"), {"campaign.yaml": (case(name) / "campaign.yaml").read_text()}
    )["errors"]
    assert [cause in error["message"] for cause, error in zip(causes, errors, strict=True)] == [True] * len(causes)


def test_what_is_proposed_gives_the_right_figures(tmp_path):
    folder = shutil.copytree(case("proposal-con-count"), tmp_path / "copy")
    settings = (folder / "campaign.yaml").read_text()
    write_files(folder, {"campaign.yaml": settings + checked(folder, {"campaign.yaml": settings})["proposed"]})
    (zealot,) = campaign_of(folder).characters
    assert (zealot.count, zealot.characteristics) == (1, {"strength": 60, "endurance": 45, "agility": 50})


@pytest.mark.parametrize("answer", ["synonyms: {HD: private}", "accepted: [old-school.csv/HD]"])
def test_a_doubt_that_is_declined_leaves_a_reported_default(answer, tmp_path):
    folder = shutil.copytree(case("default-hit-points"), tmp_path / "copy")
    report = checked(folder, {"campaign.yaml": D20["campaign.yaml"] + answer})
    assert "“Marsh wyrm” has no “hit_points”: 10 is assumed." in messages(report["warnings"])
    assert [one.hit_points for one in campaign_of(folder).characters] == [59, 10]


@pytest.mark.parametrize("order", [1, -1])
def test_a_minus_and_a_plus_are_two_entries(order, tmp_path):
    rows = ["Saber +1,1d8+1,no", "Saber -1,1d8-1,no"][::order]
    tables = campaign_of(write_files(tmp_path, D20 | {"weapons.csv": "\n".join(["Name,Damage,Ranged", *rows])})).tables
    assert [tables.names("weapons").find(name) for name in ("Saber +1", "Saber -1")] == ["saber-1", "saber-minus-1"]


@pytest.mark.parametrize(
    ("text", "ranged"),
    [
        ("Name,Damage,Range\nBow,1d8,80/320\nAxe,1d8,\nPike,1d10,10 ft", [True, False, False]),
        ('Name,Damage,Properties\nBow,1d8,"Ammunition (range 80/320), two-handed"', [True]),
        ("Name,Damage,Range,Properties\nDirk,1d4,20/60,Thrown", [False]),
        ("Name,Damage,Cost\nMelee weapons,,\nAxe,1d8,3\nArmes à distance,,\nBow,1d8,4", [False, True]),
    ],
)
def test_the_file_shows_which_weapons_are_ranged(text, ranged, tmp_path):
    assert "assumed" not in messages(
        checked(tmp_path, D20 | {"weapons.csv": text.replace("Bow", "Yew").replace("Axe", "Adze")})["warnings"]
    )
    assert [one.ranged for one in campaign_of(tmp_path).tables.weapons if one.source == "campaign"] == ranged


def test_a_stated_score_that_equals_its_formula_stays_live(tmp_path):
    roster = "Name,Role,STR,DEX,HP,Level,AC\nPlain,pc,10,14,9,1,12\nScaly,pc,10,14,9,1,17"
    plain, scaly = campaign_of(write_files(tmp_path, D20 | {"characters.csv": roster})).characters
    assert (plain.stated, scaly.stated) == ({}, {"armour_class": 17})
    assert cli_json("odds", "plain", "scaly", "--campaign", tmp_path)["outcomes"]["miss"] == "7/10"
    for name, is_marked in (("plain", False), ("scaly", True)):
        assert cli("sheet", name, "--campaign", tmp_path, "-o", tmp_path / "_sheet.html").exit_code == 0
        assert ("Given outright" in (tmp_path / "_sheet.html").read_text(encoding="utf-8")) == is_marked


def test_own_columns_print_as_their_cells_show_and_averages_are_no_entry(tmp_path):
    book = xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True})
    sheet = book.add_worksheet()
    sheet.write_row(0, 0, ["Nom", "Dégâts", "Prix", "Rareté", "À distance"])
    sheet.write_row(1, 0, ["Serpe", 3, None, None, "non"])
    sheet.write(1, 2, 100 / 3, book.add_format({"num_format": "#,##0.00 [$€-40C]"}))
    sheet.write(1, 3, 0.85, book.add_format({"num_format": "0%"}))
    sheet.write_row(2, 0, ["Prix moyen", 3, 33.3])
    sheet.write(3, 0, "Ensemble")
    sheet.write_formula(3, 1, "=AVERAGE(B2:B2)", None, 3)
    book.close()
    files = {"campaign.yaml": "jeu: d20\ntitre: T\nlangue: fr", "armes.xlsx": data.getvalue()}
    (own,) = [one for one in campaign_of(write_files(tmp_path, files)).tables.weapons if one.source == "campaign"]
    assert own.extra == {"Prix": "33,33 €", "Rareté": "85\xa0%"}


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1250.5, '"$"#,##0.00_);("$"#,##0.00)', "$1,250.50"),
        (-3, '"$"#,##0.00_);("$"#,##0.00)', "($3.00)"),
        (2.5, "0", "3"),
        (4, "+0;-0;0", "+4"),
        (1.5, '0.0#" kg"', "1.5 kg"),
        (7, "000", "007"),
        (12, 'General" po"', "12 po"),
        (0, '0;-0;"–"', "–"),
        (0.5, "# ?/?", "0.5"),
    ],
)
def test_number_formats(value, code, shown):
    assert shown_number(value, code, "en") == shown


@pytest.mark.parametrize(
    ("name", "secrets"),
    [
        ("hidden-in-xlsx", ["duke", "Doomgun", "Soulblade"]),
        ("npc-folder-is-pc", ["Villain", "Doomgun"]),
        ("old-columns-go-public", ["killer", "android"]),
        ("unknown-columns-public", ["canary1", "canary2", "canary3", "'Whip'"]),
        ("moved-note-returns", ["CURSED"]),
    ],
)
def test_secrets_are_in_the_campaign_and_not_in_the_players(name, secrets):
    whole = campaign_of(case(name))
    gms, players = (repr((one.tables, one.characters)) for one in (whole, for_players(whole)))
    assert [(word in gms, word in players) for word in secrets] == [(True, False)] * len(secrets)


ROW = "STR,DEX,HP\nAnn,10,10,9"


@pytest.mark.parametrize(
    ("name", "text", "role", "is_public"),
    [
        ("Fiches PJ.csv", "Name," + ROW, "pc", True),
        ("PJ et PNJ.csv", "Name," + ROW, "npc", False),
        ("npcs/party 2.csv", "Name," + ROW, "npc", False),
        ("Ennemis des PJ.csv", "Name," + ROW, "npc", False),
        ("cast.csv", "Name,STR,DEX,HP,Player\nAnn,10,10,9,Sam", "pc", True),
        ("party.csv", "Name,STR,DEX,HP,Player\nAnn,10,10,9,GM", "npc", False),
        ("party/ann.yaml", "{name: Ann, STR: 10, DEX: 10}", "pc", True),
        ("ann.yaml", "{name: Ann, STR: 10, DEX: 10}", "pc", False),
        ("list.yaml", "monsters: [{name: Ann, STR: 10, DEX: 10}]", "npc", False),
        ("agent-secret.yaml", "{name: Agent Secret, role: pc, STR: 10, DEX: 10}", "pc", True),
    ],
)
def test_roles(name, text, role, is_public, tmp_path):
    (one,) = campaign_of(write_files(tmp_path, D20 | {f"characters/{name}": text})).characters
    assert (one.role, one.is_public) == (role, is_public)


def test_dice_in_two_columns_are_asked_about_and_then_read(tmp_path):
    files = D20 | {"weapons.csv": "weapon_name,Mult,DamageDice,isRanged,hasFinesse\nAdze,2,4,no,yes\nYew,1,8,yes,no"}
    assert "has numbers and no dice" in messages(checked(tmp_path, files)["errors"])
    write_files(
        tmp_path, {"campaign.yaml": D20["campaign.yaml"] + "synonyms: {Mult: number of dice, DamageDice: die size}"}
    )
    own = campaign_of(tmp_path).tables.weapons[-2:]
    assert [(str(one.damage), one.ranged, one.nimble) for one in own] == [("2d4", False, True), ("1d8", True, False)]


def test_characters_under_their_names(tmp_path):
    files = D20 | {
        "characters/monsters.yaml": "Bog imp: {ac: 13, hp: 5, str: 7, dex: 15}\nOgre: {hp: 50, str: 19, dex: 8}"
    }
    assert [(one.id, one.stated) for one in campaign_of(write_files(tmp_path, files)).characters] == [
        ("bog-imp", {"armour_class": 13}),
        ("ogre", {}),
    ]


def test_a_bare_armour_class_is_heavy_only_as_a_reported_guess(tmp_path):
    table = "Name,AC,Type\nLeather,11,\nJerkin,12,light\nShell,16,"
    warnings = messages(checked(tmp_path, D20 | {"armour.csv": table})["warnings"])
    armour = campaign_of(tmp_path).tables.by_id["armour"]
    assert [armour[id_].heavy for id_ in ("leather", "jerkin", "shell")] == [False, False, True]
    assert "“Shell” has no “heavy”: yes is assumed." in warnings


def d20(tmp_path, files):
    write_files(tmp_path, D20 | files)
    return campaign_of(tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        "Name;Damage;Ranged;Public\nAwl;1d6;no;yes\nBolo;1d6;no;no\nCane;1d6;no;not yet\n",
        "Name;Damage;Ranged;Public\nAwl;1d6;no;x\nBolo;1d6;no;\nCane;1d6;no;\n",
        "Name;Damage;Ranged;Connu des joueurs\nAwl;1d6;no;\nBolo;1d6;no;non\nCane;1d6;no;non\n",
        "Name;Damage;Ranged;Visibilité\nAwl;1d6;no;Tous\nBolo;1d6;no;MJ\nCane;1d6;no;secret\n",
        "Name;Damage;Ranged;GM only\nAwl;1d6;no;no\nBolo;1d6;no;yes\nCane;1d6;no;until act 2\n",
        "Name;Damage;Ranged\nAwl;1d6;no\nM.J.;;\nBolo;1d6;no\nCane;1d6;no\n",
        "|Name|Damage|\n|-|-|\n|Awl|1d6|\n\n**Réservé au MJ**\n\n|Name|Damage|\n|-|-|\n|Bolo|1d6|\n|Cane|1d6|\n",
    ],
)
def test_signs_that_a_row_is_not_for_players(text, tmp_path):
    campaign = d20(tmp_path, {"weapons.md" if "|" in text else "weapons.csv": text})
    assert [one.id for one in for_players(campaign).tables.weapons if one.source != "stock"] == ["awl"]


def test_one_character_s_secret_does_not_cancel_another_s_being_hidden(tmp_path):
    roster = "Name;STR;DEX;CON;INT;WIS;CHA;HP;Player;Secret\n" + "".join(
        f"{name};10;10;10;10;10;10;9;{rest}\n"
        for name, rest in (("Al", "Jo;A traitor"), ("Di", "Jo;yes"), ("Ed", "(MJ);"))
    )
    (shown,) = for_players(d20(tmp_path, {"characters.csv": roster})).characters
    assert (shown.id, shown.gm_notes) == ("al", "")


@pytest.mark.parametrize("more", ["", ";1"])
def test_a_long_heading_ends_the_one_before(more, tmp_path):
    empty = more[:1]
    text = f"Arme;Dégâts{more and ';Prix'}\nArmes courantes à distance;{empty}\nArbalète à main;1d6{more}\n"
    text += f"Armes de guerre de corps à corps;{empty}\nCoutille;1d10{more}\n"
    weapons = d20(tmp_path, {"armes.csv": text}).tables.by_id["weapons"]
    assert (weapons["arbalete-a-main"].ranged, weapons["coutille"].ranged) == (True, False)


def test_modifiers_that_have_all_lost_their_sign(tmp_path):
    (knight,) = d20(
        tmp_path, {"characters.csv": "Nom;PV;FOR;DEX;CON;INT;SAG;CHA\nChevalier;52;3;0;2;0;0;2\n"}
    ).characters
    assert list(knight.abilities.values()) == [16, 10, 14, 10, 10, 14]


def test_a_column_that_may_be_the_attack_is_asked_about(tmp_path):
    write_files(
        tmp_path, D20 | {"characters.csv": "Nom;PV;FOR;DEX;CON;INT;SAG;CHA;Attaque\nOrc;9;10;10;10;10;10;10;+5\n"}
    )
    result = cli("check", tmp_path)
    assert result.exit_code == 1 and "“Attaque” may be" in result.output
