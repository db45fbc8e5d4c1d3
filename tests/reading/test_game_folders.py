"""Slips in a game's own files, and lines in two languages."""

import json
import shutil

import pytest

from tests.support import ROOT, campaign_of, character_of, cli


@pytest.mark.parametrize(
    ("file", "written", "slip", "said"),
    [
        ("constants.yaml", "bare_hands: ", "bare_hands: x", "Did you mean"),
        ("game.yaml", "type: scores", "default: 1, type: scores", "takes no default: remove it"),
    ],
)
def test_a_slip_is_told_at_its_line(tmp_path, file, written, slip, said):
    path = shutil.copytree(ROOT / "compendium/d20", tmp_path / "own") / file
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(written, slip, 1), encoding="utf-8")
    (error,) = json.loads(cli("check", path.parent, "--json").stdout)["errors"]
    assert (error["file"], error["line"]) == (str(path), text.partition(written)[0].count("\n") + 1)
    assert said in error["message"]


def test_a_line_in_two_languages_is_one_line():
    merits = [{"en": "Lucky", "fr": "Chanceux"}, {"French": "fluent"}]
    attributes = dict.fromkeys(("strength", "dexterity", "stamina", "perception", "wits"), 2)
    assert character_of(campaign_of("mage"), attributes=attributes, merits=merits).merits == ("Lucky", "French: fluent")


@pytest.mark.parametrize(
    ("written", "slip", "said"),
    [
        ("out_of: daily", "out_of: dayly", "Did you mean"),
        ("needs: recharge", "out_of: recharge", "does nothing on this field"),
        ("level: {type: number, max: 9", "level: {type: number, dice: yes, max: 9", "does nothing on this field"),
    ],
)
def test_boxes_and_dice_are_refused_where_paper_would_not_show_them(tmp_path, written, slip, said):
    path = shutil.copytree(ROOT / "compendium/fifth", tmp_path / "own") / "game.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace(written, slip, 1), encoding="utf-8")
    (error,) = json.loads(cli("check", path.parent, "--json").stdout)["errors"]
    assert said in error["message"]
