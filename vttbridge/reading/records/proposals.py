"""Guesses what the GM's words stand for. A guess is only ever proposed, as a line for campaign.yaml."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vttbridge.games import cells
from vttbridge.games.models import Model, Tables
from vttbridge.games.specs import Spec, specs_of
from vttbridge.language.words import Names, Vocabulary
from vttbridge.reading.keys import MISSPELLING, Keys, mentioned
from vttbridge.reading.nodes import Mapping, Node, Scalar, is_dash, items_of
from vttbridge.reading.problems import Problems, Proposal, Unknown
from vttbridge.reading.records import own_columns, strays
from vttbridge.reading.values.carried import split_item

# How many different cells of a column are looked at.
_SAMPLE = 50


def _samples(rows: Sequence[Mapping]) -> dict[str, list[Scalar]]:
    by_title: dict[str, dict[str, Scalar]] = {}
    for title, cell in (pair for row in rows for pair in row.pairs):
        if isinstance(cell, Scalar) and not is_dash(cell) and len(by_title.setdefault(title.text, {})) < _SAMPLE:
            by_title[title.text][cell.text] = cell
    return {title: list(sample.values()) for title, sample in by_title.items()}


def _lists_texts(key: str | None, keys: Keys) -> bool:
    spec = keys.specs.get(key or "")
    return bool(spec and spec.is_list and spec.kind == "text")


@dataclass
class Proposer:
    vocabulary: Vocabulary
    problems: Problems
    tables: Tables | None

    def columns(self, rows: Sequence[Mapping], keys: Keys, is_own: Callable[[str], object]) -> dict[str, str]:
        """For rows under one header: the key that each header which is not understood seems to stand for."""
        titles_met = {title.text: title for row in rows for title, _ in row.pairs}
        found = {text: keys.of(title) for text, title in titles_met.items()}
        if all(key and not _lists_texts(key, keys) for key in found.values()):
            return {}
        samples = _samples(rows)
        unknown = [
            title
            for title in samples
            if not (found[title] or is_own(title) or own_columns.is_for_gm(title, samples[title][0], self.vocabulary))
        ]
        # Equipment, in a roster with no column of weapons, may be just that.
        lists = [title for title in samples if _lists_texts(found[title], keys)]
        guessed: dict[str, str] = {}
        for guess, titles in ((self._by_name, unknown), (self._by_values, unknown + lists)):
            for title in (title for title in titles if title not in guessed):
                taken = {*rows[0].columns, *guessed.values()}
                if key := next((key for key in guess(title, samples[title], keys) if key not in taken), None):
                    guessed[title] = key
        guessed |= self._by_elimination(samples, unknown, {*rows[0].columns, *guessed.values()}, guessed, keys)
        for title, key in guessed.items():
            unknown_column = Unknown("column", keys.table, title, rows[0].where.file)
            self.problems.propose(Proposal("synonyms", title, self.label(key)), unknown_column)
            for cell in samples[title] if key in keys.specs else ():
                self.value(keys.specs[key], cell)
        return guessed

    def label(self, key: str) -> str:
        group, _, id_ = key.rpartition(".")
        return self.vocabulary.text(group or "fields", id_)[self.problems.language]

    def value(self, spec: Spec, cell: Scalar) -> None:
        if spec.kind != "choice" or self.vocabulary.names(spec.source, spec.choices).find(cell.text):
            return
        proposal = None
        if id_ := self._choice(spec, cell.text):
            proposal = Proposal("synonyms", cell.text, self.vocabulary.text(spec.source, id_)[self.problems.language])
        self.problems.propose(proposal, Unknown("value", spec.source, cell.text, cell.where.file, spec.choices))

    def entry(self, spec: Spec, name: Scalar, choices: Sequence[tuple[Scalar, Node]]) -> None:
        self.problems.tables = self.tables
        unknown = Unknown("entry", spec.source, name.text, name.where.file)
        self.problems.propose(self._new_entry(spec, name, choices), unknown)

    def _new_entry(self, spec: Spec, name: Scalar, choices: Sequence[tuple[Scalar, Node]]) -> Proposal | None:
        """`Morsure (+3)`, which is in no table, says enough to be added to one."""
        assert spec.model and self.tables
        model, names = specs_of(spec.model)["entry"].model, self.tables.names(spec.source)
        main = next((value for key, value in choices if key.text == spec.model.MAIN_FIELD), None)
        if not (model and model.MAIN_FIELD and isinstance(main, Scalar)):
            return None
        if names.matches(name.text) or names.closest(name.text, MISSPELLING):
            return None
        fields = {self.label(model.MAIN_FIELD).lower(): main.text.lstrip("+")}
        for key, field in specs_of(model).items():
            if field.kind == "choice" and (id_ := self._choice(field, name.text)):
                fields[self.label(key).lower()] = self.vocabulary.text(field.source, id_)[self.problems.language]
        return Proposal(spec.source, name.text, tuple(fields.items()))

    def _choice(self, spec: Spec, written: str) -> str | None:
        names = self.vocabulary.names(spec.source, spec.choices)
        ids = spec.choices or tuple(self.vocabulary.groups[spec.source])
        likely = mentioned(written, self.vocabulary.names("likely-words", ids)) or mentioned(written, names)
        return likely[0] if likely else names.find(names.closest(written, MISSPELLING) or "")

    def _by_name(self, title: str, sample: list[Scalar], keys: Keys) -> Iterator[str]:
        yield from (key for key in keys.likely(title) if self._fits(key, sample, keys))
        closest = strays.lookalike(Scalar(title, sample[0].where), keys, (), self.vocabulary)
        if (key := keys.names.find(closest or "")) and self._fits(key, sample, keys):
            yield key

    def _by_values(self, title: str, sample: list[Scalar], keys: Keys) -> Iterator[str]:
        for key, spec in keys.specs.items():
            if spec.kind == "choice":
                names = self.vocabulary.names(spec.source, spec.choices)
                hits = [bool(names.find(cell.text) or self._choice(spec, cell.text)) for cell in sample]
                if any(names.find(cell.text) for cell in sample) and 2 * sum(hits) > len(hits):
                    yield key
            elif spec.kind == "items" and spec.model and self.tables:
                entries = self.tables.names(spec.source)
                hits = [self._names_one(item, spec.model, entries) for cell in sample for item in items_of(cell)[:9]]
                # The campaign's own entries may not have been read yet, for want of another synonym.
                if any(hits) and 3 * sum(hits) >= len(hits):
                    yield key

    def _names_one(self, item: Node, model: type[Model], entries: Names) -> bool:
        name, _ = split_item(item, model, entries, self.vocabulary)
        return isinstance(name, Scalar) and bool(entries.matches(name.text))

    def _by_elimination(
        self, samples: dict[str, list[Scalar]], unknown: list[str], taken: set[str], guessed: dict[str, str], keys: Keys
    ) -> dict[str, str]:
        """A needed figure has no column, and only one column that is left could be it."""
        left = [title for title in unknown if not (title in guessed or own_columns.is_ordinary(title, self.vocabulary))]
        needed = [
            key
            for key, spec in keys.specs.items()
            if key not in taken and spec.field.is_required() and (spec.parser or spec.kind == "integer")
        ]
        pairs = [(title, key) for title in left for key in needed if self._fits(key, samples[title], keys)]
        return dict(pairs) if len(pairs) == 1 else {}

    def _fits(self, key: str, sample: list[Scalar], keys: Keys) -> bool:
        """Whether most of these cells could be values of that field."""
        spec = keys.specs.get(key)
        parsers = {"integer": cells.integer, "number": cells.decimal, "flag": cells.yes_or_no}
        parser = cells.integer if "." in key else spec and (spec.parser or parsers.get(spec.kind))
        if spec and spec.kind == "choice":
            names = self.vocabulary.names(spec.source, spec.choices)
            return any(names.find(cell.text) or self._choice(spec, cell.text) for cell in sample)
        if not parser:
            # Numbers are no texts, and an unknown column of them is a score.
            return not (spec and all(cell.text.isdigit() for cell in sample))
        read = 0
        for cell in sample:
            try:
                parser(cell.text[:200], self.vocabulary)
                read += 1
            except cells.CellError:
                continue
        return 2 * read >= len(sample)
