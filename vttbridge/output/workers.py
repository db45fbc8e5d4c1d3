"""Runs independent pieces of work on all the cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress
from typing import Any, TypeVar

Result = TypeVar("Result")

# Each worker holds its own copy of WeasyPrint and of a laid-out document.
_MOST_WORKERS = 4
# Inherited by the forked workers, so that work need not be pickled.
_work: Sequence[Callable[[], Any]] = ()


def run_all(work: Sequence[Callable[[], Result]]) -> Iterator[tuple[int, Result]]:
    """Each result with its position, as they finish. Put the longest work first."""
    global _work
    if not (pool := _pool(len(work))):
        yield from ((position, piece()) for position, piece in enumerate(work))
        return
    _work = work
    # Or the workers' collectors would write to, and so copy, all the memory that they inherit.
    gc.freeze()
    try:
        futures = {pool.submit(_run, position): position for position in range(len(work))}
        yield from ((futures[future], future.result()) for future in as_completed(futures))
    finally:
        pool.shutdown(cancel_futures=True)
        gc.unfreeze()
        _work = ()


def _pool(pieces: int) -> ProcessPoolExecutor | None:
    # A fork is safe only on Linux, with no other thread. Pango starts one of its own.
    if sys.platform != "linux" or threading.active_count() > 1 or "weasyprint" in sys.modules:
        return None
    count = min(pieces, len(os.sched_getaffinity(0)), _MOST_WORKERS)
    # Its semaphores need shared memory, which some containers lack.
    with suppress(OSError):
        return ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _start_worker) if count > 1 else None
    return None


def _run(position: int) -> Any:
    return _work[position]()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
