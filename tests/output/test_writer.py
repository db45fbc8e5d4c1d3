import json
from dataclasses import replace

import pytest

from tests.support import campaign_of, tree, write_files
from vttbridge.building import jobs
from vttbridge.problems import InputError, Problems
from vttbridge.targets.shared.made import Made


def run(folder, files, campaign=None, command="build", databases=()):
    """Returns the warnings."""
    problems = Problems()
    job = jobs.Job("all", lambda: Made(files, databases=list(databases)))
    jobs.run([jobs.Plan(campaign or campaign_of("mega"), folder, command, [job])], problems)
    return [problem.line("en") for problem in problems.found]


def visible(folder):
    return {path: data for path, data in tree(folder).items() if not path.startswith(".")}


def test_only_what_a_build_wrote_is_removed(tmp_path):
    run(tmp_path, {"sheets/a.pdf": b"a", "sheets/b.pdf": b"b", "old/c.pdf": b"c"})
    run(tmp_path, {"other.txt": b"o"}, command="export")
    write_files(tmp_path, {"sheets/mine.pdf": "mine"})
    assert run(tmp_path, {"sheets/a.pdf": b"A"}) == []
    assert visible(tmp_path) == {"sheets/a.pdf": b"A", "sheets/mine.pdf": b"mine", "other.txt": b"o"}
    assert not (tmp_path / "old").exists()


def test_a_pdf_that_the_user_changed_is_never_lost(tmp_path):
    run(tmp_path, {"a.pdf": b"a", "b.pdf": b"b"})
    write_files(tmp_path, {"a.pdf": "filled a", "b.pdf": "filled b"})
    assert len(run(tmp_path, {"a.pdf": b"a"})) == 2
    assert visible(tmp_path) == {"a.pdf": b"a", "a.kept.pdf": b"filled a", "b.pdf": b"filled b"}


def test_a_database_is_replaced_whole_but_for_foreign_files(tmp_path):
    run(tmp_path, {"pack/CURRENT": b"1", "pack/000005.ldb": b"1"}, databases=["pack"])
    write_files(tmp_path, {"pack/000009.log": "opened since", "pack/notes.txt": "mine"})
    run(tmp_path, {"pack/CURRENT": b"2"}, databases=["pack"])
    assert visible(tmp_path) == {"pack/CURRENT": b"2", "pack/notes.txt": b"mine"}


def test_a_vanished_id_is_a_warning(tmp_path):
    campaign = campaign_of("mega")
    run(tmp_path, {}, campaign)
    (warning,) = run(tmp_path, {}, replace(campaign, characters=campaign.characters[1:]))
    assert "characters/brunehaut-sept" in warning


def test_a_forged_record_deletes_nothing_outside(tmp_path):
    write_files(tmp_path, {"precious.txt": "a"})
    run(tmp_path / "out", {"a.txt": b"a"})
    record = tmp_path / "out/.vttbridge.json"
    record.write_text(record.read_text().replace('"a.txt"', json.dumps("../precious.txt")))
    run(tmp_path / "out", {})
    assert (tmp_path / "precious.txt").exists()


@pytest.mark.posix("symbolic links")
def test_a_link_in_the_output_is_not_written_through(tmp_path):
    write_files(tmp_path, {"elsewhere/a.txt": "mine", "out/.keep": ""})
    (tmp_path / "out/print").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(InputError, match="outside the output folder"):
        run(tmp_path / "out", {"print/a.txt": b"new"})
    assert tree(tmp_path / "elsewhere") == {"a.txt": b"mine"}


def test_a_failure_half_way_undoes_the_rest(tmp_path):
    run(tmp_path, {"a.txt": b"old"})
    write_files(tmp_path, {"print": "a file, where a folder is needed"})
    before = tree(tmp_path)
    with pytest.raises(InputError, match="where a folder is needed"):
        run(tmp_path, {"a.txt": b"new", "new/b.txt": b"b", "print/c.txt": b"c"})
    assert tree(tmp_path) == before
