"""What the hero and the navigator promise in any level, however small and crowded."""

import json
from collections import Counter
from itertools import groupby

import numpy as np
import pytest

import ladderbox
from ladderbox.platformer.buttons import RIGHT
from ladderbox.platformer.navigation.navigator import Navigator
from ladderbox.platformer.tuning import TILE
from ladderbox.scene.offline.side_pictures import OfflineSideRenderer
from ladderbox.scene.themes import theme_named
from tests.support.commands import run
from tests.support.courses import course, document, path, platform, top, world
from tests.support.promises import check_crowded_hero, check_hero, check_navigator


def level(picture, *abilities, **more):
    return ladderbox.loads(json.dumps(document(picture, *abilities, **more)))


def spells(moments, hurt):
    """The lengths of the unbroken spells with control, or without it."""
    return [len(list(ticks)) for key, ticks in groupby(moment.hurt for moment in moments) if key == hurt]


def test_the_hero_keeps_its_promises_in_crowded_levels(rounds):
    seen = sum((check_crowded_hero(seed, 300) for seed in range(rounds(50, 100))), Counter())
    assert seen["hits"] > rounds(100, 200)


def test_the_navigator_keeps_its_promises_in_crowded_levels(rounds):
    seen = sum((check_navigator(seed, 40) for seed in range(rounds(40, 80))), Counter())
    assert min(seen["routes"], seen["clicks"]) > rounds(7, 15)


@pytest.mark.parametrize("picture", ["w.....g.ccc.w", "w.....g.cc..w", "w.....g.#...w"])
def test_a_crushed_hero_stays_between_the_platform_and_what_it_was_crushed_against(picture):
    corridor = world(picture, platforms=[platform([1, 0], [5, 0], width=4, speed=5)])
    moments = path(corridor, "wait:70 right:200")
    assert any(moment.hurt for moment in moments)
    assert 6 < min(moment.x for moment in moments) < max(moment.x for moment in moments) < 8


def test_a_crushed_hero_is_put_on_its_own_side_when_there_is_room():
    press = world("#.... #.... #.... ...g.", platforms=[platform([1, 3], [1, 0], width=4)])
    assert next(moment for moment in path(press, "wait:60") if moment.hurt)[:2] == (0.5, 0)


def test_platforms_turn_back_from_a_hero_that_is_walled_in():
    cell = course("..#. .#g# ..#.", platforms=[platform([0, 1], [3, 1], width=1, speed=6)])
    assert check_hero(cell, [0] * 300)["hits"] > 1


def test_a_hero_sent_back_to_a_start_over_spikes_can_steer_as_at_first():
    picture = "g..... ...... ...... ...... .....w ^^####"
    for ticks in range(60, 160, 9):
        falling = world(picture)
        path(falling, f"wait:{ticks} right:200")
        assert falling.won


def test_a_hero_that_starts_on_spikes_gets_to_stand_there_but_not_on_the_next_ones():
    moments = path(world("g...w ^####"), "wait:300")
    assert spells(moments, hurt=False)[-1] > 200
    assert level("g...w ^####")._wins("right:120")
    assert not level("g.....w ^^^^^^#")._wins("right:900")


@pytest.mark.parametrize(
    ("picture", "platforms"),
    [("^^^ ... .g. bbb", []), ("^g^ ^.^ ^^^", []), ("..g", [platform([0, 0], [2, 0], width=1, speed=20)])],
)
def test_control_comes_back_within_two_seconds_and_at_times_for_a_whole_second(picture, platforms):
    moments = path(world(picture, platforms=platforms), "wait:600")
    assert max(spells(moments, hurt=True)) <= 120
    assert max(spells(moments[300:], hurt=False)) >= 60


