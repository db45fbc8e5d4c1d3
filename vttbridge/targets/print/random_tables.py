"""The campaign's random tables, for the GM."""

from printables.paper import size_of
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.problems import Unreadable, Where
from vttbridge.targets.print.printing import View, page_of


def random_tables_page(campaign: Campaign) -> View:
    if not campaign.random_tables:
        advice = message("Put it in tables/, with dice such as d6 at the head of its first column.")
        raise Unreadable(Where(), message("This campaign has no random table.").then(advice))
    return page_of(
        campaign, "random-tables", listed=list(campaign.random_tables.values()), paper=size_of(campaign.paper)
    )
