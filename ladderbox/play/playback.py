"""Animating the presses that have already been applied to the board."""

from collections import deque

from ladderbox.scene.motion import Motion, Poses
from ladderbox.scene.sounds import Sound

# Each waiting press adds this much to the speed.
_SPEED_UP = 2.5


class Playback:
    """A queue of motions, played in order. It speeds up while more are waiting."""

    def __init__(self, sounds: list[Sound]) -> None:
        """Start with an empty queue. Each sound is appended to `sounds` when it is due."""
        self._sounds = sounds
        self._motions: deque[Motion] = deque()
        self._seconds = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._motions)

    def add(self, motion: Motion) -> None:
        self._motions.append(motion)
        self.advance(0)

    def clear(self) -> None:
        self._motions.clear()
        self._seconds = 0

    def advance(self, seconds: float) -> None:
        self._seconds += seconds * (1 + _SPEED_UP * (len(self._motions) - 1))
        while self._motions:
            # With a press waiting, the animation that follows the slide is skipped.
            waiting = len(self._motions) > 1
            length = self._motions[0].slide_seconds if waiting else self._motions[0].seconds
            coming = self._motions[0].sounds
            while coming and coming[0][0] <= self._seconds:
                self._sounds.append(coming.pop(0)[1])
            if self._seconds < length:
                return
            self._motions.popleft()
            self._seconds = min(self._seconds - length, seconds)
        self._seconds = 0

    def poses(self) -> Poses:
        """Return where to draw each box in the current motion. Call it only while `busy`."""
        return self._motions[0].poses(self._seconds)
