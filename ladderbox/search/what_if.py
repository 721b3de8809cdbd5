"""What par would be if the room were a little different."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from ladderbox.core.board import Board
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Window
from ladderbox.core.space import Cell, Direction, Size
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.explore import explore


def shortest(board: Board, budget: Budget, deepest: int | None = None) -> str | None:
    """None if there is no win within `deepest` presses. Raise GaveUpError when the budget runs out."""
    search = explore(board, budget)
    win = search.run(until_won=True, deepest=deepest)
    return None if win is None else search.presses_to(win)


def without(board: Board, cell: Cell) -> Board:
    """With one stone or crate taken out, and the boxes on it dropped."""
    return _with_fill(board, cell, Fill.AIR)


def _with_fill(board: Board, cell: Cell, fill: Fill) -> Board:
    grid = board.grid()
    grid[cell] = fill
    grid.settle()
    return board.changed(grid)


def keeps_par(board: Board, par: int, budget: Budget) -> str | None:
    """The board's shortest solution, if it has exactly this length."""
    moves = shortest(board, budget, deepest=par)
    return moves if moves is not None and len(moves) == par else None


def window_places(size: Size) -> list[Window]:
    return [
        Window(wall, at, y) for wall in Direction for y in range(size[1]) for at in range(size[wall.across])
    ]


def window_pars(board: Board, budget: Budget) -> Iterator[tuple[Window, int | None]]:
    """Par with a single window in each place, or None where it would be unsolvable.

    Until a gold box first uses a window, a room plays as if it had none. So one search of the room
    without windows shows when each place is first reached. With one gold box and no targets, that is par.
    """
    room = board.room
    search = explore(board.changed(windows=(), climb=False), budget)
    search.run()
    for window in window_places(room.size):
        position = search.first_touch(window)
        if position is None and not room.climb:
            yield window, None
        elif position is not None and len(board.gold) == 1 and not room.targets and not room.climb:
            yield window, len(search.presses_to(position)) + 1
        else:
            moves = shortest(board.changed(windows=[window]), budget)
            yield window, None if moves is None else len(moves)


def pars_by_window(board: Board, budget: Budget) -> dict[Window, int | None]:
    """As many as the budget allows."""
    pars: dict[Window, int | None] = {}
    with suppress(GaveUpError):
        pars.update(window_pars(board, budget) if board.gold else ())
    return pars


def pars_by_stone(board: Board, budget: Budget) -> dict[Cell, int | None]:
    """Par with one more stone, on the floor or the stone of each column. As many as the budget allows."""
    pars: dict[Cell, int | None] = {}
    grid, room = board.grid(), board.room
    with suppress(GaveUpError):
        for x, z in product(range(room.size[0]), range(room.size[2])):
            cell = x, int((grid.cells[x, :, z] != Fill.STONE).argmax()), z
            if grid[cell] == Fill.AIR and all(cell != marked for marked, _ in room.markers):
                moves = shortest(_with_fill(board, cell, Fill.STONE), budget)
                pars[cell] = None if moves is None else len(moves)
    return pars
