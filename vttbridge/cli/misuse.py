"""Usage errors, in either language. Typer words its own in English, and keeps their classes private."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer

from vttbridge.cli.help import Parameter, choices_of, help_page, name_of, usage
from vttbridge.cli.speech import HELP_FLAGS, Misuse, spoken
from vttbridge.language import Text, message, quoted
from vttbridge.problems import Problem, Where, suggestion

_STATUS = 2


@contextmanager
def explaining(context: typer.Context, args: Sequence[str] = ()) -> Iterator[None]:
    """One who asks for help in `args` gets it, whatever else is wrong."""
    asks_help = any(flag in args for flag in HELP_FLAGS)
    try:
        yield
    except typer.TyperException as error:
        if asks_help:
            typer.echo(help_page(context))
            raise typer.Exit from error
        advice = message("For help, run: {command} --help", command=context.command_path)
        typer.secho(_problem(error, context).line(spoken()), err=True, fg="red")
        typer.echo(f"{usage(context)[spoken()]}\n{advice[spoken()]}", err=True)
        raise typer.Exit(_STATUS) from error


def _problem(error: Any, context: typer.Context) -> Problem:
    if isinstance(error, Misuse):
        return Problem(Where(error.flag or ""), error.text)
    match type(error).__name__:
        case "NoSuchOption":
            unknown = message("There is no option {name}.", name=quoted(error.option_name))
            return Problem(Where(), unknown + suggestion(next(iter(error.possibilities or ()), None)))
        case "BadOptionUsage":
            parameters: list[Any] = context.command.params
            needs_value = any(error.option_name in one.opts and not one.is_flag for one in parameters)
            text = message("Give a value after it.") if needs_value else message("It takes no value.")
            return Problem(Where(error.option_name), text)
        case "MissingParameter":
            missing = message("{name} is missing.", name=name_of(error.param))
            return Problem(Where(), missing.then(_expected(error.param)) if choices_of(error.param) else missing)
        case "BadParameter" if error.param:
            return Problem(Where(name_of(error.param)), _expected(error.param))
    return Problem(Where(), Text.same(error.format_message()))


def _expected(parameter: Parameter) -> Text:
    if choices := choices_of(parameter):
        return message("Choose among: {choices}.", choices=", ".join(choices))
    if parameter.type_descriptor.is_path:
        return message("This file or folder cannot be read.")
    if parameter.min is not None and parameter.max is not None:
        return message("Give a whole number from {least} to {most}.", least=parameter.min, most=parameter.max)
    return message("Give a whole number.")
