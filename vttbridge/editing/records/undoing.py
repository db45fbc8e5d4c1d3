"""What must change with an undo, so that those who have come to use a new name still find what it named."""

from vttbridge.editing.records.changes import Change, records_of
from vttbridge.editing.records.character_mentions import encounters_kept
from vttbridge.editing.snapshot import Draft, Snapshot


def names_kept(snapshot: Snapshot, undone: Draft) -> Draft:
    """Made from today's files. The undo then goes on top of it."""
    if not (today := snapshot.loaded.campaign):
        return {}
    if after := snapshot.tried(undone).campaign:
        names = {one.id: one.name for one in after.characters}
        cast = [one.model_copy(update={"name": names.get(one.id, one.name)}) for one in today.characters]
        return encounters_kept(snapshot, cast) if cast != list(today.characters) else {}
    if not (after := snapshot.tried(undone, with_characters=False).campaign):
        return {}
    records, changes = records_of(snapshot), []
    for table in (one for one in today.game.kinds if one in after.game.kinds):
        for id_, entry in after.tables.by_id[table].items():
            name = today.tables.by_id[table].get(id_, entry).name[today.language]
            if name != entry.name[today.language]:
                own = [one for written in records.written(table, id_) for one in written.given.values.get("also", ())]
                changes.append(Change(table, id_, {("also",): [*own, name]}))
    return records.draft(changes)
