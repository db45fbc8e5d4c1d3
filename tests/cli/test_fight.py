import json

import pytest

from tests.support import EXAMPLES, MAGE_FIGHTER, MEGA_FIGHTER, cli, cli_json, pdf_pages, write_files

SHOT = ("ysolde-varga", "corsaire-du-vide")
BURST = ("oceane-kessler", "le-sonneur", "--weapon", "submachine-gun")


def test_an_attack_from_real_dice_is_explained():
    result = cli("attack", *SHOT, "--modifier", "running", "--dice", "3,5", "--lang", "fr")
    assert result.stdout.replace("\xa0", " ").splitlines()[1:] == [
        "  1.  Rapport de force : attaque 13 contre défense 6, soit +7.",
        "  2.  Course : −2.",
        "  3.  Jet : 3, 5, total 8.",
        "  4.  Marge : 8 avec +5 contre 7, soit 6.",
        "  5.  Total de blessure : marge 6 + bonus 4 − protection 1 = 9.",
        "  6.  Corsaire du vide : Grave (−4 points de vie, −4 à toutes les actions).",
    ]


def test_a_seed_rolls_the_same_dice_and_given_dice_leave_the_rest():
    first = cli_json("attack", *BURST)
    assert cli_json("attack", *BURST, "--seed", first["seed"]) == first
    mixed = cli_json("attack", *BURST, "--seed", first["seed"], "--dice", "1 1 2 2 7")
    assert mixed["dice"] == first["dice"] | {"attack": [1, 1, 2, 2, 7]}
    assert (mixed["outcome"], "botch" in [step["id"] for step in mixed["steps"]]) == ("miss", True)


def test_the_best_division_is_suggested():
    shots = (
        "oceane-kessler",
        "linh-morvan",
        "--weapon",
        "2",
        "--defence",
        "none",
        "--dice",
        "9,9,2,2,2",
        "--bonus",
        "0",
    )
    whole, divided = cli_json("attack", *shots), cli_json("attack", *shots, "--split", "1,1")
    assert (whole["outcome"], divided["outcome"]) == ("4", "4")
    assert "The best division would be: 2." in [step["text"] for step in divided["steps"]]


def test_an_area_reaches_bystanders():
    blast = (
        "brunehaut-sept",
        "corsaire-du-vide",
        "--weapon",
        "plasma-rifle",
        "--also",
        "ysolde-varga",
        "--bonus",
        "-30",
    )
    assert cli_json("odds", *blast)["also"] == [{"outcomes": {"miss": "1"}, "out": "0", "health": {"5": "1"}}]
    assert cli_json("attack", *blast[:-2], "--dice", "1,1")["harms"] == [{"wound": "mortal"}] * 2


def test_odds_give_the_chance_of_putting_the_target_out():
    # Margin 8 to 18, + 4 - 1: mortal from a roll of 5.
    assert cli_json("odds", *SHOT, "--bonus", "6")["out"] == "5/6"
    assert "Chance of putting Void corsair out: 83.3%" in cli("odds", *SHOT, "--bonus", "6").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "rule"),
    [
        ([*SHOT, "--dice", "3"], 1, "rolls 2d6"),
        ([*SHOT, "--dice", "3,7"], 1, "no face 7"),
        ([*SHOT, "--dice", "three"], 2, "List the faces"),
        ([*SHOT, "--defence-dice", "3,4"], 1, "rolls none"),
        ([*SHOT, "--modifier", "cover-total"], 1, "obstacle"),
        ([*SHOT, "--weapon", "knife", "--declares", "-", "--defender-declares", "+"], 1, "only after declaring +"),
        ([*BURST, "--defence", "parry"], 1, "cannot be parried"),
        ([*BURST, "--reserve", "3"], 1, "Dodge score: 2"),
    ],
)
def test_impossible_requests(arguments, status, rule):
    result = cli("attack", *arguments)
    assert (result.exit_code, result.stdout, rule in result.stderr) == (status, "", True)


def test_a_fallen_attacker_is_refused(tmp_path):
    path = write_files(tmp_path, {"a.yaml": MAGE_FIGHTER + "crosses: 7"}) / "a.yaml"
    assert "cannot act" in cli("attack", path, path).stderr


def test_the_duel_command(tmp_path):
    write_files(tmp_path, {f"{side}.json": json.dumps(EXAMPLES[0][side]) for side in ("attacker", "defender")})
    pair = tmp_path / "attacker.json", tmp_path / "defender.json"
    assert cli_json("duel", *pair)["first"] == pytest.approx(EXAMPLES[0]["duel"]["first"], abs=1e-9)
    assert "86.9%" in cli("duel", *pair).stdout


def test_balance_flags_a_house_weapon_that_beats_every_stock_one(tmp_path):
    files = {
        "campaign.yaml": "game: mega\ntitle: T",
        "weapons.csv": "name;bonus;class;skill\nDoom;30;energy;shooting\nStick;1;blunt;blades\nTwin;20;energy;shooting",
        "characters/a.yaml": MEGA_FIGHTER + "weapons: [doom]",
        "characters/b.yaml": MEGA_FIGHTER.replace("Maëlle", "Bob"),
    }
    report = cli_json("balance", write_files(tmp_path, files))
    assert report["flagged"] == ["doom"]
    assert [ranking["armour"] for ranking in report["rankings"]] == [None, "wood", "steel", "energy-field"]
    assert [weapon["id"] for weapon in report["rankings"][2]["weapons"][:3]] == ["doom", "plasma-rifle", "twin"]
    assert report["duels"]["maelle"] == {"bob": cli_json("duel", "maelle", "bob", "--campaign", tmp_path)}
    assert "! Doom beats every stock weapon against: No armour" in cli("balance", tmp_path).stdout
    assert cli("balance", tmp_path, "-o", tmp_path / "out/a.pdf").stderr == ""
    assert "Doom beats every stock weapon" in pdf_pages(tmp_path / "out/a.pdf")[0]
