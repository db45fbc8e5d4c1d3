"""Tables and characters as books, wikis and people write them."""

import io
import json
import zipfile

import pytest

from tests.games.fights import potential_at
from tests.reading.test_spreadsheets import check, xlsx
from tests.support import DATA, MEGA_FIGHTER, campaign_of, cli, cli_json, write_files
from vttbridge.problems import Problems
from vttbridge.reading.campaign.folder import contents_of, is_input

CLEAN = {"ok": True, "errors": [], "warnings": []}
ODILE = "jeu: mega\nnom: Odile Test\ncaractéristiques: {Réflexe: 5, Adaptation: 5, Force: 6, Constitution: 7}\n"


def added(folder, table="weapons"):
    return [entry for entry in getattr(campaign_of(folder).tables, table) if entry.source == "campaign"]


def scores_of(folder, text):
    result = cli("scores", write_files(folder, {"a.yaml": text}) / "a.yaml", "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    "skills",
    [
        'compétences: {"*Combat (mains nues)": 4, "*Combat (armes blanches)": 3, Combat (armes de tir): 6}',
        "compétences: Combat (mains nues) 4, *Combat (armes blanches) (3), *Combat (armes de tir)=6",
        "compétences:\n- Combat (mains nues) 4\n- Combat (armes blanches) : 3\n- Combat - armes de tir 6",
        "Mains nues: 4\nCombat (blades): 3\nCombat (armes de tir): 6",
    ],
)
def test_skills_as_the_book_prints_them(skills, tmp_path):
    scores = scores_of(tmp_path, f"{ODILE}{skills}\narmes: [Corps, Couteau, Pistolet]")
    assert ([weapon["attack"] for weapon in scores["weapons"]], scores["defence"]["ranged"]) == ([9, 8, 11], 8)


def test_the_books_star_is_no_part_of_a_name(tmp_path):
    roster = "Nom;Réflexe;Adaptation;Force;Constitution;*Combat (armes de jet);*Art;Compétences\nA;5;5;5;5;2;3;*Chant 1"
    check(tmp_path, "personnages.csv", roster)
    assert campaign_of(tmp_path).characters[0].skills == {"thrown": 2, "Art": 3, "Chant": 1}


@pytest.mark.parametrize("name", ["Tir (pistolet)", "Combat"])
def test_a_skill_that_may_be_a_combat_one_is_not_0_in_silence(name, tmp_path):
    warnings = check(tmp_path, "characters/a.yaml", f"{ODILE}compétences: {{{name}: 6}}")["warnings"]
    assert f"Shooting counts as 0; “{name}”" in warnings[-1]["message"]


@pytest.mark.parametrize("weapon", ["Pistolet (SP2)", "Pistolet (3, SP 2)", "[{id: pistol, spé: SP2}]"])
def test_specialisations_as_the_book_prints_them(weapon, tmp_path):
    assert scores_of(tmp_path, f"{MEGA_FIGHTER}armes: {weapon}")["weapons"] == [
        {"id": "pistol", "attack": 14, "bonus": 3}
    ]


def test_laser_is_energy(tmp_path):
    assert check(tmp_path, "armes.csv", "Nom;Bonus aux dégâts;Classe;Compétence\nRayon;4;laser;tir") == CLEAN
    assert [(getattr(weapon, "class"), weapon.bonus.min) for weapon in added(tmp_path)] == [("energy", 4)]


@pytest.mark.parametrize(
    ("written", "at_3", "ability", "aggravated"),
    [
        *((text, 4, "melee", False) for text in ("Strength+1/L", "Strength +1 (B)", "Str. + 1 lethal", "Str+1B/L")),
        *((text, 4, "melee", False) for text in ("F+1", "For+1", "FOR + 1 (C)", "Force +1 / létaux")),
        *((text, 3, "melee", False) for text in ("F", "Strength/B", "Str(L)")),
        *((text, 6, "firearms", False) for text in ("6/L", "6L", "6 (L)")),
        *((text, 5, "melee", True) for text in ("Strength + 2/A", "F+2 (aggravés)", "Str+2A")),
    ],
)
def test_damage_as_published(written, at_3, ability, aggravated, tmp_path):
    assert check(tmp_path, "weapons.csv", f"Weapon;Difficulty;Damage/Type\nCleaver;6;{written}", "mage")["ok"]
    (weapon,) = added(tmp_path)
    assert (potential_at(weapon, 3), weapon.ability, weapon.aggravated) == (at_3, ability, aggravated)


