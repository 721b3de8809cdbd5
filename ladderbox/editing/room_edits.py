"""What can be done to a puzzle. Each edit returns a new one, with its boxes at rest.

The stored solution stays, since it may still win. The par goes, unless the room has only been turned.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ladderbox.core.grid import IS_BLOCK, Grid
from ladderbox.core.pieces import GOLD, Fill, Kind, Piece
from ladderbox.core.room import LARGEST_ROOM, Placed, Window, refuse_too_many_boxes
from ladderbox.core.space import DOWN, Cell, beside
from ladderbox.editing.turned_solutions import mirrored_moves, shifted_moves, turned_moves
from ladderbox.levels.board import Board
from ladderbox.levels.puzzle import Puzzle


def new_room(climb: bool = False) -> Puzzle:
    """Return the room that the editor starts with: a gold box, and nothing else."""
    grid = Grid((5, 6 if climb else 4, 5))
    grid[1, 0, 3] = GOLD.fill
    return Puzzle(Board.from_grid(grid, climb=climb), theme="morning")


def with_piece(puzzle: Puzzle, piece: Piece, cells: Iterable[Cell]) -> Puzzle:
    """Put a block, a box or a marker in each cell. A block takes the place of any marker there."""
    grid, room, cells = puzzle.start.grid(), puzzle.start.room, list(cells)
    if piece.kind is Kind.MARKER:
        return _with_marker(puzzle, piece, cells)
    # A room with walks has one gold box, so placing it moves it.
    if piece is GOLD and room.has_walks and cells:
        grid.cells[grid.cells == GOLD.fill], cells = Fill.AIR, cells[-1:]
    for cell in cells:
        grid[cell] = piece.fill
    covered = set(cells) if piece.kind is Kind.BLOCK else set()
    return changed(puzzle, grid, markers=[placed for placed in room.markers if placed[0] not in covered])


def _with_marker(puzzle: Puzzle, marker: Piece, cells: list[Cell]) -> Puzzle:
    """Put a marker in each cell that can hold it. Those on the ground take each other's place."""
    room = puzzle.start.room
    fitting = {cell for cell in cells if not IS_BLOCK[room.grid[cell]]}
    kept = set(room.markers)
    if marker.on_ground:
        fitting = {cell for cell in fitting if room.grid[beside(cell, DOWN)] == Fill.STONE}
        kept = {(cell, old) for cell, old in kept if not (old.on_ground and cell in fitting)}
    return changed(puzzle, markers=kept | {(cell, marker) for cell in fitting})


def with_window(puzzle: Puzzle, window: Window, instead_of: Window | None = None) -> Puzzle:
    """Add a window, or move the window `instead_of` to its place."""
    windows = [window if old == instead_of else old for old in puzzle.start.room.windows]
    return changed(puzzle, windows=dict.fromkeys([*windows, window]))


def erased(
    puzzle: Puzzle, cells: Iterable[Cell] = (), markers: Iterable[Placed] = (), windows: Iterable[Window] = ()
) -> Puzzle:
    """Remove the blocks and boxes in some cells, and some markers and windows."""
    grid, room, gone = puzzle.start.grid(), puzzle.start.room, set(windows)
    for cell in cells:
        grid[cell] = Fill.AIR
    kept = [window for window in room.windows if window not in gone]
    return changed(puzzle, grid, markers=room.markers.difference(markers), windows=kept)


def resized(puzzle: Puzzle, size: Iterable[int], from_low_side: bool = False) -> Puzzle:
    """Give the room the nearest size that is within the limits. What no longer fits is cut off.

    It grows or shrinks at its east, top and south, or else at its west, floor and north. New floor is stone.
    """
    width, height, depth = (min(max(1, side), most) for side, most in zip(size, LARGEST_ROOM, strict=True))
    x, y, z = (
        from_low_side * (new - old)
        for new, old in zip((width, height, depth), puzzle.start.size, strict=True)
    )
    board = puzzle.start.resized((width, height, depth), (x, y, z))
    (grid := board.grid()).cells[:, : max(0, y)] = Fill.STONE
    return _starting_as(
        _with_lines(puzzle, lambda moves: shifted_moves(moves, (x, y, z))), board.changed(grid)
    )


def turned(puzzle: Puzzle, quarters: int = 1) -> Puzzle:
    for _ in range(quarters):
        puzzle = _rearranged(puzzle, puzzle.start.turned(), partial(turned_moves, size=puzzle.start.size))
    return puzzle


def mirrored(puzzle: Puzzle) -> Puzzle:
    return _rearranged(puzzle, puzzle.start.mirrored(), mirrored_moves)


def changed(puzzle: Puzzle, grid: Grid | None = None, **changes: Any) -> Puzzle:
    """Change anything else about the room. The arguments are those of `Board.changed`."""
    return _starting_as(puzzle, puzzle.start.changed(grid, **changes))


def _starting_as(puzzle: Puzzle, board: Board) -> Puzzle:
    refuse_too_many_boxes("", len(board.placed))
    (grid := board.grid()).settle()
    start = board.changed(grid)
    return replace(puzzle, start=start, par=puzzle.par if start == puzzle.start else None)


def _rearranged(puzzle: Puzzle, board: Board, rearrange: Callable[[str], str]) -> Puzzle:
    """Return the puzzle in a turned or mirrored room, with its solution to match."""
    return _starting_as(replace(_with_lines(puzzle, rearrange), start=board), board)


def _with_lines(puzzle: Puzzle, rearrange: Callable[[str], str]) -> Puzzle:
    solution, intended = (moves and rearrange(moves) for moves in (puzzle.solution, puzzle.intended))
    return replace(puzzle, solution=solution, intended=intended)
