"""What an import adds to a campaign, changes in it or takes from it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from vttbridge.games.models import Character, Entry
from vttbridge.language.text import Language
from vttbridge.reading.campaign.loader import Campaign
from vttbridge.reading.campaign.workbooks import TABLES


class Change(NamedTuple):
    table: str
    how: Literal["new", "changed", "removed"]
    names: list[str]


def changes_between(before: Campaign | None, after: Campaign, language: Language) -> Iterator[Change]:
    """`before` is None where it was broken: all that is not the game's own is then new."""
    for table in TABLES:
        stock = getattr(after.stock.tables, table, ())
        old = {one.id: one for one in (_listed(before, table) if before else stock)}
        new = {one.id: one for one in _listed(after, table)}
        changed = [one for id_, one in new.items() if id_ in old and _figures(old[id_]) != _figures(one)]
        found = (
            Change(table, "new", [_name(one, language) for id_, one in new.items() if id_ not in old]),
            Change(table, "changed", [_name(one, language) for one in changed]),
            Change(table, "removed", [_name(one, language) for id_, one in old.items() if before and id_ not in new]),
        )
        yield from (change for change in found if change.names)


def _listed(campaign: Campaign, table: str) -> Sequence[Entry | Character]:
    listed: Sequence[Entry | Character] = getattr(campaign if table == "characters" else campaign.tables, table)
    return listed


def _figures(one: Entry | Character) -> object:
    """Not the model itself, whose class is made again at each loading where the rules are changed."""
    return one.model_dump(exclude_defaults=True, serialize_as_any=True)


def _name(one: Entry | Character, language: Language) -> str:
    return one.name if isinstance(one, Character) else one.name[language]
