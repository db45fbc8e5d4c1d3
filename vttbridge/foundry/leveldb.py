"""LevelDB folders, as file contents by name."""

import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

if sys.version_info >= (3, 12):
    import plyvel_next as plyvel
else:
    import plyvel

# LevelDB makes these anew when it opens a folder, and LOG holds the time.
_TRANSIENT = {"LOG", "LOG.old", "LOCK"}
# Never reached, so that no background flush decides how the files are cut and numbered.
_WRITE_BUFFER = 1 << 30


class Damaged(Exception):
    """LevelDB cannot read the folder."""


def write(records: Mapping[bytes, bytes]) -> dict[str, bytes]:
    with TemporaryDirectory(prefix="vttbridge-") as folder:
        with plyvel.DB(folder, create_if_missing=True, write_buffer_size=_WRITE_BUFFER) as database:
            with database.write_batch() as batch:
                for key in sorted(records):
                    batch.put(key, records[key])
            # Moves the data from the .log, whose loss goes unnoticed, to an .ldb, whose loss is an error.
            database.compact_range(start=b"\x00", stop=b"\xff")
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir()) if path.name not in _TRANSIENT}


def read(files: Mapping[str, bytes]) -> dict[bytes, bytes]:
    with TemporaryDirectory(prefix="vttbridge-") as folder:
        for name, data in files.items():
            (Path(folder) / name).write_bytes(data)
        try:
            with plyvel.DB(folder, paranoid_checks=True) as database:
                return dict(database.iterator(verify_checksums=True))
        except plyvel.Error as error:
            raise Damaged(str(error)) from error
