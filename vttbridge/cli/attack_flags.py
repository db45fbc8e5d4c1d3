"""Each game's attack options as flags, made from its request model."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from functools import wraps
from typing import Annotated, Any

import typer

from vttbridge.cli.commands import Command, command_of
from vttbridge.cli.help import GAME_OPTION
from vttbridge.cli.speech import HELP_FLAGS, Misuse, asked_language, spoken, value_of
from vttbridge.cli.terminal import reporting
from vttbridge.language import Text, message, term_of
from vttbridge.model.game import Game
from vttbridge.model.specs import Spec, specs_of
from vttbridge.reading.campaign.fighters import game_in_use
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.reading.game.stock import GAMES, game_of

_Command = Callable[..., None]
_OTHER_GAMES = message("Another game has flags of its own: add --campaign SOURCE to list them.")
_OF_EVERY_GAME = {
    "modifiers": message("A modifier's id or name. Repeat it for several."),
    "bonus": message("A free bonus, always in the attacker's favour."),
}


def with_attack_flags(command: _Command, games: Sequence[Game] = ()) -> _Command:
    """Spells out the command's `**options`, by default with those of every stock game."""
    games = games or list(map(game_of, GAMES))
    specs = {name: spec for game in games for name, spec in specs_of(game.request).items()}
    signature = inspect.signature(command)
    parameters = [parameter for parameter in signature.parameters.values() if parameter.kind != parameter.VAR_KEYWORD]
    # A game's own option keeps its flag.
    parameters = [parameter for parameter in parameters if parameter.name not in specs]
    parameters += [_parameter(spec, games) for spec in specs.values()]

    @wraps(command)
    def spelt_out(**arguments: object) -> None:
        command(**arguments)

    spelt_out.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    spelt_out.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return spelt_out


class AttackCommand(Command):
    """Whether `--aim` takes a value depends on the game, so the game is found before the flags are read."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.epilog = _OTHER_GAMES[spoken()]

    def make_context(self, info_name: str | None, args: list[str], parent: Any = None, **extra: Any) -> Any:
        game = None
        # A campaign with mistakes still gets its help, after them.
        with suppress(typer.Exit) if set(HELP_FLAGS) & set(args) else nullcontext():
            game = self._game(args)
        if not game or game.id in GAMES:
            return super().make_context(info_name, args, parent, **extra)
        assert self.callback and self.name
        own = command_of(self.name, with_attack_flags(inspect.unwrap(self.callback), [game]))
        return own.make_context(info_name, args, parent, **extra)

    def _game(self, args: list[str]) -> Game | None:
        """None where no flag depends on it."""
        common = {flag for param in self.params if not str(param.name).startswith(GAME_OPTION) for flag in param.opts}
        if all(word.partition("=")[0] in common for word in args if word.startswith("-")):
            return None
        named = [word for word in args if not word.startswith("-")]
        with reporting() as problems:
            game = game_in_use(named, value_of("--campaign", args), problems, Overrides(asked_language()))
            # The command tells them, when it loads the campaign.
            problems.clear()
        return game


def _is_repeated(spec: Spec) -> bool:
    return spec.is_list and not spec.parser


def _flag(spec: Spec, games: Sequence[Game]) -> str:
    singular = spec.name.removesuffix("s")
    is_free = all(singular not in specs_of(game.request) for game in games)
    return "--" + (singular if _is_repeated(spec) and is_free else spec.name).replace("_", "-")


def _help(spec: Spec, game: Game) -> str:
    if spec.name in _OF_EVERY_GAME:
        text = _OF_EVERY_GAME[spec.name]
    elif spec.field.description:
        text = term_of(spec.field.description)
    else:
        text = game.vocabulary.text("options", spec.key) + Text.same(".")
    if spec.choices and game.id not in GAMES:
        text = text.then(message("One of: {choices}.", choices=", ".join(spec.choices)))
    # A stranger's text must not steer a terminal.
    return "".join(sign if sign.isprintable() or sign == "\xa0" else " " for sign in text[spoken()])


def _parameter(spec: Spec, games: Sequence[Game]) -> inspect.Parameter:
    owners = [game for game in games if spec.name in specs_of(game.request)]
    is_number = spec.kind == "integer" and not spec.is_list
    value_type: Any = bool if spec.kind == "flag" else int if is_number else list[str] if _is_repeated(spec) else str
    only_in = message("Only in {games}", games=", ".join(game.id for game in owners))
    option = typer.Option(
        _flag(spec, games),
        help=_help(spec, owners[0]),
        metavar=None if spec.kind == "flag" else "N" if is_number else "N,N" if spec.parser else "ID",
        min=spec.low if is_number else None,
        max=spec.high if is_number else None,
        rich_help_panel=None if len(owners) == len(games) else only_in[spoken()],
    )
    annotation = Annotated[value_type | None, option]
    return inspect.Parameter(
        GAME_OPTION + spec.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def given_options(game: Game, options: Mapping[str, object]) -> dict[str, object]:
    given = {
        name.removeprefix(GAME_OPTION): value
        for name, value in options.items()
        if value is not None and value is not False and value != []
    }
    for name in given.keys() - specs_of(game.request).keys():
        raise Misuse(message("{game} has no such option.", game=game.id), f"--{name.replace('_', '-')}")
    return given
