"""The bounds of the hero's movement (docs/side-view.md), one by one."""

from itertools import pairwise

import pytest

from ladderbox.core import controller
from ladderbox.core.controller import State
from ladderbox.platformer.buttons import GRAPPLE, JUMP, LEFT, RIGHT
from ladderbox.platformer.tuning import HALF_WIDTH, HEIGHT, TILE
from tests.support.courses import HALF, path, top, world

FLAT = "..g" + "." * 37


def step_up(height, *abilities):
    return world(" ".join(["....##"] * (height - 1) + ["g...##"]), *abilities, sky=5)


def falls(moments):
    return [before.y - after.y for before, after in pairwise(moments)]


def test_it_starts_at_rest_in_the_middle_of_its_tile():
    assert set(path(world(FLAT), "wait:5")) == {(2.5, 0, "idle", False)}


def test_the_hero_takes_its_state_from_the_controller(monkeypatch):
    monkeypatch.setattr(controller, "next_state", lambda *_: State.IDLE)
    assert path(world(FLAT, sky=4), "right+jump:20")[-1] == (2.5, 0, "idle", False)


def test_the_body_fits_one_tile_gaps():
    assert pytest.approx(0.8, abs=0.03) == 2 * HALF
    assert HEIGHT / TILE == 0.8
    assert path(world(".#### g...."), "right:60")[-1].x > 4
    assert path(world("g.. #.# #.#"), "right:40")[-1].y == 0


def test_it_runs_8_tiles_a_second_after_6_ticks():
    moments = path(world(FLAT), "right:66")
    assert moments[65].x - moments[5].x == pytest.approx(8)
    assert moments[5].x - moments[4].x == pytest.approx(8 / 60)
    assert moments[4].x - moments[3].x < 7 / 60
    assert {moment.state for moment in moments} == {"move"}


def test_it_steers_in_the_air():
    moments = path(world(FLAT, sky=4), "jump:5 right+jump:12 left+jump:20")
    assert moments[-1].y > 0
    assert moments[-1].x < moments[16].x > 3.5


def test_a_held_jump():
    moments = path(world(FLAT, sky=4), "jump:70")
    assert 2.3 <= top(moments) <= 2.45
    assert [state for state, _ in pairwise([m.state for m in moments] + [""]) if state != _] == [
        "jump",
        "fall",
        "idle",
    ]


@pytest.mark.parametrize("ticks", [1, 3, 5])
def test_a_tapped_jump(ticks):
    assert 0.25 < top(path(world(FLAT, sky=4), f"jump:{ticks} wait:60")) <= 1.2


def test_it_mounts_a_step_two_high_and_not_three():
    assert path(step_up(2), "right:30 right+jump:60")[-1].y == 2
    assert path(step_up(3), "right:30 right+jump:60")[-1].y == 0


@pytest.mark.parametrize(
    ("picture", "won"), [(".w .# .# g#", True), ("w . . g", True), (".w .# .# .# g#", False)]
)
def test_it_touches_a_window_three_above_its_footing(picture, won):
    level = world(picture, sky=2)
    path(level, "right+jump:60")
    assert level.won is won


def test_gravity_eases_at_the_top_and_fall_speed_is_capped():
    pulls = [after - before for before, after in pairwise(falls(path(world(FLAT, sky=4), "jump:40")))]
    assert pulls[21] < 0.6 * pulls[5]
    speeds = falls(path(world("g " + ". " * 40), "wait:100"))
    assert speeds[40] == pytest.approx(speeds[-1]) == pytest.approx(max(speeds))


@pytest.mark.parametrize(("late", "jumps"), [(0, True), (6, True), (10, False)])
def test_coyote_time(late, jumps):
    level = world("g....... " + "##...... " * 9, sky=4)
    while path(level, "right:1")[0].state != "fall":
        pass
    assert (path(level, f"right:{late} jump:1")[-1].state == "jump") is jumps


def test_coyote_time_is_no_second_jump():
    assert top(path(world(FLAT, sky=6), "jump:2 wait:1 jump:14")) < 1


@pytest.mark.parametrize(("early", "jumps"), [(1, True), (6, True), (10, False)])
def test_the_jump_buffer(early, jumps):
    picture = "g . . . . ."
    landing = [moment.y for moment in path(world(picture), "wait:60")].index(0) + 1
    moments = path(world(picture), f"wait:{landing - early - 1} jump:{early + 5}")
    assert (moments[-1].y > 0) is jumps


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(("clip", "nudged"), [(0.05, True), (0.3, True), (0.35, False)])
def test_ceiling_corners(side, clip, nudged):
    level = world("#.# .g.", sky=4)
    level.hero.x += side * round((0.5 - HALF + clip) * TILE)
    assert (top(path(level, "jump:30")) > 2) is nudged


def test_a_double_jump_clears_4_and_never_5():
    assert path(step_up(4, "double_jump"), "right:30 right+jump:22 right:1 right+jump:60")[-1].y == 4
    tries = [f"jump:{ticks} wait:1 jump:25 wait:1 jump:25" for ticks in range(1, 45)]
    assert max(top(path(world(FLAT, "double_jump", sky=9), replay)[:70]) for replay in tries) < 5


