import random
from itertools import product
from typing import get_args

import pytest

from tests.support import attack_of, campaign_of, cli_json, write_files
from vttbridge.authoring.shapes import Answers, shaped

CHOICES = {key: get_args(field.annotation) for key, field in Answers.model_fields.items() if key != "base_health"}


def cases():
    """Every way to hit, each with other answers at random."""
    chance = random.Random(1)
    for dice, direction, against in product(*(CHOICES[key] for key in ("dice", "direction", "against"))):
        if direction == "over" or dice[-1].isdigit() * ("-" not in dice):
            others = {key: chance.choice(CHOICES[key]) for key in ("damage", "armour", "health")}
            yield pytest.param(
                Answers(dice=dice, direction=direction, against=against, **others), id=f"{dice} {direction} {against}"
            )


@pytest.mark.parametrize("answers", cases())
def test_every_shape_passes_check_and_hits_about_half_the_time(tmp_path, answers):
    folder = write_files(tmp_path, shaped(answers, "Épines: | {1}", "fr"))
    assert cli_json("check", folder) == {"ok": True, "errors": [], "warnings": []}
    campaign = campaign_of(folder)
    fighter = campaign.game.ordinary(campaign.tables, campaign.tables.by_id["weapons"]["sword"], None)
    assert 0.25 < attack_of(campaign, fighter, fighter.model_copy()).odds()["miss"] < 0.75
