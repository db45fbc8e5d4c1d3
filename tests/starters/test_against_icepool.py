"""The starters' odds and duels, against their rules as the screens state them, written again for icepool."""

from fractions import Fraction
from functools import cache

import icepool
import pytest
from icepool import d

from tests.support import cli_json


def chances(die):
    return {str(outcome): str(Fraction(ways, die.denominator())) for outcome, ways in die.items() if ways}


def odds(game, *arguments):
    found = cli_json("odds", *arguments, "--campaign", game)["outcomes"]
    return {{"miss": "-2", "parried": "-1"}.get(outcome, outcome): chance for outcome, chance in found.items()}


MISS, PARRIED = -2, -1


def d20_blow(bonus, armour_class, count, sides, plus, natural=None):
    def blow(face):
        if face == 1 or (face < 20 and face + bonus < armour_class):
            return MISS
        return ((count * (2 if face == 20 else 1)) @ d(sides) + plus).clip(1, None)

    return (d(20) if natural is None else natural).map(blow)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["brenna", "ogre"], d20_blow(5, 8, 1, 8, 3)),
        (["ogre", "brenna", "--advantage"], d20_blow(6, 16, 2, 6, 4, d(20).highest(2))),
        (["isaut", "brenna", "--weapon", "rapier", "--disadvantage"], d20_blow(7, 16, 1, 6, 4, d(20).lowest(2))),
        (["isaut", "bandit", "--advantage", "--disadvantage", "--modifier", "heavy-cover"], d20_blow(2, 12, 1, 8, 3)),
        # Only a natural 20 hits, and only a natural 1 misses.
        (["bandit", "brenna", "--bonus", "-20"], d20_blow(-17, 16, 1, 6, 1)),
        (["bandit", "ogre", "--bonus", "20"], d20_blow(23, 8, 1, 6, 1)),
    ],
)
def test_d20_odds(arguments, expected):
    assert odds("d20", *arguments) == chances(expected)


def degrees(skill):
    return d(100).map(lambda roll: sum(roll * divisor <= skill for divisor in (1, 2, 10)) if roll < 96 else 0)


LOCATIONS = icepool.Die({"legs": 3, "arms": 2, "torso": 4, "head": 1})
AUDE_WEARS, WATCHMAN_WEARS = {"torso": 2, "arms": 1, "legs": 2}, {"torso": 5, "head": 4}


def d100_blow(skill, parry, damage, worn, locations=LOCATIONS):
    def blow(attack, answer, location):
        if attack == 0 or answer >= attack:
            return PARRIED if attack else MISS
        more = 2 * (attack - 1) + {"torso": 1, "head": 3}.get(location, 0)
        return (damage + more - worn.get(location, 0)).clip(0, None)

    return icepool.map(blow, degrees(skill), degrees(parry), locations)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["aude", "watchman"], d100_blow(75, 50, d(8) + 2, WATCHMAN_WEARS)),
        (["watchman", "aude", "--surprised"], d100_blow(50, 0, 2 @ d(6) + 2, AUDE_WEARS)),
        (["matteo", "aude", "--modifier", "point-blank", "--bonus", "30"], d100_blow(115, 0, 2 @ d(4), AUDE_WEARS)),
        (
            ["cutpurse", "watchman", "--aim-at", "head"],
            d100_blow(15, 50, d(4) + 2, WATCHMAN_WEARS, icepool.Die(["head"])),
        ),
    ],
)
def test_d100_odds(arguments, expected):
    assert odds("d100", *arguments) == chances(expected)


@pytest.mark.parametrize(
    ("game", "fighters", "health", "lead", "blows"),
    [
        (
            "d20",
            ("isaut", "bandit"),
            (21, 9),
            d(20) + 3 - (d(20) + 1),
            (d20_blow(6, 12, 1, 8, 3), d20_blow(3, 14, 1, 6, 1)),
        ),
        (
            "d100",
            ("aude", "watchman"),
            (12, 12),
            d(10) + 7 - (d(10) + 4),
            (d100_blow(75, 50, d(8) + 2, WATCHMAN_WEARS), d100_blow(50, 75, 2 @ d(6) + 2, AUDE_WEARS)),
        ),
    ],
)
def test_a_duel(game, fighters, health, lead, blows):
    order, dealt, taken = lead.sign(), *(blow.clip(0, None).simplify() for blow in blows)

    @cache
    def ending(first, second):
        """The chances that the first is left standing, the second, or neither."""
        if not (first and second):
            return first > 0, second > 0, first == second

        def after(ahead, given, received):
            own, other = max(0, first - received), max(0, second - given)
            return (first if ahead > 0 and not other else own, second if ahead < 0 and not own else other)

        # A round in which nothing happens is played again.
        moves = icepool.map(after, order, dealt, taken).reroll([(first, second)], depth="inf")
        return [
            sum(ways / moves.denominator() * ending(*state)[side] for state, ways in moves.items()) for side in range(3)
        ]

    found = cli_json("duel", *fighters, "--campaign", game)
    assert [found["first"], found["second"], found["both"]] == pytest.approx(ending(*health), abs=1e-12)


