"""Saved encounters, as people type them."""

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.support import ROOT, cli, cli_json, write_files
from vttbridge.authoring.input_schema import InputSchema
from vttbridge.problems import Problems
from vttbridge.reading.campaign.folder import is_input
from vttbridge.reading.campaign.loader import Overrides, load

SAMPLE = yaml.safe_load((ROOT / "compendium/mega/characters/corsaire-du-vide.yaml").read_text(encoding="utf-8"))
CAST = [
    {"name": "Ada", "role": "pc"},
    {"name": "Bob", "role": "pc", "wounds": ["serious"] * 6},
    {"name": "Garde"},
    {"name": "Garde 2"},
    {"name": "Xéno"},
    {"name": "Chien de guerre", "count": 4},
    {"name": "Robot X3"},
    {"name": "Robot bleu"},
]
GUARDS, AXES = [("garde", "shotgun")] * 3, [("garde", "axe")] * 3
READ = {
    **dict.fromkeys(["3 x Garde", "3 × Garde", "3xGarde", "Garde x3", "Garde (x3)", "3 Gardes", "Garde: 3"], GUARDS),
    **dict.fromkeys(["3 x Garde (Hache)", "3 Gardes avec hache", "Garde (axe) x3", "3 x Garde: Hache"], AXES),
    "{Nom: Garde, Nombre: 3, Arme: Hache}": AXES,
    "Garde: {count: 3, weapon: axe}": AXES,
    "Garde ×2": GUARDS[:2],
    "Garde (2)": GUARDS[:2],
    "Garde 2": [("garde-2", "shotgun")],
    "2 Xénos": [("xeno", "shotgun")] * 2,
    "Robot X3": [("robot-x3", "shotgun")],
    "Garde with Pistol": [("garde", "pistol")],
    "2 chiens de guerre": [("chien-de-guerre", "shotgun")] * 2,
    "Chien de guerre": [("chien-de-guerre", "shotgun")],
}
REFUSED = {
    "foes: []": (1, "There are no foes"),
    "foes: Garde\nparty: []": (2, "The party is empty"),
    "foes:\n- Garde\n- 3 x Grade": (3, "Unknown character “Grade”"),
    "foes: Robot": (1, "could be any of: robot-x3, robot-bleu"),
    "foes: Garde\nparty: Bob": (2, "already out of the fight"),
    "foes: [30 x Garde, 3 x Xéno]": (1, "at most 32"),
    "foes: 99999999999 x Garde": (1, "at most 32"),
    "foes: 0 x Garde": (1, "1 or more"),
    "foes: Garde (Banane)": (1, "Unknown weapon “Banane”"),
    "foes: Garde\nprty: Ada": (2, "Did you mean"),
    "foes: Garde\ntactic: flee": (2, "is not one of: spread, focus"),
    "foes: [Garde": (1, "not valid YAML"),
}
FRENCH = "Nom: Le quai\nGroupe: Ada\nAdversaires: Garde, 2 x Xéno\nTactique: Concentration\nNotes du MJ: Ils fuient.\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    base = {key: value for key, value in SAMPLE.items() if key not in ("id", "count")} | {"role": "npc"}
    files = {
        "campaign.yaml": "game: mega\ntitle: Test",
        "characters.yaml": yaml.safe_dump([base | one for one in CAST]),
        "rencontres/Le Quai.yml": FRENCH,
        **{f"encounters/read-{at}.yaml": f"foes:\n  - {line}" for at, line in enumerate(READ)},
        **{f"encounters/refused-{at}.yaml": text for at, text in enumerate(REFUSED)},
    }
    return write_files(tmp_path_factory.mktemp("encounters"), files)


@pytest.fixture(scope="module")
def campaign(folder):
    return load(folder, Problems(), Overrides())


def saved(campaign, id_):
    assert id_ not in campaign.encounter_faults
    return next(one for one in campaign.encounters if one.id == id_)


@pytest.mark.parametrize(("at", "line"), list(enumerate(READ)))
def test_a_fighter_is_read_as_typed(campaign, at, line):
    encounter = saved(campaign, f"read-{at}")
    assert [(one.id, one.weapons[0].entry.id) for one in encounter.foes] == READ[line]
    assert {one.count for one in encounter.foes} == {1}
    assert [one.id for one in encounter.party] == ["ada"]


@pytest.mark.parametrize(("at", "text"), list(enumerate(REFUSED)))
def test_a_fault_is_told_at_its_line(campaign, at, text):
    (fault,) = [one for one in campaign.encounter_faults[f"refused-{at}"] if not one.is_warning]
    assert fault.where.line == REFUSED[text][0]
    assert REFUSED[text][1] in fault.text.en
    assert fault.text.fr != fault.text.en


def test_french_keys(campaign):
    quay = saved(campaign, "le-quai")
    assert (quay.name, quay.tactic, quay.gm_notes) == ("Le quai", "focus", "Ils fuient.")
    assert [one.name for one in quay.fighters] == ["Ada", "Garde", "Xéno 1", "Xéno 2"]


def test_a_fault_stops_only_its_own_encounter(folder):
    checked = cli_json("check", folder)
    assert len(checked["encounters"]) == len(READ) + 1
    warnings = [one["message"] for one in checked["warnings"]]
    assert sum("is left out" in one for one in warnings) == len(REFUSED)
    assert sum("stands for one fighter" in one for one in warnings) == 1
    assert any("the party goes without" in one for one in warnings)
    scores = cli("scores", "Ada", "--campaign", folder)
    assert (scores.exit_code, scores.stderr) == (0, "")
    asked = cli("encounter", folder / "encounters/refused-2.yaml")
    assert asked.exit_code == 1
    assert "refused-2.yaml:3: error: Unknown character" in asked.stderr
    assert "refused-3" not in asked.stderr


def test_the_guard_and_the_schema_know_the_folder(folder, campaign):
    assert is_input(folder / "rencontres/new.json")
    assert not is_input(folder / "rencontres/new.pdf")
    schema = Draft7Validator(InputSchema(campaign.stock).of_file("encounter"))
    for text in (FRENCH, *(f"foes:\n  - {line}" for line in READ)):
        schema.validate(yaml.safe_load(text))
    assert not any(map(schema.is_valid, [{"name": "A"}, {"foes": "A", "prty": "B"}, {"foes": "A", "tactic": "flee"}]))
