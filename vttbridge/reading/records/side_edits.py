"""Edits to a file that is never rewritten, such as a spreadsheet. They are kept beside it, in NAME.edits.yaml.

Whip:
  bonus: {was: 3, now: 4}
Club:
  deleted: [Club, 2, blunt]
"""

from collections import abc
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from vttbridge.language import Names, Text, Vocabulary, message, quoted, signed_slug, slug
from vttbridge.model.models import Model
from vttbridge.model.privacy import can_be_private
from vttbridge.problems import Problem, Problems, Unreadable, Where, suggestion
from vttbridge.reading.columns.contents import flag_of
from vttbridge.reading.columns.layout import Column, Layout, slot_of
from vttbridge.reading.formats import edits_file, files, yaml_file
from vttbridge.reading.formats.edits_file import dropped_words, still_has
from vttbridge.reading.formats.mends import cells_of, hide_versions_of, mends_of
from vttbridge.reading.keys import Keys
from vttbridge.reading.migrations import is_stored_as
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, is_blank, mapping_of, plain_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.own_values import text_of
from vttbridge.reading.records.spelling import Field, Speller, is_empty, is_group, pair_of, same_field
from vttbridge.reading.values import scalars

WAS, NOW, DELETED = Text("was", "avant"), Text("now", "après"), Text("deleted", "supprimé")
WORDS = Names((word.en, (word.fr,)) for word in (WAS, NOW, DELETED))
_SECRET_LOST = message("Until then, players could see what you made secret.")


def label_of(record: Mapping, keys: Keys) -> str:
    """What the edits call a record: its id, or else its name."""
    cells = {keys.of(key): value.text for key, value in record.pairs if isinstance(value, Scalar)}
    return cells.get("id") or cells.get("name", "")


def field_of(key: str, keys: Keys) -> Field | None:
    """`bonus`, `skills.blades` or `extra.Price`, in any of their spellings."""
    group, _, part = key.partition(".")
    if part and (found := keys.names.find(group)) in keys.specs and is_group(keys.specs[found]):
        return found, part
    found = keys.find(key) or ""
    return (
        tuple(found.split(".")) if "." in found or (found in keys.specs and not is_group(keys.specs[found])) else None
    )


def report_orphan(path: Path, vocabulary: Vocabulary, problems: Problems) -> None:
    """Of edits whose own file is not read. It may be there under another name, with all that they hid."""
    file = edits_file.edited_file(path)
    assert file
    text = message(
        "These edits are not used, since {file} is gone or is not read. If you renamed it, rename this file to match; "
        "otherwise delete this file.",
        file=quoted(file.name),
    )
    rows = _rows(path, vocabulary, problems) if path.name.endswith(edits_file.SUFFIX) else []
    hides = any(
        _hides_all(edits, vocabulary) or _cuts_a_text(edits, vocabulary) or _deletion(edits) for _, edits in rows
    )
    hiding = vocabulary.names("fields", ("secret", "role"))
    hides |= any(
        one.without or hiding.find(one.column) or dropped_words(one.was, one.now) for one in mends_of(file, problems)
    )
    problems.add(Problem(Where(str(path)), text.then(_SECRET_LOST) if hides else text, is_warning=not hides))


