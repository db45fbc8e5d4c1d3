"""The rules give the numbers that the release gave. Their wording is free to change."""

import re
from dataclasses import replace
from functools import cache
from operator import itemgetter

import pytest

from tests.games import release
from tests.games.release import campaign_for, character_from, hold, plain, record_of, shown
from tests.games.surface import Refusal, duel, puts_out, rankings
from tests.support import faces_of_draw
from vttbridge.targets.roll20.macros import macro_files

pytestmark = pytest.mark.parametrize("game_id", release.GAMES)


def numbers_in(text):
    return re.findall(r"[0-9]+", text)


def table_of(table):
    cells = [
        [[cell.value, cell.text, cell.shade, cell.detail, cell.entry and cell.entry.id] for cell in row]
        for row in table.rows
    ]
    return {"id": table.id, "columns": list(table.columns), "rows": cells}


def figures_of(table):
    """The numbers of its heads, and of each cell with its shade and its entry."""
    cells = [
        [
            [None if isinstance(value, str) else value, numbers_in(f"{text} {detail}"), shade, entry]
            for value, text, shade, detail, entry in row
        ]
        for row in table["rows"]
    ]
    return [numbers_in(" ".join(table["columns"])), cells]


class Attacked:
    """Each method gives what the record has under its name."""

    def __init__(self, game_id, case):
        campaign = campaign_for(game_id, case)
        self.game, self.situation = campaign.game, release.situation_from(campaign, case)
        self.targets = (self.situation.defender, *self.situation.bystanders)
        self.refusal = None
        try:
            self.attack = self.game.attack(self.situation)
        except Refusal as refusal:
            self.refusal = shown(game_id, "refusals", refusal.id, refusal.values)

    def rolls(self):
        return [[roll.id, roll.count, roll.sides, roll.is_defenders] for roll in self.attack.rolls()]

    def odds(self):
        return [plain(self.attack.odds(target)) for target in range(len(self.targets))]

    def mean_harm(self):
        return str(self.attack.mean_harm())

    def puts_out(self):
        return [str(puts_out(self.game, self.situation, self.attack, target)) for target in range(len(self.targets))]

    def outcome(self, faces):
        return self.attack.resolve(faces).outcome

    def steps(self, faces):
        return [shown(self.game.id, "steps", step.id, step.values) for step in self.attack.resolve(faces).steps]

    def harms(self, faces):
        return plain(self.attack.resolve(faces).harms)


@cache
def attacks(game_id):
    return [case | {"today": Attacked(game_id, case)} for case in record_of(game_id)["attacks"]]


def allowed_attacks(game_id):
    """Those that only one side refuses are for `test_refusals`."""
    return [case for case in attacks(game_id) if not (case["refusal"] or case["today"].refusal)]


def throws(game_id):
    return [case | throw for case in allowed_attacks(game_id) for throw in case["throws"]]


def test_refusals(game_id):
    hold(game_id, attacks(game_id), itemgetter("refusal"), lambda case: case["today"].refusal)


@pytest.mark.parametrize("aspect", ["rolls", "odds", "mean_harm", "puts_out"])
def test_attacks(game_id, aspect):
    hold(game_id, allowed_attacks(game_id), itemgetter(aspect), lambda case: getattr(case["today"], aspect)())


def test_the_order_of_outcomes(game_id):
    cases = allowed_attacks(game_id)[::5]
    hold(game_id, cases, lambda case: list(case["odds"][0]), lambda case: list(case["today"].attack.odds()))


@pytest.mark.parametrize("aspect", ["outcome", "steps", "harms"])
def test_throws(game_id, aspect):
    hold(game_id, throws(game_id), itemgetter(aspect), lambda case: getattr(case["today"], aspect)(case["faces"]))


def test_harmed(game_id):
    def today(case):
        game, tables, targets = case["today"].game, case["today"].situation.tables, case["today"].targets
        harmed = [game.harmed(tables, *pair) for pair in zip(targets, case["harms"], strict=True)]
        return [target.model_dump(mode="json", include=set(case["after"][0])) for target in harmed]

    hold(game_id, throws(game_id), itemgetter("after"), today)


class Sheet:
    """Each method gives what the record has under its name."""

    def __init__(self, game_id, case):
        campaign = campaign_for(game_id, case)
        self.game, self.tables, self.words = campaign.game, campaign.tables, campaign.words
        self.character = character_from(campaign, case["character"])

    def flaws(self):
        flaws = self.game.character_flaws(self.tables, self.character, self.words.vocabulary)
        return [[list(flaw.path), plain(flaw.text), flaw.is_warning] for flaw in flaws]

    def scores(self):
        return plain(self.game.scores(self.tables, self.character))

    def condition(self):
        return self.game.condition(self.tables, self.character)

    def armed(self):
        return [weapon.entry.id for weapon in self.game.armed(self.tables, self.character).weapons]

    def track(self):
        return [
            {name: getattr(level, name) for name in ("id", "name", "effect", "boxes", "ticked", "shade")}
            for level in self.game.track(self.tables, self.character, self.words)
        ]

    def protection(self):
        return table_of(self.game.protection(self.tables, self.character, self.words))

    def strips(self):
        weapons = self.game.armed(self.tables, self.character).weapons
        return [table_of(self.game.strip(self.tables, self.character, weapon, self.words)) for weapon in weapons]

    def throws(self):
        return [
            [label, throw.count, throw.sides, throw.plus, throw.difficulty, throw.ones_cancel]
            for label, throw in self.game.throws(self.tables, self.game.armed(self.tables, self.character), self.words)
        ]


