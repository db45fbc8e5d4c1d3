"""The figures that a record does not give: taken from what else its file shows, or assumed and reported."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from vttbridge.language import Text, Vocabulary, message, quoted
from vttbridge.model import cells
from vttbridge.model.models import Entry, Gear, Model
from vttbridge.model.specs import specs_of
from vttbridge.problems import Problem
from vttbridge.reading.keys import mentioned
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.messages import field_name

# The flag that a range tells of. A game that has none may still say what it assumes of a ranged weapon.
RANGED = "ranged"
_NUMBER = re.compile("[0-9]+")
_METRES = re.compile(r"[0-9] ?(?:m|metres?|meters?|yds?|yards?)\b")
_FEET = re.compile(r"[0-9] ?(?:ft|feet|'|pieds?)")
# The longest reach of a melee weapon, a whip's.
_REACH_METRES, _REACH_FEET = 4, 15
_LONGEST = 300


@dataclass
class Evidence:
    """For the entries of one table."""

    model: type[Entry]
    vocabulary: Vocabulary
    stock: Sequence[Entry]

    def __post_init__(self) -> None:
        self._said: dict[str, dict[str, bool]] = {}
        self._specs = specs_of(self.model)

    def apply(self, given: Given, titles: Sequence[str]) -> dict[str, Any]:
        """Fills in the flags and choices that the file shows. Gives the values, with `RANGED` even where it is no field."""
        if not issubclass(self.model, Gear):
            return given.values
        for key in (key for key in self._choices if key not in given.values and key not in given.failed):
            if found := next(filter(None, (self._choice(key, title) for title in titles)), None):
                given.values[key] = found
        kinds = " ; ".join(text for _, column, text in given.noted if column.tells in ("kind", "flag"))
        flags = self._by_range(given, kinds) | self._by_skill(given)
        for text in (*reversed(titles), kinds):
            flags |= self._by_words(text)
        for flag, value in flags.items():
            if (
                flag in self._specs
                and (flag not in given.values or flag in given.weak)
                and not self._is_needless(flag, given)
            ):
                given.values[flag] = value
                given.weak = tuple(one for one in given.weak if one != flag)
        return {RANGED: flags[RANGED]} | given.values if RANGED in flags else given.values

    def lacks_reach(self, given: Given) -> bool:
        """Whether nothing tells if a row's weapon is a ranged one. In YAML, a flag that is left out is a no."""
        layout = given.layout
        is_open = layout and layout.is_of_rows and RANGED in self._specs and RANGED not in layout.keys
        return bool(is_open and RANGED not in given.values and not self._is_needless(RANGED, given))

    def _is_needless(self, flag: str, given: Given) -> bool:
        unless = self.model.DEFINED[flag].unless if flag in self.model.DEFINED else {}
        return any(given.values.get(key) == value for key, value in unless.items())

    def _by_words(self, text: str) -> dict[str, bool]:
        if text not in self._said:
            named = set(mentioned(text[:_LONGEST], self.vocabulary.names("evidence"), most=40))
            flags = {id_.removeprefix("not-") for id_ in named}
            self._said[text] = {flag: flag in named for flag in flags if (flag in named) != (f"not-{flag}" in named)}
        return self._said[text]

    def _by_skill(self, given: Given) -> dict[str, bool]:
        """A weapon is ranged where all the game's own with that skill are."""
        key = getattr(self.model, "FAMILY_FIELD", None)
        found = self._reach_by_family.get(given.values.get(key or "", ""), set())
        return {RANGED: next(iter(found))} if len(found) == 1 else {}

    @cached_property
    def _reach_by_family(self) -> dict[str, set[bool]]:
        found: dict[str, set[bool]] = {}
        for entry in self.stock if RANGED in self._specs else ():
            found.setdefault(getattr(entry, "family", ""), set()).add(getattr(entry, RANGED))
        return found

    def _by_range(self, given: Given, kinds: str) -> dict[str, bool]:
        columns = given.layout.columns.values() if given.layout else ()
        if any(column.tells == "flag" and self._by_words(column.title).get(RANGED) for column in columns):
            # Its yes is among the `kinds`.
            return {RANGED: False}
        if not any(column.tells == "range" for column in columns):
            return {}
        written = " ".join(text for _, column, text in given.noted if column.tells == "range")[:_LONGEST]
        if mentioned(f"{written} {kinds}", self.vocabulary.names("thrown-words"), most=40):
            return {RANGED: False}
        if RANGED in (said := self._by_words(written)) or not written:
            return {RANGED: said.get(RANGED, False)}
        text = cells.plain(written)
        furthest = max(map(int, _NUMBER.findall(text)), default=None)
        if furthest is None:
            return {}
        is_sure = _METRES.search(text) or _FEET.search(text) or not _REACH_METRES < furthest <= _REACH_FEET
        return {RANGED: furthest > (_REACH_METRES if _METRES.search(text) else _REACH_FEET)} if is_sure else {}

    @cached_property
    def _choices(self) -> dict[str, tuple[str, ...]]:
        """For each choice that an entry needs, those that the game's own entries make."""
        needed = (key for key, spec in self._specs.items() if spec.kind == "choice" and spec.field.is_required())
        return {key: tuple(dict.fromkeys(getattr(entry, key) for entry in self.stock)) for key in needed}

    def _choice(self, key: str, title: str) -> str | None:
        """That which a heading such as `Armes blanches` names."""
        named = set(mentioned(title, self.vocabulary.names(self._specs[key].source, self._choices[key])))
        return named.pop() if len(named) == 1 else None


def doubtful_flags(given: Given) -> dict[str, bool]:
    """Those that only follow from a total, in a table where no cell says what is added to one."""
    is_bare = given.weak and any(column.tells == "bare" for _, column, _ in given.noted)
    return {flag: True for flag in given.weak if is_bare and given.values[flag]}


def defaults_taken(model: type[Model], given: Given, spared: Collection[str] = ()) -> Iterator[tuple[str, object]]:
    """The numbers that fights use, and that the record leaves to their default."""
    specs, figures = specs_of(model), model.uses().figures
    for key in model.DEFINED:
        spec = specs.get(key)
        is_figure = spec and spec.kind == "integer" and not (spec.is_trait or spec.is_list) and key in figures
        if (
            spec
            and is_figure
            and key not in given.values
            and key not in given.failed
            and key not in spared
            and isinstance(spec.field.default, int)
        ):
            yield key, spec.field.default


def assumed(
    given: Given, name: Text, model: type[Model], key: str, value: object, vocabulary: Vocabulary, advice: Text
) -> Problem:
    spec, label = specs_of(model)[key], field_name(vocabulary, key)
    if spec.kind == "choice":
        shown = vocabulary.text(spec.source, str(value))
    elif isinstance(value, bool):
        shown = vocabulary.text("ui", "yes" if value else "no")
    else:
        shown = Text.same(str(value) if isinstance(value, int | str) else "0")
    if hint := vocabulary.groups.get("assumption-hints", {}).get(f"{key}-{value}".lower()):
        advice = Text.same(" ") + hint + advice
    subject = quoted(name)
    one = message("{name} has no {field}: {value} is assumed.", name=subject, field=label, value=shown)
    several = message("{} have no {field}: {value} is assumed.", field=label, value=shown)
    return Problem(given.where, one + advice, True, (subject,), several + advice, about=(name.en, key))
