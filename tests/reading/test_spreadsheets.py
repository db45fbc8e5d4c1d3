import datetime
import io
import json
import zipfile

import pytest
import xlsxwriter

from tests.games.fights import scores_of
from tests.support import DATA, campaign_of, cli, write_files

ROWS = [["Nom", "Bonus", "Classe", "Compétence", "Lourde"], ["Épée d’œil", "3 à 5", "énergie", "Armes blanches", "oui"]]


def text(separator, rows=ROWS, end="\n"):
    return "".join(separator.join(row) + end for row in rows)


def xlsx(**sheets):
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True, "default_date_format": "d-mmm"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            rows(sheet) if callable(rows) else [sheet.write_row(at, 0, row) for at, row in enumerate(rows)]
    return buffer.getvalue()


def check(folder, name, content, game="mega"):
    write_files(folder, {"campaign.yaml": f"game: {game}\ntitle: T", name: content})
    return json.loads(cli("check", folder, "--json").stdout)


SAME = {
    "commas": ("armes.csv", text(",")),
    "cp1252": ("armes.csv", text(";", end="\r\n").encode("cp1252")),
    "utf-16": ("armes.txt", text("\t").encode("utf-16")),
    "mark and sep line": ("ARMES.CSV", ("sep=;\n" + text(";")).encode("utf-8-sig")),
    "old mac line ends": ("armes.tsv", text("\t", end="\r")),
    "title and gaps": ("armes.csv", "Mes armes, 2026;;\n\n" + text(";", end=";;\n;;\n")),
    "other order and case": (
        "weapons.csv",
        text(",", [["HEAVY", "skill", " class", "BONUS", "weapon"], ["x", "blades", "Energy", "'3–5", "Épée d’œil"]]),
    ),
    "markdown": ("armes.txt", f"| {' | '.join(ROWS[0])} |\n|---|:-:|\n| {' | '.join(ROWS[1])} |"),
    "xlsx": ("armes.xlsx", xlsx(Feuil1=[["Titre"], [], *ROWS], Feuil2=[])),
    "xls": ("armes.xls", (DATA / "workbooks/armes.xls").read_bytes()),
    "ods": ("armes.ods", (DATA / "workbooks/armes.ods").read_bytes()),
    "yaml by name": ("armes.yml", "Épée d’œil:\n  Bonus: 3-5\n  classe: energie\n  compétence: blades\n  lourde: vrai"),
}


@pytest.mark.parametrize(("name", "content"), SAME.values(), ids=SAME)
def test_every_way_of_saving_gives_the_same_weapon(name, content, tmp_path):
    assert check(tmp_path, name, content) == {"ok": True, "errors": [], "warnings": []}
    *stock, weapon = campaign_of(tmp_path).tables.weapons
    assert len(stock) == 15
    assert (weapon.id, weapon.name.en, weapon.bonus.min, weapon.bonus.max) == ("epee-d-oeil", "Épée d’œil", 3, 5)
    assert (getattr(weapon, "class"), weapon.skill, weapon.heavy) == ("energy", "blades", True)


PASTED = {
    "mega weapons": (
        "mega",
        "armes.txt",
        "Arme\tBonus\nFusil à pompe\t7*\nEpée laser\t7\nPistolet\t3 à 5\nFusil à plasma\t20 dans l’aire d’effet (rayon de 3m)\n",
    ),
    "mega armour": (
        "mega",
        "protections.txt",
        "Protection\tBonus\nBois (bouclier…)\t1 2 3 ou -3D6 min.\nChamp d’énergie individuel\t4 à 6 4 à 6 4 à 6, ou -5D6 min.\n",
    ),
    "mage weapons": (
        "mage",
        "armes.txt",
        "Type d'Arme |\nDifficulté |\nPotentiel de dégâts |\nPompeux | 6 | 6 |\nPistolet mitrailleur* | 6 | 5 |\n* Une note.\n"
        "Type d'Arme |\nDifficulté |\nPotentiel de dégâts |\nBrawl | 6 | Force* |\nRapière (a) | 6 | Force - 1 |\nEpée / Hache (à deux mains) | 6 | Force + 4 |\nMasse | 7 | Force X 1.5 |\n",
    ),
    "mage armour": (
        "mage",
        "armures.txt",
        "Type d'Armure |\nPotentiel de défense |\nMalus à l'agilité |\nCotte de maille | 2 | 1 |\nArmure d'orichalque | 2 + potentiel | 0 |\n",
    ),
}


