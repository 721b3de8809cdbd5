"""What the generator is asked for, and the checks that refuse an impossible request."""

import math
import re
import secrets
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from ladderbox.core.arguments import checked_size
from ladderbox.core.errors import Problem, PuzzleError, items_of, require_type, suggestion, whole_number
from ladderbox.core.pieces import BED, BUTTON, CLOUD, CRATE, GATE, GLUE, GOLD, IRON, Piece
from ladderbox.core.room import LARGEST_ROOM, MOST_BOXES
from ladderbox.core.space import Size
from ladderbox.search.mechanics import Mechanic

_NEED_A_CRATE = {Mechanic.HOP_ON_BOX, Mechanic.RIDE, Mechanic.SWEPT_OFF}
_NEED_A_PIECE = {Mechanic.GLUED: GLUE, Mechanic.GATES: GATE, Mechanic.WALK: BED}
UNWANTED = {Mechanic.ODDITY, Mechanic.FINE_JUMP}
REQUIRABLE = [mechanic.value for mechanic in Mechanic if mechanic not in UNWANTED]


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
    iron: int = 0
    clouds: int = 0
    glue: int = 0
    gates: int = 0
    buttons: int = 0
    beds: int = 0

    @classmethod
    def from_arguments(
        cls,
        size: Any,
        crates: Any,
        min_par: Any,
        max_par: Any,
        require: Any,
        headroom: Any,
        seed: Any,
        **counts: Any,
    ) -> "GeneratorSpec":
        """Return what the arguments of `generate` ask for, or raise if they are wrong or impossible.

        `counts` has how much iron, cloud, glue, gate, button and bed. Gates and buttons go together.
        """
        counts = {name: whole_number(name, count, 0, MOST_BOXES) for name, count in counts.items()}
        if counts.get("gates") or counts.get("buttons"):
            counts |= {name: counts.get(name) or 1 for name in ("gates", "buttons")}
        require_type("seed", seed, Integral | None, "a whole number")
        most = None if max_par is None else whole_number("max_par", max_par, 1)
        spec = cls(
            _read_size(size) if isinstance(size, str) else checked_size(size),
            whole_number("crates", crates, 0),
            min(10, most or 10) if min_par is None else whole_number("min_par", min_par, 1),
            most,
            _read_mechanics(
                [require] if isinstance(require, str) else items_of("require", require, "a list")
            ),
            whole_number("headroom", headroom, 1, 2),
            secrets.randbelow(1_000_000) if seed is None else int(seed),
            **counts,
        )
        spec.check()
        return spec

    @property
    def pieces(self) -> list[Piece]:
        """The pieces to put in the room, other than stone and its window."""
        counts = {GOLD: 1, CRATE: self.crates, IRON: self.iron, CLOUD: self.clouds}
        counts |= {GLUE: self.glue, GATE: self.gates, BUTTON: self.buttons, BED: self.beds}
        return [piece for piece, count in counts.items() for _ in range(count)]

    @property
    def needed(self) -> frozenset[Mechanic]:
        """The mechanics that the solution must use. Glue, gates and beds are not there for show."""
        counts = {Mechanic.GLUED: self.glue, Mechanic.GATES: self.gates, Mechanic.WALK: self.beds}
        return self.mechanics | {mechanic for mechanic, count in counts.items() if count}

    def miss(self, par: int) -> int:
        """Return how far a par is outside the range, or 0 if it is inside."""
        return max(self.min_par - par, 0 if self.max_par is None else par - self.max_par, 0)

    def check(self) -> None:
        """Raise PuzzleError if no such room can exist."""
        width, height, depth = self.size
        cells = width * height * depth
        if not all(1 <= side <= most for side, most in zip(self.size, LARGEST_ROOM, strict=True)):
            raise PuzzleError(Problem("size", "a room is from 1x1x1 to the limit of 64x32x64"))
        others = self.crates + self.iron + self.clouds
        if others >= min(cells, MOST_BOXES):
            bound = f"the limit is {MOST_BOXES} boxes" if cells > MOST_BOXES else f"the room holds {cells}"
            raise PuzzleError(Problem("crates", f"that is {others + 1} boxes with the gold one, and {bound}"))
        problems = []
        if others + 1 + self.gates > cells:
            problems.append(Problem("gates", f"with the boxes, that is more than the room's {cells} cells"))
        if self.glue + self.buttons + self.beds > width * depth:
            problems.append(
                Problem(
                    "glue" if self.glue else "beds",
                    f"glue, buttons and beds come to more than its {width * depth} columns",
                )
            )
        if self.buttons > others + 1:
            problems.append(Problem("buttons", f"there are only {others + 1} boxes to hold them down"))
        if self.max_par is not None and self.max_par < self.min_par:
            problems.append(Problem("max_par", f"{self.max_par} is below the least par, {self.min_par}"))
        positions = math.perm(cells, others + 1) * (2 if self.gates else 1)
        positions //= math.prod(map(math.factorial, (self.crates, self.iron, self.clouds)))
        # A shortest solution never passes through a position twice.
        if self.min_par > positions:
            problems.append(
                Problem("min_par", f"such a room has at most {positions} positions, so par cannot be higher")
            )
        for mechanic in sorted(self.mechanics):
            hop = mechanic in (Mechanic.HOP_ON_BOX, Mechanic.HOP_ON_STONE)
            if mechanic in _NEED_A_PIECE:
                if _NEED_A_PIECE[mechanic] not in self.pieces:
                    problems.append(Problem("require", f"{mechanic} needs {_NEED_A_PIECE[mechanic].one}"))
            elif height < (least := 1 + (self.headroom if hop else 1)):
                problems.append(Problem("require", f"{mechanic} needs a room at least {least} high"))
            elif mechanic in _NEED_A_CRATE and not others:
                problems.append(Problem("require", f"{mechanic} needs a crate"))
        if problems:
            raise PuzzleError(*problems)


def _read_size(text: str) -> Size:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7,]\s*(\d{1,9})\s*[xX\u00d7,]\s*(\d{1,9})\s*", text)
    if not match:
        raise PuzzleError(Problem("size", f"{text!r} is not a size; write width, height and depth as 6x6x6"))
    return int(match[1]), int(match[2]), int(match[3])


def _read_mechanics(lists: list[object]) -> frozenset[Mechanic]:
    """Return the mechanics in some names, each of which may be several with commas between."""
    names = [re.sub("[- ]", "_", name.strip().lower()) for names in lists for name in str(names).split(",")]
    for name in names:
        if name not in REQUIRABLE:
            raise PuzzleError(
                Problem("require", f"{name!r} is not a mechanic; {suggestion(name, REQUIRABLE)}")
            )
    return frozenset(map(Mechanic, names))
