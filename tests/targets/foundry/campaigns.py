"""Campaigns for the Foundry tests."""

import json
from dataclasses import replace
from functools import cache

from tests.support import campaign_of, run_node, write_files
from vttbridge.model.compendium import Compendium
from vttbridge.model.encounters import Encounter

HOSTILE = 'Œil <img src=x onerror="a()"> } @UUID[Actor.x]{y} [[/r 1d6]] &amp; **b** https://a.invalid'
SECRET = "She is the traitor"
SCORES = dict.fromkeys(("perception", "decision", "reflex", "adaptation", "will", "strength", "constitution"), 5)


def stock(game, language="en"):
    return _built_in(game, language) if isinstance(game, str) else Compendium(campaign_of(game, language))


@cache
def _built_in(game, language):
    return Compendium(campaign_of(game, language))


def house(folder, weapons=(), language="en"):
    """A MEGA campaign with hostile text wherever a user can write, and secrets."""
    weapon = {"bonus": 3, "class": "energy", "skill": "shooting"}
    files = {
        "campaign.yaml": {"game": "mega", "id": "house", "title": HOSTILE},
        "weapons.yaml": [{"id": "odd", "name": HOSTILE, "notes": HOSTILE, **weapon}, *(weapon | w for w in weapons)],
        "armour.yaml": [{"id": "odd", "name": f"\u0338{HOSTILE} mail", "bonus": 2}],
        "characters/hero.yaml": {
            "id": "hero",
            "name": HOSTILE,
            "notes": f"{HOSTILE}\nsecond line",
            "gm_notes": f"{SECRET}\n{HOSTILE}",
            "characteristics": SCORES,
            "skills": {"blades": 0, "Dr. Who lore": 2},
            "weapons": ["odd", {"id": "pistol", "bonus": 4}, "pistol"],
            "wounds": ["light", "light"],
        },
        "characters/spy.yaml": {"name": "Hidden Spy", "role": "npc", "gm_notes": "Spy plan", "characteristics": SCORES},
    }
    write_files(folder, {name: json.dumps(data, ensure_ascii=False) for name, data in files.items()})
    return Compendium(campaign_of(folder, language))


def with_ambush(compendium):
    """The house campaign, where three spies attack the hero and one of them is given a weapon."""
    hero, spy = sorted(compendium.campaign.characters, key=lambda one: one.role == "npc")
    foes = (spy, spy, spy.model_copy(update={"weapons": hero.weapons[:1]}))
    ambush = Encounter((hero,), foes, id="ambush", name=HOSTILE, gm_notes=f"From the roof\n{HOSTILE}")
    return Compendium(replace(compendium.campaign, encounters=(ambush,)))


def packs_of(package):
    return {pack.name: pack for pack in package.packs}


def pages_of(pack):
    return [page for journal in pack.documents for page in journal["pages"]]


def macro_of(package):
    [macro] = packs_of(package)["macros"].documents
    return macro


def without_keys(value):
    if isinstance(value, dict):
        return {key: without_keys(inner) for key, inner in value.items() if key != "_key"}
    return [without_keys(inner) for inner in value] if isinstance(value, list) else value


def assert_reads_back(folder, package):
    """With Foundry's own tool. `folder` holds the package as Data would."""
    read = run_node("read-packs.js", folder / package.folder)
    for scene in read.get("scenes", ()):
        # The tool gives each scene this list of v14's. Ours is stored as v13's.
        assert scene.pop("levels") == []
    assert {name: {each["_id"]: without_keys(each) for each in documents} for name, documents in read.items()} == {
        pack.name: {each["_id"]: each for each in (*pack.documents, *pack.folders)} for pack in package.packs
    }
