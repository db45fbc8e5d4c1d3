"""What takes three ordinary actions in a row."""

import pytest

from tests.targets.fight.screen import PHONE, arena_html


def duel(visit, game="mega", initiatives=(9, 5), ids=("ann", "bob"), **more):
    screen = visit(arena_html(game), **more)
    screen.add(*ids)
    screen.set_initiatives(*initiatives)
    return screen


def afflict(screen, name, length, unit="rounds"):
    with screen.fighter(name):
        screen.page.select_option("#status-id", index=0)
        screen.page.fill("#status-length", str(length))
        screen.page.select_option("#status-unit", unit)
        screen.press("#add-status")


def turns(screen, count):
    return [(screen.turn(), screen.press("#next"))[0] for _ in range(count)]


@pytest.mark.parametrize("button", ["#swap", "#next"])
def test_of_two_who_are_tied_the_second_may_be_resolved_first(visit, button):
    screen = duel(visit, initiatives=(7, 7))
    odds = screen.text("#odds")
    screen.press("#swap")
    screen.type_dice(attack="5 5")
    screen.press(".apply")
    screen.press(button)
    assert screen.text("#odds").count("%") and screen.texts("#odds li")[0] in odds
    screen.type_dice(attack="1 1")
    screen.press("#next")
    assert screen.turn() == "Round 2 Ann"


def test_retyping_a_die_amends_the_result(visit):
    screen = duel(visit)
    screen.type_dice(attack="5 5")
    screen.type_dice(attack="5 4")
    assert screen.page.locator(".result").count() == 1
    assert "Roll: 5, 4" in screen.text(".result")


def test_one_who_waits_acts_after_one_who_attacks(visit):
    screen = duel(visit)
    for name in ("Ann", "Bob"):
        with screen.fighter(name):
            screen.page.select_option("#own-declares", "wait" if name == "Ann" else "attack")
    assert turns(screen, 3) == ["Round 1 Bob", "Round 1 Ann", "Round 2 Ann"]


def test_an_answering_blow_does_not_ask_for_the_other(visit):
    screen = duel(visit)
    for name in ("Ann", "Bob"):
        with screen.fighter(name):
            screen.page.select_option("#own-declares", "attack")
    for asks in (True, False):
        screen.page.select_option("#weapon", "knife")
        screen.type_dice(attack="1 1")
        assert ("at the same time" in screen.text(".in-hand")) == asks
        screen.press("#swap")


@pytest.mark.parametrize(
    ("name", "expected"), [("Bob", ["1 Ann", "1 Cy", "2 Ann", "2 Bob"]), ("Ann", ["1 Bob", "1 Cy", "2 Ann", "2 Bob"])]
)
def test_a_round_of_paralysis_costs_one_turn(visit, name, expected):
    screen = duel(visit, initiatives=(9, 5, 2), ids=("ann", "bob", "cy"))
    afflict(screen, name, 1)
    assert turns(screen, 4) == [f"Round {one}" for one in expected]


@pytest.mark.parametrize("button", ["#new-fight", "#next-fight"])
def test_undoing_a_new_fight_goes_back_to_the_last(visit, button):
    screen = duel(visit)
    screen.press("#show-fights")
    screen.press(button)
    screen.press("#undo")
    assert list(screen.healths()) == ["Ann", "Bob"]
    screen.press("#redo")
    assert "Bob" not in screen.healths()


def seen_by_players(screen):
    with screen.page.expect_popup() as players:
        screen.press("#show-players")
    return players.value


def test_what_is_hidden_stays_so_and_renames_nobody(visit):
    screen = duel(visit)
    screen.press("#add")
    screen.page.check("#add-hidden")
    for id_ in ("bob", "cy"):
        screen.press(f"[data-character={id_}]")
    screen.press("#close")
    players = seen_by_players(screen)
    assert players.locator("b").all_text_contents() == ["Ann", "Bob"]
    afflict(screen, "Ann", 10, "minutes")
    screen.press("#show-fights")
    screen.press("#next-fight")
    assert players.locator("b").all_text_contents() == ["Ann"]
    assert "10 min" in screen.row("Ann").inner_text().replace("\xa0", " ")


def test_the_players_see_every_one_of_many_fighters(visit):
    screen = duel(visit, ids=("ann", *["bob"] * 13))
    assert seen_by_players(screen).evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_phone_keeps_the_dice_and_the_log_readable(visit):
    screen = duel(visit, size=PHONE)
    screen.show("attack")
    screen.page.set_viewport_size({"width": 360, "height": 640})
    screen.press("#situation summary")
    screen.page.evaluate("scrollTo(0, 0)")
    assert screen.is_in_view("#roll")
    screen.press("#show-log")
    assert screen.page.locator("#summary tbody th").first.bounding_box()["width"] > 80


def test_a_weapon_is_made_up_and_a_lent_one_takes_any_bonus_of_its_range(visit):
    screen = duel(visit)
    with screen.fighter("Ann"):
        screen.press("#weapon-figures summary")
        screen.set("#entry-bonus", 9)
        screen.set("#weapon-name", "Anvil")
    screen.type_dice(attack="4 4")
    assert "Anvil" in screen.text(".result h3") and "9" in screen.text(".result ol")
    screen.press(".discard")
    screen.page.select_option("#weapon", "heavy-laser")
    odds = screen.text("#odds")
    with screen.fighter("Ann"):
        screen.press("#weapon-figures summary")
        screen.set("#carried-bonus", screen.page.get_attribute("#carried-bonus", "placeholder").partition("–")[2])
    assert screen.text("#odds") != odds
