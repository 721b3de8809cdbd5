"""A level at its start, painted by the host: for a thumbnail, or for a picture that is saved."""

import struct
import zlib

import numpy as np

from ladderbox.core.space import Direction
from ladderbox.hosts.seams import Painter
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.world import World
from ladderbox.scene.cues.ceiling import ceiling_matters
from ladderbox.scene.motion import Poses
from ladderbox.scene.projection import Area, Projection, Viewpoint, picture_area
from ladderbox.scene.quads import NO_QUADS, joined
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.side.camera import extent, flat_projection, placed_extent
from ladderbox.scene.side.hero_animation import HeroAnimation
from ladderbox.scene.side.props import props
from ladderbox.scene.side.tiles import still_tiles, tile_range
from ladderbox.scene.themes import theme_named
from ladderbox.ui.pictures.sharp_painting import paint_sharply

_ROOM_SIZE = 1280, 960
# Some graphics cards cannot make a longer picture.
_LONGEST_SIDE, _LARGEST_TILE = 4096, 64


def paint_room(painter: Painter, puzzle: Puzzle, size: tuple[int, int], viewpoint: Viewpoint) -> None:
    board = puzzle.start
    projection = viewpoint.projection.fitted(board.size, picture_area(*size))
    scene = RoomScene(board.room, theme_named(puzzle.theme), projection, ceiling=ceiling_matters(board))
    painter.paint_room(scene)
    painter.paint(scene.figures(Poses.at_rest(board, Direction.E)), projection)


def paint_side_level(painter: Painter, level: SideLevel, view: Area, projection: Projection) -> None:
    world, theme = World(level.start), theme_named(level.theme)
    hero = HeroAnimation(world).quads(1) if level.start.has_start else NO_QUADS
    painter.paint_sky(theme)
    with painter.clipped(seen := placed_extent(level.start, projection).within(view)):
        paint_sharply(painter, still_tiles(level.start, theme, projection, seen), projection)
        painter.paint_flat(joined(props(world, 1, *tile_range(projection, view)), hero), projection)


def photograph(painter: Painter, level: Level, viewpoint: Viewpoint) -> bytes:
    """Return a PNG of a whole level."""
    if isinstance(level, SideLevel):
        scale = min(_LARGEST_TILE, _LONGEST_SIDE / max(extent(level.start, 1)[2:]))
        left, bottom, width, height = extent(level.start, scale)
        with painter.onto(picture := painter.new_picture((int(width), int(height)))):
            paint_side_level(
                painter, level, Area(0, 0, *picture.size), flat_projection(scale, (-left, -bottom))
            )
    else:
        assert isinstance(level, Puzzle)
        with painter.onto(picture := painter.new_picture(_ROOM_SIZE)):
            paint_room(painter, level, _ROOM_SIZE, viewpoint)
    return png_of_pixels(painter.pixels(picture), picture.size)


def png_of_pixels(pixels: bytes, size: tuple[int, int]) -> bytes:
    """Return a painter's pixels as an opaque PNG. This is all that the game would need Pillow for."""
    width, height = size
    rows = np.frombuffer(pixels, np.uint8).reshape(height, width, 4)[::-1, :, :3].reshape(height, -1)
    # A 2 before a row says that it is given as its difference from the row above, which packs well.
    lines = np.insert(np.diff(rows, axis=0, prepend=np.uint8(0)), 0, 2, axis=1)
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(lines.tobytes(), 4),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
