"""What comes after the roll: slips of the hand, fighters who come and go, and files that change."""

from dataclasses import replace

from tests.targets.fight.screen import arena, arena_html, html_of, person


def test_a_double_click_counts_once(visit):
    screen = visit(arena_html("mega"))
    page = screen.page
    page.dblclick("#add")
    for id_ in ("ann", "bob", "cy"):
        page.dblclick(f"[data-character={id_}]")
    page.dblclick("#close")
    page.dblclick("#next")
    page.dblclick("#swap")
    assert (list(screen.healths()), screen.turn()) == (["Ann", "Bob", "Cy"], "Round 1 Bob")
    assert screen.text("#attacker option:checked") == "Ann"
    with screen.fighter("Bob"):
        page.locator(".level button").first.dblclick()
    assert screen.healths()["Bob"] == "6/7"
    # As on a phone that does not count taps.
    page.locator("#next").evaluate(
        """next => [1, 2].map(() => new PointerEvent('pointerdown', {pointerType: 'touch'})).forEach(touch => {
            next.dispatchEvent(touch);
            next.dispatchEvent(new MouseEvent('click', {detail: 1}));
        })"""
    )
    assert screen.turn() == "Round 1 Cy"


def test_an_attack_outlasts_a_reload_and_a_redo_but_not_its_target(visit):
    screen = visit(arena_html("mega"))
    page = screen.page
    screen.add("ann", "bob", "cy")
    screen.target("Cy")
    screen.set("#option-bonus", 1)
    page.fill("#dice-attack", "5 5")
    page.reload()
    assert (screen.text(".target:has(:checked) b"), page.input_value("#option-bonus")) == ("Cy", "1")
    for button in ("#roll", "#undo", "#redo", "#roll"):
        screen.press(button)
    assert screen.text(".result").count("Roll: 5, 5") == 1
    screen.row("Cy").locator("button").press("Enter")
    screen.press("#remove")
    assert (page.input_value("#dice-attack"), screen.texts(".in-hand, .amend")) == ("", [])


def test_fighters_come_and_go_in_mid_round(visit):
    screen = visit(arena_html("mega"))
    page = screen.page

    def remove(name):
        screen.row(name).locator("button").press("Enter")
        screen.press("#remove")

    screen.add("ann", "bob", "cy")
    screen.set_initiatives(9, 8, 7)
    with screen.fighter("Bob"):
        page.select_option("#status-id", "paralysed")
        screen.press("#add-status")
    screen.press("#next")
    with screen.fighter("Bob"):
        screen.press(".cure")
    screen.add("ann")
    screen.set_initiatives(9, 8, 7, 20)
    assert screen.turn() == "Round 1 Cy"
    remove("Ann 2")
    remove("Cy")
    assert screen.turn() == "Round 2 Ann"
    screen.set("#option-bonus", 20)
    screen.type_dice(attack="6 6")
    screen.press(".apply")
    assert screen.text("#beaten") == "Opponents: down."


def test_a_hit_changed_a_round_later_uses_no_new_parry(visit):
    screen = visit(arena_html("mage"))
    screen.add("ann", "bob")
    screen.page.select_option("#weapon", "dagger")
    counts = [int(text.split("(")[1].split("d")[0]) for text in screen.texts("#dice label")]
    screen.type_dice(attack="9" * counts[0], defence="2" * counts[1])
    assert "Parries 0" in screen.row("Bob").text_content()
    for button in ("#next", "#next", ".amend"):
        screen.press(button)
    screen.set("#option-bonus", 0)
    assert screen.texts(".in-hand .problem") == []
    assert "Parries 0" not in screen.row("Bob").text_content()


def test_wounds_copied_into_a_file_count_once_and_new_ones_are_added(visit):
    campaign = arena("mega")

    def rebuilt(*wounds):
        bob = person(campaign, "bob", "Bob", wounds=list(wounds))
        return visit(html_of(replace(campaign, characters=(campaign.characters[0], bob))))

    old = visit(arena_html("mega"))
    old.add("ann", "bob")
    old.type_dice(attack="5 5")
    old.press(".apply")
    copied = rebuilt("serious")
    assert copied.healths()["Bob"] == "3/7"
    copied.press("#next")
    old.page.wait_for_selector("#up:text('Bob')")
    assert old.healths()["Bob"] == "3/7"
    assert rebuilt("superficial", "serious").healths()["Bob"] == "2/7"
