"""Seeded random keys, clicks, touches, resizes and reloads in Chromium."""

import random

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.web.page import DESKTOP, PHONE
from tests.web.player import SCREEN, Player

KEYS = [
    *["UP", "DOWN", "LEFT", "RIGHT", "ENTER", "SPACE"] * 3,
    *["TAB", "BACKSPACE", "DELETE", "HOME", "PAGE_UP", "F1", "F3", "ESCAPE"],
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ12345+-",
]
SIZES = [(DESKTOP, False), (PHONE, True), ((640, 360), True), ((200, 150), False)]
# Left alone, it would stay in the few screens that are easy to stumble into.
JUMPS = [
    "edit(level=new_room())",
    "play_all(Playlist(PUZZLES / '2-guest-room'))",
    "show_my_levels()",
    "edit(level=new_side_level())",
    "show_map()",
    "play_all(Playlist(PUZZLES / '3-hall/08-chandeliers.json'))",
    "show_profiles()",
    "show_endless()",
    "show_bundled_packs()",
    "show_settings()",
]
IMPORTS = """
from ladderbox.bundle import PUZZLES
from ladderbox.editing.drafts import draft_files, read_draft
from ladderbox.editing.room_edits import new_room
from ladderbox.editing.side_edits import new_side_level
from ladderbox.levels.playlist import Playlist
from ladderbox.levels.writing import dumps"""
NO_DOWNLOADS_OR_PROMPTS = "HTMLElement.prototype.click = () => {}; window.prompt = () => null"
RECORDS = "game.app.progress.data.model_dump()['records']"
UNSAVED = f"e = getattr({SCREEN}.parent, 'editor', None); [dumps(e.level)] if e and e.modified else []"
DRAFTS = "[dumps(read_draft(file).level) for file in draft_files(game.storage.folder)]"


class Monkey:
    def __init__(self, page, seed):
        self.page, self.rng = page, random.Random(seed)
        self.size = DESKTOP
        self.begin()

    def begin(self):
        self.player = Player(self.page)
        self.page.python(IMPORTS)

    def run(self, count):
        inputs = {self.key: 40, self.chord: 5, self.mouse: 25, self.fingers: 20, self.wheel: 4}
        inputs |= {self.resize: 3, self.back: 2}
        for number in range(count):
            if number % 20 == 0:
                self.page.python(f"game.app.router.{JUMPS[number // 20 % len(JUMPS)]}; game.app.wake()")
            self.rng.choices(list(inputs), list(inputs.values()))[0]()
            assert not (errors := self.page.errors()), (number, errors)
            if number % 60 == 19:
                self.reload()

    def key(self):
        self.page.press(self.rng.choice(KEYS))

    def chord(self):
        held, letter = self.rng.choice([Keys.CONTROL, Keys.SHIFT]), self.rng.choice("acsvxz")
        ActionChains(self.page.browser).key_down(held).send_keys(letter).key_up(held).perform()

    def mouse(self):
        start, button = self.place(), self.rng.choice(["left"] * 4 + ["right", "middle"])
        end = self.rng.choice([start, start, self.place()])
        for step, place in ("Pressed", start), ("Moved", end), ("Released", end):
            self.send("Mouse", type=f"mouse{step}", button=button, **place)

    def fingers(self):
        starts = [self.place() | {"id": id} for id in range(self.rng.choice([1, 1, 1, 2, 3]))]
        self.send("Touch", type="touchStart", touchPoints=starts)
        if self.rng.random() < 0.4:
            self.send("Touch", type="touchMove", touchPoints=[each | self.place() for each in starts])
        self.send("Touch", type=self.rng.choice(["touchEnd"] * 5 + ["touchCancel"]), touchPoints=[])

    def wheel(self):
        self.send(
            "Mouse", type="mouseWheel", deltaX=0, deltaY=self.rng.choice([-120, 7, 120]), **self.place()
        )

    def resize(self):
        self.size, touch = self.rng.choice(SIZES)
        self.page.resize(self.size, touch)

    def back(self):
        if self.page.python("game.events.navigation.can_go_back()"):
            self.page.script("if (history.state) history.back()")

    def reload(self):
        records, unsaved = self.page.python(RECORDS), self.page.python(UNSAVED)
        self.page.reload()
        self.begin()
        assert self.page.python(RECORDS) == records
        assert set(unsaved) <= set(self.page.python(DRAFTS))

    def place(self):
        """Return a point of the page, which is a button's half of the time."""
        across, down, which = (self.rng.random() for _ in range(3))
        state = self.player.shown()
        if which < 0.5 and (buttons := list(state["buttons"].values())):
            (x, y), (width, height) = buttons[int(across * len(buttons))], state["size"]
            across, down = x / width, 1 - y / height
        return {"x": across * self.size[0], "y": down * self.size[1]}

    def send(self, kind, **event):
        self.page.browser.execute_cdp_cmd(f"Input.dispatch{kind}Event", event)


@pytest.mark.thorough
def test_under_stress_the_console_has_no_error_and_a_reload_loses_nothing(page, server):
    page.before_each_load(NO_DOWNLOADS_OR_PROMPTS)
    Monkey(page.visit(server.game), seed=1).run(200)
