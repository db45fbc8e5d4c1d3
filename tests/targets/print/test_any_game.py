"""The kit of a game that has nothing but its rules."""

import json
import re
import shutil

import pytest

from tests.support import MEGA_FIGHTER, ROOT, campaign_of, cli, pdf_pages, write_files
from vttbridge.authoring.shapes import Answers, shaped
from vttbridge.model.at_the_table import tables_at_hand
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


def html_of(folder, *command):
    result = cli(*command, "-o", folder / "out.html")
    assert result.exit_code == 0, result.output
    return (folder / "out.html").read_text("utf-8").partition("<body>")[2]


def rows_of(html):
    """Each as the texts of its cells. A box is its mark, or a dash."""
    marked = re.sub(r'<img class="box" alt="(.)"[^>]*>', r"\1", html).replace("&nbsp;", " ")
    cells = (re.findall(r"<t[dh]\b.*?</t[dh]>", row, re.DOTALL) for row in marked.split("<tr")[1:])
    return [[" ".join(re.sub("<[^>]*>", " ", cell).split()) for cell in row] for row in cells]


def test_a_score_that_only_some_weapons_have_keeps_its_column(thorns, tmp_path):
    rules = thorns / "game/rules.txt"
    own = 'weapon scores:\n    show "heft", 7 when weapon.id = "sword"\n    show "poise", 5\n    show "flourish", 3 when weapon.id != "sword"\n'
    rules.write_text(re.sub(r"weapon scores:\n(?: .*\n)+", own, rules.read_text("utf-8")), "utf-8")
    (thorns / "characters/ann.yaml").write_text(ANN.replace("[sword]", "[sword, bow]"), "utf-8")
    sheet = rows_of(html_of(tmp_path, "sheet", "ann", "--campaign", thorns))
    at = sheet.index(["Weapon", "Heft", "Poise", "Flourish"])
    assert [row[2:] for row in sheet[at + 1 : at + 3]] == [["7", "5", "–"], ["–", "5", "3"]]
    roster = rows_of(html_of(tmp_path, "roster", thorns, "--only", "ann"))
    at = roster.index(["Heft", "Poise", "Flourish", "Weapons"])
    assert [row[:3] for row in roster[at + 1 : at + 3]] == [["7", "5", "–"], ["–", "5", "3"]]
    said = cli("scores", "ann", "--campaign", thorns).stdout
    assert re.search(r"Sword +7 +5 +–\n +Bow +– +5 +3", said)
    assert "Flourish" in printed(tmp_path, "sheet", "ann", "--campaign", thorns, "--fillable")[0]


def test_a_sheet_has_boxes_for_what_is_used_up_and_its_hit_points_once(tmp_path):
    written = (ROOT / "compendium/fifth/characters/anselme.yaml").read_text("utf-8")
    written = written.replace("4 x slot-1", "{id: slot-1, count: 4, used: 1}").replace("hit_die: 8", "hit_die: d8")
    files = {"campaign.yaml": "game: fifth\ntitle: T\n", "characters/a.yaml": written + "failures: 2\n"}
    folder = write_files(tmp_path / "campaign", files)
    rows = rows_of(html := html_of(tmp_path, "sheet", "anselme", "--campaign", folder))
    cells = [cell for row in rows for cell in row]
    assert ["1st level", "× 4 Used ×–––"] in rows
    assert {"××– Death failures", "––– Death successes", "d8", "+4 Wisdom"} <= set(cells)
    assert (len(re.findall(r"\b38\b", " ".join(cells))), "Damage taken" in html) == (1, False)
    roster = rows_of(html_of(tmp_path, "roster", folder, "--only", "anselme"))
    assert any("38 Hit points" in row for row in roster)


def test_an_opponents_sheet_has_no_empty_tile_or_armour_and_a_blank_is_one_page(tmp_path):
    (page,) = printed(tmp_path, "sheet", "kiln-wyrm", "--campaign", "fifth")
    assert "Spell DC" not in page and "Guard" not in page
    (blank,) = printed(tmp_path, "sheet", "--blank", "fifth")
    assert "Spell DC" in blank and "Guard" in blank


STAGES = """attack:
    when weapon.id = "bow":
        outcome "mended" with lost = -1
    needed = 4
    first = attacker rolls 1d6 as "aim"
    second = attacker rolls 1d6 as "luck"
    outcome "miss" when max(first, second) < needed
    extra = attacker rolls d(1, needed) as "harm"
    outcome extra with lost = extra
"""


def test_a_step_runs_to_its_outcomes_and_the_odds_leave_out_what_only_heals(thorns):
    rules = thorns / "game/rules.txt"
    rules.write_text(re.sub(r"(?m)^attack:\n(?:(?: .*)?\n)+", STAGES + "\n", rules.read_text("utf-8")), "utf-8")
    (thorns / "characters/ann.yaml").write_text(ANN.replace("[sword]", "[sword, bow]"), "utf-8")
    campaign = campaign_of(thorns)
    steps = Compendium(campaign).sections[0].blocks
    assert [(step.title, len(step.lines), step.short) for step in steps] == [
        ("Aim", 6, "1d6"),
        ("Harm", 2, "1d(needed)"),
    ]
    assert steps[1].lines[0] == "The attacker rolls **1d(needed)**, for “extra”."
    odds = tables_at_hand(campaign, with_odds=True)[0]
    assert [row[1].text for row in odds.rows if row[0].text == "Ann"] == ["Sword"]


def test_a_long_title_is_whole_on_a_cards_back_and_not_cut_on_its_front(tmp_path):
    title = "Les Chroniques de la Guilde des Messagers Galactiques, ou le Crépuscule de Norjane"
    folder = write_files(tmp_path / "campaign", {"campaign.yaml": f"game: mega\ntitle: {title}\n"})
    fronts, backs, *_ = printed(tmp_path, "cards", folder)
    assert title in backs and "MEGA IV" in fronts and "…" not in fronts
