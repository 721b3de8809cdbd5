"""What the player is told when a click in a side level cannot be obeyed."""

from ladderbox.interaction.notice import Notice
from ladderbox.platformer.course import Ability
from ladderbox.platformer.navigation.places import can_stand
from ladderbox.platformer.navigation.pushing import Obstacle
from ladderbox.platformer.tiles import GRAPPLE_BLOCK, GRAPPLE_RING
from ladderbox.platformer.world import World

NO_ROUTE = Notice("No route found", "$click somewhere nearer, or try it by hand.", warning=True)
NO_PLACE = Notice("Nowhere to stand there", "$click a safe floor, or a window.", warning=True)
_PAST_CRATES = NO_ROUTE._replace(text="A crate may have to be moved first.")
_ANCHOR = Notice(
    "That is for swinging from", "$click where you want to land. The gold box swings there if it can."
)
_PUSHES = {
    None: Notice("No way to get behind it", "No route was found to a side that it can be pushed from.", True),
    Obstacle.BLOCKED: Notice("Something is in its way", "A crate moves only into empty air.", True),
    Obstacle.NO_FOOTING: Notice("Nowhere to stand", "A push needs firm ground behind the crate.", True),
}


def of_route(world: World) -> Notice:
    """Return the notice for a place, or a window, to which a search found no route."""
    return _with_undo(_PAST_CRATES, world) if world.course.has_crates else NO_ROUTE


def of_push(world: World, obstacle: Obstacle | None) -> Notice:
    """Return the notice for a push that has an obstacle, or else to which no route was found."""
    return _with_undo(_PUSHES[obstacle], world)


def of_anchor(world: World, x: float, y: float) -> Notice | None:
    """Return the notice for a click on a grapple's anchor that is no place to stand, if it is on one."""
    course, terrain, column, row = world.course, world.terrain, int(x // 1), int(y // 1)
    if not (Ability.GRAPPLE in course.abilities and 0 <= column < course.width and 0 <= row < course.height):
        return None
    tile = terrain.tile(column, row)
    no_place = tile in (GRAPPLE_RING, GRAPPLE_BLOCK) and not can_stand(terrain, column, row + tile.solid)
    return _ANCHOR if no_place else None


def _with_undo(notice: Notice, world: World) -> Notice:
    return notice._replace(text=f"{notice.text} Undo takes back a push.") if world.crates.pushes else notice
