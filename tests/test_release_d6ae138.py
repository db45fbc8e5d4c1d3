"""Every version must open what the release at d6ae138 stored. It may add to what that held, but lose or change nothing."""

import io
import json
import lzma
import re
import shutil
import time
from functools import cache

import pytest
from PIL import Image
from playwright.sync_api import expect

import vttbridge
from tests.browser import page_of
from tests.support import DATA, cli, cli_json, tree, write_files
from tests.targets.fight.screen import Screen
from tests.workbench.bench import Client, served, visiting

try:
    import plyvel_next as plyvel
except ImportError:
    import plyvel

pytestmark = pytest.mark.filterwarnings("ignore::vttbridge.InputWarning")

STORED = DATA / "release-d6ae138"
OWN = ("own-d20", "own-d100")
SYSTEMS = {"mega": ("own", "any"), "mage": ("own", "any", "worldofdarkness"), **dict.fromkeys(OWN, ("own",))}
each_campaign = pytest.mark.parametrize("name", SYSTEMS)
each_game = pytest.mark.parametrize("name", ["mega", "mage"])


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The workbench remembers its campaigns in the user's own folders."""
    monkeypatch.setenv("HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.delenv("XDG_STATE_HOME", raising=False)


@pytest.fixture
def copy(tmp_path):
    return lambda name: shutil.copytree(STORED / name, tmp_path.resolve() / name)


@cache
def expected(name):
    return json.loads(lzma.decompress((STORED / "expected.json.xz").read_bytes()))[name]


def run(*arguments):
    result = cli(*arguments)
    assert result.exit_code == 0, result.stderr
    return result


def lost(old, new, path=""):
    """The paths of the values of `old` that `new` lacks. List entries are matched by id, where they have one."""
    if isinstance(old, list) and isinstance(new, list):
        old, new = keyed(old), keyed(new)
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            found
            for key, value in old.items()
            for found in (lost(value, new[key], f"{path}/{key}") if key in new else [f"{path}/{key}"])
        ]
    return [] if old == new else [path]


def keyed(entries):
    ids = [entry.get("id") if isinstance(entry, dict) else None for entry in entries]
    return dict(zip(ids, entries, strict=True) if len(set(ids) - {None}) == len(ids) else enumerate(entries))


def holdings(compendium):
    """Where an addition would be a change: a deleted row, an emptied cell, an item or a wound that comes back."""
    found = {}
    for table in ("weapons", "armour", "characters"):
        for one in (one for one in compendium[table] if one.get("source") != "stock"):
            items = [item["id"] for key in ("weapons", "armour") for item in one.get(key, ())]
            scores = {key: sorted(one[key]) for key in ("skills", "abilities", "backgrounds") if key in one}
            found[table, one["id"]] = (one["extra"], items, one.get("wounds"), scores)
    return found


def without_currency(compendium):
    """The release held 1250.5 for a cell that shows `1 250,50 €`, which is now kept as it shows."""

    def bare(price):
        digits = re.sub(r"[^\d.]", "", price[1].replace(",", "." if "€" in price[1] else ""))
        return f'"{float(digits):g}"'

    return json.loads(re.sub(r'"([£$][\d,.]+|[\d\s,]+€)"', bare, json.dumps(compendium, ensure_ascii=False)))


def assert_whole(old, folder):
    new = without_currency(vttbridge.compile_compendium(folder))
    old = without_currency(old)
    assert lost({key: value for key, value in old.items() if key != "format"}, new) == []
    assert holdings(new) == holdings(old)


def entry(folder, table, id_):
    return keyed(vttbridge.compile_compendium(folder)[table])[id_]


def document_ids(folder, system, output):
    """LevelDB's keys, by module and pack."""
    run("export", "foundry", folder, "-o", output, *(() if system == "own" else ("--system", system)))
    found = {}
    for pack in sorted(output.glob("**/packs/*/")):
        with plyvel.DB(str(pack)) as database:
            found[f"{pack.parent.parent.name}/{pack.name}"] = [key.decode() for key, _ in database]
    return found


