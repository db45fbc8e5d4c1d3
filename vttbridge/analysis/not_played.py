"""A few lines on what a campaign holds only as prose, and on what its kit leaves out."""

from collections import Counter
from collections.abc import Iterator

from vttbridge.language import Text, message, plural
from vttbridge.model.campaign import Campaign

_MOST_NAMED = 8


def not_played_lines(campaign: Campaign) -> Iterator[Text]:
    game, words = campaign.game, campaign.words
    if "not played" in game.program["blocks"]:
        lists = [found for one in campaign.characters if (found := game.not_played(campaign.tables, one, words))]
        if counts := Counter(name for found in lists for name in found):
            yield plural(
                "{count} character has something that is printed, and that you apply by hand.",
                "{count} characters have things that are printed, and that you apply by hand.",
                len(lists),
            )
            commonest = ", ".join(f"{name} ({count})" for name, count in counts.most_common(_MOST_NAMED))
            yield message("The commonest of {count}: {names}.", count=len(counts), names=commonest)
    if left_out := len(campaign.characters) - len(campaign.in_play):
        yield message(
            "Opponents that build does not print, as they are in no encounter: {count}. Add --with NAME, or --all.",
            count=left_out,
        )
