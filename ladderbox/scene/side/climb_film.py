"""The end of a climb puzzle as an animation: the camera swings round, and the gold box climbs."""

from collections.abc import Iterator

from ladderbox.core.board import Board
from ladderbox.platformer.climb import AXES, Lane, lane_course
from ladderbox.platformer.replay import parse_replay
from ladderbox.platformer.replaying import play
from ladderbox.platformer.world import World
from ladderbox.scene.pictures import CLOSING_MS, FRAME_MS, Frame, OfflineRenderer
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.side.hero_animation import HeroAnimation
from ladderbox.scene.side.pictures import filmed_ticks
from ladderbox.scene.spotlight import Spotlight
from ladderbox.scene.themes import Theme

_SWING_FRAMES = 14


def climb_film(
    board: Board, axis: str, replay: str, theme: Theme, start: Viewpoint, size: tuple[int, int]
) -> Iterator[Frame]:
    """Yield the frames of the camera's swing from `start` to the side view, and then of the replay."""
    lane, world = Lane.of_gold(board, AXES[axis]), World(lane_course(board, AXES[axis]))
    animation = HeroAnimation(world)
    side = Viewpoint(start.quarter + ((start.quarter + AXES[axis] // 2) % 2), side=True)
    for frame in range(1, _SWING_FRAMES + 1):
        share = 1 - (1 - frame / _SWING_FRAMES) ** 2
        renderer = OfflineRenderer(
            board, theme, start.projection.towards(side.projection, share), size, Spotlight(lane, share)
        )
        yield renderer.still(animation.quads(1)), FRAME_MS
    for _ in filmed_ticks(world, animation, play(world, parse_replay(replay))):
        yield renderer.still(animation.quads(1)), FRAME_MS
    yield renderer.still(animation.quads(1)), CLOSING_MS
