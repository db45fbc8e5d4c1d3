"""Group fights, against the exact duel and against an exact solution of two on one."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import prod, sqrt
from statistics import fmean, stdev

import numpy as np
import pytest

from tests.games.surface import Refusal, Situation
from tests.support import campaign_of, character_of
from vttbridge.model.encounters import Arena, Encounter
from vttbridge.reading.game.stock import BUILT_IN
from vttbridge.rules import limits
from vttbridge.rules.dice import results
from vttbridge.rules.encounter.arrays import Table, nth_bit
from vttbridge.rules.encounter.rounds import Round

PLAIN = {"reflex": 5, "adaptation": 5, "strength": 5, "constitution": 5}
MAGE = dict.fromkeys(("strength", "dexterity", "stamina", "perception", "wits"), 2)


def odds_of(campaign, party, foes, tactic="spread", **more):
    return Arena(campaign.game, campaign.tables).odds(Encounter(tuple(party), tuple(foes), tactic), **more)


def near(chance, fights):
    return pytest.approx(chance, abs=4 * sqrt(max(0, chance * (1 - chance)) / fights) + 2 / fights)


@pytest.mark.parametrize(("game", "pair"), [("mage", (2, 3)), *((game, (0, 1)) for game in BUILT_IN)])
def test_one_against_one_is_the_duel(game, pair):
    campaign = campaign_of(game)
    one, other = (campaign.characters[place] for place in pair)
    duel, odds = campaign.game.duel(campaign.tables, one, other), odds_of(campaign, [one], [other])
    # A duel that was itself sampled has an error of its own.
    fights = odds.fights // (2 if duel.margin else 1)
    assert list(odds[:4]) == [near(chance, fights) for chance in duel[:4]]
    assert odds.rounds == pytest.approx(duel.rounds, rel=0.02)
    assert 0 < odds.margin <= 0.005


@pytest.mark.parametrize("game", BUILT_IN)
def test_sampled_fights_agree_with_those_played_one_step_at_a_time(game):
    campaign = campaign_of(game)
    cast, told = campaign.characters, 120
    arena, encounter = Arena(campaign.game, campaign.tables), Encounter((cast[0], cast[-1]), (cast[1], cast[-2]))
    odds, stories = arena.odds(encounter, fights=4000), [arena.story(encounter, seed) for seed in range(told)]
    assert sum(one.stands(True) and not one.stands(False) for one in stories) / told == near(odds.party, told)
    lengths = [one.round for one in stories]
    assert fmean(lengths) == pytest.approx(odds.rounds, abs=4 * stdev(lengths) / sqrt(told))


def solved(campaign, start, tactic):
    """Two against one, exactly: who stands, who is out, who is dead, and the rounds. Mage's tactics are written here."""
    game, tables, characters = campaign.game, campaign.tables, {}
    enemies = [(2,), (2,), (0, 1)]

    def kept(character):
        scores = game.scores(tables, character)
        characters.setdefault(key := (character.id, game.condition(tables, character), repr(scores)), character)
        return key

    def shoots(one):
        return characters[one].weapons[0].entry.ability == "firearms"

    def able(state, places):
        return [place for place in places if state[place][1] == "able"]

    @cache
    def initiative(one):
        dice = game.throws(tables, characters[one], campaign.words)[0][1]
        return [(result.total, ways / dice.sides**dice.count) for result, ways in results(dice)]

    @cache
    def harms(one, other, options):
        striker = characters[one]
        situation = Situation(tables, striker, characters[other], striker.weapons[0], game.request(**dict(options)))
        return [(outcome.harm, float(chance)) for outcome, chance in game.attack(situation).outcomes().items()]

    harmed = cache(lambda one, harm: kept(game.harmed(tables, characters[one], dict(harm))) if harm else one)

    def blow(opening, seen, state, used, place, target):
        options, kind = (), None
        if game.id == "mage":

            def holds(who):
                guns = [enemy for enemy in able(opening, enemies[who]) if shoots(opening[enemy])]
                return bool(guns) and characters[opening[who]].abilities.get("dodge", 0) > 0

            kind = target, shoots(seen[place])
            first, later = ("dodge" if holds(target) else "instinct", "instinct") if kind[1] else ("parry", "dodge")
            options = ("defence", later if kind in used else first), ("reserve", int(holds(place)))
        for harm, chance in harms(seen[place], seen[target], options):
            yield (*state[:target], harmed(state[target], harm), *state[target + 1 :]), used | {kind}, chance

    def one_round(opening):
        orders, moves = defaultdict(float), defaultdict(float)
        acting = able(opening, range(3))
        for rolls in product(*(initiative(opening[place]) for place in acting)):
            totals = dict(zip(acting, (total for total, _ in rolls), strict=True))
            ranks = sorted(set(totals.values()), reverse=True)
            order = tuple(tuple(place for place in acting if totals[place] == rank) for rank in ranks)
            orders[order] += prod(chance for _, chance in rolls)
        for order, order_chance in orders.items():
            ways = [(opening, opening, frozenset(), order_chance)]
            for tied in order:
                ways = [(state, state, used, chance) for _, state, used, chance in ways]
                for place in tied:
                    later = defaultdict(float)
                    for seen, state, used, chance in ways:
                        targets = able(seen, enemies[place])[: 1 if tactic == "focus" else 2] * len(able(seen, [place]))
                        later[seen, state, used] += chance * (not targets)
                        for target in targets:
                            for after, now_used, blow_chance in blow(opening, seen, state, used, place, target):
                                later[seen, after, now_used] += chance * blow_chance / len(targets)
                    ways = [(*key, chance) for key, chance in later.items() if chance]
            for _, state, _, chance in ways:
                moves[state] += chance
        return moves

    @cache
    def ending(state):
        party, foe = bool(able(state, (0, 1))), bool(able(state, (2,)))
        if not (party and foe):
            fallen = [one[1] != "able" for one in state] + [one[1] == "dead" for one in state]
            return np.array([party, foe, not (party or foe), *fallen, 0], float)
        moves = one_round(state)
        staying, a_round = moves.pop(state, 0), np.array([0] * 9 + [1])
        return (sum(chance * ending(later) for later, chance in moves.items()) + a_round) / (1 - staying)

    return ending(tuple(map(kept, start)))


