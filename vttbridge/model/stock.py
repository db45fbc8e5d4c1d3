"""A game as its folder has it, or as a campaign has changed it: its rules, its own tables and its rules text."""

import hashlib
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import TypeVar

from vttbridge import assets
from vttbridge.language import Language, Vocabulary
from vttbridge.model.game import Game
from vttbridge.model.models import Tables
from vttbridge.model.screen import Chapter

Loaded = TypeVar("Loaded")
Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class Stock:
    game: Game
    tables: Tables
    # The game's own folder, with its theme and icons.
    folder: Path
    # Called when they are first needed: its screen.yaml, and all its files as one, unless it is built in.
    read_chapters: Callable[["Stock"], tuple[Chapter, ...]]
    read_files: Callable[[], bytes]
    language: Language = "en"
    # Where a campaign has changed the rules: the game as its folder has it, and the constants that differ from it.
    unchanged: "Stock | None" = None
    changed_constants: tuple[str, ...] = ()

    @property
    def vocabulary(self) -> Vocabulary:
        return self.game.vocabulary

    @property
    def base(self) -> "Stock":
        return self.unchanged or self

    @property
    def is_built_in(self) -> bool:
        return self.folder.parent in assets.roots("compendium")

    @cached_property
    def digest(self) -> str:
        """Of all that makes it differ from a game as it comes with vttbridge."""
        digest = hashlib.sha256(
            repr((dict(self.game.changed_formulas), dict(self.game.likes), self.game.own_fields)).encode()
        )
        digest.update(
            repr((self.changed_constants, self.game.definition, self.vocabulary.groups)).encode()
            if self.unchanged
            else b""
        )
        digest.update(self.read_files())
        return digest.hexdigest()

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        return self.unchanged.chapters if self.unchanged else self.read_chapters(self)


def once_for_each(read: Callable[[Loaded], Result]) -> Callable[[Loaded], Result]:
    """Of a stock or a campaign. Not once per folder: a game that is loaded again may have been edited."""
    results: dict[int, Result] = {}

    @wraps(read)
    def remembered(loaded: Loaded) -> Result:
        if id(loaded) not in results:
            results[id(loaded)] = read(loaded)
            weakref.finalize(loaded, results.pop, id(loaded))
        return results[id(loaded)]

    return remembered
