"""Workers are new interpreters, on Linux as elsewhere."""

import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from tests.support import MEGA_FIGHTER, campaign_of, write_files
from tests.targets.print.kit import printed
from vttbridge.building import crew, jobs
from vttbridge.building.crew import Crew
from vttbridge.building.worker import Ended, Worker
from vttbridge.problems import InputError, Problems
from vttbridge.targets.print.printing import printing
from vttbridge.targets.print.sheet import sheets_page
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Unfinished

CAMPAIGN = {"campaign.yaml": "game: mega\ntitle: T", "characters/a.yaml": MEGA_FIGHTER}
# It has no `if __name__ == "__main__"`. It takes no work from the queue, so a worker does it all.
SCRIPT = """
import os, vttbridge
from vttbridge.building import crew
vars(os).pop("fork", None)
print("script")
crew.cores, crew.Crew.result = lambda: 2, lambda self, answer: answer.result(60)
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


@pytest.mark.parametrize(("cores", "works", "workers"), [(8, 0, 0), (8, 1, 0), (1, 50, 0), (8, 3, 1), (8, 50, 3)])
def test_only_enough_work_starts_workers(monkeypatch, cores, works, workers):
    started = []
    monkeypatch.setattr(crew, "cores", lambda: cores)
    monkeypatch.setattr(Crew, "_feed", lambda self, worker: started.append(worker))
    with Crew() as team:
        answers = [team.submit(partial(str, number)) for number in range(works)]
        assert list(map(team.result, answers)) == list(map(str, range(works)))
    assert len(started) == workers


def test_work_does_not_pile_up():
    done = []
    with Crew() as team:
        for number in range(100):
            team.submit(partial(done.append, number))
    assert done == list(range(88))


@pytest.fixture
def team(monkeypatch):
    monkeypatch.setattr(crew, "cores", lambda: 2)
    with Crew() as team:
        yield team


def test_a_worker_that_cannot_start_holds_nothing_up(team, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    assert [team.result(answer) for answer in [team.submit(os.getpid) for _ in range(3)]] == [os.getpid()] * 3


@pytest.mark.parametrize(
    ("work", "said"), [(partial(os._exit, 9), "was killed"), (partial(os.mkdir, "no/such/folder"), "no/such/folder")]
)
def test_a_workers_fault_or_death_ends_the_run(team, monkeypatch, work, said):
    monkeypatch.setattr(Crew, "_help", lambda self: time.sleep(0.01))
    team.hire()
    with pytest.raises(InputError, match=said):
        jobs.made_by(team, [("job", lambda: Unfinished([work], Made))], Problems())


def test_a_long_documents_volumes_are_bound_as_one_process_would_bind_them(team, monkeypatch):
    campaign = campaign_of("d20")
    page = partial(sheets_page, campaign, campaign.characters[:3])
    monkeypatch.setattr("vttbridge.targets.print.sheet._SHEETS_A_VOLUME", 1)
    alone = printed(campaign, "x.pdf", page)
    monkeypatch.setattr(Crew, "_help", lambda self: time.sleep(0.01))
    assert jobs.made_by(team, [("job", partial(printing, campaign, "x.pdf", page))], Problems()) == [alone]


def test_a_script_with_no_guard_runs_once_and_gets_a_workers_help(tmp_path):
    write_files(tmp_path / "campaign", CAMPAIGN)
    write_files(tmp_path, {"script.py": SCRIPT})
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    assert (done.returncode, done.stdout) == (0, "script\n"), done.stderr
