"""Cells and directions. x runs east, y up and z south, each from 0."""

from enum import StrEnum

from ladderbox.core.errors import Problem, PuzzleError, require_type

Cell = tuple[int, int, int]
Size = tuple[int, int, int]

UP: Cell = (0, 1, 0)
DOWN: Cell = (0, -1, 0)


def beside(cell: Cell, step: Cell) -> Cell:
    """Return the cell that is one step from another."""
    return cell[0] + step[0], cell[1] + step[1], cell[2] + step[2]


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


def parse_presses(text: str) -> list[Direction]:
    """Read presses such as "NEES", in any letter case, ignoring white space."""
    require_type("presses", text, str, 'text, such as "NEES"')
    for column, letter in enumerate(text, 1):
        if letter not in "NESWnesw" and not letter.isspace():
            raise PuzzleError(Problem(f"letter {column}", f"{letter!r} is not a press; use N, E, S and W"))
    return [Direction[letter.upper()] for letter in text if not letter.isspace()]


def parse_press(text: str) -> Direction:
    """Read exactly one press."""
    presses = parse_presses(text)
    if len(presses) != 1:
        raise PuzzleError(Problem("", f"this takes one press, not {len(presses)}"))
    return presses[0]
