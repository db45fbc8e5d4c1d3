"""A process that works for this one. Laying a page out holds Python's lock, and Pango is not made for threads.

It is a new interpreter on every system. `multiprocessing` would either fork, which is unsafe with threads and absent
from Windows, or run the user's script again, and import from the current folder, which may be a stranger's campaign.
"""

import gc
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import IO, Any, TypeVar

from vttbridge.language import message
from vttbridge.problems import InputError, Problem, Unreadable, Where, problem_of
from vttbridge.reading.formats.files import cause_of
from vttbridge.rules.errors import RulesError

Result = TypeVar("Result")

_GLANCE_SECONDS = 0.2
_PROGRAM = f"from vttbridge.startup import tune; tune(); from {__name__} import serve; serve()"
# What comes before it was printed by Python's own start-up, such as a `sitecustomize`.
_GREETING = b"vttbridge\n"


class Ended(Exception):
    """The process was stopped, or died, before it answered."""


class _Line:
    """Messages to and from another process. A thread listens, since Windows cannot wait on a pipe with a time limit."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes], on_end: Callable[[], None] = lambda: None) -> None:
        self._outgoing = outgoing
        self._heard: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, args=(incoming, on_end), daemon=True).start()
        outgoing.write(_GREETING)

    def _listen(self, incoming: IO[bytes], on_end: Callable[[], None]) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError), incoming:
            any(line.endswith(_GREETING) for line in incoming)
            while True:
                self._heard.put(pickle.load(incoming))
        self._heard.put(b"")
        on_end()

    def send(self, content: object) -> None:
        # Wrapped as bytes, which `receive` unpacks: unpacking may import modules, which the listening thread must not do.
        data = pickle.dumps(pickle.dumps(content))
        try:
            self._outgoing.write(data)
            self._outgoing.flush()
        except ValueError as error:
            raise BrokenPipeError("Another thread has closed the line") from error

    def receive(self, seconds: float | None = None) -> Any:
        """Raises `Empty` after that long, and `EOFError` once the other process has gone."""
        return pickle.loads(self._heard.get(timeout=seconds))

    def close(self) -> None:
        with suppress(OSError):
            self._outgoing.close()


# In the worker, its line to the process that started it.
_caller: _Line | None = None


@dataclass(frozen=True)
class _Running:
    process: subprocess.Popen[bytes]
    line: _Line
    # All its temporary files, which a killed process cannot remove.
    scratch: str


class Worker:
    """It takes one call at a time. `stop` may come from any thread."""

    def __init__(self, warm_up: Callable[[], object] | None = None) -> None:
        self._warm_up = warm_up
        self._running: _Running | None = None
        self._changing = threading.RLock()

    def start(self) -> _Running:
        with self._changing:
            if self._running and self._running.process.poll() is None:
                return self._running
            self.stop()
            scratch = tempfile.mkdtemp(prefix="vttbridge-")
            process = _launched(scratch)
            assert process.stdin and process.stdout
            self._running = _Running(process, _Line(process.stdout, process.stdin), scratch)
            self._running.line.send(self._warm_up)
            return self._running

    def stop(self) -> None:
        with self._changing:
            if running := self._running:
                self._running = None
                running.process.kill()
                running.process.wait()
                running.line.close()
                shutil.rmtree(running.scratch, ignore_errors=True)

    def call(
        self,
        work: Callable[[], Result],
        on_report: Callable[..., None] = lambda *_: None,
        gives_up: Callable[[], bool] = lambda: False,
    ) -> Result:
        """`work` must be picklable. Raises `InputError` for any fault in it, and `Ended`."""
        if gives_up():
            raise Ended
        line = self.start().line

        def received() -> Any:
            while True:
                with suppress(Empty):
                    return line.receive(_GLANCE_SECONDS)
                if gives_up():
                    raise EOFError

        try:
            line.send(work)
            while (answer := received())[0] == "report":
                on_report(*answer[1])
                line.send(None)
        except (EOFError, OSError) as error:
            self.stop()
            raise Ended from error
        if answer[0] == "faults":
            raise InputError(answer[1])
        result: Result = answer[1]
        return result


def _launched(scratch: str) -> subprocess.Popen[bytes]:
    """Out of reach of Ctrl+C and of the terminal's closing: it ends with its caller, and tidies up."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM, scratch],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,
        creationflags=flags,
    )


def report(*news: object) -> None:
    """From the work to its caller's `on_report`, for which it waits."""
    if _caller:
        _caller.send(("report", news))
        _caller.receive()


def serve() -> None:
    global _caller
    tempfile.tempdir = scratch = sys.argv[1]

    def end(*_: object) -> None:
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)

    signal.signal(signal.SIGTERM, end)
    _caller = _Line(_taken_over(0, "rb"), _taken_over(1, "wb"), end)
    with suppress(EOFError, OSError):
        if warm_up := _caller.receive():
            _outcome(warm_up)
        while True:
            _caller.send(_outcome(_next_work(_caller)))
    end()


def _taken_over(descriptor: int, mode: str) -> IO[bytes]:
    """A standard stream, for our messages alone. A library that uses it finds nothing there."""
    own = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return own


def _next_work(caller: _Line) -> Any:
    with suppress(Empty):
        return caller.receive(_GLANCE_SECONDS)
    # A page's boxes are collected when nobody waits.
    gc.collect()
    return caller.receive()


def _outcome(work: Callable[[], object]) -> tuple[str, Any]:
    try:
        return "result", work()
    except InputError as error:
        return "faults", error.problems
    except Unreadable as error:
        return "faults", [error.problem]
    except RulesError as error:
        return "faults", [problem_of(error)]
    except OSError as error:
        return "faults", [Problem(Where(str(error.filename or "")), cause_of(error))]
    except Exception:
        traceback.print_exc()
        text = message("Something went wrong in vttbridge itself, and nothing was saved. Its terminal has the details.")
        return "faults", [Problem(Where(), text)]
