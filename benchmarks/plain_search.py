"""The baseline for the solver: a plain interpreted breadth-first search over tuples and sets.

It shares no code with the game, so the tests also use it as a second opinion.
"""

from collections import deque

from ladderbox.core.pieces import CLOUD, IRON, Fill
from ladderbox.core.space import Cell
from ladderbox.levels.board import Board

# A position is the cells of the crates, the gold, the iron and the clouds, and whether the gates are open.
Position = tuple[frozenset[Cell], frozenset[Cell], frozenset[Cell], frozenset[Cell], bool]
_STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class PlainSearch:
    """A search from one board, with its own copy of the rules."""

    def __init__(self, board: Board) -> None:
        self.room = board.room
        self.air = set(board.room.grid.find(Fill.AIR))
        self.windows = {window.cell(board.room.size) for window in board.room.windows}
        self.gates = set(board.room.grid.find(Fill.GATE))
        self.all_air = self.air | self.gates
        self.start = board.crates, board.gold, board.cells_of(IRON), board.cells_of(CLOUD), False

    def run(self) -> tuple[str | None, int]:
        """Return the first shortest solution, if there is one, and the number of positions found."""
        seen, queue = {self.start: ""}, deque([self.start])
        while queue:
            position = queue.popleft()
            for letter, step in _STEPS.items():
                crates, gold, *_ = after = self.press(position, *step)
                if after not in seen:
                    seen[after] = seen[position] + letter
                    if not gold and self.room.targets <= crates and not self.room.sandbox:
                        return seen[after], len(seen)
                    queue.append(after)
        return None, len(seen)

    def press(self, position: Position, dx: int, dz: int) -> Position:
        crates, gold, iron, clouds, opened = position
        cells = sorted(crates.union(gold, iron, clouds), key=lambda c: (-c[0] * dx - c[2] * dz, c[1]))
        kinds = [1 if cell in gold else 2 if cell in iron else 3 if cell in clouds else 0 for cell in cells]
        states, air, windows = (
            dict.fromkeys(cells, "idle"),
            self.all_air if opened else self.air,
            self.windows,
        )
        glue, buttons, glued = self.room.glue, self.room.buttons, set()

        def free(cell: Cell, leaves: bool = False) -> bool:
            return (cell in air and cell not in states) or (leaves and cell in windows)

        busy = True
        while busy:
            busy = False
            for i, cell in enumerate(cells):
                if cell in windows:
                    continue
                x, y, z = cell
                state, hanging = states.pop(cell), free((x, y - 1, z)) and kinds[i] != 3
                if state == "stopped" or i in glued:
                    state = "stopped"
                    to = (x, y - hanging, z)
                elif state in ("move", "fall") and hanging and states.get((x + dx, y - 1, z + dz)) != "move":
                    state, to = "fall", (x, y - 1, z)
                elif free((x + dx, y, z + dz), kinds[i] == 1):
                    state, to = "move", (x + dx, y, z + dz)
                elif (
                    kinds[i] < 2
                    and free((x, y + 1, z))
                    and free((x + dx, y + 1, z + dz), kinds[i] == 1)
                    and free((x, y + self.room.headroom, z))
                ):
                    state, to = "jump", (x, y + 1, z)
                else:
                    state, to = "stopped", cell
                busy |= to != cell or hanging
                cells[i] = to
                if to not in windows:
                    states[to] = state
                    if glue and to != cell and to in glue:
                        glued.add(i)
            if not busy and self.gates and not opened and buttons and buttons <= states.keys():
                air, opened, busy = self.all_air, True, True
        after: tuple[set[Cell], ...] = set(), set(), set(), set()
        for cell, kind in zip(cells, kinds, strict=True):
            if cell in states:
                after[kind].add(cell)
        return frozenset(after[0]), frozenset(after[1]), frozenset(after[2]), frozenset(after[3]), opened
