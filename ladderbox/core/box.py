"""One box during one press: what it senses, and the single cell that it moves in a tick."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from ladderbox.core import controller
from ladderbox.core.controller import Intent, Senses, State
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill, Piece
from ladderbox.core.room import Room
from ladderbox.core.space import DOWN, UP, Cell, Direction, beside, inside

# A side level's crates are in no room, so they have the usual rules and no markers.
_NO_ROOM = Room(Grid((0, 0, 0)))


@dataclass
class Box:
    """A box that has been sent in a direction. It is `going` until something stops it."""

    cell: Cell
    piece: Piece
    direction: Direction
    room: Room = _NO_ROOM
    state: State = State.IDLE
    going: bool = True

    def act(self, grid: Grid, sliding: Container[Cell] = ()) -> None:
        """Take one tick. `sliding` holds the cells of the boxes whose state is `move`."""
        senses = self._sense(grid, sliding)
        intent = Intent(self.going, wants_jump=self.going and senses.supported and not senses.way_free)
        self.state = controller.next_state(senses, intent)
        match self.state:
            case State.MOVE:
                self._step(grid, self.direction.step)
            case State.JUMP:
                self._step(grid, UP)
            case State.FALL:
                self._step(grid, DOWN)
            case State.IDLE:
                self.going = False
        if self.state in (State.MOVE, State.FALL) and self.cell in self.room.glue:
            self.going = False

    def hangs(self, grid: Grid) -> bool:
        """Say whether it has nothing under it, and is a box that falls."""
        return grid[beside(self.cell, DOWN)] == Fill.AIR and not self.piece.floats

    def is_done(self, grid: Grid) -> bool:
        """Say whether it has left by a window, or has stopped on stone, which cannot go from under it."""
        if self.state is State.IDLE:
            return not self.going and grid[beside(self.cell, DOWN)] == Fill.STONE
        return grid[self.cell] == Fill.WINDOW

    def obstacles(self, grid: Grid) -> tuple[Cell, ...]:
        """Return the cells that block its way and its hop, starting with the one ahead."""
        cells = beside(self.cell, self.direction.step), *self._cells_for_a_hop()
        return tuple(cell for cell in cells if not self._free(grid, cell))

    def _cells_for_a_hop(self) -> Iterator[Cell]:
        """Yield the cells that must be free for it to hop."""
        if not self.piece.hops:
            return
        yield (above := beside(self.cell, UP))
        yield beside(above, self.direction.step)
        # There is no cell beyond the ceiling, which blocks the hop anyway.
        if self.room.headroom == 2 and inside(above, self.room.size):
            yield beside(above, UP)

    def _sense(self, grid: Grid, sliding: Container[Cell]) -> Senses:
        standing = not self.hangs(grid)
        if not self.going:
            return Senses(supported=standing, way_free=False, can_jump=False)

        ahead = beside(self.cell, self.direction.step)
        riding = beside(ahead, DOWN) in sliding
        # At the top of a hop, or when its carrier has just set off, a box gets one tick in the air.
        airborne = self.state in (State.IDLE, State.JUMP)
        way_free = self._free(grid, ahead)
        # Only a box that is blocked wants to hop, so the others need not look up.
        can_hop = (
            not way_free
            and self.piece.hops
            and all(self._free(grid, cell) for cell in self._cells_for_a_hop())
        )
        return Senses(supported=standing or riding or airborne, way_free=way_free, can_jump=can_hop)

    def _free(self, grid: Grid, cell: Cell) -> bool:
        fill = grid[cell]
        return fill == Fill.AIR or (fill == Fill.WINDOW and self.piece.leaves)

    def _step(self, grid: Grid, step: Cell) -> None:
        grid[self.cell] = Fill.AIR
        self.cell = beside(self.cell, step)
        if grid[self.cell] != Fill.WINDOW:
            grid[self.cell] = self.piece.fill
