"""The time from starting Python to the game's first frame, against a bare arcade window. Needs a display."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

import ladderbox
from benchmarks.report import Report

# Both programs report when their first frame reaches the screen.
_HOOK = """
import os, time, pyglet
def run(*_):
    import arcade
    window = arcade.get_window()
    flip = window.flip
    def timed_flip():
        flip()
        window.ctx.finish()
        print(time.time(), flush=True)
        os._exit(0)
    window.flip = timed_flip
    pyglet.app.event_loop.run(None)
pyglet.app.run = run
"""
_BARE = """
import arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
arcade.run()
"""
GAME = "from ladderbox.cli import main; main()"


def seconds(program: str) -> float:
    """Return the seconds from starting a Python program to its first frame."""
    start = time.time()
    return float(subprocess.check_output([sys.executable, "-c", _HOOK + program])) - start


def main() -> None:
    report = Report()
    # An installed copy has its bytecode compiled already.
    compileall.compile_dir(Path(ladderbox.__file__).parent, quiet=1)
    runs = [(seconds(_BARE), seconds(GAME)) for _ in range(15)]
    bare, game = map(statistics.median, zip(*runs, strict=True))
    report.note("A bare arcade window", bare, "s")
    report.at_most("The game's first frame, with its text", game / bare, "times that", 2.0)
    report.finish()


if __name__ == "__main__":
    main()
