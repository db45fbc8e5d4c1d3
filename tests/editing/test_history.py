"""The history is the user's own, follows a campaign that moves, and finishes a save that was cut short."""

import pytest

from tests.support import tree, write_files
from tests.workbench.bench import Client
from vttbridge.building.transaction import Transaction
from vttbridge.editing.workspace import Workspace
from vttbridge.language.text import Text
from vttbridge.problems import InputError

SETTINGS, LABEL = "game: mega\ntitle: A\n", Text.same("Saved")
SHEET = "Name;Bonus;Class;Skill\nAwl;1;blunt;blades\nBolo;1;blunt;blades\n"


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "campaign", {"campaign.yaml": SETTINGS, "weapons.csv": SHEET})


def edit(client, id_, **cells):
    return client.post("/api/gear/save", table="weapons", changes={id_: {"cells": cells}})["step"]


def test_a_save_that_was_killed_is_finished_at_the_next_start(folder, monkeypatch):
    workspace, draft = Workspace(folder), {f"notes/{number}.txt": b"a" for number in range(4)}

    def killed(self):
        write_files(folder, dict(list(draft.items())[:2]))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Transaction, "commit", killed)
        workspace.save(workspace.current, draft, LABEL)
    assert Workspace(folder).history.numbers() == [1]
    assert tree(folder).items() >= draft.items()


def test_a_read_only_file_is_not_replaced(folder):
    (folder / "campaign.yaml").chmod(0o444)
    workspace = Workspace(folder)
    with pytest.raises(InputError, match="read-only"):
        workspace.save(workspace.current, {"campaign.yaml": b"game: mage\ntitle: B"}, LABEL)
    assert ((folder / "campaign.yaml").read_text(), workspace.history.numbers()) == (SETTINGS, [])


def test_a_deleted_secret_is_not_in_the_folder_and_the_history_follows_a_move(folder):
    client = Client(folder)
    edit(client, "awl", gm_notes="Zanzibar")
    step = edit(client, "awl", gm_notes="", bonus="4")
    assert not [name for name, data in tree(folder).items() if b"Zanzibar" in data]
    moved = Client(folder.rename(folder.with_name("moved")))
    assert sorted(moved.get("/api/history")["steps"][0]["details"]) == [
        "Awl › bonus: 1 → 4",
        "Awl › gm notes: Zanzibar → –",
    ]
    moved.post("/api/undo", step=step)
    assert moved.bench.workspace.current.campaign.tables.by_id["weapons"]["awl"].gm_notes == "Zanzibar"


def test_only_the_faulty_edits_are_taken_back(folder):
    edits = "Awl:\n  bonus: {was: 1, now: 4}\nBolo:\n  bonus: {was: 1, now: many}\n"
    client, name = Client(write_files(folder, {"weapons.csv.edits.yaml": edits})), "weapons.csv.edits.yaml"
    assert client.post("/api/faults")["files"][0]["setAside"] == "Take back your edits to “Bolo”"
    client.post("/api/faults/set-aside", name=name)
    assert (folder / name).read_text() == edits.partition("Bolo")[0]


def test_an_added_skill_is_renamed_while_it_is_used(folder):
    write_files(
        folder,
        {"campaign.yaml": SETTINGS + "skills: {Whips: blades}\n", "weapons.csv": SHEET.replace("blades", "Whips")},
    )
    client = Client(folder)
    for name in ("Lashes", "Flails"):
        client.post("/api/rules", changes={"skills": [{"id": "whips", "name": name, "like": "blades"}]})
        write_files(folder, {"weapons.csv": SHEET.replace("blades", "Whips", 1).replace("blades", "Lashes")})
        client.reload()
        campaign = client.bench.workspace.current.campaign
        assert {
            campaign.words.term("skills", campaign.tables.by_id["weapons"][id_].skill) for id_ in ("awl", "bolo")
        } == {name}
