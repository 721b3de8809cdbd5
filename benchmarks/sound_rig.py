"""A private PulseAudio server whose output is recorded, and the game's speaker in a process of its own."""

import os
import subprocess
import sys
import time
import wave
from pathlib import Path
from threading import Thread

import numpy as np
from numpy.typing import NDArray

from ladderbox.bundle import ASSETS
from ladderbox.scene.sounds import Sound

Samples = NDArray[np.float64]
PROGRAMS = ("pulseaudio", "pactl", "parec")
RATE = 22050

# It loads pyglet as the game does, then plays the sounds named on each line, and answers with an empty line.
_SPEAKER = """
import select, sys, pyglet
from ladderbox.hosts.desktop.pulse_audio import PYGLET_DRIVERS
pyglet.options.shadow_window, pyglet.options.audio = False, PYGLET_DRIVERS
import pyglet.media
from ladderbox.hosts.desktop.audio import open_audio
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.ui.speaker import Speaker
from ladderbox.profile.settings import Settings
from ladderbox.scene.sounds import Sound
speaker = Speaker(open_audio(), Settings(DiskStorage()))
speaker.keep_music(sys.argv[1])
while True:
    pyglet.app.platform_event_loop.dispatch_posted_events()
    if select.select([sys.stdin], [], [], 0.25)[0]:
        if not (line := sys.stdin.readline()):
            break
        speaker.play(*map(Sound, line.split()))
        print(flush=True)
"""


class SoundServer:
    """A server with a null sink, which keeps its socket and all its files in one folder."""

    def __init__(self, folder: Path) -> None:
        self._socket = folder / "socket"
        homes = "HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "LADDERBOX_HOME"
        self.environment = os.environ | dict.fromkeys(homes, str(folder))
        self.environment["PULSE_SERVER"] = f"unix:{self._socket}"
        # The server would otherwise announce itself on the desktop's message bus.
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder / 'no-bus'}"
        self.processes: list[subprocess.Popen[bytes]] = []
        self._recorded = bytearray()

    def start(self) -> None:
        """Start the server and a new recording, and wait until both are running."""
        self._socket.unlink(missing_ok=True)
        self._spawn(
            *("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"),
            # A rewind would change sound that has already been recorded.
            *("-L", "module-null-sink sink_name=ear norewinds=1"),
            *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}"),
        )
        deadline = time.monotonic() + 20
        while not self._socket.exists() or self._pactl("info").returncode:
            if time.monotonic() > deadline:
                raise TimeoutError("PulseAudio did not start")
            time.sleep(0.02)
        recorder = self._spawn(
            "parec",
            "-d",
            "ear.monitor",
            "--format=s16le",
            "--channels=1",
            f"--rate={RATE}",
            "--latency-msec=10",
        )
        self._recorded = bytearray()
        Thread(target=_collect, args=(recorder, self._recorded), daemon=True).start()
        self.listen(0, 0.05)

    def kill(self) -> None:
        """End the server and the recording without warning."""
        while self.processes:
            process = self.processes.pop(0)
            process.kill()
            process.wait()

    @property
    def now(self) -> int:
        """How many samples have been recorded."""
        return len(self._recorded) // 2

    def listen(self, start: int, seconds: float) -> Samples:
        """Return so many seconds of the recording from the sample `start`, once they have been recorded."""
        end, deadline = start + round(seconds * RATE), time.monotonic() + seconds + 20
        while self.now < end:
            if time.monotonic() > deadline:
                raise TimeoutError("the recording has stopped")
            time.sleep(0.01)
        return np.frombuffer(self._recorded[2 * start : 2 * end], "<i2").astype(np.float64)

    def streams(self, patience: float = 0) -> int:
        """Return how many streams are open, after waiting up to `patience` seconds for all to close."""
        deadline = time.monotonic() + patience
        while True:
            listing = self._pactl("list", "short", "sink-inputs")
            listing.check_returncode()
            if not listing.stdout or time.monotonic() >= deadline:
                return len(listing.stdout.splitlines())
            time.sleep(0.1)

    def _pactl(self, *words: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(["pactl", *words], env=self.environment, capture_output=True)

    def _spawn(self, *command: str) -> subprocess.Popen[bytes]:
        self.processes.append(
            subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        return self.processes[-1]


class SpeakerProcess:
    """The game's `Speaker`, in a process that knows of no sound server but the given one."""

    def __init__(self, server: SoundServer, music: str = "") -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [sys.executable, "-c", _SPEAKER, music],
            env=server.environment,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            text=True,
        )
        self.play()

    def play(self, *sounds: Sound) -> None:
        """Call `Speaker.play`, and wait for it to return."""
        assert self.process.stdin
        assert self.process.stdout
        print(*sounds, file=self.process.stdin, flush=True)
        if not self.process.stdout.readline():
            raise RuntimeError(self.quit()[1])

    def quit(self) -> tuple[int, str]:
        """Let the process end, and return its exit status and all that it wrote to standard error."""
        try:
            errors = self.process.communicate(timeout=20)[1]
        finally:
            self.process.kill()
        return self.process.returncode, errors


def samples_of(sound: Sound) -> Samples:
    """Return a sound as it is in its file."""
    with wave.open(str(ASSETS / "sounds" / f"{sound}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(np.float64)


def heard_in(recording: Samples, *sounds: Sound) -> dict[Sound, float]:
    """Return which of some sounds that began together are in a recording, each with its start in seconds.

    Their sum is found by correlation. That stretch must then be a mix of them, with a fair part of each.
    """
    parts = [samples_of(sound) for sound in sounds]
    length = max(map(len, parts))
    table = np.stack([np.pad(part, (0, length - len(part))) for part in parts], axis=1)
    start = int(np.correlate(recording, table.sum(axis=1)).argmax())
    stretch = recording[start : start + length]
    gains = np.linalg.lstsq(table, stretch)[0]
    if np.sum((table @ gains - stretch) ** 2) >= 0.1 * np.sum(stretch**2):
        return {}
    least = max(0.05, gains.max() / 2)
    return {sound: start / RATE for sound, gain in zip(sounds, gains, strict=True) if gain > least}


def play_and_listen(server: SoundServer, speaker: SpeakerProcess, *sounds: Sound) -> dict[Sound, float]:
    """Play some sounds together. Return those that are heard within half a second, each with its delay."""
    start, longest = server.now, max(len(samples_of(sound)) for sound in sounds)
    speaker.play(*sounds)
    return heard_in(server.listen(start, longest / RATE + 0.5), *sounds)


def _collect(recorder: subprocess.Popen[bytes], recorded: bytearray) -> None:
    assert recorder.stdout
    with recorder.stdout as pipe:
        while data := os.read(pipe.fileno(), 65536):
            recorded.extend(data)
