"""Make every sound, from sines and seeded noise: python assets/sounds.py"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating]
RATE = 22050


def tone(start: float, end: float, seconds: float, bright: float = 0.15) -> Wave:
    """Return a note that glides between two pitches and dies away, like a struck wooden bar."""
    phase = 2 * np.pi * np.geomspace(start, end, round(seconds * RATE)).cumsum() / RATE
    dying = np.geomspace(1, 0.02, len(phase))
    return np.asarray((np.sin(phase) + bright * dying * np.sin(3 * phase)) * dying)


def noise_burst(seconds: float, smoothing: int, swell: float = 0.3) -> Wave:
    """Return noise smoothed over `smoothing` samples. It is loudest the fraction `swell` of the way in."""
    count = round(seconds * RATE)
    noise = np.convolve(np.random.default_rng(1).normal(size=count), np.hanning(smoothing), "same")
    return np.asarray(
        noise / np.abs(noise).max() * np.interp(np.linspace(0, 1, count), [0, swell, 1], [0, 1, 0]) ** 2
    )


def mixed(*parts: Wave, apart: float = 0) -> Wave:
    """Return the sum of the parts, each starting `apart` seconds after the one before."""
    gap = round(apart * RATE)
    whole = np.zeros(max(index * gap + len(part) for index, part in enumerate(parts)))
    for index, part in enumerate(parts):
        whole[index * gap :][: len(part)] += part
    return whole


def notes(*pitches: float, apart: float, seconds: float) -> Wave:
    return mixed(*(tone(pitch, pitch, seconds) for pitch in pitches), apart=apart)


def horn(*pitches: float, seconds: float) -> Wave:
    """Return a chord that is blown and held, as by soft brass."""
    time = np.arange(round(seconds * RATE)) / RATE
    breath = np.minimum(1, time / 0.025) * (1 - time / seconds) ** 0.8
    partials = (
        np.sin(2 * np.pi * pitch * n * time) * breath ** (1 + n / 2) / n**1.3
        for pitch in pitches
        for n in range(1, 7)
    )
    return np.asarray(sum(partials) / len(pitches) ** 0.5)


def timed(*parts: tuple[float, Wave]) -> Wave:
    """Return the sum of the parts, each starting at its own time in seconds."""
    return mixed(*(np.pad(part, (round(start * RATE), 0)) for start, part in parts))


def fanfare(*chord: float, seconds: float) -> Wave:
    """Return three quick calls that lead to a chord, with a drum under it and bells over it."""
    call = mixed(*[horn(chord[0] * 0.75, seconds=0.12)] * 3, apart=0.13)
    bells = 0.4 * notes(*(2 * pitch for pitch in chord), 4 * chord[0], apart=0.08, seconds=0.7 * seconds)
    return timed((0, call), (0.4, horn(*chord, seconds=seconds)), (0.4, tone(131, 65, 0.4)), (0.55, bells))


# Each sound comes with its peak volume, as a share of the loudest that a file can hold.
SOUNDS = {
    "slide": (noise_burst(0.22, 30), 0.16),
    "hop": (tone(330, 520, 0.09), 0.2),
    "knock": (mixed(tone(190, 120, 0.11, 0.4), 0.4 * noise_burst(0.03, 10, 0.05)), 0.4),
    "clang": (mixed(tone(95, 70, 0.2, 0.5), 0.4 * tone(622, 615, 0.3), 0.25 * tone(1480, 1470, 0.2)), 0.45),
    "puff": (noise_burst(0.16, 60, 0.15), 0.2),
    "squelch": (mixed(tone(420, 140, 0.12, 0.7), 0.7 * tone(170, 310, 0.1, 0.5), apart=0.07), 0.3),
    "click": (mixed(tone(1250, 1100, 0.03), tone(830, 830, 0.09), apart=0.035), 0.25),
    "gates": (mixed(0.7 * noise_burst(0.45, 45, 0.2), notes(392, 494, 587, apart=0.08, seconds=0.3)), 0.36),
    "wake": (notes(440, 554, 740, apart=0.06, seconds=0.18), 0.26),
    "sleep": (notes(587, 440, 294, apart=0.11, seconds=0.32), 0.24),
    "blocked": (mixed(tone(130, 110, 0.08), tone(120, 100, 0.08), apart=0.07), 0.25),
    "undo": (tone(520, 350, 0.1), 0.2),
    "out": (notes(784, 1175, apart=0.07, seconds=0.3), 0.3),
    "win": (notes(523, 659, 784, 1047, apart=0.09, seconds=0.5), 0.38),
    "exam": (fanfare(523, 659, 784, seconds=1.4), 0.44),
    "finale": (
        timed(
            (0, fanfare(415, 523, 622, seconds=0.7)),
            (0.9, fanfare(466, 587, 698, seconds=0.7)),
            (1.8, 1.2 * fanfare(523, 659, 784, seconds=2.2)),
        ),
        0.47,
    ),
    "new_face": (timed((0.5, notes(1047, 1319, 1568, 2093, 1568, 2093, apart=0.07, seconds=0.4))), 0.24),
    "chapter": (notes(392, 523, 659, 784, 659, 784, 1047, apart=0.13, seconds=0.7), 0.38),
    "jump": (tone(290, 580, 0.13), 0.22),
    "land": (mixed(tone(150, 95, 0.07), 0.5 * noise_burst(0.05, 24, 0.05)), 0.24),
    "bounce": (tone(160, 640, 0.28, 0.35), 0.32),
    "splash": (mixed(noise_burst(0.3, 7, 0.08), 0.5 * tone(380, 900, 0.08), apart=0.04), 0.24),
    "hurt": (tone(400, 130, 0.24, 0.6), 0.36),
    "grapple": (mixed(0.6 * noise_burst(0.06, 6), tone(990, 990, 0.1), apart=0.04), 0.2),
    "tick": (tone(740, 700, 0.04), 0.14),
}

if __name__ == "__main__":
    folder = Path(__file__).with_name("sounds")
    folder.mkdir(exist_ok=True)
    for name, (sound, peak) in SOUNDS.items():
        # Each end fades for a few milliseconds, or the sound would click.
        edge = np.minimum(np.arange(len(sound)), np.arange(len(sound))[::-1])
        samples = sound * np.minimum(1, edge / (0.004 * RATE))
        samples *= peak / np.abs(samples).max()
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * 32767).astype("<i2").tobytes())
