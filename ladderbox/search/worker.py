"""Searches in another process, so that neither compiling nor searching can hold up a frame.

This module runs in the game, and `worker_process.py` in the child. Messages are pickles on the child's
standard input and output. The child ends when its input closes, so it cannot outlive the game.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from threading import Lock, Thread
from typing import IO, Any, NamedTuple, TypeVar

from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.explore import prepare
from ladderbox.search.reasons import Cause

Argument = TypeVar("Argument")
Answer = TypeVar("Answer")
# A job must be a module-level function, since it is sent to the other process by name.
Job = Callable[[Argument, Budget], Answer]

# Only Windows has this flag. Elsewhere the child lowers its priority itself.
_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


class Start(NamedTuple):
    """A message to the child: run this job."""

    number: int
    job: Job[Any, object]
    argument: object
    seconds: float


class Stop(NamedTuple):
    """A message to the child: this job's answer is no longer wanted."""

    number: int


class Finished(NamedTuple):
    """A message from the child: a job's answer, or its GaveUpError."""

    number: int
    answer: object


class Compiling(NamedTuple):
    """A message from the child: compiling has started, or has ended."""

    now: bool


Requests = SimpleQueue[Start | Stop | None]


class Worker:
    """A client of the solver's process, which it starts at the first request, and again if it has died."""

    def __init__(self) -> None:
        self.compiling = False
        self._numbers, self._starting = count(), Lock()
        self._waiting: dict[int, Future[Any]] = {}
        self._requests: Requests | None = None

    def ask(self, job: Job[Argument, Answer], argument: Argument, seconds: float) -> Future[Answer]:
        """Call `job` with the argument and a Budget of so many seconds. Cancelling the future stops it."""
        number, answer = next(self._numbers), Future[Answer]()
        with self._starting:
            if self._requests is None:
                self._requests, self._waiting = SimpleQueue(), {}
                Thread(target=self._listen, args=(self._requests, self._waiting), daemon=True).start()
            requests, self._waiting[number] = self._requests, answer
        answer.add_done_callback(lambda _: requests.put(Stop(number)))
        requests.put(Start(number, job, argument, seconds))
        return answer

    def warm_up(self) -> None:
        """Start the process and load the kernel now, so that the first real question is answered at once."""
        if self._requests is None:
            self.ask(_load_kernel, None, 0)

    def close(self) -> None:
        """Close the child's input, which makes it exit."""
        if self._requests:
            self._requests.put(None)

    def _listen(self, requests: Requests, waiting: dict[int, Future[Any]]) -> None:
        """Start the child, and pass on its answers until it ends."""
        command = [sys.executable, "-P", "-m", "ladderbox.search.worker_process"]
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
                match pickle.load(child.stdout):
                    case Compiling(now):
                        self.compiling = now
                    case Finished(number, value):
                        _resolve(waiting.pop(number), value)
        with self._starting:
            self._requests, self.compiling = None, False
        requests.put(None)
        for answer in list(waiting.values()):
            _resolve(answer, GaveUpError(Cause.PROCESS_ENDED))


def _load_kernel(_: None, budget: Budget) -> None:
    prepare(budget)


def _send(requests: Requests, pipe: IO[bytes]) -> None:
    with suppress(OSError, ValueError), pipe:
        while (request := requests.get()) is not None:
            pipe.write(pickle.dumps(request))
            pipe.flush()


def _resolve(answer: Future[Any], value: object) -> None:
    if answer.set_running_or_notify_cancel():
        if isinstance(value, Exception):
            answer.set_exception(value)
        else:
            answer.set_result(value)
