import io
from unittest.mock import ANY

import pytest
import xlsxwriter

from tests.reading.test_returns import ANN, Actor, Sheet
from tests.support import DATA
from tests.workbench.bench import Client, serious_findings, served, visiting
from vttbridge.editing.importing.staging import safe_name
from vttbridge.reading.campaign.folder import is_input

OWN = DATA / "tableur-du-mj"
SHEETS = {path.name: path.read_bytes() for path in sorted(OWN.rglob("*.csv"))}
HEADER = "Name;Bonus;Class;Skill\n"


class Importer(Client):
    def __init__(self, folder, settings="game: mega\ntitle: Test\n"):
        (folder / "campaign.yaml").write_text(settings, encoding="utf-8")
        super().__init__(folder)
        self.folder, self.changes = folder, {"files": [], "meanings": {}}

    def drop(self, name, data, **choices):
        data = data.encode() if isinstance(data, str) else data
        self.changes["files"].append({"id": self.upload(name, data), "name": name, **choices})
        return self

    def review(self, **views):
        return self.post("/api/import/review", changes=self.changes, **views)

    def errors(self):
        return [fault["message"] for fault in self.review()["faults"] if not fault["isWarning"]]

    def save(self):
        saved = self.post("/api/import", changes=self.changes)
        self.changes = {"files": [], "meanings": {}}
        return saved

    @property
    def campaign(self):
        return self.bench.workspace.current.campaign

    @property
    def weapons(self):
        return self.campaign.tables.by_id["weapons"]

    @property
    def files(self):
        found = (path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*") if path.is_file())
        return {name for name in found if not name.startswith(".")}


@pytest.fixture
def importer(tmp_path):
    return Importer(tmp_path)


def test_a_gm_s_own_spreadsheets_go_in_as_one_step(tmp_path):
    settings = "jeu: mega # Le nôtre\ntitre: Essai\nlangue: fr\n"
    importer = Importer(tmp_path, settings)
    for name, data in SHEETS.items():
        importer.drop(name, data)
    review = importer.review()
    assert review["faults"] == []
    assert ("changed", ["Knife"]) in [(one["how"], one["names"]) for one in review["changes"]]
    assert importer.files == {"campaign.yaml"}

    step = importer.save()["step"]
    assert {path.name: path.read_bytes() for path in tmp_path.rglob("*.csv")} == SHEETS
    assert (tmp_path / "campaign.yaml").read_text(encoding="utf-8").startswith(settings)
    hound = next(one for one in importer.campaign.characters if one.id == "molosse-de-vega")
    assert (hound.characteristics["reflex"], hound.weapons[0].entry.id) == (7, "morsure")
    assert importer.weapons["canon-d-epaule"].skill == "shooting"

    importer.bench.workspace.undo(step)
    assert importer.files == {"campaign.yaml"}
    assert (tmp_path / "campaign.yaml").read_text(encoding="utf-8") == settings


def test_files_that_come_one_at_a_time_say_what_is_missing(importer):
    importer.drop("pnj.csv", SHEETS["pnj.csv"]).save()
    importer.drop("groupe.csv", SHEETS["groupe.csv"])
    assert "Combinaison Mega" in importer.refused("/api/import", changes=importer.changes)
    importer.drop("armures.csv", SHEETS["armures.csv"]).drop("armes.csv", SHEETS["armes.csv"]).save()
    assert len(importer.campaign.characters) == 7
    assert importer.campaign.characters[1].weapons[0].entry.id == "canon-d-epaule"


def test_guesses_give_way_to_the_gm_s_choices(tmp_path):
    importer = Importer(tmp_path, "game: mega\ntitle: Test\nskills: [{name: Whips, like: blades}]\n")
    importer.drop("armes.csv", SHEETS["armes.csv"]).changes["meanings"] = {
        "column/weapons/remarques": {"how": "same", "to": "gm_notes"},
        "value/skills/armes-lourdes": {"how": "like", "to": "shooting"},
    }
    importer.save()
    assert importer.weapons["canon-d-epaule"].skill == "armes-lourdes"
    assert (importer.weapons["grenade"].notes, importer.weapons["grenade"].gm_notes) == (None, "Remarques: Zone 3 m")


def test_a_hidden_column_stays_hidden_elsewhere(tmp_path):
    importer = Importer(tmp_path, "game: mega\ntitle: Test\nsynonyms: {Twist: GM notes}\n")
    importer.drop("armour.csv", "Name;Bonus;Twist\nCloak;1;Cursed\n").save()
    importer.drop("weapons.csv", "Name;Bonus;Twist\nClub;2;blunt\n")
    importer.changes["meanings"] = {"column/weapons/twist": {"how": "same", "to": "class"}}
    importer.save()
    assert importer.campaign.tables.by_id["armour"]["cloak"].gm_notes == "Twist: Cursed"


def test_a_table_with_no_known_header_is_read_once_its_columns_are_named(importer):
    importer.drop("stuff.csv", "Machin;Ouch\nClub;2\n", tables={"": "weapons"})
    assert [column["title"] for column in importer.review()["grids"][0]["columns"]] == ["Machin", "Ouch"]
    importer.changes["meanings"] = {"column/weapons/machin": {"how": "same", "to": "name"}}
    importer.save()
    assert importer.weapons["club"].bonus.min == 2


def test_one_workbook_holds_every_table(importer):
    book = xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True})
    book.add_worksheet().write_row(0, 0, ["Some notes", "on the plot"])
    for title, name in (("Arsenal", "armes.csv"), ("Armures", "armures.csv"), ("Table 3", "groupe.csv")):
        sheet = book.add_worksheet(title)
        for row, line in enumerate(SHEETS[name].decode("utf-8-sig").splitlines()):
            sheet.write_row(row, 0, line.split(";"))
    book.close()
    review = importer.drop("All.xlsx", data.getvalue()).review()
    assert [table for _, table in review["files"][0]["tables"]] == ["", "weapons", "armour", "characters"]
    importer.save()
    assert importer.files == {"campaign.yaml", "imported-workbooks/All.xlsx"}
    assert is_input(importer.folder / "imported-workbooks/All.xlsx")
    assert len(importer.campaign.characters) == 3
    assert importer.bench.workspace.current.loaded.problems.found == []
    assert not importer.drop("All.xlsx", data.getvalue()).review()["isNews"]


