"""Cells and directions. x runs east, y up and z south, each from 0."""

from enum import Enum

from ladderbox.core.errors import Problem, PuzzleError

Cell = tuple[int, int, int]
Size = tuple[int, int, int]

UP: Cell = (0, 1, 0)
DOWN: Cell = (0, -1, 0)


def beside(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1], cell[2] + step[2]


def inside(cell: Cell, size: Size) -> bool:
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1] and 0 <= cell[2] < size[2]


class Direction(Enum):
    """A press, or the wall that it sends the boxes towards. Listed clockwise, seen from above."""

    N = "north", (0, 0, -1)
    E = "east", (1, 0, 0)
    S = "south", (0, 0, 1)
    W = "west", (-1, 0, 0)

    def __init__(self, word: str, step: Cell) -> None:
        self.word = word
        self.step = step
        # The axis that numbers the lanes of this press, and the places along this wall.
        self.across = 2 if step[0] else 0

    def turned(self, quarters: int) -> "Direction":
        """The direction after so many quarter turns clockwise."""
        return Direction["NESW"[("NESW".index(self.name) + quarters) % 4]]

    def progress(self, cell: Cell) -> int:
        """Grows as the cell goes in this direction."""
        return cell[0] * self.step[0] + cell[2] * self.step[2]


def parse_presses(text: str) -> list[Direction]:
    """Read presses such as "NEES", in any letter case, ignoring white space."""
    for column, letter in enumerate(text, 1):
        if letter not in "NESWnesw" and not letter.isspace():
            raise PuzzleError(Problem(f"letter {column}", f"{letter!r} is not a press; use N, E, S and W"))
    return [Direction[letter.upper()] for letter in text if not letter.isspace()]
