"""A result that cannot be delivered ends the command with a message, like any other fault."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from vttbridge.cli import terminal
from vttbridge.language import message
from vttbridge.problems import Problem, Where
from vttbridge.reading.formats.files import cause_of

# Windows says EINVAL of a pipe with no reader.
_READER_LEFT = (errno.EPIPE, errno.EINVAL)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


@contextmanager
def guarded() -> Iterator[None]:
    if sys.stdout is None:
        # Python would drop the results in silence. Writing to a file opened for reading fails as it should.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        # The writer has already worded any fault of a file.
        if error.filename or error.errno not in (*_READER_LEFT, *_NO_ROOM):
            raise
        # Or Python would try the same bytes again as it ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _NO_ROOM:
            closed = message("It is closed.")
            text = message("The standard output cannot be written.")
            problem = Problem(Where(), text.then(closed if error.errno == errno.EBADF else cause_of(error)))
            with suppress(OSError):
                print(problem.line(terminal.last_language), file=sys.stderr)
        raise SystemExit(1) from error
