"""Errors and warnings, each with its place and its words in both languages."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from vttbridge.rules.text import Language, Text, quoted


class Where(NamedTuple):
    file: str = ""
    line: int | None = None
    sheet: str | None = None
    row: int | None = None
    column: str | None = None

    def text(self) -> Text:
        text = Text.same(f"{self.file}:{self.line}" if self.line else self.file)
        if self.sheet:
            text += Text(", sheet ", ", feuille ") + quoted(self.sheet)
        if self.row:
            text += Text(f", row {self.row}", f", ligne {self.row}")
        if self.column:
            text += Text(
                f", column {self.column} ({self.column}{self.row})",
                f", colonne {self.column} ({self.column}{self.row})",
            )
        return text


@dataclass(frozen=True)
class Problem:
    where: Where
    text: Text
    is_warning: bool = False

    def line(self, language: Language) -> str:
        label = Text("warning: ", "attention : ") if self.is_warning else Text("error: ", "erreur : ")
        place = self.where.text()[language]
        line = f"{place}: {label[language]}{self.text[language]}" if place else (label + self.text)[language]
        # Users' text must not steer a terminal.
        return "".join(sign if (sign >= " " and not "\x7f" <= sign <= "\x9f") or sign == "\n" else "?" for sign in line)


class InputError(Exception):
    """The input is wrong, the rules forbid the request, or the output cannot be written. `str()` says why."""

    def __init__(self, problems: Iterable[Problem], language: Language = "en") -> None:
        self.problems = list(problems)
        self.language: Language = language
        super().__init__("\n".join(problem.line(language) for problem in self.problems if not problem.is_warning))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """It may come from a worker process."""
        return type(self), (self.problems, self.language)


class Unreadable(Exception):
    """Ends the reading of one file or one value; the others are still checked."""

    def __init__(self, where: Where, text: Text) -> None:
        super().__init__(text.en)
        self.problem = Problem(where, text)


@dataclass
class Problems:
    """Collects all that is wrong, so that one run can list it."""

    language: Language = "en"
    found: dict[Problem, None] = field(default_factory=dict)
    error_count: int = 0

    def add(self, problem: Problem) -> None:
        self.error_count += not problem.is_warning
        self.found[problem] = None

    def error(self, where: Where, text: Text) -> None:
        self.add(Problem(where, text))

    def warn(self, where: Where, text: Text) -> None:
        self.add(Problem(where, text, is_warning=True))

    def fatal(self, where: Where, text: Text) -> InputError:
        self.error(where, text)
        return InputError(self.found, self.language)

    def raise_errors(self) -> None:
        if self.error_count:
            raise InputError(self.found, self.language)

    def __enter__(self) -> None:
        """`with problems:` records an `Unreadable` and goes on after the block."""

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Unreadable):
            self.add(error.problem)
        return isinstance(error, Unreadable)


def suggestion(closest: str | None) -> Text:
    if not closest:
        return Text.same("")
    return Text(" Did you mean ", " Vouliez-vous dire ") + quoted(closest) + Text("?", " ?")
