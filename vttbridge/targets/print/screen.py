"""The GM screen: which type, and which blocks on which panel."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from printables import columns
from printables.columns import Block, Column
from printables.paper import size_of
from vttbridge.language import Text, plural
from vttbridge.model.compendium import Compendium, Prose
from vttbridge.targets.print.flow import LEAST_POINTS, Flow, Frame, Panel
from vttbridge.targets.print.players_side import players_side
from vttbridge.targets.print.printing import View, in_volumes

# In millimetres.
_BLEED = 3
_PAGES_A_VOLUME = 18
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
    # What goes on extra pages.
    moved: Sequence[Block] = ()


# By frame, from the roomiest: the blocks as they measure in it.
_Measures = dict[Frame, list[Block]]


class Screen:
    def __init__(self, compendium: Compendium, form: ScreenFormat) -> None:
        self._compendium, self._form = compendium, form
        paper = size_of(compendium.campaign.paper, form.orientation == "landscape")
        self._frames = [Frame(paper, *setting) for setting in _SETTINGS[form.orientation, form.panels]]

    def page(self) -> View:
        compendium, form = self._compendium, self._form
        flow = Flow(compendium, compendium.screen_sections)
        measures: _Measures = {}
        layout = self._layout(flow, measures)
        frame, height, words = layout.frame, layout.height, compendium.words

        def pages_of(flowed: list[Column]) -> list[list[Column]]:
            return [flowed[at : at + frame.columns] for at in range(0, len(flowed), frame.columns)]

        panels = [flow.panel(*_enlarged(one, layout, measures), height) for one in pages_of(layout.flowed)]
        # A small game leaves some panels to the GM's notes. They come last.
        panels.sort(key=lambda panel: not panel.title)
        panels = [replace(panel, title=panel.title or words("fields.notes")) for panel in panels]
        warnings = []
        if layout.moved:
            extra = pages_of(columns.filled(layout.moved, height))
            panels += [flow.panel(one, frame, height, words("ui.extra-page")) for one in extra]
            warnings.append(self._overflow_warning(flow.titles(layout.moved), len(panels) - form.panels))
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
        sections = self._compendium.screen_sections
        return Flow(self._compendium, sections).page("screen-flow", self._frames[-2], sections=sections)

    def _layout(self, flow: Flow, measures: _Measures) -> _Layout:
        """The largest type that keeps the attack on one panel, or failing that the largest at which all fits.

        It notes in `measures` each frame that it tries.
        """
        panels, spare_ids = self._form.panels, self._compendium.spare_tables
        attack = _attack_chapter(flow)
        largest: _Layout | None = None
        *roomy, last = self._frames
        # Each measure tells how dense a frame must be at least, which spares measuring those that are not.
        least_density = 0.0
        for frame in [*(frame for frame in roomy if flow.might_fit(frame, panels, spare_ids)), last]:
            if largest and frame is last:
                return largest
            if frame.density < least_density and frame is not last:
                continue
            blocks, height = flow.measured(frame)
            measures[frame], count = blocks, panels * frame.columns
            spare = [
                block
                for block in blocks
                if not isinstance(content := flow.content(block), Prose) and content.id in spare_ids
            ]
            needed = [block for block in blocks if block not in spare]
            least_density = frame.density * sum(block.height for block in needed) / (height * count)
            if columns.fit(needed, height, count):
                layout = _Layout(
                    frame, height, columns.with_spare(blocks, spare, height, count, frame.columns, together=attack)
                )
                if attack not in columns.split_chapters(layout.flowed, frame.columns):
                    return layout
                largest = largest or layout
        if largest:
            return largest
        # The spare tables come back, since there has to be an extra page.
        kept, moved = columns.shed(needed, height, count)
        return _Layout(last, height, columns.balanced(kept, height, count, last.columns, attack), moved + spare)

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


def _enlarged(panel: list[Column], layout: _Layout, measures: _Measures) -> tuple[list[Column], Frame]:
    """The fullest panel decides the layout's type. Any other is set again, in the largest that holds its blocks."""
    ids = {block.id for column in panel for block in column}
    parts = [block for column in layout.flowed for block in column if column not in panel]
    if not any(block.id in ids for block in (*parts, *layout.moved)):
        for frame in takewhile(lambda frame: frame != layout.frame, measures):
            blocks = [block for block in measures[frame] if block.id in ids]
            if columns.fit(blocks, layout.height, frame.columns):
                return columns.balanced(blocks, layout.height, frame.columns, frame.columns), frame
    return panel, layout.frame


def _attack_chapter(flow: Flow) -> str | None:
    """The one with the most steps."""
    steps = Counter(chapter for chapter, one in flow.contents.values() if isinstance(one, Prose) and one.step)
    return max(steps, key=steps.__getitem__, default=None)