@pytest.mark.parametrize(("game", "name", "content"), PASTED.values(), ids=PASTED)
def test_a_table_pasted_from_the_rules_changes_nothing(game, name, content, tmp_path):
    assert check(tmp_path, name, content, game)["errors"] == []
    pasted, stock = campaign_of(tmp_path).tables, campaign_of(game).tables
    assert (pasted.weapons, pasted.armour) == (stock.weapons, stock.armour)


def failed_formula(sheet):
    sheet.write_row(0, 0, ROWS[0])
    sheet.write(1, 0, "Couteau")
    sheet.write_formula(1, 1, "=1/0", None, "#DIV/0!")


def with_row(xml):
    """A workbook whose second row is written as other programs than Excel may write it."""
    source, buffer = zipfile.ZipFile(io.BytesIO(xlsx(A=[["Nom", "Bonus", "Notes"]]))), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b"</sheetData>", f"<row>{xml}</row></sheetData>".encode()))
    return buffer.getvalue()


KNIFE = '<c t="inlineStr"><is><t>Couteau</t></is></c>'


def stray_value(sheet):
    sheet.write_row(0, 0, ROWS[0])
    sheet.write(1_048_575, 16_383, "x")


REFUSED = {
    "date": (
        "armes.xlsx",
        xlsx(Armes=[[], ROWS[0], ["Couteau", datetime.date(2026, 5, 3)]]),
        ("Armes", 3, "B"),
        "3 à 5",
    ),
    "date in a csv": ("armes.csv", "Nom;Bonus\nCouteau;03/05/2026", (None, 2, "B"), "date"),
    "date as a number": ("armes.csv", "Nom;Bonus\nCouteau;46145", (None, 2, "B"), "date"),
    "failed formula": ("armes.xlsx", xlsx(A=failed_formula), ("A", 2, "B"), "formula"),
    "no saved result": ("armes.xlsx", with_row(f'{KNIFE}<c r="B2"><f>1+1</f><v/></c>'), ("A", 2, "B"), "formula"),
    "no address": ("armes.xlsx", with_row(f'{KNIFE}<c/><c t="e"><v>#REF!</v></c>'), ("A", 2, "C"), "formula"),
    "single quotes": ("armes.xlsx", with_row(f"{KNIFE}<c r='B2' t='e'><v>#N/A</v></c>"), ("A", 2, "B"), "formula"),
    "failed formula in ods": (
        "armes.ods",
        (DATA / "workbooks/failed-formula.ods").read_bytes(),
        ("A", 2, "B"),
        "formula",
    ),
    "failed formula in xls": (
        "armes.xls",
        (DATA / "workbooks/failed-formula.xls").read_bytes(),
        ("A", 2, "B"),
        "formula",
    ),
    "stray value": ("armes.xlsx", xlsx(A=stray_value), ("A", None, None), "5,000,000 cells"),
    "decimal": ("armes.csv", "Nom;Bonus\nCouteau;1,5", (None, 2, "B"), "Cannot read “1,5”"),
    "shifted cells": ("armes.csv", "Nom,Bonus,Notes\nCouteau,1,a, b", (None, 2, None), "more cells"),
    "open quote": ("armes.csv", 'Nom;Bonus;Notes\nCouteau;1;"a\nHache;9;b', (None, 2, None), "not closed"),
    "no header": ("armes.csv", "Couteau;1\nHache;3", (None, None, None), "No header"),
    "not a workbook": ("armes.xlsx", "Nom;Bonus", (None, None, None), "not a readable workbook"),
    "misspelt skill": (
        "personnages/pnj.csv",
        "Nom;Réflexe;Adaptation;Force;Constitution;Armes de tirr\nGarde;5;5;5;5;3",
        (None, 1, "F"),
        "Did you mean “Armes de tir”?",
    ),
}


