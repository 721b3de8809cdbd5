"""Moving platforms carry the hero, and push it."""

from ladderbox.platformer.hero import Hero
from ladderbox.platformer.platforms import PlatformState
from ladderbox.platformer.terrain import Terrain, overlaps
from ladderbox.platformer.tuning import HALF_WIDTH, HEIGHT


def carry(hero: Hero, terrain: Terrain) -> PlatformState | None:
    """Move the hero with the platforms, which have already moved. Return the one that it stands on."""
    nearby, was_x, was_y = terrain.nearby, hero.x, hero.y
    under = [
        moving
        for moving in nearby
        if moving.top - moving.dy == was_y and _gap(moving, was_x + moving.dx) < HALF_WIDTH
    ]
    # A hero astride two platforms goes with the one that ends higher, or else the one that it is more on.
    carrier = max(under, key=lambda moving: (moving.dy, -_gap(moving, was_x + moving.dx)), default=None)
    if carrier and hero.vy <= 0:
        terrain.nearby = [moving for moving in nearby if moving is not carrier]
        _shift_up(hero, terrain, carrier.dy)
        on_ground_too = terrain.sweep_down(hero.x, hero.y, 1)[1] and _gap(carrier, was_x + carrier.dx) > 0
        if hero.y == carrier.top and not on_ground_too:
            hero.x, _ = terrain.sweep_across(hero.x, hero.y, carrier.dx)

    for moving in nearby:
        if overlaps(moving, hero.x, hero.y):
            terrain.nearby = [other for other in nearby if other is not moving]
            if was_y >= moving.top - moving.dy:
                _shift_up(hero, terrain, moving.top - hero.y)
                hero.vy = hero.vy if hero.vy > moving.dy else 0
            elif was_y + HEIGHT <= moving.bottom - moving.dy:
                _shift_up(hero, terrain, moving.bottom - HEIGHT - hero.y)
                hero.vy = min(hero.vy, moving.dy)
            else:
                on_the_left = was_x + moving.dx < (moving.left + moving.right) // 2
                clear = moving.left - HALF_WIDTH if on_the_left else moving.right + HALF_WIDTH
                hero.x, _ = terrain.sweep_across(hero.x, hero.y, clear - hero.x)
    terrain.nearby = nearby
    return carrier_of(hero, terrain, carrier)


def carrier_of(hero: Hero, terrain: Terrain, likely: PlatformState | None = None) -> PlatformState | None:
    """Return the platform that the hero stands on, or None. `likely` is checked first."""
    for moving in [likely, *terrain.nearby]:
        if moving and moving.top == hero.y and _gap(moving, hero.x) < HALF_WIDTH:
            return moving
    return None


def _gap(moving: PlatformState, x: int) -> int:
    """Return how far x is beyond the nearer end of the platform. It is negative between the ends."""
    return max(moving.left - x, x - moving.right)


def _shift_up(hero: Hero, terrain: Terrain, dy: int) -> None:
    """Move the hero up by `dy`, or down if it is negative, until something stops it."""
    hero.y, _ = terrain.sweep_up(hero.x, hero.y, dy) if dy > 0 else terrain.sweep_down(hero.x, hero.y, -dy)
