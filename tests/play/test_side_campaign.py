"""The side levels of the house, and those of the Caves pack, are what they claim to be.

That a level cannot be won means here that the navigator, which is all that a click has, finds no way.
"""

import re
from collections import Counter
from dataclasses import replace

import pytest

import ladderbox
from ladderbox.bundle import PUZZLES
from ladderbox.core.checks import unchecked
from ladderbox.editing import side_edits
from ladderbox.levels.world_map import read_map
from ladderbox.platformer import tiles
from ladderbox.platformer.course import Ability
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.navigation.navigator import NavigatorState
from ladderbox.platformer.navigation.places import Goal, Place, PlaceKind, goal_at
from ladderbox.platformer.navigation.planner import Graph, Planner
from ladderbox.platformer.navigation.pushing import Push
from ladderbox.platformer.replay import parse_replay, play
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.world import World
from ladderbox.play.side_game import SideGame
from ladderbox.search.budget import Budget
from ladderbox.search.pushes import PushSearch
from ladderbox.search.routes import solve_course
from tests.support import bundled
from tests.support.cases import thorough

ON_THE_PATH = [(floor, ladderbox.load(stop.file)) for floor in read_map(PUZZLES) for stop in floor.path]
HOUSE = {level.title: level for _, level in ON_THE_PATH if level.mode == "side"}
FIRST_LESSON = bundled.at_least(11, HOUSE)[0]
# Each ability is needed in two levels, and one of the two is quick to search.
QUICK_NEEDS = [
    ("High and dry", Ability.GRAPPLE),
    ("One too many", Ability.ROLL),
    ("Stopgap", Ability.DOUBLE_JUMP),
    ("Book drop", Ability.WALL_SLIDE),
    ("Bookends", Ability.WALL_JUMP),
    ("Bottom of the pile", Ability.WALL_CLIMB),
]
OTHER_NEEDS = [
    ("Chandeliers", Ability.GRAPPLE),
    ("There and back", Ability.ROLL),
    ("There and back", Ability.DOUBLE_JUMP),
    ("Bath toys", Ability.WALL_SLIDE),
    ("There and back", Ability.WALL_JUMP),
    ("High and dry", Ability.WALL_CLIMB),
]
NEEDS = QUICK_NEEDS + OTHER_NEEDS
# What a note must say, in the first level that has each of these.
WORDS = {
    tiles.CRATE: "crate",
    tiles.ONE_WAY: "plank",
    tiles.SPIKES: "spikes",
    tiles.BOUNCY: "bouncy",
    tiles.WATER: "water",
    tiles.LADDER: "ladder",
    tiles.GRAPPLE_RING: "ring",
    Ability.DOUBLE_JUMP: "double jump",
    Ability.WALL_SLIDE: "slide",
    Ability.WALL_JUMP: "wall jump",
    Ability.WALL_CLIMB: "climb",
    Ability.ROLL: "roll",
    Ability.GRAPPLE: "grapple",
}
# What each level of the Caves cannot be won without.
CAVES = {
    "Wide awake": [tiles.LADDER, tiles.ONE_WAY],
    "Push and shove": [tiles.CRATE],
    "Spring fever": [tiles.BOUNCY],
    "In at the deep end": [tiles.WATER],
    "Mind the gap": [tiles.PLATFORM],
    "Second wind": [Ability.DOUBLE_JUMP],
    "Easy does it": [Ability.WALL_SLIDE],
    "Chimney sweep": [Ability.WALL_JUMP],
    "One wall": [Ability.WALL_CLIMB],
    "Tuck and roll": [Ability.ROLL],
    "Swing shift": [tiles.GRAPPLE_BLOCK, tiles.GRAPPLE_RING],
}
QUICK_CAVES = "Wide awake", "Spring fever", "Second wind", "One wall"


def windows_of(course):
    return [Goal(Place(PlaceKind.WINDOW, *window)) for window in course.windows]


