"""Beds as furniture, and the boxes in them and round them."""

from dataclasses import replace

import numpy as np
import pytest

from ladderbox.platformer.walking.lanes import Lane
from ladderbox.scene.art import Art
from ladderbox.scene.beds import MATTRESS_TOP
from ladderbox.scene.motion import Poses
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.quads import DepthTest, quads
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.spotlight import Spotlight
from tests.scene.test_scene import MORNING, VIEWPOINTS
from tests.support.rooms import puzzle

WINDOW = {"wall": "north", "at": 0, "y": 0}
BOARD = puzzle(size=[3, 3, 3], layers=[["g..", "...", "..."]], windows=[WINDOW], beds=[[1, 0, 1]]).start
CORNER = Viewpoint()


def figures(box, viewpoint=CORNER):
    poses = replace(Poses.at_rest(BOARD), at=np.array([box], float))
    return RoomScene(BOARD.room, MORNING, viewpoint.projection).figures(poses)


def bounds(made, *arts):
    made = made[np.isin(made["art"], arts)]
    corners = np.concatenate([made["corner"], made["corner"] + made["u"] + made["v"]])
    return corners.min(axis=0), corners.max(axis=0)


@pytest.mark.parametrize("viewpoint", VIEWPOINTS)
def test_a_box_lies_on_the_mattress_and_its_top_is_as_high_as_ever(viewpoint):
    made = figures((1, 0, 1), viewpoint)
    low, high = bounds(made, Art.GOLD)
    assert (low[1], high[1]) == pytest.approx((MATTRESS_TOP, 1))
    bed_low, bed_high = bounds(made, Art.BED_WOOD)
    assert (bed_low > (1, -0.01, 1)).all()
    assert (bed_high < (2, 0.7, 2)).all()
    assert (bed_low[::2] < low[::2]).all()
    assert (high[::2] < bed_high[::2]).all()
    head, box = (
        viewpoint.projection.project(np.mean(bounds(made, art), 0)) for art in (Art.BED_HEAD, Art.GOLD)
    )
    assert head[0] < box[0]
    assert head[2] < box[2]


@pytest.mark.parametrize(
    ("box", "bed_first"),
    [((0, 0, 1), False), ((1, 0, 0), False), ((0.5, 0, 1), True), ((1, 0, 1), True), ((1, 0, 2), True)],
)
def test_a_bed_hides_a_box_behind_it_and_no_box_that_is_in_it(box, bed_first):
    arts = figures(box)["art"].tolist()
    assert (arts.index(Art.BED_HEAD) < arts.index(Art.GOLD)) == bed_first


@pytest.mark.parametrize(
    ("box", "shows"), [((0, 0, 0), [DepthTest.BEHIND]), ((2, 0, 2), [DepthTest.ALWAYS]), ((1, 0, 1), [])]
)
def test_a_free_bed_is_sketched_only_where_it_is_hidden(box, shows):
    made = figures(box)
    assert made["show"][made["art"] == Art.BED_SKETCH].tolist() == shows


@pytest.mark.parametrize(("lane", "raised"), [(Lane(0, 1), MATTRESS_TOP), (Lane(0, 2), 0)])
def test_the_hero_stands_whole_on_a_bed_in_its_own_lane(lane, raised):
    scene = RoomScene(BOARD.room, MORNING, Viewpoint(side=True).projection, Spotlight(lane, 1))
    hero = quads((2, 0, 0), (1, 0, 0), (0, 1, 0), Art.GOLD)
    last = scene.figures(Poses.at_rest(BOARD), hero=hero)[-1]
    assert (last["art"], last["corner"][1]) == (Art.GOLD, pytest.approx(raised))
