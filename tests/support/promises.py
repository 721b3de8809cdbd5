"""What the hero and the navigator promise in any level, checked without the game's collision code."""

import random
from collections import Counter
from itertools import chain, count, pairwise, product

import numpy as np

from ladderbox.platformer.navigation.navigator import Navigator, NavigatorState
from ladderbox.platformer.navigation.places import PlaceKind
from ladderbox.platformer.replay import write_replay
from ladderbox.platformer.tiles import TILES
from ladderbox.platformer.tuning import HALF_WIDTH, HEIGHT, TILE
from ladderbox.platformer.world import World
from ladderbox.search.budget import Budget
from ladderbox.search.reasons import Cause
from ladderbox.search.routes import reachable_places, solve_course
from tests.support.crowded import crowded_buttons, crowded_level

_SOLID = {tile.code for tile in TILES if tile.mark in "#c^b@"}
_TWO_SECONDS, _TO_ACT = 120, 12
# In one tick, platforms and the hero's own speed never move it this far. It would have to be sent back.
_LONGEST_STEP = TILE + 2 * HALF_WIDTH
# A hero that is put down may move this far in the rest of that tick.
_NEAR = TILE // 4


def check_hero(course, buttons):
    """Play the buttons, and assert the hero's promises at each tick. Return a count of what happened."""
    world, seen = World(course), Counter()
    hero = world.hero
    been = {_cell(hero.x, hero.y)}
    spell = waited = 0
    for held in buttons:
        was, platforms_were = (hero.x, hero.y), _platforms(world)
        world.tick(held)
        now, platforms = (hero.x, hero.y), _platforms(world)
        cells = world.terrain.grid.cells[:, :, 0].tolist()
        where = f"at tick {world.time}, from {was} to {now}"

        assert not any(_is_solid(cells, *cell) for cell in _cells_under(*now)), f"inside a tile {where}"
        assert not any(_sides(box, *now) == (0, 0) for box in platforms), f"inside a platform {where}"
        for platform, before, after in zip(course.platforms, platforms_were, platforms, strict=True):
            step = max(abs(before[0] - after[0]), abs(before[1] - after[1]))
            assert step <= platform.speed * TILE / 60 + 2, f"a platform jumped {where}"

        if hero.jolted:
            seen["hits"] += 1
            # Going back to where it has been before gets it past nothing.
            if not (_cell(*hero.safe) in been and _is_near(hero.safe, now)):
                assert _joined(cells, _cell(*was), _cell(*now), course), f"sent through a wall {where}"
                lifted = _cell(*now)[0] == _cell(*was)[0] and now[1] > was[1]
                assert (
                    lifted
                    or _is_near(was, now)
                    or any(_can_slide(cells, boxes, was, now) for boxes in (platforms_were, platforms))
                ), f"sent through a platform {where}"
        else:
            assert max(abs(now[0] - was[0]), abs(now[1] - was[1])) < _LONGEST_STEP, f"flung {where}"
            assert _joined(cells, _cell(*was), _cell(*now), course, 3), f"through a tile {where}"
            for before, after in zip(platforms_were, platforms, strict=True):
                crossed = {((-1, 0), (1, 0)), ((0, -1), (0, 1))}
                sides = tuple(sorted([_sides(before, *was), _sides(after, *now)]))
                assert sides not in crossed, f"through a platform {where}"
        been.update(_cells_under(*now))

        spell = 0 if hero.hurt else spell + 1
        if spell >= _TO_ACT:
            waited = 0
        elif hero.hurt or waited:
            waited += 1
        assert waited - spell <= _TWO_SECONDS, f"no control for two seconds {where}"
        seen["ticks"] += 1
        if world.won:
            break
    return seen


def check_crowded_hero(seed: int, ticks: int) -> Counter[str]:
    return check_hero(crowded_level(seed).start, crowded_buttons(seed, ticks))


