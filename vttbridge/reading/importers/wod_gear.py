"""A weapon or an armour of a worldofdarkness actor, as one of the campaign's."""

from dataclasses import dataclass

from vttbridge.model.document_ids import document_id
from vttbridge.model.game import Game
from vttbridge.model.models import Gear
from vttbridge.problems import Problems
from vttbridge.reading.importers.wod_actor_rules import GearRule
from vttbridge.reading.importers.wod_values import at, holds, prose_of, text_at
from vttbridge.reading.nodes import Mapping, is_blank, node_of
from vttbridge.reading.records.binder import Binder

_DOCUMENT_TYPES = {"weapons": "weapon", "armour": "armour"}


@dataclass(frozen=True)
class Found:
    # As a character's file would list it.
    written: object
    # The item has figures that the entry it stands for does not.
    is_overruled: bool = False


@dataclass(frozen=True)
class GearReader:
    game: Game
    binder: Binder
    renamed: dict[str, str]

    def read(self, item: Mapping, rule: GearRule) -> Found | None:
        """None where its figures make no entry of this game."""
        cells, name = self._cells(item, rule), text_at(item, "name")
        own = {"name": name, "notes": prose_of(text_at(item, "system.description"))[0], **cells}
        made = self._entry(own, item, rule.into)
        exported = at(item, "flags.vttbridge.entry")
        exported = _without_blanks(exported) if isinstance(exported, Mapping) else None
        if entry := self._in_tables(item, rule.into):
            written: object = {"id": entry.id}
        elif exported and (entry := self._entry(exported, item, rule.into)):
            written = {"definition": exported}
        else:
            return Found({"definition": own}) if made else None
        return Found(written, bool(made) and any(getattr(made, key) != getattr(entry, key) for key in cells))

    def _cells(self, item: Mapping, rule: GearRule) -> dict[str, str]:
        cells = dict.fromkeys((flag for flag, tests in rule.flags.items() if holds(item, tests)), "yes")
        for key, paths in rule.cells.items():
            parts = [self.renamed.get(part, part.removesuffix(".0")) for path in paths if (part := text_at(item, path))]
            # A sum whose every part is blank or 0 was never filled in.
            parts = [part for part in parts if part != "0" or len(paths) == 1]
            if parts:
                cells[key] = " + ".join(parts).replace("+ -", "- ")
        return cells

    def _in_tables(self, item: Mapping, table: str) -> Gear | None:
        tables = self.binder.tables
        assert tables
        entries: dict[str, Gear] = {entry.id: entry for entry in getattr(tables, table)}
        if id_ := text_at(item, "flags.vttbridge.entry.id"):
            return entries.get(id_)
        # An item from an older module of ours is known only by its address there.
        source = text_at(item, "_stats.compendiumSource", "flags.core.sourceId").rpartition(".")[2]
        for id_, entry in entries.items() if source else ():
            if document_id(_DOCUMENT_TYPES[table], id_) == source:
                return entry
        named = entries.get(tables.names(table).find(text_at(item, "name")) or "")
        # Guessing its name must not give a player a secret entry.
        return named if named and not named.secret else None

    def _entry(self, fields: object, item: Mapping, table: str) -> Gear | None:
        quiet = Binder(self.binder.vocabulary, Problems(self.binder.problems.language), self.binder.tables)
        record = node_of({table: [{"definition": fields}]}, item.where)
        assert isinstance(record, Mapping)
        carried = quiet.read(self.game.character, record, "characters").values.get(table)
        entry: Gear | None = carried[0].entry if carried and not quiet.problems.error_count else None
        return entry


def _without_blanks(data: Mapping) -> Mapping:
    pairs = [(key, _without_blanks(value) if isinstance(value, Mapping) else value) for key, value in data.pairs]
    return Mapping([(key, value) for key, value in pairs if not is_blank(value)], data.where)
