"""A map's tilesets, which give each tile its class, and the box in which Tiled draws it."""

import os
from bisect import bisect
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from ladderbox.levels.tiled.documents import TiledNode

Pair = tuple[float, float]
# This is left, top, right and bottom, in pixels.
Box = tuple[float, float, float, float]

# The top four bits of a tile's number say how it is flipped and turned. Only one of them changes its box.
_WITHOUT_FLIPS, _ON_ITS_SIDE = 0x0FFFFFFF, 0x20000000
_ANCHORS = {
    down + across or "center": (x, y)
    for down, y in {"top": 0, "": 0.5, "bottom": 1}.items()
    for across, x in {"left": 0, "": 0.5, "right": 1}.items()
}


class TileImage(NamedTuple):
    """A tile of a tileset."""

    class_: str
    size: Pair
    offset: Pair = (0, 0)
    anchor: Pair = (0, 1)  # the point that a tile object's x and y name, as shares of its size
    grid_sized: bool = False
    keeps_shape: bool = False
    on_its_side: bool = False

    def box(self, size: Pair, anchor: Pair) -> Box:
        """Return where it is drawn to fill `size`, measured from `anchor`."""
        across, down = size[0] / self.size[0], size[1] / self.size[1]
        if self.keeps_shape:
            across = down = min(across, down)
        x = size[0] * (0.5 - anchor[0]) + self.offset[0] * across
        y = size[1] * (0.5 - anchor[1]) + self.offset[1] * down
        width, height = self.size[0] * across, self.size[1] * down
        if self.on_its_side:
            # It keeps its bottom left corner.
            shift = (size[1] - size[0]) / 2
            x, y, width, height = x + shift, y + shift, height, width
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2


class Tileset:
    """A sheet of tiles, or a collection of images, whose paths start from `folder`."""

    def __init__(self, node: TiledNode, folder: Path, grid: Pair) -> None:
        offset = node.child("tileoffset")
        self._plain = plain = TileImage(
            "",
            _size(node, "tile") or grid,
            (offset.number("x"), offset.number("y")),
            _ANCHORS.get(node.text("objectalignment"), (0, 1)),
            node.text("tilerendersize") == "grid",
            node.text("fillmode") == "preserve-aspect-fit",
        )
        # Before Tiled 1.2, JSON had the tiles under their ids, and not in a list.
        if isinstance(by_id := node.get("tiles"), TiledNode):
            node["tiles"] = [TiledNode(by_id.child(key), id=key) for key in by_id]
        self._pictures = {
            tile.whole("id"): plain._replace(
                class_=class_of(tile),
                size=_size(tile, "") or _image_size(tile, folder) or _size(tile, "image") or plain.size,
            )
            for tile in node.children("tiles")
        }

    def __getitem__(self, index: int) -> TileImage:
        return self._pictures.get(index, self._plain)


class Numbering:
    """The tiles of a map or a template, by the numbers that it uses for them."""

    def __init__(self, tilesets: Iterable[tuple[int, Tileset]], grid: Pair) -> None:
        self._tilesets, self._unknown = dict(tilesets), TileImage("", grid)
        self._firsts = sorted(self._tilesets)

    def __getitem__(self, number: int) -> TileImage:
        plain = number & _WITHOUT_FLIPS
        if not (index := bisect(self._firsts, plain)):
            return self._unknown
        first = self._firsts[index - 1]
        picture = self._tilesets[first][plain - first]
        return picture._replace(on_its_side=True) if number & _ON_ITS_SIDE else picture


def is_tile(numbers: Any) -> Any:
    """Say whether a number, or each in an array, is of a tile. An empty cell may have flip bits too."""
    return numbers & _WITHOUT_FLIPS != 0


def class_of(node: TiledNode) -> str:
    """Return the class of a tile or an object, which every Tiled but 1.9 saves as its type."""
    return node.text("class") or node.text("type")


def _size(node: TiledNode, prefix: str) -> Pair | None:
    size = node.whole(prefix + "width"), node.whole(prefix + "height")
    return size if min(size) > 0 else None


def _image_size(tile: TiledNode, folder: Path) -> Pair | None:
    """Return the size of a tile's own image. Tiled goes by that, and old tilesets do not note it."""
    if tile.text("image") and os.path.isfile(path := folder / tile.text("image")):
        with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as image:
            return image.width, image.height
    return None
