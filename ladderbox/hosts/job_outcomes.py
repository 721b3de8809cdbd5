"""How a job ends, for hosts that run it somewhere else: with its answer, or with a GaveUpError."""

from concurrent.futures import Future
from typing import Any

from ladderbox.hosts.seams import Argument, Job
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.reasons import Cause, Failure


def outcome_of(job: Job[Argument, object], argument: Argument, budget: Budget) -> object:
    """Run a job. Any error is returned as a GaveUpError, which can be pickled, and which the game expects."""
    budget.start()
    try:
        return job(argument, budget)
    except GaveUpError as error:
        return error
    except MemoryError:
        return GaveUpError(Cause.OUT_OF_MEMORY)
    except Exception as error:
        return GaveUpError(Failure(str(error)))


def resolve(answer: Future[Any], outcome: object) -> None:
    """Give an outcome to the future that waits for it, unless that has been cancelled."""
    if answer.set_running_or_notify_cancel():
        if isinstance(outcome, Exception):
            answer.set_exception(outcome)
        else:
            answer.set_result(outcome)
