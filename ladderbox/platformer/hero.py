"""The hero's whole state between two ticks."""

from dataclasses import dataclass, replace
from operator import attrgetter

from ladderbox.core.controller import State
from ladderbox.platformer.course import Spot
from ladderbox.platformer.tuning import TILE


@dataclass(slots=True)
class Hero:
    """The hero's position, speed and timers, in the units of `tuning`."""

    x: int  # its centre
    y: int  # its underside
    safe: tuple[int, int]  # the last safe ground
    vx: int = 0
    vy: int = 0
    # This horizontal speed came from a platform or a swing. Unlike `vx`, it lasts with no button held.
    drift: int = 0
    facing: int = 1
    state: State = State.IDLE
    held: int = 0  # the last tick's buttons

    # These timers are in ticks, and count down.
    coyote: int = 0  # time left to jump after leaving the ground
    jump_buffer: int = 0  # time left for a press of jump to take effect
    steering_lock: int = 0
    rolling: int = 0
    roll_cooldown: int = 0
    hurt: int = 0
    grace: int = 0  # time left in which a hit takes no control away

    # These count up.
    leaning: int = 0  # ticks spent leaning on a crate
    stuns: int = 0  # stuns in quick succession
    recovered: int = 0  # ticks of control since the last of them
    harried: int = 0  # ticks since it last had control for long enough to act

    # Releasing jump cuts the upward speed to this. It is 0 if releasing makes no difference.
    released_speed: int = 0
    air_jump: bool = True  # the double jump is unspent
    air_roll: bool = True  # the one roll in each jump is unspent
    climbing: bool = False
    struck: bool = False  # hurt, with no safe footing since
    jolted: bool = False  # hit or crushed in the last tick, whether or not that stunned it
    perch: tuple[int, int] | None = None  # where it was put down, if that is on or over spikes
    landed_on_spikes: int | None = None  # the x at which it was hurt, if it fell on spikes
    anchor: Spot | None = None
    line: int = 0  # the length of the grapple's line

    @classmethod
    def standing_in(cls, spot: Spot) -> "Hero":
        """Return a hero at rest, at the bottom middle of a tile."""
        x, y = spot[0] * TILE + TILE // 2, spot[1] * TILE
        return cls(x, y, safe=(x, y))

    def copy(self) -> "Hero":
        return Hero(*_FIELDS(self))

    def moves_like(self, other: "Hero") -> bool:
        """Return whether the two are equal, apart from the counts that matter only at the next hit."""
        return self == replace(
            other, grace=self.grace, stuns=self.stuns, recovered=self.recovered, harried=self.harried
        )


_FIELDS = attrgetter(*Hero.__dataclass_fields__)
