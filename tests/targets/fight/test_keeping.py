"""No rebuild, tab, other campaign or bad file loses a fighter."""

import json
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from tests.support import campaign_of
from tests.targets.fight.screen import arena, arena_html, example, html_of, person

# As the first fight screen stored it.
RELEASED = (Path(__file__).parent / "released-fight.json").read_text(encoding="utf-8")


def recast(*characters):
    return html_of(replace(arena("mega"), characters=characters))


def wounded_bob(visit):
    screen = visit(arena_html("mega"))
    screen.add("ann", "bob")
    screen.type_dice(attack="5 5")
    screen.press(".apply")
    return screen


def test_rebuilds_apply_and_erase_nobody(visit):
    campaign, screen = arena("mega"), wounded_bob(visit)
    screen.page.select_option("#weapon", "knife")
    ann = person(campaign, "ann", "Ann", "pc", weapons=["axe", "pistol", "knife"], skills={"blades": 9})
    rebuilt = visit(recast(ann, person(campaign, "bob", "Bob", wounds=["light"])))
    assert rebuilt.healths() == {"Ann": "7/7", "Bob": "1/7"}
    assert rebuilt.page.input_value("#weapon") == "knife"
    assert rebuilt.texts(".scores")[0] != screen.texts(".scores")[0]
    assert visit(recast(ann, person(campaign, "bop", "Bop"))).healths() == {"Ann": "7/7", "Bop": "3/7"}
    assert visit(recast(campaign.characters[3])).healths() == {"Ann": "7/7", "Bob": "3/7"}


def test_two_campaigns_with_one_id_have_a_fight_each(visit):
    first = wounded_bob(visit)
    second = visit(recast(person(arena("mega"), "ann", "Anna"), person(arena("mega"), "zed", "Zed")), name="b.html")
    assert second.healths() == {}
    second.add("zed")
    first.page.reload()
    assert first.healths() == {"Ann": "7/7", "Bob": "3/7"}


def test_an_old_tab_follows_and_overwrites_nothing(visit):
    old = wounded_bob(visit)
    new = visit(recast(*arena("mega").characters, person(arena("mega"), "zed", "Zed")))
    new.add("zed")
    expect(old.row("Zed")).to_be_visible()
    # A tab that slept through a change must merge when it wakes.
    old.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    old.page.reload()
    new.add("cy")
    assert "Cy" not in old.healths()
    old.page.wait_for_function("() => Object.values(localStorage).join().split('\"add\"').length === 5")
    old.press("#next")
    expect(new.page.locator("#up")).to_have_text("Bob")
    assert old.healths() == new.healths() == {"Ann": "7/7", "Bob": "3/7", "Zed": "7/7", "Cy": "7/7"}


def test_a_new_fight_keeps_the_last_and_may_keep_the_party(visit):
    screen = wounded_bob(visit)
    screen.press("#next")
    screen.type_dice(attack="4 4")
    screen.press(".apply")
    healths = screen.healths()
    screen.press("#show-fights")
    screen.press("#next-fight")
    assert screen.healths() == {"Ann": healths["Ann"]} != {"Ann": "7/7"}
    screen.press("#show-fights")
    assert screen.serious_findings() == []
    screen.press(".reopen")
    screen.page.reload()
    assert screen.healths() == healths
    screen.press("#show-fights")
    screen.press(".forget")
    assert screen.texts(".forget") == ["Delete for good?"]
    screen.press(".forget")
    assert screen.page.evaluate("Object.keys(localStorage).filter(key => key.includes(':fights:')).length") == 1


def test_a_fight_of_the_first_screen_opens_whole(visit):
    screen, key = visit(html_of(example("mega"))), "vttbridge/mega/brume-sur-orion"
    page = screen.page

    def store(text):
        page.evaluate("([key, text]) => { localStorage.clear(); localStorage.setItem(key, text); }", [key, text])
        page.reload()

    store(RELEASED)
    assert screen.healths() == {
        "Maëlle Kerdraon": "7/7",
        "Garde du spatioport 1": "4/6",
        "Garde du spatioport 2": "6/6",
    }
    assert page.locator(".fighter > input").first.input_value() == "12"
    screen.press(".apply")
    page.reload()
    assert list(screen.healths().values()) == ["7/7", "4/6", "4/6"]
    assert page.evaluate("key => localStorage.getItem(key)", key) == RELEASED

    hurt = {"wounds": ["gone", "superficial"], "weapons": 3}
    fighters = [None, {"character": "lost", "copy": 1}, {"character": "maelle-kerdraon", "copy": 1, "hurt": hurt}]
    store(json.dumps({"fight": {"fighters": fighters, "results": [3, {}]}, "past": 1}))
    assert (list(screen.healths()), screen.healths()["Maëlle Kerdraon"]) == (["lost", "Maëlle Kerdraon"], "6/7")
    store("{oops")
    assert screen.healths() == {}


def test_without_storage_the_fight_goes_on(visit):
    screen = visit(arena_html("mega"))
    screen.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})")
    screen.page.reload()
    screen.add("ann", "bob")
    assert screen.page.is_visible("#not-saved")
    assert screen.page.is_visible("#odds")


def test_a_saved_fight_opens_elsewhere_and_a_bad_file_is_refused(visit, tmp_path):
    screen, file = wounded_bob(visit), tmp_path / "fight.json"
    screen.add("odd", "odd")
    saved = screen.saved(file)
    assert saved["changes"] == []
    other = visit(recast(), name="b.html")
    other.press("#show-fights")
    for text, reason in (
        ("[", "is not a saved fight"),
        (json.dumps(saved | {"game": "mage"}), "another game"),
        (json.dumps(saved | {"format": 3}), "newer"),
        (json.dumps(saved | {"events": [{"id": "a", "at": 1, "events": [{"type": "add"}]}]}), "damaged"),
        (" " * (5 * 2**20 + 1), "5 MB"),
    ):
        (tmp_path / "bad.json").write_text(text)
        other.page.set_input_files("#open-file", tmp_path / "bad.json")
        expect(other.page.locator("#bad-file")).to_contain_text(reason)
    other.page.set_input_files("#open-file", file)
    expect(other.row("Bob")).to_be_visible()
    assert other.healths() == screen.healths()


def test_wounds_go_back_into_the_campaign_and_count_once(visit, tmp_path):
    folder = tmp_path / "campaign"
    for name in ("characters", "fights"):
        (folder / name).mkdir(parents=True)
    (folder / "campaign.yaml").write_text("game: mega\ntitle: Arena\n")
    for name in ("Ann", "Bob"):
        scores = "characteristics: {reflex: 7, adaptation: 6, strength: 4, constitution: 7}"
        (folder / f"characters/{name}.yaml").write_text(f"name: {name}\n{scores}\nweapons: [pistol]\n")
    screen = visit(html_of(campaign_of(folder)))
    screen.add("ann", "bob")
    screen.type_dice(attack="4 4")
    screen.press(".apply")
    healths = screen.healths()
    assert healths["Bob"] != "7/7"
    screen.saved(folder / "fights/first.json")

    rebuilt = visit(html_of(campaign_of(folder)))
    assert rebuilt.healths() == healths
    rebuilt.press("#show-fights")
    rebuilt.press("#new-fight")
    rebuilt.add("ann", "bob")
    assert rebuilt.healths() == healths
