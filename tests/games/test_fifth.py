"""Fifth edition against icepool, which is given the rules afresh."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6, d8, d20

from tests.support import ROOT, cli, cli_json, write_files


def damage_of(*arguments):
    outcomes = cli_json("odds", *arguments, "--campaign", "fifth")["outcomes"]
    found = {}
    for id_, chance in outcomes.items():
        lost = 0 if id_ == "miss" else int(id_)
        found[lost] = found.get(lost, 0) + Fraction(chance)
    return found


def chances(die):
    return {outcome: Fraction(count, die.denominator()) for outcome, count in die.items() if count}


def blow(die, to_hit, against, dice, plus):
    def dealt(face):
        return 2 @ dice + plus if face == 20 else dice + plus if face > 1 and face + to_hit >= against else 0

    return die.map(dealt)


@pytest.mark.parametrize(
    ("flags", "die"),
    [
        ((), d20),
        (("--advantage",), icepool.highest(d20, d20)),
        (("--disadvantage",), icepool.lowest(d20, d20)),
        (("--advantage", "--disadvantage"), d20),
    ],
)
def test_a_weapon(flags, die):
    assert damage_of("hild", "kiln-wyrm", *flags) == chances(blow(die, 7, 16, d8, 4))


def test_a_bite_with_fire_in_it_and_one_who_is_immune():
    assert damage_of("kiln-wyrm", "hild") == chances(blow(d20, 7, 18, 2 @ d8 + d6, 4))
    assert damage_of("kiln-wyrm", "kiln-wyrm") == chances(blow(d20, 7, 16, 2 @ d8, 4))


def test_a_breath_is_halved_by_a_save():
    expected = (d20 + 1 >= 14).if_else(7 @ d6 // 2, 7 @ d6)
    assert damage_of("kiln-wyrm", "hild", "--weapon", "kiln-breath") == chances(expected)


def test_a_whole_turn_is_both_attacks():
    odds = cli_json("odds", "hild", "kiln-wyrm", "--campaign", "fifth", "--turn")
    expected = (95 - 2 @ blow(d20, 7, 16, d8, 4)).clip(0, None)
    assert {int(left): Fraction(chance) for left, chance in odds["health"].items()} == chances(expected)


@pytest.fixture
def day(tmp_path):
    files = {f"characters/{path.name}": path.read_bytes() for path in (ROOT / "compendium/fifth/characters").iterdir()}
    files |= {"campaign.yaml": "game: fifth\ntitle: T\n", "encounters/lair.yaml": "foes: [kiln-wyrm]\n"}
    files["encounters/ford.yaml"] = "foes: [3 x bog-raider]\n"
    files["encounters/thrift.yaml"] = "foes: [3 x bog-raider]\nown_tactics: {anselme: sparing}\n"
    return write_files(tmp_path, files)


def test_a_day_carries_what_was_spent_and_a_long_rest_gives_it_back(day):
    def wins(*arguments):
        return cli_json("encounter", *arguments, "--campaign", day)["stages"][-1]["party"]

    fresh = cli_json("encounter", "lair", "--campaign", day)["party"]
    assert wins("ford", "lair") < fresh - 0.1
    assert wins("ford", "lair", "--rest", "long") == pytest.approx(fresh, abs=0.015)


def test_the_party_that_starts_the_day_goes_on(day):
    write_files(day, {"encounters/alone.yaml": "party: [hild]\nfoes: [bog-raider]\n"})
    last = cli_json("encounter", "alone", "ford", "--campaign", day)["stages"][-1]
    assert [one["id"] for one in last["fighters"] if one["side"] == "party"] == ["hild"]


def test_the_answer_tells_a_fight_and_names_what_it_left_out(day):
    told = cli("encounter", "lair", "--campaign", day, "--story").stdout
    assert "Not counted for Kiln wyrm: Glow." in told and "Round 1" in told
    assert "It takes a slot" in cli("encounter", "ford", "--campaign", day, "--story").stdout
    assert "It takes a slot" not in cli("encounter", "thrift", "--campaign", day, "--story").stdout
