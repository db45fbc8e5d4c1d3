"""What a GM meant to hide is hidden. Keys that format 1 passed over still load."""

import pytest

from tests.reading.test_campaigns import MEGA, checked, messages
from tests.support import MEGA_FIGHTER, campaign_of
from vttbridge.model.players import for_players

WHIP = "- name: Whip\n  bonus: 2\n  class: blunt\n  skill: blades\n  "


def table(headers, cells, settings=""):
    rows = f"Name;Bonus;Class;Skill;{headers}\nWhip;2;blunt;blades;{cells}"
    return {"weapons.csv": rows, "campaign.yaml": MEGA + settings}


def weapon(lines):
    return {"weapons.yaml": WHIP + lines}


def character(lines):
    return {"characters/a.yaml": MEGA_FIGHTER + "role: pc\n" + lines}


@pytest.mark.parametrize(
    "files",
    [
        table("gmnotes", "Cursed"),
        table("Notes du MDJ", "Cursed"),
        table("Secret;GM notes", "Cursed;Old"),
        table("Prix (MDJ)", "Cursed"),
        table("Valeur", "Cursed, un faux que le duc a payé"),
        table("Price", "secretly Cursed"),
        table("Maker", "Cursed"),
        table("Remarques", "Cursed", "synonyms: {Remarques: private}"),
        weapon("notes: |\n    Old\n    gm_notes: Cursed"),
        weapon("extra: {secret: Cursed}"),
        character("Dette: Cursed") | {"campaign.yaml": MEGA + "sections: {Notes du MJ: {Dette: text}}"},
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
    assert report["errors"] == []
    whole = campaign_of(tmp_path)
    seen = ["Cursed" in repr((one.tables, one.characters)) for one in (whole, for_players(whole))]
    assert seen == [True, False]


@pytest.mark.parametrize(
    "files",
    [
        *(table("Secret", cell) for cell in ("yes", "✅", "X", "until act 2", "?")),
        table("secert", "oui"),
        table("MJ seulement", "✓"),
        table("Public", "0"),
        weapon("secert: yes"),
        {"weapons.md": "# Secret\n## Blunt\n|Name|Bonus|Class|Skill|\n|-|-|-|-|\n|Whip|2|blunt|blades|"},
        {"weapons.csv": "Name;Bonus;Class;Skill\nSecret weapons;;;\nBlunt;;;\nWhip;2;blunt;blades"},
        {"imported-weapons/DM only.yaml": WHIP},
    ],
)
def test_what_asks_for_secrecy_hides_the_entry(files, tmp_path):
    assert checked(tmp_path, files)["errors"] == []
    whole = campaign_of(tmp_path)
    assert ["whip" in one.tables.by_id["weapons"] for one in (whole, for_players(whole))] == [True, False]


@pytest.mark.parametrize(
    "files",
    [
        *(table("Secret", cell) for cell in ("no", "Non", "-", "0", "")),
        table("Public", "oui"),
        {"imported-weapons/DM only.yaml": WHIP + "secret: no"},
        {"imported-weapons/GM tables.yaml": WHIP, "campaign.yaml": MEGA + "synonyms: {GM tables: public}"},
    ],
)
def test_a_plain_no_shows_the_entry(files, tmp_path):
    assert checked(tmp_path, files)["warnings"] == []
    assert "whip" in for_players(campaign_of(tmp_path)).tables.by_id["weapons"]


def test_a_secret_character_is_withheld(tmp_path):
    assert checked(tmp_path, character("secret: yes"))["warnings"] == []
    whole = campaign_of(tmp_path)
    assert (len(whole.characters), for_players(whole).characters) == (1, ())


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        (table("Remarques", "Cursed", "synonyms: {Remarqes: gm_notes}"), "hides nothing"),
        ({"campaign.yaml": MEGA + "sections: {Notes du MJ: {Dette: number}}"}, "on the players’ sheets"),
    ],
)
def test_what_stays_public_is_told(files, warning, tmp_path):
    report = checked(tmp_path, files)
    assert report["ok"]
    assert warning in messages(report["warnings"])


def test_a_synonym_that_hides_does_not_lapse_when_its_file_is_renamed(tmp_path):
    files = table("Notes", "Cursed", "synonyms: {armes.csv: {Notes: private}}")
    assert "Nothing is read from “armes.csv”" in messages(checked(tmp_path, files)["errors"])


def test_a_synonym_of_gm_notes_holds_beside_that_column(tmp_path):
    files = table("Remarques;Notes MJ", "Cursed;Old", "synonyms: {Remarques: gm_notes}")
    assert checked(tmp_path, files)["warnings"] == []
    whip = campaign_of(tmp_path).tables.by_id["weapons"]["whip"]
    assert (whip.gm_notes, "Cursed" in repr(whip.notes)) == ("Old\nRemarques: Cursed", False)
