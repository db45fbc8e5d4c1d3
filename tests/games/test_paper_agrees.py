"""The printed strips and grids against the engine, under every switch."""

from itertools import product

import pytest

from tests.support import attack_of, campaign_of, character_of
from vttbridge.model.compendium import Compendium


def every_ruling(game):
    switches = campaign_of(game).game.definition.switches
    return [dict(zip(switches, values, strict=True)) for values in product(*switches.values())]


def faces_for(total):
    return [min(6, total - 1), total - min(6, total - 1)]


def rows_of(table):
    return {
        int(row[0].text.replace("−", "-")) if table.id != "strip" else row[0].text: [cell.value for cell in row[1:]]
        for row in table.rows
    }


def mega_fighter(campaign, skill, **more):
    scores = dict.fromkeys(("reflex", "decision", "adaptation", "strength", "constitution", "intellect", "will"), 5)
    return character_of(campaign, characteristics=scores, skills={"blades": skill}, **more)


@pytest.mark.parametrize("rulings", every_ruling("mega"), ids=str)
def test_megas_strip_and_grids(rulings):
    campaign = campaign_of("mega", **rulings)
    game, tables, grids = campaign.game, campaign.tables, Compendium(campaign).lookups
    attacker = mega_fighter(campaign, 3, weapons=["axe"])
    reach, impact = rows_of(game.strip(tables, attacker, attacker.weapons[0], campaign.words)).values()
    attack = game.scores(tables, attacker)["weapons"][0]["attack"]
    for skill, worn in product((0, 3, 6), ([], ["steel"])):
        defender = mega_fighter(campaign, skill, armour=worn)
        scores, blow = game.scores(tables, defender), attack_of(campaign, attacker, defender)
        defence, guard = (
            scores["defence"]["blades"],
            scores["protection"][getattr(attacker.weapons[0].entry, "class", None) or attacker.weapons[0].entry.class_],
        )
        margins = rows_of(grids["margin"])[attack - defence]
        for at, roll in enumerate(range(2, 13)):
            got = blow.resolve({"attack": faces_for(roll)}).outcome
            total = impact[at] - defence - guard
            wound = next(
                one.id
                for one in tables.wounds
                if (one.min is None or one.min <= total) and (one.max is None or total <= one.max)
            )
            harmless = ("miss", game.constants["no_wound"])
            assert got == wound if defence <= reach[at] else got in harmless
            assert (got == "miss") == (margins[at] < 0)
            net = impact[at] - reach[at] - (rulings["tie"] == "graze") - guard
            if margins[at] >= 0:
                assert rows_of(grids["wound-by-margin"])[net][margins[at]] == got
        assert rows_of(grids["hit-chance"])[attack - defence][0] == pytest.approx(float(1 - blow.odds().get("miss", 0)))
