"""Reads and changes a campaign's weapons, armour and characters, whatever files they are in.

    records = Records(snapshot)
    records.get("characters", "maelle").values["characteristics", "reflex"]  # A `Value`, with its source and place.
    draft = records.draft([
        Change("characters", "maelle", {("characteristics", "reflex"): "7", ("weapons",): [{"id": "pistol"}]}),
        Change("weapons", "whip", {("bonus",): REVERT, ("extra", "Price"): "12", ("heavy",): True}),
        Add("armour", {("name",): "Cloak"}),
        Delete("weapons", "knife"),
    ])

A new value has the shape of `Value.value`, and an empty one (None, "", []) removes the field. A YAML file is changed in
place. A spreadsheet, a sheet or an actor never is: the edit is stored beside it. `draft` does not check values:
`faults` does so quickly, by field, and `snapshot.tried` in full.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from vttbridge.editing import stories
from vttbridge.editing.records import links
from vttbridge.editing.records.character_mentions import encounters_kept
from vttbridge.editing.records.faults import Faults, faults_of, nested
from vttbridge.editing.records.files import RecordFiles
from vttbridge.editing.records.values import Record, RecordValues, Source, Table, Value, source_of
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import message, quoted, slug
from vttbridge.model.changes import State
from vttbridge.model.models import names_of
from vttbridge.model.specs import specs_of, values_of
from vttbridge.model.supplies import subject_of, supplies_of
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.nodes import node_of, plain_of
from vttbridge.reading.records.spelling import Field, is_empty, is_group, pair_of
from vttbridge.reading.records.written import Written
from vttbridge.reading.values.scalars import named_items

__all__ = [
    "REVERT",
    "Add",
    "Change",
    "Delete",
    "Field",
    "Record",
    "Records",
    "Restore",
    "Source",
    "Table",
    "Value",
    "records_of",
]

# As a field's new value: go back to `Value.under`.
REVERT: Any = object()


@dataclass(frozen=True)
class Change:
    """A new name keeps the id, and whatever names the record still finds it."""

    table: Table
    id: str
    fields: Mapping[Field, object]


@dataclass(frozen=True)
class Add:
    """Its id is the slug of its name, unless `("id",)` is given. A name that is taken is refused."""

    table: Table
    fields: Mapping[Field, object]

    @property
    def id(self) -> str:
        return slug(str(self.fields.get(("id",)) or self.fields.get(("name",)) or ""))


@dataclass(frozen=True)
class Delete:
    """A stock entry is excluded. Gear that somebody carries is refused, with their names."""

    table: Table
    id: str


@dataclass(frozen=True)
class Restore:
    """One of `Records.removed`."""

    table: Table
    id: str


Edit = Change | Add | Delete | Restore


class Records(RecordValues):
    """See `RecordValues` for `get`, `instances` and `model`. `records_of` keeps one for each snapshot."""

    def removed(self, table: Table) -> dict[str, str]:
        """The names, by id, of the stock entries that are excluded and of the rows that an edit deletes."""
        stock = {id_: one for id_, one in self.stock(table).items() if id_ not in self.instances(table)}
        rows = {self._id_of(one): self.label(one) for one in self.written(table, "")}
        return rows | {id_: one.name[self.campaign.language] for id_, one in stock.items()}

    def faults(self, edit: Change | Add) -> Faults:
        """The record's errors and warnings after this edit, by field, without loading the campaign again.

        Those about the whole record are under `("name",)`.
        """
        record = self._existing(edit) if isinstance(edit, Change) else None
        values = {path: one.value for path, one in record.values.items() if one.source != "default"} if record else {}
        for path, value in self._checked(edit).items():
            under = record.values[path].under if record and path in record.values else None
            values[path] = (under and under.value) if value is REVERT else value
        faults = faults_of(self, edit.table, values | ({("id",): record.id} if record else {}))
        try:
            self._check_name(edit)
        except Unreadable as error:
            return {("name",): [error.problem]} | {path: one for path, one in faults.items() if path != ("name",)}
        return faults

    def draft(self, edits: Iterable[Edit], base: Draft | None = None) -> Draft:
        """Raises `Unreadable` for a record that is gone, a name that is taken, or gear that is carried."""
        files, edits = RecordFiles(self, base), list(edits)
        healed = {one.id: state for one in edits if isinstance(one, Change) and (state := self._among_fights(one))}
        changed = {one.id: one.fields for one in edits if isinstance(one, Change) and one.table == "characters"}
        rewritten = {
            subject: state for id_, fields in changed.items() for subject, state in self._supplies(id_, fields)
        }
        gone = {one.id for one in edits if isinstance(one, Delete) and one.table == "characters"}
        added = [(one.table, one.id) for one in edits if isinstance(one, Add) and one.id]
        if twice := [id_ for (_, id_), count in Counter(added).items() if count > 1]:
            raise Unreadable(Where(), message("{name} is given twice.", name=quoted(twice[0])))
        # New records come last, since they may turn a lone entry into a list.
        for edit in sorted(edits, key=self._is_new):
            if isinstance(edit, Restore):
                self._restore(files, edit)
            elif isinstance(edit, Delete):
                spared = gone | {id_ for id_, fields in changed.items() if (edit.table,) in fields}
                self.check_deletion(edit, spared)
                self._delete(files, edit)
            else:
                self._check_name(edit)
                self._change(files, edit) if isinstance(edit, Change) else self._add(files, edit)
        return {
            **files.draft(),
            **self._encounters_after(changed),
            **stories.corrected(self.snapshot, healed, rewritten),
        }

    def _among_fights(self, edit: Change) -> dict[str, object]:
        """The new values of wounds that saved fights have changed, which are one more change beside theirs."""
        record, state = self.get(edit.table, edit.id) if edit.table == "characters" else None, dict[str, object]()
        for path, value in edit.fields.items() if record else ():
            if record and path in record.values and record.values[path].source == "fight":
                spec = self.campaign.game.wound_fields[path[0]]
                written = pair_of(path, "" if value is REVERT or value is None else value, Where())
                read = self.binder.read(self.model(edit.table), written).values.get(path[0], spec.field.default)
                state[path[0]] = list(read) if spec.is_list else read
        return state

    def _supplies(self, id_: str, fields: Mapping[Field, object]) -> Iterator[tuple[str, State]]:
        """Those that a character's file is about to give, by their subjects."""
        game, character = self.campaign.game, self.instances("characters").get(id_)
        keys = {*game.supplies.get("", ()), *game.supplies}
        for (key, *_), value in fields.items():
            if character and key in keys and value is not REVERT:
                read = self.binder.read(game.character, pair_of((key,), "" if value is None else value, Where()))
                after = character.model_copy(
                    update={key: read.values.get(key, specs_of(game.character)[key].field.default)}
                )
                own = supplies_of(game, after).items()
                yield from ((subject_of(id_, path), state) for path, state in own if path.partition("/")[0] == key)

    def _encounters_after(self, changed: Mapping[str, Mapping[Field, object]]) -> Draft:
        names = {id_: name for id_, fields in changed.items() if isinstance(name := fields.get(("name",)), str)}
        cast = (one.model_copy(update={"name": names.get(one.id, one.name)}) for one in self.campaign.characters)
        return encounters_kept(self.snapshot, list(cast)) if names else {}

    def check_deletion(self, edit: Delete, spared: Collection[str] = ()) -> None:
        """`spared` are the characters who give it up in the same draft."""
        links.check_unused(self, self._existing(edit), spared)

    def _is_new(self, edit: Edit) -> bool:
        return isinstance(edit, Add) or not self.written(edit.table, edit.id)

    def _existing(self, edit: Change | Delete) -> Record:
        if not (record := self.get(edit.table, edit.id)):
            raise Unreadable(Where(), message("{name} is no longer in the campaign.", name=quoted(edit.id)))
        return record

    def _checked(self, edit: Change | Add) -> dict[Field, object]:
        specs = specs_of(self.model(edit.table))
        for path in edit.fields:
            spec = specs.get(path[0]) if path else None
            is_fixed = path == ("id",) and isinstance(edit, Change)
            if not spec or spec.is_computed or is_fixed or len(path) != 1 + is_group(spec) or not all(path):
                shown = quoted(".".join(path))
                raise Unreadable(Where(), message("{shown} is no field that can be edited here.", shown=shown))
        return {path: one.strip() if isinstance(one, str) else one for path, one in edit.fields.items()}

    def _check_name(self, edit: Change | Add) -> None:
        name, is_new = edit.fields.get(("name",), "" if isinstance(edit, Add) else REVERT), isinstance(edit, Add)
        if name is REVERT:
            return
        if not slug(str(name or "")):
            raise Unreadable(Where(), message("A name is needed, with a letter or a digit in it."))
        if edit.table == "characters":
            others = [edit.id] if is_new and edit.id in self.instances(edit.table) else []
        else:
            tables = (self.campaign.tables, self.campaign.stock.tables)
            others = [id_ for one in tables for id_ in one.names(edit.table).matches(str(name))]
        if (is_new and edit.id in self.removed(edit.table)) or (others and (is_new or edit.id not in others)):
            raise Unreadable(Where(), message("{name} is taken. Choose another name.", name=quoted(str(name))))

    def _add(self, files: RecordFiles, edit: Add) -> None:
        fields = nested(self, edit.table, {("name",): ""} | self._checked(edit))
        files.new_character(edit.id, fields) if edit.table == "characters" else files.new_entry(edit.table, fields)

    def _change(self, files: RecordFiles, edit: Change) -> None:
        record, fields = self._existing(edit), self._checked(edit)
        written = self.written(edit.table, edit.id)
        if edit.table != "characters" and fields.get(("name",), record.name) not in (record.name, REVERT):
            fields |= links.renamed(self, record)
        elsewhere = self._among_fights(edit)
        fields = {path: one for path, one in fields.items() if path[0] not in elsewhere}
        stock = values_of(self.stock(edit.table)[edit.id]) if record.is_stock else {}
        for key, spec in specs_of(self.model(edit.table)).items():
            # An empty cell would leave the game's trait on.
            if spec.is_trait and spec.parser and stock.get(key) and is_empty(fields.get((key,), REVERT)):
                fields[key,] = False
        if not written:
            kept = {path: one for path, one in fields.items() if one is not REVERT and not is_empty(one)}
            if kept:
                files.new_entry(edit.table, nested(self, edit.table, {("id",): edit.id} | kept))
        for one in written:
            if source_of(one) == "file":
                self._change_in_place(files, one, record, fields)
                continue
            for path, value in fields.items():
                # What a player has changed stands over the GM's file, so it is edited on both sides.
                shown = record.values.get(path)
                is_theirs = (
                    not shown
                    or path[0] in self.campaign.game.kinds
                    or shown.where.file.startswith(one.record.where.file)
                )
                if one is written[0] or (is_theirs and (shown or path in one.given.places)):
                    to_game = value is REVERT and shown and shown.source == "sheet" and path not in one.given.overtaken
                    files.edit_beside(one, path, None if to_game else value, reverts=value is REVERT and not to_game)

    def _change_in_place(
        self, files: RecordFiles, written: Written, record: Record, fields: dict[Field, object]
    ) -> None:
        target = files.record(written)
        for path, value in fields.items():
            if (
                path == ("name",)
                and ("id",) not in target.fields()
                and (("name",) in target.fields()) != (target.is_keyed)
            ):
                target.set(("id",), record.id)
            shown = record.values.get(path)
            if value is not REVERT:
                target.set(path, value)
            elif shown and shown.under and shown.under.source != "game":
                target.set(path, shown.under.value)
            elif shown and shown.under:
                target.set(path, shown.under.value if path == ("name",) and target.is_keyed else None)
        if record.is_stock and target.fields().keys() <= {("id",), ("name",)} and REVERT in fields.values():
            name = target.fields().get(("name",))
            if not name or self.campaign.stock.tables.names(record.table).find(str(name)) == record.id:
                files.remove(written, target.steps)

    def _delete(self, files: RecordFiles, edit: Delete) -> None:
        for one in self.written(edit.table, edit.id):
            files.remove(one, files.record(one).steps) if source_of(one) == "file" else files.delete_beside(one)
        if edit.id in self.stock(edit.table):
            files.settings.set(("exclude",), [*self._exclusions(files), edit.id])

    def _restore(self, files: RecordFiles, edit: Restore) -> None:
        for one in self.written(edit.table, ""):
            if self._id_of(one) == edit.id:
                files.delete_beside(one, is_deleted=False)
        if entry := self.stock(edit.table).get(edit.id):
            left = [one for one in self._exclusions(files) if not names_of((entry,)).find(str(one))]
            files.settings.set(("exclude",), left or None)

    def _exclusions(self, files: RecordFiles) -> list[object]:
        tables = self.campaign.stock.tables
        names = names_of(tuple(entry for table in tables.table_names() for entry in getattr(tables, table)))
        return [plain_of(one) for one in named_items(node_of(files.settings.get(("exclude",)), Where()), names)]

    def _id_of(self, deleted: Written) -> str:
        label, tables = self.label(deleted), self.campaign.stock.tables
        return (deleted.table != "characters" and tables.names(deleted.table).find(label)) or slug(label)


@lru_cache(maxsize=2)
def records_of(snapshot: Snapshot) -> Records:
    return Records(snapshot)
