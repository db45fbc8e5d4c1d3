"""Slugs, names, refusals, and the words of every step in both languages."""

import random
import re
from fractions import Fraction

import pytest

from tests.games.fights import campaign, mage, mega, strike, stunner
from tests.games.surface import Refusal
from vttbridge.language.text import LANGUAGES, slug
from vttbridge.language.words import Names, Words

each_game = pytest.mark.parametrize("game_id", ["mega", "mage"])

# The game, the refusal, the fighters and the request.
REFUSALS = [
    ("mega", "cannot-act", [mega(wounds=["mortal"]), mega()], {}),
    ("mega", "ranged-modifier", [mega(), mega()], {"modifiers": ["running"]}),
    ("mega", "melee-modifier", [mega("javelin"), mega()], {"modifiers": ["both-attack"]}),
    ("mega", "one-of-a-group", [mega("rifle"), mega()], {"modifiers": ["walking", "running"]}),
    ("mega", "one-of-a-group", [mega(), mega()], {"modifiers": ["both-attack"], "defender_declares": "defend"}),
    ("mega", "no-area", [mega("rifle"), mega(), mega()], {}),
    ("mega", "only-unopposed", [mega(), mega()], {"unopposed": True}),
    ("mega", "only-declares", [mega("rifle"), mega()], {"declares": "attack"}),
    ("mega", "only-defender_declares", [mega("rifle"), mega()], {"defender_declares": "wait"}),
    ("mega", "forbidden", [mega("rifle"), mega()], {"modifiers": ["cover-total"]}),
    ("mega", "no-defender", [mega("rifle"), mega()], {"unopposed": True, "thrill": True}),
    ("mega", "no-defender", [mega("rifle"), mega()], {"unopposed": True, "defend_with": "react"}),
    ("mega", "no-attack-declared", [mega(), mega()], {"declares": "defend", "defender_declares": "attack"}),
    ("mega", "no-attack-declared", [mega(), mega()], {"declares": "wait", "defender_declares": "wait"}),
    ("mega", "no-characteristic", [mega(), mega()], {"defend_with": "perceive"}),
    ("mage", "cannot-act", [mage(crosses=7), mage()], {}),
    ("mage", "ranged-modifier", [mage(), mage()], {"modifiers": ["cover"]}),
    ("mage", "melee-modifier", [mage("shotgun"), mage()], {"modifiers": ["larger-at-reach"]}),
    ("mage", "one-of-a-group", [mage(), mage()], {"modifiers": ["larger-at-reach", "smaller-at-reach"]}),
    ("mage", "no-area", [mage("shotgun"), mage(), mage()], {}),
    ("mage", "two-targets", [mage("dagger"), mage(), mage(), mage()], {"two_weapons": True}),
    ("mage", "part-for-each", [mage("submachine-gun"), mage(), mage()], {"split": (3,)}),
    ("mage", "only-aim", [mage(), mage()], {"aim": 1}),
    ("mage", "reserve-ranged", [mage("shotgun", abilities={"dodge": 1, "firearms": 3}), mage()], {"reserve": 2}),
    ("mage", "reserve-melee", [mage("dagger", abilities={"dodge": 1, "melee": 2}), mage()], {"reserve": 4}),
    ("mage", "melee-defence", [mage("shotgun"), mage()], {"defence": "parry-shield"}),
    ("mage", "no-dodge", [mage("shotgun"), mage()], {"defence": "dodge"}),
    ("mage", "needs-power", [mage(), mage(powers={"correspondence": 2})], {"defence": "teleport"}),
    ("mage", "unplanned", [mage(), mage()], {"unplanned": True}),
    ("mage", "cannot-divide", [mage("shotgun"), mage()], {"divide": True}),
    ("mage", "two-parts", [mage("dagger"), mage()], {"two_weapons": True, "split": (1, 1, 1)}),
    ("mage", "two-rolls", [mage("shotgun"), mage()], {"two_weapons": True, "split": (1, 1)}),
]

# Between them, these take every step.
ATTACKS = {
    "mega": [
        ([mega("rifle"), mega()], {"unopposed": True, "modifiers": ["walking"], "actions": 2, "bonus": 3}),
        ([mega(), mega()], {"declares": "wait", "defender_declares": "attack", "thrill": True}),
        ([mega(), mega()], {"modifiers": ["both-attack"], "rulings": {"tie": "graze"}}),
        ([mega("plasma-rifle"), mega(), mega(wounds=["serious"])], {}),
        ([stunner(area=2), mega(armour=["steel"]), mega(armour=["wood"])], {}),
    ],
    "mage": [
        ([mage("shotgun", abilities={"dodge": 1}), mage()], {"two_weapons": True, "aim": 2, "reserve": 1}),
        ([mage("submachine-gun"), mage(armour=["kevlar-vest"])], {"split": (1, 1), "bonus": 2, "difficulty": -1}),
        ([mage("rapier", powers={"potence": 2}), mage(crosses=4)], {"modifiers": ["changed-intent"]}),
        ([mage("spear-stake"), mage()], {"bonus": 9}),
        ([mage("submachine-gun"), mage(), mage()], {}),
        ([mage("orichalcum-claws"), mage(crosses=5)], {}),
        ([mage(), mage()], {}),
    ],
}


