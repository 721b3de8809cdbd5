"""Mixing sounds into one stream, on a thread that sleeps while there is nothing to play."""

import wave
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from threading import Condition, Thread
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
# Every file is 16-bit mono. Sounds are at this rate, and music is stretched to it.
RATE = 22050
_CHUNK = RATE // 50
# Silence follows the last sound for a while. It pushes a short sound through the server's buffer, and
# saves connecting again for each move.
_SILENT_CHUNKS = 2 * RATE // _CHUNK
# Music fades by this much in each chunk. With no device, it looks for one this often.
_FADE, _RETRY_SECONDS = 0.012, 5


class Stream(Protocol):
    """Where the mixed samples go. `write` blocks to keep time, and raises OSError if the device has gone."""

    def write(self, samples: bytes) -> None: ...

    def close(self) -> None: ...


class Music:
    """A file that loops. To change to another, it fades out and the other fades in, so nothing clicks."""

    def __init__(self) -> None:
        self.wanted: tuple[Path | None, float] = None, 0
        self._file: Path | None = None
        self._samples, self._at, self._volume = np.zeros(_CHUNK, np.float32), 0, 0.0

    @property
    def audible(self) -> bool:
        return bool(self._volume or all(self.wanted))

    def next_chunk(self) -> Samples:
        file, volume = self.wanted
        if file and file != self._file and not self._volume:
            self._file, self._samples, self._at = file, _read(file), 0
        goal = volume if file == self._file else 0
        before, self._volume = self._volume, min(max(goal, self._volume - _FADE), self._volume + _FADE)
        chunk = self._samples[self._at : self._at + _CHUNK]
        if len(chunk) < _CHUNK:
            chunk = np.append(chunk, self._samples[: _CHUNK - len(chunk)])
        self._at = (self._at + _CHUNK) % len(self._samples)
        if before == self._volume:
            return chunk * np.float32(before)
        return chunk * np.linspace(before, self._volume, _CHUNK, dtype=np.float32)


class Mixer:
    """A player of any number of sounds at once. Only its own thread ever waits for the device."""

    def __init__(self, open_stream: Callable[[int], Stream]) -> None:
        """`open_stream` is given the rate for each run of sounds, so a device that comes back is found."""
        self._open_stream = open_stream
        self._asked = Condition()
        self._waiting: dict[Path, float] = {}
        self._music = Music()
        Thread(target=self._run, daemon=True).start()

    def play(self, files: list[Path], volume: float) -> None:
        """Start some WAV files together. One that is already waiting to start is not doubled."""
        with self._asked:
            self._waiting.update(dict.fromkeys(files, volume))
            self._asked.notify()

    def loop(self, file: Path | None, volume: float) -> None:
        """Play a WAV file over and over, in place of the last. With None, fade out."""
        with self._asked:
            self._music.wanted = file, volume
            self._asked.notify()

    def _run(self) -> None:
        while True:
            with self._asked:
                self._asked.wait_for(lambda: self._waiting or self._music.audible)
            try:
                stream = self._open_stream(RATE)
            except OSError:
                # These sounds would be out of place by the time that there is a device.
                self._take_waiting()
            else:
                with suppress(OSError), closing(stream):
                    self._play_until_silent(stream)
            with self._asked:
                if self._music.audible and not self._waiting:
                    self._asked.wait(_RETRY_SECONDS)

    def _play_until_silent(self, stream: Stream) -> None:
        playing: list[Samples] = []
        silent_chunks = 0
        while silent_chunks < _SILENT_CHUNKS:
            playing += [_samples_in(file) * volume for file, volume in self._take_waiting().items()]
            music = self._music.audible
            chunk = self._music.next_chunk() if music else np.zeros(_CHUNK, np.float32)
            for samples in playing:
                chunk[: len(samples)] += samples[:_CHUNK]
            stream.write(chunk.clip(-32768, 32767).astype("<i2").tobytes())
            silent_chunks = 0 if playing or music else silent_chunks + 1
            playing = [samples[_CHUNK:] for samples in playing if len(samples) > _CHUNK]

    def _take_waiting(self) -> dict[Path, float]:
        with self._asked:
            waiting, self._waiting = self._waiting, {}
        return waiting


def _read(path: Path) -> Samples:
    with wave.open(str(path)) as file:
        samples, times = np.frombuffer(file.readframes(file.getnframes()), "<i2"), RATE // file.getframerate()
    stretched = np.interp(
        np.arange(len(samples) * times) / times, np.arange(len(samples) + 1), np.append(samples, samples[0])
    )
    return np.asarray(stretched, np.float32)


_samples_in = cache(_read)
