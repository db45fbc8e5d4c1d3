"""Files that the GM has dropped and not yet saved. They are held in memory."""

import hashlib
from dataclasses import dataclass
from pathlib import PureWindowsPath

from vttbridge.language import message
from vttbridge.problems import Unreadable, Where

_MOST_BYTES = 200 * 2**20


@dataclass(frozen=True)
class Upload:
    # With no folder, but otherwise as the browser gave it: not fit to be written as it is.
    name: str
    data: bytes


class Uploads:
    def __init__(self) -> None:
        self._held: dict[str, Upload] = {}

    def add(self, name: str, data: bytes) -> str:
        upload = Upload(PureWindowsPath(name).name[-200:], data)
        id_ = hashlib.sha256(upload.name.encode(errors="replace") + b"\0" + data).hexdigest()[:24]
        self._held.pop(id_, None)
        self._held[id_] = upload
        while sum(len(one.data) for one in self._held.values()) > _MOST_BYTES:
            del self._held[next(iter(self._held))]
        return id_

    def __getitem__(self, id_: str) -> Upload:
        if id_ not in self._held:
            raise Unreadable(Where(), message("The workbench no longer has the file that you dropped. Drop it again."))
        return self._held[id_]
