"""The `vttbridge` command."""

import io
import sys
from typing import Annotated

import typer

from vttbridge.cli import stdout
from vttbridge.cli.commands import Commands
from vttbridge.cli.speech import HELP_FLAGS
from vttbridge.language import Language
from vttbridge.version import VERSION

app = typer.Typer(
    cls=Commands,
    help="Turns one set of combat tables into GM screens, character sheets, Foundry VTT packages and a JSON "
    "compendium. Start with: vttbridge open",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": HELP_FLAGS, "max_content_width": 110},
)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"vttbridge {VERSION}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _options(
    context: typer.Context,
    lang: Annotated[
        Language | None,
        typer.Option("--lang", case_sensitive=False, help="The language of the help, and of the command."),
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    if not context.invoked_subcommand:
        typer.echo(context.get_help())
        raise typer.Exit(2)
    if lang:
        context.default_map = {context.invoked_subcommand: {"lang": lang}}


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a pipe the ANSI code page, which lacks our minus signs.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with stdout.guarded():
        app(prog_name="vttbridge")
