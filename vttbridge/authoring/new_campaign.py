"""Puts a starter into a folder, around whatever is there already."""

import os
from pathlib import Path

from vttbridge.authoring.game_copy import game_files
from vttbridge.authoring.starter import StarterFile, starter_files
from vttbridge.building.writer import write_new_input, writing
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.stock import Stock
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign.folder import contents_of, settings_files
from vttbridge.reading.formats.files import check_inside, read_bytes
from vttbridge.reading.game.stock import DEFINITION, is_game_folder

_COPY = message("the campaign’s own copy of the game: change the rules here from now on")


def start_campaign(
    folder: Path, base: Campaign, problems: Problems, title: str = "", examples: list[StarterFile] | None = None
) -> list[StarterFile]:
    """The files written. `base` is the game alone. The GM's own weapons, armour or characters get no example.

    By default the title is the folder's name, and the examples are the starter's.
    """
    if found := settings_files(folder):
        raise problems.fatal(
            Where(str(found[0])),
            message("This folder already holds a campaign, so nothing was written. Name another folder."),
        )
    if is_game_folder(folder):
        text = message("This folder holds a game, so nothing was written. Name another folder for the campaign.")
        raise problems.fatal(Where(str(folder)), text)
    with writing(folder, problems):
        folder.mkdir(parents=True, exist_ok=True)
    wanted = []
    with problems:
        contents = contents_of(folder, Problems())
        held = {"characters": contents.characters, **contents.tables}
        game, copies = _game_in(folder, base.stock, problems)
        starter = starter_files(base, game, title or folder.resolve().name)
        if examples is not None:
            starter = [*examples, *(file for file in starter if file.role not in held)]
        wanted = [
            file for file in (*copies, *starter) if not held.get(file.role) and not os.path.lexists(folder / file.path)
        ]
        for file in wanted:
            check_inside(folder / file.path, folder, Where(str(folder / file.path)))
    problems.raise_errors()
    for file in wanted:
        write_new_input(folder / file.path, file.data, problems)
    return wanted


def _game_in(folder: Path, stock: Stock, problems: Problems) -> tuple[str, list[StarterFile]]:
    """What the campaign calls its game, and the files to copy. A campaign reads nothing outside its folder."""
    if stock.is_built_in:
        return stock.game.id, []
    if (home := stock.folder.resolve()).is_relative_to(folder.resolve()):
        return f"./{home.relative_to(folder.resolve()).as_posix()}", []
    # A game with no `id` takes it from its folder's name, so the copy keeps the same one.
    copies = []
    for name, data in game_files(stock.folder).items():
        path = f"{stock.game.id}/{name}"
        if os.path.lexists(folder / path) and read_bytes(folder / path) != data:
            text = message("This file is already there, so nothing was written. Name another folder.")
            raise Unreadable(Where(str(folder / path)), text)
        copies.append(StarterFile(path, "game", data, _COPY[problems.language] * (name == DEFINITION)))
    return f"./{stock.game.id}", copies
