"""Small, crowded side levels, and buttons to play them with."""

import json
import random

import ladderbox
from tests.support.courses import document, platform, random_buttons

_MIXES = ["####c=^b~~h@o", "#^^^", "#ccc", "##^c", "~~~hh#^", "bb^^#", "#"]
_ABILITIES = ["double_jump", "wall_slide", "roll", "grapple"]


def crowded_document(seed: int) -> dict[str, object]:
    """Return a level with some of: fast, wide platforms, rows of crates, spikes at the start, wet ladders."""
    rng = random.Random(seed)
    width, height = rng.randint(3, 12), rng.randint(1, 7)
    marks, crowd = rng.choice(_MIXES), rng.uniform(0.05, 0.5)
    rows = [[rng.choice(marks) if rng.random() < crowd else "." for _ in range(width)] for _ in range(height)]

    def draw(x, y, text):
        for column, mark in enumerate(text, x):
            if 0 <= column < width and 0 <= y < height:
                rows[y][column] = mark

    x, y = rng.randrange(width), rng.randrange(height)
    if rng.random() < 0.3:
        draw(x + rng.choice([-3, 1, 2]), y, "c" * rng.randint(2, 3))
    if rng.random() < 0.25:
        left, bottom = rng.randrange(width) - 1, rng.randrange(height)
        for row in range(bottom - 2, bottom + 1):
            draw(left, row, rng.choice(["~h~", "~~h", "h~~", "~hh"]))
    if rng.random() < 0.3:
        draw(x - rng.randint(0, 2), y - rng.randint(1, 3), "^" * rng.randint(3, 6))
    if rng.random() < 0.8:
        draw(rng.randrange(width), rng.randrange(height), "w")
    draw(x, y, "g")

    platforms = []
    for _ in range(rng.choice([0, 1, 1, 2, 2, 3, 5])):
        wide, grain = rng.randint(1, min(6, width)), rng.choice([1, 1, 4])
        points = [
            [rng.randint(0, (width - wide) * grain) / grain, rng.randint(0, (height - 1) * grain) / grain]
            for _ in range(rng.randint(2, 4))
        ]
        left, bottom = points[0]
        if not (left - 1 < x < left + wide and abs(bottom - y) < 1):
            platforms.append(platform(*points, width=wide, speed=rng.choice([0.5, 3, 3, 8, 13, 20])))
    abilities = [
        name for name in [*_ABILITIES, rng.choice(["wall_jump", "wall_climb"])] if rng.random() < 0.3
    ]
    return document(" ".join("".join(row) for row in reversed(rows)), *abilities, platforms=platforms)


def crowded_level(seed):
    return ladderbox.loads(json.dumps(crowded_document(seed)))


def crowded_buttons(seed, ticks):
    """Return the buttons of a player who is restless, idle, stubborn, or restless with long pauses."""
    buttons = random_buttons(seed, ticks)
    match seed % 6:
        case 0:
            return [0] * ticks
        case 1:
            return buttons[:1] * ticks
        case 2:
            return [held if tick % 150 < 40 else 0 for tick, held in enumerate(buttons)]
    return buttons
