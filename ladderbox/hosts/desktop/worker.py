"""Searches in another process, so that neither compiling nor searching can hold up a frame.

This module runs in the game, and `worker_process.py` in the child. Messages are pickles on the child's
standard input and output. The child ends when its input closes, so it cannot outlive the game.

Starting the child and compiling take seconds. Until that is done, a job is first tried with the plain
kernel, on a thread of the game's own process.
"""

import math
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

from ladderbox.hosts.job_outcomes import resolve
from ladderbox.hosts.seams import Answer, Argument, Job
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import load_kernel
from ladderbox.search.reasons import Cause

# Only Windows has this flag. Elsewhere the child lowers its priority itself.
_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
MEGABYTES = 512
# A job in the game's process holds the interpreter's lock, which a frame needs too, so it rests by turns.
_WORK_SECONDS, _REST_SECONDS = 0.002, 0.001


class Start(NamedTuple):
    """A message to the child: run this job."""

    number: int
    job: Job[Any, object]
    argument: object
    seconds: float


class Cancel(NamedTuple):
    """A message to the child: this job's answer is no longer wanted."""

    number: int


class Finished(NamedTuple):
    """A message from the child: a job's answer, or its GaveUpError."""

    number: int
    answer: object


class Compiling(NamedTuple):
    """A message from the child: compiling has started, or has ended."""

    now: bool


Requests = SimpleQueue[Start | Cancel | None]


class Worker:
    """A client of the solver's process, which it starts at the first request, and again if it has died."""

    slow = False

    def __init__(self, plain_seconds: float = 2) -> None:
        """`plain_seconds` is how long a job may work with the plain kernel before it is left to the child."""
        self.compiling, self._plain_seconds = False, plain_seconds
        self._numbers, self._starting = count(), Lock()
        self._waiting: dict[int, Future[Any]] = {}
        self._requests: Requests | None = None
        self._kernel_ready, self._closed = False, Event()

    def ask(self, job: Job[Argument, Answer], argument: Argument, seconds: float) -> Future[Answer]:
        """Call `job` with the argument and a Budget of so many seconds. Cancelling the future stops it."""
        request, answer = Start(next(self._numbers), job, argument, seconds), Future[Answer]()
        if self._plain_seconds and not self._kernel_ready:
            Thread(target=self._try_plain, args=(request, answer, self._closed), daemon=True).start()
        else:
            self._submit(request, answer)
        return answer

    def warm_up(self) -> None:
        """Start the process and load the kernel now, so that the first real question is answered at once."""
        if self._requests is None:
            self._submit(Start(next(self._numbers), _load_kernel, None, 0), Future())

    def close(self) -> None:
        """Close the child's input, which makes it exit."""
        # A job in the game's process keeps the old event, which tells it not to start another child.
        self._closed.set()
        self._closed = Event()
        if self._requests:
            self._requests.put(None)

    def _try_plain(self, request: Start, answer: Future[Any], closed: Event) -> None:
        """Answer a request here with the plain kernel if that is quick, or else pass it on to the child."""
        began = rested = time.perf_counter()

        def pace() -> None:
            nonlocal rested
            if (now := time.perf_counter()) - rested < _WORK_SECONDS:
                return
            unwanted = answer.cancelled() or closed.is_set()
            # Only this thread's own work counts, since a busy machine holds up the child far more.
            if unwanted or self._kernel_ready or time.thread_time() > self._plain_seconds:
                # A job would take a GaveUpError as the end of its budget, and answer with what it had.
                raise TimeoutError
            if now - began > self._plain_seconds / 4:
                self.warm_up()
            time.sleep(_REST_SECONDS)
            rested = time.perf_counter()

        try:
            value = request.job(
                request.argument, Budget(math.inf, megabytes=MEGABYTES, plain=True, pace=pace)
            )
        except Exception:
            # Any other error is left to the child too, which reports those that it meets.
            if closed.is_set():
                resolve(answer, GaveUpError(Cause.PROCESS_ENDED))
            elif not answer.cancelled():
                self._submit(request, answer)
        else:
            resolve(answer, value)

    def _submit(self, request: Start, answer: Future[Any]) -> None:
        """Send a request to the child, which is started if there is none."""
        with self._starting:
            if self._requests is None:
                self._requests, self._waiting = SimpleQueue(), {}
                Thread(target=self._listen, args=(self._requests, self._waiting), daemon=True).start()
            requests, self._waiting[request.number] = self._requests, answer
        # The answer may have been cancelled already, and the child must hear of a job before its end.
        requests.put(request)
        answer.add_done_callback(lambda _: requests.put(Cancel(request.number)))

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
                        resolve(waiting.pop(number), value)
        with self._starting:
            self._requests, self.compiling, self._kernel_ready = None, False, False
        requests.put(None)
        for answer in list(waiting.values()):
            resolve(answer, GaveUpError(Cause.PROCESS_ENDED))


def _load_kernel(_: None, budget: Budget) -> None:
    load_kernel(budget)


def _send(requests: Requests, pipe: IO[bytes]) -> None:
    with suppress(OSError, ValueError), pipe:
        while (request := requests.get()) is not None:
            pipe.write(pickle.dumps(request))
            pipe.flush()
