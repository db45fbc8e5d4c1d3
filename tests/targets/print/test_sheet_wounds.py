"""A sheet's scores are those of the character unhurt, with the wounds beside them."""

import json
from dataclasses import replace

import pytest
from markupsafe import Markup

from tests.support import campaign_of, character_of, cli, run_node
from vttbridge.model.at_the_table import tables_at_hand
from vttbridge.targets.print.sheet import sheets_page

MEGA = {"characteristics": {"reflex": 7, "adaptation": 6, "strength": 4, "constitution": 7}}
MAGE = {"attributes": {"strength": 2, "dexterity": 4, "stamina": 3, "perception": 3, "wits": 3}}
READER = """
var doc = {getField: name => ({
  get valueAsString() { return values[name]; },
  set value(text) { values[name] = text; },
  isBoxChecked: () => values[name] !== "",
})};
values["c1/status"] = VttSheet.update(doc, 0);
console.log(JSON.stringify(values));
"""


def form_of(campaign, character, folder):
    """Its fields' values, which its script must work out alike."""
    (form,) = sheets_page(campaign, [character], fillable=True).finisher.args
    values = {field.name: field.value for field in form.fields}
    typed = {name: "" if "=" in name or name == "c1/status" else value for name, value in values.items()}
    (script := folder / "form.js").write_text(f"{form.script}var values = {json.dumps(typed)};{READER}", "utf-8")
    assert run_node(script) == values
    return {name.removeprefix("c1/"): value for name, value in values.items()}


def text_of(campaign, character):
    return Markup(sheets_page(campaign, [character]).html.partition("<body>")[2].replace("<", " <")).striptags()


@pytest.mark.parametrize(
    ("game", "scores", "wounds", "initiative", "penalty", "status"),
    [
        ("mega", MEGA, {"wounds": ["light", "light"]}, 7, 4, ""),
        ("mage", MAGE, {"crosses": 4, "aggravated": 1}, 3, 2, ""),
        ("mage", MAGE, {"crosses": 7}, 3, 0, "Out of the fight"),
        ("mage", MAGE, {"crosses": 8}, 3, 0, "These wounds are fatal."),
    ],
)
def test_wounds_change_only_the_penalty_and_the_track(tmp_path, game, scores, wounds, initiative, penalty, status):
    campaign = campaign_of(game)
    healthy, hurt = (character_of(campaign, **scores, **more) for more in ({}, wounds))
    before = {field.name[3:]: field.value for field in sheets_page(campaign, [healthy], True).finisher.args[0].fields}
    after = form_of(campaign, hurt, tmp_path)
    figures = [name for name in before if name.startswith(("=scores/", "=weapons/", "=strips/"))]
    assert [after[name] for name in figures] == [before[name] for name in figures]
    assert (after["=scores/initiative"], after["=wounded/wound_penalty"]) == (str(initiative), str(penalty))
    assert after["status"].partition(":")[0] == status
    text = text_of(campaign, hurt)
    assert f"{initiative} Initiative" in text
    assert f"Wound penalty {f'{penalty} when printed' if penalty else 'to take off'}" in text


@pytest.mark.parametrize("usual", [0, 10])
def test_hit_points_that_are_counted_down_are_filled_up(tmp_path, usual):
    cli("new-game", folder := tmp_path / "game", "--from", "d20")
    for name, old, new in (
        ("game.yaml", "damage_taken: {type: number,", f"left: {{type: number, default: {usual},"),
        ("rules.txt", "max(0, full_health - damage_taken)", "left"),
        ("rules.txt", "damage_taken >= 2 * full_health", "no"),
        ("rules.txt", "damage_taken = damage_taken + ", "left = left - "),
        ("rules.txt", "damage_taken = damage_taken - ", "left = left + "),
    ):
        (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
    campaign = campaign_of(folder)
    hurt = character_of(campaign, abilities={"strength": 9, "dexterity": 9}, hit_points=24, left=6)
    fields = form_of(campaign, hurt, tmp_path)
    assert [fields[name] for name in ("left", "=wounded/health", "=scores/health")] == ["6", "6", "24"]
    assert "/ 24 Hit points left 6 when printed" in text_of(campaign, hurt)
    (party,) = tables_at_hand(replace(campaign, characters=(hurt.model_copy(update={"role": "pc"}),)), with_odds=False)
    assert party.rows[0][party.columns.index("Hit points left")].value == 24
