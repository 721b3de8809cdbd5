"""A Web Worker's Python: it runs each job that `jobs.py` sends it."""

import gc
import pickle
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ladderbox.hosts.job_outcomes import outcome_of
from ladderbox.search.budget import Budget

# A phone closes a page that holds much more than this.
_MEGABYTES = 256
_SECONDS_BETWEEN_LOOKS = 0.05


def warm_up() -> None:
    """Import what a hint needs, before the player asks for one."""
    import_module("ladderbox.search.advice")
    gc.freeze()


def run(message: Any, is_wanted: Callable[[], bool]) -> bytes:
    """Return a job's outcome, as a pickle. The job is cancelled once `is_wanted` returns False."""
    job, argument, seconds = pickle.loads(message.to_bytes())
    looked = time.perf_counter()

    def look() -> None:
        nonlocal looked
        if time.perf_counter() - looked > _SECONDS_BETWEEN_LOOKS:
            if not is_wanted():
                budget.cancelled.set()
            looked = time.perf_counter()

    budget = Budget(seconds, megabytes=_MEGABYTES, plain=True, pace=look)
    return pickle.dumps(outcome_of(job, argument, budget))
