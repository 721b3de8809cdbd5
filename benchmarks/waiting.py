"""What the game costs while it waits, and how long the player waits for it.

Needs a display, xdotool, and pulseaudio with its utilities.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import first_hint
from benchmarks.report import Report
from benchmarks.sound_rig import SoundServer
from tests.support import bundled

_ROOM = bundled.file("The ladder")
_SETTLE_SECONDS, _WATCH_SECONDS, _PRESSES = 3, 12, 20
# This runs the game's own command, and prints the time of the first frame after each key.
_GAME = """
import sys, time
from ladderbox.hosts.desktop import launch
from ladderbox.cli import main
always_draw, open_window = sys.argv.pop() == "True", launch.open_window
def open_timed_window():
    window, pressed = open_window(), []
    flip, key_down = window.flip, window.app.key_down
    def timed_flip():
        flip()
        if pressed:
            print(time.time(), flush=True)
        pressed.clear()
        if always_draw:
            window.app.pacer.wake()
    window.flip = timed_flip
    window.app.key_down = lambda *key: (pressed.append(key), key_down(*key))[1]
    return window
launch.open_window = open_timed_window
main()
"""


def xdotool(*words: str) -> str:
    return subprocess.check_output(["xdotool", *words], text=True).strip()


@contextmanager
def game(always_draw: bool) -> Iterator[tuple["subprocess.Popen[str]", str]]:
    """Open a room and let it come to rest, with its music playing. Yield the process and its window."""
    command = [sys.executable, "-c", _GAME, "play", str(_ROOM), str(always_draw)]
    with TemporaryDirectory() as home, ExitStack() as stack:
        stack.callback((server := SoundServer(Path(home))).kill)
        server.start()
        process = subprocess.Popen(command, env=server.environment, stdout=subprocess.PIPE, text=True)
        stack.enter_context(process)
        stack.callback(process.kill)
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Ladderbox$")
        xdotool("windowfocus", window, "mousemove", "--window", window, "2", "300")
        time.sleep(_SETTLE_SECONDS)
        assert server.listen(server.now, 1).any(), "no music is playing"
        yield process, window


def share_of_a_core(process: "subprocess.Popen[str]") -> float:
    """Return the percentage of a core that a process uses, with all its threads."""

    def used() -> float:
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(_WATCH_SECONDS)
    return 100 * (used() - before) / _WATCH_SECONDS


def press_delay(process: "subprocess.Popen[str]") -> float:
    """Return the median milliseconds from sending a key, with the room at rest, to the next frame."""
    assert process.stdout
    delays = []
    for press in range(_PRESSES):
        # The uneven wait makes the presses fall at different moments between two frames.
        time.sleep(0.8 + press / 300)
        sent = time.time()
        xdotool("key", "--delay", "0", "z" if press % 2 else "Right")
        delays.append(1000 * (float(process.stdout.readline()) - sent))
    return statistics.median(delays)


def main() -> None:
    report = Report()
    with game(always_draw=True) as (process, _):
        report.note("A room, if every frame is drawn", share_of_a_core(process), "% of a core")
        report.note("From a key to its frame, likewise", usual := press_delay(process), "ms")
    with game(always_draw=False) as (process, window):
        report.at_most("A room at rest, with music", share_of_a_core(process), "% of a core", 5)
        report.at_most("From a key to its frame, at rest", press_delay(process) / usual, "times that", 1)
        xdotool("windowunmap", "--sync", window)
        report.at_most("A hidden window", share_of_a_core(process), "% of a core", 2)
    first_hint.measure(report)
    report.finish()


if __name__ == "__main__":
    main()
