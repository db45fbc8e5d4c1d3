import pytest
from playwright.sync_api import expect

from tests.support import campaign_of, character_of
from tests.targets.print.pdfjs import opened
from tests.targets.print.sheets import read_back, sheet
from tests.targets.print.whole import whole_campaign
from vttbridge.problems import InputError
from vttbridge.targets.print.sheet import sheets_page

# It would end the script's string, were it pasted in.
NAME = 'Sœur "); \\ (Œ'


def expect_as_python(viewer, campaign, character):
    """A sheet made for the character holds the Python core's figures."""
    (form,) = sheets_page(campaign, [character], fillable=True).finisher.args
    wanted = {field.name: field.value for field in form.fields if "=" in field.name}
    assert sum(map(bool, wanted.values())) > 20
    expect(viewer.field("c1/=wounded/wound_penalty")).to_have_value(
        str(campaign.game.scores(campaign.tables, character)["wound_penalty"])
    )
    shown = viewer.page.evaluate(
        "Object.fromEntries([...document.querySelectorAll('input, textarea')].map((one) => [one.name, one.value]))"
    )
    # The new sheet may have one more spare row, which is empty.
    assert {name: shown.get(name, "") for name in wanted} == wanted


def test_a_mega_sheet_follows_a_trait_a_weapon_and_a_wound_under_the_rulings(browser, tmp_path):
    campaign = campaign_of("mega", "fr", characteristic="best", protections="sum")
    traits = {"reflex": 7, "decision": 5, "intellect": 3, "will": 6, "adaptation": 6, "strength": 4, "constitution": 7}
    same = {"name": NAME, "skills": {"shooting": 5}}
    before = character_of(campaign, **same, characteristics=traits, weapons=["knife"], armour=["steel"])
    after = character_of(
        campaign,
        **same,
        characteristics=traits | {"decision": 9},
        weapons=["knife", {"id": "pistol", "bonus": 4, "specialisation": 1}],
        armour=["steel", "wood"],
        wounds=["light"],
    )
    with opened(browser, sheet(campaign, before, fillable=True)) as viewer:
        viewer.pick("c1/weapons/2", "Pistolet")
        viewer.type("c1/weapons/2/bonus", "9")
        expect(viewer.field("c1/status")).to_have_value("Armes 2, Bonus\xa0: saisissez un entier de 3 à 5.")
        expect(viewer.field("c1/=scores/initiative")).to_have_value("")
        viewer.type("c1/weapons/2/bonus", "4")
        viewer.type("c1/weapons/2/specialisation", "1")
        viewer.pick("c1/armour/2", campaign.tables.by_id["armour"]["wood"].name.fr)
        viewer.type("c1/characteristics/decision", "9")
        viewer.field("c1/wounds/light/1").check()
        expect_as_python(viewer, campaign, after)
        saved = viewer.saved()
    assert read_back(tmp_path, saved) == [after]


def test_a_blank_mage_sheet_becomes_a_character(browser, tmp_path):
    campaign = campaign_of("mage")
    attributes = {"strength": 2, "dexterity": 4, "stamina": 3, "perception": 3, "wits": 3}
    after = character_of(
        campaign,
        name=NAME,
        attributes=attributes,
        abilities={"melee": 3, "Tarot": 2},
        weapons=["rapier"],
        armour=[{"id": "orichalcum", "potential": 2}],
        crosses=2,
        aggravated=1,
        notes="Cœur\nà vif",
    )
    typed = {f"attributes/{id_}": str(score) for id_, score in attributes.items()} | {
        "name": NAME,
        "notes/1": after.notes,
        "abilities/melee": "3",
        "abilities/1/name": "Tarot",
        "abilities/1/score": "2",
        "armour/1/potential": "2",
        "aggravated": "1",
        "crosses": "2",
    }
    blank = sheet(campaign, fillable=True)
    with pytest.raises(InputError, match="blank"):
        read_back(tmp_path, blank)
    with opened(browser, blank) as viewer:
        viewer.pick("c1/weapons/1", "Rapier")
        viewer.pick("c1/armour/1", after.armour[0].entry.name.en)
        expect(viewer.field("c1/=scores/initiative")).to_have_value("")
        for name, text in typed.items():
            viewer.type(f"c1/{name}", text)
        expect_as_python(viewer, campaign, after)
        expect(viewer.field("c1/status")).to_have_value("")
        saved = viewer.saved()
    assert read_back(tmp_path, saved) == [after]


def test_a_campaigns_formula_follows_its_own_fields_and_the_scores(browser, tmp_path):
    campaign = whole_campaign(tmp_path, "mega")
    with opened(browser, sheet(campaign, *campaign.characters, fillable=True)) as viewer:
        viewer.type("c1/characteristics/strength", "6")
        viewer.type("c1/extra/renom", "9")
        expect(viewer.field("c1/status")).to_have_value("Renom\xa0: saisissez un entier de 0 à 5.")
        viewer.type("c1/extra/renom", "5")
        expect(viewer.field("c1/=extra/aplomb")).to_have_value("12")
        saved = viewer.saved()
    assert read_back(tmp_path, saved)[0].extra.items() >= {"Renom": "5", "Aplomb": "12"}.items()
