"""The bundled engine gives what the release gave. Python replays every case, and is held to this engine, so here a sample does."""

from fractions import Fraction
from functools import cache
from operator import itemgetter

import pytest

from tests.games import release
from tests.games.release import campaign_for, campaign_in, character_from, hold, record_of, shown, sound_characters
from tests.games.test_release import counts_a_graze
from tests.web.bundle import ask, situation_json
from vttbridge.model.compendium import Compendium, carried_json, character_json

SAMPLED = 7
pytestmark = pytest.mark.parametrize("game_id", release.GAMES)


@cache
def rules_of(game_id):
    settings = range(len(record_of(game_id)["settings"]))
    return [Compendium(campaign_in(game_id, setting)).engine_rules() for setting in settings]


def answered(game_id, cases, name, arguments):
    """The cases, each with the bundle's answer as `today`."""
    answers = ask(rules_of(game_id), [[name, case["setting"], *arguments(case)] for case in cases])
    return [case | {"today": answer} for case, answer in zip(cases, answers, strict=True)]


def lines(game_id, steps):
    return [shown(game_id, "steps", step["id"], step["values"]) for step in steps]


def chance(fraction):
    return float(Fraction(fraction))


@cache
def attacks(game_id):
    def arguments(case):
        situation = release.situation_from(campaign_for(game_id, case), case)
        return situation_json(situation), [throw["faces"] for throw in case.get("throws", ())]

    return answered(game_id, record_of(game_id)["attacks"][::SAMPLED], "attack", arguments)


def test_attacks(game_id):
    def recorded(case):
        if case["refusal"]:
            return case["refusal"]
        return {
            "rolls": case["rolls"],
            "simultaneous": case["simultaneous"],
            "odds": [{id_: chance(share) for id_, share in odds.items()} for odds in case["odds"]],
            "putsOut": [chance(share) for share in case["puts_out"]],
            "throws": [
                {key: throw[key] for key in ("outcome", "steps", "harms", "division")} for throw in case["throws"]
            ],
        }

    def today(case):
        answer = case["today"]
        if refusal := answer.get("refusal"):
            return shown(game_id, "refusals", refusal["id"], refusal["values"])
        return answer | {
            "rolls": [[roll[key] for key in ("id", "count", "sides", "isDefenders")] for roll in answer["rolls"]],
            "throws": [
                {key: throw[key] for key in ("outcome", "harms", "division")}
                | {"steps": lines(game_id, throw["steps"])}
                for throw in answer["throws"]
            ],
        }

    hold(game_id, attacks(game_id), recorded, today)


@cache
def characters(game_id):
    """With what only the release's JavaScript gave beside the rest."""

    def completed(case):
        campaign = campaign_for(game_id, case)
        character = character_from(campaign, case["character"])
        armed = [carried_json(weapon, "en") for weapon in campaign.game.armed(campaign.tables, character).weapons]
        return case | case["script"] | {"json": character_json(character, "en"), "armed": armed}

    return [completed(case) for case in sound_characters(game_id)[::SAMPLED]]


def each_of(game_id, key):
    return [case | part for case in characters(game_id) for part in case[key]]


def summed_or_counted(throw):
    """The release had no dice that double or explode."""
    return throw | {"top": "plain"}


@pytest.mark.parametrize("name", ["scores", "condition", "health"])
def test_characters(game_id, name):
    cases = answered(game_id, characters(game_id), name, lambda case: [case["json"]])
    hold(game_id, cases, itemgetter(name), itemgetter("today"))


def test_initiative(game_id):
    cases = answered(game_id, characters(game_id), "initiative", lambda case: [case["json"]])
    hold(game_id, cases, lambda case: summed_or_counted(case["initiative"]), itemgetter("today"))


def test_reach(game_id):
    weapons = [
        case | {"held": held, "reach": reach}
        for case in characters(game_id)
        for held, reach in zip(case["json"]["weapons"], case["reach"], strict=True)
    ]
    cases = answered(game_id, weapons, "reach", lambda case: [case["held"]])
    hold(game_id, cases, itemgetter("reach"), itemgetter("today"))


def test_strips(game_id):
    weapons = [
        case | {"held": held, "rows": [[cell[0] for cell in row[1:]] for row in strip["rows"]]}
        for case in characters(game_id)
        for held, strip in zip(case["armed"], case["strips"], strict=True)
        if not counts_a_graze(game_id, case)
    ]
    cases = answered(game_id, weapons, "strip", itemgetter("json", "held"))
    hold(game_id, cases, itemgetter("rows"), itemgetter("today"))


def test_the_track_has_the_releases_marks_in_as_many_boxes_as_python_gives(game_id):
    def recorded(case):
        campaign = campaign_for(game_id, case)
        printed = campaign.game.track(campaign.tables, character_from(campaign, case["character"]), campaign.words)
        crosses = [[mark for mark in level["marks"] if mark] for level in case["track"]]
        return [
            level | {"marks": marks + [""] * (len(row.marks) - len(marks))}
            for level, marks, row in zip(case["track"], crosses, printed, strict=True)
        ]

    cases = answered(game_id, characters(game_id), "track", lambda case: [case["json"]])
    hold(game_id, cases, recorded, itemgetter("today"))


def wounds_after(case, fields):
    changed = case["json"] | case["today"]
    return {key: changed[key] for key in [*fields, *case["today"]]}


def test_toggles(game_id):
    cases = answered(game_id, each_of(game_id, "toggled"), "toggled", itemgetter("json", "id", "box"))
    hold(game_id, cases, itemgetter("after"), lambda case: wounds_after(case, case["after"]))


@pytest.mark.parametrize("name", ["harmed", "healed"])
def test_harm_and_healing(game_id, name):
    cases = answered(game_id, each_of(game_id, "harms"), name, itemgetter("json", "harm"))
    hold(game_id, cases, itemgetter(name), lambda case: wounds_after(case, case[name]))


def test_the_dice_of_a_check(game_id):
    cases = answered(game_id, each_of(game_id, "checks"), "check", itemgetter("json", "scores", "options"))
    hold(game_id, cases, lambda case: summed_or_counted(case["throw"]), itemgetter("today"))


def test_the_result_of_a_check(game_id):
    cases = answered(game_id, each_of(game_id, "checks"), "checked", itemgetter("throw", "faces"))
    hold(
        game_id,
        cases,
        lambda case: [shown(game_id, "steps", *step) for step in case["steps"]],
        lambda case: lines(game_id, case["today"]),
    )
    totals = ask([], [["total", None, case["throw"], case["faces"]] for case in cases])
    assert totals == [case["total"] for case in cases]


def test_check_options_and_secret_steps(game_id):
    recorded = record_of(game_id)["script"]
    secrets = [["isSecret", 0, {"id": id_, "values": {}}] for id_ in recorded["isSecret"]]
    options, *answers = ask(rules_of(game_id), [["checkOptions", 0], *secrets])
    assert options == recorded["checkOptions"]
    # The release showed these, from which Stamina and armour follow by subtraction.
    leaks = {
        "mega": [],
        "mage": [
            "defence",
            "divided",
            "best-division",
            "kept",
            "part",
            "stopped",
            "precise",
            "damage",
            "location",
            "halved",
        ],
    }
    expected = recorded["isSecret"] | dict.fromkeys(leaks[game_id], True)
    assert dict(zip(recorded["isSecret"], answers, strict=True)) == expected
