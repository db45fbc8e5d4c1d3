"""Shares pieces of work between this process and workers on the other cores."""

import os
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Semaphore, Thread
from typing import Any, Self

from vttbridge.building.worker import Ended, Worker
from vttbridge.problems import InputError

# Each holds its own copy of WeasyPrint and of a laid-out document.
_MOST_PROCESSES = 4
# Each holds a page's text and pictures.
_MOST_WAITING = 12


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Crew:
    """Its workers start as work piles up, and end with the `with` block. Each first calls `warm_up`."""

    def __init__(self, warm_up: Callable[[], object] = int) -> None:
        self._warm_up = warm_up
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._calls, self._is_over = Semaphore(0), Event()
        self._hired: list[tuple[Worker, Thread]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over.set()
        self._calls.release(len(self._hired) + 1)
        for worker, feeder in self._hired:
            worker.stop()
            feeder.join()

    def hire(self) -> None:
        """One more, if there is a core for it."""
        if len(self._hired) + 1 < min(cores(), _MOST_PROCESSES):
            feeder = Thread(target=self._feed, args=(worker := Worker(),))
            self._hired.append((worker, feeder))
            feeder.start()

    def submit(self, work: Callable[[], Any]) -> Future[Any]:
        """`work` must be picklable. With much waiting, this process first does some."""
        while len(self._waiting) >= _MOST_WAITING:
            self._help()
        self._waiting.append((work, answer := Future[Any]()))
        self._calls.release()
        # A worker takes about as long to start as a page takes to print.
        if len(self._waiting) > 2 * len(self._hired) + 1:
            self.hire()
        return answer

    def result(self, answer: Future[Any]) -> Any:
        """Works while it waits. Raises `Ended` if a worker was killed at this work."""
        while self._waiting and not answer.done():
            self._help()
        return answer.result()

    def _next(self) -> tuple[Callable[[], Any], Future[Any]] | None:
        """Several threads take from the queue."""
        with suppress(IndexError):
            return self._waiting.popleft()
        return None

    def _help(self) -> None:
        if taken := self._next():
            work, answer = taken
            answer.set_result(work())

    def _feed(self, worker: Worker) -> None:
        """A worker takes nothing until it is ready, so one that is slow to start, or cannot, holds nothing up."""
        try:
            with suppress(Ended, InputError, OSError):
                worker.call(self._warm_up, gives_up=self._is_over.is_set)
                while self._calls.acquire() and not self._is_over.is_set():
                    if taken := self._next():
                        self._hand_over(worker, *taken)
        finally:
            worker.stop()

    def _hand_over(self, worker: Worker, work: Callable[[], Any], answer: Future[Any]) -> None:
        try:
            answer.set_result(worker.call(work, gives_up=self._is_over.is_set))
        except Exception as error:
            answer.set_exception(error)
            raise Ended from error
