"""The cost of a frame at 1280 x 720, counted in empty frames. Needs a display."""

from __future__ import annotations

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.report import Report, peak_megabytes
from benchmarks.rooms import random_room
from ladderbox.bundle import PACKS
from ladderbox.core.moves import parse_moves
from ladderbox.core.space import Direction
from ladderbox.hosts.desktop.launch import open_window
from ladderbox.interaction.actions import Action
from ladderbox.levels.catalog import level_files
from ladderbox.levels.packs.entries import OpenPack
from ladderbox.levels.packs.opening import open_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.playlist import Entry, FileEntry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.writing import dumps
from ladderbox.platformer.buttons import JUMP, LEFT, RIGHT
from ladderbox.play.campaign import Campaign

if TYPE_CHECKING:
    from ladderbox.hosts.desktop.window import GameWindow

FRAME = 1 / 60
_HOME = tempfile.TemporaryDirectory()


class FrameTimer:
    """A frame timer. It times an empty frame beside each real one, so that a busy moment slows both alike."""

    def __init__(self, window: GameWindow) -> None:
        from pyglet import app

        self.window, self._deliver_events = window, app.platform_event_loop.dispatch_posted_events

    def measure(self, frames: Iterator[None]) -> float:
        """Return a frame's mean cost in empty frames."""
        empty = whole = 0.0
        with suppress(StopIteration):
            while True:
                whole += self._timed(lambda: self._frame(frames))
                empty += self._timed(self.window.clear)
        return whole / empty if empty else 0

    def _frame(self, frames: Iterator[None]) -> None:
        next(frames)
        # The game's loop delivers events too, and that is what ends a sound that has played out.
        self._deliver_events()
        self.window.app.router.current.on_update(FRAME)
        self.window.app.router.current.on_draw()

    def _timed(self, draw: Callable[[], None]) -> float:
        start = time.perf_counter()
        draw()
        self.window.flip()
        self.window.ctx.finish()
        return time.perf_counter() - start


def open_bare_window() -> GameWindow:
    """Open the game's window on the title screen, with a temporary folder to save in."""
    os.environ["LADDERBOX_HOME"] = _HOME.name
    window = open_window()
    window.app.router.show_title()
    window.set_vsync(False)
    assert window.size == (1280, 720), "the screen must be larger than 1280 x 720"
    window.finish_opening()
    return window


def open_level(window: GameWindow, entry: Entry) -> None:
    entry.refresh()
    window.app.router.play(entry)
    for _ in "quick", "fine":
        window.app.router.current.on_draw()
        window.flip()


def playing(window: GameWindow, presses: str) -> Iterator[None]:
    """Play up to eight presses, yielding once a frame. Each starts as the last ends."""
    from ladderbox.ui.screens.puzzle_screen import PuzzleScreen

    screen = window.app.router.current
    assert isinstance(screen, PuzzleScreen)
    for press in takewhile(lambda move: isinstance(move, Direction), parse_moves(presses)[:8]):
        screen.act(screen.game.arrow(Direction[press.name]))
        while screen.game.playback.busy:
            yield


def running(window: GameWindow, replay: str) -> Iterator[None]:
    """Play the first four seconds of a side level's replay, yielding once a frame."""
    from ladderbox.ui.screens.side_screen import SideScreen

    screen = window.app.router.current
    assert isinstance(screen, SideScreen)
    screen.game.play_back(replay)
    yield from [None] * 240


def walking(window: GameWindow) -> Iterator[None]:
    """Wake the gold box if it is in bed, and have it jump about in its lane, yielding once a frame."""
    from ladderbox.ui.screens.puzzle_screen import PuzzleScreen

    screen = window.app.router.current
    assert isinstance(screen, PuzzleScreen)
    if awake := screen.game.wake():
        for _ in "swing", "quick", "fine":
            screen.on_update(1)
            screen.on_draw()
        for buttons in LEFT | JUMP, 0, RIGHT | JUMP:
            awake.game.held.set(buttons)
            yield from [None] * 20


def turning(window: GameWindow) -> Iterator[None]:
    """Turn the camera through a full circle, yielding once a frame."""
    for _ in range(4):
        window.app.router.current.act(Action.TURN_LEFT)
        yield from [None] * 19


def main() -> None:
    report = Report()
    window = open_bare_window()
    timer = FrameTimer(window)

    costs: dict[str, dict[str, float]] = {"Rooms": {}, "Walks": {}, "Side levels": {}}
    entries: list[Entry] = [*Campaign(window.app.progress, window.app.settings).entries.values()]
    for path in level_files(PACKS):
        pack = open_file(path)
        assert isinstance(pack, Pack)
        entries += OpenPack(pack, path).entries
    for entry in entries:
        open_level(window, entry)
        assert entry.level
        if isinstance(entry.level, Puzzle):
            costs["Rooms"][entry.title] = timer.measure(playing(window, entry.level.solution or ""))
            if not entry.level.start.room.climb:
                costs["Walks"][entry.title] = timer.measure(walking(window))
        else:
            costs["Side levels"][entry.title] = timer.measure(running(window, entry.level.solution or ""))
    for kind, by_title in costs.items():
        title = max(by_title, key=by_title.__getitem__)
        report.at_most(f"{kind} in motion, the slowest ({title})", by_title[title], "empty frames", 4)
        report.note("  the median", statistics.median(filter(None, by_title.values())), "empty frames")
    open_level(window, next(entry for entry in entries if entry.title == "The ladder"))
    report.at_most("At rest", timer.measure(iter([None] * 200)), "empty frames", 4)
    report.at_most("While the camera swings", timer.measure(turning(window)), "empty frames", 8)
    report.at_most("Peak memory", peak_megabytes(), "MB", 350)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "full.json")
        path.write_text(dumps(Puzzle(random_room(1, (64, 32, 64), 256, 0.3, 28))))

        start = time.perf_counter()
        open_level(window, FileEntry(path))
        report.note("64 x 32 x 64, 256 boxes: opening it", time.perf_counter() - start, "s")
        report.at_most("  in motion", timer.measure(playing(window, "NESWNESW")), "empty frames", 8)
    report.note("  peak memory", peak_megabytes(), "MB")
    report.finish()


if __name__ == "__main__":
    main()
