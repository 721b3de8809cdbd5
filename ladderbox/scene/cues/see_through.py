"""Finding the stone that hides something, and drawing it see-through."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.room import Room
from ladderbox.core.sight import TOP, Way, faces_seen, hidden_stone, sight_lines
from ladderbox.core.space import Size
from ladderbox.scene.art import Art
from ladderbox.scene.cues.heights import bare_tops, stone_heights
from ladderbox.scene.figures import Sortable
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import NO_QUADS, DepthTest, Quads, cuboids, faded, joined, visible_faces
from ladderbox.scene.solids import stone_light
from ladderbox.scene.themes import WHITE, Theme, tint

Mask = NDArray[np.bool_]
Cells = NDArray[np.intp]

# More see-through stone than this would fog the room, and slow each frame.
MOST_FADED = 24
# In a room with more cells, only hidden stone is looked for.
_MOST_CELLS = 1000
# A cell is hidden when this share of its sight lines are blocked. A glimpse shows that a place is empty.
_BOX_HIDDEN, _STONE_HIDDEN, _PLACE_HIDDEN = 0.6, 0.75, 0.85
# Of the blocks in the way, those fade that block this share of what the worst does.
_SHARE_TO_BLAME = 0.75
_LINES_TO_A_FACE = 9


class Hiding(NamedTuple):
    """Two masks of a room's cells: what is in the way, and what is behind it."""

    hiders: Mask
    hidden: Mask


@lru_cache(maxsize=8)
def stone_in_the_way(room: Room, camera: Projection) -> Hiding:
    """Return the stone that hides stone or a place where a box can stand, and the stone that it hides."""
    stone, way = IS_BLOCK[room.grid.cells], camera.towards_viewer
    # From the side or the top, most places are hidden, and too much would fade.
    if stone.size <= _MOST_CELLS and not (camera.sideness or camera.topness):
        hiders, hidden = _hiding(stone, np.argwhere(bare_tops(room)), way, _STONE_HIDDEN)
        places = ~stone
        places[:, 1:] &= stone[:, :-1]
        # An empty place matters less than stone does, so it is the first to be given up.
        more = hiders | _hiding(stone, np.argwhere(places), way, _PLACE_HIDDEN).hiders
        hiders = more if more.sum() <= MOST_FADED else hiders
    else:
        cells = hidden_stone(room.grid, way)
        hiders, hidden = _hiding(stone, cells[np.argsort(cells @ way)[-MOST_FADED:]], way, _STONE_HIDDEN)
    for mask in hiders, hidden:
        cells = np.argwhere(mask)
        mask[*cells[np.argsort(cells @ way)[:-MOST_FADED]].T] = False
    return Hiding(hiders, hidden)


@lru_cache(maxsize=8)
def out_of_sight(room: Room, camera: Projection) -> Mask:
    """Return the cells in which a box needs an outline. In a large room, any may."""
    needed = np.ones(room.size, bool)
    if needed.size <= _MOST_CELLS:
        opaque = IS_BLOCK[room.grid.cells] & ~stone_in_the_way(room, camera).hiders
        _, hit = _look(opaque, np.argwhere(needed), camera.towards_viewer)
        needed = (hit.any(axis=2).mean(axis=1) >= _BOX_HIDDEN).reshape(room.size)
    return needed


def hidden_outlines(room: Room, stone: Mask, projection: Projection) -> Quads:
    """Return the edges and numbers of some hidden stone, to go over whatever is in front of it."""
    if not len(cells := np.argwhere(stone)):
        return NO_QUADS
    edges = cuboids(cells, (1, 1, 1), projection, Art.OUTLINE, faded(WHITE, 0.65), DepthTest.ALWAYS)
    # On top, a number would run into that of the stone in front.
    return joined(edges, stone_heights(room, stone, projection, DepthTest.ALWAYS, on_sides=True))


def faded_faces(room: Room, stone: Mask, theme: Theme, projection: Projection) -> list[Sortable]:
    """Return the bare faces of some faded stone, and its numbers, to be sorted among the boxes."""
    if not len(cells := np.argwhere(stone)):
        return []
    normals = [face.normal for face in visible_faces(projection)]
    faces = cuboids(cells, (1, 1, 1), projection, Art.FADED_STONE, tint(theme.stone))
    faces["art"][:, -1] = Art.FADED_STONE_TOP
    faces["light"] *= np.stack([stone_light(cells, face) for face in visible_faces(projection)], axis=1)
    bare = ~IS_BLOCK[np.pad(room.grid.cells, 1)[*np.moveaxis(cells[:, None] + normals + 1, 2, 0)]]
    digits = stone_heights(room, stone, projection, DepthTest.IN_FRONT)
    within = digits["corner"] + (digits["u"] + digits["v"]) / 2 - 0.01 * projection.axes[2]
    at = np.repeat(cells.astype(float), bare.sum(axis=1), axis=0)
    return [Sortable(at, faces[bare]), Sortable(np.floor(within), digits)]


def _hiding(blocks: Mask, cells: Cells, way: Way, least: float) -> Hiding:
    """Return which of some cells have at least a share of their sight lines blocked, and by which blocks."""
    made = Hiding(np.zeros_like(blocks), np.zeros_like(blocks))
    passed, hit = _look(blocks, cells, way)
    blocked = np.asarray(hit.any(axis=2))
    for row in np.flatnonzero(blocked.mean(axis=1) >= least):
        # The main face is the first that no block lies on. With none, the cell is inside a mass.
        main = np.flatnonzero(~hit[row, :, 0])[:_LINES_TO_A_FACE]
        if len(main) and blocked[row, main].mean() >= least:
            found, counts = np.unique(passed[row, main][hit[row, main]], axis=0, return_counts=True)
            made.hiders[*found[counts >= _SHARE_TO_BLAME * counts.max()].T] = made.hidden[*cells[row]] = True
    return made


def _look(blocks: Mask, cells: Cells, way: Way) -> tuple[Cells, Mask]:
    """Return the cells along each sight line of each of some cells, and which of them are blocks."""
    passed = cells[:, None, None] + _lines(way, blocks.shape)
    # A line that has left the room is held in a border of air.
    return passed, np.pad(blocks, 1)[*np.moveaxis(passed.clip(-1, blocks.shape) + 1, 3, 0)]


@lru_cache(maxsize=32)
def _lines(way: Way, size: Size) -> Cells:
    """Return the sight lines of a cell, face by face. The faces that tell most are first."""
    faces = sorted(faces_seen(way), key=lambda face: -np.dot(way, face.normal) * (1 + (face is TOP)))
    lines = [line for face in faces for line in sight_lines(face, way, max(size) + 1)]
    length = max(int((np.abs(line) < size).all(axis=1).sum()) for line in lines)
    return np.array([line[: max(1, length)] for line in lines])
