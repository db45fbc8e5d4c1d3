import random
from collections import Counter
from functools import cache
from math import sqrt

import pytest

from tests.games.surface import Situation, duel
from tests.support import EXAMPLES, campaign_of, character_of, write_files

PLAIN = {"reflex": 5, "adaptation": 5, "strength": 5, "constitution": 5}


def fighters(example):
    campaign = campaign_of(example["attacker"]["game"])
    return campaign, [character_of(campaign, **example[side]) for side in ("attacker", "defender")]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["flags"][0])
def test_the_examples(example):
    campaign, pair = fighters(example)
    result = duel(campaign.game, campaign.tables, *pair)._asdict()
    assert {key: result[key] for key in example["duel"]} == pytest.approx(example["duel"], abs=1e-9)


def shoots(fighter):
    return bool(fighter.weapons) and fighter.weapons[0].entry.ability == "firearms"


def tactics(campaign, attacker, defender):
    """In Mage a blow is parried, and a fighter who can dodge holds one die back against a gun. MEGA has none."""
    if campaign.game.id == "mega":
        return {}
    reserve = int(shoots(defender) and attacker.abilities.get("dodge", 0) > 0)
    return {"defence": None if shoots(attacker) else "parry", "reserve": reserve}


def initiative_of(throw, dice):
    faces = [dice.randint(1, throw.sides) for _ in range(throw.count)]
    if throw.difficulty is None:
        return sum(faces) + throw.plus
    return max(0, sum(face >= throw.difficulty for face in faces) - throw.ones_cancel * faces.count(1))


def attack_of(campaign, attacker, defender):
    game, tables = campaign.game, campaign.tables
    request = game.request(**tactics(campaign, attacker, defender))
    return game.attack(Situation(tables, attacker, defender, game.armed(tables, attacker).weapons[0], request))


def rolled(attack, dice):
    """No roll of these attacks depends on another."""
    return attack.resolve({roll.id: dice.choices(range(1, roll.sides + 1), k=roll.count) for roll in attack.rolls()})


def fought(campaign, start, dice, runs):
    """Who stands, and after how many rounds, by the code that `attack` runs. What no die decides is remembered."""
    game, tables, characters = campaign.game, campaign.tables, {}

    def kept(character):
        characters[key := character.model_dump_json()] = character
        return key

    # The first of the throws that a player is given.
    throw = cache(lambda one: game.throws(tables, characters[one], campaign.words)[0][1])
    is_able = cache(lambda one: game.condition(tables, characters[one]) == "able")
    attack = cache(lambda one, other: attack_of(campaign, characters[one], characters[other]))
    harmed = cache(lambda one, harm: kept(game.harmed(tables, characters[one], dict(harm))))

    def fight(pair):
        for rounds in range(1, 500):
            initiative = [initiative_of(throw(fighter), dice) for fighter in pair]
            before = list(pair)
            for side in sorted((0, 1), key=lambda side: -initiative[side]):
                seen = before if initiative[0] == initiative[1] else pair
                if is_able(seen[side]):
                    harm = rolled(attack(seen[side], seen[1 - side]), dice).harms[0]
                    pair[1 - side] = harmed(pair[1 - side], tuple(harm.items()))
            if not all(standing := tuple(map(is_able, pair))):
                return standing, rounds
        raise AssertionError("these duels have no stalemate")

    keys = [kept(character) for character in start]
    return [fight(list(keys)) for _ in range(runs)]


def near(count, runs, chance):
    return abs(count / runs - chance) <= 4 * sqrt(chance * (1 - chance) / runs) + 1 / runs


@pytest.mark.parametrize("position", [5, 9, 21, 28])
def test_simulation_agrees_with_the_exact_figures(position):
    campaign, pair = fighters(EXAMPLES[position])
    dice, runs = random.Random(position), 1000
    attack = attack_of(campaign, *pair)
    seen = Counter(rolled(attack, dice).outcome for _ in range(runs))
    assert seen.keys() <= attack.odds().keys()
    assert all(near(seen[outcome], runs, chance) for outcome, chance in attack.odds().items())
    exact, results = duel(campaign.game, campaign.tables, *pair), fought(campaign, pair, dice, runs)
    standing = Counter(result[0] for result in results)
    assert near(standing[True, False], runs, exact.first)
    assert near(standing[False, False], runs, exact.both)
    assert sum(result[1] for result in results) / runs == pytest.approx(exact.rounds, rel=0.06)


def test_a_stalemate_has_no_length_and_a_fallen_fighter_no_round():
    campaign = campaign_of("mega")
    shielded = character_of(campaign, characteristics=PLAIN, armour=["energy-field (6)"])
    fallen = character_of(campaign, characteristics=PLAIN, wounds=["mortal"])
    assert duel(campaign.game, campaign.tables, shielded, shielded) == (0, 0, 0, 1, None, 0)
    assert duel(campaign.game, campaign.tables, fallen, shielded) == (0, 1, 0, 0, 0, 0)


def test_paralysis_ends_a_duel():
    campaign = campaign_of("mega")
    stunner = {"entry": {"name": "S", "bonus": 0, "class": "energy", "skill": "blades", "paralysis": "1d6 + 30"}}
    one = character_of(campaign, characteristics=PLAIN, weapons=[stunner], armour=["energy-field (6)"])
    result = duel(campaign.game, campaign.tables, one, character_of(campaign, characteristics=PLAIN))
    assert (result.first, result.rounds) == pytest.approx((1, 36 / 21))


def test_wounds_that_cost_nothing_are_sampled_and_not_followed_for_ever(tmp_path):
    campaign = campaign_of(
        write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: T\nwounds: {superficial: {constitution: 0}}"})
    )
    fighter = character_of(campaign, characteristics=PLAIN)
    result = duel(campaign.game, campaign.tables, fighter, fighter)
    assert 0 < result.margin < 0.005
    assert result.first == pytest.approx(result.second, abs=3 * result.margin)


def test_a_sturdy_beast_with_many_states_of_health_gets_a_result(tmp_path):
    campaign = campaign_of(
        write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: T\nwounds: {light: {penalty: -1}}"})
    )
    pair = [
        character_of(campaign, characteristics=PLAIN | {"constitution": health}, weapons=["knife"])
        for health in (6, 25)
    ]
    exact, dice, runs = duel(campaign.game, campaign.tables, *pair), random.Random(1), 1000
    wins = sum(standing == (True, False) for standing, _ in fought(campaign, pair, dice, runs))
    assert near(wins, runs, exact.first)
