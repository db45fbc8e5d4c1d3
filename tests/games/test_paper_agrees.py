"""Paper never disagrees with the engine: what the `test_paper_*.py` files share, and a guard that they miss nothing.

Each test there reads a table as its note says, plays the attack, and compares the two.
"""

import re
from functools import cache
from importlib import import_module
from itertools import cycle, product
from pathlib import Path

import pytest

from tests.support import campaign_of
from vttbridge.model.attack import Situation
from vttbridge.model.compendium import Compendium
from vttbridge.reading.game.stock import BUILT_IN, game_of

# Mage has 96 combinations. Its tests take all those of these switches, and alongside them all those of the others.
DICE_SWITCHES = {"mage": ("ones", "botch", "tens")}

# Lists that repeat the fields of their entries, and work nothing out.
COPIED = {
    "mega": {"weapons", "armour", "modifiers"},
    "mage": {"ranged-weapons", "melee-weapons", "modifiers"},
    "d20": {"armour", "modifiers"},
    "d100": {"weapons", "armour", "modifiers"},
    "pool": {"weapons", "armour", "wounds", "modifiers", "remedies", "injuries"},
    "steps": {"weapons", "armour", "wounds", "modifiers", "spells"},
    "fifth": {"weapons", "armour", "modifiers", "spells"},
}


def combinations_of(switches):
    return [dict(zip(switches, values, strict=True)) for values in product(*switches.values())]


def rulings_of(game_id):
    switches = dict(game_of(game_id).definition.switches)
    if game_id not in DICE_SWITCHES:
        return combinations_of(switches)
    of_dice = combinations_of({name: switches.pop(name) for name in DICE_SWITCHES[game_id]})
    others = combinations_of(switches)
    assert len(others) <= len(of_dice)
    return [one | other for one, other in zip(of_dice, cycle(others))]


class Paper:
    """What a campaign prints, and the attacks that it plays."""

    def __init__(self, campaign):
        self.game, self.tables, self.words = campaign.game, campaign.tables, campaign.words
        self.rulings = campaign.tables.rulings.model_dump()
        self.compendium = Compendium(campaign)

    def __getitem__(self, id_):
        return self.compendium.lookups[id_]

    def strip(self, fighter):
        return self.game.strip(self.tables, fighter, fighter.weapons[0], self.words)

    def worn(self, fighter):
        return self.game.protection(self.tables, fighter, self.words)

    def scores(self, fighter):
        return self.game.scores(self.tables, fighter)

    def attack(self, attacker, defender, **options):
        request = self.game.request(**options)
        return self.game.attack(Situation(self.tables, attacker, defender, attacker.weapons[0], request))


@cache
def paper_of(game_id, **rulings):
    return Paper(campaign_of(game_id, "en", **rulings))


def checks(**tables):
    """Names, by game, the tables that a test checks, and gives it their `paper` under each set of rulings."""

    def decorated(test):
        checked = {(game_id, id_) for game_id, ids in tables.items() for id_ in ids.split()}
        cases = [
            pytest.param(game_id, rulings, id="-".join([game_id, *rulings.values()]))
            for game_id in tables
            for rulings in rulings_of(game_id)
        ]

        @pytest.mark.parametrize(("game_id", "rulings"), cases)
        def run(game_id, rulings):
            test(paper_of(game_id, **rulings))

        run.checked = checked
        return run

    return decorated


def numbers_in(text):
    return [int(number) for number in re.findall(r"-?\d+", text.replace("−", "-"))]


def span_of(text):
    """The numbers of `4`, `6–9` or `−6 to −4`."""
    numbers = numbers_in(text)
    return range(numbers[0], numbers[-1] + 1)


def rows_of(table):
    """By the value of each row's label, those of its other cells."""
    assert table.rows
    return {row[0].value: [cell.value for cell in row[1:]] for row in table.rows}


def grid_of(table):
    """By row, then by the number at the head of the column."""
    heads = [numbers_in(head)[0] for head in table.columns[1:]]
    return {label: dict(zip(heads, values, strict=True)) for label, values in rows_of(table).items()}


def cells_of(table):
    return [(label, head, value) for label, row in grid_of(table).items() for head, value in row.items()]


def said(blow, id_):
    """The values of that line of the explanation, if it has one."""
    return next((step.values for step in blow.steps if step.id == id_), {})


def chance_of(attack, *, anything_but):
    """As a table holds it."""
    odds = attack.odds()
    assert not attack.margin, "The odds were sampled."
    return float(1 - sum(odds.get(outcome, 0) for outcome in anything_but))


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_every_printed_table_is_checked(game_id):
    """A new table needs a test with `@checks` or, if it works nothing out, a place in `COPIED`."""
    modules = [import_module(f"tests.games.{path.stem}") for path in Path(__file__).parent.glob("test_paper_*.py")]
    tests = [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]
    checked = {id_ for test in tests for game, id_ in getattr(test, "checked", ()) if game == game_id}
    paper = paper_of(game_id, **rulings_of(game_id)[0])
    printed = {*paper.game.table_ids, *({"strip", "worn"} & paper.game.program["blocks"].keys())}
    assert printed - COPIED[game_id] == checked
    assert {paper[id_].kind for id_ in COPIED[game_id]} == {"list"}
