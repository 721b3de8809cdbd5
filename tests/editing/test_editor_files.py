"""The editor loses nothing: saving, drafts, and files that change under it."""

import errno
import os
import shutil
from dataclasses import replace
from functools import partial

import pytest

import ladderbox
from ladderbox import PuzzleError
from ladderbox.editing import room_edits
from ladderbox.editing.drafts import draft_files, newest_draft, read_draft
from ladderbox.editing.editor import Editor
from ladderbox.editing.findings import save_status
from ladderbox.editing.my_levels import free_path, my_levels
from ladderbox.hosts.desktop.storage import DiskStorage
from tests.support.commands import run, saved
from tests.support.disk import Disk
from tests.support.players import PatientWorker
from tests.support.rooms import DATA, puzzle

WORKER = PatientWorker()


@pytest.fixture
def file(tmp_path):
    return saved(tmp_path)


@pytest.fixture
def editor(file):
    editor = Editor.of_file(file, WORKER, DiskStorage())
    yield editor
    editor.draft.writer.wait()


def retitle(editor, title="Mine"):
    editor.edit(partial(replace, title=title))
    editor.draft.writer.wait()


def test_saving_stores_the_solution_and_saving_again_changes_nothing(editor, file):
    WORKER.answer()
    assert editor.save()
    first = file.read_bytes()
    assert ladderbox.load(file).par == ladderbox.solve(puzzle()).par
    again = Editor.of_file(file, WORKER, DiskStorage())
    for _ in "before the answers", "after them":
        assert again.save()
        assert file.read_bytes() == first
        WORKER.answer()


def test_a_solution_that_comes_just_after_a_save_is_added(editor, file):
    editor.save()
    assert ladderbox.load(file).solution is None
    WORKER.answer()
    editor.check_file()
    assert ladderbox.load(file).solution


def test_an_unfinished_room_is_saved_among_my_levels_and_opens_again(home):
    editor = Editor(replace(room_edits.new_room(), title="No way out"), WORKER, DiskStorage())
    editor.save()
    (entry,) = my_levels(DiskStorage().folder)
    entry.refresh()
    assert entry.path == home / "levels" / "no-way-out.json"
    assert entry.level == Editor.of_file(entry.path, WORKER, DiskStorage()).level == editor.level
    assert entry.discard(DiskStorage().folder).exists()
    assert my_levels(DiskStorage().folder) == []


def test_a_draft_is_kept_from_the_first_change_until_it_is_saved(editor, file):
    editor.update()
    editor.draft.writer.wait()
    assert draft_files(DiskStorage().folder) == []
    retitle(editor)
    resumed = Editor.of_draft(newest_draft(DiskStorage().folder, of=file), WORKER, DiskStorage())
    assert (resumed.level.title, resumed.file.path, resumed.modified, resumed.file.outside_change) == (
        "Mine",
        file,
        True,
        None,
    )
    assert len(draft_files(DiskStorage().folder)) == 1
    resumed.save()
    resumed.draft.writer.wait()
    assert draft_files(DiskStorage().folder) == []


def test_a_draft_of_format_1_still_opens_and_others_are_left_alone(home):
    (home / "drafts").mkdir(parents=True)
    shutil.copy(DATA / "format-1" / "draft.json", home / "drafts")
    for name, text in ("newer", '{"format": 2}'), ("damaged", '{"format": 1, "level": 3}'):
        (home / "drafts" / f"{name}.json").write_text(text)
        with pytest.raises(PuzzleError, match=f"this draft .*{name}"):
            read_draft(home / "drafts" / f"{name}.json")
    assert newest_draft(DiskStorage().folder).level == replace(room_edits.new_room(), title="Half built")
    assert len(draft_files(DiskStorage().folder)) == 3


