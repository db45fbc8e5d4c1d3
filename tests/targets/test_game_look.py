"""A game's theme, icons and sheet, read from a folder anywhere."""

import re
import shutil
from dataclasses import replace

import pytest

from tests.support import campaign_of, pdf_pages
from tests.targets.print.sheets import fields_of, read_back, sheet
from vttbridge.model.compendium import Compendium
from vttbridge.problems import InputError
from vttbridge.targets.foundry.guests import wod_module
from vttbridge.targets.print.roster import roster_page
from vttbridge.targets.print.sheet import sheets_page
from vttbridge.targets.print.sheet_layout import layout_of
from vttbridge.targets.shared.icons import icons_of
from vttbridge.targets.shared.theme import theme_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'

# Layouts differ in how many they give.
SPARE_LINE = re.compile(r"/\d+/(name|score|text)$|/(merits|handicaps|resonance|rotes|equipment)/(?!1$)")


def dressed(folder, files, game="mage", language="en"):
    """The game's rules, with only these files for a look."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    campaign = campaign_of(game, language)
    return replace(campaign, stock=replace(campaign.stock, folder=folder))


def refusal(campaign):
    with pytest.raises(InputError) as raised:
        sheets_page(campaign, [])
    return str(raised.value)


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_with_no_look_a_sheet_takes_one_leaf_and_has_every_input(tmp_path, game):
    bare, stock = dressed(tmp_path, {}, game), campaign_of(game, "en")
    character = stock.characters[0]
    assert len(pdf_pages(sheet(bare, character))) == 2
    pdf = sheet(bare, character, fillable=True)
    named = [
        {
            name
            for name in fields_of(each)
            if not re.search(
                r"/\d+/(name|score|text)$|/(merits|handicaps|resonance|rotes|equipment)/[2-9]|/equipment/1\d", name
            )
        }
        for each in (pdf, sheet(stock, character, fillable=True))
    ]
    assert named[0] == named[1]
    assert [each.name for each in read_back(tmp_path, pdf)] == [character.name]


def test_a_theme_changes_only_what_it_names_and_is_read_anew_with_its_game(tmp_path):
    plain = theme_of(dressed(tmp_path, {}).stock)
    campaign = dressed(tmp_path, {"theme.yaml": 'style: gothic\ncolours: {accent: "#123456"}'})
    assert theme_of(campaign.stock) == replace(plain, style="gothic", colours=plain.colours | {"accent": "#123456"})
    assert "double #123456" in sheets_page(campaign, []).html


@pytest.mark.parametrize("font", ["Alegreya Sans", "Barlow Semi Condensed", "Chakra Petch", "Marcellus"])
def test_every_font_is_shipped(tmp_path, font):
    display = theme_of(dressed(tmp_path, {"theme.yaml": f"fonts: {{display: {font}}}"}).stock).fonts[0]
    assert display.path.is_file() and display.file.startswith(font.replace(" ", ""))


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("theme.yaml", "style: ../common", "1: error: “style”: Choose among: plain, gothic, starship."),
        ("theme.yaml", 'colours:\n  ink: "red; }"', "2: error: “ink”: Write a colour"),
        ("theme.yaml", "colours:\n  ink: #112233", "2: error: “ink”: Write a colour"),
        ("theme.yaml", "fonts: {body: os}", "Choose among: Alegreya Sans, Barlow Semi Condensed."),
        ("theme.yaml", "colour: red", "“colour”: This file has no such key"),
        ("theme.yaml", "- gothic", "key: value"),
        ("sheet.yaml", "top:\n- {show: scores, of: abilites}", "2: error: “of”: “abilites” is not known here. Did"),
        ("sheet.yaml", "top: [{of: powers}]", "The key “show” is missing"),
        ("sheet.yaml", "top: [{show: scores}]", "The key “of” is missing"),
        ("sheet.yaml", "top: [{show: __class__}]", "Choose among: scores, numbers"),
        ("sheet.yaml", "top: [{show: scores, of: powers, columns: 0}]", "The least is 1"),
        ("sheet.yaml", "top: [{show: scores, of: powers, lines: 999999}]", "The most is 100"),
        ("sheet.yaml", "top: [{show: scores, of: powers, heads: [ui.soak]}]", "one head for each column"),
        ("sheet.yaml", "top: [{show: scores, of: powers, title: <b>}]", "“<b>” is not known"),
        ("sheet.yaml", "top: [{show: track}]", "“track” is on the sheet twice"),
        ("sheet.yaml", "state: [{width: 150, blocks: []}, {blocks: []}]", "wider than the page"),
        ("sheet.yaml", "tiles: [{score: luck}]", "“luck” is not known"),
        ("sheet.yaml", "tiles: [{score: defence, caption: ui.versus}]", "needs a value for “attacker”"),
        ("sheet.yaml", "tiles: [{score: defence, with: {a: defences.*.__class__}}]", "“__class__” is not known"),
        ("icons/pc.svg", SVG.format("<script>1</script>"), "Remove “script”"),
        ("icons/pc.svg", SVG.format('<a href="other.svg"/>'), "Remove “a”"),
        ("icons/pc.svg", SVG.format('<g><image href="other.png"/></g>'), "Remove “image”"),
        ("icons/pc.svg", SVG.format('<path onclick="1"/>'), "Remove “onclick”"),
        ("icons/pc.svg", SVG.format('<path fill="URL(other.svg#a)"/>'), "Remove “URL(other.svg#a)”"),
        ("icons/pc.svg", SVG.format('<path d="&quot;&gt;"/>'), 'Remove “">”'),
        ("icons/pc.svg", '<!DOCTYPE svg [<!ENTITY a "b">]>' + SVG, "Remove “DOCTYPE”"),
        ("icons/pc.svg", SVG.format("<g>" * 40 + "</g>" * 40), "levels of nesting"),
        pytest.param("icons/pc.svg", SVG.format("<g/>" * 30_000), "100 kB", id="large"),
        ("icons/pc.svg", "<svg/>", "viewBox"),
        ("icons/pc.svg", "<svg", "not readable SVG"),
        ("icons/my axe.svg", SVG, "Name an icon"),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, file, text, said):
    error = refusal(dressed(tmp_path, {file: text}))
    assert error.startswith(str(tmp_path / file))
    assert said in error


@pytest.mark.parametrize(("file", "text"), [("theme.yaml", "style: x"), ("sheet.yaml", "top: [{show: x}]")])
def test_a_mistake_is_told_in_the_campaigns_language(tmp_path, file, text):
    assert "Choisissez parmi" in refusal(dressed(tmp_path, {file: text}, language="fr"))


@pytest.mark.parametrize("name", ["theme.yaml", "sheet.yaml", "icons", "icons/pc.svg"])
def test_a_link_out_of_the_folder_is_refused(tmp_path, name):
    shutil.copytree(campaign_of("mage").stock.folder, tmp_path / "other")
    link = tmp_path / "game" / name
    link.parent.mkdir(parents=True)
    link.symlink_to(tmp_path / "other" / name)
    assert "outside the game’s folder" in refusal(dressed(tmp_path / "game", {}))


def test_an_icon_keeps_only_its_shapes(tmp_path):
    drawn = (
        '<?xml version="1.0"?><svg width="5" viewBox="0 0 9 9"><title>T</title><!-- c --><circle id="a" r="4"/>x</svg>'
    )
    assert icons_of(dressed(tmp_path, {"icons/mace.svg": drawn}).stock)["mace"] == (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" fill="currentColor"><circle r="4"/></svg>'
    )


def test_captions_follow_the_tables():
    campaign = campaign_of("mage", "en")
    tables = campaign.tables
    fields = {name: getattr(tables, name) for name in type(tables).model_fields}
    fields["defences"] = tuple(
        each.model_copy(update={"difficulty": 3}) if each.id == "parry" else each for each in tables.defences
    )
    captions = [
        {tile.path: tile.caption for tile in layout_of(each).tiles}
        for each in (campaign, replace(campaign, tables=type(tables)(**fields)))
    ]
    assert captions[0]["initiative"] == "diff. 4"
    assert captions[1] == captions[0] | {"defence.parry": "diff. 3"} != captions[0]


def test_the_roster_shows_the_numbers_of_the_flat_sheet():
    campaign = campaign_of("mage", "en")
    npc = campaign.characters[0].model_copy(update={"role": "npc", "paradox": 2, "crosses": 1})
    html = roster_page(replace(campaign, characters=(npc,))).html
    assert "</b>Paradox</td>" in html
    assert "</b>Crosses</td>" not in html


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("isweapon: true", "details: <img>", "not a number, an id or a $path"),
        ("isweapon: true", "isweapn: true", "Did you mean “isweapon”"),
        ("$difficulty", "$difficulty.low", "“low” is not known"),
        ("-$penalty", "-$name", "-$name is not a number"),
        ("- type: Armor\n    set", "- set", "No rule gives a type"),
        ("say: wod-soak", "say: soak-it", "“soak-it” is not known"),
    ],
)
def test_a_faulty_mapping_for_worldofdarkness(tmp_path, old, new, said):
    name = "worldofdarkness.yaml"
    text = (campaign_of("mage").stock.folder / name).read_text(encoding="utf-8").replace(old, new)
    with pytest.raises(InputError, match=f"{name}.*{re.escape(said)}"):
        wod_module(Compendium(dressed(tmp_path, {name: text})))
