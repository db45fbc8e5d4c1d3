"""Runs that are killed, refused by the disk, or raced. Each is a fork of this process, with its fault set up inside."""

import errno
import os
import random
import resource
import shutil
import signal
import sys
import tempfile
import traceback
from functools import cache, partial
from itertools import count
from pathlib import Path

import pytest
import typer

from tests.support import NO_PANGO, campaign_of, cli, run_process, tree, write_files
from vttbridge.building.writer import writing
from vttbridge.cli.app import app
from vttbridge.cli.running import run_plans
from vttbridge.cli.terminal import reporting
from vttbridge.targets.foundry import leveldb
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Job, Plan

KILLED = -signal.SIGKILL
NOBODY = 65534
CHANGES = ("write", "os.mkdir", "os.link", "os.rename", "os.remove", "os.rmdir")
FULL = "The disk is full."
TOO_LARGE = "larger than the system allows"


def pack(name, text, number=5):
    return {f"packs/{name}/{file}": f"{text} {file}".encode() for file in ("CURRENT", "MANIFEST-2", f"{number}.ldb")}


# From one to the next, a sheet and a pack change, a character and a pack depart, and a character arrives.
OLD = (
    {"same.pdf": b"same", "sheets/a.pdf": b"old a", "sheets/b.pdf": b"old b"}
    | pack("gear", "old")
    | pack("npcs", "old")
)
NEW = {"same.pdf": b"same", "sheets/a.pdf": b"new a", "sheets/c.pdf": b"new c"} | pack("gear", "new", 7)
NEWER = {"same.pdf": b"same", "sheets/a.pdf": b"newer a"} | pack("gear", "newer")
MINE = {"packs/gear/notes.txt": b"mine"}
campaign = cache(partial(campaign_of, "mega"))


def build(folder, files, command="build"):
    made = Made(files, databases=sorted({path.rpartition("/")[0] for path in files if path.startswith("packs/")}))
    with reporting() as problems:
        # Or it would be that of the last command that a test has run.
        problems.language = "en"
        run_plans([Plan(campaign(), folder, command, [Job("all", lambda: made)])], problems)
    return folder


def command(*arguments):
    app(list(map(str, arguments)), prog_name="vttbridge")


