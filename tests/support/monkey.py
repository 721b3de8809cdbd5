"""Seeded random keys, clicks and resizes across every screen of a real window: monkey.py SEED COUNT.

The disk is full for some of the time. It prints the screens that it saw; its memory, threads and child
processes at each tenth of the way; and what it could not save once the disk had room again.
"""

import ctypes
import gc
import json
import random
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest

from ladderbox.app.launch import open_window
from ladderbox.bundle import PUZZLES
from ladderbox.editing.room_edits import new_room
from ladderbox.editing.side_edits import new_side_level
from ladderbox.levels.catalog import level_files
from ladderbox.levels.loader import load
from ladderbox.levels.packs.opening import open_file
from ladderbox.levels.playlist import Playlist
from ladderbox.levels.sharing import share_code
from ladderbox.levels.world_map import read_map
from ladderbox.profile.progress import Progress
from ladderbox.scene.house.story import BEGINNING, ENDING
from ladderbox.ui.actions import Action
from tests.support.disk import Disk
from tests.support.rooms import DATA

window = open_window()
window.router.show_title()
import pyglet  # noqa: E402  (the game sets pyglet's options first)
from pyglet.window import key  # noqa: E402

rng, count = random.Random(int(sys.argv[1])), int(sys.argv[2])
window._enable_event_queue = False
window.on_close = window.go_full_screen = lambda *_: None
window.settings.set("open_all", True)
send, disk = window.dispatch_event, Disk(pytest.MonkeyPatch())

NAMES = "UP DOWN LEFT RIGHT " * 5 + "ENTER SPACE " * 2
NAMES += "TAB BACKSPACE DELETE HOME END PAGEUP PAGEDOWN F1 F3 LSHIFT"
KEYS = [getattr(key, name) for name in NAMES.split()] + [*map(ord, "abcdefghjklmnopqrstuwxyz0123456789+-")]
PAD = [
    "PAD_A",
    "PAD_B",
    "PAD_X",
    "PAD_Y",
    "PAD_START",
    "PAD_BACK",
    "PAD_LEFT",
    "PAD_UP",
    "FLICK_DOWN",
    "TILT_RIGHT",
    "PAD_RIGHTTRIGGER",
]
SIZES = [(320, 240), (800, 600), (400, 700), (640, 360), (1000, 300)]
FILES = level_files(PUZZLES)
SIDE_LEVELS, CLIMBS = level_files(PUZZLES / "8-side-view"), level_files(PUZZLES / "7-climbs")
ROOMS = [file for file in FILES if file not in SIDE_LEVELS]
STARTS_IN_BED = [file for file in ROOMS if load(file).start.can_wake]
PACK = open_file(DATA / "format-2" / "pack.json")
PACK_CODE = (DATA / "format-2" / "pack-code.txt").read_text()
# Left alone, it would spend most of its time in the few screens that are easy to stumble into.
JUMPS = [
    *(
        window.router.show_title,
        window.router.show_map,
        window.router.show_my_levels,
        window.router.show_endless,
        window.router.show_settings,
    ),
    *(window.router.continue_game, window.router.edit),
    lambda: window.router.edit(level=rng.choice([new_room(), new_room(climb=True), load(rng.choice(ROOMS))])),
    lambda: window.router.edit(level=rng.choice([new_side_level(), load(rng.choice(SIDE_LEVELS))])),
    lambda: window.router.play_all(Playlist(rng.choice(ROOMS).parent)),
    lambda: window.router.play_all(Playlist(rng.choice(CLIMBS))),
    lambda: window.router.play_all(Playlist(rng.choice(SIDE_LEVELS))),
    lambda: window.router.play_all(Playlist(rng.choice(level_files(PUZZLES / "9-beds")))),
    lambda: walk_in(rng.choice(STARTS_IN_BED)),
    lambda: select_in(load(rng.choice(FILES))),
    lambda: window.router.open(PACK),
    lambda: window.router.make_pack(rng.choice([None, PACK])),
    lambda: window.router.tell(rng.choice([BEGINNING, ENDING]), read_map(PUZZLES), window.router.show_map),
]


