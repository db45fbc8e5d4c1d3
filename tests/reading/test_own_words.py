"""A GM's files in the GM's own words: synonyms, proposals, own columns and accepted warnings."""

import shutil

import pytest

from tests.reading.test_campaigns import MEGA, checked
from tests.support import DATA, MEGA_FIGHTER, campaign_of, cli, cli_json, write_files

SCORES, GUARD = "Name;REF;ADA;FOR;CON", "Guard;5;4;6;7"


def paste(folder, lines):
    file = folder / "campaign.yaml"
    file.write_text(f"{file.read_text(encoding='utf-8')}\n{lines}\n", encoding="utf-8")


def only_character(folder):
    (character,) = campaign_of(folder).characters
    return character


def test_the_lines_that_check_proposes_are_all_that_a_gms_spreadsheets_need(tmp_path):
    folder = shutil.copytree(DATA / "tableur-du-mj", tmp_path / "campaign")
    paste(folder, cli("check", folder).stdout.split("\n\n")[1])
    assert cli_json("check", folder) == {"ok": True, "errors": [], "warnings": []}
    campaign = campaign_of(folder)
    cast, weapons = {one.id: one for one in campaign.characters}, campaign.tables.by_id["weapons"]
    maelle, guard = cast["maelle-kerdraon"], cast["garde-du-consortium"]
    assert [one.role for one in cast.values()] == ["pc"] * 3 + ["npc"] * 4
    assert cli_json("scores", "Maëlle", "--campaign", folder)["weapons"][0]["attack"] == 12
    assert (maelle.player, maelle.age, maelle.trade, maelle.experience) == ("Julie", "31", "Pilote", 12)
    assert maelle.skills == {"unarmed": 3, "blades": 4, "thrown": 0, "shooting": 5, "Pilotage": 6}
    assert (weapons["knife"].bonus.min, weapons["knife"].extra) == (2, {"Poids (kg)": "0,3", "Prix": "10"})
    assert campaign.tables.by_id["armour"]["exo-armure"].energy.min == 3
    assert (guard.count, guard.extra) == (3, {})
    assert guard.gm_notes == "Tactique\xa0: Se rend à la première blessure grave"


@pytest.mark.parametrize(
    ("file", "table", "lines"),
    [
        ("weapons.csv", "Weapon;Ouch;Price\nWhip;2 to 4;30", ["Ouch: Bonus"]),
        ("weapons.csv", "Name;Bonus;Uses\nWhip;2;blades\nGun;3;shooting", ["Uses: Skill"]),
        ("weapons.csv", "Name;Bonus;Heavvy\nKnife;2;yes", ["Heavvy: Heavy"]),
        ("weapons.csv", "Thing;Bonus;Class\nWhip;2;blunt", ["Thing: Name"]),
        ("weapons.yaml", "- {name: Whip, bonus: 2, skill: Melee}", ["Melee: Blades"]),
        ("characters.csv", f"{SCORES};Shoting;Side\n{GUARD};3;PC", ["Shoting: Shooting", "Side: Role"]),
    ],
)
def test_a_word_is_guessed_from_its_spelling_or_its_values(file, table, lines, tmp_path):
    proposed = checked(tmp_path, {file: table})["proposed"]
    assert proposed.split("\n    ") == [f"synonyms:\n  {file}:", *lines]
    paste(tmp_path, proposed)
    assert "proposed" not in cli_json("check", tmp_path)


def test_one_word_may_have_a_meaning_in_each_table(tmp_path):
    files = {"weapons.csv": "Name;Bonus;Type\nWhip;2;energy", "characters.csv": f"{SCORES};Type\n{GUARD};PC"}
    paste(tmp_path, checked(tmp_path, files)["proposed"])
    assert campaign_of(tmp_path).tables.by_id["weapons"]["whip"].model_dump(by_alias=True)["class"] == "energy"
    assert only_character(tmp_path).role == "pc"


def test_synonyms_of_a_column_a_score_an_entry_and_a_holder(tmp_path):
    synonyms = "synonyms: {Kit: weapons, Gat: pistol, Aim: shooting, HP: constitution, Debts: GM notes, Luck: extra}"
    roster = f"{SCORES};HP;Kit 1;Kit 2;Aim;Debts;Luck;GM notes\n{GUARD};9;Gat (4);Knife;3;Many;2;A spy"
    assert checked(tmp_path, {"campaign.yaml": MEGA + synonyms, "characters.csv": roster})["warnings"] == []
    guard = only_character(tmp_path)
    assert ([item.entry.id for item in guard.weapons], guard.skills) == (["pistol", "knife"], {"shooting": 3})
    assert (guard.characteristics["constitution"], guard.extra) == (7, {"HP": "9", "Luck": "2"})
    assert guard.gm_notes == "A spy\nDebts: Many"
    file = write_files(tmp_path, {"_a.yaml": MEGA_FIGHTER.replace("shooting", "Aim") + "Kit: Gat"}) / "_a.yaml"
    assert cli_json("scores", file)["weapons"][0]["attack"] == 12


def test_a_synonym_of_one_of_our_words_gives_way_to_the_real_column(tmp_path):
    roster = f"{SCORES};Equipment;Weapons\n{GUARD};Rope;Knife"
    checked(tmp_path, {"campaign.yaml": MEGA + "synonyms: {Equipment: weapons}", "characters.csv": roster})
    assert (only_character(tmp_path).equipment, len(only_character(tmp_path).weapons)) == (("Rope",), 1)


