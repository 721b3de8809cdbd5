"""The cost of a frame at 1280 x 720, counted in empty frames. Needs a display."""

from __future__ import annotations

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.report import Report, peak_megabytes
from benchmarks.rooms import random_room
from ladderbox.app.launch import open_window
from ladderbox.bundle import PUZZLES
from ladderbox.core.moves import parse_moves
from ladderbox.core.space import Direction
from ladderbox.levels.playlist import Entry, FileEntry, Playlist
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.writing import dumps
from ladderbox.ui.actions import Action

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow

FRAME = 1 / 60
_HOME = tempfile.TemporaryDirectory()


class FrameTimer:
    """A frame timer. It times an empty frame beside each real one, so that a busy moment slows both alike."""

    def __init__(self, window: GameWindow) -> None:
        from pyglet import app, gl

        self.window, self._deliver_events = window, app.platform_event_loop.dispatch_posted_events
        # A software renderer copies pixels and shades vertices on the calling thread. That is not Python.
        self._in_driver = 0.0
        for name in "glBindFramebuffer", "glBlitFramebuffer", "glDrawArraysInstanced":
            setattr(gl, name, self._counted(getattr(gl, name)))

    def _counted(self, call: Callable[..., None]) -> Callable[..., None]:
        def counted(*arguments: object) -> None:
            start = time.thread_time()
            call(*arguments)
            self._in_driver += time.thread_time() - start

        return counted

    def measure(self, frames: Iterator[None]) -> tuple[float, float, float]:
        """Return a frame's mean cost in empty frames, its mean ms in Python, and the slowest frame's ms."""
        empty, whole, python = [], [], []
        while True:
            empty.append(self._timed(self.window.clear)[0])
            try:
                seconds, own = self._timed(lambda: self._frame(frames))
            except StopIteration:
                break
            whole.append(seconds)
            python.append(own)
        return (
            statistics.mean(whole) / statistics.mean(empty),
            statistics.mean(python) * 1000,
            max(whole) * 1000,
        )

    def _frame(self, frames: Iterator[None]) -> None:
        next(frames)
        # The game's loop delivers events too, and that is what ends a sound that has played out.
        self._deliver_events()
        self.window.router.current.on_update(FRAME)
        self.window.router.current.on_draw()

    def _timed(self, draw: Callable[[], None]) -> tuple[float, float]:
        """Draw a frame, and return its seconds in all and its seconds in Python."""
        start, own_start = time.perf_counter(), time.thread_time() - self._in_driver
        draw()
        own = time.thread_time() - self._in_driver - own_start
        self.window.flip()
        self.window.ctx.finish()
        return time.perf_counter() - start, own


def open_bare_window() -> GameWindow:
    """Open the game's window on the title screen, with a temporary folder to save in."""
    os.environ["LADDERBOX_HOME"] = _HOME.name
    window = open_window()
    window.router.show_title()
    window.set_vsync(False)
    assert window.size == (1280, 720), "the screen must be larger than 1280 x 720"
    window.finish_opening()
    return window


def open_level(window: GameWindow, entry: Entry) -> None:
    entry.refresh()
    window.router.play(entry)
    for _ in "quick", "fine":
        window.router.current.on_draw()
        window.flip()


def playing(window: GameWindow, presses: str) -> Iterator[None]:
    """Play the presses, yielding once a frame. Each starts as the last ends, so boxes are always moving."""
    from ladderbox.app.screens.puzzle_screen import PuzzleScreen

    screen = window.router.current
    assert isinstance(screen, PuzzleScreen)
    for press in takewhile(lambda move: isinstance(move, Direction), parse_moves(presses)):
        screen.act(screen.game.arrow(Direction[press.name]))
        while screen.game.playback.busy:
            yield


def turning(window: GameWindow) -> Iterator[None]:
    """Turn the camera through a full circle, yielding once a frame."""
    for _ in range(4):
        window.router.current.act(Action.TURN_LEFT)
        yield from [None] * 19


def main() -> None:
    report = Report()
    window = open_bare_window()
    timer = FrameTimer(window)

    results = []
    for entry in (entries := Playlist(PUZZLES).entries):
        open_level(window, entry)
        if isinstance(entry.level, Puzzle):
            results.append(timer.measure(playing(window, entry.level.solution or "")))
    report.at_most("Bundled puzzles in motion, the slowest", max(r[0] for r in results), "empty frames", 4)
    report.at_most("  of it in Python", max(r[1] for r in results), "ms", 2)
    report.note("  the worst single frame", max(r[2] for r in results), "ms")
    open_level(window, entries[12])
    report.at_most("At rest", timer.measure(iter([None] * 200))[0], "empty frames", 4)
    report.at_most("While the camera swings", timer.measure(turning(window))[0], "empty frames", 5)
    report.at_most("Peak memory", peak_megabytes(), "MB", 300)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "full.json")
        path.write_text(dumps(Puzzle(random_room(1, (64, 32, 64), 256, 0.3, 28))))
        entry = FileEntry(path)
        start = time.perf_counter()
        open_level(window, entry)
        report.note("64 x 32 x 64, 256 boxes: opening it", time.perf_counter() - start, "s")
        frames, python, worst = timer.measure(playing(window, "NESWNESW"))
    report.at_most("  in motion", frames, "empty frames", 8)
    report.at_most("  of it in Python", python, "ms", 4)
    report.note("  the worst single frame", worst, "ms")
    report.at_most("  peak memory", peak_megabytes(), "MB", 300)
    report.finish()


if __name__ == "__main__":
    main()
