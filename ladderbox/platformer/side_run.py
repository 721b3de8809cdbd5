"""A side level played by a program, a tick at a time."""

from ladderbox.core.controller import State
from ladderbox.core.errors import Problem, PuzzleError, require_type
from ladderbox.platformer.replay import parse_buttons
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.world import World


class SideRun:
    """One run through a side level. Get it from `level.play()`. There are 60 ticks to a second."""

    def __init__(self, world: World) -> None:
        self._world = world

    def step(self, *buttons: str) -> None:
        """Take one tick with these buttons held: "left", "right", "up", "down", "jump", "roll", "grapple".

        A button that is held in two ticks running is one press. After a win, nothing changes.
        """
        for button in buttons:
            require_type("each button", button, str, 'text, as in step("right", "jump")')
        try:
            held = parse_buttons("+".join(buttons).lower()) if buttons else 0
        except ValueError as error:
            raise PuzzleError(Problem("", str(error))) from None
        self._world.tick(held)

    def copy(self) -> "SideRun":
        """Return a run that is at the same tick, and goes on by itself. A search tries buttons in copies."""
        return SideRun(self._world.copy())

    def __copy__(self) -> "SideRun":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "SideRun":
        return self.copy()

    @property
    def x(self) -> float:
        """The hero's middle, in tiles from the left."""
        return self._world.hero.x / TILE

    @property
    def y(self) -> float:
        """The hero's underside, in tiles from the bottom."""
        return self._world.hero.y / TILE

    @property
    def state(self) -> State:
        """What the controller chose in the last tick: "idle", "move", "jump" or "fall"."""
        return self._world.hero.state

    @property
    def hurt(self) -> bool:
        """Whether the hero has been hit, and is out of the player's control."""
        return self._world.hero.hurt > 0

    @property
    def won(self) -> bool:
        """Whether the hero has touched a window."""
        return self._world.won

    @property
    def ticks(self) -> int:
        """How many ticks have been taken."""
        return self._world.time

    def __repr__(self) -> str:
        flags = "".join(f", {name}" for name in ("hurt", "won") if getattr(self, name))
        return f"<SideRun at tick {self.ticks}: x {self.x:.2f}, y {self.y:.2f}, {self.state}{flags}>"
