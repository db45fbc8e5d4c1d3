"""What the bundle promises its hosts, and data that only a browser can hand it."""

import json
import re
import subprocess

import pytest

from tests.support import ROOT, campaign_of
from tests.web.bundle import ask
from vttbridge.model.compendium import Compendium, character_json
from vttbridge.rules import limits
from vttbridge.targets.shared.engine_script import resolver_script


def test_the_script_suits_pdf_readers_and_roll20():
    script = resolver_script()
    assert script.isascii()
    assert not re.findall("data:|eval|cookie|window|parent|this|behaviou?r|expression|moz-binding", script, re.I)
    assert not re.findall(r"=>|`|\b(?:let|const|class|import) \w|\.\.\.\w", re.sub("//.*", "", script))
    assert not re.findall(r"\b(?:Map|Set|WeakMap|Symbol|Promise|Reflect|Proxy)\b", script)


def test_the_script_defines_one_global():
    code = "const scope = {}; vm.runInNewContext(fs.readFileSync(0, 'utf8'), scope); JSON.stringify(Object.keys(scope))"
    done = subprocess.run(["node", "-p", code], input=resolver_script(), capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == ["VttResolver"]


def test_the_limits_are_pythons():
    written = re.findall(r"const (\w+) = ([\d_]+);", (ROOT / "web/engine/limits.ts").read_text())
    assert len(written) > 5
    assert {name: int(value) for name, value in written} == {name: getattr(limits, name) for name, _ in written}


@pytest.mark.parametrize(("faces", "missing"), [([], 2), ([3, 4], 0), ([6, 4], 1), ([6, 6, 6, 1], 1), ([6] * 24, 0)])
def test_a_top_face_that_explodes_asks_for_another_die_up_to_the_cap(faces, missing):
    dice = {"count": 2, "sides": 6, "plus": 0, "difficulty": None, "onesCancel": False, "top": "explode"}
    wanted, total = ask([], [["nextDice", None, "roll", dice, faces], ["total", None, dice, faces]])
    assert (sum(roll["count"] for roll in wanted), total) == (missing, sum(faces))


@pytest.fixture(scope="module")
def mega():
    campaign = campaign_of("mega")
    fighter = character_json(campaign.game.ordinary(campaign.tables, None, None), "en")
    return Compendium(campaign).engine_rules(), fighter


def with_entry(rules, **changes):
    return rules["bare_hands"] | {"entry": rules["bare_hands"]["entry"] | changes}


@pytest.mark.parametrize("name", ["constructor", "__proto__", "toString"])
def test_a_name_that_every_object_has_reads_as_nothing(mega, name):
    rules, fighter = mega
    characters = [
        fighter | {"wounds": [id_], "weapons": [with_entry(rules, skill=id_)]} for id_ in (name, "no-such-thing")
    ]
    odd, unknown = ask([rules], [["scores", 0, character] for character in characters])
    assert odd == unknown
    assert odd["wound_penalty"] == 0


@pytest.mark.parametrize(
    ("stored", "rolls"),
    [
        (" 3 D 4 + 1", [[2, 6], [3, 4]]),
        ("d8", [[2, 6], [1, 8]]),
        ({"count": 1, "sides": 10, "plus": 0}, [[2, 6], [1, 10]]),
        ("", [[2, 6]]),
        (None, [[2, 6]]),
        ("a few minutes", "dice"),
        ("999d6", "dice"),
    ],
)
def test_stored_dice(mega, stored, rolls):
    rules, fighter = mega
    weapon = with_entry(rules, paralysis=stored)
    situation = {"attacker": fighter, "defender": fighter, "bystanders": [], "weapon": weapon}
    [answer] = ask([rules], [["attack", 0, situation, []]])
    assert (answer.get("error") or [[roll["count"], roll["sides"]] for roll in answer["rolls"]]) == rolls


def test_an_entry_with_one_name_has_it_in_both_languages(mega):
    rules, fighter = mega
    weapon = with_entry(rules, name="Rock", names=None)
    situation = {"attacker": fighter, "defender": fighter, "bystanders": [fighter], "weapon": weapon}
    [answer] = ask([rules], [["attack", 0, situation, []]])
    assert answer["refusal"] == {"id": "no-area", "values": {"weapon": {"en": "Rock", "fr": "Rock"}}}
