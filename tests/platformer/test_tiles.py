"""Each kind of tile, being hurt, moving platforms, and the faults that platformers are prone to."""

from itertools import pairwise

import pytest
from hypothesis import given

from ladderbox.core.pieces import Fill
from ladderbox.platformer.platforms import PlatformState
from ladderbox.platformer.tiles import TILES
from ladderbox.platformer.tuning import HALF_WIDTH, HEIGHT, TILE
from ladderbox.platformer.world import World
from tests.support.courses import HALF, path, platform, random_buttons, random_course, top, world
from tests.support.strategies import seeds


def crates(level):
    return [cell[:2] for cell in level.terrain.grid.find(Fill.CRATE)]


def test_leaning_12_ticks_pushes_a_crate_one_cell_and_it_falls():
    level = world("gc.. ##.. ##..")
    while level.hero.x / TILE < 1 - HALF - 1e-9:
        path(level, "right:1")
    path(level, "right:11")
    assert crates(level) == [(1, 2)]
    path(level, "right:1")
    assert crates(level) == [(2, 2)]
    path(level, "wait:30")
    assert crates(level) == [(2, 0)]


def test_a_crate_needs_a_free_cell_and_a_push_from_the_ground():
    for picture, replay in [("gcc.", "right:60"), ("gc#.", "right:60"), (".c. .c. .c. g#.", "right+jump:38")]:
        level = world(picture, sky=3)
        before = crates(level)
        path(level, replay)
        assert crates(level) == before


def test_stacked_crates_ride_or_are_swept_off():
    level = world(".c#. .c.. gc..")
    path(level, "right:15 wait:30")
    assert crates(level) == [(1, 0), (2, 0), (2, 1)]


def test_a_falling_crate_waits_on_the_heros_head():
    level = world("c. .. .. g.")
    path(level, "wait:40")
    assert crates(level) == [(0, 1)]
    path(level, "right:30")
    assert crates(level) == [(0, 0)]


def test_one_way_platforms():
    level = world("= g", sky=4)
    assert path(level, "jump:70")[-1][1:3] == (2, "idle")
    assert path(level, "down:2 wait:40")[-1].y == 0


def test_no_popping_up_while_crossing_a_one_way_platform():
    assert top(path(world("g.===..", sky=2), "right:60")) == 0
    under = path(world("= . g", sky=4), "jump:70")
    assert under == path(world(". . g", sky=4), "jump:70")


@pytest.mark.parametrize("held", ["", "+jump"])
@pytest.mark.parametrize(("ledge", "reached"), [(5, True), (6, False)])
def test_a_bounce_reaches_a_ledge_5_up_and_not_6(held, ledge, reached):
    level = world(".# " * (ledge - 1) + "g# b#", sky=4)
    moments = path(level, f"right{held}:200")
    assert (moments[-1].y == ledge + 1) is reached


POOL = "g.......... #~~~~~~~~~# #~~~~~~~~~# #~~~~~~~~~# #~~~~~~~~~#"


def test_water_is_slow_and_buoyant():
    level = world(POOL, sky=2)
    floating = path(level, "right:20 wait:200")[-1]
    assert (3 < floating.y < 4, floating.state) == (True, "idle")
    assert path(level, "right:30")[-1].x - floating.x < 2.2
    assert path(level, "down:120")[-1].y == 0
    assert path(level, "wait:200")[-1].y == floating.y


def test_jump_swims_up():
    def rise(replay):
        return path(world(POOL, sky=2), f"right:20 down:150 {replay}")[-1].y

    assert rise("jump:5 wait:5 " * 3) > 2 * rise("wait:30")


@pytest.mark.parametrize("ticks", [1, 30])
def test_a_jump_at_the_surface_clears_a_bank_one_high(ticks):
    assert path(world("g.## ~~## ~~##", sky=3), f"wait:120 right:40 right+jump:{ticks} right:60")[-1].y == 3


