import queue
import signal
import subprocess
import sys
import threading

from tests.support import MEGA_FIGHTER, NO_PANGO, run_process, tree, write_files

CAMPAIGN = {
    "campaign.yaml": "game: mega\ntitle: T",
    "characters/a.yaml": MEGA_FIGHTER + "weapons: [pistol]",
    "characters/b.yaml": MEGA_FIGHTER.replace("Maëlle", "Bob") + "role: npc",
}
# Says how many jobs were due, and whether WeasyPrint was needed. One core keeps the work in that process.
TELL = """
import atexit, os, sys
os.sched_getaffinity = lambda _: {0}
from vttbridge.output import jobs
make_all = jobs.workers.run_all
def telling(work):
    print("jobs:", len(work))
    return make_all(work)
jobs.workers.run_all = telling
atexit.register(lambda: print("weasyprint:", "weasyprint" in sys.modules))
"""


def build(folder, output, prelude=TELL):
    done = run_process("build", folder, "-o", output, prelude=prelude)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_only_what_changed_is_made_again_and_the_result_is_that_of_a_clean_build(tmp_path):
    folder, output = write_files(tmp_path / "campaign", CAMPAIGN), tmp_path / "out"
    # Pages that had to be HTML are made again once there is Pango.
    build(folder, output, NO_PANGO)
    assert "jobs: 7" in build(folder, output)
    unchanged = build(folder, output)
    assert ("jobs: 0" in unchanged, "weasyprint: False" in unchanged) == (True, True)

    # Bob's sheet and the roster, then the module, the compendium and the interactive screen.
    write_files(folder, {"characters/b.yaml": CAMPAIGN["characters/b.yaml"] + "\nwounds: [light]"})
    assert "jobs: 5" in build(folder, output)
    # The screen, the cards, the bearer's sheet and the tracker, and those last three.
    write_files(folder, {"weapons.yaml": "pistol: 6"})
    assert "jobs: 7" in build(folder, output)
    (output / "print/blank-sheet.pdf").unlink()
    assert "jobs: 1" in build(folder, output)

    build(folder, tmp_path / "clean", prelude="")
    assert tree(output) == tree(tmp_path / "clean")


def test_the_fight_commands_and_check_never_import_weasyprint():
    for command in (["scores", "linh-morvan"], ["odds", "linh-morvan", "le-sonneur"], ["check", "mage"]):
        assert "weasyprint: False" in run_process(*command, prelude=TELL).stdout


def test_watching_rebuilds_on_save_and_survives_a_broken_file(tmp_path):
    folder, lines = write_files(tmp_path, CAMPAIGN), queue.Queue()
    code = f"{NO_PANGO}\nimport signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\nimport vttbridge.__main__"
    command = [sys.executable, "-c", code, "build", "--watch"]

    def next_build():
        return "".join(iter(lambda: lines.get(timeout=60), "Watching for changes. Press Ctrl+C to stop.\n"))

    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8"
    ) as watcher:
        threading.Thread(target=lambda: list(map(lines.put, watcher.stderr)), daemon=True).start()
        try:
            assert "error" not in next_build()
            write_files(folder, {"weapons.yaml": "- name: ["})
            assert "weapons.yaml:1: error" in next_build()
            write_files(folder, {"weapons.yaml": "- {name: Zapper, bonus: 2, class: energy, skill: shooting}"})
            assert "error" not in next_build()
            assert b"Zapper" in (folder / "dist/compendium.json").read_bytes()
            watcher.send_signal(signal.SIGINT)
            assert watcher.wait(60) == 0
        finally:
            watcher.kill()
