"""Make the music of each theme, the opening and the ending: python assets/music.py

A piece is sixteen bars: soft chords, a bass, and a sparse tune in the form A A B A, written out or chosen by
a seed. Every note that rings past the end is added to the start, so the file loops without a seam.
"""

import wave
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating]
Tune = list[tuple[float, int]]  # Each note is a beat and a degree.
# Nothing in the music is above 5 kHz, so half the rate of the sounds will do.
RATE, BARS, PEAK = 11025, 16, 0.3
MAJOR, LYDIAN, MIXOLYDIAN = (0, 2, 4, 5, 7, 9, 11), (0, 2, 4, 6, 7, 9, 11), (0, 2, 4, 5, 7, 9, 10)
DORIAN, MINOR = (0, 2, 3, 5, 7, 9, 10), (0, 2, 3, 5, 7, 8, 10)
# A voice is its partials, each a multiple of the pitch with its strength, and then the seconds that it rings.
MUSIC_BOX = ((1, 1), (2, 0.12), (4.02, 0.1)), 1.3
MARIMBA = ((1, 1), (3.9, 0.16)), 0.55
PIANO = ((1, 1), (2, 0.4), (3, 0.16), (4, 0.07)), 1.5
HARP = ((1, 1), (2, 0.25), (3, 0.08)), 1.9


class Piece(NamedTuple):
    key: int  # as a MIDI note
    scale: tuple[int, ...]
    chords: tuple[int, ...]  # the degree of each bar's chord: four for A, and four for B
    beats: int  # in a bar
    tempo: int  # beats in a minute
    voice: tuple[tuple[tuple[float, float], ...], float]
    tunes: tuple[Tune, ...] = ()  # A and B, if they are written out
    swells: bool = False  # From B on, the tune is doubled, and a harp runs up into each part.


# The opening and the ending share a waltz that climbs, as a ladder does.
CLIMB_CHORDS = 0, 5, 3, 4, 3, 4, 5, 4
CLIMB: tuple[Tune, ...] = (
    [(0, 4), (1, 7), (2, 8), (3, 9), (5, 7), (6, 10), (7.5, 9), (8, 7), (9, 8)],
    [(0, 12), (1.5, 11), (2, 10), (3, 11), (4, 13), (5, 11), (6, 14), (7.5, 13), (8, 12), (9, 11), (11, 8)],
)
PIECES = {
    "cellar": Piece(57, DORIAN, (0, 0, 3, 0, 2, 6, 3, 4), 3, 66, MARIMBA),
    "midnight": Piece(63, MAJOR, (0, 5, 3, 4, 3, 2, 1, 4), 3, 60, MUSIC_BOX),
    "morning": Piece(60, MAJOR, (0, 3, 5, 4, 3, 0, 1, 4), 4, 80, PIANO),
    "ember": Piece(62, MIXOLYDIAN, (0, 6, 3, 0, 1, 4, 3, 6), 4, 88, MARIMBA),
    "workshop": Piece(55, DORIAN, (0, 3, 0, 6, 2, 3, 4, 6), 4, 92, MARIMBA),
    "library": Piece(57, MINOR, (0, 5, 2, 6, 3, 0, 5, 4), 3, 63, PIANO),
    "tide": Piece(65, LYDIAN, (0, 1, 0, 1, 5, 2, 4, 1), 3, 69, HARP),
    "frost": Piece(67, MAJOR, (0, 4, 5, 3, 1, 5, 3, 4), 3, 78, MUSIC_BOX),
    "attic": Piece(59, MINOR, (0, 2, 5, 3, 5, 6, 2, 4), 4, 72, HARP),
    "garden": Piece(62, MAJOR, (0, 4, 3, 0, 5, 3, 1, 4), 4, 84, HARP),
    "opening": Piece(62, MAJOR, CLIMB_CHORDS, 3, 90, MUSIC_BOX, CLIMB),
    "ending": Piece(62, MAJOR, CLIMB_CHORDS, 3, 90, PIANO, CLIMB, swells=True),
}


def hertz(piece: Piece, degree: int) -> float:
    octave, step = divmod(degree, 7)
    return float(440 * 2 ** ((piece.key + 12 * octave + piece.scale[step] - 69) / 12))


