"""What else in a campaign rests on a record: those who carry it, and its saved fights."""

from collections.abc import Collection

from vttbridge.editing.record_files import RecordFiles
from vttbridge.editing.record_values import Record, RecordValues
from vttbridge.language.messages import message
from vttbridge.language.text import Text, joined, quoted, slug
from vttbridge.reading.problems import Unreadable, Where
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


def with_wounds_settled(
    records: RecordValues, files: RecordFiles, record: Record, fields: dict[Field, object]
) -> dict[Field, object]:
    """Once the GM edits wounds that a saved fight left, the character's own file holds them all."""
    fought = {path: one for path, one in record.values.items() if one.source == "fight"}
    if fought.keys().isdisjoint(fields):
        return fields
    document = files.document(records.campaign.fought[record.id].file)
    for at in range(len(document.get(("wounds",)) or ())):
        if document.get(("wounds", at, "character")) == record.id:
            # A row that changes nothing is passed over.
            now = records.instances("characters")[record.id].model_dump(mode="json", include={one[0] for one in fought})
            document.set(("wounds", at, "written"), now)
    return {path: one.value for path, one in fought.items()} | fields
