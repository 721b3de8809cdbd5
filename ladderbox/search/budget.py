"""How far a search may go, and who is told how it is going."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

DEFAULT_SECONDS = 60.0
DEFAULT_POSITIONS = 10_000_000
DEFAULT_MEGABYTES = 1024


class GaveUpError(Exception):
    """The message names the limit that was reached. Nothing has been proved."""


def _ignore(_: str) -> None:
    pass


@dataclass
class Budget:
    """Positions and memory bound each search. The seconds are shared, and run from the first search."""

    seconds: float = DEFAULT_SECONDS
    positions: int = DEFAULT_POSITIONS
    megabytes: float = DEFAULT_MEGABYTES
    progress: Callable[[str], None] = _ignore
    announce: Callable[[str], None] = _ignore
    cancelled: Event = field(default_factory=Event)
    _deadline: float | None = None

    def start(self) -> None:
        if self._deadline is None:
            self._deadline = time.monotonic() + self.seconds

    def check(self) -> None:
        if self.cancelled.is_set():
            raise GaveUpError("it was cancelled")
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise GaveUpError(f"the limit of {self.seconds:g} seconds was reached")
