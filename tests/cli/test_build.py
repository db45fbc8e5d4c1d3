import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest

import vttbridge
from tests.support import MEGA_FIGHTER, cli, pdf_pages, run_process, tree, write_files


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stock")
    done = run_process("build", cwd=folder, env=os.environ | {"PYTHONHASHSEED": "1"})
    assert (done.returncode, done.stderr) == (0, "")
    return folder / "dist", done.stdout


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_the_main_job_writes_the_whole_kit(built, game):
    files = tree(built[0] / game)
    compendium = json.loads(files["compendium.json"])
    assert (compendium["format"], compendium["id"], compendium["game"]) == (2, "stock", game)
    assert (len(compendium["weapons"]), len(compendium["characters"])) == (15, 4)
    assert len(pdf_pages(files["print/screen.pdf"])) == 4
    sides = {"mega": 1, "mage": 2}[game]
    assert len(pdf_pages(files["print/blank-sheet.pdf"])) == sides
    for character in compendium["characters"]:
        pages = pdf_pages(files[f"print/sheets/{character['id']}.pdf"])
        assert [character["name"] in page for page in pages] == [True] * sides
    system, module = f"foundry/systems/vttbridge-{game}", f"foundry/modules/vttbridge-{game}-stock"
    assert files.keys() >= {
        f"{system}/system.json",
        f"{module}/module.json",
        f"foundry/zips/{module.split('/')[-1]}.zip",
    }


def test_it_says_what_it_wrote_and_what_to_do(built):
    assert "written to dist/mage" in built[1]
    assert "Foundry’s Data/systems" in built[1]


def test_two_builds_are_byte_identical(built, tmp_path):
    done = run_process("build", cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "2", "TZ": "Asia/Tokyo"})
    assert done.returncode == 0
    first, second = tree(built[0]), tree(tmp_path / "dist")
    assert [path for path in first.keys() | second.keys() if first.get(path) != second.get(path)] == []


def test_a_failed_build_leaves_the_output_as_it_was(built, tmp_path):
    files = {"campaign.yaml": "game: mega\ntitle: T", "characters/a.yaml": MEGA_FIGHTER + "weapons: [pistl]"}
    before = tree(built[0])
    result = cli("build", write_files(tmp_path, files), "-o", built[0] / "mega")
    assert result.exit_code == 1
    assert tree(built[0]) == before


@pytest.mark.posix("a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar(tmp_path):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "vttbridge", "export", "foundry", "mega"]
    subprocess.run(
        command, cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=theirs, check=True, env=os.environ | {"TERM": "xterm"}
    )
    assert b"1/2" in os.read(ours, 65536)


def test_the_compendium_has_the_documented_shape(tmp_path):
    assert cli("compile", "mage", "--lang", "fr", "-o", tmp_path / "c.json").exit_code == 0
    compendium = json.loads((tmp_path / "c.json").read_bytes())
    assert compendium["rulings"]["two_guns"] == "half-pool"
    assert compendium["weapons"][2].items() >= {"name": "Fusil à pompe", "source": "stock", "difficulty": 6}.items()
    rows = next(table["rows"] for table in compendium["tables"] if table["id"] == "pool-success")
    assert rows[0] == [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1]


def test_the_public_api(tmp_path):
    assert vttbridge.__all__ == [
        "InputError",
        "InputWarning",
        "__version__",
        "build",
        "compile_compendium",
        "odds",
        "scores",
    ]
    pistol = vttbridge.compile_compendium("mega")["weapons"][5]
    assert pistol.items() >= {"bonus": {"min": 3, "max": 5}, "class": "piercing", "heavy": False}.items()
    assert vttbridge.scores("ysolde-varga", campaign="mega")["initiative"] == 7
    assert vttbridge.odds("ysolde-varga", "corsaire-du-vide", unopposed=True, modifiers=["zigzag"])["miss"] == Fraction(
        5, 6
    )
    with pytest.raises(vttbridge.InputError, match="Did you mean “mega”"):
        vttbridge.build("mgea", tmp_path)
    with pytest.warns(vttbridge.InputWarning, match="does not carry"):
        vttbridge.odds("ysolde-varga", "corsaire-du-vide", weapon="axe")
