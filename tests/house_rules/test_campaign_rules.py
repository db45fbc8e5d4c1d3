"""A campaign's constants, formulas, new words and prose, through the commands."""

import json
from fractions import Fraction

import icepool
import pytest
import yaml

from tests.support import cli, cli_json, pdf_pages, write_files

MEGA = """
characteristics: {reflex: 6, adaptation: 6, strength: 7, constitution: 6, perception: 5}
skills: {blades: 4, shooting: 4}
"""
MAGE = "attributes: {strength: 3, dexterity: 3, stamina: 2, perception: 2, wits: 3}\n"


def mega(folder, settings, ann="weapons: [knife]", bob=""):
    files = {"campaign.yaml": f"game: mega\ntitle: T\n{settings}\n"}
    for name, more in (("Ann", ann), ("Bob", bob)):
        files[f"characters/{name.lower()}.yaml"] = f"name: {name}{MEGA}{more}\n"
    return write_files(folder, files)


def mage(folder, settings, ann="", bob=""):
    files = {"campaign.yaml": f"game: mage\ntitle: T\n{settings}\n"}
    for name, more in (("Ann", ann), ("Bob", bob)):
        files[f"characters/{name.lower()}.yaml"] = f"name: {name}\n{MAGE}{more}\n"
    return write_files(folder, files)


def scores(campaign, name="ann"):
    return cli_json("scores", name, "--campaign", campaign)


def odds(campaign, *flags):
    outcomes = cli_json("odds", "ann", "bob", "--campaign", campaign, *flags)["outcomes"]
    return {outcome: Fraction(chance) for outcome, chance in outcomes.items()}


def attack(campaign, *flags):
    return cli_json("attack", "ann", "bob", "--campaign", campaign, *flags)


def report(campaign, kind="errors"):
    return json.loads(cli("check", campaign, "--json").stdout)[kind]


def compiled(campaign):
    assert cli("compile", campaign, "-o", campaign / "out.json").exit_code == 0
    return json.loads((campaign / "out.json").read_bytes())


def screen_text(campaign):
    assert cli("screen", campaign, "-o", campaign / "screen.pdf").exit_code == 0
    return " ".join(" ".join(pdf_pages((campaign / "screen.pdf").read_bytes())).split())


@pytest.mark.parametrize("settings", ["constants: {target: 8, dice: 3d6}", "constantes: {Seuil: 8, Dés: 3D6}"])
def test_constants_change_the_odds_and_the_grids(tmp_path, settings):
    campaign = mega(tmp_path, settings)
    assert odds(campaign)["miss"] == (3 @ icepool.d6).probability("<", 8)
    compendium = compiled(campaign)
    margin = next(table for table in compendium["tables"] if table["id"] == "margin")
    assert margin["columns"][1:] == [str(roll) for roll in range(3, 19)]
    assert margin["rows"][5][:2] == [0, 3 - 8]
    assert compendium["constants"]["dice"] == {"count": 3, "sides": 6, "plus": 0}


def test_a_constant_may_name_a_score_an_action_or_a_part_of_a_record(tmp_path):
    settings = "constants: {hit_points: Force, initiative: Percevoir, defences: {ranged: {divisor: 1}}}"
    found = scores(mega(tmp_path, settings))
    assert (found["hit_points"], found["initiative"], found["defence"]["ranged"]) == (7, 5, 10)


def test_a_list_of_scores_may_be_written_as_a_sum(tmp_path):
    assert scores(mage(tmp_path, "constants: {initiative: Astuce + Perception}"))["initiative"] == 5


@pytest.mark.parametrize(
    "formula",
    [
        "hit_points: constitution + strength / 2",
        "Points de vie: =Constitution + Force ÷ 2",
        "hit_points: SI(Force > 6; 5 + Armes de tir; 0)",
        "hit_points: max(9, armes_de_tir, Réflexe)",
    ],
)
def test_a_formula_as_a_gm_types_it(tmp_path, formula):
    assert scores(mega(tmp_path, f"formules:\n  {formula}"))["hit_points"] == 9


