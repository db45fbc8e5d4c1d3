"""`build --watch`."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import typer
import watchfiles

from vttbridge.reading.formats.disk import respelt


def rebuild_on_save(folder: Path, output: Path, build: Callable[[], None], waiting: Callable[[], str]) -> None:
    """Until Ctrl+C. A build that fails has said why, and the next save gets another."""
    folder, output = folder.resolve(), output.resolve()

    def matters(_: watchfiles.Change, name: str) -> bool:
        path = respelt(Path(name), folder)
        if not path.is_relative_to(folder):
            return False
        is_noise = any(part[0] in ".~" or part[-1] == "~" for part in path.relative_to(folder).parts)
        # Built into the campaign's own folder, a rebuild that finds nothing to do is what ends the echo.
        is_in_output = [respelt(one, output).is_relative_to(output) for one in (folder, path)]
        return not is_noise and path != folder and is_in_output != [False, True]

    # The first timeout starts the first build, so that a save during it is already seen.
    changes = watchfiles.watch(
        folder, watch_filter=matters, rust_timeout=100, yield_on_timeout=True, raise_interrupt=False
    )
    with suppress(KeyboardInterrupt):
        for number, changed in enumerate(changes):
            if changed or number == 0:
                with suppress(typer.Exit):
                    build()
                sys.stdout.flush()
                print(waiting(), file=sys.stderr, flush=True)
