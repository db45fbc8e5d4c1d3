"""Dice, options, turns and conditions: no roll is lost, and nothing passes from one attack to the next."""

from dataclasses import replace

from tests.support import campaign_of
from tests.targets.fight.screen import PHONE, arena, arena_html, html_of


def test_dice_are_never_thrown_away(visit):
    screen = visit(arena_html("mega"))
    page = screen.page
    screen.add("ann", "bob", "cy")
    page.fill("#dice-attack", "5 5")
    page.dblclick("#roll")
    page.click("#roll")
    assert screen.text(".result").count("Roll: 5, 5") == 1
    screen.press(".apply")
    assert (screen.healths()["Bob"], page.input_value("#dice-attack")) == ("3/7", "")

    screen.press("#undo")
    assert page.input_value("#dice-attack") == "5 5"
    screen.set("#option-bonus", -3)
    assert screen.text(".result").count("Roll: 5, 5") == 1
    assert screen.text(".result .health") == "7 → 5/7"

    # That hit waits while other attacks are made, and through a turn and a reload.
    screen.target("Cy")
    assert (page.input_value("#dice-attack"), page.input_value("#option-bonus")) == ("", "")
    screen.type_dice(attack="13")
    assert "or their total" in screen.text("#bad-dice")
    screen.type_dice(attack="10")
    assert "total 10" in screen.text(".in-hand")
    screen.press("#next")
    page.reload()
    assert screen.text("#waiting h3") == "2 results are waiting"
    screen.press("#apply-all")
    assert screen.healths() == {"Ann": "7/7", "Bob": "5/7", "Cy": "3/7"}


def test_options_and_dice_belong_to_one_attack(visit):
    screen = visit(arena_html("mega"))
    page = screen.page
    screen.add("ann", "cy", "bob")
    assert screen.text(".target:has(:checked) b") == "Bob"
    page.select_option("#weapon", "knife")
    page.check("#option-thrill")
    screen.type_dice(attack="1 1", defence="6 6")
    assert screen.text(".blow strong") == "Miss"
    page.fill("#dice-attack", "6 6")
    assert page.input_value("#dice-defence") == "6 6"
    screen.set("#option-bonus", 5)
    screen.set("#attacker-actions", 2)
    assert screen.texts("#situation summary .tag") == ["Free bonus 5", "Actions this round 2", "Thrill"]
    page.select_option("#attacker", label="Cy")
    assert (screen.texts("#situation summary .tag"), page.input_value("#dice-attack")) == ([], "")

    turns = []
    for _ in range(4):
        screen.press("#next")
        turns.append(screen.turn())
    assert turns == ["Round 1 · phase 1/2 Cy", "Round 1 · phase 1/2 Bob", "Round 1 · phase 2/2 Ann", "Round 2 Ann"]
    assert (page.input_value("#weapon"), page.input_value("#attacker-actions")) == ("knife", "")


def test_initiative_and_removal(visit):
    screen = visit(arena_html("mega"), PHONE)
    page = screen.page
    screen.add("ann", "cy", "bob")
    screen.set_initiatives("x")
    assert screen.is_in_view(".fighter .problem")
    screen.set_initiatives(1, 40)
    for _ in range(2):
        screen.press("#roll-initiative")
        first, rolled, last = (int(field.input_value()) for field in page.locator(".fighter > input").all())
        assert (list(screen.healths()), first, last) == (["Cy", "Bob", "Ann"], 40, 1)
        assert 9 <= rolled <= 19
    screen.row("Cy").locator("button").click()
    page.dblclick("#remove")
    assert list(screen.healths()) == ["Bob", "Ann"]


def test_blows_at_the_same_moment_do_not_spoil_each_other(visit):
    screen = visit(arena_html("mega"))
    page = screen.page
    screen.add("ann", "bob")
    for name in ("Bob", "Ann"):
        with screen.fighter(name):
            screen.press("#edits summary")
            page.locator("#edits").get_by_label("Weapon").select_option("knife")
    page.select_option("#attacker-declares", "attack")
    page.select_option("#target-declares", "wait")
    screen.press("#swap")
    assert [page.input_value(one) for one in ("#weapon", "#attacker-declares")] == ["knife", "wait"]
    page.select_option("#attacker-declares", "attack")
    screen.press("#swap")

    def strike(bonus):
        screen.set("#option-bonus", bonus)
        screen.type_dice(attack="5 5")
        screen.press(".apply")

    def exchange(hand_over, bonus):
        strike(bonus)
        screen.press(hand_over)
        strike(bonus)
        healths = screen.healths()
        assert healths["Ann"] == healths["Bob"] != "7/7"
        screen.press("#next")

    exchange("#swap", 0)
    assert screen.turn() == "Round 2 Ann"
    # On a tie, even one who has just fallen still shoots.
    screen.set_initiatives(9, 9)
    for _ in range(2):
        page.select_option("#weapon", "pistol")
        screen.press("#swap")
    exchange("#next", 20)
    assert page.locator(".fighter.down").count() == 2


