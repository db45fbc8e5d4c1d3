import gc
import shutil
import weakref
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.support import ROOT, cli_json, write_files
from tests.workbench.bench import Client, serious_findings, served, visiting

HEAD = "# Our table\ngame: mega\ntitle: Mist\n"
BOUT = {"attacker": "ysolde-varga", "defender": "brunehaut-sept"}


def opened(folder, settings=HEAD, language="en"):
    write_files(folder, {"campaign.yaml": settings})
    return Client(folder, language)


def written(folder):
    return (folder / "campaign.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "language", "key", "value"),
    [
        ("mega", "fr", "constants/dice", "3d6"),
        ("mage", "en", "rulings/tens", "double"),
        ("d20", "fr", "formulas/armour_class", "17"),
        ("./joust", "en", "constants/target", "6"),
    ],
)
def test_any_game_shows_the_odds_that_saving_then_gives(tmp_path, game, language, key, value):
    shutil.copytree(ROOT / "tests/third_game/joust", tmp_path / "joust")
    client = opened(tmp_path, f"game: {game}\ntitle: T\nlanguage: {language}\n", language)
    one, other, *_ = (fighter["id"] for fighter in client.get("/api/rules")["fighters"])
    bout = {"attacker": one, "defender": other}
    edited = client.post("/api/rules/odds", changes={key: value}, **bout)
    assert any(row["difference"] for row in edited["outcomes"])
    client.post("/api/rules", changes={key: value})
    assert client.post("/api/rules/odds", baseline="game", **bout) == edited
    assert client.post("/api/rules/odds", weapon=client.get("/api/rules")["weapons"][-1]["id"])["outcomes"]


def test_earlier_versions_of_the_rules_do_not_pile_up_in_memory(tmp_path):
    client, versions = opened(tmp_path, "game: d20\ntitle: T\n"), []
    for armour in range(11, 31):
        client.post("/api/rules", changes={"constants/base_armour": str(armour)})
        versions.append(weakref.ref(client.bench.workspace.current.campaign.game))
    gc.collect()
    # The last few stay in caches, Python's own among them.
    assert [version() is not None for version in (*versions[:5], versions[-1])] == [False] * 5 + [True]


def test_the_figures_are_those_of_the_commands(tmp_path):
    shutil.copytree(ROOT / "compendium/mega/characters", tmp_path / "samples")
    files = [tmp_path / f"samples/{id_}.yaml" for id_ in BOUT.values()]
    client = opened(tmp_path)
    changes = {
        "formulas/hit_points": "constitution + strength",
        "classes": [{"name": "Psi", "like": "energy"}],
        "skills": [{"name": "Heavy weapons", "like": "shooting"}],
    }
    odds, duel = (client.post(f"/api/rules/{path}", changes=changes, **BOUT) for path in ("odds", "duel"))
    assert "Hit points" in [row["label"] for row in odds["scores"][0]["rows"]]
    client.post("/api/rules", changes=changes)
    exact = cli_json("odds", *files)
    assert [row["chances"][1] for row in odds["outcomes"]] == [float(Fraction(x)) for x in exact["outcomes"].values()]
    assert duel["endings"][0]["chances"][1] == cli_json("duel", *files)["first"]


def test_the_way_back_leaves_the_file_as_it_was(tmp_path):
    client = opened(tmp_path)
    changes = {
        "constants/defences/ranged/divisor": "1",
        "constants/defences/blades/specialised": "no",
        "constants/ranged_skills": ["thrown", "shooting"],
        "rulings/tie": "graze",
        "formulas/initiative": "max(Reflex, Decision)",
        "groups": [{"name": "Weather"}],
        "house_rules": "A double 6: disarmed.\n\n# Really",
    }
    client.post("/api/rules", changes=changes)
    form = client.get("/api/rules")
    rules = [*form["rulings"], *form["formulas"], *(part for one in form["constants"] for part in one["parts"])]
    changed = [rule for rule in rules if rule["value"] != rule["usual"]]
    assert {rule["key"]: rule["value"] for rule in changed} == dict(list(changes.items())[:5])
    assert (form["prose"], form["added"][-1]["value"][0]["name"]) == (changes["house_rules"], "Weather")
    client.post(
        "/api/rules", changes={rule["key"]: rule["usual"] for rule in changed} | {"groups": [], "house_rules": ""}
    )
    assert written(tmp_path) == HEAD


