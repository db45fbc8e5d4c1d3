"""One formula, changed in one file, changes every output to the same number."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import page_of
from tests.support import campaign_of, cli, cli_json, pdf_pages, run_node, write_files
from tests.targets.fight.screen import Screen
from tests.targets.foundry.worlds import World, actor_of, served_alone
from tests.targets.print.pdfjs import opened
from vttbridge.model.compendium import Compendium
from vttbridge.targets.fight.live_screen import live_screen_html
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.system import system_of

ANN = "name: Ann\ncharacteristics: {reflex: 6, adaptation: 6, strength: 4, constitution: 7}\nwounds: [light]\n"
OLD, NEW = "score(constant.hit_points)", "5 * constitution + strength"
# Her light wound takes 2, which the other formulas must take from the new total.
LOST = 2
BY_THE_BOOK, CHANGED = 7 - LOST, 5 * 7 + 4 - LOST


def run(*arguments):
    result = cli(*arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def campaign_with(folder, settings):
    return write_files(
        folder, {"campaign.yaml": f"title: T\nlanguage: en\n{settings}\n", "characters/PCs/ann.yaml": ANN}
    )


@pytest.fixture(scope="module", params=["the game's rules.txt", "the campaign's formulas"])
def campaign(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    if request.param == "the campaign's formulas":
        return campaign_with(folder, f"game: mega\nformulas:\n  hit_points: {NEW}")
    run("new-game", folder / "own", "--from", "mega")
    rules = folder / "own" / "rules.txt"
    before, after = rules.read_text(encoding="utf-8").split(f"hit_points = {OLD}")
    rules.write_text(f"{before}hit_points = {NEW}{after}", encoding="utf-8")
    return campaign_with(folder, "game: ./own")


def test_the_number_is_another_without_the_change(tmp_path):
    assert cli_json("scores", "ann", "--campaign", campaign_with(tmp_path, "game: mega"))["hit_points"] == BY_THE_BOOK


def test_the_terminal(campaign):
    assert re.search(rf"Hit points\W+{CHANGED}\b", run("scores", "ann", "--campaign", campaign))


def test_the_flat_sheet(campaign, tmp_path):
    run("sheet", "ann", "--campaign", campaign, "-o", tmp_path / "ann.pdf")
    assert f"/ {CHANGED + LOST} Hit points {CHANGED} when printed" in pdf_pages((tmp_path / "ann.pdf").read_bytes())[0]


def test_the_fillable_sheets_script(campaign, browser, tmp_path):
    run("sheet", "ann", "--campaign", campaign, "--fillable", "-o", tmp_path / "ann.pdf")
    with opened(browser, (tmp_path / "ann.pdf").read_bytes()) as viewer:
        # Away and back, so that the number is the script's and not the printed one.
        for strength in (9, 4):
            viewer.type("c1/characteristics/strength", str(strength))
            expect(viewer.field("c1/=wounded/hit_points")).to_have_value(str(CHANGED + strength - 4))


def test_the_fight_screen(campaign, browser):
    with page_of(browser, {"index.html": live_screen_html(Compendium(campaign_of(campaign)))}) as page:
        Screen(page).add("ann")
        expect(page.locator(".health")).to_contain_text(f"{CHANGED}/{CHANGED + LOST}")


def test_the_foundry_system_over_the_stand_in(campaign, browser):
    loaded = campaign_of(campaign)
    system, module = system_of(loaded.stock), module_of(Compendium(loaded))
    files = served_alone(system) | {f"{module.folder}/{path}": data for path, data in module.files.items()}
    with page_of(browser, files) as page:
        world = World(page, system.folder, [module], "en", {})
        world.place(actor_of(module, "ann"), "Ann")
        world.log_in("gm", "Ann")
        expect(world.sheet.locator("[data-score=hit_points] b")).to_have_text(str(CHANGED))
        assert (world.bar("Ann")["value"], world.bar("Ann")["max"]) == (CHANGED, CHANGED + LOST)


def test_the_roll20_sheet(campaign, tmp_path):
    run("export", "roll20", campaign, "-o", tmp_path)
    html, ann = ((tmp_path / name).read_text(encoding="utf-8") for name in ("sheet/sheet.html", "characters/ann.json"))
    [sheet] = run_node("roll20-worker.js", stdin={"html": html, "cases": [{"own": {"pastes": [ann]}}]})
    assert sheet["attrs"]["score_hit_points"] == str(CHANGED)
