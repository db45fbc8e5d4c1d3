import io
import json
import shutil
import tempfile
import time
import zipfile

import pytest
from pypdf import PdfReader

from tests.support import DATA
from tests.workbench.bench import Client, serious_findings, served, visiting
from vttbridge.problems import InputError, Unreadable
from vttbridge.targets.foundry.install import usual_data_folders
from vttbridge.targets.print.documents import Order
from vttbridge.workbench import deliveries, memory
from vttbridge.workbench.source import Source, Style


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "campaigns/brume-sur-orion", tmp_path / "campaign")


def source_of(folder, **style):
    return Source(folder, {}, Style(**style))


def names_in(data):
    return zipfile.ZipFile(io.BytesIO(data)).namelist()


def test_from_the_page_to_a_kit_and_an_install(browser, folder, home):
    (data := home / ".local/share/FoundryVTT/Data").mkdir(parents=True)
    before = sorted(folder.rglob("*"))
    with served(folder) as address, visiting(browser, address, "output") as page:
        page.set_default_timeout(90_000)
        for name in ("screen", "summary", "blank-sheet", "character-cards", "standees", "roster"):
            page.uncheck(f"#printable-{name} .printable input")
        page.click("#printable-cards .name")
        page.get_by_label("Ne cocher que…").select_option("Équipement : Maëlle Kerdraon")
        page.get_by_label("Pistolet", exact=True).uncheck()
        page.get_by_label("Papier", exact=True).select_option("letter")
        with page.expect_response("**/api/output/print*"):
            page.dblclick("#print-kit")
        page.wait_for_selector("#task")
        with page.expect_download() as download:
            page.reload()
        assert download.value.suggested_filename == "brume-sur-orion-kit.zip"
        with zipfile.ZipFile(download.value.path()) as kit:
            assert set(kit.namelist()) == {
                f"pour-les-joueurs/{name}.pdf" for name in ("sheets/maelle-kerdraon", "cards", "tracker")
            }
            fronts = PdfReader(kit.open("pour-les-joueurs/cards.pdf")).pages[0].extract_text().lower()
            assert (fronts.count("brume sur orion"), "fouet" in fronts, "acier" in fronts) == (2, True, True)
            assert PdfReader(kit.open("pour-les-joueurs/sheets/maelle-kerdraon.pdf")).pages[
                0
            ].mediabox.width == pytest.approx(612)

        page.get_by_label("Langue", exact=True).select_option("en")
        page.click("#install")
        page.wait_for_selector(".proof img")
        assert serious_findings(page) == []
        page.get_by_text("activez le module").wait_for()
    assert (data / "modules/vttbridge-mega-brume-sur-orion/module.json").is_file()
    manifest = json.loads((data / "modules/vttbridge-mega-brume-sur-orion/module.json").read_bytes())
    assert manifest["flags"]["vttbridge"]["language"] == "fr"
    assert memory.recall().foundry == data
    assert sorted(folder.rglob("*")) == before


