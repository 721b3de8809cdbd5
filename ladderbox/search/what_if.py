"""What par would be if the room were a little different."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from ladderbox.core.moves import count_moves, written
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Window
from ladderbox.core.space import Cell, Direction, Size
from ladderbox.levels.board import Board
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.confirming import confirmed_solution
from ladderbox.search.exploration import Exploration
from ladderbox.search.result import Par, TrialPar, UnknownPar


def shortest(board: Board, budget: Budget, deepest: int | None = None) -> str | None:
    """Return a shortest solution, or None if there is none within `deepest` moves.

    Raise GaveUpError when the budget runs out.
    """
    moves = confirmed_solution(Exploration(board, budget), budget.check, deepest).moves
    return None if moves is None else written(moves)


def par_of(board: Board, budget: Budget) -> TrialPar:
    """Return a board's par, or None if it is proved to have none. Raise GaveUpError."""
    moves, least = confirmed_solution(Exploration(board, budget), budget.check)
    if moves is None:
        return None if least is None else UnknownPar()
    return Par(len(moves), len(moves) == least)


def without(board: Board, cell: Cell) -> Board:
    """Return the board with one stone or crate taken out, and the boxes on it dropped."""
    return _with_fill(board, cell, Fill.AIR)


def _with_fill(board: Board, cell: Cell, fill: Fill) -> Board:
    grid = board.grid()
    grid[cell] = fill
    grid.settle()
    return board.changed(grid)


def solution_at_par(board: Board, par: int, budget: Budget) -> str | None:
    """Return the board's shortest solution if it is exactly `par` moves long, and otherwise None."""
    moves = shortest(board, budget, deepest=par)
    return moves if moves is not None and count_moves(moves) == par else None


def window_places(size: Size) -> list[Window]:
    """Return every window that a room of this size could have."""
    return [
        Window(wall, at, y) for wall in Direction for y in range(size[1]) for at in range(size[wall.across])
    ]


def window_pars(board: Board, budget: Budget) -> Iterator[tuple[Window, TrialPar]]:
    """Yield each place for a window with the par if it were the only one, or None if that is unsolvable.

    Until a gold box first uses a window, a room plays as if it had none. So one search of the room
    without windows shows when each place is first reached. With one gold box, no targets and no
    walks, that is par.
    """
    room = board.room
    search = Exploration(board.changed(windows=(), climb=False), budget)
    search.run()
    for window in window_places(room.size):
        budget.check()
        position = search.first_touch(window)
        if position is None and not room.climb:
            yield window, None
        elif position is not None and len(board.gold) == 1 and not room.targets and not room.has_walks:
            yield window, Par(len(search.moves_to(position)) + 1)
        else:
            yield window, par_of(board.changed(windows=[window]), budget)


def pars_by_window(board: Board, budget: Budget) -> dict[Window, TrialPar]:
    """Return the par for each place of a single window, for as many places as the budget allows."""
    pars: dict[Window, TrialPar] = {}
    with suppress(GaveUpError):
        pars.update(window_pars(board, budget) if board.gold else ())
    return pars


def pars_by_stone(board: Board, budget: Budget) -> dict[Cell, TrialPar]:
    """Return the par with one more stone, for each column that the budget allows.

    The stone goes in the column's lowest cell that is not stone, unless a box or a marker is there.
    """
    pars: dict[Cell, TrialPar] = {}
    grid, room = board.grid(), board.room
    with suppress(GaveUpError):
        for x, z in product(range(room.size[0]), range(room.size[2])):
            cell = x, int((grid.cells[x, :, z] != Fill.STONE).argmax()), z
            if grid[cell] == Fill.AIR and all(cell != marked for marked, _ in room.markers):
                pars[cell] = par_of(_with_fill(board, cell, Fill.STONE), budget)
    return pars
