"""Music where there is no PulseAudio, on pyglet's silent driver, which asks for samples as the others do."""

import wave

from tests.support.commands import spawn

PLAYER = """
import gc, sys, time, tracemalloc, pyglet
from pathlib import Path
pyglet.options.shadow_window, pyglet.options.audio = False, ("silent",)
import pyglet.media
from ladderbox.hosts.desktop.audio import _PygletPlayer
from ladderbox.bundle import ASSETS
player = _PygletPlayer()
"""


def test_a_change_of_theme_lets_go_of_the_last_music():
    program = """
tracemalloc.start()
files = sorted((ASSETS / "music").glob("*.wav"))
assert len(files) >= 10
for file in files * 2:
    player.loop(file, 1)
    assert player._music.playing
gc.collect()
print(tracemalloc.get_traced_memory()[0] / file.stat().st_size)"""
    assert 1 <= float(spawn("-c", PLAYER + program).out) < 2


def test_the_driver_is_given_the_start_straight_after_the_end(tmp_path):
    tune = bytes(range(250)) * 4
    with wave.open(str(tmp_path / "tune.wav"), "wb") as file:
        file.setparams((1, 2, 11025, 0, "NONE", ""))
        file.writeframes(tune)
    program = """
from pyglet.media.drivers.base import AbstractAudioPlayer
def given(self, size, real=AbstractAudioPlayer._get_audio_data):
    data = real(self, size)
    print(bytes(data.data).hex(), end="")
    return data
AbstractAudioPlayer._get_audio_data = given
player.loop(Path(sys.argv[1]), 1)
player.loop(None, 0)"""
    assert bytes.fromhex(spawn("-c", PLAYER + program, tmp_path / "tune.wav").out).startswith(tune * 10)
