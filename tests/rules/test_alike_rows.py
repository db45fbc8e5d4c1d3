"""Entries that are alike share the work of their rows, and get the rows that each would get alone."""

from dataclasses import replace

import pytest

from tests.rules.probe import JOUST
from tests.support import campaign_of
from vttbridge.language import Text
from vttbridge.model.models import tables_with
from vttbridge.reading.game.stock import BUILT_IN
from vttbridge.rules.errors import RulesError
from vttbridge.rules.source import Source
from vttbridge.rules.walk import Walk


def with_twins(campaign, copies=2):
    def twin(entry, number):
        name = Text.same(f"{entry.name.en} {number}")
        return entry.model_copy(
            update={"id": f"{entry.id}-{number}", "name": name, "notes": name, "source": "campaign"}
        )

    gear = {kind: getattr(campaign.tables, kind) for kind in campaign.game.kinds}
    return tables_with(
        campaign.tables,
        {kind: (*own, *(twin(one, n) for n in range(copies) for one in own)) for kind, own in gear.items()},
    )


def lookups(campaign, tables, probe=""):
    """By a game that has kept nothing."""
    game = replace(campaign.game, sources=(*campaign.game.sources, Source("probe.txt", probe + "\n")))
    return game.lookups(tables, campaign.words)


def row_by_row(monkeypatch):
    monkeypatch.setattr("vttbridge.rules.walk.fields_read", lambda *_: None)


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_games_tables_are_those_made_row_by_row(game, monkeypatch):
    campaign = campaign_of(game)
    tables = with_twins(campaign)
    shared = replace(campaign.game).lookups(tables, campaign.words)
    row_by_row(monkeypatch)
    assert shared == replace(campaign.game).lookups(tables, campaign.words)


@pytest.mark.parametrize(
    ("steps", "runs"),
    [
        ("row gear(weapon), weapon.damage", 2),
        ("row weapon, twice(weapon)", 2),
        ("row {entry = weapon, detail = weapon.damage}, 1 when weapon.damage > 1", 2),
        ("own(more) = weapon.damage + more\n        row weapon, own(1)", 2),
        # The first entry, reached by another way, stays the first.
        ("row weapon, first(table.weapons)", 1),
        ("row weapon, weapon.notes", 5),
        ("row weapon, weapon.id", 6),
        ('row weapon, "{weapon.name}!"', 6),
        ("row weapon, place", 6),
        ("row weapon, position(table.weapons, weapon)", 6),
        ("row weapon, is_first(weapon)", 6),
        ("same = weapon\n        row same, same.damage", 6),
        ("row [weapon], 1", 6),
    ],
)
def test_a_loop_runs_once_for_entries_that_it_cannot_tell_apart(steps, runs, monkeypatch):
    campaign, counted, run = campaign_of(str(JOUST)), [], Walk.run
    tables = with_twins(campaign)
    probe = f"""twice(one) = one.damage * 2
is_first(one) = one = first(table.weapons)
table "probe":
    columns "ui.weapon", "ui.armour"
    each weapon, place in table.weapons:
        {steps}"""

    def counting(walk, scripts):
        counted.append(scripts[0].step["at"])
        return run(walk, scripts)

    monkeypatch.setattr(Walk, "run", counting)
    shared = lookups(campaign, tables, probe)
    loops = len([at for at in counted if at in ("probe.txt:6", "probe.txt:7")])
    # A `when` that holds runs its own step.
    assert loops - (" when " in steps) == runs
    row_by_row(monkeypatch)
    assert shared == lookups(campaign, tables, probe)


def test_shared_rows_still_count_towards_the_limits(monkeypatch):
    campaign = campaign_of(str(JOUST))
    probe = f'table "probe":\n    columns "ui.weapon"\n    each weapon in table.weapons:\n        row "{"x " * 400}"'
    monkeypatch.setattr("vttbridge.rules.limits.MOST_LETTERS", 20_000)
    assert lookups(campaign, with_twins(campaign, 2), probe)
    with pytest.raises(RulesError, match="text-too-long"):
        lookups(campaign, with_twins(campaign, 20), probe)
