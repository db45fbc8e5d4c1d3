"""A campaign's weapons, armour and characters: each value, and where it comes from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from vttbridge.editing.snapshot import Snapshot
from vttbridge.model.models import Model
from vttbridge.model.specs import specs_of, values_of
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.documents import YAML
from vttbridge.reading.campaign.loader import binder_of
from vttbridge.reading.nodes import Scalar
from vttbridge.reading.records.side_edits import label_of
from vttbridge.reading.records.spelling import Field, Speller, is_empty, pair_of, same_field
from vttbridge.reading.records.written import Written

# One of the game's tables, or `characters`.
Table = str
# The game's own table; a YAML or JSON file; a spreadsheet or a Markdown table; a filled sheet or an actor; an edit
# beside one of those; a saved fight; nowhere, so that it is the default.
Source = Literal["game", "file", "sheet", "returned", "edit", "fight", "default"]


@dataclass(frozen=True, slots=True)
class Value:
    # For a form, in the shape that a change takes. A flag is a boolean. A choice or a reference is an id. A carried
    # item is a dict, with its entry's `id`, its own fields that are not at their default, and an `entry` where it has
    # a definition of its own. Anything else is a text, as the GM wrote it, or a list of texts.
    value: object
    source: Source
    where: Where
    # What reverting would give: the spreadsheet's value under an edit, or the game's under the GM's.
    under: "Value | None" = None


@dataclass(frozen=True)
class Record:
    table: Table
    id: str
    name: str
    source: Source
    where: Where
    is_stock: bool
    # With every plain field, and the parts of each group that it has.
    values: dict[Field, Value]

    def is_newer(self, earlier: "Record", paths: Iterable[Field]) -> bool:
        """Whether saving these fields would replace a change. A spreadsheet's is not lost: it stays under the edit."""
        for path in paths:
            old, new = (one.values.get(path) for one in (earlier, self))
            is_beside = new.source in ("sheet", "returned") if new else self.source != "file"
            if (old and old.value) != (new and new.value) and not is_beside:
                return True
        return False


def source_of(written: Written) -> Source:
    record = written.record
    if record.returned:
        return "returned"
    is_own = not (record.is_row or record.is_foreign)
    return "file" if is_own and Path(record.where.file).suffix.lower() in YAML else "sheet"


class RecordValues:
    """Raises `InputError` for a campaign that is broken. Texts are in the campaign's language."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.campaign = snapshot, snapshot.campaign
        # It is for reading again what has been checked, so nobody hears its problems.
        self.binder = binder_of(self.campaign, Problems(self.campaign.language))
        self.speller = Speller(self.binder)
        self._written: dict[tuple[str, str], list[Written]] = {}
        for written in snapshot.loaded.problems.written:
            self._written.setdefault((written.table, written.id), []).append(written)

    def model(self, table: Table) -> type[Model]:
        game = self.campaign.game
        return game.character if table == "characters" else game.models.entries[table]

    def instances(self, table: Table) -> dict[str, Any]:
        """By id, as the engine has them."""
        return self._characters if table == "characters" else self.campaign.tables.by_id[table]

    @cached_property
    def _characters(self) -> dict[str, Any]:
        return {one.id: one for one in self.campaign.characters}

    def stock(self, table: Table) -> dict[str, Any]:
        return self.campaign.stock.tables.by_id.get(table, {})

    def written(self, table: Table, id_: str) -> list[Written]:
        """The GM's own record comes before one that a player returned."""
        return sorted(self._written.get((table, id_), ()), key=lambda one: bool(one.record.returned))

    def speller_for(self, written: Written) -> Speller:
        """With the synonyms of its file."""
        return Speller(self.binder.within(written.record.where))

    def label(self, written: Written) -> str:
        table: Any = written.table
        return label_of(written.record, self.binder.keys(self.model(table), table).within(written.record.where))

    def get(self, table: Table, id_: str) -> Record | None:
        if not (instance := self.instances(table).get(id_)):
            return None
        model, stock = self.model(table), self.stock(table).get(id_)
        layers = [dict(self._layer(table, one)) for one in self.written(table, id_)]
        game = dict(self.speller.fields(model, values_of(stock))) if stock else {}
        story = self.campaign.stories.get(id_) if table == "characters" else None
        fights = story.recorded if story and getattr(instance, "keeps_wounds", False) else []
        values = {}
        for field, value in self.speller.fields(model, values_of(instance)):
            below = Value(game[field], "game", Where()) if field in game else None
            found = [one for layer in layers if (one := layer.get(field) or _alike(field, layer))]
            plain, top = next((pair for pair in found if pair[0] == value), found[0] if found else (None, None))
            if fights and field[0] in self.campaign.game.wound_fields:
                values[field] = Value(value, "fight", Where(fights[-1].file))
            elif not top or (below and field in (("name",), ("id",)) and below.value == value and not top.under):
                values[field] = replace(below, value=value) if below else Value(value, "default", Where())
            else:
                under = top.under or (below if below and below.value != value else None)
                under = below if below and under and is_empty(under.value) else under
                values[field] = Value(top.value if plain == value else value, top.source, top.where, under)
        for layer in layers:
            # A part that an edit has emptied can still be reverted.
            values |= {field: one for field, (_, one) in layer.items() if one.under and not _alike(field, values)}
        first = next(iter(self.written(table, id_)), None)
        source, where = (source_of(first), first.record.where) if first else ("game", Where())
        return Record(table, id_, str(values["name",].value), source, where, bool(stock), values)

    def _layer(self, table: Table, written: Written) -> Iterator[tuple[Field, tuple[object, Value]]]:
        """What one file gives, each value both as it was understood and as it was written."""
        given, source, specs = written.given, source_of(written), specs_of(self.model(table))
        cells = {one.where: one.text for _, one in written.record.pairs if isinstance(one, Scalar)}
        keys = self.binder.keys(self.model(table), table).within(written.record.where)
        keyed = {keys.of(key): one.text for key, one in written.record.pairs if isinstance(one, Scalar)}
        plain = dict.fromkeys([*given.edited, *given.overtaken], "") | dict(
            self.speller.fields(self.model(table), given.values)
        )
        for field, value in plain.items():
            if field in given.edited:
                under = Value(_alike(field, given.unedited) or "", source, given.where)
                yield field, (value, Value(value, "edit", given.edited[field], under))
                continue
            spec, where = specs[field[0]], given.place(field)
            # A cell that also sets another field, as `7*` does, is shown as two.
            text = keyed.get(field[0]) if spec.parser and not spec.is_list and where in cells else None
            is_whole = text and text != value and self._gives_only(table, field, text)
            own = Value(text if is_whole else value, source, where)
            # Reverting then forgets the edit.
            yield field, (value, replace(own, under=own) if field in given.overtaken else own)

    def _gives_only(self, table: Table, field: Field, text: str) -> bool:
        given = self.binder.read(self.model(table), pair_of(field, text, Where()), table)
        return given.values.keys() == {field[0]}


def _alike(field: Field, among: dict[Field, Any]) -> Any:
    if field in among or not field[1:]:
        return among.get(field)
    return next((one for other, one in among.items() if same_field(field, other)), None)
