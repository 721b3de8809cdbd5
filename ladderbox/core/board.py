"""A position: where the boxes are in a room."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.grid import Fill, Grid
from ladderbox.core.press import Tick, run_press
from ladderbox.core.room import Room, Window
from ladderbox.core.space import Cell, Direction, inside, parse_presses


@dataclass(frozen=True)
class Board:
    """Immutable and hashable. Boxes of a kind are interchangeable, so they are sets of cells."""

    room: Room = field(hash=False, repr=False)
    crates: frozenset[Cell]
    gold: frozenset[Cell]
    # A crate that only passes over a target does not win.
    mid_press: bool = field(default=False, repr=False)

    @classmethod
    def from_grid(
        cls,
        grid: Grid,
        windows: Iterable[Window] = (),
        targets: Iterable[Cell] = (),
        headroom: int = 1,
        climb: bool = False,
    ) -> "Board":
        """The start of a puzzle, from a grid of stone and boxes."""
        crates, gold = frozenset(grid.find(Fill.CRATE)), frozenset(grid.find(Fill.GOLD))
        windows, targets = tuple(windows), frozenset(targets)
        fixed = Grid(grid.size)
        fixed.cells[grid.cells == Fill.STONE] = Fill.STONE
        for window in windows:
            fixed[window.cell(grid.size)] = Fill.WINDOW
        fixed.with_shell.flags.writeable = False
        return cls(Room(fixed, windows, targets, headroom, not gold and not targets, climb), crates, gold)

    @property
    def won(self) -> bool:
        """Every gold box has left, and every target holds a crate."""
        return not (self.room.sandbox or self.mid_press or self.gold) and self.room.targets <= self.crates

    def after(self, presses: str) -> "Board":
        """The board after presses such as "NES". Those that move nothing, or follow a win, are skipped."""
        board = self
        for direction in parse_presses(presses):
            board = board.moved(board.steps(direction))
        return board

    def ticks(self, press: str) -> list["Board"]:
        """The board after each tick of one press in which something moved."""
        directions = parse_presses(press)
        if len(directions) != 1:
            raise PuzzleError(Problem("", f"ticks() takes one press, not {len(directions)}"))
        boards = [self]
        for tick in self.steps(directions[0]):
            boards.append(replace(boards[-1].moved([tick]), mid_press=True))
        boards[-1] = replace(boards[-1], mid_press=False)
        return boards[1:]

    def grid(self) -> Grid:
        """A new grid with the stone, the windows and the boxes."""
        return self.room.filled(self.crates, self.gold)

    def steps(self, direction: Direction) -> Iterator[Tick]:
        """The steps of a press, tick by tick, worked out as they are asked for."""
        if self.won:
            return iter(())
        return run_press(self.grid(), [*self.crates, *self.gold], direction, self.room.headroom)

    def can_move(self, direction: Direction) -> bool:
        return any(self.steps(direction))

    def moved(self, ticks: Iterable[Tick]) -> "Board":
        """The board once these steps have been taken."""
        crates, gold = set(self.crates), set(self.gold)
        for tick in ticks:
            for start, end, _ in tick:
                kind = gold if start in gold else crates
                kind.remove(start)
                if inside(end, self.room.size):
                    kind.add(end)
        return Board(self.room, frozenset(crates), frozenset(gold))
