"""What holds for every attack."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.games.fights import campaign, enumerated, mage, mega, parts_of, showing, strike, stunner, told
from tests.games.surface import Dice

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow])


def entries(game_id, table):
    return st.sampled_from(list(campaign(game_id).tables.by_id[table]))


def scores(names, low, high):
    return st.fixed_dictionaries({name: st.integers(low, high) for name in names.split()})


def switches(**choices):
    return st.fixed_dictionaries({name: st.sampled_from(values.split()) for name, values in choices.items()})


MEGA_FIGHTERS = st.builds(
    mega,
    entries("mega", "weapons"),
    characteristics=scores("reflex decision strength adaptation", 1, 9),
    skills=scores("unarmed blades thrown shooting", 0, 10),
    armour=st.lists(entries("mega", "armour"), unique=True),
    wounds=st.lists(st.sampled_from(["superficial", "light"]), max_size=2),
)
MEGA_RULINGS = switches(characteristic="physical best", tie="hit graze", protections="best sum")


def mega_attacks(thrill, attackers=MEGA_FIGHTERS, defenders=MEGA_FIGHTERS):
    options = {"rulings": MEGA_RULINGS, "bonus": st.integers(-4, 8), "actions": st.integers(1, 3), "thrill": thrill}
    return st.builds(strike, st.just("mega"), attackers, defenders, **options)


def mage_attacks(most, ones="cancel ignore", **options):
    """Pools have `most` dice of Dexterity at most, and as many of an ability."""
    fighters = st.builds(
        mage,
        entries("mage", "weapons"),
        attributes=scores("dexterity", most // 2 + 1, most),
        abilities=scores("dodge intuition brawl do melee firearms", 1, most),
        powers=scores("potence fortitude", 0, 2),
        armour=st.lists(st.sampled_from(["special-forces-boosted", "kevlar-vest"]), max_size=1),
        crosses=st.integers(0, 2),
    )
    return st.builds(
        strike,
        st.just("mage"),
        fighters,
        fighters,
        rulings=switches(ones=ones, odd_point="damage successes", two_guns="half-pool divide"),
        defence=st.sampled_from(["dodge", "instinct", "none"]),
        two_weapons=st.booleans(),
        **options,
    )


def throws_by_successes(dice, difficulty, ones_cancel=True):
    """For each number of successes, one throw of d10 that gives it, and the chance of all those that do."""
    examples, ways = {}, Counter()
    for hits in range(dice + 1):
        for ones in range(dice - hits + 1):
            blanks, successes = dice - hits - ones, max(0, hits - ones * ones_cancel)
            if (
                count := comb(dice, hits)
                * comb(dice - hits, ones)
                * (11 - difficulty) ** hits
                * (difficulty - 2) ** blanks
            ):
                examples[successes] = [10] * hits + [1] * ones + [2] * blanks
                ways[successes] += count
    return {successes: (faces, Fraction(ways[successes], 10**dice)) for successes, faces in examples.items()}


@pytest.mark.parametrize("ones", ["cancel", "ignore"])
@settings(seeded, max_examples=50)
@given(st.data())
def test_the_odds_of_large_pools_are_those_of_their_throws(ones, data):
    """Too many throws to try each, so one stands for all that have its successes. Nothing is scaled to sum to 1."""
    attack = data.draw(mage_attacks(5, ones, bonus=st.integers(4, 6), difficulty=st.integers(-4, 4)))
    rolls, expected = attack.rolls(), Counter()
    all_tens = showing(attack, **{roll.id: roll.count for roll in rolls})
    pools = [throws_by_successes(*told(all_tens, f"{roll.id}-roll")[0][:2], ones == "cancel") for roll in rolls]
    for throws in product(*(pool.values() for pool in pools)):
        outcome = attack.resolve({roll.id: faces for roll, (faces, _) in zip(rolls, throws, strict=True)}).outcome
        expected[outcome] += prod(chance for _, chance in throws)
    assert attack.odds() == dict(expected)


@seeded
@given(mega_attacks(st.just(False)))
def test_a_better_mega_roll_never_gives_a_lighter_wound(attack):
    order = ["miss", "none", "superficial", "light", "serious", "mortal"]
    outcomes = [attack.resolve({"attack": [total // 2, total - total // 2]}).outcome for total in range(2, 13)]
    assert outcomes == sorted(outcomes, key=order.index)


@settings(seeded, max_examples=40)
@given(mega_attacks(st.booleans()))
def test_mega_odds_count_every_throw(attack):
    assert attack.odds() == enumerated(attack)


@settings(seeded, max_examples=10)
@given(
    mega_attacks(
        st.just(False),
        st.builds(stunner, st.builds(Dice, st.just(1), st.integers(2, 6), st.integers(-1, 2))),
        st.builds(mega, armour=st.sampled_from([[], ["steel"]])),
    )
)
def test_paralysis_odds_count_every_throw(attack):
    assert attack.odds() == enumerated(attack)


@settings(seeded, max_examples=6)
@given(mage_attacks(1))
def test_mage_odds_count_every_throw(attack):
    assert attack.odds() == enumerated(attack)


def test_divided_odds_count_every_throw():
    # Both pools are at difficulty 6, where 2 to 5 act alike, and 6 to 10.
    gunner, target = mage("submachine-gun", abilities={"firearms": 1}), mage(abilities={"dodge": 1}, crosses=4)
    for request in ({"divide": True}, {"split": (1, 1, 2)}, {}):
        attack = strike("mage", gunner, target, **request)
        assert attack.odds() == enumerated(attack, {1: 1, 2: 4, 6: 5})


def partitions(total, largest):
    if not total:
        yield ()
    for size in range(min(total, largest), 0, -1):
        yield from ((size, *rest) for rest in partitions(total - size, size))


@settings(seeded, max_examples=60)
@given(
    attacker=st.builds(
        mage,
        st.just("submachine-gun") | entries("mage", "weapons"),
        attributes=scores("strength", 1, 5),
        powers=scores("potence", 0, 3),
    ),
    defender=st.builds(
        mage,
        attributes=scores("dexterity stamina", 1, 3),
        abilities=scores("dodge", 1, 2),
        armour=st.sampled_from([[], ["special-forces-boosted"]]),
    ),
    successes=st.integers(1, 9),
)
def test_the_best_division_is_that_of_brute_force(attacker, defender, successes):
    in_two = not attacker.weapons[0].entry.divided
    options = {"bonus": 6, "two_weapons": in_two, "rulings": {"two_guns": "divide"}}
    best = showing(strike("mage", attacker, defender, divide=True, **options), attack=successes)
    dodges = throws_by_successes(*told(best, "defence-roll")[0][:2])

    def mean(parts):
        attack = strike("mage", attacker, defender, split=parts, **options)
        outcomes = {stopped: showing(attack, attack=successes, defence=stopped).outcome for stopped in dodges}
        return sum(int(outcome) * dodges[stopped][1] for stopped, outcome in outcomes.items() if outcome != "miss")

    # Larger parts come first, and `max` keeps the first of equals.
    allowed = [parts for parts in partitions(successes, successes) if len(parts) <= 2 or not in_two]
    assert parts_of(best) == max(allowed, key=mean)


@seeded
@given(st.integers(0, 20), st.lists(st.integers(1, 8), min_size=1, max_size=5), st.integers(0, 25))
def test_a_division_loses_successes_to_the_defence_only(successes, asked, defence):
    attack = strike("mage", mage("submachine-gun"), mage(abilities={"dodge": 22}), split=asked, bonus=17)
    shots = showing(attack, attack=successes, defence=defence)
    assert sum(parts_of(shots)) == successes
    assert len(parts_of(shots)) <= len(asked)
    kept = [kept for _, kept, _ in told(shots, "part")] + [kept for (kept,) in told(shots, "kept")]
    assert sum(kept) == max(0, successes - defence)
