"""The game in a real window, with real key and mouse events."""

import signal

import numpy as np
from PIL import Image

import ladderbox
from ladderbox.bundle import PUZZLES
from ladderbox.levels.catalog import level_files
from tests.support.commands import saved, spawn
from tests.support.courses import document

LEVELS = level_files(PUZZLES)


def test_a_win_leads_to_the_next_puzzle_and_no_key_leaks(launch):
    game = launch("play", PUZZLES)
    game.presses(ladderbox.load(LEVELS[0]).solution + "SWSW")
    game.xdotool("keydown", "Down")
    game.expect(card="Win", moves=2)
    game.keys("Return")
    game.expect(title="Full stop")
    game.xdotool("keyup", "Down")
    game.keys("F1")
    assert game.expect(card="Help")["moves"] == 0
    game.keys("Down", "Escape", "Escape")
    game.expect(screen="FolderScreen")
    game.click("A leg up")
    game.expect(screen="PuzzleScreen", title="A leg up")


def test_twenty_keys_a_second_and_undo(launch):
    solution = ladderbox.load(LEVELS[12]).solution
    game = launch("play", LEVELS[12])
    game.presses(solution[:-1])
    game.keys("r")
    game.expect(moves=0, busy=False)
    game.keys("z", "z", "y")
    game.presses(solution[-1])
    game.expect(card="Win", moves=len(solution))


def test_a_win_after_watching_par_is_hollow_and_undo_does_not_fill_it(launch):
    solution = ladderbox.load(LEVELS[0]).solution
    game = launch("play", LEVELS[0])
    game.presses("EW" + solution)
    game.expect_text("over par")
    game.keys("p")
    game.expect_text("A shortest solution")
    game.keys("Escape", "r")
    game.expect(moves=0)
    game.presses(solution)
    game.expect_text("to fill the star")
    game.keys("r")
    game.expect(moves=0)
    game.keys("z", "z")
    game.presses(solution[-1])
    game.expect_text("to fill the star")


def test_the_mouse_and_previews(launch):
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


def test_turned_resized_and_from_the_side(launch):
    game = launch("play", PUZZLES)
    game.xdotool("windowsize", game.window, 640, 700)
    game.expect(size=[640, 700])
    game.keys("q", "Tab", "Right")
    game.expect(gold=[[0, 0, 0]])


def test_dragged_round_and_from_the_top(launch):
    game = launch("play", PUZZLES)
    game.xdotool("mousemove", 700, 400, "mousedown", 3, "mousemove", 520, 400)
    game.until(lambda state: 100 < state["angles"][0] < 125)
    game.xdotool("mouseup", 3)
    game.expect(angles=[135, 30], moves=0)
    game.click("Action.TOP_VIEW")
    game.expect(angles=[90, 76])
    game.keys("Right")
    game.expect(gold=[[0, 0, 0]])


def test_a_changed_file_is_reloaded(launch, tmp_path):
    game = launch("play", saved(tmp_path))
    saved(tmp_path, size=[4, 4])
    game.expect_text("size: found [4, 4]")
    saved(tmp_path, title="<b>Mine</b>", layers=[["g...", "....", "...c"]])
    game.expect(gold=[[0, 0, 0]])
    game.expect_text("<b>Mine</b>")
    game.keys("Escape")
    game.expect(screen="FolderScreen")
    saved(tmp_path)
    game.keys("Return")
    game.expect(gold=[[0, 0, 1]])


BOTH_PAINTERS = """
import sys
from pathlib import Path
from ladderbox.app.launch import open_window
from ladderbox.core.space import Direction
from ladderbox.levels.playlist import Playlist
from ladderbox.scene.painter import Canvas
window = open_window()
window.router.play_all(Playlist(Path(sys.argv[1])))
import arcade
screen = window.router.current
screen.game.press(Direction.W)
screen.game.advance(0.22)
screen.on_draw()
screen.on_draw()
arcade.get_image().convert("RGB").save("opengl.png")
scene = screen.picture.scene
canvas = Canvas(window.size, scene.theme.sky()).paint(scene.solids(), scene.projection, solid=True)
canvas.paint(scene.decals(), scene.projection).paint(scene.figures(screen.game.poses()), scene.projection)
canvas.image().save("pillow.png")
"""


def test_both_painters_paint_the_same_room(display, tmp_path):
    assert spawn("-c", BOTH_PAINTERS, LEVELS[9], cwd=tmp_path, DISPLAY=display).err == ""
    opengl, pillow = (
        np.asarray(Image.open(tmp_path / name).crop((320, 20, 1000, 620)).reduce(4), int)
        for name in ("opengl.png", "pillow.png")
    )
    assert opengl.std() > 30
    assert (np.abs(opengl - pillow).max(axis=2) > 40).mean() < 0.002


def test_a_hint_then_par_is_shown_then_endless(launch):
    game = launch("play", PUZZLES)
    game.keys("h")
    game.expect_text("The idea")
    game.keys("h")
    game.expect_text("You can win in 2 moves")
    game.presses("NEN")
    game.expect_text("1 move over par")
    game.keys("p")
    game.expect_text("A shortest solution")
    game.expect(card="Win", moves=3)
    game.keys("Escape", "Escape")
    game.click("Endless")
    game.keys("Return")
    game.expect(screen="PuzzleScreen", title="Gentle room 1")
    gold = game.expect(moves=0)["gold"]
    game.process.send_signal(signal.SIGINT)
    game.process.wait(10)
    game = launch()
    game.click("Endless")
    game.keys("Return", "Return")
    game.expect(title="Gentle room 1", gold=gold)
    game.expect_text("PAR")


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


def test_a_climb_puzzle_is_won_in_two_views(launch):
    path = PUZZLES / "7-climbs" / "01-out-of-reach.json"
    game = launch("play", path)
    game.presses(ladderbox.load(path).solution)
    game.keys("space")
    game.until(lambda state: "x" in state and not state["swinging"])
    game.xdotool("keydown", "Left", "keydown", "space")
    game.expect(card="Win", moves=2)
