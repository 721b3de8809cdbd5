"""A position: where the boxes are in a room."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ladderbox.core import text_board
from ladderbox.core.grid import Grid, read_only
from ladderbox.core.moves import Move
from ladderbox.core.pieces import BY_FILL, CRATE, GOLD, MARKERS, Fill, Kind, Piece
from ladderbox.core.press import Tick, run_press
from ladderbox.core.room import Placed, Room, Window
from ladderbox.core.space import UP, Cell, Direction, Size, beside, inside, mirrored_cell, turned_cell


@dataclass(frozen=True, repr=False)
class Board:
    """A room with its boxes. It is immutable and hashable, and boxes of a kind are interchangeable.

    It knows presses, and takes walks on trust. Every board in the game is of the subclass in
    `levels/board.py`, which can ask the hero. Use this class for annotations, and that one to make a board.
    """

    room: Room
    placed: frozenset[Placed] = frozenset()
    # A crate that only passes over a target does not win.
    mid_press: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.room, Room):
            raise TypeError("a Board must be made with Board.from_side or Board.from_layers")

    @classmethod
    def from_grid(cls, grid: Grid, windows: Iterable[Window] = (), **others: Any) -> Self:
        """Return the start of a new puzzle, from a grid of blocks and boxes. See `changed` for `others`."""
        return cls(Room(grid, sandbox=True)).changed(grid, windows=windows, **others)

    # What is where.

    @property
    def size(self) -> Size:
        """The room's width, height and depth: its extent in x, y and z."""
        return self.room.size

    @property
    def windows(self) -> tuple[Window, ...]:
        """The places in the walls by which a gold box can leave."""
        return self.room.windows

    @property
    def targets(self) -> frozenset[Cell]:
        """The cells in which a crate must come to rest."""
        return self.room.targets

    @property
    def glue(self) -> frozenset[Cell]:
        """The cells that stop a box which moves into them."""
        return self.room.glue

    @property
    def buttons(self) -> frozenset[Cell]:
        """The cells that must all hold a box, as a press ends, for the gates to open."""
        return self.room.buttons

    @property
    def beds(self) -> frozenset[Cell]:
        """The cells in which the gold box can wake, and go back to sleep."""
        return self.room.beds

    @property
    def can_wake(self) -> bool:
        """Whether there is one gold box, with no box on top, in a bed or in a climb puzzle."""
        if len(self.gold) != 1:
            return False
        return self.room.wakes_in(cell := min(self.gold)) and beside(cell, UP) not in self.box_cells

    @property
    def gates_open(self) -> bool:
        """Whether the room had gates, which have opened. They are then air in `cells`."""
        return self.room.gates_open

    @property
    def headroom(self) -> int:
        """How many free cells a box needs overhead to hop: 1 or 2."""
        return self.room.headroom

    @property
    def cells(self) -> NDArray[np.uint8]:
        """The occupancy grid: a read-only array of `Fill` values, indexed [x, y, z]."""
        return read_only(self.grid().cells)

    @property
    def boxes(self) -> Mapping[Cell, str]:
        """A read-only mapping from each box's cell to its mark, such as "c" or "g"."""
        return MappingProxyType({cell: piece.mark for cell, piece in sorted(self.placed)})

    @cached_property
    def crates(self) -> frozenset[Cell]:
        """The cells that hold a crate."""
        return self.cells_of(CRATE)

    @cached_property
    def gold(self) -> frozenset[Cell]:
        """The cells that hold a gold box."""
        return self.cells_of(GOLD)

    @cached_property
    def box_cells(self) -> frozenset[Cell]:
        """The cells that hold a box of any kind."""
        return frozenset(cell for cell, _ in self.placed)

    @cached_property
    def won(self) -> bool:
        """Whether every gold box has left, and every target holds a crate."""
        if self.room.sandbox or self.mid_press or any(piece.leaves for _, piece in self.placed):
            return False
        return self.room.targets <= {cell for cell, piece in self.placed if piece.fills_targets}

    def cells_of(self, piece: Piece) -> frozenset[Cell]:
        """Return the cells in which a piece of any kind is."""
        match piece.kind:
            case Kind.BLOCK:
                return frozenset(self.room.grid.find(piece.fill))
            case Kind.BOX:
                return frozenset(cell for cell, box in self.placed if box is piece)
            case Kind.MARKER:
                return self.room.cells_marked(piece)
            case Kind.WINDOW:
                return frozenset(window.cell(self.room.size) for window in self.room.windows)

    def grid(self) -> Grid:
        """Return a new grid with the blocks, the windows and the boxes."""
        grid = self.room.grid.copy()
        for cell, piece in self.placed:
            grid[cell] = piece.fill
        return grid

    # Moving. `made` gives the outcome of a move. An animation takes the `steps`, and `moved` applies them.

    def made(self, move: Move) -> Self:
        """Return the board after one move. A walk is taken on trust."""
        if isinstance(move, Direction):
            return self.moved(self.steps(move))
        others = frozenset(box for box in self.placed if box[1] is not GOLD)
        return replace(self, placed=others | {(move.bed, GOLD)} if move.bed and self.gold else others)

    def steps(self, direction: Direction, every_box: bool = False) -> Iterator[Tick]:
        """Yield a press tick by tick, as it is asked for, with the steps in which a box moves or is blocked.

        With `every_box`, idle boxes have steps too, and no tick is left out.
        """
        for tick in () if self.won else run_press(self.room, self.grid(), self.placed, direction, every_box):
            kept = [step for step in tick if every_box or step.end != step.start or step.stopped_by]
            if kept or every_box or tick.opens_gates:
                yield Tick(kept, tick.opens_gates)

    def can_move(self, direction: Direction) -> bool:
        """Say whether a press would move anything."""
        return any(tick.changes for tick in self.steps(direction))

    def moved(self, ticks: Iterable[Tick]) -> Self:
        """Return the board once these steps have been taken."""
        room, boxes = self.room, dict(self.placed)
        for tick in ticks:
            room = room.opened if tick.opens_gates else room
            for step in tick:
                piece = boxes.pop(step.start)
                if inside(step.end, self.room.size):
                    boxes[step.end] = piece
        return replace(self, room=room, placed=frozenset(boxes.items()), mid_press=False)

    # Showing.

    def __str__(self) -> str:
        draw = text_board.from_the_side if self.size[2] == 1 else text_board.from_above
        return "\n".join(draw(self.room, self.grid()) + text_board.footnotes(self.room))

    def __repr__(self) -> str:
        boxes = self.boxes if len(self.placed) <= 8 else f"{len(self.placed)} boxes"
        return f"<Board {' x '.join(map(str, self.size))}, {boxes}{', won' if self.won else ''}>"

    # Making a different room. All of these go through `changed`.

    def changed(self, grid: Grid | None = None, **changes: Any) -> Self:
        """Return a board that keeps whatever it is not told to change.

        `grid` replaces the blocks and the boxes. Any other argument is a field of `Room`, such as
        `windows` or `headroom`, or a marker's key with its cells, such as `targets`.
        """
        grid = self.grid() if grid is None else grid
        windows = tuple(changes.pop("windows", self.room.windows))
        markers = set(changes.pop("markers", self.room.markers))
        for marker in MARKERS:
            if marker.key in changes:
                markers = {placed for placed in markers if placed[1] is not marker}
                markers.update((cell, marker) for cell in changes.pop(marker.key))

        placed = frozenset((cell, BY_FILL[grid[cell]]) for cell in grid.find_boxes())
        fixed = Grid(grid.size)
        fixed.cells[...] = grid.cells
        for cell, _ in placed:
            fixed[cell] = Fill.AIR
        for window in windows:
            fixed[window.cell(grid.size)] = Fill.WINDOW

        room = replace(self.room, grid=fixed.frozen(), windows=windows, markers=frozenset(markers), **changes)
        board = replace(self, room=room, placed=placed)
        # A puzzle whose last gold box has left has no goal either, but it is won, and not a sandbox.
        finished = not self.room.sandbox and not self._has_goal
        return replace(board, room=replace(room, sandbox=not board._has_goal and not finished))

    def turned(self) -> Self:
        """Return the board after a quarter turn clockwise, seen from above."""
        width, height, depth = self.room.size
        return self._rearranged((depth, height, width), lambda cell: turned_cell(cell, self.size))

    def mirrored(self) -> Self:
        """Return the board with x and z swapped, which is left for right as the camera first sees it."""
        width, height, depth = self.room.size
        return self._rearranged((depth, height, width), mirrored_cell)

    def resized(self, size: Size, shift: Cell = (0, 0, 0)) -> Self:
        """Return the board at another size, with all in it moved by `shift`. What does not fit is cut off."""
        windows = (Window(wall, at + shift[wall.across], y + shift[1]) for wall, at, y in self.windows)
        markers = ((beside(cell, shift), piece) for cell, piece in self.room.markers)
        return self.changed(
            self.grid().resized(size, shift),
            windows=[w for w in windows if 0 <= w.y < size[1] and 0 <= w.at < size[w.wall.across]],
            markers=[(cell, piece) for cell, piece in markers if inside(cell, size)],
        )

    def _rearranged(self, size: Size, move: Callable[[Any], Cell]) -> Self:
        """Return the board with every cell moved. `move` must work on numbers and on arrays of them."""
        room, grid = self.room, Grid(size)
        grid.cells[move(np.indices(room.size))] = self.grid().cells
        return self.changed(
            grid,
            windows=[Window.in_cell(move(window.cell(room.size)), size) for window in room.windows],
            markers=[(move(cell), piece) for cell, piece in room.markers],
        )

    @property
    def _has_goal(self) -> bool:
        return bool(self.room.targets) or any(piece.leaves for _, piece in self.placed)