@pytest.mark.parametrize(
    ("line", "cause"), [("{Ouch: bonsu}", "Did you mean"), ("[Ouch]", "your word: ours"), ("{A: id, a: name}", "twice")]
)
def test_a_bad_synonym_is_refused(line, cause, tmp_path):
    (error,) = checked(tmp_path, {"campaign.yaml": f"{MEGA}synonyms: {line}"})["errors"]
    assert cause in error["message"]


@pytest.mark.parametrize(
    "title", ["Tactique", "Secret", "Notes MJ", "Infos (MJ)", "Hidden agenda", "Réservé au meneur"]
)
def test_a_column_that_is_plainly_the_gms_is_never_public(title, tmp_path):
    assert checked(tmp_path, {"characters.csv": f"{SCORES};{title}\n{GUARD};Traitor"})["warnings"] == []
    guard = only_character(tmp_path)
    assert ("Traitor" in guard.gm_notes, "Traitor" in str(guard.model_dump(exclude={"gm_notes"}))) == (True, False)


def test_what_a_roster_takes_for_a_skill(tmp_path):
    roster = f"{SCORES};Cooking;Tactics;Stealth/Shadowing;Age;XP;Count;Height (cm);Level\n{GUARD};2;3;4;30;5;2;18;1"
    assert checked(tmp_path, {"campaign.yaml": MEGA + "language: fr", "characters.csv": roster})["warnings"] == []
    assert only_character(tmp_path).skills == {"Cooking": 2, "Tactics": 3, "Discrétion/Filature": 4}
    assert only_character(tmp_path).extra == {"Height (cm)": "18", "Level": "1"}


def test_a_column_is_a_skill_for_all_or_for_none(tmp_path):
    checked(tmp_path, {"characters.csv": f"{SCORES};Deck\n{GUARD};4\nCook;5;5;5;5;B"})
    assert [(one.skills, one.extra) for one in campaign_of(tmp_path).characters] == [
        ({}, {"Deck": "4"}),
        ({}, {"Deck": "B"}),
    ]


NOISY = {
    "weapons.csv": "Name;Bonus;Class;Maker\nWhip;2;blunt;Acme",
    "characters/giant.csv": f"{SCORES};Motto\nGiant;5;5;14;5;Fee fi",
    "characters/a.yaml": MEGA_FIGHTER,
}


def test_check_says_how_to_accept_each_warning(tmp_path):
    keys = ["weapons.csv/Maker", "Whip/skill", "giant.csv/Motto", "Giant/strength"]
    assert checked(tmp_path, NOISY)["accept"] == keys
    paste(tmp_path, cli("check", tmp_path).stdout.split("\n\n")[1])
    assert cli("scores", "Giant", "--campaign", tmp_path).stderr == ""
    write_files(tmp_path, {"characters/giant.csv": f"Monsters\n{SCORES}\n{GUARD}\nGiant;5;5;15;15"})
    assert cli_json("check", tmp_path)["accept"] == ["Giant/constitution"]


def test_a_name_alone_accepts_all_its_warnings_and_no_error(tmp_path):
    files = {"campaign.yaml": MEGA + "accepted: [giant, Whip]", "weapons.csv": "Name;Bonus\nWhip;x"}
    report = checked(tmp_path, NOISY | files)
    assert (len(report["errors"]), report["accept"]) == (1, ["giant.csv/Motto"])


def test_scores_repeats_no_warning_about_other_characters(tmp_path):
    checked(tmp_path, NOISY)
    others, own = (cli("scores", name, "--campaign", tmp_path).stderr for name in ("Maëlle", "Giant"))
    assert ("giant" in others.lower(), "Motto" in own, "Giant: " in own) == (False, True, True)


FIELDS = """\
fields: {Motto: text, Luck: {type: dots, max: 3}}
sections:
  Sanity: {Stress: track, Nerve: = constitution + Luck - Stress}
"""


def test_a_campaigns_fields_are_read_from_a_file_or_a_roster(tmp_path):
    files = {
        "campaign.yaml": MEGA + FIELDS,
        "characters/a.yaml": MEGA_FIGHTER + "motto: Onward\nluck: +2",
        "characters/b.csv": f"{SCORES};STRESS\n{GUARD};4",
    }
    assert checked(tmp_path, files)["warnings"] == []
    campaign = campaign_of(tmp_path)
    assert [one.extra for one in campaign.characters] == [
        {"Motto": "Onward", "Luck": "2", "Nerve": "9"},
        {"Stress": "4", "Nerve": "3"},
    ]
    assert [(own.section, own.most) for own in campaign.game.own_fields[1:3]] == [("", 3), ("Sanity", 10)]


@pytest.mark.parametrize(
    ("settings", "line", "cause"),
    [
        (FIELDS, "Luck: 4", "from 0 to 3"),
        (FIELDS, "Lukc: 2", "Did you mean “Luck”?"),
        ("fields: [Age]", "", "already has"),
        ("fields: {A: = reflx}", "", "reflx"),
    ],
)
def test_a_bad_field_or_value_is_refused(settings, line, cause, tmp_path):
    (error,) = checked(tmp_path, {"campaign.yaml": MEGA + settings, "characters/a.yaml": MEGA_FIGHTER + line})["errors"]
    assert cause in error["message"]


def test_a_synonym_may_mean_an_abbreviation(tmp_path):
    roster = f"Name;Réagir;Agir;FOR;CON\n{GUARD}"
    checked(tmp_path, {"campaign.yaml": MEGA + "synonyms: {Réagir: REF, Agir: ADA}", "characters.csv": roster})
    assert only_character(tmp_path).characteristics == {"reflex": 5, "adaptation": 4, "strength": 6, "constitution": 7}