@pytest.mark.parametrize(("cells", "cause"), [("F+1/X;", "Cannot read “F+1/X”"), ("F+1/A;no", "set to no")])
def test_a_suffix_that_is_unknown_or_contradicted_is_refused(cells, cause, tmp_path):
    report = check(tmp_path, "weapons.csv", f"Weapon;Difficulty;Damage;Aggravated\nCleaver;6;{cells}", "mage")
    (error,) = report["errors"]
    assert (cause in error["message"], report["warnings"]) == (True, [])


@pytest.mark.parametrize(
    ("table", "unused"),
    [
        ("Type;Diff;Damage;Range;Rate;Clip;Conceal;Skill\nFlamer;6;8/A;20;1;5;N;firearms", 4),
        ("Arme;Difficulté;Dommages;Type;Portée;Capacité\nFlamer;6;8;A;20;armes à feu", 1),
    ],
)
def test_columns_of_published_weapon_tables(table, unused, tmp_path):
    assert check(tmp_path, "weapons.csv", table, "mage")["warnings"] == []
    assert [len(weapon.extra) for weapon in added(tmp_path)] == [unused]
    assert [(weapon.id, weapon.potential.plus, weapon.aggravated) for weapon in added(tmp_path)] == [
        ("flamer", 8, True)
    ]


@pytest.mark.parametrize("header", ["Class;Armor Rating;Dexterity Penalty", "Armure;Protection;Pénalité"])
def test_columns_of_published_armour_tables(header, tmp_path):
    assert check(tmp_path, "armour.csv", f"{header}\nFlak;4;-2", "mage") == CLEAN
    assert [(armour.id, armour.defence, armour.penalty) for armour in added(tmp_path, "armour")] == [("flak", 4, 2)]


HEADER = "| Name | Difficulty | Damage | Ability |\n|---|:-:|---|---|\n"
PAGES = {
    "bold": HEADER + "| **Sickle** | 6 | Str+1 | melee |",
    "no outer pipes": "Name | Difficulty | Damage | Ability\n--- | --- | --- | ---\n_Sickle_ | 6 | `Str+1` | melee",
    "prose": f"# Arms\n\nSee [[Rules|the rules]].\n{HEADER}\n| [Sickle](a.md)[^1] | 6 | Str+1 | melee |\n---\nThe end.",
    "wiki link": HEADER + "| [[Tools\\|Sickle]] | <b>6</b> | ~~Str+3~~ Str+1 | melee |",
    "comment": f"{HEADER}| Sickle | 6 | Str+1 | melee |\n<!--\n| Flail | 6 | Str+1 | melee |\n-->",
    "drawn": "+--+\n|Name|Diff|Damage|Skill|\n+==+\n|Sickle|6|Str+1|melee|\n+--+\n|--|",
}


@pytest.mark.parametrize("name", ["weapons.md", "weapons.txt"])
@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_a_markdown_table(name, page, tmp_path):
    assert check(tmp_path, name, page, "mage") == CLEAN
    assert [(weapon.name.en, weapon.difficulty, potential_at(weapon, 2)) for weapon in added(tmp_path)] == [
        ("Sickle", 6, 3)
    ]


def test_what_a_markdown_page_leaves_out_is_said(tmp_path):
    page = (
        "| Nom | Bonus |\n|--|--|\n| Couteau | **7*** |\n| ~~Hache~~ | 9 |\n\n"
        "| Jour | Lieu |\n|--|--|\n| 1 | Orion |\n\n## Armures\n| Nom | Bonus |\n|--|--|\n| Cuir | 1 |"
    )
    assert sorted(warning["row"] for warning in check(tmp_path, "armes.md", page)["warnings"]) == [4, 6, 11]
    assert [(weapon.id, weapon.bonus.min, weapon.marked) for weapon in added(tmp_path)] == [("knife", 7, True)]


def test_a_pipe_in_a_markdown_cell(tmp_path):
    page = "| Nom | Notes |\n|--|--|\n| Couteau | a \\| b<br>c |"
    assert check(tmp_path, "armes.md", page) == CLEAN
    assert added(tmp_path)[0].notes.en == "a | b\nc"
    (error,) = check(tmp_path, "armes.md", page.replace("\\", ""))["errors"]
    assert (error["row"], "“\\|”" in error["message"]) == (3, True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("characters/notes.txt", "Bob owes Alice 20 credits."),
        ("characters/notes.txt", '"Never," he said.\n"Why'),
        ("characters/README.md", "# Cast\n\n| Name | Notes |\n|---|---|\n| Bob | Owes Alice |"),
        ("weapons.md", "Ideas for later."),
    ],
)
def test_notes_do_not_stop_a_campaign(name, text, tmp_path):
    write_files(tmp_path, {"characters/a.yaml": MEGA_FIGHTER, "README.md": "Our game."})
    report = check(tmp_path, name, text)
    assert (report["errors"], [warning["file"] for warning in report["warnings"]]) == ([], [str(tmp_path / name)])
    assert len(campaign_of(tmp_path).characters) == 1


