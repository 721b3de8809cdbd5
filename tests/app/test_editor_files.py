"""The questions that the editor asks about files, in a real window."""

import ladderbox
from ladderbox.editing.room_edits import new_room
from ladderbox.levels.loader import read_level
from tests.support.commands import saved
from tests.support.rooms import puzzle


def test_a_new_level_is_saved_under_the_name_that_it_was_started_with(launch, tmp_path):
    path = tmp_path / "new.json"
    game = launch("edit", path)
    game.expect(dialog="What will you make?")
    game.keys("Return")
    game.expect(screen="EditorScreen")
    game.keys("ctrl+s")
    assert "dialog" not in game.until(lambda state: path.exists() or "dialog" in state)
    assert read_level(path.read_bytes()) == new_room()


def test_choosing_to_overwrite_a_broken_file_saves_the_level(launch, tmp_path):
    game = launch("edit", path := saved(tmp_path))
    path.write_text("{")
    game.keys("ctrl+s")
    game.expect(dialog="The file has a mistake")
    game.keys("Left", "Left", "Return")
    game.until(lambda _: path.read_text() != "{", seconds=30)
    assert ladderbox.load(path).start == puzzle().start
