"""The push that a click on a crate asks for, and what may stand in its way."""

from enum import Enum, auto
from typing import NamedTuple

from ladderbox.platformer.navigation.places import can_stand
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tiles import AIR, CRATE
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.world import World

# The arrow beside a crate reaches this far into the next cell, so the middle of that cell still means a walk.
ARROW_REACH = 0.36


class Obstacle(Enum):
    """Why a crate cannot be pushed."""

    BLOCKED = auto()
    NO_FOOTING = auto()


class Push(NamedTuple):
    """A push of the crate in a cell, by one cell: to the right if `way` is 1, or to the left if it is -1."""

    column: int
    row: int
    way: int

    def obstacle(self, terrain: Terrain) -> Obstacle | None:
        """Return what prevents this push, or None if nothing does."""
        behind = self.column - self.way, self.row
        if terrain.tile(self.column + self.way, self.row) is not AIR:
            return Obstacle.BLOCKED
        return None if can_stand(terrain, *behind) and not terrain.tile(*behind).wet else Obstacle.NO_FOOTING

    def landing_row(self, terrain: Terrain) -> int:
        """Return the row in which the crate would come to rest."""
        row = self.row
        while terrain.tile(self.column + self.way, row - 1) is AIR:
            row -= 1
        return row


def pushes_at(world: World, x: float, y: float) -> list[Push]:
    """Return the pushes that a click at a point may mean, the likelier first. With none, it means a walk.

    Either all can be made, or there is one, whose obstacle is the reason to give. A crate is pushed away
    from the hero, or failing that from its other side. One sunk between two solid tiles is only ground.
    """
    terrain, column, row = world.terrain, int(x // 1), int(y // 1)
    if not (0 <= column < world.course.width and 0 <= row < world.course.height):
        return []
    if terrain.tile(column, row) is not CRATE:
        return [
            push
            for push in pushes_at_hand(world)
            if 0 <= (x - push.column - 0.5) * push.way - 0.5 <= ARROW_REACH and row == push.row
        ]
    if terrain.tile(column - 1, row).solid and terrain.tile(column + 1, row).solid:
        return []
    way = 1 if world.hero.x <= (column + 0.5) * TILE else -1
    near, far = (_from_footing(Push(column, row, each), terrain) for each in (way, -way))
    if near.obstacle(terrain) is Obstacle.BLOCKED and terrain.tile(column + way, row) is not AIR:
        return [near]
    return [push for push in (near, far) if not push.obstacle(terrain)] or [near]


def _from_footing(push: Push, terrain: Terrain) -> Push:
    """Return a push, moved down its pile while there is nowhere to stand. The crates above ride along."""
    while push.obstacle(terrain) is Obstacle.NO_FOOTING and terrain.tile(push.column, push.row - 1) is CRATE:
        push = push._replace(row=push.row - 1)
    return push


def pushes_at_hand(world: World) -> list[Push]:
    """Return the pushes that show an arrow: the hero stands in the crate's row, at most a cell away."""
    hero, terrain, found = world.hero, world.terrain, []
    column, (row, off_the_ground) = hero.x // TILE, divmod(hero.y, TILE)
    for way in () if off_the_ground or hero.vy else (-1, 1):
        ahead = column + way if terrain.tile(column + way, row).solid else column + 2 * way
        if terrain.tile(ahead, row) is CRATE and not (push := Push(ahead, row, way)).obstacle(terrain):
            found.append(push)
    return found
