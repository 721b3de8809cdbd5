"""The gold box of a climb puzzle, awake in its lane."""

from ladderbox.core.board import Board
from ladderbox.core.space import Direction
from ladderbox.platformer.climb import Lane, lane_course
from ladderbox.play.side_game import SideGame
from ladderbox.scene.sounds import Sound


class Awake:
    """The climbing phase of a climb puzzle: the gold box's lane, played as a side level.

    The lane's own x always grows east or south. `mirrored` says that the camera sees it from behind.
    """

    def __init__(self, board: Board, rightwards: Direction, sounds: list[Sound]) -> None:
        axis = 2 - rightwards.across
        self.lane = Lane.of_gold(board, axis)
        self.mirrored = rightwards.step[axis] < 0
        self.game = SideGame(lane_course(board, axis))
        self.game.sounds = sounds
