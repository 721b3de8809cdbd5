"""How jobs are shared among Web Workers, with plain calls in place of a browser."""

from itertools import count
from types import SimpleNamespace

import pytest

from ladderbox.hosts.web import job_runner
from ladderbox.hosts.web.jobs import WebJobs
from ladderbox.search.budget import GaveUpError
from ladderbox.search.reasons import Cause


def shout(word, budget):
    for _ in range(3):
        budget.check()
    return word.upper()


def as_javascript(data):
    return SimpleNamespace(to_bytes=lambda: data)


class Workers:
    """It stands for `js/jobs.js`. A worker does its job when the test says so."""

    def __init__(self, cores):
        self.cores, self.started, self.running, self.revoked = cores, [], {}, set()
        self.jobs = WebJobs(self)

    def start(self, number):
        self.started.append(number)

    def run(self, number, message):
        assert number not in self.running
        self.running[number] = message

    def stop(self, number):
        self.revoked.add(number)

    def finish(self, number=0):
        outcome = job_runner.run(as_javascript(self.running.pop(number)), lambda: number not in self.revoked)
        self.revoked.discard(number)
        self.jobs.finished(number, as_javascript(outcome))


@pytest.fixture(autouse=True)
def a_look_at_every_check(monkeypatch):
    monkeypatch.setattr(job_runner, "time", SimpleNamespace(perf_counter=count().__next__))


def test_a_long_job_makes_way_for_a_short_one_and_then_starts_again():
    jobs = (workers := Workers(cores=2)).jobs
    room = jobs.ask(shout, "room", 120)
    assert (jobs.compiling, workers.running) == (True, {})
    jobs.started(0)
    hint = jobs.ask(shout, "hint", 20)
    workers.finish()
    assert (room.done(), hint.done()) == (False, False)
    workers.finish()
    assert (room.done(), hint.result(0)) == (False, "HINT")
    workers.finish()
    assert (room.result(0), workers.started, jobs.compiling) == ("ROOM", [0], False)


def test_with_cores_to_spare_a_second_worker_starts_once_there_are_two_jobs():
    jobs = (workers := Workers(cores=8)).jobs
    first = jobs.ask(shout, "a", 20)
    jobs.started(0)
    assert workers.started == [0]
    second, third = jobs.ask(shout, "b", 20), jobs.ask(shout, "c", 20)
    jobs.started(1)
    for number in 1, 1, 0:
        workers.finish(number)
    assert ([each.result(0) for each in (first, second, third)], workers.started) == (["A", "B", "C"], [0, 1])


def test_a_cancelled_job_is_stopped_or_never_begun():
    jobs = (workers := Workers(cores=2)).jobs
    running, waiting, wanted = (jobs.ask(shout, word, 20) for word in "abc")
    jobs.started(0)
    waiting.cancel()
    running.cancel()
    assert workers.revoked == {0}
    workers.finish()
    workers.finish()
    assert (wanted.result(0), workers.running) == ("C", {})


def wait_for_ever(_, budget):
    while True:
        budget.check()


def test_a_job_ends_once_it_is_no_longer_wanted():
    jobs = (workers := Workers(cores=2)).jobs
    answer = jobs.ask(wait_for_ever, None, 1e6)
    jobs.started(0)
    workers.revoked.add(0)
    workers.finish()
    assert answer.exception(0).reason is Cause.CANCELLED


def test_a_job_that_fails_or_loses_its_worker_gives_up_and_the_next_has_a_new_worker():
    jobs = (workers := Workers(cores=2)).jobs
    faulty, running, waiting = (jobs.ask(shout, word, 20) for word in (None, "a", "b"))
    jobs.started(0)
    workers.finish()
    assert isinstance(faulty.exception(0), GaveUpError)
    jobs.failed(0)
    assert [each.exception(0).reason for each in (running, waiting)] == [Cause.PROCESS_ENDED] * 2
    later = jobs.ask(shout, "c", 20)
    jobs.started(1)
    workers.finish(1)
    assert later.result(0) == "C"


def test_a_job_is_done_again_when_the_page_comes_back_without_its_workers():
    jobs = (workers := Workers(cores=2)).jobs
    hint = jobs.ask(shout, "hint", 20)
    jobs.started(0)
    jobs.all_ended()
    jobs.started(1)
    workers.finish(1)
    assert hint.result(0) == "HINT"
