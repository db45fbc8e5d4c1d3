"""Takes each value of one record to the place that its column was given."""

from dataclasses import dataclass
from typing import cast

from vttbridge.language import Names
from vttbridge.model.fields import Spread, WithRest
from vttbridge.model.models import Model
from vttbridge.model.specs import Spec
from vttbridge.problems import Unreadable
from vttbridge.reading.columns.contents import buried_key, flag_of
from vttbridge.reading.columns.layout import HIDES, SHOWS, Column, slot_of
from vttbridge.reading.columns.lookalikes import lookalike, misspelt
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.keys import DAMAGE_KIND, DICE_COUNT, DIE_SIZE, TRAITS, Keys, dice_key, mentioned, suffix_group
from vttbridge.reading.migrations import may_be_gms_own
from vttbridge.reading.nodes import Mapping, Node, Omitted, Scalar, WrongShape, is_blank, is_dash, pairs_of, scalar_of
from vttbridge.reading.records import own_values, strays, traits
from vttbridge.reading.records.context import Context
from vttbridge.reading.records.field_values import value_of
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.scores import ScoreReader
from vttbridge.reading.values import notations, scalars


@dataclass
class RecordReader:
    context: Context
    model: type[Model]
    keys: Keys
    given: Given
    strict: bool

    def __post_init__(self) -> None:
        self._scores = ScoreReader(self.context, self.model, self.keys, self.given)
        # Read last, so that they add to an `extra` or a `gm_notes` of the record's own.
        self._later: list[tuple[Scalar, Column, Node]] = []
        self._dice: dict[str, Scalar] = {}
        self._rests: list[tuple[Scalar, str]] = []
        self._yeses = 0

    def read(self, record: Mapping) -> None:
        given, problems = self.given, self.context.problems
        assert given.layout
        columns = given.layout.columns
        for title, value in record.pairs:
            column = columns[slot_of(title)]
            if column.maybe or column.tells or column.reason != "name":
                self._note(title, column, value)
            if strays.is_cut_off(value):
                problems.add(strays.cut_off(title))
                given.failed |= {column.key} if column.key else set()
            elif column.key and (not column.name or column.key == TRAITS):
                self._field(title, column, column.key, value)
            else:
                self._later.append((title, column, value))
        if (size := self._dice.get(DIE_SIZE)) and (key := dice_key(self.keys.specs)):
            count = self._dice.get(DICE_COUNT, Scalar("1", size.where)).text
            # A die of one side is a number with no die.
            roll = (
                "0" if "0" in (count, size.text) else count if size.text == "1" else f"{count}d{size.text.lstrip('dD')}"
            )
            self._field(size, Column(size.text, key), key, Scalar(roll, size.where))
        for title, column, value in self._later:
            with problems:
                self._own(title, column, value)
        for title, rest in self._rests if self.keys.table else ():
            own_values.keep_rest(given, title, rest, self.context.vocabulary, problems)
        given.is_hidden |= self._yeses < given.layout.yeses_needed
        if given.implied:
            traits.imply(given, self.context.vocabulary, problems)
        self._scores.finish()

    def _note(self, title: Scalar, column: Column, value: Node) -> None:
        if column.tells == "audience":
            self.given.is_hidden |= bool(mentioned(own_values.text_of(value), self.keys.gm_words))
        if column.tells == "flag":
            self.given.noted.append((title, column, title.text if flag_of(value, self.context.vocabulary) else ""))
        elif not (is_blank(value) or is_dash(value)):
            self.given.noted.append((title, column, own_values.text_of(value) if column.tells else ""))

    def _field(self, title: Scalar, column: Column, key: str, value: Node) -> None:
        problems, spec = self.context.problems, self.keys.specs.get(key)
        if spec and spec.kind == "flag" and isinstance(value, Omitted):
            problems.add(strays.neither_yes_nor_no(title))
        elif not is_blank(value) and not (is_dash(value) and not self._reads_dash(key, spec)):
            before = problems.error_count
            with problems:
                try:
                    if key == TRAITS:
                        self._traits(title, column, value)
                    elif not (spec and self._sets_aside(title, spec, value)):
                        self._take(title, key, value)
                except WrongShape as error:
                    raise error.under(title.text) from error
            if problems.error_count > before:
                self.given.failed |= strays.filled_by(key, self.model, self.keys)

    def _reads_dash(self, key: str, spec: Spec | None) -> bool:
        """A net's damage is a dash too."""
        return self.keys.reads_dash(key) or bool(spec and spec.is_dice and spec.field.is_required())

    def _sets_aside(self, title: Scalar, spec: Spec, value: Node) -> bool:
        """The GM's own use of a field's name goes to their notes: `XP: 12/30`, or `Secret: the blade is cursed`."""
        if not self.keys.table or self.context.reads_return:
            return False
        if spec.key in ("notes", "extra"):
            self._hide_buried_keys(title, spec.key, value)
        is_open = spec.key == "secret" or may_be_gms_own(self.context.format, title)
        if not (is_open and strays.misfits(spec, value, self.context.vocabulary)):
            return False
        self._later.append((title, Column(title.text, "gm_notes", name=title.text), value))
        if spec.key == "secret":
            self.given.is_hidden = True
        else:
            self.context.problems.add(strays.kept_for_gm(title, self.context.proposer.label(spec.key)))
        return True

    def _hide_buried_keys(self, title: Scalar, key: str, value: Node) -> None:
        parts = [(name.text, one) for name, one in pairs_of(value)] if key == "extra" else [(key, value)]
        for name, part in parts:
            is_named = key == "extra" and mentioned(name, self.keys.gm_words)
            if label := name if is_named else buried_key(part, self.keys):
                self.given.private |= {scalars.text(Scalar(name, title.where), one_line=True)}
                self.context.problems.add(strays.buried(title, label))

    def _take(self, title: Scalar, key: str, value: Node) -> None:
        given, spec, vocabulary = self.given, self.keys.specs.get(key), self.context.vocabulary
        if (key,) in given.places and not (spec and spec.scores) and key not in given.weak:
            if not (spec and spec.is_list and title.where.column):
                raise Unreadable(title.where, given_twice(title.text, given.places[key,]))
            # A roster may give each weapon a column.
            given.values[key] = [*given.values.get(key, ()), *cast("list[object]", value_of(self.context, spec, value))]
            return
        given.places[key,] = value.where
        given.weak = tuple(flag for flag in given.weak if flag != key)
        if key in (DICE_COUNT, DIE_SIZE):
            self._dice[key] = scalar_of(value)
        elif key == DAMAGE_KIND:
            traits.damage_kind(given, value, self.keys, vocabulary, self.context.problems)
        elif "." in key:
            group, id_ = key.split(".")
            self._scores.one(
                group, id_, self._without_rest(title, value) if self.keys.specs[group].is_stated else value
            )
        elif spec and spec.scores:
            given.places[key,] = title.where
            self._scores.group(spec, value)
        else:
            self._plain(title, key, spec, value)

    def _plain(self, title: Scalar, key: str, spec: Spec | None, value: Node) -> None:
        given, vocabulary = self.given, self.context.vocabulary
        if DAMAGE_KIND in self.keys.spellings and suffix_group(key) in vocabulary.groups:
            value, suffixes = notations.split_suffixes(value, vocabulary.names(suffix_group(key)))
            given.implied |= {flag: value.where for flag in suffixes if flag in self.keys.specs}
        elif spec and spec.kind == "integer" and not spec.is_list:
            labelled = notations.split_label(value)
            is_labelled = labelled and self.keys.find(labelled[0].text) == key
            value = labelled[1] if labelled and is_labelled else self._without_rest(title, value)
        read = (
            value_of(self.context, spec, value)
            if spec
            else scalars.parsed(value, self.model.SHORTHANDS[key], vocabulary)
        )
        if not isinstance(read, Spread):
            given.values[key] = read
            return
        if isinstance(read, WithRest) and read.rest:
            self._rests.append((title, read.rest))
        for filled, item in read.items():
            if isinstance(read, WithRest) and isinstance(item, bool):
                if filled in given.values:
                    continue
                given.weak += (filled,)
            elif filled != key and isinstance(read, WithRest) and filled in given.values:
                raise Unreadable(title.where, given_twice(title.text, given.place((filled,))))
            given.values[filled] = item
            given.places.setdefault((filled,), value.where)

    def _without_rest(self, title: Scalar, value: Node) -> Node:
        """`27 (6d6+6)` and `15 (natural armor)` are numbers. A form has no place for the rest, and refuses it."""
        number, rest = (
            notations.split_remark(value) if self.keys.table and not self.context.reads_return else (value, "")
        )
        if rest:
            self._rests.append((title, rest))
        return number

    def _traits(self, title: Scalar, column: Column, node: Node) -> None:
        if (TRAITS,) in self.given.places and not column.name:
            raise Unreadable(title.where, given_twice(title.text, self.given.places[TRAITS,]))
        self.given.places[TRAITS,] = node.where
        known, others = traits.split(node, self.keys, self.context.vocabulary, self.context.problems, bool(column.name))
        for name, key, value in known:
            with self.context.problems:
                self._take(name, key, value)
        if others:
            self._later.append(
                (title, Column(title.text, "extra", name=column.name), Scalar(", ".join(others), node.where))
            )

    def _own(self, title: Scalar, column: Column, value: Node) -> None:
        given, problems, vocabulary = self.given, self.context.problems, self.context.vocabulary
        if not column.key:
            self._stray(title, value)
        elif is_blank(value) or (is_dash(value) and column.key != SHOWS):
            if column.reason == "unknown" and not title.where.column and isinstance(value, Omitted):
                problems.add(strays.unknown_key(title, value, lookalike(title.text, self.keys, (), vocabulary)))
        elif column.key in (HIDES, SHOWS):
            self._audience(column, value)
        elif column.key == "gm_notes":
            own_values.keep_for_gm(given, column.name, value, problems.language)
        elif column.key == "extra":
            if column.reason == "unknown" and not title.where.column and self.keys.table == "characters":
                self._refuse_slip(title, value)
            own_values.keep(given, title, column.name, value)
        else:
            self._scores.one(column.key, column.name, value)
            if column.reason in ("unknown", "skill"):
                given.places[column.key, column.name] = title.where

    def _audience(self, column: Column, value: Node) -> None:
        """A text among the yeses and noes is a note. It hides too, but for a character's own secret."""
        flag = flag_of(value, self.context.vocabulary)
        self._yeses += bool(flag and column.needs_yes)
        if flag is None:
            own_values.keep_for_gm(self.given, column.name, value, self.context.problems.language)
            self.given.is_hidden |= column.key == SHOWS or self.keys.table != "characters"
        else:
            self.given.is_hidden |= flag == (column.key == HIDES)

    def _refuse_slip(self, title: Scalar, value: Node) -> None:
        """For one of the campaign's own fields, which its formulas may use."""
        if closest := misspelt(title.text, Names((name, (name,)) for name in self.context.own_fields)):
            raise Unreadable(title.where, strays.unknown_key(title, value, closest).text)

    def _stray(self, title: Scalar, value: Node) -> None:
        """In a record that has no place for a key of the GM's own."""
        assert self.given.layout
        vocabulary = self.context.vocabulary
        closest = lookalike(title.text, self.keys, self.given.layout.keys, vocabulary)
        problem = (
            strays.unknown_switch(title, self.keys, vocabulary)
            if self.strict
            else strays.unknown_key(title, value, closest)
        )
        self.context.problems.add(problem)
        if not problem.is_warning and (meant := self.keys.names.find(closest or "")):
            self.given.failed |= strays.filled_by(meant, self.model, self.keys)
