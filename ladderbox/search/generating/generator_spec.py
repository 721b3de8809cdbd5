"""What the generator is asked for, and the checks that refuse an impossible request."""

import math
import re
import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any

from ladderbox.core.arguments import checked_size
from ladderbox.core.errors import Problem, PuzzleError, items_of, require_type, suggestion, whole_number
from ladderbox.core.events import (
    CORNER,
    DELIVER,
    GATES,
    LEAVE,
    SLEEP,
    WALK,
    event_of,
    in_order,
    parse_event,
    parse_milestone,
)
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import (
    BED,
    BLOCKS,
    BUTTON,
    CLOUD,
    CRATE,
    GATE,
    GLUE,
    GOLD,
    IRON,
    TARGET,
    Kind,
    Piece,
)
from ladderbox.core.room import MOST_BOXES
from ladderbox.core.space import Cell, Size
from ladderbox.core.words import counted
from ladderbox.levels.board import Board
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.mechanics import FINE_JUMP, MECHANICS

_NEED_A_CRATE = {"hop_on_box", "ride", "swept_off"}
_NEED_A_PIECE = {"glued": GLUE, GATES: GATE, WALK: BED}
UNWANTED = {"oddity", FINE_JUMP}
# These are the fields of a spec that count a piece.
COUNTED = {
    "crates": CRATE,
    "iron": IRON,
    "clouds": CLOUD,
    "glue": GLUE,
    "gates": GATE,
    "buttons": BUTTON,
    "beds": BED,
    "targets": TARGET,
}
# The generator skips a room with more positions than this.
MOST_POSITIONS = 40_000
LEAST_GAP = 3
REQUIRABLE = [mechanic for mechanic in MECHANICS if mechanic not in UNWANTED]