@dataclass
class SideEdits:
    binder: Binder
    model: type[Model]
    table: str
    # The file that they are for.
    name: str = ""
    # By the record's label.
    _rows: dict[str, tuple[Scalar, Mapping]] = field(default_factory=dict)
    _met: dict[str, str] = field(default_factory=dict)
    # The `id()` of each record that has edits.
    _edited: set[int] = field(default_factory=set)
    # The words that edits took out of a field, in rows that are no longer found.
    _dropped: list[tuple[Field, set[str]]] = field(default_factory=list)

    def load(self, records: abc.Sequence[Mapping]) -> None:
        """Those beside the file that these are all the records of."""
        file, problems = records[0].where.file, self.binder.problems
        self.name = Path(file).name
        with problems:
            for label, edits in _rows(Path(file + edits_file.SUFFIX), self.binder.vocabulary, problems, self.table):
                if (first := self._rows.setdefault(signed_slug(label.text), (label, edits))[0]) is not label:
                    problems.error(label.where, yaml_file.given_twice(label.text, first.where))
        keys = self._keys
        labels = [label_of(record, keys) for record in records] if self._rows else []
        slugs = list(map(signed_slug, labels))
        self._met = dict(zip(slugs, labels, strict=True))
        self._edited = {id(record) for record, one in zip(records, slugs, strict=False) if one in self._rows}
        unedited = [record for record in records if id(record) not in self._edited]
        for label, edits in self._unmet():
            self._dropped += [
                (path, dropped) for path, was, now in self._texts(edits) if (dropped := dropped_words(was, now))
            ]
            if isinstance(cells := _deletion(edits), Sequence):
                hide_versions_of([str(plain_of(cell)) for cell in cells.items], unedited, label.where, problems)

    @property
    def _keys(self) -> Keys:
        return self.binder.keys(self.model, self.table)

    def _of(self, record: Mapping) -> Mapping | None:
        label = label_of(record, self._keys) if self._rows else ""
        found = self._rows.get(signed_slug(label))
        return found[1] if found else None

    def _unmet(self) -> list[tuple[Scalar, Mapping]]:
        return [row for label, row in self._rows.items() if label not in self._met]

    def _texts(self, edits: Mapping) -> Iterator[tuple[Field, str, str]]:
        """The edits of fields that can be private, each with its text before and after."""
        for key, was, now in _changes(edits):
            if (path := field_of(key.text, self._keys)) and (
                path[0] == "extra" or can_be_private(self._keys.specs[path[0]])
            ):
                yield path, text_of(was), text_of(now)

    def leaves_alone(self, record: Mapping) -> bool:
        """Of one of those that were loaded."""
        return not self._dropped and id(record) not in self._edited and not record.around.is_hidden

    def deletes(self, record: Mapping) -> bool:
        cells = _deletion(edits) if (edits := self._of(record)) else None
        if not cells or flag_of(cells, self.binder.vocabulary) is False:
            return False
        if isinstance(cells, Sequence) and {str(plain_of(cell)) for cell in cells.items} != {*cells_of(record)}:
            text = message(
                "{name} has changed in {file} since you deleted it, and is still left out. Bring it back, or "
                "delete its row there.",
                name=quoted(label_of(record, self._keys)),
                file=self.name,
            )
            self.binder.problems.warn(cells.where, text)
        return True

    def read(self, binder: Binder, record: Mapping, layout: Layout | None) -> Given:
        """The record, as edited. A value that has changed in the file since it was edited stands."""
        if not (edits := self._of(record)):
            given = binder.read(self.model, record, self.table, layout=layout)
            for path, dropped in self._dropped:
                self._keep_private(binder, given, path, dropped, is_same_row=False)
            return given
        quiet = replace(binder, problems=Problems(binder.problems.language))
        given = quiet.read(self.model, record, self.table, layout=layout)
        given.unedited = dict(self._fields(given))
        for key, edit in edits.pairs:
            if WORDS.find(key.text) != "deleted":
                with binder.problems:
                    self._apply(binder, record, given, key, edit)
        # A cell that an edit stands over is not read, so nothing can be wrong with it.
        assert given.layout
        columns, overridden = given.layout.columns, {".".join(path) for path in given.edited}
        left = [pair for pair in record.pairs if columns[slot_of(pair[0])].key not in overridden]
        binder.read(self.model, replace(record, pairs=left), self.table, layout=given.layout)
        return given

    def _apply(self, binder: Binder, record: Mapping, given: Given, key: Scalar, edit: Node) -> None:
        if not (path := field_of(key.text, binder.keys(self.model, self.table)) or field_of(key.text, self._keys)):
            raise Unreadable(key.where, message("{shown} is no field that can be edited here.", shown=quoted(key.text)))
        parts = {WORDS.find(name.text): one for name, one in edit.pairs} if isinstance(edit, Mapping) else {}
        if parts.keys() != {"was", "now"}:
            raise Unreadable(key.where, message("Write the file’s value under `was`, and yours under `now`."))
        label = label_of(record, self._keys)
        new, old = (
            self._value(binder, path, parts["now"], key),
            self._value(replace(binder, problems=Problems()), path, parts["was"], key),
        )
        path = next((one for one, _ in self._fields(old) + self._fields(new) if one[0] == path[0]), path)
        is_current = _at(path, given.unedited.items()) == _at(path, self._fields(old))
        if not is_current and _at(path, given.unedited.items()) == _at(path, self._fields(new)):
            return
        hides = new.values.get("secret") or new.values.get("role") == "npc"
        if not (is_current or hides or is_stored_as(parts["was"], record, given.places.get(path))):
            binder.problems.add(self._overtaken(label, path, key))
            given.overtaken.append(path)
            self._keep_private(
                binder, given, path, dropped_words(text_of(parts["was"]), text_of(parts["now"])), is_same_row=True
            )
            _keep_put_away(given, path, old, new)
            return
        if path == ("name",):
            given.values.setdefault("id", label)
        _override(given, path, new)
        given.edited[path] = key.where

    def _value(self, binder: Binder, path: Field, node: Node, key: Scalar) -> Given:
        """The field is named by its id, which a synonym of the file's must not take for something else."""
        record = pair_of(path, node, key.where)
        return binder.read(self.model, record, layout=Layout("", key.where, {path[0]: Column(path[0], path[0])}))

    def _keep_private(self, binder: Binder, given: Given, path: Field, dropped: set[str], is_same_row: bool) -> None:
        for one, value in self._fields(given) if dropped else ():
            is_text = one[0] == "extra" or can_be_private(self._keys.specs[one[0]])
            if is_text and same_field(one, path) and still_has(str(value), dropped, is_same_row):
                given.private |= {one[-1]}
                text = message("This cell has words that you took out in the workbench, so it is kept from players.")
                binder.problems.warn(given.place(one), text)

    def _fields(self, given: Given) -> list[tuple[Field, object]]:
        return list(Speller(self.binder).fields(self.model, given.values))

    def _overtaken(self, label: str, path: Field, key: Scalar) -> Problem:
        text = message(
            "{name}: {field} has changed in {file} since you edited it here, so this edit is not used.",
            name=quoted(label),
            field=quoted(key.text),
            file=self.name,
        )
        return Problem(key.where, text, is_warning=True, about=(label, path[-1]))

    def report_unmet(self) -> None:
        unmet = [row for row in self._unmet() if not _deletion(row[1])]
        unedited = Names((name, ()) for id_, name in self._met.items() if unmet and id_ not in self._rows)
        for label, edits in unmet:
            text = message(
                "{name} is no longer in {file}, so its edits are not used. If you renamed it there, rename it here "
                "too; otherwise remove these lines.",
                name=quoted(label.text),
                file=self.name,
            ) + suggestion(unedited.closest(label.text))
            hides = _hides_all(edits, self.binder.vocabulary) or self._puts_away(edits)
            self.binder.problems.add(Problem(label.where, text.then(_SECRET_LOST) if hides else text, not hides))

    def _puts_away(self, edits: Mapping) -> bool:
        """Whether an edit takes a secret item off a character."""
        quiet = replace(self.binder, problems=Problems())
        for key, was, now in _changes(edits):
            if (path := field_of(key.text, self._keys)) and self._keys.specs[path[0]].kind == "items":
                old, new = (self._value(quiet, path, node, key) for node in (was, now))
                if _put_away(path, old, new):
                    return True
        return False


