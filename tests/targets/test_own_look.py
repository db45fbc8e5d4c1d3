"""A campaign's notes, colours and pictures, in each output that shows them."""

import base64
import io
import re

import pytest
from PIL import Image

from tests.support import campaign_of, cli, write_files
from vttbridge.building.kit import build_plan
from vttbridge.model.compendium import Compendium
from vttbridge.targets.fight.live_screen import live_screen_html
from vttbridge.targets.print.cards import deck_page
from vttbridge.targets.print.roster import roster_page
from vttbridge.targets.print.screen import Screen, ScreenFormat

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
SETTINGS = """game: mega
title: T
colours: {primary: gold, accent: gold}
logo: black.svg
weapons: [{name: Whip, bonus: 1, class: blunt, skill: blades, notes: "**Long** <i>"}]
"""
FOE = """name: Foe
role: npc
characteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}
weapons: [Whip]
wounds: [light]
"""


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    files = {"campaign.yaml": SETTINGS, "black.svg": SVG, "characters/foe.yaml": FOE}
    return campaign_of(write_files(tmp_path_factory.mktemp("campaign"), files))


@pytest.fixture(scope="module")
def fight_screen(campaign):
    return live_screen_html(Compendium(campaign)).decode()


def test_a_weapons_note_is_set_from_markdown_in_every_table(campaign, fight_screen):
    screen = Screen(Compendium(campaign), ScreenFormat()).page_for_browser()
    for html in (screen.html, roster_page(campaign).html, fight_screen):
        assert "<strong>Long</strong> &lt;i&gt;" in html


def test_the_fight_screens_header_keeps_a_pale_colour_and_a_dark_logo_needs_no_plate_on_it(fight_screen):
    variable = re.search(r"\nheader \{[^}]*background: var\((--[\w-]+)\)", fight_screen)[1]
    assert f"{variable}: #ffd700;" in fight_screen
    assert base64.b64encode(SVG.encode()).decode() in fight_screen


def test_on_a_card_only_the_wound_penalty_is_grey(campaign):
    assert re.findall(r'class="figure pale">([^<]*)', deck_page(campaign, campaign.characters).html) == ["−2"]


@pytest.mark.parametrize("key", ["logo", "screen_picture"])
def test_a_damaged_svg_is_refused(key, tmp_path):
    write_files(tmp_path, {"campaign.yaml": f"game: d20\ntitle: T\n{key}: a.svg", "a.svg": SVG[:-9]})
    result = cli("check", tmp_path)
    assert (result.exit_code, "not a readable picture" in result.stderr) == (1, True)


def test_a_scan_in_16_bits_keeps_its_greys(tmp_path):
    Image.new("I;16", (60, 10), 100 * 257).save(tmp_path / "a.png")
    write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T\nlogo: a.png\nscreen_picture: a.png"})
    campaign = campaign_of(tmp_path)
    html = Screen(Compendium(campaign), ScreenFormat()).players_side_page().html
    pictures = [campaign.look.logo.data, *map(base64.b64decode, re.findall(r"jpeg;base64,([\w+/=]+)", html))]
    assert len(set(pictures)) == 2
    assert {Image.open(io.BytesIO(data)).getpixel((0, 0)) for data in pictures} == {(100, 100, 100)}


@pytest.mark.parametrize(
    ("setting", "flags", "has_side"),
    [
        ("screen_picture: a.svg", [], True),
        ("screen_picture: a.svg", ["--no-players-side"], False),
        ("", [], False),
        ("", ["--players-side"], True),
    ],
)
def test_a_picture_for_the_players_side_has_that_side_printed(setting, flags, has_side, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr("vttbridge.targets.print.screen.Screen.__init__", lambda _, __, form: asked.append(form))
    monkeypatch.setattr("vttbridge.cli.screen.write_printed", lambda *_: None)
    write_files(tmp_path, {"campaign.yaml": f"game: d20\ntitle: T\n{setting}", "a.svg": SVG})
    assert cli("screen", tmp_path, *flags).exit_code == 0
    assert asked == [ScreenFormat(players_side=has_side)]


def test_a_build_follows_the_picture_for_the_players_side(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "vttbridge.targets.print.printing.printed_or_html", lambda campaign, stem, page, for_browser: page()
    )

    def screen_job(picture):
        write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T\nscreen_picture: a.svg", "a.svg": picture})
        return next(job for job in build_plan(campaign_of(tmp_path), tmp_path).jobs if job.name == "print/screen")

    job = screen_job(SVG)
    assert base64.b64encode(SVG.encode()).decode() in job.make().html
    assert screen_job(SVG.replace("9", "8")).inputs != job.inputs


def test_a_roster_gives_the_difficulty_of_each_defence():
    assert "Dodge (diff.\xa06)" in roster_page(campaign_of("mage")).html
