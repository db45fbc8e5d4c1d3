"""Figures in prose. A game words each as a phrase, such as `{to_hit} to hit`, where `…` stands for a few words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from vttbridge.language import Vocabulary
from vttbridge.model import cells
from vttbridge.model.models import Model
from vttbridge.model.specs import Spec, specs_of

_PART = re.compile(r"(\{\w+\}|…)")
_MOST_GAPS = 3
LONGEST = 4_000
_DICE = rf"{cells.DICE}|[0-9]{{1,3}}"


@dataclass(frozen=True)
class Phrases:
    vocabulary: Vocabulary
    group: str
    model: type[Model]

    @cached_property
    def _patterns(self) -> list[tuple[str, re.Pattern[str]]]:
        terms = self.vocabulary.groups.get(self.group, {})
        spelt = ((id_, one) for id_, term in terms.items() for one in dict.fromkeys((term.en, term.fr, *term.also)))
        return [(id_, pattern) for id_, one in spelt if (pattern := self._pattern(one))]

    def _pattern(self, phrase: str) -> re.Pattern[str] | None:
        parts = _PART.split(phrase)
        names = [part[1:-1] for part in parts[1::2] if part != "…"]
        if parts.count("…") > _MOST_GAPS or len(set(names)) < len(names) or not all(map(str.isidentifier, names)):
            return None
        return re.compile(r"(?<![\w+-])" * (not phrase.startswith("(")) + "".join(self._pieces(parts)))

    def _pieces(self, parts: list[str]) -> Iterator[str]:
        for at, part in enumerate(parts):
            if at % 2 == 0:
                yield re.escape(cells.plain(f"<{part}>")[1:-1])
            elif part == "…":
                yield "[^.;]{0,25}?"
            else:
                yield f"(?P<{part[1:-1]}>{self._value_pattern(part[1:-1])})"

    def _value_pattern(self, key: str) -> str:
        spec: Spec | None = specs_of(self.model).get(key)
        if key == "name":
            return "[^()]{1,80}?"
        if spec and spec.kind == "choice":
            terms = (self.vocabulary.groups[spec.source][id_] for id_ in spec.choices or ())
            names = {cells.plain(name) for term in terms for name in (term.en, term.fr, *term.also)}
            return rf"(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b"
        return _DICE if spec and spec.is_dice else "[+-]?[0-9]{1,3}"

    def found_in(self, text: str) -> dict[str, str]:
        """Each phrase counts once, and no two share a word. One with no braces sets the flag of its id."""
        plain, found = cells.plain(text[:LONGEST]), dict[str, str]()
        for id_, pattern in self._patterns:
            if found.keys().isdisjoint(pattern.groupindex or [id_]) and (match := pattern.search(plain)):
                found |= match.groupdict() or {id_: "yes"}
                if pattern.groupindex:
                    plain = plain[: match.start()] + "_" * len(match[0]) + plain[match.end() :]
        return found

    def whole(self, text: str) -> dict[str, str]:
        """Of a text that is one phrase. Its name keeps its capitals."""
        text = " ".join(text.split())
        matches = (pattern.fullmatch(cells.plain(text)) for _, pattern in self._patterns if len(text) < 200)
        match = next(filter(None, matches), None)
        if not (match and "name" in match.groupdict()):
            return {}
        name = " ".join(text.split()[: len(match["name"].split())]).partition("(")[0].strip()
        return match.groupdict() | {"name": name[:1].upper() + name[1:]}
