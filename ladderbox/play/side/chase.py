"""Pushing a crate on, by clicking again at the spot where it was."""

from ladderbox.platformer.navigation.pushing import Push
from ladderbox.platformer.tiles import CRATE
from ladderbox.platformer.world import World


class Chase:
    """The pushes that follow from a click on a crate. Each further click at that spot asks for one more."""

    def __init__(self, world: World, x: float, y: float) -> None:
        self._world, self._cell = world, (x // 1, y // 1)
        self._pushes = world.crates.pushes
        self._next: Push | None = None
        self.point = x, y
        self.owed = 0  # clicks that came before the hero was ready for them

    def is_at(self, x: float, y: float) -> bool:
        """Return whether a point is in the cell that was clicked."""
        return (x // 1, y // 1) == self._cell

    def watch(self, push: Push | None) -> None:
        """Note whether the navigator's push has just been made. Call it after each tick."""
        crates = self._world.crates
        if push and crates.pushes != self._pushes:
            self._pushes, onward = crates.pushes, push._replace(column=push.column + push.way)
            # A crate that drops is not followed, since the hero might not get back up.
            self._next = onward if push.landing_row(self._world.terrain) == push.row else None

    @property
    def onward(self) -> Push | None:
        """The push that takes the crate one cell farther, if it has been pushed and has stayed level."""
        push = self._next
        return push if push and self._world.terrain.tile(push.column, push.row) is CRATE else None
