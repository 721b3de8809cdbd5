"""Playing a replay's steps in a world."""

from collections.abc import Iterable, Iterator
from itertools import repeat

from ladderbox.core.checks import Check, unchecked
from ladderbox.platformer.course import Course
from ladderbox.platformer.navigation.navigator import Navigator
from ladderbox.platformer.replay import Goto, Hold, parse_replay
from ladderbox.platformer.world import World


def play(world: World, steps: Iterable[Hold | Goto], check: Check = unchecked) -> Iterator[World]:
    """Play the steps, yielding the world after each tick, until they end or the level is won."""
    navigator = Navigator(world)
    for step in steps:
        for buttons in repeat(*step) if isinstance(step, Hold) else _navigated(navigator, step, check):
            check()
            if world.won:
                return
            world.tick(buttons)
            yield world


def replayed(course: Course, text: str, check: Check = unchecked) -> World:
    """Play a replay from the start of a course, and return the world as it ends."""
    world = World(course)
    for _ in play(world, parse_replay(text), check):
        pass
    return world


def _navigated(navigator: Navigator, click: Goto, check: Check) -> Iterator[int]:
    """Yield the buttons for each tick of a click, until the hero arrives or no route is found."""
    navigator.go(*click)
    navigator.plan(check=check)
    while navigator.busy:
        yield navigator.buttons()
        navigator.plan(check=check)
    navigator.stop()
