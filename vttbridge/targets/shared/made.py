"""What an exporter or a view hands over. Nothing but the writer touches the output folder."""

import hashlib
from dataclasses import dataclass, field, replace

from vttbridge.language import Text

_LONGEST_STEM = 80
_WINDOWS_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}


@dataclass
class Made:
    # By relative path, with forward slashes.
    files: dict[str, bytes]
    warnings: list[Text] = field(default_factory=list)
    # Folders among those paths that are one LevelDB each, and so are replaced whole.
    databases: list[str] = field(default_factory=list)
    # A digest of what the campaign's version number stands for, where a change without it should be reported.
    content: str = ""
    # Not what was asked for, such as HTML for a PDF, so the next run tries again.
    is_stopgap: bool = False

    def under(self, folder: str) -> "Made":
        files = {f"{folder}/{path}": data for path, data in self.files.items()}
        return replace(self, files=files, databases=[f"{folder}/{path}" for path in self.databases])


def is_device(name: str) -> bool:
    """Windows keeps these names, in any case and whatever the suffix."""
    return name.partition(".")[0].strip().lower() in _WINDOWS_DEVICES


def file_stem(id_: str) -> str:
    """A slug as a name that every file system takes. Stored links rest on it, so it must never change."""
    if len(id_) > _LONGEST_STEM:
        return f"{id_[: _LONGEST_STEM - 9]}-{hashlib.sha256(id_.encode()).hexdigest()[:8]}"
    return f"{id_}_" if is_device(id_) else id_
