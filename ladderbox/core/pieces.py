"""The table of a room's pieces. The rest of the game asks about a piece's facts, and lists none itself.

docs/architecture.md has the recipe for adding one.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto


class Fill(IntEnum):
    """What fills one cell of the occupancy grid. `board.cells` holds these numbers."""

    AIR = 0
    STONE = 1
    CRATE = 2
    GOLD = 3
    WINDOW = 4
    IRON = 5
    CLOUD = 6
    GATE = 7


class Kind(Enum):
    """Where a piece is kept, and so how it is saved, edited and drawn."""

    BLOCK = auto()  # It fills a cell, and never moves.
    BOX = auto()  # It fills a cell, and slides at each press.
    MARKER = auto()  # It lies in a cell that a box can still enter.
    WINDOW = auto()  # It is a cell of a wall.


@dataclass(frozen=True, eq=False, repr=False)
class Piece:
    """One row of the table."""

    name: str
    kind: Kind
    tip: str = field(default="", kw_only=True)  # The editor shows this while the piece is in hand.
    # A block or a box has a fill in the grid, and a mark in a file's layers.
    fill: Fill = Fill.AIR
    mark: str = ""
    # A marker's cells are listed in a file under this key.
    key: str = ""
    # False for a name such as "stone", which takes no "a".
    countable: bool = True

    # These are the facts that the rules ask for.
    leaves: bool = False  # A window is free to it, and the puzzle is not won until it has gone.
    fills_targets: bool = False
    hops: bool = True
    floats: bool = False  # It never falls, and may rest in mid-air.
    on_ground: bool = False  # This marker lies on the floor or on stone, with no other such in its cell.

    def __repr__(self) -> str:
        return f"<Piece {self.name}>"

    def __reduce__(self) -> tuple[Callable[[str], "Piece"], tuple[str]]:
        """Pickle by name, so that a piece is still the table's own row in the solver's process."""
        return piece_named, (self.name,)

    @property
    def one(self) -> str:
        """The name as a message gives one of them: "a crate", "stone"."""
        article = "an" if self.name[0] in "aeiou" else "a"
        return f"{article} {self.name}" if self.countable else self.name


STONE = Piece(
    "stone",
    Kind.BLOCK,
    Fill.STONE,
    mark="#",
    countable=False,
    tip="Click a face to build on it, or drag to paint. Right click removes.",
)
CRATE = Piece(
    "crate",
    Kind.BOX,
    Fill.CRATE,
    mark="c",
    fills_targets=True,
    tip="Click to drop a crate. It slides, and is a step when it has stopped.",
)
GOLD = Piece(
    "gold box",
    Kind.BOX,
    Fill.GOLD,
    mark="g",
    leaves=True,
    tip="Click to drop a gold box. Each must leave by a window.",
)
WINDOW = Piece(
    "window",
    Kind.WINDOW,
    Fill.WINDOW,
    tip="Click a wall: numbers are par. Q and E show the other walls; Shift adds a window.",
)
TARGET = Piece("target", Kind.MARKER, key="targets", tip="Click where a crate must come to rest.")
IRON = Piece(
    "iron box",
    Kind.BOX,
    Fill.IRON,
    mark="i",
    hops=False,
    tip="Click to drop an iron box. It slides and falls, but never hops.",
)
CLOUD = Piece(
    "cloud",
    Kind.BOX,
    Fill.CLOUD,
    mark="o",
    hops=False,
    floats=True,
    tip="Click to place a cloud, which never falls or hops. Page Up chooses a layer in mid-air.",
)
GLUE = Piece(
    "glue",
    Kind.MARKER,
    key="glue",
    countable=False,
    on_ground=True,
    tip="Click the floor, or the top of stone. A box that moves into glue stops there.",
)
GATE = Piece(
    "gate",
    Kind.BLOCK,
    Fill.GATE,
    mark="=",
    tip="Click to build a gate. It is stone until a press ends with a box on every button.",
)
BUTTON = Piece(
    "button",
    Kind.MARKER,
    key="buttons",
    on_ground=True,
    tip="Click the floor, or the top of stone. A box on every button opens the gates for good.",
)
BED = Piece(
    "bed",
    Kind.MARKER,
    key="beds",
    on_ground=True,
    tip="Click the floor, or the top of stone. The gold box wakes in a bed, walks, and sleeps in another.",
)

# This is the order of the editor's palette.
PIECES = (STONE, CRATE, GOLD, WINDOW, TARGET, IRON, CLOUD, GLUE, GATE, BUTTON, BED)

BLOCKS = tuple(piece for piece in PIECES if piece.kind is Kind.BLOCK)
BOXES = tuple(piece for piece in PIECES if piece.kind is Kind.BOX)
MARKERS = tuple(piece for piece in PIECES if piece.kind is Kind.MARKER)
BY_FILL: dict[int, Piece] = {piece.fill: piece for piece in PIECES if piece.fill}
MARKS = {".": Fill.AIR} | {piece.mark: piece.fill for piece in PIECES if piece.mark}


def piece_named(name: str) -> Piece:
    return next(piece for piece in PIECES if piece.name == name)
