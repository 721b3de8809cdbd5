"""Which sounds and music to play, and how loud."""

from ladderbox.bundle import ASSETS
from ladderbox.hosts.seams import Audio
from ladderbox.profile.settings import LOUDEST, Settings
from ladderbox.scene.sounds import Sound


class Speaker:
    """Plays sounds and music at the volumes in the settings, unless it has been silenced."""

    def __init__(self, audio: Audio, settings: Settings) -> None:
        self._audio, self._settings = audio, settings
        self._theme, self._playing = "", ("", 0.0)
        self._silent = False

    def silence(self, silent: bool) -> None:
        """Stop the music and start no sounds, or with False bring the music back."""
        self._silent = silent
        self.keep_music("")

    def play(self, *sounds: Sound) -> None:
        if not self._silent and (volume := _amplitude(self._settings.data.volume)):
            self._audio.play([ASSETS / "sounds" / f"{sound}.wav" for sound in set(sounds)], volume)

    def keep_music(self, theme: str) -> None:
        """Play a theme's music, or with "" the last one's."""
        self._theme, volume = theme or self._theme, _amplitude(self._settings.data.music)
        name, volume = (self._theme, volume) if volume and self._theme and not self._silent else ("", 0)
        if (name, volume) != self._playing:
            self._playing = name, volume
            self._audio.loop(ASSETS / "music" / f"{name}.wav" if name else None, volume)

    def drain(self, sounds: list[Sound]) -> None:
        """Play the sounds in a list, and empty it."""
        if sounds:
            self.play(*sounds)
            sounds.clear()


def _amplitude(setting: int) -> float:
    # The ear hears ratios, so even steps of the setting are a curve in amplitude.
    return float((setting / LOUDEST) ** 1.6)
