"""Turning a Tiled map into a side level, and listing what that leaves out."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ladderbox.core.errors import Problem, PuzzleError, errors_from, suggestion
from ladderbox.core.words import counted
from ladderbox.levels.catalog import name_of
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.tiled.canvas import MapCanvas
from ladderbox.levels.tiled.documents import TOO_DEEP, TiledNode
from ladderbox.levels.tiled.reading import Thing, TiledMap, within
from ladderbox.levels.tiled.tilesets import Box, TileImage
from ladderbox.platformer.tiles import AIR, BY_MARK, ONE_WAY, START, STONE, TILES, Tile

TILE_NAMES = {tile.name.removeprefix("the ").replace(" ", "_"): tile for tile in TILES}
_LONGEST_NAME_SHOWN = 100

_Patch = tuple[int, int, int, int, int]
_NOTHING = 0, 0, 0, 0, AIR.code


class Imported(NamedTuple):
    """What a Tiled map gave: its `level`, and a line in `left_out` for each thing that is not in it."""

    level: SideLevel
    left_out: list[str]

    @property
    def size(self) -> tuple[int, int]:
        """The level's width and height, in tiles."""
        return self.level.start.width, self.level.start.height

    @property
    def lacks(self) -> list[str]:
        """Which of "start" and "window" the level does not have yet."""
        course = self.level.start
        return ["start"] * (not course.has_start) + ["window"] * (not course.windows)


class _Context(NamedTuple):
    """A layer's name in messages, and what it inherits: a tile for what has no class, and an offset."""

    place: str = ""
    tile: Tile | None = None
    x: float = 0
    y: float = 0
    hidden: bool = False


@lru_cache
def tile_named(name: str | None) -> Tile | None:
    """Return the tile that a class or a --layer names, in any letter case, or by its mark."""
    word = re.sub("[- ]", "_", (name or "").strip().lower())
    names = TILE_NAMES | {"one_way": ONE_WAY}
    return names.get(word) or names.get(word + "s") or names.get(word.removesuffix("s")) or BY_MARK.get(word)


def required_tile(place: str, word: str) -> Tile:
    """Return the tile that a user has named, or raise PuzzleError."""
    if not (tile := tile_named(word)):
        raise PuzzleError(Problem(place, f"{word!r} is not a tile", suggestion(word, TILE_NAMES)))
    return tile


def import_map(path: Path, layers: Mapping[str, Tile]) -> Imported:
    """Return the side level in a map, which may lack a start. `layers` gives the tile for a layer's name."""
    with errors_from(str(path)):
        try:
            tiled_map = TiledMap(path)
            _refuse_unknown_layers(tiled_map, layers)
            importer = _Importer(tiled_map, {name.casefold(): tile for name, tile in layers.items()})
        except RecursionError:
            raise PuzzleError(TOO_DEEP) from None
        return Imported(SideLevel(importer.course, title=name_of(path)), importer.left_out)


def _refuse_unknown_layers(tiled_map: TiledMap, wanted: Iterable[str]) -> None:
    names = {name.casefold(): name for name in _layer_names(tiled_map.root)}
    for name in wanted:
        if name.casefold() not in names:
            raise PuzzleError(
                Problem("", f"it has no layer {name!r}", suggestion(name, list(names.values())))
            )


def _layer_names(group: TiledNode) -> Iterator[str]:
    for layer in group.children("layers"):
        yield layer.text("name")
        yield from _layer_names(layer)


