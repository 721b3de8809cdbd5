"""Seeded random edits, for the editor's tests."""

from dataclasses import replace
from functools import partial

from ladderbox.core.pieces import BLOCKS, BOXES, MARKERS, TARGET
from ladderbox.core.room import Window
from ladderbox.core.space import Direction
from ladderbox.editing import room_edits, side_edits
from ladderbox.platformer.course import Ability
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.tiles import START, TILES


def random_room_edit(rng, puzzle):
    size = puzzle.start.room.size
    cells = [tuple(rng.randrange(side) for side in size) for _ in range(rng.randint(1, 3))]
    wall = rng.choice(list(Direction))
    return rng.choice(
        [
            *(partial(room_edits.with_piece, piece=piece, cells=cells) for piece in BLOCKS + BOXES + MARKERS),
            partial(room_edits.with_window, window=Window(wall, cells[0][wall.across], cells[0][1])),
            partial(
                room_edits.erased,
                cells=cells,
                markers=[(cell, TARGET) for cell in cells],
                windows=puzzle.start.room.windows[:1],
            ),
            partial(room_edits.resized, size=[side + rng.randint(-2, 2) for side in size]),
            partial(room_edits.changed, headroom=rng.randint(1, 2), climb=rng.random() < 0.3),
            room_edits.turned,
            room_edits.mirrored,
            partial(replace, title=rng.choice(["", 'A "b"', "\u00c9t\u00e9\\"])),
        ]
    )


def random_side_edit(rng, level):
    course = level.start
    spots = [(rng.randrange(course.width), rng.randrange(course.height)) for _ in range(3)]
    tile = rng.choice([tile for tile in TILES if tile is not START])
    platform = Platform(tuple((x + 0.1, y) for x, y in spots), rng.randint(0, 70), rng.uniform(0, 30))
    index = rng.randint(0, len(course.platforms))
    return rng.choice(
        [
            partial(side_edits.painted, spots=spots, tile=tile),
            partial(side_edits.with_rectangle, corner=spots[0], other=spots[1], tile=tile),
            partial(side_edits.with_start, spot=spots[0]),
            partial(side_edits.with_ability, ability=rng.choice(list(Ability)), given=rng.random() < 0.7),
            partial(side_edits.with_platform, index=index, platform=rng.choice([platform, platform, None])),
            partial(
                side_edits.resized,
                size=(course.width + rng.randint(-6, 4), course.height + rng.randint(-4, 3)),
            ),
            side_edits.mirrored,
        ]
    )