def test_is_input_holds_for_exactly_what_is_read(tmp_path):
    read = ["weapons.md", "Armures.csv", "characters.pdf", "characters/a.md", "personnages/pnj/b.json"]
    unread = ["README.md", "campaign.md", "weapons.pdf", "armes/a.csv", "_weapons.csv", "characters/_old/a.yaml"]
    write_files(tmp_path, dict.fromkeys(["campaign.yaml", *read, *unread], ""))
    contents = contents_of(tmp_path, Problems())
    found = {*contents.characters, *contents.tables["weapons"], *contents.tables["armour"]}
    assert found == {tmp_path / name for name in read}
    assert [name for name in ["campaign.yaml", *read, *unread] if is_input(tmp_path / name)] == ["campaign.yaml", *read]


def merged_xlsx():
    def rows(sheet):
        sheet.merge_range(0, 0, 0, 3, "Our armour")
        sheet.write_row(1, 0, ["Name", "Blunt", "Piercing", "Energy"])
        sheet.write_column(2, 0, ["Steel", "Wood"])
        sheet.merge_range(2, 1, 3, 3, 6)

    return xlsx(A=rows)


def merged_ods():
    def cell(text, spans=""):
        return f'<table:table-cell office:value-type="string" {spans}><text:p>{text}</text:p></table:table-cell>'

    covered = '<table:covered-table-cell table:number-columns-repeated="{}"/>'.format
    rows = [
        "".join(map(cell, ["Name", "Blunt", "Piercing", "Energy"])),
        cell("Steel") + cell(6, 'table:number-columns-spanned="3" table:number-rows-spanned="2"') + covered(2),
        cell("Wood") + covered(3),
    ]
    buffer = io.BytesIO()
    with zipfile.ZipFile(DATA / "workbooks/armes.ods") as model, zipfile.ZipFile(buffer, "w") as made:
        for name in model.namelist():
            content = model.read(name)
            if name == "content.xml":
                table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows).encode()
                content = (
                    content[: content.index(b"<table:table-row")] + table + content[content.rindex(b"</table:table>") :]
                )
            made.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(("name", "make"), [("armour.xlsx", merged_xlsx), ("armour.ods", merged_ods)])
def test_a_merged_value_holds_for_each_of_its_cells(name, make, tmp_path):
    assert check(tmp_path, name, make()) == CLEAN
    values = [(armour.blunt.min, armour.piercing.min, armour.energy.min) for armour in added(tmp_path, "armour")]
    assert values == [(6, 6, 6)] * 2


def test_rows_of_sums_are_passed_over_and_names_like_them_are_not(tmp_path):
    names = ["Whip", "Épée moyenne", "Total Annihilator"]
    sums = ["Total général", "Sous-total", "Grand Total", "Subtotal (melee)", "Total des armes", "Total blades"]
    table = "Name,Bonus,Class,Skill\n" + "".join(f"{name},2,energy,blades\n" for name in names)
    (warning,) = check(tmp_path, "weapons.csv", table + "".join(f"{name},2,,\n" for name in sums))["warnings"]
    assert (warning["rows"], [weapon.name.en for weapon in added(tmp_path)]) == ([5, 6, 7, 8, 9, 10], names)


def test_a_first_name_finds_a_character(tmp_path):
    rows = "".join(
        f"{name};{reflex};5;5;5\n" for reflex, name in enumerate(["Ana Roy", "Ana Li", "Sœur Éloïse", "Roy Bar"], 1)
    )
    check(tmp_path, "characters.csv", "Name;Reflex;Adaptation;Strength;Constitution\n" + rows)
    assert [cli_json("scores", name, "--campaign", tmp_path)["initiative"] for name in ("eloise", "Roy")] == [3, 4]
    assert "could be any of: ana-roy, ana-li" in cli("scores", "Ana", "--campaign", tmp_path).stderr
    assert cli_json("scores", "Ysolde") == cli_json("scores", "ysolde-varga")
