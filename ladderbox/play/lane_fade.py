"""What changes smoothly as the gold box wakes, turns and sleeps: the light on its lane, and its own place."""

from ladderbox.core.board import Board
from ladderbox.play.awake import SWING_SECONDS, Awake
from ladderbox.scene.motion import GoldPlace
from ladderbox.scene.spotlight import Spotlight, hero_place

# During a look round the corner, the other lanes fade only this far, so that they can be clicked.
_STRENGTH_WHILE_LOOKING = 0.7


class LaneFade:
    """The spotlight, and the place of the gold box as a cube. Both follow a game a little behind."""

    def __init__(self) -> None:
        self.spotlight: Spotlight | None = None
        self.gold: GoldPlace | None = None  # It is None while the gold box is asleep in its cell.
        self._shown: object = None
        self._from, self._progress = GoldPlace(0, 0, 0), 1.0
        self._settled = True

    @property
    def moving(self) -> bool:
        return not self._settled or self._progress < 1

    def follow(self, board: Board, awake: Awake | None, seconds: float) -> None:
        """Move on by some seconds. Infinity ends every change at once."""
        step = seconds / SWING_SECONDS
        self._follow_gold(board, awake, step)
        light = self.spotlight or (awake and Spotlight(awake.lane, 0))
        if not light:
            return
        strength, mix = 0.0, 0.0
        # Once the gold box is out, the whole room is lit again.
        walking = awake and not awake.game.world.won
        if awake and walking:
            if light.lane != awake.lane:
                light = Spotlight(awake.lane, light.strength, light.lane, 1 - light.mix)
            elif awake.looking:
                light = light._replace(crossing=awake.crossing)
            strength, mix = (_STRENGTH_WHILE_LOOKING, 0.5) if awake.looking else (1, 0)
        light = light._replace(
            strength=_nearer(light.strength, strength, step), mix=_nearer(light.mix, mix, step)
        )
        self._settled = (light.strength, light.mix) == (strength, mix)
        self.spotlight = light if walking or light.strength else None

    def _follow_gold(self, board: Board, awake: Awake | None, step: float) -> None:
        if awake:
            game = awake.game
            goal = hero_place(awake.lane, *game.animation.place(game.between), board.size)
        elif self.gold and board.gold:
            goal = GoldPlace(*min(board.gold))
        else:
            self.gold, self._shown, self._progress = None, None, 1
            return
        if (shown := awake and awake.game) is not self._shown:
            self._from = self.gold or (GoldPlace(*awake.woke_in) if awake else goal)
            self._shown, self._progress = shown, 0
        self._progress = min(1, self._progress + step)
        gliding = awake or self._progress < 1
        self.gold = self._from.towards(goal, 1 - (1 - self._progress) ** 3) if gliding else None


def _nearer(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
