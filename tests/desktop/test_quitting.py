"""Every way of quitting saves, in a real window."""

import signal

from ladderbox.editing.drafts import newest_draft
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.profile.progress import Progress
from tests.support.commands import saved, spawn
from tests.support.courses import document

# This plays a few ticks, too few for a bookmark to have been saved, and then ends in some way.
ENDING = """
import signal, sys
from ladderbox.hosts.desktop import launch
from ladderbox.cli.play import play
from ladderbox.cli.source import Source
import pyglet

def end(_):
    game = window.app.router.current.game
    game.held.set(2)
    game.advance(0.1)
    exec(sys.argv[2])

def open_window(real=launch.open_window):
    global window
    window = real()
    pyglet.clock.schedule_once(end, 0)
    return window

launch.open_window = open_window
play(Source(sys.argv[1]))
"""


def ended(display, tmp_path, ending):
    return spawn("-c", ENDING, saved(tmp_path, base=document("g.......w")), ending, DISPLAY=display)


def replays():
    return [mark.run.replay for mark in Progress(DiskStorage()).data.bookmarks.values()]


def test_an_unexpected_exception_keeps_the_place_and_goes_on_up(display, tmp_path):
    assert "ZeroDivisionError" in ended(display, tmp_path, "1 / 0").err
    assert replays() == ["right:6"]


def test_a_signal_wakes_a_hidden_window_which_saves_and_names_what_it_cannot(display, tmp_path, home):
    (home / "settings.json").mkdir(parents=True)
    # With no frame due, and no end to its patience, only the signal itself can wake the game.
    ending = """
sys.modules["ladderbox.hosts.desktop.quit_signals"]._PATIENCE_SECONDS = 999
window.gamepads.start_watching()
window.app.settings.set("volume", 1)
window.app.set_hidden(True)
pyglet.clock.unschedule(window.frame)
signal.raise_signal(signal.SIGTERM)
"""
    outcome = ended(display, tmp_path, ending)
    (line,) = outcome.err.splitlines()
    assert (outcome.status, replays()) == (2, ["right:6"])
    assert line.startswith(f"Not saved: {home / 'settings.json'}: cannot be read: ")


def test_a_field_is_edited_by_its_selection_and_ctrl_c_saves_the_draft_that_failed(launch, tmp_path, home):
    home.write_text("a file, which stops even root")
    game = launch("edit", saved(tmp_path, note="W" * 400))
    game.keys("F1")
    assert "Shift+drag" not in game.expect(dialog="The editor")["text"]
    game.keys("Escape", "d")
    game.expect(dialog="Details")
    game.keys("shift+Left", "shift+Left", "ctrl+x", "ctrl+a", "x", "ctrl+v", "Home", "shift+Right", "y")
    game.expect_text("yup")
    game.keys("Escape")
    game.expect_text("Not saved, and a draft")
    home.unlink()
    game.process.send_signal(signal.SIGINT)
    assert (game.process.wait(10), newest_draft(DiskStorage().folder).level.title) == (130, "yup")
