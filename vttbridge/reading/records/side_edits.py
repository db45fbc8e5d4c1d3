"""Edits to a file that is never rewritten, such as a spreadsheet. They are kept beside it, in NAME.edits.yaml.

Whip:
  bonus: {was: 3, now: 4}
Club:
  deleted: [Club, 2, blunt]
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from vttbridge.games.models import Model
from vttbridge.language.messages import message
from vttbridge.language.text import Text, quoted, slug
from vttbridge.language.words import Names, Vocabulary
from vttbridge.reading.formats import disk, files, yaml_file
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, is_blank, mapping_of, plain_of
from vttbridge.reading.problems import Problem, Problems, Unreadable, Where, suggestion
from vttbridge.reading.records import exposure
from vttbridge.reading.records.binder import Binder, Given
from vttbridge.reading.records.spelling import Field, Speller, is_empty, is_group, pair_of, same_field
from vttbridge.reading.values import scalars

SUFFIX = ".edits.yaml"
_TABLES = ("weapons", "armour", "characters")
WAS, NOW, DELETED = Text("was", "avant"), Text("now", "après"), Text("deleted", "supprimé")
WORDS = Names((word.en, (word.fr,)) for word in (WAS, NOW, DELETED))


def edited_file(path: Path) -> Path | None:
    """None where this is no file of edits."""
    name = path.name.removesuffix(SUFFIX)
    return path.with_name(name) if name != path.name and name.strip(".") else None


def label_of(record: Mapping, keys: Keys) -> str:
    """What the edits call a record: its id, or else its name."""
    cells = {keys.of(key): value.text for key, value in record.pairs if isinstance(value, Scalar)}
    return cells.get("id") or cells.get("name", "")


def cells_of(record: Mapping) -> list[str]:
    return [value.text for _, value in record.pairs if isinstance(value, Scalar)] if record.is_row else []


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
    """Of edits whose own file is not read."""
    text = message(
        "These edits are not used, since {file} is gone or is not read. If you renamed it, rename this file to match; "
        "otherwise delete this file.",
        file=quoted(path.name[: -len(SUFFIX)]),
    )
    hides = any(_hides(edits) for _, edits in _rows(path, vocabulary, problems))
    problems.add(Problem(Where(str(path)), text.then(_SECRET_LOST) if hides else text, is_warning=not hides))


@dataclass
class SideEdits:
    binder: Binder
    model: type[Model]
    table: str
    # The file that they are for.
    name: str = ""
    # By the slug of the record's label.
    _rows: dict[str, tuple[Scalar, Mapping]] = field(default_factory=dict)
    _met: dict[str, str] = field(default_factory=dict)

    def read(self, file: str) -> "SideEdits":
        path, problems, self.name = Path(file + SUFFIX), self.binder.problems, Path(file).name
        with problems:
            for label, edits in _rows(path, self.binder.vocabulary, problems, self.table) if disk.is_file(path) else ():
                if (first := self._rows.setdefault(slug(label.text), (label, edits))[0]) is not label:
                    problems.error(label.where, yaml_file.given_twice(label.text, first.where))
        return self

    @property
    def _keys(self) -> Keys:
        return self.binder.keys(self.model, self.table)

    def _of(self, record: Mapping) -> list[tuple[Scalar, Node]]:
        if not self._rows:
            return []
        label = label_of(record, self._keys)
        self._met[slug(label)] = label
        return self._rows[slug(label)][1].pairs if slug(label) in self._rows else []

    def deletes(self, record: Mapping) -> bool:
        for key, cells in self._of(record):
            if WORDS.find(key.text) != "deleted" or exposure.flag_of(cells, self.binder.vocabulary) is False:
                continue
            if isinstance(cells, Sequence) and {str(plain_of(cell)) for cell in cells.items} != {*cells_of(record)}:
                text = message(
                    "{name} has changed in {file} since you deleted it, and is still left out. Bring it back, or "
                    "delete its row there.",
                    name=quoted(label_of(record, self._keys)),
                    file=self.name,
                )
                self.binder.problems.warn(key.where, text)
            return True
        return False

    def apply(self, record: Mapping, given: Given) -> None:
        """A value that has changed in the file since it was edited stands."""
        if not (edits := [pair for pair in self._of(record) if WORDS.find(pair[0].text) != "deleted"]):
            return
        given.unedited = dict(Speller(self.binder).fields(self.model, given.values))
        for key, edit in edits:
            with self.binder.problems:
                self._apply(label_of(record, self._keys), given, key, edit)

    def _apply(self, label: str, given: Given, key: Scalar, edit: Node) -> None:
        if not (path := field_of(key.text, self._keys)) or path == ("id",):
            raise Unreadable(key.where, message("{shown} is no field that can be edited here.", shown=quoted(key.text)))
        parts = {WORDS.find(name.text): one for name, one in edit.pairs} if isinstance(edit, Mapping) else {}
        if parts.keys() != {"was", "now"}:
            raise Unreadable(key.where, message("Write the file’s value under `was`, and yours under `now`."))
        new = self.binder.read(self.model, pair_of(path, parts["now"], key.where))
        old = replace(self.binder, problems=Problems()).read(self.model, pair_of(path, parts["was"], key.where))
        path = next((one for one, _ in self._fields(old) + self._fields(new) if one[0] == path[0]), path)
        if _at(path, given.unedited.items()) != _at(path, self._fields(old)):
            self.binder.problems.add(self._overtaken(label, path, key))
            given.overtaken.append(path)
            return
        if path == ("name",):
            given.values.setdefault("id", label)
        _override(given, path, new)
        given.edited[path] = key.where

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
        unedited = Names((name, ()) for id_, name in self._met.items() if id_ not in self._rows)
        for id_, (label, edits) in self._rows.items():
            if id_ in self._met or any(WORDS.find(key.text) == "deleted" for key, _ in edits.pairs):
                continue
            text = message(
                "{name} is no longer in {file}, so its edits are not used. If you renamed it there, rename it here "
                "too; otherwise remove these lines.",
                name=quoted(label.text),
                file=self.name,
            ) + suggestion(unedited.closest(label.text))
            hides = _hides(edits)
            self.binder.problems.add(Problem(label.where, text.then(_SECRET_LOST) if hides else text, not hides))


_SECRET_LOST = message("Until then, players could see what you made secret.")


def _rows(path: Path, vocabulary: Vocabulary, problems: Problems, table: str = "") -> list[tuple[Scalar, Mapping]]:
    """Beside a workbook that holds several tables, each table's are under its name."""
    files.check_inside(path, path.parent, Where(str(path)))
    node = yaml_file.parse(files.read_text(problems.reading(path)), str(path), problems)
    if isinstance(node, Sequence) and not node.items:
        return []
    pairs = mapping_of(node).pairs
    if files.imported_in(path.parent.name) == "workbooks":
        sections = [(scalars.choice(key, "fields", _TABLES, vocabulary), rows) for key, rows in pairs]
        wanted = [rows for name, rows in sections if table in ("", name) and not is_blank(rows)]
        pairs = [pair for rows in wanted for pair in mapping_of(rows).pairs]
    return [(label, mapping_of(edits)) for label, edits in pairs if not is_blank(edits)]


def _hides(edits: Mapping) -> bool:
    """Whether an edit makes an entry secret, or a character one of the GM's."""
    hiding = {"secret": ("yes", "oui", "true"), "role": ("npc", "pnj")}
    return any(
        WORDS.find(name.text) == "now" and slug(str(plain_of(value))) in hiding.get(slug(key.text), ())
        for key, edit in edits.pairs
        if isinstance(edit, Mapping)
        for name, value in edit.pairs
    )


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
    given.failed |= new.failed
