"""What explains a press: the light on whatever stopped a box, and a preview's ghosts and paths."""

from typing import NamedTuple

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.hindrances import hindrances
from ladderbox.core.pieces import GOLD, MARKS
from ladderbox.core.press import Step, Tick
from ladderbox.core.sight import TOP
from ladderbox.core.space import Cell, Direction, Size, inside
from ladderbox.scene.art import COLOURS, SKETCH_ART, Art
from ladderbox.scene.motion import gate_cells
from ladderbox.scene.projection import Floats, Projection, draw_order
from ladderbox.scene.quads import DepthTest, Quads, billboards, cuboids, face_quads, faded, joined
from ladderbox.scene.themes import SHADE, WHITE, tint

_DOTS_ALONG_A_STEP = np.array([[1 / 6], [1 / 2], [5 / 6]])
_LOSING_COLOURS = np.broadcast_to(tint("#ff3b4e"), COLOURS.shape)


class Ghosts(NamedTuple):
    """A board to show faintly over the real one, and the steps of the press that leads to it, if one does."""

    board: Board
    steps: tuple[Step, ...] = ()
    trail: tuple[tuple[float, float, float], ...] = ()  # the hero's path, if a walk leads to it
    left_by: tuple[Cell, ...] = ()  # the windows by which gold leaves on the way, where no step shows it
    # A move that lost the room is drawn in red, from this board, wherever the boxes are by now.
    lost_from: Board | None = None

    @classmethod
    def of_press(cls, board: Board, direction: Direction) -> "Ghosts":
        ticks: list[Tick] = list(board.steps(direction))
        return cls(board.moved(ticks), tuple(step for tick in ticks for step in tick))

    @property
    def colours(self) -> Floats:
        """The colour for each fill's ghost and path."""
        return _LOSING_COLOURS if self.lost_from else COLOURS

    @property
    def exits(self) -> list[Cell]:
        """The windows by which gold would have left."""
        return sorted(
            {*self.left_by, *(step.end for step in self.steps if not inside(step.end, self.board.size))}
        )


def blockers(lit: Floats, size: Size, projection: Projection) -> Quads:
    """Return the lights on what stopped a box. Each row of `lit` is a cell, and how bright it is."""
    ceiling = lit[:, 1] >= size[1]
    cells, colours = lit[:, :3], faded(WHITE, lit[:, 3])
    made = cuboids(cells[~ceiling], (1, 1, 1), projection, Art.BLOCKED, colours[~ceiling], DepthTest.ALWAYS)
    made["light"] = 1
    overhead = face_quads(cells[ceiling] - (0, 1, 0), TOP, Art.BLOCKED, colours[ceiling], DepthTest.ALWAYS)
    return joined(made, overhead)


def ghosts(now: Board, then: Ghosts, projection: Projection) -> Quads:
    """Return ghosts of the boxes that differ from `now`, with their paths and whatever stops them."""
    now = then.lost_from or now
    stops = {cell for step in then.steps for cell in hindrances(step, now.size)}
    lit = np.array([(*cell, 0.6) for cell in sorted(stops)]).reshape(-1, 4)
    opening = gate_cells(now.room) if then.board.gates_open else np.zeros((0, 3))
    return joined(
        blockers(lit, now.size, projection),
        billboards(opening + 0.5, 1.1, projection, Art.SPARK, WHITE, DepthTest.ALWAYS),
        _paths(then, projection),
        _dots(np.reshape(then.trail[::3], (-1, 3)), then.colours[GOLD.fill], projection),
        _ghost_boxes(now, then, projection),
    )


def _ghost_boxes(now: Board, then: Ghosts, projection: Projection) -> Quads:
    placed = [*((cell, GOLD) for cell in then.exits), *sorted(then.board.placed - now.placed)]
    at = np.array([cell for cell, _ in placed], float).reshape(-1, 3)
    order = draw_order(at, Direction.E, projection)
    fills = np.array([piece.fill for _, piece in placed], int)[order]
    low, size, colour = at[order] + (0.06, 0, 0.06), (0.88, 0.96, 0.88), then.colours[fills]
    body = cuboids(low, size, projection, Art.GHOST, colour)
    lines = cuboids(low, size, projection, SKETCH_ART[fills], colour, DepthTest.ALWAYS)
    lines["light"] = 1
    return joined(np.concatenate([body, lines], axis=1))


def _paths(then: Ghosts, projection: Projection) -> Quads:
    """Return a dotted line through the middle of each cell that a box passes."""
    moves = [step for step in then.steps if step.start != step.end]
    starts, ends = np.array([step[1:3] for step in moves], float).reshape(-1, 2, 1, 3).swapaxes(0, 1)
    dots = starts + 0.5 + (ends - starts) * _DOTS_ALONG_A_STEP
    colours = then.colours[[MARKS[step.mark] for step in moves]].repeat(len(_DOTS_ALONG_A_STEP), axis=0)
    return _dots(dots, colours, projection)


def _dots(dots: Floats, colours: Floats, projection: Projection) -> Quads:
    return joined(
        billboards(dots, 0.15, projection, Art.DOT, faded(SHADE, 0.55), DepthTest.ALWAYS),
        billboards(dots, 0.12, projection, Art.DOT, colours, DepthTest.ALWAYS),
    )
