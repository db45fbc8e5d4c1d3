"""The list of commands. Each is imported only when it is asked for, so that none pays for another."""

import difflib
from collections.abc import Callable
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from vttbridge.cli import speech
from vttbridge.cli.help import help_page
from vttbridge.cli.misuse import explaining
from vttbridge.cli.speech import Misuse
from vttbridge.language import message, quoted
from vttbridge.problems import suggestion

# By title: each command's module of this package, and its function.
_TITLED = {
    "Start here": {"open": "workbench.open_workbench"},
    "Make": {
        "build": "produce.build",
        "compile": "produce.compile_compendium",
        "export": "export.export",
        "screen": "screen.screen",
        "summary": "screen.summary",
        "sheet": "sheet.sheet",
        "cards": "cards.cards",
        "standees": "cards.standees",
        "roster": "cards.roster",
        "tracker": "cards.tracker",
        "tables": "cards.tables",
        "handouts": "cards.handouts",
        "booklet": "cards.booklet",
    },
    "Work out a fight": {
        "scores": "scores.scores",
        "odds": "fight.odds",
        "attack": "fight.attack",
        "duel": "fight.duel",
        "roll": "roll.roll",
        "encounter": "encounter.encounter",
        "balance": "balance.balance",
    },
    "Write a campaign or a game": {
        "init": "authoring.init",
        "new-game": "authoring.new_game",
        "check": "check.check",
        "pack": "pack.pack",
        "rules": "rules.rules",
        "schema": "authoring.schema",
    },
}
_PLACES = {name: (title, place) for title, places in _TITLED.items() for name, place in places.items()}
_WITH_ATTACK_FLAGS = ("odds", "attack")


class Command(TyperCommand):
    # So that the refusal is ours.
    allow_extra_args = True

    def get_help(self, ctx: Any) -> str:
        return help_page(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with explaining(ctx, args):
            if extra := super().parse_args(ctx, args):
                text = message(
                    "One word too many: {word}. Put a name that has spaces in quotes.", word=quoted(extra[0])
                )
                raise Misuse(text)
        return []

    def invoke(self, ctx: Any) -> Any:
        with explaining(ctx):
            return super().invoke(ctx)


def command_of(name: str, function: Callable[..., None], kind: type[Command] = Command) -> Any:
    alone = typer.Typer(add_completion=False)
    alone.command(name, cls=kind, rich_help_panel=_PLACES[name][0])(function)
    return typer.main.get_command(alone)


class Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(_PLACES)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in _PLACES:
            closest = next(iter(difflib.get_close_matches(cmd_name, _PLACES)), None)
            with explaining(ctx):
                raise Misuse(message("There is no command {name}.", name=quoted(cmd_name)) + suggestion(closest))
        module, name = _PLACES[cmd_name][1].split(".")
        function = getattr(import_module(f"vttbridge.cli.{module}"), name)
        if cmd_name not in _WITH_ATTACK_FLAGS:
            return command_of(cmd_name, function)
        attack_flags = import_module("vttbridge.cli.attack_flags")
        return command_of(cmd_name, attack_flags.with_attack_flags(function), attack_flags.AttackCommand)

    def get_help(self, ctx: Any) -> str:
        return help_page(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        speech.listen(args)
        with explaining(ctx, args):
            return super().parse_args(ctx, args)
