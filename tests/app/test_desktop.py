"""The game on other people's desktops: small and dense screens, other layouts, focus and full screen."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from ladderbox.bundle import PUZZLES
from ladderbox.levels.loader import read_code
from tests.support.commands import saved, spawn
from tests.support.courses import document
from tests.support.programs import need
from tests.support.rooms import puzzle

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these set up an X11 desktop")
LADDER = PUZZLES / "2-ladders" / "05-the-ladder.json"
# These are X11's codes for the keys that are W, D, Z, T and 2 on QWERTY.
W, D, Z, T, TWO = 25, 40, 52, 28, 11


def x11(display, *command, text=None):
    need(command[0])
    environment = os.environ | {"DISPLAY": display}
    return subprocess.run(
        command, env=environment, input=text, capture_output=True, text=True, check=True
    ).stdout


@contextmanager
def layout(display, name):
    x11(display, "setxkbmap", name)
    try:
        yield
    finally:
        x11(display, "setxkbmap", "us")


@contextmanager
def dots_to_the_inch(display, dpi):
    x11(display, "xrdb", "-nocpp", "-merge", text=f"Xft.dpi: {dpi}\n")
    try:
        yield
    finally:
        x11(display, "xrdb", "-remove")


TEXT_HEIGHT = """
from ladderbox.app.launch import open_window
window = open_window()
window.router.show_title()
window.router.current.on_draw()
largest = max(text.font_size for text in window.graphics.hud._texts.values())
print(*window.size, *window.ctx.screen.viewport[2:], largest)
"""


@pytest.mark.parametrize(("dpi", "size"), [(110.4, (1467, 825)), (168, (2240, 1260))])
def test_text_is_laid_out_in_the_screens_own_pixels(display, dpi, size):
    with dots_to_the_inch(display, dpi):
        *sizes, points = map(float, spawn("-c", TEXT_HEIGHT, DISPLAY=display).out.split())
    assert sizes == [*size, *size]
    assert points == pytest.approx(64 * 0.75 * size[1] / 660, abs=1)


def test_the_size_is_remembered_and_full_screen_keeps_the_code_the_icon_and_the_least_size(
    launch, home, tmp_path
):
    game = launch("edit", saved(tmp_path))
    game.xdotool("windowsize", game.window, 900, 500)
    game.expect(size=[900, 500])
    game.keys("ctrl+c", "Return")
    for full in True, False:
        game.keys("F11")
        game.expect(full_screen=full)
        game.find_window()
        assert read_code(x11(game.display, "xclip", "-o", "-selection", "clipboard")) == puzzle()
        hints = x11(game.display, "xprop", "-id", game.window, "WM_NORMAL_HINTS", "_NET_WM_ICON")
        assert ("minimum size: 320 by 240" in hints, "64 x 64" in hints) == (True, True)
    game.expect(size=[900, 500])
    game.keys("d", "x")
    game.expect_text("A leg upx")
    game.until(lambda _: json.loads((home / "settings.json").read_text()).get("window") == [900, 500])
    game.process.kill()
    launch().expect(size=[900, 500])


def test_letter_keys_go_by_position_in_russian_and_greek(launch, display):
    game = launch("play", LADDER)
    for name in "ru", "gr":
        with layout(display, name):
            game.keys(D, W)
            game.expect(moves=2)
            game.keys(Z, Z)
            game.expect(moves=0)


def test_the_editor_takes_azerty_digits_russian_letters_and_the_number_pad(launch, display, tmp_path):
    game = launch("edit", saved(tmp_path))
    with layout(display, "fr"):
        game.keys(TWO)
        game.expect_text("Click to drop a crate")
    with layout(display, "ru"):
        game.keys(T)
        game.expect(screen="PuzzleScreen")
    game.keys("KP_Up")
    game.expect(gold=[[0, 0, 0]])
    game.keys("Num_Lock", 88, "Num_Lock")
    game.expect(gold=[[0, 0, 2]])


@pytest.mark.parametrize(("locale", "more_keys", "more"), [("C.UTF-8", [21, 44], "j\u0301"), ("C", [], "")])
def test_a_dead_key_joins_its_letter(launch, display, tmp_path, monkeypatch, locale, more_keys, more):
    monkeypatch.setenv("LC_ALL", locale)
    game = launch("edit", saved(tmp_path))
    game.keys("d")
    game.expect(dialog="Details")
    with layout(display, "de"):
        # Acute, e, circumflex, o, and the key for an o with an umlaut. No one character is j with an acute.
        game.keys(21, 26, 49, 32, 47, *more_keys)
        game.expect_text("A leg upéôö" + more)


def test_undo_menus_and_backspace_repeat_while_held(launch, tmp_path):
    game = launch("play", LADDER)
    game.presses("EWEWEW")
    game.expect(moves=6)
    game.xdotool("keydown", "z")
    game.expect(moves=0)
    game.xdotool("keyup", "z", "keydown", "Right")
    time.sleep(0.6)
    game.xdotool("keyup", "Right")
    game.expect(moves=1)
    game.process.kill()

    game = launch("edit", saved(tmp_path))
    game.keys("d")
    game.expect(dialog="Details")
    game.xdotool("keydown", "BackSpace")
    game.until(lambda state: state["texts"][1:3] == ["Title", ""])
    game.xdotool("keyup", "BackSpace")


def test_losing_the_focus_pauses_a_side_level_and_the_next_press_counts(launch, tmp_path):
    game = launch("play", saved(tmp_path, base=document("g" + "." * 99)))
    game.xdotool("windowfocus", "--sync", game.window, "keydown", "Right")
    game.expect(held=2)
    game.xdotool("windowunmap", "--sync", game.window, "keyup", "Right", "windowmap", "--sync", game.window)
    paused = game.expect_text("Paused")
    time.sleep(0.3)
    assert game.until(lambda state: True)["ticks"] == paused["ticks"]
    game.xdotool("windowfocus", "--sync", game.window, "keydown", "Right")
    game.until(lambda state: state["x"] > paused["x"] + 2)
    game.xdotool("keyup", "Right")
    game.keys("p")
    game.expect_text("Paused")


BY_EVENTS = """
import sys
from pathlib import Path
from unittest.mock import MagicMock
import pyglet
from ladderbox.app.launch import open_window
from ladderbox.levels.playlist import Playlist
window = open_window()
from pyglet.window import key
from ladderbox.app.devices import key_positions
from ladderbox.app.devices.desktop import quit_by_closing
window._enable_event_queue = False
window.router.play_all(Playlist(Path(sys.argv[1])))
screen = window.router.current
"""


def test_losing_the_gamepad_pauses(display, tmp_path):
    program = """
