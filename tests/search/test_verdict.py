"""Correcting a level from the result of a search."""

from ladderbox.search.budget import Budget
from ladderbox.search.solver import solve_level
from ladderbox.search.verdict import corrected
from tests.support.rooms import puzzle


def test_a_losing_solution_is_replaced_even_if_it_is_as_short_as_par():
    level = puzzle(solution="SW", par=2)
    assert corrected(level, solve_level(level, Budget())) == puzzle(solution="NE", par=2)
