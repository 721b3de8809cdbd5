"""Playing sounds: through the game's own mixer where there is PulseAudio, and otherwise through pyglet."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import arcade
from pyglet.media import get_audio_driver

from ladderbox.app.devices import pulse_audio
from ladderbox.app.devices.mixer import Mixer
from ladderbox.bundle import ASSETS
from ladderbox.profile.settings import LOUDEST, Settings
from ladderbox.scene.sounds import Sound


class Speaker:
    """Plays sounds at the volume in the settings. With no audio device, they are discarded."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._play_files = Mixer(pulse_audio.PulseStream).play if _uses_pulse_audio() else _play_with_pyglet

    def play(self, *sounds: Sound) -> None:
        # The ear hears ratios, so even steps of the setting are a curve in amplitude.
        if volume := (self._settings.data.volume / LOUDEST) ** 1.6:
            self._play_files([ASSETS / "sounds" / f"{sound}.wav" for sound in set(sounds)], volume)

    def drain(self, sounds: list[Sound]) -> None:
        """Play the sounds in a list, and empty it."""
        if sounds:
            self.play(*sounds)
            sounds.clear()


def _uses_pulse_audio() -> bool:
    """Say whether pyglet found a PulseAudio server, or found nothing on a machine where one may yet start."""
    # The driver goes by its name, since importing its class fails where its library is missing.
    driver = type(get_audio_driver()).__name__  # type: ignore[no-untyped-call]
    return (
        sys.platform == "linux"
        and driver in ("PulseAudioDriver", "SilentDriver")
        and pulse_audio.is_installed()
    )


def _play_with_pyglet(files: list[Path], volume: float) -> None:
    for sound in map(_loaded, files):
        # Each driver has errors of its own for a device that has gone, and none is worth ending the game.
        with suppress(Exception):
            sound.play(volume)


@cache
def _loaded(file: Path) -> arcade.Sound:
    return arcade.Sound(file)
