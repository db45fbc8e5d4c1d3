"""What only Windows does. `scripts/test-windows` runs these with the download's own Python."""

import _winapi
import ctypes
import json
import os
import shutil
import subprocess
import time
import urllib.request
from pathlib import Path

import pytest

from tests.support import MEGA_FIGHTER, cli, pdf_fonts, pdf_pages, tree, write_files
from tests.workbench.bench import Client
from vttbridge.assets import bundle_folder
from vttbridge.reading.formats.files import cause_of
from vttbridge.workbench import memory

BUNDLE = bundle_folder()
SETTINGS = "jeu: mega\ntitre: Éclipse à Москва\nlangue: fr\n"
WM_CLOSE = 0x10


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "Éclipse à Москва", {"campaign.yaml": SETTINGS, "personnages/a.yaml": MEGA_FIGHTER})


def command(*arguments, **options):
    """As typed in a console, with nothing on PATH."""
    line = [BUNDLE / "command/vttbridge.cmd", *arguments]
    environment = os.environ | {"PATH": ""}
    return subprocess.run(line, stdin=subprocess.DEVNULL, capture_output=True, env=environment, **options)


def waited(look):
    for _ in range(1200):
        if found := look():
            return found
        time.sleep(0.1)
    raise AssertionError("It never came.")


def test_a_whole_kit_is_built_by_workers_under_accented_and_reserved_names(folder):
    assert not os.environ["TEMP"].isascii() and not str(BUNDLE).isascii()
    for name in ("Aux", "L" * 110):
        write_files(folder, {f"personnages/{len(name)}.yaml": MEGA_FIGHTER.replace("Maëlle", name)})
    done = command("build", cwd=folder)
    assert done.returncode == 0, done.stderr
    built = tree(folder / "dist")
    assert "Aux" in pdf_pages(built["print/sheets/aux_.pdf"])[0]
    # Had the fonts' copies not been found, the system's would stand in for them.
    assert {font.partition("-")[0] for font in pdf_fonts(built["print/sheets/maelle.pdf"])} == {
        "Body",
        "Display",
        "Spare",
    }
    assert any(name.endswith("packs/weapons/CURRENT") for name in built)


def test_a_pipe_gets_every_sign(folder):
    assert "Maëlle" in command("scores", "maelle", cwd=folder).stdout.decode()


def test_an_open_output_is_named_and_nothing_changes(folder):
    output = folder.with_name("roll20")
    assert cli("export", "roll20", folder, "-o", output).exit_code == 0
    write_files(folder, {"campaign.yaml": SETTINGS.replace("langue: fr", "langue: en")})
    before = tree(output)
    for name in ("sheet/sheet.html", "macros.txt"):
        with (output / name).open("rb"):
            result = cli("export", "roll20", folder, "-o", output)
        assert (result.exit_code, Path(name).name in result.stderr) == (1, True)
        assert tree(output) == before
    assert cli("export", "roll20", folder, "-o", output).exit_code == 0


def test_a_save_over_a_file_that_is_open_loses_nothing(folder):
    client = Client(folder)
    client.post("/api/look", changes={"title": "A"})
    before = tree(folder)
    with (folder / "campaign.yaml").open("rb"):
        assert "open in another program" in client.refused("/api/look", changes={"title": "B"})
    assert (tree(folder), len(client.get("/api/history")["steps"])) == (before, 1)


def test_an_install_waits_for_foundry_to_close_its_packs(folder, tmp_path):
    (data := tmp_path / "Données/Data").mkdir(parents=True)
    install = ("export", "foundry", folder, "--install", data)
    assert cli(*install).exit_code == 0
    (lock := next(data.glob("modules/*/packs/weapons")) / "LOCK").touch()
    # As LevelDB opens it: shared with nobody.
    held = _winapi.CreateFile(str(lock), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    assert "Foundry" in cli(*install).stderr and lock.exists()
    _winapi.CloseHandle(held)
    assert cli(*install).exit_code == 0


def test_a_path_past_windows_limit_is_called_too_long():
    """Wine has no such limit, so this is the error that Windows gives."""
    assert "too long" in cause_of(OSError(0, "Path not found", "C:\\" + "a" * 260, 3)).en


def test_a_campaign_takes_no_name_of_a_device_and_no_place_in_the_download(tmp_path):
    client, new = Client(), {"game": "mega", "language": "fr"}
    client.post("/api/create", **new, title="Con", path=str(tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["(Con)"]
    assert "an update replaces" in client.refused("/api/create", **new, title="A", path=str(BUNDLE))


def test_a_double_click_opens_the_workbench():
    with subprocess.Popen([BUNDLE / "vttbridge.exe", "--no-browser"]) as launcher:
        try:
            file = memory.folder() / "address"
            origin, _, token = waited(lambda: file.exists() and file.read_text()).partition("/?token=")
            opener, headers = (
                urllib.request.build_opener(urllib.request.ProxyHandler({})),
                {"Origin": origin, "X-Token": token},
            )
            assert json.load(opener.open(urllib.request.Request(f"{origin}/api/start", None, headers)))["games"]
            opener.open(urllib.request.Request(f"{origin}/api/quit", b"{}", headers))
            assert launcher.wait(60) == 0
        finally:
            launcher.kill()


@pytest.mark.parametrize(("arguments", "said"), [(None, "Extract All"), (["--port", "none"], "Give a whole number")])
def test_a_failure_to_start_is_told_in_a_window(arguments, said, tmp_path):
    program = BUNDLE / "vttbridge.exe" if arguments else shutil.copy(BUNDLE / "vttbridge.exe", tmp_path)
    windows, text = ctypes.windll.user32, ctypes.create_unicode_buffer(4000)
    with subprocess.Popen([program, *(arguments or ())]) as launcher:
        try:
            window = waited(lambda: windows.FindWindowW(None, "vttbridge"))
            waited(lambda: any(windows.GetDlgItemTextW(window, id_, text, len(text)) for id_ in (0xFFFF, 100)))
            windows.PostMessageW(window, WM_CLOSE, 0, 0)
            assert launcher.wait(60) == 1 and said in text.value, text.value
        finally:
            launcher.kill()
