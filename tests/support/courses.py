"""Side levels for tests, drawn as pictures, and the paths that buttons make through them."""

import json
import random
from typing import NamedTuple

import ladderbox
from ladderbox.platformer.course import Ability
from ladderbox.platformer.replay import parse_replay, play
from ladderbox.platformer.tuning import HALF_WIDTH, TILE
from ladderbox.platformer.world import World

HALF = HALF_WIDTH / TILE


class Moment(NamedTuple):
    x: float
    y: float
    state: str
    hurt: bool


def document(picture, *abilities, sky=0, **more):
    rows = picture.split()
    return {
        "format": 1,
        "mode": "side",
        "rows": ["." * len(rows[0])] * sky + rows,
        "abilities": abilities,
        **more,
    }


def course(picture, *abilities, **more):
    return ladderbox.loads(json.dumps(document(picture, *abilities, **more))).start


def world(picture, *abilities, **more):
    return World(course(picture, *abilities, **more))


def path(world, replay):
    """Play on, and return where the hero is after each tick, in tiles."""
    return [
        Moment(now.hero.x / TILE, now.hero.y / TILE, now.hero.state, now.hero.hurt > 0)
        for now in play(world, parse_replay(replay))
    ]


def top(moments):
    return max(moment.y for moment in moments)


def platform(*points, width=2, speed=3):
    return {"path": points, "width": width, "speed": speed}


def random_document(seed, marks="####c=^b~~h@o", largest=14, platforms=2):
    rng = random.Random(seed)
    width, height = rng.randint(5, largest), rng.randint(5, max(5, largest - 4))
    crowd = rng.uniform(0.08, 0.3)
    rows = [[rng.choice(marks) if rng.random() < crowd else "." for _ in range(width)] for _ in range(height)]
    x, y = rng.randrange(width), rng.randrange(height)
    rows[height - 1 - y][x] = "g"
    moving = []
    for _ in range(rng.randint(0, platforms)):
        points = [[rng.randrange(width - 2), rng.randrange(height)] for _ in range(rng.randint(2, 3))]
        if points[0][1] != y:
            moving.append(platform(*points, width=rng.randint(1, 3), speed=rng.choice([1, 2.5, 4, 9])))
    abilities = [ability for ability in Ability if rng.random() < 0.4]
    if Ability.WALL_JUMP in abilities and Ability.WALL_CLIMB in abilities:
        abilities.remove(Ability.WALL_CLIMB)
    return document(" ".join(map("".join, rows)), *abilities, platforms=moving)


def random_course(seed, **options):
    return ladderbox.loads(json.dumps(random_document(seed, **options))).start


def random_buttons(seed, ticks):
    rng, buttons = random.Random(seed), []
    while len(buttons) < ticks:
        odds = (0.35, 0.45, 0.2, 0.15, 0.4, 0.1, 0.35)
        buttons += [sum(1 << bit for bit, p in enumerate(odds) if rng.random() < p)] * rng.randint(1, 25)
    return buttons[:ticks]
