"""Errors and warnings, each with its place and its words in both languages."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple

from vttbridge.language import LANGUAGES, Language, Text, joined, message, quoted, slug
from vttbridge.language.rule_faults import wording_of
from vttbridge.rules.errors import RulesError

# How many names, or runs of rows, a message lists.
_MOST_LISTED = 10
_QUOTED = re.compile("“(.+?)”")
_MOST_PROPOSED = 60
_MOST_UNKNOWN = 300


class Where(NamedTuple):
    file: str = ""
    line: int | None = None
    sheet: str | None = None
    row: int | None = None
    column: str | None = None

    def text(self) -> Text:
        text = Text.same(f"{self.file}:{self.line}" if self.line else self.file)
        if self.sheet:
            text = message("{place}, sheet {sheet}", place=text, sheet=quoted(self.sheet))
        if self.row:
            text = message("{place}, row {row}", place=text, row=self.row)
        if self.column:
            text = message("{place}, column {column} ({column}{row})", place=text, column=self.column, row=self.row)
        return text


class Proposal(NamedTuple):
    """A line that campaign.yaml may be missing, under the key `section`."""

    section: str
    word: str
    # One of our words, or the fields of an entry.
    meaning: str | tuple[tuple[str, str], ...]
    # Of a synonym: the file or the sheet that it holds in.
    place: str = ""


class Unknown(NamedTuple):
    """A word of the GM's that stands for nothing yet."""

    kind: Literal["column", "value", "entry"]
    # The table of a column or an entry, or the vocabulary group of a value.
    among: str
    word: str
    file: str
    # That file or its sheet, as `synonyms` calls it.
    place: str
    # Of a value, where only some of the group will do.
    choices: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Problem:
    where: Where
    text: Text
    is_warning: bool = False
    # The entries or values that `text` names, and its wording for several, in which `{}` stands for their list.
    subjects: tuple[Text, ...] = ()
    plural: Text | None = None
    # The other rows or lines that have the same cause.
    also: tuple[Where, ...] = ()
    # Whom it is about, and which of their fields.
    about: tuple[str, str] | None = None
    # Whether the same cause in other columns joins it.
    spans_columns: bool = False

    @property
    def key(self) -> tuple[str, str]:
        """What `accepted` calls a warning. It holds no row or line, so that it outlives an edit."""
        word = _QUOTED.search(self.text.en)
        return self.about or (Path(self.where.file).name, word[1] if word else self.where.sheet or "file")

    @property
    def rows(self) -> list[int]:
        return sorted({where.row for where in (self.where, *self.also) if where.row})

    @property
    def lines(self) -> list[int]:
        return sorted({where.line for where in (self.where, *self.also) if where.line})

    def message(self, language: Language) -> str:
        numbers = self.rows or self.lines
        if len(numbers) < 2:
            return self.text[language]
        runs = listed(_runs(numbers))
        places = message("Rows {numbers}", numbers=runs) if self.rows else message("Lines {numbers}", numbers=runs)
        return f"{self.text[language]} ({places[language]})"

    def line(self, language: Language) -> str:
        text = self.message(language)
        said = message("warning: {text}", text=text) if self.is_warning else message("error: {text}", text=text)
        place = self.where.text()[language]
        line = f"{place}: {said[language]}" if place else said[language]
        # Users' text must not steer a terminal.
        return "".join(sign if (sign >= " " and not "\x7f" <= sign <= "\x9f") or sign == "\n" else "?" for sign in line)


def _runs(numbers: list[int]) -> list[Text]:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return [Text.same(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run))) for run in runs]


def listed(items: list[Text]) -> Text:
    shown = joined(items[:_MOST_LISTED])
    return shown + Text.same("…") if len(items) > _MOST_LISTED else shown


def _merged(alike: list[Problem]) -> Problem:
    first = alike[0]
    places = list(dict.fromkeys(where for problem in alike for where in (problem.where, *problem.also)))
    subjects = list(dict.fromkeys(subject for problem in alike for subject in problem.subjects))
    text = first.text
    if first.plural and len(subjects) > 1:
        names = listed(subjects)
        text = Text(*(first.plural[language].replace("{}", names[language], 1) for language in LANGUAGES))
    return replace(first, text=text, subjects=tuple(subjects), also=tuple(places[1:]))


def summary(problems: Iterable[Problem]) -> list[Problem]:
    """Errors first, and one problem for each cause in a file, or in a column of a spreadsheet."""
    by_cause: dict[tuple[bool, Where, Text], list[Problem]] = {}
    for problem in problems:
        area = problem.where._replace(line=None, row=None)
        area = area._replace(column=None) if problem.spans_columns else area
        by_cause.setdefault((problem.is_warning, area, problem.plural or problem.text), []).append(problem)
    return sorted(map(_merged, by_cause.values()), key=lambda problem: problem.is_warning)


class InputError(Exception):
    """The input is wrong, the rules forbid the request, or the output cannot be written. `str()` says why."""

    def __init__(self, problems: Iterable[Problem], language: Language = "en") -> None:
        self.problems = summary(problems)
        self.language: Language = language
        super().__init__("\n".join(problem.line(language) for problem in self.problems if not problem.is_warning))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """It may come from a worker process."""
        return type(self), (self.problems, self.language)


class Unreadable(Exception):
    """Ends the reading of one file or one value; the others are still checked."""

    def __init__(self, where: Where, text: Text, subjects: tuple[Text, ...] = (), plural: Text | None = None) -> None:
        super().__init__(text.en)
        self.problem = Problem(where, text, subjects=subjects, plural=plural)


