"""Reads a mapping into a model: keys by any of their names, values as people write them, every fault with its place.

A table is read in three steps: `layouts` decides what its columns are, `read` takes one record's values, and `build`
checks them as a whole.
"""

from collections.abc import Sequence

from pydantic import ValidationError

from vttbridge.language import Names, Text, slug
from vttbridge.model.models import Flaw, Model
from vttbridge.problems import Problem
from vttbridge.reading.columns.contents import Contents
from vttbridge.reading.columns.layout import Layout
from vttbridge.reading.columns.survey import Surveyor, alike
from vttbridge.reading.nodes import Mapping, Node, mapping_of
from vttbridge.reading.records import questions
from vttbridge.reading.records.context import Context, ModelT
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.messages import missing_field, validation_text
from vttbridge.reading.records.record_reader import RecordReader
from vttbridge.reading.synonyms import name_in, translated


class Binder(Context):
    def layouts(self, model: type[Model], records: Sequence[Mapping], table: str) -> list[tuple["Binder", Layout]]:
        """For each record of a file: the binder that has its synonyms, and what its columns are."""
        found: dict[int, tuple[Binder, Layout]] = {}
        for group in alike(records):
            binder = self.within(group[0].where)
            layout = binder._surveyor(model, table).layout(group, Contents(group))
            self.problems.layouts.append(layout)
            self._meet(layout, group)
            found |= dict.fromkeys(map(id, group), (binder, layout))
        return [found[id(record)] for record in records]

    def _meet(self, layout: Layout, records: Sequence[Mapping]) -> None:
        if self.own_words.everywhere or self.own_words.by_place:
            file, sheet = name_in(self.folder, layout.where.file), layout.where.sheet or ""
            titles = {title for record in records for title in self.titles.of(record, "")}
            met = {slug(title) for title in (*titles, *(column.title for column in layout.columns.values()))}
            for place in ("", slug(file), slug(f"{file}/{sheet}")):
                self.keys_met.setdefault(place, set()).update(met)

    def _surveyor(self, model: type[Model], table: str) -> Surveyor:
        own_fields = translated(Names((name, (name,)) for name in self.own_fields), self.vocabulary)
        return Surveyor(model, self.keys(model, table), self.proposer, own_fields)

    def _layout(self, model: type[Model], node: Mapping, table: str) -> Layout:
        """Of a record on its own."""
        same = model, table, tuple(key.text for key, _ in node.pairs)
        if node.is_row or same not in self.known.layouts:
            layout = self._surveyor(model, table).layout([node], contents := Contents([node]))
            if node.is_row or contents.were_needed:
                return layout
            self.known.layouts[same] = layout
        return self.known.layouts[same]

    def bind(self, model: type[ModelT], node: Node, strict: bool = False) -> ModelT | None:
        given = self.read(model, mapping_of(node), strict=strict)
        questions.ask(self, model, given)
        return self.build(model, given)

    def read(
        self, model: type[Model], node: Mapping, table: str = "", strict: bool = False, layout: Layout | None = None
    ) -> Given:
        """`strict` is for switches, which are a closed list."""
        given = Given(node.where, layout=layout or self._layout(model, node, table))
        RecordReader(self, model, self.keys(model, table), given, strict).read(node)
        return given

    def build(self, model: type[ModelT], given: Given) -> ModelT | None:
        try:
            instance = model.model_validate(given.whole())
        except ValidationError as error:
            for detail in error.errors():
                path, owner = tuple(map(str, detail["loc"])), given.values.get("name")
                is_missing = detail["type"] == "missing"
                if is_missing and path[0] in given.failed:
                    continue
                if is_missing and isinstance(owner, Text):
                    layout = given.layout
                    lacks_column = bool(
                        layout and layout.is_of_rows and layout.keys.isdisjoint({path[0], *model.SHORTHANDS})
                    )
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
