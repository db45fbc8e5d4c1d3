"""The two engines give the same answers, and stop at the same errors."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product
from unittest import mock

import pytest

from tests.games.release import GAMES, first_difference, plain
from tests.games.surface import Refusal, Situation
from tests.random_fights import every_ruling, random_character, random_request
from tests.support import campaign_of, character_of
from tests.web.bundle import ask, situation_json
from tests.web.house_fights import house_fight
from tests.web.random_rules import HOOKS, attack_block, formula
from vttbridge.language import Vocabulary
from vttbridge.language.text import LANGUAGES, Text
from vttbridge.language.words import Words, placeholders_of
from vttbridge.model.compendium import Compendium, carried_json, character_json
from vttbridge.reading.game.programs import checked
from vttbridge.rules.dice import faces_of
from vttbridge.rules.errors import RulesError
from vttbridge.rules.odds import Odds
from vttbridge.rules.source import Source


def answered(question):
    """As ask.mjs answers."""
    try:
        return question()
    except RulesError as error:
        return {"error": error.id, "at": error.at}


def rolls_json(rolls):
    return [
        {"id": one.id, "count": one.count, "sides": one.sides, "isDefenders": one.is_defenders}
        | ({"form": one.form} if one.form else {})
        | ({"choices": plain(one.choices), "usual": one.usual} if one.choices else {})
        for one in rolls
    ]


def attack_answer(rng, game, situation, throws):
    """Fills `throws` with the faces of two throws, after each batch of dice that they asked for."""
    try:
        attack = game.attack(situation)
    except Refusal as refusal:
        return {"refusal": {"id": refusal.id, "values": plain(refusal.values)}}

    def thrown(faces):
        if more := attack.rolls(faces):
            return {"more": rolls_json(more)}
        found = attack.resolve(faces)._asdict()
        # Only the command line lists them.
        assert found.pop("outcomes")[0] == found["outcome"]
        found |= {key: [one._asdict() for one in found[key]] for key in ("steps", "changes", "statuses")}
        for status in found["statuses"]:
            status["isGiven"] = status.pop("is_given")
        return plain(found)

    results = []
    for _ in range(2):
        faces = {}
        while True:
            throws.append(dict(faces))
            results.append(answered(lambda: thrown(throws[-1])))
            if "more" not in results[-1]:
                break
            for roll in results[-1]["more"]:
                new = rng.choices(faces_of(roll["sides"], roll.get("form")), k=roll["count"])
                faces[roll["id"]] = faces.get(roll["id"], []) + new
    targets, sample = range(1 + len(situation.bystanders)), Odds.sample
    with mock.patch.object(Odds, "sample", autospec=True, side_effect=sample) as sampling:
        odds = answered(lambda: [{id_: float(share) for id_, share in attack.odds(one).items()} for one in targets])
    return {
        "rolls": rolls_json(attack.rolls()),
        "odds": odds,
        "isSampled": sampling.called and "error" in odds,
        "putsOut": answered(lambda: [float(attack.puts_out(one)) for one in targets]),
        "throws": results,
        "margin": attack.margin,
    }


def assert_close(ours, theirs, margin):
    if isinstance(ours, dict) and "error" in ours:
        assert ours == theirs
        return
    for one, other in zip(ours, theirs, strict=True):
        for key in one.keys() | other.keys() if isinstance(one, dict) else ():
            assert abs(one.get(key, 0) - other.get(key, 0)) <= margin
        assert isinstance(one, dict) or abs(one - other) <= margin


def compare_attacks(rng, rules, cases):
    """A case is a position in `rules`, its game, a situation, and what to print of it. Gives Python's answers."""
    questions, expected = [], []
    for place, game, situation, _ in cases:
        throws = []
        expected.append(answered(lambda: attack_answer(rng, game, situation, throws)))  # noqa: B023
        questions.append(["attack", place, situation_json(situation), throws])
    for case, python, script in zip(cases, expected, ask(rules, questions), strict=True):
        # Python has no use for these. The first two are what the release's record holds.
        script.pop("simultaneous", None)
        if python.pop("isSampled", False):
            # Of several faults, each side's sample meets its own first.
            for key in ("odds", "putsOut"):
                assert ("error" in python.pop(key)) == ("error" in script.pop(key))
        if margin := python.pop("margin", 0):
            # Each side has drawn its own sample.
            for key in ("odds", "putsOut"):
                assert_close(python.pop(key), script.pop(key), 4 * margin)
        for throw in script.get("throws", ()):
            throw.pop("division", None)
            throw.pop("outcomes", None)
        assert first_difference(python, script) is None, case[-1]
    return expected


