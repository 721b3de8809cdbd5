"""What the solver's answers do to a puzzle's stored solution."""

from ladderbox.editing.answers import answers_for
from ladderbox.search.budget import Budget
from tests.support.players import PatientWorker
from tests.support.rooms import UNSOLVABLE, puzzle


def test_a_search_that_gives_up_leaves_the_stored_solution():
    level = puzzle(solution="NE", par=2)
    answers = answers_for(level, worker := PatientWorker())
    answer, job, argument = worker.waiting[0]
    answer.set_result(job(argument, Budget(positions=2)))
    assert answers.result.status == "gave_up"
    assert answers.proved(level) == level


def test_a_room_that_is_proved_unsolvable_loses_its_stored_solution():
    level = puzzle(**UNSOLVABLE, solution="NE", par=2)
    answers = answers_for(level, worker := PatientWorker())
    worker.answer()
    assert answers.proved(level) == puzzle(**UNSOLVABLE)