def struck(pitch: float, partials: tuple[tuple[float, float], ...], rings: float) -> Wave:
    """Return a note that dies away, its high partials first."""
    time = np.arange(round(3 * rings * RATE)) / RATE
    heard = [(times, strength) for times, strength in partials if times * pitch < 0.4 * RATE]
    note = sum(
        strength * np.sin(2 * np.pi * times * pitch * time) * np.exp(-2 * time * times**0.6 / rings)
        for times, strength in heard
    )
    return np.asarray(note * np.minimum(1, time / 0.008) * np.minimum(1, (time[-1] - time) / 0.05))


def held(pitch: float, seconds: float) -> Wave:
    """Return a note that swells and fades. It is two, slightly apart, so that it shimmers."""
    time = np.arange(round(seconds * RATE)) / RATE
    return np.asarray(
        sum(np.sin(2 * np.pi * pitch * apart * time) for apart in (0.998, 1.002)) * np.hanning(len(time))
    )


def phrase(piece: Piece, chords: tuple[int, ...], rng: np.random.Generator) -> Tune:
    """Return four bars of tune, as beats and degrees. It follows the chords, and ends at rest."""
    rhythm = sorted([0, *rng.choice(np.arange(1, piece.beats, 0.5), 2, replace=False)])
    notes, degree = list[tuple[float, int]](), int(rng.integers(7, 11))
    for bar, chord in enumerate(chords):
        for beat in [0] if bar == 3 else rhythm[: 3 - bar % 2]:
            degree = min(12, max(4, degree + int(rng.choice([-2, -1, -1, 1, 1, 2]))))
            if beat % 1 == 0:
                degree = min(
                    (d for d in range(4, 13) if (d - chord) % 7 in (0, 2, 4)), key=lambda d: abs(d - degree)
                )
            notes.append((bar * piece.beats + beat, degree))
    return notes


def played(piece: Piece, seed: int) -> Wave:
    beat, rng = 60 / piece.tempo, np.random.default_rng(seed)
    loop = np.zeros(round(BARS * piece.beats * beat * RATE))

    def add(at: float, note: Wave, volume: float) -> None:
        loop[(round(at * beat * RATE) + np.arange(len(note))) % len(loop)] += volume * note

    halves = piece.chords[:4], piece.chords[4:]
    a, b = zip(halves, piece.tunes or [phrase(piece, chords, rng) for chords in halves], strict=True)
    for part, (chords, tune) in enumerate((a, a, b, a)):
        start = 4 * part * piece.beats
        for bar, chord in enumerate(chords):
            at = start + bar * piece.beats
            add(at, struck(hertz(piece, chord - 14), *HARP), 0.5)
            for third in 0, 2, 4:
                add(at - 0.5, held(hertz(piece, (chord + third) % 7), (piece.beats + 1.5) * beat), 0.06)
            # The first time through is bare, and then a broken chord joins in.
            for step in range(1, piece.beats) if part else ():
                add(at + step, struck(hertz(piece, chord - 7 + (4, 7, 9)[step - 1]), *piece.voice), 0.17)
        for offset, degree in tune:
            add(start + offset, struck(hertz(piece, degree), *piece.voice), rng.uniform(0.34, 0.44))
        if piece.swells and part >= 2:
            for offset, degree in tune:
                add(start + offset, struck(hertz(piece, degree + 7), *MUSIC_BOX), 0.2)
                add(start + offset - 0.3, held(hertz(piece, degree - 7), 2.5 * beat), 0.1)
            for step, degree in enumerate((-3, -1, 1, 4, 6, 8)):
                add(start - 1 + step / 6, struck(hertz(piece, degree), *HARP), 0.16)
    # Two echoes, which also wrap round, give it a room to be in.
    return np.asarray(
        loop + 0.25 * np.roll(loop, round(0.75 * beat * RATE)) + 0.1 * np.roll(loop, round(1.5 * beat * RATE))
    )


if __name__ == "__main__":
    folder = Path(__file__).with_name("music")
    folder.mkdir(exist_ok=True)
    for seed, (name, piece) in enumerate(PIECES.items()):
        samples = played(piece, seed)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * PEAK / np.abs(samples).max() * 32767).astype("<i2").tobytes())
