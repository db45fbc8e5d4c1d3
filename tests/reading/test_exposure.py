"""What a GM meant to hide is hidden, or told of. Keys that format 1 passed over still load."""

import pytest

from tests.reading.test_campaigns import MEGA, checked, messages
from tests.support import MEGA_FIGHTER, campaign_of
from vttbridge.reading.campaign.secrets import for_players

WHIP = "- name: Whip\n  bonus: 2\n  class: blunt\n  skill: blades\n  "


def table(headers, cells, settings=""):
    rows = f"Name;Bonus;Class;Skill;{headers}\nWhip;2;blunt;blades;{cells}"
    return {"weapons.csv": rows, "campaign.yaml": MEGA + settings}


def weapon(lines):
    return {"weapons.yaml": WHIP + lines}


def character(lines):
    return {"characters/a.yaml": MEGA_FIGHTER + lines}


@pytest.mark.parametrize(
    "files",
    [
        table("gmnotes", "Cursed"),
        table("Notes du MDJ", "Cursed"),
        table("Secret;GM notes", "Cursed;Old"),
        table("Photo", "https://example.org/Cursed.png"),
        weapon("notes_mdj: Cursed"),
        weapon("caché: Cursed"),
        character("histoire: Cursed"),
        character("xp: 12/30 Cursed"),
        character("nombre: 1d6 Cursed"),
        character("background: [Cursed, poor]"),
    ],
)
def test_what_cannot_be_read_as_its_field_loads_and_is_kept_from_players(files, tmp_path):
    report = checked(tmp_path, files)
    assert (report["errors"], len(report["warnings"])) == ([], 1)
    whole = campaign_of(tmp_path)
    seen = ["Cursed" in repr((one.tables, one.characters)) for one in (whole, for_players(whole))]
    assert seen == [True, False]


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        (table("secert", "oui"), "players will see it"),
        (table("MJ seulement", "✓"), "players will see it"),
        (weapon("Discret: oui"), "players will see it"),
        (table("Public", "0"), "players may see"),
        (table("Prix (MDJ)", "30"), "players may see"),
        (table("Valeur", "Un faux que le duc a payé"), "players may see"),
        (weapon("notes: |\n    Old\n    gm_notes: Cursed"), "hides nothing"),
        (weapon("extra: {secret: yes}"), "hides nothing"),
        (table("Remarques", "Cursed", "synonyms: {Remarqes: gm_notes}"), "hides nothing"),
        (character("secret: yes"), "does not hide a player character"),
        ({"campaign.yaml": MEGA + "sections: {Notes du MJ: {Dette: text}}"}, "on the players’ sheets"),
    ],
)
def test_what_stays_public_is_told(files, warning, tmp_path):
    report = checked(tmp_path, files)
    assert report["ok"]
    assert warning in messages(report["warnings"])


def test_a_misspelt_secret_key_stops_the_build(tmp_path):
    assert "Did you mean “Secret”?" in messages(checked(tmp_path, weapon("secert: yes"))["errors"])


def test_a_synonym_of_gm_notes_holds_beside_that_column(tmp_path):
    files = table("Remarques;Notes MJ", "Cursed;Old", "synonyms: {Remarques: gm_notes}")
    assert checked(tmp_path, files)["warnings"] == []
    whip = campaign_of(tmp_path).tables.by_id["weapons"]["whip"]
    assert (whip.gm_notes, "Cursed" in repr(whip.notes)) == ("Old\nRemarques: Cursed", False)
