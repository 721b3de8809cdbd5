"""Plays the game on the test host: input in, and what is shown out."""

import json
from unittest.mock import patch

from ladderbox.ui.input.keys import Modifiers, Mouse
from tests.support.commands import run
from tests.support.host import new_app
from tests.support.shown import Watcher, describe

KEYS = {"N": "UP", "E": "RIGHT", "S": "DOWN", "W": "LEFT"}


class Sitting(Watcher):
    """One run of the game, started as by a command's arguments. Searches finish between frames."""

    def __init__(self, home, *arguments):
        self.app, self.host = new_app(home)
        self.window, self.router = self.host.window, self.app.router
        with patch("ladderbox.cli.play._run", lambda show: show(self.router)):
            assert run(*arguments) == (0, "", "")
        self.wait(0)

    @property
    def screen(self):
        return self.router.current

    def wait(self, seconds=1 / 60, frames=1):
        for _ in range(frames):
            self.host.jobs.answer()
            self.window.time += seconds
            self.app.frame()

    def until(self, test):
        for _ in range(400):
            self.wait(0.05)
            if test(state := json.loads(json.dumps(describe(self.app)))):
                return state
        raise AssertionError(f"gave up waiting; the game shows {state}")

    def keys(self, *names):
        """Tap keys such as "ENTER" and "ctrl+S". A letter or a digit is typed too."""
        for name in names:
            *held, key = name.split("+")
            self.app.key_down(f"_{key}" if key.isdigit() else key, Modifiers(**dict.fromkeys(held, True)))
            if len(key) == 1 and not held:
                self.app.typed(key.lower())
            self.app.key_up(f"_{key}" if key.isdigit() else key)
            self.wait()

    def presses(self, letters):
        self.keys(*(KEYS[letter] for letter in letters))

    def type(self, text):
        for letter in text:
            self.app.typed(letter)

    def click(self, button):
        self.click_at(*self.place_of(button))

    def click_point(self, *point):
        """Click a point of the level in the editor, in its own coordinates."""
        self.click_at(*self.screen.tools.projection.project(point)[:2])

    def click_tile(self, x, y):
        """Click a point of a side level in play, in tiles, and wait for the hero and the crates to stop."""
        self.click_at(*self.pixel_of_tile(x, y))
        game = self.screen.game
        while game.navigator.busy or (game.world.crates.loose and not game.world.won):
            # The game waits for the plan, so that the route does not depend on the machine's speed.
            game.navigator.plan()
            self.screen.on_update(0.1)

    def pixel_of_tile(self, x, y):
        """Return the pixel at which a side level shows a point, which must be in view."""
        pixel = self.screen.game.camera.projection(view := self.screen._view()).project((x, y, 0))[:2]
        assert view.holds(*pixel), f"{x}, {y} is out of view"
        return pixel

    def click_at(self, x, y):
        self.drag((x, y), (x, y))

    def drag(self, start, end, button=Mouse.LEFT):
        self.app.pointer_moved(*start)
        self.app.pointer_down(*start, button)
        if end != start:
            self.app.pointer_moved(*end, button)
        self.app.pointer_up(*end, button)
        self.wait()

    def use_a_phone(self, size):
        self.window.size, self.window.least_unit = size, 1
        self.app.bindings.used("TOUCH")
        self.app.wake()
        self.wait()

    def swipe(self, start, end, finger=0):
        self.app.finger_down(finger, *start)
        self.app.finger_moved(finger, *end)
        self.app.finger_up(finger, *end)
        self.wait()

    def tap(self, button):
        self.swipe(place := self.place_of(button), place)

    def paste(self, text):
        self.window.clipboard = text
        self.keys("ctrl+V")
