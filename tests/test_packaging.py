"""The working tree, built as a wheel and installed in the Linux download, works alone: moved under an accented name, with nothing on PATH, and without writing in itself."""

import subprocess
import sys
import urllib.request
import zipfile

import pytest

from tests.support import DATA, ROOT, campaign_of, pdf_fonts, pdf_pages, run_node, write_files
from tests.workbench.bench import serious_findings, visiting


@pytest.fixture(scope="module")
def download(tmp_path_factory):
    folder = tmp_path_factory.mktemp("download")
    made = subprocess.run(
        [sys.executable, ROOT / "scripts/bundle", "linux", "-o", folder], capture_output=True, text=True
    )
    assert made.returncode == 0, made.stderr
    (folder / "Jeux de rôle").mkdir()
    subprocess.run(["tar", "xf", made.stdout.strip(), "-C", folder / "Jeux de rôle"], check=True)
    (top,) = (folder / "Jeux de rôle").iterdir()
    return top


@pytest.fixture
def bare(tmp_path):
    return {"HOME": str(tmp_path), "PATH": "", "TMPDIR": str(tmp_path), "PYTHONHOME": "/nowhere"}


def listing(folder):
    return {path: path.lstat().st_mtime for path in folder.rglob("*")}


def test_it_prints_a_kit_and_leaves_itself_as_it_was(download, bare, tmp_path):
    before = listing(download)
    done = subprocess.run(
        [download / "vttbridge", "build", "mage"], cwd=tmp_path, env=bare, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    screen = (tmp_path / "dist/print/screen.pdf").read_bytes()
    assert len(pdf_pages(screen)) == 4 and "Body" in pdf_fonts(screen)
    assert (tmp_path / "dist/foundry/modules/vttbridge-mage-stock/packs/weapons/CURRENT").is_file()
    assert listing(download) == before


def test_it_takes_no_library_from_the_system_but_the_c_library(download):
    code = (
        "import vttbridge.workbench.server, pikepdf, pypdfium2, numpy; from printables import pango; pango.weasyprint()"
    )
    command = [download / "runtime/bin/python3.13", "-IBc", f"{code}; print(open('/proc/self/maps').read())"]
    maps = subprocess.run(command, env={}, capture_output=True, text=True, check=True).stdout.splitlines()
    outside = {line.rpartition("/")[2].partition(".")[0] for line in maps if ".so" in line and "/runtime/" not in line}
    assert outside <= {"ld-linux-x86-64", "libc", "libm", "libdl", "libpthread", "librt", "libresolv", "libutil"}


def test_it_installs_no_folder_of_the_checkout_as_a_package(download):
    names = {path.name for path in download.glob("runtime/lib/python3.13/site-packages/*")}
    assert names & {"vttbridge", "templates", "compendium", "tests"} == {"vttbridge"}


def test_it_has_its_licences(download):
    listed = (download / "licences/README.txt").read_text(encoding="utf-8")
    assert all(
        f"\n{name} " in listed for name in ("python", "libpango", "weasyprint", "vttbridge", "fontpkg-marcellus")
    )
    assert all(any(folder.iterdir()) for folder in (download / "licences").glob("*/"))


def test_a_double_click_opens_the_workbench(download, bare, tmp_path):
    browser = write_files(tmp_path, {"browser": f'#!/bin/sh\necho "$1" >{tmp_path}/opened\n'}) / "browser"
    browser.chmod(0o755)
    subprocess.run(["mkfifo", tmp_path / "opened"], check=True)
    with subprocess.Popen(
        [download / "vttbridge"], env=bare | {"BROWSER": str(browser)}, stderr=subprocess.DEVNULL
    ) as launcher:
        address = subprocess.run(["cat", tmp_path / "opened"], capture_output=True, text=True, timeout=120).stdout
        origin, _, token = address.strip().partition("/?token=")
        request = urllib.request.Request(f"{origin}/api/quit", b"{}", {"Origin": origin, "X-Token": token})
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
        assert launcher.wait(60) == 0


def test_a_failure_to_start_is_shown(download, bare, tmp_path):
    write_files(
        tmp_path, {"vttbridge": (download / "vttbridge").read_bytes(), "xdg-open": '#!/bin/sh\n/bin/cat "$1"\n'}
    )
    for name in ("vttbridge", "xdg-open"):
        (tmp_path / name).chmod(0o755)
    done = subprocess.run([tmp_path / "vttbridge"], env=bare | {"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1 and "could not start" in done.stdout and "python3.13" in done.stdout


def test_its_workbench_goes_from_an_empty_folder_and_spreadsheets_to_pdfs_and_a_module(browser, download, tmp_path):
    folder, foundry = tmp_path / "Le tableur", tmp_path / "home/.local/share/FoundryVTT/Data"
    folder.mkdir()
    foundry.mkdir(parents=True)
    spreadsheets = sorted((DATA / "tableur-du-mj").rglob("*.csv"))
    command = [download / "vttbridge", "open", "--port", "0", "--no-browser"]
    environment = {"HOME": str(tmp_path / "home"), "PATH": ""}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            with visiting(browser, server.stdout.readline().strip(), locale="fr-FR") as page:
                kit = zipfile.ZipFile(journey(page, spreadsheets, tmp_path / "kit.zip"))
                assert server.wait(30) == 0
        finally:
            server.kill()

    assert len(pdf_pages(kit.read("pour-le-mj/screen.pdf"))) >= 4
    assert "Canon d'épaule" in pdf_pages(kit.read("pour-les-joueurs/sheets/igor-vassiliev.pdf"))[0]
    assert "MOLOSSE DE VÉGA" in " ".join(pdf_pages(kit.read("pour-le-mj/roster.pdf")))
    packs = run_node("read-packs.js", foundry / "modules/vttbridge-mega-le-tableur")
    assert "Fouet électrique" in str(packs["weapons"]) and "Baronne Ixchel" in str(packs["npcs"])
    assert (foundry / "systems/vttbridge-mega/system.json").is_file()
    # The command line follows, from the GM's files as they were dropped.
    assert len(campaign_of(folder).characters) == 7
    assert {path.read_bytes() for path in folder.rglob("*.csv")} == {path.read_bytes() for path in spreadsheets}


def journey(page, spreadsheets, kit):
    page.set_default_timeout(90_000)
    page.wait_for_selector("#create")
    assert serious_findings(page) == []
    page.dblclick("#create")
    page.wait_for_selector(".page-home")
    assert serious_findings(page) == []
    page.click("#to-import")
    page.set_input_files("input[type=file]", spreadsheets)
    page.wait_for_selector(".sheet-grid")
    page.dblclick("#import")
    page.wait_for_selector("#to-characters .count:text('7')")
    page.click("#to-output")
    with page.expect_download() as download:
        page.click("#print-kit")
    download.value.save_as(kit)
    page.click("#install")
    page.get_by_text("activez le module").wait_for()
    page.click("#quit")
    page.wait_for_selector(".banner.closed")
    # Before it asks again, which would be logged as an error.
    page.close()
    return kit
