"""The solver's process: it runs each job that `worker.py` sends it, on a thread of its own."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from importlib import import_module
from threading import Event, Lock, Thread

from ladderbox.hosts.desktop.worker import MEGABYTES, Cancel, Compiling, Finished, Start
from ladderbox.hosts.job_outcomes import outcome_of
from ladderbox.search.budget import Budget

_replying = Lock()


def serve() -> None:
    """Take requests until the game closes the pipe."""
    # Ctrl+C in the terminal is for the game, which then closes the pipe.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    # On Windows, loading a library waits for any read that is under way, so numba is loaded first.
    with suppress(ImportError, OSError):
        import_module("ladderbox.search.compiling")

    running: dict[int, Event] = {}
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            match pickle.load(sys.stdin.buffer):
                case Start(number) as request:
                    running[number] = Event()
                    Thread(target=_run, args=(request, running[number]), daemon=True).start()
                case Cancel(number):
                    running.pop(number).set()
    # A thread may be deep in the compiler, so do not wait for it.
    os._exit(0)


def _run(request: Start, cancelled: Event) -> None:
    budget = Budget(
        request.seconds,
        megabytes=MEGABYTES,
        compiling=lambda now: _reply(Compiling(now)),
        cancelled=cancelled,
    )
    _reply(Finished(request.number, outcome_of(request.job, request.argument, budget)))


def _reply(message: Finished | Compiling) -> None:
    with _replying, suppress(OSError):
        sys.stdout.buffer.write(pickle.dumps(message))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    # The game says that the solver stopped, and this adds the cause.
    sys.excepthook = lambda _, error, __: print(f"Ladderbox's solver stopped: {error!r}", file=sys.stderr)
    serve()
