"""Moving platforms carry the hero, and push it."""

from ladderbox.platformer.hero import Hero
from ladderbox.platformer.platforms import Slab
from ladderbox.platformer.terrain import Terrain, overlaps
from ladderbox.platformer.tuning import HALF_WIDTH, HEIGHT


def carry(hero: Hero, terrain: Terrain) -> Slab | None:
    """Move the hero with the platforms, which have already moved. Return the one that it stands on."""
    slabs, was_x, was_y = terrain.slabs, hero.x, hero.y
    under = [
        slab for slab in slabs if slab.top - slab.dy == was_y and _gap(slab, was_x + slab.dx) < HALF_WIDTH
    ]
    # A hero astride two platforms goes with the one that ends higher, or else the one that it is more on.
    carrier = max(under, key=lambda slab: (slab.dy, -_gap(slab, was_x + slab.dx)), default=None)
    if carrier and hero.vy <= 0:
        terrain.slabs = [slab for slab in slabs if slab is not carrier]
        _shift_up(hero, terrain, carrier.dy)
        on_ground_too = terrain.sweep_down(hero.x, hero.y, 1)[1] and _gap(carrier, was_x + carrier.dx) > 0
        if hero.y == carrier.top and not on_ground_too:
            hero.x, _ = terrain.sweep_across(hero.x, hero.y, carrier.dx)

    for slab in slabs:
        if overlaps(slab, hero.x, hero.y):
            terrain.slabs = [other for other in slabs if other is not slab]
            if was_y >= slab.top - slab.dy:
                _shift_up(hero, terrain, slab.top - hero.y)
                hero.vy = hero.vy if hero.vy > slab.dy else 0
            elif was_y + HEIGHT <= slab.bottom - slab.dy:
                _shift_up(hero, terrain, slab.bottom - HEIGHT - hero.y)
                hero.vy = min(hero.vy, slab.dy)
            else:
                on_the_left = was_x + slab.dx < (slab.left + slab.right) // 2
                clear = slab.left - HALF_WIDTH if on_the_left else slab.right + HALF_WIDTH
                hero.x, _ = terrain.sweep_across(hero.x, hero.y, clear - hero.x)
    terrain.slabs = slabs
    return carrier_of(hero, terrain, carrier)


def carrier_of(hero: Hero, terrain: Terrain, likely: Slab | None = None) -> Slab | None:
    """Return the platform that the hero stands on, or None. `likely` is checked first."""
    for slab in [likely, *terrain.slabs]:
        if slab and slab.top == hero.y and _gap(slab, hero.x) < HALF_WIDTH:
            return slab
    return None


def _gap(slab: Slab, x: int) -> int:
    """Return how far x is beyond the nearer end of the platform. It is negative between the ends."""
    return max(slab.left - x, x - slab.right)


def _shift_up(hero: Hero, terrain: Terrain, dy: int) -> None:
    """Move the hero up by `dy`, or down if it is negative, until something stops it."""
    hero.y, _ = terrain.sweep_up(hero.x, hero.y, dy) if dy > 0 else terrain.sweep_down(hero.x, hero.y, -dy)
