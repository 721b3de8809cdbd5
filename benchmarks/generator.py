"""The time to make a room of 5 x 5 x 5 and par 8 to 14 that forces an event or has a catch, for ten seeds."""

import statistics
import sys
import time
from contextlib import suppress
from typing import Any

import ladderbox
from benchmarks.report import Report
from ladderbox.core.events import MILESTONES, SLEEP

_MOST_SECONDS = 30
# Each event brings the piece that it needs, which takes the place of a crate if it is a box.
_CRATES = {"gold.ride": 2, "iron.step": 1, "cloud.carry": 1, "gold.glued": 2, "gates": 2, "sleep": 2}


def seconds_to_make(**options: Any) -> list[float]:
    times = []
    for seed in range(1, 11):
        start = time.perf_counter()
        with suppress(ladderbox.GaveUpError):
            ladderbox.generate(min_par=8, max_par=14, seed=seed, seconds=_MOST_SECONDS, **options)
        times.append(time.perf_counter() - start)
    return times


def main() -> None:
    report = Report()
    ladderbox.generate(size=(3, 3, 3), crates=1, min_par=1, seed=1)
    cases: dict[str, dict[str, Any]] = {
        f"force {event}": {"size": (5, 5, 5), "crates": crates, "force": event}
        for event, crates in _CRATES.items()
    }
    for event in MILESTONES:
        cases[f"catch {event}"] = {
            "size": (5, 7 if event == SLEEP else 5, 5),
            "catch": event,
            "min_tries": 300,
        }
    for name, options in cases.items():
        if all(word in name for word in sys.argv[1:]):
            times = seconds_to_make(**options)
            report.at_most(f"{name}: median", statistics.median(times), "s", 10)
            report.note(f"  the slowest, cut off at {_MOST_SECONDS}", max(times), "s")
    report.finish()


if __name__ == "__main__":
    main()
