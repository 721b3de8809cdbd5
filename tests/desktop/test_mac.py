"""pyglet's own event loop for the Mac, run over a mock of Cocoa, with the game in a real window."""

import signal
import sys

import pytest

from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.profile.progress import Progress
from tests.support.commands import saved, spawn
from tests.support.courses import document
from tests.support.rooms import LEG_UP

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the mock stands in for X11's event loop")

# This starts the game as on Apple silicon. The last argument is run in place of Cocoa's loop.
ON_A_MAC = """
import os, signal, sys
from collections import defaultdict
from importlib import import_module
from unittest.mock import MagicMock
import pyglet
from ladderbox.hosts.desktop import launch
from ladderbox.cli.play import play
from ladderbox.cli.source import Source

classes, methods = defaultdict(MagicMock), {}
cocoa = MagicMock(ObjCClass=classes.__getitem__, get_selector=str, get_NSString=str)
cocoa.ObjCSubclass().method = lambda _: lambda method: methods.update({method.__name__: method})
darwin = MagicMock(cocoapy=cocoa, ObjCClass=cocoa.ObjCClass)
sys.modules.update({"pyglet.libs.darwin": darwin, "pyglet.libs.darwin.cocoapy": cocoa})

application = classes["NSApplication"].sharedApplication()
application.isRunning.return_value = False
application.mainMenu().itemAtIndex_().submenu().indexOfItemWithTarget_andAction_.return_value = 2

def terminate(_):
    for call in classes["NSNotificationCenter"].defaultCenter().addObserver_selector_name_object_.mock_calls:
        observer, selector, name, _ = call.args
        if name == "NSApplicationWillTerminateNotification":
            methods[selector.replace(":", "_")](observer, None)
    os._exit(0)

application.terminate_ = terminate
application.run = lambda: exec(sys.argv[2], globals())

# pyglet.app makes this loop when the game imports it, and the loop then sets its signal handlers.
def cocoa_loop():
    global loop
    module = import_module("pyglet.app.cocoa")
    sys.modules["pyglet.app"].event_loop = module.CocoaAlternateEventLoop()
    loop = module.CocoaPlatformEventLoop()
    loop.select_devices = set()
    return loop

sys.modules["pyglet.app.xlib"] = MagicMock(XlibEventLoop=cocoa_loop, XlibSelectDevice=type("Device", (), {}))

# The settings are read after the imports, and just before the window is made.
def settings(storage, real=launch.Settings):
    desktop = import_module("ladderbox.hosts.desktop.system_window")
    desktop._adapt_pyglet()
    desktop._MAC = True
    return real(storage)

def open_window(real=launch.open_window):
    global window
    window = real()
    return window

launch.Settings, launch.open_window = settings, open_window
play(Source(sys.argv[1]))
"""
A_FEW_TICKS = """
game = window.app.router.current.game
game.held.set(2)
game.advance(0.1)
"""


def on_a_mac(display, tmp_path, level, program):
    return spawn("-c", ON_A_MAC, saved(tmp_path, base=level), program, DISPLAY=display)


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("application.terminate_(None)", 0),
        ("signal.raise_signal(signal.SIGTERM)", 128 + signal.SIGTERM),
        pytest.param("signal.raise_signal(signal.SIGINT)", 128 + signal.SIGINT, marks=pytest.mark.thorough),
    ],
)
def test_quit_in_the_dock_and_signals_save(display, tmp_path, ending, status):
    wait = "\nwhile not window.closed: loop.dispatch_posted_events()"
    outcome = on_a_mac(display, tmp_path, document("g.......w"), A_FEW_TICKS + ending + wait)
    assert (outcome.status, outcome.err) == (status, "")
    assert [mark.run.replay for mark in Progress(DiskStorage()).data.bookmarks.values()] == ["right:6"]


def test_the_timer_sleeps_until_the_next_frame_and_a_key_wakes_it(display, tmp_path):
    program = """
classes["NSDate"].dateWithTimeIntervalSinceNow_ = lambda seconds: seconds
window.app.set_hidden(True)
loop.nsapp_step()
print(*loop._timer.setFireDate_.call_args.args)
window.dispatch_event("on_key_press", pyglet.window.key.RIGHT, 0)
print(*loop._timer.setFireDate_.call_args.args)"""
    hidden, woken = map(float, on_a_mac(display, tmp_path, LEG_UP, program).out.split())
    assert (hidden > 0, woken) == (True, 0)
