"""Actors of Foundry's worldofdarkness system are characters."""

import json

import pytest

from tests.support import campaign_of, cli, write_files
from vttbridge.model.compendium import Compendium
from vttbridge.problems import InputError, Problems
from vttbridge.reading.campaign.fighters import load_characters
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.targets.foundry.wod import wod_pack

ATTRIBUTES = {"strength": 2, "dexterity": 4, "stamina": 3, "perception": 3, "wits": 2}
CAMPAIGN = """
game: mage
title: T
weapons:
  - {name: Cane, difficulty: 5, potential: Strength x 1.5, ability: melee, precise: yes, extra: {Price: 40},
     gm_notes: CURSED}
  - {name: Scythe, difficulty: 4, potential: 9, ability: melee, secret: yes}
"""


def item(type_, name, **system):
    return {"type": type_, "name": name, "system": system}


def weapon(name, ability="melee", attribute="strength", bonus=1, kind="lethal", **more):
    damage = {"attribute": attribute, "bonus": bonus, "type": kind}
    return item("Melee Weapon", name, difficulty=7, attack={"ability": ability}, damage=damage, **more)


def actor(type_="PC", items=(), **system):
    attributes = {id_: {"value": value, "total": 9} for id_, value in (ATTRIBUTES | {"resolve": 1}).items()}
    health = {"damage": {"bashing": 1, "lethal": "1", "aggravated": 1}}
    return {
        "name": "Ines Roux",
        "type": type_,
        "img": "icons/svg/mystery-man.svg",
        "system": {"attributes": attributes, "health": health} | system,
        "items": list(items),
        "_stats": {"systemId": "worldofdarkness"},
    }


def read(folder, data, language="en"):
    path, problems = folder / "actor.json", Problems()
    path.write_text(json.dumps(data), encoding="utf-8")
    ((character,),) = load_characters([path], None, problems, Overrides(language))[1]
    return character, [problem.message(language) for problem in problems.found]


FEATURES = [
    item("Feature", "Library", type="wod.types.background", level="2"),
    item("Feature", "Light sleeper, mostly", type="wod.types.merit", level=1),
    item("Feature", "Debts", type="wod.types.flaw", level=0, value=2),
    item("Rote", "Short cut"),
    item("Experience", "First night", type="wod.types.expgained", amount=3),
    item("Experience", "Second night", type="wod.types.expgained", amount=2),
]
BIO = {"nature": "Judge", "concept": "Locksmith", "notes": "<p>Tea &amp; keys</p><p>@UUID[Actor.x]{Paul}</p>"}
ABILITIES = {
    "melee": {"value": 3, "speciality": "canes"},
    "alertness": {"value": 0},
    "brawl": {"value": 1},
    "firearms": {"value": 0},
    "occult": {"value": 2},
    "politics": {"value": 1},
    "law": {"value": 0},
}
NEW = actor(
    items=[
        *(item("Ability", id_.title(), id=id_, **fields) for id_, fields in ABILITIES.items()),
        item("Sphere", "Mind", id="mind", value=2),
        item("Advantage", "Arete", id="arete", permanent=3),
        item("Advantage", "Willpower", id="willpower", permanent=6, temporary=2),
        item("Advantage", "Quintessence [Mage]", id="quintessence", permanent=0, temporary=4),
        item("Advantage", "Paradox", id="paradox", permanent=1, temporary=1),
        item("Advantage", "Rage", id="rage", permanent=0, temporary=0),
        *FEATURES,
    ],
    bio=BIO | {"splatfields": {"essence": {"value": "Pattern"}, "paradigm": {"value": "All is a lock"}}},
    gear={"notes": "<ul><li>Picks</li><li>Lamp, brass</li></ul>"},
)


def old(abilities):
    return actor(
        "Mage",
        FEATURES,
        abilities=abilities,
        spheres={"mind": {"value": 2}},
        advantages={"arete": {"permanent": 3}, "willpower": {"permanent": 6, "temporary": 2}},
        quintessence={"temporary": 4},
        paradox={"temporary": 1, "permanent": 1},
        essence="Pattern",
        focus={"paradigm": "All is a lock"},
        gear="Picks\nLamp, brass",
        **BIO,
    )


@pytest.mark.parametrize("data", [NEW, old(ABILITIES), old({"talent": ABILITIES})], ids=["new", "old", "nested"])
def test_every_kind_of_actor_gives_the_same_character(tmp_path, data):
    character, warnings = read(tmp_path, data)
    assert character.model_dump(exclude_defaults=True) == {
        "id": "ines-roux",
        "name": "Ines Roux",
        "concept": "Locksmith",
        "notes": "Tea & keys\nPaul",
        "attributes": ATTRIBUTES,
        "abilities": {"melee": 3, "alertness": 0, "brawl": 1, "firearms": 0, "Occult": 2, "Politics": 1},
        "specialties": {"melee": "canes"},
        "powers": {"mind": 2, "arete": 3},
        "crosses": 3,
        "aggravated": 1,
        "willpower": 6,
        "quintessence": 4,
        "paradox": 2,
        "nature": "Judge",
        "essence": "Pattern",
        "extra": {"Paradigm": "All is a lock"},
        "backgrounds": {"Library": 2},
        "merits": ("Light sleeper, mostly (1)",),
        "handicaps": ("Debts (2)",),
        "rotes": ("Short cut",),
        "experience": 5,
        "equipment": ("Picks", "Lamp, brass"),
    }
    (lacking,) = warnings
    assert "lacks: Dodge, Intuition, Do." in lacking


