"""The GM screen: which type, and which blocks on which panel."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from printables import columns
from printables.columns import Block, Column
from printables.paper import size_of
from vttbridge.language import Text, plural
from vttbridge.model.at_the_table import tables_at_hand
from vttbridge.model.compendium import Compendium, Prose, Section
from vttbridge.model.lookup import Table
from vttbridge.targets.print.flow import LEAST_POINTS, Flow, Frame, Panel
from vttbridge.targets.print.players_side import players_side
from vttbridge.targets.print.printing import View, in_volumes

# In millimetres.
_BLEED = 3
_PAGES_A_VOLUME = 18
_WELL_FILLED, _FAIRLY_FILLED, _SMALL_POINTS = 0.55, 0.4, 11
# Columns to a panel and type size, from the roomiest. Only the last may split a list that a column could hold.
_SETTINGS = {
    ("landscape", 4): ((2, 14), (2, 11.5), (2, 10.5), (3, 9.5), (3, LEAST_POINTS)),
    ("landscape", 3): ((2, 14), (2, 11.5), (3, 10.5), (3, 9.5), (3, LEAST_POINTS)),
    ("portrait", 4): ((1, 14), (2, 13), (2, 11.5), (2, 9.5), (2, LEAST_POINTS)),
    ("portrait", 3): ((2, 13), (2, 11.5), (2, 10.5), (2, 9.5), (2, LEAST_POINTS)),
}


@dataclass(frozen=True)
class ScreenFormat:
    panels: int = 4
    orientation: Literal["landscape", "portrait"] = "landscape"
    bleed: bool = False
    crop_marks: bool = False
    players_side: bool = False


@dataclass(frozen=True)
class _Layout:
    frame: Frame
    height: float
    flowed: list[Column]
    is_attack_whole: bool = False
    # How many tables have found no room: of the game's spare ones, and of those at hand.
    rules_lost: int = 0
    extras_lost: int = 0
    # What goes on extra pages.
    moved: Sequence[Block] = ()

    def pages(self, flowed: list[Column]) -> list[list[Column]]:
        """Those that have something on them."""
        pages = (flowed[at : at + self.frame.columns] for at in range(0, len(flowed), self.frame.columns))
        return [page for page in pages if any(page)]

    @property
    def least_filled(self) -> float:
        """The share of the emptiest panel that is used. A lone panel cannot be done without, so it counts as full."""
        used = [sum(block.height for column in page for block in column) for page in self.pages(self.flowed)]
        return min(used) / (self.height * self.frame.columns) if used[1:] else 1


class Screen:
    def __init__(self, compendium: Compendium, form: ScreenFormat) -> None:
        self._compendium, self._form = compendium, form
        paper = size_of(compendium.campaign.paper, form.orientation == "landscape")
        self._frames = [Frame(paper, *setting) for setting in _SETTINGS[form.orientation, form.panels]]

    @cached_property
    def _at_hand(self) -> list[Table]:
        return tables_at_hand(self._compendium.campaign, with_odds=not self._compendium.has_own_odds)

    @property
    def _sections(self) -> list[Section]:
        own = Section("at-hand", self._compendium.words("told.table"), list(self._at_hand))
        return [*self._compendium.screen_sections, *[own] * bool(own.blocks)]

    def page(self) -> View:
        compendium, form = self._compendium, self._form
        flow = Flow(compendium, self._sections)
        layout = self._layout(flow)
        frame, height, words = layout.frame, layout.height, compendium.words
        panels = [flow.panel(one, frame, height) for one in layout.pages(layout.flowed)]
        count = len(panels)
        warnings = []
        if layout.moved:
            extra = layout.pages(columns.filled(layout.moved, height))
            panels += [flow.panel(one, frame, height, words("ui.extra-page")) for one in extra]
            warnings.append(self._overflow_warning(flow.titles(layout.moved), len(panels) - count))
        bleed = _BLEED if form.bleed or form.crop_marks else 0
        outside = players_side(compendium, frame.paper, form.panels, bleed) if form.players_side else None

        def volume(some: Sequence[Panel], at: int) -> View:
            return flow.page(
                "screen",
                frame,
                panels=some,
                pages_before=at,
                height=height,
                bleed=bleed,
                crop_marks=form.crop_marks,
                outside=outside if at + len(some) == len(panels) else None,
            )

        page = in_volumes(panels, _PAGES_A_VOLUME, volume)
        return replace(page, warnings=[*warnings, *(outside.warnings if outside else ())])

    def players_side_page(self) -> View:
        """That side alone, which needs no measuring."""
        frame = self._frames[0]
        outside = players_side(self._compendium, frame.paper, self._form.panels, bleed=0)
        flow = Flow(self._compendium, [])
        page = flow.page("screen", frame, panels=[], height=frame.paper.height, bleed=0, outside=outside)
        return replace(page, warnings=outside.warnings)

    def page_for_browser(self) -> View:
        """With no Pango to measure with, the browser flows the columns."""
        sections = self._sections
        return Flow(self._compendium, sections).page("screen-flow", self._frames[-2], sections=sections)

    def _layout(self, flow: Flow) -> _Layout:
        """The largest type that keeps the attack on one panel and leaves no panel mostly empty, or else the nearest."""
        panels, spare_ids = self._form.panels, [*self._compendium.spare_tables, *(one.id for one in self._at_hand)]
        found: list[_Layout] = []
        best: _Layout | None = None
        *roomy, last = self._frames
        # Each measure tells how dense a frame must be at least, which spares measuring those that are not.
        least_density = 0.0
        for frame in [*(frame for frame in roomy if flow.might_fit(frame, panels, spare_ids)), last]:
            if found and frame is last:
                break
            if frame.density < least_density and frame is not last:
                continue
            blocks, height = flow.measured(frame)
            count = panels * frame.columns
            spare = [
                block
                for block in blocks
                if not isinstance(content := flow.content(block), Prose) and content.id in spare_ids
            ]
            needed = [block for block in blocks if block not in spare]
            least_density = frame.density * sum(block.height for block in needed) / (height * count)
            for fewer in range(count, 0, -frame.columns):
                if columns.fit(needed, height, fewer):
                    found.append(self._flowed(flow, frame, height, fewer, blocks, spare))
            # Rather than small type, a panel that is a little emptier.
            least = _WELL_FILLED if frame.points > _SMALL_POINTS else _FAIRLY_FILLED
            good = [one for one in found if one.is_attack_whole and one.least_filled >= least]
            # Of equals, the first has the largest type, then the most panels.
            best = max(good, key=lambda one: (-one.rules_lost, -one.extras_lost), default=None)
            # Smaller type may yet make room for the game's own tables and, with a panel to spare, for those at hand.
            if best and not best.rules_lost and (not best.extras_lost or len(best.pages(best.flowed)) == panels):
                break
        if found:
            return best or max(found, key=lambda one: (one.is_attack_whole, one.least_filled))
        # The spare tables come back, since there has to be an extra page.
        kept, moved = columns.shed(needed, height, count)
        flowed = columns.balanced(kept, height, count, last.columns, _attack_chapter(flow))
        return _Layout(last, height, flowed, moved=moved + spare)

    def _flowed(
        self, flow: Flow, frame: Frame, height: float, count: int, blocks: list[Block], spare: list[Block]
    ) -> _Layout:
        """The game's spare tables keep their place among the rules. Those at hand go wherever there is room."""
        at_hand, attack = {table.id for table in self._at_hand}, _attack_chapter(flow)
        extras = [block for block in spare if flow.content(block).id in at_hand]
        rules, spare = ([block for block in some if block not in extras] for some in (blocks, spare))
        flowed = columns.with_spare(rules, spare, height, count, frame.columns, together=attack)
        is_whole = attack not in columns.split_chapters(flowed, frame.columns)
        flowed = columns.topped_up(flowed, extras, height, frame.columns)
        shown = {block.id for column in flowed for block in column}
        rules_lost, extras_lost = (sum(block.id not in shown for block in some) for some in (spare, extras))
        return _Layout(frame, height, flowed, is_whole, rules_lost, extras_lost)

    def _overflow_warning(self, titles: str, pages: int) -> Text:
        cause = plural(
            "Not everything fits on {count} panel.", "Not everything fits on {count} panels.", self._form.panels
        )
        return cause.then(
            plural(
                "An extra page holds the rest of: {titles}.",
                "Extra pages ({count}) hold the rest of: {titles}.",
                pages,
                titles=titles,
            )
        )


def _attack_chapter(flow: Flow) -> str | None:
    """The one with the most steps."""
    steps = Counter(chapter for chapter, one in flow.contents.values() if isinstance(one, Prose) and one.step)
    return max(steps, key=steps.__getitem__, default=None)
