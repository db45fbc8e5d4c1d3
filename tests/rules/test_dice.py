"""Each way to write dice, against icepool and in both engines."""

from fractions import Fraction

import icepool
import pytest
from icepool import d

from tests.rules.probe import values_of
from tests.web.bundle import ask
from vttbridge.rules.dice import parsed, results
from vttbridge.rules.errors import RulesError

FUDGE = icepool.Die([-1, 0, 1])
WRITTEN = {
    "1": icepool.Die([1]),
    "d8": d(8),
    "1d6 + 1d4 + 2": d(6) + d(4) + 2,
    "4dF": 4 @ FUDGE,
    "4dF + 1d6 - 1": 4 @ FUDGE + d(6) - 1,
    "2d20kh1": d(20).highest(2),
    "2d20kl1": d(20).lowest(2),
    "4d6kh3": d(6).highest(4, 3),
    "5d8kl2 + 1": d(8).lowest(5, 2) + 1,
    "1d8!": d(8).explode(depth=21),
    "d66": 10 * d(6) + d(6),
}


@pytest.mark.parametrize(("written", "expected"), WRITTEN.items())
def test_the_chance_of_each_total(written, expected):
    dice = parsed(written)
    found = {result.total: Fraction(ways, dice.throws) for result, ways in results(dice)}
    assert found == {total: expected.probability(total) for total in expected}
    assert parsed(str(dice)) == dice


def test_the_rules_read_them_as_cells_do():
    with_dice = [written for written in WRITTEN if "d" in written]
    assert values_of(f"results({written})" for written in with_dice) == [tuple(WRITTEN[one]) for one in with_dice]


def test_a_browser_reads_and_writes_them_alike():
    stored = ask([], [["storedDice", None, written] for written in WRITTEN])
    assert ask([], [["diceText", None, dice] for dice in stored]) == [str(parsed(written)) for written in WRITTEN]


@pytest.mark.parametrize(
    ("written", "faces", "total"),
    [("4dF", [-1, 0, 1, -1], -1), ("d66", [3, 5], 35), ("4d6kh3", [2, 6, 1, 4], 12), ("1d6! + 1d4", [6, 2, 3], 11)],
)
def test_they_are_typed_as_their_faces(written, faces, total):
    [dice] = ask([], [["storedDice", None, written]])
    assert ask([], [["nextDice", None, "roll", dice, faces], ["total", None, dice, faces]]) == [[], total]


@pytest.mark.parametrize("written", ["201d6", "1d1001", "2d6kh1!", "1d2!", "+".join(["1d4"] * 7)])
def test_dice_past_a_limit_are_refused(written):
    with pytest.raises(RulesError):
        parsed(written)


def test_mod_has_the_sign_of_its_divisor_and_a_loop_takes_several_lists():
    formulas = ["7 mod 3", "-1 mod 3", "1 + 8 mod 3 * 2", "[a * b for a in 1..2 for b in [10, 100] where a * b < 200]"]
    assert values_of(formulas) == [1, 2, 5, (10, 100, 20)]