window.gamepads._plug(pad := MagicMock())
window.gamepads._unplug(pad)
window.on_control("PAD_BACK", True)
print(screen._paused)
window.gamepads._plug(pad)
window.gamepads._unplug(pad)
print(screen._paused.heading)"""
    assert (
        spawn("-c", BY_EVENTS + program, saved(tmp_path, base=document("g..")), DISPLAY=display).out
        == "None\nPaused\n"
    )


def test_what_a_mac_sends_is_handled(display, home):
    """No Mac is here, so these are the events and the menu that pyglet's source gives it."""
    program = """
cocoa = MagicMock(get_selector=str, **{MENU + ".indexOfItemWithTarget_andAction_.return_value": 2})
quit_by_closing(cocoa)
print(cocoa.mock_calls[-1].args)
keys = (None, 13), (key.SEMICOLON, 12), (key.A, 12), (key.AMPERSAND, 18)
print(*(chr(key_positions.on_mac(*each)) for each in keys))
window.dispatch_event("on_key_press", key.RIGHT, 0)
window.dispatch_event("on_key_press", key.Q, key.MOD_COMMAND)
print(window.has_exit, flush=True)
import os
os._exit(0)  # This skips what Python does on exit, as a Mac may."""
    calls = "ObjCClass", "sharedApplication", "mainMenu", "itemAtIndex_", "submenu"
    menu = f"MENU = {'.'.join(name + '.return_value' for name in calls)!r}\n"
    assert (
        spawn("-c", BY_EVENTS + menu + program, LADDER, DISPLAY=display).out
        == "('performClose:',)\nw q a 1\nTrue\n"
    )
    assert '"steps": "E"' in (home / "progress.json").read_text()


def test_a_room_at_rest_is_not_drawn_again_and_a_press_is(display):
    program = """
draws = []
window.draw = lambda _: (draws.append(1), screen.on_draw())
def count(frames):
    draws.clear()
    for _ in range(frames):
        screen.clock = 0.5
        window.frame()
    return len(draws)
count(5)
at_rest = count(50)
window.dispatch_event("on_key_press", key.RIGHT, 0)
pressed = count(1)
window.dispatch_event("on_hide")
print(at_rest, pressed, count(5))"""
    assert spawn("-c", BY_EVENTS + program, LADDER, DISPLAY=display).out == "0 1 0\n"


def test_a_swipe_is_one_step_except_in_the_editor_which_zooms_by_all_of_it(display):
    program = """
def scrolls():
    seen, window._wheel = [], type(window._wheel)()
    window.push_handlers(on_mouse_scroll=lambda *event: seen.append(event) or True)
    for amount in 0.1, 0.6, 2.5, 1, 0.3:
        window.dispatch_event("on_mouse_scroll", 9, 9, 0, amount)
    window.pop_handlers()
    return len(seen)
print(scrolls())
window.router.edit(Path(sys.argv[1]))
print(scrolls())"""
    assert spawn("-c", BY_EVENTS + program, LADDER, DISPLAY=display).out == "1\n5\n"


def test_a_drag_on_a_retina_display_goes_as_far_as_the_pointer(display):
    """There pyglet gives positions in pixels, and a drag's deltas in points of two pixels."""
    program = """
window.push_handlers(on_mouse_drag=lambda *event: print(*event))
window.dispatch_event("on_mouse_press", 600, 400, 4, 0)
window.dispatch_event("on_mouse_drag", 640, 380, 20.0, -10.0, 4, 0)
window.dispatch_event("on_mouse_drag", 630, 380, -5.0, 0.0, 4, 0)"""
    outcome = spawn("-c", BY_EVENTS + program, LADDER, DISPLAY=display)
    assert outcome.out == "640 380 40 -20 4 0\n630 380 -10 0 4 0\n"
