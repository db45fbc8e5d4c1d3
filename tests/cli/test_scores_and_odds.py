import json

import pytest

from tests.support import EXAMPLES, MAGE_FIGHTER, MEGA_FIGHTER, NO_PANGO, cli, cli_json, run_process, write_files


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: " ".join(example["flags"]))
def test_examples_through_the_commands(example, tmp_path):
    write_files(tmp_path, {f"{side}.json": json.dumps(example[side]) for side in ("attacker", "defender")})
    attacker, defender = tmp_path / "attacker.json", tmp_path / "defender.json"
    assert cli_json("scores", attacker).items() >= example["attacker_scores"].items()
    assert cli_json("odds", attacker, defender, *example["flags"])["outcomes"] == example["outcomes"]


def test_scores_for_people_in_french():
    result = cli("scores", "tancrede okoro", "--campaign", "mega", "--lang", "fr")
    rows = [line.split() for line in result.stdout.splitlines()]
    assert ["Points", "de", "vie", "5"] in rows
    assert ["Glaive", "13", "2"] in rows


@pytest.mark.parametrize("weapon", ["2", "javelin", "JAVELOT"])
def test_a_weapon_by_position_id_or_name(weapon):
    # Attack 8 against defence 6, then margin + 3 - 4.
    outcomes = cli_json("odds", "tancrede-okoro", "corsaire-du-vide", "--weapon", weapon)["outcomes"]
    assert outcomes == {"miss": "1/6", "none": "1/4", "superficial": "5/12", "light": "1/6"}


def test_the_nearest_campaign_gives_the_rulings(tmp_path):
    files = {
        "campaign.yaml": "game: mega\ntitle: T\nrulings: {tie: graze}",
        "a/b/c.yaml": MEGA_FIGHTER + "weapons: [rifle]",
    }
    path = write_files(tmp_path, files) / "a/b/c.yaml"
    assert cli_json("odds", path, path, "--unopposed")["outcomes"]["none"] == "1/6"
    assert "none" not in cli_json("odds", path, path, "--unopposed", "--campaign", "mega")["outcomes"]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--modifier", "cover-total"], 1, "obstacle"),
        (["--modifier", "runing"], 1, "Did you mean “Running”?"),
        (["--weapon", "9"], 1, "from 1 to 3"),
        (["--weapon", "knive"], 1, "Did you mean “Knife”?"),
        (["--aim", "1"], 2, "mega has no such option"),
        (["--actions", "0"], 2, "--actions"),
    ],
)
def test_refusals(arguments, status, message):
    result = cli("odds", "ysolde-varga", "corsaire-du-vide", *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_fighters_of_two_games_are_refused(tmp_path):
    write_files(tmp_path, {"a.yaml": MEGA_FIGHTER, "b.yaml": MAGE_FIGHTER})
    result = cli("odds", tmp_path / "a.yaml", tmp_path / "b.yaml")
    assert result.exit_code == 1
    assert "b.yaml:1: error: This character is for mage" in result.stderr


def test_commands_that_print_nothing_need_no_pango(tmp_path):
    for arguments in (["scores", "linh-morvan"], ["compile", "mega"], ["export", "foundry", "mage"]):
        done = run_process(*arguments, prelude=NO_PANGO, cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, "")


def test_a_missing_pango_gives_the_install_command(tmp_path):
    done = run_process("screen", "mega", prelude=NO_PANGO, cwd=tmp_path)
    assert done.returncode == 1
    assert "libpango-1.0-0" in done.stderr
    assert "Traceback" not in done.stderr
