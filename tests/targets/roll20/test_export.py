"""The exported files: Roll20's own checks, its filtered words, and hostile names."""

import html
import json
import re
from dataclasses import replace

import pytest

from tests.support import DATA, MEGA_FIGHTER, campaign_of, faces_of_draw, run_node, tree, write_files
from vttbridge.building.jobs import run
from vttbridge.problems import Problems
from vttbridge.targets.roll20.escaping import chat_text, unfiltered_json
from vttbridge.targets.roll20.export import roll20_files, roll20_plan

FILTERED = re.compile("data:|eval|cookie|window|parent|this|behaviou?r|expression|moz-binding", re.IGNORECASE)
HOSTILE = "!/x [[1d6]] @{a} ?{b|c,d} %{e} &{f} #g }} [h](i) --j </script><img src=k> &#91;"


def check_sheet(files):
    for name, data in files.items():
        if not name.endswith(".png"):
            assert b"\r" not in data, name
            assert not (name.startswith("sheet/") and FILTERED.search(data.decode())), name
    manifest, page = json.loads(files["sheet/sheet.json"]), files["sheet/sheet.html"].decode()
    assert all(files[f"sheet/{manifest[key]}"] for key in ("html", "css", "preview"))
    assert not re.search(r"<(table|html|head|body|form|title|img)\b", page)
    assert page.count("</script") == 1
    for name in ("translation", "translations/en", "translations/fr"):
        labels = json.loads(files[f"sheet/{name}.json"])
        assert set(re.findall(r'data-i18n="(.*?)"', html.unescape(page))) <= labels.keys()
        assert "<" not in "".join(labels.values())


@pytest.mark.parametrize("source", ["mega", "mage", *sorted((DATA / "campaigns").iterdir())])
def test_a_campaign_exports(source, tmp_path):
    campaign = campaign_of(source)
    campaign = replace(
        campaign, characters=[one.model_copy(update={"gm_notes": "Traitor"}) for one in campaign.characters]
    )
    plan = roll20_plan(campaign, tmp_path)
    run([plan], Problems())
    files = {name: data for name, data in tree(tmp_path).items() if not name.startswith(".")}
    assert files == roll20_files(campaign)
    check_sheet(files)
    assert {name.split("/")[0] for name in files} == plan.advice.keys()
    assert all(campaign.words(f"written.{key}") for key in plan.advice.values())
    assert ("tables.txt" in files) == (campaign.game.id == "mage")
    assert not any(b"Traitor" in data for data in files.values())
    for character in campaign.characters:
        holders = {name for name, data in files.items() if character.name.encode() in data}
        folder = "" if character.is_public else "gm/"
        assert holders == {f"{folder}macros.txt", f"{folder}characters/{character.id}.json"}


def test_roll_tables_hold_every_draw():
    campaign, tables = campaign_of("mage", "fr"), {}
    for line in roll20_files(campaign)["tables.txt"].decode().splitlines():
        command, name, *fields = re.split(r"\s+--", line)
        if command == "!import-table":
            tables[name] = []
        else:
            assert (command, fields[1:]) == ("!import-table-item", ["1", ""])
            tables[name].append(fields[0])
    assert list(tables.values()) == [
        faces_of_draw(draw) for draw in campaign.game.draws(campaign.tables, campaign.words)
    ]


def armed_with(folder, weapon, name):
    gear = {"name": weapon, "bonus": 3, "class": "piercing", "skill": "blades"}
    fighter = MEGA_FIGHTER.replace("Maëlle", json.dumps(name)).replace("blades: 4", "Expression: 2, blades: 4")
    files = {
        "campaign.yaml": json.dumps({"game": "mega", "title": "T", "language": "en", "weapons": [gear | {"id": "x"}]}),
        "characters/one.yaml": f"{fighter}role: pc\nweapons: [x]\n",
    }
    return roll20_files(campaign_of(write_files(folder, files)))


def test_filtered_words_still_display(tmp_path):
    name = "Lance de chevalier transparente, THIS Expression"
    files = armed_with(tmp_path, name, "Perceval")
    check_sheet(files)
    page, paste = files["sheet/sheet.html"].decode(), files["characters/perceval.json"].decode()
    assert f">{name} †</option>" in html.unescape(page)
    assert f"{name} †" in json.loads(files["sheet/translation.json"]).values()
    case = {"own": {"pastes": [paste]}, "click": "attack", "faces": [1, 1]}
    [sheet] = run_node("roll20-worker.js", stdin={"html": page, "cases": [case | {"target": case["own"]}]})
    assert "Perceval (Lance de chevalier" in sheet["chat"][0]["text"]
    assert "Expression" in sheet["attrs"].values()


def test_an_escape_before_a_filtered_word_survives():
    text = "\this \x1eval <ookie parenthis"
    assert json.loads(unfiltered_json(text)) == text
    assert not FILTERED.search(unfiltered_json(text))


def test_hostile_names_add_no_syntax(tmp_path):
    hostile, tame = armed_with(tmp_path / "a", HOSTILE, HOSTILE), armed_with(tmp_path / "b", "Pike", "Ann")
    check_sheet(hostile)
    assert b"<img" not in hostile["macros.txt"]
    syntax = r"[\[\]{}|,#<>&\n]| --|^[!/]"
    found = [re.findall(syntax, files["macros.txt"].decode(), re.MULTILINE) for files in (hostile, tame)]
    assert found[0] == found[1]
    assert chat_text("/a\r\n!b --c") == "／a !b ‐‐c"
