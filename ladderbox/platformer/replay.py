"""Replays: "right:30 right+jump:12 wait:20" holds buttons for so many ticks, and "goto:4,3" clicks."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, repeat
from typing import NamedTuple

from ladderbox.core.checks import Check, unchecked
from ladderbox.core.errors import Problem, PuzzleError, suggestion
from ladderbox.platformer.buttons import BY_NAME
from ladderbox.platformer.course import Course
from ladderbox.platformer.navigation.navigator import Navigator
from ladderbox.platformer.tuning import TICKS_PER_SECOND
from ladderbox.platformer.world import World

MOST_TICKS = 3600 * TICKS_PER_SECOND
MOST_GOTOS = 100
_NAMES = {**BY_NAME, "wait": 0}


class Hold(NamedTuple):
    """A replay step that holds buttons for a number of ticks."""

    buttons: int
    ticks: int

    def __str__(self) -> str:
        names = "+".join(name for name, bit in BY_NAME.items() if self.buttons & bit)
        return f"{names or 'wait'}:{self.ticks}"


class Goto(NamedTuple):
    """A replay step that clicks a point, given in tiles."""

    x: float
    y: float

    def __str__(self) -> str:
        return "goto:" + ",".join(f"{number:.6f}".rstrip("0").rstrip(".") for number in self)


def parse_replay(text: str) -> list[Hold | Goto]:
    """Return a replay's steps, or raise PuzzleError with every problem found.

    Letter case is ignored, and so are spaces round "+", ":" and ",".
    """
    joined = re.sub(r" ?([+:,]) ?", r"\1", " ".join(text.lower().split()))
    steps, problems = [], []
    for number, word in enumerate(joined.split(), 1):
        try:
            steps.append(_parse_step(word))
        except ValueError as error:
            problems.append(Problem(f"step {number}", str(error)))
    if sum(isinstance(step, Goto) for step in steps) > MOST_GOTOS:
        problems.append(Problem("", f"over the limit of {MOST_GOTOS} goto steps"))
    if sum(step.ticks for step in steps if isinstance(step, Hold)) > MOST_TICKS:
        problems.append(Problem("", f"over the limit of {MOST_TICKS:,} ticks, which is an hour"))
    if problems:
        raise PuzzleError(*problems)
    return steps


def write_replay(buttons: Iterable[int]) -> str:
    """Return the text of a replay, given the buttons held in each tick."""
    return " ".join(str(Hold(held, len(list(ticks)))) for held, ticks in groupby(buttons))


@lru_cache(maxsize=1024)
def _parse_step(word: str) -> Hold | Goto:
    names, _, ticks = word.partition(":")
    if names == "goto":
        number = r"(-?[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"
        if not (match := re.fullmatch(f"{number},{number}", ticks)):
            raise ValueError(f"{word[:30]!r} needs an x and a y in tiles, as in goto:14.5,3")
        return Goto(float(match[1]), float(match[2]))
    if re.match(r"[0-9]+[,;]", ticks):
        raise ValueError(f"{word[:30]!r} runs on; put only spaces between steps")
    if re.fullmatch("[nesw]+", word):
        raise ValueError(f"{word[:30].upper()!r} is for a puzzle; a side level takes steps such as right:30")
    if not re.fullmatch(r"[0-9]{1,12}", ticks):
        raise ValueError(f"{word[:30]!r} needs a whole number of ticks after a colon, as in right+jump:12")
    return Hold(parse_buttons(names), int(ticks))


def parse_buttons(names: str) -> int:
    """Return the bits of buttons such as "right+jump". Raise ValueError for a name that is not one."""
    buttons = 0
    for name in names.split("+"):
        if name not in _NAMES:
            raise ValueError(f"{name[:30]!r} is not a button; {suggestion(name, _NAMES)}")
        buttons |= _NAMES[name]
    return buttons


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