def test_paralysis_and_other_conditions(visit, tmp_path):
    (tmp_path / "campaign.yaml").write_text("game: mega\ntitle: Arena\n")
    (tmp_path / "weapons.yaml").write_text("- {name: Stunner, paralysis: 2d6}\n")
    screen = visit(html_of(replace(campaign_of(tmp_path), characters=arena("mega").characters)))
    page = screen.page
    screen.add("ann", "bob", "cy")
    page.select_option("#weapon", "stunner")
    assert screen.text("#odds [data-outcome=paralysed] :last-child") in screen.text("#put-out")
    screen.type_dice(attack="6 6", paralysis="2 2")
    screen.press(".apply")
    assert screen.text(".fighter .tag") == "Paralysed · 4 min"
    screen.press("#swap")
    assert screen.text("#refusal") == arena("mega").words("refusals.cannot-act", name="Bob")
    with screen.fighter("Cy"):
        page.fill("#status-note", "Dazzled")
        page.fill("#status-length", "1")
        screen.press("#add-status")
    turns = []
    for _ in range(3):
        screen.press("#next")
        turns.append((screen.text("#up"), "Dazzled · 1 round" in screen.texts(".fighter .tag")))
    assert turns == [("Cy", True), ("Ann", True), ("Cy", False)]
    screen.press("#roll-initiative")
    assert screen.row("Bob").locator("input").input_value() == ""
    screen.press("#minutes button:last-child")
    assert "Paralysed" not in screen.text(".fighter .tag")


def test_a_blast_may_catch_its_thrower(visit):
    screen = visit(arena_html("mega"))
    grenade = next(one for one in arena("mega").tables.weapons if one.area and not one.paralysis)
    screen.add("ann", "bob", "cy")
    assert not screen.texts("#more-targets")
    screen.page.select_option("#weapon", grenade.id)
    screen.page.get_by_role("checkbox", name="Ann").check()
    screen.type_dice(attack="6 6")
    screen.press(".apply")
    assert [health != "7/7" for health in screen.healths().values()] == [True, True, False]


def test_mages_defences_are_counted_through_the_round(visit):
    screen = visit(arena_html("mage"))
    page = screen.page
    screen.add("ann", "bob")

    def defence():
        screen.type_dice(attack="6" * int(screen.text("#dice label:first-child").split("(")[1].split("d")[0]))
        lines = screen.texts(".in-hand li")
        page.select_option("#attacker", label="Ann")
        return next(line for line in lines if line.startswith("Defence:"))

    screen.set("#target-dodges", 3)
    assert "Dodge score: 2" in screen.text("#situation .problem")
    screen.set("#target-dodges", 1)
    assert [defence(), defence()] == ["Defence: Dodge.", "Defence: Instinct."]
    page.select_option("#weapon", "dagger")
    assert [defence(), defence()] == ["Defence: Parry.", "Defence: Dodge."]
    assert "Left: Dodges 0, Parries 0" in screen.row("Bob").text_content()
    screen.press("#next")
    assert "(4d10)" in screen.text("#dice label:first-child")
    screen.press("#next")
    screen.press("#show-round")
    screen.set("#round-0-parries", 2)
    assert screen.texts("dialog legend") == ["Ann Left: Parries 3", "Bob Left: Parries 1"]


def test_divided_fire_and_healing(visit):
    screen = visit(arena_html("mage"))
    page = screen.page
    screen.add("ann", "bob", "bob")
    page.select_option("#weapon", "submachine-gun")
    page.get_by_role("checkbox", name="Bob 2").check()
    screen.type_dice(attack="00 0")
    assert "(5)" in screen.text("#bad-dice")
    screen.type_dice(**{"attack": "00099", "defence": "222", "defence-1": "2,2,2"})
    assert "10, 10, 10, 9, 9" in screen.text(".result")
    screen.press(".apply")
    assert [health != "7/7" for health in screen.healths().values()] == [False, True, True]

    with screen.fighter("Ann"):
        page.fill("#amount", "24")
        screen.press("#hurt")
        assert page.input_value("#wounds-crosses") == "24"
        page.locator(".level button").last.click()
        assert screen.text("dialog .health") == "1/7"
        page.fill("#amount", "5")
        screen.press("#heal")
        page.locator(".level button").first.click()
        assert (screen.text("dialog .health"), page.input_value("#wounds-aggravated")) == ("7/7", "0")


def test_improvising(visit):
    screen = visit(arena_html("mega"))
    page = screen.page
    screen.press("#add")
    page.fill("#new-name", "Barman")
    page.select_option("#new-weapon", "shotgun")
    page.select_option("#new-like", "bob")
    screen.press("#add-new")
    with screen.fighter("Barman"):
        assert screen.text(".brief").count("Shotgun") == 1
        screen.press("#edits summary")
        screen.set("#rename", "Joe")
        screen.set("#score-constitution", 9)
        page.select_option("#check-score-0", label="Constitution (9)")
        page.fill("#check-dice", "2 3")
        screen.press("#roll-check")
        assert "5 with +9 against 7 gives 7" in screen.text("#checked")
        for level in (0, 1, 2):
            page.locator(".level").nth(level).locator("button").first.click()
        page.fill("#amount", "5")
        screen.press("#heal")
    assert screen.healths() == {"Joe": "7/9"}
