"""Searches in Web Workers, through `js/jobs.js`. Each worker has a Python of its own, and `job_runner.py`.

A worker has no threads, so it does one job at a time. The jobs with the fewest seconds go first, since a
player is waiting for those. A longer job is stopped to make way for one, and later starts again.
"""

import pickle
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import count
from typing import Any

from ladderbox.hosts.job_outcomes import resolve
from ladderbox.hosts.seams import Answer, Argument, Job
from ladderbox.search.budget import GaveUpError
from ladderbox.search.reasons import Cause


@dataclass(eq=False)
class _Request:
    message: bytes
    seconds: float
    answer: Future[Any]


@dataclass
class _Worker:
    ready: bool = False
    request: _Request | None = None
    stopping: bool = False


class WebJobs:
    """The browser's `Jobs`. The page reports on its workers to `started`, `finished` and `failed`."""

    slow = True

    def __init__(self, page: Any) -> None:
        self._page, self._numbers = page, count()
        self._workers: dict[int, _Worker] = {}
        self._requests: list[_Request] = []
        # One core is left for the frames, and each worker holds a good deal of memory.
        self._most_workers = 2 if page.cores > 2 else 1
        self.compiling = False

    def ask(self, job: Job[Argument, Answer], argument: Argument, seconds: float) -> Future[Answer]:
        answer = Future[Answer]()
        self._requests.append(_Request(pickle.dumps((job, argument, seconds)), seconds, answer))
        answer.add_done_callback(lambda _: self._share_out())
        if len(self._workers) < min(len(self._requests), self._most_workers):
            self._start_worker()
        self._share_out()
        return answer

    def warm_up(self) -> None:
        if not self._workers:
            self._start_worker()

    def started(self, number: int) -> None:
        self._workers[number].ready = True
        self._share_out()

    def finished(self, number: int, outcome: Any) -> None:
        worker, self._workers[number] = self._workers[number], _Worker(ready=True)
        # A job that was stopped answers with what it had by then, which is not the real answer.
        if worker.request and not worker.stopping:
            resolve(worker.request.answer, pickle.loads(outcome.to_bytes()))
        self._share_out()

    def failed(self, number: int) -> None:
        """Give up the job of a worker that has died or could not start, and with no worker left, all jobs."""
        own = self._workers.pop(number).request
        for request in [each for each in self._requests if each is own or not self._workers]:
            resolve(request.answer, GaveUpError(Cause.PROCESS_ENDED))
        self._share_out()

    def all_ended(self) -> None:
        """Start again, with the same jobs, in a page that was left and has come back without its workers."""
        self._workers.clear()
        self._start_worker()
        self._share_out()

    def _start_worker(self) -> None:
        self._workers[number := next(self._numbers)] = _Worker()
        self._page.start(number)

    def _share_out(self) -> None:
        """Have the workers that are ready do the most urgent jobs, and no others."""
        self._requests = [request for request in self._requests if not request.answer.done()]
        ready = {number: worker for number, worker in self._workers.items() if worker.ready}
        self.compiling = bool(self._workers) and not ready
        urgent = sorted(self._requests, key=lambda request: request.seconds)[: len(ready)]
        waiting = [each for each in urgent if not any(worker.request is each for worker in ready.values())]
        for number, worker in ready.items():
            if worker.request is None and waiting:
                worker.request = waiting.pop(0)
                self._page.run(number, worker.request.message)
            elif worker.request and worker.request not in urgent and not worker.stopping:
                worker.stopping = True
                self._page.stop(number)