def test_it_is_read_in_french(tmp_path):
    character, (lacking,) = read(tmp_path, NEW, "fr")
    assert (character.abilities["Occultisme"], list(character.extra)) == (2, ["Paradigme"])
    assert "Esquive, Intuition, Do" in lacking


def test_one_warning_names_all_that_is_not_carried_over(tmp_path):
    items = [
        item("Fetish", "Bone flute"),
        item("Ability", "Martial Arts", id="martialarts", value=2),
        item("Trait", "Esquive", type="wod.types.talentsecondability", value=1),
        weapon("Glare", ability="intimidation"),
        weapon("Dagger"),
        item("Armor", "Coat", soak={"lethal": 1}, dexpenalty=-1, isequipped=True),
        item("Armor", "Chain mail", soak={"lethal": 2}, dexpenalty=-1),
    ]
    data = actor(items=items, bio={"derangement": "Counts stairs"}) | {"img": "ines.png", "effects": [{"name": "Hex"}]}
    character, warnings = read(tmp_path, data)
    assert character.abilities == {"dodge": 1, "do": 2}
    assert [(one.entry.id, one.entry.difficulty) for one in character.weapons] == [("dagger", 4)]
    assert [(one.entry.defence, one.entry.penalty) for one in character.armour] == [(1, 1)]
    assert warnings[0] == (
        "Ines Roux: Not carried over: “Bone flute”, “Glare”, “derangement”, “Hex”, “Portrait”. "
        "The campaign’s figures replace Foundry’s for: “Dagger”. “Chain mail” is not equipped, so it is left out. "
        "“Martial Arts” is read as Do."
    )


def test_a_weapon_made_in_foundry_keeps_its_figures(tmp_path):
    items = [
        weapon("Taser", attribute="", bonus=3),
        weapon("Fangs", "brawl", bonus=-1.0, kind="aggravated", isequipped=True),
    ]
    entries = [one.entry for one in read(tmp_path, actor(items=items))[0].weapons]
    assert [(one.id, one.ability, one.potential.trait, one.potential.plus, one.aggravated) for one in entries] == [
        ("fangs", "brawl", "strength", -1, True),
        ("taser", "melee", None, 3, False),
    ]


def test_a_secret_block_becomes_the_gms_note(tmp_path):
    character, _ = read(tmp_path, actor(bio={"notes": '<p>Calm</p><section class="secret"><p>A spy</p></section>'}))
    assert (character.notes, character.gm_notes) == ("Calm", "A spy")


def test_our_own_items_come_back_with_or_without_their_campaign(tmp_path):
    write_files(tmp_path / "campaign", {"campaign.yaml": CAMPAIGN})
    campaign = campaign_of(tmp_path / "campaign")
    documents = [one for table in ("weapons", "armour") for one in wod_pack(Compendium(campaign), "m", table).documents]
    cane = next(one for one in documents if one["name"] == "Cane")
    assert "<b>Price</b> 40" in cane["system"]["description"]
    assert "CURSED" not in json.dumps(documents)
    data = actor(items=[one | {"name": "Renamed"} for one in documents if one["name"] != "Scythe"])
    entries = [entry for entry in (*campaign.tables.weapons, *campaign.tables.armour) if not entry.secret]
    for folder, unseen in ((tmp_path / "campaign", set()), (tmp_path, {"gm_notes"})):
        character, warnings = read(folder, data)
        carried = [one.entry.model_dump(exclude=unseen) for one in (*character.weapons, *character.armour)]
        assert carried == [entry.model_dump(exclude=unseen) for entry in entries]
        assert [warning for warning in warnings if "Renamed" in warning] == []


def test_an_item_of_an_older_module_is_known_by_its_address(tmp_path):
    mace = next(
        one for one in wod_pack(Compendium(campaign_of("mage")), "m", "weapons").documents if one["name"] == "Mace"
    )
    mace |= {"name": "Bertha", "flags": {}, "_stats": {"compendiumSource": f"Compendium.m.weapons.Item.{mace['_id']}"}}
    assert read(tmp_path, actor(items=[mace]))[0].weapons[0].entry.id == "mace"


def test_the_gms_file_adds_what_the_actor_lacks_and_a_name_gives_no_secret_away(tmp_path):
    own = {"name": "Ines Roux", "role": "npc", "attributes": ATTRIBUTES, "abilities": {"dodge": 2}}
    data = NEW | {"items": [*NEW["items"], weapon("Scythe")]}
    files = {"characters/a.json": json.dumps(data), "characters/b.json": json.dumps(own)}
    write_files(tmp_path, {"campaign.yaml": CAMPAIGN, **files})
    (character,) = campaign_of(tmp_path).characters
    assert (character.role, character.abilities["dodge"], character.abilities["melee"]) == ("npc", 2, 3)
    assert character.weapons[0].entry.difficulty == 7


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (actor("Werewolf"), "is of type “Werewolf”"),
        (actor(items=[item("Ability", "Melee", id="melee", value="2.5")]), "“2.5” is not a whole number"),
        (actor(attributes={id_: {"value": None} for id_ in ATTRIBUTES}), "Strength"),
    ],
)
def test_what_cannot_be_read_is_refused(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, data)


def test_a_campaign_of_another_game_refuses_it(tmp_path):
    write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: T", "characters/a.json": json.dumps(NEW)})
    assert "This character is for mage" in cli("check", tmp_path).stderr
