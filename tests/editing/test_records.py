import json
import shutil

import pytest

from tests.reading.test_returns import ANN, Actor, Sheet
from tests.support import ROOT
from vttbridge.editing.records.changes import REVERT, Add, Change, Delete, Records, Restore
from vttbridge.editing.snapshot import Snapshot
from vttbridge.model.specs import specs_of
from vttbridge.problems import Unreadable
from vttbridge.reading.campaign.folder import is_input

SETTINGS = "game: mega\ntitle: Mist\n"
WEAPONS = "Name;Bonus;Class;Skill;Price\nWhip;3 à 5;energy;blades;12\nMaul;7*;blunt;blades;\n"
ROSTER = "Name;Reflex;Adaptation;Strength;Constitution;Weapons\nGuard;5;5;6;6;Whip\n"
SCORES = "characteristics: {reflex: 7, adaptation: 6, strength: 4, constitution: 7}\n"
EDITS = "weapons.csv.edits.yaml"


class Folder:
    def __init__(self, path, files=None):
        self.path = path
        for name, text in ({"campaign.yaml": SETTINGS} | files if files is not None else {}).items():
            self.write(name, text.encode())

    def write(self, name, data):
        (self.path / name).parent.mkdir(exist_ok=True)
        (self.path / name).unlink() if data is None else (self.path / name).write_bytes(data)

    def text(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    @property
    def records(self):
        return Records(Snapshot(self.path))

    @property
    def said(self):
        return " ".join(one.line("en") for one in Snapshot(self.path).loaded.problems.found)

    def edit(self, *edits):
        draft = self.records.draft(edits)
        for name, data in draft.items():
            self.write(name, data)
        return set(draft)

    def value(self, table, id_, *field):
        return self.records.get(table, id_).values[field]


@pytest.fixture
def sheets(tmp_path):
    return Folder(tmp_path, {"weapons.csv": WEAPONS, "characters/foes.csv": ROSTER})


def test_an_edit_to_a_row_is_stored_beside_it_follows_it_and_can_be_reverted(sheets):
    assert sheets.value("weapons", "whip", "bonus").value == "3 à 5"
    change = Change("weapons", "whip", {("bonus",): "4", ("extra", "Price"): "", ("name",): "Lash"})
    assert sheets.edit(change) == {EDITS}
    assert is_input(sheets.path / EDITS)
    header, whip, maul = WEAPONS.splitlines()
    sheets.write("weapons.csv", f"{header}\n{maul}\n{whip}".encode())
    bonus = sheets.value("weapons", "whip", "bonus")
    assert (bonus.value, bonus.source, bonus.under.value, bonus.under.where.row) == ("4", "edit", "3 to 5", 3)
    entry = sheets.records.campaign.characters[0].weapons[0].entry
    assert (entry.id, entry.name.en, entry.extra, sheets.said) == ("whip", "Lash", {}, "")
    sheets.edit(Change("weapons", "whip", dict.fromkeys(change.fields, REVERT)))
    assert not (sheets.path / EDITS).exists()


@pytest.mark.parametrize(
    ("field", "old", "new", "said"),
    [
        ({("bonus",): "4"}, "7*", "9", "warning: “Maul”: “bonus” has changed in weapons.csv since"),
        ({("bonus",): "4"}, "Maul", "Mauls", "warning: “Maul” is no longer in weapons.csv"),
        ({("secret",): True}, "Maul", "Sledge", "error: “Maul” is no longer in weapons.csv"),
    ],
)
def test_a_later_change_to_the_spreadsheet_is_never_hidden(sheets, field, old, new, said):
    sheets.edit(Change("weapons", "maul", field))
    sheets.write("weapons.csv", WEAPONS.replace(old, new).encode())
    assert said in sheets.said
    if new == "9":
        assert sheets.value("weapons", "maul", "bonus").value == "9"
        sheets.edit(Change("weapons", "maul", {("bonus",): REVERT}))
        assert not sheets.said


def test_each_table_of_a_workbook_has_its_own_edits(tmp_path):
    page = (
        "# Weapons\n\n| Name | Bonus |\n|---|---|\n| Knife | 5 |\n\n"
        "# Armour\n\n| Name | Bonus |\n|---|---|\n| Cloak | 1 2 3 |\n"
    )
    folder = Folder(tmp_path, {"imported-workbooks/gear.md": page})
    folder.edit(Change("weapons", "knife", {("bonus",): REVERT}), Change("armour", "cloak", {("blunt",): "4"}))
    records = folder.records
    assert records.instances("weapons")["knife"].bonus == records.stock("weapons")["knife"].bonus
    cloak = records.instances("armour")["cloak"]
    assert (cloak.blunt.min, cloak.piercing.min, folder.said) == (4, 2, "")


def test_edits_whose_spreadsheet_is_gone_are_told_of(sheets):
    sheets.edit(Change("characters", "guard", {("characteristics", "reflex"): "6", ("skills", "Piloting"): "2"}))
    assert sheets.records.campaign.characters[0].skills == {"Piloting": 2}
    (sheets.path / "characters/foes.csv").rename(sheets.path / "characters/guards.csv")
    assert "“foes.csv” is gone" in sheets.said


def test_deleting_and_bringing_back(sheets):
    with pytest.raises(Unreadable, match="carried by: Guard"):
        sheets.edit(Delete("weapons", "whip"))
    sheets.edit(Delete("weapons", "maul"), Delete("weapons", "knife"), Delete("characters", "guard"))
    assert sheets.records.removed("weapons") == {"maul": "Maul", "knife": "Knife"}
    assert not sheets.records.campaign.characters
    sheets.write("weapons.csv", WEAPONS.replace("7*", "8").encode())
    assert "since you deleted it" in sheets.said
    sheets.edit(Restore("weapons", "maul"), Restore("weapons", "knife"), Restore("characters", "guard"))
    assert (sheets.text("campaign.yaml"), list(sheets.path.rglob("*.edits.yaml"))) == (SETTINGS, [])


def test_a_stock_entry_is_changed_in_the_settings_and_goes_back_to_the_games(sheets):
    sheets.edit(Change("weapons", "knife", {("bonus",): "2", ("name",): "Shiv"}))
    assert sheets.value("weapons", "knife", "bonus").under.source == "game"
    sheets.edit(Change("weapons", "knife", {("bonus",): REVERT, ("name",): REVERT}))
    assert sheets.records.get("weapons", "knife").source == "game"


@pytest.mark.parametrize(
    "text",
    [
        "- name: Maul # mine\n  bonus: 7*\n  traits: heavy, area 3\n  Tactics: wait\n",
        "weapons:\n  Maul: # mine\n    bonus: 7*\n    traits: [heavy, area 3]\n    Tactics: wait\n",
        "id: maul\nname: {en: Maul, fr: Masse lourde} # mine\nbonus: 7*\nheavy: yes\nzone: 3\nTactics: wait\n",
    ],
)
def test_a_field_changes_alone_however_the_yaml_is_laid_out(tmp_path, text):
    folder = Folder(tmp_path, {"weapons.yaml": text})
    fields = {("bonus",): "5", ("heavy",): False, ("name",): "a: b", ("gm_notes",): "Old\nTactics: wait"}
    folder.edit(Add("weapons", {("name",): "Sling", ("bonus",): "1"}), Change("weapons", "maul", fields))
    maul = folder.records.instances("weapons")["maul"]
    assert (maul.name.en, maul.bonus.min, maul.heavy, maul.marked, maul.area) == ("a: b", 5, False, True, 3)
    assert maul.gm_notes == "Old\nTactics: wait"
    assert "# mine" in folder.text("weapons.yaml")
    folder.edit(Delete("weapons", "maul"))
    assert {"maul", "sling"} & folder.records.instances("weapons").keys() == {"sling"}


def test_scores_and_items_keep_the_gms_way_of_writing_them(tmp_path):
    text = (
        f"- name: Iris\n  {SCORES}  skills: Tir 5 (laser), Pilotage 3\n  armes: [Pistolet (4)]\n- name: Bo\n  {SCORES}"
    )
    folder = Folder(tmp_path, {"characters/all.yaml": text})
    carried = [*folder.value("characters", "iris", "weapons").value, {"id": "knife"}]
    fields = {("skills", "shooting"): "6", ("skills", "blades"): "1", ("weapons",): carried}
    folder.edit(Change("characters", "iris", fields), Change("characters", "bo", {("characteristics", "reflex"): "3"}))
    expected = text.replace("5 (laser), Pilotage 3", "6 (laser), Pilotage 3, blades 1").replace("(4)]", "(4), Knife]")
    assert folder.text("characters/all.yaml") == "reflex: 3".join(expected.rsplit("reflex: 7", 1))


def test_a_renamed_record_is_still_found(tmp_path):
    files = {
        "weapons.yaml": "- {id: w1, name: Whip, bonus: 3, class: energy, skill: blades}",
        "characters/a.yaml": f"name: Iris Vale\n{SCORES}weapons: [Whip]",
        "characters/b.yaml": f"id: n1\nname: Guard\nrole: npc\n{SCORES}",
        "encounters/gate.yaml": "party: [Iris]\nfoes: [3 Guards]",
    }
    folder, names = Folder(tmp_path, files), {"iris-vale": "Gwen", "n1": "Sentry"}
    renamings = [Change("characters", id_, {("name",): name}) for id_, name in names.items()]
    folder.edit(Change("weapons", "w1", {("name",): "Lash"}), *renamings)
    assert {one.id: one.name for one in folder.records.campaign.characters} == names
    assert (len(folder.records.campaign.encounters[0].foes), folder.said) == (3, "")


def test_wounds_from_a_fight_can_be_healed(tmp_path):
    folder = Folder(tmp_path, {"characters/a.yaml": f"name: Iris\n{SCORES}"})
    campaign = folder.records.campaign
    written = campaign.characters[0].model_dump(mode="json", include=set(campaign.game.wound_fields))
    row = {"character": "iris", "name": "Iris", "written": written, "now": written | {"wounds": ["light"]}}
    fight = {"vttbridge": "fight", "format": 1, "game": "mega", "campaign": "mist", "id": "a", "wounds": [row]}
    folder.write("fights/a.json", json.dumps(fight | {"saved": "2025-01-01", "events": []}).encode())
    assert folder.value("characters", "iris", "wounds").source == "fight"
    folder.edit(Change("characters", "iris", {("wounds",): []}))
    assert (folder.records.campaign.characters[0].wounds, folder.said) == ((), "")


@pytest.mark.parametrize("player", [Sheet, Actor])
def test_an_edit_stands_over_what_a_player_sent_back(tmp_path, player):
    folder = Folder(tmp_path, {"characters/ann.yaml": ANN})
    sent = player(folder.records.campaign)
    sent.score("skills", "blades", 6)
    sent.drop_the_knife()
    returned = sent.send(tmp_path / "characters")
    assert folder.value("characters", "ann", "skills", "blades").source == "returned"
    fields = {("skills", "blades"): "2", ("characteristics", "reflex"): "8", ("weapons",): [{"id": "knife"}]}
    assert f"characters/{returned.name}" not in folder.edit(Change("characters", "ann", fields))
    assert {path: folder.value("characters", "ann", *path).value for path in fields} == fields
    assert not folder.said
    folder.write("characters/ann.yaml", None)
    folder.edit(Change("characters", "ann", {("name",): "Anna", ("gm_notes",): "A spy"}))
    assert [(one.id, one.name, one.gm_notes) for one in folder.records.campaign.characters] == [
        ("ann", "Anna", "A spy")
    ]
    folder.edit(Delete("characters", "ann"))
    assert not folder.records.campaign.characters


def test_an_emptied_trait_comes_off_a_stock_entry(sheets):
    id_ = next(id_ for id_, one in sheets.records.stock("armour").items() if one.paralysis)
    sheets.edit(Change("armour", id_, {("paralysis",): ""}))
    assert not sheets.records.instances("armour")[id_].paralysis


def test_faults_come_by_field(sheets):
    faults = sheets.records.faults(Change("weapons", "whip", {("bonus",): "lots", ("name",): "Knife"}))
    assert "lots" in faults["bonus",][0].text.en
    assert "taken" in faults["name",][0].text.en
    faults = sheets.records.faults(Change("characters", "guard", {("characteristics", "reflex"): "x"}))
    assert ("characteristics", "reflex") in faults


@pytest.mark.parametrize(
    ("game", "language"),
    [("mega", "fr"), ("mage", "fr"), ("mage", "en"), ("d20", "en"), ("d100", "fr"), ("./joust", "en")],
)
def test_a_copy_of_any_record_loads_as_the_original(tmp_path, game, language):
    shutil.copytree(ROOT / "tests/third_game/joust", tmp_path / "joust")
    folder = Folder(tmp_path, {"campaign.yaml": f"game: {game}\ntitle: T\nlanguage: {language}\n"})
    samples = folder.records.campaign.stock.folder / "characters"
    for path in sorted(samples.glob("*.yaml"))[:2]:
        folder.write(f"characters/{path.name}", path.read_bytes())
    records, copies = folder.records, {}
    for table in ("weapons", "armour", "characters"):
        for id_ in list(records.instances(table))[::3]:
            values = {path: one.value for path, one in records.get(table, id_).values.items() if path != ("also",)}
            copies[table, id_] = Add(table, values | {("id",): "", ("name",): f"Copy {id_}"})
            assert not [
                one for found in records.faults(copies[table, id_]).values() for one in found if not one.is_warning
            ]
    folder.edit(*copies.values())
    records = folder.records
    for (table, id_), copy in copies.items():
        ignored = {"id", "name", "notes", "source"} & specs_of(records.model(table)).keys()
        original, made = (records.instances(table)[one].model_dump(exclude=ignored) for one in (id_, copy.id))
        assert made == original
