"""The solver's real process. It imports this module to find the jobs."""

import subprocess
import sys
from contextlib import closing
from threading import Event

import pytest

from ladderbox.hosts.desktop.worker import Worker
from ladderbox.search.budget import GaveUpError
from tests.support.rooms import ROOT

STOPPED = Event()


def wait_to_be_stopped(_, budget):
    budget.cancelled.wait()
    STOPPED.set()


def was_stopped(_, budget):
    return STOPPED.wait(budget.seconds)


def start_compiling(_, budget):
    budget.compiling(True)


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def test_cancelling_an_answer_stops_its_job(worker):
    assert worker.ask(wait_to_be_stopped, None, 600).cancel()
    assert worker.ask(was_stopped, None, 20).result(120)


def test_a_process_that_ends_while_compiling_is_no_longer_said_to_be(worker):
    worker.ask(start_compiling, None, 60).result(120)
    assert worker.compiling
    unanswered = worker.ask(wait_to_be_stopped, None, 600)
    worker.close()
    with pytest.raises(GaveUpError, match="stopped"):
        unanswered.result(60)
    assert not worker.compiling


KEEPS_IT_BUSY = """
from ladderbox.hosts.desktop.worker import Worker
from tests.desktop.test_worker import was_stopped, wait_to_be_stopped
worker = Worker()
unanswered = worker.ask(wait_to_be_stopped, None, 600)
print(worker.ask(was_stopped, None, 0).result(120), flush=True)
unanswered.result(120)
"""


def test_the_process_ends_when_its_parent_is_killed():
    command = [sys.executable, "-c", KEEPS_IT_BUSY]
    parent = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    assert parent.stdout.readline() == "False\n"
    parent.kill()
    # The solver shares its parent's standard error, so that pipe closes only once both have ended.
    assert parent.communicate(timeout=20) == ("", "")
