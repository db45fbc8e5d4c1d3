"""`--help`, in either language. Typer's own is in English, and shows Python's types.

Commands write their help in plain English, which `english_of` hands to the catalogue of messages.
"""

import inspect
import re
from collections.abc import Iterator
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from vttbridge.cli.speech import HELP_FLAGS, spoken
from vttbridge.language import Text, message
from vttbridge.language.messages import translated

Command = TyperCommand | TyperGroup
Parameter = TyperArgument | TyperOption
# Before the name of a game's option, so that it can be neither another parameter nor a keyword of Python's.
GAME_OPTION = "option_"
_PLACEHOLDER = re.compile("[A-Z][A-Z_]{2,}")
_WIDEST_COLUMN = 24


def english_of(command: Command) -> Iterator[str]:
    """The texts to translate. Those of a game's options are in its own data."""
    texts = [command.help and inspect.cleandoc(command.help), command.rich_help_panel]
    for parameter in _parameters(command):
        if not str(parameter.name).startswith(GAME_OPTION):
            texts += [parameter.help, parameter.rich_help_panel, *_PLACEHOLDER.findall(_english_value(parameter))]
    return (text for text in texts if text and isinstance(text, str))


def usage(context: typer.Context) -> Text:
    command: Any = context.command
    pieces = [name_of(one, with_brackets=True) for one in _parameters(command) if isinstance(one, TyperArgument)]
    pieces += [message("COMMAND")[spoken()]] * isinstance(command, TyperGroup)
    return message("Usage: {line} [OPTIONS]", line=" ".join([context.command_path, *pieces]))


def name_of(parameter: Parameter, with_brackets: bool = False) -> str:
    """As one who reads the help knows it."""
    if isinstance(parameter, TyperOption):
        return parameter.opts[-1]
    name = _value(parameter).strip("[].")
    if not with_brackets:
        return name
    return (name if parameter.required else f"[{name}]") + "..." * (parameter.nargs != 1)


def choices_of(parameter: Parameter) -> list[str]:
    return list(map(str, parameter.type_descriptor.choices or ()))


def help_page(context: typer.Context) -> str:
    command: Any = context.command
    page = context.make_formatter()
    page.write_text(usage(context)[spoken()])
    page.write_paragraph()
    page.write_text(_said(inspect.cleandoc(command.help or "")))
    for title, rows in _sections(context, command).items():
        page.write(f"\n{typer.style(title, bold=True)}\n")
        with page.indentation():
            page.write_dl(rows, col_max=_WIDEST_COLUMN)
    if command.epilog:
        page.write_paragraph()
        page.write_text(command.epilog)
    return str(page.getvalue().rstrip("\n"))


def _sections(context: typer.Context, command: Command) -> dict[str, list[tuple[str, str]]]:
    sections: dict[str, list[tuple[str, str]]] = {}
    if isinstance(command, TyperGroup):
        for name in command.list_commands(context):
            one: Any = command.get_command(context, name)
            gist = _said(inspect.cleandoc(one.help)).partition("\n\n")[0]
            sections.setdefault(_said(one.rich_help_panel), []).append((name, gist))
    arguments, options = message("Arguments")[spoken()], message("Options")[spoken()]
    for parameter in _parameters(command):
        if isinstance(parameter, TyperArgument):
            title, term = arguments, name_of(parameter)
        else:
            title = _said(parameter.rich_help_panel) if parameter.rich_help_panel else options
            term = f"{', '.join([*parameter.opts, *parameter.secondary_opts])} {_value(parameter)}".strip()
        sections.setdefault(title, []).append((term, _meaning(parameter)))
    sections.setdefault(options, []).append((", ".join(HELP_FLAGS), message("Show this help.")[spoken()]))
    return sections


def _parameters(command: Command) -> list[Parameter]:
    listed = [one for one in command.params if isinstance(one, TyperArgument | TyperOption) and not one.hidden]
    # The usual ones come before those with a title of their own.
    return sorted(listed, key=lambda one: (isinstance(one, TyperOption), bool(one.rich_help_panel)))


def _english_value(parameter: Parameter) -> str:
    if isinstance(parameter, TyperArgument):
        return parameter.metavar or str(parameter.name).upper()
    return "" if parameter.is_flag else parameter.metavar or "|".join(choices_of(parameter)) or "N"


def _value(parameter: Parameter) -> str:
    return _PLACEHOLDER.sub(lambda word: _said(word[0]), _english_value(parameter))


def _meaning(parameter: Parameter) -> str:
    text = _said(parameter.help or "")
    if parameter.default and _english_value(parameter):
        return f"{text} {message('By default, {value}.', value=parameter.default)[spoken()]}"
    return text


def _said(english: str) -> str:
    return translated(english)[spoken()]
