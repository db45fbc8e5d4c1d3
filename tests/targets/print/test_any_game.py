"""The kit of a game that has nothing but its rules."""

import json
import shutil

import pytest

from tests.support import MEGA_FIGHTER, ROOT, campaign_of, cli, pdf_pages, write_files
from vttbridge.authoring.shapes import Answers, shaped
from vttbridge.model.compendium import Compendium, Prose
from vttbridge.reading.game.stock import BUILT_IN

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


def test_the_words_group_a_case_and_tell_what_harm_and_each_turn_do(thorns):
    rules = thorns / "game/rules.txt"
    more = "\nstart of turn:\n    when not present(first(weapons)):\n        set winded = full_health / 2 > 3\n        set winded = no\n"
    rules.write_text(rules.read_text("utf-8") + more, "utf-8")
    told = {
        block.title: block.lines
        for one in Compendium(campaign_of(thorns)).sections
        for block in one.blocks
        if isinstance(block, Prose)
    }
    case, *lines = told["Start of the turn"]
    assert (case.endswith(" is empty:"), [line[:16] for line in lines]) == (True, ["– Winded becomes"] * 2)
    assert told["When harmed"] and told["Formulas"][-1] == "Every ÷ rounds down."


def test_cards_and_the_roster_have_what_it_takes_to_play_someone(thorns, tmp_path):
    for command in (["roster", "--only", "ann"], ["cards", "--kind", "characters"]):
        said = " ".join(printed(tmp_path, *command, thorns))
        assert "Winded yes" in said and "Wards Fire" in said and "Might d8" in said
    assert "1st level ×4" in " ".join(printed(tmp_path, "cards", "fifth", "--kind", "characters"))


def test_a_weapons_other_numbers_are_beside_it_and_a_blank_has_every_field(thorns, tmp_path):
    definition = thorns / "game/game.yaml"
    reach = "  weapons:\n    fields:\n      piercing: {type: number, default: 2}\n"
    definition.write_text(definition.read_text("utf-8").replace("  weapons:\n    fields:\n", reach), "utf-8")
    assert "Piercing 2" in printed(tmp_path, "sheet", "ann", "--campaign", thorns)[0]
    assert "Piercing 2" in printed(tmp_path, "roster", thorns, "--only", "ann")[0]
    assert "Wards" in printed(tmp_path, "sheet", "--blank", thorns)[0]


def test_long_texts_lose_their_end_on_the_summary_and_nothing_on_a_sheet(tmp_path):
    rules, note = [f"Rule{number} {'word ' * 150}" for number in range(20)], "Forged long ago. " * 30 + "Zed."
    settings = {"game": "mega", "title": "T", "house_rules": rules, "weapons": [{"id": "knife", "notes": note}]}
    files = {"campaign.yaml": json.dumps(settings), "characters/a.yaml": MEGA_FIGHTER + "role: pc\nweapons: [knife]"}
    (summary,) = printed(tmp_path, "summary", folder := write_files(tmp_path / "campaign", files))
    assert "Rule0" in summary and "Rule19" not in summary and "Total cover" in summary
    for command in (["sheet", "maelle", "--campaign"], ["booklet"]):
        assert "Zed." in " ".join(printed(tmp_path, *command, folder))


def test_a_house_rule_keeps_its_minus(tmp_path):
    write_files(
        tmp_path, {"campaign.yaml": 'game: mage\ntitle: T\nhouse_rules: "- 2 dice in the dark\\n- No rerolls"\n'}
    )
    assert Compendium(campaign_of(tmp_path)).house_rules[0].lines == ["- 2 dice in the dark", "No rerolls"]
