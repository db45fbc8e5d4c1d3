"""An attack on one page, to hand to players. It is made from the campaign as they may know it."""

from dataclasses import replace

from printables import columns
from printables.columns import Block
from printables.paper import size_of
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import HOUSE_RULES, Compendium, Prose, Section
from vttbridge.model.players import for_players
from vttbridge.targets.print.example import worked_example
from vttbridge.targets.print.flow import LEAST_POINTS, Flow, Frame
from vttbridge.targets.print.printing import View

_COLUMNS = 2
_POINTS = (11.5, 10, 9, LEAST_POINTS)
_BROWSER_POINTS = 9


def summary_page(campaign: Campaign) -> View:
    compendium = Compendium(for_players(campaign))
    section = _section(compendium)
    flow, paper = Flow(compendium, [section]), size_of(campaign.paper, landscape=False)
    for points in _POINTS:
        frame = Frame(paper, _COLUMNS, points)
        blocks, height = flow.measured(frame)
        if columns.fit(blocks, height, _COLUMNS):
            break
    left_out: list[Block] = []
    while not columns.fit(blocks, height, _COLUMNS):
        left_out.append(max(blocks, key=lambda block: _dispensable(flow, block)))
        blocks.remove(left_out[-1])
    panel = flow.panel(columns.balanced(blocks, height, _COLUMNS, _COLUMNS), frame, height, section.title)
    page = flow.page("summary", frame, panels=[panel], height=height, bleed=0)
    warning = message(
        "The summary keeps to one page, so it leaves out: {titles}.", titles=flow.titles(reversed(left_out))
    )
    return replace(page, warnings=[warning] if left_out else [])


def summary_for_browser(campaign: Campaign) -> View:
    """With no Pango to measure with, the browser flows the columns."""
    compendium = Compendium(for_players(campaign))
    section, frame = _section(compendium), Frame(size_of(campaign.paper, landscape=False), _COLUMNS, _BROWSER_POINTS)
    return Flow(compendium, [section]).page("screen-flow", frame, sections=[section], document=section.title)


def _section(compendium: Compendium) -> Section:
    words = compendium.words
    more = [
        Prose("changed-rules", words("ui.changed-rules"), compendium.changed_rules),
        *compendium.house_rules,
        Prose("worked-example", words("ui.example"), worked_example(compendium.campaign)),
    ]
    return Section("summary", words("ui.summary"), [*compendium.summary_blocks, *(one for one in more if one.lines)])


def _dispensable(flow: Flow, block: Block) -> tuple[bool, int, float]:
    """House rules go first, from their end; then the tallest; and a step last."""
    content = flow.content(block)
    kind, _, number = content.id.rpartition("-")
    return (
        not (isinstance(content, Prose) and content.step),
        int(number) if kind == HOUSE_RULES and number.isdigit() else 0,
        block.height,
    )
