"""What shows why a box stopped, where it will go, and what it is."""

from itertools import combinations

import numpy as np
import pytest

import ladderbox as lb
from ladderbox.core.pieces import PIECES
from ladderbox.core.space import Direction
from ladderbox.play.game import Game
from ladderbox.scene.art import LOOKS, Art
from ladderbox.scene.cues.press_cues import Ghosts
from ladderbox.scene.motion import Motion, Poses
from ladderbox.scene.offline.sprites import sprite
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import theme_named
from tests.support.rooms import lane


def motion_of(board):
    return Motion(board, Direction.E, list(board.steps(Direction.E)))


def scene_of(board):
    return RoomScene(board.room, theme_named(""), Viewpoint().projection)


@pytest.mark.parametrize(
    ("picture", "keys", "lit"),
    [
        ("..# c.#", {}, {(2, 1, 0)}),
        (".#. c.#", {}, {(1, 1, 0)}),
        ("c.#", {}, {(1, 1, 0)}),
        (".#. ... c.#", {"headroom": 2}, {(1, 2, 0)}),
        ("... i.#", {}, {(2, 0, 0)}),
        ("... c..", {}, set()),
        (".... c.#.", {}, set()),
    ],
    ids=["second stone", "beam", "ceiling", "headroom", "iron", "plain wall", "hop"],
)
def test_what_refused_a_hop_lights_up_in_play_and_in_the_preview(picture, keys, lit):
    board = lane(picture, **keys)
    motion = motion_of(board)
    frames = [motion.poses(seconds) for seconds in np.linspace(0, motion.seconds, 30)]
    assert {tuple(row[:3]) for poses in frames for row in poses.blockers.tolist()} == lit
    assert any(np.any(poses.straining) for poses in frames) == bool(lit)
    assert not len(frames[-1].blockers)
    preview = scene_of(board).ghosts(board, Ghosts.of_press(board, Direction.E))
    assert (Art.BLOCKED in preview["art"]) == bool(lit)


def test_a_press_that_moves_nothing_still_shows_why():
    game = Game(lb.Puzzle(lane(".# c#")))
    game.press(Direction.E)
    game.advance(0.3)
    assert (game.history.now.count, game.poses().blockers[:, :3].tolist()) == (0, [[1, 1, 0]])


def test_the_preview_dots_a_path_over_the_step():
    board = lane("... c#.")
    quads = scene_of(board).ghosts(board, Ghosts.of_press(board, Direction.E))
    dots = quads[quads["art"] == Art.DOT]
    cells = np.floor(dots["corner"] + (dots["u"] + dots["v"]) / 2 + 1e-4)[:, :2]
    assert set(map(tuple, cells.tolist())) == {(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)}


def test_a_button_shows_whether_it_is_held_and_the_gates_sink_before_the_drop():
    board = lane("g#... =#ic.", buttons=[(3, 0, 0), (4, 0, 0)])

    def drawn(poses):
        return set(scene_of(board).figures(poses)["art"].tolist())

    assert {Art.GATE, Art.BUTTON_COLLAR, Art.BUTTON_SKETCH} <= drawn(Poses.at_rest(board))
    assert not {Art.GATE, Art.BUTTON_COLLAR, Art.BUTTON_SKETCH} & drawn(Poses.at_rest(board.after("E")))
    motion = motion_of(board)
    frames = [motion.poses(seconds) for seconds in np.linspace(0, motion.seconds, 40)]
    sinking = [poses.at[poses.gold][0, 1] for poses in frames if 0 < poses.gates_gone < 1]
    assert (set(sinking), frames[-1].at[frames[-1].gold][0, 1]) == ({1}, 0)
    assert {Sound.CLICK, Sound.CLANG, Sound.GATES} <= {sound for _, sound in motion.sounds}


def test_no_two_sketches_have_the_same_shape():
    sketched = [piece for piece in PIECES if LOOKS[piece].sketch is not Art.OUTLINE]
    shapes = [np.asarray(sprite(LOOKS[piece].sketch, 32))[..., 3] > 100 for piece in sketched]
    assert min((one != other).mean() for one, other in combinations(shapes, 2)) > 0.15