def start(work, fault=lambda: None):
    """Returns a function that waits for the exit status and the messages."""
    campaign()
    heard, told = os.pipe()
    if pid := os.fork():
        os.close(told)

        def finish():
            with os.fdopen(heard, encoding="utf-8") as messages:
                said = messages.read()
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            assert "Traceback" not in said, said
            return status, said

        return finish
    status = 0
    try:
        sys.stdout = sys.stderr = os.fdopen(told, "w", encoding="utf-8", buffering=1)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(60)
        fault()
        work()
    except typer.Exit as end:
        status = end.exit_code
    except SystemExit as end:
        status = end.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def before_each(events, act):
    """`act` is called before each such change to the disk, and halfway through each write."""

    def write_bytes(path, data):
        with path.open("wb", buffering=0) as file:
            file.write(data[: len(data) // 2])
            sys.audit("write", path)
            file.write(data[len(data) // 2 :])

    Path.write_bytes = write_bytes
    sys.addaudithook(lambda event, arguments: act(event, arguments[0]) if event in events else None)


def killed_at(step, inside=""):
    steps = count()

    def act(event, path):
        if str(path).startswith(str(inside)) and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    return partial(before_each, CHANGES, act)


def full_at(step, events=("write", "os.rename", "shutil.copyfile")):
    """One step fails, and then every write."""
    steps = count()

    def act(event, path):
        if (now := next(steps)) == step or (now > step and event == "write"):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return partial(before_each, events, act)


def limited_to(size):
    return partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))


def unprivileged(folder):
    """Root may write anywhere, so it becomes nobody at its first change to the folder, with its imports done."""

    def act(event, path):
        if os.getuid() == 0 and str(path).startswith(str(folder)):
            for each in (folder, *folder.rglob("*")):
                os.chown(each, NOBODY, NOBODY)
            os.setuid(NOBODY)

    return partial(before_each, CHANGES, act)


def units(files):
    """The visible files, with each pack as one."""
    found = {}
    for path, data in files.items():
        if not path.startswith("."):
            found.setdefault(path.rpartition("/")[0] if "packs/" in path else path, {})[path] = data
    return found


def contents(folder):
    assert not (folder / ".vttbridge-staging").exists()
    return {path: data for path, data in tree(folder).items() if path != ".vttbridge.lock"}


def assert_old_or_new(folder, old, new):
    found, old, new = units(tree(folder)), units(old), units(new)
    assert [name for name, unit in found.items() if unit not in (old.get(name), new.get(name))] == []
    # No portable call swaps two folders, so one pack can be absent, between two renames.
    absent = [name for name in old.keys() & new.keys() if name not in found]
    assert absent == [] or (len(absent) == 1 and "packs/" in absent[0])


def prepared(folder, files):
    """With a file of the user's in a pack."""
    folder.mkdir()
    return write_files(build(folder, files), MINE) if files else folder


@pytest.fixture
def reachable():
    """Unlike `tmp_path`, whose parents only their owner may enter."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield Path(folder)


@pytest.mark.parametrize("old", [{}, OLD], ids=["first", "again"])
def test_killed_at_every_step(tmp_path, capsys, old):
    mine = MINE if old else {}
    clean = [(files, contents(build(tmp_path / f"clean{len(files)}", files)) | mine) for files in (NEW, NEWER)]
    for step in count():
        folder = prepared(tmp_path / str(step), old)
        status, _ = start(partial(build, folder, NEW), killed_at(step))()
        assert_old_or_new(folder, old | mine, NEW | mine)
        # The GM may edit the campaign before building again.
        for files, expected in clean:
            assert contents(build(shutil.copytree(folder, tmp_path / f"{step}-{len(files)}"), files)) == expected
        if status != KILLED:
            break
    assert (status, step > 2 * len(NEW), capsys.readouterr().err) == (0, True, "")


def test_killed_twice_and_another_command_between(tmp_path):
    chance, other = random.Random(1), {"other.txt": b"other"}
    clean = contents(build(build(tmp_path / "clean", other, "export"), NEWER)) | MINE
    for attempt in range(6):
        folder = prepared(tmp_path / str(attempt), OLD)
        for last in (40, 12):
            assert start(partial(build, folder, NEW), killed_at(chance.randrange(last - 12, last)))()[0] == KILLED
        assert contents(build(build(folder, other, "export"), NEWER)) == clean


def test_a_filled_sheet_survives_a_kill_at_every_step(tmp_path):
    for step in count():
        folder = write_files(build(tmp_path / str(step), {"a.pdf": b"old"}), {"a.pdf": "filled"})
        status, _ = start(partial(build, folder, {"a.pdf": b"new"}), killed_at(step))()
        assert units(contents(build(folder, {"a.pdf": b"new"}))) == units({"a.pdf": b"new", "a.kept.pdf": b"filled"})
        if status != KILLED:
            break
    assert (status, step > 5) == (0, True)


def test_a_departed_pack_that_foundry_changed_stays_whole(tmp_path, capsys):
    opened = {"packs/npcs/CURRENT": b"opened"}
    build(write_files(build(tmp_path, OLD), opened), NEW)
    assert units(tree(tmp_path))["packs/npcs"] == pack("npcs", "old") | opened
    assert "no longer built" in capsys.readouterr().err


def test_a_real_export_killed_at_random_points(tmp_path):
    assert cli("export", "foundry", "mega", "-o", tmp_path / "clean").exit_code == 0
    clean = contents(tmp_path / "clean")
    # Each file is first written aside, then moved.
    for step in random.Random(2).sample(range(len(units(clean)), 3 * len(units(clean))), 2):
        arguments = ("export", "foundry", "mega", "-o", folder := tmp_path / str(step))
        assert start(partial(command, *arguments), killed_at(step, folder))()[0] == KILLED
        assert_old_or_new(folder, {}, clean)
        assert cli(*arguments).stderr == ""
        assert contents(folder) == clean


def test_a_real_build_killed_in_its_commit(tmp_path):
    def run(folder, fault=""):
        return run_process("build", "mega", "-o", tmp_path / folder, prelude=NO_PANGO + fault).returncode

    fault = """
import os
def kill(event, arguments):
    if event == "os.rename" and "/packs/" in str(arguments[1]):
        os.kill(os.getpid(), 9)
sys.addaudithook(kill)
"""
    assert (run("clean"), run("out", fault)) == (0, KILLED)
    assert 0 < len(units(tree(tmp_path / "out"))) < len(units(tree(tmp_path / "clean")))
    assert_old_or_new(tmp_path / "out", {}, tree(tmp_path / "clean"))
    assert run("out") == 0
    assert contents(tmp_path / "out") == contents(tmp_path / "clean")


@pytest.mark.parametrize("old", [{}, OLD], ids=["first", "again"])
def test_a_disk_that_fills_at_every_step(tmp_path, old):
    clean = contents(build(tmp_path / "clean", NEW)) | (MINE if old else {})
    for step in count():
        before = contents(folder := prepared(tmp_path / str(step), old))
        status, said = start(partial(build, folder, NEW), full_at(step))()
        if status == 0:
            break
        assert (status, FULL in said, str(folder) in said, contents(folder)) == (1, True, True, before)
        assert contents(build(folder, NEW)) == clean
    assert (step > len(NEW), contents(folder)) == (True, clean)


def test_a_file_that_the_system_cuts_short(tmp_path):
    before, large = contents(build(tmp_path / "out", OLD)), NEW | {"sheets/c.pdf": bytes(200_000)}
    status, said = start(partial(build, tmp_path / "out", large), limited_to(100_000))()
    assert (status, TOO_LARGE in said, contents(tmp_path / "out")) == (1, True, before)
    assert contents(build(tmp_path / "out", large)) == contents(build(tmp_path / "clean", large))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(limited_to(36), TOO_LARGE), (limited_to(1000), TOO_LARGE), (full_at(0, ["write"]), FULL)],
    ids=["opening", "filling", "checking"],
)
def test_no_room_where_packs_are_made(tmp_path, monkeypatch, fault, cause):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    status, said = start(partial(command, "export", "foundry", "mega", "-o", tmp_path / "out"), fault)()
    assert (status, cause in said, said.startswith(f"{scratch}: error")) == (1, True, True), said
    assert (list(scratch.iterdir()), units(tree(tmp_path / "out"))) == ([], {})


def test_a_pack_is_whole_or_refused_whatever_the_room(tmp_path):
    records = {b"key": random.Random(3).randbytes(500)}
    clean = leveldb.write(records)

    def write():
        with reporting() as problems, writing(tmp_path, problems):
            assert leveldb.write(records) == clean

    # Between the sizes of the log and of the table, only the table fails.
    ends = [start(write, limited_to(size))() for size in range(480, 720, 20)]
    assert {(status, TOO_LARGE in said) for status, said in ends} == {(1, True), (0, False)}


@pytest.mark.parametrize("locked", [".", "sheets", "packs", "packs/gear", "packs/npcs"])
def test_a_read_only_folder(reachable, tmp_path, locked):
    before = contents(folder := prepared(reachable / "out", OLD))
    (folder / locked).chmod(0o555)
    status, said = start(partial(build, folder, NEW), unprivileged(reachable))()
    assert (status, "read-only" in said, said.startswith(str(folder / locked))) == (1, True, True), said
    assert contents(folder) == before
    (folder / locked).chmod(0o755)
    assert start(partial(build, folder, NEW), unprivileged(reachable))()[0] == 0
    assert contents(folder) == contents(build(tmp_path, NEW)) | MINE


def test_a_read_only_folder_of_the_users_inside_a_pack(reachable, tmp_path):
    mine = {"packs/gear/mine/notes.txt": b"mine"}
    folder = write_files(build(reachable / "out", OLD), mine)
    (folder / "packs/gear/mine").chmod(0o555)
    assert start(partial(build, folder, NEW), unprivileged(reachable))()[0] == 0
    assert contents(folder) == contents(build(tmp_path, NEW)) | mine


def test_a_run_waits_for_another_in_the_same_folder(tmp_path):
    clean = contents(build(tmp_path / "clean", NEWER))
    folder = build(tmp_path / "out", OLD)
    (has_paused, paused), (may_go, go) = os.pipe(), os.pipe()
    renames = count()

    def pause(event, path):
        if next(renames) == 2:
            os.write(paused, b".")
            os.read(may_go, 1)

    first = start(partial(build, folder, NEW), partial(before_each, ["os.rename"], pause))
    os.close(paused)
    assert os.read(has_paused, 1)
    tries = count()

    def release(event, path):
        """Only once the lock has been refused."""
        if next(tries) == 1:
            os.write(go, b".")

    second = start(partial(build, folder, NEWER), partial(before_each, ["fcntl.flock"], release))
    status, said = second()
    os.write(go, b".")
    assert (first()[0], status, "warning" in said, contents(folder)) == (0, 0, False, clean)
    for end in (has_paused, may_go, go):
        os.close(end)


def test_many_runs_at_once_leave_one_of_them_whole(tmp_path):
    versions = (OLD, NEW, NEWER)
    clean = [contents(build(tmp_path / str(number), files)) for number, files in enumerate(versions)]
    runs = [start(partial(build, tmp_path / "out", files)) for files in versions * 3]
    assert {(status, "warning" in said) for status, said in (finish() for finish in runs)} == {(0, False)}
    assert contents(tmp_path / "out") in clean


def test_one_file_killed_refused_or_raced(reachable):
    arguments = ("compile", "mega", "-o", target := reachable / "c.json")
    work = partial(command, *arguments)
    assert cli(*arguments).exit_code == 0
    clean = tree(reachable)
    for step in count():
        target.write_bytes(b"old")
        status, _ = start(work, killed_at(step, reachable))()
        assert target.read_bytes() in (b"old", clean["c.json"])
        assert (cli(*arguments).exit_code, tree(reachable)) == (0, clean)
        if status != KILLED:
            break
    assert (status, step > 2) == (0, True)
    target.write_bytes(b"old")
    faults = [
        (full_at(0), FULL),
        (full_at(1), FULL),
        (limited_to(1000), TOO_LARGE),
        (unprivileged(reachable), "read-only"),
    ]
    for fault, cause in faults:
        reachable.chmod(0o555 if cause == "read-only" else 0o755)
        status, said = start(work, fault)()
        assert (status, cause in said, said.startswith(f"{target}: error")) == (1, True, True), said
        assert tree(reachable) == {"c.json": b"old"}
    reachable.chmod(0o755)
    assert ([finish()[0] for finish in [start(work) for _ in range(3)]], tree(reachable)) == ([0, 0, 0], clean)
