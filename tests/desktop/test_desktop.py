"""The game on other people's desktops: small and dense screens, other layouts, focus and full screen."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from ladderbox.levels.loader import read_code
from ladderbox.platformer.buttons import JUMP, RIGHT
from tests.support import bundled
from tests.support.commands import saved, spawn
from tests.support.courses import document
from tests.support.programs import need
from tests.support.rooms import puzzle

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these set up an X11 desktop")
LADDER = bundled.file("The ladder")
# These are X11's codes for the keys that are W, D, Z, T and 2 on QWERTY.
W, D, Z, T, TWO = 25, 40, 52, 28, 11


def x11(display, *command, text=None):
    need(command[0])
    environment = os.environ | {"DISPLAY": display}
    return subprocess.run(
        command, env=environment, input=text, capture_output=True, encoding="utf-8", check=True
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
from ladderbox.hosts.desktop.launch import open_window
window = open_window()
window.app.router.show_title()
window.app.router.current.on_draw()
pixels = next(line.font.pixels for line in window.app.graphics.hud.lines if line.words == "Play")
print(*window.size, *window.ctx.screen.viewport[2:], pixels)
"""


@pytest.mark.parametrize(
    ("dpi", "size"), [(110.4, (1467, 825)), pytest.param(168, (2240, 1260), marks=pytest.mark.thorough)]
)
def test_text_is_laid_out_in_the_screens_own_pixels(display, dpi, size):
    with dots_to_the_inch(display, dpi):
        *sizes, pixels = map(float, spawn("-c", TEXT_HEIGHT, DISPLAY=display).out.split())
    assert sizes == [*size, *size]
    assert pixels == pytest.approx(24 * size[1] / 660, abs=1)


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


def test_keys_go_by_position_in_azerty_russian_and_greek_and_on_the_number_pad(launch, display, tmp_path):
    game = launch("edit", saved(tmp_path))
    with layout(display, "fr"):
        game.keys(TWO)
        game.expect_text("Click to drop a crate")
    with layout(display, "ru"):
        game.keys(T)
        game.expect(screen="PuzzleScreen")
    for name in "ru", "gr":
        with layout(display, name):
            game.keys(D, W)
            game.expect(moves=2)
            game.keys(Z, Z)
            game.expect(moves=0)
    game.keys("KP_Up")
    game.expect(gold=[[0, 0, 0]])
    game.keys("Num_Lock", 88, "Num_Lock")
    game.expect(gold=[[0, 0, 2]])


@pytest.mark.parametrize(("locale", "more_keys", "more"), [("C.UTF-8", [21, 44], "j\u0301"), ("C", [], "")])
def test_letters_beyond_ascii_are_typed_copied_and_pasted(
    launch, display, tmp_path, monkeypatch, locale, more_keys, more
):
    monkeypatch.setenv("LC_ALL", locale)
    game = launch("edit", saved(tmp_path))
    game.keys("d")
    game.expect(dialog="Details")
    with layout(display, "de"):
        # Acute, e, circumflex, o, and the key for an o with an umlaut. No one character is j with an acute.
        game.keys(21, 26, 49, 32, 47, *more_keys)
        game.expect_text("A leg upéôö" + more)
    game.keys("ctrl+a", "ctrl+x", "y", "u", "p")
    game.expect_text("yup")
    assert x11(display, "xclip", "-o", "-selection", "clipboard") == "A leg upéôö" + more
    # A program may offer bytes that are not UTF-8.
    (tmp_path / "latin-1").write_bytes(b"caf\xe9 au lait")
    offer = ["xclip", "-display", display, "-selection", "clipboard", "-quiet", tmp_path / "latin-1"]
    with subprocess.Popen(offer, stderr=subprocess.PIPE) as other:
        try:
            # It takes the clipboard in its own time.
            game.until(lambda state: "au lait" in state["text"] or game.keys("ctrl+a", "ctrl+v"))
        finally:
            other.terminate()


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
from ladderbox.hosts.desktop.launch import open_window
from ladderbox.levels.playlist import Playlist
window = open_window()
from pyglet.window import key
from ladderbox.hosts.desktop import key_positions
from ladderbox.hosts.desktop.system_window import quit_by_closing
window._enable_event_queue = False
window.app.router.play_all(Playlist(Path(sys.argv[1])))
screen = window.app.router.current
"""


def test_a_gamepad_is_taken_up_when_it_is_plugged_in_and_losing_it_pauses(display, tmp_path):
    program = """
class Device(pyglet.event.EventDispatcher):
    event_types = pyglet.input.Controller.event_types + pyglet.input.ControllerManager.event_types
    open = get_controllers = lambda self: []
window.finish_opening()  # with the machine's own devices, or none
manager, pad = Device(), Device()
pyglet.input.ControllerManager = lambda: manager
window.finish_opening()
manager.dispatch_event("on_connect", pad)
pad.dispatch_event("on_dpad_motion", pad, (1, 0))
pad.dispatch_event("on_button_press", pad, "a")
screen.on_update(0.1)
print(screen.game.world.hero.held)
manager.dispatch_event("on_disconnect", pad)
print(screen._paused)"""
    outcome = spawn("-c", BY_EVENTS + program, saved(tmp_path, base=document("g..")), DISPLAY=display)
    assert outcome.out == f"{RIGHT | JUMP}\nPaused\n"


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