def check_navigator(seed: int, steps: int) -> Counter[str]:
    """Solve and survey a crowded level, and click in it in mid-play. Return a count of what happened.

    Nothing may raise, and each route must arrive when its buttons are played in a new world. Each search is
    cut off after a number of steps, and not of seconds, so that a seed always goes the same way.
    """
    level, rng, seen = crowded_level(seed), random.Random(seed), Counter()
    course = level.start
    level.remarks()
    reachable_places(course, _budget_of(steps // 10))
    result = solve_course(course, _budget_of(steps))
    if result.status == "solved":
        assert level._wins(result.moves), f"the route {result.moves} does not win"
        seen["routes"] += 1
    elif course.windows and result.reason != str(Cause.CANCELLED):
        assert result.reason != str(Cause.ROUTE_SPOILED), "the planner's route does not win"
        assert not level._wins("wait:600"), "no route, though waiting wins"

    world, buttons = World(course), crowded_buttons(seed, rng.choice([0, rng.randrange(200)]))
    for held in buttons:
        world.tick(held)
    navigator = Navigator(world)
    anywhere = rng.uniform(-1, course.width + 1), rng.uniform(-1, course.height + 1)
    navigator.go(*rng.choice([anywhere, *course.windows]))
    steps_a_tick = rng.choice([3, steps])
    while navigator.busy and not world.won and (steps > 0 or navigator.state is NavigatorState.GOING):
        for _ in range(steps_a_tick):
            if navigator.state is NavigatorState.PLANNING:
                next(navigator._work, None)
                steps -= 1
        buttons.append(navigator.buttons())
        world.tick(buttons[-1])
        assert len(buttons) < 20_000, "a click never ends"

    again = World(course)
    for held in buttons:
        again.tick(held)
    assert again.hero == world.hero, f"planning changed the world: {write_replay(buttons)}"
    assert again.terrain.grid == world.terrain.grid, f"planning moved a crate: {write_replay(buttons)}"
    if navigator.state is NavigatorState.IDLE:
        goal = navigator.goal
        arrived = goal.place.kind is not PlaceKind.WINDOW and abs(again.hero.x - goal.x) <= TILE // 10
        assert again.won or arrived, f"a click's route does not arrive: {write_replay(buttons)}"
        seen["clicks"] += 1
    seen["ticks"] += len(buttons)
    return seen


def _budget_of(steps):
    done = count(1)
    budget = Budget(progress=lambda _: next(done) >= steps and budget.cancelled.set())
    return budget


def _platforms(world):
    """Return each platform's left, bottom and right."""
    time = world.terrain.timetable.at(world.time)
    corners = [(platform.at(time), platform.width) for platform in world.course.platforms]
    return [(left, bottom, left + width * TILE) for (left, bottom), width in corners]


def _sides(box, x, y):
    """Return on which side of a platform the body is, across and up: -1, 1, or 0 if they overlap that way."""
    left, bottom, right = box
    return (x - HALF_WIDTH >= right) - (x + HALF_WIDTH <= left), (y >= bottom + TILE) - (y + HEIGHT <= bottom)


def _cell(x, y):
    return x // TILE, (y + HEIGHT // 2) // TILE


def _cells_under(x, y):
    return {
        (across // TILE, up // TILE)
        for across in (x - HALF_WIDTH, x + HALF_WIDTH - 1)
        for up in (y, y + HEIGHT - 1)
    }


def _is_solid(cells, x, y):
    return not (0 <= x < len(cells) and 0 <= y < len(cells[0])) or cells[x][y] in _SOLID


def _joined(cells, start, end, course, most_steps=None):
    """Return whether open cells, side by side, lead from one cell to another."""
    reached = edge = {start}
    for _ in range(most_steps or course.width * course.height):
        if end in reached:
            break
        near = {(x + dx, y + dy) for x, y in edge for dx, dy in pairwise((0, 1, 0, -1, 0))}
        edge = {cell for cell in near - reached if not _is_solid(cells, *cell)}
        reached = reached | edge
    return end in reached


def _is_near(point, other):
    return max(abs(point[0] - other[0]), abs(point[1] - other[1])) <= _NEAR


def _can_slide(cells, platforms, start, end):
    """Return whether the body could slide from `start` to near `end`, round both tiles and platforms.

    Each solid is widened by the body, which becomes a point. Only the solids' edges, and a line between each
    two, need to be tried.
    """
    tiles = product(range(-1, len(cells) + 1), range(-1, len(cells[0]) + 1))
    boxes = platforms + [(x * TILE, y * TILE, (x + 1) * TILE) for x, y in tiles if _is_solid(cells, x, y)]
    # Lengths are doubled, so that there is a whole number between any two edges.
    across = [(2 * (left - HALF_WIDTH), 2 * (right + HALF_WIDTH)) for left, _, right in boxes]
    up = [(2 * (bottom - HEIGHT), 2 * (bottom + TILE)) for _, bottom, _ in boxes]
    xs, ys = (
        sorted({edge + half for edge in (2 * a, 2 * b, *chain(*spans)) for half in (0, 1)})
        for spans, a, b in zip((across, up), start, end, strict=True)
    )
    free = np.ones((len(xs), len(ys)), bool)
    free[[0, -2, -1], :] = free[:, [0, -2, -1]] = False
    for (left, right), (low, high) in zip(across, up, strict=True):
        free[xs.index(left) + 1 : xs.index(right), ys.index(low) + 1 : ys.index(high)] = False
    queue = [(xs.index(2 * start[0]), ys.index(2 * start[1]))]
    for i, j in queue:
        if _is_near((xs[i] / 2, ys[j] / 2), end):
            return True
        for near in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if free[near]:
                free[near] = False
                queue.append(near)
    return False
