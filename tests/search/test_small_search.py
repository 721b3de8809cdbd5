"""The search that needs no compiling, held against the kernel."""

import random
from threading import Event

import pytest
from hypothesis import assume, given

import ladderbox
from ladderbox.bundle import PUZZLES
from ladderbox.hosts.desktop.worker import _SHORTCUT_POSITIONS, Worker
from ladderbox.search.advice import advise, advise_without_kernel
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.small_search import SmallSearch
from tests.support.rooms import UNSOLVABLE, endless_room, puzzle, random_board
from tests.support.strategies import seeds


def wander(board, seed, presses):
    path = [board]
    for press in random.Random(seed).choices("NESW", k=presses):
        path.append(path[-1].after(press))
    return path


def said(advice):
    return advice.result.status, advice.result.moves, advice.result.par, advice.rewind


@pytest.mark.parametrize("file", sorted(PUZZLES.glob("[1-79]-*/*.json")), ids=lambda file: file.stem)
def test_every_bundled_room_gets_the_kernels_advice_within_the_shortcuts_limit(file):
    level = ladderbox.load(file)
    solved = [level.start, level.start.after(level.solution)]
    for path in [level.start], solved, wander(level.start, 1, 6), wander(level.start, 2, 40):
        quick = advise_without_kernel(path, Budget(positions=_SHORTCUT_POSITIONS))
        assert said(quick) == said(advise(path, Budget()))


@given(seeds)
def test_random_rooms_get_the_kernels_advice(seed):
    path = wander(random_board(seed, 5, 5), seed, seed % 8)
    expected = advise(path, Budget())
    assume(expected.result.positions < 1000)
    assert advise_without_kernel(path, Budget()) == expected


def test_unsolvable_is_said_only_with_the_last_position_seen():
    board = puzzle(**UNSOLVABLE).start
    count = ladderbox.solve(puzzle(**UNSOLVABLE)).positions
    assert SmallSearch(Budget(positions=count)).solve(board).status == "unsolvable"
    with pytest.raises(GaveUpError, match="positions"):
        SmallSearch(Budget(positions=count - 1)).solve(board)


def test_the_largest_room_is_given_up_on():
    with pytest.raises(GaveUpError, match="seconds"):
        advise_without_kernel([endless_room().start], Budget(seconds=0.05))


def test_cancelling_an_answer_stops_its_shortcut():
    stopped = Event()

    def shortcut(_, budget):
        budget.cancelled.wait()
        stopped.set()

    assert Worker().ask(advise, None, 60, shortcut).cancel()
    assert stopped.wait(60)


def test_a_shortcut_that_gives_up_after_closing_starts_no_process():
    worker, closed = Worker(), Event()

    def shortcut(path, budget):
        closed.wait()
        return advise_without_kernel(path, Budget(positions=1))

    answer = worker.ask(advise, [puzzle().start], 60, shortcut)
    worker.close()
    closed.set()
    with pytest.raises(GaveUpError, match="stopped"):
        answer.result(60)
