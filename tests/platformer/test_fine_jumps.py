"""The navigator goes wherever the real hero can go in a lane."""

import random
from itertools import product

import pytest

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.platformer.buttons import JUMP, LEFT, RIGHT
from ladderbox.platformer.course import Course
from ladderbox.platformer.navigation.fine_jumps import FineJumps, Height
from ladderbox.platformer.navigation.places import PlaceKind, place_of
from ladderbox.platformer.navigation.strip import Strip
from ladderbox.platformer.replay import replayed
from ladderbox.platformer.tuning import HANG_SPEED
from ladderbox.platformer.walking.flights import fly
from ladderbox.platformer.world import World
from ladderbox.search.budget import Budget
from ladderbox.search.routes import solve_course
from tests.support import courses
from tests.support.cases import thorough

WAYS = 0, LEFT, RIGHT


def random_lane(seed):
    rng = random.Random(seed)
    width, height = rng.randint(6, 12), rng.randint(4, 7)
    grid = Grid((width, height, 1))
    for _ in range(int(width * height * rng.uniform(0.08, 0.3))):
        grid[rng.randrange(width), rng.randrange(height), 0] = Fill.STONE
    grid.cells[[0, -1]] = Fill.STONE
    grid[rng.choice([0, width - 1]), rng.randrange(height // 2, height), 0] = Fill.WINDOW
    grid[column := rng.randrange(1, width - 1), height - 1, 0] = Fill.AIR
    stands = [y for y in range(height) if grid[column, y, 0] == Fill.AIR != grid[column, y - 1, 0]]
    return Course(grid, (column, stands[0]))


def flown_at_random(course, rng, flights):
    """Return the cells that the hero stands in, and the windows that it touches, in some random flights."""
    reached, worlds = set(), {course.start: World(course)}
    for _ in range(flights):
        world, way = rng.choice(list(worlds.values())).fork(), rng.choice(WAYS[1:])
        # It runs for a while, or until some ticks after an edge, and then jumps and steers.
        run, late = rng.randrange(30), rng.randrange(2, 10)
        while (run := run - 1) >= 0 and not 0 < world.hero.coyote <= late < 9:
            world.tick(way)
        hold, turns = rng.choice([99, rng.randrange(1, 25)]), [rng.randrange(70) for _ in range(2)]
        for tick in range(90):
            way = rng.choice(WAYS) if tick in turns else way
            world.tick(way | JUMP * (tick < hold))
            if place := place_of(world):
                break
        if world.won:
            reached.update(course.windows)
        elif place and place.kind is PlaceKind.GROUND:
            world.tick(0)
            if (rested := place_of(world)) == place:
                reached.add(rested[1:3])
                worlds[rested[1:3]] = world
    return reached


def arrives(course, goal):
    replay = fly(course, goal, Budget().check).replay
    if replay is None:
        return False
    world = replayed(course, replay)
    return world.won if goal in course.windows else not world.won and place_of(world)[1:3] == goal


# The seeds from 58 on have a jump that only the search for fine jumps finds.
@pytest.mark.parametrize("seed", [0, 1, 2, 58, 250, 262, 551, 566, *thorough(*range(3, 40), 646)])
def test_a_lane_that_the_hero_can_cross_is_never_refused(seed):
    course = random_lane(seed)
    reached = flown_at_random(course, random.Random(seed), 300)
    assert [goal for goal in sorted(reached) if not arrives(course, goal)] == []


@pytest.mark.parametrize("seed", range(12))
def test_a_tick_of_the_sets_is_a_tick_of_the_real_hero(seed):
    rng, world = random.Random(seed), World(random_lane(seed))
    search, only = FineJumps(world, [], []), Strip(world.terrain).only
    buttons = 0
    for _ in range(600):
        hero = world.hero
        on_ground = hero.vy <= 0 and world.terrain.sweep_down(hero.x, hero.y, 1)[1]
        if hero.released_speed:
            may_jump = hero.vy > -HANG_SPEED and not on_ground
        else:
            may_jump = on_ground or hero.coyote > 1
        after, real, claimed = {}, {}, {}
        for way, jump in product(WAYS, {0, JUMP if may_jump else 0}):
            twin = after[way | jump] = world.fork()
            twin.tick(way | jump)
            key = jump, Height.of(twin.hero)
            real[key] = real.get(key, 0) | only(twin.hero.x, twin.hero.vx)
        for jump, height, states in search.ticked(Height.of(hero), only(hero.x, hero.vx)):
            claimed[jump, height] = states
        assert claimed == real
        buttons = buttons if buttons in after and rng.random() < 0.9 else rng.choice(list(after))
        world = World(world.course) if after[buttons].won else after[buttons]


def test_a_side_level_is_solved_by_a_fine_jump_over_spikes():
    level = courses.course("w..#....## #........# #.#......# ###......# #.......## #^^^^^#g##")
    assert replayed(level, solve_course(level, Budget(), nudge_ticks=0).moves).won
