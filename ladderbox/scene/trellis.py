"""The open part of a wall that is outdoors. Below it is a hedge, which is one of the solids."""

from ladderbox.core.room import Room, Window
from ladderbox.core.sight import SIDES
from ladderbox.core.space import Direction
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import Quads, brightness, face_quads, joined
from ladderbox.scene.solids import HEDGE_ROWS, standing_height


def trellis(room: Room, projection: Projection) -> Quads:
    """Return a panel for each cell of the standing walls above the hedge. The sky shows through them."""
    parts, windows = [], set(room.windows)
    for wall in Direction:
        face, rows = SIDES[wall.turned(2)], range(HEDGE_ROWS, standing_height(room, wall, projection))
        places = [Window(wall, at, y) for at in range(room.size[wall.across]) for y in rows]
        places = [place for place in places if place not in windows]
        # Ivy climbs out of the hedge, and trails from a few panels higher up.
        arts = [
            Art.TRELLIS_IVY
            if y == HEDGE_ROWS
            else Art.TRELLIS_ROSES
            if (at + 2 * y) % 5 == 0
            else Art.TRELLIS
            for _, at, y in places
        ]
        parts.append(face_quads([place.cell(room.size) for place in places], face, arts))
        parts[-1]["light"] = 0.4 + 0.65 * brightness(face, projection)
    return joined(*parts)