def test_ladders():
    level = world(".h. .h. .h. gh.", sky=2)
    hanging = path(level, "right:9 up:20 wait:30")
    assert hanging[-1] == (1.5, hanging[-30].y, "idle", False)
    assert hanging[-1].y > 1
    moments = path(level, "up:80 wait:10")
    assert top(moments) == moments[-1].y == 4
    assert path(level, "down:20 wait:20")[-1].y == pytest.approx(4 - 20 / 12)
    assert path(level, "down:60")[-1].y == 0
    assert path(level, "up:12 right+jump:15")[-1].y > 2.5


def first_hurt(moments):
    return next(index for index, moment in enumerate(moments) if moment.hurt)


@pytest.mark.parametrize(
    ("picture", "replay", "across", "up"),
    [
        ("...g.^...", "right:14", -1, 1),
        ("...^.g...", "left:14", 1, 1),
        ("..g...... ####^####", "right:16", -1, 1),
        ("......g.. ####^####", "left:16", 1, 1),
        ("....g.... ......... ####^####", "wait:1", -1, 1),
        ("....^.... ......... ....g....", "jump:12", 0, -1),
    ],
)
def test_knockback_is_away_from_the_face_touched_wherever_the_level_lies(picture, replay, across, up):
    moments = path(world(picture, sky=3), replay + " wait:40")
    hit, after = moments[first_hurt(moments)], moments[first_hurt(moments) + 4]
    assert ((after.x > hit.x) - (after.x < hit.x), (after.y > hit.y) - (after.y < hit.y)) == (across, up)

    moved = " ".join(["#" * 700 + row for row in ["." * 9] * 3 + picture.split()] + ["#" * 709] * 90)
    elsewhere = path(world(moved), replay + " wait:40")
    assert [(m.x - 700, m.y - 90) for m in elsewhere] == [pytest.approx((m.x, m.y)) for m in moments]


def test_being_hurt_takes_control_for_half_a_second_and_the_line():
    still, struggling = (
        path(world("....g^", sky=3), f"right:4 {then}:28") for then in ("wait", "right+jump")
    )
    assert still == struggling
    assert sum(moment.hurt for moment in path(world("....g^", sky=3), "right:4 wait:60")) == 30
    level = world("..o. .... g..^ #...", "grapple")
    while not level.hero.hurt and level.time < 200:
        path(level, "right+grapple:1")
    assert (level.hero.hurt > 0, level.hero.anchor) == (True, None)


@pytest.mark.parametrize("turn", ["right", "left", "right+jump"])
def test_spikes_cannot_be_crossed_by_being_hurt(turn):
    level = world("g" + "." * 13 + " ##" + "^" * 10 + "##", sky=5)
    moments = path(level, f"right:14 right+jump:34 {turn}:14 wait:40")
    assert (moments[-1].x < 2.4, moments[-1].y) == (True, 1)
    assert max(moment.x for moment in moments) < 11


def offsets(level, replay):
    """Where the hero is on the first platform, tick by tick."""
    for _ in range(int(replay.split(":")[1])):
        path(level, replay.split(":")[0] + ":1")
        x, y = level.course.platforms[0].at(level.time)
        yield level.hero.x - x, level.hero.y - y


ROOM = "........... ........... ........... .g......... ........... ..........."


