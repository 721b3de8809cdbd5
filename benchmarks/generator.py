"""The time to make a room of 5 x 5 x 5 that forces an event or has a catch, and the harder rooms of Endless.

Any arguments choose the cases that have those words in their names.
"""

import random
import statistics
import sys
import time
from contextlib import suppress
from typing import Any

import ladderbox
from benchmarks.report import Report
from ladderbox.core.events import MILESTONES, SLEEP
from ladderbox.core.pieces import PIECES
from ladderbox.play.endless import DIFFICULTIES, Difficulty
from ladderbox.search.budget import Budget
from ladderbox.search.generating.generator import generate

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


def measure_endless(report: Report, difficulty: Difficulty) -> None:
    """Time both kinds of room by turns, and in CPU time, so that a busy machine treats them alike."""
    kinds = {"a quick room": difficulty.quick_spec, "a room with a catch": difficulty.catch_spec}
    times: dict[str, list[float]] = {kind: [] for kind in kinds}
    for seed in range(1, 11):
        for kind, spec_of in kinds.items():
            start = time.process_time()
            with suppress(ladderbox.GaveUpError):
                generate(spec_of(PIECES, random.Random(seed)), Budget(2 * _MOST_SECONDS))
            times[kind].append(time.process_time() - start)
    for kind, seconds in times.items():
        report.note(f"endless {difficulty.name}, {kind}: median", statistics.median(seconds), "s of CPU")
        report.note("  the slowest", max(seconds), "s of CPU")


def is_chosen(name: str) -> bool:
    return all(word in name for word in sys.argv[1:])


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
        if is_chosen(name):
            times = seconds_to_make(**options)
            report.at_most(f"{name}: median", statistics.median(times), "s", 10)
            report.note(f"  the slowest, cut off at {_MOST_SECONDS}", max(times), "s")
    for difficulty in DIFFICULTIES:
        if difficulty.with_catch and is_chosen(f"endless {difficulty.name}"):
            measure_endless(report, difficulty)
    report.finish()


if __name__ == "__main__":
    main()
