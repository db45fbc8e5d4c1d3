"""Edits, renamings, deletions, imports, outside changes and undos, in any order, against what the GM expects."""

import stat
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.support import campaign_of, write_files
from tests.workbench.bench import Client
from tests.workbench.test_import import HEADER, Importer

IN_SHEET, IN_YAML, CARRIED = ("awl", "bolo"), ("cane", "dart"), ("knife", "axe", "pistol")
YAML = "".join(
    f"- name: {id_.title()}  # about {id_}\n  bonus: 1\n  class: blunt\n  skill: blades\n" for id_ in IN_YAML
)
SCORES = "characteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}\n"
ANN = f"name: Ann\nrole: pc\n{SCORES}weapons:\n" + "".join(f"  - {id_}  # about {id_}\n" for id_ in CARRIED)
own = st.sampled_from(IN_SHEET + IN_YAML)


class Saves(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.folder, self.cells = Path(self.scratch.name).resolve(), dict.fromkeys(IN_SHEET, 1)
        files = {
            "armes.csv": self.sheet(),
            "characters/ann.yaml": ANN,
            "characters/bob.yaml": f"name: Bob\nrole: npc\n{SCORES}",
        }
        write_files(self.folder, files)
        self.client = Importer(self.folder, f"game: mega\ntitle: T\nweapons:\n{YAML}")
        (self.folder / "campaign.yaml").chmod(0o600)
        # By weapon and field, what the GM expects; and the saves that last set each, with the value before.
        self.values = {(id_, "name"): id_.title() for id_ in IN_SHEET + IN_YAML}
        self.values |= {(id_, key): one for id_ in IN_SHEET + IN_YAML for key, one in (("bonus", 1), ("notes", ""))}
        self.steps, self.deleted, self.bobs, self.order, self.count = {}, {}, None, list(CARRIED), 1

    def teardown(self):
        self.scratch.cleanup()

    def sheet(self):
        return HEADER + "".join(f"{id_.title()};{bonus};blunt;blades\n" for id_, bonus in self.cells.items())

    def fresh(self, key):
        self.count += 1
        return self.count if key == "bonus" else f"Word{self.count}"

    def edited(self, client, id_, key, value, **more):
        return client.post("/api/gear/save", table="weapons", changes={id_: {"cells": {key: str(value)}}}, **more)

    def overtaken(self, id_, key, value):
        self.values[id_, key] = value
        self.steps.pop((id_, key), None)

    @rule(id_=own, key=st.sampled_from(["name", "bonus", "notes"]))
    def edit(self, id_, key):
        if id_ not in self.deleted:
            saved = self.edited(self.client, id_, key, value := self.fresh(key))
            self.steps.setdefault((id_, key), []).append((saved["step"], self.values[id_, key]))
            self.values[id_, key] = value

    @precondition(lambda self: any(self.steps.values()))
    @rule(data=st.data())
    def undo(self, data):
        id_, key = data.draw(st.sampled_from(sorted(place for place, steps in self.steps.items() if steps)))
        if id_ not in self.deleted:
            step, self.values[id_, key] = self.steps[id_, key].pop()
            assert not self.client.post("/api/undo", step=step)["isConflict"]

    @rule(id_=own)
    def delete_or_bring_back(self, id_):
        if id_ in self.deleted:
            assert not self.client.post("/api/undo", step=self.deleted.pop(id_))["isConflict"]
        elif id_ != self.bobs:
            saved = self.client.post("/api/gear/save", table="weapons", changes={id_: {"action": "delete"}})
            self.deleted[id_] = saved["step"]

    @rule(id_=own)
    def name_it_in_a_file(self, id_):
        if id_ not in self.deleted:
            self.bobs = id_
            write_files(
                self.folder,
                {"characters/bob.yaml": f"name: Bob\nrole: npc\n{SCORES}weapons: [{self.values[id_, 'name']}]\n"},
            )
            self.client.reload()

    @rule(id_=st.sampled_from(IN_SHEET), imports=st.booleans())
    def change_the_spreadsheet(self, id_, imports):
        if id_ in self.deleted:
            return
        self.cells[id_] = self.fresh("bonus")
        self.overtaken(id_, "bonus", self.cells[id_])
        if imports:
            self.client.drop("armes.csv", self.sheet(), replaces=True).save()
        else:
            write_files(self.folder, {"armes.csv": self.sheet()})
            self.client.reload()

    @rule(order=st.permutations(CARRIED))
    def reorder(self, order):
        self.client.post("/api/characters/save", id="ann", changes={"weapons": [{"id": id_} for id_ in order]})
        self.order = list(order)

    @precondition(lambda self: not self.deleted.keys() & set(IN_YAML))
    @rule(restores=st.booleans())
    def save_from_two_workbenches(self, restores):
        """The second may also type back a value that the first has changed."""
        began, was = self.client.revision, self.values["cane", "bonus"]
        self.edited(Client(self.folder), "cane", "bonus", theirs := self.fresh("bonus"))
        if restores:
            self.client.reload()
        changes = {"dart": {"cells": {"bonus": str(ours := self.fresh("bonus"))}}}
        changes |= {"cane": {"cells": {"bonus": str(was)}}} if restores else {}
        if self.client.post("/api/gear/save", table="weapons", changes=changes, revision=began)["isConflict"]:
            (conflict,) = self.client.bench.workspace.conflicts()
            self.client.post("/api/conflict", rival=conflict.rival, keep="both")
        self.overtaken("cane", "bonus", was if restores else theirs)
        self.overtaken("dart", "bonus", ours)

    @invariant()
    def the_campaign_is_as_expected(self):
        campaign = campaign_of(self.folder)
        found = {
            (one.id, key): value
            for one in campaign.tables.weapons
            if one.source != "stock"
            for key, value in (
                ("name", one.name.en),
                ("bonus", one.bonus.max),
                ("notes", one.notes.en if one.notes else ""),
            )
        }
        assert found == {place: value for place, value in self.values.items() if place[0] not in self.deleted}
        carried = {one.id: [item.entry.id for item in one.weapons] for one in campaign.characters}
        assert carried == {"ann": self.order, "bob": [self.bobs] if self.bobs else []}

    @invariant()
    def the_files_are_still_the_gm_s(self):
        ann = (self.folder / "characters/ann.yaml").read_text(encoding="utf-8")
        assert all(f"- {id_}  # about {id_}" in ann for id_ in CARRIED)
        assert stat.S_IMODE((self.folder / "campaign.yaml").stat().st_mode) == 0o600
        assert not [path for path in self.folder.rglob(".*") if path.is_dir()]


TestSaves = Saves.TestCase
TestSaves.settings = settings(
    max_examples=6, stateful_step_count=20, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
