"""Changes one record of a YAML file, however the GM has laid it out."""

import re
from dataclasses import dataclass, field

from vttbridge.editing.yaml.document import Steps, YamlDocument
from vttbridge.editing.yaml.spans import Plain
from vttbridge.language import slug
from vttbridge.model.models import Model
from vttbridge.problems import Where
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, items_of, mapping_of, plain_of
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.spelling import Field, Speller, is_empty, pair_of, same_field
from vttbridge.reading.values import notations

_SIMPLE_SCORE = re.compile(r"[^\W\d](?:[^\W\d]|[ ’'-])* [+-]?[0-9]+(?: \([\w ’'-]+\))?")


@dataclass
class Located:
    """Nodes whose places lead back into the document, so that the loader itself says where each value is."""

    _steps: list[Steps] = field(default_factory=lambda: [()])

    def node(self, value: Plain | None, steps: Steps) -> Node:
        where = Where(line=len(self._steps))
        self._steps.append(steps)
        if isinstance(value, dict):
            nodes = {key: self.node(item, (*steps, key)) for key, item in value.items()}
            return Mapping([(Scalar(key, node.where), node) for key, node in nodes.items()], where)
        if isinstance(value, list):
            return Sequence([self.node(item, (*steps, at)) for at, item in enumerate(value)], where)
        return Scalar(value or "", where)

    def steps(self, where: Where) -> Steps:
        return self._steps[where.line or 0]


