"""What the rules count through a round, and the statuses that they know."""

from functools import cache

import pytest

from tests.support import campaign_of, character_of
from tests.web.bundle import ask
from vttbridge.model.compendium import Compendium, character_json

MAGE = {"attributes": dict.fromkeys(("strength", "dexterity", "stamina", "perception", "wits"), 2)}
SCORES = {
    "mage": MAGE | {"abilities": {"dodge": 2, "melee": 3, "firearms": 3}, "weapons": ["dagger", "shotgun"]},
    "mega": {
        "characteristics": {"reflex": 5, "adaptation": 5, "strength": 5, "constitution": 5},
        "weapons": ["knife", "rifle"],
    },
}
BLOW, SHOT = 0, 1


@cache
def rules_of(game):
    return Compendium(campaign_of(game)).engine_rules()


def asked(game, name, *given):
    return ask([rules_of(game)], [[name, 0, *given]])[0]


def fighter(game, statuses=(), **round_):
    return asked(
        game, "inFight", character_json(character_of(campaign_of(game), **SCORES[game]), "en"), round_, statuses
    )


def attack(game, attacker, defender, weapon, **request):
    situation = {"attacker": attacker, "defender": defender, "bystanders": [], "weapon": attacker["weapons"][weapon]}
    return asked(game, "attack", situation | {"request": request}, [])


@pytest.mark.parametrize(
    ("weapon", "round_", "dice", "used"),
    [
        (BLOW, {}, 5, {"parried": 1}),
        (BLOW, {"parried": 1}, 4, {}),
        (BLOW, {"parried": 1, "parries": 1}, 5, {"parried": 2}),
        (SHOT, {}, 2, {}),
        (SHOT, {"dodges": 1}, 4, {"dodged": 1}),
        (SHOT, {"dodges": 1, "dodged": 1}, 2, {}),
    ],
)
def test_a_mage_defends_with_what_is_left(weapon, round_, dice, used):
    """A parry has 5 dice here, a dodge 4 and instinct 2."""
    target = fighter("mage", **round_)
    assert attack("mage", target, target, weapon)["rolls"][1]["count"] == dice
    assert asked("mage", "defended", target, target["weapons"][weapon], {}) == used


def test_a_defence_that_is_used_up_is_refused():
    spent = fighter("mage", parried=1)
    assert attack("mage", spent, spent, BLOW, defence="parry-shield")["refusal"]["id"] == "no-parry-left"
    assert attack("mage", spent, spent, SHOT, defence="dodge")["refusal"]["id"] == "no-dodge-left"


def test_reserves_cost_dice_and_show_what_is_left():
    wary = fighter("mage", dodges=2, parries=1, dodged=1)
    reserves = [asked("mage", "roundOptions", wary, wary, weapon) for weapon in wary["weapons"]]
    assert reserves == [{"reserve": 3}, {"reserve": 2}]
    assert asked("mage", "leftInRound", wary) == [{"id": "dodges-left", "value": 1}, {"id": "parries-left", "value": 2}]
    assert asked("mage", "leftInRound", fighter("mage", dodges=3))["refusal"]["id"] == "reserve-ranged"
    assert asked("mage", "leftInRound", fighter("mage", parries=4))["refusal"]["id"] == "reserve-parries"


def test_megas_declarations_count_in_melee_only():
    one, other = fighter("mega", declares="attack", actions=2), fighter("mega", declares="defend")
    assert [asked("mega", "roundOptions", one, other, weapon) for weapon in one["weapons"]] == [
        {"actions": 2, "declares": "attack", "defender_declares": "defend"},
        {"actions": 2},
    ]


def test_paralysis_stops_a_fighter_and_counts_in_the_odds():
    assert asked("mega", "statusesOf", {"paralysis": 7}) == [{"id": "paralysed", "rounds": None, "minutes": 7}]
    assert asked("mega", "statusesOf", {"wound": "light"}) == []
    free, stunned = fighter("mega"), fighter("mega", ["paralysed"])
    assert attack("mega", stunned, free, BLOW)["refusal"]["id"] == "cannot-act"
    # 2d6 + 5 − 5 against 7, then with no defence.
    misses = [attack("mega", free, target, BLOW)["odds"][0].get("miss", 0) for target in (free, stunned)]
    assert misses == pytest.approx([15 / 36, 0])
