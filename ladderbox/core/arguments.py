"""Reading a room that a program gives as Python values. `room_check.py` says what else can be wrong."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

from ladderbox.core.errors import Problem, PuzzleError, items_of, require_type, suggestion, whole_number
from ladderbox.core.grid import Grid
from ladderbox.core.layers import LEGEND, grid_of, outside_the_room
from ladderbox.core.pieces import MARKERS, MARKS
from ladderbox.core.room import Window, refuse_too_large
from ladderbox.core.room_check import room_problems
from ladderbox.core.space import Cell, Direction, Size, inside

ROOM_KEYS = ("windows", *(marker.key for marker in MARKERS), "headroom", "climb")


def checked_size(size: Any) -> Size:
    """Return a width, a height and a depth that are within the limits."""
    sides = [whole_number("size", side, 1) for side in items_of("size", size, "(width, height, depth)")]
    if len(sides) != 3:
        raise PuzzleError(Problem("size", f"found {sides}; expected (width, height, depth)"))
    width, height, depth = sides
    refuse_too_large((width, height, depth))
    return width, height, depth


def layers_from_side(pictures: tuple[Any, ...]) -> list[list[str]]:
    """Return the layers of one lane, from its rows, the top one first. White space also ends a row."""
    for picture in pictures:
        require_type("each row", picture, str, 'text, as in from_side("....", "g.#.")')
    return [[row] for picture in pictures for row in picture.split() or [""]][::-1]


def checked_room(
    layers: Any, height: Any, size: Any, keys: Mapping[str, Any], from_side: bool = False
) -> tuple[Grid, dict[str, Any]]:
    """Return the grid that layers draw, and the keys, given as in a file, as arguments of `Board.changed`."""
    wanted = 'a list of layers, each a list of rows, such as [["g.#", ".c."]]'
    layers = [items_of("layers", layer, wanted) for layer in items_of("layers", layers, wanted)]
    room_size = _size_of(layers[::-1] if from_side else layers, height, size)
    checked = {key: _room_key(key, value) for key, value in keys.items()}
    windows = dict(enumerate(checked.get("windows", ())))
    markers = {piece: dict(enumerate(checked.get(piece.key, ()))) for piece in MARKERS}
    if problems := list(room_problems(room_size, dict(enumerate(layers)), windows, markers, from_side)):
        raise PuzzleError(*problems)
    return grid_of(layers, room_size), checked


def with_marks(grid: Grid, cells: Any) -> Grid:
    """Put a mark in each of some cells of a grid, and return the grid."""
    require_type("cells", cells, Mapping, 'a mapping from cells to marks, such as {(2, 0, 1): "#"}')
    for item, mark in cells.items():
        require_type("each mark", mark, str, 'text, such as "#"')
        if not inside(cell := _cell("cells", item), grid.size):
            raise PuzzleError(Problem("cells", outside_the_room(cell, grid.size)))
        if not mark.isascii() or mark.lower() not in MARKS:
            raise PuzzleError(Problem("cells", f"{mark[:30]!r}, for {cell}, is not a mark", f"use {LEGEND}"))
        grid[cell] = MARKS[mark.lower()]
    return grid


def _size_of(layers: list[list[Any]], height: Any, size: Any) -> Size:
    """Return a room's size. It is that of the layers, unless `height` or `size` is given."""
    rows = [row for layer in layers for row in layer]
    for row in rows:
        require_type("each row", row, str, 'text, such as "g.#."')
    if not any(rows):
        raise PuzzleError(Problem("", "the picture is empty", 'give it a row of marks, such as "g.#."'))
    given = None if size is None else checked_size(size)
    if height is None:
        height = given[1] if given else len(layers)
    drawn = (
        len(next(filter(None, rows))),
        whole_number("height", height, len(layers)),
        len(next(filter(None, layers))),
    )
    if given and given != drawn:
        raise PuzzleError(Problem("size", f"it is {list(given)}, but the room drawn is {list(drawn)}"))
    return drawn


def _room_key(key: str, value: Any) -> Any:
    if key not in ROOM_KEYS:
        raise TypeError(f"unknown keyword {key!r}; {suggestion(key, ROOM_KEYS)}")
    if key == "headroom":
        return whole_number(key, value, 1, 2)
    if key == "climb":
        require_type(key, value, bool, "True or False")
        return value
    if isinstance(value, Window):
        raise TypeError(f"{key} must be a list, as in {key}=[Window(...)]")
    return [(_window if key == "windows" else _cell)(key, item) for item in items_of(key, value, "a list")]


def _window(key: str, item: Any) -> Window:
    if isinstance(item, Window):
        item = item._asdict()
    require_type(
        "each window", item, Mapping, 'like Window("east", 0, 2) or {"wall": "east", "at": 0, "y": 2}'
    )
    if item.keys() != set(Window._fields):
        raise PuzzleError(Problem(key, f'a window has the keys "wall", "at" and "y", not {list(item)}'))
    wall = str(item["wall"]).lower()
    if wall not in list(Direction):
        raise PuzzleError(Problem(key, f"{item['wall']!r} is not a wall", suggestion(wall, list(Direction))))
    return Window(Direction(wall), whole_number("at", item["at"], 0), whole_number("y", item["y"], 0))


def _cell(key: str, item: Any) -> Cell:
    numbers = items_of(f"each of {key}", item, "a cell, such as (2, 0, 1)")
    for number in numbers:
        require_type(f"each number in {key}", number, Integral, "a whole number")
    if len(numbers) != 3:
        raise PuzzleError(Problem(key, f"found {numbers}; expected a cell, such as (2, 0, 1)"))
    x, y, z = map(int, numbers)
    return x, y, z
