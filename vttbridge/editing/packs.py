"""Taking a friend's pack into a campaign: as its game, or as a campaign that it is based on."""

from dataclasses import dataclass
from pathlib import Path

from vttbridge.building.trial import checked
from vttbridge.editing.importing.staging import safe_name
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import Language
from vttbridge.model.campaign import Campaign
from vttbridge.problems import InputError, Problems, Unreadable
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.formats import disk


@dataclass(frozen=True)
class Pack:
    name: str
    data: bytes
    # A game alone has no folder.
    held: Campaign

    @classmethod
    def of(cls, name: str, data: bytes, near: Path, language: Language) -> "Pack":
        """Raises `InputError`."""
        path = disk.absolute(near / (name := f"{Path(safe_name(name)).stem}.zip"))
        with disk.replacing({path: data}):
            campaign, problems = checked(path, Overrides(), spoken=language)
        problems.raise_errors()
        assert campaign
        return cls(name, data, campaign)

    @property
    def identity(self) -> tuple[bool, str]:
        return _identity(self.held)

    def game_at(self, name: str) -> str:
        """What a campaign calls the pack's game, once the pack has that name."""
        stock = self.held.stock
        if stock.is_built_in:
            return stock.game.id
        inside = disk.absolute(stock.folder).relative_to(disk.absolute(self.held.folder or stock.folder))
        return Path(name, inside).as_posix()


def _identity(campaign: Campaign) -> tuple[bool, str]:
    return bool(campaign.folder), campaign.id if campaign.folder else campaign.game.id


def older_version(snapshot: Snapshot, pack: Pack) -> str | None:
    """The pack in use that holds the same game or campaign, whatever its file is called."""
    for path in (path for path in list(snapshot.contents) if path.suffix.lower() == ".zip" and snapshot.contents[path]):
        try:
            with snapshot.drafted({}):
                if _identity(load(path, Problems(), Overrides(), with_characters=False)) == pack.identity:
                    return snapshot.name(path)
        except (InputError, Unreadable):
            if path.name == pack.name:
                return snapshot.name(path)
    return None


def pack_draft(snapshot: Snapshot, pack: Pack) -> Draft:
    if older := older_version(snapshot, pack):
        return {older: pack.data}
    name, settings = pack.name, SettingsFile(snapshot)
    while snapshot.read(name) not in (None, pack.data):
        name = f"{name.removesuffix('.zip')}+.zip"
    if pack.held.folder:
        settings.set(("based_on",), [*bases_in(settings), name])
    else:
        settings.set(("game",), name)
    return {name: pack.data, **settings.draft()}


def bases_in(settings: SettingsFile) -> list[str]:
    written = settings.get(("based_on",))
    return list(map(str, written)) if isinstance(written, list) else [str(written)] if written else []
