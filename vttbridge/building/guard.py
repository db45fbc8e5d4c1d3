"""The one check that stands between any output and the user's own files."""

import os
from collections.abc import Iterable
from pathlib import Path

from vttbridge.language import message
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.folder import is_input


def is_read(path: Path, problems: Problems) -> bool:
    """Whether this command has read the file, or a campaign would read one at that place."""
    return Path(os.path.realpath(path)) in problems.sources or is_input(path)


def spare_inputs(paths: Iterable[Path], problems: Problems) -> None:
    """Raises `InputError`, so call it before anything is written."""
    for path in paths:
        if is_read(path, problems):
            text = message("Your own data is read from here, so nothing was written. Choose another place with -o.")
            raise problems.fatal(Where(str(path)), text)