def test_a_full_disk_keeps_the_old_file_and_the_draft(editor, file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    old = file.read_bytes()
    retitle(editor)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ladderbox.FileError, match="No space left"):
        editor.save()
    assert (file.read_bytes(), newest_draft(DiskStorage().folder).level.title, editor.at_risk) == (
        old,
        "Mine",
        False,
    )
    retitle(editor, "Later")
    assert (newest_draft(DiskStorage().folder).level.title, editor.at_risk) == ("Mine", True)
    assert "No space left" in save_status(editor).heading
    assert not list(file.parent.rglob("*.tmp"))


def test_a_file_changed_elsewhere_is_reloaded_if_nothing_has_changed_here(editor, tmp_path):
    saved(tmp_path, title="Theirs")
    assert editor.check_file()
    assert (editor.level.title, editor.modified) == ("Theirs", False)


def test_when_both_have_changed_neither_is_lost_unasked(editor, file, tmp_path):
    retitle(editor)
    saved(tmp_path, title="Theirs")
    assert not editor.save()
    assert not editor.check_file()
    assert (editor.level.title, ladderbox.load(file).title) == ("Mine", "Theirs")
    editor.load_outside_change()
    editor.draft.writer.wait()
    assert (editor.level.title, newest_draft(DiskStorage().folder).level.title) == ("Theirs", "Mine")
    editor.document.undo()
    assert editor.save()
    assert ladderbox.load(file).title == "Mine"


def test_a_deleted_draft_is_a_level_file_and_a_live_one_is_written_again(editor):
    retitle(editor)
    (entry,) = my_levels(DiskStorage().folder)
    entry.refresh()
    assert ladderbox.load(entry.discard(DiskStorage().folder)).title == "Mine"
    assert (editor.at_risk, newest_draft(DiskStorage().folder).level.title) == (False, "Mine")


def test_a_draft_that_cannot_be_kept_as_a_level_file_is_not_deleted(editor, home, monkeypatch):
    retitle(editor)
    (entry,) = my_levels(DiskStorage().folder)
    entry.refresh()
    Disk(monkeypatch).full = True
    with pytest.raises(ladderbox.FileError, match="No space"):
        entry.discard(DiskStorage().folder)
    assert (newest_draft(DiskStorage().folder).level.title, list((home / "deleted").iterdir())) == (
        "Mine",
        [],
    )


def test_a_file_that_is_held_open_for_a_moment_is_still_replaced(editor, file, monkeypatch):
    refusals, real = [PermissionError()] * 2, os.replace

    def replace_unless_held(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, "replace", replace_unless_held)
    assert editor.save()
    assert refusals == []


def test_a_draft_notices_that_its_file_has_changed_since(editor, tmp_path):
    retitle(editor)
    saved(tmp_path, title="Theirs")
    resumed = Editor.of_draft(newest_draft(DiskStorage().folder), WORKER, DiskStorage())
    assert (resumed.level.title, resumed.file.outside_change.title) == ("Mine", "Theirs")


def test_a_broken_file_is_overwritten_only_when_the_author_says_so(editor, file):
    file.write_text('{"format": 1,}')
    editor.check_file()
    assert "a comma before a closing bracket" in str(editor.file.outside_change)
    assert not editor.save()
    assert file.read_text() == '{"format": 1,}'
    editor.accept_outside_change()
    assert editor.save()
    assert ladderbox.load(file).title == "A leg up"


def test_a_level_whose_file_is_deleted_becomes_a_draft(editor, file):
    file.unlink()
    editor.check_file()
    editor.update()
    editor.draft.writer.wait()
    assert newest_draft(DiskStorage().folder).level == puzzle()


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../etc/x", "etc-x"),
        ("CON", "con-level"),
        ("\x1b[0m: ?*", "0m"),
        ("...", "untitled"),
        ("A", "a-2"),
    ],
)
def test_a_strangers_title_makes_a_plain_new_file_name(title, name, file):
    assert free_path(file.parent, title) == file.parent / f"{name}.json"


def test_edit_refuses_a_malformed_file_and_a_missing_folder(tmp_path):
    assert "size" in run("edit", saved(tmp_path, size=[1])).err
    assert "no such folder" in run("edit", tmp_path / "no" / "a.json").err
