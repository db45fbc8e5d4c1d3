"""Drives the fight screen from a file, as a GM does."""

import json
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from tests.support import DATA, ROOT, campaign_of, character_of
from vttbridge.model.compendium import Compendium
from vttbridge.targets.fight.live_screen import live_screen_html

PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1366, "height": 768}
FOLDERS = {"mega": "brume-sur-orion", "mage": "nuits-de-lutece"}
HOSTILE = '</script><img src=x> url("font:x") {name}' + "W" * 30
_SCORES = {
    "mega": {
        "characteristics": {"reflex": 7, "adaptation": 6, "strength": 4, "constitution": 7},
        "skills": {"unarmed": 4, "blades": 4, "shooting": 4},
    },
    "mage": {
        "attributes": {"strength": 3, "dexterity": 3, "stamina": 1, "perception": 3, "wits": 3},
        "abilities": {"firearms": 2, "melee": 2, "dodge": 2},
    },
}
_WEAPONS = {"mega": ["pistol", "knife"], "mage": ["small-calibre", "dagger", "submachine-gun"]}


def person(campaign, id_, name, role="npc", **more):
    game = campaign.game.id
    return character_of(campaign, id=id_, name=name, role=role, **{"weapons": _WEAPONS[game]} | _SCORES[game] | more)


@cache
def arena(game, language="en"):
    """The game's own tables, with two players and two opponents who differ only in name."""
    campaign = replace(campaign_of(game, language), id="arena")
    cast = (("ann", "Ann", "pc"), ("cy", "Cy", "pc"), ("bob", "Bob", "npc"), ("odd", HOSTILE, "npc"))
    return replace(campaign, characters=tuple(person(campaign, *one) for one in cast))


def example(game, language="en"):
    return campaign_of(DATA / "campaigns" / FOLDERS[game], language)


def html_of(campaign):
    return live_screen_html(Compendium(campaign))


@cache
def arena_html(game, language="en"):
    return html_of(arena(game, language))


class Screen:
    def __init__(self, page):
        self.page = page

    def show(self, tab):
        """A phone has the list and the attack on two tabs."""
        if self.page.viewport_size == PHONE:
            self.press(f"#tab-{tab}")

    def press(self, selector):
        self.page.locator(selector).first.press("Enter")

    def add(self, *ids):
        self.show("fighters")
        self.press("#add")
        for id_ in ids:
            self.press(f"[data-character={id_}]")
        self.press("#close")

    def set_initiatives(self, *values):
        for field, value in zip(self.page.locator(".fighter > input").all(), values, strict=False):
            field.fill(str(value))
            field.press("Tab")
        self.page.focus("#next")

    def row(self, name):
        return self.page.locator(".fighter").filter(has=self.page.get_by_text(name, exact=True))

    @contextmanager
    def fighter(self, name):
        self.show("fighters")
        self.row(name).locator("button").press("Enter")
        yield
        self.press("#close")

    def target(self, name):
        self.page.locator(".target").filter(has=self.page.get_by_text(name, exact=True)).click()

    def type_dice(self, **faces):
        """A roll that depends on another has its field once that one is typed."""
        for id_, text in faces.items():
            if not self.page.locator(f"#dice-{id_}").count():
                self.page.keyboard.press("Enter")
            self.page.fill(f"#dice-{id_}", text)
        self.page.keyboard.press("Enter")

    def set(self, selector, value):
        self.page.fill(selector, str(value))
        self.page.keyboard.press("Tab")

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def text(self, selector):
        return " ".join(self.texts(selector))

    def healths(self):
        return dict(zip(self.texts(".named b"), self.texts(".fighter .health"), strict=True))

    def turn(self):
        return self.text("#turn")

    def saved(self, path):
        self.press("#show-fights")
        with self.page.expect_download() as download:
            self.press("#save-file")
        download.value.save_as(path)
        self.press("#close")
        return json.loads(path.read_text(encoding="utf-8"))

    def is_in_view(self, selector):
        """Whole, and with nothing over it."""
        return self.page.locator(selector).first.evaluate(
            """node => {
                const {left, top, width, height} = node.getBoundingClientRect();
                return [top + 2, top + height - 2].every(y => node.contains(document.elementFromPoint(left + width / 2, y)));
            }"""
        )

    def serious_findings(self):
        """Those of axe-core. The rules and tables are long, so they are looked at only where the page has no fight."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "tests/node/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        found = self.page.evaluate(
            """() => {
                const tables = document.querySelector('.fighter') && document.getElementById('tables');
                const place = new Comment();
                tables?.replaceWith(place);
                return axe.run({resultTypes: ['violations']}).finally(() => place.replaceWith(tables));
            }"""
        )["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        return [(one["id"], node["html"], node["failureSummary"]) for one in serious for node in one["nodes"]]
