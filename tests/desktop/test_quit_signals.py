"""A signal asks the game to quit, and interrupts it only if it must."""

import signal
import time
from threading import Event

import pytest

from ladderbox.hosts.desktop import quit_signals
from ladderbox.hosts.desktop.quit_signals import QuitSignals

SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


@pytest.fixture(params=SIGNALS)
def number(request):
    # The tests may have been started with a signal ignored.
    before = signal.signal(request.param, signal.default_int_handler)
    yield request.param
    signal.signal(request.param, before)


def test_a_signal_asks_and_a_second_does_not_cut_the_last_save_short(number):
    with QuitSignals() as signals:
        signals.ask_to_quit = (asked := Event()).set
        signal.raise_signal(number)
        signals.hold_off()
        signal.raise_signal(number)
        assert asked.wait(10)
    assert (signals.received, signal.getsignal(number)) == (number, signal.default_int_handler)


def test_a_game_that_is_too_busy_to_hear_is_interrupted(number, monkeypatch):
    def busy():
        signal.raise_signal(number)
        for _ in range(1000):
            time.sleep(0.01)

    monkeypatch.setattr(quit_signals, "_PATIENCE_SECONDS", 0.25)
    with pytest.raises(KeyboardInterrupt), QuitSignals() as signals:  # noqa: PT012
        signals.ask_to_quit = lambda: None
        busy()


def test_a_signal_that_is_ignored_stays_so(number):
    signal.signal(number, signal.SIG_IGN)
    with QuitSignals() as signals:
        signal.raise_signal(number)
    assert signals.received is None