def test_the_double_jump_comes_back_on_landing():
    level = world(FLAT, "double_jump", sky=9)
    for _ in range(2):
        assert top(path(level, "jump:22 wait:1 jump:80 wait:1")) > 4


def test_a_wall_slide_halves_the_fall():
    def fastest(*abilities):
        return max(falls(path(world("g " + ". " * 40, *abilities), "left:90")))

    assert 0 < fastest("wall_slide") <= fastest() / 2


def scramble(level, next_way, hold=25, ticks=600):
    """Press towards a wall, and jump at each touch of it. Return the heights of those jumps."""
    way, heights, held = LEFT, [], 0
    for _ in range(ticks):
        touching = level.terrain.sweep_across(level.hero.x, level.hero.y, -1 if way == LEFT else 1)[1]
        if touching and not level.hero.held & JUMP:
            heights.append(level.hero.y / TILE)
            way, held = next_way(way), hold
        held = 0 if touching and level.hero.held & JUMP and held < hold - 2 else held
        level.tick(way | (JUMP if held else 0))
        held = max(0, held - 1)
    return heights


@pytest.mark.parametrize("hold", [5, 15, 25, 40])
def test_a_wall_jump_cannot_climb_one_wall(hold):
    level = world("g" + "." * 19 + (" " + "." * 20) * 40, "wall_jump", sky=9)
    heights = scramble(level, lambda way: way, hold, 250)
    assert len(heights) > 3
    assert heights == sorted(heights, reverse=True)


def test_a_wall_jump_climbs_between_walls_3_apart():
    assert max(scramble(world("g..", "wall_jump", sky=40), lambda way: way ^ LEFT ^ RIGHT)) > 20


def test_a_wall_climb_kicks_away_and_climbs_one_wall():
    assert max(scramble(world("g" + "." * 19, "wall_climb", sky=40), lambda way: way)) > 20
    assert path(world("g... .... .... ....", "wall_climb", sky=4), "left:5 left+jump:4")[-1].x > HALF + 0.2


@pytest.mark.parametrize(("wall", "jumps"), [("#", True), ("^", False)])
def test_there_is_no_wall_jump_off_spikes(wall, jumps):
    level = world(f"{wall}g. " + f"{wall}.. " * 4, "wall_jump", sky=4)
    level.hero.x = TILE + HALF_WIDTH + 100
    moments = path(level, "wait:2 jump:5")
    assert (moments[-1].state == "jump") == jumps
    assert not any(moment.hurt for moment in moments)


def test_a_roll_goes_3_tiles_over_spikes():
    moments = path(world(".g..... ##^^###", "roll"), "roll:1 wait:40")
    assert moments[-1].x - 1.5 == pytest.approx(3, abs=0.2)
    assert not any(moment.hurt for moment in moments)
    assert path(world(".g..... ##^^###"), "roll:1 wait:40")[-1].x == 1.5


def test_a_roll_ends_within_half_a_second_even_against_a_wall():
    assert path(world("g#", "roll", sky=4), "roll:29 roll+jump:1")[-1].state == "jump"


def test_rolls_cannot_be_chained_over_spikes():
    moments = path(world("g" + "." * 12 + " #" + "^" * 11 + "#", "roll"), "right+roll:1 right:1 " * 60)
    assert max(moment.x for moment in moments) < 5


SWING = "......o...... ............. ............. ..g.......... " + "............. " * 6


def test_the_grapple_swings_like_a_pendulum():
    moments = path(world(SWING, "grapple", sky=3), "grapple:300")
    lengths = [((m.x - 6.5) ** 2 + (m.y + 0.4 - 9.5) ** 2) ** 0.5 for m in moments]
    assert lengths == pytest.approx([lengths[0]] * 300, abs=0.01)
    assert max(moment.x for moment in moments) > 10
    assert min(moment.x for moment in moments[100:]) < 3.5


def test_the_grapple_reels_and_letting_go_keeps_the_speed():
    assert path(world(SWING, "grapple"), "grapple+up:200 grapple:100")[-1].y > 7
    moments = path(world(SWING, "grapple"), "grapple:34 wait:10")
    assert moments[-1].x - moments[-2].x == pytest.approx(moments[33].x - moments[32].x)
    assert moments[-1].x - moments[-2].x > 8 / 60


@pytest.mark.parametrize(
    ("picture", "aim", "anchor"),
    [
        ("o...@ ..... ..g..", None, (4, 2)),
        ("o...@ ..... ..g..", (0, 2), (0, 2)),
        ("o...@ ...#. ..g..", None, (0, 2)),
        ("g......o", None, None),
        ("g....o.", None, (5, 0)),
    ],
)
def test_the_grapple_takes_the_best_anchor_in_sight_or_the_one_pointed_at(picture, aim, anchor):
    level = world(picture, "grapple")
    level.tick(GRAPPLE, aim)
    assert level.hero.anchor == anchor
