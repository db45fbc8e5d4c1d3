import io
import shutil

import pytest
from PIL import Image

from tests.reading.test_saved_fights import fight
from tests.support import ROOT, campaign_of, cli_json, tree, write_files
from tests.workbench.bench import Client, serious_findings, served, visiting

SCORES = "characteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}\n"
ANN = f"# My hero\nname: Ann Lee\n{SCORES}skills: {{shooting: 3}}  # a fair shot\nweapons: [pistol]\n"
ROSTER = "Name,Reflex,Adaptation,Strength,Constitution,Weapons,Price\nGuard,4,4,4,4,knife,10 a day\nThug,3,3,3,3,,\n"
OWN_FIELDS = "fields:\n  Luck: {type: dots, max: 3}\nsections:\n  Mind:\n    Nerve: = constitution + Luck\n"


@pytest.fixture
def folder(tmp_path):
    files = {"campaign.yaml": "game: mega\ntitle: t\n", "characters/ann.yaml": ANN, "characters/npcs.csv": ROSTER}
    return write_files(tmp_path, files)


def person(folder, id_):
    return next(one for one in campaign_of(folder).characters if one.id == id_)


def fields_of(whole):
    holders = [holder for section in whole["sections"] for holder in (section, *section.get("columns", ()))]
    return [field for holder in holders for field in holder["fields"]]


def warnings_of(client):
    return [problem.text.en for problem in client.bench.workspace.current.loaded.problems.found]


@pytest.mark.parametrize(
    ("game", "language"),
    [("mega", "fr"), ("mage", "fr"), ("d20", "en"), ("joust", "en")],
)
def test_any_game_has_a_whole_form_and_a_first_character(tmp_path, game, language):
    if game == "joust":
        shutil.copytree(ROOT / "tests/third_game/joust", tmp_path / "joust")
    write_files(tmp_path, {"campaign.yaml": f"game: {game}\ntitle: t\nlanguage: {language}\n"})
    client = Client(tmp_path, "fr" if language == "en" else "en")
    assert client.post("/api/characters/add", name="Zoé: no", role="npc")["id"] == "zoe-no"
    whole = client.get("/api/character", id="zoe-no")
    keys = [field["key"] for field in fields_of(whole)]
    assert len(keys) == len(set(keys))
    assert set(whole["values"]) - set(keys) == {"portrait", "private_fields"}
    assert (whole["values"]["name"], whole["values"]["role"], warnings_of(client)) == ("Zoé: no", "npc", [])
    assert client.post("/api/characters/try", id="zoe-no") == {"scores": whole["scores"], "faults": []}
    (file,) = tmp_path.glob("*/zoe-no.yaml")
    text = file.read_text(encoding="utf-8")
    assert text.startswith("nom:") and "skills:" not in text if language == "fr" else text.startswith("name:")

    # Every field takes a value, which comes back from the file.
    samples = {"line": "no: #1", "prose": "One, two.\nThree.", "lines": "Rope, long", "flag": "yes"}
    changes = {}
    for field in fields_of(whole):
        if field["kind"] in ("items", "entries"):
            last = field["choices"][-1]["id"]
            changes[field["key"]] = [{"id": last} if field["kind"] == "items" else last]
        else:
            # A stated score that equals its formula is not kept.
            number = "7" if field["key"].startswith("stated/") else "2"
            changes[field["key"]] = number if field["kind"] == "number" else samples.get(field["kind"], "pc")
    live = client.post("/api/characters/try", id="zoe-no", changes=changes)
    client.post("/api/characters/save", id="zoe-no", changes=changes)
    saved = client.get("/api/character", id="zoe-no")
    assert {key: saved["values"][key] for key in changes} == changes
    assert saved["scores"] == live["scores"]


def test_a_fault_is_at_its_field_and_is_not_saved(folder):
    client, before = Client(folder), tree(folder)
    for changes, key in [
        ({"skills/shooting": "3x"}, "skills/shooting"),
        ({"characteristics/reflex": ""}, "characteristics/reflex"),
        ({"characteristics/reflex": "900"}, "characteristics/reflex"),
        ({"weapons": [{"id": "knife"}, {"id": "pistol", "bonus": "40"}]}, "weapons/1"),
        ({"name": " "}, "name"),
        ({"count": "0"}, "count"),
        ({"gone": "1"}, ""),
    ]:
        answer = client.post("/api/characters/try", id="ann-lee", changes=changes)
        assert (answer["scores"], {fault["key"] for fault in answer["faults"]}) == (None, {key})
        assert client.refused("/api/characters/save", id="ann-lee", changes=changes)
    assert tree(folder) == before


