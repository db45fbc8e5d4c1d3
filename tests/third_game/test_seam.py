"""A game that the code has never heard of gets every output, as a campaign's `game: ./joust`."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import page_of
from tests.support import campaign_of, cli, cli_json, pdf_pages, run_node, write_files
from tests.targets.fight.screen import Screen
from tests.targets.foundry.worlds import World, actor_of, served_alone
from tests.targets.print.pdfjs import opened
from vttbridge.model.compendium import Compendium
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.system import system_of

# Ann needs a 4 against Bob: 4 + Prowess 2 reaches the target of 4 plus his shield's 2. Her flail takes 4 of his 5.
FILES = {
    "campaign.yaml": "game: ./joust\ntitle: Tourney\nlanguage: en\n",
    "armes.csv": "Nom;Dégâts\nFlail;4\n",
    "characters/ann.yaml": "name: Ann\nrole: pc\nprowess: 2\nweapons: [Flail]\n",
    "characters/bob.yaml": "name: Bob\nrole: npc\narmour: [shield]\n",
}
HIT = "A hit, for 4."


def run(*arguments):
    result = cli(*arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def text_of(pdf):
    return " ".join(pdf_pages(pdf.read_bytes()))


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("tourney"), FILES)
    shutil.copytree(Path(__file__).parent / "joust", folder / "joust")
    return folder


@pytest.fixture(scope="module")
def kit(campaign, tmp_path_factory):
    run("build", campaign, "--fillable", "-o", folder := tmp_path_factory.mktemp("kit"))
    return folder


def test_the_terminal(campaign):
    assert cli_json("scores", "bob", "--campaign", campaign)["defence"] == {"target": 6}
    assert cli_json("odds", "ann", "bob", "--campaign", campaign)["outcomes"] == {"miss": "1/2", "4": "1/2"}
    assert HIT in run("attack", "ann", "bob", "--campaign", campaign, "--dice", "4")
    assert "Touché, pour 4." in run("attack", "ann", "bob", "--campaign", campaign, "--dice", "4", "--lang", "fr")
    assert "Flail" in run("balance", campaign)


def test_the_compendium(kit):
    compendium = json.loads((kit / "compendium.json").read_bytes())
    assert compendium["game"] == "joust"
    damages = {weapon["name"]: weapon["damage"] for weapon in compendium["weapons"]}
    assert damages == {"Fist": 1, "War lance": 3, "Flail": 4}


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("screen", ["Reach 4 plus the guard to hit. 5 bruises unhorse.", "War lance 3", "Flail † 4", "Shield 2"]),
        ("cards", ["War lance 3 Damage", "Shield 2 Guard"]),
        ("roster", ["Bob", "6 To hit"]),
        ("tracker", ["Ann"]),
        ("blank-sheet", ["Prowess", "Bruises"]),
    ],
)
def test_the_printouts(kit, name, texts):
    printed = text_of(kit / "print" / f"{name}.pdf")
    assert [text for text in texts if text.lower() not in printed.lower()] == []


def test_the_flat_sheet(campaign, tmp_path):
    run("sheet", "bob", "--campaign", campaign, "-o", tmp_path / "bob.pdf")
    for text in ("Bob", "Fist", "Shield", "6 To hit"):
        assert text in text_of(tmp_path / "bob.pdf")


def test_the_fillable_sheet_works_out_its_scores_and_is_read_back(campaign, kit, browser, tmp_path):
    with opened(browser, (kit / "print/sheets/ann.pdf").read_bytes()) as viewer:
        viewer.type("c1/prowess", "7")
        expect(viewer.field("c1/=scores/initiative")).to_have_value("7")
        viewer.pick("c1/armour/1", "Shield")
        expect(viewer.field("c1/=scores/defence/target")).to_have_value("6")
        (tmp_path / "ann.pdf").write_bytes(viewer.saved())
    scores = cli_json("scores", tmp_path / "ann.pdf", "--campaign", campaign)
    assert (scores["initiative"], scores["defence"]) == (7, {"target": 6})


def test_the_fight_screen(kit, browser):
    with page_of(browser, {"index.html": (kit / "screen.html").read_bytes()}) as page:
        Screen(page).add("ann", "bob")
        expect(page.locator("#odds li[data-outcome=miss]")).to_contain_text("50")
        page.fill("#dice-attack", "4")
        page.keyboard.press("Enter")
        expect(page.locator(".result")).to_contain_text(HIT)
        page.click(".apply")
        expect(page.locator(".fighter .health")).to_have_text(["5/5", "1/5"])
        with Screen(page).fighter("Bob"):
            page.click("#heal")
        expect(page.locator(".fighter .health")).to_have_text(["5/5", "2/5"])


def test_the_foundry_system_over_the_stand_in(campaign, kit, browser):
    loaded = campaign_of(campaign)
    system, module = system_of(loaded.stock), module_of(Compendium(loaded))
    assert (kit / "foundry" / system.folder / "system.json").is_file()
    assert "Flail" in json.dumps(run_node("read-packs.js", kit / "foundry" / module.folder))
    files = served_alone(system) | {f"{module.folder}/{path}": data for path, data in module.files.items()}
    with page_of(browser, files) as page:
        world = World(page, system.folder, [module], "en", {})
        world.place(actor_of(module, "ann"), "Ann")
        world.place(actor_of(module, "bob"), "Bob")
        world.log_in("gm", "Ann", ["Bob"])
        world.load_dice(4)
        world.aim("Flail")
        world.submit()
        expect(world.cards).to_contain_text(HIT)
        world.cards.locator(".vb-apply").click()
        expect(world.cards.locator(".vb-undo")).to_be_visible()
        assert (world.system("Bob")["bruises"], world.bar("Bob")["value"]) == (4, 1)


def test_a_module_for_any_foundry_system(campaign, tmp_path):
    run("export", "foundry", campaign, "--system", "any", "-o", tmp_path)
    module = tmp_path / "modules" / "vttbridge-joust-tourney-any"
    assert "relationships" not in json.loads((module / "module.json").read_bytes())
    assert "War lance" in json.dumps(run_node("read-packs.js", module))
    # The primary colour of its own theme.yaml.
    assert "#4a1420" in (module / "icons" / "dice.svg").read_text(encoding="utf-8")


def test_the_roll20_sheet(campaign, tmp_path):
    run("export", "roll20", campaign, "-o", tmp_path)
    names = ("sheet/sheet.html", "characters/ann.json", "gm/characters/bob.json")
    html, ann, bob = ((tmp_path / name).read_text(encoding="utf-8") for name in names)
    attack = {"own": {"pastes": [ann]}, "target": {"pastes": [bob]}, "click": "attack"}
    cases = [attack | {"faces": [face]} for face in (4, 3)]
    hit, miss = run_node("roll20-worker.js", stdin={"html": html, "cases": cases})
    assert (hit["attrs"]["score_initiative"], hit["thrown"]) == ("2", ["1d6"])
    assert [HIT in sheet["chat"][0]["steps"] for sheet in (hit, miss)] == [True, False]


def test_rolisteam(campaign, tmp_path):
    run("export", "rolisteam", campaign, "-o", tmp_path)
    assert "Bob" in (tmp_path / "gm.txt").read_text(encoding="utf-8")
    assert any("!1d6+2" in path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.txt"))


def test_the_schemas(campaign, tmp_path):
    run("schema", campaign, "-o", tmp_path)
    assert "Dégâts" in (tmp_path / "joust-weapons.schema.json").read_text(encoding="utf-8")
