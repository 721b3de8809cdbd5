"""Cells and directions. x runs east, y up and z south, each from 0."""

from collections.abc import Sequence
from enum import StrEnum

Cell = tuple[int, int, int]
Size = tuple[int, int, int]

UP: Cell = (0, 1, 0)
DOWN: Cell = (0, -1, 0)


def beside(cell: Cell, step: Cell) -> Cell:
    """Return the cell that is one step from another."""
    return cell[0] + step[0], cell[1] + step[1], cell[2] + step[2]


def partway(one: Sequence[float], other: Sequence[float], share: float) -> list[float]:
    """Return the point that is this share of the way from one to another."""
    return [a + (b - a) * share for a, b in zip(one, other, strict=True)]


def inside(cell: Cell, size: Size) -> bool:
    """Say whether a cell is in a room of this size, and not in its walls, floor or ceiling."""
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1] and 0 <= cell[2] < size[2]


_STEPS = {"north": (0, 0, -1), "east": (1, 0, 0), "south": (0, 0, 1), "west": (-1, 0, 0)}


class Direction(StrEnum):
    """A press, or the wall that it sends the boxes towards. It equals its word, such as "east"."""

    # These are in clockwise order, seen from above.
    N = "north"
    E = "east"
    S = "south"
    W = "west"

    def __init__(self, word: str) -> None:
        self.word = word
        self.step: Cell = _STEPS[word]
        # This axis numbers the lanes of the press, and the places along the wall.
        self.across = 2 if self.step[0] else 0

    def __repr__(self) -> str:
        return repr(self.word)

    def turned(self, quarters: int) -> "Direction":
        """Return the direction after so many quarter turns clockwise."""
        return Direction["NESW"[("NESW".index(self.name) + quarters) % 4]]

    def progress(self, cell: Cell) -> int:
        """Return how far along this direction a cell is."""
        return cell[0] * self.step[0] + cell[2] * self.step[2]


def turned_cell(cell: Cell, size: Size) -> Cell:
    """Return where a cell is once a room of this size has made a quarter turn clockwise."""
    return size[2] - 1 - cell[2], cell[1], cell[0]


def mirrored_cell(cell: Cell) -> Cell:
    return cell[2], cell[1], cell[0]
