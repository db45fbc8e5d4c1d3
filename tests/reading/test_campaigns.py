import json

import pytest

import vttbridge
from tests.games.fights import potential_at
from tests.support import (
    DATA,
    MEGA_FIGHTER,
    NO_PANGO,
    campaign_of,
    cli,
    cli_json,
    pdf_pages,
    run_process,
    tree,
    write_files,
)
from vttbridge.problems import Problems
from vttbridge.reading.campaign.loader import Overrides, load

BRUME, LUTECE = DATA / "campaigns/brume-sur-orion", DATA / "campaigns/nuits-de-lutece"
MEGA = "game: mega\ntitle: T\n"


def checked(folder, files):
    result = cli("check", write_files(folder, {"campaign.yaml": MEGA} | files), "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["ok"] else 1)
    return report


def messages(problems):
    return "\n".join(problem["message"] for problem in problems)


def test_brume_sur_orion(tmp_path):
    result = cli("build", BRUME, "-o", tmp_path)
    assert result.exit_code == 0
    assert [line.split(": ", 1)[1][:41] for line in result.stderr.splitlines()] == [
        "attention : Colosse de Rigel : Force vaut",
        "attention : Colosse de Rigel : Constituti",
    ]
    compendium = json.loads((tmp_path / "compendium.json").read_bytes())
    weapons = {weapon["id"]: weapon for weapon in compendium["weapons"]}
    assert (len(weapons), len(compendium["characters"]), "plasma-rifle" in weapons) == (17, 4, False)
    assert weapons["fouet-electrique"]["bonus"] == {"min": 2, "max": 4}
    assert weapons["matraque"]["bonus"] == {"min": 1, "max": 1}
    assert (weapons["canon-d-epaule"]["bonus"]["min"], weapons["canon-d-epaule"]["heavy"]) == (9, True)
    assert (
        weapons["knife"].items()
        >= {"bonus": {"min": 2, "max": 2}, "class": "piercing", "name": "Couteau", "source": "campaign"}.items()
    )
    assert [weapon["attack"] for weapon in cli_json("scores", BRUME / "personnages/maelle.yaml")["weapons"]] == [13, 11]
    assert cli_json("scores", "Colosse de Rigel", "--campaign", BRUME)["weapons"][1]["attack"] == 11
    screen = " ".join(pdf_pages((tmp_path / "print/screen.pdf").read_bytes()))
    for shown in ("Fouet électrique †", "Portée de 2,5 m", "Une marge de 0 est une éraflure", "† Propre à la campagne"):
        assert shown in screen


def test_nuits_de_lutece(tmp_path):
    assert cli("build", LUTECE, "-o", tmp_path).stderr == ""
    campaign = campaign_of(LUTECE)
    weapons = campaign.tables.by_id["weapons"]
    assert len(weapons) == 18
    assert (weapons["dagger"].difficulty, potential_at(weapons["dagger"], 3)) == (5, 3)
    assert potential_at(weapons["marteau-de-guerre"], 3) == 4
    assert (weapons["arbalete"].ability, potential_at(weapons["arbalete"], 0)) == ("firearms", 5)
    cane = cli_json("scores", LUTECE / "personnages/eloise.yml")["weapons"][0]
    assert cane == {"id": "canne-epee", "pool": 7, "difficulty": 5, "potential": 3}
    assert "Canne-épée †" in " ".join(pdf_pages((tmp_path / "print/sheets/soeur-eloise-d-aubrac.pdf").read_bytes()))


def test_without_pango_everything_else_is_built_with_html_printables(tmp_path):
    done = run_process("build", LUTECE, "-o", tmp_path, prelude=NO_PANGO)
    files = tree(tmp_path)
    assert (done.returncode, done.stderr.count("libpango-1.0-0")) == (0, 1)
    assert {"compendium.json", "foundry/zips/vttbridge-mage.zip", "print/blank-sheet.html"} <= files.keys()
    assert "Marteau de guerre" in files["print/screen.html"].decode()
    assert b'url("font:' not in files["print/screen.html"]
    assert not [path for path in files if path.endswith(".pdf")]


def test_traits_wounds_and_modifiers(tmp_path):
    settings = """
wounds:
  Légère: {max: 6}
  serious: {total: 7 à 13, penalty: -3}
modifiers:
  zigzag: -4
  Fumée: {value: -1, applies: tir}
"""
    weapons = """
- {name: Paralyseur, bonus: 0, class: energy, skill: shooting, traits: "paralysie 4d6, zone (1,5)"}
- {name: Hache, heavy: non}
- {id: pistol, name: Blaster}
"""
    assert checked(tmp_path, {"campaign.yaml": MEGA + settings, "weapons.yaml": weapons})["warnings"] == []
    tables = campaign_of(tmp_path, "fr").tables
    stunner, axe, pistol = (tables.by_id["weapons"][id_] for id_ in ("paralyseur", "axe", "pistol"))
    assert (stunner.model_dump(mode="json")["paralysis"], stunner.area, stunner.name.en) == ("4d6", 1.5, "Paralyseur")
    assert (axe.heavy, axe.name.en, axe.bonus.min) == (False, "Axe", 3)
    assert (pistol.name.fr, tables.names("weapons").find("Pistolet")) == ("Blaster", "pistol")
    light, serious = (tables.by_id["wounds"][id_] for id_ in ("light", "serious"))
    assert (light.max, serious.min, serious.max, serious.penalty) == (6, 7, 13, 3)
    assert [tables.by_id["modifiers"][id_].value for id_ in ("zigzag", "fumee")] == [-4, -1]
    assert campaign_of("mega").tables.by_id["wounds"]["light"].max == 8


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("wounds: {light: {max: 6}}", "gap"),
        ("wounds: {light: {max: 9}}", "overlap"),
        ("wounds: {none: {penalty: 1}}", "can have no effect"),
        ("rulings: {tie: grase}", "Did you mean “Graze”?"),
        ("rulings: {ones: ignore}", "Unknown key"),
        ("exclude: [plasma-rifel]", "Did you mean “Plasma rifle”?"),
        ("exclude: [body]", "cannot be left out"),
        ("version: <1>", "numbers and dots"),
        ("id: stock", "other than"),
        ("paper: A3", "not one of: a4, letter"),
        ("weapons: [{name: Gun, bonus: 5-3, class: energy, skill: shooting}]", "lower value first"),
        ("weapons: [{name: Gun, class: energy, skill: shooting}]", "needs “bonus”"),
        ("weapons: [{name: knife, bonus: 1,5}]", "text with a comma"),
        ("weapons: [{name: knife, traits: [impaling]}]", "not one of"),
    ],
)
def test_a_wrong_setting_names_its_line(settings, cause, tmp_path):
    (error,) = checked(tmp_path, {"campaign.yaml": MEGA + settings})["errors"]
    assert error["line"] == 3
    assert cause in error["message"]


