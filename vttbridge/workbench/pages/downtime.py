"""Between evenings: the party rests, and is given loot and experience."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from vttbridge.editing import downtime
from vttbridge.language import Text, joined, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import MOST_COPIES, MOST_HELD, Character
from vttbridge.model.own_tables import count_and_name
from vttbridge.model.supplies import supply_name
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.campaign.stories import shown
from vttbridge.workbench.routing import Edit, Routes, Saved, Visit

routes = Routes()


class Pick(TypedDict):
    id: str
    name: str


class Shelf(TypedDict):
    id: str
    name: str
    entries: list[Pick]


class Member(TypedDict):
    id: str
    name: str
    isPlayer: bool
    # Their wounds, then each supply and their experience.
    state: list[str]


class Downtime(TypedDict):
    party: list[Member]
    rests: list[Pick]
    shelves: list[Shelf]
    # The label of the game's field. Empty where it has none.
    experience: str


class ForParty(Edit):
    ids: Annotated[list[str], Field(max_length=200)]


class Rest(ForParty):
    action: str


class Loot(ForParty):
    table: str
    entry: str
    count: Annotated[int, Field(ge=1, le=MOST_COPIES)]


class Reward(ForParty):
    amount: Annotated[int, Field(ge=-MOST_HELD, le=MOST_HELD)]


@routes.get("/api/downtime")
def overview(visit: Visit) -> Downtime:
    campaign, words = visit.campaign, visit.words
    key = campaign.game.definition.roles.experience

    def state(one: Character) -> list[str]:
        lines = [
            (f"{words.of(supply_name(campaign.game, one, path))} " if path else "")
            + words.of(shown(story.now, campaign.game, campaign.tables, path))
            for path, story in campaign.stories_of(one).items()
        ]
        return lines + [f"{words.term('fields', key)} {getattr(one, key) or 0}" for key in filter(None, [key])]

    return {
        "party": [
            Member(id=one.id, name=one.name, isPlayer=one.role == "pc", state=state(one))
            for one in campaign.characters
            if one.keeps_wounds
        ],
        "rests": [Pick(id=id_, name=words.of(name)) for id_, name in downtime.rests_of(campaign).items()],
        "shelves": [
            Shelf(
                id=table,
                name=words.of(campaign.title_of(table)),
                entries=[Pick(id=one.id, name=words.of(one.name)) for one in entries],
            )
            for table, entries in campaign.gear.items()
            if entries
        ],
        "experience": words.term("fields", key) if key else "",
    }


def _party(campaign: Campaign, asked: ForParty) -> list[Character]:
    party = [one for one in campaign.characters if one.id in asked.ids and one.keeps_wounds]
    if not party:
        raise Unreadable(Where(), message("Tick at least one character."))
    return party


def _names(party: list[Character]) -> Text:
    return joined(Text.same(one.name) for one in party)


def _gone() -> Unreadable:
    return Unreadable(Where(), message("The campaign no longer has that. Reload this page."))


@routes.post("/api/downtime/rest")
def rest(visit: Visit, asked: Rest) -> Saved:
    snapshot = visit.base(asked)
    party = _party(snapshot.campaign, asked)
    if not (name := downtime.rests_of(snapshot.campaign).get(asked.action)):
        raise _gone()
    return visit.save(
        asked,
        downtime.rested(snapshot, party, asked.action),
        message("{subject}: {text}", subject=name, text=_names(party)),
    )


@routes.post("/api/downtime/loot")
def loot(visit: Visit, asked: Loot) -> Saved:
    snapshot = visit.base(asked)
    campaign, party = snapshot.campaign, _party(snapshot.campaign, asked)
    if not (entry := next((one for one in campaign.gear.get(asked.table, ()) if one.id == asked.entry), None)):
        raise _gone()
    label = message(
        "Gave {what} to {names}.", what=count_and_name(asked.count, visit.words.of(entry.name)), names=_names(party)
    )
    return visit.save(asked, downtime.given(snapshot, party, entry, asked.count), label)


@routes.post("/api/downtime/experience")
def reward(visit: Visit, asked: Reward) -> Saved:
    snapshot = visit.base(asked)
    party = _party(snapshot.campaign, asked)
    label = message("Gave {amount} in experience to {names}.", amount=asked.amount, names=_names(party))
    return visit.save(asked, downtime.rewarded(snapshot, party, asked.amount), label)
