"""What the generator is asked for, and the checks that refuse an impossible request."""

import math
from dataclasses import dataclass

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.pieces import CRATE, GOLD, Piece
from ladderbox.core.room import LARGEST_ROOM, MOST_BOXES
from ladderbox.core.space import Size
from ladderbox.search.mechanics import Mechanic

_NEED_A_CRATE = {Mechanic.HOP_ON_BOX, Mechanic.RIDE, Mechanic.SWEPT_OFF}


@dataclass(frozen=True)
class GeneratorSpec:
    """The requirements for a generated puzzle, and the seed that decides which one is made."""

    size: Size = (6, 6, 6)
    crates: int = 3
    min_par: int = 10
    max_par: int | None = None
    mechanics: frozenset[Mechanic] = frozenset()
    headroom: int = 1
    seed: int = 1

    @property
    def boxes(self) -> list[Piece]:
        """The boxes to put in the room."""
        return [GOLD, *[CRATE] * self.crates]

    def miss(self, par: int) -> int:
        """Return how far a par is outside the range, or 0 if it is inside."""
        return max(self.min_par - par, 0 if self.max_par is None else par - self.max_par, 0)

    def check(self) -> None:
        """Raise PuzzleError if no such room can exist."""
        width, height, depth = self.size
        cells = width * height * depth
        if not all(1 <= side <= most for side, most in zip(self.size, LARGEST_ROOM, strict=True)):
            raise PuzzleError(Problem("--size", "a room is from 1x1x1 to the limit of 64x32x64"))
        if self.crates >= min(cells, MOST_BOXES):
            bound = f"the limit is {MOST_BOXES} boxes" if cells > MOST_BOXES else f"the room holds {cells}"
            raise PuzzleError(
                Problem("--crates", f"that is {self.crates + 1} boxes with the gold one, and {bound}")
            )
        problems = []
        if self.max_par is not None and self.max_par < self.min_par:
            problems.append(Problem("--max-par", f"{self.max_par} is below the least par, {self.min_par}"))
        # A shortest solution never passes through a position twice.
        if self.min_par > (positions := cells * math.comb(cells - 1, self.crates)):
            problems.append(
                Problem(
                    "--min-par", f"such a room has at most {positions} positions, so par cannot be higher"
                )
            )
        for mechanic in sorted(self.mechanics):
            hop = mechanic in (Mechanic.HOP_ON_BOX, Mechanic.HOP_ON_STONE)
            if height < (least := 1 + (self.headroom if hop else 1)):
                problems.append(Problem("--require", f"{mechanic} needs a room at least {least} high"))
            elif mechanic in _NEED_A_CRATE and not self.crates:
                problems.append(Problem("--require", f"{mechanic} needs a crate"))
        if problems:
            raise PuzzleError(*problems)
