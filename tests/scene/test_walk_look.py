"""What a walk shows of the gold box's reach."""

import numpy as np
import pytest

from ladderbox.platformer.buttons import JUMP, RIGHT
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.walking.lanes import Lane
from ladderbox.play.game import Game
from ladderbox.scene.art import Art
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


def test_a_window_is_lit_only_with_the_lane_that_it_ends():
    def light(spotlight):
        made = RoomScene(awake_in(4).board.room, MORNING, Viewpoint().projection, spotlight).solids()
        return np.mean(made["light"][made["art"] == Art.VIEW_MORNING])

    beside, ending = Lane(0, 0), Lane(2, 2)
    assert light(Spotlight(beside, 1)) < 0.5
    assert light(Spotlight(Lane(2, 1), 1)) < 0.5
    assert light(Spotlight(ending, 1)) == light(Spotlight(beside, 1, ending, 0.5)) == light(None) == 1
