"""What a table expects of a sheet: the turn tracker, a token's bar, whispers and a roll for each score."""

import re

import pytest

from tests.spells_campaign import marsh
from tests.support import campaign_of, write_files
from tests.targets.roll20.test_worker import pasted, play
from vttbridge import assets
from vttbridge.targets.roll20.escaping import chat_text
from vttbridge.targets.roll20.layout import Layout, key_of

# Attributes as the first sheets stored them. Characters in GMs' games still do.
MEGA = {
    "character_name": "Ann",
    "characteristics_reflex": "6",
    "characteristics_adaptation": "4",
    "characteristics_constitution": "7",
    "skills_blades": "3",
    "wounds_99a7026172": "1",
    "repeating_skills_-a_name": "Cooking",
    "repeating_skills_-a_score": "1",
    "repeating_skills_-b_name": "[[1d6]] @{x}",
    "repeating_skills_-b_score": "5",
    "repeating_skills_-c_score": "2",
}


def roll(attr, faces, stored, **typed):
    return {"own": {"stored": stored, "typed": typed}, "click": f"roll-{key_of(attr)}", "faces": faces}


def bar_of(sheet):
    return sheet["attrs"]["vtt-health"], sheet["attrs"]["vtt-health_max"]


def test_a_stored_character_keeps_its_attributes_and_gains_a_bar():
    changes = [{}, {"wounds_99a7026172": "0"}, {"characteristics_constitution": "9"}, {"vtt-health": "1"}]
    sheets = play(campaign_of("mega"), *({"own": {"stored": MEGA, "typed": typed}} for typed in changes))
    assert MEGA.items() <= sheets[0]["attrs"].items()
    assert [bar_of(sheet) for sheet in sheets] == [("5", "7"), ("7", "7"), ("7", "9"), ("5", "7")]


@pytest.mark.parametrize(("game", "language"), [("mega", "fr"), ("mage", "en"), ("d20", "fr"), ("d100", "en")])
def test_every_score_rolls_and_initiative_reaches_the_tracker(game, language):
    campaign = campaign_of(game, language)
    hero, layout = campaign.characters[0], Layout(campaign)
    groups = [group for group in layout.fields["groups"] if group["id"] != "stated"]
    own, scores = pasted(campaign, hero), [score for group in groups for score in group["scores"]]
    clicks = ["initiative", *(f"roll-{key_of(score['attr'])}" for score in scores)]
    first, *checks = play(campaign, *({"own": own, "click": click, "faces": [4] * 20} for click in clicks))
    assert first["turns"] == [int(re.search(r"\d+", first["chat"][0]["steps"])[0])]
    assert 0 < int(bar_of(first)[0]) <= int(bar_of(first)[1])
    for score, sheet in zip(scores, checks, strict=True):
        [message] = sheet["chat"]
        label = chat_text(layout.translations[language][score["label"]])
        assert campaign.words("live.check-of", name=hero.name, scores=label) in message["text"]
        assert message["steps"] and not re.search("undefined|NaN", message["steps"])
        assert not sheet["turns"]


def test_a_roll_adds_the_second_score_the_options_and_the_wounds():
    options = {"vtt-second": key_of("characteristics_reflex"), "check-bonus": "1", "check-opposition": "4"}

    def free(row):
        source = f"repeating_skills_-{row}_roll"
        return {"own": {"stored": MEGA}, "click": "repeating_skills:roll", "source": source, "faces": [3, 5]}

    alone, paired, own, nameless, cleared = play(
        campaign_of("mega"),
        roll("skills_blades", [3, 5], MEGA),
        roll("skills_blades", [3, 5], MEGA, **options),
        free("B"),
        free("c"),
        {"own": {"stored": MEGA | options | {"option_bonus": "2"}}, "click": "reset-check"},
    )
    modifiers = [re.search(r"\+\d+", sheet["chat"][0]["steps"])[0] for sheet in (alone, paired, own)]
    assert modifiers == [f"+{3 - 2}", f"+{3 + 6 + 1 - 4 - 2}", f"+{5 - 2}"]
    assert "Ann rolls Blades + Reflex" in paired["chat"][0]["text"]
    assert chat_text("[[1d6]] @{x}") in own["chat"][0]["text"]
    assert "Name the score" in nameless["chat"][0]["text"] and not nameless["thrown"]
    assert [cleared["attrs"][name] for name in (*options, "option_bonus")] == ["", "", "", "2"]


