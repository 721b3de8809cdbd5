"""The time from starting Python to the game's first frame, against a bare arcade window. Needs a display."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

import ladderbox
from benchmarks.report import Report

# Both programs stop as their first frame reaches the screen. The hook imports nothing early.
_STOP_AT_FIRST_FRAME = """
import os, pyglet
def run(*_):
    import arcade
    window = arcade.get_window()
    flip = window.flip
    window.flip = lambda: (flip(), window.ctx.finish(), os._exit(0))
    pyglet.app.event_loop.run(None)
pyglet.app.run = run
"""
_BARE = """
import arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
arcade.run()
"""
_GAME = "from ladderbox.cli import main; main()"


def seconds(program: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", _STOP_AT_FIRST_FRAME + program], check=True)
    return time.perf_counter() - start


def main() -> None:
    report = Report()
    # As an installed copy would be.
    compileall.compile_dir(Path(ladderbox.__file__).parent, quiet=1)
    bare, game = map(
        statistics.median, zip(*((seconds(_BARE), seconds(_GAME)) for _ in range(15)), strict=True)
    )
    report.note("A bare arcade window", bare, "s")
    report.at_most("The game's first frame", game / bare, "times that", 1.5)
    report.finish()


if __name__ == "__main__":
    main()
