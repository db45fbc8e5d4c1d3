"""The files of the campaign's game, and making it the campaign's own."""

from itertools import count

from vttbridge.authoring.game_copy import copied, game_files, own_id
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.yaml.document import YamlDocument
from vttbridge.language import message
from vttbridge.model.stock import Stock
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.formats import disk, files
from vttbridge.reading.game.stock import DEFINITION


def is_own(snapshot: Snapshot) -> bool:
    """Whether the game's files can be changed."""
    stock = snapshot.campaign.stock
    return not (stock.is_built_in or disk.is_pack(stock.folder) or disk.pack_of(stock.folder))


def own_copy(snapshot: Snapshot) -> Draft:
    campaign = snapshot.campaign
    stock: Stock = campaign.stock
    if is_own(snapshot):
        raise Unreadable(Where(), message("This game is yours already."))
    if stock.is_built_in:
        texts = copied(stock.game.id, campaign.title[campaign.language], campaign.language)
        texts[DEFINITION] = f"copied_from: {stock.game.id}\n{texts[DEFINITION]}"
        found = {name: text.encode() for name, text in texts.items()}
    else:
        with snapshot.drafted({}):
            found = game_files(stock.folder)
    # So that it is not taken for one of the campaign's tables.
    stem = f"game-{own_id(campaign.title[campaign.language]) if stock.is_built_in else stock.game.id}"
    names = (stem + (f"-{number}" if number > 1 else "") for number in count(1))
    folder = next(name for name in names if not snapshot.path(name).exists())
    settings = SettingsFile(snapshot)
    settings.set(("game",), f"./{folder}")
    return {**{f"{folder}/{name}": data for name, data in found.items()}, **settings.draft()}


class GameFiles:
    """Each is opened once, and `draft` has those that were changed."""

    def __init__(self, snapshot: Snapshot) -> None:
        if not is_own(snapshot):
            raise Unreadable(Where(), message("Make this game yours first."))
        self.snapshot, self.campaign = snapshot, snapshot.campaign
        self._documents: dict[str, YamlDocument] = {}
        self._texts: dict[str, str] = {}

    def name(self, file: str) -> str:
        return self.snapshot.name(self.campaign.stock.folder / file)

    def has(self, file: str) -> bool:
        return self.snapshot.read(self.name(file)) is not None

    def document(self, file: str) -> YamlDocument:
        if file not in self._documents:
            self._documents[file] = YamlDocument(self.snapshot.read(self.name(file)), self.name(file))
        return self._documents[file]

    def text(self, file: str) -> str:
        data = self.snapshot.read(self.name(file))
        saved = files.decoded(data, Where(file))[0].removeprefix("\ufeff").replace("\r\n", "\n") if data else ""
        return self._texts.get(file, saved)

    def write(self, file: str, text: str) -> None:
        self._texts[file] = text

    def draft(self) -> Draft:
        made = {file: one.to_bytes() for file, one in self._documents.items()}
        made |= {file: text.encode(errors="replace") for file, text in self._texts.items()}
        return {
            self.name(file): data for file, data in made.items() if data != (self.snapshot.read(self.name(file)) or b"")
        }
