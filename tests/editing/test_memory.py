"""A workbench that remembers unchanged rows must load what a new command would, whatever was done before."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support import ROOT, write_files
from vttbridge.building.trial import checked
from vttbridge.editing.records.changes import Change, Delete, Restore, records_of
from vttbridge.editing.snapshot import Snapshot
from vttbridge.editing.workspace import Workspace
from vttbridge.language import Text
from vttbridge.problems import Unreadable
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.reading.records.record_reader import RecordReader

HEADER = "name;bonus;class;skill;notes;Maker\n"
ROWS = [
    "Awl;1;blunt;blades;Cursed by the queen;Ann",
    "Awl II;1;blunt;blades;Cursed by the queen;Ann",
    "Bolo;2;;blades;;",
    "Knife;4;piercing;blades;;Bob",
    "Saber -1;1;piercing;blades;;",
    "Saber +1;3;piercing;blades;;",
    "Sling;2;blunt;Slings;;",
    "Broken;many;blunt;blades;;",
    "Secret weapons;;;;;",
]
SETTINGS = [
    "",
    "language: fr",
    "synonyms: {Maker: public}",
    "exclude: [knife]",
    "skills: [Whips]",
    "rulings: {tie: graze}",
]
FILES = st.sampled_from(["weapons.csv", "imported-weapons/more.csv"])
IDS = st.sampled_from(["awl", "bolo", "knife", "sling", "saber-1"])


def all_of(loaded):
    campaign, problems = loaded
    written = [(one.table, one.id, one.index, one.record, repr(one.given.values)) for one in problems.written]
    tables = campaign and (campaign.tables.model_dump(), campaign.game.vocabulary.groups)
    return tables, problems.found, problems.proposals, problems.unknown, problems.sources, problems.layouts, written


class Loads(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(["mega", "mega", "mega", "./game"]))
    def start(self, game):
        self.scratch = tempfile.TemporaryDirectory()
        self.folder, self.game = Path(self.scratch.name).resolve(), game
        if game != "mega":
            shutil.copytree(ROOT / "compendium/mega", self.folder / game)
        rows = "\n".join([ROWS[0], *ROWS[2:5]])
        write_files(self.folder, {"campaign.yaml": f"game: {game}\ntitle: T", "weapons.csv": HEADER + rows})
        self.workspace = Workspace(self.folder)

    def teardown(self):
        self.scratch.cleanup()

    def write(self, name, text):
        write_files(self.folder, {name: text})
        self.workspace.reload()

    @rule(name=FILES, rows=st.lists(st.sampled_from(ROWS), max_size=4, unique=True))
    def save_a_spreadsheet(self, name, rows):
        self.write(name, HEADER + "\n".join(rows))

    @rule(line=st.sampled_from(SETTINGS))
    def change_the_settings(self, line):
        self.write("campaign.yaml", f"game: {self.game}\ntitle: T\n{line}")

    @rule(id_=IDS, field=st.sampled_from(["notes", "bonus", "secret", "delete", "restore"]), is_saved=st.booleans())
    def edit(self, id_, field, is_saved):
        snapshot, value = self.workspace.current, {"notes": "Old", "bonus": "5", "secret": True}.get(field)
        edit = (
            Change("weapons", id_, {(field,): value})
            if value
            else {"delete": Delete, "restore": Restore}[field]("weapons", id_)
        )
        with suppress(Unreadable):
            if snapshot.loaded.campaign:
                snapshot.tried(draft := records_of(snapshot).draft([edit]))
                self.workspace.save(snapshot, draft if is_saved else {}, Text.same("Edit"))

    @rule(name=FILES, text=st.sampled_from(["", "Awl: {deleted: [Awl 2, '1', blunt, blades, Cursed by the queen, Ann]}",
        "Gone: {deleted: [Gone, '1', blunt, blades, Cursed by the queen, Ann]}",
        "Gone: {notes: {was: Cursed by the queen, now: ''}}",
        "(cells): [{row: Bolo, column: bonus, was: '2', now: '6'}]"]))  # fmt: skip
    def write_the_edits_by_hand(self, name, text):
        if (self.folder / name).exists():
            self.write(f"{name}.edits.yaml", text)

    @invariant()
    def it_is_as_a_command_reads_it(self):
        assert all_of(self.workspace.current.tried({})) == all_of(checked(self.folder, Overrides()))


TestLoads = Loads.TestCase
TestLoads.settings = settings(
    max_examples=10,
    stateful_step_count=12,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.parametrize("house_rule", ["", "skills: [Whips]"])
def test_a_save_reads_only_its_own_row(house_rule, tmp_path, monkeypatch):
    rows = "".join(f"Gun {number};2;blunt;blades;;\n" for number in range(50))
    write_files(tmp_path, {"campaign.yaml": f"game: mega\ntitle: T\n{house_rule}", "weapons.csv": HEADER + rows})
    snapshot, read, met = Snapshot(tmp_path.resolve()), RecordReader.read, set()
    draft = records_of(snapshot).draft([Change("weapons", "gun-7", {("bonus",): "5"})])
    monkeypatch.setattr(RecordReader, "read", lambda self, record: met.add(record.where.row) or read(self, record))
    assert snapshot.tried(draft).campaign.tables.by_id["weapons"]["gun-7"].bonus.max == 5
    assert met - {None} == {9}
