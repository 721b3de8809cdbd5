"""Guides that are drawn in a room: the editor's ghosts and marks, and the face under the pointer."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ladderbox.core.board import Board
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import BY_FILL, MARKERS, Fill, Kind, Piece
from ladderbox.core.room import MOST_BOXES, Placed, Window
from ladderbox.core.sight import SIDES, TOP
from ladderbox.core.space import DOWN, Cell, Size, beside, inside
from ladderbox.scene.art import LOOKS, Art
from ladderbox.scene.decals import marker_corners
from ladderbox.scene.picking import pick
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import NO_QUADS, DepthTest, Quads, billboards, cuboids, face_quads, faded, joined
from ladderbox.scene.themes import WHITE, tint

ERASING, NEEDLESS, HIDDEN = tint("#ff5a52"), tint("#ff9de2"), tint("#6fe3ff")
# A heap of stone can hide thousands of its own. Stone is listed last, so this leaves out no box.
_MOST_CORNERS = 2 * MOST_BOXES


def piece_ghost(grid: Grid, cell: Cell, piece: Piece, projection: Projection) -> Quads:
    """Return the ghost of a piece that is about to be placed. A box is shown where it would land."""
    while piece.kind is Kind.BOX and not piece.floats and grid[beside(cell, DOWN)] == Fill.AIR:
        cell = beside(cell, DOWN)
    # The floor tile below tells a high cell from a far one.
    floor = face_quads((cell[0], -1, cell[2]), TOP, Art.OUTLINE, WHITE, DepthTest.ALWAYS)
    if piece.kind is Kind.MARKER:
        return joined(floor, marker_corners(np.array([cell], float), piece, projection))
    return joined(floor, _cubes(cell, Art.GHOST, LOOKS[piece].colour, projection))


def window_ghost(window: Window, size: Size) -> Quads:
    return face_quads(
        window.cell(size), SIDES[window.wall.turned(2)], Art.WINDOW, faded(WHITE, 0.8), DepthTest.ALWAYS
    )


def erase_ghost(cell: Cell | None, projection: Projection) -> Quads:
    """Return the red ghost over a cell that is about to be erased, or no quads for None."""
    return _cubes(cell, Art.GHOST, ERASING, projection) if cell else NO_QUADS


def region_frame(low: Cell, size: Size, projection: Projection) -> Quads:
    """Return a glass block round a selected region, with its footprint marked cell by cell."""
    floor = np.argwhere(np.ones((size[0], 1, size[2]))) + (low[0], low[1] - 1, low[2])
    glass = cuboids(low, size, projection, Art.PLAIN, faded(HIDDEN, 0.3), DepthTest.ALWAYS)
    return joined(face_quads(floor, TOP, Art.OUTLINE, HIDDEN, DepthTest.ALWAYS), glass)


def clip_ghost(
    fills: NDArray[np.uint8], markers: Sequence[Placed], low: Cell, projection: Projection
) -> Quads:
    """Return the ghosts of some blocks, boxes and markers that are about to be pasted."""
    cells = np.argwhere(fills)[:_MOST_CORNERS]
    colours = np.reshape([LOOKS[BY_FILL[fill]].colour for fill in fills[*cells.T].tolist()], (-1, 4))
    marked_cells = {piece: [cell for cell, each in markers if each is piece] for piece in MARKERS}
    return joined(
        *(marker_corners(np.add(at, low), piece, projection) for piece, at in marked_cells.items() if at),
        _cubes(cells + low, Art.GHOST, colours, projection),
    )


def highlight(cells: Sequence[Cell], strength: float, size: Size, projection: Projection) -> Quads:
    """Return a bright ghost in each of the cells that an undo has changed. A window's lies on its wall."""
    colour, within = faded(WHITE, strength), [cell for cell in cells if inside(cell, size)]
    shown = np.array(within[:: len(within) // _MOST_CORNERS + 1])
    panes = (
        face_quads(cell, SIDES[window.wall.turned(2)], Art.GHOST, colour, DepthTest.ALWAYS)
        for cell in cells
        if not inside(cell, size) and (window := Window.in_cell(cell, size))
    )
    return joined(*panes, _cubes(shown, Art.GHOST, colour, projection))


def marked(needless: Sequence[Cell], hidden: Sequence[Cell], projection: Projection) -> Quads:
    """Return a dot on each needless piece, and corners round each hidden one."""
    middles = np.add(np.reshape(needless, (-1, 3)), 0.5)
    dots = billboards(middles, 0.24, projection, Art.DOT, NEEDLESS, DepthTest.ALWAYS)
    return joined(dots, _cubes(np.array(hidden[:_MOST_CORNERS]), Art.CORNERS, HIDDEN, projection))


def unreached(cells: Sequence[Cell], projection: Projection) -> Quads:
    """Return a red ghost on each target or button that no play can fill."""
    return _cubes(np.array(cells[:_MOST_CORNERS]), Art.GHOST, faded(ERASING, 0.8), projection)


def _cubes(cells: ArrayLike, art: Art, colour: ArrayLike, projection: Projection) -> Quads:
    """Return a cube for each cell, which shows through whatever is in front of it."""
    return cuboids(cells, (1, 1, 1), projection, art, colour, DepthTest.ALWAYS).ravel()


def layer_sheet(grid: Grid, layer: int) -> Quads:
    """Return a translucent sheet under the empty cells of a layer, to show its height."""
    cells = np.argwhere(grid.cells[:, layer : layer + 1] == Fill.AIR) + (0, layer - 1, 0)
    return joined(
        face_quads(cells, TOP, Art.PLAIN, faded(HIDDEN, 0.22)),
        face_quads(cells, TOP, Art.OUTLINE, faded(WHITE, 0.55)),
    )


def pointer_mark(board: Board, projection: Projection, x: float, y: float) -> Quads:
    """Return outlines of the face under the pointer and of the floor below, which shows its height."""
    hit = pick(board.grid(), projection, x, y)
    if hit is None:
        return NO_QUADS
    face = next(face for face in (TOP, *SIDES.values()) if face.normal == hit.normal)
    marks = [face_quads(hit.cell, face, Art.OUTLINE, faded(WHITE, 0.7), DepthTest.ALWAYS)]
    if inside(hit.cell, board.room.size):
        floor = hit.cell[0], -1, hit.cell[2]
        marks.append(face_quads(floor, TOP, Art.OUTLINE, faded(WHITE, 0.45), DepthTest.ALWAYS))
    return joined(*marks)
