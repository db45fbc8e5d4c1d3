"""Actions from the command line: what they cost, what is asked, and what is refused."""

import pytest

from tests.rules.probe import errors_of, game_with
from tests.support import cli, cli_json, write_files

STEPS, POOL = ("--campaign", "steps"), ("--campaign", "pool")


def test_odds_give_the_health_afterwards_and_what_the_actor_spends():
    found = cli_json("odds", "gaspard", "brigand", "--using", "spark", *STEPS)
    assert (list(found["health"]), found["actor"], found["margin"]) == (["0", "1"], {"mana": {"9": "1"}}, 0)
    assert found["health"]["0"] == found["out"]


def test_a_choice_is_given_or_left_to_the_tactics():
    blow = ("attack", "odile", "looter", *POOL, "--seed", "3")
    pushed, kept = (cli_json(*blow, "--choose", f"push={answer}") for answer in ("yes", "no"))
    assert ["pushed" in [step["id"] for step in one["steps"]] for one in (pushed, kept)] == [True, False]
    assert cli_json(*blow)["steps"] in (pushed["steps"], kept["steps"])


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        (["ninon", "brigand", "--using", "lightning", *STEPS], "Mana: 0, and it takes 3."),
        (["ninon", "brigand", "--action", "blast", *STEPS], "has nothing to do that with"),
        (["gaspard", "--using", "spark", *STEPS], "needs a target"),
        (["gaspard", "ninon", "--action", "recover", *STEPS], "takes no target"),
        (["gaspard", "--action", "recovr", *STEPS], "Did you mean"),
        (["odile", "--action", "sleep", "--bonus", "2", *POOL], "Free bonus"),
        (["odile", "looter", "--choose", "push=maybe", *POOL], "with one of"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(arguments, fault):
    result = cli("attack", *arguments)
    assert (result.exit_code, fault in result.stderr) == (1, True), result.stderr


def test_several_exploding_rolls_that_are_added_have_exact_odds(tmp_path):
    game = tmp_path / "game"
    assert cli("new-game", game, "--from", "steps").exit_code == 0
    whole = cli_json("odds", "ninon", "captain", "--campaign", game)["outcomes"]
    rules = (game / "rules.txt").read_text(encoding="utf-8")
    one_roll = 'damage = attacker rolls exploding(attacker.damage_with(weapon) + d(hits - 1, 6)) as "damage"'
    three_rolls = """blade = attacker rolls exploding(weapon.damage) as "damage"
    muscle = attacker rolls die(attacker.strength) as "muscle"
    more = attacker rolls die(6) as "more" when hits = 2
    damage = blade + muscle + more"""
    assert one_roll in rules
    write_files(game, {"rules.txt": rules.replace(one_roll, three_rolls)})
    assert cli_json("odds", "ninon", "captain", "--campaign", game)["outcomes"] == whole


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ('steps "a":\n    do "a"\nstart of turn:\n    do "a"', "a → a"),
        ('steps "idle":\n    x = 1', "Nothing does the steps"),
        ("start of turn:\n    set nobody = 1", "nobody"),
    ],
)
def test_a_fault_in_named_steps_or_a_change_is_placed(tmp_path, steps, fault):
    first = errors_of(game_with(tmp_path, {"sheet.txt": steps}))[0]
    assert first.startswith("sheet.txt:") and fault in first
