"""The time from starting Python to the game's first frame, against a bare arcade window. Needs a display."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

import ladderbox
from benchmarks.report import Report

# Both programs report when their first two frames reach the screen.
_HOOK = """
import os, time, pyglet
def run(*_):
    import arcade
    window = arcade.get_window()
    flip = window.flip
    times = []
    def timed_flip():
        flip()
        window.ctx.finish()
        times.append(time.time())
        if len(times) == 2:
            print(*times, flush=True)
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
_GAME = "from ladderbox.cli import main; main()"


def seconds(program: str) -> list[float]:
    start = time.time()
    return [
        float(when) - start
        for when in subprocess.check_output([sys.executable, "-c", _HOOK + program]).split()
    ]


def main() -> None:
    report = Report()
    # As an installed copy would be.
    compileall.compile_dir(Path(ladderbox.__file__).parent, quiet=1)
    runs = [(seconds(_BARE)[0], *seconds(_GAME)) for _ in range(15)]
    bare, first, second = map(statistics.median, zip(*runs, strict=True))
    report.note("A bare arcade window", bare, "s")
    report.at_most("The game's first frame, which shows the room", first / bare, "times that", 1.5)
    report.note("  its second, with the text and smoothed edges", second / bare, "times that")
    report.finish()


if __name__ == "__main__":
    main()
