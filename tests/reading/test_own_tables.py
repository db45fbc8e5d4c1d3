"""A campaign's entries for any table of its game, its own things, and its random tables."""

import json
from collections import Counter

import pytest

from tests.spells_campaign import FILES, SECRETS, marsh
from tests.support import campaign_of, cli, cli_json, pdf_pages, tree, write_files
from tests.targets.print.sheets import edited, sheet


def faults_of(folder, table):
    result = cli("check", write_files(folder, FILES | {"tables/rumours.csv": table}))
    assert result.exit_code == 1
    return result.stderr


def rows_of(table):
    return [(row.low, row.high, row.text) for row in table.rows]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rumours.csv", "d6,Rumour\n1-3,One\n4 to 5,Two\n6,Three, or so\n"),
        ("rumours.csv", "\ufeffRumeurs du marais;\r\nJet (1d6);Rumeur\r\n1 à 3;One\r\n4–5;Two\r\n6+;Three, or so\r\n"),
        ("rumours.csv", 'D6,Rumour,D6,Rumour\n1-3,One,6,"Three, or so"\n4-5,Two,,\n'),
        ("rumours.csv", 'Rumour,d6\nOne,1-3\nTwo,4-5\n"Three, or so",6\n'),
        ("rumours.md", "| d6 | Rumour |\n|---|---|\n| 1-3 | One |\n| 4-5 | Two |\n| 6 | Three, or so |\n"),
        ("rumours.yaml", "d6:\n  1-3: One\n  4-5: Two\n  6: Three, or so\n"),
    ],
)
def test_a_random_table_as_people_write_it(tmp_path, name, text):
    files = {key: value for key, value in FILES.items() if not key.startswith("tables/")}
    table = campaign_of(write_files(tmp_path, files | {f"tables/{name}": text})).random_tables["rumours"]
    assert rows_of(table) == [(1, 3, "One"), (4, 5, "Two"), (6, 6, "Three, or so")]


def test_d100_shows_a_hundred_as_00_and_a_d66_has_no_17(tmp_path):
    files = {"tables/a.csv": "d100,What\n01-95,Rain\n96-00,Frogs\n", "tables/b.csv": "d66,What\n11-16,A\n21-66,B\n"}
    tables = marsh(tmp_path, **files).random_tables
    assert rows_of(tables["a"]) == [(1, 95, "Rain"), (96, 100, "Frogs")]
    assert list(tables["b"].weights().values()) == [1, 5]


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ("d6,R\n1-2,a\n5-6,b\n", "No row has the result 3–4."),
        ("2d6,R\n2-7,a\n7-12,b\n", "7 is on two rows"),
        ("Roll,Description\n1-2,a\n3-6,b\n", "head a first column with its dice"),
        ("Rumeur\nUn\nDeux\n", "head a first column with its dice"),
        ("d6,R\n3-1,a\n4-6,b\n", "runs backwards"),
        ("d6,R\n1-3,\n4-6,b\n", "This row needs a text"),
        ("d6,R\n" + "1,a\n" * 1001, "1,000 rows"),
    ],
)
def test_a_faulty_table_names_its_fault(tmp_path, table, fault):
    assert fault in faults_of(tmp_path, table)


def test_roll_draws_each_row_and_repeats_with_a_seed(tmp_path):
    marsh(tmp_path)
    draws = [cli_json("roll", "Rumours", "--campaign", tmp_path, "--seed", seed) for seed in (*range(30), 0)]
    texts = ["The miller lies"] * 3 + ["Wolves at the ford"] * 2 + ["A barrow has opened"]
    assert all(draw == {"roll": draw["roll"], "text": texts[draw["roll"] - 1]} for draw in draws)
    assert draws[0] == draws[-1] and len(Counter(draw["text"] for draw in draws)) == 3
    assert "Did you mean" in cli("roll", "rumors", "--campaign", tmp_path).stderr


def test_every_table_is_in_the_json_and_the_secrets_stay_with_the_gm(tmp_path):
    marsh(folder := tmp_path / "marsh")
    assert cli("compile", folder, "-o", tmp_path / "gm.json").exit_code == 0
    entries = json.loads((tmp_path / "gm.json").read_text(encoding="utf-8"))["entries"]
    assert [one["id"] for one in entries["equipment"]] == ["rope", "lantern", "skullkey"]
    assert {"frost", "doomcall", "spark"} <= {one["id"] for one in entries["spells"]}
    public, private = cli("check", folder, "--players").stdout.split("For you alone")
    assert "Frost" in public and all(name in private for name in ("Doomcall", "Skullkey", "Rumours"))


def test_the_kit_prints_each_kind_and_gives_players_no_secret(tmp_path):
    marsh(folder := tmp_path / "marsh")
    assert cli("build", folder, "-o", tmp_path / "kit").exit_code == 0
    files = tree(tmp_path / "kit")
    texts = {name: " ".join(pdf_pages(data)) for name, data in files.items() if name.endswith(".pdf")}
    assert "Frost" in texts["print/cards.pdf"] and "Fifteen metres" in texts["print/cards.pdf"]
    assert "Frost" in texts["print/sheets/ann.pdf"] and "3 x Rope" in texts["print/sheets/ann.pdf"]
    assert "Doomcall" in texts["print/roster.pdf"] and "Wolves at the ford" in texts["print/tables.pdf"]
    assert cli("export", "roll20", folder, "-o", tmp_path / "kit/roll20").exit_code == 0
    public = {name: data for name, data in tree(tmp_path / "kit").items() if "/gm/" not in name and "/" in name}
    scripts = [data.decode() for name, data in public.items() if name.endswith((".mjs", ".html", ".json", ".txt"))]
    assert any("Frost" in text for text in scripts)
    assert not [secret for secret in SECRETS for text in scripts if secret in text]
    for name in ("cards", "sheets/ann", "summary", "blank-sheet", "character-cards"):
        assert not [secret for secret in SECRETS if secret in texts[f"print/{name}.pdf"]], name


def test_a_filled_sheet_brings_back_a_new_spell(tmp_path):
    campaign = marsh(tmp_path)
    pdf = sheet(campaign, campaign.characters[0], fillable=True)
    write_files(tmp_path, {"characters/back.pdf": edited(pdf, {"c1/spells/3": "Spark", "c1/mana": "1"})})
    ann = campaign_of(tmp_path).characters[0]
    assert ([one.entry.id for one in ann.spells], ann.mana) == (["frost", "balm", "spark"], 1)


def test_mages_rotes_may_be_entries_with_cards(tmp_path):
    files = {
        "campaign.yaml": "game: mage\ntitle: T\nlanguage: en\n",
        "rotes.csv": "Name,Notes\nStep aside,Correspondence 3\n",
    }
    assert cli("cards", write_files(tmp_path, files), "--kind", "rotes", "-o", tmp_path / "c.pdf").exit_code == 0
    assert "Correspondence 3" in pdf_pages((tmp_path / "c.pdf").read_bytes())[0]
