"""The state of the campaign: which levels are open, and where the gold box is on the map."""

import math
from collections import deque
from dataclasses import replace
from itertools import pairwise, starmap
from pathlib import Path

from ladderbox.bundle import PUZZLES
from ladderbox.core.pieces import PIECES, Piece
from ladderbox.core.space import Direction, partway
from ladderbox.levels.identity import id_of_place
from ladderbox.levels.level import Level
from ladderbox.levels.playlist import Entry, FileEntry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.world_map import Floor, Point, Stop, read_map
from ladderbox.play.winning import Earned
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.releases import released_floor
from ladderbox.profile.settings import Settings
from ladderbox.scene.faces import FACES
from ladderbox.scene.send_off import Occasion

_TILES_A_SECOND = 9
# A long path is walked faster, so that no walk takes much longer than this.
_LONGEST_WALK_SECONDS = 0.8


def place_name(stop: Stop) -> str:
    """Return what a level is on its floor, such as "2 of 6" or "exam B"."""
    if stop.exam:
        return "the finale" if stop.finale else f"exam {stop.letter}"
    return "challenge" if stop.behind else f"{stop.number} of {len(stop.floor.path)}"


class CampaignEntry(FileEntry):
    """A level of the campaign, captioned with its chapter and number."""

    def __init__(self, stop: Stop) -> None:
        super().__init__(stop.file)
        self._theme = stop.floor.theme
        self.caption = f"{stop.floor.title}  \u00b7  {place_name(stop)}"
        self.refresh()

    @property
    def id(self) -> str:
        """Its place is its title. Its path would change if a floor were reordered or the game reinstalled."""
        return id_of_place(self.title)

    def read(self) -> Level:
        return replace(super().read(), theme=self._theme)


