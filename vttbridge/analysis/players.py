"""Exactly what players get of a campaign, and what stays with the GM. `check` and the workbench show it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vttbridge.language import Words, message, slug
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character, Entry
from vttbridge.model.players import for_players
from vttbridge.model.privacy import can_be_private, private_texts
from vttbridge.model.specs import specs_of

_WHY = {
    "secret": message("secret"),
    "npc": message("an opponent"),
    "no-role": message("has no role yet"),
    "hidden": message("hidden"),
}


@dataclass(frozen=True)
class Shown:
    id: str
    name: str
    # Beside its figures: the texts that players read, and those that they do not, each with its label.
    public: list[tuple[str, str]]
    private: list[tuple[str, str]]
    # Whether it is secret, and known only because a player character carries it.
    is_revealed: bool = False


@dataclass(frozen=True)
class Kept:
    id: str
    name: str
    why: str
    reason: str


@dataclass(frozen=True)
class Share:
    table: str
    title: str
    # The campaign's own, without the entries that are just as the game has them.
    shown: list[Shown]
    stock: int
    kept: list[Kept]


def shares_of(campaign: Campaign, words: Words) -> list[Share]:
    """What is shown is read from the players' own campaign, from which all their outputs are made."""
    public, shares = for_players(campaign), []
    for table in (*campaign.entries, "characters"):
        theirs = {one.id: one for one in _listed(public, table)}
        whole = _listed(campaign, table)
        own = [one for one in whole if one.id in theirs and getattr(one, "source", "") != "stock"]
        shown = [
            Shown(
                one.id,
                words.show(one.name),
                list(_texts(theirs[one.id], words)),
                list(_private(one, words)),
                getattr(one, "secret", False),
            )
            for one in own
        ]
        kept = [
            Kept(one.id, words.show(one.name), why := _why(one), _WHY[why][words.language])
            for one in whole
            if one.id not in theirs
        ]
        if shown or kept or table in (*campaign.gear, "characters"):
            shares.append(Share(table, words.of(campaign.title_of(table)), shown, len(theirs) - len(own), kept))
    if rolled := [
        Kept(id_, one.title, "secret", _WHY["secret"][words.language]) for id_, one in campaign.random_tables.items()
    ]:
        shares.append(Share("random-tables", words("ui.roll-tables"), [], 0, rolled))
    if campaign.handouts:
        notes = {one.id: [(words("fields.gm_notes"), one.gm_notes)] for one in campaign.handouts if one.gm_notes}
        label = message("Text")[words.language]
        pages = [Shown(one.id, one.title, [(label, one.text)], notes.get(one.id, [])) for one in public.handouts]
        secret = [
            Kept(one.id, one.title, "secret", _WHY["secret"][words.language])
            for one in campaign.handouts
            if one.is_secret
        ]
        shares.append(Share("handouts", words("ui.handouts"), pages, 0, secret))
    return shares


def _listed(campaign: Campaign, table: str) -> Sequence[Entry | Character]:
    return campaign.characters if table == "characters" else campaign.entries.get(table, ())


def _why(one: Entry | Character) -> str:
    return "secret" if isinstance(one, Entry) else one.withheld or "npc"


def _texts(one: Entry | Character, words: Words) -> Iterator[tuple[str, str]]:
    # The files that they get have its id, which may be a name that it no longer has.
    names = (one.name.en, one.name.fr) if isinstance(one, Entry) else (one.name,)
    if not {*one.id.split("-")} <= {*slug(" ".join(names)).split("-")}:
        yield words.term("fields", "id"), one.id
    for key, spec in specs_of(type(one)).items():
        value, label = getattr(one, spec.name), words.term("fields", key)
        if key == "extra":
            yield from value.items()
        elif spec.scores and value:
            yield label, ", ".join(f"{words.term(spec.source, id_)} {score}" for id_, score in value.items())
        elif spec.kind == "items" and value:
            yield label, ", ".join(words.of(item.entry.name) for item in value)
        elif spec.kind == "texts" and value:
            yield label, ", ".join(value.values())
        elif can_be_private(spec) and value:
            yield label, words.show(value)


def _private(one: Entry | Character, words: Words) -> Iterator[tuple[str, str]]:
    yield from ((label, text) for _, label, text in private_texts(one, words))
    if one.gm_notes:
        yield words.term("fields", "gm_notes"), one.gm_notes
