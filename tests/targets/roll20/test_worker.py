"""The sheet's worker, in Node, against the Python core."""

import json
import random
import re

import pytest

from tests.random_fights import every_ruling, random_character, random_request
from tests.support import campaign_of, run_node, write_files
from vttbridge.language.text import Text
from vttbridge.model.attack import Situation
from vttbridge.model.compendium import Compendium
from vttbridge.rules.errors import Refusal
from vttbridge.targets.roll20.escaping import chat_text
from vttbridge.targets.roll20.export import roll20_files
from vttbridge.targets.roll20.layout import Layout, key_of
from vttbridge.targets.roll20.paste import paste_of
from vttbridge.targets.roll20.sheet import sheet_files


def play(campaign, *cases):
    html = sheet_files(Compendium(campaign))["sheet/sheet.html"].decode()
    return run_node("roll20-worker.js", stdin={"html": html, "cases": cases})


def pasted(campaign, *characters, **typed):
    return {"pastes": [paste_of(campaign, character).decode() for character in characters], "typed": typed}


def typed_options(campaign, request):
    typed = {}
    for option in Layout(campaign).fields["options"]:
        value = getattr(request, option["id"])
        chosen = value if option["many"] else [value]
        if option["kind"] == "menu":
            text = next((choice["key"] for choice in option["choices"] if choice["id"] in chosen), "")
        elif option["kind"] == "flag":
            text = str(int(option.get("entry", True) in chosen))
        else:
            text = ",".join(map(str, chosen))
        typed[option["attr"]] = text
    return typed


def said(campaign, key, values):
    texts = {name: campaign.words.show(value) for name, value in values.items() if isinstance(value, Text | str)}
    return campaign.words(key, **{**values, **{name: chat_text(text) for name, text in texts.items()}})


@pytest.mark.parametrize("game_id", ["mega", "mage"])
@pytest.mark.parametrize("rulings", [0, -1])
def test_scores_and_attacks_agree_with_the_core(game_id, rulings):
    campaign, rng = every_ruling(game_id)[rulings], random.Random(rulings)
    game, tables, cases, fights = campaign.game, campaign.tables, [], []
    for _ in range(30):
        attacker, defender = (random_character(rng, campaign, name) for name in ("Zoé z7bz", "B"))
        request = random_request(rng, campaign)
        request = request.model_copy(update={"modifiers": request.modifiers[:1]})
        weapon, faces, queue = (attacker.weapons or [game.bare_hands(tables)])[0], {}, []
        try:
            attack = game.attack(Situation(tables, attacker, defender, weapon, request))
            while rolls := attack.rolls(faces):
                thrown = [rng.randint(1, rolls[0].sides) for _ in range(rolls[0].count)]
                faces[rolls[0].id] = faces.get(rolls[0].id, []) + thrown
                queue += thrown
            lines = [said(campaign, f"steps.{step.id}", step.values) for step in attack.resolve(faces).steps]
        except Refusal as refusal:
            lines = said(campaign, f"refusals.{refusal.id}", refusal.values)
        fights.append((game.scores(tables, attacker), lines))
        cases.append(
            {
                # The first paste must leave nothing behind.
                "own": pasted(campaign, defender, attacker, **typed_options(campaign, request)),
                "target": pasted(campaign, attacker, defender),
                "click": "attack" if attacker.weapons else "unarmed",
                "faces": queue,
            }
        )
    assert {type(lines) for _, lines in fights} == {list, str}
    for (scores, lines), sheet in zip(fights, play(campaign, *cases), strict=True):
        expected = {}
        for row, weapon in zip(sheet["weapons"], scores.pop("weapons"), strict=True):
            expected |= {f"repeating_weapons_{row}_score_{key}": weapon[key] for key in weapon.keys() - {"id"}}
        for key, value in scores.items():
            parts = {f"_{part}": score for part, score in value.items()} if isinstance(value, dict) else {"": value}
            expected |= {f"score_{key}{part}": score for part, score in parts.items()}
        assert {name: int(sheet["attrs"][name]) for name in expected} == expected
        [message] = sheet["chat"]
        assert message["steps"].split("\n") == lines if isinstance(lines, list) else lines in message["text"]