@cache
def sheets(game_id):
    return [case | {"today": Sheet(game_id, case)} for case in record_of(game_id)["characters"]]


def counts_a_graze(game_id, case):
    """The release's strip took a graze for a hit. test_paper_agrees.py holds today's to the engine."""
    return getattr(campaign_for(game_id, case).tables.rulings, "tie", None) == "graze"


UNWORDED = {
    "flaws": lambda flaws: [[path, is_warning] for path, _, is_warning in flaws],
    "track": lambda levels: [level | {"name": "", "effect": numbers_in(level["effect"])} for level in levels],
    "protection": lambda table: [[label[-1], *cells] for label, *cells in figures_of(table)[1]],
    "strips": lambda strips: [[figures_of(one)[0], [row[1:] for row in figures_of(one)[1]]] for one in strips],
    "throws": lambda throws: [dice for _, *dice in throws],
}


@pytest.mark.parametrize("aspect", ["flaws", "scores", "condition", "armed", "track", "protection", "strips", "throws"])
def test_characters(game_id, aspect):
    cases = [case for case in sheets(game_id) if aspect in case]
    if (game_id, aspect) == ("mega", "track"):
        # The release's paper had no box to spare where its screens had one. Now both have.
        for level in (level for case in cases for level in case["track"]):
            level["boxes"] = max(level["boxes"], level["ticked"] + 1)
    if aspect == "strips":
        cases = [case for case in cases if not counts_a_graze(game_id, case)]
    kept = UNWORDED.get(aspect, lambda whole: whole)
    hold(game_id, cases, lambda case: kept(case[aspect]), lambda case: kept(getattr(case["today"], aspect)()))


def test_duels(game_id):
    def today(case):
        campaign = campaign_for(game_id, case)
        result = duel(campaign.game, campaign.tables, *(character_from(campaign, data) for data in case["fighters"]))
        return {name: getattr(result, name) for name in case["result"]}

    hold(game_id, record_of(game_id)["duels"], itemgetter("result"), today)


def test_lookups(game_id):
    def by_id(tables):
        return {table["id"]: figures_of(table) for table in tables}

    def today(case):
        campaign = campaign_for(game_id, case)
        return by_id([table_of(table) for table in campaign.game.lookups(campaign.tables, campaign.words)])

    hold(game_id, record_of(game_id)["pages"], lambda case: by_id(case["lookups"]), today)


def test_figures(game_id):
    def today(case):
        campaign = campaign_for(game_id, case)
        figures = campaign.game.figures(campaign.tables)
        return {name: campaign.words.show(figures[name]) for name in case["figures"] if name in figures}

    hold(game_id, record_of(game_id)["pages"], itemgetter("figures"), today)


def test_facts(game_id):
    def today(case):
        campaign = campaign_for(game_id, case)
        game, tables = campaign.game, campaign.tables
        return {
            name: {entry.id: plain(game.facts(tables, entry, campaign.words)) for entry in getattr(tables, name)}
            for name in ("weapons", "armour")
        }

    hold(game_id, record_of(game_id)["pages"], itemgetter("facts"), today)


def test_draws(game_id):
    def today(case):
        campaign = campaign_for(game_id, case)
        draws = campaign.game.draws(campaign.tables, campaign.words)
        return [[draw.id, draw.title, faces_of_draw(draw)] for draw in draws]

    hold(game_id, record_of(game_id)["pages"], itemgetter("draws"), today)


def test_roll20_macros(game_id):
    def today(case):
        campaign = campaign_for(game_id, case)
        cast = (*campaign.characters, *(character_from(campaign, data) for data in case["cast"]))
        files = macro_files(replace(campaign, characters=cast))
        # The release did not send initiative to the turn tracker.
        return {name: rolls_in(text.decode().replace(" &{tracker}", "").splitlines()) for name, text in files.items()}

    def rolls_in(lines):
        return [re.findall(r"[0-9]+|[-+<>*]|\[\[|\]\]", line) for line in lines if "[[" in line]

    hold(
        game_id,
        record_of(game_id)["pages"],
        lambda case: {name: rolls_in(one) for name, one in case["macros"].items()},
        today,
    )


def test_rankings(game_id):
    def today(case):
        campaign = campaign_for(game_id, case)
        return [
            {
                "armour": ranking.armour and ranking.armour.id,
                "ranks": [[rank.weapon.id, *map(str, rank.effect), rank.beats_stock] for rank in ranking.ranks],
            }
            for ranking in rankings(campaign.game, campaign.tables)
        ]

    hold(game_id, record_of(game_id)["rankings"], itemgetter("rankings"), today)