def test_death_follows_the_hit_points(tmp_path):
    wounds = "wounds: [serious, serious, serious, serious]"
    campaign = mega(tmp_path, "formulas: {hit_points: constitution + 3}", ann=wounds, bob=wounds[:-1] + ", light]")
    assert "ead" not in cli("scores", "ann", "--campaign", campaign).stdout
    assert "ead" in cli("scores", "bob", "--campaign", campaign).stdout


CRITICAL = "formulas:\n  wound_total: margin + bonus - protection + if(roll >= 11, 3, 0)"


def test_the_wound_total_may_follow_the_roll(tmp_path):
    campaign = mega(tmp_path, CRITICAL)
    assert odds(campaign)["serious"] == Fraction(1, 36)
    steps = {step["id"]: step["text"] for step in attack(campaign, "--dice", "6,6")["steps"]}
    assert "total" not in steps
    assert steps["house-total"].endswith(": 9.")


def test_a_table_that_cannot_show_a_formula_is_left_out_with_a_notice(tmp_path):
    campaign = mega(tmp_path, CRITICAL)
    assert not {"wound-by-margin", "weapon-protection"} & {table["id"] for table in compiled(campaign)["tables"]}
    assert sum("is left out" in warning["message"] for warning in report(campaign, "warnings")) == 3
    text = screen_text(campaign)
    assert "Wound total = Margin + bonus - protection + if(Roll >= 11, 3, 0)" in text
    assert "Margin + bonus − protection" not in text
    assert "“Wound of a hit” is left out" in text
    for command, name in (("screen", "screen.html"), ("compile", "all.json")):
        assert "“Wound of a hit” is left out" in cli(command, campaign, "-o", tmp_path / name).output


def test_a_table_that_can_show_it_is_redrawn(tmp_path):
    campaign = mega(tmp_path, "formulas: {wound_total: 2 * margin + bonus - protection}")
    grid = next(table for table in compiled(campaign)["tables"] if table["id"] == "wound-by-margin")
    assert next(row for row in grid["rows"] if row[0] == 0)[1:9] == [
        "none",
        "superficial",
        *["light"] * 3,
        *["serious"] * 2,
        "mortal",
    ]


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        (
            "formulas:\n  initiative: reflex\n  hit_points: constitushun",
            5,
            "“constitushun”. Did you mean “constitution”?",
        ),
        ("language: fr\nformulas:\n  hit_points: constitushun", 5, "Nom inconnu"),
        ("formulas:\n  hit_points: initiative\n  initiative: hit_points", None, "cycle"),
        ("formulas:\n  hit_points: constitution / (strength - 7)", 4, "divides by zero"),
        ("formulas:\n  hit_points: constitution +", 4, "unfinished"),
        ("formulas:\n  hit_points: constitution * 1.5", 4, "whole number"),
        ("formulas:\n  hit_points: constitution > 3", 4, "whole number"),
        ("formulas:\n  hit_points: will", None, "Will is missing"),
        ("formulas:\n  hitpoint: 3", 4, "Did you mean"),
        ("constants:\n  targit: 3", 4, "Did you mean"),
        ("constants:\n  target: 2d6", 4, "whole number"),
        ("constants:\n  dice: no", 4, "cannot be taken away"),
        ("constants:\n  bare_hands: tentacle", None, "tentacle"),
        ("skills: [{name: Armes de tir, like: blades}]", 3, "already has"),
        ("skills: [{name: Psi, like: shouting}]", 3, "Did you mean"),
        ("skills: [Psi]\nweapons: [{name: Vrille, bonus: 2, class: energy, skill: Psi}]", 4, "like"),
        ("classes: [Paralysie]", 3, "already names a column"),
    ],
)
def test_a_mistake_is_told_at_its_line(tmp_path, settings, line, words):
    (error, *_) = report(mega(tmp_path, settings))
    assert words in error["message"]
    assert line is None or (error["file"].endswith("campaign.yaml") and error["line"] == line)


def test_a_fault_that_only_an_attack_meets_is_a_clear_error(tmp_path):
    campaign = mega(tmp_path, "formulas:\n  wound_total: margin + bonus / (roll - 12)")
    result = cli("odds", "ann", "bob", "--campaign", campaign)
    assert result.exit_code == 1
    assert "campaign.yaml:4: error: This divides by zero." in result.stderr