ONE_IN_SIX = icepool.Die({1: 1, 0: 5})


def sixes(count):
    return count @ ONE_IN_SIX if count else icepool.Die([0])


def pool_blow(attribute, skill, gear, damage, armour, health):
    """The damage, and the harm that pushing does to the attacker. One with no success pushes, if it is safe."""

    def ones(count):
        """Of dice that show no six."""
        return count @ icepool.Die([1, 0, 0, 0, 0])

    def hurt(successes):
        return (damage + successes - 1 - sixes(armour)).clip(0, None) if successes else MISS

    dice, is_safe = attribute + skill + gear, health > 2

    def pushed(own_ones, gear_ones):
        return sixes(dice - own_ones - gear_ones)

    again = icepool.map(pushed, ones(attribute), ones(gear)) if is_safe else 0
    strain = ones(attribute).map(lambda kept: kept + ((attribute - kept) @ ONE_IN_SIX if kept < attribute else 0))
    return sixes(dice).map(lambda first: first or again).map(hurt), sixes(dice).map(
        lambda first: 0 if first else strain
    )


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["odile", "warlord"], pool_blow(4, 2, 2, 2, 5, 7)),
        (["samir", "odile"], pool_blow(5, 3, 2, 3, 2, 6)),
        (["looter", "samir", "--using", "sling", "--bonus", "-3"], pool_blow(3, 0, 1, 1, 0, 5)),
    ],
)
def test_pool_odds_with_what_pushing_costs(arguments, expected):
    assert odds("pool", *arguments) == chances(expected[0])
    assert cli_json("odds", *arguments, "--campaign", "pool")["actor"] == {"harm_taken": chances(expected[1])}


def open_die(sides):
    return d(sides).explode(depth=12)


def steps_blow(attack, needed, damage, toughness, vigour=None):
    """With `vigour`, the target has luck, and soaks."""

    def successes(total, least):
        return 0 if total < least else 1 + (total - least) // 4

    def soaked(wounds):
        left = (
            open_die(vigour).map(lambda roll: max(0, wounds - successes(roll, 4))) if vigour else icepool.Die([wounds])
        )
        return left.map(lambda taken: str(min(taken, 4)) if taken else "soaked")

    def suffered(blows):
        return ["glancing", "shaken"][blows] if blows < 2 else soaked(blows - 1)

    def struck(hits):
        dealt = damage + open_die(6) if hits == 2 else damage
        return dealt.map(lambda total: min(9, successes(total, toughness))).map(suffered) if hits else "miss"

    return attack.map(lambda total: min(2, successes(total, needed))).map(struck)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["ninon", "brigand"], steps_blow(icepool.highest(open_die(10), open_die(6)), 5, 2 @ open_die(6), 5)),
        (["brigand", "ninon"], steps_blow(open_die(6), 7, open_die(6) + open_die(4), 7, vigour=8)),
        (["brigand", "captain", "--using", "bow"], steps_blow(open_die(6), 4, 2 @ open_die(6), 9, vigour=8)),
        (
            ["gaspard", "captain", "--using", "lightning"],
            steps_blow(open_die(10).clip(None, 4), 4, 2 @ open_die(8), 9, vigour=8),
        ),
    ],
)
def test_steps_odds(arguments, expected):
    """Each side stops its explosions at another depth."""
    found = cli_json("odds", *arguments, "--campaign", "steps")["outcomes"]
    wanted = {outcome: float(expected.probability(outcome)) for outcome in expected}
    assert {outcome: float(Fraction(chance)) for outcome, chance in found.items()} == pytest.approx(wanted, abs=1e-6)
