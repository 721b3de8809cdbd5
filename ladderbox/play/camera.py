"""The camera's swing from one viewpoint to the next."""

from dataclasses import replace

from ladderbox.scene.projection import Projection, Viewpoint

_SWING_SECONDS = 0.32


class Camera:
    """A room's camera. `viewpoint` changes at once, so keys never wait, and `projection` swings after it."""

    def __init__(self, swings: bool = True) -> None:
        self.viewpoint = Viewpoint()
        self.swings = swings
        self._from = self.viewpoint.projection
        self._progress, self._seconds = 1.0, _SWING_SECONDS

    @property
    def swinging(self) -> bool:
        return self._progress < 1

    @property
    def projection(self) -> Projection:
        end = self.viewpoint.projection
        return self._from.towards(end, 1 - (1 - self._progress) ** 2) if self.swinging else end

    def turn(self, quarters: int) -> None:
        self.swing_to(replace(self.viewpoint, quarter=self.viewpoint.quarter + quarters))

    def switch_view(self) -> None:
        self.swing_to(replace(self.viewpoint, side=not self.viewpoint.side))

    def advance(self, seconds: float) -> None:
        self._progress = min(1, self._progress + seconds / self._seconds)

    def swing_to(self, viewpoint: Viewpoint, seconds: float = _SWING_SECONDS) -> None:
        self._seconds = seconds
        self._from, self.viewpoint = self.projection, viewpoint
        self._progress = 0 if self.swings else 1
