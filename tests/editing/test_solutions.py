"""An author's solution goes along with an edit, or else is reported and kept in a backup."""

import json
from dataclasses import replace
from functools import partial

import pytest

import ladderbox
from ladderbox.core.pieces import STONE
from ladderbox.editing import room_edits, side_edits
from ladderbox.editing.details import detail_rows
from ladderbox.editing.drafts import newest_draft
from ladderbox.editing.editor import Editor
from ladderbox.editing.findings import save_status, solution_warning
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.interaction.dialog import Dialog
from ladderbox.levels.loader import load_unfinished
from ladderbox.platformer import tiles
from tests.support import bundled
from tests.support.commands import saved
from tests.support.courses import document
from tests.support.disk import Disk
from tests.support.players import PatientWorker
from tests.support.rooms import puzzle

BEST, LONGER = ladderbox.solve(puzzle()).moves, "SNE"
WALK = document("...... g....w", solution="right:90")
WALL_UP = partial(side_edits.painted, spots=[(2, 0), (2, 1)], tile=tiles.STONE)


@pytest.fixture
def worker():
    return PatientWorker()


def backups(folder):
    return [file.read_bytes() for file in sorted(folder.glob("*.bak"))]


def test_every_bundled_solution_wins_its_mirrored_or_turned_level():
    for level in bundled.levels():
        if level.solution and level.mode == "side":
            assert side_edits.mirrored(level).wins(), level.title
        elif level.solution:
            image = room_edits.turned(room_edits.mirrored(level))
            assert (image.wins(), image.par) == (True, level.par), level.title


@pytest.mark.parametrize(
    ("solution", "image"),
    [
        ("wait:3 left+right:2 right+jump:9 right:80", "wait:3 left+right:2 left+jump:9 left:80"),
        ("goto:2.25,0 goto:5,0", "goto:3.75,0 goto:0.9999,0"),
        ("goto:-999999999,0 goto:999999999,0.00001", "goto:5.9999,0 goto:0,0.00001"),
        ("roll:30 right:40", "left+roll:1 roll:29 left:40"),
    ],
)
def test_a_replay_is_mirrored_step_by_step(solution, image):
    level = ladderbox.loads(json.dumps(document("...... g....w", "roll", solution=solution)))
    mirrored = side_edits.mirrored(level)
    assert (mirrored.solution, mirrored.wins(), side_edits.mirrored(mirrored).wins()) == (image, True, True)


@pytest.mark.parametrize("answered", [False, True])
def test_a_mirrored_solution_is_saved_and_needs_no_backup(tmp_path, worker, answered):
    room, side = saved(tmp_path, solution=BEST, par=len(BEST)), saved(tmp_path, "b.json", WALK)
    for file, edit in (room, room_edits.turned), (side, side_edits.mirrored):
        (editor := Editor.of_file(file, worker, DiskStorage())).edit(edit)
        if answered:
            worker.answer()
        editor.save()
        assert (ladderbox.load(file).solution, solution_warning(editor)) == (editor.level.solution, "")
        assert ladderbox.load(file).wins()
    assert (backups(tmp_path), ladderbox.load(room).par) == ([], len(BEST))


@pytest.mark.parametrize("answered_first", [False, True])
def test_a_longer_solution_is_backed_up_once_and_the_author_is_told(tmp_path, worker, answered_first):
    editor = Editor.of_file(file := saved(tmp_path, solution=LONGER), worker, DiskStorage())
    if not answered_first:
        editor.save()
    worker.answer()
    assert "longer than par" in solution_warning(editor)
    editor.save() if answered_first else editor.check_file()
    assert "a.json.1.bak" in solution_warning(editor)
    editor.edit(partial(replace, title="Again"))
    editor.save()
    assert ladderbox.load(file).solution == BEST
    assert [json.loads(data)["solution"] for data in backups(tmp_path)] == [LONGER]


@pytest.mark.parametrize("answered", [False, True])
def test_a_solution_that_an_edit_breaks_is_reported_and_backed_up(tmp_path, worker, answered):
    room, side = saved(tmp_path, solution=BEST), saved(tmp_path, "b.json", WALK)
    old = [room.read_bytes(), side.read_bytes()]
    blocked = partial(room_edits.with_piece, piece=STONE, cells=[(3, 2, 0)])
    for file, edit in (room, blocked), (side, WALL_UP):
        (editor := Editor.of_file(file, worker, DiskStorage())).edit(edit)
        if answered:
            worker.answer()
            assert "does not win" in solution_warning(editor)
        editor.save()
        assert ladderbox.load(file).solution is None
        assert "did not win" in solution_warning(editor)
    assert backups(tmp_path) == old


