"""The baseline for the solver: a plain interpreted breadth-first search over tuples and sets.

It shares no code with the game, so the tests also use it as a second opinion.
"""

from collections import deque

from ladderbox.core.board import Board
from ladderbox.core.pieces import Fill
from ladderbox.core.space import Cell

Position = tuple[frozenset[Cell], frozenset[Cell]]
_STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class PlainSearch:
    """A search from one board, with its own copy of the rules."""

    def __init__(self, board: Board) -> None:
        self.room = board.room
        self.air = set(board.room.grid.find(Fill.AIR))
        self.windows = {window.cell(board.room.size) for window in board.room.windows}
        self.start = board.crates, board.gold

    def run(self) -> tuple[str | None, int]:
        """Return the first shortest solution, if there is one, and the number of positions found."""
        seen, queue = {self.start: ""}, deque([self.start])
        while queue:
            position = queue.popleft()
            for letter, step in _STEPS.items():
                crates, gold = after = self.press(position, *step)
                if after not in seen:
                    seen[after] = seen[position] + letter
                    if not gold and self.room.targets <= crates and not self.room.sandbox:
                        return seen[after], len(seen)
                    queue.append(after)
        return None, len(seen)

    def press(self, position: Position, dx: int, dz: int) -> Position:
        crates, gold = position
        cells = sorted(crates | gold, key=lambda cell: (-cell[0] * dx - cell[2] * dz, cell[1]))
        is_gold = [cell in gold for cell in cells]
        states, air, windows = dict.fromkeys(cells, "idle"), self.air, self.windows

        def free(cell: Cell, leaves: bool = False) -> bool:
            return (cell in air and cell not in states) or (leaves and cell in windows)

        busy = True
        while busy:
            busy = False
            for i, cell in enumerate(cells):
                if cell in windows:
                    continue
                x, y, z = cell
                state, hanging = states.pop(cell), free((x, y - 1, z))
                if state == "stopped":
                    to = (x, y - hanging, z)
                elif state in ("move", "fall") and hanging and states.get((x + dx, y - 1, z + dz)) != "move":
                    state, to = "fall", (x, y - 1, z)
                elif free((x + dx, y, z + dz), is_gold[i]):
                    state, to = "move", (x + dx, y, z + dz)
                elif (
                    free((x, y + 1, z))
                    and free((x + dx, y + 1, z + dz), is_gold[i])
                    and free((x, y + self.room.headroom, z))
                ):
                    state, to = "jump", (x, y + 1, z)
                else:
                    state, to = "stopped", cell
                busy |= to != cell or hanging
                cells[i] = to
                if to not in windows:
                    states[to] = state
        golden = frozenset(cell for cell, g in zip(cells, is_gold, strict=True) if g and cell in states)
        return frozenset(states) - golden, golden
