"""What a real PulseAudio server hears of the game's sounds. Needs pulseaudio and its utilities."""

import statistics
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import Report
from benchmarks.sound_rig import SoundServer, SpeakerProcess, play_and_listen
from ladderbox.scene.sounds import Sound

# The mixer keeps its stream through the longest sound, and for a while after it.
_PATIENCE = 10


def percent_of_a_core(speaker: SpeakerProcess) -> float:
    before = processor_seconds(speaker)
    time.sleep(5)
    return (processor_seconds(speaker) - before) / 5 * 100


def processor_seconds(speaker: SpeakerProcess) -> float:
    """Return the processor time that all the threads of the speaker's process have used."""
    threads = Path(f"/proc/{speaker.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def report_heard(report: Report, name: str, heard: dict[Sound, float]) -> None:
    report.at_least(f"{name}: heard {len(heard)} of {len(Sound)}", len(heard), "sounds", len(Sound))


def measure(report: Report, server: SoundServer, speaker: SpeakerProcess) -> None:
    heard: dict[Sound, float] = {}
    for sound in Sound:
        heard |= play_and_listen(server, speaker, sound)
    report_heard(report, "One at a time", heard)
    if heard:
        report.note("From play to the recording, median", statistics.median(heard.values()) * 1000, "ms")
        report.at_most("The slowest", max(heard.values()) * 1000, "ms", 100)
    report_heard(report, "All at once", play_and_listen(server, speaker, *Sound))

    for name, gap in ("50 a second", 0.02), ("in one burst", 0):
        for sound in islice(cycle(Sound), 500):
            speaker.play(sound)
            time.sleep(gap)
        report.at_most(f"Streams left after 500 sounds, {name}", server.streams(_PATIENCE), "streams", 0)

    report.at_most("The process in silence", percent_of_a_core(speaker), "% of a core", 0.5)
    with_music = SpeakerProcess(server, "cellar")
    time.sleep(2)
    report.note("  and with music", percent_of_a_core(with_music), "% of a core")
    report.at_least("  streams that the music keeps open", server.streams(), "streams", 1)
    with_music.quit()

    speaker.play(Sound.WIN)
    time.sleep(0.2)
    server.kill()
    speaker.play(Sound.HOP)
    server.start()
    report_heard(report, "After the server is killed and restarted", play_and_listen(server, speaker, *Sound))


def main() -> None:
    report = Report()
    with TemporaryDirectory() as folder:
        server = SoundServer(Path(folder))
        try:
            server.start()
            speaker = SpeakerProcess(server)
            measure(report, server, speaker)
            status, errors = speaker.quit()
        finally:
            server.kill()
    report.at_most(
        "Errors, up to and including the exit", bool(status) + len(errors.splitlines()), "lines", 0
    )
    report.finish()


if __name__ == "__main__":
    main()
