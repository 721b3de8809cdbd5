"""What the editor brings into view, tests and pictures, on the test host."""

import io

import numpy as np
import pytest
from PIL import Image

from ladderbox.ui.pictures.level_pictures import png_of_pixels
from tests.support.commands import saved
from tests.support.courses import document


def point_at(game, *point):
    game.app.pointer_moved(*game.screen.tools.projection.project(point)[:2])


def is_seen(tools, *point):
    return tools.area.holds(*tools.projection.project(point)[:2])


def test_a_run_from_the_pointer_starts_there_and_is_not_kept(start, tmp_path):
    game = start("edit", saved(tmp_path, base=document("..#.h.w g.#####")))
    level = game.screen.editor.level
    game.keys("shift+T")
    game.expect_text("Point at the place")
    point_at(game, 2.5, 0.5, 0)
    game.keys("shift+T")
    game.expect_text("no room for the hero")
    point_at(game, 4.5, 0.5, 0)
    for _ in range(2):
        game.keys("shift+T")
        course = game.screen.game.course
        assert (course.start, course.grid) == ((4, 1), level.start.grid)
        game.app.key_down("RIGHT")
        game.expect(card="Win")
        game.app.key_up("RIGHT")
        game.keys("T")
        game.expect_text("not kept")
    assert (game.screen.editor.level, game.app.progress.data.records) == (level, {})


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_an_undo_is_scrolled_to_and_highlighted(start, tmp_path, reduced_motion):
    game = start("edit", saved(tmp_path, base=document("g#" + "." * 299)))
    game.app.settings.set("reduced_motion", reduced_motion)
    tools = game.screen.tools
    game.click_point(5.5, 0.5, 0)
    tools.pan(-2000, 0)
    assert not is_seen(tools, 5.5, 0.5, 0)
    game.keys("Z")
    assert (is_seen(tools, 5.5, 0.5, 0), tools.highlight) == (True, ([(5, 0, 0)], 1))
    game.wait(0.1, frames=9)
    assert (tools.highlight[1] == 1) == reduced_motion
    game.wait(0.1, frames=5)
    view = tools.projection
    assert tools.highlight is None
    game.keys("Y")
    assert (tools.projection, tools.highlight[0]) == (view, [(5, 0, 0)])
    # The two ends of the level change, and they cannot both be seen.
    game.keys("M", "Z")
    assert is_seen(tools, 5.5, 0.5, 0) or is_seen(tools, 295.5, 0.5, 0)


def test_an_undo_goes_to_its_layer_and_names_what_cannot_be_seen(start, tmp_path):
    game = start("edit", saved(tmp_path))
    game.keys("PAGEDOWN")
    game.click_point(1.5, 3, 1.5)
    game.keys("PAGEDOWN", "PAGEDOWN", "Z")
    assert (game.screen.tools.layer, game.screen.tools.highlight[0]) == (3, [(1, 3, 1)])
    game.keys("D", "X", "ESCAPE", "Z")
    game.expect_text("Undone: a change to the title.")


def test_a_picture_takes_a_free_name_and_says_where_it_is(start, tmp_path, home):
    game = start("edit", saved(tmp_path, title="A/b"))
    home.mkdir(exist_ok=True)
    (home / "pictures").write_text("in the way")
    game.keys("ctrl+P")
    game.expect(dialog="The picture is not saved")
    (home / "pictures").unlink()
    game.keys("ENTER", "ctrl+P", "ENTER", "ctrl+P", "LEFT", "ENTER")
    assert sorted(file.name for file in (home / "pictures").iterdir()) == ["a-b-2.png", "a-b.png"]
    assert game.window.clipboard == str(home / "pictures" / "a-b-2.png")


def test_a_painters_pixels_make_a_png():
    pixels = np.random.default_rng(1).integers(256, size=(3, 5, 4), dtype=np.uint8)
    assert (
        np.asarray(Image.open(io.BytesIO(png_of_pixels(pixels.tobytes(), (5, 3))))) == pixels[::-1, :, :3]
    ).all()
