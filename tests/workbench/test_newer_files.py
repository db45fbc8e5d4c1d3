"""A form is saved after its file has changed."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import campaign_of, write_files
from tests.workbench.bench import Client, bench_of
from vttbridge.reading.formats.disk import respelt
from vttbridge.workbench.watching import follow_disk

ROSTER = ";Basile;Garde\nRéflexe;5;4\nAdaptation;5;4\nForce;2;3\nConstitution;5;5\n"
ANNE = "nom: Anne\ncaractéristiques: {réflexe: 5, adaptation: 5, force: 2, constitution: 5}\n"
FILES = {
    "campaign.yaml": "jeu: mega\ntitre: t\nlangue: fr\n",
    "armes.csv": "Nom;Bonus;Classe;Compétence\nFouet;1;masse;armes blanches\n",
    "personnages/groupe.csv": ROSTER,
    "personnages/anne.yaml": ANNE,
}
STRONGER = {"characteristics/strength": "6"}


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path, FILES)


def strength(folder, id_):
    return next(one for one in campaign_of(folder).characters if one.id == id_).characteristics["strength"]


def test_an_edit_stands_over_a_roster_cell_that_changed_meanwhile(folder):
    client = Client(folder)
    shown = client.revision
    write_files(folder, {"personnages/groupe.csv": ROSTER.replace("Force;2", "Force;4")})
    client.reload()
    client.post("/api/characters/save", revision=shown, id="basile", changes=STRONGER)
    assert strength(folder, "basile") == 6
    assert "force: {avant: 4, après: 6}" in (folder / "personnages/groupe.csv.edits.yaml").read_text(encoding="utf-8")


def test_two_tabs_that_edit_one_spreadsheet_cell_keep_both_versions(folder):
    client = Client(folder)
    edit = {"revision": client.revision, "table": "weapons"}
    assert not client.post("/api/gear/save", **edit, changes={"fouet": {"cells": {"bonus": "2"}}})["isConflict"]
    assert not client.post("/api/gear/save", **edit, changes={"fouet": {"cells": {"notes": "Long"}}})["isConflict"]
    assert client.post("/api/gear/save", **edit, changes={"fouet": {"cells": {"bonus": "3"}}})["isConflict"]
    assert "après: 2" in (folder / "armes.csv.edits.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("is_newer", [True, False])
def test_a_draft_that_outlives_a_restart_is_set_aside_only_for_a_newer_file(folder, is_newer):
    began = time.time() + (-60 if is_newer else 60)
    edit = {"revision": "of an earlier run", "began": began}
    client = Client(folder)
    assert client.post("/api/characters/save", **edit, id="anne", changes=STRONGER)["isConflict"] == is_newer
    assert strength(folder, "anne") == (2 if is_newer else 6)
    assert client.post("/api/look", **edit, changes={"title": "u"})["isConflict"] == is_newer


def test_a_field_that_a_french_file_lacks_gets_its_french_name(folder):
    Client(folder).post("/api/characters/save", id="anne", changes={"skills/blades": "3"})
    assert "compétences:" in (folder / "personnages/anne.yaml").read_text(encoding="utf-8")


def test_a_figure_that_the_game_assumes_is_warned_of(tmp_path):
    client = Client(write_files(tmp_path, {"campaign.yaml": "game: mage\ntitle: t\n"}))
    client.post("/api/gear/save", table="armour", changes={"+1": {"cells": {"name": "Silk", "defence": "1"}}})
    (warning,) = client.bench.workspace.current.loaded.problems.found
    assert warning.text.en.endswith("0 is assumed.")


def test_an_encounter_without_foes_is_refused_in_the_page_s_words(folder):
    assert Client(folder).refused("/api/encounter", changes={"name": "Rixe"}).startswith("Add a foe")


def test_an_undo_says_when_it_breaks_the_campaign_or_does_nothing(folder):
    client = Client(folder)
    cells = {"name": "Épieu", "bonus": "2"}
    step = client.post("/api/gear/save", table="weapons", changes={"+1": {"cells": cells}})["step"]
    client.post("/api/characters/save", id="anne", changes={"weapons": [{"id": "epieu"}]})
    assert "now has an error" in client.post("/api/undo", step=step)["label"]
    assert "already undone" in client.post("/api/undo", step=step)["label"]


def test_a_folder_that_comes_back_is_read_again(tmp_path):
    folder = write_files(tmp_path / "campaign", FILES)
    away = folder.rename(tmp_path / "away")
    bench = bench_of(folder)
    away.rename(folder)

    async def watch():
        watching = asyncio.create_task(follow_disk(bench))
        while not bench.workspace.current.contents:
            await asyncio.sleep(0.05)
        bench.is_closing = True
        await watching

    # The browser has this thread's event loop.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, asyncio.wait_for(watch(), 60)).result()
    assert bench.workspace.current.campaign.title.fr == "t"


@pytest.mark.posix("symbolic links")
def test_a_change_is_placed_in_the_folder_however_the_system_spells_that(tmp_path):
    """A link stands in for a disk that takes a name in any case, as macOS's does."""
    (on_disk := tmp_path / "Été").mkdir()
    (typed := tmp_path / "été").symlink_to(on_disk)
    assert respelt(on_disk / "gone/a.yaml", typed) == typed / "gone/a.yaml"
    assert respelt(tmp_path / "other/a.yaml", typed) == tmp_path / "other/a.yaml"
