"""Take the docs' screenshots of the real game, in a new profile: python assets/doc_screenshots.py"""

import os
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from ladderbox.bundle import PUZZLES
from ladderbox.hosts.desktop.launch import open_window
from ladderbox.levels.playlist import Entry
from ladderbox.play.campaign import Campaign

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
LADDER = next(PUZZLES.glob("*/*-the-ladder.json"))
SIZE = 960, 540


class Photographer:
    """Plays the game in a window, and takes pictures of it."""

    def __init__(self) -> None:
        self._window = open_window()
        self.app, self.router = self._window.app, self._window.app.router
        self.router.show_title()

    def campaign(self) -> Campaign:
        return Campaign(self.app.progress, self.app.settings)

    def win(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            assert entry.level
            self.app.progress.win(entry, entry.level.target)
        self.app.progress.stand_at(entries[-1])

    def play(self, title: str) -> None:
        self.router.play(next(entry for entry in self.campaign().entries.values() if entry.title == title))

    def keys(self, *keys: str, then_wait: float = 1) -> None:
        for key in keys:
            self.app.key_down(key)
            self.app.key_up(key)
            self.wait(then_wait)

    def wait(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            self._window.dispatch_events()
            self._window.frame()
            time.sleep(0.01)

    def picture(self, after: float = 1) -> Image.Image:
        self.wait(after)
        self.app.draw()
        pixels = self._window.ctx.screen.read()
        whole = Image.frombytes("RGB", self._window.size, pixels, "raw", "RGB", 0, -1)
        return whole.resize(SIZE, Image.Resampling.LANCZOS)


def pictures(game: Photographer) -> dict[str, Image.Image]:
    campaign, made = game.campaign(), {}
    game.win([campaign.entries[stop] for floor in campaign.floors[:6] for stop in floor.stops][:-2])
    game.router.show_map()
    made["map"] = game.picture(after=4)

    screens = [made["map"]]
    for title in "Sleepwalker", "One too many", "Outside at last":
        game.play(title)
        screens.append(game.picture())
    width, height = SIZE[0] * 2 // 3, SIZE[1] * 2 // 3
    made["screens"] = Image.new("RGB", (2 * width, 2 * height))
    for index, screen in enumerate(screens):
        place = index % 2 * width, index // 2 * height
        made["screens"].paste(screen.resize((width, height), Image.Resampling.LANCZOS), place)

    game.play("The ladder")
    game.keys("RIGHT", "F3", "UP", "K", "K")
    made["inspector"] = game.picture()
    game.router.edit(LADDER)
    game.keys("W", then_wait=20)
    made["editor"] = game.picture()
    return made


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["LADDERBOX_HOME"]:
        photographer = Photographer()
        for name, picture in pictures(photographer).items():
            picture.save(FOLDER / f"{name}.png", optimize=True)
        photographer.router.quit()
