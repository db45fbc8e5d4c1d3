"""Times the duel of two sample characters, by our solver or as a Markov chain in icepool.

icepool rolls the dice and solves the chain. The scores, and what each success deals, are plain numbers that our core
gives before the clock starts.
"""

import gc
import json
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import icepool

from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.problems import Problems
from vttbridge.reading.campaign.loader import Overrides, load

# For a side (0 or 1) and the damage that each has taken: its initiative, and the damage that it deals.
Rolls = tuple[Callable[[int, int], Any], Callable[[int, int, int], Any], list[int], list[int]]


def mega_rolls(campaign: Campaign, pair: Any) -> Rolls:
    """In the stock tables a wound's penalty equals its lost Constitution, so one number is the whole state."""
    scores = [campaign.game.scores(campaign.tables, fighter) for fighter in pair]
    entries = [fighter.weapons[0].entry.model_dump(by_alias=True) for fighter in pair]
    wounds = [wound.model_dump() for wound in campaign.tables.wounds]

    @cache
    def roll() -> Any:
        return 2 @ icepool.d6

    def lost(total: int) -> Any:
        wound = next(wound for wound in wounds if wound["max"] is None or total <= wound["max"])
        return 99 if wound["incapacitates"] else wound["constitution"]

    def blow(side: int, own: int, other: int) -> Any:
        weapon, entry, target = scores[side]["weapons"][0], entries[side], scores[1 - side]
        defence = target["defence"].get(entry["skill"], target["defence"]["ranged"])
        margin = roll() + (weapon["attack"] - own) - (defence - other) - 7
        net = weapon["bonus"] - target["protection"][entry["class"]]
        return margin.map(lambda value: 0 if value < 0 else lost(value + net))

    health = [score["hit_points"] for score in scores]
    return lambda side, own: roll() + scores[side]["initiative"] - own, blow, [0, 0], health


def crosses_by_successes(campaign: Campaign, attacker: Any, defender: Any) -> list[int]:
    """What a Mage blow deals when each number of successes gets past the defence."""
    request = campaign.game.request.model_validate({"defence": "none"})
    attack = campaign.game.attack(Situation(campaign.tables, attacker, defender, attacker.weapons[0], request))
    dice = attack.rolls()[0].count
    throws = ([10] * successes + [2] * (dice - successes) for successes in range(1, dice + 1))
    return [0, *(int(attack.resolve({"attack": faces}).outcome) for faces in throws)]


def mage_rolls(campaign: Campaign, pair: Any) -> Rolls:
    """Both fighters have melee weapons."""
    hurt = [[fighter.model_copy(update={"crosses": crosses}) for crosses in range(7)] for fighter in pair]
    scores = [[campaign.game.scores(campaign.tables, state) for state in states] for states in hurt]
    dealt = [crosses_by_successes(campaign, pair[side], pair[1 - side]) for side in (0, 1)]

    @cache
    def successes(dice: int, difficulty: int) -> Any:
        return (dice @ icepool.d10.map(lambda face: (face >= difficulty) - (face == 1))).clip(0, None)

    def blow(side: int, own: int, other: int) -> Any:
        weapon, parry = scores[side][own]["weapons"][0], scores[1 - side][other]["defence"]["parry"]
        kept = successes(weapon["pool"], weapon["difficulty"]) - successes(parry, 6)
        return kept.map(lambda count: dealt[side][max(0, count)])

    start = [fighter.crosses for fighter in pair]
    return lambda side, own: successes(scores[side][own]["initiative"], 4), blow, start, [7, 7]


def in_icepool(rolls: Rolls) -> float:
    initiative, blow, start, health = rolls

    @cache
    def strike(side: int, own: int, other: int) -> Any:
        return (
            (blow(side, own, other) + other).clip(None, health[1 - side])
            if own < health[side]
            else icepool.Die([other])
        )

    def one_round(a: int, b: int) -> Any:
        if a == health[0] or b == health[1]:
            return a, b
        orders = {
            1: strike(0, a, b).map(lambda hurt: icepool.tupleize(strike(1, hurt, a), hurt)),
            0: icepool.tupleize(strike(1, b, a), strike(0, a, b)),
            -1: strike(1, b, a).map(lambda hurt: icepool.tupleize(hurt, strike(0, hurt, b))),
        }
        return (initiative(0, a) - initiative(1, b)).sign().map(orders)

    ends = icepool.Die([tuple(start)]).map(one_round, repeat="inf", star=True)
    return float(sum(ends.probability(end) for end in ends if end[0] < health[0] and end[1] == health[1]))


def in_our_solver(campaign: Campaign, pair: Any) -> float:
    return campaign.game.duel(campaign.tables, *pair).first


if __name__ == "__main__":
    game, solver = sys.argv[1:]
    loaded = load(game, Problems(), Overrides())
    ids = {"mega": ("tancrede-okoro", "corsaire-du-vide"), "mage": ("aubin-delorme", "linh-morvan")}[game]
    fighters = [next(one for one in loaded.characters if one.id == id_) for id_ in ids]
    # Both solvers start after the fighters' scores have been worked out once. Icepool is handed them; ours asks again.
    rolls = {"mega": mega_rolls, "mage": mage_rolls}[game](loaded, fighters)
    solve = partial(in_our_solver, loaded, fighters) if solver == "ours" else partial(in_icepool, rolls)
    # Or a collection of all that loading made would fall on one of the two.
    gc.collect()
    begun = time.perf_counter()
    first = solve()
    print(json.dumps([time.perf_counter() - begun, first]))
