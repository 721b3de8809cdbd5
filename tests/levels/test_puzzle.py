"""What a puzzle can say of itself."""

import pytest

from tests.support.rooms import puzzle


def test_moves_that_win_become_the_solution_and_give_the_par():
    level = puzzle().with_shortest_solution("NE")
    assert (level.solution, level.par) == ("NE", 2)


@pytest.mark.parametrize("moves", ["", "N", "SW"])
def test_moves_that_do_not_win_give_no_solution_and_no_par(moves):
    assert puzzle().with_shortest_solution(moves) == puzzle()
