"""A game's words: the names that input may use, and the labels that output shows."""

import difflib
import math
import re
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from vttbridge.language.text import Language, Text, number, signed, slug

_BRACKETS = re.compile(r"\([^()]*\)")
# Comparisons spent on suggestions in a large table, so that a file of wrong names is still refused quickly.
_SEARCH_BUDGET = 100_000
_LOOSE = 0.6
_PLACEHOLDER = re.compile(r"\{(\w+)(?:(:\+)|:([^{}/]*)/([^{}/]*))?\}")


@dataclass(frozen=True, slots=True)
class Term(Text):
    also: tuple[str, ...] = ()


class Names:
    """Finds an id from any of its names: in either language, in any case, with or without accents or brackets.

    The `exact` ids are found by a whole name alone, and are never suggested.
    """

    def __init__(
        self,
        named: Iterable[tuple[str, Iterable[str]]],
        fold: Callable[[str], str] = slug,
        exact: Container[str] = (),
    ) -> None:
        by_id: dict[str, list[str]] = {}
        by_name: dict[str, list[str]] = {}
        by_short_name: dict[str, list[str]] = {}
        self._fold = fold
        self._spellings: dict[str, str] = {}
        for id_, names in named:
            is_loose = id_ not in exact
            by_id[slug(id_)] = [id_]
            if is_loose:
                self._spellings[slug(id_)] = id_
            for name in dict.fromkeys(names):
                by_name.setdefault(key := self._key(name), []).append(id_)
                if is_loose:
                    # Also in the place of its id, where that is only the name without its signs.
                    self._spellings[key] = self._spellings[slug(name) or key] = name
                if is_loose and "(" in name:
                    by_short_name.setdefault(fold(_BRACKETS.sub("", name)), []).append(id_)
        self._ids = by_short_name | by_name | by_id
        self._ids.pop("", None)
        self._closest: dict[tuple[str, float], str | None] = {}

    def _key(self, name: str) -> str:
        # A name of signs alone, such as "+", has no slug.
        return self._fold(name) or name.strip()

    def matches(self, written: str) -> list[str]:
        """More than one where several entries share the name."""
        return list(dict.fromkeys(self._ids.get(self._key(written), ())))

    def find(self, written: str) -> str | None:
        ids = self._ids.get(self._key(written))
        return ids[0] if ids and ids.count(ids[0]) == len(ids) else None

    def closest(self, written: str, cutoff: float = _LOOSE) -> str | None:
        if (written, cutoff) not in self._closest:
            if len(self._spellings) > 100 and len(self._closest) * len(self._spellings) > _SEARCH_BUDGET:
                return None
            key = slug(written[:200])
            # `Hache` is a word of `Épée / Hache`, which is a better guess than any name that looks like it.
            holding = (
                [name for name in self._spellings if f"-{key}-" in f"-{name}-"]
                if cutoff <= _LOOSE and len(key) > 3
                else []
            )
            close = sorted(holding, key=len) or difflib.get_close_matches(key, self._spellings, n=1, cutoff=cutoff)
            self._closest[written, cutoff] = self._spellings[close[0]] if close else None
        return self._closest[written, cutoff]


@dataclass(frozen=True)
class Vocabulary:
    """Terms by group, then by id."""

    groups: Mapping[str, Mapping[str, Term]]
    _indexes: dict[tuple[str, tuple[str, ...] | None], Names] = field(default_factory=dict, compare=False)

    def names(self, group: str, only: tuple[str, ...] | None = None) -> Names:
        if (group, only) not in self._indexes:
            terms = self.groups.get(group, {})
            self._indexes[group, only] = Names(
                (id_, (terms[id_].en, terms[id_].fr, *terms[id_].also) if id_ in terms else ())
                for id_ in (terms if only is None else only)
            )
        return self._indexes[group, only]

    def text(self, group: str, id_: str) -> Text:
        """A free name, such as a skill of the GM's own, stands for itself."""
        term = self.groups[group].get(id_)
        return Text(term.en, term.fr) if term else Text.same(id_)


@dataclass(frozen=True)
class Words:
    """The vocabulary in one language."""

    vocabulary: Vocabulary
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        group, id_ = key.split(".", 1)
        return self.fill(self.vocabulary.groups[group][id_], values)

    def term(self, group: str, id_: str) -> str:
        return self.vocabulary.text(group, id_)[self.language]

    def ruling(self, switch: str, value: object) -> str:
        """What a switch means at this value."""
        return self(f"rulings.{switch}-{value}")

    def of(self, text: Text | None) -> str:
        return text[self.language] if text else ""

    def fill(self, template: Text, values: Mapping[str, object]) -> str:
        """Replaces `{name}`, `{name:+}` for a signed number, and `{name:die/dice}` for the form that agrees with it.

        The JavaScript outputs read the same templates.
        """

        def replacement(match: re.Match[str]) -> str:
            name, sign, singular, plural = match.groups()
            if name not in values:
                return match[0]
            if singular is None:
                return self.show(values[name], bool(sign))
            return singular if self._is_singular(values[name]) else plural

        return _PLACEHOLDER.sub(replacement, template[self.language])

    def _is_singular(self, value: object) -> bool:
        """What is no number, such as `2d6`, takes the plural."""
        try:
            size = abs(float(value)) if isinstance(value, int | float | str) else math.inf
        except ValueError:
            return False
        return size < 2 if self.language == "fr" else size == 1

    def show(self, value: object, sign: bool = False) -> str:
        if isinstance(value, Text):
            return value[self.language]
        if isinstance(value, int):
            return signed(value) if sign else number(value)
        if isinstance(value, float):
            return number(value).replace(".", "," if self.language == "fr" else ".")
        if isinstance(value, list | tuple):
            return ", ".join(self.show(part) for part in value) or "–"
        return "–" if value is None else str(value)

    def percent(self, chance: Fraction | float, digits: int = 0) -> str:
        return self("ui.percent", value=self.hundredths(chance, digits))

    def hundredths(self, chance: Fraction | float, digits: int = 0) -> str:
        """Rounded, but never to 0 or 100 where the event is possible or unsure."""
        scale = 10**digits
        rounded = int(chance * 100 * scale + Fraction(1, 2))
        prefix = ""
        if rounded == 0 and chance > 0:
            prefix, rounded = "<", 1
        elif rounded == 100 * scale and chance < 1:
            prefix, rounded = ">", rounded - 1
        return prefix + f"{rounded / scale:.{digits}f}".replace(".", "," if self.language == "fr" else ".")


def placeholders_of(template: Text) -> tuple[str, ...]:
    return tuple(dict.fromkeys(match[1] for match in _PLACEHOLDER.finditer(template.en + template.fr)))
