"""Waiting, with no button held, for a moment from which a route can start."""

from ladderbox.core.checks import Check, unchecked
from ladderbox.platformer.course import Course
from ladderbox.platformer.navigation.places import place_of
from ladderbox.platformer.world import World

_LONGEST_SETTLING = 1500
# A hit after this long, and after the hero has landed, is not the fault of the start.
_OPENING_TICKS = 120


def settled_world(course: Course, check: Check = unchecked) -> World:
    """Return a new world, run until it is won, or its crates are at rest and the hero is over any hit."""
    world = World(course)
    under = world.terrain.sweep_down(world.hero.x, world.hero.y, 1)[1]
    hit = under is not None and under.hurts
    while world.time < _LONGEST_SETTLING and not world.won:
        if not world.crates.loose and (not hit or about_to_drop(world) or _is_well(world)):
            break
        check()
        world.tick(0)
        hit |= world.hero.jolted
    return world


def wait_for_win(world: World, check: Check = unchecked) -> bool:
    """Run the world on for a while, and return whether it is won. Unlike a route, this may involve hits."""
    for _ in range(_LONGEST_SETTLING):
        check()
        world.tick(0)
    return world.won


def about_to_drop(world: World) -> bool:
    """Return whether the hero is held over spikes, and gets control back in the next tick."""
    return world.hero.perch is not None and world.hero.hurt <= 1


def start_is_unsafe(course: Course) -> bool:
    """Return whether a hero that is left alone is hurt before it lands, or in the first two seconds."""
    world, landed = World(course), False
    while world.time < (_OPENING_TICKS if landed else _LONGEST_SETTLING) and not world.won:
        world.tick(0)
        if world.hero.hurt:
            return not world.won
        landed = landed or place_of(world) is not None
    return False


def _is_well(world: World) -> bool:
    return not world.hero.hurt and place_of(world) is not None
