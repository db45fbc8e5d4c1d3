"""A fillable sheet of a game of one's own: its script and the loader read each field alike."""

from playwright.sync_api import expect

from tests.support import campaign_of, character_of, cli, pdf_pages
from tests.targets.print.pdfjs import opened
from tests.targets.print.sheets import sheet
from vttbridge.problems import Problems
from vttbridge.reading.campaign.fighters import load_fighters
from vttbridge.reading.campaign.loader import Overrides

FIELDS = """character:
  grit: {type: scores, max: 200}
  lucky: {type: flag}
  stance: {type: choice, among: [wary, bold], default: wary}
"""


def test_own_limits_defaults_flags_and_choices(browser, tmp_path):
    cli("new-game", folder := tmp_path / "game", "--from", "d20")
    for name, old, new in (
        ("game.yaml", "character:\n", FIELDS),
        ("words.yaml", "\nfields:\n", "\ngrit: {nerve: Nerve}\nfields:\n"),
        (
            "rules.txt",
            "full_health = hit_points",
            'full_health = hit_points + nerve + if(lucky, 1, 0) + if(stance = "wary", 2, 0)',
        ),
    ):
        (folder / name).write_text((folder / name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    campaign = campaign_of(folder, "fr")
    before = character_of(campaign, abilities={"strength": 9, "dexterity": 9}, hit_points=300, stance="bold")
    assert "Stance Bold" in pdf_pages(sheet(campaign, before))[0]
    with opened(browser, sheet(campaign, before, fillable=True)) as viewer:
        health = viewer.field("c1/=wounded/health")
        viewer.type("c1/grit/nerve", "201")
        expect(viewer.field("c1/status")).to_have_value("Nerve\xa0: saisissez un entier de 0 à 200.")
        viewer.type("c1/grit/nerve", "120")
        expect(health).to_have_value("420")
        viewer.type("c1/hit_points", "")
        expect(health).to_have_value("130")
        viewer.pick("c1/lucky", "oui")
        expect(health).to_have_value("131")
        viewer.pick("c1/stance", " ")
        expect(health).to_have_value("133")
        (tmp_path / "sheet.pdf").write_bytes(viewer.saved())
    _, (after,) = load_fighters([tmp_path / "sheet.pdf"], folder, Problems(), Overrides())
    assert (after.hit_points, after.lucky, after.stance, after.grit) == (10, True, "wary", {"nerve": 120})
