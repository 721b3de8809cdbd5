"""The mixer, writing to a stream that only keeps what it is given."""

import wave
from threading import Event

import numpy as np

from ladderbox.app.devices.mixer import RATE, Mixer
from ladderbox.bundle import ASSETS
from ladderbox.scene.sounds import Sound

FILES = [ASSETS / "sounds" / f"{sound}.wav" for sound in Sound]


class Tape:
    def __init__(self):
        self.data, self.closed = bytearray(), Event()
        self.write, self.close = self.data.extend, self.closed.set


def test_sounds_are_added_whole_and_clipped_and_then_the_stream_is_closed():
    tape = Tape()
    Mixer(lambda rate: tape).play(FILES + FILES, 4)
    assert tape.closed.wait(60)
    written = np.frombuffer(tape.data, "<i2")
    expected = np.zeros(len(written))
    for path in FILES:
        with wave.open(str(path)) as file:
            assert file.getparams()[:3] == (1, 2, RATE)
            expected[: file.getnframes()] += 4.0 * np.frombuffer(file.readframes(file.getnframes()), "<i2")
    assert expected.max() > 32767
    assert np.array_equal(written, expected.clip(-32768, 32767))
