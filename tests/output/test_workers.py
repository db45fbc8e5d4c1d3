"""Workers are new interpreters, on Linux as elsewhere."""

import os
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

import pytest

from tests.support import MEGA_FIGHTER, NO_PANGO, write_files
from vttbridge.building import crew, jobs, kit
from vttbridge.building.crew import Piece
from vttbridge.building.worker import Ended, Worker
from vttbridge.problems import InputError
from vttbridge.reading.campaign.loader import Overrides

CAMPAIGN = {"campaign.yaml": "game: mega\ntitle: T", "characters/a.yaml": MEGA_FIGHTER}
# It has no `if __name__ == "__main__"`. Its first job waits until a worker has made another.
SCRIPT = f"""{NO_PANGO}
import os, threading, vttbridge
from vttbridge.building import crew
vars(os).pop("fork", None)
print("script")
helped, call, run_all = threading.Event(), crew.Worker.call, crew.run_all
def calling(*arguments, **options):
    if result := call(*arguments, **options):
        helped.set()
    return result
def waiting(*arguments):
    for result in run_all(*arguments):
        assert helped.wait(60)
        yield result
crew.cores, crew.Worker.call, crew.run_all = lambda: 2, calling, waiting
vttbridge.build("campaign", "out")
"""


@pytest.fixture
def worker():
    yield (worker := Worker())
    worker.stop()


def test_a_worker_that_dies_is_replaced_and_leaves_nothing(worker):
    scratch = Path(worker.start().scratch)
    with pytest.raises(Ended):
        worker.call(partial(os._exit, 1))
    assert not scratch.exists()
    assert worker.call(os.getpid) == worker.start().process.pid


def test_a_worker_is_deaf_to_the_terminal_and_the_current_folder_and_ends_with_its_caller(
    worker, tmp_path, monkeypatch
):
    monkeypatch.chdir(write_files(tmp_path, {"pickle.py": "raise SystemExit", "site/sitecustomize.py": "print('hi')"}))
    monkeypatch.setattr(sys, "path", [str(tmp_path / "site"), *filter(None, sys.path)])
    running = worker.start()
    assert sys.platform == "win32" or os.getsid(running.process.pid) != os.getsid(0)
    assert worker.call(partial(print, "noise", flush=True)) is None
    running.line.close()
    # Windows holds its fonts until it has ended, so there only its caller can tidy up.
    assert running.process.wait(60) == 0 and (sys.platform == "win32" or not Path(running.scratch).exists())


@pytest.mark.parametrize(
    ("cores", "efforts", "workers"),
    [(8, [], 0), (8, [1] * 3 + [0] * 4, 0), (8, [50], 0), (1, [1] * 50, 0), (8, [1] * 4, 1), (8, [1] * 50, 3)],
)
def test_only_enough_work_starts_workers(monkeypatch, cores, efforts, workers):
    monkeypatch.setattr(crew, "cores", lambda: cores)
    assert crew.workers_for([Piece(int, int, effort) for effort in efforts]) == workers


def shared(monkeypatch, elsewhere, warm_up=int):
    """This process is kept busy until the worker has been stopped, so the other two pieces are offered to that."""
    stopped, stop = threading.Event(), Worker.stop

    def stopping(worker):
        if worker._running:
            stopped.set()
        stop(worker)

    monkeypatch.setattr(crew, "cores", lambda: 2)
    monkeypatch.setattr(Worker, "stop", stopping)
    pieces = [Piece(partial(stopped.wait, 60)), *(Piece(lambda: "here", work, 3) for work in elsewhere)]
    return [result for _, result in sorted(crew.run_all(pieces, warm_up))]


def test_what_a_worker_declines_is_done_here(monkeypatch):
    assert shared(monkeypatch, [partial(str, "there"), type(None)]) == [True, "there", "here"]


def test_a_worker_that_cannot_start_holds_nothing_up(monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    monkeypatch.setattr(crew, "cores", lambda: 2)
    assert dict(crew.run_all([Piece(lambda: "here", int, 3)] * 2, int)) == {0: "here", 1: "here"}


@pytest.mark.parametrize(
    ("work", "error"),
    [(partial(os._exit, 9), Ended), (partial(os.mkdir, "no/such/folder"), InputError)],
)
def test_a_workers_fault_or_death_ends_the_run(monkeypatch, work, error):
    with pytest.raises(error):
        shared(monkeypatch, [work, work])


def test_a_worker_declines_what_was_saved_since_the_plan(tmp_path):
    plan = kit.load_plan(write_files(tmp_path, CAMPAIGN), tmp_path / "out", Overrides())
    write_files(tmp_path, {"characters/a.yaml": MEGA_FIGHTER + "notes: later"})
    made = {job.name: jobs._piece(plan, job).elsewhere() for job in plan.jobs if job.name[:6] != "print/"}
    assert [name for name, output in made.items() if output] == ["Foundry system"]


def test_a_script_with_no_guard_runs_once_and_gets_a_workers_help(tmp_path):
    write_files(tmp_path / "campaign", CAMPAIGN)
    write_files(tmp_path, {"script.py": SCRIPT})
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stdout) == (0, "script\n"), done.stderr
