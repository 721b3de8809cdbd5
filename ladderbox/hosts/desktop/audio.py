"""Playing sounds: through the game's own mixer where there is PulseAudio, and otherwise through pyglet."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import arcade
from pyglet.media import Player, StreamingSource, get_audio_driver, load
from pyglet.media.codecs import AudioData

from ladderbox.hosts.desktop import pulse_audio
from ladderbox.hosts.desktop.mixer import Mixer
from ladderbox.hosts.seams import Audio


def open_audio() -> Audio:
    return Mixer(pulse_audio.PulseStream) if _uses_pulse_audio() else _PygletPlayer()


def _uses_pulse_audio() -> bool:
    """Say whether pyglet found a PulseAudio server, or found nothing on a machine where one may yet start."""
    # The driver goes by its name, since importing its class fails where its library is missing.
    driver = type(get_audio_driver()).__name__  # type: ignore[no-untyped-call]
    return (
        sys.platform == "linux"
        and driver in ("PulseAudioDriver", "SilentDriver")
        and pulse_audio.is_installed()
    )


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
