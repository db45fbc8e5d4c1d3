"""Every printable, with its options. A build and the workbench both print from this list."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from vttbridge.analysis.balance_report import report_of
from vttbridge.analysis.situations import refusing
from vttbridge.language import Text, message, quoted
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium
from vttbridge.model.models import Character
from vttbridge.model.players import hidden_entries
from vttbridge.problems import InputError, Problems, Unreadable, Where
from vttbridge.targets.print import subjects
from vttbridge.targets.print.balance import balance_page
from vttbridge.targets.print.booklet import booklet_page, handouts_page
from vttbridge.targets.print.cards import card_page, cards_page, character_cards_page, deck_page
from vttbridge.targets.print.encounter import saved_encounter_page
from vttbridge.targets.print.players_side import has_own_picture
from vttbridge.targets.print.printing import View
from vttbridge.targets.print.random_tables import random_tables_page
from vttbridge.targets.print.roster import roster_page
from vttbridge.targets.print.screen import Screen, ScreenFormat
from vttbridge.targets.print.sheet import sheets_page
from vttbridge.targets.print.standees import standees_page
from vttbridge.targets.print.subjects import Subject
from vttbridge.targets.print.summary import summary_for_browser, summary_page
from vttbridge.targets.print.tracker import tracker_page

Named = TypeVar("Named")


class Order(BaseModel, frozen=True):
    """One PDF."""

    document: str
    subjects: tuple[str, ...] = ()
    options: dict[str, bool | str] = {}


@dataclass(frozen=True)
class Option:
    id: str
    label: Text
    # The first is the usual one. With none, it is a box to tick.
    choices: Mapping[str, Text] = field(default_factory=dict)
    is_ticked: Callable[[Campaign], bool] = lambda campaign: False

    def usual(self, campaign: Campaign) -> bool | str:
        return next(iter(self.choices)) if self.choices else self.is_ticked(campaign)

    def value(self, campaign: Campaign, order: Order) -> bool | str:
        if (value := order.options.get(self.id, self.usual(campaign))) not in (self.choices or (False, True)):
            raise _gone(str(value))
        return value


@dataclass(frozen=True)
class Request:
    campaign: Campaign
    subjects: Sequence[str]
    options: Mapping[str, Any]
    # For warnings.
    problems: Problems


@dataclass(frozen=True)
class Document:
    id: str
    title: Text
    page: Callable[[Request], View]
    # What to do with it: a key of the `written` words, or a text.
    advice: str | Text
    is_secret: bool = False
    options: Sequence[Option] = ()
    # Those among whom the GM chooses. In a kit, each has a file in the folder that is named as the advice is.
    subjects: Callable[[Campaign], list[Subject]] | None = None
    # Whether one PDF can hold several subjects.
    joins: bool = False
    # Whether it always does, in a kit too, since they share their paper.
    is_one_file: bool = False
    is_offered: Callable[[Campaign], object] = lambda campaign: True
    is_in_usual_kit: bool = True
    # Where Pango is missing, if `page` needs it.
    for_browser: Callable[[Request], View] | None = None


def _gone(name: str) -> Unreadable:
    return Unreadable(Where(), message("There is no {name} to print.", name=quoted(name)))


def _found(by_id: Mapping[str, Named], id_: str) -> Named:
    if id_ not in by_id:
        raise _gone(id_)
    return by_id[id_]


def _screen(request: Request) -> Screen:
    options, compendium = request.options, Compendium(request.campaign)
    for notice in compendium.notices:
        request.problems.warn(Where(), notice)
    return Screen(compendium, ScreenFormat(**{**options, "panels": int(options["panels"])}))


def _cast(request: Request) -> list[Character]:
    by_id = {character.id: character for character in request.campaign.characters}
    return [_found(by_id, id_) for id_ in request.subjects]


def _sheets(request: Request, may_fill: bool = True) -> View:
    return sheets_page(
        request.campaign, _cast(request), may_fill and request.options["fillable"], request.options["one_page"]
    )


def _cards(request: Request, secret: bool = False) -> View:
    if not request.subjects:
        return cards_page(request.campaign, secret)
    decks = subjects.decks(request.campaign, secret)
    return deck_page(request.campaign, [card for id_ in request.subjects for card in _found(decks, id_)])


def _lone_card(request: Request) -> View:
    """For the GM who is editing the entry, so it may be a secret one."""
    if not request.subjects:
        return cards_page(request.campaign)
    entries = {subjects.gear_id(entry): entry for listed in request.campaign.gear.values() for entry in listed}
    return card_page(request.campaign, _found(entries, request.subjects[0]))


def _character_cards(request: Request) -> View:
    cast = _cast(request)
    return deck_page(request.campaign, cast) if cast else character_cards_page(request.campaign)


def _has_secrets(campaign: Campaign) -> bool:
    return any(hidden for kind, hidden in hidden_entries(campaign).items() if kind in campaign.gear)


def _encounter(request: Request) -> View:
    campaign, id_ = request.campaign, "".join(request.subjects[:1])
    if id_ in campaign.encounter_faults:
        raise InputError(campaign.encounter_faults[id_])
    return saved_encounter_page(campaign, _found({one.id: one for one in campaign.encounters}, id_))


def _handouts(request: Request) -> View:
    by_id = {one.id: one for one in request.campaign.handouts}
    return handouts_page(request.campaign, [_found(by_id, id_) for id_ in request.subjects or by_id])


def _balance(request: Request) -> View:
    with refusing(request.campaign, request.problems):
        return balance_page(report_of(request.campaign, [], request.problems))


_FILLABLE = Option("fillable", message("Fillable on screen"))
_ONE_PAGE = Option("one_page", message("Smaller, on one page"))
_SCREEN_OPTIONS = (
    Option("panels", message("Panels"), {count: Text.same(count) for count in "43"}),
    Option("orientation", message("Orientation"), {"landscape": message("Landscape"), "portrait": message("Upright")}),
    Option("players_side", message("A side for the players"), is_ticked=has_own_picture),
    Option("bleed", message("Bleed, for a print shop")),
    Option("crop_marks", message("Crop marks")),
)
_ALL = (
    Document(
        "sheet",
        message("Character sheets"),
        _sheets,
        "sheets",
        options=[_FILLABLE, _ONE_PAGE],
        subjects=subjects.characters,
        joins=True,
        is_offered=lambda campaign: campaign.characters,
        for_browser=partial(_sheets, may_fill=False),
    ),
    Document(
        "blank-sheet",
        message("Blank sheet"),
        _sheets,
        "blank-sheet",
        options=[_FILLABLE, _ONE_PAGE],
        for_browser=partial(_sheets, may_fill=False),
    ),
    Document(
        "screen",
        message("GM screen"),
        lambda request: _screen(request).page(),
        "screen",
        is_secret=True,
        options=_SCREEN_OPTIONS,
        for_browser=lambda request: _screen(request).page_for_browser(),
    ),
    # For the look page's preview alone. In print, it is an option of the screen.
    Document(
        "players-side",
        message("Players’ side"),
        lambda request: Screen(Compendium(request.campaign), ScreenFormat()).players_side_page(),
        "screen",
        is_offered=lambda campaign: False,
    ),
    Document(
        "summary",
        message("Summary of an attack"),
        lambda request: summary_page(request.campaign),
        "summary",
        for_browser=lambda request: summary_for_browser(request.campaign),
    ),
    Document("card", message("Cards"), _lone_card, "cards", is_secret=True, is_offered=lambda campaign: False),
    Document(
        "cards", message("Cards"), _cards, "cards", subjects=partial(subjects.cards, secret=False), is_one_file=True
    ),
    Document(
        "secret-cards",
        message("Secret cards"),
        partial(_cards, secret=True),
        "secret-cards",
        is_secret=True,
        subjects=partial(subjects.cards, secret=True),
        is_one_file=True,
        is_offered=_has_secrets,
    ),
    Document(
        "character-cards",
        message("Character cards"),
        _character_cards,
        "cards",
        subjects=subjects.characters,
        is_one_file=True,
        is_offered=lambda campaign: campaign.characters,
    ),
    Document(
        "standees",
        message("Standees"),
        lambda request: standees_page(request.campaign, _cast(request), nameless=request.options["nameless"]),
        "standees",
        is_secret=True,
        options=[Option("nameless", message("Non-player characters’ names under the base"))],
        subjects=subjects.characters,
        is_one_file=True,
        is_offered=lambda campaign: campaign.characters,
    ),
    Document(
        "roster",
        message("Roster"),
        lambda request: roster_page(request.campaign, _cast(request)),
        "roster",
        is_secret=True,
        subjects=subjects.non_player_characters,
        is_one_file=True,
    ),
    Document(
        "tables",
        message("Random tables"),
        lambda request: random_tables_page(request.campaign),
        "tables",
        is_secret=True,
        is_offered=lambda campaign: campaign.random_tables,
    ),
    Document(
        "handout",
        message("Handouts"),
        _handouts,
        "handouts",
        is_secret=True,
        subjects=subjects.handouts,
        joins=True,
        is_offered=lambda campaign: campaign.handouts,
    ),
    Document(
        "booklet",
        message("Players’ booklet"),
        lambda request: booklet_page(request.campaign, request.options["size"] == "half"),
        message("the rules in force, the tables and the players’ handouts, with a contents page"),
        options=[
            Option(
                "size",
                message("Size"),
                {"half": message("Half a sheet, as A5"), "whole": message("A whole sheet, as A4")},
            )
        ],
        is_in_usual_kit=False,
    ),
    Document("tracker", message("Fight tracker"), lambda request: tracker_page(request.campaign), "tracker"),
    Document(
        "encounter",
        message("Encounters"),
        _encounter,
        "encounters",
        is_secret=True,
        subjects=subjects.encounters,
        is_offered=lambda campaign: campaign.encounters,
    ),
    Document(
        "balance",
        message("Balance report"),
        _balance,
        message("who beats whom, and the weapons ranked against each armour"),
        is_secret=True,
        is_in_usual_kit=False,
    ),
)
DOCUMENTS = {document.id: document for document in _ALL}


def document_of(order: Order) -> Document:
    return _found(DOCUMENTS, order.document)


def page_of(campaign: Campaign, order: Order, problems: Problems, use: Literal["pdf", "browser"] = "pdf") -> View:
    document = document_of(order)
    options = {option.id: option.value(campaign, order) for option in document.options}
    make = (use == "browser" and document.for_browser) or document.page
    return make(Request(campaign, order.subjects, options, problems))
