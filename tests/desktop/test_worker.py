"""The solver's real process. It imports this module to find the jobs."""

import os
import subprocess
import sys
from contextlib import closing
from threading import Event

import pytest

from ladderbox.hosts.desktop.worker import Worker
from ladderbox.search.budget import GaveUpError
from ladderbox.search.solver import solve_level
from tests.support.rooms import ROOT, endless_room, puzzle

STOPPED, STARTED, ENDED = Event(), Event(), Event()


def wait_to_be_stopped(_, budget):
    budget.cancelled.wait()
    STOPPED.set()


def was_stopped(_, budget):
    return STOPPED.wait(budget.seconds)


def start_compiling(_, budget):
    budget.compiling(True)


@pytest.fixture
def worker():
    with closing(Worker(plain_seconds=0)) as worker:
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


def where(_, budget):
    return os.getpid(), budget.plain


def stubborn(_, budget):
    """Search for ever with the plain kernel, and take the end of a budget as an answer, as reports do."""
    try:
        while budget.plain:
            STARTED.set()
            budget.check()
    except GaveUpError:
        return "cut short"
    finally:
        ENDED.set()
    return "whole"


def test_a_job_is_answered_in_the_game_until_the_child_has_its_kernel():
    with closing(Worker(plain_seconds=0.01)) as worker:
        assert worker.ask(where, None, 60).result(120) == (os.getpid(), True)
        assert worker.ask(stubborn, None, 600).result(120) == "whole"
        assert worker.ask(solve_level, endless_room(), 0.01).result(120).status == "gave_up"
        process, plain = worker.ask(where, None, 60).result(120)
        assert (process == os.getpid(), plain) == (False, False)


def held_up(_, budget):
    Event().wait(0.25)
    budget.check()
    return budget.plain


def test_a_job_that_a_busy_machine_holds_up_stays_in_the_game():
    with closing(Worker(plain_seconds=0.2)) as worker:
        worker.warm_up = lambda: None
        assert worker.ask(held_up, None, 60).result(120)


def test_the_process_answers_where_numbas_library_cannot_be_loaded(worker, tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise OSError")
    monkeypatch.syspath_prepend(tmp_path)
    assert worker.ask(solve_level, puzzle(), 60).result(120).moves == "NE"


@pytest.mark.parametrize("closed", [False, True])
def test_a_job_in_the_game_that_is_cancelled_or_closed_ends_and_starts_no_process(closed):
    STARTED.clear()
    ENDED.clear()
    worker = Worker(plain_seconds=600)
    answer = worker.ask(stubborn, None, 600)
    assert STARTED.wait(60)
    if closed:
        worker.close()
        assert "stopped" in str(answer.exception(60))
    else:
        answer.cancel()
    assert (ENDED.wait(60), worker._requests) == (True, None)


KEEPS_IT_BUSY = """
from ladderbox.hosts.desktop.worker import Worker
from tests.desktop.test_worker import was_stopped, wait_to_be_stopped
worker = Worker(plain_seconds=0)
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