def test_a_save_changes_only_what_was_typed(folder):
    Client(folder).post("/api/characters/save", id="ann-lee", changes={"skills/shooting": " 6 ", "skills/Chess": "2"})
    assert (folder / "characters/ann.yaml").read_text() == ANN.replace("shooting: 3", "shooting: 6, Chess: 2")


def test_an_edit_to_a_row_stands_beside_it_and_can_be_put_back(folder):
    client, key = Client(folder), "characteristics/reflex"
    client.post("/api/characters/save", id="guard", changes={key: "7", "extra/Price": ""})
    whole = client.get("/api/character", id="guard")
    assert (folder / "characters/npcs.csv").read_text() == ROSTER
    assert (whole["values"][key], person(folder, "guard").extra) == ("7", {})
    assert "npcs.csv, row 2" in whole["origin"]
    back = {name: source["was"]["value"] for name, source in whole["sources"].items()}
    assert back == {key: "4", "extra/Price": "10 a day"}
    client.post("/api/characters/save", id="guard", changes=back)
    assert client.get("/api/character", id="guard")["sources"] == {}


def test_a_change_elsewhere_is_no_conflict_but_one_to_the_character_is(folder):
    client = Client(folder)
    began = client.revision
    client.post("/api/characters/save", id="thug", changes={"concept": "Big"})
    assert not client.post("/api/characters/save", id="guard", changes={"concept": "Dull"}, revision=began)[
        "isConflict"
    ]
    write_files(folder, {"characters/ann.yaml": ANN + "concept: Pilot\n"})
    client.reload()
    assert client.post("/api/characters/save", id="ann-lee", changes={"concept": "Spy"}, revision=began)["isConflict"]


def test_own_fields_are_typed_and_computed(folder):
    client = Client(write_files(folder, {"campaign.yaml": "game: mega\ntitle: t\n" + OWN_FIELDS}))
    fields = {field["key"]: field for field in fields_of(client.get("/api/character", id="ann-lee"))}
    assert (fields["extra/Luck"]["dots"], fields["extra/Nerve"]["kind"]) == (3, "computed")
    live = client.post("/api/characters/try", id="ann-lee", changes={"extra/Luck": "2"})
    assert live["scores"]["computed"] == {"extra/Nerve": "7"}
    assert (
        client.post("/api/characters/try", id="ann-lee", changes={"extra/Luck": "4"})["faults"][0]["key"]
        == "extra/Luck"
    )
    client.post("/api/characters/save", id="ann-lee", changes={"extra/Luck": "2"})
    assert "Nerve" not in (folder / "characters/ann.yaml").read_text()
    assert person(folder, "ann-lee").extra == {"Luck": "2", "Nerve": "7"}


def test_encounters_outlive_a_rename_and_a_namesake(folder):
    ambush = "party: [Ann]  # alone\nfoes:\n  - 2 x Guards\n  - Thug: 2\n"
    client = Client(write_files(folder, {"encounters/ambush.yaml": ambush, "encounters/all.yaml": "foes: Thug\n"}))
    client.post("/api/characters/add", name="Ann Bis", original="ann-lee")
    assert (folder / "encounters/ambush.yaml").read_text() == ambush.replace("Ann", "Ann Lee")
    client.post("/api/characters/save", id="ann-lee", changes={"name": "Zed"})
    client.post("/api/characters/save", id="guard", changes={"name": "Warden"})
    found = {one.id: [fighter.name for fighter in one.fighters] for one in campaign_of(folder).encounters}
    assert found["ambush"] == ["Zed", "Warden 1", "Warden 2", "Thug 1", "Thug 2"]
    assert client.get("/api/character", id="ann-lee")["encounters"] == ["ambush"]


def test_a_copy_has_everything_and_an_id_of_its_own(folder):
    relic = "weapons: [{id: relic, definition: {name: Relic, bonus: 6, class: energy, skill: blades}}]\n"
    client = Client(write_files(folder, {"characters/bo.yaml": f"name: Bo\n{SCORES}{relic}gm_notes: A spy\n"}))
    picture = io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    weapons = [{"id": "knife"}, *client.get("/api/character", id="bo")["values"]["weapons"]]
    changes = {"weapons": weapons, "portrait": client.upload("me.png", picture.getvalue())}
    client.post("/api/characters/save", id="bo", changes=changes)
    assert client.post("/api/characters/add", name="Bo", original="bo")["id"] == "bo-2"
    original, copy = person(folder, "bo"), person(folder, "bo-2")
    assert [item.entry.id for item in copy.weapons] == ["knife", "relic"]
    assert copy.model_copy(update={"id": "bo"}) == original.model_copy(update={"withheld": ""})
    assert campaign_of(folder).look.portraits.keys() == {"bo", "bo-2"}


