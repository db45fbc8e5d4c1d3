import io
import re

import pypdf
import pytest
from PIL import Image

from tests.support import campaign_of, character_of, cli, pdf_fonts, pdf_pages
from tests.targets.print.kit import printed
from tests.targets.print.sheets import sheet
from vttbridge.model.look import Picture
from vttbridge.targets.print.sheet import sheets_page

CHARACTERISTICS = {"reflex": 7, "adaptation": 6, "strength": 4, "constitution": 7}


def test_a_mega_sheet_shows_the_derived_scores_and_no_secret():
    campaign = campaign_of("mega", "fr", "letter")
    character = character_of(
        campaign,
        characteristics=CHARACTERISTICS,
        skills={"shooting": 5, "Pilotage": 3},
        weapons=["rifle"],
        wounds=["light"],
        notes="<b>Œil</b> {{ 7 * 7 }} & co, *vif* et **sûr**",
        gm_notes="SECRET",
    )
    pdf = sheet(campaign, character)
    page = " ".join(pdf_pages(pdf))
    for shown in ("7 Initiative", "8 Contre tir ou jet", "Pilotage 3", "Malus de blessures 2 à l’impression"):
        assert shown in page
    assert "<b>Œil</b> {{ 7 * 7 }} & co, vif et sûr" in page
    assert any("Italic" in name for name in pdf_fonts(pdf))
    assert "Armes de tir 12 5" in page
    assert "SECRET" not in page
    assert {name.split("-")[0] for name in pdf_fonts(pdf)} == {"Body", "Display"}


def test_a_mage_sheet_has_room_for_the_rest_of_the_character():
    campaign = campaign_of("mage", "fr", "letter")
    pages = pdf_pages(sheet(campaign, *campaign.characters))
    assert len(pages) == 8
    for shown in ("Volonté", "Quintessence", "Paradoxe", "Entéléchie", "Occultisme", "Invalidité", "8 Parade"):
        assert shown in pages[0] + pages[1]


def test_a_huge_character_continues_on_further_pages_and_loses_nothing():
    campaign = campaign_of("mega")
    skills = {f"Craft{number:03}": 1 for number in range(150)}
    notes = " ".join(f"word{number}" for number in range(1500))
    weapons = [weapon.id for weapon in campaign.tables.weapons] * 2
    character = character_of(
        campaign,
        name="N" * 200,
        characteristics=CHARACTERISTICS,
        skills=skills,
        weapons=weapons,
        armour=["steel"] * 30,
        notes=notes,
    )
    pages = pdf_pages(sheet(campaign, character))
    text = " ".join(pages)
    assert len(pages) > 2
    assert ["(continued)" in page for page in pages] == [False] + [True] * (len(pages) - 1)
    assert set(text.split()) >= {*skills, *notes.split()}
    assert (text.count("Plasma rifle"), text.count("Steel (armour)")) == (2, 30)


@pytest.mark.parametrize("game", ["mega", "mage"])
@pytest.mark.parametrize(("language", "paper", "fillable"), [("fr", "letter", True), ("en", "a4", False)])
def test_a_usual_character_with_a_portrait_takes_one_leaf(game, language, paper, fillable):
    campaign = campaign_of(game, language, paper)
    character = campaign.characters[0]
    Image.new("RGB", (31, 37), "teal").save(picture := io.BytesIO(), "PNG")
    campaign.look.portraits[character.id] = Picture(data=picture.getvalue(), media_type="image/png")
    page, *back = pypdf.PdfReader(io.BytesIO(sheet(campaign, character, fillable=fillable))).pages
    assert len(back) == (game == "mage" or fillable)
    assert (31, 37) in [image.image.size for image in page.images]


@pytest.mark.parametrize(("language", "paper"), [("fr", "letter"), ("en", "a4")])
def test_mega_keeps_to_one_page_and_mage_has_health_on_its_front(language, paper):
    mega, mage = (campaign_of(game, language, paper) for game in ("mega", "mage"))
    assert (len(pdf_pages(sheet(mega, *mega.characters))), len(pdf_pages(sheet(mega)))) == (4, 1)
    pages = pdf_pages(sheet(mage, *mage.characters))
    assert len(pages) == 8 and all(mage.tables.wounds[-1].name[language] in front for front in pages[::2])


def test_a_trait_that_is_a_choice_is_printed_as_its_word():
    campaign = campaign_of("fifth", "fr")
    (page,) = pdf_pages(sheet(campaign, next(one for one in campaign.characters if one.id == "anselme")))
    assert "froid · sauvegarde (Constitution)" in page and not re.search("cold|dexterity|paralysed", page)


@pytest.mark.parametrize(("size", "width"), [((30, 60), 14.0), ((40, 40), 28.0), ((90, 10), 42.0)])
def test_a_portraits_frame_takes_its_shape_and_never_crops_it(size, width):
    campaign = campaign_of("mega")
    Image.new("RGB", size).save(picture := io.BytesIO(), "PNG")
    campaign.look.portraits[campaign.characters[0].id] = Picture(data=picture.getvalue(), media_type="image/png")
    html = sheets_page(campaign, campaign.characters[:1], fillable=True).html
    assert f'portrait" style="width: {width}mm' in html
    assert re.findall(r"\.portrait \{.*?height: (\w+);.*?background-size: (\w+)", html) == [("28mm", "contain")]


def test_a_long_document_is_bound_from_volumes_and_loses_nothing(monkeypatch, tmp_path):
    monkeypatch.setattr("vttbridge.targets.print.sheet._SHEETS_A_VOLUME", 2)
    campaign = campaign_of("mega", "fr")
    page = sheets_page(campaign, characters := campaign.characters[:3])
    pdf = printed(campaign, "x.pdf", lambda: page).files["x.pdf"]
    assert len(page.sequels) == 1
    for character, text in zip(characters, pdf_pages(pdf), strict=True):
        assert character.name in text and character.name in page.standalone()
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert (reader.root_object["/Lang"], len(reader.outline)) == ("fr", 6)
    (tmp_path / "x.pdf").write_bytes(pdf)
    assert "holds 3 characters" in cli("scores", tmp_path / "x.pdf").stderr
