"""All that there is to know about the hero between two ticks."""

from dataclasses import dataclass
from operator import attrgetter

from ladderbox.core.controller import State
from ladderbox.platformer.course import Spot
from ladderbox.platformer.tuning import TILE


@dataclass(slots=True)
class Hero:
    x: int  # its centre
    y: int  # its underside
    safe: tuple[int, int]  # the last safe ground
    vx: int = 0
    vy: int = 0
    # Speed across that came from a platform or a swing. Unlike `vx`, it lasts with no button held.
    drift: int = 0
    facing: int = 1
    state: State = State.IDLE
    held: int = 0  # the last tick's buttons

    # Timers, counting down.
    coyote: int = 0
    jump_buffer: int = 0
    steering_lock: int = 0
    rolling: int = 0
    roll_cooldown: int = 0
    hurt: int = 0
    leaning: int = 0  # this one counts up

    # While rising: the speed that letting go of jump leaves, or 0 if it makes no difference.
    released_speed: int = 0
    air_jump: bool = True
    air_roll: bool = True
    climbing: bool = False
    struck: bool = False  # hurt, with no safe footing since
    landed_on_spikes: int | None = None  # at this x, if that is how
    anchor: Spot | None = None
    line: int = 0

    @classmethod
    def standing_in(cls, spot: Spot) -> "Hero":
        x, y = spot[0] * TILE + TILE // 2, spot[1] * TILE
        return cls(x, y, safe=(x, y))

    def copy(self) -> "Hero":
        return Hero(*_FIELDS(self))


_FIELDS = attrgetter(*Hero.__dataclass_fields__)
