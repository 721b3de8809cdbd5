"""Searches in another process, so that neither compiling nor searching can hold up a frame.

Requests and answers are pickles on the child's standard input and output. The child ends when its input
closes, so it cannot outlive the game, however the game ends.
"""

import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import Future
from contextlib import suppress
from importlib import import_module
from itertools import count
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any

from ladderbox.search.budget import Budget, GaveUpError

_MEGABYTES = 512
# On Windows. Elsewhere the child lowers its own.
_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


class Worker:
    """Starts its process at the first request, and again if it has died."""

    def __init__(self) -> None:
        self.compiling = False
        self._numbers, self._starting = count(), Lock()
        self._waiting: dict[int, Future[Any]] = {}
        self._requests: SimpleQueue[object] | None = None

    def ask(self, function: str, argument: object, seconds: float) -> Future[Any]:
        """Call "module.function" of this folder with the argument and a Budget. Cancelling stops the search.

        By name, since importing the function here might import numba.
        """
        number, answer = next(self._numbers), Future[Any]()
        with self._starting:
            if self._requests is None:
                self._requests, self._waiting = SimpleQueue(), {}
                Thread(target=self._listen, args=(self._requests, self._waiting), daemon=True).start()
            requests, self._waiting[number] = self._requests, answer
        answer.add_done_callback(lambda _: requests.put((number, None)))
        requests.put((number, (function, argument, seconds)))
        return answer

    def warm_up(self) -> None:
        """Start now, so that the first real question is answered at once."""
        if self._requests is None:
            self.ask("worker.nothing", None, 0)

    def close(self) -> None:
        if self._requests:
            self._requests.put(None)

    def _listen(self, requests: SimpleQueue[object], waiting: dict[int, Future[Any]]) -> None:
        command = [sys.executable, "-P", "-m", __name__]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        with (
            suppress(OSError, EOFError, pickle.UnpicklingError),
            subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
                creationflags=_LOW_PRIORITY,
            ) as child,
        ):
            assert child.stdout
            Thread(target=_send, args=(requests, child.stdin), daemon=True).start()
            while True:
                number, value = pickle.load(child.stdout)
                if number is None:
                    self.compiling = value
                else:
                    _settle(waiting.pop(number), value)
        with self._starting:
            self._requests, self.compiling = None, False
        requests.put(None)
        for answer in list(waiting.values()):
            _settle(answer, GaveUpError("the solver stopped"))


def nothing(argument: None, budget: Budget) -> None:
    """The kernel is made ready before any request, so this one need do no more."""


def _send(requests: SimpleQueue[object], pipe: Any) -> None:
    with suppress(OSError, ValueError), pipe:
        while (request := requests.get()) is not None:
            pipe.write(pickle.dumps(request))
            pipe.flush()


def _settle(answer: Future[Any], value: object) -> None:
    if answer.set_running_or_notify_cancel():
        if isinstance(value, Exception):
            answer.set_exception(value)
        else:
            answer.set_result(value)


def _serve() -> None:
    # Ctrl+C in the terminal is for the game, which then closes the pipe.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    # Before the input is read: on Windows, loading a library waits for a read that is under way.
    from ladderbox.search.exploration import prepare

    replying, jobs = Lock(), dict[int, Event]()

    def reply(number: int | None, value: object) -> None:
        with replying, suppress(OSError):
            sys.stdout.buffer.write(pickle.dumps((number, value)))
            sys.stdout.buffer.flush()

    def work(number: int, cancelled: Event, name: str, argument: object, seconds: float) -> None:
        budget = Budget(
            seconds, megabytes=_MEGABYTES, announce=lambda _: reply(None, True), cancelled=cancelled
        )
        module, function = name.split(".")
        try:
            prepare(budget)
            reply(None, False)
            reply(number, getattr(import_module(f"ladderbox.search.{module}"), function)(argument, budget))
        except Exception as error:
            reply(
                number,
                error if isinstance(error, GaveUpError) else GaveUpError(f"the solver failed: {error}"),
            )

    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            number, request = pickle.load(sys.stdin.buffer)
            if request is None:
                jobs.pop(number).set()
            else:
                jobs[number] = Event()
                Thread(target=work, args=(number, jobs[number], *request), daemon=True).start()
    # At once: a thread may be deep in the compiler.
    os._exit(0)


if __name__ == "__main__":
    _serve()
