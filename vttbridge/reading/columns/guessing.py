"""Guesses what the GM's words stand for. A guess is only ever proposed, as a line for campaign.yaml."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from vttbridge.language import Names, Vocabulary, slug
from vttbridge.model import cells
from vttbridge.model.models import Gear, Model, Tables
from vttbridge.model.own_words import place_of
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Problems, Proposal, Unknown, Where
from vttbridge.reading.columns.contents import Contents
from vttbridge.reading.columns.layout import Column
from vttbridge.reading.columns.lookalikes import harmless_kind, lookalike, misspelt
from vttbridge.reading.keys import DIE_SIZE, MISSPELLING, TRAITS, Keys, dice_key, mentioned
from vttbridge.reading.nodes import Heading, Node, Scalar, items_of
from vttbridge.reading.synonyms import name_in
from vttbridge.reading.values.carried import split_item

# How many different cells of a column are looked at.
_SAMPLE = 50
# In YAML, a key this like a field is a slip for it, whatever its value.
_SURE_SLIP = 0.9


def _lists_texts(key: str | None, keys: Keys) -> bool:
    spec = keys.specs.get(key or "")
    return bool(spec and spec.is_list and spec.kind == "text")


@dataclass
class Proposer:
    vocabulary: Vocabulary
    problems: Problems
    tables: Tables | None
    folder: Path | None

    def columns(
        self, decided: Sequence[tuple[Scalar, Column]], contents: Contents, model: type[Model], keys: Keys
    ) -> list[Column]:
        """The same columns, each of those that are not understood with the fields that it may stand for."""
        unknown = [title for title, column in decided if self._is_open(title, column, keys)]
        # Equipment, in a roster with no column of weapons, may be just that.
        lists = [
            title
            for title, column in decided
            if isinstance(title, Heading) and column.reason != "synonym" and _lists_texts(column.key, keys)
        ]
        samples = {title.text: self._sample(contents.of(title)) for title in (*unknown, *lists)}
        unknown = [title for title in unknown if contents.of(title)]
        taken = {column.key for _, column in decided if column.key and (not column.name or column.key == "traits")}
        taken |= {key for _, column in decided for key in column.maybe}
        taken |= {dice_key(keys.specs) or ""} if DIE_SIZE in taken else set()
        taken = self._with_shorthands(taken, model, keys)
        guessed: dict[str, str] = {}
        for guess, titles in ((self._by_name, unknown), (self._by_values, unknown + lists)):
            barred = {*taken, *guessed.values()}
            for text in (title.text for title in titles if title.text not in guessed):
                if key := next((key for key in guess(text, samples[text], keys) if key not in barred), None):
                    guessed[text] = key
        left = {
            one.text: samples[one.text]
            for one in unknown
            if one.text not in guessed and not harmless_kind(one.text, self.vocabulary)
        }
        lacking = self._by_elimination(
            left, self._with_shorthands({*taken, *guessed.values()}, model, keys), model, keys
        )
        maybe = {text: (key,) for text, key in guessed.items()} | lacking
        # Where two columns could be the same field, or one could be several, a proposal might well be the wrong one.
        rivals = Counter(key for found in maybe.values() for key in found)
        for title, _ in decided:
            found = maybe.get(title.text, ())
            if len(found) == 1 and rivals[found[0]] == 1 and (title.text in guessed or issubclass(model, Gear)):
                self._propose_column(title, found[0], samples[title.text], keys)
        return [
            replace(column, maybe=maybe[title.text], is_last_resort=title.text in lacking)
            if title.text in maybe
            else column
            for title, column in decided
        ]

    def _is_open(self, title: Scalar, column: Column, keys: Keys) -> bool:
        """Whether neither the game nor the GM has said what it is."""
        is_own = (
            column.name
            and column.key != "gm_notes"
            and column.reason in ("unknown", "skill", "hidden", "harmless", "prose")
        )
        return bool(is_own and not column.maybe and slug(title.text) not in keys.own_words)

    def _sample(self, values: Sequence[Node]) -> list[Scalar]:
        return [value for value in values[:_SAMPLE] if isinstance(value, Scalar)]

    def _place(self, where: Where) -> str:
        return place_of(name_in(self.folder, where.file), where.sheet)

    def _propose_column(self, title: Scalar, key: str, sample: list[Scalar], keys: Keys) -> None:
        # In YAML, a misspelt key is sooner mended than explained.
        if not isinstance(title, Heading) and lookalike(title.text, keys, (), self.vocabulary):
            return
        place = self._place(title.where)
        unknown = Unknown("column", keys.table, title.text, title.where.file, place)
        self.problems.propose(Proposal("synonyms", title.text, self.label(key), place), unknown)
        for cell in sample if key in keys.specs else ():
            self.value(keys.specs[key], cell)

    def label(self, key: str) -> str:
        group, _, id_ = key.rpartition(".")
        return self.vocabulary.text(group or "fields", id_)[self.problems.language]

    def value(self, spec: Spec, cell: Scalar) -> None:
        if spec.kind != "choice" or self.vocabulary.names(spec.source, spec.choices).find(cell.text):
            return
        proposal, place = None, self._place(cell.where)
        if id_ := self._choice(spec, cell.text):
            proposal = Proposal(
                "synonyms", cell.text, self.vocabulary.text(spec.source, id_)[self.problems.language], place
            )
        self.problems.propose(proposal, Unknown("value", spec.source, cell.text, cell.where.file, place, spec.choices))

    def entry(self, spec: Spec, name: Scalar, choices: Sequence[tuple[Scalar, Node]]) -> None:
        self.problems.tables = self.tables
        unknown = Unknown("entry", spec.source, name.text, name.where.file, self._place(name.where))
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
        closest = lookalike(title, keys, (), self.vocabulary)
        is_sure = closest and misspelt(title, keys.names, _SURE_SLIP) and sample and not sample[0].where.column
        if (key := keys.names.find(closest or "")) and (is_sure or self._fits(key, sample, keys)):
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
                is_listing = len(hits) > len(sample) or keys.find(title)
                if any(hits) and (3 * sum(hits) >= len(hits) if is_listing else 2 * sum(hits) >= len(hits)):
                    yield key

    def _names_one(self, item: Node, model: type[Model], entries: Names) -> bool:
        name, _ = split_item(item, model, entries, self.vocabulary)
        return isinstance(name, Scalar) and bool(entries.matches(name.text))

    def _with_shorthands(self, taken: set[str], model: type[Model], keys: Keys) -> set[str]:
        """With the fields that one of these columns fills."""
        return taken if taken.isdisjoint(model.SHORTHANDS) else {*taken, *self._numeric_figures(model, keys)}

    def _numeric_figures(self, model: type[Model], keys: Keys) -> list[str]:
        specs = ((key, keys.specs[key]) for key in model.DEFINED if key in keys.specs)
        wanted = model.uses().figures if issubclass(model, Gear) else model.uses().vital
        own = [
            key
            for key, spec in specs
            if key in wanted and not spec.is_trait and (spec.parser or spec.kind == "integer")
        ]
        # A field that has a value for each class is not listed under its own name.
        return own + [
            key
            for key, spec in keys.specs.items()
            if key in wanted and spec.parser and spec.field.is_required() and key not in own
        ]

    def _by_elimination(
        self, left: dict[str, list[Scalar]], taken: set[str], model: type[Model], keys: Keys
    ) -> dict[str, tuple[str, ...]]:
        """For each column that is left: the figures that have no column, and that its cells would fit."""
        figures = self._numeric_figures(model, keys) if left else []
        lacking = [key for key in figures if key not in taken]
        if lacking and lacking == figures and model.MAIN_FIELD in model.SHORTHANDS and model.MAIN_FIELD not in taken:
            lacking = [model.MAIN_FIELD or ""]

        def fits(key: str, sample: list[Scalar]) -> bool:
            if not issubclass(model, Gear):
                # Hit dice are no hit points, but they show that the default is wrong.
                return any(cell.text[:1].isdigit() for cell in sample)
            return any(sign.isdigit() for cell in sample for sign in cell.text[:200]) and self._fits(key, sample, keys)

        found = {title: tuple(key for key in lacking if fits(key, sample)) for title, sample in left.items()}
        return {title: some for title, some in found.items() if some}

    def _fits(self, key: str, sample: list[Scalar], keys: Keys) -> bool:
        """Whether most of these cells could be values of that field."""
        spec = keys.specs.get(key)
        parsers = {"integer": cells.integer, "number": cells.decimal, "flag": cells.yes_or_no}
        parser = cells.integer if "." in key else spec and (spec.parser or parsers.get(spec.kind))
        if not sample:
            # A list or a mapping, in YAML.
            return bool(spec and (spec.is_list or spec.scores or spec.model))
        if spec and spec.is_dice and not any("d" in cell.text.lower() for cell in sample):
            return False
        if not spec and "." not in key:
            return any(cell.text.lstrip("+-−")[:1].isdigit() for cell in sample) or key == TRAITS
        if spec and spec.kind == "choice":
            names = self.vocabulary.names(spec.source, spec.choices)
            return any(names.find(cell.text) or self._choice(spec, cell.text) for cell in sample)
        if not parser:
            # Numbers are no texts, and an unknown column of them is a score.
            return not (spec and all(cell.text.isdigit() for cell in sample))
        read = 0
        for cell in sample:
            try:
                parser(cell.text[:200].partition("(")[0] or cell.text[:200], self.vocabulary)
                read += 1
            except cells.CellError:
                continue
        return 2 * read >= len(sample)