@pytest.mark.parametrize(("name", "content", "place", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_would_be_misread_is_refused_with_its_cell(name, content, place, cause, tmp_path):
    (error,) = check(tmp_path, name, content)["errors"]
    assert (error["sheet"], error["row"], error["column"]) == place
    assert cause in error["message"]


def test_a_formula_gives_its_saved_result_which_may_be_empty_text(tmp_path):
    cells = '<c r="B2">\n <f>1+3</f>\n <v>4</v>\n</c><c r="C2" t="str"><f>""</f><v></v></c><c r="XFD1048576" s="0"/>'
    assert check(tmp_path, "armes.xlsx", with_row(KNIFE + cells))["errors"] == []
    assert campaign_of(tmp_path).tables.by_id["weapons"]["knife"].bonus.min == 4


def test_an_unquoted_decimal_comma_does_not_slip_into_the_next_column(tmp_path):
    (error,) = check(tmp_path, "armes.csv", "Nom,Potentiel,Notes\nMasse,Force x 2,5,", "mage")["errors"]
    assert "more cells" in error["message"]


def test_sub_headings_dashes_and_numbered_columns(tmp_path):
    roster = "Nom;Réflexe;Adaptation;Force;Constitution;Arme 1;Arme 2;Blessures\nLes gardes;;;;;;;\nGarde;5;4;5;6;Fusil;Hache;-"
    (warning,) = check(tmp_path, "personnages/pnj.csv", roster)["warnings"]
    (guard,) = campaign_of(tmp_path).characters
    assert (warning["row"], [held.entry.id for held in guard.weapons]) == (2, ["rifle", "axe"])


def test_a_row_of_sums_is_no_character(tmp_path):
    roster = "Nom;Réflexe;Adaptation;Force;Constitution\nGarde;5;4;5;6\nTotal;5;4;5;6"
    (warning,) = check(tmp_path, "personnages/pnj.csv", roster)["warnings"]
    assert (warning["row"], len(campaign_of(tmp_path).characters)) == (3, 1)


def test_an_empty_file_is_a_warning(tmp_path):
    (warning,) = check(tmp_path, "armes.csv", "")["warnings"]
    assert "Nothing was read" in warning["message"]


def test_sheets_that_are_not_read_are_named(tmp_path):
    report = check(tmp_path, "armes.xlsx", xlsx(Mêlée=ROWS, Armures=[["Nom", "Bonus"], ["Cuir", 1]], Brouillon=[["x"]]))
    assert [warning["sheet"] for warning in report["warnings"]] == ["Armures", "Brouillon"]
    assert len(campaign_of(tmp_path).tables.weapons) == 16


def test_a_cell_merged_down_holds_for_each_row(tmp_path):
    def rows(sheet):
        for at, row in enumerate([["Nom", "Bonus"], ["Couteau"], ["Hache"]]):
            sheet.write_row(at, 0, row)
        sheet.merge_range(1, 1, 2, 1, 6)

    check(tmp_path, "armes.xlsx", xlsx(A=rows))
    assert [campaign_of(tmp_path).tables.by_id["weapons"][id_].bonus.min for id_ in ("knife", "axe")] == [6, 6]


def test_a_roster(tmp_path):
    write_files(tmp_path, {"armes.csv": "Nom;Bonus;Classe;Compétence\nFusil 7,62;6;perforant;tir"})
    roster = (
        "Nom;Rôle;Réflexe;Adaptation;Force;Constitution;Tir;Pilotage;Compétences;Armes;Blessures\n"
        "Garde;;5;4;5;6;3;2;Cuisine 1, Chant: 2;Pistolet (4), Fusil 7,62;BL, S\nIris;PJ;5;4;5;6;-;;;-;"
    )
    assert check(tmp_path, "personnages/pnj.csv", roster)["warnings"] == []
    guard, iris = campaign_of(tmp_path).characters
    assert (guard.role, iris.role, iris.weapons, guard.wounds) == ("npc", "pc", (), ("light", "superficial"))
    assert guard.skills == {"shooting": 3, "Pilotage": 2, "Cuisine": 1, "Chant": 2}
    assert [(held.id, held.bonus) for held in scores_of(campaign_of(tmp_path), guard).weapons] == [
        ("pistol", 4),
        ("fusil-7-62", 6),
    ]
