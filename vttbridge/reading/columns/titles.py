"""What the name of a section, a sheet, a file or a folder says of the records under it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from vttbridge.language import Names, Vocabulary, slug
from vttbridge.reading.keys import audiences_in, gm_words, mentioned
from vttbridge.reading.nodes import Mapping
from vttbridge.reading.synonyms import name_in


class Hiding(NamedTuple):
    title: str
    # Whether it leaves no doubt, as `Secret weapons` does and `The GM's tables` does not.
    is_plain: bool


@dataclass
class Titles:
    vocabulary: Vocabulary
    folder: Path | None
    _paths: dict[str, tuple[str, ...]] = field(default_factory=dict)
    _said: dict[str, tuple[str | None, list[str]]] = field(default_factory=dict)

    def of(self, record: Mapping, name: str) -> tuple[str, ...]:
        """The nearest first. A file that is named after its record, such as `agent-secret.yaml`, says nothing of it."""
        file = record.where.file
        if file not in self._paths:
            path = PurePosixPath(name_in(self.folder, file))
            self._paths[file] = (path.stem, *reversed(path.parts[:-1]))
        stem, *folders = self._paths[file]
        is_own = not record.is_row and f"-{slug(stem)}-" in f"-{slug(name)}-" and name
        return (*record.around.titles, *(() if is_own else (stem,)), *folders)

    def role(self, titles: Sequence[str]) -> Literal["pc", "npc"] | None:
        roles = [role for title in titles if (role := self._meaning(title)[0])]
        if not roles:
            return None
        return "npc" if roles[0] == "npc" or (roles[0] == "party" and "npc" in roles) else "pc"

    def hiding(self, titles: Sequence[str], earlier: Sequence[str]) -> Hiding | None:
        """A section named as secret may have sections of its own, so it holds to the end of its table."""
        for title in titles:
            role, words = self._meaning(title)
            if words:
                return Hiding(title, "secrets" in words and self._says_no_more(title))
            if role == "pc" or self._audiences.get(slug(title)) == "public":
                return None
        return next((Hiding(title, False) for title in earlier if self._meaning(title)[1]), None)

    def _says_no_more(self, title: str) -> bool:
        """`Secret weapons` are, where `Hidden blades` and `Secret agents` may well be known."""
        usual = (self._gm_words, *map(self.vocabulary.names, ("title-fillers", "role-titles", "fields")))
        return slug(title) in self._audiences or all(
            any(names.matches(word) for names in usual) for word in slug(title).split("-")
        )

    def _meaning(self, title: str) -> tuple[str | None, list[str]]:
        """The role that it gives, and its words for the GM."""
        if title not in self._said:
            audience = self._audiences.get(slug(title))
            words = {"public": [], "private": ["secrets"]}[audience] if audience else mentioned(title, self._gm_words)
            self._said[title] = self._role(title), words
        return self._said[title]

    def _role(self, title: str) -> str | None:
        roles, fillers = self.vocabulary.names("role-titles"), self.vocabulary.names("title-fillers")
        named = mentioned(title, roles)
        if "npc" in named:
            # The `joueurs` of `non joueurs` is no second role, where `PJ et PNJ` has both.
            return None if "pc" in named and "non" not in slug(title).split("-") else "npc"
        return roles.find(
            " ".join(word for word in slug(title).split("-") if not (word.isdigit() or fillers.find(word)))
        )

    @cached_property
    def _audiences(self) -> dict[str, str]:
        return audiences_in(self.vocabulary)

    @cached_property
    def _gm_words(self) -> Names:
        return gm_words(self.vocabulary)