def test_check_lists_every_problem_in_the_campaigns_language(tmp_path):
    files = {
        "campaign.yaml": MEGA + "langue: français\nrègles: {égalité: peut-être}",
        "armes.csv": "Nom;Bonus;Forge\nDague;03-mai;A\nSabre;2;B\nsabre;3;B\n",
        "personnages/a.yaml": MEGA_FIGHTER + "weapons: [Dague, Lanse]",
        "personnages/b.yaml": "name: [",
    }
    report = checked(tmp_path, files)
    places = [
        (error["file"].rsplit("/")[-1], error["line"] or error["row"], error["column"]) for error in report["errors"]
    ]
    assert places == [
        ("armes.csv", 2, "B"),
        ("armes.csv", 4, "A"),
        ("campaign.yaml", 4, None),
        ("a.yaml", 5, None),
        ("b.yaml", 1, None),
    ]
    assert "3 à 5" in report["errors"][0]["message"]
    for warning in ("« Forge » est gardé", "« Sabre » n’a pas de « classe »", "n’a pas de « compétence »"):
        assert warning in messages(report["warnings"]).replace("\xa0", " ")
    assert tree(tmp_path).keys() == files.keys()


@pytest.mark.parametrize(
    "name",
    [
        "arme.csv",
        "armes.numbers",
        "armes (1).xlsx",
        "weapons.yaml.txt",
        "perso/a.yaml",
        "personnage/a.yaml",
        "characters/a.docx",
        "bob.yaml",
    ],
)
def test_a_file_that_looks_like_ours_is_not_passed_over(name, tmp_path):
    (warning,) = checked(tmp_path, {name: "x", "~$armes.xlsx": "x", "notes.txt": "x"})["warnings"]
    assert name.split("/")[0] in warning["file"]


