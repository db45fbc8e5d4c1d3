"""Shares pieces of work between this process and workers on the other cores."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Event
from typing import Generic, TypeVar

from vttbridge.building.worker import Ended, Worker
from vttbridge.problems import InputError

Result = TypeVar("Result")

# Each holds its own copy of WeasyPrint and of a laid-out document.
_MOST_PROCESSES = 4
# A worker's imports and loading take about as long as two sheets, so each process must have that much to do.
_EFFORT_FOR_EACH = 2


@dataclass(frozen=True)
class Piece(Generic[Result]):
    here: Callable[[], Result]
    # The same work in a form that can be pickled. It may answer None, and is then done here.
    elsewhere: Callable[[], Result | None] | None = None
    # Roughly, in character sheets.
    effort: int = 0


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def workers_for(pieces: Sequence[Piece[Result]]) -> int:
    efforts = [piece.effort for piece in pieces if piece.elsewhere and piece.effort]
    return max(0, min(cores(), _MOST_PROCESSES, len(efforts), sum(efforts) // _EFFORT_FOR_EACH) - 1)


def run_all(pieces: Sequence[Piece[Result]], warm_up: Callable[[], object]) -> Generator[tuple[int, Result]]:
    """Each result with its position, as they finish. Raises `Ended` if a worker is killed at its work."""
    longest_first = sorted(range(len(pieces)), key=lambda position: -pieces[position].effort)
    shared = deque(position for position in longest_first if pieces[position].elsewhere)
    own = deque(position for position in longest_first if not pieces[position].elsewhere)
    answers: SimpleQueue[tuple[int, Result | None] | Exception] = SimpleQueue()
    is_over = Event()

    def is_ready(worker: Worker) -> bool:
        """Until then it takes nothing, so one that is slow to start, or cannot, holds nothing up."""
        with suppress(Ended, InputError, OSError):
            worker.call(warm_up, gives_up=is_over.is_set)
            return True
        return False

    def feed(worker: Worker) -> None:
        try:
            for position in _taken_from(shared) if is_ready(worker) else ():
                work = pieces[position].elsewhere
                assert work
                answers.put((position, worker.call(work, gives_up=is_over.is_set)))
        except Exception as error:
            answers.put(error)
        finally:
            worker.stop()

    def next_done() -> tuple[int, Result]:
        mine = next(_taken_from(own if own else shared), None) if answers.empty() else None
        answer = answers.get() if mine is None else (mine, None)
        if isinstance(answer, Exception):
            raise answer
        position, result = answer
        return position, pieces[position].here() if result is None else result

    crew = [Worker() for _ in range(workers_for(pieces))]
    with ThreadPoolExecutor(_MOST_PROCESSES) as feeders:
        try:
            for worker in crew:
                feeders.submit(feed, worker)
            for _ in pieces:
                yield next_done()
        finally:
            is_over.set()
            for worker in crew:
                worker.stop()


def _taken_from(waiting: deque[int]) -> Iterator[int]:
    """Several threads may take from one queue."""
    with suppress(IndexError):
        while True:
            yield waiting.popleft()
