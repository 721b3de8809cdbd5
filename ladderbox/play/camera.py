"""The camera's swing from one viewpoint to the next, and the player's dragging of it."""

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.room import Room
from ladderbox.scene.projection import SIDE_PITCH, TOP_PITCH, Projection, Viewpoint

_SWING_SECONDS = 0.32
_MOST_CELLS_TO_SWING = 1500
_DEGREES_PER_UNIT = 0.4


def can_swing(room: Room) -> bool:
    """Say whether a room has little enough stone and wall to be painted afresh in every frame."""
    width, height, depth = room.size
    cells = int(IS_BLOCK[room.grid.cells].sum()) + (width + depth) * height + width * depth
    return cells <= _MOST_CELLS_TO_SWING


class Camera:
    """A room's camera. `viewpoint` changes at once, so keys never wait, and `projection` swings after it.

    While the camera is held, `viewpoint` is the one on which it would settle. A camera that does not
    swing shows nothing between viewpoints, so a drag takes it round a quarter at a time.
    """

    def __init__(self, swings: bool = True) -> None:
        self.viewpoint = Viewpoint()
        self.swings = swings
        self._from = self.viewpoint.projection
        self._progress, self._seconds = 1.0, _SWING_SECONDS
        self._dragged_to: Projection | None = None

    @property
    def swinging(self) -> bool:
        return self._progress < 1

    @property
    def held(self) -> bool:
        return self._dragged_to is not None

    @property
    def projection(self) -> Projection:
        if self._dragged_to and self.swings:
            return self._dragged_to
        end = self.viewpoint.projection
        return self._from.towards(end, 1 - (1 - self._progress) ** 2) if self.swinging else end

    def turn(self, quarters: int) -> None:
        self.swing_to(self.viewpoint.turned(quarters))

    def switch_view(self) -> None:
        """Look from the side, or from there go back to the corner."""
        self.swing_to(Viewpoint(self.viewpoint.quarter, side=not self.viewpoint.side))

    def switch_top_view(self) -> None:
        """Look from the top, or from there go back to the corner."""
        self.swing_to(Viewpoint(self.viewpoint.quarter, top=not self.viewpoint.top))

    def grab(self) -> None:
        """Hold the camera where it is, until `let_go` or the next swing."""
        self._dragged_to, self._progress = self.projection, 1

    def drag(self, dx: float, dy: float) -> None:
        """Turn and tilt a held camera, so that the room's near side follows a move in layout units."""
        if self._dragged_to:
            yaw = self._dragged_to.yaw - dx * _DEGREES_PER_UNIT
            pitch = min(TOP_PITCH, max(SIDE_PITCH, self._dragged_to.pitch - dy * _DEGREES_PER_UNIT))
            self._dragged_to = Projection(yaw, pitch)
            self.viewpoint = self.viewpoint.turned(round((yaw - self.viewpoint.projection.yaw) / 90))

    def let_go(self) -> None:
        """Settle a held camera on the nearest quarter, at the tilt that it had before."""
        if self.held:
            self.swing_to(self.viewpoint)

    def advance(self, seconds: float) -> None:
        self._progress = min(1, self._progress + seconds / self._seconds)

    def swing_to(self, viewpoint: Viewpoint, seconds: float = _SWING_SECONDS) -> None:
        self._seconds = seconds
        self._from, self.viewpoint, self._dragged_to = self.projection, viewpoint, None
        self._progress = 0 if self.swings else 1

    def jump_to(self, viewpoint: Viewpoint) -> None:
        self.viewpoint, self._dragged_to, self._progress = viewpoint, None, 1
