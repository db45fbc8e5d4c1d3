"""`init`: a starter that builds, in any folder, at no cost to what is there."""

import io
import re
import zipfile

import pytest

from tests.support import campaign_of, cli, tree, write_files
from vttbridge.model.specs import specs_of
from vttbridge.problems import Problems
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.game.stock import GAMES

STARTERS = [(game, language) for game in GAMES for language in ("en", "fr")]


def started(folder, game="mega", *flags):
    result = cli("init", folder, "--game", game, *flags)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "vttbridge build" in result.stdout
    return loaded(folder)


def loaded(folder):
    problems = Problems()
    campaign = load(folder, problems, Overrides())
    assert not problems.found
    return campaign


def own(campaign, table):
    return [entry.id for entry in getattr(campaign.tables, table) if entry.source == "campaign"]


@pytest.mark.parametrize(("game", "language"), STARTERS)
def test_a_starter_loads_and_so_do_its_commented_examples(tmp_path, game, language):
    campaign = started(tmp_path, game, "--lang", language, "--paper", "letter")
    assert (campaign.game.id, campaign.language, campaign.paper) == (game, language, "letter")
    assert len(own(campaign, "weapons")) == len(own(campaign, "armour")) == 1
    assert sorted(character.role for character in campaign.characters) == ["npc", "pc"]
    assert campaign.tables.rulings == campaign_of(game).tables.rulings

    text = (tmp_path / "campaign.yaml").read_text(encoding="utf-8")
    for key, spec in specs_of(type(campaign.tables.rulings)).items():
        assert f"# {key}: {' | '.join(spec.choices)}" in text
    head, examples = text.split("\n##", 1)
    write_files(tmp_path, {"campaign.yaml": f"{head}\n##" + re.sub("(?m)^# ", "", examples)})
    changed = loaded(tmp_path)
    assert len(changed.tables.weapons) == len(campaign.tables.weapons) - 1
    assert own(changed, "wounds") and len(own(changed, "modifiers")) == 2


def test_a_starter_builds_with_no_warning(tmp_path):
    started(tmp_path, "mage", "--lang", "fr")
    result = cli("build", tmp_path, "-o", tmp_path / "dist")
    assert result.exit_code == 0 and "attention" not in result.stderr
    assert (tmp_path / "dist/print/sheets/eloise.pdf").is_file()


@pytest.mark.parametrize(
    ("name", "title", "id_"),
    [
        ('Été 2: l\'"or" #1 $game', 'Été 2: l\'"or" #1 $game', "ete-2-l-or-1-game"),
        ("stock", "stock", "stock-mega"),
        ("null", "null", "null"),
        ("?", "My campaign", "my-campaign"),
        ("Туман", "Туман", "tuman"),
        ("x" * 250, "x" * 60, "x" * 60),
    ],
)
def test_any_folder_name_gives_a_title_and_an_id(tmp_path, monkeypatch, name, title, id_):
    (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / name)
    campaign = started(".")
    assert (campaign.title.en, campaign.id) == (title, id_)


def test_a_folder_with_a_campaign_is_left_alone(tmp_path):
    before = tree(write_files(tmp_path, {"Campagne.yml": "jeu: mage"}))
    result = cli("init", tmp_path, "--game", "mega", "--lang", "fr")
    assert result.exit_code == 1 and "déjà une campagne" in result.stderr
    assert tree(tmp_path) == before


def test_the_files_of_a_gm_are_kept_and_get_no_example(tmp_path):
    files = {"armes.yaml": "Couteau: 2", ".schemas/mega-weapons.schema.json": "{}"}
    before = tree(write_files(tmp_path, files))
    assert own(started(tmp_path), "weapons") == ["knife"]
    assert before.items() < tree(tmp_path).items()


def test_a_wrong_call_writes_nothing(tmp_path):
    assert cli("init", tmp_path / "new", "--game", "chess").exit_code == 2
    write_files(tmp_path, {"file": "mine"})
    assert cli("init", tmp_path / "file", "--game", "mega").exit_code == 1
    assert tree(tmp_path) == {"file": b"mine"}


def test_a_template_has_text_columns_and_a_fixed_date(tmp_path):
    started(tmp_path)
    book = zipfile.ZipFile(io.BytesIO((tmp_path / "weapons.xlsx").read_bytes()))
    formats = re.findall(r'<xf numFmtId="(\d+)"', book.read("xl/styles.xml").decode().split("<cellXfs")[1])
    styles = re.findall(r'<col [^>]*style="(\d+)"', book.read("xl/worksheets/sheet1.xml").decode())
    # 49 is the built-in format for text.
    assert {formats[int(style)] for style in styles} == {"49"}
    assert b"2000-01-01" in book.read("docProps/core.xml")
