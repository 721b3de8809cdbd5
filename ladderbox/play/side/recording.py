"""The buttons of a side level's run, recorded so that waiting takes no room."""

from dataclasses import fields
from itertools import repeat
from operator import attrgetter

from ladderbox.platformer.course import Spot
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.replay import MOST_TICKS, Hold, parse_replay, write_replay
from ladderbox.platformer.tuning import LEAN_TICKS
from ladderbox.platformer.world import World
from ladderbox.profile.bookmark import HeroRun

_HERO_STATE = attrgetter(*(field.name for field in fields(Hero)))


class Recording:
    """Ticks a world, and keeps the buttons that bring a new one to the same state.

    With no button held, the hero stands, rides or bounces back to a state that it was in before. The ticks
    in between changed nothing but the time, so they are cut out, and only the time is noted.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._buttons = bytearray()
        self._anchors: list[list[int]] = []
        self._waits: list[list[int]] = []
        # For each push, this holds the length that the recording had before the hero leaned.
        self._pushes: list[int] = []
        # This holds each state since the last button, with the length that the recording had then.
        self._idle_states: dict[object, int] = {}

    def tick(self, buttons: int, aim: Spot | None = None) -> None:
        world, anchor = self._world, self._world.hero.anchor
        if buttons:
            self._idle_states.clear()
        elif not self._idle_states:
            self._idle_states[self._state()] = len(self._buttons)
        self._step(buttons, aim)
        if world.hero.anchor and world.hero.anchor != anchor:
            self._anchors.append([len(self._buttons) - 1, *world.hero.anchor])
        if not (buttons or world.won):
            length = self._idle_states.setdefault(self._state(), len(self._buttons))
            if length < len(self._buttons):
                self._cut_back_to(length)

    def run(self, timer: int, length: int = MOST_TICKS) -> HeroRun:
        """Return the recording for a bookmark. It is cut off at `length`, the most that a replay may have."""
        return HeroRun(
            replay=write_replay(self._buttons[:length]),
            timer=timer,
            anchors=[anchor for anchor in self._anchors if anchor[0] < length],
            waits=[wait for wait in self._waits if wait[0] <= length],
        )

    def before_last_push(self, timer: int) -> HeroRun | None:
        """Return the recording up to where the hero began its last push, or None if there has been none."""
        return self.run(timer, min(self._pushes[-1], MOST_TICKS)) if self._pushes else None

    def restore(self, run: HeroRun) -> None:
        """Play a saved run in the world, which must be new. Raise PuzzleError if its replay is malformed."""
        world, aims = self._world, {tick: (x, y) for tick, x, y in run.anchors}
        times = {wait[0]: wait[1] for wait in run.waits}

        def wait() -> None:
            if (time := times.get(len(self._buttons), 0)) > world.time:
                self._waits.append([len(self._buttons), time])
                world.time = time
                world.terrain.place_platforms(world.hero.x, world.hero.y, time)

        steps = parse_replay(run.replay)
        wait()
        for step in steps:
            for buttons in repeat(*step) if isinstance(step, Hold) else ():
                self._step(buttons, aims.get(len(self._buttons)))
                wait()
        self._anchors = list(run.anchors)

    def replay(self) -> str | None:
        """Return a replay, with the waits that platforms make matter, or None if it would be too long."""
        if (self._world.time if self._waits else len(self._buttons)) > MOST_TICKS:
            return None
        buttons, done = bytearray(), 0
        for tick, time in self._waits:
            buttons += self._buttons[done:tick]
            buttons += bytes(time - len(buttons))
            done = tick
        return write_replay(buttons + self._buttons[done:])

    def _step(self, buttons: int, aim: Spot | None) -> None:
        self._world.tick(buttons, aim)
        self._buttons.append(buttons)
        if self._world.crates.pushes > len(self._pushes):
            self._pushes.append(max(0, len(self._buttons) - LEAN_TICKS))

    def _state(self) -> object:
        """Return all that can change in the world, but for the time."""
        world, crates = self._world, self._world.crates
        loose = frozenset((cell, max(0, due - world.time)) for cell, due in crates.loose.items())
        return _HERO_STATE(world.hero), crates.moves, loose

    def _cut_back_to(self, length: int) -> None:
        del self._buttons[length:]
        while next(reversed(self._idle_states.values())) > length:
            self._idle_states.popitem()
        while self._waits and self._waits[-1][0] >= length:
            self._waits.pop()
        # Only platforms depend on the time.
        if self._world.course.platforms:
            self._waits.append([length, self._world.time])