def trio(game, weapons):
    campaign = campaign_of(game)
    scores = {
        "mega": [{"characteristics": PLAIN | {"constitution": 3}, "skills": {"blades": skill}} for skill in (1, 2, 4)],
        "mage": [
            {"attributes": MAGE, "abilities": {"dodge": dodge, "melee": melee, "firearms": 2}, "crosses": 2}
            for dodge, melee in ((0, 2), (2, 2), (1, 5))
        ],
    }[game]
    made = [character_of(campaign, **own, weapons=[weapon]) for own, weapon in zip(scores, weapons, strict=True)]
    return campaign, [one.model_copy(update={"id": str(place)}) for place, one in enumerate(made)]


@pytest.mark.parametrize(
    ("game", "weapons", "tactic"),
    [
        ("mega", ("knife", "rifle", "axe"), "spread"),
        ("mega", ("knife", "knife", "axe"), "focus"),
        ("mage", ("sword-axe", "dagger", "sword-axe"), "spread"),
        ("mage", ("shotgun", "small-calibre", "large-calibre"), "focus"),
        ("mage", ("shotgun", "sword-axe", "sword-axe"), "spread"),
    ],
)
def test_two_against_one_is_the_exact_solution(game, weapons, tactic):
    campaign, fighters = trio(game, weapons)
    *chances, rounds = solved(campaign, fighters, tactic)
    odds = odds_of(campaign, fighters[:2], fighters[2:], tactic)
    sampled = [*odds[:3], *(risk.out for risk in odds.fighters), *(risk.dead for risk in odds.fighters)]
    assert sampled == [near(chance, odds.fights) for chance in chances]
    assert odds.rounds == pytest.approx(rounds, rel=0.015)
    assert sum(risk.felled for risk in odds.fighters[:2]) == pytest.approx(odds.fighters[2].out)


def test_a_seed_gives_the_same_figures_whatever_was_played_before():
    campaign = campaign_of("mega")
    cast = campaign.characters
    arena, encounter = Arena(campaign.game, campaign.tables), Encounter(cast[:2], cast[2:])
    arena.odds(Encounter(cast[1:], cast[:1]), fights=2000)
    first = arena.odds(encounter, seed=7, fights=2000)
    assert first == odds_of(campaign, cast[:2], cast[2:], seed=7, fights=2000)
    assert first[:5] != arena.odds(encounter, seed=8, fights=2000)[:5]


def test_a_fight_that_hurts_nobody_ends_early_as_a_stalemate(monkeypatch):
    campaign, rounds, one_round = campaign_of("mega"), [], Round.play
    monkeypatch.setattr(Round, "play", lambda *given: rounds.append(1) or one_round(*given))
    shielded = character_of(campaign, characteristics=PLAIN, armour=["energy-field (6)"])
    odds = odds_of(campaign, [shielded] * limits.MOST_A_SIDE, [shielded] * limits.MOST_A_SIDE, fights=100)
    assert (odds.stalemate, odds.rounds, odds.someone_out) == (1, None, 0)
    assert len(rounds) <= 21


def test_the_paralysed_are_out_but_not_dead():
    campaign = campaign_of("mega")
    stunner = {"entry": {"name": "S", "bonus": 0, "class": "energy", "skill": "blades", "paralysis": "1d6 + 30"}}
    one = character_of(campaign, characteristics=PLAIN, weapons=[stunner], armour=["energy-field (6)"])
    odds = odds_of(campaign, [one], [character_of(campaign, characteristics=PLAIN)] * 2, fights=500)
    assert odds.fighters == ((0, 0, 0, 2), (1, 0, 0, 0), (1, 0, 0, 0))


def test_too_much_work_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENCOUNTER_WORK", 5_000)
    campaign = campaign_of("mage")
    with pytest.raises(Refusal, match="encounter-too-costly"):
        odds_of(campaign, campaign.characters[:2], campaign.characters[2:], fights=100)


def test_a_table_is_right_when_keys_share_slots():
    keys, table = np.random.default_rng(1).integers(2**61, size=50_000), Table(lambda key: key % 1009)
    assert (table(keys) == keys % 1009).all() and (table(keys[::-1]) == keys[::-1] % 1009).all()


def test_the_nth_bit():
    mask = 0b1000_0000_0000_0001_0000_0001_0010_0101
    assert nth_bit(np.full(6, mask), np.arange(6)).tolist() == [0, 2, 5, 8, 16, 31]
