"""The game's camera, for a program that draws a board itself. It needs only numpy."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any, TypeVar

import numpy as np

from ladderbox.core.arguments import checked_size
from ladderbox.core.board import Board
from ladderbox.core.errors import Problem, PuzzleError, items_of, require_type, suggestion, whole_number
from ladderbox.core.layers import outside_the_room
from ladderbox.core.space import Cell, Direction, Size, inside
from ladderbox.scene.picking import pick
from ladderbox.scene.projection import VIEWS, Viewpoint, draw_order, picture_area

AnyCell = TypeVar("AnyCell", bound=Sequence[float])


class Projector:
    """The camera with which the game, and `render`, draw a room of some size.

    size: the room's width, height and depth, as in `board.size`.
    view: "iso", from a corner, "side" or "top".
    turn: quarter turns of the camera, from 0 to 3. At 0 it stands in the south-east, or in the south.
    width, height: the picture's size in pixels. Pixel (0, 0) is its lower left corner, and y is upward.
    """

    def __init__(
        self, size: Size, view: str = "iso", turn: int = 0, width: int = 800, height: int = 600
    ) -> None:
        viewpoint, pixels = checked_view(view, turn, width, height)
        self._size, self._described = checked_size(size), f"{view=}, {turn=}, {width=}, {height=}"
        self._projection = viewpoint.projection.fitted(self._size, picture_area(*pixels))

    def project(self, cell: Sequence[float]) -> tuple[float, float, float]:
        """Return the pixel x, the pixel y and the depth of a cell's centre. A greater depth is nearer.

        The cell may be fractional, for a box that is on its way from one to the next.
        """
        return self.project_point([number + 0.5 for number in self._in_the_room(cell)])

    def project_point(self, point: Sequence[float]) -> tuple[float, float, float]:
        """Return the same for any point, in the room or not, such as a corner of a cell.

        The cell (x, y, z) is the cube from the point (x, y, z) to the point (x + 1, y + 1, z + 1).
        """
        x, y, depth = self._projection.project(_three_numbers("point", point)).tolist()
        return x, y, depth

    def draw_order(self, cells: Iterable[AnyCell]) -> list[AnyCell]:
        """Return the cells from back to front, so that painting them in order hides the right ones.

        Whole cells are sorted by depth. That is wrong for fractional cells, of boxes in the middle of a
        press, so those are sorted lane by lane.
        """
        cells = items_of("cells", list(cells) if isinstance(cells, Mapping) else cells, "a list of cells")
        at = np.array([self._in_the_room(cell) for cell in cells], float).reshape(-1, 3)
        between = (at % 1).any(axis=0)
        if between.any():
            order = draw_order(at, Direction.S if between[2] else Direction.E, self._projection)
        else:
            order = np.argsort(self._projection.project(at + 0.5)[:, 2], kind="stable")
        return [cells[index] for index in order]

    def pick(self, board: Board, x: float, y: float) -> Cell | None:
        """Return the nearest cell under a pixel that holds stone or a box, or None if there is none."""
        require_type("board", board, Board, "a Board, such as a puzzle's start")
        if board.size != self._size:
            raise PuzzleError(
                Problem("board", f"its size is {board.size}, but the projector's is {self._size}")
            )
        hit = pick(board.grid(), self._projection, _finite("x", x), _finite("y", y))
        return hit.cell if hit and inside(hit.cell, self._size) else None

    def __repr__(self) -> str:
        return f"Projector({self._size}, {self._described})"

    def _in_the_room(self, cell: Any) -> list[float]:
        numbers = _three_numbers("cell", cell)
        if not all(0 <= number <= side - 1 for number, side in zip(numbers, self._size, strict=True)):
            shown = [int(number) if number.is_integer() else number for number in numbers]
            raise PuzzleError(Problem("cell", outside_the_room(shown, self._size)))
        return numbers


def checked_view(view: Any, turn: Any, width: Any, height: Any) -> tuple[Viewpoint, tuple[int, int]]:
    """Return the viewpoint and the picture's size that a program's arguments ask for."""
    require_type("view", view, str, '"iso", "side" or "top"')
    if view.lower() not in VIEWS:
        raise PuzzleError(Problem("view", f"{view[:30]!r} is not a view", suggestion(view, VIEWS)))
    size = whole_number("width", width, 16, 4096), whole_number("height", height, 16, 4096)
    return Viewpoint.named(view.lower(), whole_number("turn", turn, 0, 3)), size


def _three_numbers(name: str, value: Any) -> list[float]:
    numbers = items_of(name, value, "three numbers, as in (2, 0, 1)")
    if len(numbers) != 3:
        raise PuzzleError(Problem(name, f"found {len(numbers)} numbers; expected x, y and z"))
    return [_finite(f"each number in a {name}", number) for number in numbers]


def _finite(name: str, value: Any) -> float:
    require_type(name, value, Real, "a number")
    if not abs(value) < 1e15:
        raise PuzzleError(Problem("", f"{name} must be a number of ordinary size"))
    return float(value)
