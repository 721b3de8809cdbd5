"""A puzzle's moves as an animation. For a walk, the camera swings and the hero takes over."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.moves import Move, Walk
from ladderbox.core.space import Direction
from ladderbox.platformer.replay import parse_replay, play
from ladderbox.platformer.walking.lanes import lane_course, walking_grid
from ladderbox.platformer.walking.walks import Leg, route_of
from ladderbox.platformer.world import World
from ladderbox.scene.motion import GoldPlace
from ladderbox.scene.offline.room_pictures import CLOSING_MS, FRAME_MS, OPENING_MS, Frame, OfflineRenderer
from ladderbox.scene.offline.side_pictures import filmed_ticks
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.side.hero_animation import HeroAnimation
from ladderbox.scene.spotlight import Spotlight, hero_place
from ladderbox.scene.themes import Theme

_SWING_FRAMES = 12
_PAUSE_MS = 360


class WalkFrame(NamedTuple):
    """One end of a swing: where the camera and the gold box are, and how strong the spotlight is."""

    viewpoint: Viewpoint
    gold: GoldPlace
    strength: float


class PuzzleFilm:
    """The frames of a puzzle being played, seen from a viewpoint to which the camera returns after a walk."""

    def __init__(self, board: Board, theme: Theme, viewpoint: Viewpoint, size: tuple[int, int]) -> None:
        self._theme, self._viewpoint, self._size = theme, viewpoint, size
        self._room = OfflineRenderer(board, theme, viewpoint.projection, size)

    def frames(self, moves: Sequence[Move]) -> Iterator[Frame]:
        """Yield the frames of moves that can be made, and then of the free exit, if they leave one."""
        room = self._room
        yield room.still(), OPENING_MS
        for move in *moves, *room.board.room.free_exit:
            if isinstance(move, Direction):
                yield from room.press(move)
            elif legs := route_of(room.board, move):
                yield from self._walk(move, legs)
                if room.board.won:
                    return
        yield room.still(), CLOSING_MS

    def _walk(self, walk: Walk, legs: list[Leg]) -> Iterator[Frame]:
        board, grid = self._room.board, walking_grid(self._room.board)
        yield self._room.still(), _PAUSE_MS
        shot, before = WalkFrame(self._viewpoint, GoldPlace(*min(board.gold)), 0), None
        for leg in legs:
            # The camera keeps to two quarters, so that the way back is short.
            side = self._viewpoint.along(leg.lane.axis)
            world = World(lane_course(grid, leg.start, leg.lane.axis))
            hero = HeroAnimation(world)
            start = WalkFrame(side, hero_place(leg.lane, *hero.place(1), board.size), 1)
            renderer = yield from self._swing(shot, start, Spotlight(leg.lane, 1, before))
            for _ in filmed_ticks(world, hero, play(world, parse_replay(leg.replay))):
                yield renderer.still(hero.quads(1)), FRAME_MS
            shot, before = WalkFrame(side, hero_place(leg.lane, *hero.place(1), board.size), 1), leg.lane
        self._room.board = board.made(walk)
        yield renderer.still(hero.quads(1)), CLOSING_MS if self._room.board.won else _PAUSE_MS
        if not self._room.board.won:
            asleep = WalkFrame(self._viewpoint, GoldPlace(*walk.bed) if walk.bed else shot.gold, 0)
            yield from self._swing(shot, asleep, Spotlight(leg.lane, 1))
            yield self._room.still(), _PAUSE_MS

    def _swing(
        self, start: WalkFrame, end: WalkFrame, light: Spotlight
    ) -> Generator[Frame, None, OfflineRenderer]:
        """Yield the frames of one swing of the camera, and return the renderer of the last."""
        for frame in range(1, _SWING_FRAMES + 1):
            share = 1 - (1 - frame / _SWING_FRAMES) ** 2
            camera = start.viewpoint.projection.towards(end.viewpoint.projection, share)
            strength = start.strength + (end.strength - start.strength) * share
            light = light._replace(strength=strength, mix=1 - share if light.crossing else 0)
            renderer = OfflineRenderer(self._room.board, self._theme, camera, self._size, light)
            yield renderer.still(gold=start.gold.towards(end.gold, share)), FRAME_MS
        return renderer
