from dataclasses import replace

from tests.targets.fight.screen import HOSTILE, arena, html_of, person
from vttbridge.model.encounters import Encounter


def test_an_encounter_loads_in_one_step_and_doubles_no_player(visit):
    campaign = arena("mega")
    ann, cy, bob, _ = campaign.characters
    armed = person(campaign, "bob", "Bob", weapons=["axe", "pistol", "knife"])
    axe, *others = armed.weapons
    own = axe.model_copy(update={"entry": axe.entry.model_copy(update={"id": "own-axe"})})
    armed = armed.model_copy(update={"weapons": (own, *others)})
    ambush = Encounter((ann, cy), (bob, armed), id="ambush", name=f"Qx {HOSTILE}", gm_notes="Qxplot")
    html = html_of(replace(campaign, encounters=(ambush,)))
    assert b"Qxplot" not in html
    screen = visit(html)
    screen.add("ann")
    screen.press("#add")
    assert screen.texts("[data-encounter]") == [ambush.name]
    screen.press("[data-encounter=ambush]")
    assert screen.texts(".fighter.players .named b") == ["Ann", "Cy"]
    assert screen.texts(".fighter.opponents .named b") == ["Bob 1", "Bob 2"]
    screen.press("#undo")
    assert screen.texts(".named b") == ["Ann"]
    screen.press("#redo")
    screen.page.reload()
    screen.set_initiatives(2, 1, 8, 9)
    assert "Bob 2" in screen.turn()
    assert screen.page.input_value("#weapon") == "own-axe"
    with screen.page.expect_popup() as popup:
        screen.press("#show-players")
    assert popup.value.locator("li b").all_text_contents() == ["Bob 2", "Bob 1", "Ann", "Cy"]
    assert not any(secret in popup.value.title() + popup.value.inner_html("body") for secret in ("Qx", "Axe"))
