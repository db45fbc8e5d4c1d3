"""The files that a draft of records changes, each opened once."""

from pathlib import Path, PurePosixPath
from typing import Any

from vttbridge.editing.pictures import file_stem
from vttbridge.editing.records.edits_beside import EditsFile
from vttbridge.editing.records.in_yaml import Located, YamlRecord
from vttbridge.editing.records.values import RecordValues, Table
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft
from vttbridge.editing.yaml.document import Steps, YamlDocument
from vttbridge.editing.yaml.writing import OneLine
from vttbridge.language import common_vocabulary, signed_slug, slug
from vttbridge.model.specs import specs_of
from vttbridge.reading.campaign import characters, workbooks
from vttbridge.reading.campaign.folder import characters_folder
from vttbridge.reading.formats import disk
from vttbridge.reading.formats.mends import cells_of
from vttbridge.reading.nodes import Mapping
from vttbridge.reading.records import entries, side_edits
from vttbridge.reading.records.spelling import Field, is_empty, same_field
from vttbridge.reading.records.written import Written


class RecordFiles:
    def __init__(self, records: RecordValues, base: Draft | None = None) -> None:
        """`base` is a draft that this one adds to."""
        self._records, self._snapshot, self._language = records, records.snapshot, records.campaign.language
        self._base = base or {}
        self._settings: SettingsFile | None = None
        self._documents: dict[str, YamlDocument] = {}
        self._edits: dict[str, EditsFile] = {}
        self._places: dict[tuple[str, str], list[tuple[Steps, bool]]] = {}
        # They go last, since a removal moves what follows it.
        self._removals: list[tuple[str, Steps]] = []

    @property
    def settings(self) -> SettingsFile:
        if not self._settings:
            self._settings = SettingsFile(self._snapshot, self._base)
            self._settings.document = self._documents.setdefault(self._settings.name, self._settings.document)
        return self._settings

    def document(self, file: str) -> YamlDocument:
        name = self._snapshot.name(file)
        if name not in self._documents:
            self._documents[name] = YamlDocument(self._base.get(name) or self._snapshot.read(name), name)
        return self._documents[name]

    def edits(self, file: str) -> EditsFile:
        """Those beside this file."""
        name = self._snapshot.name(file)
        if name not in self._edits:
            self._edits[name] = EditsFile(self._snapshot, self._base, name)
        return self._edits[name]

    def draft(self) -> Draft:
        gone = {name for name, steps in self._removals if not steps}
        for name, steps in sorted(self._removals, reverse=True):
            if steps:
                self._documents[name].prune(steps)
        # An empty file would be warned of.
        gone |= {name for name, document in self._documents.items() if not document.get()}
        draft = {name: None if name in gone else one.to_bytes() for name, one in self._documents.items()}
        beside = {name: data for edits in self._edits.values() for name, data in edits.draft().items()}
        return {name: data for name, data in draft.items() if data != self._snapshot.read(name)} | beside

    def record(self, written: Written) -> YamlRecord:
        table: Any = written.table
        file = written.record.where.file
        steps, is_keyed = self._located(table, file)[written.index]
        return YamlRecord(
            self.document(file), steps, self._records.model(table), table, self._records.speller_for(written), is_keyed
        )

    def _located(self, table: Table, file: str) -> list[tuple[Steps, bool]]:
        """Each record's path in its file, and whether its key is its name."""
        name = self._snapshot.name(file)
        if (table, name) not in self._places:
            root, located = self.settings.spelt((table,)) if name == self.settings.name else (), Located()
            node, records = located.node(self.document(file).get(root), root), self._records
            model: Any = records.model(table)
            found: list[Mapping] = (
                characters.records_of(node, records.campaign.game)
                if table == "characters"
                else entries.records_of(node, records.binder, model, table)
            )
            self._places[table, name] = [
                (located.steps(one.where), bool(one.pairs) and one.pairs[0][1].where == one.where) for one in found
            ]
        return self._places[table, name]

    def remove(self, written: Written, steps: Steps) -> None:
        self._removals.append((self._snapshot.name(written.record.where.file), steps))

    def new_entry(self, table: Table, fields: dict[str, object]) -> None:
        """In the last YAML file that lists that table's entries, or else in campaign.yaml."""
        settings, written = self.settings, self._snapshot.loaded.problems.written
        own = dict.fromkeys(
            one.record.where.file
            for one in written
            if one.table == table and not (one.record.is_row or one.record.is_foreign)
        )
        for file in (
            file
            for file in reversed(own)
            if (name := self._snapshot.name(file)) not in self._base or name == settings.name
        ):
            steps, is_keyed = self._located(table, file)[-1]
            if is_keyed:
                keys = self._records.binder.keys(self._records.model(table), table)
                key = fields.pop("id", None) or fields.pop(self._records.speller.key_among(keys, "name"))
                self.document(file).set((*steps[:-1], str(key)), fields)
                return
            if steps and isinstance(steps[-1], int):
                self.document(file).append(steps[:-1], fields)
                return
        steps = settings.spelt((table,))
        settings.document.append(steps, fields)
        # A lone entry that was there is now the first of a list.
        self._removals = [(one[0], (*steps, 0)) if one == (settings.name, steps) else one for one in self._removals]

    def new_character(self, id_: str, fields: dict[str, object]) -> None:
        """In a file of its own, whose name hides no other's."""
        with self._snapshot.drafted({}):
            folder = characters_folder(self._snapshot.folder, self._language)
            taken = {slug(path.name.split(".")[0]) for path in disk.listed(folder)} if disk.is_dir(folder) else set()
        taken |= {PurePosixPath(name).stem for name in self._documents}
        stem = file_stem(id_, "character")
        while stem in taken:
            stem += "-2"
        self.document(str(folder / f"{stem}.yaml")).set((), fields)

    def edit_beside(self, written: Written, path: Field, value: object, reverts: bool = False) -> None:
        table: Any = written.table
        records, (document, row), speller = self._records, self.beside(written), self._records.speller_for(written)
        keys = speller.binder.keys(records.model(table), table)
        own = written.given.unedited or dict(speller.fields(records.model(table), written.given.values))
        was = next((one for other, one in own.items() if same_field(other, path)), "")
        spec = specs_of(records.model(table))[path[0]]

        def is_it(key: str) -> bool:
            return same_field(side_edits.field_of(key, keys) or ("",), path)

        # A score goes by its own name, as in the spreadsheet.
        parts = [speller.key_among(keys, path[0]), *([speller.key(path, spec)] if path[1:] else [])]
        key = document.key(row, is_it) or next(filter(is_it, (parts[-1], ".".join(parts))), ".".join(path))
        if reverts or value == was or (is_empty(value) and is_empty(was)):
            document.prune((*row, key))
            return
        words = (side_edits.WAS[self._language], side_edits.NOW[self._language])
        edit = {
            word: speller.written(spec, "" if one is None else one)
            for word, one in zip(words, (was, value), strict=True)
        }
        document.set((*row, key), OneLine(edit))

    def delete_beside(self, written: Written, is_deleted: bool = True) -> None:
        document, row = self.beside(written)
        key = document.key(row, lambda one: side_edits.WORDS.find(one) == "deleted")
        if is_deleted:
            document.set((*row, key or side_edits.DELETED[self._language]), cells_of(written.record) or True)
        elif key:
            document.prune((*row, key))

    def beside(self, written: Written, file: str = "") -> tuple[YamlDocument, Steps]:
        """Where a record's edits are, or would be. `file` is the one that has taken the place of its own."""
        document, label = self.edits(file or written.record.where.file).document, self._records.label(written)
        section: Steps = ()
        if workbooks.is_shared(Path(written.record.where.file)):
            names = common_vocabulary().names("fields", (written.table,))
            section = (document.key((), names.find) or self._records.speller.key((written.table,)),)
        return document, (*section, document.key(section, lambda key: signed_slug(key) == signed_slug(label)) or label)
