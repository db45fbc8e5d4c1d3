"""The kit of a game that has nothing but its rules."""

import shutil

import pytest

from tests.authoring.test_packs import ARMOURY
from tests.support import ROOT, campaign_of, cli, pdf_pages, write_files
from vttbridge.authoring.shapes import Answers, shaped
from vttbridge.model.compendium import Compendium, Prose
from vttbridge.model.players import for_players
from vttbridge.reading.game.stock import BUILT_IN
from vttbridge.targets.foundry.journals import handouts_pack

ANN = "name: Ann\nrole: pc\nattributes: {might: d8, agility: d6, body: d6, mind: d4}\nweapons: [sword]\nwinded: yes\nwards: [fire]\n"


def printed(folder, *command):
    result = cli(*command, "-o", folder / "out.pdf")
    assert result.exit_code == 0, result.output
    return [" ".join(page.split()) for page in pdf_pages((folder / "out.pdf").read_bytes())]


@pytest.fixture
def thorns(tmp_path):
    game = shaped(Answers(dice="step"), "Thorns", "en")
    game["game.yaml"] = game["game.yaml"].replace(
        "tables:\n", "  winded: {type: flag}\n  wards: {type: entries, from: elements}\ntables:\n  elements: {}\n"
    )
    game["elements.yaml"] = "- {id: fire, name: Fire}\n"
    own = {
        "campaign.yaml": "game: ./game\ntitle: T\n",
        "characters/ann.yaml": ANN,
        "tables/rumours.csv": "d2;Rumour\n1;Wolves\n2;Rain\n",
    }
    return write_files(tmp_path / "thorns", {f"game/{name}": text for name, text in game.items()} | own)


def test_the_screen_has_steps_odds_and_the_party_and_no_empty_panel(thorns, tmp_path):
    pages = printed(tmp_path, "screen", thorns)
    assert len(pages) < 4 and not any(page.startswith("Notes") for page in pages)
    for said in ("The attacker rolls", "the result is a miss", "the modifiers", "the odds", "Ann", "Wolves"):
        assert said in " ".join(pages)


def test_the_sheet_prints_dice_boxes_and_entries(thorns, tmp_path):
    (page,) = printed(tmp_path, "sheet", "ann", "--campaign", thorns)
    assert "d8" in page and "Wards Fire" in page and "yes" not in page


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_games_rules_can_be_put_into_words(tmp_path, game, language):
    shutil.copytree(ROOT / "compendium" / game, tmp_path / "own", ignore=shutil.ignore_patterns("screen.yaml"))
    sections = Compendium(campaign_of(tmp_path / "own", language)).sections
    lines = [line for one in sections for block in one.blocks if isinstance(block, Prose) for line in block.lines]
    assert sections[0].blocks[0].step == 1 and len(lines) > 10
    assert not [line for line in lines if "Tree(" in line or "Token(" in line or "None" in line]


def test_a_sheet_can_be_kept_to_one_page(tmp_path):
    (page,) = printed(tmp_path, "sheet", "aubin-delorme", "--campaign", "mage", "--one-page")
    assert "Astrolabe" in page and "Incapacitated" in page


def test_the_booklet_has_the_players_handouts_and_foundry_has_them_all(tmp_path):
    folder = write_files(tmp_path / "armoury", ARMOURY)
    contents, *pages = printed(tmp_path, "booklet", folder)
    assert "Come at dawn." in pages[-1] and "hush" not in " ".join([contents, *pages]).lower()
    assert contents.partition("The letter")[2].lstrip(". ").startswith(str(len(pages) + 1))
    pack = handouts_pack(Compendium(campaign_of(folder)))
    assert pack.is_secret and {one["name"]: one["ownership"]["default"] for one in pack.documents} == {
        "The letter": 2,
        "plot": 0,
    }
    assert len(printed(tmp_path, "handouts", folder)) == 2


def test_a_handouts_part_for_the_gm_is_listed_as_withheld_and_reaches_no_player(tmp_path):
    page = "secret: no\n# Letter\nCome at dawn.\n## GM notes\nIt is a trap."
    write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T", "handouts/letter.md": page})
    assert "It is a trap." in cli("check", tmp_path, "--players").stdout.partition("− GM notes")[2]
    assert "trap" not in repr(for_players(campaign_of(tmp_path)).handouts) + printed(tmp_path, "handouts", tmp_path)[0]


def test_a_house_rule_keeps_its_minus(tmp_path):
    write_files(
        tmp_path, {"campaign.yaml": 'game: mage\ntitle: T\nhouse_rules: "- 2 dice in the dark\\n- No rerolls"\n'}
    )
    assert Compendium(campaign_of(tmp_path)).house_rules[0].lines == ["- 2 dice in the dark", "No rerolls"]
