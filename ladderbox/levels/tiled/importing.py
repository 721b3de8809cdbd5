"""Turning a Tiled map into a side level, and listing what that leaves out.

Tiled counts rows from the top, and a side level from the bottom. Spots here are Tiled's until the end.
"""

import math
import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pytiled_parser import Layer, LayerGroup, ObjectLayer, TiledMap, TileLayer, Tileset, tiled_object

from ladderbox.core.errors import Problem, PuzzleError, errors_from, suggestion
from ladderbox.core.grid import Grid
from ladderbox.core.room import refuse_too_many_boxes
from ladderbox.core.words import counted
from ladderbox.levels.catalog import name_of
from ladderbox.levels.side_level import SideLevel, refuse_too_large
from ladderbox.levels.tiled.reading import BAD_VALUE, read_map
from ladderbox.platformer.course import Ability, Course, Spot
from ladderbox.platformer.tiles import AIR, BY_MARK, CRATE, ONE_WAY, START, TILES, Tile

TILE_NAMES = {tile.name.removeprefix("the ").replace(" ", "_"): tile for tile in TILES}
# The top four bits of a tile's number say how it is flipped and turned.
_WITHOUT_FLIPS = 0x0FFFFFFF
# This gives the point of a tile object that its coordinates name, as shares of its width and height.
_ACROSS, _DOWN = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}


class Imported(NamedTuple):
    level: SideLevel
    left_out: list[str]


class _Context(NamedTuple):
    """What a layer inherits from its groups: a tile for what has no class, and an offset in pixels."""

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


def import_map(path: Path, layers: Mapping[str, Tile]) -> Imported:
    """Return the side level in a map, which may lack a start. `layers` gives the tile for a layer's name."""
    with errors_from(str(path)):
        tiled_map = read_map(path)
        try:
            _refuse_unknown_layers(tiled_map, layers)
            importer = _Importer(tiled_map, {name.casefold(): tile for name, tile in layers.items()})
        except PuzzleError:
            raise
        except (TypeError, ValueError, AttributeError, ArithmeticError):
            raise PuzzleError(BAD_VALUE) from None
        return Imported(SideLevel(importer.course, title=name_of(path)), importer.left_out)


def _refuse_unknown_layers(tiled_map: TiledMap, wanted: Iterable[str]) -> None:
    names = {layer.name.casefold(): layer.name for layer in _all_layers(tiled_map.layers)}
    for name in wanted:
        if name.casefold() not in names:
            raise PuzzleError(
                Problem("", f"it has no layer {name!r}", suggestion(name, list(names.values())))
            )


def _all_layers(layers: Iterable[Layer] | None) -> Iterator[Layer]:
    for layer in layers or ():
        yield layer
        if isinstance(layer, LayerGroup):
            yield from _all_layers(layer.layers)


