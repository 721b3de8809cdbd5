"""Dragging the camera, and the top view."""

from dataclasses import replace

import numpy as np
import pytest

import ladderbox as lb
from ladderbox.core.space import Direction
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.interaction.actions import Action
from ladderbox.play.camera import Camera
from ladderbox.play.game import Game
from ladderbox.play.solution_replay import SolutionReplay
from ladderbox.profile.bookmark import Bookmark
from ladderbox.profile.settings import Settings
from ladderbox.scene.art import Art
from ladderbox.scene.motion import Poses
from ladderbox.scene.projection import CORNER_YAW, TOP_PITCH, Area, Projection, Viewpoint
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.themes import THEMES
from ladderbox.ui.input.bindings import REBINDABLE, Bindings

BOARD = lb.Board.from_side("..#\ng##", windows=[lb.Window("west", at=0, y=1)])


def dragged(camera, dx, dy=0):
    camera.grab()
    camera.drag(dx, dy)
    return camera


def test_the_near_side_follows_the_pointer():
    near = (1, 0, 1)
    before, after = Camera().projection.project(near), dragged(Camera(), 20, -20).projection.project(near)
    assert after[0] > before[0]
    assert after[1] < before[1]


@pytest.mark.parametrize(("dx", "quarter"), [(100, 0), (-100, 0), (125, -1), (-125, 1), (-1100, 5)])
def test_a_drag_settles_on_the_nearest_quarter_without_a_jump(dx, quarter):
    camera = dragged(Camera(), dx, -900)
    held = camera.projection
    assert held.pitch == TOP_PITCH
    camera.advance(5)
    camera.let_go()
    assert (camera.projection, camera.viewpoint) == (held, Viewpoint(quarter))
    camera.advance(1)
    assert camera.projection == Viewpoint(quarter).projection


def test_with_reduced_motion_a_drag_goes_a_quarter_at_a_time():
    game = Game(lb.Puzzle(BOARD), reduced_motion=True)
    assert dragged(game.camera, -100, 40).projection == Viewpoint().projection
    game.camera.drag(-100, 0)
    assert game.camera.projection == Viewpoint(1).projection
    game.camera.let_go()
    assert not game.moving
    assert game.direction(Action.UP) is Direction.W


def test_a_key_or_a_replay_takes_the_camera_from_the_pointer():
    game = Game(lb.Puzzle(BOARD))
    dragged(game.camera, 10)
    assert not SolutionReplay(game, "E").game.camera.held
    game.act(Action.TURN_LEFT)
    game.camera.drag(500, 0)
    assert game.camera.viewpoint == Viewpoint(1)


def test_the_room_does_not_swell_between_corners():
    scales = [
        Projection(yaw, 30).fitted((5, 5, 5), Area(0, 0, 700, 600)).scale for yaw in (CORNER_YAW, 70, 90)
    ]
    assert scales == pytest.approx([scales[0]] * 3)


def test_the_top_view_is_bookmarked():
    game, later = Game(lb.Puzzle(BOARD)), Game(lb.Puzzle(BOARD))
    for action in Action.SWITCH_VIEW, Action.TOP_VIEW, Action.TURN_LEFT:
        game.act(action)
    later.restore(Bookmark.model_validate_json(game.bookmark().model_dump_json()))
    assert later.camera.viewpoint == Viewpoint(1, top=True)
    later.restore(Bookmark.model_validate({"quarter": 2, "side": False}))
    assert later.camera.viewpoint == Viewpoint(2)


@pytest.mark.parametrize("quarter", range(4))
def test_from_the_top_arrows_and_the_face_are_upright_and_numbers_give_heights(quarter):
    view = Viewpoint(quarter, top=True)
    headings = np.array([view.heading(arrow) for arrow in range(4)])
    assert headings == pytest.approx(np.array([(0, 1), (1, 0), (0, -1), (-1, 0)]))
    scene = RoomScene(BOARD.room, THEMES["morning"], view.projection)
    figures = scene.figures(Poses.at_rest(BOARD))
    (eyes,) = figures[figures["art"] == Art.EYES]
    edges = view.projection.project([eyes["u"], eyes["v"]])[:, :2]
    assert edges / np.linalg.norm(edges, axis=1) == pytest.approx(np.eye(2))
    (top,) = figures[figures["art"] == Art.GOLD][-1:]
    assert eyes["corner"] + (eyes["u"] + eyes["v"]) / 2 == pytest.approx(
        top["corner"] + (top["u"] + top["v"]) / 2
    )
    # The columns are one and two high, and the window's sill is one up.
    art = RoomScene(BOARD.room, THEMES["morning"], replace(view.projection, scale=60)).decals()["art"]
    assert sorted(art[(art >= Art.DIGIT_0) & (art <= Art.DIGIT_9)] - Art.DIGIT_0) == [1, 1, 2]


def test_programs_can_look_from_the_top():
    projector = lb.Projector(BOARD.size, view="top")
    assert projector.pick(BOARD, *projector.project_point((2.5, 2, 0.5))[:2]) == (2, 1, 0)
    assert projector.project((0, 1, 0))[2] - projector.project((0, 0, 0))[2] > 0.9
    pictures = {lb.render(BOARD, view=view, width=64, height=64).tobytes() for view in ("iso", "side", "top")}
    assert len(pictures) == 3


def test_settings_that_already_use_the_top_views_key_have_no_clash():
    settings = Settings(DiskStorage())
    assert Bindings(settings).in_a_level["V"] is Action.TOP_VIEW
    settings.set("keys", {"hint": "V", "roll": "B"})
    bindings = Bindings(settings)
    assert (bindings.in_a_level["V"], bindings.in_a_level["G"]) == (Action.HINT, Action.TOP_VIEW)
    assert not any(map(bindings.clashes, REBINDABLE))