def test_spikes_at_the_foot_of_a_ladder_are_not_safe_ground():
    ladder = world("gh #h #h #^")
    ladder.hero.x, ladder.hero.y = 3 * TILE // 2, TILE
    path(ladder, "up:1")
    assert ladder.hero.safe == (TILE // 2, 3 * TILE)


@pytest.mark.parametrize(
    ("picture", "platforms", "unsafe"),
    [
        ("g.w ^##", [], True),
        ("g.. " + "... " * 60 + "..w ^##", [], True),
        ("w#..g", [platform([2, 0], [4, 0], width=1)], True),
        ("g.w ~## ^##", [], False),
        ("g.w ... ^^^", [platform([0, 1], [1, 1])], False),
    ],
)
def test_check_remarks_on_an_unsafe_start(picture, platforms, unsafe, tmp_path):
    file = tmp_path / "level.json"
    file.write_text(json.dumps(document(picture, platforms=platforms)))
    (checked,) = json.loads(run("check", file, "--json").out)
    assert any("start is unsafe" in remark for remark in checked["remarks"]) is unsafe
    assert checked["status"] == ("gave_up" if "#.." in picture else "ok")


@pytest.mark.parametrize("pool", ["~~h~~~", "~hhh~~", "~~~hhh"])
def test_a_ladder_with_water_beside_it_is_under_water(pool):
    def swim(row):
        return path(world("g...... " + f"#{row} " * 4, sky=1), "right:8 wait:90 right:70 wait:40")

    assert swim(pool) == swim("~~~~~~")


def test_a_ladder_under_water_can_be_climbed_and_a_jump_from_it_is_a_stroke():
    pool = world("g.. " + "#h~ " * 8, sky=1)
    hanging = path(pool, "right:10 wait:9 down:80 wait:30")
    assert hanging[-1].y == hanging[-30].y < 2
    assert 0 < top(path(pool, "jump:15")) - hanging[-1].y < 1.3


def test_a_ladder_under_water_is_drawn_so():
    def blue_behind_the_ladder(row):
        picture = OfflineSideRenderer(world(f"g.... {row} {row} {row}"), theme_named(""), (140, 120)).still()
        red, _, blue = np.array(picture.convert("RGB"))[62:78, 64:76].mean(axis=(0, 1))
        return blue > red

    assert blue_behind_the_ladder("~~h~~")
    assert not blue_behind_the_ladder("~.h.~")


@pytest.mark.parametrize(
    ("picture", "x", "y"),
    [
        ("g..#... #~~#~~# #~~#~~# #~~h~~#", 6.5, 3),
        ("g..#... #~~#~~# #~h#h~# #~hhh~#", 6.5, 3),
        ("g.#... #h#... #h#### #h#~~# #h~~~#", 4.5, 1.47),
        ("g.#... ~~#h## ~~#h## ~~#h## ~~~h## ~~~h##", 5.5, 5),
    ],
)
def test_the_navigator_gets_past_ladders_under_water(picture, x, y):
    end = path(world(picture), f"goto:{x},{y + 0.1} wait:60")[-1]
    assert (end.x, end.y) == pytest.approx((x, y), abs=0.7)


@pytest.mark.parametrize(
    ("picture", "platforms"),
    [
        (".c.g ...w", []),
        ("w# .# g#", [platform([0, 1], [0, 0], width=1, speed=20)]),
        ("c.... ..... .w.g.", [platform([4, 0], [1, 0], width=1, speed=20)]),
        ("...c.. " + "...... " * 3 + "g....w ^#####", []),
        ("c#.... " + ".#.... " * 9 + ".#..gw ######", [platform([2, 1], [4, 1], width=1, speed=20)]),
    ],
)
def test_a_level_is_solved_whatever_befalls_the_hero_while_crates_settle(picture, platforms):
    settling = level(picture, platforms=platforms)
    result = ladderbox.solve(settling)
    assert result.status == "solved"
    assert settling._wins(result.moves)


def test_a_click_just_before_a_win_does_not_raise():
    falling = world("g . . w")
    path(falling, "goto:0.5,0.5")
    assert falling.won


def test_planning_does_not_push_a_crate():
    rolling = world("gc...", "roll")
    rolling.tick(RIGHT)
    path(rolling, "roll:1")
    before = rolling.terrain.grid.copy()
    navigator = Navigator(rolling)
    navigator.go(0.5, 0)
    navigator.plan()
    assert rolling.terrain.grid == before
