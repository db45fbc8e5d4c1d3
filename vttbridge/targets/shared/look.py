"""Checks a game's look before an output uses it."""

from vttbridge.model.campaign import Campaign
from vttbridge.problems import InputError, Problem
from vttbridge.targets.shared.icons import icons_of
from vttbridge.targets.shared.theme import theme_of


def check_look(campaign: Campaign) -> None:
    """Raises `InputError` in the campaign's language, which a stock alone does not know."""
    found: list[Problem] = []
    for read in (theme_of, icons_of):
        try:
            read(campaign.stock)
        except InputError as error:
            found += error.problems
    if found:
        raise InputError(found, campaign.language)
