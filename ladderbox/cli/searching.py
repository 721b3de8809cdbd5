"""What the commands that search share: their budget's flags, progress, and Ctrl+C."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from ladderbox.cli.output import ExitCode, complain
from ladderbox.levels.text import printable
from ladderbox.search.budget import Budget
from ladderbox.search.reasons import NearestRoom, WorkDone

_QUIET_SECONDS = 0.7
_LOG_EVERY_SECONDS = 5


def _check_range(value: float) -> float:
    if not 0 <= value <= 1e9:
        raise typer.BadParameter("give a number from 0 to a billion")
    return value


Seconds = Annotated[float, typer.Option(callback=_check_range, help="Give up after this long.")]
Positions = Annotated[int, typer.Option(min=1, help="Give up after this many positions.")]
Megabytes = Annotated[
    float, typer.Option(callback=_check_range, help="Give up before the search holds more.")
]


@contextmanager
def showing_progress(name: object, budget: Budget) -> Iterator[Budget]:
    """Start a budget's clock, and show progress: a spinner on a terminal, or else a line now and then."""
    console = Console(stderr=True)
    spinner, began = console.status(""), time.monotonic()
    due = began + (_QUIET_SECONDS if console.is_terminal else _LOG_EVERY_SECONDS)

    def progress(done: WorkDone | NearestRoom) -> None:
        nonlocal due
        if (now := time.monotonic()) < due:
            return
        line = printable(f"{name}: {done}, {now - began:.0f} s")
        if console.is_terminal:
            spinner.update(Text(line))
            spinner.start()
        else:
            complain(line)
            due = now + _LOG_EVERY_SECONDS

    def stop(*_: object) -> None:
        # Exit directly, as the compiler would swallow or trip over an exception. There is nothing to save.
        spinner.stop()
        complain("Stopped.")
        os._exit(ExitCode.INTERRUPTED)

    def compiling(now: bool) -> None:
        if now:
            complain("Compiling the solver. This happens once, and takes a few seconds.")

    budget.progress, budget.compiling = progress, compiling
    budget.start()
    usual = signal.signal(signal.SIGINT, stop)
    try:
        yield budget
    finally:
        signal.signal(signal.SIGINT, usual)
        spinner.stop()
