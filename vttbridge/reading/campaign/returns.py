"""A character who has come back from a player: their changes, on top of the GM's file and tables as they are today."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from vttbridge.language import Text, Vocabulary, joined, message, quoted
from vttbridge.model.models import Carried, Character, Gear, Model, Tables
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Problems, Where
from vttbridge.reading.importers.sheet_fields import listed_id

ModelT = TypeVar("ModelT", bound=Model)
_Key = tuple[str, int]

# No player is given these, or may change them.
_GMS_OWN = ("id", "source", "also", "secret", "picture", "portrait", "count", "recurring", "private_fields", "withheld")


@dataclass(frozen=True)
class Export:
    character: Character
    where: Where
    # As they were given it. With no fields set, where they started from a blank.
    given: Character
    # By table, for each item that they carry.
    origins: Mapping[str, Sequence[Gear | None]]
    had: Callable[[str, str, int], bool] | None


@dataclass(frozen=True)
class Merger:
    export: Export
    # None where the character is read outside any campaign, and so has no tables to follow.
    tables: Tables | None
    vocabulary: Vocabulary
    problems: Problems
    # The names in `extra` whose values are worked out, not typed.
    computed: Collection[str] = ()

    def onto(self, written: Character | None) -> Character:
        export = self.export
        if not written:
            gear = {table: tuple(self._followed(table, {})) for table in export.origins}
            return export.character.model_copy(update=gear)
        merged = self._merged(export.given, export.character, written, Text.same(written.name))
        gear = {table: self._items(table, getattr(written, table)) for table in export.origins}
        # An export never makes a secret role known.
        role = {"role": "npc"} if written.role == "npc" else {}
        # That a player has sent a sheet back shows that the character is theirs.
        return merged.model_copy(update=gear | role | ({"withheld": ""} if written.withheld == "no-role" else {}))

    def _followed(self, table: str, own: Mapping[str, Gear]) -> list[Carried]:
        """Their items, each with today's entry: the GM's file's own definition, or else the table's."""
        items = []
        for item, origin in zip(getattr(self.export.character, table), self.export.origins[table], strict=True):
            today = origin and (
                own.get(origin.id) or (self.tables.by_id[table].get(origin.id) if self.tables else None)
            )
            entry = self._merged(origin, item.entry, today, today.name) if origin and today else item.entry
            entry = entry if entry == today or not today else entry.model_copy(update={"source": "campaign"})
            items.append(item.model_copy(update={"entry": entry}))
        return items

    def _items(self, table: str, written: Sequence[Carried]) -> tuple[Carried, ...]:
        ours, given = _by_key(written), _by_key(getattr(self.export.given, table))
        theirs = _by_key(self._followed(table, {item.entry.id: item.entry for item in written}))
        had = self.export.had or (lambda table, id_, copy: (id_, copy) in given)
        merged: dict[_Key, Carried] = {}
        for key, item in theirs.items():
            if key in ours:
                before = given.get(key) or type(item)(entry=item.entry)
                merged[key] = self._merged(before, item, ours[key], item.entry.name).model_copy(
                    update={"entry": item.entry}
                )
            elif key not in given or _picks(given[key]) != _picks(item):
                merged[key] = item
        merged |= {key: item for key, item in ours.items() if key not in theirs and not had(table, *key)}
        # The first weapon is the usual one, so the order is a field too.
        is_reordered = [key for key in theirs if key in given] != [key for key in given if key in theirs]
        is_headed_anew = bool(theirs) and next(iter(theirs)) not in given and bool(given)
        order = [*theirs, *ours] if is_reordered or is_headed_anew else [*ours, *theirs]
        return tuple(merged[key] for key in dict.fromkeys(order) if key in merged)

    def _merged(self, given: ModelT, theirs: ModelT, ours: ModelT, owner: Text) -> ModelT:
        changes = {}
        for key, spec in specs_of(type(ours)).items():
            if (key in _GMS_OWN and not isinstance(ours, Carried)) or key == "entry" or spec.kind == "items":
                continue
            then, now, today = (getattr(model, key, None) for model in (given, theirs, ours))
            if key == "gm_notes" and not now:
                continue
            if isinstance(today, dict):
                if spec.scores:
                    then, now = (self._respelt(scores or {}, today, spec) for scores in (then, now))
                names = [name for name in today | (now or {}) if key != "extra" or name not in self.computed]
                parts = {
                    name: self._value((then or {}).get(name), (now or {}).get(name), today.get(name), owner, spec, name)
                    for name in names
                }
                changes[key] = {name: value for name, value in parts.items() if value is not None}
            else:
                changes[key] = self._value(then, now, today, owner, spec)
        return ours.model_copy(update=changes)

    def _respelt(self, scores: Mapping[str, int], today: Mapping[str, int], spec: Spec) -> dict[str, int]:
        """The player's `Occultisme` is the GM's `occult`."""
        spellings = {listed_id(self.vocabulary, spec, name): name for name in today if name not in scores}
        return {
            name if name in today else spellings.pop(listed_id(self.vocabulary, spec, name), name): score
            for name, score in scores.items()
        }

    def _value(self, then: Any, now: Any, today: Any, owner: Text, spec: Spec, part: str = "") -> Any:
        if _compared(now, spec) == _compared(then, spec):
            return today
        if _compared(today, spec) not in (_compared(then, spec), _compared(now, spec)):
            text = message(
                "{name}: {field} was changed both here, to {theirs}, and in the campaign, to {ours}. The player’s value stands.",
                name=owner,
                field=self.vocabulary.text(spec.source if spec.scores else "fields", part or spec.key),
                theirs=quoted(self._shown(now, spec)),
                ours=quoted(self._shown(today, spec)),
            )
            self.problems.warn(self.export.where, text)
        return now

    def _shown(self, value: Any, spec: Spec) -> Text:
        if isinstance(value, tuple) and value:
            return joined(self._shown(item, spec) for item in value)
        if isinstance(value, Model):
            return Text.same(" ".join(str(part) for part in dict.fromkeys(vars(value).values()) if part is not None))
        if spec.kind == "reference" and self.tables and (entry := self.tables.by_id[spec.source].get(value)):
            name: Text = entry.name
            return name
        return value if isinstance(value, Text) else Text.same("–" if value in (None, (), "") else str(value))


def _compared(value: Any, spec: Spec) -> Any:
    """A sheet's ticks and an actor's lines keep no order, and its text fields no line ends of their own."""
    if isinstance(value, str):
        return value.split()
    return sorted(value) if spec.kind in ("reference", "text") and isinstance(value, tuple) else value


def _by_key(items: Sequence[Carried]) -> dict[_Key, Carried]:
    copies: Counter[str] = Counter()
    keyed = {}
    for item in items:
        copies[item.entry.id] += 1
        keyed[item.entry.id, copies[item.entry.id]] = item
    return keyed


def _picks(item: Carried) -> dict[str, Any]:
    return item.model_dump(exclude={"entry"})