class _Importer:
    """Lays a map's layers over each other, the first at the bottom, to make `course`."""

    def __init__(self, tiled_map: TiledMap, layers: Mapping[str, Tile]) -> None:
        self._map, self._layers = tiled_map, layers
        self._canvas = canvas = MapCanvas(None if tiled_map.infinite else tiled_map.size)
        self._skipped = Counter[tuple[str, str, str]]()
        self._add_group(tiled_map.root, _Context())
        if not canvas.patches:
            fix = "give tiles a class in the tileset, such as stone, or use --layer NAME=stone"
            raise PuzzleError(
                Problem("", "nothing in it was recognised", fix), *(Problem("", t) for t in self.left_out)
            )
        self.course = canvas.course()
        self._skipped["the map", "tile", "outside its edges"] = canvas.outside
        self._skipped["the map", "start", "after the first"] = canvas.spare_starts

    @property
    def left_out(self) -> list[str]:
        skipped = +self._skipped
        return [f"{place}: {counted(count, thing)} {why}" for (place, thing, why), count in skipped.items()]

    def _add_group(self, group: TiledNode, outer: _Context) -> None:
        for layer in group.children("layers"):
            name, kind = layer.text("name"), layer.text("type")
            named = self._layers.get(name.casefold())
            context = _Context(
                f'layer "{name[:_LONGEST_NAME_SHOWN]}"',
                named or tile_named(layer.text("class")) or outer.tile,
                outer.x + layer.number("offsetx"),
                outer.y + layer.number("offsety"),
                # A hidden layer that is asked for by name is wanted, as a layer for collisions often is.
                not named and (outer.hidden or not layer.number("visible", 1)),
            )
            if kind == "group":
                self._add_group(layer, context)
            elif kind == "imagelayer":
                self._skipped[context.place, "picture", "(a level has none)"] += 1
            else:
                with within(context.place):
                    if kind not in ("tilelayer", "objectgroup"):
                        raise PuzzleError(Problem("", f'its type, "{kind[:40]}", is unknown'))
                    (self._add_tiles if kind == "tilelayer" else self._add_objects)(layer, context)

    def _add_tiles(self, layer: TiledNode, context: _Context) -> None:
        xs, ys, numbers = self._map.tiles(layer)
        if not len(numbers):
            return
        # A tile covers the same cells around its own wherever it is, so each kind is placed once.
        distinct, firsts, which, repeats = np.unique_all(numbers)
        pictures, counts = [self._map.pictures[number] for number in distinct.tolist()], Counter[TileImage]()
        for index in firsts.argsort():
            counts[pictures[index]] += int(repeats[index])
        placed = {picture: self._place_tile(picture, context, count) for picture, count in counts.items()}
        patches = np.array([placed[picture] for picture in pictures], np.int64)[which]
        wanted = patches[:, 4] != AIR.code
        xs, ys, patches = xs[wanted], ys[wanted], patches[wanted]
        patches[:, :4] += np.column_stack([xs, ys, xs, ys])
        order = self._map.root.text("renderorder")
        depths = [-xs if "left" in order else xs, -ys if "up" in order else ys]
        self._canvas.paint(patches, np.lexsort(depths))

    def _place_tile(self, picture: TileImage, context: _Context, count: int) -> _Patch:
        """Return the cells that a tile covers if it is in the top left cell of its layer."""
        tile = self._tile_for([picture.class_], context, "tile", count)
        box = picture.box(self._map.grid if picture.grid_sized else picture.size, (0, 1))
        return self._patch(tile, box, context.x, context.y + self._map.grid[1])

    def _add_objects(self, layer: TiledNode, context: _Context) -> None:
        placed = [(thing.y, self._place_object(thing, context)) for thing in self._map.things(layer)]
        placed = [(y, patch) for y, patch in placed if patch is not _NOTHING]
        depths = [0 if layer.text("draworder") == "index" else y for y, _ in placed]
        self._canvas.paint(np.array([patch for _, patch in placed]), np.argsort(depths, kind="stable"))

    def _place_object(self, thing: Thing, context: _Context) -> _Patch:
        picture = thing.picture
        if not picture and thing.shape in ("polygon", "polyline", "text"):
            self._skipped[context.place, thing.shape, "(a level has only tiles)"] += 1
            return _NOTHING
        if round(thing.rotation, 3) % 90:
            self._skipped[context.place, "object", "set at a slant"] += 1
            return _NOTHING
        classes = [thing.class_, picture.class_ if picture else "", thing.name]
        tile = self._tile_for(classes, context._replace(hidden=context.hidden or not thing.visible), "object")
        box: Box = (0, 0, 0, 0) if thing.shape == "point" else (0, 0, *thing.size)
        if picture:
            size = thing.size[0] or picture.size[0], thing.size[1] or picture.size[1]
            box = picture.box(size, picture.anchor)
        for _ in range(round(thing.rotation / 90) % 4):
            box = -box[3], box[0], -box[1], box[2]
        return self._patch(tile, box, context.x + thing.x, context.y + thing.y, on_map=True)

    def _tile_for(self, classes: list[str], context: _Context, thing: str, count: int = 1) -> Tile:
        """Return the tile that the first known class names, or else count what is left out and return air."""
        tile = next(filter(None, map(tile_named, filter(None, classes))), context.tile)
        if tile and not context.hidden:
            return tile
        given = next(filter(None, classes), "")[:_LONGEST_NAME_SHOWN]
        why = f'of the unknown class "{given}"' if given else "with no class"
        self._skipped[context.place, thing, "hidden in Tiled" if context.hidden else why] += count
        return AIR

    def _patch(self, tile: Tile, box: Box, x: float, y: float, on_map: bool = False) -> _Patch:
        """Return the cells that a box covers, when it is measured from the pixel (x, y)."""
        if tile is AIR:
            return _NOTHING
        (width, height), edges = self._map.grid, on_map and not self._map.infinite
        across, down = self._map.size if edges else (None, None)
        left, right = _span((x + box[0]) / width, (x + box[2]) / width, False, across)
        # A mark on the line between two rows stands on that line, unless it is ground, whose top it shows.
        top, bottom = _span((y + box[1]) / height, (y + box[3]) / height, tile not in (STONE, ONE_WAY), down)
        if tile is START:
            # The hero is one tile, and stands at the foot of whatever marks its start.
            left, top = (left + right) // 2, bottom - 1
            right = left + 1
        return left, top, right, bottom, tile.code


def _span(one: float, other: float, earlier: bool, cells: int | None) -> tuple[int, int]:
    """Return the range of cells whose middles lie between two ends, or else of the one between them.

    On the line between two cells, `earlier` chooses. On an edge of a map of `cells`, the one inside wins.
    """
    low, high = sorted(round(min(max(end, -1e12), 1e12), 6) for end in (one, other))
    start, stop = math.ceil(low - 0.5), math.ceil(high - 0.5)
    if start < stop:
        return start, stop
    middle = (low + high) / 2
    if cells and middle in (0, cells):
        earlier = middle == cells
    start = math.ceil(middle) - 1 if earlier else math.floor(middle)
    return start, start + 1