def shown(screen):
    return {
        "healths": screen.healths(),
        "initiatives": [field.input_value() for field in screen.page.locator(".fighter > input").all()],
        "up": screen.text("#up"),
        "round": screen.text("#round"),
        "waiting": screen.page.locator(".apply").count(),
    }


def restore(page, name, folder=None):
    """Fills the browser's storage as the release would have, for this page and for a campaign in this folder."""
    text = (STORED / f"browser/{name}.json").read_text(encoding="utf-8")
    text = text.replace("<page>", page.evaluate("location.pathname"))
    storages = json.loads(text.replace("<campaign>", bytes(folder).hex()) if folder else text)
    for key, value in storages["localStorage"].items():
        if key.startswith("vttbridge-draft "):
            # A draft is younger than the files that it edits, and these have just been copied.
            storages["localStorage"][key] = json.dumps(json.loads(value) | {"began": time.time()})
    page.evaluate("all => Object.entries(all).forEach(([name, items]) => Object.assign(window[name], items))", storages)


def screen_of(folder):
    run("screen", folder, "-o", file := folder.parent / "screen.html")
    return {"index.html": file.read_bytes()}


@each_campaign
def test_a_campaign_compiles_to_all_that_it_did(name, copy):
    assert_whole(expected(name)["compendium"], copy(name))


@pytest.mark.parametrize("file", ["armes.csv.edits.yaml", "personnages/pnj.csv.edits.yaml", "combats/quai.json"])
def test_a_file_that_went_unread_would_be_noticed(file, copy):
    folder = copy("mega")
    (folder / file).unlink()
    with pytest.raises(AssertionError):
        assert_whole(expected("mega")["compendium"], folder)


@each_campaign
def test_characters_keep_their_scores_and_odds(name, copy):
    folder, old = copy(name), expected(name)
    assert lost(old["scores"], {id_: cli_json("scores", id_, "--campaign", folder) for id_ in old["scores"]}) == []
    first, *_, last = old["scores"]
    assert lost(old["odds"], cli_json("odds", first, last, "--campaign", folder)) == []


@pytest.mark.parametrize(
    ("name", "words"), [("mega", ["Fabricant", "Devise", "Solde", "Colosse de Rigel"]), ("mage", ["Maker", "Haunt"])]
)
def test_accepted_warnings_stay_silent(name, words, copy):
    report = cli_json("check", copy(name))
    assert report["errors"] == []
    assert [one["message"] for one in report["warnings"] if any(word in one["message"] for word in words)] == []


@each_game
def test_an_encounter_opens_whole(name, copy):
    [(id_, form)] = expected(name)["encounters"].items()
    assert lost(form, Client(copy(name)).get("/api/encounter", id=id_)["form"]) == []


@pytest.mark.parametrize(("name", "system"), [(name, system) for name in SYSTEMS for system in SYSTEMS[name]])
def test_every_foundry_document_keeps_its_id(name, system, copy, tmp_path):
    old, new = expected(name)["foundry"][system], document_ids(copy(name), system, tmp_path / "output")
    assert old
    # One who has no role yet waits among the opponents, under the same id.
    new |= {pack: [*keys, *new.get(pack.replace("/characters", "/npcs"), ())] for pack, keys in new.items()}
    assert [(pack, key) for pack, keys in old.items() for key in keys if key not in new.get(pack, ())] == []


@pytest.mark.parametrize("name", ["mega", "mage", "own-d100"])
def test_the_history_undoes_step_by_step(name, copy):
    folder, old = copy(name), expected(name)
    client = Client(folder)
    steps = {step["step"]: step["label"] for step in client.get("/api/history")["steps"]}
    assert lost({step["step"]: step["label"] for step in old["history"]}, steps) == []
    for step, compendium in zip(old["history"], old["undone"], strict=False):
        answer = client.post("/api/undo", step=step["step"])
        assert answer["step"] and not answer["isConflict"], step["label"]
        assert_whole(compendium, folder)


