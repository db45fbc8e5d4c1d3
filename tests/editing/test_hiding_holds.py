"""Random edits in the workbench and in the spreadsheet, against a model of what has been hidden."""

import random

import pytest

from tests.support import write_files
from vttbridge.editing.records.changes import Change, Delete, records_of
from vttbridge.editing.workspace import Workspace
from vttbridge.language.text import Text
from vttbridge.model.players import for_players

HEADER = "Name;Bonus;Class;Skill;Notes;Secret"


class Model:
    def __init__(self, folder, seed):
        self.random, self.folder, self.file = random.Random(seed), folder, "weapons.csv"
        self.rows = [
            [f"Arm{letter}", str(at + 1), "blunt", "blades", f"word{letter * 3}", ""]
            for at, letter in enumerate("abcde")
        ]
        # The marks that players must not get, and the rows that have changed in the spreadsheet since they were hidden.
        self.hidden, self.changed = set(), set()
        self.write()
        self.workspace = Workspace(folder)

    def write(self):
        lines = [HEADER, *map(";".join, self.random.sample(self.rows, len(self.rows)))]
        write_files(self.folder, {"campaign.yaml": "game: mega\ntitle: T", self.file: "\n".join(lines)})

    def hide(self, row):
        snapshot, id_, mark = self.workspace.current, row[0].lower(), row[4].split()[0]
        if not (snapshot.loaded.campaign and id_ in snapshot.campaign.tables.by_id["weapons"]) or mark in self.hidden:
            return
        moved = {("notes",): "", ("gm_notes",): row[4]}
        edit = self.random.choice(
            [Change("weapons", id_, {("secret",): True}), Change("weapons", id_, moved), Delete("weapons", id_)]
        )
        self.workspace.save(snapshot, records_of(snapshot).draft([edit]), Text.same("Edit"))
        self.hidden.add(mark)

    def retype(self, row):
        """A row that changes wholly is a new one, so a hidden one changes in one cell."""
        if (mark := row[4].split()[0]) in self.changed:
            return
        self.changed |= {mark} & self.hidden
        at = self.random.choice([0, 1, 4, 5])
        row[at] = {0: row[0] + "x", 1: str(int(row[1]) + 7), 4: row[4] + " more", 5: "no"}[at]
        self.write()

    def rename_file(self, _):
        if self.random.random() < 0.2:
            (self.folder / self.file).unlink()
            self.file = "armes.csv" if self.file == "weapons.csv" else "weapons.csv"
            self.write()


@pytest.mark.parametrize("seed", range(25))
def test_an_edit_that_hid_something_never_lapses_into_showing_it(seed, tmp_path):
    model = Model(tmp_path, seed)
    for _ in range(12):
        model.random.choice([model.hide, model.hide, model.retype, model.retype, model.rename_file])(
            model.random.choice(model.rows)
        )
        model.workspace.reload()
        campaign, problems = model.workspace.current.loaded
        if not campaign:
            assert model.hidden
            assert all("players could see" in one.text.en for one in problems.found if not one.is_warning)
            continue
        shown = repr(for_players(campaign).tables)
        assert {row[4].split()[0] for row in model.rows if row[4].split()[0] not in shown} == model.hidden
