"""One message for each cause, errors first, and none that only follows from another."""

import json

import pytest

import vttbridge
from tests.reading.test_campaigns import MEGA, checked
from tests.support import MEGA_FIGHTER, campaign_of, cli, write_files

MAGE = {"campaign.yaml": "game: mage\ntitle: T\n"}
GUNS = MAGE | {"weapons.csv": "Name,Damage,Maker,Finish\nPocket gun,4,Acme,Matt\nLong gun,8,Acme,Blue"}


def test_a_missing_column_is_one_error_with_its_rows(tmp_path):
    report = checked(tmp_path, GUNS)
    (error,) = report["errors"]
    assert (error["row"], error["rows"]) == (2, [2, 3])
    assert error["message"].startswith("The table has no “difficulty” column.")
    assert error["message"].endswith("(Rows 2, 3)")
    (warning,) = report["warnings"]
    assert warning["message"].startswith("“Maker”, “Finish” are kept for you alone.")


@pytest.mark.parametrize("command", ["check", "compile"])
def test_the_terminal_gives_errors_first_and_once(command, tmp_path):
    lines = cli(command, write_files(tmp_path, GUNS)).stderr.splitlines()
    assert [line.split(": ")[1] for line in lines] == ["error", "warning"]


def test_the_exception_gives_errors_first_and_once(tmp_path):
    with pytest.raises(vttbridge.InputError) as raised:
        vttbridge.compile_compendium(write_files(tmp_path, GUNS))
    assert [problem.is_warning for problem in raised.value.problems] == [False, True]
    assert str(raised.value).endswith("(Rows 2, 3)")


def test_a_long_table_with_one_mistake_gets_one_short_message(tmp_path):
    table = "Nom;Bonus\n" + "".join(f"Arme {at};{at}d6\n" for at in range(500))
    report = checked(tmp_path, {"campaign.yaml": MEGA + "langue: fr", "armes.csv": table})
    (error,) = report["errors"]
    assert (len(error["rows"]), report["warnings"]) == (500, [])
    assert "« 9d6 »… sont illisibles" in error["message"]
    assert error["message"].endswith("(Lignes 2–501)")


def test_a_roster_without_a_score_names_its_characters_once(tmp_path):
    (error,) = checked(tmp_path, {"characters.csv": "Name;Adaptation;Strength;Constitution\nA;5;5;5\nB;5;5;5"})[
        "errors"
    ]
    assert error["message"] == "A, B: Reflex is missing, and combat uses it. (Rows 2, 3)"


def test_a_bare_damage_may_be_a_bonus(tmp_path):
    weapons = [{"name": name, "difficulty": 4, "damage": at, "maker": "P"} for at, name in enumerate(["Cosh", "Lash"])]
    key, guess = checked(tmp_path, MAGE | {"weapons.json": json.dumps(weapons, indent=1)})["warnings"]
    assert ("“maker”" in key["message"], key["lines"]) == (True, [6, 12])
    assert (
        "“Cosh”, “Lash” have no “ability”: Firearms is assumed. If the damage is a Strength bonus" in guess["message"]
    )


ARMED = {"characters/a.yaml": MEGA_FIGHTER + "weapons: [Whip]"}
ONE_CAUSE = {
    "misspelt needed key": {"weapons.yaml": "- {name: Whip, bonsu: 2}"} | ARMED,
    "table that does not parse": {"weapons.yaml": "- {name: Whip"} | ARMED,
    "row that is shifted": {"weapons.csv": "Name,Bonus\nWhip,1,5"} | ARMED,
    "refused wound": {"campaign.yaml": MEGA + "wounds: {light: {total: 4 to x}, serious: {total: 8 to 13}}"},
    "misspelt name key": {"characters/a.yaml": MEGA_FIGHTER.replace("name", "nmae")},
    "misspelt group": {"characters/a.yaml": MEGA_FIGHTER.replace("characteristics", "charactristics")},
    "misspelt skill": {"characters/a.yaml": MEGA_FIGHTER.replace("shooting", "shoting") + "weapons: [pistol]"},
    "misspelt item": {"characters/a.yaml": MEGA_FIGHTER + "weapons: [{Pistolt: 4}]"},
}


@pytest.mark.parametrize("files", ONE_CAUSE.values(), ids=ONE_CAUSE)
def test_nothing_is_said_that_only_follows_from_an_error(files, tmp_path):
    report = checked(tmp_path, files)
    assert (len(report["errors"]), report["warnings"]) == (1, []), report


PLACES = {
    "settings": ("campaign.yaml", MEGA + "KEY: 1", "langage"),
    "colours": ("campaign.yaml", MEGA + "colours: {primary: red, KEY: 1}", "acent"),
    "entry": ("weapons.yaml", "- {name: Knife, KEY: 1}", "bonsu"),
    "character": ("characters/a.yaml", MEGA_FIGHTER + "KEY: 1", "wepons"),
    "item": ("characters/a.yaml", MEGA_FIGHTER + "weapons: [{id: knife, KEY: 1}]", "bonsu"),
    "definition": (
        "characters/a.yaml",
        MEGA_FIGHTER + "weapons: [{definition: {name: R, bonus: 1, class: blunt, skill: blades, KEY: 1}}]",
        "heavvy",
    ),
}


@pytest.mark.parametrize(("name", "text", "misspelt"), PLACES.values(), ids=PLACES)
def test_an_unknown_key_is_a_warning_and_a_misspelt_one_an_error(name, text, misspelt, tmp_path):
    (warning,) = checked(tmp_path, {name: text.replace("KEY", "maker")})["warnings"]
    is_kept = misspelt in ("wepons", "heavvy") or name == "weapons.yaml"
    assert warning["message"].startswith("“maker” is kept" if is_kept else "Unknown key “maker”. It is not read.")
    (error,) = checked(tmp_path, {name: text.replace("KEY", misspelt)})["errors"]
    assert f"Unknown key “{misspelt}”. Did you mean" in error["message"]


def test_only_the_wrong_key_of_a_flat_file_is_an_error_and_it_is_named(tmp_path):
    scores = {"Strength": 2, "Dexterity": 3, "Stamina": 2, "Perception": 3, "Wits": 3, "Art": 1, "Arete": 3}
    flat = json.dumps({"Name": "A", "Player": "Sam", "Chronicle": "", **scores, "Willpower": [5, 5]})
    (error,) = checked(tmp_path, MAGE | {"characters/a.json": flat})["errors"]
    assert error["message"].startswith("“Willpower”: A single value")


@pytest.mark.parametrize(
    ("fields", "kind"), [("notes: Old, heavy", "errors"), ("heavy: ", "warnings"), ("traits: {heavy: }", "warnings")]
)
def test_a_key_with_no_value_is_reported(fields, kind, tmp_path):
    report = checked(tmp_path, {"weapons.yaml": f"- {{name: Épée laser, {fields}}}"})
    (said,) = report[kind]
    assert "“heavy” has no value" in said["message"]
    assert not report["ok"] or not campaign_of(tmp_path).tables.by_id["weapons"]["laser-sword"].heavy


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("notes: In room #B12, behind", 1),
        ("notes: #B12", 1),
        ("notes: Room # 12", 1),
        ("notes: A # mine", 0),
        ("notes: 'A #B'", 0),
    ],
)
def test_a_text_cut_at_a_hash_is_a_warning(line, count, tmp_path):
    warnings = checked(tmp_path, {"characters/a.yaml": MEGA_FIGHTER + line})["warnings"]
    assert ["is a comment" in warning["message"] for warning in warnings] == [True] * count
