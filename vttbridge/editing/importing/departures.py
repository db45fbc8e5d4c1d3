"""The records that a newer version of a file no longer has, where something of the GM's rests on them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from vttbridge.editing.importing.staging import Staged
from vttbridge.editing.records.changes import Change, Records, records_of
from vttbridge.editing.records.character_edits import portrait_from_campaign
from vttbridge.editing.records.faults import nested
from vttbridge.editing.records.files import RecordFiles
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.yaml.writing import OneLine
from vttbridge.language import Text
from vttbridge.model.models import Character
from vttbridge.model.specs import specs_of, values_of
from vttbridge.reading.formats.mends import cells_of
from vttbridge.reading.records.side_edits import NOW, WAS, field_of
from vttbridge.reading.records.spelling import Field
from vttbridge.reading.records.written import Written


@dataclass(frozen=True)
class Fate:
    # It is now the newcomer `to`; it stays, in the campaign's own file; its carriers take `to` instead; or it goes.
    how: Literal["renamed", "keep", "replace", "remove"]
    to: str = ""


@dataclass(frozen=True)
class Departure:
    written: Written
    name: str
    # The file that takes the place of its own.
    target: str
    carriers: list[Character]
    # That file's new records, the likest first.
    newcomers: list[Written]

    @property
    def id(self) -> str:
        return f"{self.written.table}/{self.written.id}"

    def allows(self, fate: Fate) -> bool:
        if fate.how == "renamed":
            return any(one.id == fate.to for one in self.newcomers)
        return fate.how != "replace" or bool(self.carriers and fate.to)


def departures_of(snapshot: Snapshot, files: list[Staged], after: list[Written]) -> Iterator[Departure]:
    """`after` are the records of the campaign with these files in it."""
    if not snapshot.loaded.campaign:
        return
    records, staying = records_of(snapshot), {(one.table, one.id) for one in after}
    before = snapshot.loaded.problems.written
    known = {(one.table, one.id) for one in before}
    for file in (one for one in files if one.replaces):
        arrivals = [one for one in after if one.id and snapshot.name(one.record.where.file) == file.target]
        # A file that could not be read has lost nobody yet.
        own = (
            [one for one in before if one.id and snapshot.name(one.record.where.file) == file.older] if arrivals else []
        )
        newcomers = [one for one in arrivals if (one.table, one.id) not in known]
        for written in (one for one in own if (one.table, one.id) not in staying and not one.record.returned):
            if departure := _departure(
                records, written, file.target, [one for one in newcomers if one.table == written.table]
            ):
                yield departure


def _departure(records: Records, written: Written, target: str, newcomers: list[Written]) -> Departure | None:
    table: Any = written.table
    today, cells = records.instances(table).get(written.id), set(cells_of(written.record))
    if not today:
        return None
    is_gone = table != "characters" and written.id not in records.stock(table)
    carriers = [
        one
        for one in records.campaign.characters
        if is_gone and any(item.entry == today for item in getattr(one, table))
    ]
    shared = {id(one): len(cells.intersection(cells_of(one.record))) for one in newcomers}
    has_twin = table == "characters" and any(count >= len(cells) - 1 > 0 for count in shared.values())
    if not (carriers or has_twin or written.given.edited or written.given.overtaken):
        return None
    likest = sorted((one for one in newcomers if one.record.is_row), key=lambda one: -shared[id(one)])
    name = today.name[records.campaign.language] if isinstance(today.name, Text) else today.name
    return Departure(written, name, target, carriers, likest)


def settled(snapshot: Snapshot, draft: Draft, departures: list[Departure], fates: Mapping[str, Fate]) -> Draft:
    """`draft`, with each one's fate. One who has none yet is kept, so that the rest of the import can be shown."""
    records = records_of(snapshot)
    files, swaps = RecordFiles(records, draft), dict[tuple[str, str], dict[str, str]]()
    for one in departures:
        fate = fates.get(one.id, Fate("keep"))
        if fate.how == "renamed":
            _rename(records, files, one, next(new for new in one.newcomers if new.id == fate.to))
            continue
        document, row = files.beside(one.written, one.target)
        document.prune(row)
        edits = files.edits(one.target)
        edits.mends = [mend for mend in edits.mends if mend.row != records.label(one.written)]
        if fate.how == "keep":
            _keep(records, files, one.written)
        for carrier in one.carriers if fate.how != "keep" else ():
            swaps.setdefault((carrier.id, one.written.table), {})[one.written.id] = (
                fate.to if fate.how == "replace" else ""
            )
    draft = {**draft, **files.draft()}
    changes = [
        Change("characters", id_, {(table,): _swapped(records, id_, table, swap)})
        for (id_, table), swap in swaps.items()
    ]
    return {**draft, **records.draft(changes, draft)}


def _rename(records: Records, files: RecordFiles, one: Departure, new: Written) -> None:
    """The edits follow the row, and it keeps its id, on which Foundry's links, fights and encounters rest."""
    table: Any = new.table
    (document, row), label, language = (
        files.beside(one.written, one.target),
        records.label(new),
        records.campaign.language,
    )
    keys = records.binder.keys(records.model(table), table)
    if document.get(row):
        document.rename(row, label)
    row = (*row[:-1], label)
    changes: dict[str, tuple[object, object]] = {"id": (new.given.values.get("id", ""), one.written.id)}
    if table != "characters":
        listed = list(new.given.values.get("also", ()))
        changes["also"] = (
            listed or "",
            list(dict.fromkeys([*listed, *records.instances(table)[one.written.id].also, one.name])),
        )
    for key in list(document.get(row) or ()):
        if (field_of(str(key), keys) or ("",))[0] in ("name", *changes):
            document.prune((*row, str(key)))
    for key, (was, now) in changes.items():
        document.set((*row, records.speller.key_among(keys, key)), OneLine({WAS[language]: was, NOW[language]: now}))
    edits, old = files.edits(one.target), records.label(one.written)
    edits.mends = [mend.model_copy(update={"row": label}) if mend.row == old else mend for mend in edits.mends]


def _keep(records: Records, files: RecordFiles, written: Written) -> None:
    table: Any = written.table
    today, specs = records.instances(table)[written.id], specs_of(records.model(table))
    own = {
        key: one
        for key, one in values_of(today).items()
        if one != specs[key].field.default or key in (*written.given.values, "role")
    }
    fields: dict[Field, object] = dict(records.speller.fields(records.model(table), own))
    if table != "characters":
        files.new_entry(table, nested(records, table, fields))
        return
    fields["portrait",] = portrait_from_campaign(records.snapshot, today)
    hidden = {"secret": "yes"} if today.withheld == "hidden" else {}
    files.new_character(written.id, nested(records, table, fields) | hidden)


def _swapped(records: Records, id_: str, table: str, swap: Mapping[str, str]) -> list[object]:
    record = records.get("characters", id_)
    assert record
    items: Any = record.values[table,].value
    return [{"id": swap[item["id"]]} if item["id"] in swap else item for item in items if swap.get(item["id"]) != ""]