@pytest.mark.posix("symbolic links")
@pytest.mark.parametrize("link", ["weapons.yaml", "characters/a.yaml", "personnages"])
def test_a_link_cannot_lead_out_of_the_campaign(link, tmp_path):
    write_files(tmp_path, {"outside/a.yaml": "SECRET: 1", "campaign/characters/.keep": ""})
    (tmp_path / "campaign" / link).symlink_to(tmp_path / ("outside/a.yaml" if "." in link else "outside"))
    report = checked(tmp_path / "campaign", {})
    assert "outside the campaign folder" in messages(report["errors"])
    assert "SECRET" not in str(report)


def test_users_text_stays_text(tmp_path):
    name = '../<img src="file:///x">{{ 7*7 }}</style>'
    files = {
        "campaign.yaml": f"game: mega\ntitle: '{name}'",
        "weapons.yaml": f"- {{name: '{name}', notes: '{name}', bonus: 1, class: blunt, skill: blades}}",
        "characters/a.yaml": MEGA_FIGHTER.replace("Maëlle", f"'{name}'") + f"weapons: ['{name}']",
        "characters/b.yaml": MEGA_FIGHTER.replace("Maëlle", "Con"),
    }
    written = vttbridge.build(write_files(tmp_path / "campaign", files), tmp_path / "out")
    sheets = sorted(path for path in written if path.parent.name == "sheets")
    assert [path.name for path in sheets] == ["con_.pdf", "img-src-file-x-7-7-style.pdf"]
    for path in (sheets[1], tmp_path / "out/print/screen.pdf"):
        assert name.replace(" ", "") in "".join(pdf_pages(path.read_bytes())).replace(" ", "")


@pytest.mark.parametrize(
    ("files", "kind", "cause"),
    [
        (
            {"characters/a.yaml": MEGA_FIGHTER.replace("shooting", "Tri") + "weapons: [pistol]"},
            "warnings",
            "Shooting, which counts as 0",
        ),
        ({"characters/a.yaml": MEGA_FIGHTER.replace("Maëlle", "Garde #2")}, "warnings", "is a comment"),
        ({"weapons.csv": "Nom;Bonus\nCouteau++;5"}, "warnings", "changes the stock entry knife"),
        ({"campaign.yaml": "game: mage\ntitle: T\nweapons: {mace: {potential: +3}}"}, "warnings", "Strength + 3?"),
        ({"weapons.csv": "Nom;Traits\nCouteau;zone"}, "errors", "needs a value: “zone 3”"),
        (
            {"campaign.yaml": MEGA + "exclude: [axe]", "characters/a.yaml": MEGA_FIGHTER + "weapons: [Hache]"},
            "errors",
            "is excluded",
        ),
        ({"campaign.yaml": MEGA + "rulings: {frisson: oui}"}, "errors", "Choose among: “characteristic”, “tie”"),
        ({"campaign.yaml": "jeu: mega\ntitre: Brume: Orion\nlangue: fr"}, "errors", "entre guillemets"),
    ],
)
def test_what_would_not_do_as_meant_is_said(files, kind, cause, tmp_path):
    assert cause in messages(checked(tmp_path, files)[kind])


@pytest.mark.parametrize("name", ["campaign.yaml", "armes.json", "characters/a.json"])
def test_an_output_never_lands_on_an_input(name, tmp_path):
    before = tree(write_files(tmp_path, {"campaign.yaml": MEGA}))
    assert cli("compile", tmp_path, "-o", tmp_path / name).exit_code == 1
    assert tree(tmp_path) == before


def test_a_wiki_page_gives_way_to_the_spreadsheet_that_was_copied_from_it(tmp_path):
    files = {
        "campaign.yaml": "game: mage\ntitle: T",
        "weapons.md": "| Name | Difficulty | Damage | Ability |\n|---|---|---|---|\n| Sickle | 6 | Str+1 | melee |",
        "weapons.csv": "Name,Difficulty,Damage,Ability\nSickle,5,Str+1,melee",
    }
    problems = Problems()
    assert load(write_files(tmp_path, files), problems, Overrides()).tables.by_id["weapons"]["sickle"].difficulty == 5
    assert [problem.text.en for problem in problems.found] == ["This is not read. weapons.csv is read in its place."]
