"""Keys for the hero, in a side level or awake in a room."""

from ladderbox.platformer.buttons import GRAPPLE, LEFT, RIGHT, ROLL
from ladderbox.platformer.course import Ability
from ladderbox.play.side_game import SideGame
from ladderbox.ui.input.bindings import Bindings

_NEEDS = {ROLL: Ability.ROLL, GRAPPLE: Ability.GRAPPLE}


class HeroInput:
    """Tracks which of the hero's keys are down, and passes them to a `SideGame`."""

    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._down: dict[str, int] = {}

    @property
    def touched(self) -> frozenset[str]:
        """The controls that fingers are holding."""
        return frozenset(control for control in self._down if control.startswith("TOUCH_"))

    def key(self, game: SideGame, control: str, down: bool, mirrored: bool = False) -> bool:
        """Handle a press or a release, and return whether the key is one of the hero's.

        The key of an ability that the hero lacks does not count. `mirrored` swaps left and right.
        """
        if down:
            game.stop()
        button = self._bindings.hero.get(control)
        if button is None or (button in _NEEDS and _NEEDS[button] not in game.course.abilities):
            return False
        self._down.pop(control, None)
        self._down |= {control: button} if down else {}
        swapped = {LEFT: RIGHT, RIGHT: LEFT} if mirrored else {}
        game.held.set(sum({swapped.get(held, held) for held in self._down.values()}))
        return True

    def release(self, game: SideGame | None) -> None:
        """Let go of every key. Call it when their releases will go to another screen or window."""
        self._down.clear()
        if game:
            game.held.release()
