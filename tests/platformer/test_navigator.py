"""Click to move."""

import random
from dataclasses import replace
from itertools import groupby, pairwise, product

import pytest
from hypothesis import given

from ladderbox.core.pieces import Fill
from ladderbox.platformer.buttons import JUMP, LEFT, RIGHT
from ladderbox.platformer.navigation import navigator as navigation
from ladderbox.platformer.navigation.navigator import Navigator, NavigatorState
from ladderbox.platformer.navigation.places import goal_at, place_of
from ladderbox.platformer.navigation.planner import Graph, Planner
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.world import World
from tests.support.cases import thorough
from tests.support.courses import path, platform, random_course, world
from tests.support.strategies import fewer_examples, seeds


@pytest.mark.parametrize(
    ("picture", "click", "place"),
    [
        ("..... ..... g....", (3.4, 2.5), (3.4, 0)),
        ("..... ##... ..... ..... ....g", (2.3, 4.2), (1.8, 4)),
        ("..... ##... ..... ..... ....g", (2.3, 3.6), (1.8, 4)),
        ("..... ##... ..... ..... ....g", (3.5, 4.2), (3.5, 0)),
        ("..... .###. g###.", (2.5, 0.2), (2.5, 2)),
        ("..... ..... g.#..", (1.95, 0.5), (1.59, 0)),
        ("..... ..... g.#..", (1.5, 1.5), (1.5, 0)),
        ("g.... #~~~# #~~~#", (2.5, 0.5), (2.5, 1)),
        ("g.... ##^##", (2.7, 1.5), (3.2, 1)),
        ("g....", (99, -7), (4.59, 0)),
    ],
)
def test_a_click_snaps_to_a_place_to_stand(picture, click, place):
    goal = goal_at(world(picture).terrain, *click)
    assert (goal.x / TILE, goal.place.row) == pytest.approx(place, abs=0.01)


WALL = "...##. " * 7
JOURNEYS = {
    "steps and a gap": ("........... ......##... ...#..##... g..#^^##...", [], [], (9.5, 0)),
    "planks": ("... === ... === .g.", [], [], (1.5, 4)),
    "down through a plank": (".g. === ... ...", [], [], (1.5, 0)),
    "a ladder": ("... #h# #h# #h# #h# .h. gh.", [], [], (2.5, 6)),
    "down a ladder": ("g.. #h# #h# #h# #h# .h. .h.", [], [], (2.5, 0)),
    "under water": ("g..#... #~~#~~# #~~#~~# #~~~~~#", [], [], (6.5, 3)),
    "a bounce": ("..... " * 2 + "....# " * 4 + "g...# ##b##", [], [], (4.5, 6)),
    "a ferry": (
        "." * 20 + " g" + "." * 19 + " ##" + "." * 16 + "## " + "^" * 20,
        [],
        [platform([2, 1], [16, 1])],
        (19.5, 2),
    ),
    "a lift": ("..... " * 2 + "....# " * 8 + "g...#", [], [platform([2, 0], [2, 8])], (4.5, 9)),
    "double_jump": ("... ... " + "..# " * 3 + "g.#", ["double_jump"], [], (2.5, 4)),
    "wall_jump": ("...... ...... " + WALL + "g..##.", ["wall_jump"], [], (3.5, 8)),
    "wall_climb": (
        "." * 12 + (" " + "." * 11 + "#") * 8 + " g" + "." * 10 + "#",
        ["wall_climb"],
        [],
        (11.5, 9),
    ),
    "roll": ("####### g...... ##^^^##", ["roll"], [], (6.5, 1)),
    "grapple": (
        "........o........o........ "
        + ("." * 26 + " ") * 3
        + "g"
        + "." * 25
        + " ###"
        + "." * 20
        + "### "
        + "^" * 26,
        ["grapple"],
        [],
        (24.5, 2),
    ),
}


@pytest.mark.parametrize("name", JOURNEYS)
def test_it_uses_every_tile_and_ability(name):
    picture, abilities, platforms, (x, y) = JOURNEYS[name]
    moments = path(world(picture, *abilities, platforms=platforms, sky=1), f"goto:{x},{y + 0.5} wait:5")
    assert moments[-1][:2] == pytest.approx((x, y), abs=0.1)
    assert not any(moment.hurt for moment in moments)


@pytest.mark.parametrize("name", ["double_jump", "wall_jump", "roll", *thorough("wall_climb", "grapple")])
def test_without_the_ability_it_stays_put(name):
    picture, _, _, (x, y) = JOURNEYS[name]
    assert path(world(picture, sky=1), f"goto:{x},{y + 0.5}") == []


def test_it_neither_dithers_at_a_step_nor_crawls_off_a_ledge():
    moments = path(world("." * 20 + " ......#####......... g..########.........", sky=3), "goto:19.5,0")
    speeds = [after.x - before.x for before, after in pairwise(moments)]
    assert min(speeds) >= 0
    assert max(len(list(ticks)) for slow, ticks in groupby(speeds, lambda speed: speed < 0.05) if slow) <= 8
    assert len(moments) < 1.2 * 19 / 8 * 60


def test_it_does_not_push_crates_and_stays_put_when_there_is_no_way():
    level = world("#### gc..")
    assert path(level, "goto:3.5,0") == []
    assert level.terrain.grid.find(Fill.CRATE) == [(1, 0, 0)]


