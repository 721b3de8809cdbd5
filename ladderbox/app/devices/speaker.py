"""Playing sounds. With no audio device, pyglet silently discards them."""

from functools import cache

import arcade

from ladderbox.bundle import ASSETS
from ladderbox.profile.settings import LOUDEST, Settings
from ladderbox.scene.sounds import Sound


class Speaker:
    """Plays sounds at the volume in the settings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def play(self, *sounds: Sound) -> None:
        # The ear hears ratios, so even steps of the setting are a curve in amplitude.
        if volume := (self._settings.data.volume / LOUDEST) ** 1.6:
            for sound in set(sounds):
                arcade.play_sound(_sound(sound), volume)

    def drain(self, sounds: list[Sound]) -> None:
        """Play the sounds in a list, and empty it."""
        if sounds:
            self.play(*sounds)
            sounds.clear()


@cache
def _sound(sound: Sound) -> arcade.Sound:
    return arcade.Sound(ASSETS / "sounds" / f"{sound}.wav")
