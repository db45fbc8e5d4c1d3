"""Results to stdout; progress, warnings and errors to stderr."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction

import typer

from vttbridge.cli.speech import spoken
from vttbridge.language import Language
from vttbridge.problems import InputError, Problems

# Of the last command's input, for a fault that comes after it was read.
last_language: Language = "en"


@contextmanager
def reporting() -> Iterator[Problems]:
    """Prints the warnings at the end. Bad input ends the command with status 1."""
    # The user's own language, until a campaign gives one.
    problems = Problems(spoken())
    try:
        with problems.blaming_rules():
            yield problems
    except InputError as error:
        problems.language = error.language
        for problem in error.problems:
            problems.add(problem)
        raise typer.Exit(1) from error
    finally:
        print_problems(problems)


def print_problems(problems: Problems) -> None:
    global last_language
    last_language = problems.language
    for problem in problems.found:
        typer.secho(problem.line(problems.language), err=True, fg="yellow" if problem.is_warning else "red")
    problems.clear()


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int, str], None]]:
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False))
    # No refresh thread, since the bar moves only when a job ends.
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("")
        yield lambda done, total, name: bar.update(task, completed=done, total=total, description=name, refresh=True)


def printable(text: str) -> str:
    """Users' text must not steer a terminal."""
    return "".join(sign if sign.isprintable() or sign in "\xa0\u202f" else " " for sign in text)


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False))


def print_heading(text: str) -> None:
    typer.secho(text, bold=True)


def print_rows(rows: Sequence[Sequence[str]], left: Sequence[int] = (0,)) -> None:
    """In columns, flush right but for those in `left`."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            text.ljust(width) if at in left else text.rjust(width)
            for at, (text, width) in enumerate(zip(row, widths, strict=True))
        )
        print(f"  {'  '.join(cells)}".rstrip())


def bar(chance: Fraction | float) -> str:
    """Forty columns for a sure thing, and something for any chance at all."""
    eighths = max(1, round(chance * 40 * 8)) if chance else 0
    return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8]
