"""The limits of a search, and the callbacks that report its progress."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event

from ladderbox.search.reasons import Cause, Limit, NearestRoom, OverLimit, Reason, WorkDone

DEFAULT_SECONDS = 60.0
DEFAULT_POSITIONS = 10_000_000
DEFAULT_MEGABYTES = 1024


class GaveUpError(Exception):
    """A search ran out of its budget before it had an answer, so nothing has been proved."""

    def __init__(self, reason: Reason, nearest: NearestRoom | None = None) -> None:
        super().__init__(reason, nearest)
        self.reason, self.nearest = reason, nearest

    def __str__(self) -> str:
        return f"{self.reason}; {self.nearest}" if self.nearest else str(self.reason)


def reason_of(error: GaveUpError | MemoryError) -> Reason:
    """Return why some work gave up. The machine's memory is a budget too."""
    return error.reason if isinstance(error, GaveUpError) else Cause.OUT_OF_MEMORY


def _ignore(_: object) -> None:
    pass


@dataclass
class Budget:
    """The limits on a piece of work, which may be several searches.

    Positions and memory limit each search. The seconds are shared by all the work, replays included.
    """

    seconds: float = DEFAULT_SECONDS
    positions: int = DEFAULT_POSITIONS
    megabytes: float = DEFAULT_MEGABYTES
    progress: Callable[[WorkDone | NearestRoom], None] = _ignore
    # It is given True when the kernel starts to be compiled, and False when that is done.
    compiling: Callable[[bool], None] = _ignore
    cancelled: Event = field(default_factory=Event)
    # If this is True, searches use the kernel as plain Python, and never wait for the compiler.
    plain: bool = False
    # It is called at every check, where it may rest, or raise an error that ends the work.
    pace: Callable[[], None] = lambda: None
    _deadline: float | None = None

    def start(self) -> None:
        """Start the clock, unless it is already running."""
        if self._deadline is None:
            self._deadline = time.monotonic() + self.seconds

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the clock for what is inside."""
        began = time.monotonic()
        yield
        if self._deadline is not None:
            self._deadline += time.monotonic() - began

    def check(self, held: int = 0) -> None:
        """Raise GaveUpError if the work was cancelled, its time is up, or it holds too many bytes."""
        self.start()
        self.pace()
        if held > self.megabytes * 2**20:
            raise GaveUpError(OverLimit(Limit.MEGABYTES, self.megabytes))
        if self.cancelled.is_set():
            raise GaveUpError(Cause.CANCELLED)
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise GaveUpError(OverLimit(Limit.SECONDS, self.seconds))

    def capacity(self, bytes_each: int) -> tuple[int, OverLimit]:
        """Return how many positions of this size a search may hold, and the limit that decides it."""
        fit = int(self.megabytes * 2**20 / bytes_each)
        if fit < self.positions:
            return max(1, fit), OverLimit(Limit.MEGABYTES, self.megabytes)
        return max(1, self.positions), OverLimit(Limit.POSITIONS, max(1, self.positions))
