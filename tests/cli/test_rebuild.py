import os
import queue
import re
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from tests.support import MEGA_FIGHTER, NO_PANGO, run_process, tree, write_files

CAMPAIGN = {
    "campaign.yaml": "game: mega\ntitle: T",
    "characters/a.yaml": MEGA_FIGHTER + "role: pc\nweapons: [pistol]",
    "characters/b.yaml": MEGA_FIGHTER.replace("Maëlle", "Bob") + "role: npc",
}
# Says which jobs were made, and whether WeasyPrint was needed. One core keeps the work in that process.
TELL = """
import atexit, sys
from vttbridge.building import crew, jobs
crew.cores = lambda: 1
part_of = jobs.writer.part_of
jobs.writer.part_of = lambda made, job: print("due:", job.name) or part_of(made, job)
atexit.register(lambda: print("weasyprint:", "weasyprint" in sys.modules))
"""
WITH_A_WORKER = "from vttbridge.building import crew; crew.cores = lambda: 2"
OF_EVERYTHING = {"Foundry module", "compendium.json", "screen.html"}


def build(folder, output, prelude=TELL):
    with tempfile.TemporaryDirectory() as scratch:
        done = run_process("build", folder, "-o", output, prelude=prelude, env=os.environ | {"TMPDIR": scratch})
        # Windows holds a font's file until the process ends, so a later run removes those.
        left = [path for path in Path(scratch).iterdir() if sys.platform != "win32" or "fonts" not in path.name]
        assert (done.returncode, left) == (0, []), done.stderr
    return done.stdout


def due(said):
    return set(re.findall("^due: (?:print/)?(.*)", said, re.MULTILINE))


def test_only_what_changed_is_made_again_and_the_result_is_that_of_a_clean_build(tmp_path):
    folder, output = write_files(tmp_path / "campaign", CAMPAIGN), tmp_path / "out"
    # Pages that had to be HTML are made again once there is Pango.
    pages = due(build(folder, output, NO_PANGO + TELL)) - OF_EVERYTHING - {"Foundry system"}
    assert due(build(folder, output)) == pages > {"screen", "cards"}
    unchanged = build(folder, output)
    assert (due(unchanged), "weasyprint: False" in unchanged) == (set(), True)

    write_files(folder, {"characters/b.yaml": CAMPAIGN["characters/b.yaml"] + "\nwounds: [light]"})
    # Only her sheet shows it.
    write_files(folder, {"characters/a.yaml": CAMPAIGN["characters/a.yaml"] + "\nequipment: [Rope]"})
    assert due(build(folder, output)) == {"sheets/maelle", "sheets/bob", "roster", "npc-cards", *OF_EVERYTHING}
    write_files(folder, {"weapons.yaml": "pistol: 6"})
    (output / "print/blank-sheet.pdf").unlink()
    # Neither the tracker nor her standee shows a weapon's figures.
    of_the_bearer = {"sheets/maelle", "character-cards"}
    assert due(build(folder, output)) == {"blank-sheet", "screen", "summary", "cards", *of_the_bearer, *OF_EVERYTHING}

    build(folder, tmp_path / "clean", WITH_A_WORKER)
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
            if sys.platform != "win32":
                watcher.send_signal(signal.SIGINT)
                assert watcher.wait(60) == 0
        finally:
            watcher.kill()
