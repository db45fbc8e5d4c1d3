import pytest

from tests.support import campaign_of, pdf_pages
from tests.targets.print.sheets import edited, fields_of, read_back, sheet
from tests.targets.print.whole import STORY, whole_campaign
from tests.web.bundle import ask
from vttbridge.model.compendium import Compendium, character_json
from vttbridge.problems import InputError


@pytest.fixture(scope="module")
def mage(tmp_path_factory):
    campaign = whole_campaign(tmp_path_factory.mktemp("whole"), "mage")
    return campaign, sheet(campaign, *campaign.characters, fillable=True)


def returned(tmp_path, pdf, change=lambda text: text):
    """The character once the sheet is back in the campaign, whose own file has changed meanwhile."""
    whole_campaign(tmp_path, "mage")
    written = tmp_path / "characters/hero.yaml"
    written.write_text(change(written.read_text("utf-8")), "utf-8")
    (tmp_path / "characters/hero.pdf").write_bytes(pdf)
    (character,) = campaign_of(tmp_path, "fr").characters
    return character


def test_a_flat_sheet_shows_the_whole_character(tmp_path):
    campaign = whole_campaign(tmp_path, "mega")
    text = " ".join(pdf_pages(sheet(campaign, *campaign.characters)))
    for shown in (
        *("Julie", "Archiviste", "Art 2", "Tarot 1", "Administration", "Armes blanches sabre", "Sceau, ébréché"),
        *("Née sur Orion", "Qui vivra verra", "Fortune −12", "Aplomb 4", "Ne pas mentir.", "Ville Lyon"),
        *("Portée 2 m", "Poids 3 kg", STORY),
    ):
        assert shown in text


def test_an_untouched_sheet_changes_nothing(mage, tmp_path):
    campaign, form = mage
    assert len(pdf_pages(form)) == 2
    assert fields_of(form)["c1/abilities/occult"] == "4"
    assert returned(tmp_path, form).model_dump() == campaign.characters[0].model_dump()


def test_the_players_changes_join_the_gms(mage, tmp_path):
    typed = {
        "nature": "Juge",
        "tradition": "",
        "abilities/law": "2",
        "abilities/occult": "5",
        "backgrounds/avatar": "",
        "specialties/1/text": "",
        "specialties/2/name": "armes a feu",
        "specialties/2/text": "fusil",
        "abilities/firearms": "1",
        "equipment/2": "",
        "equipment/4": "Corde, 10 m",
        "extra/renom": "5",
        "extra/devise": "",
        "extra/serments/1": "Se taire.\nPartir.",
    }
    pdf = edited(mage[1], {f"c1/{name}": text for name, text in typed.items()})
    hero = returned(tmp_path, pdf, lambda text: text.replace("Folie: 4", "Folie: 1").replace("Julie", "Léa"))
    assert (hero.player, hero.nature, hero.tradition, hero.backgrounds) == ("Léa", "Juge", "", {})
    assert hero.abilities == {"melee": 3, "Occultisme": 5, "Tarot": 1, "Droit": 2, "firearms": 1}
    assert (hero.specialties, hero.equipment) == ({"firearms": "fusil"}, ("Sceau, ébréché", "Corde, 10 m"))
    assert hero.extra == {
        "Renom": "5",
        "Folie": "1",
        "Fortune": "-12",
        "Aplomb": "11",
        "Serments": "Se taire.\nPartir.",
        "Ville": "Lyon",
    }


@pytest.mark.parametrize(
    ("values", "said"),
    [({"c1/extra/renom": "6"}, "Renom.*de 0 à 5"), ({"c1/specialties/2/text": "fusil"}, "Spécialités 2")],
)
def test_a_wrong_value_is_named(mage, tmp_path, values, said):
    with pytest.raises(InputError, match=said):
        returned(tmp_path, edited(mage[1], values))


def test_the_browsers_engine_computes_the_same_fields(mage):
    campaign = mage[0]
    changes = [{}, {"Renom": "-0"}, {"Folie": ""}, {"Renom": "1e1"}, {"Folie": "-3"}]
    heroes = [hero.model_copy(update={"extra": hero.extra | one}) for hero in campaign.characters for one in changes]
    answers = ask(
        [Compendium(campaign).engine_rules()], [("ownFields", 0, character_json(hero, "fr")) for hero in heroes]
    )
    wanted = [int(campaign.game.with_own_results(campaign.tables, hero).extra["Aplomb"]) for hero in heroes]
    assert [answer["Aplomb"] for answer in answers] == wanted == [4, -2, 8, -2, 11]


def test_long_lists_and_passages_run_over_pages_and_come_back(tmp_path):
    campaign = campaign_of("mega")
    words = [f"word{number}" for number in range(900)]
    long = {
        "equipment": tuple(words[:110]),
        "background": " ".join(words),
        "extra": {"Story": " ".join(words[:100])},
        "gm_notes": "",
    }
    character = campaign.characters[0].model_copy(update=long)
    assert set(" ".join(pdf_pages(sheet(campaign, character))).split()) >= set(words)
    assert read_back(tmp_path, sheet(campaign, character, fillable=True)) == [character]


def test_a_blank_that_shows_usual_values_is_still_blank(tmp_path):
    with pytest.raises(InputError, match="sheet is blank"):
        read_back(tmp_path, sheet(campaign_of("mega"), fillable=True))
