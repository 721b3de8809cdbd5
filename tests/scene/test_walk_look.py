"""What a walk shows of the gold box's reach."""

import pytest

from ladderbox.platformer.buttons import JUMP, RIGHT
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.walking.lanes import Lane
from ladderbox.play.game import Game
from ladderbox.scene.art import Art
from ladderbox.scene.motion import Poses
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.spotlight import Spotlight
from tests.scene.test_scene import MORNING
from tests.support.rooms import puzzle


def awake_in(height):
    windows = [{"wall": "north", "at": 2, "y": 1}]
    level = puzzle(size=[6, height, 2], layers=[["g.....", "......"]], beds=[[0, 0, 0]], windows=windows)
    return Game(level, reduced_motion=True).wake(axis=0)


def ghosts(awake):
    made = awake.figures()
    return made[made["art"] == Art.GOLD_SKETCH]


@pytest.mark.parametrize("height", [2, 3, 6])
def test_the_ghost_is_where_a_real_jump_peaks(height):
    awake = awake_in(height)
    (ghost,), world, peak = ghosts(awake), awake.game.world.copy(), 0
    for _ in range(60):
        world.tick(JUMP)
        peak = max(peak, world.hero.y / TILE)
    assert ghost["corner"][1] == pytest.approx(peak, abs=0.03)


@pytest.mark.parametrize("buttons", [JUMP, RIGHT])
def test_the_ghost_goes_while_the_gold_box_moves(buttons):
    awake = awake_in(6)
    awake.game.held.set(buttons)
    awake.advance(0.1)
    assert not len(ghosts(awake))


@pytest.mark.parametrize(
    ("light", "is_open"),
    [
        (Spotlight(Lane(0, 0), 1), False),
        (Spotlight(Lane(2, 1), 1), False),
        (Spotlight(Lane(2, 2), 1), True),
        (Spotlight(Lane(0, 0), 1, Lane(2, 2), 0.5), True),
    ],
)
def test_a_window_is_open_only_to_the_lane_that_it_ends(light, is_open):
    room, camera = awake_in(4).board.room, Viewpoint().projection
    made = RoomScene(room, MORNING, camera, light).decals()
    assert made["tint"][made["art"] == Art.SUNLIGHT, 3].any() == is_open
    assert (Art.PLAIN in light.casements(room, camera)["art"]) != is_open


def test_a_crate_is_shaded_behind_the_lane_and_see_through_only_in_front_of_it():
    board = puzzle(layers=[["c...", "c.g.", "c..."]]).start
    scene = RoomScene(board.room, MORNING, Viewpoint().along(0).projection, Spotlight(Lane(0, 1), 1))
    made = scene.figures(Poses.at_rest(board))
    behind, within, in_front = made["tint"][made["art"] == Art.CRATE_TOP]
    assert within.tolist() == [1, 1, 1, 1]
    assert behind[3] == 1 > 0.7 > behind[0]
    assert in_front[3] < 0.3
