"""Words the values that the rules show: as text, or as a table's cell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any

from vttbridge.language import Words
from vttbridge.model import lookup
from vttbridge.model.lookup import Cell
from vttbridge.model.models import Gear
from vttbridge.model.things import MODEL
from vttbridge.rules import limits
from vttbridge.rules.errors import RulesError
from vttbridge.rules.values import Record, Shown, Thing

# A long table repeats a few cells many times.
_plain_cell = lru_cache(maxsize=1_000, typed=True)(Cell)


def flattened(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, tuple) and not isinstance(value, Shown):
            yield from flattened(value)
        else:
            yield value


@dataclass
class Wording:
    words: Words
    # The groups of a character's scores.
    score_groups: Sequence[str]
    _letters: int = 0
    # Each word that has been filled, with the letters that it was allowed.
    _filled: dict[tuple[Any, ...], tuple[str, int]] = field(default_factory=dict)
    # The same for the cells of each value, by its identity. The value is kept, so that no other takes its place.
    _cells: dict[int, tuple[list[Cell], int, Any]] = field(default_factory=dict)

    def _allow(self, letters: int) -> None:
        """Before a text is made: a word may repeat another, which repeats a third."""
        self._letters += letters
        if letters > limits.LONGEST_TEXT or self._letters > limits.MOST_LETTERS:
            raise RulesError("text-too-long")

    def _joined(self, separator: str, values: Iterable[Any]) -> str:
        texts = [self.text(value) for value in values]
        self._allow(sum(map(len, texts)) + len(separator) * len(texts))
        return separator.join(filter(None, texts))

    def text(self, value: Any) -> str:
        if isinstance(value, Shown):
            return self._shown(value.kind, value.parts)
        if type(value) in (str, int):
            self._allow(len(text := value if type(value) is str else self.words.show(value)))
            return text
        if isinstance(value, Thing):
            return self.text(_held(value).get("name"))
        if isinstance(value, Record):
            if value.keys() != {"min", "max"}:
                return self.cell(value).text
            low, high = self.text(value["min"]), self.text(value["max"])
            return low if low == high else f"{low}–{high}"
        if isinstance(value, tuple):
            return self._joined(", ", value) or "–"
        if isinstance(value, bool):
            return "×" if value else ""
        text = "" if value is None else self.words.show(float(value) if isinstance(value, Fraction) else value)
        self._allow(len(text))
        return text

    def filled(self, key: str, values: Record | dict[str, Any]) -> str:
        """Numbers stay numbers, for their signs and plurals."""
        given = {name: it if type(it) is int else self.text(it) for name, it in values.items()}
        asked = (key, *given.items())
        if known := self._filled.get(asked):
            self._allow(known[1])
            return known[0]
        template = self.words(key)
        letters = len(template) + sum(template.count("{" + name) * len(str(it)) for name, it in given.items())
        self._allow(letters)
        self._filled[asked] = (text := self.words(key, **given)), letters
        return text

    def _shown(self, kind: str, parts: tuple[Any, ...]) -> str:
        first, words = parts[0], self.words
        match kind:
            case "word":
                return self.filled(*parts)
            case "phrase":
                return self._joined("", parts)
            case "joined":
                return self._joined(self.text(parts[1]), first or ())
            case "signed":
                return "" if first is None else words.show(first, sign=True)
            case "initials":
                return self.text(first)[:2]
            case "term":
                return (
                    words.term(first, self.text(parts[1])) if first in words.vocabulary.groups else self.text(parts[1])
                )
            case "score":
                group = next((name for name in self.score_groups if first in words.vocabulary.groups[name]), "fields")
                return words.term(group, first) if first else ""
            case "gear-label" if isinstance(entry := _entry(first), Gear):
                return lookup.gear_label(words, entry, self.text(parts[1]))
        return self.text(first)

    def row(self, values: Iterable[Any]) -> list[Cell]:
        """Rows that are alike hold the very same values, which are worded once."""
        cells: list[Cell] = []
        for value in values:
            if known := self._cells.get(id(value)):
                self._letters += known[1]
            else:
                before = self._letters
                made = list(map(self.cell, flattened([value])))
                known = self._cells[id(value)] = made, self._letters - before, value
            cells += known[0]
        self._allow(0)
        return cells

    def cell(self, value: Any) -> Cell:
        if type(value) is int:
            return lookup.number_cell(value)
        if isinstance(value, Shown):
            return self._shown_cell(value)
        if isinstance(value, Thing) and (entry := _entry(value)):
            return lookup.entry_cell(self.words, entry)
        if isinstance(value, Record) and not isinstance(value, Thing) and value.keys() != {"min", "max"}:
            return self._described(value)
        return lookup.text_cell(self.text(value))

    def _shown_cell(self, shown: Shown) -> Cell:
        kind, parts = shown
        if kind == "gear" and isinstance(entry := _entry(parts[0]), Gear):
            return lookup.gear_cell(self.words, entry)
        text = self._shown(kind, parts)
        has_value = kind in ("signed", "score", "term") and isinstance(parts[-1], int | str)
        return _plain_cell(parts[-1] if has_value else text, text)

    def _described(self, cell: Record) -> Cell:
        """A record of `value`, `text`, `shade`, `detail` and `entry`, or of `chance` and `darkest`."""
        if isinstance(chance := cell.get("chance"), Fraction | int):
            darkest = cell.get("darkest")
            return lookup.chance_cell(
                self.words,
                Fraction(min(max(0, chance), 1)),
                darkest if isinstance(darkest, Fraction) and darkest > 0 else Fraction(1),
            )
        inner = self.cell(cell.get("entry") or cell.get("value"))
        shade = cell.get("shade")
        return Cell(
            None if cell.get("value", "") is None else inner.value,
            self.text(cell["text"]) if "text" in cell else inner.text,
            min(max(0, shade), lookup.DARKEST) if isinstance(shade, int) else None,
            self.text(cell.get("detail")),
            inner.entry,
        )


def _entry(thing: Thing | None) -> Any:
    return thing and _held(thing).get(MODEL)


def _held(thing: Thing) -> Thing:
    """A carried item's entry. Any other thing stands for itself, whatever its fields are called."""
    return entry if isinstance(entry := thing.get("entry"), Thing) and MODEL not in thing else thing
