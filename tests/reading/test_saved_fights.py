"""The wounds of a saved fight go back into the campaign."""

import json

import pytest

from tests.reading.test_foundry_actor import exports, saved
from tests.reading.test_returns import ANN, SETTINGS, loaded
from tests.support import campaign_of, cli, cli_json, write_files
from vttbridge.problems import Problems
from vttbridge.reading.campaign.fighters import load_fighters
from vttbridge.reading.campaign.folder import is_input
from vttbridge.reading.campaign.loader import Overrides


def fight(now, written=(), day=1, character="ann", **changes):
    fields = [wounds if isinstance(wounds, dict) else {"wounds": list(wounds)} for wounds in (written, now)]
    row = {"character": character, "name": "Ann", "written": fields[0], "now": fields[1]}
    head = {"vttbridge": "fight", "format": 1, "game": "mega", "campaign": "t", "id": f"f{day}"}
    return json.dumps(head | {"saved": f"2025-03-0{day}T21:00:00.000Z", "events": [], "wounds": [row]} | changes)


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path, {"campaign.yaml": SETTINGS, "characters/ann.yaml": ANN})


def wounds_with(folder, files):
    ann, warnings = loaded(write_files(folder, files))
    return list(ann.wounds), warnings


def test_the_latest_save_stands_by_id_and_by_path(folder):
    files = {"combats/fight (1).json": fight(["serious"], day=2), "combats/fight.json": fight(["since-removed"])}
    assert wounds_with(folder, files) == (["serious"], [])
    _, fighters = load_fighters(["ann", folder / "characters/ann.yaml"], folder, Problems(), Overrides())
    assert [one.wounds for one in fighters] == [("serious",)] * 2
    assert cli_json("check", folder)["fights"][0]["file"].endswith("fight (1).json")
    assert "To heal someone" in cli("check", folder).output
    assert wounds_with(folder, {"fights/rest.json": fight([], day=3)}) == ([], [])


def test_the_gms_later_change_stands(folder):
    files = {"fights/a.json": fight(["serious"]), "characters/ann.yaml": ANN + "wounds: [light]"}
    wounds, (warning,) = wounds_with(folder, files)
    assert wounds == ["light"]
    assert warning.lower().index("serious") < warning.index("ann.yaml") < warning.lower().rindex("“light")
    assert wounds_with(folder, {"characters/ann.yaml": ANN + "wounds: [serious]"}) == (["serious"], [])


@pytest.mark.parametrize(
    ("path", "text", "status", "said"),
    [
        ("fight.json", fight(["light"]), 0, "move it into"),
        ("saves/fight.json", fight(["light"]), 0, "move it into"),
        ("characters/fight.json", fight(["light"]), 1, "move it into"),
        ("fights/a.json.txt", fight(["light"]), 0, "must end in .json"),
        ("fights/a.json", '{"name": "Ann"}', 0, "not a fight"),
        ("fights/a.json", fight(["light"], game="mage"), 0, "the game here is mega"),
        ("fights/a.json", fight(["light"], campaign="old"), 0, "id: old"),
        ("fights/a.json", fight(["light"], character="anne"), 0, "id: anne"),
        ("fights/a.json", fight(["light"], format=3), 1, "Update vttbridge"),
        ("fights/a.json", fight(["light"], saved="Monday"), 1, "“saved”"),
        ("fights/a.json", fight(["ligth"]), 1, "“ligth”"),
        ("fights/a.json", fight({"wounds": None}), 1, "“wounds”"),
        ("fights/a.json", fight({"wounds": [], "role": "npc"}), 1, "“role”"),
    ],
)
def test_a_file_that_cannot_count_says_why(folder, path, text, status, said):
    result = cli("check", write_files(folder, {path: text}))
    assert (result.exit_code, said in result.output) == (status, True), result.output
    assert "Wounds from saved fights" not in result.output


def send_actor(folder, wounds):
    actor = json.loads(json.dumps(exports(campaign_of(folder))["ann"]))
    actor["system"]["wounds"] = wounds
    saved(folder / "characters", actor)


@pytest.mark.parametrize("theirs", [["light"], ["light", "serious"], []])
def test_an_actor_between_two_fights(folder, theirs):
    write_files(folder, {"fights/a.json": fight(["light"]), "fights/a (1).json": fight(["light"])})
    send_actor(folder, theirs)
    assert wounds_with(folder, {}) == (theirs, [])
    written = [] if theirs == ["light"] else theirs
    assert wounds_with(folder, {"fights/b.json": fight(["mortal"], written, day=2)}) == (["mortal"], [])


def test_an_actor_wounded_apart_from_the_fight_has_both_with_a_warning(folder):
    send_actor(folder, ["light"])
    wounds, (warning,) = wounds_with(folder, {"fights/a.json": fight(["serious"])})
    assert sorted(wounds) == ["light", "serious"]
    assert "Both changes count" in warning


def test_writing_no_wounds_in_a_file_that_had_none_heals(folder):
    [start] = campaign_of(folder).story(campaign_of(folder).characters[0]).changes
    hurt = start.to_json() | {"id": "a", "source": "fight", "at": 1, "to": {"wounds": ["serious"]}}
    assert wounds_with(folder, {"fights/a.json": fight([], format=2, changes=[start.to_json(), hurt])}) == (
        ["serious"],
        [],
    )
    assert wounds_with(folder, {"characters/ann.yaml": ANN + "wounds: []"})[0] == []


@pytest.mark.parametrize(("more", "wounds"), [("", []), ("recurring: yes", ["serious"])])
def test_only_a_recurring_opponent_keeps_wounds(folder, more, wounds):
    guard = ANN.replace("role: pc", "") + f"role: npc\n{more}"
    found, warnings = wounds_with(folder, {"characters/ann.yaml": guard, "fights/a.json": fight(["serious"])})
    assert (found, ["recurring: yes" in one for one in warnings]) == (wounds, [] if more else [True])


def test_an_output_has_the_wounds_of_a_new_fight_and_no_output_replaces_one(folder, tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    for files, wounds in (({}, []), ({"fights/a.json": fight(["light"])}, ["light"])):
        assert cli("compile", write_files(folder, files), "-o", out / "compendium.json").exit_code == 0
        assert json.loads((out / "compendium.json").read_bytes())["characters"][0]["wounds"] == wounds
    assert is_input(folder / "fights/a.json")
    assert not is_input(folder / "fights/screen.html")
