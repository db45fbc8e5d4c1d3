"""No command destroys what the user made."""

import io
import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.support import MEGA_FIGHTER, cli, tree, write_files
from tests.targets.print.sheets import edited, fields_of

BOB = '{"name":"Bob","role":"pc","gm_notes":"my only copy","characteristics":{"reflex":5,"adaptation":5,"strength":5,"constitution":5}}'


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "png")
    files = {
        "campaign.yaml": "game: mega\ntitle: T\nlogo: logo.png\nstylesheet: look.css",
        "characters/bob.json": BOB,
        "characters/m.yaml": MEGA_FIGHTER + "portrait: face.png",
        "logo.png": picture.getvalue(),
        "face.png": picture.getvalue(),
        "look.css": "h1 { color: red }",
        "_away/guest.yaml": MEGA_FIGHTER,
    }
    monkeypatch.chdir(write_files(tmp_path, files))
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "export roll20 -o .",
        "export roll20 -o characters/out",
        "export rolisteam -o personnages",
        "export foundry --system any -o characters",
        "schema -o characters",
        "compile -o weapons.json",
        "compile -o characters/../campaign.yaml",
        "compile -o logo.png",
        "compile -o face.png",
        "compile -o look.css",
        "sheet bob -o characters/bob.pdf",
        "sheet _away/guest.yaml -o _away/guest.yaml",
    ],
)
def test_nothing_replaces_an_input_or_lands_where_it_would_be_read(campaign, command):
    before = tree(campaign)
    result = cli(*command.split())
    assert (result.exit_code, "Your own data is read from here" in result.stderr) == (1, True), result.stderr
    assert tree(campaign) == before


def test_an_export_that_a_campaign_has_taken_up_is_not_swept_away(campaign):
    assert cli("export", "roll20", "-o", "_next").exit_code == 0
    write_files(
        campaign, {"_next/campaign.yaml": "game: mega\ntitle: U", "_bare/campaign.yaml": "game: mega\ntitle: T"}
    )
    assert cli("export", "roll20", "_bare", "-o", "_next").exit_code == 0
    assert (campaign / "_next/characters/bob.json").is_file()


def test_a_filled_sheet_is_kept_and_an_untouched_one_replaced(campaign):
    sheet = campaign / "sheet.pdf"
    for name in ("maelle", "bob"):
        assert cli("sheet", name, "--fillable").stderr == ""
    sheet.write_bytes(filled := edited(sheet.read_bytes(), {"c1/characteristics/reflex": "9"}))
    assert "kept as sheet.kept.pdf" in cli("sheet", "bob", "--fillable").stderr
    assert fields_of(sheet.read_bytes())["c1/characteristics/reflex"] == "5"
    # Viewers that save by appending leave our bytes as they were.
    sheet.write_bytes(appended := sheet.read_bytes() + b"1 0 obj\n(note)\nendobj\nstartxref\n9\n%%EOF\n")
    assert "kept as sheet.kept1.pdf" in cli("compile", "-o", sheet).stderr
    assert [path.read_bytes() for path in sorted(campaign.glob("*.kept*"))] == [filled, appended]


@pytest.mark.posix("/dev/full")
@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("scores bob >/dev/full", "error: The standard output cannot be written. The disk is full.\n"),
        ("schema >/dev/full", "error: The standard output cannot be written. The disk is full.\n"),
        ("--help >/dev/full", "error: The standard output cannot be written. The disk is full.\n"),
        ("check --lang fr >&-", "erreur : Impossible d’écrire sur la sortie standard. Elle est fermée.\n"),
        ("odds bob maelle >&-", "error: The standard output cannot be written. It is closed.\n"),
    ],
)
def test_a_full_or_closed_stdout_gets_a_message(campaign, command, said):
    done = subprocess.run(f"'{sys.executable}' -m vttbridge {command}", shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, said)


def test_a_reader_that_has_left_ends_the_command_quietly(campaign):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, "-m", "vttbridge", "scores", "bob"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
