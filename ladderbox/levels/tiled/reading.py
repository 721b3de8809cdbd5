"""Reading a Tiled map: its layers, with their tiles unpacked and their templates filled in."""

import base64
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.limits import LARGEST_SIDE_LEVEL
from ladderbox.levels.loader import read_file
from ladderbox.levels.tiled.documents import MOST_BYTES, SAVE_AGAIN, TOO_LARGE, TiledNode, parse
from ladderbox.levels.tiled.tilesets import Numbering, Pair, TileImage, Tileset, class_of, is_tile

# This is twice what the largest level holds, as an infinite map may have scenery around the level.
_MOST_IN_A_LAYER = 2**19
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_USE_CSV = "in Tiled's Map Properties, set Tile Layer Format to CSV"
_SHAPES = ("polygon", "polyline", "text", "ellipse", "point", "capsule")
# These keys tell the kinds of file apart, as old JSON files have no type.
_KEYS = {"map": ("tilesets", "orientation"), "tileset": ("tilewidth", "tiles"), "template": ("object",)}
T = TypeVar("T")


class Thing(NamedTuple):
    """An object. `x` and `y` count pixels."""

    x: float
    y: float
    name: str = ""
    class_: str = ""
    size: Pair = (0, 0)
    rotation: float = 0
    visible: bool = True
    shape: str = "rectangle"
    picture: TileImage | None = None


class TiledMap:
    """The map in a file, which may be XML or JSON. Whatever is wrong with it raises PuzzleError."""

    def __init__(self, path: Path) -> None:
        self.root = root = _open(path, "map")
        if (orientation := root.text("orientation")[:40]).lower() != "orthogonal":
            raise PuzzleError(Problem("", f'the map is "{orientation}", and a side level is "orthogonal"'))
        self.infinite = bool(root.number("infinite"))
        self.size = root.whole("width"), root.whole("height")
        self.grid = root.whole("tilewidth"), root.whole("tileheight")
        if min(self.grid if self.infinite else self.grid + self.size) <= 0:
            raise PuzzleError(Problem("", "the map or its tiles have no width or height", SAVE_AGAIN))
        self._folder, self._bytes_left = path.absolute().parent, MOST_BYTES
        self._tileset = cache(lambda path: _part(path, "tileset", self._read_tileset))
        self._template = cache(lambda path: _part(path, "template", self._read_template))
        self.pictures = self._numbering(root.children("tilesets"), self._folder)

    def tiles(self, layer: TiledNode) -> NDArray[np.int64]:
        """Return three arrays for the tiles of a tile layer: their columns, their rows and their numbers."""
        found, total = [np.zeros((3, 0), np.int64)], 0
        for block in [layer] if layer.get("data") else layer.children("chunks"):
            width, height = max(0, block.whole("width")), max(0, block.whole("height"))
            self._bytes_left -= 4 * width * height
            if self._bytes_left < 0:
                raise PuzzleError(Problem("", f"unpacked, the map's layers are {TOO_LARGE}"))
            if not (data := block.pop("data", None)):
                continue
            numbers = _unpack(data, layer, width * height).reshape(height, width)
            filled = is_tile(numbers)
            if (total := total + int(filled.sum())) > _MOST_IN_A_LAYER:
                limit = " x ".join(map(str, LARGEST_SIDE_LEVEL))
                raise PuzzleError(Problem("", f"its tiles are far over the limit of {limit}", "shrink it"))
            left, top = (layer.whole(a) + block.whole("start" + a if block is layer else a) for a in "xy")
            rows, columns = filled.nonzero()
            found.append(np.stack([left + columns, top + rows, numbers[filled]]))
        return np.hstack(found)

    def things(self, layer: TiledNode) -> Iterator[Thing]:
        """Yield the objects of an object layer."""
        for node in layer.children("objects"):
            own, template = _stated(node, self.pictures), node.text("template")
            if template:
                # Tiled ignores the size of a template's copy unless it has both sides.
                if min(own["size"]) <= 0:
                    del own["size"]
                own = self._template(_beside(self._folder, template)) | own
            yield Thing(node.number("x"), node.number("y"), **own)

    def _numbering(self, entries: Iterable[TiledNode], folder: Path) -> Numbering:
        def tileset(entry: TiledNode) -> Tileset:
            source = entry.text("source")
            return self._tileset(_beside(folder, source)) if source else self._read_tileset(entry, folder)

        return Numbering(((entry.whole("firstgid", 1), tileset(entry)) for entry in entries), self.grid)

    def _read_tileset(self, node: TiledNode, folder: Path) -> Tileset:
        return Tileset(node, folder, self.grid)

    def _read_template(self, node: TiledNode, folder: Path) -> dict[str, Any]:
        return _stated(node.child("object"), self._numbering([node.child("tileset")], folder))


