"""A game made, changed and given away in the workbench."""

import random
import shutil
import zipfile

import pytest

from tests.authoring.test_packs import ARMOURY, pack
from tests.support import ROOT, cli, pdf_pages, write_files
from tests.workbench.bench import Client, serious_findings, served, visiting
from vttbridge.editing.house_rules import usual_formula
from vttbridge.language import slug
from vttbridge.model.compendium import Compendium
from vttbridge.reading.game.stock import BUILT_IN
from vttbridge.workbench import memory


def client_of(folder, game="d20", more=""):
    shutil.copytree(ROOT / "compendium" / game / "characters", folder / "characters")
    return Client(write_files(folder, {"campaign.yaml": f"game: {game}\ntitle: Fen\n{more}"}))


def campaign(client):
    return client.bench.workspace.current.campaign


def scores(client):
    own = campaign(client)
    return [own.game.scores(own.tables, one) for one in own.characters]


@pytest.mark.parametrize("game", BUILT_IN)
def test_making_a_game_ones_own_changes_no_figure(tmp_path, game):
    before = scores(client := client_of(tmp_path, game))
    warned = len(client.bench.workspace.current.loaded.problems.found)
    client.post("/api/game/own")
    form = client.get("/api/game")
    assert form["isOwn"] and scores(client) == before
    tried = client.post("/api/game/try")
    assert not tried["faults"] and tried["steps"] and tried["odds"]
    assert len(client.bench.workspace.current.loaded.problems.found) == warned


def test_a_file_that_names_the_old_game_suits_its_copy(tmp_path):
    client = client_of(tmp_path)
    write_files(
        tmp_path,
        {
            "characters/ann.yaml": (tmp_path / "characters/brenna.yaml")
            .read_text("utf-8")
            .replace("id: brenna", "game: d20\nid: ann")
        },
    )
    client.reload()
    client.post("/api/game/own")
    assert "ann" in {one.id for one in campaign(client).characters} and "d20" in campaign(client).game.ids


def test_a_rename_reaches_the_rules_the_screen_and_the_characters(tmp_path):
    before = scores(client := client_of(tmp_path))
    client.post("/api/game/own")
    client.post("/api/game/word", how="rename", group="abilities", id="strength", name="Brawn")
    shown = repr(Compendium(campaign(client)).sections)
    assert "Use Brawn in melee" in shown and "Strength" not in shown
    assert "Brawn" in client.get("/api/game/text", file="rules.txt")["text"]
    assert campaign(client).words.term("abilities", "strength") == "Brawn" and scores(client) == before
    # The third step: back again, and then to a name that is taken.
    client.post("/api/game/word", how="rename", group="abilities", id="strength", name="Raw power")
    assert "Use Raw power in melee" in repr(Compendium(campaign(client)).sections) and scores(client) == before
    assert "a name of Dexterity" in client.refused(
        "/api/game/word", how="rename", group="abilities", id="strength", name="Dexterity"
    )


@pytest.mark.parametrize("seed", range(2))
def test_any_order_of_changes_and_undos_leaves_the_words_that_a_list_would(tmp_path, seed):
    client, chance = client_of(tmp_path), random.Random(seed)
    client.post("/api/game/own")
    model, figures, last = {}, scores(client), None
    for number in range(10):
        how = chance.choice(["add", "add", "rename", "remove", "undo"]) if model else "add"
        id_, name = chance.choice(list(model) or [""]), chance.choice(["Dazed", "Énervé: #", "no"]) + f" {number}"
        if how == "undo":
            if last:
                client.post("/api/undo", step=last[0])
                model, last = last[1], None
            continue
        last = client.post("/api/game/word", how=how, group="statuses", id=id_, name=name)["step"], dict(model)
        if how == "remove":
            del model[id_]
        else:
            model[id_ if how == "rename" else slug(name).replace("-", "_")] = name
        assert {id_: one.en for id_, one in campaign(client).game.vocabulary.groups["statuses"].items()} == model
    assert scores(client) == figures


def test_a_new_action_costs_what_it_says(tmp_path):
    client = client_of(tmp_path)
    client.post("/api/game/own")
    spell = {"name": "Cast", "kind": "Spells", "entry": "Bolt", "dice": "2d4", "paid_with": "Mana", "cost": 4}
    client.post("/api/game/action", action=spell)
    client.post("/api/game/action", action=spell | {"name": "Mend", "effect": "heal", "entry": "Balm", "cost": 7})
    tried = client.post("/api/game/try", action="cast", attacker="brenna", defender="ogre")
    assert len(tried["odds"]) == 7 and any("Mana" in step and "2" in step for step in tried["steps"])
    assert "Mana" in client.post("/api/game/try", action="mend")["faults"][0]["message"]


