"""The questions that the editor asks about files."""

import json

import ladderbox
from ladderbox.editing.room_edits import new_room
from ladderbox.levels.loader import read_level
from tests.support.commands import saved
from tests.support.courses import document
from tests.support.rooms import puzzle


def test_a_new_level_is_saved_under_the_name_that_it_was_started_with(start, tmp_path):
    path = tmp_path / "new.json"
    game = start("edit", path)
    game.expect(dialog="What will you make?")
    game.keys("ENTER")
    game.expect(screen="EditorScreen")
    game.keys("ctrl+S")
    assert "dialog" not in game.until(lambda state: path.exists() or "dialog" in state)
    assert read_level(path.read_bytes()) == new_room()


def test_choosing_to_overwrite_a_broken_file_saves_the_level(start, tmp_path):
    game = start("edit", path := saved(tmp_path))
    path.write_text("{")
    game.keys("ctrl+S")
    game.expect(dialog="The file has a mistake")
    game.keys("LEFT", "LEFT", "ENTER")
    game.until(lambda _: path.read_text() != "{")
    assert ladderbox.load(path).start == puzzle().start
    assert (tmp_path / "a.json.1.bak").read_text() == "{"


def test_a_room_is_built_saved_played_shared_and_survives_a_kill(start, home):
    game = start("edit")
    game.expect(dialog="What will you make?")
    game.keys("ENTER", "4")
    game.expect_text("Click a wall")
    game.click_point(4.5, 0.5, 0)
    game.expect_text("Solvable, par 2")
    game.keys("ctrl+S")
    game.expect(dialog="Name your level")
    game.type("<b>Mine</b>")
    game.keys("ENTER")
    game.expect_text("Saved as b-mine-b.json")
    assert json.loads((home / "levels" / "b-mine-b.json").read_text())["solution"] == "EN"

    game.keys("2")
    game.click_point(4.5, 0, 4.5)
    game.expect_text("kept as a draft")
    game.keys("T")
    game.presses("EN")
    game.expect(card="Win")
    game.keys("T", "ctrl+C")
    game.expect(dialog="The code is copied")
    game.keys("ENTER", "ctrl+V")
    game.expect_text("SHARED WITH YOU")

    game = start("edit")
    game.expect(dialog="Carry on with your draft?")
    game.keys("ENTER", "ctrl+S")
    game.expect_text("Saved as b-mine-b.json")
    assert ladderbox.load(home / "levels" / "b-mine-b.json").start.crates == {(4, 0, 4)}


def test_a_slower_test_run_leaves_the_stored_solution(start, tmp_path):
    game = start("edit", saved(tmp_path, base=document("g..w", solution="right:40")))
    game.keys("T")
    game.app.key_down("LEFT")
    game.wait(frames=60)
    game.app.key_up("LEFT")
    game.app.key_down("RIGHT")
    game.expect(card="Win")
    game.keys("ENTER")
    game.expect_text("so it stays")
    assert game.screen.editor.level.solution == "right:40"
