import json
import subprocess
import zipfile

import pytest

from tests.support import ROOT, cli, tree, write_files

MODULE = "modules/vttbridge-mega-t"
HOLD_PACK = """
import { ClassicLevel } from "classic-level";
const pack = new ClassicLevel(process.argv[1]);
await pack.open();
console.log("open");
// The listener keeps the pack alive: once collected as garbage, it would let go of its lock.
process.stdin.on("end", () => pack.close()).resume();
"""


@pytest.fixture
def campaign(tmp_path):
    return write_files(tmp_path / "campaign", {"campaign.yaml": "game: mega\ntitle: T"})


def install(campaign, folder):
    return cli("export", "foundry", campaign, "--install", folder)


def test_installing_replaces_only_our_own(campaign, tmp_path):
    theirs = {
        "Data/modules/other/module.json": b"{}",
        "Data/worlds/w/world.json": b"{}",
        f"Data/{MODULE}/map.png": b"x",
    }
    write_files(tmp_path, theirs)
    for _ in range(2):
        assert install(campaign, tmp_path).stderr == ""
    files = tree(tmp_path)
    assert files.items() >= theirs.items()
    assert {"Data/systems/vttbridge-mega/system.json", f"Data/{MODULE}/packs/weapons/CURRENT"} <= files.keys()
    assert not [path for path in files if path.endswith(".zip")]


def test_a_strangers_package_of_the_same_name_is_refused(campaign, tmp_path):
    write_files(tmp_path, {f"Data/{MODULE}/module.json": '{"authors": [{"name": "Someone"}]}'})
    result = install(campaign, tmp_path / "Data")
    assert (result.exit_code, "not made by vttbridge" in result.stderr) == (1, True)
    assert not (tmp_path / "Data/systems").exists()


def test_a_folder_that_is_not_foundrys_is_refused(campaign):
    assert "not Foundry’s Data folder" in install(campaign, campaign).stderr


@pytest.mark.posix("Node")
def test_it_refuses_while_foundrys_database_library_has_a_pack_open(campaign, tmp_path):
    data = tmp_path / "Data"
    data.mkdir()
    install(campaign, data)
    fresh = tree(data)
    command = ["node", "--input-type=module", "-e", HOLD_PACK, str(data / MODULE / "packs/weapons")]
    with subprocess.Popen(command, cwd=ROOT / "tests/node", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"open\n"
        opened = tree(data)
        result = install(campaign, data)
        assert (result.exit_code, "Foundry has these packs open" in result.stderr) == (1, True)
        assert tree(data) == opened
    assert install(campaign, data).exit_code == 0
    assert tree(data) == fresh


def test_hosting_links(campaign, tmp_path):
    assert cli("export", "foundry", campaign, "-o", tmp_path, "--base-url", "https://example.org/vtt/").exit_code == 0
    manifest = json.loads(zipfile.ZipFile(tmp_path / f"{MODULE}.zip").read("vttbridge-mega-t/module.json"))
    assert manifest["manifest"] == f"https://example.org/vtt/{MODULE}/module.json"
    assert manifest["download"] == f"https://example.org/vtt/{MODULE}.zip"
    assert (
        manifest["relationships"]["systems"][0]["manifest"]
        == "https://example.org/vtt/systems/vttbridge-mega/system.json"
    )
    assert cli("export", "foundry", campaign, "--base-url", "example.org").exit_code == 2


def test_a_change_under_the_same_version_is_a_warning(campaign, tmp_path):
    def warnings(settings):
        write_files(campaign, {"campaign.yaml": f"game: mega\ntitle: T\n{settings}"})
        return cli("export", "foundry", campaign, "-o", tmp_path / "out").stderr

    assert warnings("") == warnings("") == ""
    assert "version is still 1.0.0" in warnings("weapons: {knife: 2}")
    assert warnings("weapons: {knife: 3}\nversion: 1.1") == ""


def test_a_second_install_speaks_of_the_refresh_and_of_an_old_zip(campaign, tmp_path):
    (systems := tmp_path / "Data/systems").mkdir(parents=True)
    assert "create a world" in install(campaign, systems).stdout
    assert [path.name for path in systems.iterdir()] == ["vttbridge-mega"]
    write_files(tmp_path, {f"Data/{MODULE}.zip": b"PK"})
    again = install(campaign, tmp_path)
    assert "refresh" in again.stdout and "create a world" not in again.stdout
    assert "holds your secrets" in again.stderr


def test_what_is_copied_by_hand_holds_no_zip(campaign, tmp_path):
    said = cli("export", "foundry", campaign, "-o", tmp_path / "out").stdout
    assert MODULE in said and "Data/modules" in said
    zips = [path for path in tree(tmp_path / "out") if path.endswith(".zip")]
    assert sorted(zips) == ["zips/vttbridge-mega-t.zip", "zips/vttbridge-mega.zip"]
