"""A puzzle to and from the keys of its file."""

from typing import Any

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.grid import Grid
from ladderbox.core.room import Window
from ladderbox.core.space import Cell, Size, inside, parse_presses
from ladderbox.levels.decoding import JsonObject
from ladderbox.levels.file_check import FileCheck, refuse_too_many_boxes
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.schema import FORMAT, LARGEST_ROOM, MARKS, WALLS, PuzzleFile
from ladderbox.levels.text import counted

_LEGEND = ". for air, # for stone, c for a crate or g for a gold box"


def read_puzzle(document: JsonObject) -> Puzzle:
    """Raise PuzzleError if the file is malformed. The puzzle may still be unfinished."""
    check = FileCheck(document, PuzzleFile)
    size: Size | None = tuple(check.get("size")) if check.get("size") else None
    _refuse_past_limits(check, size)
    _check_layers(check, size)
    windows = _read_windows(check, size)
    targets = _read_targets(check, size)
    presses = check.parsed("solution", parse_presses)
    check.stop_if_wrong()
    assert size is not None

    grid = Grid(size)
    for y, layer in enumerate(document["layers"]):
        if layer:
            grid.cells[:, y, :] = np.transpose([[MARKS[mark] for mark in row.lower()] for row in layer])
    return Puzzle(
        Board.from_grid(grid, windows, targets, document.get("headroom", 1), document.get("climb", False)),
        solution=None if presses is None else "".join(press.name for press in presses),
        schema=document.get("$schema", ""),
        **{k: document[k] for k in ("title", "author", "note", "theme", "par") if k in document},
    )


def layers_of(board: Board) -> list[list[str]]:
    """Rows of marks, as in a file, without the empty layers at the top."""
    marks = {fill.value: mark for mark, fill in MARKS.items()}
    by_layer = board.grid().cells.transpose(1, 2, 0).tolist()
    layers = [["".join(marks[fill] for fill in row) for row in layer] for layer in by_layer]
    while layers and not "".join(layers[-1]).strip("."):
        layers.pop()
    return layers


def puzzle_document(puzzle: Puzzle) -> dict[str, Any]:
    """The keys of the puzzle's file, without those that have their default."""
    room = puzzle.start.room
    document = {
        "$schema": puzzle.schema or None,
        "format": FORMAT,
        **{key: getattr(puzzle, key) or None for key in ("title", "author", "note", "theme")},
        "size": list(room.size),
        "layers": layers_of(puzzle.start),
        "windows": [{"wall": wall.word, "at": at, "y": y} for wall, at, y in room.windows] or None,
        "targets": [list(cell) for cell in sorted(room.targets)] or None,
        "headroom": room.headroom if room.headroom != 1 else None,
        "climb": room.climb or None,
        "solution": puzzle.solution,
        "par": puzzle.par,
    }
    return {key: value for key, value in document.items() if value is not None}


def _refuse_past_limits(check: FileCheck, size: Size | None) -> None:
    if size and any(side > most for side, most in zip(size, LARGEST_ROOM, strict=True)):
        text = f"the room is {_dimensions(size)}, over the limit of {_dimensions(LARGEST_ROOM)}; shrink it"
        raise PuzzleError(Problem("size", text))
    marks = "".join("".join(layer) for _, layer in check.items("layers")).lower()
    refuse_too_many_boxes("layers", marks.count("c") + marks.count("g"))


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
            check.check_marks(("layers", y, z), row, MARKS, _LEGEND)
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
        for key, axis in ("at", window.wall.across), ("y", 1):
            if size and entry[key] >= size[axis]:
                text = f'"{key}" is {entry[key]}, outside the room; use 0 to {size[axis] - 1}'
                check.report(path, f"{text} on the {window.wall.word} wall")
    return list(seen)


def _read_targets(check: FileCheck, size: Size | None) -> list[Cell]:
    seen: dict[Cell, int] = {}
    for index, (x, y, z) in check.items("targets"):
        if seen.setdefault((x, y, z), index) != index:
            check.report(("targets", index), f"repeats target {seen[x, y, z] + 1}; remove one")
        if size and not inside((x, y, z), size):
            text = f"{[x, y, z]} is outside the room; use [0, 0, 0] to {[side - 1 for side in size]}"
            check.report(("targets", index), text)
    return list(seen)


def _dimensions(size: Size) -> str:
    return " x ".join(map(str, size))