def test_a_bad_paste_changes_nothing():
    campaign = campaign_of("mega")
    [good] = pasted(campaign, campaign.characters[0])["pastes"]
    changes = [{"game": "mage"}, {"skills": None}, {"weapons": [{"entry": {}}]}, {"weapons": [{"id": "lost"}]}]
    bad = ["", "null", good[:-9], *(json.dumps(json.loads(good) | change) for change in changes)]
    before, *after = play(campaign, *({"own": {"pastes": [good, *more]}} for more in [[], *([text] for text in bad)]))
    assert "“lost”" in after[-1]["attrs"]["status"]
    for sheet in after:
        assert sheet["attrs"]["status"].startswith("Nothing changed")
        assert sheet["attrs"] | {"status": "", "paste": ""} == before["attrs"] | {"status": ""}


def test_wounds_initiative_secrets_and_a_missing_target():
    campaign = campaign_of("mega")
    hero = campaign.characters[0]
    own, initiative = pasted(campaign, hero), campaign.game.scores(campaign.tables, hero)["initiative"]
    hurt, alone, secret = play(
        campaign,
        {"own": pasted(campaign, hero, **{f"wounds_{key_of('light')}": "1"}), "click": "initiative", "faces": [3, 5]},
        {"own": own, "click": "attack"},
        {"own": own, "target": pasted(campaign, hero, secret="1"), "click": "attack", "faces": [6, 6]},
    )
    assert hurt["attrs"]["score_wound_penalty"] == "2"
    assert hurt["chat"][0]["steps"] == f"Initiative: {8 + initiative - 2} (dice: 3, 5)."
    assert campaign.words("roll20.no-target") in alone["chat"][0]["text"]
    assert hero.name in secret["chat"][0]["steps"]
    assert "margin" not in secret["chat"][0]["steps"].lower()


def test_an_opponent_brings_a_secret_weapon_and_the_campaigns_numbers(tmp_path):
    settings = """
game: mega
title: T
fields: {Luck: number}
weapons: [{name: Night blade, secret: yes, gm_notes: Thirsty, bonus: 3, class: energy, skill: blades}]
"""
    foe = """
name: Foe
role: npc
characteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}
weapons: [Night blade]
skills: {Piloting: 3}
extra: {Luck: 4}
"""
    files = roll20_files(campaign_of(write_files(tmp_path, {"campaign.yaml": settings, "characters/foe.yaml": foe})))
    assert {name for name, data in files.items() if b"Night" in data} == {"gm/characters/foe.json", "gm/macros.txt"}
    assert not [name for name, data in files.items() if b"Thirsty" in data]
    own = {"pastes": [files["gm/characters/foe.json"].decode()]}
    case = {"own": own, "target": own, "click": "attack", "faces": [1, 1]}
    [sheet] = run_node("roll20-worker.js", stdin={"html": files["sheet/sheet.html"].decode(), "cases": [case]})
    assert "Night blade †" in sheet["attrs"].values() and "Foe (Night blade" in sheet["chat"][0]["text"]
    assert sheet["attrs"][f"extra_{key_of('luck')}"] == "4"
    # What an attacker's browser gets.
    profile = re.sub("z([0-9a-f]+)z", lambda code: chr(int(code[1], 16)), sheet["attrs"]["vtt_profile"])
    assert "night" not in profile.lower() and "Piloting" not in profile and "constitution" in profile


def test_a_typed_name_is_not_macro_syntax():
    campaign, name = campaign_of("mega"), "/w [[1d6]] @{x} }} #m <b>\n!a -- `b`, c|d"
    own = pasted(campaign, campaign.characters[0], character_name=name)
    [sheet] = play(campaign, {"own": own, "target": own, "click": "attack", "faces": [6, 6]})
    assert sheet["chat"][0]["text"].count(chat_text(name)) == 2
    assert chat_text(name) in sheet["chat"][0]["steps"]
