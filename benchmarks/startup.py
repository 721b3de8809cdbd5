"""The time from starting Python to the game's first frame, against a bare arcade window. Needs a display."""

import statistics
import subprocess
import sys
import time

from benchmarks.report import Report

# Both programs stop as their first frame reaches the screen.
_STOP_AT_FIRST_FRAME = """
import os, arcade
flip = arcade.Window.flip
def flip_and_stop(window):
    flip(window)
    window.ctx.finish()
    os._exit(0)
arcade.Window.flip = flip_and_stop
"""
_BARE = "window = arcade.Window(1280, 720, antialiasing=False); window.on_draw = window.clear; arcade.run()"
_GAME = "from ladderbox.cli import main; main()"


def seconds(program: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", _STOP_AT_FIRST_FRAME + program], check=True)
    return time.perf_counter() - start


def main() -> None:
    report = Report()
    bare, game = map(
        statistics.median, zip(*((seconds(_BARE), seconds(_GAME)) for _ in range(9)), strict=True)
    )
    report.note("A bare arcade window", bare, "s")
    report.at_most("The game's first frame", game / bare, "times that", 1.5)
    report.finish()


if __name__ == "__main__":
    main()