def test_a_pool_explodes_and_lone_numbers_roll(tmp_path):
    settings = "game: mage\ntitle: T\nlanguage: en\nrulings: {tens: explode}\nfields: {Luck: number}"
    campaign, luck = campaign_of(write_files(tmp_path, {"campaign.yaml": settings})), f"extra_{key_of('luck')}"
    stored = {"character_name": "Ann", "willpower": "3", luck: "2"}
    will, lucky, blank = play(
        campaign,
        roll("willpower", [10, 7, 2, 9], stored, **{"check-against": "8"}),
        roll(luck, [6, 6], stored),
        roll("abilities_do", [], stored),
    )
    assert [sheet["thrown"] for sheet in (will, lucky, blank)] == [["3d10", "1d10"], ["2d10"], []]
    assert "at 8: 10, 7, 2, 9. Successes: 2." in will["chat"][0]["steps"]
    assert "at 6: 6, 6. Successes: 2." in lucky["chat"][0]["steps"]
    assert "crosses" not in {score["id"] for score in Layout(campaign).fields["rollables"]}


def test_every_label_of_the_sheet_is_worded():
    campaign = campaign_of("mage", "fr")
    keys = re.findall(
        r'(?:word\(|button\("[\w-]+", )"(\w+)\.([\w-]+)"', assets.read("templates", "roll20/sheet.html.j2")
    )
    assert ("roll20", "reset") in keys
    assert [(group, id_) for group, id_ in keys if id_ not in campaign.stock.vocabulary.groups[group]] == []


def test_a_whispering_sheet_says_nothing_aloud():
    campaign = campaign_of("mega")
    hero, cases = campaign.characters[0], []
    for whisper in "10":
        own = pasted(campaign, hero, **{"vtt-whisper": whisper})
        clicks = ("attack", "unarmed", "initiative", f"roll-{key_of('skills_blades')}")
        cases += [{"own": own, "target": own, "click": click, "faces": [3] * 9} for click in clicks]
        cases.append({"own": own, "click": "attack"})
    starts = [message["text"].partition("&")[0] for sheet in play(campaign, *cases) for message in sheet["chat"]]
    assert starts == ["/w gm "] * 5 + [""] * 5


def test_a_spell_is_paid_for_and_undo_gives_it_back(tmp_path):
    campaign = marsh(tmp_path)
    ann, hag = campaign.characters
    [spells] = (gear for gear in Layout(campaign).fields["gear"] if gear["id"] == "spells")
    section, button = f"repeating_{spells['section']}", spells["actions"][0]["button"]
    [pasted_in] = play(campaign, {"own": pasted(campaign, ann)})
    row = next(name for name in pasted_in["attrs"] if name.startswith(section)).split("_")[2]
    cast = {"click": f"{section}:{button}", "source": f"{section}_{row}_{button}", "target": pasted(campaign, hag)}
    done, poor = play(
        campaign,
        {"own": pasted(campaign, ann), "faces": [5, 2, 3, 1], **cast},
        {"own": pasted(campaign, ann, mana="1"), **cast},
    )
    assert (done["attrs"]["mana"], poor["attrs"]["mana"], poor["thrown"]) == ("3", "1", [])
    assert "Hag: Shaken" in done["chat"][0]["steps"] and "it takes 2" in poor["chat"][0]["text"]
    [undone] = play(campaign, {"own": {"stored": done["attrs"]}, "click": "undo"})
    assert undone["attrs"]["mana"] == "5"
