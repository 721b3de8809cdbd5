"""Playing sounds. With no audio device, pyglet plays them to nobody."""

from functools import cache

import arcade

from ladderbox.bundle import ASSETS
from ladderbox.play.settings import LOUDEST, Settings
from ladderbox.scene.cues import Cue


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def play(self, *cues: Cue) -> None:
        # The ear hears ratios, so even steps of the setting are a curve in amplitude.
        if volume := (self._settings.data.volume / LOUDEST) ** 1.6:
            for cue in set(cues):
                arcade.play_sound(_sound(cue), volume)

    def drain(self, cues: list[Cue]) -> None:
        if cues:
            self.play(*cues)
            cues.clear()


@cache
def _sound(cue: Cue) -> arcade.Sound:
    return arcade.Sound(ASSETS / "sounds" / f"{cue}.wav")