@dataclass
class YamlRecord:
    document: YamlDocument
    steps: Steps
    model: type[Model]
    table: str
    speller: Speller
    # Its name is the key that it is under.
    is_keyed: bool = False

    @property
    def _keys(self) -> Keys:
        return self.speller.binder.keys(self.model, self.table)

    def fields(self) -> dict[Field, object]:
        return dict(self.speller.fields(self.model, self._read()[0].values))

    def set(self, path: Field, value: object) -> None:
        """An empty value removes the field. What shared its cell, as in `7*` or `heavy, area 3`, is kept."""
        if isinstance(lone := self.document.get(self.steps), str) and self.model.MAIN_FIELD:
            self.document.set(self.steps, {self.speller.key((self.model.MAIN_FIELD,)): lone})
        before, private = self.fields(), self._read()[0].private_fields()
        path = next((one for one in before if same_field(one, path)), path)
        if before.get(path) == value or (is_empty(value) and path not in before):
            return
        if path == ("name",) and self.is_keyed and path not in before:
            self.document.rename(self.steps, str(value))
            self.steps = (*self.steps[:-1], str(value))
            return
        self._put(path, value)
        after = self.fields()
        for other, kept in before.items():
            if other != path and other not in after and not is_empty(kept):
                self._put(other, kept)
        self._keep_private(private)

    def _keep_private(self, names: list[str]) -> None:
        """A private text that has moved to another key is still private."""
        given, filled = self._read()[0], {field[-1] for field in self.fields()}
        if lost := [name for name in names if name in filled and name not in given.private_fields()]:
            self._write(self._own_key("private_fields"), [*given.values.get("private_fields", ()), *lost])

    def _read(self) -> tuple[Given, Located]:
        located = Located()
        node = mapping_of(located.node(self.document.get(self.steps) or {}, self.steps))
        return self.speller.binder.read(self.model, node, self.table), located

    def _put(self, path: Field, value: object) -> None:
        (given, located), spec = self._read(), self._keys.specs[path[0]]
        where = given.places.get(path) or given.implied.get(path[0])
        cell = located.steps(where) if where else None
        written = None if is_empty(value) else self.speller.written(spec, value)
        if spec.scores:
            specialty = given.specialties.get(path[1])
            self._put_score(path, cell, f"{written} ({specialty})" if specialty and written else written)
        elif path[1:]:
            self._put_text(path, cell, written, given)
        elif path == ("gm_notes",):
            self._put_gm_notes(str(written or ""))
        else:
            if cell and self._keys.find(str(cell[-1])) != path[0]:
                self._free(cell, given)
                cell = None
            cell = cell or self._own_key(path[0])
            if spec.kind == "items" and isinstance(value, list) and written:
                written = [self._as_written(cell, path, one) or self.speller.written(spec, one) for one in value]
            elif spec.kind == "bilingual" and written and isinstance(self.document.get(cell), dict):
                language, names = (
                    self.speller.binder.problems.language,
                    self.speller.binder.vocabulary.names("languages"),
                )
                cell = (*cell, self.document.key(cell, lambda key: names.find(key) == language) or language)
            self._write(cell, written)

    def _free(self, cell: Steps, given: Given) -> None:
        """Leaves in a cell only the field that its key names."""
        owner = self._keys.find(str(cell[-1])) or ""
        own = dict(self.speller.fields(self.model, given.values)).get((owner,))
        self._write(cell, None if own is None else self.speller.written(self._keys.specs[owner], own))

    def _as_written(self, cell: Steps, path: Field, item: object) -> object:
        """How the file already spells a carried item that stays."""
        for node in items_of(Located().node(self.document.get(cell), ())):
            given = self.speller.binder.read(self.model, pair_of(path, [node], Where()))
            if dict(self.speller.fields(self.model, given.values)).get(path) == [item]:
                return plain_of(node)
        return None

    def _put_score(self, path: Field, cell: Steps | None, rating: object) -> None:
        spec = self._keys.specs[path[0]]
        if cell and isinstance(cell[-1], str) and self._keys.find(cell[-1]) != path[0]:
            self._write(cell, rating)
            return
        line, name = cell or self._own_key(path[0]), self.speller.key(path, spec)
        written = self.document.get(line)
        if isinstance(written, list):
            self.document.append(line, {name: rating})
        elif isinstance(written, str) and written:
            pairs = {key.text: plain_of(one) for key, one in notations.score_pairs(Scalar(written, Where()))}
            pairs[
                next(
                    (key for key in pairs if self._names_score(path, key)),
                    name,
                )
            ] = rating
            pairs = {key: one for key, one in pairs.items() if one is not None}
            parts = [f"{key} {one}" for key, one in pairs.items()]
            self._write(line, (", ".join(parts) if all(map(_SIMPLE_SCORE.fullmatch, parts)) else pairs) or None)
        else:
            blank = self.document.key(line, lambda key: self._names_score(path, key))
            self._write((*line, blank or name), rating)

    def _names_score(self, path: Field, name: str) -> bool:
        return (path[0], next(iter(self._alone(path[0], {name: 1}).get(path[0], ())), "")) == path

    def _alone(self, key: str, value: object) -> dict[str, dict[str, object]]:
        return self.speller.binder.read(self.model, pair_of((key,), value, Where()), self.table).values

    def _put_text(self, path: Field, cell: Steps | None, text: object, given: Given) -> None:
        if path[0] == "specialties" and path[1] in given.specialties:
            _, located = self._read()
            for score in (one for one in list(given.places) if one[1:] == path[1:] and self._keys.specs[one[0]].scores):
                self._put_score(score, located.steps(given.places[score]), given.values[score[0]][score[1]])
        is_declared = path[0] == "extra" and self.table == "characters" and path[1] in self.speller.binder.own_fields
        group = self._own_key(path[0])
        if not isinstance(self.document.get(group) or {}, dict):
            self.document.set(group, given.values.get(path[0], {}))
        scores = [spec.key for spec in self._keys.specs.values() if spec.scores and path[0] == "specialties"]

        def is_it(key: str) -> bool:
            return slug(key) == slug(path[1]) or any(self._names_score((one, path[1]), key) for one in scores)

        if not cell and (key := self.document.key(group, is_it)):
            cell = (*group, key)
        elif not cell and is_declared:
            cell = (*self.steps, self.document.key(self.steps, is_it) or path[1])
        self._write(cell or (*group, path[1]), text)

    def _put_gm_notes(self, text: str) -> None:
        """The GM's own keys, such as `Tactics`, add lines to the notes. One whose line is still there stays."""
        own, record = self._own_key("gm_notes"), self.document.get(self.steps)
        for key, value in record.items() if isinstance(record, dict) else ():
            if key != own[-1] and (line := self._alone(key, value).get("gm_notes")):
                if f"\n{line}\n" in f"\n{text}\n":
                    text = f"\n{text}\n".replace(f"\n{line}\n", "\n", 1).strip()
                else:
                    self.document.remove((*self.steps, key))
        self._write(own, text or None)

    def _own_key(self, key: str) -> Steps:
        """Where the file has this key, or would."""
        found = self.document.key(self.steps, lambda one: self._keys.names.find(one) == key)
        return (*self.steps, found or self.speller.key_among(self._keys, key))

    def _write(self, cell: Steps, value: object) -> None:
        if value is not None:
            self.document.set(cell, value)
        else:
            self.document.prune(cell, len(self.steps))