def test_a_new_skill_is_opposed_like_its_model(tmp_path):
    settings = """
compétences: [{nom: Armes lourdes, comme: tir}]
armes: [{nom: Canon, bonus: 9, classe: énergie, compétence: armes lourdes}]"""
    campaign = mega(tmp_path, settings)
    (campaign / "characters/ann.yaml").write_text(
        f"name: Ann{MEGA.replace('blades: 4', 'Armes Lourdes: 3')}weapons: [Canon]"
    )
    assert scores(campaign)["weapons"] == [{"id": "canon", "attack": 9, "bonus": 9}]
    ratio = next(step for step in attack(campaign, "--modifier", "range-long")["steps"] if step["id"] == "ratio")
    assert "attack 9 against defence 8" in ratio["text"]


@pytest.mark.parametrize(("declared", "steel"), [("classes: [Psi]", 0), ("classes: {Psi: masse}", 2), ("", 0)])
def test_a_new_class_of_damage(tmp_path, declared, steel):
    settings = f"""{declared}
weapons: [{{name: Vrille, bonus: 4, class: psi, skill: blades}}]
armour: [{{name: Tiare, blunt: 0, piercing: 0, energy: 0, psi: 3}}]"""
    campaign = mega(tmp_path, settings, ann="weapons: [Vrille]\narmour: [steel]", bob="armour: [Tiare]")
    assert scores(campaign)["protection"] == {"blunt": 2, "piercing": 4, "energy": 1, "psi": steel}
    assert any("bonus 4 − protection 3" in step["text"] for step in attack(campaign, "--dice", "4,4")["steps"])
    assert (
        next(table for table in compiled(campaign)["tables"] if table["id"] == "armour")["columns"][-1].lower() == "psi"
    )
    assert report(campaign, "warnings") == []


@pytest.mark.parametrize("declared", ["groups: [Météo]", ""])
def test_a_new_group_takes_one_modifier_at_a_time(tmp_path, declared):
    settings = (
        f"{declared}\nmodifiers: [{{name: Pluie, value: -1, group: Météo}}, {{name: Brume, value: -2, group: météo}}]"
    )
    campaign = mega(tmp_path, settings)
    assert odds(campaign, "--modifier", "pluie")["miss"] == Fraction(21, 36)
    assert (
        cli("odds", "ann", "bob", "--campaign", campaign, "--modifier", "pluie", "--modifier", "brume").exit_code == 1
    )


def test_a_bow_with_its_own_ability(tmp_path):
    settings = "weapons: [{name: Arc, ability: Tir à l’arc, ranged: yes, difficulty: 7, potential: Force + 1}]"
    campaign = mage(tmp_path, settings, ann="abilities: {tir a l'arc: 4}\npowers: {potence: 2}\nweapons: [Arc]")
    assert scores(campaign)["weapons"] == [{"id": "arc", "pool": 7, "difficulty": 7, "potential": 4}]
    assert cli("odds", "ann", "bob", "--campaign", campaign, "--defence", "parry").exit_code == 1
    assert odds(campaign, "--aim", "1")["miss"] < odds(campaign)["miss"]
    assert report(campaign, "warnings") == []


def test_an_ability_that_nobody_has_is_pointed_out(tmp_path):
    campaign = mage(tmp_path, "weapons: [{name: Arc, ability: Archery, difficulty: 7, potential: 4}]")
    assert ["No character has “Archery”" in warning["message"] for warning in report(campaign, "warnings")] == [True]


def test_a_fireball_rolled_on_arete(tmp_path):
    settings = "weapons: [{name: Fireball, ability: Entéléchie, ranged: yes, difficulty: 6, potential: Forces x 2}]"
    campaign = mage(tmp_path, settings, ann="powers: {arete: 4, forces: 3}\nweapons: [Fireball]")
    assert scores(campaign)["weapons"] == [{"id": "fireball", "pool": 7, "difficulty": 6, "potential": 6}]


