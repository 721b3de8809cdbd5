"""The speaker, against a real PulseAudio server whose output is recorded."""

import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from benchmarks.sound_rig import PROGRAMS, SoundServer, SpeakerProcess, play_and_listen
from ladderbox.scene.sounds import Sound
from tests.support.programs import need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="PulseAudio is used only on Linux")


@pytest.fixture
def server():
    """A server of the test's own, not yet started, so that no sound reaches someone's desktop."""
    need(*PROGRAMS)
    # pytest's own folders can be too long a path for a socket.
    with TemporaryDirectory() as folder:
        server = SoundServer(Path(folder))
        yield server
        server.kill()


def test_every_sound_is_heard_and_no_stream_is_left(server):
    server.start()
    speaker = SpeakerProcess(server)
    assert Sound.TICK in play_and_listen(server, speaker, Sound.TICK)
    assert set(play_and_listen(server, speaker, *Sound)) == set(Sound)
    for sound in list(Sound) * 36:
        speaker.play(sound)
    assert server.streams() == 1
    assert server.streams(patience=20) == 0
    assert speaker.quit() == (0, "")


def test_the_game_plays_on_without_a_server_and_is_heard_whenever_there_is_one(server):
    speaker = SpeakerProcess(server)
    speaker.play(Sound.WIN)
    for _ in range(2):
        server.start()
        assert Sound.HOP in play_and_listen(server, speaker, Sound.HOP)
        speaker.play(Sound.WIN)
        server.kill()
        speaker.play(Sound.OUT)
    assert speaker.quit() == (0, "")


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGSTOP"])
def test_a_server_that_dies_or_freezes_in_mid_sound_holds_up_neither_play_nor_quitting(server, ending):
    server.start()
    speaker, start = SpeakerProcess(server), server.now
    speaker.play(Sound.WIN)
    assert server.listen(start, 0.5).any()
    server.processes[0].send_signal(signal.Signals[ending])
    for sound in Sound:
        speaker.play(sound)
    assert speaker.quit() == (0, "")
