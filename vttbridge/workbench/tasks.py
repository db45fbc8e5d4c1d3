"""Long work, one piece at a time. It belongs to the server, so a page may come and go meanwhile."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from vttbridge.building.worker import Ended, Worker
from vttbridge.language import Text, message
from vttbridge.problems import InputError, Problem, Unreadable, Where
from vttbridge.workbench.bench import Bench
from vttbridge.workbench.deliveries import Delivered


@dataclass
class Task:
    # The page's name for the button that began it.
    kind: str
    label: Text
    campaign: Path
    # What was asked for.
    request: str
    # Of the files that it is made from.
    revision: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    done: int = 0
    total: int = 0
    delivered: Delivered = field(default_factory=Delivered)
    faults: list[Problem] = field(default_factory=list)

    @property
    def can_cancel(self) -> bool:
        """Once all is made, files are being put in place, which is quick and is not cut short."""
        return self.state == "running" and not 0 < self.total == self.done


class Tasks:
    def __init__(self, bench: Bench) -> None:
        self.last: Task | None = None
        self._worker, self._changing = Worker(), threading.Lock()
        self._thread: threading.Thread | None = None
        bench.on_close.callback(self.cancel)

    def start(self, task: Task, work: Callable[[], Delivered], on_done: Callable[[], None] = lambda: None) -> Task:
        """The same request again joins the one that is running."""
        with self._changing:
            if self.last and self.last.state == "running":
                if (self.last.campaign, self.last.request) == (task.campaign, task.request):
                    return self.last
                raise Unreadable(Where(), message("Something else is being made. Wait for it, or cancel it."))
            # A process for each, which gives its memory back.
            self.last, self._worker = task, Worker()
            self._thread = threading.Thread(target=self._run, args=(task, self._worker, work, on_done), daemon=True)
            self._thread.start()
            return task

    def cancel(self) -> None:
        """Returns once nothing runs."""
        with self._changing:
            thread = self._thread
            if self.last and self.last.can_cancel:
                self.last.state = "cancelled"
                self._worker.stop()
        if thread:
            thread.join()

    def _run(self, task: Task, worker: Worker, work: Callable[[], Delivered], on_done: Callable[[], None]) -> None:
        def progress(done: int, total: int, _: str) -> None:
            with self._changing:
                if task.state == "cancelled":
                    raise Ended
                task.done, task.total = done, total

        try:
            task.delivered = worker.call(work, progress)
            on_done()
        except InputError as error:
            task.faults = [problem for problem in error.problems if not problem.is_warning]
        except (Ended, OSError):
            text = message("A worker process was killed, most likely for lack of memory. Nothing was written.")
            task.faults = [] if task.state == "cancelled" else [Problem(Where(), text)]
        worker.stop()
        with self._changing:
            if task.state == "running":
                task.state = "failed" if task.faults else "done"
