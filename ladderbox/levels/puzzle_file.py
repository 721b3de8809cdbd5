"""Reading a puzzle from the keys of its file."""

from ladderbox.core.board import Board
from ladderbox.core.errors import PuzzleError
from ladderbox.core.events import parse_event
from ladderbox.core.layers import LEGEND, grid_of, outside_the_room, window_faults
from ladderbox.core.moves import parse_moves, written
from ladderbox.core.pieces import BOXES, MARKERS, MARKS, Piece
from ladderbox.core.room import Window, refuse_too_large, refuse_too_many_boxes
from ladderbox.core.space import Cell, Size, inside
from ladderbox.core.words import counted
from ladderbox.levels.decoding import JsonObject
from ladderbox.levels.file_check import FileCheck
from ladderbox.levels.level import TEXT_KEYS
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.schema import WALLS, PuzzleFile


def read_puzzle(document: JsonObject) -> Puzzle:
    """Return the puzzle in a document, which may be unfinished. Raise PuzzleError if it is malformed."""
    check = FileCheck(document, PuzzleFile)
    size: Size | None = tuple(check.get("size")) if check.get("size") else None
    _refuse_past_limits(check, size)
    _check_layers(check, size)
    windows = _read_windows(check, size)
    markers = {piece.key: _read_markers(check, piece, size) for piece in MARKERS}
    presses, intended = (check.parsed(key, parse_moves) for key in ("solution", "intended"))
    needs = _read_needs(check)
    check.raise_if_problems()
    assert size is not None

    rules = {key: document[key] for key in ("headroom", "climb") if key in document}
    return Puzzle(
        Board.from_grid(grid_of(document["layers"], size), windows, **markers, **rules),
        solution=None if presses is None else written(presses),
        intended=None if intended is None else written(intended),
        needs=needs,
        schema=document.get("$schema", ""),
        **{key: document[key] for key in (*TEXT_KEYS, "par", "exact", "hint") if key in document},
    )


def _refuse_past_limits(check: FileCheck, size: Size | None) -> None:
    if size:
        refuse_too_large(size)
    marks = "".join("".join(layer) for _, layer in check.items("layers")).lower()
    refuse_too_many_boxes("layers", sum(marks.count(piece.mark) for piece in BOXES))


def _check_layers(check: FileCheck, size: Size | None) -> None:
    layers = check.document.get("layers")
    if size and isinstance(layers, list) and len(layers) > size[1]:
        text = f"{len(layers)} layers in a room {size[1]} high"
        check.report(("layers",), f'{text}; remove some, or raise the second number of "size"')
    for y, layer in check.items("layers"):
        if size and layer and len(layer) != size[2]:
            text = f"{counted(len(layer), 'row')} in a room {size[2]} deep"
            check.report(("layers", y), f'{text}; give it {size[2]}, or change the third number of "size"')
        for z, row in enumerate(layer):
            check.check_marks(("layers", y, z), row, MARKS, LEGEND)
            if size and len(row) != size[0]:
                text = f"{counted(len(row), 'mark')} in a room {size[0]} wide; give it {size[0]}"
                check.report(("layers", y, z), f'{text}, or change the first number of "size"')


def _read_windows(check: FileCheck, size: Size | None) -> list[Window]:
    seen: dict[Window, int] = {}
    for index, entry in check.items("windows"):
        window = Window(WALLS[entry["wall"].lower()], entry["at"], entry["y"])
        path = ("windows", index)
        if seen.setdefault(window, index) != index:
            check.report(path, f"repeats window {seen[window] + 1}; remove one")
        for fault in window_faults(window, size) if size else ():
            check.report(path, fault)
    return list(seen)


def _read_needs(check: FileCheck) -> tuple[str, ...]:
    needs = []
    for index, name in check.items("needs"):
        try:
            needs.append(parse_event(name))
        except PuzzleError as error:
            check.report(("needs", index), str(error))
    return tuple(dict.fromkeys(needs))


def _read_markers(check: FileCheck, piece: Piece, size: Size | None) -> list[Cell]:
    seen: dict[Cell, int] = {}
    for index, (x, y, z) in check.items(piece.key):
        if seen.setdefault((x, y, z), index) != index:
            check.report((piece.key, index), f"repeats {piece.name} {seen[x, y, z] + 1}; remove one")
        if size and not inside((x, y, z), size):
            check.report((piece.key, index), outside_the_room((x, y, z), size))
    return list(seen)