def walk_in(file):
    window.router.play_all(Playlist(file))
    window.router.current.act(Action.RESTART)
    window.router.current.act(Action.WAKE)


def select_in(level):
    window.router.edit(level=level)
    send("on_draw")
    for symbol in key.A, key.C, key.V:
        send("on_key_press", symbol, key.MOD_CTRL)


def point():
    buttons = window.router.current.top_panel._buttons
    if buttons and rng.random() < 0.4:
        return [edge * window.router.current.top_panel.unit for edge in rng.choice(buttons)[0].centre]
    return rng.uniform(-5, window.width + 5), rng.uniform(-5, window.height + 5)


def keyboard():
    symbol = rng.choice([*KEYS, key.ESCAPE])
    modifiers = rng.choice([0] * 8 + [key.MOD_SHIFT, key.MOD_CTRL])
    if rng.random() < 0.01:
        code = share_code(load(rng.choice(FILES)))
        window.set_clipboard_text(
            rng.choice([code, PACK_CODE, code[:30], "<b>\x1b\u202e$undo\U0001f4e6" * 40])
        )
        symbol, modifiers = key.V, key.MOD_CTRL
    send("on_key_press", symbol, modifiers)
    if symbol < 128 and modifiers != key.MOD_CTRL:
        send("on_text", chr(symbol))
    if rng.random() < 0.8:
        send("on_key_release", symbol, modifiers)


def mouse():
    (x, y), button, modifiers = point(), rng.choice([1, 1, 1, 1, 2, 4]), rng.choice([0, 0, key.MOD_SHIFT])
    send("on_mouse_motion", x, y, 0, 0)
    send("on_mouse_press", x, y, button, modifiers)
    if rng.random() < 0.3:
        x, y = point()
        send("on_mouse_drag", x, y, rng.randint(-50, 50), rng.randint(-50, 50), button, modifiers)
    if rng.random() < 0.95:
        send("on_mouse_release", x, y, button, modifiers)


def resize():
    window.set_size(*rng.choice(SIZES))
    send("on_resize", *window.size)


def megabytes():
    gc.collect()
    if sys.platform == "win32":
        # The third word of a PROCESS_MEMORY_COUNTERS is the working set. The handle -1 is this process.
        counters = (ctypes.c_size_t * 9)()
        assert ctypes.windll.psapi.GetProcessMemoryInfo(
            ctypes.c_void_p(-1), counters, ctypes.sizeof(counters)
        )
        return counters[2] >> 20
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 >> 20


def children():
    """Only Linux lists them."""
    return sum(len(task.read_text().split()) for task in Path("/proc/self/task").glob("*/children"))


INPUTS = {
    keyboard: 60,
    mouse: 30,
    lambda: window.on_control(rng.choice(PAD), rng.random() < 0.6): 4,
    lambda: send("on_mouse_scroll", *point(), 0, rng.choice([-1, 1, 5])): 3,
    lambda: send("on_deactivate"): 0.5,
    resize: 0.7,
    lambda: setattr(disk, "full", rng.random() < 0.25): 0.5,
}
seen, tenths = Counter(), {"megabytes": [], "threads": [], "children": []}
resize()
for number in range(count):
    if number % 40 == 0:
        JUMPS[number // 40 % len(JUMPS)]()
    rng.choices(list(INPUTS), list(INPUTS.values()))[0]()
    seen[type(window.router.current).__name__] += 1
    if rng.random() < 0.6:
        send("on_update", rng.choice([1 / 60, 0.1, 0.5]))
        window.router.current.appearance()
        send("on_draw")
        window.flip()
        pyglet.clock.tick() if number % 20 == 0 else pyglet.app.platform_event_loop.dispatch_posted_events()
    if (number + 1) % (count // 10) == 0:
        for name, now in zip(tenths, (megabytes(), threading.active_count(), children()), strict=True):
            tenths[name].append(now)
disk.full = False
unsaved = [str(error) for error in window.router.saves.flush()]
if Progress().data != window.progress.data:
    unsaved.append("progress")
print(json.dumps({"seen": seen, "unsaved": unsaved} | tenths))
