"""Checking a room that a program gives as Python values. A file's room is checked in `levels`."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

from ladderbox.core.errors import Problem, PuzzleError, items_of, require_type, suggestion, whole_number
from ladderbox.core.grid import Grid
from ladderbox.core.layers import grid_of, outside_the_room, unknown_marks, window_faults
from ladderbox.core.pieces import MARKERS
from ladderbox.core.room import Window, refuse_too_large, refuse_too_many_boxes
from ladderbox.core.space import Cell, Direction, Size, inside
from ladderbox.core.words import counted

ROOM_KEYS = ("windows", *(marker.key for marker in MARKERS), "headroom", "climb")


def checked_size(size: Any) -> Size:
    """Return a width, a height and a depth that are within the limits."""
    sides = [whole_number("size", side, 1) for side in items_of("size", size, "(width, height, depth)")]
    if len(sides) != 3:
        raise PuzzleError(Problem("size", f"found {sides}; expected (width, height, depth)"))
    width, height, depth = sides
    refuse_too_large((width, height, depth))
    return width, height, depth


def grid_from_side(pictures: tuple[Any, ...]) -> Grid:
    """Return the grid of one lane, from its rows, the top one first. White space also ends a row."""
    for picture in pictures:
        require_type("each row", picture, str, 'text, as in from_side("....", "g.#.")')
    rows = [row for picture in pictures for row in picture.split() or [""]]
    _check_rows({f"row {number}": row for number, row in enumerate(rows, 1)})
    return _grid([[row] for row in reversed(rows)], (len(rows[0]), len(rows), 1))


def grid_from_layers(layers: Any, height: Any, size: Any) -> Grid:
    """Return the grid that layers draw. It is as high as they are, unless `height` or `size` is given."""
    wanted = 'a list of layers, each a list of rows, such as [["g.#", ".c."]]'
    layers = [items_of("layers", layer, wanted) for layer in items_of("layers", layers, wanted)]
    rows = {
        f"layers, layer {y}, row {z}": row
        for y, layer in enumerate(layers, 1)
        for z, row in enumerate(layer, 1)
    }
    _check_rows(rows)
    first = next(layer for layer in layers if layer)
    for number, layer in enumerate(layers, 1):
        if len(layer) not in (0, len(first)):
            text = f"{counted(len(layer), 'row')} where the first has {len(first)}"
            raise PuzzleError(Problem(f"layers, layer {number}", text, "make every layer the same depth"))
    given = None if size is None else checked_size(size)
    if height is None:
        height = given[1] if given else len(layers)
    drawn = len(first[0]), whole_number("height", height, len(layers)), len(first)
    if given and given != drawn:
        raise PuzzleError(Problem("size", f"it is {list(given)}, but the room drawn is {list(drawn)}"))
    return _grid(layers, drawn)


def checked_room_keys(keys: Mapping[str, Any], size: Size) -> dict[str, Any]:
    """Return keys such as `windows` and `targets`, given as in a file, as arguments of `Board.changed`."""
    checked: dict[str, Any] = {}
    for key, value in keys.items():
        if key not in ROOM_KEYS:
            raise TypeError(f"unknown keyword {key!r}; {suggestion(key, ROOM_KEYS)}")
        if key == "headroom":
            checked[key] = whole_number(key, value, 1, 2)
        elif key == "climb":
            require_type(key, value, bool, "True or False")
            checked[key] = value
        else:
            if isinstance(value, Window):
                raise TypeError(f"{key} must be a list, as in {key}=[Window(...)]")
            read = _window if key == "windows" else _cell
            checked[key] = [read(key, item, size) for item in items_of(key, value, "a list")]
            if len(set(checked[key])) < len(checked[key]):
                raise PuzzleError(Problem(key, "one is given twice", "remove it"))
    return checked


def _grid(layers: list[list[str]], size: Size) -> Grid:
    refuse_too_large(size)
    grid = grid_of(layers, size)
    refuse_too_many_boxes("", len(grid.find_boxes()))
    return grid


def _check_rows(rows: Mapping[str, Any]) -> None:
    """Raise unless the rows, each under the name of its place, are known marks and all of one length."""
    problems = []
    for place, row in rows.items():
        require_type(place, row, str, 'text, such as "g.#."')
        if len(row) != (width := len(next(iter(rows.values())))):
            text = f"the picture is ragged: {counted(len(row), 'mark')} where the first row has {width}"
            problems.append(Problem(place, text, "make every row the same length"))
        problems += [Problem(f"{place}, column {column}", text) for column, text in unknown_marks(row)]
    if problems:
        if any("w" in row for row in rows.values()):
            problems.append(
                Problem("", "a window is not a mark", 'give it as windows=[Window("east", 0, 0)]')
            )
        raise PuzzleError(*problems)
    if not any(rows.values()):
        raise PuzzleError(Problem("", "the picture is empty", 'give it a row of marks, such as "g.#."'))


def _window(key: str, item: Any, size: Size) -> Window:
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
    window = Window(Direction(wall), whole_number("at", item["at"], 0), whole_number("y", item["y"], 0))
    if faults := list(window_faults(window, size)):
        raise PuzzleError(*(Problem(key, fault) for fault in faults))
    return window


def _cell(key: str, item: Any, size: Size) -> Cell:
    numbers = items_of(f"each of {key}", item, "a cell, such as (2, 0, 1)")
    for number in numbers:
        require_type(f"each number in {key}", number, Integral, "a whole number")
    if len(numbers) != 3:
        raise PuzzleError(Problem(key, f"found {numbers}; expected a cell, such as (2, 0, 1)"))
    x, y, z = map(int, numbers)
    if not inside((x, y, z), size):
        raise PuzzleError(Problem(key, outside_the_room((x, y, z), size)))
    return x, y, z