def pushes_of(level):
    """Return the pushes of a level's stored solution."""
    world, pushes = World(level.start), []
    for _ in play(world, parse_replay(level.solution)):
        if world.crates.pushes > len(pushes):
            hero = world.hero
            pushes.append(Push(hero.x // TILE + hero.facing, hero.y // TILE, hero.facing))
    return pushes


def finds_a_way(world, goals, nudge_ticks=0):
    """Return whether the navigator reaches a goal with no crate moved. Nudges bring in its last resorts."""
    planner = Planner(world, Graph(world), goals, nudge_ticks, fine_jumps=nudge_ticks > 0)
    list(planner.search())
    return planner.found is not None


def follows_the_solution(level, abilities):
    """Return whether the navigator gets from each push of the stored solution to the next, and then out."""
    course = replace(level.start, abilities=abilities)
    world = World(course)
    for column, row, way in pushes_of(level):
        if not finds_a_way(world, [goal_at(world.terrain, column - way + 0.5, row)]):
            return False
        world.hero = Hero.standing_in((column - way, row))
        world.crates.push((column, row, 0), way, world.time)
        while world.crates.loose:
            world.tick(0)
    return finds_a_way(world, windows_of(course))


def test_each_has_its_floors_look_and_a_hint():
    assert all(
        level.theme == floor.theme and level.hint for floor, level in ON_THE_PATH if level.title in HOUSE
    )


def test_a_tile_or_an_ability_is_explained_where_it_is_first_met():
    known = {tiles.AIR, tiles.STONE, tiles.START, tiles.WINDOW}
    for level in HOUSE.values():
        met = {tiles.BY_MARK[mark] for row in level.rows for mark in row} | level.start.abilities
        assert [WORDS[new] for new in met - known if WORDS[new] not in level.note.lower()] == []
        known |= met


@pytest.mark.parametrize("title", HOUSE)
def test_a_mouse_alone_wins_it_and_sees_all_of_it_at_once(start, title):
    level, game = HOUSE[title], start("play", bundled.file(title))
    for corner in (0, 0), (level.start.width, level.start.height):
        game.pixel_of_tile(*corner)
    for column, row, way in pushes_of(level):
        if (game.screen.game.world.hero.x / TILE - column - 0.5) * way > 0:
            game.click_tile(column - way + 0.5, row + 0.5)
        game.click_tile(column + 0.5, row + 0.5)
    [(x, y)] = level.start.windows
    game.click_tile(x + 0.5, y + 0.5)
    game.expect(card="Win")


@pytest.mark.parametrize(
    ("title", "clicks", "pushes"),
    [
        ("One too many", [(8, 6)] * 3, 3),
        ("Book drop", [(12, 11)] * 2 + [(6, 11)] + [(7, 11)] * 3 + [(10, 3)] * 2, 6),
        ("Bookends", [(11, 3)] * 4 + [(5, 3)] + [(7, 5)] * 2 + [(9, 4)] * 4, 10),
        ("High and dry", [(5, 10)] + [(12, 4)] * 2 + [(5, 10)], 2),
    ],
)
def test_the_obvious_clicks_spring_its_trap(start, title, clicks, pushes):
    game = start("play", bundled.file(title))
    for x, y in [*clicks, *HOUSE[title].start.windows]:
        game.click_tile(x + 0.5, y + 0.5)
    game.expect_text("No route found")
    assert game.screen.game.world.crates.pushes == pushes


def test_a_click_that_swings_cannot_serve_is_soon_refused():
    game = SideGame(HOUSE["Chandeliers"].start)
    [(x, y)] = game.course.windows
    game.click(x + 0.5, y + 0.5)
    game.navigator.plan(check=(pieces := []).append)
    assert game.navigator.state is NavigatorState.NO_ROUTE
    assert len(pieces) < 2500


@pytest.mark.parametrize("title", HOUSE)
def test_a_notice_hides_none_of_it(start, title):
    game = start("play", bundled.file(title))
    game.keys("H")
    lines = game.app.graphics.readout.lines
    assert "Hint" in [line.words for line in lines]
    view = game.screen._view()
    assert min(line.baseline for line in lines) > view.bottom + view.height + 4


def test_the_notes_serve_a_mouse_and_the_first_gives_the_goal():
    assert "window" in HOUSE[FIRST_LESSON].note
    for level in HOUSE.values():
        assert "click" in level.note.lower() or not re.search(r"\b(press|hold|lean)", level.note.lower())


@pytest.mark.parametrize(
    "title", [*(title for title in HOUSE if title != "Chandeliers"), *thorough("Chandeliers")]
)
def test_only_the_first_lesson_is_won_without_moving_a_crate(title, rounds):
    course = HOUSE[title].start
    assert finds_a_way(World(course), windows_of(course), rounds(0, 120_000)) == (title == FIRST_LESSON)


def test_every_ability_is_needed_twice():
    assert Counter(ability for _, ability in NEEDS) >= Counter([*Ability] * 2)


@pytest.mark.parametrize(
    ("title", "ability"),
    [*QUICK_NEEDS, *(pytest.param(*each, marks=pytest.mark.thorough) for each in OTHER_NEEDS)],
)
def test_the_solution_cannot_be_followed_without_the_ability(title, ability):
    level = HOUSE[title]
    assert follows_the_solution(level, level.start.abilities)
    assert not follows_the_solution(level, level.start.abilities - {ability})


@pytest.mark.thorough
@pytest.mark.parametrize(("title", "ability"), NEEDS)
def test_no_arrangement_of_the_crates_does_without_the_ability(title, ability):
    course = side_edits.with_ability(HOUSE[title], ability, False).start
    # With this many ticks, the search ends only when it has run out of arrangements.
    list((search := PushSearch(course, windows_of(course), 10**12, unchecked)).run())
    assert search.route is None


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("title", "lesson"), [(title, lesson) for title, lessons in CAVES.items() for lesson in lessons]
)
def test_a_cave_needs_what_it_teaches(title, lesson):
    level = bundled.level(title)
    if isinstance(lesson, Ability):
        level = side_edits.with_ability(level, lesson, False)
    elif lesson is tiles.PLATFORM:
        level = replace(level, start=replace(level.start, platforms=()))
    else:
        spots = [cell[:2] for cell in level.start.grid.find(lesson.code)]
        solid = lesson.solid and lesson is not tiles.CRATE
        level = side_edits.painted(level, spots, tiles.STONE if solid else tiles.AIR)
    assert solve_course(level.start, Budget(), 20_000).moves is None


@pytest.mark.parametrize("title", [*QUICK_CAVES, *thorough(*sorted(CAVES.keys() - QUICK_CAVES))])
def test_with_what_it_teaches_the_same_search_finds_a_route(title):
    assert solve_course(
        bundled.level(title).start, Budget(), 60_000 if title == "Push and shove" else 20_000
    ).moves
