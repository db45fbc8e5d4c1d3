"""The fields of campaign.yaml, and the two keys that any file may open with: `game` and `format`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from vttbridge.games import cells
from vttbridge.games.fields import OneOf
from vttbridge.games.game import Game
from vttbridge.games.models import MAX_NAME, Model, Name
from vttbridge.language.messages import message
from vttbridge.language.text import Language, Text, joined, quoted, slug
from vttbridge.language.words import Names
from vttbridge.reading.campaign.game_words import common_vocabulary
from vttbridge.reading.campaign.stock import (
    BUILT_IN,
    GAMES,
    Stock,
    game_of,
    is_game_folder,
    read_stock,
    stock_of,
)
from vttbridge.reading.formats import files
from vttbridge.reading.nodes import Mapping, Node, is_blank, scalar_of
from vttbridge.reading.problems import Problems, Unreadable, suggestion
from vttbridge.reading.values import scalars
from vttbridge.version import FORMAT

Paper = Literal["a4", "letter"]


class Settings(Model):
    title: Text
    id: Name | None = None
    version: Name = "1.0.0"
    language: Annotated[Language, OneOf("languages")] = "en"
    paper: Annotated[Paper, OneOf("papers")] = "a4"
    logo: Name | None = None
    screen_picture: Name | None = None
    stylesheet: Name | None = None
    # Nodes, which are read once the game's tables are known.
    colours: object = None
    rulings: object = None
    constants: object = None
    formulas: object = None
    skills: object = None
    classes: object = None
    groups: object = None
    house_rules: object = None
    fields: object = None
    sections: object = None
    synonyms: object = None
    accepted: object = None
    exclude: object = None
    weapons: object = None
    armour: object = None
    wounds: object = None
    modifiers: object = None


def split_header(record: Mapping) -> tuple[Node | None, Mapping]:
    """The game that a record names, and the rest of it."""
    vocabulary = common_vocabulary()
    header = vocabulary.names("fields", ("game", "format"))
    game, rest = None, []
    for key, value in record.pairs:
        match header.find(key.text):
            case None if key.text != "$schema":
                rest.append((key, value))
            case "game" if not is_blank(value):
                game = value
            case "format" if not is_blank(value) and scalars.parsed(value, cells.integer, vocabulary) > FORMAT:
                raise Unreadable(
                    value.where,
                    message("This file is from a newer vttbridge. Update vttbridge to open it."),
                )
    return game, replace(record, pairs=rest, returned=None)


def game_named(node: Node, current: Game | None = None) -> Game:
    """One that comes with vttbridge, or the campaign's own."""
    written = scalar_of(node).text
    if current and (_names([current]).find(written) or slug(written.rstrip("/").rpartition("/")[2]) == current.id):
        return current
    if written in BUILT_IN:
        return game_of(written)
    names = _names(list(map(game_of, BUILT_IN)))
    if id_ := names.find(written):
        return game_of(id_)
    text = message("Unknown game {shown}: choose among {known}.", shown=quoted(written), known=", ".join(BUILT_IN))
    raise Unreadable(node.where, text + suggestion(names.closest(written)))


def _names(games: list[Game]) -> Names:
    titles = {game.id: game.vocabulary.groups["game"]["title"] for game in games}
    return Names((id_, (title.en, title.fr, *title.also)) for id_, title in titles.items())


def stock_named(node: Node, folder: Path, problems: Problems) -> Stock:
    """What a campaign's `game` names: one that comes with vttbridge, or a folder inside the campaign's."""
    written = scalar_of(node).text.replace("\\", "/")
    path = folder / written
    if "/" not in written and (
        written in BUILT_IN or not written.isprintable() or len(written) > MAX_NAME or not is_game_folder(path)
    ):
        return stock_of(game_named(node).id)
    files.check_inside(path, folder, node.where)
    if not os.path.isdir(path):  # noqa: PTH112 (it does not raise on a name that is too long)
        raise Unreadable(
            node.where,
            message("{subject}: {text}", subject=quoted(written), text=files.not_found(folder / path.name[:MAX_NAME])),
        )
    return read_stock(path, problems)


def no_game() -> Text:
    lines = (quoted(message("game: {id}", id=id_)) for id_ in GAMES)
    return message("The game is not named. Add {lines}.", lines=joined(lines, message(" or ")))