@pytest.mark.parametrize("tens", ["double", "explode"])
def test_tens(tmp_path, tens):
    campaign = mage(tmp_path, f"rulings: {{tens: {tens}}}", ann="weapons: [dagger]")
    worth = {face: (face >= 4) - (face == 1) for face in range(1, 10)}
    top = 2 if tens == "double" else icepool.Again + 1
    pool = 3 @ icepool.Die([*worth.values(), top], again_depth=12, again_end=0)
    assert float(odds(campaign, "--defence", "none")["miss"]) == pytest.approx(
        float(pool.probability("<=", 0)), abs=1e-9
    )
    thrown = "10,2,3,10,1" if tens == "explode" else "10,2,1"
    steps = {step["id"]: step["text"] for step in attack(campaign, "--defence", "none", "--dice", thrown)["steps"]}
    assert steps["attack-roll"].endswith("Successes: 1.")


@pytest.mark.parametrize(
    ("weapons", "best", "own"), [("[small-calibre, dagger]", 7, 4), ("[]", 7, 7), ("[brawl]", 7, 5)]
)
def test_parrying_with_the_weapons_own_ability(tmp_path, weapons, best, own):
    ann = f"abilities: {{melee: 1, brawl: 2, do: 4}}\nweapons: {weapons}"
    assert scores(mage(tmp_path / "best", "", ann=ann))["defence"]["parry"] == best
    assert scores(mage(tmp_path / "own", "rulings: {parry: weapon}", ann=ann))["defence"]["parry"] == own


def test_prose_and_changes_are_wherever_the_rules_are(tmp_path):
    prose = "Un double 6 désarme <script>l’adversaire</script> [[/r 1d6]]."
    campaign = mega(tmp_path / "campaign", f"constants: {{target: 8}}\nhouse_rules: |\n  {prose}\n\n  !Second point.")
    assert prose in screen_text(campaign)
    assert "Number to reach: 8, in place of 7." in screen_text(campaign)
    assert cli("export", "rolisteam", campaign, "-o", tmp_path / "out").exit_code == 0
    lines = (tmp_path / "out/gm.txt").read_text(encoding="utf-8").splitlines()
    assert {f"- {prose}", "- !Second point.", "- Number to reach: 8, in place of 7."} <= set(lines)
    assert compiled(campaign)["house_rules"] == f"{prose}\n\n!Second point."


def test_pages_of_prose_are_all_printed(tmp_path):
    paragraphs = [f"Rule {number}: " + "a long clause, " * 60 + f"end{number}." for number in range(15)]
    text = screen_text(mega(tmp_path, f"house_rules: {json.dumps(paragraphs)}"))
    assert all(f"end{number}." in text for number in range(15))


def test_rules_lists_what_can_change_and_what_has(tmp_path):
    campaign = mega(tmp_path, "constants: {target: 8}\nformulas: {hit_points: constitution + 1}\nrulings: {tie: graze}")
    listed = cli_json("rules", campaign)
    changed = {
        name: item["value"]
        for key in ("constants", "formulas", "rulings")
        for name, item in listed[key].items()
        if item["changed"]
    }
    assert changed == {"target": 8, "hit_points": "constitution + 1", "tie": "graze"}
    assert listed["formulas"]["wound_total"]["value"] == "margin + bonus - protection"
    assert "* target: 8" in cli("rules", campaign).stdout


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_what_rules_shows_can_be_typed_back(tmp_path, game):
    listed = cli_json("rules", game)
    settings = {"formulas": {name: item["value"] for name, item in listed["formulas"].items()}}
    settings["constants"] = {name: yaml.safe_load(item["shown"]) for name, item in listed["constants"].items()}
    make = {"mega": mega, "mage": mage}[game]
    typed = make(tmp_path / "typed", "\n".join(f"{key}: {json.dumps(value)}" for key, value in settings.items()))
    assert scores(typed) == scores(make(tmp_path / "plain", ""))
    assert not any(item["changed"] for item in cli_json("rules", typed)["constants"].values())


def test_a_changed_formula_rebuilds_the_pages(tmp_path):
    campaign = mega(tmp_path / "campaign", "formulas: {hit_points: 31}")
    for points in (31, 37):
        (campaign / "campaign.yaml").write_text(f"game: mega\ntitle: T\nformulas: {{hit_points: {points}}}")
        assert cli("build", campaign, "-o", tmp_path / "out").exit_code == 0
        assert str(points) in pdf_pages((tmp_path / "out/print/sheets/ann.pdf").read_bytes())[0]
