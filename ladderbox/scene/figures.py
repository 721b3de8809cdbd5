"""What moves: the boxes, in the order in which to paint them, with their shadows, outlines and dust."""

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.pieces import GOLD
from ladderbox.core.space import Direction
from ladderbox.scene.art import COLOURS, SIDE_ART, TOP_ART, Art
from ladderbox.scene.decals import shadows
from ladderbox.scene.motion import Poses
from ladderbox.scene.projection import Projection, draw_order
from ladderbox.scene.quads import NO_QUADS, DepthTest, Quads, billboards, cuboids, faded, joined
from ladderbox.scene.themes import DAYLIGHT, WHITE

_BLINK_EVERY, _BLINK_SECONDS = 3.7, 0.14
_AROUND = np.array([(np.cos(angle), 0.25, np.sin(angle)) for angle in np.arange(6) * np.pi / 3 + 0.4])


def blinking(clock: float) -> bool:
    return clock % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS


def bodies(poses: Poses, projection: Projection) -> Quads:
    """Return the boxes' visible faces, with a row for each box."""
    low = poses.at + (1 - poses.size) * (0.5, 0, 0.5)
    made = cuboids(low, poses.size, projection, SIDE_ART[poses.fills])
    made["tint"][..., 3] = 1 - poses.leaving[:, None] ** 2
    made["art"][:, -1] = TOP_ART[poses.fills]
    # Gold shines: its shaded sides stay lighter than any wood.
    made["light"][poses.gold] = 0.4 + 0.6 * made["light"][:1]
    return made


def boxes(
    poses: Poses, bodies: Quads, projection: Projection, on_target: NDArray[np.bool_], blink: bool = False
) -> Quads:
    """Return the quads of the boxes, from back to front. `on_target` marks the crates on targets."""
    # Each box gets two more quads: a face and pupils for gold, or badges for a crate on a target.
    sides = bodies.shape[1] - 1
    side = sides - 1 if np.dot(poses.direction.step, projection.axes[0]) > 0 else 0
    whole = bodies[:, [*range(sides + 1), side, side]]
    face, pupils = whole[:, -2], whole[:, -1]
    glad = poses.leaving > 0
    face["art"], pupils["art"] = (
        np.where(glad, int(Art.GLAD), int(Art.BLINK if blink else Art.EYES)),
        Art.PUPILS,
    )
    if any(poses.gaze):
        right, up, _ = (projection.axes @ poses.gaze).tolist()
        pupils["corner"] += 0.06 * right * pupils["u"] + 0.12 * up * pupils["v"]
    shown = np.ones(whole.shape, bool)
    shown[:, -2], shown[:, -1] = poses.gold, False if blink else poses.gold & ~glad
    if on_target.any():
        pupils[on_target] = bodies[on_target, sides - 1 - side]
        whole["art"][on_target, -2:], shown[on_target] = Art.CRATE_HOME, True
    whole["light"][:, -2:] = 1
    order = draw_order(poses.at, poses.direction, projection)
    return whole[order][shown[order]]


def outlines(poses: Poses, bodies: Quads) -> Quads:
    """Return the boxes' outlines, which show only where a solid hides them."""
    here = poses.leaving == 0
    made: Quads = bodies[here]
    made["art"], made["show"], made["light"] = Art.OUTLINE, DepthTest.BEHIND, 1
    made["tint"] = COLOURS[poses.fills[here], None]
    return made


def box_shadows(poses: Poses, ground: NDArray[np.int8]) -> Quads:
    """Return the boxes' shadows. A box between two cells with different ground heights shades both."""
    at = poses.at[poses.leaving == 0]
    behind, ahead = np.floor(at).astype(int), np.ceil(at).astype(int)
    first = ground[behind[:, 0], behind[:, 1], behind[:, 2]]
    second = ground[ahead[:, 0], behind[:, 1], ahead[:, 2]]
    height = first
    if (astride := first != second).any():
        at, height = np.concatenate([at, at[astride]]), np.concatenate([first, second[astride]])
    return shadows(at, height, 0.5 / (1 + 0.6 * np.abs(at[:, 1] - height)))


def dust(poses: Poses, projection: Projection) -> Quads:
    """Return puffs where a box has landed, and sparks round one that is leaving by a window."""
    parts = [NO_QUADS]
    if len(poses.dust):
        age = poses.dust[:, 3, None]
        centres = poses.dust[:, None, :3] + (0.5, 0, 0.5) + _AROUND * (0.6 + 0.35 * np.sqrt(age[..., None]))
        age = np.repeat(age, len(_AROUND))
        parts.append(
            billboards(centres, 0.2 + 0.2 * age, projection, Art.PUFF, faded(WHITE, 0.85 * (1 - age)))
        )
    if poses.leaving.any():
        out = (poses.leaving > 0) & (poses.leaving < 1)
        age = poses.leaving[out, None, None]
        ring = _AROUND[:, ::2] @ projection.axes[:2]
        centres = poses.at[out, None] + 0.5 - np.multiply(poses.direction.step, 3 * age) + ring * (0.5 + age)
        colour = faded(DAYLIGHT, np.repeat(1 - age**2, len(ring)))
        parts.append(billboards(centres, 0.5, projection, Art.SPARK, colour, DepthTest.ALWAYS))
    return joined(*parts)


def ghosts(now: Board, then: Board, exits: list[tuple[int, int, int]], projection: Projection) -> Quads:
    """Return ghosts of the boxes of `then` that differ from `now`, and of gold leaving at `exits`."""
    placed = [*((cell, GOLD) for cell in exits), *sorted(then.placed - now.placed)]
    at = np.array([cell for cell, _ in placed], float).reshape(-1, 3)
    colour = COLOURS[[piece.fill for _, piece in placed]]
    order = draw_order(at, Direction.E, projection)
    low, size, colour = at[order] + (0.06, 0, 0.06), (0.88, 0.96, 0.88), colour[order]
    return joined(
        cuboids(low, size, projection, Art.GHOST, colour),
        cuboids(low, size, projection, Art.OUTLINE, colour * (1, 1, 1, 0.7), DepthTest.BEHIND),
    )
