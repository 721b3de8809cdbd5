"""What makes a room malformed, whether it comes from a file or from a program's arguments.

Each of those checks the types of its own values first. Lists are given as mappings from an item's index,
so that one of the wrong type can be left out.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from ladderbox.core.errors import Problem
from ladderbox.core.layers import outside_the_room, unknown_marks
from ladderbox.core.pieces import BOXES, Piece
from ladderbox.core.room import Window, refuse_too_large, refuse_too_many_boxes
from ladderbox.core.space import Cell, Size, inside
from ladderbox.core.words import counted


def room_problems(
    size: Size | None,
    layers: Mapping[int, Sequence[str]],
    windows: Mapping[int, Window],
    markers: Mapping[Piece, Mapping[int, Cell]],
    from_side: bool = False,
) -> Iterator[Problem]:
    """Yield each mistake that can be found, even with no size. Raise PuzzleError if it is past a limit.

    With `from_side`, each layer is one row, and rows are counted from the top as they were given.
    """
    if size:
        refuse_too_large(size)
    marks = "".join(map("".join, layers.values())).lower()
    refuse_too_many_boxes("layers", sum(marks.count(piece.mark) for piece in BOXES))
    yield from _layer_problems(layers, size, from_side)
    yield from _repeats("windows", "window", windows)
    for index, window in windows.items():
        for key, value, axis in ("at", window.at, window.wall.across), ("y", window.y, 1):
            if size and value >= size[axis]:
                fix = f"use 0 to {size[axis] - 1} on the {window.wall} wall"
                yield Problem(f"windows, window {index + 1}", f'"{key}" is {value}, outside the room', fix)
    for piece, cells in markers.items():
        yield from _repeats(piece.key, piece.name, cells)
        for index, cell in cells.items():
            if size and not inside(cell, size):
                yield Problem(f"{piece.key}, {piece.name} {index + 1}", outside_the_room(cell, size))


def _layer_problems(
    layers: Mapping[int, Sequence[str]], size: Size | None, from_side: bool
) -> Iterator[Problem]:
    if size and (count := max(layers, default=0) + 1) > size[1]:
        fix = 'remove some, or raise the second number of "size"'
        yield Problem("layers", f"{count} layers in a room {size[1]} high", fix)
    for y, layer in layers.items():
        place = f"layers, layer {y + 1}"
        if size and layer and len(layer) != size[2]:
            fix = f'give it {size[2]}, or change the third number of "size"'
            yield Problem(place, f"{counted(len(layer), 'row')} in a room {size[2]} deep", fix)
        for z, row in enumerate(layer, 1):
            at = f"row {len(layers) - y}" if from_side else f"{place}, row {z}"
            for column, text in unknown_marks(row):
                fix = "a window is not a mark, so give it as windows=[...] or under that key"
                yield Problem(f"{at}, column {column}", text, fix if row[column - 1] in "wW" else "")
            if size and len(row) != size[0]:
                text = f"{counted(len(row), 'mark')} in a room {size[0]} wide"
                if from_side:
                    yield Problem(at, f"the picture is ragged: {text}", "make every row the same length")
                else:
                    yield Problem(at, text, f'give it {size[0]}, or change the first number of "size"')


def _repeats(key: str, name: str, items: Mapping[int, Hashable]) -> Iterator[Problem]:
    seen: dict[Hashable, int] = {}
    for index, item in items.items():
        if seen.setdefault(item, index) != index:
            yield Problem(f"{key}, {name} {index + 1}", f"repeats {name} {seen[item] + 1}", "remove one")