class _Importer:
    """Lays a map's layers over each other, the first at the bottom, to make `course`."""

    def __init__(self, tiled_map: TiledMap, layers: Mapping[str, Tile]) -> None:
        self._map, self._layers = tiled_map, layers
        if not tiled_map.infinite:
            refuse_too_large("", *tiled_map.map_size)
        self._first_numbers = sorted(tiled_map.tilesets)
        self._tiles: dict[Spot, Tile] = {}
        self._skipped = Counter[tuple[str, str, str]]()
        for layer in tiled_map.layers:
            self._add_layer(layer, _Context())
        self.course = self._course()

    @property
    def left_out(self) -> list[str]:
        return [
            f"{place}: {counted(count, thing)} {why}" for (place, thing, why), count in self._skipped.items()
        ]

    def _add_layer(self, layer: Layer, outer: _Context) -> None:
        named, place = self._layers.get(layer.name.casefold()), f'layer "{layer.name}"'
        context = _Context(
            named or tile_named(layer.class_) or outer.tile,
            outer.x + layer.offset[0],
            outer.y + layer.offset[1],
            # A hidden layer that is asked for by name is wanted, as a layer for collisions often is.
            not named and (outer.hidden or not layer.visible),
        )
        if isinstance(layer, LayerGroup):
            for inner in layer.layers or ():
                self._add_layer(inner, context)
        elif isinstance(layer, TileLayer):
            self._add_tiles(layer, context, place)
        elif isinstance(layer, ObjectLayer):
            for thing in layer.tiled_objects:
                self._add_object(thing, context, place)
        else:
            self._skipped[place, "picture", "(a level has none)"] += 1

    def _add_tiles(self, layer: TileLayer, context: _Context, place: str) -> None:
        width, height = self._map.tile_size
        chunks = [(*chunk.coordinates, chunk.data) for chunk in layer.chunks or ()] or [
            (0, 0, layer.data or [])
        ]
        if layer.data and layer.size and {(len(row), len(layer.data)) for row in layer.data} != {layer.size}:
            raise PuzzleError(
                Problem(place, "it has too few tiles, or too many", "save the map again from Tiled")
            )
        classes: dict[int, str | None] = {}
        for left, top, rows in chunks:
            for y, row in enumerate(rows, round(top + context.y / height)):
                for x, number in enumerate(row, round(left + context.x / width)):
                    if number:
                        if number not in classes:
                            classes[number] = self._class_of(number)
                        self._put([(x, y)], [classes[number]], context, place, "tile")

    def _add_object(self, thing: tiled_object.TiledObject, context: _Context, place: str) -> None:
        classes: list[str | None] = [thing.class_, thing.name]
        anchor = 0.0, 0.0
        if isinstance(thing, tiled_object.Tile):
            # Within a group, the parser leaves a template's tile numbered by another tileset.
            tileset = None if thing.new_tileset is not None else self._tileset_of(thing.gid)
            classes.insert(1, self._class_of(thing.gid) if tileset else None)
            anchor = _anchor(tileset.alignment if tileset else None)
        elif not isinstance(thing, tiled_object.Rectangle | tiled_object.Point | tiled_object.Ellipse):
            self._skipped[place, type(thing).__name__.lower(), "(a level has only tiles)"] += 1
            return
        if thing.rotation % 90:
            self._skipped[place, "object", "set at a slant"] += 1
            return
        cos, sin = math.cos(math.radians(thing.rotation)), math.sin(math.radians(thing.rotation))
        corners = [(thing.size[0] * (far - anchor[0]), thing.size[1] * (far - anchor[1])) for far in (0, 1)]
        xs = [context.x + thing.coordinates[0] + x * cos - y * sin for x, y in corners]
        ys = [context.y + thing.coordinates[1] + x * sin + y * cos for x, y in corners]
        columns, rows = _span(xs, self._map.tile_size[0]), _span(ys, self._map.tile_size[1])
        context = context._replace(hidden=context.hidden or not thing.visible)
        if _tile_for(classes, context) is START:
            # The hero is one tile, and stands at the foot of whatever marks its start.
            columns, rows = columns[len(columns) // 2 :][:1], rows[-1:]
        if not self._map.infinite:
            columns, rows = (
                range(max(0, span.start), min(int(side), span.stop)) or span[:1]
                for span, side in zip((columns, rows), self._map.map_size, strict=True)
            )
        refuse_too_large(place, len(columns), len(rows))
        self._put(product(columns, rows), classes, context, place, "object")

    def _put(
        self, spots: Iterable[Spot], classes: list[str | None], context: _Context, place: str, thing: str
    ) -> None:
        tile = _tile_for(classes, context)
        if context.hidden:
            self._skipped[place, thing, "hidden in Tiled"] += 1
        elif tile is None:
            given = next(filter(None, classes), None)
            self._skipped[place, thing, f'of the unknown class "{given}"' if given else "with no class"] += 1
        elif tile is not AIR:
            self._tiles.update(dict.fromkeys(spots, tile))

    def _tileset_of(self, number: int) -> Tileset | None:
        index = bisect(self._first_numbers, number & _WITHOUT_FLIPS)
        return self._map.tilesets[self._first_numbers[index - 1]] if index else None

    def _class_of(self, number: int) -> str | None:
        tileset = self._tileset_of(number)
        tile = tileset and (tileset.tiles or {}).get((number & _WITHOUT_FLIPS) - tileset.firstgid)
        return tile.class_ if tile else None

    def _course(self) -> Course:
        if not self._tiles:
            fix = "give tiles a class in the tileset, such as stone, or use --layer NAME=stone"
            raise PuzzleError(
                Problem("", "nothing in it was recognised", fix), *(Problem("", t) for t in self.left_out)
            )
        left, top, width, height = 0, 0, int(self._map.map_size[0]), int(self._map.map_size[1])
        if self._map.infinite:
            xs, ys = zip(*self._tiles, strict=True)
            left, top, width, height = min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
            refuse_too_large("", width, height)
        grid, start = Grid((width, height, 1)), None
        for (x, y), tile in self._tiles.items():
            spot = x - left, height - 1 - (y - top)
            if not (0 <= spot[0] < width and 0 <= spot[1] < height):
                self._skipped["the map", "tile", "outside its edges"] += 1
            elif tile is not START:
                grid[*spot, 0] = tile.code
            elif start:
                self._skipped["the map", "start", "after the first"] += 1
            else:
                start = spot
        refuse_too_many_boxes("", len(grid.find(CRATE.code)) + 1)
        anchors = any(tile.anchor for tile in self._tiles.values())
        return Course(grid, start or (0, 0), (), frozenset([Ability.GRAPPLE] if anchors else []), bool(start))


def _tile_for(classes: list[str | None], context: _Context) -> Tile | None:
    return next(filter(None, map(tile_named, filter(None, classes))), context.tile)


def _anchor(alignment: str | None) -> tuple[float, float]:
    if alignment in (None, "unspecified"):
        alignment = "bottomleft"
    across, down = (
        next((share for word, share in shares.items() if word in str(alignment)), 0.5)
        for shares in (_ACROSS, _DOWN)
    )
    return across, down


def _span(ends: list[float], side: float) -> range:
    """Return the tiles whose middles lie between two pixels, or else the one that lies between them."""
    low, high = sorted(round(end / side, 6) for end in ends)
    middle = math.floor((low + high) / 2)
    return range(math.ceil(low - 0.5), math.ceil(high - 0.5)) or range(middle, middle + 1)
