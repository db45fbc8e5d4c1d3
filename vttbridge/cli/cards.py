"""The commands that print what is cut out, or ticked in a fight."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vttbridge.cli.options import InkSaver, Lang, OutputFile, PaperSize, Source
from vttbridge.cli.running import load_and_print
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import MOST_COPIES
from vttbridge.reading.campaign.fighters import character_named
from vttbridge.reading.campaign.loader import Overrides

if TYPE_CHECKING:
    from vttbridge.targets.print.printing import View


Cast = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="CHARACTER", help="This character, by name or id. Repeat it for more."),
]


def cards(
    source: Source = None,
    output: OutputFile = Path("cards.pdf"),
    kind: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KIND",
            help="Every card of this kind: weapons, armour, characters, declarations, or another table. Repeat it for more.",
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The card of this entry or character. Repeat it for more."),
    ] = None,
    carried_by: Annotated[
        list[str] | None, typer.Option(metavar="CHARACTER", help="The cards of this character's gear.")
    ] = None,
    secret: Annotated[
        bool, typer.Option("--secret", help="What players do not know of yet: secret gear, non-player characters.")
    ] = False,
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print cards of weapons, armour and other entries, of declarations or of characters, with backs for duplex."""
    from vttbridge.targets.print.card_choice import chosen_cards
    from vttbridge.targets.print.cards import cards_page, deck_page

    def page(campaign: Campaign) -> "View":
        if kind or only or carried_by:
            return deck_page(campaign, chosen_cards(campaign, kind or [], only or [], carried_by or [], secret))
        return cards_page(campaign, secret)

    load_and_print(page, source, output, Overrides(lang, paper, ink_saver))


def standees(
    source: Source = None,
    output: OutputFile = Path("standees.pdf"),
    only: Cast = None,
    copies: Annotated[
        int | None,
        typer.Option(
            min=1, max=MOST_COPIES, metavar="N", help="Of each. By default, as many as the campaign's fights need."
        ),
    ] = None,
    nameless: Annotated[
        bool, typer.Option("--nameless", help="Hide non-player characters' names under the base.")
    ] = False,
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print figures of the characters, to cut out and fold."""
    from vttbridge.targets.print.standees import standees_page

    def page(campaign: Campaign) -> "View":
        return standees_page(campaign, [character_named(campaign, name) for name in only or []], copies, nameless)

    load_and_print(page, source, output, Overrides(lang, paper, ink_saver))


def roster(
    source: Source = None,
    output: OutputFile = Path("roster.pdf"),
    only: Cast = None,
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print the non-player characters' scores and wound tracks, for the GM alone."""
    from vttbridge.targets.print.roster import roster_page

    def page(campaign: Campaign) -> "View":
        return roster_page(campaign, [character_named(campaign, name) for name in only or []])

    load_and_print(page, source, output, Overrides(lang, paper, ink_saver))


def tracker(
    source: Source = None,
    output: OutputFile = Path("tracker.pdf"),
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print the page on which to note a fight's initiative, declarations and wounds."""
    from vttbridge.targets.print.tracker import tracker_page

    load_and_print(tracker_page, source, output, Overrides(lang, paper, ink_saver))


def tables(
    source: Source = None,
    output: OutputFile = Path("tables.pdf"),
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print the campaign's random tables, for the GM alone."""
    from vttbridge.targets.print.random_tables import random_tables_page

    load_and_print(random_tables_page, source, output, Overrides(lang, paper, ink_saver))


def handouts(
    source: Source = None,
    output: OutputFile = Path("handouts.pdf"),
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print the campaign's handouts, secret ones too, each on its own page."""
    from vttbridge.targets.print.booklet import handouts_page

    load_and_print(
        lambda campaign: handouts_page(campaign, campaign.handouts), source, output, Overrides(lang, paper, ink_saver)
    )


def booklet(
    source: Source = None,
    output: OutputFile = Path("booklet.pdf"),
    whole: Annotated[bool, typer.Option("--whole-page", help="On A4 or Letter, and not on half of it.")] = False,
    ink_saver: InkSaver = False,
    lang: Lang = None,
    paper: PaperSize = None,
) -> None:
    """Print the players' booklet: the rules in force, the tables and their handouts."""
    from vttbridge.targets.print.booklet import booklet_page

    load_and_print(
        lambda campaign: booklet_page(campaign, not whole), source, output, Overrides(lang, paper, ink_saver)
    )
