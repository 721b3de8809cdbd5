"""The board of the Python API: one that reads moves as text, checks walks, and draws itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from ladderbox.core import arguments, text_board
from ladderbox.core import board as rules
from ladderbox.core.errors import Problem, PuzzleError, whole_number
from ladderbox.core.layers import layers_of
from ladderbox.core.moves import Walk, parse_moves, parse_press
from ladderbox.core.pieces import Fill
from ladderbox.core.press import Tick
from ladderbox.core.space import Cell, Direction, Size
from ladderbox.platformer.walking.walks import climb_of, require_walk, route_of, walks_of


@dataclass(frozen=True, repr=False)
class Board(rules.Board):
    """A room with its boxes. It is immutable and hashable, and boxes of a kind are interchangeable.

    Get one from `Board.from_side`, `Board.from_layers` or a puzzle's `start`. Cells are (x, y, z), from 0:
    x grows eastward, y upward and z southward. `print` draws it as text.
    """

    @classmethod
    def from_side(cls, *rows: str, **keys: Any) -> Self:
        """Return a board of one lane, running east, from its rows of marks, the top one first.

        The marks are "." for air, "#" for stone, "c" for a crate, "g" for a gold box, "i" for iron, "o" for a
        cloud and "=" for a gate. The keywords `windows`, `targets`, `glue`, `buttons`, `beds` and `headroom`
        are as in a puzzle file. With no window or target it is never won.

        >>> Board.from_side("....", "g.#.").after("E").gold
        frozenset({(3, 0, 0)})
        """
        grid, checked = arguments.checked_room(arguments.layers_from_side(rows), None, None, keys, True)
        return cls.from_grid(grid, **checked)

    @classmethod
    def from_layers(
        cls,
        layers: Sequence[Sequence[str]],
        height: int | None = None,
        *,
        size: Size | None = None,
        **keys: Any,
    ) -> Self:
        """Return a board from its layers, the floor's first, each a list of rows from the north.

        The room is as high as the layers, unless `height` or `size` says more. The other keywords are
        those of `from_side`.
        """
        grid, checked = arguments.checked_room(layers, height, size, keys)
        return cls.from_grid(grid, **checked)

    def after(self, presses: str) -> Self:
        """Return the board after presses such as "NES". Those after a win are skipped.

        Among them may be walks, to a bed or out of a window, as in "N(1,0,3)E(out)". One that the hero
        cannot make raises PuzzleError.
        """
        board = self
        for number, move in enumerate(parse_moves(presses), 1):
            if isinstance(move, Walk) and not board.won:
                require_walk(board, move, f"move {number}")
            board = board.made(move)
        return board

    def moves(self) -> dict[str, Self]:
        """Return each move that changes something, as `after` takes it, with the board after it.

        Presses come first, as N, E, S and W, and then the walks that the real hero has made, such as
        "(1,0,3)" and "(out)". A board that is won has none. A climb is not a move: see `can_climb_out`.
        """
        pressed = {press.name: self.made(press) for press in Direction if self.can_move(press)}
        walks = [walk for walk in walks_of(self) if route_of(self, walk)] if self.beds else []
        return pressed | {walk.name: self.made(walk) for walk in walks}

    @property
    def can_climb_out(self) -> bool:
        """Whether this is a climb puzzle in which the real hero could now reach a window, and so win."""
        return climb_of(self) is not None

    def edited(
        self, cells: Mapping[Cell, str] | None = None, *, size: Size | None = None, **keys: Any
    ) -> Self:
        """Return a board like this one, but with new marks in some cells, another size, or other keys.

        The keys are those of `from_side`, and each replaces what the board had. A room grows or shrinks at
        its east, top and south, before the marks are put in. What no longer fits is cut off.

        >>> Board.from_side("...", "g.c").edited({(1, 0, 0): "#", (2, 0, 0): "."}).side()
        '...\\ng#.'
        """
        board = self if size is None else self.resized(arguments.checked_size(size))
        marked = arguments.with_marks(board.grid(), {} if cells is None else cells)
        grid, checked = arguments.checked_room(layers_of(marked, least=1), board.size[1], None, keys)
        still_open = self.gates_open and not grid.find(Fill.GATE)
        return replace(board.changed(grid, gates_open=still_open, **checked), mid_press=False)

    def ticks(self, press: str) -> list[Self]:
        """Return the board after each tick of one press in which something moved."""
        board, boards = self, []
        for tick in self.steps(parse_press(press)):
            board = board.moved([tick])
            boards += [replace(board, mid_press=True)] if tick.motions else []
        return [*boards[:-1], board] if boards else []

    def trace(self, press: str) -> list[Tick]:
        """Return one press, such as "E", tick by tick, with a `Step` for every box that is in the room.

        The steps are in turn order. In the last tick every box is idle and at rest, so that tick is empty
        if the last box has left by a window. A board that is won has no ticks. A tick is a list, and
        its `opens_gates` is True if the gates open as it ends.
        """
        return list(self.steps(parse_press(press), every_box=True))

    def side(self, z: int | None = None) -> str:
        """Return a lane that runs east as rows of text, from the top down. A deeper room needs its `z`."""
        if z is None and self.size[2] > 1:
            raise PuzzleError(
                Problem("", f"the room is {self.size[2]} lanes deep", "choose one, as in side(z=0)")
            )
        lane = 0 if z is None else whole_number("z", z, 0, self.size[2] - 1)
        return "\n".join(text_board.side_rows(self.grid(), lane))

    def filmstrip(self, press: str, z: int | None = None) -> str:
        """Return `side` before one press and after each of its `ticks`, side by side."""
        if parse_press(press) in (Direction.N, Direction.S):
            raise PuzzleError(
                Problem("", "a filmstrip is seen from the south", 'press "E" or "W", or print its ticks')
            )
        pictures = [board.side(z).splitlines() for board in [self, *self.ticks(press)]]
        return "\n".join("  ".join(rows) for rows in zip(*pictures, strict=True))

    def _repr_png_(self) -> bytes:
        # This needs Pillow, so it is imported only when a notebook asks.
        from ladderbox.scene.offline.room_pictures import notebook_picture

        return notebook_picture(self)
