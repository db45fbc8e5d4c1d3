"""A game or a campaign as one file, to give away."""

from pathlib import Path

from vttbridge.authoring.game_copy import game_files
from vttbridge.authoring.players_pack import players_files
from vttbridge.building.trial import checked
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.stock import Stock
from vttbridge.problems import InputError, Problems, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.campaign.folder import contents_of
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.reading.formats import disk, packs
from vttbridge.reading.formats.files import decoded
from vttbridge.reading.game.stock import DEFINITION


def pack_of(source: str | Path, for_players: bool, problems: Problems) -> tuple[Campaign, bytes]:
    """Of a campaign, or of a game's folder. It is read again before it is given. Raises `InputError`."""
    with disk.watching() as read:
        campaign, found = checked(source, Overrides(), spoken=problems.language)
    problems.language, problems.sources = found.language, found.sources
    if not campaign:
        raise InputError(found.found, found.language)
    with problems:
        if campaign.stock.is_built_in and not campaign.folder:
            raise Unreadable(Where(), message("This game comes with vttbridge, so your friend has it already."))
        if disk.is_pack(Path(source)) and not for_players:
            raise Unreadable(Where(str(source)), message("This is a pack already."))
        if for_players:
            files = players_files(campaign)
        else:
            files = _campaign_files(campaign, campaign.folder, read) if campaign.folder else _files_of(campaign.stock)
        limits.FILE_BYTES.check(len(data := packs.packed(files)), Where(str(source)))
    problems.raise_errors()
    with disk.replacing({(path := disk.absolute(Path("pack.zip"))): data}):
        checked(path, Overrides(), spoken=problems.language).problems.raise_errors()
    return campaign, data


def _files_of(stock: Stock) -> dict[str, bytes]:
    """A game with no id takes its folder's name, which a pack does not keep."""
    files = game_files(stock.folder)
    if not stock.game.definition.id:
        text, _ = decoded(files[DEFINITION], Where(DEFINITION))
        files[DEFINITION] = f'{text.rstrip()}\nid: "{stock.game.id}"\n'.encode()
    return files


def _campaign_files(campaign: Campaign, folder: Path, read: dict[Path, bytes]) -> dict[str, bytes]:
    """All that it reads, but for its saved fights."""
    home, game = disk.absolute(folder), disk.absolute(campaign.stock.folder)
    fights = set(map(disk.absolute, contents_of(folder, Problems(), campaign.game).fights))
    if game.is_relative_to(home) and not (disk.is_pack(game) or disk.pack_of(game)):
        read = read | {game / name: data for name, data in game_files(game).items()}
    inside = (path for path in read if path.is_relative_to(home) and path not in fights)
    return {path.relative_to(home).as_posix(): read[path] for path in inside}
