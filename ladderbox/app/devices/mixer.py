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
# Every sound file is 16-bit mono at this rate.
RATE = 22050
_CHUNK = RATE // 50
# Silence follows the last sound for a while. It pushes a short sound through the server's buffer, and
# saves connecting again for each move.
_SILENT_CHUNKS = 2 * RATE // _CHUNK


class Stream(Protocol):
    """Where the mixed samples go. `write` blocks to keep time, and raises OSError if the device has gone."""

    def write(self, samples: bytes) -> None: ...

    def close(self) -> None: ...


class Mixer:
    """A player of any number of sounds at once. Only its own thread ever waits for the device."""

    def __init__(self, open_stream: Callable[[int], Stream]) -> None:
        """`open_stream` is given the rate for each run of sounds, so a device that comes back is found."""
        self._open_stream = open_stream
        self._asked = Condition()
        self._waiting: dict[Path, float] = {}
        Thread(target=self._run, daemon=True).start()

    def play(self, files: list[Path], volume: float) -> None:
        """Start some WAV files together. One that is already waiting to start is not doubled."""
        with self._asked:
            self._waiting.update(dict.fromkeys(files, volume))
            self._asked.notify()

    def _run(self) -> None:
        while True:
            with self._asked:
                self._asked.wait_for(lambda: self._waiting)
            try:
                stream = self._open_stream(RATE)
            except OSError:
                # These sounds would be out of place by the time that there is a device.
                self._take_waiting()
                continue
            with suppress(OSError), closing(stream):
                self._play_until_silent(stream)

    def _play_until_silent(self, stream: Stream) -> None:
        playing: list[Samples] = []
        silent_chunks = 0
        while silent_chunks < _SILENT_CHUNKS:
            playing += [_samples_in(file) * volume for file, volume in self._take_waiting().items()]
            chunk = np.zeros(_CHUNK, np.float32)
            for samples in playing:
                chunk[: len(samples)] += samples[:_CHUNK]
            stream.write(chunk.clip(-32768, 32767).astype("<i2").tobytes())
            silent_chunks = 0 if playing else silent_chunks + 1
            playing = [samples[_CHUNK:] for samples in playing if len(samples) > _CHUNK]

    def _take_waiting(self) -> dict[Path, float]:
        with self._asked:
            waiting, self._waiting = self._waiting, {}
        return waiting


@cache
def _samples_in(path: Path) -> Samples:
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(np.float32)
