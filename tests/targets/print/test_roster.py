import re
from dataclasses import replace

import pytest

from tests.support import campaign_of, cli, pdf_pages, smallest_points
from tests.targets.print.kit import FORMATS, clean_pdf, squeezed
from tests.targets.print.whole import whole_campaign
from vttbridge.model.look import Picture
from vttbridge.targets.print.cards import cards_page
from vttbridge.targets.print.roster import roster_page


def npc_of(campaign, **changes):
    return next(character for character in campaign.characters if character.role == "npc").model_copy(update=changes)


@pytest.mark.parametrize(("game", "language", "paper"), FORMATS[::2])
def test_several_share_a_page_and_none_is_split(game, language, paper):
    campaign = campaign_of(game, language, paper)
    npcs = [npc_of(campaign, name=f"Guard {n}", gm_notes="Bribed. " * 30 * (n % 3) + f"Secret {n}") for n in range(6)]
    players = [character for character in campaign.characters if character.role == "pc"]
    pages = list(map(squeezed, pdf_pages(clean_pdf(replace(campaign, characters=(*players, *npcs)), roster_page))))
    assert len(pages) == 2
    assert all(any(f"guard{n}" in page and f"secret{n}" in page for page in pages) for n in range(6))
    assert squeezed(players[0].name) not in "".join(pages)
    scores = campaign.game.scores(campaign.tables, npcs[0])
    assert squeezed(str(scores["initiative"]), "initiative") in pages[0]
    assert all(squeezed(campaign.words.of(item.entry.name)) in pages[0] for item in npcs[0].weapons + npcs[0].armour)


@pytest.mark.parametrize(
    ("game", "wounds", "marks"),
    [
        ("mega", {"wounds": ("light", "light", "serious")}, "––––––××––×–––"),
        ("mage", {"crosses": 3, "aggravated": 1}, "×//––––"),
    ],
)
def test_wounds_already_taken_are_ticked(game, wounds, marks):
    campaign = campaign_of(game)
    view = roster_page(replace(campaign, characters=(npc_of(campaign, **wounds),)))
    assert "".join(re.findall(r'class="box" alt="(.)"', view.html)) == marks


def test_each_copy_has_a_track_beside_healthy_scores_and_one_portrait():
    campaign = campaign_of("mega", "en")
    healthy, hurt = (npc_of(campaign, count=3, wounds=wounds) for wounds in ((), ("light",)))
    look = replace(campaign.look, portraits={hurt.id: Picture(data=b"picture", media_type="image/png")})
    before, after = (roster_page(replace(campaign, characters=(one,), look=look)).html for one in (healthy, hurt))
    assert re.findall(r'class="copy number">(\d)', after) == ["1", "2", "3"]
    assert (after.count('alt="×"'), after.count("base64,cGljdHVyZQ==")) == (3, 1)
    assert re.sub('<td class="penalty"><b>−2</b>Wound penalty</td>|<img[^>]*>', "", after) == re.sub(
        "<img[^>]*>", "", before
    )


@pytest.mark.parametrize("game", ["mega", "mage", "d20", "d100"])
def test_the_command_prints_those_named_and_no_cell_is_empty(game, tmp_path):
    cast = campaign_of(game, "en").characters
    for named in (cast[:1], cast):
        choice = [word for one in named for word in ("--only", one.name)]
        assert cli("roster", game, *choice, "-o", tmp_path / "roster.html").exit_code == 0
        html = (tmp_path / "roster.html").read_text(encoding="utf-8")
        assert set(re.findall("<h2>([^<]*)", html)) == {one.name for one in named}
        assert re.findall(r"<t[dh][^>]*>\s*</t[dh]>", html) == []


def test_a_character_taller_than_a_page_loses_nothing():
    campaign = campaign_of("mega", "en")
    weapons = npc_of(campaign).weapons[:1] * 90
    huge = npc_of(campaign, name="W" * 200, concept="M" * 200, weapons=weapons, gm_notes="Plot. " * 2000)
    text = squeezed(*pdf_pages(clean_pdf(replace(campaign, characters=(npc_of(campaign), huge)), roster_page)))
    assert "w" * 200 in text
    assert (text.count("shotgun"), text.count("plot.")) == (91, 2000)


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_with_nobody_there_is_a_page_of_blank_blocks(game):
    campaign = replace(campaign_of(game, "fr", "letter"), characters=())
    pdf = clean_pdf(campaign, roster_page)
    (page,) = pdf_pages(pdf)
    assert smallest_points(pdf) == 8
    assert page.count("Initiative") == 4
    assert not re.search(r"\d Initiative", page)
    assert campaign.words.of(campaign.game.bare_hands(campaign.tables).entry.name) not in page


def test_the_count_the_dagger_a_picture_and_the_gms_columns_show(tmp_path):
    campaign = whole_campaign(tmp_path, "mega")
    (hero,) = campaign.characters
    entry = hero.weapons[0].entry.model_copy(update={"picture": "lame.png"})
    weapons = (hero.weapons[0].model_copy(update={"entry": entry}),)
    campaign.look.pictures["lame.png"] = Picture(data=b"picture", media_type="image/png")
    campaign = replace(
        campaign,
        characters=(hero.model_copy(update={"role": "npc", "count": 3, "weapons": weapons}),),
        tables=campaign.tables.model_copy(update={"weapons": (*campaign.tables.weapons[:-1], entry)}),
    )
    roster, cards = (page(campaign).html.replace("\xa0", " ") for page in (roster_page, cards_page))
    assert "Héloïse × 3" in roster
    for shown in ("†", "450 écus", "3 kg", "base64,cGljdHVyZQ=="):
        assert (shown in roster, shown in cards) == (True, True), shown
