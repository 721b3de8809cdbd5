"""The game in a real window, with real key and mouse events."""

import numpy as np
import pytest
from PIL import Image

from ladderbox.bundle import PUZZLES
from tests.support import bundled
from tests.support.commands import saved, spawn
from tests.support.courses import document


def test_twenty_keys_a_second_and_undo(launch):
    solution = bundled.level("The ladder").solution
    game = launch("play", bundled.file("The ladder"))
    game.presses(solution[:-1])
    game.keys("r")
    game.expect(moves=0, busy=False)
    game.keys("z", "z", "y")
    game.presses(solution[-1])
    game.expect(card="Win", moves=len(solution))


def test_previews_clicks_and_drags(launch):
    game = launch("play", PUZZLES)
    game.xdotool("keydown", "Shift_L", "key", "Up")
    game.expect(ghost_gold=[[0, 0, 0]], moves=0)
    game.xdotool("keyup", "Shift_L")
    game.expect(ghost_gold=None)
    game.point_at("Action.RIGHT")
    game.expect(ghost_gold=[[3, 0, 3]], moves=0)
    game.click("Action.RIGHT")
    game.expect(gold=[[3, 0, 3]])
    game.xdotool("mousemove", 600, 400, "mousedown", 1, "mousemove", 700, 350, "mouseup", 1)
    game.expect(card="Win")

    game.keys("r")
    game.expect(moves=0, busy=False)
    game.xdotool("mousemove", 700, 400, "mousedown", 3, "mousemove", 520, 400)
    game.until(lambda state: 92 < state["angles"][0] < 117)
    game.xdotool("mouseup", 3)
    game.expect(angles=[127, 30], moves=0)
    game.click("Action.MENU")
    game.click("Look from the top")
    game.keys("Escape")
    game.expect(angles=[90, 76])
    game.keys("Right")
    game.expect(gold=[[0, 0, 0]])


# Each frame takes all its time, as when it waits for the monitor, and so asks for the next at once.
FULL_FRAMES = """
import pyglet
from ladderbox.hosts.desktop.launch import open_window
window, frames = open_window(), []
window.finish_opening = lambda: None
window.app.frame = lambda: (frames.append(0), window.next_frame_in(0))
pyglet.clock.tick()
print(len(frames))
"""


def test_input_is_read_between_any_two_frames(display):
    assert spawn("-c", FULL_FRAMES, DISPLAY=display).out == "1\n"


BOTH_PAINTERS = """
import sys
from pathlib import Path
from ladderbox.hosts.desktop.launch import open_window
from ladderbox.core.space import Direction
from ladderbox.levels.playlist import Playlist
from ladderbox.scene.offline.canvas import Canvas
window = open_window()
window.app.router.play_all(Playlist(Path(sys.argv[1])))
import arcade
screen = window.app.router.current
screen.game.press(Direction.W)
screen.game.advance(0.22)
screen.on_draw()
screen.on_draw()
arcade.get_image().convert("RGB").save("opengl.png")
scene = screen.picture.scene
canvas = Canvas(window.size, scene.theme.sky()).paint(scene.solids(), scene.projection, solid=True)
canvas.paint(scene.decals(), scene.projection).paint(scene.figures(screen.game.poses()), scene.projection)
canvas.image().save("pillow.png")
from ladderbox.scene.offline.rendering import png_of
from ladderbox.scene.projection import Viewpoint
from ladderbox.ui.pictures.level_pictures import photograph
Path("editor.png").write_bytes(photograph(window.host.painter, screen.level, Viewpoint(1)))
Path("render.png").write_bytes(png_of(screen.level, "", Viewpoint(1), (640, 480)))
"""


@pytest.mark.parametrize("title", ["Some assembly", "Ground mist"])
def test_both_painters_paint_the_same_room(display, tmp_path, title):
    assert spawn("-c", BOTH_PAINTERS, bundled.file(title), cwd=tmp_path, DISPLAY=display).err == ""
    opengl, pillow = (
        np.asarray(Image.open(tmp_path / name).crop((320, 20, 1000, 620)).reduce(4), int)
        for name in ("opengl.png", "pillow.png")
    )
    assert opengl.std() > 30
    assert (np.abs(opengl - pillow).max(axis=2) > 40).mean() < 0.002
    saved_picture, rendered = (
        np.asarray(Image.open(tmp_path / name).convert("RGB").resize((160, 120)), int)
        for name in ("editor.png", "render.png")
    )
    assert (np.abs(saved_picture - rendered).max(axis=2) > 40).mean() < 0.002


def test_a_side_level_by_keys_and_by_a_click(launch, tmp_path):
    game = launch("play", saved(tmp_path, base=document("......w g..#..#", "roll", sky=2)))
    game.expect_text("Roll")
    game.xdotool("keydown", "Right")
    game.until(lambda state: state["x"] > 2.6)
    game.keys("F3")
    game.expect_text("coyote")
    game.xdotool("keyup", "Right")
    game.keys("r")
    game.expect(x=0.5, ticks=0)
    game.xdotool("mousemove", 720, 470, "click", 1)
    assert 4 < game.until(lambda state: state["ticks"] and state["progress"] == "IDLE")["x"] < 6
    game.xdotool("keydown", "Right", "keydown", "space")
    game.expect(card="Win")