def test_a_run_that_was_never_saved_is_backed_up_and_so_is_the_one_that_it_replaced(tmp_path, worker):
    editor = Editor.of_file(saved(tmp_path, base=WALK), worker, DiskStorage())
    editor.edit(partial(replace, solution="right:77"))
    editor.edit(WALL_UP)
    editor.save()
    assert [json.loads(data)["solution"] for data in backups(tmp_path)] == ["right:90", "right:77"]


def test_an_unfinished_climb_is_saved_and_its_solution_backed_up(tmp_path, worker):
    editor = Editor.of_file(
        saved(tmp_path, layers=[["....", "g.#.", ".g.."]], solution="N"), worker, DiskStorage()
    )
    editor.edit(partial(room_edits.changed, climb=True))
    assert editor.save()
    assert [json.loads(data)["solution"] for data in backups(tmp_path)] == ["N"]


def test_a_wrong_par_is_backed_up_and_the_solvers_own_answers_are_not(tmp_path, worker):
    editor = Editor.of_file(saved(tmp_path, par=9), worker, DiskStorage())
    for _ in range(2):
        worker.answer()
        editor.save()
        editor.edit(room_edits.mirrored)
    assert [json.loads(data)["par"] for data in backups(tmp_path)] == [9]
    assert "old par" in solution_warning(editor)


def test_a_failed_save_is_tried_again_as_it_was_asked_for(tmp_path, worker, monkeypatch):
    editor, disk = (
        Editor.of_file(file := saved(tmp_path, base=WALK), worker, DiskStorage()),
        Disk(monkeypatch),
    )
    editor.edit(WALL_UP)
    editor.flush()
    disk.full, disk.spare = True, 1
    with pytest.raises(ladderbox.FileError):
        editor.save()
    editor.edit(partial(replace, title="Later"))
    assert [error.source for error in editor.flush()][:1] == [str(file)]
    assert "No space left" in save_status(editor).heading
    disk.full = False
    editor.retry()
    editor.draft.writer.wait()
    assert (ladderbox.load(file).start, ladderbox.load(file).title) == (editor.level.start, "")
    assert (len(backups(tmp_path)), newest_draft(DiskStorage().folder).level.title) == (1, "Later")


def test_a_failed_save_does_not_overwrite_what_has_come_since(tmp_path, worker, monkeypatch):
    editor, disk = Editor.of_file(file := saved(tmp_path), worker, DiskStorage()), Disk(monkeypatch)
    disk.full = True
    editor.edit(partial(replace, title="Mine"))
    with pytest.raises(ladderbox.FileError):
        editor.save()
    saved(tmp_path, title="Theirs")
    disk.full = False
    assert editor.flush() == []
    assert (ladderbox.load(file).title, newest_draft(DiskStorage().folder).level.title) == ("Theirs", "Mine")


def test_typing_in_a_note_keeps_its_line_breaks_and_the_rest_of_the_file(tmp_path, worker):
    keys = {"note": "One\n\ttwo", "theme": "my own", "$schema": "a.schema.json", "title": "x" * 99}
    editor = Editor.of_file(file := saved(tmp_path, **keys), worker, DiskStorage())
    (form := Dialog("Details", rows=partial(detail_rows, editor))).focus_on(2)
    form.type("!")
    editor.save()
    assert load_unfinished(file) == puzzle(**keys | {"note": "One\n\ttwo!"})


def test_a_draft_is_read_back_or_refused(worker):
    editor = Editor(puzzle(), worker, DiskStorage())
    editor.edit(partial(replace, note="\u00e9" * 900_000 + "\ud800"))
    assert (editor.flush(), newest_draft(DiskStorage().folder).level) == ([], fits := editor.level)
    editor.edit(partial(replace, note="\u00e9" * 1_100_000))
    assert "over 2 MB" in str(editor.flush()[0])
    assert (newest_draft(DiskStorage().folder).level, editor.at_risk) == (fits, True)
