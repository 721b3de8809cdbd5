"""The state of the campaign: which levels are open, and where the gold box is on the map."""

import math
from collections import deque
from pathlib import Path

from ladderbox.bundle import PUZZLES
from ladderbox.core.space import Direction
from ladderbox.levels.fingerprint import fingerprint
from ladderbox.levels.playlist import Entry, FileEntry
from ladderbox.levels.world_map import Island, MapSpot, Stop, earlier_fingerprints, read_map
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings

_SPOTS_A_SECOND = 9
# A long path is walked faster, so that no walk takes much longer than this.
_LONGEST_WALK_SECONDS = 0.8


class CampaignEntry(FileEntry):
    """A level of the campaign, captioned with its chapter and number."""

    def __init__(self, stop: Stop) -> None:
        super().__init__(stop.file)
        self.caption = f"{stop.island.title}  \u00b7  {stop.number} of {len(stop.island.stops)}"
        self.refresh()

    @property
    def stable_name(self) -> str:
        """The level's title. Its path would change if the chapter were reordered or the game reinstalled."""
        return self.title


class Campaign:
    """The map's levels, which of them are open, and the gold box's walk between them.

    `here` changes at once, so keys never wait. `place`, where the gold box is drawn, follows over time.
    """

    def __init__(self, progress: Progress, settings: Settings, folder: Path = PUZZLES) -> None:
        self._progress, self._settings = progress, settings
        progress.catch_up()
        self.islands = read_map(folder)
        self.entries = {stop: CampaignEntry(stop) for island in self.islands for stop in island.stops}
        earlier = earlier_fingerprints(folder)
        for entry in self.entries.values():
            for old in earlier.get(entry.title, ()):
                progress.carry_over(old, entry)
        self.refresh()
        self.here = self.islands[0].stops[0]
        self.jump_to(self.stop_with(progress.data.on_map) or self.here)

    def refresh(self) -> None:
        """Work out which levels are solved and open. Call it after the progress or the settings change."""
        self.completions = {stop: self._progress.completion(entry) for stop, entry in self.entries.items()}
        # A level that has changed since it was solved still keeps its neighbours open.
        passed = [
            stop for stop, completion in self.completions.items() if completion is not Completion.UNSOLVED
        ]
        self.open = {
            self.islands[0].stops[0],
            *passed,
            *(near for stop in passed for near in stop.neighbours),
        }
        if self._settings.data.open_all:
            self.open = set(self.entries)

    def solved(self, stops: list[Stop]) -> int:
        """Return how many of these levels are solved."""
        return sum(self._progress.solved(self.entries[stop]) for stop in stops)

    def stop_with(self, level: str) -> Stop | None:
        """Return the stop whose level has this fingerprint, if there is one."""
        return next((s for s, e in self.entries.items() if e.level and fingerprint(e.level) == level), None)

    def stop_of(self, entry: Entry) -> Stop | None:
        return next((stop for stop, each in self.entries.items() if each is entry), None)

    def next_stop(self) -> Stop | None:
        """Return the first level from here on that is open and unsolved, wrapping round to the start."""
        stops = list(self.entries)
        at = stops.index(self.here)
        waiting = (s for s in stops[at:] + stops[:at] if s in self.open and not self.solved([s]))
        return next((stop for stop in waiting if self.entries[stop].level), None)

    def step(self, direction: Direction) -> bool:
        """Walk to the next level in a direction. Return whether there was an open one that way."""
        way, stop = self.here.ways.get(direction, ([], None))
        if stop is None or stop not in self.open:
            return False
        self._walk(way, stop)
        return True

    def walk_to(self, goal: Stop) -> bool:
        """Walk to a level by the path that passes the fewest others. Return whether it is open."""
        ways: dict[Stop, list[MapSpot]] = {self.here: []}
        for stop in (queue := [self.here]):
            for way, near in stop.ways.values():
                if near in self.open and near not in ways:
                    ways[near] = ways[stop] + way
                    queue.append(near)
        if goal in ways:
            self._walk(ways[goal], goal)
        elif goal in self.open:
            # It was solved while every level was open, and no open path leads there now.
            self.jump_to(goal)
        return goal in self.open

    def island_beside(self, way: int) -> Island | None:
        """Return the nearest island with an open level: a later one if `way` is positive, else an earlier."""
        at = self.islands.index(self.here.island)
        others = self.islands[at + 1 :] if way > 0 else self.islands[:at][::-1]
        return next((island for island in others if self.open.intersection(island.stops)), None)

    def visit(self, island: Island) -> None:
        """Walk to an island's first open level, preferring one that is unsolved."""
        self.walk_to(min(self.open.intersection(island.stops), key=lambda s: (self.solved([s]), s.number)))

    def jump_to(self, stop: Stop) -> None:
        """Put the gold box at a level at once, without walking."""
        self.place: tuple[float, float] = stop.spot
        self._path_ahead: deque[MapSpot] = deque()
        self._walk([], stop)

    @property
    def walking(self) -> bool:
        return bool(self._path_ahead)

    def advance(self, seconds: float) -> None:
        distance = seconds * self._speed
        while self._path_ahead and distance > 0:
            (x, z), (to_x, to_z) = self.place, self._path_ahead[0]
            if (left := math.hypot(to_x - x, to_z - z)) > distance:
                self.place = x + (to_x - x) * distance / left, z + (to_z - z) * distance / left
            else:
                self.place = self._path_ahead.popleft()
            distance -= left

    def _walk(self, way: list[MapSpot], stop: Stop) -> None:
        self._path_ahead += way
        self._speed = max(_SPOTS_A_SECOND, len(self._path_ahead) / _LONGEST_WALK_SECONDS)
        if stop is not self.here:
            self.here = stop
            self._progress.stand_at(self.entries[stop])
