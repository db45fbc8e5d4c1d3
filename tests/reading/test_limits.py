"""Past a limit the refusal names it, within a cap on memory and on processor time."""

import io
import zipfile

import pytest

from tests.support import MEGA_FIGHTER, run_process, write_files

CAPS = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30,) * 2); resource.setrlimit(resource.RLIMIT_CPU, (30, 30))"


def zip_bomb():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (101 * 2**20))
    return buffer.getvalue()


def weapons(count):
    return "name;bonus;class;skill\n" + "".join(f"Gun {number};1;energy;shooting\n" for number in range(count))


def roster(count):
    return "name;reflex;adaptation;strength;constitution\n" + "".join(
        f"Guard {number};5;5;5;5\n" for number in range(count)
    )


PAST = {
    "20 MB": ("weapons.csv", lambda: b"x" * (20 * 2**20 + 1)),
    "100 MB": ("weapons.xlsx", zip_bomb),
    "20,000 entries": ("weapons.csv", lambda: weapons(20_001)),
    "2,000 characters": ("characters/a.csv", lambda: roster(2_001)),
    "32 levels": ("weapons.yaml", lambda: "[" * 1_000_000),
    "1,000,000 values": (
        "weapons.yaml",
        lambda: "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
    ),
    "5,000,000 cells": ("weapons.csv", lambda: "name;bonus\n" + ";" * 19_000_000),
    "200 letters": ("weapons.csv", lambda: f"name;bonus\n{'n' * 201};1"),
    "20,000 letters": ("characters/a.yaml", lambda: MEGA_FIGHTER + "notes: " + "word " * 2_000_000),
}


def check(folder, files):
    return run_process("check", write_files(folder, {"campaign.yaml": "game: mega\ntitle: T"} | files), prelude=CAPS)


@pytest.mark.parametrize("limit", PAST)
def test_past_a_limit(limit, tmp_path):
    name, content = PAST[limit]
    done = check(tmp_path, {name: content()})
    assert done.returncode == 1
    assert limit in done.stderr
    assert "Traceback" not in done.stderr


def test_at_the_limits(tmp_path):
    done = check(tmp_path, {"weapons.csv": weapons(20_000), "characters/a.csv": roster(2_000)})
    assert (done.returncode, done.stderr) == (0, "")
    assert "Weapons: 20015. Armour: 3. Characters: 2000." in done.stdout