def _rows(path: Path, vocabulary: Vocabulary, problems: Problems, table: str = "") -> list[tuple[Scalar, Mapping]]:
    """Beside a workbook that holds several tables, each table's are under its name."""
    pairs = [pair for pair in edits_file.sections_in(path, problems) if not edits_file.is_cells(pair[0].text)]
    if files.imported_in(path.parent.name) == "workbooks":
        sections = [
            (scalars.choice(key, "fields", (*vocabulary.groups["kind-names"], "characters"), vocabulary), rows)
            for key, rows in pairs
        ]
        wanted = [rows for name, rows in sections if table in ("", name) and not is_blank(rows)]
        pairs = [pair for rows in wanted for pair in mapping_of(rows).pairs]
    return [(label, mapping_of(edits)) for label, edits in pairs if not is_blank(edits)]


def _deletion(edits: Mapping) -> Node | None:
    return next((cells for key, cells in edits.pairs if WORDS.find(key.text) == "deleted"), None)


def _changes(edits: Mapping) -> Iterator[tuple[Scalar, Node, Node]]:
    for key, edit in edits.pairs:
        parts = {WORDS.find(name.text): one for name, one in edit.pairs} if isinstance(edit, Mapping) else {}
        if parts.keys() == {"was", "now"}:
            yield key, parts["was"], parts["now"]