@dataclass(frozen=True)
class GeneratorSpec:
    """The requirements for a generated puzzle, and the seed that decides which one is made."""

    size: Size = (6, 6, 6)
    crates: int = 3
    min_par: int = 10
    max_par: int | None = None
    mechanics: frozenset[str] = frozenset()
    headroom: int = 1
    seed: int = 1
    iron: int = 0
    clouds: int = 0
    glue: int = 0
    gates: int = 0
    buttons: int = 0
    beds: int = 0
    targets: int = 0
    gold: int = 1
    catch: str = ""  # a milestone, which is also among `forced`
    min_tries: int = 0
    forced: tuple[str, ...] = ()  # events that no solution may avoid
    # The room is built round this puzzle, whose pieces all stay. The numbers above include them.
    kept: Puzzle | None = None

    @classmethod
    def from_options(
        cls,
        *,
        size: Any = None,
        crates: Any = None,
        min_par: Any = None,
        max_par: Any = None,
        require: Any = (),
        force: Any = (),
        catch: Any = None,
        min_tries: Any = 0,
        gold: Any = 1,
        from_: Any = None,
        headroom: Any = None,
        seed: Any = None,
        **counts: Any,
    ) -> "GeneratorSpec":
        """Return what the documented options of `generate` ask for, or raise if they are wrong or impossible.

        `counts` has how much iron, cloud, glue, gate, button, bed and target.
        """
        require_type("from_", from_, Puzzle | Board | None, "a puzzle or a board")
        kept = Puzzle(from_) if isinstance(from_, Board) else from_
        catch = _read("catch", parse_milestone, "" if catch is None else catch) or (
            kept.catch if kept else ""
        )
        events = [_read("force", parse_event, name) for name in _names("force", force)]
        forced = tuple(in_order(filter(None, [*events, catch, *(kept.needs if kept else ())])))
        size = size if size is None else _read_size(size) if isinstance(size, str) else checked_size(size)
        if kept:
            if size not in (None, kept.start.size):
                raise PuzzleError(Problem("size", "the room to build on has its own size", "leave this out"))
            size, headroom = kept.start.size, kept.start.headroom if headroom is None else headroom
        if crates is None:
            crates = (0 if kept.start.box_cells - kept.start.gold else 2) if kept else 2 if catch else 3
        counts = {"crates": whole_number("crates", crates, 0)} | counts
        climb = bool(kept and kept.start.room.climb)
        for name, piece in COUNTED.items():
            given = (
                counts["crates"] if piece is CRATE else whole_number(name, counts.get(name, 0), 0, MOST_BOXES)
            )
            placed = len(kept.start.cells_of(piece)) if kept else 0
            counts[name] = max(given, placed, 0 if climb and piece is BED else _least_for(piece, forced))
        gold = max(whole_number("gold", gold, 1, MOST_BOXES), len(kept.start.gold) if kept else 0)
        # Leaving can only be too soon if there is something else to do.
        if catch == LEAVE and gold == 1 and not counts["targets"]:
            gold, counts["targets"] = (1, 1) if counts["beds"] else (2, 0)
        counts["crates"] = max(counts["crates"], counts["targets"])
        if counts.get("gates") or counts.get("buttons"):
            counts |= {name: counts.get(name) or 1 for name in ("gates", "buttons")}
        require_type("seed", seed, Integral | None, "a whole number")
        most = None if max_par is None else whole_number("max_par", max_par, 1)
        spec = cls(
            size or cls.size,
            counts.pop("crates"),
            min(10, most or 10) if min_par is None else whole_number("min_par", min_par, 1),
            most,
            _read_mechanics(require),
            whole_number("headroom", 1 if headroom is None else headroom, 1, 2),
            secrets.randbelow(1_000_000) if seed is None else int(seed),
            gold=gold,
            catch=catch,
            min_tries=whole_number("min_tries", min_tries, 0, MOST_POSITIONS),
            forced=forced,
            kept=kept,
            **counts,
        )
        spec.check()
        return spec

    @property
    def pieces(self) -> list[Piece]:
        """The pieces in the room, other than stone and its window."""
        return [
            *[GOLD] * self.gold,
            *(piece for name, piece in COUNTED.items() for _ in range(getattr(self, name))),
        ]

    @cached_property
    def start(self) -> Board:
        """The room before the generator has put anything in it."""
        if not self.kept:
            return Board.from_grid(Grid(self.size), headroom=self.headroom)
        (grid := self.kept.start.grid()).settle()
        return self.kept.start.changed(grid, headroom=self.headroom)

    @cached_property
    def fixed(self) -> frozenset[Cell]:
        """The cells of the blocks and the boxes that are kept."""
        return self.start.box_cells.union(*map(self.start.cells_of, BLOCKS))

    @property
    def to_add(self) -> list[Piece]:
        """The pieces that the generator must place. A room that only has targets gets no gold box."""
        pieces = Counter(self.pieces)
        pieces.subtract({piece: len(self.start.cells_of(piece)) for piece in pieces})
        if self.start.targets and not (
            self.start.windows or self.beds or self.gold > 1 or LEAVE in self.forced
        ):
            del pieces[GOLD]
        return list(pieces.elements())

    @property
    def needed(self) -> frozenset[str]:
        """The mechanics that the solution must use. Glue, gates and beds are not there for show."""
        return self.mechanics | {name for name, piece in _NEED_A_PIECE.items() if piece in self.pieces}

    @property
    def must_be_hard(self) -> bool:
        """Whether it asks for a catch or for blind tries."""
        return bool(self.catch or self.min_tries)

    def miss(self, par: int) -> int:
        """Return how far a par is outside the range, or 0 if it is inside."""
        return max(self.min_par - par, 0 if self.max_par is None else par - self.max_par, 0)

    def check(self) -> None:
        """Raise PuzzleError if no such room can exist."""
        width, height, depth = checked_size(self.size)
        cells = width * height * depth
        others = self.crates + self.iron + self.clouds + self.gold - 1
        if others >= min(cells, MOST_BOXES):
            bound = f"the limit is {MOST_BOXES} boxes" if cells > MOST_BOXES else f"the room holds {cells}"
            raise PuzzleError(Problem("crates", f"that is {others + 1} boxes with the gold one, and {bound}"))
        problems = []
        if others + 1 + self.gates > cells:
            problems.append(Problem("gates", f"with the boxes, that is more than the room's {cells} cells"))
        if self.glue + self.buttons + self.beds + self.targets - len(self.start.targets) > width * depth:
            problems.append(
                Problem(
                    "glue" if self.glue else "beds" if self.beds else "targets",
                    f"glue, buttons, beds and targets come to more than its {width * depth} columns",
                )
            )
        if self.buttons > others + 1:
            problems.append(Problem("buttons", f"there are only {others + 1} boxes to hold them down"))
        if self.gold > 1 and (self.beds or self.start.room.climb):
            problems.append(Problem("gold", "a room with beds or a climb has one gold box"))
        if self.catch and self.max_par is not None and self.max_par <= LEAST_GAP:
            problems.append(Problem("max_par", f"a catch with a gap of {LEAST_GAP} needs a par above that"))
        if self.max_par is not None and self.max_par < self.min_par:
            problems.append(Problem("max_par", f"{self.max_par} is below the least par, {self.min_par}"))
        positions = math.perm(cells, others + 1) * (2 if self.gates else 1)
        positions //= math.prod(map(math.factorial, (self.crates, self.iron, self.clouds)))
        # A shortest solution never passes through a position twice.
        if self.min_par > positions:
            most = counted(positions, "position")
            problems.append(Problem("min_par", f"such a room has at most {most}, so par cannot be higher"))
        for mechanic in sorted(self.mechanics):
            hop = mechanic.startswith("hop")
            if mechanic in _NEED_A_PIECE:
                if _NEED_A_PIECE[mechanic] not in self.pieces:
                    problems.append(Problem("require", f"{mechanic} needs {_NEED_A_PIECE[mechanic].one}"))
            elif height < (least := 1 + (self.headroom if hop else 1)):
                problems.append(Problem("require", f"{mechanic} needs a room at least {least} high"))
            elif mechanic in _NEED_A_CRATE and not others:
                problems.append(Problem("require", f"{mechanic} needs a crate"))
        problems += [
            Problem("catch" if event == self.catch else "force", f"{event} {why}")
            for event in self.forced
            if (why := self._bars(event))
        ]
        if problems:
            raise PuzzleError(*problems)

    def _bars(self, event: str) -> str:
        """Return why no such room can have an event, or "" if one might."""
        box, _, action = event.rpartition(".")
        if action == "oddity":
            return "is hard to foresee, so it is never asked for"
        if (box in ("iron", "cloud") and action.startswith("hop")) or event == "cloud.fall":
            return "cannot happen"
        if (
            action in (*_NEED_A_CRATE, "carry", "step")
            and self.crates + self.iron + self.clouds + self.gold < 2
        ):
            return "needs a second box"
        flat = not box or action in ("glued", "button", "stop_at_stone", "leave", "deliver")
        least = 1 if flat else 1 + (self.headroom if action.startswith("hop") or action == "step" else 1)
        return f"needs a room at least {least} high" if self.size[1] < least else ""


