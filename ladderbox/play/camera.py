"""The camera's swing from one viewpoint to the next."""

from dataclasses import replace

from ladderbox.scene.projector import Projector, Viewpoint

_SWING_SECONDS = 0.32


class Camera:
    """The viewpoint changes at once, so keys never wait; only the picture takes time to follow."""

    def __init__(self, swings: bool = True) -> None:
        self.viewpoint = Viewpoint()
        self._swings = swings
        self._from = self.viewpoint.projector
        self._progress = 1.0

    @property
    def swinging(self) -> bool:
        return self._progress < 1

    @property
    def projector(self) -> Projector:
        start, end = self._from, self.viewpoint.projector
        if not self.swinging:
            return end
        eased = 1 - (1 - self._progress) ** 2
        return Projector(
            start.yaw + (end.yaw - start.yaw) * eased, start.pitch + (end.pitch - start.pitch) * eased
        )

    def turn(self, quarters: int) -> None:
        self._swing_to(replace(self.viewpoint, quarter=self.viewpoint.quarter + quarters))

    def switch_view(self) -> None:
        self._swing_to(replace(self.viewpoint, side=not self.viewpoint.side))

    def advance(self, seconds: float) -> None:
        self._progress = min(1, self._progress + seconds / _SWING_SECONDS)

    def _swing_to(self, viewpoint: Viewpoint) -> None:
        self._from, self.viewpoint = self.projector, viewpoint
        self._progress = 0 if self._swings else 1
