"""The commands that help to write a campaign or a game. They import the heavy modules only when they run."""

from pathlib import Path
from typing import Annotated

import typer

from vttbridge.cli.options import Lang
from vttbridge.cli.speech import Misuse, spoken
from vttbridge.cli.terminal import print_heading, print_json, print_rows, reporting
from vttbridge.language import Language, Text, message
from vttbridge.model.campaign import Paper
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.campaign.loader import Overrides, load, stock_campaign
from vttbridge.reading.game.header import game_named
from vttbridge.reading.game.stock import BUILT_IN, is_game_folder, read_stock, stock_of
from vttbridge.reading.nodes import Scalar

_NEXT = message("Edit these files. Then, in that folder, run:")
_CHECK, _BUILD = message("lists every mistake"), message("makes the whole kit, in dist/")
_GAME_FILES = {
    "constants.yaml": message("the numbers of the rules"),
    "rules.txt": message("the formulas, and the steps of an attack"),
    "game.yaml": message("what a character, a weapon and an armour have"),
    "words.yaml": message("the title, and every name and sentence"),
    "weapons.yaml": message("the weapons"),
    "armour.yaml": message("the armour"),
    "screen.yaml": message("the rules in prose, for the GM screen"),
    "characters/": message("sample characters, to try the rules on"),
}
_TUTORIAL = message("The tutorial is docs/your-game.md, in vttbridge’s manual.")
_BUILT_IN = ", ".join(BUILT_IN)


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The campaign's folder. Its name is the title.")],
    game: Annotated[
        str,
        typer.Option("--game", metavar="GAME", help=f"One of {_BUILT_IN}, or a game's folder, which is copied in."),
    ],
    lang: Annotated[Language, typer.Option("--lang", case_sensitive=False, help="The campaign's language.")] = "en",
    paper: Annotated[Paper, typer.Option("--paper", case_sensitive=False, help="The paper to print on.")] = "a4",
) -> None:
    """Start a campaign: commented files and spreadsheets to fill in. No file is ever replaced."""
    from vttbridge.authoring.new_campaign import start_campaign

    advice = message("For a game of your own, name the folder that holds its game.yaml.")
    game_id = None if is_game_folder(Path(game)) else _built_in(game, "--game", advice)
    with reporting() as problems:
        problems.language = lang
        stock = stock_of(game_id) if game_id else read_stock(Path(game), problems)
        written = start_campaign(folder, stock_campaign(stock, Overrides(lang, paper)), problems)
    print_heading(message("A new campaign, in {folder}", folder=folder)[lang])
    print_rows(sorted([file.path, file.advice] for file in written if file.advice), (0, 1))
    _print_next({"check": _CHECK, "build": _BUILD}, lang)


def new_game(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The game's folder. Its name is the title.")],
    origin: Annotated[str, typer.Option("--from", metavar="GAME", help=f"The game to copy: one of {_BUILT_IN}.")],
    lang: Annotated[
        Language, typer.Option("--lang", case_sensitive=False, help="Of the advice, and of a starter's comments.")
    ] = "en",
) -> None:
    """Start a game of your own, as a commented copy of one that works. No file is ever replaced."""
    from vttbridge.authoring.game_copy import start_game

    game_id = _built_in(origin, "--from")
    with reporting() as problems:
        problems.language = lang
        start_game(folder, game_id, problems)
    print_heading(message("A new game, in {folder}", folder=folder)[lang])
    print_rows([[name, holds[lang]] for name, holds in _GAME_FILES.items()], (0, 1))
    # A game's folder has no language of its own.
    flag = "" if lang == "en" else f" --lang {lang}"
    commands = {
        f"check{flag}": _CHECK,
        f"balance{flag}": message("shows who beats whom"),
        f"build{flag}": _BUILD,
        f"init ../{message('my-campaign')[lang]} --game .{flag}": message("starts a campaign of this game"),
    }
    _print_next(commands, lang)
    print(_TUTORIAL[lang])


def _built_in(written: str, flag: str, advice: Text | None = None) -> str:
    try:
        return game_named(Scalar(written, Where())).id
    except Unreadable as error:
        text = error.problem.text.then(advice) if advice else error.problem.text
        raise Misuse(text, flag) from error


def _print_next(commands: dict[str, Text], lang: Language) -> None:
    print(_NEXT[lang])
    print_rows([[f"vttbridge {command}", does[lang]] for command, does in commands.items()], (0, 1))


def schema(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[SOURCE]", help="A campaign or a game. By default, the stock games.", show_default=False
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="DIR", help="Write one file for each schema here.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Print the JSON Schemas of a campaign's files and of the compendium, as one object."""
    from vttbridge.authoring.schemas import all_schemas, schema_files
    from vttbridge.building.writer import write_output

    with reporting() as problems:
        schemas = all_schemas(load(source, problems, Overrides(lang), with_characters=False).stock if source else None)
        if output is None:
            print_json(schemas)
            return
        for name, data in schema_files(schemas).items():
            write_output(output / name, data, problems)
            print(message("Wrote {path}", path=output / name)[lang or spoken()])
