"""Whether this is the download that has its own Python, and where."""

import sys
from pathlib import Path

# In the Python's own folder. It holds the way up to the folder that the GM unpacked.
MARK = "vttbridge-bundle"


def bundle_folder() -> Path | None:
    mark = Path(sys.prefix, MARK)
    return (mark.parent / mark.read_text(encoding="ascii").strip()).resolve() if mark.is_file() else None
