import json

from tests.reading.stat_blocks import FROM_A_PDF
from tests.reading.test_foreign_files import DATABASE, fen
from tests.support import ROOT, write_files
from tests.workbench.bench import serious_findings, served, visiting
from tests.workbench.test_import import Importer

FIFTH = "game: fifth\ntitle: Fen\n"


def test_a_pasted_stat_block_is_shown_beside_what_was_understood(tmp_path):
    importer = Importer(tmp_path, FIFTH).drop("pasted cells.tsv", FROM_A_PDF)
    (block,) = importer.review()["files"][0]["blocks"]
    understood = dict(block["understood"])
    assert block["text"] == FROM_A_PDF.strip() and "2d6+4" in understood["Claw"]
    assert "Favourite song none" in block["understood"][-1][1]
    importer.save()
    assert [one.hit_points for one in importer.campaign.characters] == [93]


def test_unknown_json_is_mapped_by_pointing_at_its_values(tmp_path):
    scores = dict.fromkeys(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 10)
    beasts = [
        {"name": name, **scores, "body": {"vigour": {"top": points}}} for name, points in (("Rat", 3), ("Ox", 31))
    ]
    importer = Importer(tmp_path, FIFTH).drop("beasts.json", json.dumps(beasts))
    (grid,) = importer.review()["grids"]
    at, column = next((at, one) for at, one in enumerate(grid["columns"]) if one["title"] == "body.vigour.top")
    assert [row["cells"][at]["text"] for row in grid["rows"]] == ["3", "31"]
    importer.changes["meanings"][column["id"]] = {"how": "same", "to": "hit_points"}
    importer.save()
    assert {one.name: one.hit_points for one in importer.campaign.characters} == {"Rat": 3, "Ox": 31}


def test_a_bestiary_is_searched_and_filtered_and_an_encounter_is_told(browser, tmp_path):
    many = [
        DATABASE
        | {
            "index": f"w{at}",
            "name": f"Wyrm {at}",
            "challenge_rating": at % 12,
            "type": "ooze" if at == 5 else "dragon",
        }
        for at in range(36)
    ]
    hild = (ROOT / "compendium/fifth/characters/hild.yaml").read_bytes()
    write_files(fen(tmp_path, many), {"characters/hild.yaml": hild, "encounters/lair.yaml": "foes: [w7]\n"})
    with served(tmp_path) as address, visiting(browser, address, "characters") as page:
        page.locator("#shelf").select_option("Challenge 5")
        assert page.locator("#shelf option").all_inner_texts()[1:4] == ["Challenge 0", "Challenge 1", "Challenge 2"]
        page.get_by_text("Wyrm 6", exact=True).wait_for(state="detached")
        page.get_by_role("searchbox").fill("ooze")
        page.get_by_text("Wyrm 17", exact=True).wait_for(state="detached")
        assert page.get_by_text("Wyrm 5", exact=True).is_visible()
        page.goto(f"{address}#/encounters/lair")
        page.locator(".health-chart").wait_for()
        page.locator("#view-story").click()
        page.locator("#story").get_by_text("Round 1", exact=True).wait_for()
        assert not serious_findings(page)