@pytest.mark.parametrize("to", [[7, 1], [1, 4], [1, 0], [6.3, 3.7]])
@pytest.mark.parametrize("speed", [1, 3, 14])
def test_no_sliding_floating_or_sinking_on_a_platform(to, speed):
    level = world(ROOM, sky=4, platforms=[platform([1, 1], to, speed=speed)])
    assert set(offsets(level, "wait:400")) == {(TILE // 2, TILE)}
    assert level.hero.state == "idle"


def test_astride_two_platforms():
    together = [platform([0.5, 1], [5.5, 3], width=1), platform([1.5, 1], [6.5, 3], width=1)]
    assert set(offsets(world(ROOM, sky=4, platforms=together), "wait:300")) == {(TILE, TILE)}
    parting = [platform([0.5, 1], [0.5, 4], width=1), platform([1.5, 1], [1.5, 0], width=1)]
    assert set(offsets(world(ROOM, sky=4, platforms=parting), "wait:100")) == {(TILE, TILE)}


def test_a_jump_inherits_the_platforms_speed():
    level = world(ROOM, sky=4, platforms=[platform([1, 1], [9, 1])])
    path(level, "wait:5")
    assert list(offsets(level, "jump:60"))[-1] == pytest.approx((TILE // 2, TILE), abs=200)
    lift = world(ROOM, sky=14, platforms=[platform([1, 1], [1, 12])])
    moments = path(lift, "wait:5 jump:40")
    assert top(moments) - moments[4].y > 3


@pytest.mark.parametrize("tick", [*range(56, 65), *range(116, 125)])
def test_no_jump_is_lost_as_a_lift_turns_round(tick):
    moments = path(world(ROOM, sky=9, platforms=[platform([1, 1], [1, 4])]), f"wait:{tick} jump:30")
    assert top(moments[tick:]) - moments[tick - 1].y > 2.25


def test_a_platform_pushes_and_then_crushes():
    moments = path(world("....g..", sky=1, platforms=[platform([0, 0], [5, 0])]), "wait:110")
    crushed = first_hurt(moments)
    assert moments[crushed - 1].x > 6.5
    assert not any(moment.hurt for moment in moments[:crushed])


def test_a_crushed_hero_goes_back_to_the_last_safe_ground():
    level = world("..... ..... ..... g.... ##...", platforms=[platform([2, 0], [2, 4], speed=1)])
    moments = path(level, "right:8 right+jump:12 wait:220")
    assert moments[first_hurt(moments)][:2] == (1.5, 1)


def test_no_snagging_on_seams():
    floor = path(world("g" + "." * 29 + " " + "#c@=" * 7 + "##"), "right:200")
    assert {round((b.x - a.x) * 60) for a, b in pairwise(floor[5:])} == {8}
    shaft = "g# " + ".# " * 20
    assert [m.y for m in path(world(shaft), "right:80")] == [m.y for m in path(world(shaft), "wait:80")]


def test_no_tunnelling_at_speed():
    assert path(world("g " + ". " * 200 + "= ."), "wait:800")[-1].y == 2
    level = world("g...#...")
    level.hero.vx = 20 * TILE
    assert path(level, "wait:1")[0].x == 4 - HALF


def test_pushing_at_a_ledge_does_not_lift_the_hero_onto_it():
    assert top(path(world("g#", sky=2), "right:120")) == 0
    assert path(world("g#", sky=2), "right:5 right+jump:3 right:60")[-1].y == 0


@given(seeds)
def test_the_hero_is_never_inside_a_solid_or_outside_the_level(seed):
    course = random_course(seed)
    level = World(course)
    count = len(crates(level))
    for buttons in random_buttons(seed, 500):
        level.tick(buttons)
        left, bottom = level.hero.x - HALF_WIDTH, level.hero.y
        right, head = left + 2 * HALF_WIDTH, bottom + HEIGHT
        assert 0 <= left < right <= course.width * TILE
        assert 0 <= bottom < head <= course.height * TILE
        cells = level.terrain.grid.cells[left // TILE : -(-right // TILE), bottom // TILE : -(-head // TILE)]
        assert not any(TILES[code].solid for code in cells.flat)
        for moving in (PlatformState(each, level.time, level.terrain.timetable) for each in course.platforms):
            assert (
                right <= moving.left or left >= moving.right or head <= moving.bottom or bottom >= moving.top
            )
    assert len(crates(level)) == count


def test_turning_round_over_spikes_does_not_earn_the_far_bank():
    level = world(".g............. ###^^^^^^^#####", sky=4)
    assert path(level, "right:14 right+jump:40 left+jump:12 wait:90")[-1][:2] == (2.5, 1)


def test_a_crush_never_sends_the_hero_through_a_wall():
    level = world("w...... ####### .g..... #######", platforms=[platform([4, 1], [0, 1], width=3)])
    moments = path(level, "wait:400")
    assert any(moment.hurt for moment in moments)
    assert top(moments) < 2
