"""The two keys that any file may open with: `game` and `format`."""

from dataclasses import replace
from pathlib import Path

from vttbridge.language import Names, Text, common_vocabulary, joined, message, quoted, slug
from vttbridge.model import cells
from vttbridge.model.game import Game
from vttbridge.model.models import MAX_NAME
from vttbridge.model.stock import Stock
from vttbridge.problems import Problems, Unreadable, suggestion
from vttbridge.reading.formats import disk, files
from vttbridge.reading.game.stock import BUILT_IN, GAMES, RESERVED, game_of, is_game_folder, read_stock, stock_of
from vttbridge.reading.nodes import Mapping, Node, is_blank, scalar_of
from vttbridge.reading.values import scalars
from vttbridge.version import FORMAT


def split_header(record: Mapping) -> tuple[Node | None, Mapping]:
    """The game that a record names, and the rest of it."""
    format_of(record)
    header = common_vocabulary().names("fields", ("game", "format"))
    games = [value for key, value in record.pairs if header.find(key.text) == "game" and not is_blank(value)]
    rest = [(key, value) for key, value in record.pairs if not header.find(key.text) and key.text != "$schema"]
    return games[-1] if games else None, replace(record, pairs=rest, returned=None)


def format_of(record: Mapping) -> int:
    """1, where it does not say."""
    names, vocabulary = common_vocabulary().names("fields", ("format",)), common_vocabulary()
    written = [value for key, value in record.pairs if names.find(key.text) and not is_blank(value)]
    if (found := scalars.parsed(written[0], cells.integer, vocabulary) if written else 1) > FORMAT:
        raise Unreadable(written[0].where, message("This file is from a newer vttbridge. Update vttbridge to open it."))
    return found


def game_named(node: Node, current: Game | None = None) -> Game:
    """One that comes with vttbridge, or the campaign's own."""
    written = scalar_of(node).text
    if current and (_names([current]).find(written) or slug(written.rstrip("/").rpartition("/")[2]) in current.ids):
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
    if (
        "/" not in written
        and not written.lower().endswith(".zip")
        and (written in RESERVED or not written.isprintable() or len(written) > MAX_NAME or not is_game_folder(path))
    ):
        return stock_of(game_named(node).id)
    files.check_inside(path, folder, node.where)
    if not (disk.is_dir(path) or disk.is_pack(path)):
        raise Unreadable(
            node.where,
            message("{subject}: {text}", subject=quoted(written), text=files.not_found(folder / path.name[:MAX_NAME])),
        )
    return read_stock(path, problems)


def no_game() -> Text:
    lines = (quoted(message("game: {id}", id=id_)) for id_ in GAMES)
    return message("The game is not named. Add {lines}.", lines=joined(lines, message(" or ")))