def _hides_all(edits: Mapping, vocabulary: Vocabulary) -> bool:
    """Whether an edit makes an entry secret or a character one of the GM's, or takes words out of a name."""
    fields = vocabulary.names("fields", ("secret", "role", "name"))
    for key, was, now in _changes(edits):
        match fields.find(key.text):
            case "secret" if flag_of(now, vocabulary):
                return True
            case "role" if vocabulary.names("roles").find(text_of(now)) == "npc":
                return True
            case "name" if dropped_words(text_of(was), text_of(now)):
                return True
    return False


def _cuts_a_text(edits: Mapping, vocabulary: Vocabulary) -> bool:
    """Without knowing the game: a figure or a choice is never emptied, nor as long as a remark."""
    fields = vocabulary.names("fields", ("notes", "concept", "extra", *vocabulary.groups["kind-names"]))
    return any(
        dropped_words(text_of(was), text_of(now))
        and (is_blank(now) or fields.find(key.text.partition(".")[0]) or slug(text_of(was)).count("-") > 1)
        for key, was, now in _changes(edits)
    )


def _put_away(path: Field, old: Given, new: Given) -> set[str]:
    """The ids of the secret items that an edit takes off."""
    before, after = ([getattr(item, "entry", None) for item in one.values.get(path[0], ())] for one in (old, new))
    return {entry.id for entry in before if entry and entry.secret and entry not in after}


def _keep_put_away(given: Given, path: Field, old: Given, new: Given) -> None:
    if isinstance(given.values.get(path[0]), list) and (ids := _put_away(path, old, new)):
        given.values[path[0]] = [item for item in given.values[path[0]] if item.entry.id not in ids]


def _at(path: Field, fields: Iterable[tuple[Field, object]]) -> object:
    """Without the definitions of items, which differ from the table's as soon as that changes."""
    found = next((value for one, value in fields if same_field(one, path) and not is_empty(value)), None)
    return (
        [one | {"entry": None} if isinstance(one, dict) else one for one in found] if isinstance(found, list) else found
    )


def _override(given: Given, path: Field, new: Given) -> None:
    if path[1:]:
        parts = given.values.get(path[0], {})
        given.values[path[0]] = {name: one for name, one in parts.items() if not same_field((path[0], name), path)}
        for key, more in new.values.items():
            given.values[key] = given.values.get(key, {}) | more
    elif path[0] not in new.values:
        given.values.pop(path[0], None)
    else:
        given.values |= new.values
    given.places |= new.places
    given.failed = given.failed - set(path[:1] if not path[1:] else ()) | new.failed
    given.weak = tuple(flag for flag in given.weak if flag != path[0])
