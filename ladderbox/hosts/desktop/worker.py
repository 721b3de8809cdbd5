"""Searches in another process, so that neither compiling nor searching can hold up a frame.

This module runs in the game, and `worker_process.py` in the child. Messages are pickles on the child's
standard input and output. The child ends when its input closes, so it cannot outlive the game.

Starting the child and compiling take seconds. Until that is done, a job's *shortcut* is tried first, on a
thread of the game's own process.
"""

import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import IO, Any, NamedTuple

from ladderbox.hosts.seams import Answer, Argument, Job
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.explore import prepare
from ladderbox.search.reasons import Cause

# Only Windows has this flag. Elsewhere the child lowers its priority itself.
_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
# No bundled room has half this many positions. The seconds are for rooms that are crowded with boxes.
_SHORTCUT_POSITIONS, _SHORTCUT_SECONDS = 1000, 2
# A shortcut holds the interpreter's lock, which a frame needs too, so it works and rests by turns.
_WORK_SECONDS, _REST_SECONDS = 0.002, 0.001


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
        self._kernel_ready, self._closed = False, Event()

    def ask(
        self,
        job: Job[Argument, Answer],
        argument: Argument,
        seconds: float,
        shortcut: Job[Argument, Answer] | None = None,
    ) -> Future[Answer]:
        """Call `job` with the argument and a Budget of so many seconds. Cancelling the future stops it.

        A `shortcut` gives the same answer without the kernel, or raises GaveUpError to leave it to `job`.
        """
        request, answer = Start(next(self._numbers), job, argument, seconds), Future[Answer]()
        if shortcut and not self._kernel_ready:
            Thread(
                target=self._try_first, args=(shortcut, request, answer, self._closed), daemon=True
            ).start()
        else:
            self._submit(request, answer)
        return answer

    def warm_up(self) -> None:
        """Start the process and load the kernel now, so that the first real question is answered at once."""
        if self._requests is None:
            self.ask(_load_kernel, None, 0)

    def close(self) -> None:
        """Close the child's input, which makes it exit."""
        # A shortcut that is under way keeps the old event, which tells it not to start another child.
        self._closed.set()
        self._closed = Event()
        if self._requests:
            self._requests.put(None)

    def _try_first(
        self, shortcut: Job[Any, object], request: Start, answer: Future[Any], closed: Event
    ) -> None:
        """Answer a request by its shortcut, or else pass it on to the child."""
        budget = Budget(_SHORTCUT_SECONDS, _SHORTCUT_POSITIONS, progress=_Pacer())
        answer.add_done_callback(lambda _: budget.cancelled.set())
        try:
            value = shortcut(request.argument, budget)
        except Exception:
            # Any error but running out of budget is left to the child too, which reports those that it meets.
            if closed.is_set():
                _resolve(answer, GaveUpError(Cause.PROCESS_ENDED))
            elif not answer.cancelled():
                self._submit(request, answer)
        else:
            _resolve(answer, value)

    def _submit(self, request: Start, answer: Future[Any]) -> None:
        """Send a request to the child, which is started if there is none."""
        with self._starting:
            if self._requests is None:
                self._requests, self._waiting = SimpleQueue(), {}
                Thread(target=self._listen, args=(self._requests, self._waiting), daemon=True).start()
            requests, self._waiting[request.number] = self._requests, answer
        # The answer may have been cancelled already, and the child must hear of a job before its end.
        requests.put(request)
        answer.add_done_callback(lambda _: requests.put(Stop(request.number)))

    def _listen(self, requests: Requests, waiting: dict[int, Future[Any]]) -> None:
        """Start the child, and pass on its answers until it ends."""
        command = [sys.executable, "-P", "-m", "ladderbox.hosts.desktop.worker_process"]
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
                        self.compiling, self._kernel_ready = now, not now
                    case Finished(number, value):
                        _resolve(waiting.pop(number), value)
        with self._starting:
            self._requests, self.compiling, self._kernel_ready = None, False, False
        requests.put(None)
        for answer in list(waiting.values()):
            _resolve(answer, GaveUpError(Cause.PROCESS_ENDED))


class _Pacer:
    """A progress callback that makes its thread rest whenever it has worked for a while."""

    def __init__(self) -> None:
        self._rested = time.perf_counter()

    def __call__(self, _: object) -> None:
        if time.perf_counter() - self._rested > _WORK_SECONDS:
            time.sleep(_REST_SECONDS)
            self._rested = time.perf_counter()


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
