"""Reads a mapping into a model: keys by any of their names, values as people write them, every fault with its place."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import groupby
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from vttbridge.games import cells
from vttbridge.games.fields import CellParser, Spread
from vttbridge.games.models import MAX_NAME, Entry, Flaw, Model, Tables
from vttbridge.games.specs import Spec, specs_of
from vttbridge.language.messages import message
from vttbridge.language.text import Text, quoted, slug
from vttbridge.language.words import Names, Vocabulary
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.keys import DAMAGE_KIND, HOLDERS, MISSPELLING, TRAITS, Keys, keys_of, suffix_group
from vttbridge.reading.nodes import (
    Heading,
    Mapping,
    Node,
    Omitted,
    Scalar,
    WrongShape,
    is_blank,
    is_dash,
    items_of,
    mapping_of,
    pairs_of,
    scalar_of,
)
from vttbridge.reading.problems import Problem, Problems, Unreadable, Where
from vttbridge.reading.records import exposure, own_columns, strays
from vttbridge.reading.records.messages import field_name, missing_field, validation_text
from vttbridge.reading.records.proposals import Proposer
from vttbridge.reading.records.score_names import free_name, listed_name, misspellings, score_id, stored_name
from vttbridge.reading.synonyms import synonyms_in, translated
from vttbridge.reading.values import notations, scalars
from vttbridge.reading.values.carried import is_copy_of, split_item

ModelT = TypeVar("ModelT", bound=Model)


@dataclass
class Given:
    """The fields that a mapping gives, and where each was written."""

    where: Where
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[tuple[str, ...], Where] = field(default_factory=dict)
    # Fields that were written but could not be read, and so are not also reported as missing.
    failed: set[str] = field(default_factory=set)
    # Of a row: the fields that its table has a column for.
    columns: frozenset[str] = frozenset()
    # Flags that a suffix sets, as the A of `6/A` does.
    implied: dict[str, Where] = field(default_factory=dict)
    # Those written beside a score.
    specialties: dict[str, str] = field(default_factory=dict)
    # What joins the GM's notes, once those are read.
    set_aside: list[tuple[Scalar, Node]] = field(default_factory=list)
    # A key that seems to ask for secrecy, in a record that has no such field.
    vain_secret: Scalar | None = None
    # The fields that an edit beside the file has changed, and all of the file's own values before that.
    edited: dict[tuple[str, ...], Where] = field(default_factory=dict)
    unedited: dict[tuple[str, ...], object] = field(default_factory=dict)
    # Those whose edit is not used, since the file has changed.
    overtaken: list[tuple[str, ...]] = field(default_factory=list)

    def place(self, path: tuple[str, ...]) -> Where:
        return self.places.get(path[:2]) or self.places.get(path[:1]) or self.where


@dataclass
class Binder:
    vocabulary: Vocabulary
    problems: Problems
    # For references and carried items.
    tables: Tables | None = None
    # The stock data must give both languages itself.
    fills_language: bool = True
    # Names of entries that were refused: a reference to one is not a second mistake.
    refused: set[str] = field(default_factory=set)
    # Tables of which a file or a row could not be read, so that any name may be one of theirs.
    unread: set[str] = field(default_factory=set)
    excluded: Names = field(default_factory=lambda: Names(()))
    # The fields that the campaign adds to its characters.
    own_fields: Sequence[str] = ()
    # What a player sends back must not be set aside among the GM's notes, which it would replace.
    reads_return: bool = False
    # The slugs of the keys and headers that have been read.
    keys_met: set[str] = field(default_factory=set)
    # What the headers that were not understood seem to stand for.
    _guesses: dict[Where, str] = field(default_factory=dict)
    # The headers of columns that hold more than small numbers, and so no score.
    _unscored: set[Where] = field(default_factory=set)
    _cells: dict[tuple[CellParser, str, bool], object] = field(default_factory=dict)
    _keys: dict[tuple[type[Model], str], Keys] = field(default_factory=dict)

    def keys(self, model: type[Model], table: str = "") -> Keys:
        if (model, table) not in self._keys:
            self._keys[model, table] = keys_of(model, self.vocabulary, table)
        return self._keys[model, table]

    def without_synonyms(self) -> "Binder":
        """For what vttbridge wrote itself."""
        plain = Vocabulary(self.vocabulary.groups)
        return replace(self, vocabulary=plain, _cells={}, _keys={}) if synonyms_in(self.vocabulary) else self

    def survey(self, model: type[Model], records: Sequence[Mapping], table: str) -> None:
        """Looks at whole columns, before their rows are read."""
        keys, proposer = self.keys(model, table), self._proposer
        for _, under_one_header in groupby(records, lambda row: (row.where.file, row.where.sheet, row.columns)):
            rows = list(under_one_header)
            self._unscored |= {
                title.where
                for row in rows
                for title, cell in row.pairs
                if isinstance(title, Heading) and not (title.key or is_dash(cell) or _is_small_number(cell))
            }
            if rows[0].columns and (guessed := proposer.columns(rows, keys, partial(self._own_field, keys))):
                titles = {title.where: title for row in rows for title, _ in row.pairs if title.text in guessed}
                for where, title in titles.items():
                    self._guesses[where] = guessed[title.text]
                    self.problems.add(self._misnamed(title, guessed[title.text]))

    def _misnamed(self, title: Scalar, meant: str) -> Problem:
        if meant == "secret":
            return exposure.entry_not_hidden(title)
        word = exposure.kept_for_gm if meant == "gm_notes" else strays.mistakable
        return word(title, self._proposer.label(meant))

    @property
    def _proposer(self) -> Proposer:
        return Proposer(self.vocabulary, self.problems, self.tables)

    @cached_property
    def _own_names(self) -> Names:
        return translated(Names((name, (name,)) for name in self.own_fields), self.vocabulary)

    def _own_field(self, keys: Keys, written: str) -> str | None:
        return self._own_names.find(written) if keys.table == "characters" else None

    def bind(self, model: type[ModelT], node: Node, strict: bool = False) -> ModelT | None:
        return self.build(model, self.read(model, mapping_of(node), strict=strict))

    def read(self, model: type[Model], node: Mapping, table: str = "", strict: bool = False) -> Given:
        """`strict` is for switches, which are a closed list."""
        given, keys = Given(node.where, columns=node.columns), self.keys(model, table)
        found = [] if node.columns else keys.together([key_node.text for key_node, _ in node.pairs])
        pairs = [
            (
                key_node.key if isinstance(key_node, Heading) else found[at] if found else keys.of(key_node),
                key_node,
                value,
            )
            for at, (key_node, value) in enumerate(node.pairs)
        ]
        if synonyms_in(self.vocabulary):
            self.keys_met.update(slug(key_node.text) for key_node, _ in node.pairs)
        # Our own names come first, so that the GM's columns add to them.
        pairs.sort(key=lambda pair: pair[0] in HOLDERS and keys.names.find(pair[1].text) != pair[0])
        for key, key_node, value in pairs:
            if strays.is_cut_off(value):
                self.problems.add(strays.cut_off(key_node))
                given.failed |= {key} if key else set()
            elif key in keys.specs and keys.specs[key].kind == "flag" and isinstance(value, Omitted):
                self.problems.add(strays.neither_yes_nor_no(key_node))
            elif key and not is_blank(value) and not (is_dash(value) and not keys.reads_dash(key)):
                before = self.problems.error_count
                with self.problems:
                    try:
                        self._take(model, keys, given, key, key_node, value)
                    except WrongShape as error:
                        raise error.under(key_node.text) from error
                if self.problems.error_count > before:
                    given.failed |= _filled_by(key, model, keys)
        written = node.columns or {key for key, _, _ in pairs}
        for key, key_node, value in pairs:
            if not key and not strays.is_cut_off(value):
                with self.problems:
                    self._stray(model, keys, given, key_node, value, written, strict)
        for key_node, value in given.set_aside:
            with self.problems:
                self._keep(given, key_node, value, is_for_gm=True)
        self._imply(given)
        self._gather_specialties(given, keys)
        for flaw in misspellings(given.values, keys, self.vocabulary):
            self.report([flaw], given)
            given.failed.add(flaw.path[0])
        return given

    def build(self, model: type[ModelT], given: Given) -> ModelT | None:
        try:
            instance = model.model_validate(given.values)
        except ValidationError as error:
            for detail in error.errors():
                path, owner = tuple(map(str, detail["loc"])), given.values.get("name")
                is_missing = detail["type"] == "missing"
                if is_missing and path[0] in given.failed:
                    continue
                if is_missing and isinstance(owner, Text):
                    lacks_column = bool(given.columns) and given.columns.isdisjoint({path[0], *model.SHORTHANDS})
                    self.problems.add(missing_field(given.place(path), path[0], owner, lacks_column, self.vocabulary))
                else:
                    self.problems.error(given.place(path), validation_text(detail, model, self.vocabulary))
            return None
        if given.failed:
            return None
        return instance if self.report(list(instance.flaws()), given) else None

    def report(self, flaws: list[Flaw], given: Given) -> bool:
        """True where none is an error."""
        for flaw in flaws:
            self.problems.add(Problem(given.place(flaw.path), flaw.text, flaw.is_warning))
        return all(flaw.is_warning for flaw in flaws)

    def _take(self, model: type[Model], keys: Keys, given: Given, key: str, key_node: Scalar, value: Node) -> None:
        if key in HOLDERS and keys.names.find(key_node.text) != key:
            self._keep(given, key_node, value, key == "gm_notes")
            return
        if keys.table and not self.reads_return and (table_spec := keys.specs.get(key)):
            if strays.is_something_else(table_spec, value, self.vocabulary):
                self._set_aside(given, key_node, value, key)
                return
            if key in ("notes", "extra"):
                self._warn_of_buried_keys(keys, key_node, value)
        scores = keys.specs[key].scores if key in keys.specs else None
        if scores and scores.free and _is_small_number(value) and keys.names.find(key_node.text) != key:
            # A synonym has made this column one of that group.
            self._score(given, key, free_name(key_node)[:MAX_NAME], value)
            return
        if (key,) in given.places and key_node.where.column and key in keys.specs and keys.specs[key].is_list:
            # A roster may give each weapon a column.
            given.values[key] = [*given.values.get(key, ()), *cast("list[object]", self._value(keys.specs[key], value))]
            return
        if (key,) in given.places and not (key in keys.specs and keys.specs[key].scores):
            raise Unreadable(key_node.where, given_twice(key_node.text, given.places[key,]))
        given.places[key,] = value.where
        if key == TRAITS:
            self._traits(model, keys, given, value)
        elif key == DAMAGE_KIND:
            self._damage_kind(keys, given, scalar_of(value))
        elif "." in key:
            group, id_ = key.split(".")
            self._score(given, group, id_, value)
        elif (spec := keys.specs.get(key)) and spec.scores:
            given.places[key,] = key_node.where
            self._scores(given, spec, keys, value)
        else:
            if DAMAGE_KIND in keys.spellings and suffix_group(key) in self.vocabulary.groups:
                value, suffixes = notations.split_suffixes(value, self.vocabulary.names(suffix_group(key)))
                given.implied |= {flag: value.where for flag in suffixes if flag in keys.specs}
            elif spec and spec.kind == "integer" and (labelled := notations.split_label(value)):
                value = labelled[1] if keys.find(labelled[0].text) == key else value
            read = self._value(spec, value) if spec else scalars.parsed(value, model.SHORTHANDS[key], self.vocabulary)
            for filled, item in (read if isinstance(read, Spread) else {key: read}).items():
                given.values[filled] = item
                given.places.setdefault((filled,), value.where)

    def _set_aside(self, given: Given, key: Scalar, value: Node, meant: str) -> None:
        """Keeps from players what could not be read as the field that it seems meant for."""
        given.set_aside.append((key, value))
        is_ticked = meant == "secret" and exposure.flag_of(value, self.vocabulary) is not False
        label = self._proposer.label(meant)
        self.problems.add(exposure.entry_not_hidden(key) if is_ticked else exposure.kept_for_gm(key, label))

    def _warn_of_buried_keys(self, keys: Keys, holder: Scalar, value: Node) -> None:
        for problem in exposure.buried_keys(holder, value, keys):
            self.problems.add(problem)

    def _damage_kind(self, keys: Keys, given: Given, node: Scalar) -> None:
        group = next(suffix_group(key) for key in keys.specs if suffix_group(key) in self.vocabulary.groups)
        kinds = notations.suffixes_in(node.text, self.vocabulary.names(group))
        given.implied |= {flag: node.where for flag in kinds if flag in keys.specs}
        if not kinds:
            shown = quoted(node.text)
            one, several = (
                message("Not a kind of damage, so not read: {kinds}.", kinds=named) for named in (shown, "{}")
            )
            self.problems.add(Problem(node.where, one, True, (shown,), several))

    def _imply(self, given: Given) -> None:
        for flag, where in given.implied.items():
            if not given.values.setdefault(flag, True):
                name = field_name(self.vocabulary, flag)
                text = message(
                    "This kind of damage means {name}, which is set to no. Change one of the two.", name=name
                )
                self.problems.error(where, text)
                given.failed.add(flag)

    def _value(self, spec: Spec, node: Node) -> object:
        if spec.kind == "raw":
            return node
        if spec.kind == "texts":
            texts = {scalars.text(name, True): scalars.text(text, False) for name, text in pairs_of(node)}
            return {name: text for name, text in texts.items() if text}
        if spec.model and spec.kind == "model" and (isinstance(node, Mapping) or not spec.parser):
            return self.read(spec.model, mapping_of(node)).values
        if spec.parser:
            return self._parsed(node, spec.parser)
        if not spec.is_list:
            return self._single(spec, node)
        read = []
        split = scalars.lines if spec.kind == "text" and spec.key != "also" else items_of
        for item in scalars.named_items(node, self._names(spec)) if spec.source else split(node):
            with self.problems:
                read.append(self._single(spec, item))
        return [item for item in read if item is not None]

    def _single(self, spec: Spec, node: Node) -> object:
        match spec.kind:
            case "integer" | "number" | "flag":
                parser = {"integer": cells.integer, "number": cells.decimal, "flag": cells.yes_or_no}[spec.kind]
                return self._parsed(node, parser)
            case "choice":
                if found := self.vocabulary.names(spec.source, spec.choices).find(scalar_of(node).text):
                    return found
                self._proposer.value(spec, scalar_of(node))
                return scalars.choice(node, spec.source, spec.choices, self.vocabulary)
            case "reference":
                return self._reference(spec, node)
            case "items":
                return self._item(spec, node)
        text = scalars.bilingual(node, not spec.is_long and spec.key != "notes", self.vocabulary)
        if self.fills_language and not (text.en and text.fr):
            text = Text(text.en or text.fr, text.fr or text.en)
        return text if spec.kind == "bilingual" else text[self.problems.language]

    def _parsed(self, node: Node, parser: CellParser) -> object:
        """A long table repeats a few cells many times."""
        scalar = scalar_of(node)
        key = parser, scalar.text, scalar.is_date
        if key not in self._cells:
            self._cells[key] = scalars.parsed(scalar, parser, self.vocabulary)
        return self._cells[key]

    def _names(self, spec: Spec) -> Names:
        assert self.tables
        return translated(self.tables.names(spec.source), self.vocabulary)

    def _reference(self, spec: Spec, node: Node) -> str | None:
        if slug(scalar_of(node).text) in self.refused:
            return None
        if not self._names(spec).matches(written := scalar_of(node).text) and self.excluded.matches(written):
            shown = quoted(written)
            raise Unreadable(node.where, message("{shown} is excluded in campaign.yaml.", shown=shown))
        if spec.source in self.unread and not self._names(spec).matches(written):
            return None
        return scalars.reference(node, self._names(spec), spec.source)

    def _is_accounted_for(self, spec: Spec, name: str) -> bool:
        is_set_aside = slug(name) in self.refused or spec.source in self.unread or self.excluded.matches(name)
        return bool(is_set_aside or self._names(spec).matches(name))

    def _item(self, spec: Spec, node: Node) -> Model | None:
        """`Pistolet`, `Pistolet (4)`, `{id: pistol, bonus: 4}`, or an item with a `definition` of its own."""
        assert spec.model and self.tables
        if isinstance(node, Scalar) and (
            node.text in ("-", "–", "—") or slug(node.text) in ("none", "aucune", "aucun")
        ):
            return None
        name, pairs = split_item(node, spec.model, self._names(spec), self.vocabulary)
        given = self.read(spec.model, Mapping(pairs, node.where))
        if isinstance(name, Scalar) and "entry" not in given.values and not self._is_accounted_for(spec, name.text):
            self._proposer.entry(spec, name, pairs)
        if "entry" in given.values:
            entry_model = specs_of(spec.model)["entry"].model
            assert entry_model and issubclass(entry_model, Entry)
            own = Given(node.where, given.values["entry"], failed=given.failed)
            own.values.setdefault(
                "id", slug(scalar_of(name).text if name else own.values.get("name", Text.same("")).en)
            )
            entry = self.build(entry_model, own)
            known = self.tables.by_id[spec.source].get(own.values["id"])
            if not entry:
                return None
            given.values["entry"] = (
                known if known and is_copy_of(known, entry) else entry.model_copy(update={"source": "campaign"})
            )
        elif not name and given.failed:
            return None
        elif not name:
            raise Unreadable(node.where, message("This item needs an id or a name."))
        elif id_ := self._reference(spec, name):
            given.values["entry"] = self.tables.by_id[spec.source][id_]
        else:
            return None
        return self.build(spec.model, given)

    def _traits(self, model: type[Model], keys: Keys, given: Given, node: Node) -> None:
        traits = tuple(key for key, spec in keys.specs.items() if spec.is_trait)
        for name, value in pairs_of(node):
            with self.problems:
                key = scalars.choice(name, "fields", traits, self.vocabulary)
                if isinstance(value, Omitted) and value.has_colon and keys.specs[key].kind == "flag":
                    self.problems.add(strays.neither_yes_nor_no(name))
                    continue
                if is_blank(value) and keys.specs[key].kind != "flag":
                    shown, example = (
                        quoted(name.text),
                        quoted(f"{name.text} {'3' if keys.specs[key].kind == 'number' else '2d6'}"),
                    )
                    raise Unreadable(
                        name.where,
                        message("{shown} needs a value: {example}.", shown=shown, example=example),
                    )
                self._take(model, keys, given, key, name, Scalar("yes", value.where) if is_blank(value) else value)

    def _scores(self, given: Given, spec: Spec, keys: Keys, node: Node) -> None:
        for name, score in notations.score_pairs(node):
            with self.problems:
                is_heading = not isinstance(score, Scalar) or score.text[:1].isalpha()
                if is_heading and keys.find(name.text) == spec.key:
                    self._scores(given, spec, keys, score)
                else:
                    id_ = score_id(name, spec, keys, self.vocabulary, self.problems.language)
                    self._score(given, spec.key, id_, score)

    def _gather_specialties(self, given: Given, keys: Keys) -> None:
        if "specialties" in keys.specs and (given.specialties or "specialties" in given.values):
            given.values["specialties"] = given.specialties | {
                stored_name(name, given.values, keys, self.vocabulary, self.problems.language): text
                for name, text in given.values.get("specialties", {}).items()
            }

    def _score(self, given: Given, group: str, id_: str, node: Node) -> None:
        if (group, id_) in given.places:
            raise Unreadable(node.where, given_twice(id_, given.places[group, id_]))
        if not is_blank(node) and not is_dash(node):
            given.places[group, id_] = node.where
            node, specialty = notations.split_specialty(node)
            if specialty:
                given.specialties[id_] = scalars.text(Scalar(specialty, node.where), one_line=True)
            try:
                given.values.setdefault(group, {})[id_] = scalars.parsed(node, cells.integer, self.vocabulary)
            except WrongShape as error:
                raise error.under(id_) from error
        elif id_ not in self.vocabulary.groups[group] or strays.is_cut_off(node):
            shown = quoted(id_)
            self.problems.warn(
                node.where,
                message("{shown} has no score, so it is left out.", shown=shown),
            )

    def _stray(
        self,
        model: type[Model],
        keys: Keys,
        given: Given,
        key: Scalar,
        value: Node,
        written: Collection[str | None],
        strict: bool,
    ) -> None:
        closest = strays.lookalike(key, keys, written, self.vocabulary)
        if not closest and keys.table == "characters":
            closest = self._own_names.closest(key.text, strays.CLOSE)
        if strict:
            problem = strays.unknown_switch(key, keys, self.vocabulary)
        elif "extra" in keys.specs and self._take_own(keys, given, key, value):
            return
        elif "extra" in keys.specs and (forgiven := self._forgiven(keys, key, value, closest)):
            self._set_aside(given, key, value, forgiven)
            return
        elif closest or "extra" not in keys.specs:
            problem = strays.unknown_key(key, value, closest)
        else:
            self._keep(given, key, value, is_for_gm=False)
            problem = strays.made_public(key)
        self.problems.add(problem)
        if not problem.is_warning and (meant := keys.names.find(closest or "")):
            given.failed |= _filled_by(meant, model, keys)

    def _forgiven(self, keys: Keys, key: Scalar, value: Node, closest: str | None) -> str | None:
        """The field that this key looks like, where that is no reason to stop. `secert: yes` is one."""
        spec = keys.specs.get(keys.names.find(closest or "") or "")
        if not spec or self.reads_return or is_blank(value) or not strays.is_forgiving(spec):
            return None
        is_ticked = spec.key == "secret" and exposure.flag_of(value, self.vocabulary)
        return None if is_ticked and keys.names.closest(key.text, MISSPELLING) else spec.key

    def _take_own(self, keys: Keys, given: Given, key: Scalar, value: Node) -> bool:
        """False for a key that may be a misspelling. `survey` has told of such columns."""
        if is_blank(value) or is_dash(value):
            return bool(given.columns or self._own_field(keys, key.text))
        if own := self._own_field(keys, key.text):
            self._keep(given, Scalar(own, key.where), value, is_for_gm=False)
        elif own_columns.is_for_gm(key.text, value, self.vocabulary):
            closest = strays.lookalike(key, keys, (), self.vocabulary)
            says_yes = exposure.flag_of(value, self.vocabulary)
            if keys.names.find(closest or "") == "secret" or (says_yes and "secret" in keys.specs):
                self.problems.add(exposure.entry_not_hidden(key))
            elif says_yes:
                given.vain_secret = key
            self._keep(given, key, value, is_for_gm=True)
        elif self._guesses.get(key.where) == "gm_notes":
            self._keep(given, key, value, is_for_gm=True)
        elif listed := self._listed(keys, key, value):
            self._score(given, *listed, value)
        elif own_columns.is_ordinary(key.text, self.vocabulary):
            self._keep(given, key, value, is_for_gm=False)
            self._warn_of_buried_keys(keys, key, value)
            if exposure.may_be_private(key.text, value, self.vocabulary):
                self.problems.add(strays.made_public(key))
        elif not given.columns:
            return False
        elif key.where in self._unscored or not self._free_score(keys, given, key, value):
            self._keep(given, key, value, is_for_gm=False)
            # A 0 or a 1 may answer `Public` or `Masked`.
            is_figure = _is_small_number(value) and exposure.flag_of(value, self.vocabulary) is None
            if key.where not in self._guesses and not is_figure:
                self.problems.add(strays.made_public(key))
        return True

    def _keep(self, given: Given, key: Scalar, value: Node, is_for_gm: bool) -> None:
        if is_for_gm:
            own_columns.keep_for_gm(given.values, key, value, self.problems.language)
        else:
            own_columns.keep(given.values, given.places, key, value)

    def _listed(self, keys: Keys, key: Scalar, value: Node) -> tuple[str, str] | None:
        """The group and the name of a score that sheets list."""
        for spec in keys.specs.values() if _is_small_number(value) else ():
            if name := listed_name(free_name(key), spec, self.vocabulary, self.problems.language):
                return spec.key, name
        return None

    def _free_score(self, keys: Keys, given: Given, key: Scalar, value: Node) -> bool:
        """Reads a roster's unknown column of small numbers as a score."""
        free = next((spec.scores for spec in keys.specs.values() if spec.scores and spec.scores.free), None)
        if not (free and _is_small_number(value)):
            return False
        score = int(scalar_of(notations.split_specialty(value)[0]).text)
        if not (free.low <= score <= free.high and (name := free_name(key)[:MAX_NAME])):
            return False
        self._score(given, free.group, name, value)
        given.places[free.group, name] = key.where
        return True


def _is_small_number(value: Node) -> bool:
    score, _ = notations.split_specialty(value)
    return isinstance(score, Scalar) and bool(re.fullmatch(r"\+?[0-9]{1,3}", score.text))


def _filled_by(key: str, model: type[Model], keys: Keys) -> set[str]:
    return {key.split(".")[0], *(keys.specs if key in model.SHORTHANDS else ())}