class Campaign:
    """The map's levels, which of them are open, and the gold box's walk between them.

    `here` changes at once, so keys never wait. `place`, where the gold box is drawn, follows over time.
    """

    def __init__(self, progress: Progress, settings: Settings, folder: Path = PUZZLES) -> None:
        self._progress, self._settings = progress, settings
        progress.catch_up()
        self.floors = read_map(folder)
        self.entries = {stop: CampaignEntry(stop) for floor in self.floors for stop in floor.stops}
        self.path = [stop for floor in self.floors for stop in floor.path]
        self.last_stop = (self.floors[-1].exams or self.path)[-1]  # Solving it leads to the ending.
        self.refresh()
        self.here = self.path[0]
        self.jump_to(self._stop_last_stood_at() or self.here)

    def _stop_last_stood_at(self) -> Stop | None:
        """Return where the gold box was left or, if that level has left the house, a stop on its floor."""
        level = self._progress.data.on_map
        if not (stop := self.stop_with(level)) and (floor := released_floor(level)):
            return self._first_to_play(self.floors[floor - 1])
        return stop

    def refresh(self) -> None:
        """Work out which levels are solved and open. Call it after the progress or the settings change."""
        self.completions = {stop: self._progress.completion(entry) for stop, entry in self.entries.items()}
        # A level that has changed since it was solved still keeps its neighbours open.
        self._passed = {
            stop for stop, completion in self.completions.items() if completion is not Completion.UNSOLVED
        }
        self.open = {self.path[0], *self._passed, *self._opened_by_an_earlier_release()}
        self.open.update(*(stop.opens for stop in self._passed))
        if self._settings.data.open_all:
            self.open = set(self.entries)

    def note_win(self, entry: Entry) -> Earned:
        """Refresh after a win that has just been recorded, and return what it has earned."""
        was_open, stars = self.open, self.stars
        self.refresh()
        face = next((face for face in FACES if stars < face.stars <= self.stars), None)
        if not ((stop := self.stop_of(entry)) and stop.exam):
            return Earned(face=face)
        opened = self.open - was_open
        floor = next((each.floor for each in opened if each.floor.number > stop.floor.number), None)
        occasion = Occasion.FINALE if stop.finale else Occasion.EXAM
        return Earned(occasion, floor, any(each.finale for each in opened), face)

    def _opened_by_an_earlier_release(self) -> list[Stop]:
        """Return the levels on the floors that it had opened, and the exams between two such floors."""
        floors = set(self._progress.data.floors_opened)
        return [
            stop
            for stop in self.entries
            if floors >= {stop.floor.number + 1, stop.floor.number + 1 + stop.exam} and not stop.finale
        ]

    def finished(self, floor: Floor) -> bool:
        """Say whether a floor has an exam passed, or the roof its finale. With no exams, its whole path."""
        if not floor.exams:
            return self.solved(floor.path) == len(floor.path)
        return not self._passed.isdisjoint([self.last_stop] if floor is self.floors[-1] else floor.exams)

    @property
    def ending_is_above(self) -> bool:
        """Whether the gold box is on the roof, and the player has seen the ending in any release."""
        seen = self.last_stop in self._passed or len(self.floors) + 1 in self._progress.data.floors_opened
        return seen and self.here.floor is self.floors[-1]

    @property
    def stars(self) -> int:
        """The number of the house's levels that have a full star."""
        return sum(completion is Completion.AT_PAR for completion in self.completions.values())

    def pieces_met(self) -> set[Piece]:
        """Return the pieces in the rooms that the player has solved."""
        levels = (entry.level for entry in self.entries.values() if self._progress.solved(entry))
        boards = [level.start for level in levels if isinstance(level, Puzzle)]
        return {piece for piece in PIECES if any(board.cells_of(piece) for board in boards)}

    def solved(self, stops: list[Stop]) -> int:
        """Return how many of these levels are solved."""
        return sum(self._progress.solved(self.entries[stop]) for stop in stops)

    def stars_on(self, floor: Floor) -> int:
        """Return how many filled stars a floor has. Each brings it a piece of furniture."""
        return sum(self.completions[stop] is Completion.AT_PAR for stop in floor.stops)

    def stop_with(self, level: str) -> Stop | None:
        """Return the stop whose level has this fingerprint, if there is one."""
        return next((s for s, e in self.entries.items() if e.level and e.fingerprint == level), None)

    def stop_of(self, entry: Entry) -> Stop | None:
        return next((stop for stop, each in self.entries.items() if each is entry), None)

    def next_stop(self) -> Stop | None:
        """Return the first open and unsolved level on the way up from here, or else before it, or off it.

        Once one of a floor's exams is passed, the others are off the way, as challenges are.
        """
        way = [stop for floor in self.floors for stop in (*floor.path, *floor.exams)]
        at = way.index(self.here.behind or self.here)
        needed = [stop for stop in (*way[at:], *way[:at]) if not self._is_spare_exam(stop)]
        waiting = (s for s in (*needed, *self.entries) if s in self.open and not self.solved([s]))
        return next((stop for stop in waiting if self.entries[stop].level), None)

    def _is_spare_exam(self, stop: Stop) -> bool:
        return stop.exam and not stop.finale and not self._passed.isdisjoint(stop.floor.exams)

    def step(self, direction: Direction) -> bool:
        """Walk to the next level in a direction. Return whether there was an open one that way."""
        way, stop = self.here.ways.get(direction, ([], None))
        if stop is None or stop not in self.open:
            return False
        self._walk(way, stop)
        return True

    def walk_to(self, goal: Stop) -> bool:
        """Walk to a level by the path that passes the fewest others. Return whether it is open."""
        ways: dict[Stop, list[Point]] = {self.here: []}
        for stop in (queue := [self.here]):
            for way, near in stop.ways.values():
                if near in self.open and near not in ways:
                    ways[near] = ways[stop] + way
                    queue.append(near)
        if goal in ways:
            self._walk(ways[goal], goal)
        elif goal in self.open:
            # It was opened on an earlier map, or while every level was open, and no open path leads there.
            self.jump_to(goal)
        return goal in self.open

    def floor_beside(self, way: int) -> Floor | None:
        """Return the nearest floor with an open level: a higher one if `way` is positive, else a lower."""
        at = self.here.floor.number
        others = self.floors[at + 1 :] if way > 0 else self.floors[:at][::-1]
        return next((floor for floor in others if self.open.intersection(floor.stops)), None)

    def visit(self, floor: Floor) -> bool:
        """Walk to a floor's first open level, preferring one that is unsolved. Return whether it has one."""
        stop = self._first_to_play(floor)
        return stop is not None and self.walk_to(stop)

    def _first_to_play(self, floor: Floor) -> Stop | None:
        stops = (stop for stop in floor.stops if stop in self.open)
        return min(stops, key=lambda stop: self.solved([stop]), default=None)

    def jump_to(self, stop: Stop) -> None:
        """Put the gold box at a level at once, without walking."""
        self.place = stop.place
        self._path_ahead: deque[Point] = deque()
        self._walk([], stop)

    @property
    def walking(self) -> bool:
        return bool(self._path_ahead)

    def advance(self, seconds: float) -> None:
        distance = seconds * self._speed
        while self._path_ahead and distance > 0:
            if (left := math.dist(self.place, self._path_ahead[0])) > distance:
                x, y, z = partway(self.place, self._path_ahead[0], distance / left)
                self.place = x, y, z
            else:
                self.place = self._path_ahead.popleft()
            distance -= left

    def _walk(self, way: list[Point], stop: Stop) -> None:
        self._path_ahead += way
        self._speed = max(
            _TILES_A_SECOND,
            sum(starmap(math.dist, pairwise([self.place, *self._path_ahead]))) / _LONGEST_WALK_SECONDS,
        )
        if stop is not self.here:
            self.here = stop
            self._progress.stand_at(self.entries[stop])
