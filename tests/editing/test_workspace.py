"""Drafts are tried unsaved, and no save loses anything."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import MEGA_FIGHTER, campaign_of, write_files
from vttbridge.editing.workspace import Conflict, Workspace
from vttbridge.editing.yaml.line_merge import merged
from vttbridge.language.text import Text
from vttbridge.problems import InputError, Unreadable

SETTINGS, FILE, LABEL = b"game: mega\ntitle: A\npaper: a4\nversion: 1.0.0\n", "campaign.yaml", Text.same("Saved")
RETITLED, NEWER = SETTINGS.replace(b"title: A", b"title: B"), SETTINGS.replace(b"1.0.0", b"2.0.0")
BOTH = RETITLED.replace(b"1.0.0", b"2.0.0")


@pytest.fixture
def workspace(tmp_path):
    return Workspace(write_files(tmp_path, {FILE: SETTINGS, "characters/maelle.yaml": MEGA_FIGHTER}))


def save(workspace, draft, base=None):
    return workspace.save(base or workspace.current, draft, LABEL)


def test_a_draft_is_tried_without_being_written(workspace, tmp_path):
    bob = MEGA_FIGHTER.replace("Maëlle", "Bob").encode()
    draft = {FILE: RETITLED, "characters/maelle.yaml": None, "personnages/new/bob.yaml": bob}
    tried = workspace.current.tried(draft).campaign
    assert (tried.title.en, [one.id for one in tried.characters]) == ("B", ["bob"])
    assert [one.id for one in campaign_of(tmp_path).characters] == ["maelle"]
    save(workspace, draft)
    assert campaign_of(tmp_path).characters == tried.characters


def test_a_save_over_a_newer_file_keeps_both_even_after_a_restart(workspace, tmp_path):
    (tmp_path / FILE).write_bytes(NEWER)
    save(workspace, {FILE: RETITLED})
    conflict = Conflict(FILE, "_campaign.workbench.yaml")
    assert Workspace(tmp_path).conflicts() == [conflict]
    assert [(tmp_path / name).read_bytes() for name in (FILE, conflict.rival)] == [NEWER, RETITLED]
    assert workspace.current.loaded.problems.found == []
    assert workspace.joined_version(conflict) == BOTH
    step = workspace.settle(conflict, RETITLED)
    assert (workspace.conflicts(), (tmp_path / FILE).read_bytes()) == ([], RETITLED)
    workspace.undo(step)
    assert (workspace.conflicts(), (tmp_path / FILE).read_bytes()) == ([conflict], NEWER)


def test_two_pages_edit_one_file_unless_they_change_the_same_line(workspace, tmp_path):
    base = workspace.current
    save(workspace, {FILE: NEWER}, base)
    save(workspace, {FILE: RETITLED}, base)
    assert ((tmp_path / FILE).read_bytes(), workspace.conflicts()) == (BOTH, [])
    save(workspace, {FILE: SETTINGS.replace(b"title: A", b"title: C")}, base)
    assert ((tmp_path / FILE).read_bytes(), len(workspace.conflicts())) == (BOTH, 1)


def test_a_deletion_is_undone_after_a_restart_and_later_edits_stay(workspace, tmp_path):
    step = save(workspace, {"characters/maelle.yaml": None, FILE: RETITLED})
    save(workspace, {FILE: BOTH})
    Workspace(tmp_path).undo(step)
    assert (tmp_path / "characters/maelle.yaml").read_text(encoding="utf-8") == MEGA_FIGHTER
    assert (tmp_path / FILE).read_bytes() == NEWER


def test_a_file_that_has_changed_is_not_deleted(workspace, tmp_path):
    write_files(tmp_path, {"characters/maelle.yaml": MEGA_FIGHTER + "age: 30\n"})
    with pytest.raises(Unreadable, match="not deleted"):
        save(workspace, {"characters/maelle.yaml": None})
    assert (tmp_path / "characters/maelle.yaml").exists()


def test_a_save_that_fails_changes_nothing(workspace, tmp_path):
    (tmp_path / "weapons.yaml").mkdir()
    with pytest.raises(InputError, match="cannot be written"):
        save(workspace, {FILE: RETITLED, "weapons.yaml": b"[]"})
    assert ((tmp_path / FILE).read_bytes(), workspace.history.numbers()) == (SETTINGS, [])


@pytest.mark.parametrize(
    "name",
    [
        "../outside.yaml",
        pytest.param("link/outside.yaml", marks=pytest.mark.posix("symbolic links")),
        ".git/config",
        ".",
    ],
)
def test_nothing_is_written_outside_the_campaign_or_hidden(name, workspace, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (tmp_path / "link").symlink_to(outside)
    with pytest.raises(Unreadable):
        save(workspace, {name: b"a"})
    assert not [*outside.iterdir(), *tmp_path.parent.glob("*.yaml"), *tmp_path.glob(".git")]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["kept", "first", "second", "both", "dropped"]), max_size=8))
def test_changes_to_different_lines_are_joined(fates):
    def text(*changed):
        def line(at, fate):
            return f"{at}\n" if fate not in changed else "" if fate == "dropped" else f"{at} changed\n"

        return "".join(f"# {at}\n{line(at, fate)}" for at, fate in enumerate(fates)).encode()

    assert merged(text(), text("first", "both", "dropped"), text("second", "both")) == text(
        "first", "second", "both", "dropped"
    )