def vocabulary(game_id):
    return campaign(game_id).stock.vocabulary


def assert_worded(game_id, key, values):
    for language in LANGUAGES:
        assert re.fullmatch(r"[^{}]+", Words(vocabulary(game_id), language)(key, **values))


@pytest.mark.parametrize(("game_id", "id_", "fighters", "options"), REFUSALS, ids=[case[1] for case in REFUSALS])
def test_refusal(game_id, id_, fighters, options):
    with pytest.raises(Refusal) as raised:
        strike(game_id, *fighters, **options)
    assert raised.value.id == id_
    assert_worded(game_id, f"refusals.{id_}", raised.value.values)


# Those of duels and encounters, and the wording for the options of a game that has none of its own.
UNMET = {"encounter-too-costly", "ranged-option", "melee-option"}
# Those of other actions and of supplies, which tests/starters/test_actions.py and the fight screen's tests try.
OF_ACTIONS = {"empty", "none-left", "is-out", "one-target", "does-not-suit", "unused-option"}
# tests/web/test_rounds.py tries these.
IN_A_ROUND = {"mega": set(), "mage": {"no-dodge-left", "no-parry-left", "reserve-parries"}}


@each_game
def test_every_worded_refusal_is_tried(game_id):
    worded = {id_ for id_ in vocabulary(game_id).groups["refusals"] if not id_.startswith("short-of")}
    assert {case[1] for case in REFUSALS if case[0] == game_id} | UNMET | OF_ACTIONS | IN_A_ROUND[game_id] == worded


@each_game
def test_every_step_is_worded(game_id):
    dice, steps = random.Random(1), {}
    for fighters, options in ATTACKS[game_id]:
        attack = strike(game_id, *fighters, **options)
        for _ in range(100):
            faces = {roll.id: [dice.randint(1, roll.sides) for _ in range(roll.count)] for roll in attack.rolls()}
            steps |= {step.id: step.values for step in attack.resolve(faces).steps}
    # A roll outside an attack or under a house formula is tested with those.
    assert set(steps) == {
        id_
        for id_ in vocabulary(game_id).groups["steps"]
        if not id_.startswith(("check", "rolled", "house", "reloaded"))
    }
    for id_, values in steps.items():
        assert_worded(game_id, f"steps.{id_}", values)


@each_game
def test_both_languages_have_the_same_placeholders(game_id):
    for group, terms in vocabulary(game_id).groups.items():
        for id_, term in terms.items():
            english, french = (set(re.findall(r"\{(\w+(?::\+)?)", term[language])) for language in LANGUAGES)
            assert (english, bool(term.en)) == (french, bool(term.fr)), f"{group}.{id_}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Canon d’épaule", "canon-d-epaule"),
        ("Canon d'e\u0301paule", "canon-d-epaule"),
        ("Sœur Éloïse", "soeur-eloise"),
        ("ŒIL", "oeil"),
        ("  Épée / Hache (à 2 mains) !", "epee-hache-a-2-mains"),
        ("snake_case--id", "snake-case-id"),
        ("Straße", "strasse"),
        ("Иван", "ivan"),
        ("Ωμέγα", "omega"),
        ("東京", "dongjing"),
        ("5 € net", "5-net"),
        ("../..", ""),
    ],
)
def test_slug(text, expected):
    assert slug(text) == expected


@pytest.mark.parametrize("written", ["steel", "ACIER", "Acier (armure)", "Steel (armour)"])
def test_an_entry_answers_to_any_of_its_names(written):
    assert campaign("mega").tables.names("armour").find(written) == "steel"


def test_a_whole_name_wins_over_one_without_its_brackets():
    assert campaign("mage").tables.names("armour").find("armure des forces speciales") == "special-forces"


def test_a_shared_name_finds_nothing_and_a_typo_gets_a_suggestion():
    names = Names([("one", ["Lame"]), ("two", ["Lame", "Pistolet"])])
    assert (names.find("lame"), names.matches("lame")) == (None, ["one", "two"])
    assert (names.closest("pistolte"), names.closest("zzzz")) == ("Pistolet", None)


def test_only_a_sure_thing_is_shown_as_0_or_100():
    words = Words(vocabulary("mega"), "fr")
    chances = [0, Fraction(1, 1000), Fraction(1, 8), Fraction(999, 1000), 1]
    assert [words.hundredths(chance) for chance in chances] == ["0", "<1", "13", ">99", "100"]
    assert words.percent(Fraction(7, 12), 1) == "58,3\xa0%"