def test_each_fault_is_at_its_field_and_nothing_is_saved(tmp_path):
    client = opened(tmp_path)
    changes = {"constants/dice": "many", "formulas/hit_points": "strenght * 2", "constants/target": "8"}
    faults = client.post("/api/rules/check", changes=changes)["byField"]
    assert faults.keys() == {"constants/dice", "formulas/hit_points"}
    assert "strenght" in faults["formulas/hit_points"]
    assert client.refused("/api/rules", changes=changes)
    assert "no rule called" in client.refused("/api/rules", changes={"title": "Other"})
    assert written(tmp_path) == HEAD


@pytest.mark.parametrize(
    "own",
    [
        "",
        "wounds:\n  Légère: {penalty: 3}  # harsh\n",
        "modifiers:\n  - {name: Fog, value: -2}\n  - {id: zigzag, applies: any}\n",
    ],
)
def test_figures_of_the_tables_change_and_go_back(tmp_path, own):
    client = opened(tmp_path, HEAD + own)

    def figures():
        rows = [row for table in client.get("/api/rules")["tables"] for row in table["rows"]]
        return {one["key"]: one["value"] for row in rows for one in row["figures"]}

    before, gap = figures(), {"wounds/light/total": "4 to 7"}
    assert client.post("/api/rules/check", changes=gap)["byField"].keys() == {"wounds"}
    changes = gap | {"wounds/serious/total": "8 to 13", "wounds/serious/incapacitates": "yes"}
    changes |= {"modifiers/zigzag/value": "-5", "modifiers/running/value": "-3"}
    client.post("/api/rules", changes=changes)
    assert figures() == before | changes
    client.post("/api/rules", changes={key: before[key] for key in changes})
    assert written(tmp_path) == HEAD + own


def test_outcomes_stay_in_order_when_one_becomes_impossible(tmp_path):
    changes = {"formulas/wound_total": "if(roll > 7, 20, 5)"}
    shown = [row["label"] for row in opened(tmp_path).post("/api/rules/odds", changes=changes, **BOUT)["outcomes"]]
    wounds = [name for name in ("No wound", "Superficial", "Light", "Serious", "Mortal") if name in shown]
    assert shown[-len(wounds) :] == wounds
    assert len(wounds) > 2


def test_what_is_written_in_both_languages_keeps_the_other(tmp_path):
    both = "house_rules: {en: Old, fr: Ancien}\nclasses: [{name: {en: Mind, fr: Esprit}, also: [Psi]}]\n"
    client = opened(tmp_path, HEAD + both)
    classes = client.get("/api/rules")["added"][1]["value"]
    client.post("/api/rules", changes={"house_rules": "New", "classes": [*classes, {"name": "Cold"}]})
    assert written(tmp_path) == HEAD + both.replace("Old", "New").replace("[Psi]}", "[Psi]}, Cold")


def test_a_rule_is_tried_saved_and_used_by_a_new_encounter(browser, tmp_path):
    shutil.copytree(ROOT / "compendium/d20/characters", tmp_path / "characters")
    write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: Keep\n"})
    with served(tmp_path) as address, visiting(browser, address, "rules/constants") as page:
        armour = page.get_by_label("Base armour class")
        armour.fill("x")
        expect(armour).to_have_attribute("aria-invalid", "true")
        armour.fill("14")
        page.reload()
        expect(page.locator("#attack-odds")).to_contain_text("+20.0")
        assert not serious_findings(page)
        page.click("#save")
        expect(page.locator("#save")).to_be_hidden()
        expect(page.get_by_role("button", name="Back to the game’s: 10")).to_be_visible()
        page.click("#to-encounters")
        page.click("#new-encounter")
        page.fill("[name=name]", "The gate")
        page.click("#add-npc")
        page.get_by_role("spinbutton").fill("2")
        expect(page.locator(".figures").last).to_contain_text("Bandit 2", timeout=30_000)
        assert not serious_findings(page)
        page.dblclick("#save")
        page.wait_for_url("**/the-gate")
        assert "2 x Bandit" in (tmp_path / "encounters/the-gate.yaml").read_text(encoding="utf-8")
        page.click("#delete")
        expect(page.locator(".empty")).to_contain_text("No encounter yet")
        page.click("#undo")
        expect(page.locator(".gauges")).to_contain_text("±", timeout=30_000)
    assert [path.name for path in (tmp_path / "encounters").iterdir()] == ["the-gate.yaml"]