def random_situation(rng, campaign, bystanders=0.2):
    names = "ABC" if rng.random() < bystanders else "AB"
    attacker, defender, *others = (random_character(rng, campaign, name) for name in names)
    weapon = campaign.game.armed(campaign.tables, attacker).weapons[0]
    return Situation(campaign.tables, attacker, defender, weapon, random_request(rng, campaign), tuple(others))


@pytest.mark.parametrize("game_id", GAMES)
def test_the_games(game_id):
    rng, campaigns = random.Random(game_id), every_ruling(game_id)
    places = [number % len(campaigns) for number in range(400)]
    situations = [random_situation(rng, campaigns[place]) for place in places]
    cases = [(place, campaigns[place].game, one, one) for place, one in zip(places, situations, strict=True)]
    answers = compare_attacks(rng, [Compendium(campaign).engine_rules() for campaign in campaigns], cases)
    assert sum("odds" in answer for answer in answers) > 100


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game_id", GAMES)
def test_the_wording_of_every_step_and_refusal(game_id, language):
    rng, vocabulary = random.Random(game_id), campaign_of(game_id).stock.vocabulary
    samples = [0, 1, -1, 2, -12, "1", "1d6", "", "{name}", [], [1], [3, -2], Text("axe", "hache")]
    cases = [
        (term, {name: rng.choice(samples) for name in placeholders_of(term)})
        for group in ("steps", "refusals")
        for term in [*vocabulary.groups[group].values()] * 20
    ]
    cases.append((Text("{loss} {loss:point/points}", "{loss} {loss:point/points}"), {"loss": 1.5}))
    filled = ask([], [["fill", None, term[language], plain(values), language] for term, values in cases])
    assert filled == [Words(vocabulary, language).fill(term, values) for term, values in cases]


def with_rules(campaign, text):
    """The campaign's game and its rules for a browser, with these in place of its own."""
    statuses = campaign_of("mega").game.vocabulary.groups["statuses"]
    vocabulary = Vocabulary({**campaign.game.vocabulary.groups, "statuses": statuses})
    program = checked(replace(campaign.game, sources=[Source("random.txt", text + HOOKS)], vocabulary=vocabulary))
    rules = Compendium(campaign).engine_rules() | {"program": program}
    return replace(campaign.game, read_program=lambda game: program), rules


def test_random_formulas():
    rng, campaign = random.Random(12), campaign_of("mage")
    rules, questions, expected, texts = [], [], [], []
    for place in range(40):
        formulas = [formula(rng, "n", rng.randint(2, 4), ["strength", "dodge"]) for _ in range(50)]
        # The character's willpower picks the formula, so that one error hides no other.
        lines = "".join(f'    show "x", {one} when willpower = {number}\n' for number, one in enumerate(formulas))
        game, own = with_rules(campaign, f"attack:\n    outcome 1 with crosses = 1\nscores:\n{lines}")
        rules.append(own)
        for number, text in enumerate(formulas):
            character = random_character(rng, campaign, "A").model_copy(update={"willpower": number, "weapons": ()})
            expected.append(answered(lambda: game.scores(campaign.tables, character)))  # noqa: B023
            questions.append(["scores", place, character_json(character, "en")])
            texts.append(text)
    for text, python, script in zip(texts, expected, ask(rules, questions), strict=True):
        assert first_difference(python, script) is None, text
    endings = Counter(answer.get("error") for answer in expected)
    assert endings[None] > len(expected) / 2
    errors = {"nothing", "division-by-zero", "off-table", "too-large", "too-long", "dice", "too-many-states"}
    assert errors <= set(endings)


