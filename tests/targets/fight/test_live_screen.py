"""Whole fights on the fight screen, and the page itself."""

import io
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

from tests.support import ROOT, attack_of, campaign_of
from tests.targets.fight.screen import HOSTILE, LAPTOP, PHONE, arena, arena_html, example, html_of
from vttbridge.model.look import Picture


def play_out(screen, in_view=()):
    """Each attacks the target that is offered, in three taps, until only one side stands."""
    page = screen.page
    for _ in range(60):
        if not all(page.locator(f".fighter.{side}:not(.down)").count() for side in ("players", "opponents")):
            return
        assert screen.text("#attacker option:checked") == screen.text("#up")
        if not screen.text("#refusal"):
            page.click("#roll")
            assert all(map(screen.is_in_view, in_view))
            screen.press(".apply, .another")
        page.keyboard.press("n")
    pytest.fail("the fight has no end")


@pytest.mark.parametrize(("size", "language"), [(LAPTOP, "en"), (PHONE, "fr")], ids=["laptop", "phone"])
@pytest.mark.parametrize("game", ["mega", "mage"])
def test_a_whole_fight(visit, game, size, language):
    screen = visit(arena_html(game, language), size)
    page, words = screen.page, arena(game, language).words
    screen.add("ann", "cy", "bob", "odd")
    screen.set_initiatives(30)
    screen.press("#roll-initiative")
    assert screen.turn() == f"{words('live.round', round=1)} Ann"
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    screen.show("attack")
    assert screen.text(".target:has(:checked) b") in ("Bob", HOSTILE)
    page.click("#roll")
    assert screen.serious_findings() == []
    screen.press(".discard")
    play_out(screen, in_view=("#odds", ".result .gauge", ".result .row", "#next"))

    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    assert page.locator("#fight img").count() == 0
    healths, turn = screen.healths(), screen.turn()
    page.reload()
    assert (screen.healths(), screen.turn()) == (healths, turn)
    screen.press("#show-log")
    dealt, taken = (sum(map(int, screen.texts(f"#summary tbody td:nth-child({column})"))) for column in (4, 5))
    left = [text.replace("\N{MINUS SIGN}", "-").split("/") for text in healths.values()]
    assert dealt == taken == sum(int(full) - int(now) for now, full in left) > 0
    assert words("live.round", round=1) in screen.texts("dialog .journal h3")


def test_a_fight_of_d20(visit):
    screen = visit(html_of(campaign_of("d20")))
    screen.add("brenna", "bandit")
    screen.press("#roll-initiative")
    play_out(screen)
    assert screen.page.locator(".fighter.down").count() == 1


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_the_odds_and_the_steps_are_pythons(visit, game):
    campaign, screen = arena(game), visit(arena_html(game))
    ann, _, bob, _ = campaign.characters
    # With no dodge declared, the screen falls back on instinct.
    defence = {"defence": "instinct"} if game == "mage" else {}
    attack, words = attack_of(campaign, ann, bob, bonus=2, **defence), campaign.words
    screen.add("ann", "bob")
    screen.set("#option-bonus", 99)
    screen.page.click("#roll")
    assert "50" in screen.text("#situation .problem")
    assert not screen.texts(".result")
    screen.set("#option-bonus", 2)
    shown = screen.page.eval_on_selector_all(
        "#odds li", "all => all.map(li => [li.dataset.outcome, li.lastChild.textContent])"
    )
    odds = {outcome: chance for outcome, chance in attack.odds().items() if chance}
    assert sorted(id_ for ids, _ in shown for id_ in ids.split()) == sorted(odds)
    assert all(text == words.percent(sum(odds[id_] for id_ in ids.split()), 1) for ids, text in shown)
    faces = {roll.id: [2 if roll.is_defenders else roll.sides] * roll.count for roll in attack.rolls()}
    screen.type_dice(**{id_: " ".join(map(str, numbers)) for id_, numbers in faces.items()})
    assert screen.texts(".result li") == [words(f"steps.{one.id}", **one.values) for one in attack.resolve(faces).steps]


