"""The records of a file that is in none of our own formats."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from vttbridge.language import message, quoted, slug
from vttbridge.model.game import Game
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.foreign import mappings, stat_blocks
from vttbridge.reading.foreign.fitting import Fitter, Record
from vttbridge.reading.formats import disk, files
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, mapping_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.values.phrases import Phrases

_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*+"?)|,(?=\s*[\]}])')
_Fitting = tuple[mappings.Mapper, Record, Where]


@dataclass
class Foreign:
    game: Game
    problems: Problems
    # Where given, only the characters whose names hold one of these are read.
    wanted: Collection[str] = ()
    _sorted: dict[Path, dict[str, list[_Fitting]]] = field(default_factory=dict)

    @cached_property
    def _rules(self) -> list[mappings.Rule]:
        return mappings.rules_of(self.game, self.problems)

    def tables_in(self, path: Path) -> list[str]:
        """Those that a mapping finds records for. Empty for a file that none fits."""
        if path not in self._sorted:
            self._sorted[path] = {}
            if path.suffix.lower() == ".json" and disk.is_file(Path(self.game.folder) / mappings.FILE):
                with self.problems:
                    self._sorted[path] = self._sort(path)
        return list(self._sorted[path])

    def _sort(self, path: Path) -> dict[str, list[_Fitting]]:
        try:
            document = _parsed(files.read_text(self.problems.reading(path)))
        except (ValueError, RecursionError, Unreadable):
            # The reader of our own formats says what is wrong.
            return {}
        found: dict[str, list[_Fitting]] = {}
        strays = []
        for number, record in enumerate(self._records_in(document, path), 1):
            limits.ENTRIES.check(number, where := Where(str(path), row=number))
            rule = next((rule for rule in self._rules if mappings.Mapper(rule, where).fits(record)), None)
            if rule:
                found.setdefault(rule.into, []).append((mappings.Mapper(rule, where), record, where))
            else:
                strays.append((where, record))
        for where, record in strays if found else ():
            text = message(
                "This record is left out, since it is not like the others. Its keys are: {keys}.",
                keys=quoted(", ".join(list(record)[:12])),
            )
            self.problems.warn(where, text)
        return found

    def _records_in(self, document: Any, path: Path) -> Iterator[Record]:
        """A list, one record, or lists under titles such as `results`."""
        if isinstance(document, dict):
            if any(mappings.Mapper(rule, Where(str(path))).fits(document) for rule in self._rules):
                yield document
                return
            document = [one for part in document.values() if isinstance(part, list) for one in part]
        yield from (one for one in document if isinstance(one, dict)) if isinstance(document, list) else ()

    def entries(self, path: Path, table: str) -> list[Mapping]:
        return [_record(record, where) for record, where in self._made(path, table)]

    def _made(self, path: Path, table: str) -> Iterator[tuple[Record, Where]]:
        fitting = self._sorted[path].get(table, []) if self.tables_in(path) else []
        for mapper, record, where in self._wanted(fitting) if table == "characters" else fitting:
            with self.problems:
                yield mapper.made(record), where

    def _wanted(self, fitting: list[_Fitting]) -> list[_Fitting]:
        if not self.wanted:
            return fitting
        names = [slug(" ".join(map(str, mapper.made(one, ("id", "name")).values()))) for mapper, one, _ in fitting]
        return [
            one for one, name in zip(fitting, names, strict=True) if any(slug(part) in name for part in self.wanted)
        ]

    def blocks_in(self, path: Path, binder: Binder) -> list[stat_blocks.Block]:
        if path.suffix.lower() not in (".md", ".txt"):
            return []
        keys = binder.keys(self.game.character, "characters").within(Where(str(path)))
        cells = Phrases(self.game.vocabulary, "attack-cells", self.game.models.entries["weapons"])
        text = files.read_text(self.problems.reading(path))
        if _is_roster(text, keys):
            return []
        return stat_blocks.Parser(keys, self.game.vocabulary, cells).blocks(text)

    def characters(self, path: Path, binder: Binder) -> list[Mapping] | None:
        """None where the file is not foreign."""
        blocks = [(one.record, Where(str(path), one.line)) for one in self.blocks_in(path, binder)]
        if not (blocks or self.tables_in(path)):
            return None
        # Without the tables, only their names are asked for.
        fit = Fitter(self.game, binder.tables, self.problems.language).fitted if binder.tables else dict
        for table in (table for table in self.tables_in(path) if table != "characters"):
            text = message(
                "This file holds entries of {table}, which are not read here. Move it beside campaign.yaml, and name it after that table.",
                table=quoted(table),
            )
            self.problems.warn(Where(str(path)), text)
            break
        return [_record(fit(record), where) for record, where in blocks or self._made(path, "characters")]


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        # The reader of our own formats lets a last comma pass, and would take the file for one of them.
        return json.loads(_LAST_COMMA.sub(r"\1", text))


def _is_roster(text: str, keys: Any) -> bool:
    """A row of its table heads a column of names."""
    # Homebrewery's `{{monster,frame` is no header.
    for line in (line for line in text.splitlines()[:200] if not line.startswith("{{")):
        for sign in "|\t;,":
            cells = [cell.strip(" *") for cell in line[:2000].strip(" |").split(sign)]
            if len(cells) > 1 and keys.names.find(cells[0][:60]) in ("name", "id"):
                return True
            if len(cells) > 2 and "name" in keys.columns(cells):
                return True
    return False


def _record(record: Record, where: Where) -> Mapping:
    name = {"name": " ".join(record["name"].split())} if isinstance(record.get("name"), str) else {}
    made = mapping_of(_node(record | name, where, 1))
    made.is_foreign = True
    return made


def _node(value: Any, where: Where, depth: int) -> Node:
    if not isinstance(value, dict | list):
        whole = int(value) if isinstance(value, float) and value.is_integer() else value
        return Scalar(
            {True: "yes", False: "no"}[value]
            if isinstance(value, bool)
            else ""
            if value is None
            else str(whole).strip(),
            where,
        )
    limits.NESTING.check(depth, where)
    if isinstance(value, list):
        return Sequence([_node(one, where, depth + 1) for one in value], where)
    return Mapping([(Scalar(key, where), _node(one, where, depth + 1)) for key, one in value.items()], where)
