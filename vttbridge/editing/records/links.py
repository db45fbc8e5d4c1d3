"""What else in a campaign rests on a record: those who carry it."""

from collections.abc import Collection

from vttbridge.editing.records.values import Record, RecordValues
from vttbridge.language import Text, joined, message, quoted, slug
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.records.spelling import Field

_MOST_NAMED = 10


def check_unused(records: RecordValues, record: Record, spared: Collection[str] = ()) -> None:
    campaign, name = records.campaign, quoted(record.name)
    if record.table == "characters":
        return
    if record.table == "weapons" and record.id == campaign.game.bare_hands(campaign.tables).entry.id:
        raise Unreadable(Where(), message("The rules need {name}, so it cannot be deleted.", name=name))
    entry = records.instances(record.table)[record.id]
    carriers = [
        Text.same(one.name)
        for one in campaign.characters
        if one.id not in spared and any(item.entry == entry for item in getattr(one, record.table))
    ]
    if carriers:
        names = joined(carriers[:_MOST_NAMED]) + Text.same("…" if len(carriers) > _MOST_NAMED else "")
        text = message("{name} cannot be deleted while it is carried by: {names}", name=name, names=names)
        raise Unreadable(Where(), text)


def renamed(records: RecordValues, record: Record) -> dict[Field, object]:
    """Keeps an entry's old name working. Gives the fields that must change with it."""
    if record.id in (slug(record.name), records.campaign.stock.tables.names(record.table).find(record.name)):
        return {}
    own = [name for one in records.written(record.table, record.id) for name in one.given.values.get("also", ())]
    return {("also",): list(dict.fromkeys([*own, record.name]))}
