"""The hero's and the navigator's promises, over thousands of small, crowded side levels."""

import argparse
import json
from collections import Counter
from collections.abc import Callable

from benchmarks.report import Report
from tests.support.crowded import crowded_document
from tests.support.promises import check_crowded_hero, check_navigator

TICKS, SEARCH_STEPS = 600, 100


def sweep(report: Report, name: str, seeds: range, check: Callable[[int], Counter[str]]) -> None:
    """Check a level for each seed, and print each one that breaks a promise, and the totals."""
    seen, broken = Counter[str](), 0
    for seed in seeds:
        try:
            seen += check(seed)
        except Exception as error:
            broken += 1
            print(f"seed {seed}: {error!r:.300}\n  {json.dumps(crowded_document(seed))}", flush=True)
    report.note(name, len(seeds), "levels")
    for what, count in seen.items():
        report.note(f"  {what}", count, "")
    report.at_most("  broken promises", broken, "levels", 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hero", type=int, default=6000, help="levels to play")
    parser.add_argument("--navigator", type=int, default=3000, help="levels to solve and click in")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options, report = parser.parse_args(), Report()
    seeds = range(options.first, options.first + max(options.hero, options.navigator))
    sweep(report, "The hero", seeds[: options.hero], lambda seed: check_crowded_hero(seed, TICKS))
    sweep(
        report, "The navigator", seeds[: options.navigator], lambda seed: check_navigator(seed, SEARCH_STEPS)
    )
    report.finish()


if __name__ == "__main__":
    main()