def _least_for(piece: Piece, events: tuple[str, ...]) -> int:
    """Return how many of a piece some events call for."""
    actions = {event.rpartition(".")[2] for event in events}
    if piece is BED:
        return 2 if SLEEP in actions else int(bool(actions & {WALK, CORNER}))
    if piece is TARGET:
        return int(DELIVER in events)
    if piece.kind is Kind.BOX:
        return int(any(event.startswith(event_of(piece, "")) for event in events))
    return int(bool(actions & ({"glued"} if piece is GLUE else {GATES, "button"})))


def _names(option: str, given: Any) -> list[str]:
    """Return the names in a text or a list of texts, each of which may have several with commas between."""
    texts = [given] if isinstance(given, str) else items_of(option, given, "a list")
    return [name for text in texts for name in str(text).split(",")]


def _read(option: str, parse: Callable[[str], str], name: str) -> str:
    try:
        return parse(name)
    except PuzzleError as error:
        raise PuzzleError(error.problems[0]._replace(place=option)) from None


def _read_size(text: str) -> Size:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7,]\s*(\d{1,9})\s*[xX\u00d7,]\s*(\d{1,9})\s*", text)
    if not match:
        raise PuzzleError(Problem("size", f"{text!r} is not a size; write width, height and depth as 6x6x6"))
    return int(match[1]), int(match[2]), int(match[3])


def _read_mechanics(given: object) -> frozenset[str]:
    names = [re.sub("[- ]", "_", name.strip().lower()) for name in _names("require", given)]
    for name in names:
        if name not in REQUIRABLE:
            raise PuzzleError(
                Problem("require", f"{name!r} is not a mechanic; {suggestion(name, REQUIRABLE)}")
            )
    return frozenset(names)
