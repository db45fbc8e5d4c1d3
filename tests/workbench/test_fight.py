import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support import DATA
from tests.targets.fight.screen import Screen
from tests.workbench.bench import Client, served, visiting
from vttbridge.editing.snapshot import Snapshot

ELOISE = "personnages/eloise.yml"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "campaigns/nuits-de-lutece", tmp_path / "campaign")


def eloise(folder):
    return Snapshot(folder).campaign.characters[0]


def fight_of(client, *steps, crosses=1, id_="one", saved="2030-01-01T20:00:00Z"):
    [story] = client.post("/api/fight")["stories"].values()
    start = next(one for one in story["changes"] if one["source"] == "file")
    hurt = start | {"id": "hurt", "source": "fight", "at": 5, "to": story["written"] | {"crosses": crosses}}
    about = {
        "vttbridge": "fight",
        "format": 2,
        "game": "mage",
        "campaign": "an-earlier-title",
        "id": id_,
        "saved": saved,
    }
    return about | {"changes": [start, hurt], "events": [{"id": step, "at": 1, "events": []} for step in steps]}


def test_a_fight_keeps_its_file_and_stays_out_of_the_history(folder):
    client = Client(folder)
    client.post("/api/fight", keep=fight_of(client, "a", id_="../x"))
    [file] = (folder / "fights").iterdir()
    renamed = file.rename(file.with_name("The docks.json"))
    client.post("/api/fight", keep=fight_of(client, "a", "b", crosses=2, id_="../x"))
    assert list((folder / "fights").iterdir()) == [renamed]
    assert eloise(folder).crosses == 2
    assert client.bench.workspace.history.step(1) is None

    assert client.post("/api/fight", delete="../x")["fights"] == []
    assert eloise(folder).crosses == 0
    client.bench.workspace.undo(1)
    assert eloise(folder).crosses == 2


def test_a_screen_that_is_behind_gets_the_steps_it_lacks(folder):
    client = Client(folder)
    client.post("/api/fight", keep=fight_of(client, "a", "b"))
    answer = client.post("/api/fight", keep=fight_of(client, "a", "c", crosses=3), seen={"one": 2})
    assert [step["id"] for step in answer["fights"][0]["log"]] == ["a", "b"]
    assert eloise(folder).crosses == 1


def test_a_fight_that_would_break_the_campaign_is_not_written(folder):
    client = Client(folder)
    assert client.refused("/api/fight", keep=fight_of(client, "a", crosses="many"))
    assert not (folder / "fights").exists()


def test_a_damaged_file_is_not_taken_for_a_deleted_one(folder):
    (folder / "fights").mkdir()
    (folder / "fights/cut.json").write_text('{"vttbridge": "fight", ')
    client = Client(folder)
    assert not client.post("/api/fight")["isWhole"]
    assert client.http.get("/fight", follow_redirects=False).headers["location"] == "/#/faults"


def test_wounds_come_back_and_count_once(browser, folder):
    one = eloise(folder)

    def hurt(screen):
        with screen.fighter(one.name):
            screen.press("#hurt")

    def shows(screen, count):
        with screen.fighter(one.name):
            expect(screen.page.locator("#wounds-crosses")).to_have_value(str(count), timeout=30_000)

    def settles(screen, count):
        screen.page.wait_for_selector("#filed.saved")
        shows(screen, count)
        assert eloise(folder).crosses == count

    with served(folder) as address, visiting(browser, address, "history") as page:
        page.goto(address.partition("?")[0] + "fight")
        screen = Screen(page)
        screen.add(one.id)
        hurt(screen)
        hurt(screen)
        settles(screen, 2)
        page.reload()
        shows(screen, 2)
        page.keyboard.press("Control+z")
        settles(screen, 1)
        with page.expect_popup() as players:
            screen.press("#show-players")
        assert one.name in players.value.inner_text("#stage")

        # As when the workbench is closed, a fight goes on and the next begins.
        page.route("**/api/fight", lambda route: route.fulfill(status=200, body="closed"))
        hurt(screen)
        page.wait_for_selector("#not-filed")
        screen.press("#show-fights")
        screen.press("#next-fight")
        hurt(screen)
        assert eloise(folder).crosses == 1
        page.unroute("**/api/fight")
        # A workbench that had really closed would have ended the page's wait for news.
        (folder / "campaign.yaml").write_bytes((folder / "campaign.yaml").read_bytes() + b"\n")
        settles(screen, 3)
        files = sorted((folder / "fights").iterdir(), key=lambda path: json.loads(path.read_bytes())["saved"])
        assert len(files) == 2

        page.evaluate("localStorage.clear()")
        page.reload()
        shows(screen, 3)
        page.wait_for_function("() => Object.keys(localStorage).some(key => key.includes(':filed:'))")

        files[1].unlink()
        expect(page.locator(".fighter")).to_have_count(0, timeout=30_000)
        screen.add(one.id)
        settles(screen, 2)

        with (folder / ELOISE).open("a", encoding="utf-8") as file:
            file.write("\ncrosses: 4\n")
        shows(screen, 4)
        hurt(screen)
        settles(screen, 5)
