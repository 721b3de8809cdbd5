"""The time to make a room of 5 x 5 x 5 and par 8 to 14 that forces an event, for ten seeds."""

import statistics
import sys
import time
from contextlib import suppress

import ladderbox
from benchmarks.report import Report

_MOST_SECONDS = 30
# Each event brings the piece that it needs, which takes the place of a crate if it is a box.
_CRATES = {"gold.ride": 2, "iron.step": 1, "cloud.carry": 1, "gold.glued": 2, "gates": 2, "sleep": 2}


def seconds_to_force(event: str, seed: int) -> float:
    start = time.perf_counter()
    with suppress(ladderbox.GaveUpError):
        ladderbox.generate(
            size=(5, 5, 5),
            crates=_CRATES.get(event, 2),
            min_par=8,
            max_par=14,
            force=event,
            seed=seed,
            seconds=_MOST_SECONDS,
        )
    return time.perf_counter() - start


def main() -> None:
    report = Report()
    ladderbox.generate(size=(3, 3, 3), crates=1, min_par=1, seed=1)
    for event in sys.argv[1:] or _CRATES:
        times = [seconds_to_force(event, seed) for seed in range(1, 11)]
        if event == "gold.ride":
            report.at_most(f"{event}: median", statistics.median(times), "s", 10)
        else:
            report.note(f"{event}: median", statistics.median(times), "s")
        report.note(f"  the slowest, cut off at {_MOST_SECONDS}", max(times), "s")
    report.finish()


if __name__ == "__main__":
    main()
