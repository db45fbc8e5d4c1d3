"""A campaign's folder at one moment, and what it would be after an edit."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from vttbridge.building.trial import Loaded, checked
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.reading.formats import disk, files
from vttbridge.reading.memory import Memory, remembering

# The new contents of some files, by their path from the campaign's folder, with slashes. None deletes the file.
Draft = Mapping[str, bytes | None]


class Snapshot:
    """It keeps the bytes of what it has read, so an edit is always made to the files that the GM was shown."""

    def __init__(self, folder: Path, earlier: "Snapshot | None" = None) -> None:
        self.folder = folder
        self._memory: Memory = earlier._memory if earlier else Memory()
        with disk.replacing({}) as read, remembering(self._memory):
            self._loaded: Loaded | None = checked(folder, Overrides())
        known = earlier.contents if earlier else {}
        # The same bytes are held once.
        self.contents: dict[Path, bytes | None] = {
            path: known[path] if known.get(path) == data else data for path, data in read.items()
        }
        digest = hashlib.sha256()
        for path in sorted(read):
            digest.update(bytes(path) + hashlib.sha256(read[path]).digest())
        # The same for the same files, so that a page's unsaved edit outlives a restart.
        self.revision = digest.hexdigest()[:16]

    @property
    def loaded(self) -> Loaded:
        return self._loaded or _loaded_again(self)

    @property
    def campaign(self) -> Campaign:
        """Raises `InputError` where it is broken."""
        loaded = self.loaded
        loaded.problems.raise_errors()
        assert loaded.campaign
        return loaded.campaign

    def retire(self) -> None:
        """A campaign weighs far more than its files, from which it can be loaded again."""
        self._loaded = None

    def path(self, name: str) -> Path:
        """Raises `Unreadable` for a name that leads out of the folder."""
        files.check_inside(self.folder / name, self.folder, Where(name))
        return disk.absolute(self.folder / name)

    def name(self, path: Path | str) -> str:
        """Of a file of the campaign. Anything else, such as a stock game's file, is left as it is."""
        whole = disk.absolute(self.folder / path)
        return whole.relative_to(self.folder).as_posix() if path and whole.is_relative_to(self.folder) else str(path)

    def shortened(self, text: str) -> str:
        """A message may name a second file, by its whole path."""
        return text.replace(f"{self.folder}{os.sep}", "")

    def read(self, name: str) -> bytes | None:
        """None where there is no such file."""
        path = self.path(name)
        if path not in self.contents:
            self.contents[path] = on_disk(path)
        return self.contents[path]

    @contextmanager
    def drafted(self, draft: Draft) -> Iterator[None]:
        """Meanwhile, the loader reads these files as they were, with the draft's in their place."""
        with disk.replacing(self.contents | {self.path(name): data for name, data in draft.items()}):
            yield

    def tried(self, draft: Draft, with_characters: bool = True) -> Loaded:
        for pack in filter(None, (disk.pack_of(self.path(name)) for name in draft)):
            raise in_a_pack(pack)
        with self.drafted(draft), remembering(self._memory):
            return checked(self.folder, Overrides(), with_characters)


def in_a_pack(pack: Path) -> Unreadable:
    text = message("This comes from the pack {name}, which is never changed. Make a copy of your own.", name=pack.name)
    return Unreadable(Where(), text)


@lru_cache(maxsize=2)
def _loaded_again(snapshot: Snapshot) -> Loaded:
    return snapshot.tried({})


def on_disk(path: Path) -> bytes | None:
    with disk.replacing({}):
        return files.read_bytes(path) if disk.is_file(path) else None
