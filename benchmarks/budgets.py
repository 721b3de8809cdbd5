"""Whether --seconds, --megabytes and Ctrl+C bound each command, on the heaviest levels that can be made.

Each figure is taken beyond what the same command needs for a tiny level, which is Python's start.
"""

import json
import re
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.heavy_levels import heavy_levels
from benchmarks.report import Report

_SECONDS, _MEGABYTES = 2, 50
_CAPS = {resource.RLIMIT_AS: 3 * 2**30, resource.RLIMIT_CPU: 40}
_TINY_ROOM = {
    "format": 1,
    "size": [2, 1, 1],
    "layers": [["g."]],
    "windows": [{"wall": "east", "at": 0, "y": 0}],
}
_TINY_SIDE_LEVEL = {"format": 1, "mode": "side", "rows": ["g.w"]}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def _cap() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for kind, most in _CAPS.items():
        resource.setrlimit(kind, (most, most))


def cost(*arguments: object, interrupt_at: float | None = None) -> Cost:
    """Run a command under the caps. With `interrupt_at`, its seconds are counted from a Ctrl+C."""
    command = [sys.executable, "-m", "ladderbox", *map(str, arguments)]
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, preexec_fn=_cap) as process:
        if interrupt_at is not None:
            time.sleep(interrupt_at)
            began = time.perf_counter()
            process.send_signal(signal.SIGINT)
        # The system's own figure for a child's peak would include this process's memory.
        kilobytes = 0
        while process.poll() is None:
            if peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
                kilobytes = int(peak[1])
            time.sleep(0.005)
    if process.returncode not in (0, 1, 3, 130):
        raise AssertionError(f"{command} ended with {process.returncode}")
    return Cost(time.perf_counter() - began, kilobytes / 1024)


def main() -> None:
    report = Report()
    with TemporaryDirectory() as folder:
        file, tiny = Path(folder, "level.json"), Path(folder, "tiny.json")
        for name, level in heavy_levels().items():
            side = "rows" in level
            file.write_text(json.dumps(level, separators=(",", ":")))
            tiny.write_text(json.dumps(_TINY_SIDE_LEVEL if side else _TINY_ROOM))
            least = min(cost("solve", tiny), cost("solve", tiny))
            flags = "--megabytes", _MEGABYTES, "--seconds"
            short = [cost(command, file, *flags, _SECONDS) for command in ("solve", "check", "analyze")]
            longest = max(each.seconds for each in short) - least.seconds
            report.at_most(f"{name}: time", longest / _SECONDS, "budgets", 1.25)
            largest = max(each.megabytes for each in [*short, cost("analyze", file, *flags, 10)])
            report.at_most(f"{name}: memory", (largest - least.megabytes) / _MEGABYTES, "budgets", 1.25)
            moves = "right:216000" if side else "NESW" * 5000
            stopped = (
                ("check", file),
                ("replay", file, moves),
                ("render", file, "--moves", moves, "-o", f"{file}.png"),
            )
            slowest = max(cost(*each, interrupt_at=least.seconds + 0.5).seconds for each in stopped)
            report.at_most(f"{name}: Ctrl+C", slowest, "s", 0.5)
    report.finish()


if __name__ == "__main__":
    main()