@pytest.mark.parametrize("with_effects", [False, True])
def test_random_attacks(with_effects):
    rng, campaign = random.Random(12), campaign_of("mage")
    rules, cases = [], []
    for place in range(150):
        text = attack_block(rng, with_effects)
        game, own = with_rules(campaign, text)
        situation = random_situation(rng, campaign, bystanders=0.6 if "victim" in text else 0)
        attacker = situation.attacker.model_copy(update={"crosses": 0})
        rules.append(own)
        attacker = attacker.model_copy(update={"weapons": (situation.weapon,)})
        cases.append((place, game, replace(situation, attacker=attacker, request=campaign.game.request()), text))
    answers = compare_attacks(rng, rules, cases)
    assert sum(isinstance(answer.get("odds"), list) for answer in answers) > len(answers) / 4
    assert any(isinstance(answer.get("odds"), dict) for answer in answers)
    assert any("refusal" in answer for answer in answers)
    # Some throws asked for dice again, after an explosion or a roll that set the next.
    assert any(len(answer.get("throws", ())) > 4 for answer in answers)
    thrown = [throw for answer in answers for throw in answer.get("throws", ())]
    changed = {change["field"] for throw in thrown for change in throw.get("changes", ())}
    assert changed == ({"willpower", "fired", "count", "crosses"} if with_effects else set())
    assert any(throw.get("statuses") for throw in thrown) == with_effects


@pytest.mark.parametrize("game_id", ["pool", "steps"])
def test_every_action_of_the_starters(game_id):
    rng, campaign = random.Random(game_id), campaign_of(game_id)
    game, cases = campaign.game, []
    for action, defined in game.definition.all_actions.items():
        for actor, target in product(campaign.characters, repeat=2):
            hurt = {key: rng.randint(0, 2) for key in ("harm_taken", "wounds_taken") if hasattr(actor, key)}
            actor, target = actor.model_copy(update=hurt), target.model_copy(update=hurt)
            for item in getattr(actor, defined.kind) if defined.kind else [None]:
                if not item or action in game.actions_with(campaign.tables, item):
                    situation = Situation(campaign.tables, actor, target, item, game.request(), action=action)
                    cases.append((0, game, situation, (action, actor.id, target.id)))
    answers = compare_attacks(rng, [Compendium(campaign).engine_rules()], cases)
    done = {case[-1][0] for case, answer in zip(cases, answers, strict=True) if "odds" in answer}
    assert done >= set(game.definition.all_actions) - {"repair"}


@pytest.mark.parametrize(
    ("steps", "error"),
    [
        ("x = max(max(max(a * b / c for a in 1..999) for b in 1..999) for c in 1..999)", "too-much-work"),
        ("x = count(best_division(201, 2, worth))", "too-much-work"),
        ("x = d(201, 6).count", "dice"),
        ("x = count(results(d(200, 1000)))", "too-many-states"),
    ],
)
def test_both_stop_at_the_same_limits(steps, error):
    rng, campaign = random.Random(0), campaign_of("mage")
    game, rules = with_rules(campaign, f"attack:\n    {steps}\n    outcome x with crosses = x\n")
    fighter = campaign.game.ordinary(campaign.tables, None, None)
    hands = campaign.game.bare_hands(campaign.tables)
    situation = Situation(campaign.tables, fighter, fighter, hands, campaign.game.request())
    assert compare_attacks(rng, [rules], [(0, game, situation, steps)]) == [{"error": error, "at": "random.txt:2"}]


def test_a_strip_is_empty_where_its_assumption_fails(tmp_path):
    # The total follows the strip's impact only while the weapon's bonus is below 5.
    total = "margin + bonus - protection + if(bonus >= 5, roll, 0)"
    campaign = house_fight("added", tmp_path, formulas={"wound_total": total}).campaign
    ann, [cannon] = campaign.characters[0], campaign.characters[0].weapons
    weapons = [cannon, *character_of(campaign, characteristics=ann.characteristics, weapons=["rifle"]).weapons]
    questions = [["strip", 0, character_json(ann, "en"), carried_json(weapon, "en")] for weapon in weapons]
    rows = [len(strip) for strip in ask([Compendium(campaign).engine_rules()], questions)]
    assert rows == [len(campaign.game.strip(campaign.tables, ann, one, campaign.words).rows) for one in weapons]
    assert rows == [2, 0]