@pytest.mark.parametrize(("name", "step"), [("mega", 10), ("mega", 16), ("mage", 6), ("mage", 11)])
def test_an_old_deletion_is_undone_and_later_edits_stay(name, step, copy):
    folder = copy(name)
    assert not Client(folder).post("/api/undo", step=step)["isConflict"]
    assert_whole(expected(name)["undone_alone"][str(step)], folder)


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("mega", [("weapons", "fouet-electrique"), ("weapons", "lance-plasma"), ("characters", "contrebandiere")]),
        ("mage", [("weapons", "ether-pistol"), ("armour", "warded-coat"), ("characters", "grey-agent")]),
    ],
)
def test_a_new_edit_to_a_mended_row_keeps_the_old_ones_and_is_undone(name, edits, copy):
    folder = copy(name)
    client, steps = Client(folder), []
    for table, id_ in edits:
        if table == "characters":
            saved = client.post("/api/characters/save", id=id_, changes={"gm_notes": "New"})
        else:
            saved = client.post("/api/gear/save", table=table, changes={id_: {"cells": {"gm_notes": "New"}}})
        steps.append(saved["step"])
    assert [entry(folder, *one)["gm_notes"] for one in edits] == ["New"] * len(edits)
    edited = tuple(f"{id_}/{field}" for _, id_ in edits for field in ("gm_notes", "entry/gm_notes"))
    changed = lost(*map(without_currency, (expected(name)["compendium"], vttbridge.compile_compendium(folder))))
    assert [path for path in changed if not path.endswith(edited) and path != "/format"] == []
    for step in reversed(steps):
        client.post("/api/undo", step=step)
    assert_whole(expected(name)["compendium"], folder)
    for path in (path for path in (STORED / name).rglob("*") if path.suffix in (".csv", ".xlsx")):
        assert (folder / path.relative_to(STORED / name)).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("name", "file", "place"),
    [("mega", "maelle.pdf.xz", "personnages/maelle.pdf"), ("mage", "nell-harrow.json", "characters/nell-harrow.json")],
)
def test_what_a_player_sent_back_opens_alone_and_in_its_campaign(name, file, place, copy, tmp_path):
    data, old = (STORED / "returned" / file).read_bytes(), expected(name)["returned"]
    data = lzma.decompress(data) if file.endswith(".xz") else data
    assert lost(old["scores"], cli_json("scores", write_files(tmp_path / "alone", {place: data}) / place)) == []
    assert lost(old["compendium"], expected(name)["compendium"]) != []
    assert_whole(old["compendium"], write_files(copy(name), {place: data}))


def test_a_build_goes_over_the_old_output_folder(copy, unprinted):
    folder, output = copy("mega"), copy("output")
    [portrait] = [path for path in tree(output) if path != ".vttbridge.json"]
    write_files(output, {"print/mine.txt": "Mine"})
    client = Client(folder)
    client.post("/api/characters/save", id="maelle", changes={"portrait": ""})
    client.post("/api/characters/delete", id="zoe-lenoir")
    result = run("build", folder, "-o", output)
    built = tree(output)
    # Only the old record tells that an id is gone, and that the picture is the build's to delete.
    assert "zoe-lenoir" in result.stderr
    assert portrait not in built
    assert built["print/mine.txt"] == b"Mine"
    assert built["print/sheets/tybalt.pdf"].startswith(b"%PDF")
    assert keyed(json.loads(built["compendium.json"])["characters"])["tybalt"]["wounds"] == ["light"]


@pytest.mark.parametrize(("name", "colour"), [("mega", (0, 128, 128)), ("mage", (128, 0, 0))])
def test_a_portrait_still_reaches_foundry(name, colour, copy, tmp_path):
    run("export", "foundry", copy(name), "-o", output := tmp_path / "output")
    pictures = [data for path, data in tree(output).items() if path.endswith((".png", ".jpg", ".webp"))]
    colours = [Image.open(io.BytesIO(data)).convert("RGB").resize((1, 1)).getpixel((0, 0)) for data in pictures]
    assert pytest.approx(colour, abs=4) in colours


