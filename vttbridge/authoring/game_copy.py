"""Copies a game's folder: as it is, for a campaign, or under a new name, as a game of one's own."""

import json
import os
import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from vttbridge import assets
from vttbridge.authoring.starter import title_of
from vttbridge.building.writer import write_new_input
from vttbridge.language import Language, message, slug
from vttbridge.problems import Problems, Where
from vttbridge.reading.formats import disk, files
from vttbridge.reading.game.sections import inside
from vttbridge.reading.game.stock import BUILT_IN, DEFINITION

_OF_RULES = ("*.yaml", "*.txt", "characters/*.yaml", "icons/*.svg")
# `init`'s examples. They would go stale in a game that is being rewritten, which does better without them.
_OF_STARTER = ("starter/*.yaml",)
# In a starter, the lines of a comment are followed by their French, with this mark.
_FRENCH = "#fr "
_LONGEST_ID = 40
_UNTITLED = message("My game")
_ABOUT_ID = message("It names the Foundry system and the saved fights, so keep it once you have played.")


def game_files(folder: Path, patterns: Iterable[str] = (*_OF_RULES, *_OF_STARTER)) -> dict[str, bytes]:
    """By path from the folder. Raises `Unreadable`."""
    paths = sorted(path for pattern in patterns for path in disk.matching(folder, pattern))
    return {path.relative_to(folder).as_posix(): files.read_bytes(inside(path, folder)) for path in paths}


def own_id(title: str) -> str:
    id_ = slug(title)[:_LONGEST_ID].rstrip("-")
    return f"my-{id_}" if id_ in BUILT_IN else id_


def copied(origin: str, title: str, language: Language) -> dict[str, str]:
    """The files of a game that comes with vttbridge, under another title."""
    texts = {
        path: _in_language(data.decode(), language)
        for path, data in game_files(assets.locate("compendium", origin), _OF_RULES).items()
    }
    texts[DEFINITION] = f"# {_ABOUT_ID[language]}\nid: {json.dumps(own_id(title))}\n\n{texts[DEFINITION]}"
    written = json.dumps(as_word(title), ensure_ascii=False)
    texts["words.yaml"] = re.sub(r"(?m)(?<=^game:\n  title: ).*", lambda _: written, texts["words.yaml"], count=1)
    return texts


def as_word(name: str) -> str:
    """A bar would part the languages, and braces would name a value."""
    return re.sub("[|{}]", "-", " ".join(name.split()))


def start_game(folder: Path, origin: str, problems: Problems) -> list[str]:
    """The files written. `origin` is a game that comes with vttbridge."""
    texts = copied(origin, title_of(folder.resolve().name) or _UNTITLED[problems.language], problems.language)
    with problems:
        if taken := next((path for path in texts if os.path.lexists(folder / path)), None):
            text = message("This file is already there, so nothing was written. Name another folder.")
            raise problems.fatal(Where(str(folder / taken)), text)
        for path in texts:
            files.check_inside(folder / path, folder, Where(str(folder / path)))
    problems.raise_errors()
    for path, content in texts.items():
        write_new_input(folder / path, content.encode(), problems)
    return list(texts)


def _in_language(text: str, language: Language) -> str:
    """With each comment in that language, if it has a translation."""
    lines: list[str] = []
    for _, run in groupby(text.splitlines(keepends=True), key=lambda line: line.lstrip().startswith("#")):
        together = list(run)
        french = [line.replace(_FRENCH, "# ", 1) for line in together if line.lstrip().startswith(_FRENCH)]
        others = [line for line in together if not line.lstrip().startswith(_FRENCH)]
        lines += french if french and language == "fr" else others
    return "".join(lines)
