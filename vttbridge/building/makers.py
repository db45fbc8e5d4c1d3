"""How each part of a build is made. It imports every target, so a build that has nothing to do leaves it alone."""

from collections.abc import Sequence
from functools import partial

from vttbridge.model.compendium import Compendium
from vttbridge.model.encounters import Encounter
from vttbridge.model.models import Character
from vttbridge.targets.fight.live_screen import live_screen_html
from vttbridge.targets.foundry.export import export_module, export_system
from vttbridge.targets.print.cards import cards_page, character_cards_page
from vttbridge.targets.print.encounter import saved_encounter_page
from vttbridge.targets.print.players_side import has_own_picture
from vttbridge.targets.print.printing import PageMaker, printed_or_html
from vttbridge.targets.print.roster import roster_page
from vttbridge.targets.print.screen import Screen, ScreenFormat
from vttbridge.targets.print.sheet import sheets_page
from vttbridge.targets.print.standees import standees_page
from vttbridge.targets.print.summary import summary_for_browser, summary_page
from vttbridge.targets.print.tracker import tracker_page
from vttbridge.targets.shared.made import Made


class Maker:
    """Of the part called `name`, which is a printable's path with no suffix."""

    def __init__(self, compendium: Compendium, name: str) -> None:
        self._compendium, self._campaign, self._name = compendium, compendium.campaign, name

    def screen(self) -> Made:
        screen = Screen(self._compendium, ScreenFormat(players_side=has_own_picture(self._campaign)))
        return self._printed(screen.page, screen.page_for_browser)

    def summary(self) -> Made:
        return self._printed(partial(summary_page, self._campaign), partial(summary_for_browser, self._campaign))

    def cards(self, secret: bool = False) -> Made:
        return self._printed(partial(cards_page, self._campaign, secret=secret))

    def character_cards(self, secret: bool) -> Made:
        return self._printed(partial(character_cards_page, self._campaign, secret=secret))

    def sheets(self, characters: Sequence[Character], fillable: bool) -> Made:
        page = partial(sheets_page, self._campaign, characters)
        return self._printed(partial(page, fillable), page)

    def encounter(self, encounter: Encounter) -> Made:
        return self._printed(partial(saved_encounter_page, self._campaign, encounter))

    def tracker(self) -> Made:
        return self._printed(partial(tracker_page, self._campaign))

    def roster(self) -> Made:
        return self._printed(partial(roster_page, self._campaign))

    def standees(self) -> Made:
        return self._printed(partial(standees_page, self._campaign))

    def foundry_module(self) -> Made:
        return export_module(self._compendium).under("foundry")

    def foundry_system(self) -> Made:
        return export_system(self._campaign.stock.base).under("foundry")

    def live_screen(self) -> Made:
        return Made({self._name: live_screen_html(self._compendium)})

    def _printed(self, page: PageMaker, for_browser: PageMaker | None = None) -> Made:
        return printed_or_html(self._campaign, self._name, page, for_browser or page)