# What some reading has reported, to be reported again without that reading.
Tape = list[Callable[["Problems"], object]]


@dataclass
class Problems:
    """Collects all that is wrong, so that one run can list it."""

    language: Language = "en"
    error_count: int = 0
    # The files that this run has read, which no output may replace.
    sources: set[Path] = field(default_factory=set)
    # The campaign's `Game`, which a character's file may name even where it is the GM's own.
    game: Any = None
    # The slugs of the keys of the warnings that the GM has accepted. An empty topic stands for all.
    accepted: set[tuple[str, str]] = field(default_factory=set)
    proposals: dict[Proposal, None] = field(default_factory=dict)
    # Each with what was proposed for it.
    unknown: dict[Unknown, Proposal | None] = field(default_factory=dict)
    # The `Tables` among which an unknown entry was looked for.
    tables: Any = None
    # The campaign's entries and characters, as its files give them. Each is a `Written`, of a higher layer.
    written: list[Any] = field(default_factory=list, repr=False)
    # What the columns of each table were taken for. Each is a `Layout`, of a higher layer.
    layouts: list[Any] = field(default_factory=list, repr=False)
    # Each with the characters that it concerns, where it was met among theirs.
    _added: dict[Problem, list[set[str]]] = field(default_factory=dict)
    _concerned: set[str] | None = None
    _tape: Tape | None = None

    @property
    def found(self) -> list[Problem]:
        return summary(problem for problem in self._added if not self._is_accepted(problem))

    @property
    def each(self) -> list[Problem]:
        """Those of `found`, before the ones with one cause are put together."""
        return [problem for problem in self._added if not (problem.also or self._is_accepted(problem))]

    @property
    def warning_keys(self) -> list[str]:
        """As `accepted` would list the warnings that are left."""
        left = (problem.key for problem in self._added if problem.is_warning and not self._is_accepted(problem))
        return list(dict.fromkeys(map(accepting, left)))

    @property
    def open_proposals(self) -> list[Proposal]:
        """Without those for a column whose warning the GM has accepted."""
        declined = {topic for _, topic in self.accepted}
        return [one for one in self.proposals if one.section != "synonyms" or slug(one.word) not in declined]

    def _is_accepted(self, problem: Problem) -> bool:
        if not (problem.is_warning and self.accepted):
            return False
        return self.has_accepted(*problem.key)

    def has_accepted(self, subject: str, topic: str) -> bool:
        subject, topic = slug(subject), slug(topic)
        return not self.accepted.isdisjoint({(subject, topic), (subject, "")})

    def propose(self, proposal: Proposal | None, unknown: Unknown) -> None:
        """None where there is no guess."""
        if self._tape is not None:
            self._tape.append(lambda again: again.propose(proposal, unknown))
        if not (slug(unknown.word) and len(unknown.word) < 60):
            return
        if proposal and len(self.proposals) < _MOST_PROPOSED:
            self.proposals[proposal] = None
        if len(self.unknown) < _MOST_UNKNOWN:
            self.unknown[unknown] = self.unknown.get(unknown) or proposal

    @contextmanager
    def concerning(self, *ids: str) -> Iterator[set[str]]:
        """What is added meanwhile is about these characters, and those whose ids are then put in the set."""
        outer, self._concerned = self._concerned, set(ids)
        try:
            yield self._concerned
        finally:
            self._concerned = outer

    def keep_to(self, ids: set[str]) -> None:
        """Forgets the warnings that are only about other characters."""
        self._added = {
            problem: concerned
            for problem, concerned in self._added.items()
            if not (problem.is_warning and concerned) or any(ids & some for some in concerned)
        }

    def reading(self, path: Path) -> Path:
        """Notes the file as a source."""
        self.sources.add(Path(os.path.realpath(path)))
        return path

    def clear(self) -> None:
        """Forgets what has been shown."""
        self._added.clear()

    @contextmanager
    def taping(self) -> Iterator[Tape]:
        self._tape = []
        try:
            yield self._tape
        finally:
            self._tape = None

    def replay(self, tape: Tape) -> None:
        for report in tape:
            report(self)

    def add(self, problem: Problem) -> None:
        if self._tape is not None:
            self._tape.append(lambda again: again.add(problem))
        self.error_count += not problem.is_warning
        concerned = self._added.setdefault(problem, [])
        if self._concerned is not None:
            concerned.append(self._concerned)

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
        """`with problems:` records an `Unreadable` or a `RulesError`, and goes on after the block."""

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Unreadable):
            self.add(error.problem)
        elif isinstance(error, RulesError):
            self.add(problem_of(error))
        return isinstance(error, Unreadable | RulesError)

    @contextmanager
    def blaming_rules(self) -> Iterator[None]:
        """Any question to the rules may show a fault in them, which then ends the command as bad input does."""
        try:
            yield
        except RulesError as error:
            problem = problem_of(error)
            raise self.fatal(problem.where, problem.text) from error


def accepting(key: tuple[str, str]) -> str:
    """The line of `accepted` for a warning's key."""
    subject, topic = key
    return f"{subject.replace('/', ' ')}/{topic}"


def problem_of(error: RulesError) -> Problem:
    file, _, line = error.at.rpartition(":")
    nearest = error.values.get("nearest")
    return Problem(Where(file, int(line) if line else None), wording_of(error) + suggestion(str(nearest or "")))


def suggestion(closest: str | None) -> Text:
    if not closest:
        return Text.same("")
    return Text.same(" ") + message("Did you mean {name}?", name=quoted(closest))