def test_the_bench_puts_a_fault_on_its_line_and_shows_what_an_edit_does(tmp_path):
    client = client_of(tmp_path)
    client.post("/api/game/own")
    text = client.get("/api/game/text", file="rules.txt")["text"]
    (fault,) = client.post("/api/game/try", changes={"rules.txt": f"{text}\nbroken = nonesuch\n"})["faults"]
    assert (fault["file"], fault["line"]) == ("rules.txt", text.count("\n") + 2)
    constants = client.get("/api/game/text", file="constants.yaml")["text"].replace(
        "base_armour: 10", "base_armour: 12"
    )
    miss = client.post("/api/game/try", changes={"constants.yaml": constants})["odds"][0]
    assert miss["chances"][1] - miss["chances"][0] == pytest.approx(0.1)


@pytest.mark.parametrize("game", ["mega", "mage"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_formula_in_the_gms_words_is_the_games_own(tmp_path, game, language):
    before = scores(client := client_of(tmp_path, game))
    names = campaign(client).game.vocabulary.groups["formulas"]
    texts = {name: usual_formula(campaign(client), name, language) for name in names}
    assert not any("constant." in text or "reflex" in text for text in texts.values())
    client.post("/api/rules", changes={f"formulas/{name}": f"{text} + 0" for name, text in texts.items()})
    assert set(campaign(client).game.changed_formulas) == set(names) and scores(client) == before


def test_a_formula_is_tried_on_every_character(tmp_path):
    client = client_of(tmp_path, "mega")
    said = client.post("/api/rules/check", changes={"formulas/initiative": "10 / (Strength - 9)"})
    assert "Initiative" in (fault := said["byField"]["formulas/initiative"]) and "Brunehaut" in fault
    said = client.post("/api/rules/check", changes={"formulas/hit_points": "max(1, Constitution - 5)"})
    assert "This puts out of the fight: “Tancrède Okoro”." in [one["message"] for one in said["faults"]]


def test_the_campaigns_own_additions(tmp_path):
    client = client_of(tmp_path, "mega", "language: fr\nsections: {Esprit: {Stress: track}}\n")
    nerve = {"name": "Nerf", "type": "formula", "section": "", "most": 0, "formula": "Force - Stress"}
    client.post("/api/additions/fields", changes=[*client.get("/api/additions")["fields"], nerve])
    for kind in ("handout", "random", "things"):
        client.post("/api/additions/new", kind=kind, name=f"Le {kind} : 1/2")
    client.post("/api/additions/synonym", word="Flingue", meaning="Pistolet")
    client.post("/api/gear/save", table="modifiers", changes={"+1": {"cells": {"name": "Brume", "value": "-2"}}})
    client.post("/api/gear/save", table="wounds", changes={"light": {"cells": {"name": "Éraflure"}}})
    own = campaign(client)
    assert [(one.name, one.section) for one in own.game.own_fields] == [("Stress", "Esprit"), ("Nerf", "")]
    assert (len(own.own_tables), len(own.random_tables), [one.is_secret for one in own.handouts]) == (1, 1, [True])
    assert (
        own.tables.by_id["modifiers"]["brume"].value == -2 and own.tables.by_id["wounds"]["light"].name.fr == "Éraflure"
    )
    assert client.get("/api/gear", table="wounds")["rows"] and own.synonyms.has("Flingue")


def test_a_newer_pack_shows_what_it_changes_and_breaks_before_it_replaces_the_old(tmp_path):
    source, client = write_files(tmp_path / "armoury", ARMOURY), client_of(tmp_path / "home", "mega")

    def dropped(name):
        return client.upload(name, pack(source, tmp_path / name).read_bytes())

    write_files(source, {"campaign.yaml": ARMOURY["campaign.yaml"].replace("exclude: [axe]", "")})
    client.post("/api/pack", upload=dropped("armoury.zip"))
    client.post("/api/gear/save", table="weapons", changes={"mortar": {"cells": {"notes": "Loud"}}})
    assert campaign(client).tables.by_id["weapons"]["mortar"].notes.en == "Loud"
    assert "never changed" in client.refused("/api/players/role", ids=["ann"], role="npc")
    write_files(source, {"weapons.csv": ARMOURY["weapons.csv"].replace("Pike;2", "Pike;3")})
    review = client.post("/api/pack/review", upload=dropped("armoury (1).zip"))
    assert review["older"] == "armoury.zip" and [one["names"] for one in review["changes"]] == [["Pike"]]
    write_files(source, {"campaign.yaml": ARMOURY["campaign.yaml"]})
    review = client.post("/api/pack/review", upload=dropped("armoury (2).zip"))
    assert any("axe" in one["message"].lower() and not one["isWarning"] for one in review["faults"])
    assert campaign(client).tables.by_id["weapons"]["pike"].bonus.min == 2


def test_a_newer_game_shows_the_rules_that_differ(tmp_path):
    cli("new-game", game := tmp_path / "thorns", "--from", "d20")
    client = client_of(tmp_path / "home")
    client.post("/api/pack", upload=client.upload("a.zip", pack(game, tmp_path / "a.zip").read_bytes()))
    write_files(game, {"rules.txt": (game / "rules.txt").read_text("utf-8") + "\nluck = 3\n"})
    review = client.post("/api/pack/review", upload=client.upload("b.zip", pack(game, tmp_path / "b.zip").read_bytes()))
    assert (review["older"], review["scores"]) == ("a.zip", ["+luck = 3"])


def test_a_new_game_with_a_spell_is_printed_installed_and_opened_by_a_friend(browser, tmp_path):
    (data := tmp_path / "Foundry/Data/modules").mkdir(parents=True)
    with served(offered=tmp_path / "Thorns") as address, visiting(browser, address) as page:
        page.get_by_text("A new game", exact=True).click()
        page.locator("[name=dice]").select_option("fudge")
        page.locator("[name=damage]").select_option("margin")
        assert not serious_findings(page)
        page.locator("#create").click()
        page.locator("#to-game").click()
        page.get_by_label("Rename Might").fill("Brawn")
        page.keyboard.press("Tab")
        page.get_by_label("Rename Brawn").wait_for()
        page.locator("#tab-actions").click()
        for name, text in {
            "name": "Cast",
            "kind": "Spells",
            "entry": "Thornbolt",
            "paid_with": "Sap",
            "cost": "2",
        }.items():
            page.locator(f"#new-action [name={name}]").fill(text)
        page.locator("#add-action").click()
        page.locator("#to-kind-spells").wait_for()
        assert not serious_findings(page)
        page.locator("#tab-rules").click()
        page.locator("#bench [name=action]").select_option("cast")
        page.locator("#bench").get_by_text("Thornbolt").wait_for()
        page.locator("#editor .cm-content").click()
        page.keyboard.press("Control+End")
        page.keyboard.type("    twice = amo")
        page.locator("#editor .cm-tooltip-autocomplete").get_by_text("amount").wait_for()
        page.locator("#editor .fault").wait_for()
        page.locator("#discard").click()
        page.locator("#editor .fault").wait_for(state="detached")
        page.locator("#to-output").click()
        with page.expect_download(timeout=120_000) as kit:
            page.locator("#print-kit").click()
        with zipfile.ZipFile(kit.value.path()) as printed:
            cards = next(name for name in printed.namelist() if name.endswith("/cards.pdf") or name == "cards.pdf")
            assert "thornbolt" in "".join(pdf_pages(printed.read(cards))).lower()
        memory.remember(foundry=data.parent)
        page.reload()
        page.locator("#install").click()
        page.get_by_text("Installed in Foundry.").wait_for(timeout=120_000)
        page.locator("#to-share").click()
        with page.expect_download() as given:
            page.locator("#pack-game").click()
        given.value.save_as(tmp_path / "thorns.zip")
    assert (data.parent / "systems/vttbridge-thorns/system.json").is_file()
    with served(offered=tmp_path / "Friend") as address, visiting(browser, address) as page:
        page.locator("input[type=file]").set_input_files(tmp_path / "thorns.zip")
        page.get_by_text("It will start from the pack thorns.zip.").wait_for()
        page.locator("#create").click()
        page.locator("#to-kind-spells").click()
        page.get_by_text("Thornbolt").or_(page.locator("input[value=Thornbolt]")).first.wait_for()
    assert cli("check", tmp_path / "Friend").exit_code == 0


def test_a_page_that_is_picked_while_the_campaign_is_still_opening_stays(browser, tmp_path):
    held = []
    with served(offered=tmp_path / "New") as address, visiting(browser, address) as page:
        page.route("**/api/create*", lambda route: held.append((route, route.fetch())))
        page.locator("#create").click()
        page.locator("#to-rules").click()
        while not held:
            page.wait_for_timeout(20)
        with page.expect_response("**/api/state*"):
            held[0][0].fulfill(response=held[0][1])
        page.wait_for_load_state()
        page.wait_for_timeout(300)
        assert page.url.endswith("#/rules")
