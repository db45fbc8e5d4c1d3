"""The language of `--help` and of usage errors, which come before any campaign is read."""

from collections.abc import Sequence
from itertools import pairwise

import typer

from vttbridge.language import LANGUAGES, Language, Text
from vttbridge.language.system import system_language

HELP_FLAGS = ("-h", "--help")
_asked: Language | None = None


class Misuse(typer.BadParameter):
    """A command line that cannot be followed. It ends the command with status 2."""

    def __init__(self, text: Text, flag: str | None = None) -> None:
        super().__init__(text.en, param_hint=flag)
        self.text, self.flag = text, flag


def listen(args: Sequence[str]) -> None:
    global _asked
    written = (value_of("--lang", args) or "").lower()
    _asked = next((language for language in LANGUAGES if language == written), None)


def asked_language() -> Language | None:
    return _asked


def spoken() -> Language:
    return _asked or system_language()


def value_of(flag: str, args: Sequence[str]) -> str | None:
    """Before the line is parsed, which may fail."""
    words = [part for word in args for part in (word.split("=", 1) if word.startswith("--") else [word])]
    return dict(pairwise(words)).get(flag)
