"""The parts of a puzzle that never move. When its gates open, a board gets another room."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ladderbox.core.errors import Problem, PuzzleError, suggestion
from ladderbox.core.grid import Grid
from ladderbox.core.moves import OUT, Walk
from ladderbox.core.pieces import BED, BUTTON, GLUE, TARGET, Fill, Piece
from ladderbox.core.space import Cell, Direction, Size

LARGEST_ROOM = (64, 32, 64)
MOST_BOXES = 256

# A box or a marker, in its cell.
Placed = tuple[Cell, Piece]


class Window(NamedTuple):
    """A place in a wall, by which a gold box can leave.

    wall: "north", "east", "south" or "west".
    at: x in the north and south walls, and z in the other two.
    y: the height above the floor, from 0.
    """

    wall: Direction
    at: int
    y: int

    @classmethod
    def in_cell(cls, cell: Cell, size: Size) -> "Window | None":
        """Return the place in a wall that a cell of the shell is, or None for any other cell."""
        windows = (cls(wall, cell[wall.across], cell[1]) for wall in Direction)
        return next((window for window in windows if window.cell(size) == cell), None)

    def cell(self, size: Size) -> Cell:
        """Return the window's cell, which is just outside a room of this size."""
        match self.wall:
            case Direction.N:
                return self.at, self.y, -1
            case Direction.E:
                return size[0], self.y, self.at
            case Direction.S:
                return self.at, self.y, size[2]
            case Direction.W:
                return -1, self.y, self.at
        raise PuzzleError(
            Problem("wall", f"{self.wall!r} is not a wall", suggestion(self.wall, list(Direction)))
        )


@dataclass(frozen=True)
class Room:
    """The fixed part of a puzzle. Its blocks and windows are in the grid.

    Do not build one from the fields of another, which would drop any field that is added later.
    `Board.changed` carries them all along.
    """

    grid: Grid = field(repr=False)
    windows: tuple[Window, ...] = ()
    markers: frozenset[Placed] = frozenset()
    headroom: int = 1
    sandbox: bool = False  # It started with no gold box and no target, so it is never won.
    climb: bool = False  # Its one walk is a climb: see `wakes_in`, `can_turn` and `free_exit`.
    gates_open: bool = False  # It had gates, which are no longer in its grid.

    def __hash__(self) -> int:
        return self._checksum

    @cached_property
    def _checksum(self) -> int:
        return self.grid.checksum()

    @property
    def size(self) -> Size:
        return self.grid.size

    @cached_property
    def targets(self) -> frozenset[Cell]:
        return self.cells_marked(TARGET)

    @cached_property
    def glue(self) -> frozenset[Cell]:
        return self.cells_marked(GLUE)

    @cached_property
    def buttons(self) -> frozenset[Cell]:
        return self.cells_marked(BUTTON)

    @cached_property
    def beds(self) -> frozenset[Cell]:
        return self.cells_marked(BED)

    @property
    def has_walks(self) -> bool:
        """Whether the gold box can ever be woken, in a bed or for a climb."""
        return self.climb or bool(self.beds)

    def wakes_in(self, cell: Cell) -> bool:
        """Say whether a walk may start in a cell. A climb may start anywhere."""
        return self.climb or cell in self.beds

    @property
    def can_turn(self) -> bool:
        """Whether a walk may go round corners. A climb keeps to a lane through the cell where it starts."""
        return not self.climb

    @property
    def free_exit(self) -> tuple[Walk, ...]:
        """The walk that ends a solution without being written or counted, if there is one: a climb."""
        return (OUT,) if self.climb else ()

    @cached_property
    def has_gates(self) -> bool:
        return bool((self.grid.cells == Fill.GATE).any())

    @cached_property
    def opened(self) -> "Room":
        """The room once its gates have opened. With no gates, that is the room itself."""
        if not self.has_gates:
            return self
        grid = self.grid.copy()
        grid.cells[grid.cells == Fill.GATE] = Fill.AIR
        return replace(self, grid=grid.frozen(), gates_open=True)

    def cells_marked(self, marker: Piece) -> frozenset[Cell]:
        return frozenset(cell for cell, piece in self.markers if piece is marker)


def refuse_too_many_boxes(place: str, count: int) -> None:
    if count > MOST_BOXES:
        text = f"{count} boxes, counting the gold, over the limit of {MOST_BOXES}"
        raise PuzzleError(Problem(place, text, "remove some"))


def refuse_too_large(size: Size) -> None:
    if any(side > most for side, most in zip(size, LARGEST_ROOM, strict=True)):
        found, limit = (" x ".join(map(str, sides)) for sides in (size, LARGEST_ROOM))
        raise PuzzleError(Problem("size", f"the room is {found}, over the limit of {limit}", "shrink it"))