def follow(level, navigator, seconds=float("inf")):
    while navigator.busy:
        navigator.plan(seconds)
        level.tick(navigator.buttons())


def test_after_a_knock_or_a_crates_fall_it_plans_again():
    level = world("g........... " + "#" * 12, sky=4)
    navigator = Navigator(level)
    navigator.go(11.5, 1)
    navigator.plan()
    for _ in range(20):
        level.tick(navigator.buttons())
    level.hero.hurt, level.hero.vx, level.hero.vy = 30, -240, 500
    follow(level, navigator)
    assert level.hero.x / TILE == pytest.approx(11.5, abs=0.1)
    assert path(world(".....c...... " + "............ " * 5 + "g..........."), "goto:11.5,0")[-1].x > 11.4


def test_slow_planning_still_catches_a_platform():
    picture, _, platforms, (x, y) = JOURNEYS["a ferry"]
    level = world(picture, platforms=platforms, sky=2)
    navigator = Navigator(level)
    navigator.go(x, y)
    while navigator.busy:
        for _ in range(3 * (navigator.state is NavigatorState.PLANNING)):
            next(navigator._work, None)
        level.tick(navigator.buttons())
        assert not level.hero.hurt
    assert level.hero.x / TILE == pytest.approx(x, abs=0.1)


def test_a_new_click_in_mid_jump_does_not_drop_the_hero_on_spikes():
    level = world("g......... ###^^^####", sky=4)
    navigator = Navigator(level)
    navigator.go(9.5, 1)
    navigator.plan()
    while level.hero.x < 4 * TILE:
        level.tick(navigator.buttons())
    navigator.go(0.5, 1)
    while navigator.busy:
        navigator.plan()
        level.tick(navigator.buttons())
        assert not level.hero.hurt
    assert level.hero.x < TILE


def test_a_plan_has_a_budget(monkeypatch):
    monkeypatch.setattr(navigation, "MOST_TICKS_FLOWN", 100)
    navigator = Navigator(world("g" + "." * 99))
    navigator.go(99, 0)
    navigator.plan()
    assert navigator.state is NavigatorState.NO_ROUTE


def test_the_graph_is_kept():
    level = world("........ ....#... .#..#... g#..#...", sky=1)
    graph, flown = Graph(level), []
    for _ in range(2):
        planner = Planner(level, graph, [], 0)
        list(planner.search())
        flown.append(planner.ticks_flown)
    assert flown[1] < flown[0]


@fewer_examples
@given(seeds)
def test_every_route_offered_arrives_first_time_and_unhurt(seed):
    level, rng = World(random_course(seed)), random.Random(seed)
    for _ in range(150):
        level.tick(0)
    for _ in range(2):
        goal = goal_at(level.terrain, rng.uniform(0, level.course.width), rng.uniform(0, level.course.height))
        if not goal or level.crates.loose or level.hero.hurt:
            continue
        planner = Planner(level, Graph(level), [goal], 500)
        for _ in planner.search():
            if planner.ticks_flown > 5000:
                break
        if planner.found:
            for buttons in planner.found.route():
                level.tick(buttons)
                assert not level.hero.hurt
            assert abs(level.hero.x - goal.x) <= TILE / 10
            assert place_of(level) == goal.place


def brute_force(course):
    """Every place reached by changing buttons each 6 ticks. States that are nearly alike count as one."""
    level, seen, places = World(course), set(), set()
    queue = [level.hero]
    for start in queue:
        for way, jump in product((0, LEFT, RIGHT), (0, JUMP)):
            hero = level.hero = start.copy()
            for _ in range(6):
                level.tick(way | jump)
            state = hero.x // 800, hero.y // 800, hero.vx // 240, hero.vy // 240, jump, hero.coyote > 0
            if state not in seen:
                seen.add(state)
                queue.append(hero)
                places.add(place_of(level))
    return places - {None}


@pytest.mark.parametrize("seed", [1, *thorough(0, *range(2, 10))])
def test_it_finds_what_brute_force_finds(seed):
    course = replace(random_course(seed, marks="#", largest=8, platforms=0), abilities=frozenset())
    for place in brute_force(course):
        end = path(World(course), f"goto:{place.column + 0.5},{place.row + 0.5} wait:1")[-1]
        assert end[:2] == pytest.approx((place.column + 0.5, place.row), abs=0.1)


def test_a_click_is_snapped_again_when_a_crate_lands_on_it():
    assert path(world("..c.... ....... ....... g......"), "goto:2.5,1.2")[-1][:2] == pytest.approx(
        (2.5, 1), abs=0.1
    )


def test_water_under_spikes_is_no_place_to_rest():
    assert goal_at(world("g..^.. ##~~~#").terrain, 3.4, 0.5).place.column != 3


@pytest.mark.parametrize("name", JOURNEYS)
def test_what_one_click_has_learned_never_bars_the_same_journey_again(name):
    picture, abilities, platforms, (x, y) = JOURNEYS[name]
    start = world(picture, *abilities, platforms=platforms, sky=1)
    graph = Graph(start)
    for _ in range(2):
        planner = Planner(start, graph, [goal_at(start.terrain, x, y + 0.5)], nudge_ticks=6000)
        list(planner.search())
        assert planner.found