def test_ten_fighters_fit_a_laptop_with_their_portraits_and_scores(visit):
    campaign, picture = example("mega", "fr"), io.BytesIO()
    Image.effect_noise((900, 1200), 60).convert("RGB").save(picture, "jpeg")
    ids = [character.id for character in campaign.characters]
    look = replace(campaign.look, portraits={ids[0]: Picture(picture.getvalue(), "image/jpeg")})
    screen = visit(html_of(replace(campaign, look=look)))
    screen.add(*ids, *ids[1:], *ids[1:])
    assert len(screen.healths()) == 10
    assert all(map(screen.is_in_view, (".fighter:first-child", ".fighter:last-child")))
    assert screen.page.locator(".fighter img").evaluate("async img => (await img.decode(), img.naturalWidth)") == 144
    assert screen.texts(".scores")[0].startswith("Pistolet 13 · Tir ou jet\N{NO-BREAK SPACE}8")


def test_a_fight_by_keyboard_alone(visit):
    screen = visit(arena_html("mega"))
    keyboard = screen.page.keyboard

    def reach(selector):
        for _ in range(60):
            if screen.page.locator(f"{selector}:focus").count():
                return
            keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    for selector in ("#add", "#add-party", "[data-character=bob]"):
        reach(selector)
        keyboard.press("Enter")
    assert screen.serious_findings() == []
    keyboard.press("Escape")
    screen.page.wait_for_selector("#add:focus")
    reach(".fighter:nth-child(2) > input")
    keyboard.type("9\n")
    assert list(screen.healths()) == ["Cy", "Ann", "Bob"]
    assert screen.page.locator(".fighter:first-child > input:focus").count() == 1
    reach("#dice-attack")
    keyboard.type("3 3\n")
    keyboard.press("Enter")
    assert screen.healths()["Bob"] != "7/7"
    keyboard.press("Enter")
    assert screen.turn() == "Round 1 Ann"
    keyboard.press("Control+z")
    assert screen.turn() == "Round 1 Cy"
    keyboard.press("Control+y")
    assert screen.turn() == "Round 1 Ann"


def test_the_players_see_no_score_and_no_secret(visit):
    screen = visit(arena_html("mega"))
    screen.add("ann", "odd", "bob")
    with screen.page.expect_popup() as popup:
        screen.press("#show-players")
    screen.type_dice(attack="5 5")
    screen.press(".apply")
    with screen.fighter("Bob"):
        screen.press("#edits summary")
        screen.page.check("#hide")
        assert screen.serious_findings() == []
    with screen.fighter("Ann"):
        screen.page.fill("#status-note", "Poisoned in secret")
        screen.press("#add-status")
    screen.press("#next")
    players = popup.value
    assert players.locator("li b").all_text_contents() == ["Ann", HOSTILE]
    assert players.locator(".look").all_text_contents() == ["Unhurt", "Badly hurt"]
    assert players.text_content("[aria-current=true] b") == HOSTILE
    assert not any(secret in players.inner_html("body") for secret in ("Bob", "Poisoned", "Pistol"))
    assert players.locator("script, img").count() == 0
    assert not any(letter.isdigit() for letter in players.text_content("ol"))


def test_without_characters_the_tables_are_searched_and_fighters_improvised(visit):
    screen = visit(html_of(replace(campaign_of("mage", "fr"), characters=())))
    assert screen.page.is_visible("#hint")
    screen.page.fill("#search", "EPEE hache")
    rows = screen.texts("tbody tr:visible")
    assert rows
    assert all("Épée" in row for row in rows)
    assert screen.serious_findings() == []
    screen.press("#add")
    screen.page.fill("#new-count", "2")
    screen.press("#add-new")
    assert screen.healths() == {"Inconnu 1": "7/7", "Inconnu 2": "7/7"}


def test_another_process_makes_the_same_bytes_without_weasyprint():
    code = (
        "import sys; from tests.targets.fight.screen import arena_html;"
        "sys.stdout.buffer.write(arena_html('mage')); assert 'weasyprint' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, cwd=ROOT)
    assert done.stdout == arena_html("mage")
    assert b"Includes Preact" in done.stdout
