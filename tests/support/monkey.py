"""Seeded random keys, clicks, touches and resizes on every screen, on any host. The disk is sometimes full.

`python -m tests.support.monkey SEED COUNT` does it in a real window. It prints the screens that it saw; its
memory, threads and child processes at each tenth of the way; and what it could not save in the end.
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

from ladderbox import load
from ladderbox.editing.room_edits import new_room
from ladderbox.editing.side_edits import new_side_level
from ladderbox.hosts.desktop.launch import open_window
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.interaction.actions import Action
from ladderbox.levels.packs.opening import open_file
from ladderbox.levels.playlist import Playlist
from ladderbox.levels.sharing import share_code
from ladderbox.play.campaign import Campaign
from ladderbox.profile.profiles import Profiles
from ladderbox.profile.settings import TEXT_SIZES, Settings
from ladderbox.scene.house.ending import ENDING
from ladderbox.scene.house.opening import OPENING
from ladderbox.ui.input.keys import Modifiers, Mouse
from tests.support import bundled
from tests.support.disk import Disk
from tests.support.rooms import DATA

NAMES = "UP DOWN LEFT RIGHT " * 5 + "ENTER SPACE " * 2
NAMES += "TAB BACKSPACE DELETE HOME END PAGEUP PAGEDOWN F1 F3 LSHIFT ESCAPE"
KEYS = [*NAMES.split(), *"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-"]
PAD = "a", "b", "x", "y", "start", "back", "left", "up", "righttrigger"
SIZES = [(320, 240), (800, 600), (400, 700), (640, 360), (1000, 300)]
LEVELS = {file: load(file) for file in bundled.files()}
ROOMS = [file for file, level in LEVELS.items() if level.mode != "side"]
SIDE_LEVELS = [file for file in LEVELS if file not in ROOMS]
CAN_WAKE = [file for file in ROOMS if LEVELS[file].start.can_wake]
DROPPED = [DATA / "format-1" / name for name in ("ann.profile.json", "side.json", "draft.json")]
PACK = open_file(DATA / "format-2" / "pack.json")
PACK_CODE = (DATA / "format-2" / "pack-code.txt").read_text()


class Monkey:
    def __init__(self, app, seed, resize, disk):
        self.app, self.router, self.window = app, app.router, app.graphics.window
        self.rng, self.resize, self.disk = random.Random(seed), resize, disk
        self.pad, self.seen = app.gamepad_plugged(), Counter()
        # A saved profile must not land among the downloads of whoever runs the tests.
        self.window.quit, self.window.downloads_folder = lambda: None, None
        app.settings.set("open_all", True)
        app.router.show_title()
        resize(SIZES[0])

    def run(self, count, draw):
        """Give so many inputs, yielding after each. `draw` is told how many seconds are to pass first."""
        app, rng, jumps = self.app, self.rng, self.jumps()
        inputs = {
            self.keyboard: 60,
            self.mouse: 22,
            self.touch: 8,
            lambda: app.dropped([str(rng.choice(DROPPED))]): 0.3,
            lambda: self.pad.button(rng.choice(PAD), rng.random() < 0.6): 3,
            lambda: self.pad.stick(rng.uniform(-1, 1), rng.uniform(-1, 1)): 1,
            lambda: app.scrolled(*self.point(), 0, rng.choice([-1, 1, 5])): 3,
            lambda: (app.set_focus(False), app.set_focus(True)): 0.5,
            self.change_size: 0.7,
            lambda: setattr(self.disk, "full", rng.random() < 0.25): 0.5,
        }
        for number in range(count):
            if number % 40 == 0:
                jumps[number // 40 % len(jumps)]()
            rng.choices(list(inputs), list(inputs.values()))[0]()
            self.seen[type(self.router.current).__name__] += 1
            if rng.random() < 0.6:
                draw(rng.choice([1 / 60, 0.1, 0.5]))
            yield number

    def unsaved(self):
        """Return what cannot be saved even once the disk has room."""
        self.disk.full = False
        errors = [str(error) for error in self.app.saves.flush()]
        playing, saved = self.app.profiles, Profiles(DiskStorage())
        for id, name, _ in playing.present() + playing.removed():
            errors += [name] * (saved.progress_of(id).data != playing.progress_of(id).data)
        errors += ["profiles"] * (saved.present() != playing.present())
        return errors + ["settings"] * (Settings(DiskStorage()).data != self.app.settings.data)

    def jumps(self):
        """Left alone, it would spend most of its time in the few screens that are easy to stumble into."""
        router, choice = self.router, self.rng.choice
        return [
            *(router.show_title, router.show_map, router.show_my_levels, router.show_endless),
            *(router.show_settings, router.show_bundled_packs, router.continue_game, router.edit),
            lambda: router.edit(level=choice([new_room(), new_room(climb=True), LEVELS[choice(ROOMS)]])),
            lambda: router.edit(level=choice([new_side_level(), LEVELS[choice(SIDE_LEVELS)]])),
            lambda: router.play_all(Playlist(choice(ROOMS).parent)),
            lambda: router.play_all(Playlist(choice(SIDE_LEVELS))),
            *[lambda: self.walk_in(choice(CAN_WAKE))] * 2,
            lambda: self.select_in(choice([*LEVELS.values()])),
            lambda: (router.show_title(), router.show_profiles()),
            self.carry_a_profile,
            lambda: (router.show_title(), router.show_faces()),
            lambda: (router.show_title(), router.show_credits()),
            lambda: router.open(PACK),
            lambda: router.make_pack(choice([None, PACK])),
            lambda: router.tell(
                choice([OPENING, ENDING]), Campaign(self.app.progress, self.app.settings), router.show_map
            ),
        ]

    def change_size(self):
        """Larger text, or a phone's larger units, brings out the compact layouts."""
        self.resize(self.rng.choice(SIZES))
        self.window.least_unit = self.rng.choice([0, 1])
        self.app.settings.set("text_size", self.rng.choice(TEXT_SIZES))

    def carry_a_profile(self):
        """Save the profile in play to a file, and offer to add that, or else the sample."""
        self.router.show_title()
        self.router.show_profiles()
        next(row for row in self.router.current.dialog.rows() if row.label == "Save to a file").press()
        saved = sorted((DiskStorage().folder / "saved-profiles").glob("*.json"))
        self.app.dropped([str(self.rng.choice(saved or DROPPED[:1]))])
        assert self.router.current.dialog.heading.startswith("Add ")

    def walk_in(self, file):
        self.router.play_all(Playlist(file))
        self.router.current.act(Action.RESTART)
        self.router.current.act(Action.WAKE)

    def select_in(self, level):
        self.router.edit(level=level)
        self.app.draw()
        for key in "ACV":
            self.app.key_down(key, Modifiers(ctrl=True))

    def point(self):
        panel, rng = self.router.current.top_panel, self.rng
        if panel.buttons and rng.random() < 0.4:
            return [edge * panel.unit for edge in rng.choice(panel.buttons)[0].centre]
        return [rng.uniform(-5, side + 5) for side in self.window.size]

    def keyboard(self):
        rng = self.rng
        key, held = (
            rng.choice(KEYS),
            rng.choice([Modifiers()] * 8 + [Modifiers(shift=True), Modifiers(ctrl=True)]),
        )
        if rng.random() < 0.01:
            code = share_code(rng.choice([*LEVELS.values()]))
            texts = code, PACK_CODE, code[:30], "<b>\x1b\u202e$undo\U0001f4e6" * 40
            self.window.set_clipboard_text(rng.choice(texts))
            key, held = "V", Modifiers(ctrl=True)
        self.app.key_down(name := f"_{key}" if key.isdigit() else key, held)
        if len(key) == 1 and not held.ctrl:
            self.app.typed(key.lower())
        if rng.random() < 0.8:
            self.app.key_up(name)

    def mouse(self):
        app, rng = self.app, self.rng
        (x, y), button = self.point(), rng.choice([Mouse.LEFT] * 4 + [Mouse.MIDDLE, Mouse.RIGHT])
        app.pointer_moved(x, y)
        app.pointer_down(x, y, button, Modifiers(shift=rng.random() < 0.3))
        if rng.random() < 0.3:
            x, y = self.point()
            app.pointer_moved(x, y, button)
        if rng.random() < 0.95:
            app.pointer_up(x, y, button)

    def touch(self):
        app, rng = self.app, self.rng
        fingers = {finger: self.point() for finger in range(rng.choice([1, 1, 1, 2, 3]))}
        for finger, point in fingers.items():
            app.finger_down(finger, *point)
        for finger, point in fingers.items():
            if rng.random() < 0.4:
                app.finger_moved(finger, *(point := self.point()))
            app.finger_up(finger, *point) if rng.random() < 0.9 else app.finger_cancelled(finger)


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


def in_a_real_window(seed, count):
    window, skipped = open_window(), [0]
    # The game sets pyglet's options first.
    import pyglet

    def draw(seconds):
        skipped[0] += seconds
        window.frame()
        pyglet.app.platform_event_loop.dispatch_posted_events()

    window.now, window.keep_full_screen = lambda: skipped[0], lambda on: None
    monkey = Monkey(window.app, seed, lambda size: window.set_size(*size), Disk(pytest.MonkeyPatch()))
    tenths = {"megabytes": [], "threads": [], "children": []}
    for number in monkey.run(count, draw):
        if (number + 1) % (count // 10) == 0:
            for name, now in zip(tenths, (megabytes(), threading.active_count(), children()), strict=True):
                tenths[name].append(now)
    print(json.dumps({"seen": monkey.seen, "unsaved": monkey.unsaved()} | tenths))


if __name__ == "__main__":
    in_a_real_window(*map(int, sys.argv[1:]))