@pytest.mark.parametrize(("name", "fights"), [("mega", "combats"), ("mage", "fights")])
def test_a_saved_fight_opens_on_the_screen(name, fights, copy, browser):
    [file] = (STORED / name / fights).iterdir()
    with page_of(browser, screen_of(copy(name))) as page:
        screen = Screen(page)
        screen.press("#show-fights")
        page.set_input_files("#open-file", file)
        page.wait_for_selector(".fighter")
        assert shown(screen) == expected(name)["fight"]["saved"]


def test_the_screen_resumes_in_the_middle_of_an_attack(copy, browser):
    old = expected("mega")["fight"]
    with page_of(browser, screen_of(copy("mega"))) as page:
        restore(page, "fight-screen")
        page.reload()
        screen = Screen(page)
        assert shown(screen) == old["waiting"]
        assert page.input_value("#dice-attack") == "6 5"
        screen.press(".apply")
        assert shown(screen) == old["applied"]
        for _ in range(4):
            screen.press("#undo")
        assert shown(screen) == old["undone"]


def test_the_workbench_resumes_a_fight_and_saves_what_only_the_browser_had(copy, browser):
    folder = copy("mage")
    assert entry(folder, "characters", "wren-ashby")["crosses"] == 0
    with served(folder) as address, visiting(browser, address, "history") as page:
        restore(page, "workbench-fight", folder)
        with page.expect_response(lambda answer: '"keep":{' in (answer.request.post_data or "")):
            page.goto(address.partition("?")[0] + "fight")
        page.wait_for_selector("#filed.saved")
        assert shown(Screen(page)) == expected("mage")["fight"]["unsaved"]
    assert [entry(folder, "characters", id_)["crosses"] for id_ in ("nell-harrow", "wren-ashby")] == [2, 1]
    assert len(list((folder / "fights").iterdir())) == 1


@pytest.fixture
def drafted(copy, browser):
    """The MEGA campaign's folder, and its workbench in a browser that holds the drafts."""
    folder = copy("mega")
    with served(folder) as address, visiting(browser, address, "history", locale="fr-FR") as page:
        restore(page, "workbench-drafts", folder)
        page.reload()
        yield folder, page


def test_a_character_s_draft_reopens_and_saves(drafted):
    folder, page = drafted
    page.evaluate("location.hash = '#/characters/tybalt'")
    expect(page.locator("[name='skills/Échecs']")).to_have_value("4", timeout=30_000)
    page.click("#save")
    page.wait_for_selector(".save-bar", state="detached")
    tybalt = entry(folder, "characters", "tybalt")
    assert (tybalt["characteristics"]["strength"], tybalt["skills"]["Échecs"], tybalt["wounds"]) == (9, 4, ["light"])
    assert [item["id"] for item in tybalt["weapons"]] == ["sabre-d-abordage", "knife"]


def test_a_table_s_draft_reopens_and_saves(drafted):
    folder, page = drafted
    page.click("#to-weapons")
    expect(page.get_by_label("Bonus, Tromblon")).to_have_value("7", timeout=30_000)
    page.click("#save")
    page.wait_for_selector("#save", state="hidden")
    assert entry(folder, "weapons", "tromblon")["bonus"] == {"min": 7, "max": 7}


def test_an_import_s_draft_keeps_its_choices_for_the_file_that_is_dropped_again(drafted):
    folder, page = drafted
    page.click("#to-import")
    page.wait_for_selector("h2:text('autres.csv')")
    with page.expect_response(lambda answer: "/api/uploads" in answer.url):
        page.set_input_files("input[type=file][multiple]", STORED / "browser/autres.csv")
    # The release does not look again at a file that comes back unchanged.
    page.reload()
    page.wait_for_selector("td.mended")
    with page.expect_response(lambda answer: answer.url.partition("?")[0].endswith("/api/import")):
        page.click("#import")
    club = entry(folder, "weapons", "massue")
    assert (club["bonus"], club["gm_notes"], club["extra"]) == ({"min": 3, "max": 3}, "Rumeur\u00a0: Maudite", {})
