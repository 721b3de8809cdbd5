"""Plays the game in a real window, with real key and mouse events."""

import json
import os
import re
import subprocess
import sys
import time

from tests.support.rooms import ROOT
from tests.support.shown import Watcher

KEYS = {"N": "Up", "E": "Right", "S": "Down", "W": "Left"}


class Driver(Watcher):
    def __init__(self, display, folder, arguments):
        self.display = display
        self._environment = os.environ | {"DISPLAY": display}
        self._report, self._log = folder / "report.json", folder / "log.txt"
        self._report.unlink(missing_ok=True)
        command = [sys.executable, "-m", "tests.support.probe", self._report, *arguments]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(command, env=self._environment, cwd=ROOT, stderr=log)

    def ready(self):
        self.until(lambda state: True)
        self.find_window()
        return self

    def find_window(self):
        self.window = self.xdotool("search", "--name", "^Ladderbox$").split()[-1]
        # With no window manager, keys go to the window under the pointer.
        self.xdotool("windowmove", self.window, 0, 0, "mousemove", 2, 400)

    def close(self):
        self.xdotool("keyup", "Shift_L", "Left", "Right", "Up", "Down", "space", "z", "BackSpace")
        self.process.terminate()
        self.process.wait()
        assert not re.search("Traceback|Ladderbox failed", log := self._log.read_text()), log

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self._environment, text=True)

    def keys(self, *names):
        """At 20 a second."""
        self.xdotool("key", "--delay", 50, *names)

    def presses(self, letters):
        self.keys(*(KEYS[letter] for letter in letters))

    def point_at(self, button):
        state = self.until(lambda state: button in state["buttons"])
        x, y = state["buttons"][button]
        self.xdotool("mousemove", round(x), round(state["size"][1] - y))

    def click(self, button):
        self.point_at(button)
        self.xdotool("click", 1)

    def until(self, test, seconds=60):
        deadline, state = time.monotonic() + seconds, None
        while time.monotonic() < deadline:
            assert self.process.poll() is None, self._log.read_text()
            state = json.loads(self._report.read_text()) if self._report.exists() else None
            if state and test(state):
                return state
            time.sleep(0.01)
        raise AssertionError(f"gave up waiting; the game shows {state}")
