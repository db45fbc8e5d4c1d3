import pytest

from tests.support import MAGE_FIGHTER, MEGA_FIGHTER, cli, cli_json, write_files

BAD = {
    "unknown weapon": (
        MEGA_FIGHTER + "weapons:\n- knife\n- pistl",
        7,
        "Unknown weapon “pistl”. Did you mean “Pistol”?",
    ),
    "bonus out of range": (
        MEGA_FIGHTER + "weapons:\n- id: pistol\n  bonus: 9",
        7,
        "outside the range of Pistol, 3–5. Did you mean 5?",
    ),
    "armour out of range": (MEGA_FIGHTER + "armour: [energy-field (7)]", 5, "4–6"),
    "unknown wound": (MEGA_FIGHTER + "wounds: [lihgt]", 5, "Did you mean “Light”?"),
    "misspelt key": (MEGA_FIGHTER + "wepons: [knife]", 5, "Did you mean"),
    "open bracket": (MEGA_FIGHTER + "weapons: [knife\narmour: [steel]", 5, "not closed"),
    "tab": (MEGA_FIGHTER + "weapons:\n\t- knife", 6, "not tabs"),
    "colon in text": (MEGA_FIGHTER + "notes: a: b", 5, "in quotes"),
    "duplicate key": (MEGA_FIGHTER + "name: Other", 5, "given twice"),
    "key in both languages": (MEGA_FIGHTER + "nom: Other", 5, "given twice"),
    "python tag": (MEGA_FIGHTER + "notes: !!python/name:os.system", 5, "in quotes"),
    "missing characteristic": (MEGA_FIGHTER.replace("reflex: 7, ", ""), 3, "Reflex is missing"),
    "misspelt characteristic": (MEGA_FIGHTER.replace("reflex", "reflx"), 3, "Did you mean “Reflex”?"),
    "misspelt skill": (MEGA_FIGHTER.replace("shooting", "shoting"), 4, "would count as 0. Did you mean “Shooting”?"),
    "not a number": (MEGA_FIGHTER.replace("blades: 4", "blades: four"), 4, "a whole number"),
    "fraction": (MEGA_FIGHTER.replace("blades: 4", "blades: 4.5"), 4, "a whole number"),
    "score limit": (MEGA_FIGHTER.replace("blades: 4", "blades: 51"), 4, "limit of 50"),
    "name limit": (MEGA_FIGHTER.replace("Maëlle", "a" * 201), 2, "limit of 200"),
    "note limit": (MEGA_FIGHTER + "notes: " + "a" * 20_001, 5, "limit of 20,000"),
    "unknown game": (MEGA_FIGHTER.replace("mega", "megga"), 1, "Did you mean"),
    "no game": (MEGA_FIGHTER.replace("game: mega\n", ""), 1, "“game: mega”"),
    "newer format": (MEGA_FIGHTER + "format: 3", 5, "newer vttbridge"),
    "aggravated": (MAGE_FIGHTER + "aggravated: 2", 5, "at least 2 crosses"),
    "score in the wrong group": (MAGE_FIGHTER + "powers: {Vigilance: 2}", 5, "belongs under “abilities”"),
}


@pytest.mark.parametrize(("text", "line", "cause"), BAD.values(), ids=BAD)
def test_bad_input_gets_the_file_the_line_and_the_cause(text, line, cause, tmp_path):
    result = cli("scores", write_files(tmp_path, {"a.yaml": text}) / "a.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert any(f"a.yaml:{line}: error: " in message and cause in message for message in result.stderr.splitlines()), (
        result.stderr
    )


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    write_files(tmp_path, {"maelle.yaml": MEGA_FIGHTER})
    result = cli("scores", tmp_path / "maele.yaml")
    assert result.exit_code == 1
    assert "No such file or folder. Did you mean “maelle.yaml”?" in result.stderr


@pytest.mark.parametrize("text", ["", "# nothing", "just words", "[1, 2]", "\x00\x01"])
def test_a_file_with_no_character_is_refused(text, tmp_path):
    result = cli("scores", write_files(tmp_path, {"a.yaml": text}) / "a.yaml")
    assert result.exit_code == 1
    assert "a.yaml" in result.stderr


@pytest.mark.parametrize(
    "weapons",
    [
        "weapons: [{id: pistol, bonus: 4, specialisation: 1}, knife]",
        "ARMES :\n  - Nom: Pistolet\n    Bonus: +4\n    Spécialisation: 1\n  - couteau",
        "armes: Pistolet (4, spécialisation 1), Couteau",
        "armes:\xa0\n\xa0\xa0- Pistolet: {bonus: 4, spe: 1}\n\xa0\xa0- Couteau",
    ],
)
def test_ways_to_write_weapons(weapons, tmp_path):
    scores = cli_json("scores", write_files(tmp_path, {"a.yaml": MEGA_FIGHTER + weapons}) / "a.yaml")
    assert scores["weapons"] == [{"id": "pistol", "attack": 13, "bonus": 4}, {"id": "knife", "attack": 11, "bonus": 1}]


def test_a_creature_is_a_warning(tmp_path):
    result = cli(
        "scores", write_files(tmp_path, {"a.yaml": MEGA_FIGHTER.replace("strength: 4", "strength: 12")}) / "a.yaml"
    )
    assert result.exit_code == 0
    assert "a.yaml:3: warning: Maëlle: Strength is 12" in result.stderr
