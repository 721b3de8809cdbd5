"""The signals that ask the game to quit: Ctrl+C, a closed terminal, a shutdown and `kill`."""

import signal
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any, Self

_NAMES = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"
_NUMBERS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
# A frame that takes longer than this to end is interrupted.
_PATIENCE_SECONDS = 1


class QuitSignals:
    """Handles the signals within a `with` block. `received` is the number of the first to arrive.

    An exception could land in the middle of a move or an edit, so a signal first calls `ask_to_quit`, on
    another thread. It raises KeyboardInterrupt only if there is nobody to ask, or if asking has not worked.
    """

    def __init__(self) -> None:
        self.received: int | None = None
        self.ask_to_quit: Callable[[], object] | None = None
        self._quitting = Event()
        self._previous: dict[int, Any] = {}

    def __enter__(self) -> Self:
        for number in _NUMBERS:
            # `nohup` and its like ignore a signal on purpose.
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                self._previous[number] = signal.signal(number, self._handle)
        return self

    def __exit__(self, *_: object) -> None:
        self.hold_off()
        for number, handler in self._previous.items():
            signal.signal(number, handler)

    def hold_off(self) -> None:
        """Ignore any further signal, so that the last save is not cut short."""
        self._quitting.set()

    def _handle(self, number: int, _: object) -> None:
        if self._quitting.is_set():
            return
        if self.received is None:
            self.received = number
            Thread(target=self._ask_then_insist, args=(signal.Signals(number),), daemon=True).start()
            if self.ask_to_quit:
                return
        raise KeyboardInterrupt

    def _ask_then_insist(self, number: signal.Signals) -> None:
        if self.ask_to_quit:
            self.ask_to_quit()
        # This repeats, since Python drops an exception that lands in a finalizer or a callback from C.
        while not self._quitting.wait(_PATIENCE_SECONDS):
            interrupt_main(number)


@contextmanager
def handlers_kept() -> Iterator[None]:
    """Put back any handler of these signals that is replaced within a `with` block."""
    before = {number: signal.getsignal(number) for number in _NUMBERS}
    try:
        yield
    finally:
        for number, handler in before.items():
            if handler is not None and signal.getsignal(number) is not handler:
                signal.signal(number, handler)