def test_work_starts_once_and_is_cancelled_without_a_trace(folder, tmp_path, monkeypatch):
    (scratch := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    client, orders = Client(folder), [{"document": name} for name in ("screen", "cards", "roster")]
    first = client.post("/api/output/print", orders=orders)["task"]
    assert client.post("/api/output/print", orders=orders)["task"]["id"] == first["id"]
    assert "Something else is being made" in client.refused("/api/output/export", id="roll20")
    while (task := client.get("/api/output/task")["task"])["state"] == "running" and not task["total"]:
        time.sleep(0.02)
    assert task["total"] == 3
    cancelled = client.post("/api/output/cancel")["task"]
    assert (cancelled["state"], cancelled["faults"]) == ("cancelled", [])
    assert not list(scratch.iterdir())
    assert client.http.get("/api/output/file", params={"id": first["id"]}).status_code == 422


def test_exports_hold_what_the_commands_write(folder):
    source = source_of(folder, language="en")
    made = {id_: deliveries.export(source, id_) for id_ in deliveries.exports_for(source.load()) if id_ != "foundry"}
    assert set(made) == {"foundry-any", "roll20", "rolisteam", "screen", "compendium"}
    assert all(one.advice for one in made.values())
    assert any(name.endswith("/module.json") for name in names_in(made["foundry-any"].data))
    assert "macros.txt" in names_in(made["roll20"].data)
    assert json.loads(made["compendium"].data)["language"] == "en"
    assert b"connect-src" not in made["screen"].data


def test_without_pango_a_kit_is_pages_for_a_browser(folder, monkeypatch):
    monkeypatch.setattr("printables.pango.is_available", lambda: False)
    made = deliveries.prints(source_of(folder), [Order(document="screen"), Order(document="blank-sheet")], True)
    assert names_in(made.data) == ["pour-le-mj/screen.html", "pour-les-joueurs/blank-sheet.html"]
    assert "Pango" in made.warnings[0].text.en


def test_chosen_subjects_share_one_file_and_a_secret_stays_out_of_the_players_cards(folder, monkeypatch):
    monkeypatch.setattr("printables.pango.is_available", lambda: False)
    (folder / "armour.yaml").write_text("- {name: Relic, bonus: 1, secret: true}\n")
    offered = {one["id"]: one["subjects"] for one in Client(folder).get("/api/output")["documents"]}
    assert [one["id"] for one in offered["secret-cards"]] == ["armour/relic"]
    assert "armour/relic" not in [one["id"] for one in offered["cards"]]
    with pytest.raises(Unreadable, match="relic"):
        deliveries.prints(source_of(folder), [Order(document="cards", subjects=("armour/relic",))], True)
    for name in ("character-cards", "standees", "roster"):
        order = Order(document=name, subjects=("contrebandiere", "colosse-de-rigel"))
        made = deliveries.prints(source_of(folder), [order], True)
        assert made.name == f"{name}.html"
        assert [one in made.data.decode() for one in ("Contrebandière", "Colosse", "Garde du")] == [True, True, False]


def test_a_running_foundry_is_left_alone(folder, tmp_path, monkeypatch):
    (pack := tmp_path / "Data/modules/vttbridge-mega-brume-sur-orion/packs/weapons").mkdir(parents=True)
    (pack / "LOCK").touch()
    monkeypatch.setattr("vttbridge.targets.foundry.install._is_held", lambda lock: True)
    with pytest.raises(InputError, match="Foundry"):
        deliveries.install(source_of(folder), tmp_path / "Data", "own")
    assert not (tmp_path / "Data/systems").exists()


def test_only_a_foundry_folder_is_taken(folder, tmp_path):
    client = Client(folder)
    (folder / "empty").mkdir()
    assert "not Foundry’s Data folder" in client.refused("/api/output/install", folder=str(tmp_path))
    assert "in the campaign" in client.refused("/api/output/install", folder=str(folder / "empty"))
    assert "Choose" in client.refused("/api/output/install", folder="")
    (data := tmp_path / "mine/Data").mkdir(parents=True)
    client.post("/api/output/foundry-folder", folder=str(data.parent))
    assert Client(folder).get("/api/output")["foundryFolders"][0] == str(data)


@pytest.mark.parametrize(
    ("platform", "usual"),
    [("win32", "AppData/Local"), ("darwin", "Library/Application Support"), ("linux", ".local/share")],
)
def test_foundry_is_found_where_its_options_send_it(home, monkeypatch, platform, usual):
    root = home / usual / "FoundryVTT"
    for path in (root / "Data", root / "Config", home / "moved/Data"):
        path.mkdir(parents=True)
    monkeypatch.delenv("LOCALAPPDATA", raising=False)
    monkeypatch.setattr("sys.platform", platform)
    for options, first in (
        (json.dumps({"dataPath": str(home / "moved")}), home / "moved"),
        ('{"dataPath": null}', root),
        ("{", root),
    ):
        (root / "Config/options.json").write_text(options)
        assert usual_data_folders()[0] == first / "Data"
