"""LevelDB folders, as file contents by name."""

import errno
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from vttbridge.startup import plain_temporary_folder

if sys.version_info >= (3, 12):
    import plyvel_next as plyvel
else:
    import plyvel

# LevelDB makes these anew when it opens a folder, and LOG holds the time.
_TRANSIENT = {"LOG", "LOG.old", "LOCK"}
# Never reached, so that no background flush decides how the files are cut and numbered.
_WRITE_BUFFER = 1 << 30
# Faults of the disk, not of the database.
_REFUSALS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES)


class Damaged(Exception):
    """LevelDB cannot read the folder."""


@contextmanager
def _scratch() -> Iterator[str]:
    """A temporary folder. A failure in it is an `OSError` that names the folder above, which the user can act on."""
    with TemporaryDirectory(prefix="vttbridge-", dir=plain_temporary_folder()) as folder:
        try:
            yield folder
        except (OSError, plyvel.Error) as error:
            cause = (_refusal(error) or OSError(errno.EIO, str(error))) if isinstance(error, plyvel.Error) else error
            raise OSError(cause.errno, cause.strerror, str(Path(folder).parent)) from error


def _refusal(error: Exception) -> OSError | None:
    """LevelDB gives the system's error only as words."""
    return next((OSError(code, os.strerror(code)) for code in _REFUSALS if os.strerror(code) in str(error)), None)


def write(records: Mapping[bytes, bytes]) -> dict[str, bytes]:
    with _scratch() as folder:
        with (
            plyvel.DB(folder, create_if_missing=True, write_buffer_size=_WRITE_BUFFER) as database,
            database.write_batch() as batch,
        ):
            for key in sorted(records):
                batch.put(key, records[key])
        # Opening it again moves the data from the .log, whose loss goes unnoticed, to an .ldb, whose loss is an error.
        # So would a compaction, but it hides a full disk.
        plyvel.DB(folder, write_buffer_size=_WRITE_BUFFER, paranoid_checks=True).close()
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir()) if path.name not in _TRANSIENT}


def read(files: Mapping[str, bytes]) -> dict[bytes, bytes]:
    with _scratch() as folder:
        for name, data in files.items():
            (Path(folder) / name).write_bytes(data)
        try:
            with plyvel.DB(folder, paranoid_checks=True) as database:
                return dict(database.iterator(verify_checksums=True))
        except plyvel.Error as error:
            raise _refusal(error) or Damaged(str(error)) from error
