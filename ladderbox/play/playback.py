"""The presses that the rules have settled but the screen has still to show."""

from collections import deque

from ladderbox.scene.motion import Motion, Poses
from ladderbox.scene.sounds import Sound

# Each waiting press adds this much to the speed.
_HURRY = 2.5


class Playback:
    def __init__(self, sounds: list[Sound]) -> None:
        """Each sound is added to `sounds` as its moment passes."""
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
        self._seconds += seconds * (1 + _HURRY * (len(self._motions) - 1))
        while self._motions:
            # With a press waiting, there is no time to watch the dust settle.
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
        """Only while busy."""
        return self._motions[0].poses(self._seconds)
