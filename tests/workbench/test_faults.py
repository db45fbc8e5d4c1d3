import shutil

import pytest

from tests.support import DATA
from tests.workbench.bench import Client, serious_findings, served, visiting

SETTINGS = "game: mega\ntitle: Test\n"


def client_of(folder, **files):
    for name, text in {"campaign_yaml": SETTINGS, **files}.items():
        path = folder / ".".join(name.replace("__", "/").rsplit("_", 1))
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
    return Client(folder)


def test_a_folder_of_own_spreadsheets_is_mended_at_once(tmp_path):
    client = Client(shutil.copytree(DATA / "tableur-du-mj", tmp_path / "own"))
    review = client.post("/api/faults")
    assert review["mended"]
    assert (review["faults"], len(review["review"]["grids"])) == ([], 4)
    client.post("/api/faults/mend")
    assert len(client.bench.workspace.current.campaign.characters) == 7
    assert client.post("/api/faults")["files"] == []


def test_a_cell_is_mended_and_its_mend_is_missed_once_the_row_is_gone(tmp_path):
    client = client_of(tmp_path, weapons_csv="Name;Bonus;Class;Skill\nClub;x;blunt;blades\n")
    mend = {"row": "Club", "column": "Bonus", "was": "x", "now": "2"}
    client.post("/api/faults/mend", changes={"mends": {"weapons.csv": {"a": mend}}})
    assert client.post("/api/faults")["faults"] == []
    (tmp_path / "weapons.csv").write_text("Name;Bonus;Class;Skill\nMace;2;blunt;blades\n", encoding="utf-8")
    client.reload()
    assert [fault["file"] for fault in client.post("/api/faults")["faults"]] == ["weapons.csv.edits.yaml"]


def test_a_text_is_tried_then_saved_with_its_line_ends(tmp_path):
    client = client_of(tmp_path, campaign_yaml="game: mega\r\ntitle: [Test\r\n")
    assert client.post("/api/faults")["files"] == [
        {"name": "campaign.yaml", "isText": True, "canSetAside": False, "setAside": "Set this file aside"}
    ]
    assert client.get("/api/faults/text", name="campaign.yaml") == {"text": "game: mega\ntitle: [Test\n"}
    assert client.post("/api/faults/text/try", name="campaign.yaml", changes=SETTINGS) == {"faults": []}
    client.post("/api/faults/text", name="campaign.yaml", changes=SETTINGS)
    assert (tmp_path / "campaign.yaml").read_bytes() == b"game: mega\r\ntitle: Test\r\n"


@pytest.mark.parametrize("name", ["weapons.csv", "diary.yaml", "../other.yaml", "armour.yaml", ""])
def test_only_the_campaign_s_text_files_are_edited(tmp_path, name):
    client = client_of(tmp_path, weapons_csv="Name;Bonus\nClub;x\n", diary_yaml="a: b\n")
    assert "text files" in client.refused("/api/faults/text", name=name, changes="a: c")


def test_a_warning_is_accepted_for_all_its_rows_and_taken_back(tmp_path):
    client = client_of(tmp_path, weapons_csv="Name;Bonus;Class\nClub;2;blunt\nPike;4;piercing\n")
    [warning] = client.post("/api/faults")["faults"]
    client.post("/api/faults/accept", added=warning["accept"])
    review = client.post("/api/faults")
    assert (review["faults"], review["accepted"]) == ([], ["Club/skill", "Pike/skill"])
    client.post("/api/faults/accept", removed=review["accepted"])
    assert (tmp_path / "campaign.yaml").read_text(encoding="utf-8") == SETTINGS


def test_a_file_is_set_aside_under_a_free_name(tmp_path):
    client = client_of(tmp_path, weapons_csv="Name;Bonus\nClub;x\n", _weapons_csv="older")
    client.post("/api/faults/set-aside", name="weapons.csv")
    assert sorted(path.name for path in tmp_path.glob("*.csv")) == ["__weapons.csv", "_weapons.csv"]
    assert "cannot be set aside" in client.refused("/api/faults/set-aside", name="campaign.yaml")


def test_deleted_settings_are_put_back_as_they_last_were(tmp_path):
    client, file = client_of(tmp_path), tmp_path / "campaign.yaml"
    file.write_text(SETTINGS + "# Later\n", encoding="utf-8")
    client.reload()
    file.unlink()
    client.reload()
    assert client.post("/api/faults")["lostSettings"] == "campaign.yaml"
    client.post("/api/faults/restore")
    assert file.read_text(encoding="utf-8") == SETTINGS + "# Later\n"
    assert "nothing to save" in client.refused("/api/faults/restore")


def test_an_encounter_that_is_left_out_is_listed(tmp_path):
    review = client_of(tmp_path, encounters__ambush_yaml="foes: [Nobody]\n").post("/api/faults")
    assert {fault["file"] for fault in review["encounters"]} == {"encounters/ambush.yaml"}
    assert review["files"][0]["isText"]


def test_a_broken_campaign_is_mended_in_a_browser(browser, tmp_path):
    folder = shutil.copytree(DATA / "tableur-du-mj", tmp_path / "own")
    (folder / "campaign.yaml").write_text("game: mega\ntitle: 'Test", encoding="utf-8")
    with served(folder) as address, visiting(browser, address) as page:
        page.click(".fault-row a")
        page.wait_for_selector("textarea:focus")
        page.keyboard.type("'")
        page.wait_for_selector(".all-well")
        page.click("#save")
        page.wait_for_selector(".sheet-grid")
        assert serious_findings(page) == []
        page.click("#save")
        page.wait_for_selector(".nothing-wrong")