def _open(path: Path, kind: str) -> TiledNode:
    root = parse(read_file(path, MOST_BYTES))
    found = next((other for other, keys in _KEYS.items() if root.keys() & keys), root.get("type"))
    if found == kind:
        return root
    if kind == "map" and found in ("tileset", "template"):
        raise PuzzleError(Problem("", f"this is a Tiled {found}", "give the map that uses it"))
    raise PuzzleError(
        Problem("", f"this is not a Tiled {kind}", "" if root else "it must start as XML or JSON")
    )


def _beside(folder: Path, name: str) -> Path:
    return Path(os.path.normpath(folder / name))


def _part(path: Path, kind: str, read: Callable[[TiledNode, Path], T]) -> T:
    """Return what `read` makes of a tileset's or a template's file, and name that file in any error."""
    if not os.path.isfile(path):
        why = "it is not a file" if os.path.exists(path) else "there is no such file"
        fix = "keep it where the map expects it, or embed it in the map"
        raise PuzzleError(Problem("", f"its {kind} {path} cannot be read: {why}", fix))
    with within(f"its {kind} {path}"):
        return read(_open(path, kind), path.parent)


@contextmanager
def within(place: str) -> Iterator[None]:
    """Name a part of the map in a PuzzleError that is raised inside."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(*(Problem(place, str(problem)) for problem in error.problems)) from None


def _stated(node: TiledNode, pictures: Numbering) -> dict[str, Any]:
    """Return the fields of a Thing that an object sets for itself. Its template gives the others."""
    number = node.whole("gid")
    fields = {
        "name": node.text("name") or None,
        "class_": class_of(node) or None,
        "size": (node.number("width"), node.number("height")),
        "rotation": node.number("rotation") if "rotation" in node else None,
        "visible": bool(node.number("visible")) if "visible" in node else None,
        "shape": next((shape for shape in _SHAPES if node.get(shape) not in (None, False)), None),
        "picture": pictures[number] if is_tile(number) else None,
    }
    return {field: value for field, value in fields.items() if value is not None}


def _unpack(data: Any, layer: TiledNode, count: int) -> NDArray[np.uint32]:
    encoding, compression = layer.text("encoding"), layer.text("compression")
    if encoding not in ("", "csv", "base64"):
        raise PuzzleError(Problem("", f'its encoding, "{encoding[:40]}", is unknown', _USE_CSV))
    if encoding == "base64" and compression not in ("", "zlib", "gzip"):
        name = "Zstandard" if compression == "zstd" else f'"{compression[:40]}"'
        raise PuzzleError(Problem("", f"it is compressed with {name}", _USE_CSV))
    try:
        if encoding == "base64":
            raw = base64.b64decode(data + "==")
            if compression:
                raw = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(raw, 4 * count + 4)
            numbers = np.frombuffer(raw, "<u4")
        else:
            words = (word[0] for word in re.finditer(r"[^,\s]+", data)) if isinstance(data, str) else data
            numbers = np.fromiter(map(int, islice(words, count + 1)), np.uint32)
    except (TypeError, ValueError, OverflowError, zlib.error):
        raise PuzzleError(Problem("", "its tiles are damaged", SAVE_AGAIN)) from None
    if isinstance(data, str) and not encoding and len(numbers) < count:
        # A list of XML tiles may stop early.
        return np.pad(numbers, (0, count - len(numbers)))
    if len(numbers) != count:
        raise PuzzleError(Problem("", "it has too few tiles, or too many", SAVE_AGAIN))
    return numbers