@pytest.mark.parametrize("wounds", [[], ["serious", "light"]])
def test_the_gms_wounds_replace_those_of_a_fight(folder, wounds):
    id_ = "ann-lee"
    fights = {f"fights/{day}.json": fight(["serious"], day=day, character=id_) for day in (1, 2)}
    client = Client(write_files(folder, fights))
    assert [card["id"] for card in client.get("/api/characters")["characters"] if card["wounds"]] == [id_]
    client.post("/api/characters/save", id=id_, changes={"concept": "Hurt"})
    assert client.get("/api/character", id=id_)["story"][0]["file"] == "fights/2.json"
    client.post("/api/characters/save", id=id_, changes={"wounds": wounds})
    assert (list(person(folder, id_).wounds), warnings_of(client)) == (wounds, [])


def test_a_change_is_taken_back_and_restored(folder):
    client = Client(write_files(folder, {"fights/1.json": fight(["serious"], character="ann-lee")}))
    client.post("/api/characters/save", id="ann-lee", changes={"wounds": ["serious", "light"]})
    mine, fought = client.get("/api/character", id="ann-lee")["story"]
    assert (mine["what"], fought["before"], fought["after"]) == ("By you", "no wounds", "Serious")
    for is_back, wounds in ((True, ("light",)), (False, ("serious", "light"))):
        client.post("/api/characters/take-back", id="ann-lee", change=fought["id"], is_back=is_back)
        assert person(folder, "ann-lee").wounds == wounds
    first = client.get("/api/history")["steps"][-1]
    assert first["details"] == ["Ann Lee › wounds: serious → serious, light"]
    assert not client.post("/api/undo", step=first["step"])["isConflict"]
    assert person(folder, "ann-lee").wounds == ("serious",)


def test_healing_does_not_bring_back_a_fight_that_was_overruled(folder):
    files = {"fights/1.json": fight(["serious"], character="ann-lee"), "characters/ann.yaml": ANN + "wounds: [light]\n"}
    client = Client(write_files(folder, files))
    client.post("/api/characters/save", id="ann-lee", changes={"wounds": []})
    assert (person(folder, "ann-lee").wounds, warnings_of(client)) == ((), [])


@pytest.mark.parametrize("id_", ["ann-lee", "guard"])
def test_a_deletion_leaves_no_trace_and_can_be_undone(folder, id_):
    client = Client(write_files(folder, {"fights/1.json": fight(["light"], character=id_)}))
    before = campaign_of(folder).characters
    step = client.post("/api/characters/delete", id=id_)["step"]
    assert [one for one in before if one.id != id_] == list(campaign_of(folder).characters)
    assert warnings_of(client) == []
    client.bench.workspace.undo(step)
    assert campaign_of(folder).characters == before


def test_an_evening_with_a_character(browser, folder):
    with served(folder) as address, visiting(browser, address, "characters") as page:
        page.fill("#search", "ann")
        page.click(".cast a:has-text('Ann Lee')")
        reflex, initiative = (
            page.locator("[name='characteristics/reflex']"),
            page.locator("[data-score=initiative] mark b"),
        )
        reflex.press("ArrowUp")
        initiative.filter(has_text="6").wait_for()
        reflex.fill("6x")
        page.wait_for_selector("[name='characteristics/reflex'][aria-invalid=true]")
        assert initiative.inner_text() == "6"
        reflex.fill("8")
        page.fill("[data-section=skills] .adder input", "Chess")
        page.keyboard.press("Enter")
        page.wait_for_selector("[name='skills/Chess']:focus")
        page.keyboard.type("4")
        page.select_option("[data-key=weapons] .adder select", "knife")
        page.click("[data-key=weapons] .adder button")
        page.reload()
        page.wait_for_selector(".proof img")
        assert not serious_findings(page)
        page.dblclick("#save")
        page.wait_for_selector(".save-bar", state="detached")
        ann = person(folder, "ann-lee")
        assert (ann.skills["Chess"], [item.entry.id for item in ann.weapons]) == (4, ["pistol", "knife"])
        assert cli_json("scores", "ann-lee", "--campaign", folder)["initiative"] == 8
        page.click("#duplicate")
        page.wait_for_selector("dialog input:focus")
        page.keyboard.type("Bea\n")
        page.wait_for_selector("h1:text-is('Bea')")
        page.click("#delete")
        page.wait_for_selector("#search")
        assert not list(folder.glob("characters/bea*"))
