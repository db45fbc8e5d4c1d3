"""Handouts, each by itself, and the booklet that binds the players' with the rules."""

from collections.abc import Sequence

from printables.paper import Size, size_of
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium
from vttbridge.model.own_tables import Handout
from vttbridge.model.players import for_players
from vttbridge.problems import Unreadable, Where
from vttbridge.targets.print.printing import View, page_of


def handouts_page(campaign: Campaign, handouts: Sequence[Handout]) -> View:
    if not handouts:
        raise Unreadable(Where(), message("This campaign has no handout."))
    return page_of(campaign, "handouts", handouts=handouts, paper=size_of(campaign.paper))


def booklet_page(campaign: Campaign, is_half_size: bool) -> View:
    """For players, so it is made from the campaign as they may know it."""
    campaign, paper = for_players(campaign), size_of(campaign.paper)
    return page_of(
        campaign,
        "booklet",
        sections=Compendium(campaign).sections,
        handouts=campaign.handouts,
        own_tables=list(campaign.own_tables.values()),
        paper=Size(paper.height // 2, paper.width) if is_half_size else paper,
        points=8.5 if is_half_size else 10.5,
    )
