"""Reading a puzzle from the keys of its file."""

from ladderbox.core.errors import PuzzleError
from ladderbox.core.events import parse_event, parse_milestone
from ladderbox.core.layers import grid_of
from ladderbox.core.moves import parse_moves
from ladderbox.core.pieces import MARKERS
from ladderbox.core.room import Window
from ladderbox.core.room_check import room_problems
from ladderbox.core.space import Size
from ladderbox.levels.board import Board
from ladderbox.levels.decoding import JsonObject
from ladderbox.levels.file_check import FileCheck
from ladderbox.levels.puzzle import OWN_KEYS, Puzzle, refuse_too_many_needs
from ladderbox.levels.schema import WALLS, PuzzleFile


def read_puzzle(document: JsonObject) -> Puzzle:
    """Return the puzzle in a document, which may be unfinished. Raise PuzzleError if it is malformed."""
    if isinstance(needs := document.get("needs"), list):
        refuse_too_many_needs(len(needs))
    check = FileCheck(document, PuzzleFile)
    size: Size | None = tuple(check.get("size")) if check.get("size") else None
    windows = {
        n: Window(WALLS[each["wall"].lower()], each["at"], each["y"]) for n, each in check.items("windows")
    }
    markers = {piece: {n: tuple(cell) for n, cell in check.items(piece.key)} for piece in MARKERS}
    for problem in room_problems(size, dict(check.items("layers")), windows, markers):
        check.add(problem)
    # The puzzle refuses these too, but only the first of them, and without its place.
    for key in "solution", "intended":
        check.parsed(key, parse_moves)
    check.parsed("catch", parse_milestone)
    for index, name in check.items("needs"):
        try:
            parse_event(name)
        except PuzzleError as error:
            check.report(("needs", index), str(error))
    check.raise_if_problems()
    assert size is not None
    room = {piece.key: cells.values() for piece, cells in markers.items()}
    board = Board.from_grid(
        grid_of(document["layers"], size), windows.values(), **room, **document.only("headroom", "climb")
    )
    own = document.only(*OWN_KEYS)
    # Before format 3, a climb's par might count only easy jumps.
    if document.get("climb") and document.get("par") and document["format"] < 3:
        own.setdefault("exact", False)
    return Puzzle(board, schema=document.get("$schema", ""), **own)
