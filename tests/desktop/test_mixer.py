"""The mixer, writing to a stream that only keeps what it is given."""

import wave
from threading import Event

import numpy as np
import pytest

from ladderbox.bundle import ASSETS
from ladderbox.hosts.desktop.mixer import RATE, Mixer, Music
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import THEMES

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


@pytest.mark.parametrize("theme", [*THEMES, "opening", "ending"])
def test_each_floor_and_story_has_music_that_loops_without_a_click(theme):
    with wave.open(str(ASSETS / "music" / f"{theme}.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)
    # A click is a sharp bend in the wave. That at the seam is no sharper than those elsewhere.
    bends = np.abs(np.diff(np.roll(samples, 2), 2))
    assert bends[:2].max() <= np.percentile(bends, 99.9)


def test_music_fades_out_before_the_next_fades_in_and_then_can_stop():
    music, heard = Music(), []
    for file in ASSETS / "music" / "cellar.wav", ASSETS / "music" / "garden.wav", None:
        music.wanted = file, 0.5
        heard += [np.abs(music.next_chunk()).max() for _ in range(150)]
    assert min(heard[150:250]) < max(heard[100:150]) / 20 < max(heard[250:300])
    assert (heard[-1], music.audible) == (0, False)


def test_music_starts_again_where_it_ends(tmp_path):
    with wave.open(str(path := tmp_path / "ramp.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.arange(1000, dtype="<i2").tobytes())
    (music := Music()).wanted = path, 1
    played = np.concatenate([music.next_chunk() for _ in range(120)])
    assert np.array_equal(played[-5000:], np.arange(len(played))[-5000:] % 1000)
