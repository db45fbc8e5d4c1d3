"""Looks at whole tables, and gives each record the layout to read it by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from vttbridge.language import Names
from vttbridge.model import cells
from vttbridge.model.models import Model
from vttbridge.reading.columns.contents import Contents
from vttbridge.reading.columns.deciding import Decider
from vttbridge.reading.columns.guessing import Proposer
from vttbridge.reading.columns.layout import Column, Layout, slot_of
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Mapping, Scalar

# A file may open with these, which are read before the rest.
_OPENING = ("game", "format")
_USUAL_MODIFIER = 5


def alike(records: Sequence[Mapping]) -> Iterator[list[Mapping]]:
    """The rows under each header, and the other records by their keys."""
    groups: dict[object, list[Mapping]] = {}
    for record in records:
        groups.setdefault(
            id(record.header) if record.header else tuple(key.text for key, _ in record.pairs), []
        ).append(record)
    return iter(groups.values())


@dataclass(frozen=True)
class Surveyor:
    model: type[Model]
    keys: Keys
    proposer: Proposer
    own_fields: Names

    def layout(self, records: Sequence[Mapping], contents: Contents) -> Layout:
        """Of records that are `alike`."""
        first, vocabulary = records[0], self.proposer.vocabulary
        titles: list[Scalar] = [one for one in first.header if one.text] or [key for key, _ in first.pairs]
        found = [one.key for one in first.header if one.text] or self.keys.together([title.text for title in titles])
        decider = Decider(self.model, self.keys, vocabulary, self.proposer.problems.language, self.own_fields, contents)
        decided = [
            (title, decider.column(title, key))
            for title, key in zip(titles, found, strict=True)
            if key or not self._opens(title)
        ]
        decided = self._with_skills_shown(decided)
        columns = [column for _, column in decided]
        if "extra" in self.keys.specs:
            columns = self.proposer.columns(decided, contents, self.model, self.keys)
        by_slot = {slot_of(title): column for (title, _), column in zip(decided, columns, strict=True)}
        where = titles[0].where._replace(column=None) if first.header else first.where
        modifiers = frozenset(self._modifier_groups(decided, contents) if first.header else ())
        return Layout(self.keys.table, where, by_slot, first.is_row, modifiers)

    def _with_skills_shown(self, decided: list[tuple[Scalar, Column]]) -> list[tuple[Scalar, Column]]:
        """Columns of small numbers that stand with the game's own skills are more of them, and as public."""
        shown = []
        for group, listed in groupby(decided, lambda pair: (pair[1].key or "").partition(".")[0]):
            run, spec = list(listed), self.keys.specs.get(group)
            if spec and spec.scores and any(column.reason in ("name", "listed", "synonym") for _, column in run):
                run = [
                    (title, replace(one, is_private=False, reason="skill") if one.reason == "unknown" else one)
                    for title, one in run
                ]
            shown += run
        return shown

    def _opens(self, title: Scalar) -> bool:
        is_opening = title.text == "$schema" or self.proposer.vocabulary.names("fields", _OPENING).find(title.text)
        return self.keys.table == "characters" and bool(is_opening)

    def _modifier_groups(self, decided: list[tuple[Scalar, Column]], contents: Contents) -> Iterator[str]:
        """A spreadsheet drops the sign of +4 and keeps that of -1, so one sign speaks for the whole table.

        With none, several scores that are all as low as modifiers say the same.
        """
        for group, scores in self.model.uses().scores_by_modifier.items() if self.keys.table == "characters" else ():
            titles = [title for title, column in decided if (column.key or "").startswith(f"{group}.")]
            texts = [
                cells.plain(one.text[:20]) for title in titles for one in contents.of(title) if isinstance(one, Scalar)
            ]
            numbers = [text for text in texts if text.lstrip("+-").isdecimal() and len(text) < 4]
            if not texts or numbers != texts or not all(cells.whole(text) in scores for text in texts):
                continue
            are_low = len(titles) > 2 and max(map(cells.whole, texts)) <= _USUAL_MODIFIER
            if are_low or any(text[0] in "+-" for text in texts):
                yield group