def test_a_newer_version_replaces_and_another_table_does_not(importer):
    importer.drop("weapons.csv", HEADER + "Club;2;blunt;blades\nPike;4;piercing;blades\n").save()
    importer.drop("weapons.csv", HEADER + "Sling;1;blunt;thrown\n").save()
    importer.drop("weapons (1).tsv", HEADER + "Club;3;blunt;blades\nPike;4;piercing;blades\n")
    (change,) = importer.review()["changes"]
    assert (change["how"], change["differences"]) == ("changed", [["Club", "Bonus", "2", "3"]])
    importer.save()
    assert importer.files == {"campaign.yaml", "weapons.tsv", "imported-weapons/weapons 2.csv"}
    assert {"club", "pike", "sling"} <= importer.weapons.keys()


def test_a_gm_s_own_folders_of_notes_and_old_copies_stay_unread(tmp_path):
    for name in ("armes/old.csv", "armes/plot.txt", "classeurs/armes.md", "weapons.csv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(HEADER + "Club;2;blunt;blades\n", encoding="utf-8")
    importer = Importer(tmp_path)
    assert [fault.is_warning for fault in importer.bench.workspace.current.loaded.problems.found] == [True]
    importer.drop("more.csv", HEADER + "Sling;1;blunt;thrown\n").save()
    assert "imported-weapons/more.csv" in importer.files
    assert {"club", "sling"} <= importer.weapons.keys()


def test_cells_are_mended_and_rows_left_out_beside_the_file(importer):
    rows = ["Club;lots;blunt;blades\n", "Pike;4;piercing;blades\n", "Pike;#REF!;piercing;blades\n"]
    importer.drop("gear.csv", HEADER + "".join(rows))
    club, _, second = importer.review()["grids"][0]["rows"]
    assert [cell["address"] for row in (club, second) for cell in row["cells"] if cell["faults"]] == ["B2", "B4"]
    mend = club["named"] | {"column": "Bonus", "was": "lots", "now": "3 to 5"}
    importer.changes["files"][0]["mends"] = {"a": mend, "b": second["whole"]}
    importer.save()
    assert (importer.folder / "imported-weapons/gear.csv").read_text(encoding="utf-8") == HEADER + "".join(rows)
    assert (importer.weapons["club"].bonus.max, importer.weapons["pike"].bonus.max) == (5, 4)

    importer.drop("gear.tsv", HEADER + "".join(reversed(rows))).save()
    assert importer.files == {"campaign.yaml", "imported-weapons/gear.tsv", "imported-weapons/gear.tsv.edits.yaml"}
    assert importer.weapons["club"].bonus.max == 5
    importer.drop("gear.tsv", HEADER + "Club;1;blunt;blades\n" + rows[1]).save()
    assert importer.weapons["club"].bonus.max == 1


@pytest.mark.parametrize("medium", [Sheet, Actor])
def test_what_a_player_sends_back_replaces_only_what_they_sent_before(importer, tmp_path_factory, medium):
    importer.drop("ann.yaml", ANN).save()
    player = medium(importer.campaign)
    for score in (3, 4):
        player.score("skills", "blades", score)
        sent = player.send(tmp_path_factory.mktemp("sent"))
        review = importer.drop(f"ann {score}{sent.suffix}", sent.read_bytes()).review()
        assert review["changes"] == [
            {"table": "characters", "how": "changed", "count": 1, "names": ["Ann"], "differences": ANY}
        ]
        importer.save()
    assert importer.files == {"campaign.yaml", "characters/ann.yaml", f"characters/ann 3{sent.suffix}"}
    assert importer.campaign.characters[0].skills["blades"] == 4


def test_a_long_table_is_paged(importer):
    rows = (f"Club {number};{'?' if number == 70 else 2};blunt;blades\n" for number in range(100))
    grid = importer.drop("weapons.csv", HEADER + "".join(rows)).review()["grids"][0]
    assert (len(grid["rows"]), grid["pages"]) == (25, 4)
    faulty = importer.review(views={grid["id"]: {"onlyFaulty": True}})["grids"][0]["rows"]
    assert [row["cells"][0]["text"] for row in faulty] == ["Club 70"]


def test_what_cannot_be_imported_is_left_out_with_a_word(importer):
    importer.drop("map.png", b"\x89PNG").drop("campaign.yaml", "game: mage\ntitle: Other\n")
    importer.drop("weapons.csv", "\ufeff\r\n")
    importer.changes["files"].append({"id": "forgotten", "name": "old.csv"})
    assert all(file["refusal"] for file in importer.review()["files"])
    assert "nothing to import" in importer.refused("/api/import", changes=importer.changes)


@pytest.mark.parametrize(
    ("name", "safe"),
    [("_a.CSV", "a.csv"), ("a:b?.csv", "a-b-.csv"), ("con.csv", "import con.csv"), ("~.ods", "import.ods")],
)
def test_a_file_gets_a_name_that_is_read_on_any_system(name, safe):
    assert safe_name(name) == safe


DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "autres.csv"));
    return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def test_files_are_dropped_mended_and_imported_in_a_browser(browser, tmp_path):
    with served(offered=tmp_path) as address, visiting(browser, address, locale="fr-FR") as page:
        page.wait_for_selector("#create")
        assert not page.evaluate(DROP, HEADER + "Massue;beaucoup;masse;armes blanches\n")
        page.wait_for_selector(".banner:has-text('autres.csv')")
        page.click("#create")
        page.click("td.has-error button")
        page.wait_for_selector("dialog input:focus")
        page.keyboard.press("Control+a")
        page.keyboard.type("3\n")
        page.wait_for_selector("td.mended")
        page.set_input_files("input[type=file][multiple]", sorted(OWN.rglob("*.csv")))
        page.wait_for_selector("h2:text('pnj.csv')")
        page.click("#paste")
        page.fill("dialog textarea", "Armure\tBonus\nCape\t1\n")
        page.click("#read-cells")
        page.wait_for_selector(".import-changes li:has-text('Cape')")
        page.reload()
        page.wait_for_selector("#import:enabled")
        assert serious_findings(page) == []
        page.dblclick("#import")
        page.wait_for_selector("#to-characters .count:text('7')")
    assert "now: 3" in (tmp_path / "armes-importées/autres.csv.edits.yaml").read_text(encoding="utf-8")
