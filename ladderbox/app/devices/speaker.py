"""Playing sounds: through the game's own mixer where there is PulseAudio, and otherwise through pyglet."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import arcade
from pyglet.media import Player, StreamingSource, get_audio_driver, load
from pyglet.media.codecs import AudioData

from ladderbox.app.devices import pulse_audio
from ladderbox.app.devices.mixer import Mixer
from ladderbox.bundle import ASSETS
from ladderbox.profile.settings import LOUDEST, Settings
from ladderbox.scene.sounds import Sound


class Speaker:
    """Plays sounds and music at the volumes in the settings. With no audio device, they are discarded."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._player = Mixer(pulse_audio.PulseStream) if _uses_pulse_audio() else _PygletPlayer()
        self._theme = ""
        self._music: tuple[Path | None, float] = None, 0

    def play(self, *sounds: Sound) -> None:
        if volume := _amplitude(self._settings.data.volume):
            self._player.play([ASSETS / "sounds" / f"{sound}.wav" for sound in set(sounds)], volume)

    def keep_music(self, theme: str, heard: bool) -> None:
        """Play a theme's music, or with "" the last one's. It stops while it is not to be `heard`."""
        self._theme, volume = theme or self._theme, _amplitude(self._settings.data.music)
        music = (_music_file(self._theme), volume) if heard and volume and self._theme else (None, 0)
        if music != self._music:
            self._music = music
            self._player.loop(*music)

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


def _amplitude(setting: int) -> float:
    # The ear hears ratios, so even steps of the setting are a curve in amplitude.
    return float((setting / LOUDEST) ** 1.6)


@cache
def _music_file(theme: str) -> Path:
    return ASSETS / "music" / f"{theme}.wav"


class _PygletPlayer:
    """Does as `Mixer` does. Each driver has its own errors for a lost device, and all are ignored."""

    def __init__(self) -> None:
        self._file: Path | None = None
        self._music: Player | None = None

    def play(self, files: list[Path], volume: float) -> None:
        for sound in map(_loaded, files):
            with suppress(Exception):
                sound.play(volume)

    def loop(self, file: Path | None, volume: float) -> None:
        with suppress(Exception):
            if file and file != self._file:
                if self._music:
                    # With nothing queued this deletes the player, and unlike `delete` it frees the buffers.
                    self._music.next_source()
                # arcade's own `play` would keep the player, and so its music, for ever.
                self._file, self._music = file, Player()
                # arcade puts the sounds here, and the place affects how loud they are.
                self._music.position = 0, 0, 1
                self._music.queue(_Endless(file))
            if self._music and file:
                self._music.volume = volume
                self._music.play()
            elif self._music:
                self._music.pause()


class _Endless(StreamingSource):
    """A file over and over. A player that loops by itself falls silent while it starts again."""

    def __init__(self, file: Path) -> None:
        self._once = load(str(file), streaming=False).get_queue_source()
        self.audio_format = self._once.audio_format

    def seek(self, timestamp: float) -> None:
        self._once.seek(timestamp)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        if data := self._once.get_audio_data(num_bytes):
            return data
        self.seek(0)
        return self._once.get_audio_data(num_bytes)


@cache
def _loaded(file: Path) -> arcade.Sound:
    return arcade.Sound(file)
