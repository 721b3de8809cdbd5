"""What moves: the boxes, in the order in which to paint them, with their shadows, outlines and dust."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room
from ladderbox.core.space import inside
from ladderbox.scene.art import COLOURS, SIDE_ART, SKETCH_ART, TOP_ART, Art
from ladderbox.scene.decals import shadows
from ladderbox.scene.motion import Poses
from ladderbox.scene.projection import Floats, Projection, draw_order
from ladderbox.scene.quads import NO_QUADS, DepthTest, Quads, billboards, cuboids, faded, joined, upright_tops
from ladderbox.scene.themes import DAYLIGHT, WHITE

_BLINK_EVERY, _BLINK_SECONDS = 3.7, 0.14
_AROUND = np.array([(np.cos(angle), 0.25, np.sin(angle)) for angle in np.arange(6) * np.pi / 3 + 0.4])


class Sortable(NamedTuple):
    """Quads to be painted among the boxes. Each is sorted as a box at its row of `at` would be."""

    at: Floats
    quads: Quads

    @classmethod
    def copies(cls, model: Quads, places: Floats) -> "Sortable":
        """Return a copy, at each place, of a model that is in the cell at the origin."""
        at, made = np.repeat(places, len(model), axis=0), joined(*[model] * len(places))
        made["corner"] += at
        return cls(at, made)


def blinking(clock: float) -> bool:
    return clock % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS


def bodies(poses: Poses, projection: Projection) -> Quads:
    """Return the boxes' visible faces, with a row for each box."""
    low = poses.at + poses.shift + (1 - poses.size) * (0.5, 0, 0.5)
    made = cuboids(low, poses.size, projection, SIDE_ART[poses.fills])
    made["tint"][..., 3] = 1 - poses.leaving[:, None] ** 2
    made["art"][:, -1] = TOP_ART[poses.fills]
    # Gold shines: its shaded sides stay lighter than any wood.
    made["light"][poses.gold] = 0.4 + 0.6 * made["light"][:1]
    return made


def boxes(
    poses: Poses,
    bodies: Quads,
    projection: Projection,
    on_target: NDArray[np.bool_],
    blink: bool = False,
    collars: NDArray[np.intp] | None = None,
    among: Sequence[Sortable] = (),
    room: Room | None = None,
) -> Quads:
    """Return the quads of the boxes, and of whatever they are `among`, from back to front.

    `on_target` marks the crates on targets, and `collars` has a sprite to lay on each box's sides, or 0.
    Given the `room`, a gold box turns its face away from whatever would cover it.
    """
    # Each box gets two more quads: a face and pupils for gold, or badges for a crate on a target.
    sides = bodies.shape[1] - 1
    side = sides - 1 if np.dot(poses.direction.step, projection.axes[0]) > 0 else 0
    side = sides if projection.overhead else side
    whole = bodies.take([*range(sides + 1), side, side], axis=1)
    if projection.overhead:
        whole[:, -2:] = upright_tops(whole[:, -2:], projection)
    elif room and sides == 2:
        for box in np.flatnonzero(poses.gold).tolist():
            if _is_covered(poses, box, bodies[box, side], room) > _is_covered(
                poses, box, bodies[box, 1 - side], room
            ):
                whole[box, -2:] = bodies[box, 1 - side]
    face, pupils = whole[:, -2], whole[:, -1]
    glad, straining = poses.leaving > 0, np.asarray(poses.straining)
    eyes = np.where(straining, int(Art.STRAIN), int(Art.BLINK if blink else Art.EYES))
    face["art"], pupils["art"] = np.where(glad, int(Art.GLAD), eyes), Art.PUPILS
    if any(poses.gaze):
        right, up, _ = (projection.axes @ poses.gaze).tolist()
        pupils["corner"] += 0.06 * right * pupils["u"] + 0.12 * up * pupils["v"]
    # A cloud has no faces: its puffs are in `among`.
    shown = np.repeat(poses.fills[:, None] != Fill.CLOUD.value, whole.shape[1], axis=1)
    shown[:, -2], shown[:, -1] = poses.gold, False if blink else poses.gold & ~glad & ~straining
    if on_target.any():
        if not projection.overhead:
            pupils[on_target] = bodies[on_target, sides - 1 - side]
        whole["art"][on_target, -2:], shown[on_target] = Art.CRATE_HOME, True
    whole["light"][:, -2:] = 1
    if collars is not None and collars.any():
        around = bodies[:, :sides].copy()
        around["art"], around["light"] = collars[:, None], 1
        whole = np.hstack([whole.view(np.float32), around.view(np.float32)]).view(whole.dtype)
        shown = np.hstack([shown, np.repeat(collars[:, None] > 0, sides, axis=1)])
    at = np.concatenate([np.repeat(poses.at, shown.sum(axis=1), axis=0), *(each.at for each in among)])
    made = joined(whole.compress(shown.ravel()), *(each.quads for each in among))
    return made.take(draw_order(at, poses.direction, projection))


def _is_covered(poses: Poses, box: int, side: Quads, room: Room) -> bool:
    """Say whether stone or another box is against one of a box's sides."""
    x, y, z = poses.at[box].tolist()
    across, _, along = (side["corner"] + (side["u"] + side["v"]) / 2).tolist()
    # The cell beside the box is its mirror image in that side.
    cell = round(2 * across - x - 1), round(y), round(2 * along - z - 1)
    if any(math.dist(cell, other) < 0.1 for other in poses.at.tolist()):
        return True
    return inside(cell, room.size) and bool(room.grid.cells[cell] == Fill.STONE)


def outlines(poses: Poses, bodies: Quads, out_of_sight: NDArray[np.bool_]) -> Quads:
    """Return the sketches of the boxes in cells that are out of sight. They show where a solid hides them."""
    cells = np.ravel_multi_index(tuple((poses.at + 0.5).astype(np.intp).T), out_of_sight.shape, mode="clip")
    if not (here := (poses.leaving == 0) & out_of_sight.take(cells)).any():
        return NO_QUADS
    made: Quads = bodies.compress(here, axis=0)
    made["art"], made["show"], made["light"] = SKETCH_ART[poses.fills[here], None], DepthTest.BEHIND, 1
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
    if 0 < poses.gates_gone < 1:
        centres = poses.gates + (0.5, 0.3 + poses.gates_gone, 0.5)
        size = 1.4 * np.sin(np.pi * poses.gates_gone)
        parts.append(billboards(centres, size, projection, Art.SPARK, WHITE, DepthTest.ALWAYS))
    if poses.leaving.any():
        out = (poses.leaving > 0) & (poses.leaving < 1)
        age = poses.leaving[out, None, None]
        ring = _AROUND[:, ::2] @ projection.axes[:2]
        centres = poses.at[out, None] + 0.5 - np.multiply(poses.direction.step, 3 * age) + ring * (0.5 + age)
        colour = faded(DAYLIGHT, np.repeat(1 - age**2, len(ring)))
        parts.append(billboards(centres, 0.5, projection, Art.SPARK, colour, DepthTest.ALWAYS))
    return joined(*parts)


def snore(poses: Poses, projection: Projection) -> Quads:
    """Return the sign over a gold box that can be woken."""
    if not poses.can_wake:
        return NO_QUADS
    centres = poses.at[poses.gold] + (0.5, 1.5, 0.5) + 0.4 * projection.axes[0]
    return billboards(centres, 0.8, projection, Art.SNORE, WHITE, DepthTest.ALWAYS)
